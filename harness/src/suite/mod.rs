//! Finding and reading feature files.

mod model;

use std::path::PathBuf;

pub(crate) use model::{FeatureFile, Rule, Scenario, Tag, WrittenStep};

use crate::error::Result;

/// The files at some paths.
#[derive(Debug, Clone, Default)]
pub(crate) struct Suite {
    pub(crate) files: Vec<FeatureFile>,
    /// The `*.cards.yaml` among the paths.
    pub(crate) card_files: Vec<PathBuf>,
}

impl Suite {
    /// Reads files and folders; no path means `./features`.
    pub(crate) fn load(_paths: &[PathBuf]) -> Result<Suite> {
        Ok(Suite::default())
    }
}
