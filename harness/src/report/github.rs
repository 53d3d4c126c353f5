//! Annotations under GitHub Actions.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::citations::Citation;
use crate::results::{Change, Entry, Findings};
use crate::terminal::{printable, say};

/// GitHub obeys commands such as `::error` in a job's log. While this lives it does not, so users' text stays text.
#[derive(Debug)]
pub(super) struct JobLog {
    /// Unguessable, since printing it turns commands back on.
    token: u64,
}

impl JobLog {
    pub(super) fn detect() -> Option<JobLog> {
        std::env::var_os("GITHUB_ACTIONS").filter(|value| value == "true")?;
        let token = RandomState::new().hash_one(());
        say!("::stop-commands::gatherkin-{token:016x}");
        Some(JobLog { token })
    }

    /// Marks the failing line of each scenario that fails the build.
    pub(super) fn annotate(self, findings: &Findings) {
        drop(self);
        let workspace = std::env::var_os("GITHUB_WORKSPACE").map(PathBuf::from);
        for entry in findings.alarms() {
            say!("{}", annotation(entry, workspace.as_deref()));
        }
    }
}

impl Drop for JobLog {
    fn drop(&mut self) {
        say!("::gatherkin-{:016x}::", self.token);
    }
}

fn annotation(entry: &Entry, workspace: Option<&Path>) -> String {
    let record = entry.record;
    let title = property(&format!("{} ({})", record.name, entry.history()));
    let cited = Citation::all(record).iter().map(Citation::tag).join(" ");
    // The lines of a removed scenario now hold something else.
    if entry.change == Some(Change::Removed) {
        let text = format!("It passed at {} and is gone.\n{cited}", record.place());
        return format!("::error title={title}::{}", message(text.trim_end()));
    }
    let file = property(&from_repository_root(&record.file, workspace));
    let text = format!("{}\n{cited}", record.failure());
    format!("::error file={file},line={},title={title}::{}", record.line_at_fault(), message(text.trim()))
}

fn from_repository_root(file: &str, workspace: Option<&Path>) -> String {
    let within = workspace.and_then(|workspace| {
        let (file, workspace) = (Path::new(file).canonicalize().ok()?, workspace.canonicalize().ok()?);
        Some(file.strip_prefix(workspace).ok()?.iter().map(|part| part.to_string_lossy()).join("/"))
    });
    within.unwrap_or_else(|| file.trim_start_matches("./").to_owned())
}

fn message(text: &str) -> String {
    printable(text).replace('%', "%25").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    message(text).replace(':', "%3A").replace(',', "%2C")
}
