//! The lists beside a suite's features: rules that need no scenario, and rulings that the rules have overtaken.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Error, RuleNumber, RulingId, Tag, files};
use crate::source::Source;

#[derive(Debug, Clone, Copy)]
pub enum List {
    /// `NUMBER reason`
    Exempt,
    /// `ruling:slug:hash RULE reason`
    Overtaken,
}

pub struct Entry<'a> {
    pub rule: RuleNumber,
    pub ruling: Option<RulingId>,
    pub reason: &'a str,
}

impl List {
    pub fn sources(self, suite: &Path) -> Result<Vec<Source>, Error> {
        let folder = suite.join(match self {
            List::Exempt => "exempt",
            List::Overtaken => "overtaken",
        });
        // A saved run may name a folder that is only on another machine.
        if !folder.is_dir() {
            return Ok(Vec::new());
        }
        let is_list = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "txt");
        let paths = files::files_in(&folder)?.into_iter().filter(is_list);
        paths.map(|path| Ok(Source::from_bytes(&path, &files::read_bytes(&path)?))).collect()
    }

    /// Each line that is neither blank nor a comment, by its number.
    pub fn entries(self, source: &Source) -> impl Iterator<Item = (usize, Result<Entry<'_>, String>)> {
        let lines = (1..).zip(source.text.lines().map(str::trim));
        lines
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
            .map(move |(at, line)| (at, self.entry(line)))
    }

    fn entry(self, line: &str) -> Result<Entry<'_>, String> {
        let (ruling, rest) = match (self, first_word(line)) {
            (List::Exempt, _) => (None, line),
            (List::Overtaken, (tag, rest)) => match Tag::parse(tag.trim_start_matches('@')) {
                Some(Ok(Tag::Ruling(id))) => (Some(id), rest),
                _ => return Err("write an overtaken ruling as `ruling:card-name:3fa9c1d2 RULE reason`".to_owned()),
            },
        };
        let (number, reason) = first_word(rest);
        let rule = number.parse()?;
        if reason.is_empty() {
            return Err(format!("give a reason after {rule}"));
        }
        Ok(Entry { rule, ruling, reason })
    }

    fn for_each(self, suite: &Path, mut visit: impl FnMut(Entry)) -> Result<(), Error> {
        for source in self.sources(suite)? {
            for (line, entry) in self.entries(&source) {
                visit(entry.map_err(|cause| Error::malformed(format!("{}:{line}", source.path.display()), cause))?);
            }
        }
        Ok(())
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Rules with no behaviour to test.
#[derive(Debug, Default)]
pub struct Exemptions(BTreeMap<RuleNumber, String>);

impl Exemptions {
    pub fn read(suite: &Path) -> Result<Exemptions, Error> {
        let mut reasons = BTreeMap::new();
        List::Exempt.for_each(suite, |entry| reasons.extend([(entry.rule, entry.reason.to_owned())]))?;
        Ok(Exemptions(reasons))
    }

    /// A section's exemption holds for all that is in it. A rule's does not reach its subrules.
    pub fn reason(&self, number: &RuleNumber) -> Option<&str> {
        let section = std::iter::successors(Some(*number), RuleNumber::parent).last()?;
        self.0.get(number).or(self.0.get(&section)).map(String::as_str)
    }
}

/// Rulings that a later rule has made wrong.
#[derive(Debug, Default)]
pub struct Overtaken(BTreeMap<String, String>);

impl Overtaken {
    pub fn read(suite: &Path) -> Result<Overtaken, Error> {
        let mut reasons = BTreeMap::new();
        List::Overtaken.for_each(suite, |entry| {
            reasons.extend(entry.ruling.map(|id| (id.hash, format!("rule {}: {}", entry.rule, entry.reason))));
        })?;
        Ok(Overtaken(reasons))
    }

    /// A ruling is known by its hash, whichever card it is printed under.
    pub fn reason(&self, hash: &str) -> Option<&str> {
        self.0.get(hash).map(String::as_str)
    }
}
