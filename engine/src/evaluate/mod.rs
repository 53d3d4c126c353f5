//! Reads the game: who and what the words of an ability refer to. Nothing here changes anything or asks anyone.

mod amounts;
mod filters;
mod patterns;
mod protection;
mod references;

use crate::layers::{Characteristics, Copiable, Held, Layers};
use crate::model::RuleChange;
use crate::state::{Chosen, Context, Mark, Object, State};
use crate::vocabulary::{Counters, KeywordName, TypePart};
use crate::{Entity, ObjectId, ObjectKind, PlayerId, Zone};

/// A state with its characteristics.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Board<'a> {
    pub state: &'a State,
    pub layers: &'a Layers,
}

/// A board as one ability sees it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub board: Board<'a>,
    pub context: &'a Context,
    each: Option<Entity>,
}

impl<'a> Board<'a> {
    pub(crate) fn reading(self, context: &'a Context) -> Reading<'a> {
        Reading { board: self, context, each: context.each }
    }

    pub(crate) fn context(self, source: ObjectId, held: &Held) -> Context {
        Context::of(source, self.controller(source), held)
    }

    pub(crate) fn object(self, id: ObjectId) -> &'a Object {
        self.state.object(id)
    }

    pub(crate) fn values(self, id: ObjectId) -> &'a Characteristics {
        self.layers.values(self.state, id)
    }

    pub(crate) fn copiable(self, id: ObjectId) -> &'a Copiable {
        self.layers.copiable(self.state, id)
    }

    /// CR 108.4a: the owner stands in where there is no controller.
    pub(crate) fn controller(self, id: ObjectId) -> PlayerId {
        self.layers.controller(self.state, id)
    }

    /// A player, or an object's controller.
    pub(crate) fn player_of(self, entity: Entity) -> PlayerId {
        match entity {
            Entity::Player(player) => player,
            Entity::Object(id) => self.controller(id),
        }
    }

    pub(crate) fn is(self, id: ObjectId, part: impl Into<TypePart>) -> bool {
        self.values(id).types.has(part)
    }

    pub(crate) fn has(self, id: ObjectId, keyword: KeywordName) -> bool {
        self.values(id).has(keyword)
    }

    /// It is a creature on the battlefield now.
    pub(crate) fn is_creature(self, id: ObjectId) -> bool {
        self.object(id).is_in(Zone::Battlefield) && self.values(id).is_creature()
    }

    pub(crate) fn is_present(self, entity: Entity) -> bool {
        self.state.is_present(entity)
    }

    /// CR 208.3: a noncreature permanent has none.
    pub(crate) fn power_toughness(self, id: ObjectId) -> Option<(i32, i32)> {
        let values = self.values(id);
        match values.is_creature() {
            true => Some(values.pt.unwrap_or_default()),
            false => values.pt.filter(|_| self.object(id).zone != Zone::Battlefield),
        }
    }

    pub(crate) fn power(self, id: ObjectId) -> i32 {
        self.power_toughness(id).unwrap_or_default().0
    }

    pub(crate) fn toughness(self, id: ObjectId) -> i32 {
        self.power_toughness(id).unwrap_or_default().1
    }

    /// CR 202.3e: X counts only on the stack.
    pub(crate) fn mana_value(self, id: ObjectId) -> u32 {
        let (object, values) = (self.object(id), self.values(id));
        let x = if object.zone == Zone::Stack { object.x() } else { 0 };
        values.front_mana_value.or(values.cost.as_ref().map(|cost| cost.mana_value(x))).unwrap_or(0)
    }

    pub(crate) fn counters(self, entity: Entity) -> &'a Counters {
        match entity {
            Entity::Player(player) => &self.state.player(player).record.counters,
            Entity::Object(id) => &self.object(id).counters,
        }
    }

    pub(crate) fn controlled_by(self, player: PlayerId) -> impl Iterator<Item = ObjectId> + 'a {
        self.state.permanents().filter(move |&id| self.controller(id) == player)
    }

    /// The permanents of the active player, or of the active team.
    pub(crate) fn of_active_players(self) -> impl Iterator<Item = ObjectId> + 'a {
        self.state.permanents().filter(move |&id| self.state.is_active(self.controller(id)))
    }

    pub(crate) fn attached_to(self, host: Entity) -> impl Iterator<Item = ObjectId> + 'a {
        self.state.permanents().filter(move |&id| self.object(id).attached_to == Some(host))
    }

    /// CR 302.6, 702.10
    pub(crate) fn is_summoning_sick(self, id: ObjectId) -> bool {
        self.object(id).is(Mark::NewlyControlled) && self.values(id).is_creature() && !self.has(id, KeywordName::Haste)
    }

    /// The source of an ability on the stack; any other object is its own.
    pub(crate) fn source_of(self, id: ObjectId) -> ObjectId {
        self.object(id).ability.as_ref().map_or(id, |ability| ability.context.this)
    }

    /// The rule changes that affect an object or player, each with its own view of the game.
    pub(crate) fn rules(
        self,
        entity: impl Into<Entity>,
    ) -> impl Iterator<Item = (&'static RuleChange, Reading<'a>)> + 'a {
        let entity = entity.into();
        let affecting = self.layers.rules.iter().filter(move |effect| effect.affected.contains(&entity));
        affecting.map(move |effect| (effect.rule.0, self.reading(&effect.context).with_each(entity)))
    }

    pub(crate) fn is_under(self, entity: impl Into<Entity>, rule: &RuleChange) -> bool {
        self.rules(entity).any(|(found, _)| found == rule)
    }

    /// What the log and refusals call an object or player.
    pub(crate) fn name(self, entity: impl Into<Entity>) -> String {
        let id = match entity.into() {
            Entity::Player(player) => return self.state.player(player).name.to_string(),
            Entity::Object(id) => id,
        };
        let (object, name) = (self.object(id), self.values(id).name);
        match (object.kind, object.card) {
            (ObjectKind::ActivatedAbility, _) => format!("the ability of {}", self.name(self.source_of(id))),
            (ObjectKind::TriggeredAbility, _) => format!("the triggered ability of {}", self.name(self.source_of(id))),
            (ObjectKind::Emblem, _) => "an emblem".to_owned(),
            (ObjectKind::Effect, _) => "the effect".to_owned(),
            (ObjectKind::Copy, _) => format!("the copy of {name}"),
            (ObjectKind::Token, _) => format!("the {} token", name.as_str().trim_end_matches(" Token")),
            (ObjectKind::Card, Some(card)) if name.is_empty() && !object.is(Mark::FaceDown) => card.name().to_owned(),
            (ObjectKind::Card, Some(card)) if name.is_empty() => format!("the face-down {}", card.name()),
            (ObjectKind::Card, Some(card))
                if !card.face_names().contains(&name.as_str()) && name.as_str() != card.name() =>
            {
                format!("{} (as {name})", card.name())
            }
            (ObjectKind::Card, _) => name.to_string(),
        }
    }
}

impl<'a> Reading<'a> {
    pub(crate) fn with_each(self, each: Entity) -> Reading<'a> {
        Reading { each: Some(each), ..self }
    }

    pub(crate) fn chosen(self) -> Chosen {
        let grantors = self.context.grantor.map(|grantor| self.board.object(grantor).chosen).unwrap_or_default();
        self.context.chosen.or(self.board.object(self.context.this).chosen).or(grantors)
    }
}
