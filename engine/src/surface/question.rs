//! What the game asks of players, and how they answer.

use crate::{Announcement, Entity, Mana, ObjectId, PlayerId};

/// A decision that the game waits for. It is asked even when only one answer is legal, and never when none is.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    pub player: PlayerId,
    pub purpose: Purpose,
    /// The spell, or the source of the ability, that asks. `None` when the rules ask.
    pub source: Option<ObjectId>,
    pub options: Options,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Purpose {
    /// One instance of the word "target".
    Target,
    /// New targets; keeping them all is one of the answers, so no "may" comes first.
    NewTargets,
    /// What to enter as a copy of.
    Copy,
    /// The legend rule.
    Keep,
    Sacrifice,
    Discard,
    /// Any other choice of objects, players, a number, a word or mana.
    Choose,
    May,
    /// Whether to pay a cost: "unless" and "may pay".
    Pay,
    Mode,
    /// The value of X in the cost of a spell or ability being announced.
    X,
    /// A color, given as one mana of each color on offer.
    Color,
    /// A subtype, given as words.
    Type,
    CardName,
    /// The order in which triggered abilities resolve. Each item is the ability's source.
    OrderTriggers,
    /// The order in which copies resolve. Each item is the copy's target.
    OrderCopies,
    /// The order of cards put in a library or graveyard, from the top.
    OrderCards,
    /// The timestamp order of objects that enter together, earliest first.
    OrderTimestamps,
    /// The order in which teammates act.
    OrderPlayers,
    /// Which teammate an effect applies to, where the team says.
    Teammate,
    /// Which replacement or prevention effect applies next. Each item is its source; only the first of an order counts.
    Replacement,
    /// The cards that stay on top in a scry or surveil. Their order is asked next.
    KeepOnTop,
    /// Yes is the top, no the bottom.
    TopOrBottom,
    /// Combat damage, or a division that was not announced.
    Assign,
    Attackers,
    Blockers,
    /// An offer to cast or play a card during a resolution. Declining is one of the answers, so no "may" comes first.
    Cast,
    /// Yes wins the flip.
    Flip,
    Roll,
    /// Objects or players picked at random.
    Random,
}

/// The shape of the legal answers. The rules may still refuse one that fits it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Options {
    YesNo,
    /// Between `min` and `max` different ones.
    Entities {
        from: Vec<Entity>,
        min: usize,
        max: usize,
    },
    /// One entity for each slot, as [`Answer::Entities`]. The first candidate of each slot is its present target.
    Slots(Vec<Vec<Entity>>),
    Number {
        min: u32,
        max: u32,
    },
    Mana(Vec<Mana>),
    /// Modes count from 0.
    Modes {
        from: Vec<usize>,
        min: usize,
        max: usize,
        repeatable: bool,
    },
    /// One of these, as [`Answer::Word`].
    Words(Vec<String>),
    /// Any card's name, as [`Answer::Word`].
    AnyName,
    /// Answered with the first few, at least one; the game then asks about the rest, until one is left.
    Order(Vec<Item>),
    /// A share for each entity, each at least `least`, that add up to `total`.
    Shares {
        among: Vec<Entity>,
        total: u32,
        least: u32,
    },
    /// Each creature that could attack, with what it could attack.
    Attackers(Vec<(ObjectId, Vec<Entity>)>),
    /// Each creature that could block, with the attackers it could block.
    Blockers(Vec<(ObjectId, Vec<ObjectId>)>),
    /// [`Answer::Cast`] or [`Answer::Play`] of one of these, or [`Answer::No`].
    Cast(Vec<ObjectId>),
}

/// One of the things to put in order.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// What a player would call it by. `None` for an effect that the rules make.
    pub handle: Option<Entity>,
    /// For a trigger, its place among the triggered abilities of its source, counted from 0.
    pub place: Option<usize>,
    /// The other things it concerns.
    pub(crate) about: Vec<Entity>,
    /// Equal for items that do the same thing.
    pub(crate) nature: u64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    Yes,
    No,
    Entities(Vec<Entity>),
    Number(u32),
    Mana(Mana),
    Modes(Vec<usize>),
    Word(String),
    /// Indices of items.
    Order(Vec<usize>),
    Shares(Vec<u32>),
    /// Attackers with what each attacks.
    Attack {
        attacks: Vec<(ObjectId, Entity)>,
        exerted: Vec<ObjectId>,
    },
    /// Pairs of a blocker and the attacker it blocks.
    Block(Vec<(ObjectId, ObjectId)>),
    Cast(ObjectId, Box<Announcement>),
    /// Plays a card on offer as a land, with its face as in [`Action::Play`](crate::Action::Play).
    Play(ObjectId, Option<usize>),
}
