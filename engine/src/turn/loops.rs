//! Loops of mandatory actions (CR 104.4b).

use itertools::Itertools;

use crate::Options;
use crate::card::mentions;
use crate::run::{Flow, Run};
use crate::state::State;

/// Ordinary play is not watched: only a run of at least this many resolutions with nothing for anyone to decide.
const PATIENCE: u32 = 64;

/// The names in the ability model that count what has happened, and so tell one round of a loop from the next.
const COUNTING: [&str; 8] = [
    "TimesThisTurn",
    "SubjectsThisTurn",
    "CastsThisGame",
    "TotalThisTurn",
    "TimesResolved",
    "TimesBefore",
    "SpellsBefore",
    "nth",
];

/// The resolutions in this step since a player last acted or had a choice.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Unattended {
    resolutions: u32,
    /// The game when their number was last a power of two, which finds a loop of any length.
    earlier: Option<(Outline, u128)>,
}

/// Quick to compare, and different in most games that are getting somewhere.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Outline {
    stack: usize,
    battlefield: usize,
    life: i64,
}

impl Options {
    pub(crate) fn leave_a_choice(&self) -> bool {
        !matches!(self, Options::Entities { from, min, .. } if *min == from.len())
    }
}

impl State {
    fn outline(&self) -> Outline {
        let life = self.players.iter().map(|player| i64::from(player.record.life)).sum();
        Outline { stack: self.stack.len(), battlefield: self.battlefield.len(), life }
    }
}

impl Run {
    /// CR 104.4b, 732.5: called after each resolution. Nobody has to break the loop with an action of their own.
    pub(super) fn watch_for_loop(&mut self) -> Flow {
        let Unattended { resolutions, mut earlier } = self.state.unattended;
        let resolutions = resolutions.saturating_add(1);
        let repeats = |(outline, digest)| outline == self.state.outline() && digest == self.state.present_digest();
        if earlier.is_some_and(repeats) && !self.counts_events() {
            self.cite(cr!("732.4"));
            return self.draw_the_game(cr!("104.4b"));
        }
        if resolutions >= PATIENCE && resolutions.is_power_of_two() {
            earlier = Some((self.state.outline(), self.state.present_digest()));
        }
        self.state.unattended = Unattended { resolutions, earlier };
        Ok(())
    }

    /// Whether some ability could end the loop although all else repeats.
    fn counts_events(&self) -> bool {
        let board = self.board();
        let held = self.state.objects.iter().flat_map(|(id, _)| &board.values(id).abilities).map(|held| held.ability);
        let made = self.state.delayed.iter().map(|delayed| delayed.ability);
        held.unique().any(|ability| COUNTING.iter().any(|word| mentions(ability.0, word)))
            || made.unique().any(|ability| COUNTING.iter().any(|word| mentions(ability.0, word)))
    }
}
