//! `gatherkin explain`.

use std::path::PathBuf;

use gatherkin_steps::Ending;
use itertools::Itertools;
use tokio::runtime::Runtime;

use crate::cards::Library;
use crate::data::Sources;
use crate::run::{Entry, show};
use crate::suite::{Scenario, Suite};
use crate::terminal::{FAINT, STRONG, printable, say};
use crate::workers::Workers;
use crate::{Exit, Result};

#[derive(Debug, Clone, clap::Args)]
pub(crate) struct ExplainArgs {
    /// A feature file; with a line, only the scenario there
    #[arg(value_name = "PATH[:LINE]")]
    path: PathBuf,
    /// Show this object's characteristics layer by layer: a card's name, or any reference that a step takes
    #[arg(long, value_name = "CARD")]
    why: Option<String>,
}

impl ExplainArgs {
    pub(crate) fn run(&self, sources: &Sources) -> Result<Exit> {
        let suite = Suite::load(std::slice::from_ref(&self.path))?;
        let library = Library::open(sources, &suite.card_files)?;
        let entries = suite.files.iter().flat_map(Entry::all_of).collect_vec();
        if entries.is_empty() {
            say!("There is no scenario there.");
        }
        let mut all_told = !entries.is_empty();
        Workers::new(None).stream(
            &entries,
            |&entry, runtime| (entry, self.tell(entry, &library, runtime)),
            |(entry, told)| {
                if let Some(scenario) = entry.scenario {
                    let place = format!("{}:{}", entry.file.source.path.display(), scenario.line);
                    say!("{STRONG}{}{STRONG:#}  {FAINT}{}{FAINT:#}\n", show::title(scenario), printable(&place));
                }
                all_told &= told.is_ok();
                say!("{}\n", told.unwrap_or_else(|problems| problems));
            },
        );
        Ok(Exit::success_if(all_told))
    }

    /// What happens, or else why that cannot be told.
    fn tell(&self, entry: Entry, library: &Library, runtime: &Runtime) -> Result<String, String> {
        let Some(scenario) = entry.scenario.filter(|scenario| scenario.mistakes.is_empty()) else {
            return Err(entry.mistakes().iter().map(|mistake| mistake.render("error", &entry.file.source)).join("\n"));
        };
        // The shell has taken the quotes off a plain name.
        let reference = self.why.as_ref().map(|why| {
            if why.contains(['"', '“']) || why == "the top of the stack" { why.clone() } else { format!("\"{why}\"") }
        });
        let endings = runtime
            .block_on(gatherkin_steps::explain(&scenario.plain_steps(), library, reference.as_deref()))
            .map_err(|problems| {
                problems.iter().map(|problem| show::problem(problem, scenario, entry.file)).join("\n")
            })?;
        Ok(match &endings[..] {
            [only] => self.ending(only, scenario),
            several => {
                let count = several.len();
                let told = several.iter().enumerate().map(|(index, ending)| {
                    format!("{STRONG}Outcome {} of {count}{STRONG:#}\n\n{}", index + 1, self.ending(ending, scenario))
                });
                format!("The scenario leaves choices open, and has {count} outcomes.\n\n{}", told.format("\n\n"))
            }
        })
    }

    fn ending(&self, ending: &Ending, scenario: &Scenario) -> String {
        let answers = &ending.account.open_answers;
        let parts = [
            (!answers.is_empty()).then(|| show::section("Choices that lead here", answers)),
            Some(show::account(&ending.account, scenario)),
            self.why.as_ref().map(|why| show::section(&format!("{}, layer by layer", printable(why)), &ending.why)),
        ];
        parts.into_iter().flatten().join("\n\n")
    }
}
