//! Which part of a suite a run took.

use std::fmt;
use std::path::{Component, Path, PathBuf};
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize, Serializer};

use super::Record;
use super::record::portable;

#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
pub(crate) struct Selection {
    /// The files and folders that were taken whole.
    #[serde(serialize_with = "portable_paths")]
    pub(crate) paths: Vec<PathBuf>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) tags: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) shard: Option<Shard>,
}

fn portable_paths<S: Serializer>(paths: &[PathBuf], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(paths.iter().map(|path| portable(path)))
}

/// Part `index` of `count`, counting from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Shard {
    pub(super) index: usize,
    pub(super) count: usize,
}

impl Shard {
    /// Scenarios are dealt out in turn, so that shards are even.
    pub(crate) fn holds(self, position: usize) -> bool {
        position % self.count == self.index - 1
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Shard, String> {
        let numbers = text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
        match numbers {
            Some((index, count)) if (1..=count).contains(&index) => Ok(Shard { index, count }),
            _ => Err("a shard is written I/N with I from 1 to N, such as 2/4".to_owned()),
        }
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(text: String) -> Result<Shard, String> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> String {
        shard.to_string()
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

/// A path without its `.` parts, so that `./features` is `features`.
pub(super) fn tidy(path: impl AsRef<Path>) -> PathBuf {
    path.as_ref().components().filter(|part| *part != Component::CurDir).collect()
}

/// What a baseline called `path`, given that it may have been run from another folder or on another machine.
/// `pairs` are the scenarios found in both runs, the baseline's first.
pub(super) fn in_baseline_terms(
    path: &Path,
    baseline_paths: &[PathBuf],
    baseline_files: &[PathBuf],
    pairs: &[(&Record, &Record)],
) -> Option<PathBuf> {
    let path = tidy(path);
    let named = path.file_name().is_some();
    if named && baseline_files.iter().any(|file| file.starts_with(&path)) {
        return Some(path);
    }
    let votes = pairs.iter().filter_map(|(before, now)| {
        let (before, now) = (tidy(&before.file), tidy(&now.file));
        let within = now.strip_prefix(&path).ok()?;
        if before.ends_with(within) {
            return before.ancestors().nth(within.components().count()).map(Path::to_owned);
        }
        // The file was moved as well. The widest reading can raise a false alarm but cannot hide a loss.
        Some(baseline_paths.iter().find(|root| before.starts_with(root)).cloned().unwrap_or_default())
    });
    let namesake = baseline_paths.iter().filter(|root| named && root.file_name() == path.file_name());
    let likeliest = votes.counts().into_iter().max_by_key(|(root, votes)| (*votes, std::cmp::Reverse(root.clone())));
    namesake.exactly_one().ok().cloned().or(likeliest.map(|(root, _)| root)).or_else(|| {
        // With no scenario in common, `.` and `..` can only be taken at their word.
        baseline_paths.contains(&path).then_some(path)
    })
}
