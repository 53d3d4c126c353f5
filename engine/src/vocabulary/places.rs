//! Where and when: zones (CR 400) and the steps of a turn (CR 500).

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Zone {
    Library,
    Hand,
    Graveyard,
    Battlefield,
    Stack,
    Exile,
    #[strum(serialize = "command zone")]
    Command,
    /// Not a zone: where a card is before it is brought into the game.
    #[strum(serialize = "outside the game")]
    Outside,
}

impl Zone {
    /// CR 400.2
    pub(crate) fn is_hidden(self) -> bool {
        matches!(self, Zone::Library | Zone::Hand | Zone::Outside)
    }
}

/// The steps in turn order, with the main phases among them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display)]
#[non_exhaustive]
pub enum Step {
    #[strum(serialize = "untap step")]
    Untap,
    #[strum(serialize = "upkeep")]
    Upkeep,
    #[strum(serialize = "draw step")]
    Draw,
    #[strum(serialize = "first main phase")]
    FirstMain,
    #[strum(serialize = "beginning of combat step")]
    BeginningOfCombat,
    #[strum(serialize = "declare attackers step")]
    DeclareAttackers,
    #[strum(serialize = "declare blockers step")]
    DeclareBlockers,
    #[strum(serialize = "first-strike damage step")]
    FirstStrikeDamage,
    #[strum(serialize = "combat damage step")]
    CombatDamage,
    #[strum(serialize = "end of combat step")]
    EndOfCombat,
    #[strum(serialize = "second main phase")]
    SecondMain,
    #[strum(serialize = "end step")]
    End,
    #[strum(serialize = "cleanup step")]
    Cleanup,
}

impl Step {
    pub fn is_main(self) -> bool {
        matches!(self, Step::FirstMain | Step::SecondMain)
    }

    pub fn is_combat(self) -> bool {
        (Step::BeginningOfCombat..=Step::EndOfCombat).contains(&self)
    }
}
