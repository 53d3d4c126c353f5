//! What the words of an ability stand for while it is read or carried out.

use smallvec::SmallVec;

use super::{Aim, Chosen, Def};
use crate::layers::Held;
use crate::model::{Ability, Role, Var};
use crate::{CostVerb, Entity, Mana, ObjectId, PlayerId};

pub(crate) type Entities = SmallVec<[Entity; 2]>;

#[derive(Debug, Clone, Hash)]
pub(crate) struct Context {
    pub this: ObjectId,
    pub you: PlayerId,
    pub actor: PlayerId,
    pub each: Option<Entity>,
    pub ability: Option<Def<Ability>>,
    pub grantor: Option<ObjectId>,
    pub x: u32,
    pub targets: Vec<Vec<Aim>>,
    pub event: EventParts,
    pub outcomes: Vec<(Var, Outcome)>,
    /// Objects whose successors the ability can find (CR 400.7e, 400.7j).
    pub moved: Vec<ObjectId>,
    pub paid_with: Vec<(CostVerb, ObjectId)>,
    pub chosen: Chosen,
    /// For an effect that comes from a way of casting the spell.
    pub cost_label: Option<crate::model::CostLabel>,
    /// How often the source had transformed when the ability was put on the stack (CR 701.27f).
    pub turned_over: Option<u32>,
    /// A card that counts as a spell, because casting it is being considered (CR 601.3e).
    pub considered: Option<ObjectId>,
}

#[derive(Debug, Clone, Hash, Default)]
pub(crate) struct EventParts {
    pub subject: Entities,
    pub other: Entities,
    pub player: Entities,
    pub size: i32,
    pub mana: Mana,
    /// CR 614.16
    pub by_effect: bool,
    pub causer: Option<PlayerId>,
}

impl EventParts {
    pub(crate) fn role(&self, role: Role) -> &Entities {
        match role {
            Role::Subject => &self.subject,
            Role::Other => &self.other,
            Role::Player => &self.player,
        }
    }
}

/// What an instruction did.
#[derive(Debug, Clone, Hash, Default)]
pub(crate) struct Outcome {
    pub entities: Entities,
    pub size: i32,
    pub done: bool,
}

impl Outcome {
    pub(crate) fn done_if(done: bool) -> Outcome {
        Outcome { done, ..Outcome::default() }
    }

    pub(crate) fn sized(size: i32) -> Outcome {
        Outcome { size, ..Outcome::done_if(true) }
    }

    pub(crate) fn of(entities: impl IntoIterator<Item = impl Into<Entity>>) -> Outcome {
        let entities: Entities = entities.into_iter().map(Into::into).collect();
        Outcome { size: entities.len() as i32, done: !entities.is_empty(), entities }
    }

    pub(crate) fn merge(&mut self, other: Outcome) {
        self.entities.extend(other.entities);
        self.size = self.size.saturating_add(other.size);
        self.done |= other.done;
    }
}

impl Context {
    pub(crate) fn new(this: ObjectId, you: PlayerId) -> Context {
        Context {
            this,
            you,
            actor: you,
            each: None,
            ability: None,
            grantor: None,
            x: 0,
            targets: Vec::new(),
            event: EventParts::default(),
            outcomes: Vec::new(),
            moved: Vec::new(),
            paid_with: Vec::new(),
            chosen: Chosen::default(),
            turned_over: None,
            cost_label: None,
            considered: None,
        }
    }

    pub(crate) fn of(this: ObjectId, you: PlayerId, held: &Held) -> Context {
        let chosen = Chosen { color: held.color, ..Chosen::default() };
        Context { ability: Some(held.ability), grantor: held.grantor, chosen, ..Context::new(this, you) }
    }

    /// CR 607.5: an ability gained from another object is linked only to those gained from that object.
    pub(crate) fn lender(&self) -> Option<ObjectId> {
        self.grantor.filter(|&grantor| grantor != self.this)
    }

    pub(crate) fn outcome(&self, var: Var) -> Option<&Outcome> {
        self.outcomes.iter().find(|(bound, _)| *bound == var).map(|(_, outcome)| outcome)
    }

    pub(crate) fn bind(&mut self, var: Var, outcome: Outcome) {
        self.outcomes.retain(|(bound, _)| *bound != var);
        self.outcomes.push((var, outcome));
    }
}
