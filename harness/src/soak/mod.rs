//! `soak`: random games under invariant checks.

mod decks;
mod finding;

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use gatherkin_engine::{Checks, Playout, PlayoutEnding};
use indicatif::ProgressBar;
use serde::Serialize;

use self::decks::Decks;
use self::finding::Finding;
use crate::cards::Library;
use crate::data::Sources;
use crate::terminal::{BAD, counted, printable, say};
use crate::workers::Workers;
use crate::{Error, Exit, Result};

/// Games handed to the workers at a time, which bounds memory however many are asked for.
const ROUND: u64 = 4096;

#[derive(Debug, clap::Args)]
pub(crate) struct SoakArgs {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The seed of the first game; each later game takes the next
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// A player's deck, with lines such as `4 Lightning Bolt`; give two to four [default: random decks]
    #[arg(long, value_name = "FILE")]
    deck: Vec<PathBuf>,
    /// Play without checking invariants
    #[arg(long)]
    no_checks: bool,
    /// How many threads to play on [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Print the totals as JSON
    #[arg(long)]
    json: bool,
    /// Where to write a feature file for each kind of fault
    #[arg(long, value_name = "DIR", default_value = "soak-findings")]
    findings: PathBuf,
}

#[derive(Debug, Default, Serialize)]
struct Totals {
    games: u64,
    turns: u64,
    decisions: u64,
    faults: u64,
    abandoned: u64,
    /// How many different cards the decks could hold, and how many of them were cast or played.
    cards: usize,
    cards_used: usize,
}

impl SoakArgs {
    pub(crate) fn run(&self, sources: &Sources) -> Result<Exit> {
        let library = Library::open(sources, &[])?;
        let decks = Decks::open(&self.deck, &library, sources)?;
        let checks = if self.no_checks { Checks::Off } else { Checks::On };
        // A panic is reported as a fault, once, and not again for each game tried while shrinking.
        std::panic::set_hook(Box::new(|_| {}));
        let (mut totals, mut used) = (Totals { cards: decks.card_count(), ..Totals::default() }, BTreeSet::new());
        let (mut faults, mut abandoned) = (BTreeMap::new(), BTreeMap::new());
        let progress = ProgressBar::new(self.games);
        for first in (0..self.games).step_by(ROUND as usize) {
            let seeds: Vec<_> =
                (first..self.games.min(first + ROUND)).map(|game| self.seed.wrapping_add(game)).collect();
            let play = |&seed: &u64, _: &_| (seed, Playout::between(&decks.for_game(seed), seed, checks));
            let mut refused = None;
            Workers::new(self.jobs).stream(&seeds, play, |(seed, playout)| {
                progress.inc(1);
                let Ok(playout) = playout.map_err(|refusal| refused = Some(refusal)) else { return };
                totals.games += 1;
                totals.turns += u64::from(playout.turns);
                totals.decisions += playout.decisions;
                used.extend(playout.cards_used.iter().map(|card| card.name()));
                match playout.ending {
                    PlayoutEnding::Fault(message) => faults.entry(message).or_insert((0, seed)).0 += 1,
                    PlayoutEnding::Abandoned(reason) => abandoned.entry(reason).or_insert((0, seed)).0 += 1,
                    _ => {}
                }
            });
            refused.map_or(Ok(()), |refusal| Err(Error::new(refusal.to_string())))?;
        }
        progress.finish_and_clear();
        totals.faults = faults.values().map(|(games, _)| games).sum();
        totals.abandoned = abandoned.values().map(|(games, _)| games).sum();
        totals.cards_used = used.len();
        for (message, (games, seed)) in faults {
            let path = Finding { decks: decks.for_game(seed), seed, message: message.clone() }
                .shrunk()
                .write(&self.findings)?;
            let games = counted(games as usize, "game");
            anstream::eprintln!(
                "{BAD}fault{BAD:#} in {games}, first with seed {seed}: {}; see {}",
                printable(&message),
                path.display()
            );
        }
        self.print(&totals, &abandoned);
        Ok(Exit::success_if(totals.faults == 0))
    }

    fn print(&self, totals: &Totals, abandoned: &BTreeMap<String, (u64, u64)>) {
        if self.json {
            return say!("{}", serde_json::json!(totals));
        }
        for (reason, (games, seed)) in abandoned {
            say!("{games} abandoned, first with seed {seed}: {reason}");
        }
        let Totals { games, turns, decisions, faults, abandoned, cards, cards_used } = totals;
        say!("{cards_used} of {cards} cards were cast or played");
        say!("{games} games, {turns} turns, {decisions} decisions, {faults} faults, {abandoned} abandoned");
    }
}
