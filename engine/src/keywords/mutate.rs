//! Mutate (CR 702.140) and merged permanents (CR 730).

use std::sync::Arc;

use super::Parameters;
use super::phrases::*;
use crate::evaluate::Board;
use crate::layers::{Characteristics, Copiable};
use crate::model::*;
use crate::run::{Flow, Run};
use crate::state::{Context, Mark, Merged, Object, Occurrence};
use crate::vocabulary::KeywordName::{self, Mutate};
use crate::vocabulary::{Name, Subtype};
use crate::{Entity, ObjectId, ObjectKind, Purpose, Refusal, RefusalKind};

pub(crate) const MUTATES: Deed = Deed::Other(Name::fixed("mutates"));

pub(super) fn definition(name: KeywordName, parameters: Parameters) -> Option<Vec<Ability>> {
    let (Mutate, Parameters::Costs(costs)) = (name, parameters) else { return None };
    let host =
        creature().and(Filter::of(Subtype::Human).negated()).and(Filter::OwnedBy(Ref::OwnerOf(Box::new(Ref::This))));
    let targets = vec![Target { only_if: Some(paid(Mutate)), ..Target::one(host) }];
    Some(vec![
        cast_cost(Mutate, CastCostKind::Alternative, costs).into(),
        Ability::Spell(Body { targets, ..Body::default() }),
    ])
}

impl Board<'_> {
    /// CR 730.3c: an ability that finds what a merged permanent became finds every component.
    pub(crate) fn with_components(self, found: Entity, context: &Context) -> Vec<Entity> {
        let whole =
            found.object().and_then(|id| self.object(id).split_from).filter(|whole| context.moved.contains(whole));
        let parts =
            whole.into_iter().flat_map(|whole| self.object(whole).merged.iter().flat_map(|merged| &merged.parts));
        [found].into_iter().chain(parts.filter_map(|&part| self.object(part).successor).map(Entity::from)).collect()
    }

    /// Whether one set of values stands for it, whatever happens to it later.
    fn is_plain(self, id: ObjectId) -> bool {
        let object = self.object(id);
        let has_two_states = object.card.is_some_and(|card| card.is_double_faced()) || object.values.flipped.is_some();
        !has_two_states
            && object.marks.is_disjoint(Mark::FaceDown | Mark::Commander)
            && *self.copiable(id) == object.values
    }
}

impl Run {
    /// CR 702.140c, 702.140e
    pub(crate) fn merge(&mut self, spell: ObjectId, host: ObjectId) -> Flow {
        if !self.board().is_plain(spell) || !self.board().is_plain(host) {
            let lack =
                "the engine can't merge commanders, or face-down, double-faced, flip or temporarily copied creatures";
            return Err(Refusal::new(RefusalKind::Unsupported, &[cr!("730.2")], lack).into());
        }
        let player = self.board().controller(spell);
        let on_top = self.yes_or_no(Context::new(spell, player).asking(Purpose::TopOrBottom))?;
        self.tell(cr!("702.140c"), |board| format!("{} merges with {}", board.name(spell), board.name(host)));
        self.cite(cr!("730.2"));
        let (top, under) = if on_top { (spell, host) } else { (host, spell) };
        let (top, under) = (self.state.object(top), self.state.object(under));
        let mut values = Characteristics::clone(&top.values);
        values.abilities.extend(&under.values.abilities);
        // CR 730.2d
        let kind = if top.kind == ObjectKind::Card { ObjectKind::Card } else { ObjectKind::Token };
        let before = Arc::clone(self.state.layers());
        self.state.freeze(spell, &before);
        self.state.object_mut(spell).successor = Some(host);
        self.state.keep_effects_for_permanent(spell, host, crate::Zone::Stack);
        let permanent = self.state.object_mut(host);
        let own_kind = permanent.kind;
        Arc::make_mut(permanent.merged.get_or_insert_with(|| Arc::new(Merged { kind: own_kind, parts: Vec::new() })))
            .parts
            .push(spell);
        (permanent.values, permanent.kind) = (Copiable::new(values), kind);
        self.report(Occurrence::by(player, Verb::Performs(MUTATES)).subject(host))
    }

    /// CR 730.3: `whole` has left and become `first`. Its other components follow; each is returned with what it was.
    pub(crate) fn split(&mut self, whole: ObjectId, first: ObjectId) -> Vec<(ObjectId, ObjectId)> {
        let Some(merged) = self.state.object(whole).merged.clone() else { return Vec::new() };
        self.cite(cr!("730.3"));
        let object = self.state.object_mut(first);
        (object.kind, object.split_from) = (merged.kind, Some(whole));
        if let Some(card) = object.card.filter(|_| merged.kind == ObjectKind::Card) {
            object.values = card.values(0, object.zone);
        }
        let object = object.clone();
        // It arrived as what the top component made the permanent, which need not be what it is itself.
        self.state.strays.retain(|&id| id != first);
        self.state.strays.extend((object.kind != ObjectKind::Card).then_some(first));
        let first = object;
        let mut follow = |part: ObjectId| {
            let old = self.state.object(part);
            let values = old.card.map_or_else(|| old.values.clone(), |card| card.values(0, first.zone));
            let kind = if old.kind == ObjectKind::Card { ObjectKind::Card } else { ObjectKind::Token };
            let new = Object {
                kind,
                values,
                card: old.card,
                piece: old.piece,
                generation: old.generation + 1,
                tally: old.tally,
                split_from: None,
                ..first.clone()
            };
            let arrived = self.state.place(new);
            self.state.object_mut(part).successor = Some(arrived);
            self.moved.push(part);
            (part, arrived)
        };
        merged.parts.iter().map(|&part| follow(part)).collect()
    }
}
