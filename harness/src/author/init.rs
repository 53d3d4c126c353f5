//! `gatherkin init`.

use std::fs::{self, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::editor;
use crate::terminal::{GOOD, WARNING, say};
use crate::{Error, Exit, Result};

#[derive(Debug, Clone, clap::Args)]
pub(crate) struct InitArgs {
    /// The folder for the suite [default: this one]
    dir: Option<PathBuf>,
}

impl InitArgs {
    pub(crate) fn run(&self) -> Result<Exit> {
        let workflow = include_str!("template/rulings.yml").replace("VERSION", env!("CARGO_PKG_VERSION"));
        let files = [
            ("features/example.feature", include_str!("template/example.feature")),
            ("features/my.cards.yaml", include_str!("template/my.cards.yaml")),
            (".vscode/settings.json", include_str!("template/settings.json")),
            (".vscode/extensions.json", include_str!("template/extensions.json")),
            (".vscode/gatherkin-steps.js", &editor::glue()),
            (".github/workflows/rulings.yml", &workflow),
        ];
        for (name, text) in files {
            create(&self.dir.clone().unwrap_or_default().join(name), text)?;
        }
        say!("\nNext:");
        if let Some(dir) = &self.dir {
            say!("  cd {}", dir.display());
        }
        say!("  gatherkin run                  plays the example");
        say!("  gatherkin data sync            downloads the cards, rulings and rules");
        say!("  gatherkin new \"Spark Double\"   starts a file for a card's rulings");
        say!("  gatherkin steps                lists the sentences");
        Ok(Exit::Success)
    }
}

/// Leaves a file that is already there as it is.
fn create(path: &Path, text: &str) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|cause| Error::io("create", folder, &cause))?;
    }
    match OpenOptions::new()
        .write(true)
        .create_new(true)
        .open(path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
    {
        Ok(()) => say!("{GOOD}created{GOOD:#} {}", path.display()),
        Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
            say!("{WARNING}kept{WARNING:#}    {} (it exists already)", path.display());
        }
        Err(cause) => return Err(Error::io("write", path, &cause)),
    }
    Ok(())
}
