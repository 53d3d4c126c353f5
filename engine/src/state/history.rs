//! What has happened, as far as abilities can ask about it.

use std::sync::Arc;

use super::{Def, EventParts};
use crate::model::{Ability, Verb};
use crate::vocabulary::{TypeLine, TypePart};
use crate::{Entity, Mana, ObjectId, PlayerId};

/// An event in the terms of a `Pattern`.
#[derive(Debug, Clone, Copy, Hash)]
pub(crate) struct Occurrence {
    pub verb: Verb,
    pub subject: Option<Entity>,
    /// What the subject became, if it changed zones.
    pub arrived: Option<ObjectId>,
    pub other: Option<Entity>,
    pub player: Option<PlayerId>,
    pub size: u32,
    pub mana: Mana,
    /// Only in the history.
    pub past: Option<Past>,
}

/// CR 608.2i: what a permanent was when it took part in an event.
#[derive(Debug, Clone, Copy, Hash)]
pub(crate) struct Past {
    pub permanent: ObjectId,
    pub types: TypeLine,
    pub controller: PlayerId,
}

impl Occurrence {
    pub(crate) fn by(player: PlayerId, verb: Verb) -> Occurrence {
        let mana = Mana::default();
        Occurrence { verb, subject: None, arrived: None, other: None, player: Some(player), size: 1, mana, past: None }
    }

    pub(crate) fn subject(self, subject: impl Into<Entity>) -> Occurrence {
        Occurrence { subject: Some(subject.into()), ..self }
    }

    pub(crate) fn other(self, other: impl Into<Entity>) -> Occurrence {
        Occurrence { other: Some(other.into()), ..self }
    }

    pub(crate) fn size(self, size: u32) -> Occurrence {
        Occurrence { size, ..self }
    }

    pub(crate) fn parts(&self) -> EventParts {
        EventParts {
            subject: self.subject.into_iter().collect(),
            other: self.other.into_iter().collect(),
            player: self.player.map(Entity::from).into_iter().collect(),
            size: i32::try_from(self.size).unwrap_or(i32::MAX),
            mana: self.mana,
            by_effect: false,
            causer: None,
        }
    }
}

/// One use of an ability whose uses are counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Use {
    pub source: ObjectId,
    pub ability: Option<Def<Ability>>,
    pub kind: UseKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum UseKind {
    /// With the object that granted the ability.
    Activated(Option<ObjectId>),
    /// Any of the source's loyalty abilities.
    Loyalty,
    Triggered,
    Resolved,
    Mode(usize),
    Permission(Option<TypePart>),
}

#[derive(Debug, Clone, Default)]
pub(crate) struct History {
    pub this_turn: Arc<Vec<Occurrence>>,
    pub last_turn: Arc<Vec<Occurrence>>,
    /// Every casting so far.
    pub casts: Arc<Vec<Occurrence>>,
    pub uses_this_turn: Vec<Use>,
    pub uses_ever: Vec<Use>,
}

impl History {
    pub(crate) fn times_this_turn(&self, used: Use) -> u32 {
        self.uses_this_turn.iter().filter(|&&earlier| earlier == used).count() as u32
    }

    pub(crate) fn new_turn(&mut self) {
        self.last_turn = std::mem::take(&mut self.this_turn);
        self.uses_this_turn.clear();
    }
}
