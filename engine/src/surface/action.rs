//! What a player can do, and why the game may refuse.

use crate::{Card, Entity, Instructions, KeywordWord, Mana, ManaCost, ObjectId, Rule};

/// Every action but `Concede` needs priority. `Apply` and `Enter` need only that no question is open.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    Pass,
    Cast(ObjectId, Announcement),
    /// The index is into the object's activated abilities.
    Activate(ObjectId, usize, Announcement),
    /// With mana, picks the ability and its choices so that it would add that mana.
    TapForMana(ObjectId, Option<Mana>),
    /// Plays a face of a card as a land. Without a face, its only land face.
    Play(ObjectId, Option<usize>),
    TurnFaceUp(ObjectId),
    /// A door of a Room, by its face; `None` if only one is locked.
    Unlock(ObjectId, Option<usize>),
    Suspend(ObjectId),
    Foretell(ObjectId),
    Plot(ObjectId),
    Concede,
    /// Carries out rules text at once, as a colorless effect of the acting player.
    Apply(Instructions, Announcement),
    /// Puts cards onto the battlefield together, under the acting player's control.
    Enter(Vec<Entrant>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entrant {
    Object(ObjectId),
    /// A card from outside the game, with this face up.
    New(Card, usize),
}

/// The choices of CR 601.2 that a player states at once. Targets, modes, X and the objects for a mandatory cost are
/// asked for if they are left out. Optional costs that are left out are not paid. Anything stated and not used is refused.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Announcement {
    /// The half or face to cast. Left out, it is asked for a split card and in taking up an offer, and is otherwise the first.
    pub face: Option<usize>,
    pub face_down: bool,
    /// In the order of the text. `None` ends or skips a group whose number of targets may vary.
    pub targets: Vec<Option<Entity>>,
    pub x: Option<u32>,
    /// Counted from 0.
    pub modes: Vec<usize>,
    /// A share for each of the last targets stated.
    pub division: Vec<u32>,
    /// Each with the number of times. Kicking is `Using::Keyword` of "kicker", also for multikicker.
    pub using: Vec<(Using, u32)>,
    pub paying_with: Vec<(CostVerb, ObjectId)>,
    /// Mana abilities to activate while paying, in order.
    pub tapping_for_mana: Vec<(ObjectId, Mana)>,
    /// Exactly what is spent: a number in it stands for mana of any type.
    pub paying: Option<Price>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Using {
    Keyword(KeywordWord),
    /// An alternative cost in the card's own text.
    AlternativeCost,
    /// An optional additional cost in the card's own text.
    AdditionalCost,
    /// A cost or permission that this object grants.
    Object(ObjectId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum CostVerb {
    Sacrifice,
    Discard,
    Exile,
    Tap,
    Return,
    Reveal,
}

/// The mana and life in a cost.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Price {
    pub mana: ManaCost,
    pub life: u32,
}

impl Price {
    pub fn new(mana: ManaCost, life: u32) -> Price {
        Price { mana, life }
    }
}

/// Why an action, an answer or a fact was not accepted. The game is then as it was.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    pub kind: RefusalKind,
    pub message: String,
    /// The rules that forbid it, the most specific first.
    pub rules: Vec<Rule>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum RefusalKind {
    Illegal,
    /// Mana is the only obstacle.
    LackOfMana,
    /// The action can't be judged as stated, for example because it matters which mana is spent.
    Unclear,
    /// The engine lacks a mechanic.
    Unsupported,
    /// A limit of the engine was passed.
    Limit,
}
