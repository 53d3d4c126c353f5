//! Which files some paths stand for.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::data::letters_of;
use crate::{Error, Result};

const DEFAULT_FOLDER: &str = "features";

/// A file to read as a feature.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) path: PathBuf,
    /// The lines asked for with `PATH:LINE`; `None` is the whole file.
    pub(crate) lines: Option<Vec<usize>>,
    /// It was met in a folder, under a name such as `a.feature.txt`.
    pub(crate) is_misnamed: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Files {
    /// In the order of the paths, and by name within a folder. Each file comes once.
    pub(crate) features: Vec<Found>,
    pub(crate) cards: Vec<PathBuf>,
    /// Real paths, with their place in `features`.
    seen: HashMap<PathBuf, Option<usize>>,
}

impl Files {
    /// No path means `./features`.
    pub(crate) fn find(paths: &[PathBuf]) -> Result<Files> {
        let default = [PathBuf::from(DEFAULT_FOLDER)];
        if paths.is_empty() && !default[0].exists() {
            return Err(Error::new(
                "there is no `features` folder here; name the feature files, or start a suite with `gatherkin init`",
            ));
        }
        let mut files = Files::default();
        for path in if paths.is_empty() { &default } else { paths } {
            let (path, line) = split_line(path);
            let metadata = fs::metadata(&path).map_err(|cause| {
                let error = Error::io("read", &path, &cause);
                match namesake(&path) {
                    Some(meant) => Error::new(format!("{error}. Did you mean {}?", meant.display())),
                    None => error,
                }
            })?;
            match (metadata.is_dir(), line) {
                (true, None) => files.add_folder(&path)?,
                (true, Some(_)) => return Err(Error::new(format!("{} is a folder, and has no lines", path.display()))),
                (false, _) if Name::of(&path) == Name::Cards => files.add_cards(path),
                (false, _) => files.add_feature(Found { path, lines: line.map(|line| vec![line]), is_misnamed: false }),
            }
        }
        files.add_cards_of_default_folder()?;
        Ok(files)
    }

    /// The paths that are taken whole, not from a line.
    pub(crate) fn whole(paths: &[PathBuf]) -> Vec<PathBuf> {
        let whole = paths.iter().filter(|path| split_line(path).1.is_none()).cloned();
        whole.chain(paths.is_empty().then(|| DEFAULT_FOLDER.into())).collect()
    }

    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        for path in walk(folder)? {
            match Name::of(&path) {
                Name::Cards => self.add_cards(path),
                Name::Unrelated => {}
                name => self.add_feature(Found { path, lines: None, is_misnamed: name == Name::AlmostFeature }),
            }
        }
        Ok(())
    }

    /// A file of the suite in `./features` gets the same cards whether it is run alone or with the rest.
    fn add_cards_of_default_folder(&mut self) -> Result<()> {
        let Ok(folder) = fs::canonicalize(DEFAULT_FOLDER) else { return Ok(()) };
        if self.seen.keys().any(|real| real.starts_with(&folder)) {
            let cards = walk(Path::new(DEFAULT_FOLDER))?.into_iter().filter(|path| Name::of(path) == Name::Cards);
            cards.for_each(|path| self.add_cards(path));
        }
        Ok(())
    }

    fn add_cards(&mut self, path: PathBuf) {
        self.seen.entry(real_path(&path)).or_insert_with(|| {
            self.cards.push(path);
            None
        });
    }

    fn add_feature(&mut self, found: Found) {
        let place = *self.seen.entry(real_path(&found.path)).or_insert(Some(self.features.len()));
        match place.and_then(|place| self.features.get_mut(place)) {
            Some(earlier) => earlier.lines = earlier.lines.take().zip(found.lines).map(|(a, b)| [a, b].concat()),
            None => self.features.push(found),
        }
    }
}

/// The file in `./features` that a card's name, or a path with parts left out, probably means.
fn namesake(given: &Path) -> Option<PathBuf> {
    let key = |path: &Path| Some(letters_of(path.file_name()?.to_str()?.trim_end_matches(".feature")));
    let wanted = key(given)?;
    let mut paths = walk(Path::new(DEFAULT_FOLDER)).ok()?.into_iter();
    paths.find(|path| Name::of(path) == Name::Feature && key(path).as_ref() == Some(&wanted))
}

fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// Every file below a folder. What cannot be looked into is an error, since it may hold scenarios.
fn walk(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|entry| entry.file_name() != ".git") {
        match entry {
            Ok(entry) if entry.file_type().is_file() => paths.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                let is_idle_link = path.is_symlink() && !path.exists() && Name::of(path) == Name::Unrelated;
                // Without a cause it is a link back up the tree, to files that are found anyway.
                if let Some(cause) = error.io_error().filter(|_| !is_idle_link) {
                    return Err(Error::io("read", path, cause));
                }
            }
        }
    }
    Ok(paths)
}

/// Splits `PATH:LINE`. A column may follow, as it does in messages.
fn split_line(given: &Path) -> (PathBuf, Option<usize>) {
    let (mut path, mut line) = (given, None);
    for _ in 0..2 {
        let split = path.to_str().filter(|_| !path.exists()).and_then(|text| text.rsplit_once(':'));
        if let Some((before, Ok(number))) = split.map(|(before, digits)| (before, digits.parse())) {
            (path, line) = (Path::new(before), Some(number));
        }
    }
    (path.to_owned(), line)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Name {
    Feature,
    AlmostFeature,
    Cards,
    Unrelated,
}

impl Name {
    fn of(path: &Path) -> Name {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let ends = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
        // Editors' locks, and the resource forks that macOS leaves on other file systems.
        if name.starts_with(".#") || name.starts_with("._") {
            Name::Unrelated
        } else if ends(&[".feature"]) {
            Name::Feature
        } else if ends(&[".cards.yaml", ".cards.yml"]) {
            Name::Cards
        } else if ends(&[".features", ".feature.txt", ".feature.rtf", ".feature.docx"]) {
            Name::AlmostFeature
        } else {
            Name::Unrelated
        }
    }
}
