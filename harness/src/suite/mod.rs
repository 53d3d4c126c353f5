//! Finding and reading feature files.
//!
//! The reader is our own because the `gherkin` crate is quadratic in the length of a file, and takes a mistyped step
//! for a description.

mod blocks;
mod find;
mod limits;
mod line;
mod lookalike;
mod model;
mod parse;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub(crate) use find::{Files, Found};
pub(crate) use model::{FeatureFile, Rule, Scenario, Tag, WrittenStep};

use crate::diagnostic::Diagnostic;
use crate::source::{Source, Unread};
use crate::terminal::counted;
use crate::workers::Workers;
use crate::{Error, Result};

/// The files at some paths.
#[derive(Debug, Clone, Default)]
pub(crate) struct Suite {
    pub(crate) files: Vec<FeatureFile>,
    /// The `*.cards.yaml` among the paths.
    pub(crate) card_files: Vec<PathBuf>,
}

impl Suite {
    /// Reads files and folders, given as `PATH` or `PATH:LINE`. No path means `./features`.
    pub(crate) fn load(paths: &[PathBuf]) -> Result<Suite> {
        Suite::read(Files::find(paths)?, Workers::new(None))
    }

    pub(crate) fn read(found: Files, workers: Workers) -> Result<Suite> {
        let files = workers.map(&found.features, |file, _| file.read()).into_iter().collect::<Result<_>>()?;
        Ok(Suite { files, card_files: found.cards })
    }
}

impl Found {
    pub(crate) fn read(&self) -> Result<FeatureFile> {
        if self.is_misnamed {
            return Ok(self.refused("this file's name does not end in .feature", "rename it, so that it is run"));
        }
        let file = match Source::read(&self.path) {
            Ok(source) => FeatureFile::parse(source),
            Err(Unread::Io(cause)) => return Err(Error::io("read", &self.path, &cause)),
            Err(limit @ Unread::TooLarge) => return Ok(self.refused(&limit.to_string(), "split it into several files")),
        };
        let count = file.source.line_count();
        if let Some(line) = self.lines.iter().flatten().find(|&line| !(1..=count).contains(line)) {
            let (path, lines) = (self.path.display(), counted(count, "line"));
            return Err(Error::new(format!("{path} has no line {line}; it has {lines}")));
        }
        Ok(FeatureFile { asked_lines: self.lines.clone(), ..file })
    }

    fn refused(&self, message: &str, advice: &str) -> FeatureFile {
        let mistakes = vec![Diagnostic::new(1, message).advise(advice)];
        FeatureFile { mistakes, ..FeatureFile::parse(Source::from_bytes(&self.path, b"")) }
    }
}
