//! What a suite's passing scenarios cite.

use std::path::{Path, PathBuf};

use crate::Result;
use crate::cards::Library;
use crate::data::{RuleNumber, Sources, Tag, folder_of, suite_folder};
use crate::results::{Outcome, Record, Run};
use crate::run::play_quietly;
use crate::suite::Suite;

#[derive(Debug, clap::Args)]
pub struct EvidenceArgs {
    /// Feature files and folders to run [default: features]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Take the outcomes from a run saved with `run --results`, and play nothing
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
}

pub struct Evidence {
    /// Where the suite keeps its lists.
    pub folder: PathBuf,
    pub passed: Vec<Passed>,
    pub scenarios: usize,
}

pub struct Passed {
    pub tags: Vec<Tag>,
    pub rules_applied: Vec<RuleNumber>,
}

impl Passed {
    fn new(tags: &[impl AsRef<str>], rules_applied: &[String]) -> Passed {
        Passed {
            tags: tags.iter().filter_map(|tag| Tag::parse(tag.as_ref())?.ok()).collect(),
            rules_applied: rules_applied.iter().filter_map(|number| number.parse().ok()).collect(),
        }
    }
}

impl Evidence {
    pub fn of(records: &[Record]) -> Evidence {
        let passed = records.iter().filter(|record| record.outcome == Outcome::Passed);
        Evidence {
            folder: folder_of(records.iter().map(|record| Path::new(&record.file))),
            passed: passed.map(|record| Passed::new(&record.tags, &record.rules_applied)).collect(),
            scenarios: records.len(),
        }
    }
}

impl EvidenceArgs {
    pub fn gather(&self, sources: &Sources) -> Result<Evidence> {
        if let Some(path) = &self.results {
            let saved = Evidence::of(&Run::read(path)?.scenarios);
            let folder = if self.paths.is_empty() { saved.folder } else { suite_folder(&Suite::load(&self.paths)?) };
            return Ok(Evidence { folder, ..saved });
        }
        let suite = Suite::load(&self.paths)?;
        let played = play_quietly(&suite, &Library::open(sources, &suite.card_files)?);
        let passed = played.iter().filter(|played| Outcome::of(played) == Outcome::Passed);
        let passed = passed.filter_map(|it| Some(Passed::new(&it.entry.scenario?.tags, &it.verdict.rules_applied)));
        Ok(Evidence { folder: suite_folder(&suite), passed: passed.collect(), scenarios: played.len() })
    }
}
