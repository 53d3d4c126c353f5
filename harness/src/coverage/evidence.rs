//! What a suite's passing scenarios cite.

use std::path::PathBuf;

use crate::Result;
use crate::cards::Library;
use crate::data::{RuleNumber, Sources, Tag, suite_folder};
use crate::results::{Outcome, Run};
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
    pub library: Library,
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

impl EvidenceArgs {
    pub fn gather(&self, sources: &Sources) -> Result<Evidence> {
        let needs_suite = self.results.is_none() || !self.paths.is_empty();
        let suite = if needs_suite { Suite::load(&self.paths)? } else { Suite::default() };
        let library = Library::open(sources, &suite.card_files)?;
        let (scenarios, passed) = if let Some(path) = &self.results {
            let records = Run::read(path)?.scenarios;
            let passed = records.iter().filter(|record| record.outcome == Outcome::Passed);
            (records.len(), passed.map(|record| Passed::new(&record.tags, &record.rules_applied)).collect())
        } else {
            let played = play_quietly(&suite, &library);
            let passed = played.iter().filter(|played| Outcome::of(played) == Outcome::Passed);
            let passed = passed.filter_map(|it| Some(Passed::new(&it.entry.scenario?.tags, &it.verdict.rules_applied)));
            (played.len(), passed.collect())
        };
        Ok(Evidence { library, folder: suite_folder(&suite), passed, scenarios })
    }
}
