//! `run --watch`.
//!
//! It polls, which works the same on network folders and with editors that save by renaming.

use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use crate::cli::complain;
use crate::suite::Files;
use crate::terminal::{FAINT, say};
use crate::{Exit, Result};

const INTERVAL: Duration = Duration::from_millis(250);

/// Each file with its length and time of change. `None` while a path cannot be read.
type Stamps = Option<Vec<(PathBuf, Option<(u64, SystemTime)>)>>;

/// Returns only if the paths are wrong from the start.
pub(super) fn repeat(paths: &[PathBuf], card_files: &[PathBuf], run: impl Fn() -> Result<Exit>) -> Result<Exit> {
    Files::find(paths)?;
    let mut seen = stamps(paths, card_files);
    loop {
        if let Err(error) = run() {
            complain(&error);
        }
        say!("{FAINT}Waiting for a file to be saved. Ctrl-C stops.{FAINT:#}");
        // A save may take several writes, so wait for a change and then for quiet.
        let mut changed = false;
        loop {
            sleep(INTERVAL);
            let now = stamps(paths, card_files);
            if now != seen {
                (seen, changed) = (now, true);
            } else if changed {
                break;
            }
        }
        say!("\n{FAINT}{}{FAINT:#}", "─".repeat(60));
    }
}

fn stamps(paths: &[PathBuf], card_files: &[PathBuf]) -> Stamps {
    let files = Files::find(paths).ok()?;
    let all = files.features.into_iter().map(|found| found.path).chain(files.cards).chain(card_files.iter().cloned());
    let stamp = |path: &PathBuf| fs::metadata(path).and_then(|file| Ok((file.len(), file.modified()?))).ok();
    Some(all.map(|path| (path.clone(), stamp(&path))).collect())
}
