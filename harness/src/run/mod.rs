//! Playing a suite.

mod played;

use gatherkin_steps::{CardSource, Detail};
pub(crate) use played::{Entry, Played};

use crate::suite::Suite;
use crate::workers::Workers;

/// Plays every scenario on all cores and prints nothing.
pub(crate) fn play_quietly<'a>(suite: &'a Suite, cards: &dyn CardSource) -> Vec<Played<'a>> {
    let entries: Vec<_> = suite.files.iter().flat_map(Entry::all_of).collect();
    Workers::new(None).map(&entries, |entry, runtime| entry.play(cards, Detail::OnFailure, runtime))
}
