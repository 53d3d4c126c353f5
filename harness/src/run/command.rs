//! `gatherkin run`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use gatherkin_steps::Detail;
use itertools::Itertools;

use super::progress::{Listing, Progress};
use super::{Entry, show, watch};
use crate::cards::Library;
use crate::data::Sources;
use crate::report::ReportArgs;
use crate::results::{Filter, Outcome, Selection, Shard, Tally};
use crate::suite::{Files, Suite};
use crate::terminal::{BAD, GOOD, counted, say};
use crate::workers::Workers;
use crate::{Exit, Result};

#[derive(Debug, Clone, clap::Args)]
pub(crate) struct RunArgs {
    /// Feature files, or folders of them [default: features]
    #[arg(value_name = "PATH[:LINE]")]
    paths: Vec<PathBuf>,
    /// Only scenarios whose tags fit, such as "@cr:613 and not @pending"
    #[arg(long, value_name = "EXPR")]
    tags: Option<String>,
    /// Only scenarios whose title contains this text, in any case
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// Only part I of N, counting from 1
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Threads to play on [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Show the log and the board of every scenario, passing ones too
    #[arg(long)]
    trace: bool,
    /// Run again whenever a feature or card file is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    reports: ReportArgs,
}

impl RunArgs {
    pub(crate) fn run(&self, sources: &Sources) -> Result<Exit> {
        let filter = Filter::new(self.tags.as_deref(), self.name.as_deref())?;
        if self.watch {
            return watch::repeat(&self.paths, &sources.cards, || self.run_once(&filter, sources));
        }
        self.run_once(&filter, sources)
    }

    fn run_once(&self, filter: &Filter, sources: &Sources) -> Result<Exit> {
        let workers = Workers::new(self.jobs);
        let suite = Suite::read(Files::find(&self.paths)?, workers)?;
        let library = Library::open(sources, &suite.card_files)?;
        let reports = self.reports.open()?;
        let entries = self.select(&suite, filter);

        let one_file = suite.files.len() == 1;
        let listing = if self.trace || one_file { Listing::Scenarios } else { Listing::Files };
        let detail = if self.trace { Detail::Always } else { reports.detail() };
        let mut progress = Progress::new(&entries, listing);
        let mut played = Vec::with_capacity(entries.len());
        workers.stream(
            &entries,
            |entry, runtime| {
                let played = entry.play(&library, detail, runtime);
                let outcome = Outcome::of(&played);
                let told = if self.trace || !outcome.is_acceptable() {
                    Some(show::in_full(&played, &library, runtime))
                } else {
                    (outcome == Outcome::Pending && one_file).then(|| show::why_pending(&played))
                };
                (played, told)
            },
            |(one, told)| {
                progress.record(&one, told);
                played.push(one);
            },
        );
        progress.finish();
        if entries.is_empty() {
            say!("{BAD}No scenario ran:{BAD:#} {}", self.why_empty(&suite));
        }

        let exit = reports.finish(&suite.files, &played, self.selection(), library.data());
        let tally: Tally = played.iter().map(Outcome::of).collect();
        let style = if tally.is_green() { GOOD } else { BAD };
        say!("{style}{tally}{style:#}");
        exit
    }

    /// A broken file passes every filter, since nobody can tell what it would have matched.
    fn select<'a>(&self, suite: &'a Suite, filter: &Filter) -> Vec<Entry<'a>> {
        let entries = suite.files.iter().flat_map(Entry::all_of);
        let fitting = entries.filter(|entry| entry.scenario.is_none_or(|it| filter.accepts(&it.name, &it.tags)));
        let dealt = fitting.enumerate().filter(|&(position, _)| self.shard.is_none_or(|shard| shard.holds(position)));
        dealt.map(|(_, entry)| entry).collect()
    }

    fn selection(&self) -> Selection {
        Selection {
            paths: Files::whole(&self.paths),
            tags: self.tags.clone(),
            name: self.name.clone(),
            shard: self.shard,
        }
    }

    fn why_empty(&self, suite: &Suite) -> String {
        if suite.files.is_empty() {
            return "there is no file there whose name ends in .feature".to_owned();
        }
        let flags = [
            self.tags.as_ref().map(|tags| format!("--tags {tags:?}")),
            self.name.as_ref().map(|name| format!("--name {name:?}")),
            self.shard.map(|shard| format!("--shard {shard}")),
            suite.files.iter().any(|file| file.asked_lines.is_some()).then(|| "the line asked for".to_owned()),
        ];
        let count = suite.files.iter().map(|file| file.scenarios.len()).sum();
        format!("of {}, none fits {}", counted(count, "scenario"), flags.into_iter().flatten().join(" and "))
    }
}
