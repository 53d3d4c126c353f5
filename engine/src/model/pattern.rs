//! Descriptions of events, shared by triggers, replacement effects and questions about the turn so far.

use super::Filter;
use crate::vocabulary::{CounterKind, ManaType, Step, Zone};

model! {
    /// An event has up to three parts, and a size. `Verb` says what each is.
    pub(crate) struct Pattern {
        pub verb: Verb,
        pub subject: Option<Filter>,
        pub other: Option<Filter>,
        pub player: Option<Filter>,
    }

    #[derive(Copy)]
    pub(crate) enum Role {
        Subject,
        Other,
        Player,
    }

    /// Unless it says otherwise, the subject is the object, the player is who does it (or controls the subject), and the
    /// size is 1. In a pattern, `None` fits any value.
    #[derive(Copy, Eq, Hash)]
    pub(crate) enum Verb {
        /// The subject is the object as it was, if it comes from the battlefield, and else as it arrives. A token enters
        /// from `Outside`. In a replacement of entering it is the permanent as it would be (CR 614.12).
        Moves { from: Option<Zone>, to: Option<Zone> },
        Sacrifices,
        /// Other: the spell or ability's source.
        Destroys,
        Discards,
        Mills,
        Draws,
        Reveals,
        /// The subject is the token. A replacement sees one event, whose size is the number of matching tokens.
        Creates,
        Casts,
        /// The subject is the copy of a spell.
        Copies,
        /// The subject is the spell or ability that was countered.
        Counters,
        PlaysLand,
        /// Subject: the ability. Other: its source.
        Activates(Option<AbilityClass>),
        /// Subject: the target. Other: the spell or ability. Player: its controller.
        Targeted,
        /// Other: what it attacks.
        Attacks,
        /// One event for each pair. Subject: the blocker. Other: the attacker.
        Blocks,
        /// The subject attacks and is not blocked.
        Unblocked,
        /// Subject: the source. Other: the recipient. Size: the damage.
        Damages(Option<DamageKind>),
        /// Size: the life.
        GainsLife,
        LosesLife,
        /// Subject: the object or player that gets them, also by entering with them. Size: how many.
        PutsCounters(Option<CounterKind>),
        RemovesCounters(Option<CounterKind>),
        /// CR 714.2b: the subject's lore counters reach this number.
        Chapter(u32),
        /// CR 716.2a
        ReachesLevel(u32),
        Taps,
        Untaps,
        /// CR 106.12: the subject is tapped for mana, of this type if one is given. Size: how much.
        TapsForMana(Option<ManaType>),
        /// Other: what it is attached to.
        Attaches,
        Transforms,
        TurnsFaceUp,
        /// Player: the active player. A replacement skips the step.
        Begins(Step),
        Shuffles,
        Searches,
        WinsFlip,
        LosesFlip,
        /// Size: the result.
        Rolls,
        LosesGame,
        /// See `Effect::Perform`. The subject is the ability's source, or what performs it.
        Performs(Deed),
    }

    #[derive(Copy, Eq, Hash)]
    pub(crate) enum DamageKind {
        Combat,
        Noncombat,
    }

    #[derive(Copy, Eq, Hash)]
    pub(crate) enum AbilityClass {
        Mana,
        NotMana,
        Loyalty,
        Keyword(crate::vocabulary::KeywordName),
    }

    /// A named action that abilities can watch for. The engine itself reports those up to `Exert`.
    #[derive(Copy, Eq, Hash)]
    pub(crate) enum Deed {
        Scry,
        Surveil,
        Proliferate,
        Fight,
        /// CR 700.13
        Crime,
        /// The subject is the cycled card, in the zone it went to.
        Cycle,
        /// CR 120.10: the subject is dealt it. Size: the excess.
        ExcessDamage,
        /// Other: what the subject was attached to.
        Unattach,
        PhaseOut,
        PhaseIn,
        /// CR 506.6
        HasToAttack,
        /// CR 709.5h: the door of this name.
        Unlock(crate::vocabulary::Name),
        FullyUnlock,
        /// CR 700.14: mana is spent to cast a spell. Size: how much.
        Expend,
        Exert,
        Investigate,
        Explore,
        Connive,
        Monstrosity,
        Exploit,
        Other(crate::vocabulary::Name),
    }
}

impl Pattern {
    pub(crate) fn new(verb: Verb) -> Pattern {
        Pattern { verb, subject: None, other: None, player: None }
    }

    pub(crate) fn subject(self, filter: Filter) -> Pattern {
        Pattern { subject: Some(filter), ..self }
    }

    pub(crate) fn other(self, filter: Filter) -> Pattern {
        Pattern { other: Some(filter), ..self }
    }

    pub(crate) fn player(self, filter: Filter) -> Pattern {
        Pattern { player: Some(filter), ..self }
    }
}

impl Verb {
    pub(crate) const ENTERS: Verb = Verb::Moves { from: None, to: Some(Zone::Battlefield) };
    pub(crate) const LEAVES: Verb = Verb::Moves { from: Some(Zone::Battlefield), to: None };
    /// CR 700.4
    pub(crate) const DIES: Verb = Verb::Moves { from: Some(Zone::Battlefield), to: Some(Zone::Graveyard) };
}
