//! Where the game is in a turn (CR 500) and who may act (CR 117).

use smallvec::SmallVec;

use crate::{PlayerId, Step};

#[derive(Debug, Clone, Hash)]
pub(crate) struct Turn {
    /// In a shared turn, the primary player of the active team.
    pub active: PlayerId,
    pub step: Step,
    /// The steps still to come, the next one last.
    pub upcoming: SmallVec<[Step; 16]>,
    pub number: u32,
    pub steps_begun: u32,
    /// CR 500.7: the next one last.
    pub extra_turns: Vec<PlayerId>,
    /// The player of the last turn that was not an extra one.
    pub in_rotation: PlayerId,
    pub previous_active: Option<PlayerId>,
    /// CR 508.8: a creature was declared or put onto the battlefield as an attacker in this combat.
    pub had_attackers: bool,
    /// CR 724.1d: an effect has ended the turn, so nobody gets priority before the cleanup step.
    pub ending: bool,
}

impl Turn {
    pub(crate) const COMBAT: [Step; 6] = [
        Step::BeginningOfCombat,
        Step::DeclareAttackers,
        Step::DeclareBlockers,
        Step::FirstStrikeDamage,
        Step::CombatDamage,
        Step::EndOfCombat,
    ];

    pub(crate) fn first() -> Turn {
        let mut turn = Turn {
            active: PlayerId(0),
            step: Step::FirstMain,
            upcoming: SmallVec::new(),
            number: 1,
            steps_begun: 0,
            extra_turns: Vec::new(),
            in_rotation: PlayerId(0),
            previous_active: None,
            had_attackers: false,
            ending: false,
        };
        turn.set(PlayerId(0), Step::FirstMain);
        turn
    }

    /// CR 500.1
    pub(crate) fn all_steps() -> impl DoubleEndedIterator<Item = Step> {
        let beginning = [Step::Untap, Step::Upkeep, Step::Draw, Step::FirstMain];
        beginning.into_iter().chain(Turn::COMBAT).chain([Step::SecondMain, Step::End, Step::Cleanup])
    }

    pub(crate) fn set(&mut self, player: PlayerId, step: Step) {
        (self.active, self.in_rotation, self.step) = (player, player, step);
        self.upcoming = Turn::all_steps().rev().filter(|&later| later > step).collect();
    }
}

#[derive(Debug, Clone, Copy, Hash)]
pub(crate) struct Priority {
    pub holder: PlayerId,
    /// How many players, or teams, have passed in succession.
    pub passes: usize,
}

impl Priority {
    pub(crate) fn to(holder: PlayerId) -> Priority {
        Priority { holder, passes: 0 }
    }
}
