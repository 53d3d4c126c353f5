//! What spells and abilities leave behind: continuous effects, shields and delayed abilities.

use std::sync::Arc;

use super::{Context, Def, Timestamp};
use crate::layers::Modification;
use crate::model::{Body, Condition, Ref, Replacement, RuleChange, Triggered};
use crate::{Entity, ObjectId, PlayerId, Step, Zone};

/// CR 611.2
#[derive(Debug, Clone, Hash)]
pub(crate) struct Continuous {
    pub reach: Reach,
    pub context: Arc<Context>,
    pub timestamp: Timestamp,
    pub until: Until,
}

#[derive(Debug, Clone, Hash)]
pub(crate) enum Reach {
    Fixed(Vec<(Entity, Modification)>),
    /// CR 611.2c: a change to the rules also reaches objects that come later.
    Open(Def<Ref>, Vec<Def<RuleChange>>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Until {
    Forever,
    EndOfTurn,
    EndOfCombat,
    /// That step begins in this player's turn. The untap step stands for the turn.
    Begins(PlayerId, Step),
    /// The end of this player's first turn after the numbered one.
    EndOfTurnAfter(PlayerId, u32),
    /// The affected permanent's controller has had an untap step.
    Untapped,
    /// This player has had an untap step.
    UntapStepOf(PlayerId),
    /// The affected permanent changes controller.
    ControlChanges,
    While(Def<Condition>),
}

/// A replacement or prevention effect made by a spell or ability.
#[derive(Debug, Clone, Hash)]
pub(crate) struct Shield {
    pub kind: ShieldKind,
    pub context: Arc<Context>,
    pub left: UsesLeft,
    pub timestamp: Timestamp,
    pub until: Until,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ShieldKind {
    Written(Def<Replacement>),
    /// CR 701.19a
    Regeneration(ObjectId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum UsesLeft {
    Unlimited,
    Once,
    Damage(u32),
}

/// CR 603.7
#[derive(Debug, Clone, Hash)]
pub(crate) struct Delayed {
    pub ability: Def<Triggered>,
    pub context: Arc<Context>,
    pub left: UsesLeft,
    pub until: Until,
}

/// CR 610.3
#[derive(Debug, Clone, Hash)]
pub(crate) struct ExiledFor {
    /// Each card in exile, with the zone it came from; or each phased-out permanent (CR 610.4).
    pub cards: Vec<(ObjectId, Zone)>,
    pub way_back: crate::model::Return,
    pub context: Arc<Context>,
    pub until: Until,
}

/// An ability that has triggered (CR 603.2).
#[derive(Debug, Clone, Hash)]
pub(crate) struct Trigger {
    pub body: Def<Body>,
    pub intervening: Option<Def<Condition>>,
    pub context: Context,
}
