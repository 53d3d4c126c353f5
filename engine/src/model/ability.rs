//! The kinds of ability (CR 113.3).

use std::sync::OnceLock;

use super::{Amount, CastCost, Change, Condition, Cost, Count, Effect, Filter, Pattern, Ref, Replacement};
use crate::vocabulary::{KeywordName, Zone};

model! {
    pub(crate) enum Ability {
        /// All the instructions of an instant or sorcery, as one.
        Spell(Body),
        Activated(Box<Activated>),
        Triggered(Box<Triggered>),
        Static(Box<Static>),
        /// A static ability that makes a replacement or prevention effect.
        Replacement(Box<Replacement>),
        /// An additional or alternative cost of casting this card.
        Cost(Box<CastCost>),
        /// "Cast this spell only if…"
        CastOnly(Condition),
        Keyword(Box<Keyword>),
    }

    /// What a spell or ability does when it resolves.
    #[derive(Default)]
    #[serde(default)]
    pub(crate) struct Body {
        /// In the order of the text. Each mode numbers its own from 0. The body of a delayed or reflexive ability also sees
        /// the targets of the one that made it, and numbers its own after all of those.
        pub targets: Vec<Target>,
        /// Carried out before any modes.
        pub effect: Effect,
        pub modal: Option<Box<Modal>>,
    }

    /// One instance of the word "target" (CR 115.1). "Another target" excludes `Is(This)` or an earlier `Is(Target(n))`.
    pub(crate) struct Target {
        pub filter: Filter,
        pub count: Count,
        /// CR 601.2d: the total to divide among these targets, read by `Effect::Divided`.
        pub dividing: Option<Amount>,
        /// It is chosen only if this holds once costs are announced, as with kicker.
        pub only_if: Option<Condition>,
        /// CR 601.7, 602.3: who chooses it, if not the controller.
        pub chooser: Option<Ref>,
        /// How several targets must relate to one another.
        pub grouping: Option<Grouping>,
    }

    #[derive(Copy)]
    pub(crate) enum Grouping {
        OneGraveyard,
        /// Each is a different player's, and has to stay theirs.
        OnePerPlayer,
    }

    /// CR 700.2
    pub(crate) struct Modal {
        pub count: Count,
        pub repeat: ModeRepeat,
        pub modes: Vec<Mode>,
    }

    #[derive(Copy)]
    pub(crate) enum ModeRepeat {
        Distinct,
        Repeatable,
        /// "That hasn't been chosen", for this object.
        OnceEver,
        OnceEachTurn,
    }

    pub(crate) struct Mode {
        /// An additional cost of choosing it, as with spree.
        #[serde(default)]
        pub costs: Vec<Cost>,
        pub body: Body,
    }

    /// The engine works out whether it is a mana ability (CR 605.1a) or a loyalty ability (CR 606.2).
    #[derive(Default)]
    #[serde(default)]
    pub(crate) struct Activated {
        pub costs: Vec<Cost>,
        pub body: Body,
        /// Where it functions, if not on the battlefield (CR 113.6).
        pub zone: Option<Zone>,
        pub limits: Vec<Limit>,
        /// It costs this much generic mana less.
        pub discount: Option<Amount>,
    }

    pub(crate) enum Limit {
        Sorcery,
        /// CR 605.3a does not apply: a mana ability that needs priority.
        Instant,
        TimesEachTurn(u32),
        Once,
        If(Condition),
        AnyPlayer,
        Opponents,
        XAtLeast(u32),
    }

    /// The engine works out whether it is a mana ability (CR 605.1b).
    #[derive(Default)]
    #[serde(default)]
    pub(crate) struct Triggered {
        /// Any of these. With none it is a state trigger (CR 603.8) on `provided`.
        pub on: Vec<Pattern>,
        pub per: Per,
        /// Part of the trigger event, checked once: "while", "during your turn", "attacks alone".
        pub provided: Option<Condition>,
        /// Only the nth matching event of the turn for the event's player, from 1.
        pub nth: Option<u32>,
        /// CR 603.4
        pub intervening: Option<Condition>,
        /// Where it functions, if not on the battlefield. An ability whose subject is `Is(This)` needs none for the card's own
        /// casting, cycling, discarding or move from anywhere: the engine looks at the subject wherever it went.
        pub zone: Option<Zone>,
        /// "This ability triggers only once each turn."
        pub once_each_turn: bool,
        /// CR 603.1a
        pub cant_be_countered: bool,
        pub body: Body,
    }

    /// How simultaneous events are counted. Within a group the parts are pooled and the sizes added.
    #[derive(Copy, Default)]
    pub(crate) enum Per {
        #[default]
        Event,
        /// "One or more".
        Batch,
        /// "Blocks", "deals damage".
        Subject,
        /// "Becomes blocked", "is dealt damage", "one or more creatures deal combat damage to a player".
        Other,
        Player,
        /// Once for each unit of its size: "whenever a counter is removed".
        Unit,
    }

    #[derive(Default)]
    #[serde(default)]
    pub(crate) struct Static {
        /// Objects or players.
        pub affects: Ref,
        pub changes: Vec<Change>,
        pub condition: Option<Condition>,
        pub scope: Scope,
    }

    /// Where a static ability functions (CR 113.6).
    #[derive(Copy, Default)]
    pub(crate) enum Scope {
        /// On the battlefield or, for an emblem, in the command zone.
        #[default]
        Battlefield,
        In(Zone),
        /// Such as a spell's own cost reduction or a permission to cast it.
        Everywhere,
        /// CR 604.3: everywhere, and first in its layer.
        Defining,
    }

    /// A keyword with its parameters. `keywords::definition` gives the abilities it stands for.
    pub(crate) struct Keyword {
        pub name: KeywordName,
        pub number: Option<Amount>,
        #[serde(default)]
        pub costs: Vec<Cost>,
        /// What it enchants, protects from, walks through and the like. "Protection from everything" is `Any`.
        pub quality: Option<Filter>,
        #[serde(skip)]
        pub stands_for: Expansion,
    }
}

/// A keyword's abilities, worked out when first needed.
#[derive(Debug, Clone, Default)]
pub(crate) struct Expansion(pub OnceLock<Vec<Ability>>);

impl PartialEq for Expansion {
    fn eq(&self, _: &Expansion) -> bool {
        true
    }
}

impl Keyword {
    pub(crate) fn plain(name: KeywordName) -> Keyword {
        Keyword { name, number: None, costs: Vec::new(), quality: None, stands_for: Expansion::default() }
    }
}

impl From<KeywordName> for Ability {
    fn from(name: KeywordName) -> Ability {
        Ability::Keyword(Box::new(Keyword::plain(name)))
    }
}

impl From<Effect> for Body {
    fn from(effect: Effect) -> Body {
        Body { effect, ..Body::default() }
    }
}

impl Target {
    pub(crate) fn one(filter: Filter) -> Target {
        Target { filter, count: Count::ONE, dividing: None, only_if: None, chooser: None, grouping: None }
    }
}
