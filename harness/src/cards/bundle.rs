//! `bundle`: makes the bundled cards exactly those that the repository names, as the compiler reads them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use gatherkin_engine::{Card, name_key};
use itertools::Itertools;

use super::Library;
use super::library::Definition;
use super::named::cards_named;
use crate::data::{self, Sources, files_in, read_text, replace};
use crate::source::Source;
use crate::suite::{FeatureFile, Suite};
use crate::terminal::{WARNING, counted, printable, say};
use crate::{Error, Exit, Result};

const FOLDER: &str = "engine/cards";
/// The cards that tests and `init` need, one name a line.
const ALSO_NEEDED: &str = "also-needed.txt";
/// The named cards that the compiler refuses, so that without data they are `unsupported` and not unknown.
const UNREADABLE: &str = "unreadable.txt";

#[derive(Debug, clap::Args)]
pub struct BundleArgs {
    /// The root of Gatherkin's repository
    #[arg(default_value = ".")]
    root: PathBuf,
    /// Write nothing, and fail if anything would change. Without data, only looks for cards that nothing names
    #[arg(long)]
    check: bool,
}

impl BundleArgs {
    pub fn run(&self, sources: &Sources) -> Result<Exit> {
        let folder = self.root.join(FOLDER);
        if !folder.is_dir() {
            return Err(Error::new(format!("{} is not there; run this in Gatherkin's repository", folder.display())));
        }
        let mut suite = Suite::load(&[self.root.join("features")])?;
        suite.files.extend(self.documented_examples()?);
        let library = Library::open(&Sources { no_bundled: true, ..sources.clone() }, &suite.card_files)?;
        if library.data().has_cards() {
            self.refresh(&folder, self.names(&suite, &library)?, &library)
        } else if self.check {
            let library = Library::open(&Sources { no_bundled: false, ..sources.clone() }, &suite.card_files)?;
            Ok(check_all_used(&self.names(&suite, &library)?))
        } else {
            Err(data::Error::Missing("card data").into())
        }
    }

    fn names(&self, suite: &Suite, library: &Library) -> Result<BTreeSet<String>> {
        let mut names = cards_named(&suite.files, library);
        let listed = read_text(&self.root.join(FOLDER).join(ALSO_NEEDED))?;
        names.extend(
            listed.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#')).map(str::to_owned),
        );
        Ok(names)
    }

    fn documented_examples(&self) -> Result<Vec<FeatureFile>> {
        let pages = files_in(&self.root)?.into_iter().chain(files_in(&self.root.join("docs"))?);
        let mut examples = Vec::new();
        for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
            for block in read_text(&page)?.split("```gherkin\n").skip(1).filter_map(|rest| rest.split("```").next()) {
                examples.push(FeatureFile::parse(Source::from_bytes(&page, as_feature(block).as_bytes())));
            }
        }
        Ok(examples)
    }

    fn refresh(&self, folder: &Path, names: BTreeSet<String>, library: &Library) -> Result<Exit> {
        let (mut cards, mut refused) = (BTreeMap::new(), BTreeSet::new());
        for name in names {
            let left_out = match library.define(&name)? {
                Some(Definition::Own(..) | Definition::Bundled(_)) => continue,
                Some(definition) => match library.compile(&definition) {
                    Ok(card) => {
                        cards.insert(name_key(card.name()), card);
                        continue;
                    }
                    Err(unreadable) => {
                        refused.insert(format!("{}\n", definition.name()));
                        unreadable.to_string()
                    }
                },
                None => format!("no card is called \"{name}\""),
            };
            say!("{WARNING}left out{WARNING:#}: {}", printable(&left_out));
        }
        let mut stale = Vec::new();
        let mut files = files_of(cards.iter().map(|(key, card)| (key.as_str(), card.notation())));
        files.insert(UNREADABLE.to_owned(), refused.into_iter().collect());
        for (name, text) in files {
            let path = folder.join(name);
            if read_text(&path).ok().as_ref() != Some(&text) {
                if !self.check {
                    replace(&path, text.as_bytes())?;
                }
                stale.push(path);
            }
        }
        if self.check && !stale.is_empty() {
            say!("Out of date: {}\nRun `gatherkin bundle`.", stale.iter().map(|path| path.display()).join(", "));
            return Ok(Exit::Failure);
        }
        say!("{} bundled; {} changed", counted(cards.len(), "card"), counted(stale.len(), "file"));
        Ok(Exit::Success)
    }
}

fn check_all_used(names: &BTreeSet<String>) -> Exit {
    let used: BTreeSet<_> = names.iter().filter_map(|name| Card::bundled(name)).map(Card::name).collect();
    let unused = Card::bundled_names().into_iter().filter(|name| !used.contains(name)).collect_vec();
    for name in &unused {
        say!("{name} is bundled, but nothing names it");
    }
    say!("There is no card data, so the bundled cards were not compared with the compiler's output.");
    Exit::success_if(unused.is_empty())
}

/// An example may be a whole feature, some scenarios, or bare steps.
fn as_feature(block: &str) -> String {
    let has = |keyword| block.lines().any(|line| line.trim_start().starts_with(keyword));
    match (has("Feature:"), has("Scenario")) {
        (true, _) => block.to_owned(),
        (false, true) => format!("Feature: Example\n{block}"),
        (false, false) => format!("Feature: Example\nScenario: Example\n{block}"),
    }
}

/// Every file's name and text, from sorted pairs of a [`name_key`] and a card's notation.
fn files_of<'a>(cards: impl Iterator<Item = (&'a str, String)>) -> BTreeMap<String, String> {
    let file_of = |key: &str| match key.chars().next() {
        Some(letter @ 'a'..='z') => format!("{letter}.yaml"),
        _ => "other.yaml".to_owned(),
    };
    let starts = ('a'..='z').map(String::from).chain([String::new()]);
    let mut files: BTreeMap<_, _> = starts.map(|start| (file_of(&start), String::new())).collect();
    for (key, notation) in cards {
        files.entry(file_of(key)).or_default().extend(["---\n", notation.trim_end(), "\n"]);
    }
    files
}

#[cfg(test)]
mod tests {
    #[test]
    fn cards_go_to_27_files_by_their_first_letter() {
        let cards = [("+2 hat", "name: Hat\n"), ("ant", "name: Ant"), ("ape", "name: Ape\n")];
        let files = super::files_of(cards.into_iter().map(|(key, text)| (key, text.to_owned())));
        assert_eq!(files.len(), 27);
        assert_eq!(files["a.yaml"], "---\nname: Ant\n---\nname: Ape\n");
        assert_eq!((&*files["other.yaml"], &*files["z.yaml"]), ("---\nname: Hat\n", ""));
    }
}
