//! Which edition of the rules a suite's tags cite.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{Edition, Error, RuleNumber, files};
use crate::suite::Suite;

pub const EDITION_FILE: &str = "rules-edition.txt";
const REVIEW: &str = "review ";

/// The folder that holds a suite's lists and its edition: the nearest one above all its files that has any of those
/// or is called `features`, or else simply the nearest.
pub fn suite_folder(suite: &Suite) -> PathBuf {
    folder_of(suite.files.iter().map(|file| file.source.path.as_path()))
}

/// The [`suite_folder`] of some feature files.
pub fn folder_of<'a>(files: impl Iterator<Item = &'a Path>) -> PathBuf {
    let folders = files.filter_map(Path::parent).map(Path::to_owned);
    let shared = |a: PathBuf, b: PathBuf| a.iter().zip(&b).take_while(|(a, b)| a == b).map(|(part, _)| part).collect();
    let common = Path::new(".").join(folders.reduce(shared).unwrap_or_else(|| "features".into()));
    let is_top = |folder: &&Path| {
        folder.ends_with("features")
            || [EDITION_FILE, "exempt", "overtaken"].iter().any(|name| folder.join(name).exists())
    };
    let absolute = fs::canonicalize(&common).unwrap_or_default();
    let top = common.ancestors().find(is_top).or(absolute.ancestors().find(is_top)).unwrap_or(&common);
    top.strip_prefix(".").ok().filter(|plain| !plain.as_os_str().is_empty()).unwrap_or(top).to_owned()
}

/// The pinned edition, until `check --fix` has moved a suite's tags to another and left that in its folder.
pub struct SuiteEdition {
    pub edition: Cow<'static, Edition>,
    /// Citations that the move could not follow, each with its file within the folder.
    pub to_review: Vec<(RuleNumber, String)>,
}

impl SuiteEdition {
    pub fn read(folder: &Path) -> Result<SuiteEdition, Error> {
        let path = folder.join(EDITION_FILE);
        if !path.exists() {
            return Ok(SuiteEdition { edition: Cow::Borrowed(Edition::pinned()), to_review: Vec::new() });
        }
        let text = files::read_text(&path)?;
        let wrong =
            |line| Error::malformed(format!("{}:{line}", path.display()), "`check --fix` did not write this line");
        let reviews = text.lines().zip(1..).filter_map(|(line, at)| Some((line.strip_prefix(REVIEW)?, at)));
        let to_review = reviews.map(|(entry, at)| {
            let (number, file) = entry.split_once(' ').ok_or_else(|| wrong(at))?;
            Ok((number.parse().map_err(|_| wrong(at))?, file.trim().to_owned()))
        });
        let rest = text.lines().map(|line| if line.starts_with(REVIEW) { "" } else { line }).join("\n");
        let edition = Cow::Owned(Edition::parse(&rest).map_err(wrong)?);
        Ok(SuiteEdition { edition, to_review: to_review.collect::<Result<_, Error>>()? })
    }

    pub fn write(&self, folder: &Path) -> Result<(), Error> {
        let path = folder.join(EDITION_FILE);
        if self.to_review.is_empty() && *self.edition == *Edition::pinned() && !path.exists() {
            return Ok(());
        }
        let reviews = self.to_review.iter().sorted().dedup().map(|(number, file)| format!("{REVIEW}{number} {file}\n"));
        let text = format!(
            "# The edition of the rules that this suite's tags cite. Delete each review line once it is dealt with.\n{}{}",
            reviews.format(""),
            self.edition
        );
        files::replace(&path, text.as_bytes())
    }
}
