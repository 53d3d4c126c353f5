//! `coverage`: what is covered, and what to do next.

mod cards;
mod evidence;
mod rules;
mod rulings;

use serde::Serialize;

use crate::data::{Data, Sources};
use crate::results::Record;
use crate::terminal::say;
use crate::{Error, Exit, Result};

#[derive(Debug, clap::Args)]
pub struct CoverageArgs {
    #[command(subcommand)]
    subject: Subject,
    /// Print everything, as JSON
    #[arg(long, global = true)]
    json: bool,
    /// How many rows of what to do next
    #[arg(long, global = true, value_name = "N", default_value_t = 25)]
    limit: usize,
}

#[derive(Debug, clap::Subcommand)]
enum Subject {
    /// The rules and examples that passing scenarios cite
    Rules(rules::RulesArgs),
    /// The rulings that passing scenarios cite, by card, most played first
    Rulings(evidence::EvidenceArgs),
    /// The cards that the engine can read, and the phrases that block the rest
    Cards(cards::CardsArgs),
}

trait Coverage: Serialize {
    fn print(&self, limit: usize);
}

impl CoverageArgs {
    pub fn run(&self, sources: &Sources) -> Result<Exit> {
        match &self.subject {
            Subject::Rules(args) => self.show(&args.measure(sources)?),
            Subject::Rulings(args) => self.show(&rulings::measure(args, sources)?),
            Subject::Cards(args) => self.show(&args.measure(sources)?),
        }
    }

    fn show(&self, coverage: &impl Coverage) -> Result<Exit> {
        if self.json {
            say!("{}", serde_json::to_string(coverage).map_err(|cause| Error::new(cause.to_string()))?);
        } else {
            coverage.print(self.limit);
        }
        Ok(Exit::Success)
    }
}

/// What `coverage rules --json` prints for a saved run.
pub(crate) fn rules_of(records: &[Record], data: &Data) -> Result<impl Serialize + use<>> {
    rules::RuleCoverage::of(&evidence::Evidence::of(records), data, None)
}

/// The rank that a card needs to count among the most played.
const TOP_RANK: u32 = 1000;

/// Rounded down, so that 100% means all.
fn share(part: usize, whole: usize) -> String {
    match (part * 1000).checked_div(whole) {
        Some(tenths) => format!("{part} of {whole} ({}.{}%)", tenths / 10, tenths % 10),
        None => "0 of 0".to_owned(),
    }
}

/// Sorts the most played first, and those without a rank last.
fn by_play(rank: Option<u32>) -> u32 {
    rank.unwrap_or(u32::MAX)
}
