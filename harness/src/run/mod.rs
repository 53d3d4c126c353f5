//! Playing a suite.

mod command;
mod played;
mod progress;
pub(crate) mod show;
mod trials;
mod watch;

pub(crate) use command::RunArgs;
use gatherkin_steps::{CardSource, Detail};
pub(crate) use played::{Entry, Played};
pub use trials::test_features;

use crate::suite::Suite;
use crate::workers::Workers;

/// Plays every scenario on all cores and prints nothing.
pub(crate) fn play_quietly<'a>(suite: &'a Suite, cards: &dyn CardSource) -> Vec<Played<'a>> {
    let entries: Vec<_> = suite.files.iter().flat_map(Entry::all_of).collect();
    Workers::new(None).map(&entries, |entry, runtime| entry.play(cards, Detail::OnFailure, runtime))
}
