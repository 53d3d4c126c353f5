//! Where the data is, and which file in it is which.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use clap::builder::{OsStringValueParser, TypedValueParser};

use super::{Error, files};

const DATA_VARIABLE: &str = "GATHERKIN_DATA";
pub const CARDS_FILE: &str = "oracle-cards.jsonl.gz";
pub const RULINGS_FILE: &str = "rulings.jsonl.gz";
pub const RULES_PREFIX: &str = "comprehensive-rules";

/// The flags that say where cards, rulings and rules come from.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Cards and data", about = None, long_about = None)]
pub struct Sources {
    /// The folder of cards, rulings and rules [default: the one that `data sync` fills]
    // Unlike the usual parser for paths, this one lets the variable be empty.
    #[arg(long, global = true, value_name = "DIR", env = DATA_VARIABLE)]
    #[arg(value_parser = OsStringValueParser::new().map(PathBuf::from))]
    pub data: Option<PathBuf>,
    /// A file of your own card definitions; may be repeated
    #[arg(long = "cards", global = true, value_name = "FILE")]
    pub cards: Vec<PathBuf>,
    /// Ignore the bundled cards, so that each is compiled from its Oracle text
    #[arg(long, global = true)]
    pub no_bundled: bool,
    /// Leaves the folder that `data sync` fills unread.
    #[arg(skip)]
    pub named_data_only: bool,
}

impl Sources {
    /// For `cargo test`, whose verdict must not depend on what was once downloaded.
    pub fn from_env() -> Sources {
        Sources { data: env::var_os(DATA_VARIABLE).map(PathBuf::from), named_data_only: true, ..Sources::default() }
    }

    pub(super) fn named_folder(&self) -> Option<&Path> {
        self.data.as_deref().filter(|folder| !folder.as_os_str().is_empty())
    }

    /// The data folder, which need not exist yet.
    pub(super) fn folder(&self) -> Option<PathBuf> {
        let usual = dirs::data_dir().filter(|_| !self.named_data_only).map(|folder| folder.join("gatherkin"));
        self.named_folder().map(Path::to_owned).or(usual)
    }
}

pub fn cache_folder() -> Option<PathBuf> {
    let named = env::var_os("GATHERKIN_CACHE").filter(|folder| !folder.is_empty());
    named.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("gatherkin")))
}

/// The files of a data folder. Any may be missing.
#[derive(Debug, Default)]
pub struct Folder {
    pub cards: Option<PathBuf>,
    pub rulings: Option<PathBuf>,
    /// Oldest first.
    pub rules: Vec<PathBuf>,
}

impl Folder {
    pub fn list(path: &Path) -> Result<Folder, Error> {
        let paths = files::files_in(path)?;
        let named = |start: &str, ends: &[&str]| -> Vec<PathBuf> {
            let fits = |name: &str| name.starts_with(start) && ends.iter().any(|end| name.ends_with(end));
            paths
                .iter()
                .filter(|path| path.file_name().is_some_and(|name| fits(&name.to_string_lossy())))
                .cloned()
                .collect()
        };
        // Scryfall's own file names, which carry a date, will do where the usual one is absent.
        let json = |usual: &str, start: &str| {
            named(usual, &[usual]).pop().or_else(|| named(start, &[".json", ".jsonl", ".json.gz", ".jsonl.gz"]).pop())
        };
        Ok(Folder {
            cards: json(CARDS_FILE, "oracle-cards"),
            rulings: json(RULINGS_FILE, "rulings"),
            rules: named(RULES_PREFIX, &[".txt"]),
        })
    }
}

/// When its source made the file. `sync` and `import` keep that in the gzip comment, so it changes with the contents.
pub fn recorded_time(path: &Path) -> Option<String> {
    let decoder = flate2::read::GzDecoder::new(File::open(path).ok()?);
    String::from_utf8(decoder.header()?.comment()?.to_owned()).ok()
}

/// The recorded date of a file, or else the day it was written.
pub fn date_of(path: &Path) -> Option<String> {
    let recorded = recorded_time(path).and_then(|time| time.get(..10).map(str::to_owned));
    recorded.or_else(|| day_of(fs::metadata(path).ok()?.modified().ok()?))
}

/// The date in UTC, as `2026-08-07`.
fn day_of(time: SystemTime) -> Option<String> {
    let mut days = time.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs() / 86_400;
    for year in 1970..10_000 {
        let february = if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) { 29 } else { 28 };
        for (length, month) in [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].into_iter().zip(1..) {
            if days < length {
                return Some(format!("{year}-{month:02}-{:02}", days + 1));
            }
            days -= length;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    #[test]
    fn days_follow_the_calendar() {
        let day = |seconds| super::day_of(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
        assert_eq!([day(0), day(1_709_251_199), day(1_709_251_200)], ["1970-01-01", "2024-02-29", "2024-03-01"]);
    }
}
