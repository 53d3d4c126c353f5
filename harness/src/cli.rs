//! The command line.

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::author::{CheckArgs, ExplainArgs, InitArgs, ProveArgs, StepsArgs};
use crate::cards::{BundleArgs, CardArgs, NewArgs};
use crate::coverage::CoverageArgs;
use crate::data::{DataArgs, Sources};
use crate::report::MergeArgs;
use crate::run::RunArgs;
use crate::soak::SoakArgs;
use crate::terminal::{BAD, say};
use crate::{Error, Exit, Result};

/// Runs Magic: The Gathering rulings, written in Gherkin, against a rules engine
#[derive(Debug, Parser)]
#[command(name = "gatherkin", version, after_help = "To begin: `gatherkin init`, then `gatherkin run`.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten, next_help_heading = "Cards and data")]
    sources: Sources,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play feature files and say which scenarios hold
    Run(RunArgs),
    /// Find what is wrong with feature files without playing them
    Check(CheckArgs),
    /// Tell what happens in a scenario, which needs no Then
    Explain(ExplainArgs),
    /// Find scenarios that would pass whatever the ruling said
    Prove(ProveArgs),
    /// List the sentences that scenarios are written in
    Steps(StepsArgs),
    /// Show a card, whether it is supported, and its rulings with their tags
    Card(CardArgs),
    /// Start a suite: an example, a card file, editor settings and a CI workflow
    Init(InitArgs),
    /// Start a feature file for a card or a rule
    New(NewArgs),
    /// Download, import or inspect cards, rulings and rules
    Data(DataArgs),
    /// Show what a suite covers and what to write next
    Coverage(CoverageArgs),
    /// Merge saved runs and write reports
    Report(MergeArgs),
    /// Play random games and check the engine's invariants
    Soak(SoakArgs),
    /// Print a script that completes commands and flags in a shell
    Completions { shell: clap_complete::Shell },
    #[command(hide = true)]
    Bundle(BundleArgs),
}

impl Cli {
    fn run(&self) -> Result<Exit> {
        let sources = &self.sources;
        match &self.command {
            Command::Run(args) => args.run(sources),
            Command::Check(args) => args.run(sources),
            Command::Explain(args) => args.run(sources),
            Command::Prove(args) => args.run(sources),
            Command::Steps(args) => Ok(args.run()),
            Command::Card(args) => args.run(sources),
            Command::Init(args) => args.run(),
            Command::New(args) => args.run(sources),
            Command::Data(args) => args.run(sources),
            Command::Coverage(args) => args.run(sources),
            Command::Report(args) => args.run(sources),
            Command::Soak(args) => args.run(sources),
            Command::Bundle(args) => args.run(sources),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Cli::command(), "gatherkin", &mut script);
                say!("{}", String::from_utf8_lossy(&script).trim_end());
                Ok(Exit::Success)
            }
        }
    }
}

/// Does what the process's arguments ask, and gives its exit status.
pub fn main() -> ExitCode {
    exit_code(Cli::parse().run())
}

pub(crate) fn exit_code(result: Result<Exit>) -> ExitCode {
    result.map(ExitCode::from).unwrap_or_else(|error| {
        complain(&error);
        ExitCode::from(Error::EXIT_STATUS)
    })
}

pub(crate) fn complain(error: &Error) {
    let _ = writeln!(anstream::stderr(), "{BAD}error:{BAD:#} {}", crate::terminal::printable(&error.to_string()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flags_of_all_commands_fit_together() {
        Cli::command().debug_assert();
    }
}
