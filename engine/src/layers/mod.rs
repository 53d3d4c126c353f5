//! The interaction of continuous effects (CR 613): characteristics as a pure function of the state.

mod aspects;
mod characteristics;
mod modification;
mod ordering;

use std::sync::Arc;

pub(crate) use aspects::{Aspect, Aspects};
pub(crate) use characteristics::{Characteristics, Copiable, Held};
pub(crate) use modification::{Layer, Modification};
pub(crate) use ordering::Applied;

use crate::model::{Ability, RuleChange};
use crate::state::{Context, Def, Entities, Mark, State};
use crate::vocabulary::KeywordName;
use crate::{ObjectId, ObjectKind, PlayerId, Rule, Zone};

/// What continuous effects make of a state.
#[derive(Debug, Clone, Default)]
pub(crate) struct Layers {
    /// The objects that some effect changes, sorted.
    changed: Vec<(ObjectId, Changed)>,
    pub rules: Vec<RuleEffect>,
    /// Keywords that players have.
    pub player_abilities: Vec<(PlayerId, Held)>,
    /// The triggered abilities that function.
    pub triggers: Vec<Functioning>,
    pub replacements: Vec<Functioning>,
    /// Permanents with a keyword that acts as soon as it can, without triggering.
    pub prompt_keywords: Vec<(ObjectId, KeywordName)>,
    /// The result holds for as long as only other aspects change.
    pub reads: Aspects,
    /// Some effect could give an entering permanent other types or abilities.
    pub changes_abilities: bool,
    /// How many pairs of effects were tried for a dependency.
    pub trials: usize,
    /// The rules that shaped this result.
    pub cited: Vec<Rule>,
}

#[derive(Debug, Clone, PartialEq)]
struct Changed {
    copiable: Copiable,
    values: Arc<Characteristics>,
    controller: PlayerId,
}

/// An ability of an object, in a zone where it works.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Functioning {
    pub source: ObjectId,
    pub controller: PlayerId,
    pub held: Held,
}

impl Functioning {
    pub(crate) fn context(&self) -> Context {
        Context::of(self.source, self.controller, &self.held)
    }
}

/// CR 613.11
#[derive(Debug, Clone)]
pub(crate) struct RuleEffect {
    pub affected: Entities,
    pub rule: Def<RuleChange>,
    pub context: Arc<Context>,
}

impl Layers {
    pub(crate) fn of(state: &State) -> Layers {
        Layers::traced(state, None).0
    }

    /// Also lists each effect that applied to the traced object.
    pub(crate) fn traced(state: &State, traced: Option<ObjectId>) -> (Layers, Vec<Applied>) {
        let (mut layers, applied) = ordering::apply_all(state, traced);
        let (mut triggers, mut replacements) = (Vec::new(), Vec::new());
        layers.each_functioning(state, |ability| match ability.held.ability.0 {
            Ability::Triggered(_) => triggers.push(ability),
            Ability::Replacement(_) => replacements.push(ability),
            _ => {}
        });
        (layers.triggers, layers.replacements) = (triggers, replacements);
        for id in state.permanents() {
            let keywords =
                layers.values(state, id).abilities.iter().filter_map(Held::as_keyword).map(|keyword| keyword.name);
            let prompt = keywords.filter(|name| {
                matches!(
                    name,
                    KeywordName::Ascend
                        | KeywordName::Daybound
                        | KeywordName::Nightbound
                        | KeywordName::StartYourEngines
                )
            });
            let prompt: Vec<_> = prompt.map(|name| (id, name)).collect();
            layers.prompt_keywords.extend(prompt);
        }
        (layers, applied)
    }

    fn each_functioning(&self, state: &State, mut visit: impl FnMut(Functioning)) {
        let elsewhere = state.stack.iter().chain(state.functioning.iter()).chain(
            state
                .command
                .iter()
                .filter(|&&id| state.object(id).kind == ObjectKind::Emblem && !state.functioning.contains(&id)),
        );
        let elsewhere = elsewhere.copied().filter(|&id| Some(id) != state.entering);
        for source in state.permanents().chain(state.entering).chain(elsewhere) {
            let object = state.object(source);
            // CR 114.4: an emblem's abilities function in the command zone.
            let zone = if object.kind == ObjectKind::Emblem { Zone::Battlefield } else { object.zone };
            for held in self.values(state, source).abilities.iter().filter(|held| held.functions_in(zone)) {
                visit(Functioning { source, controller: self.controller(state, source), held: *held });
            }
        }
    }

    /// Whether two results give the same characteristics, rule changes and functioning abilities.
    pub(crate) fn is_same_as(&self, other: &Layers) -> bool {
        // Players are listed from the active one on, but their order makes no difference.
        let is_same_rule = |(one, other): (&RuleEffect, &RuleEffect)| {
            let all_shared = || one.affected.iter().all(|it| other.affected.contains(it));
            (one.rule, one.affected.len()) == (other.rule, other.affected.len())
                && (one.affected == other.affected || all_shared())
        };
        self.changed == other.changed
            && self.rules.len() == other.rules.len()
            && self.rules.iter().zip(&other.rules).all(is_same_rule)
            && (&self.triggers, &self.replacements) == (&other.triggers, &other.replacements)
    }

    /// Whether some effect applies to the object.
    pub(crate) fn affects(&self, id: ObjectId) -> bool {
        self.changed(id).is_some() || self.rules.iter().any(|effect| effect.affected.contains(&id.into()))
    }

    fn changed(&self, id: ObjectId) -> Option<&Changed> {
        self.changed.binary_search_by_key(&id, |(changed, _)| *changed).ok().map(|place| &self.changed[place].1)
    }

    /// Current or last known (CR 608.2h).
    pub(crate) fn values<'a>(&'a self, state: &'a State, id: ObjectId) -> &'a Arc<Characteristics> {
        let object = state.object(id);
        match (&object.last_known, self.changed(id)) {
            (Some(values), _) | (None, Some(Changed { values, .. })) => values,
            (None, None) if object.is(Mark::FaceDown) => self.copiable(state, id).shown_by(object),
            (None, None) => object.values.shown_by(object),
        }
    }

    pub(crate) fn copiable<'a>(&'a self, state: &'a State, id: ObjectId) -> &'a Copiable {
        let object = state.object(id);
        match self.changed(id) {
            // CR 613.2b: being face down comes after copy effects.
            _ if object.is(Mark::FaceDown) && object.is(Mark::Disguised) => crate::inherent::disguised(),
            _ if object.is(Mark::FaceDown) => Copiable::face_down(object.zone),
            Some(changed) => &changed.copiable,
            None => &object.values,
        }
    }

    pub(crate) fn controller(&self, state: &State, id: ObjectId) -> PlayerId {
        self.changed(id).map_or_else(|| state.object(id).controller, |changed| changed.controller)
    }

    fn modify(&mut self, state: &State, id: ObjectId, modification: &Modification) {
        let place = self.changed.binary_search_by_key(&id, |(changed, _)| *changed).unwrap_or_else(|place| {
            let copiable = self.copiable(state, id).clone();
            let unchanged = Changed {
                values: copiable.shown_by(state.object(id)).clone(),
                copiable,
                controller: state.object(id).controller,
            };
            self.changed.insert(place, (id, unchanged));
            place
        });
        let changed = &mut self.changed[place].1;
        match modification {
            Modification::Copy(_) if state.object(id).is(Mark::FaceDown) => {}
            Modification::Copy(copied) => {
                (changed.copiable, changed.values) = (copied.clone(), copied.shown_by(state.object(id)).clone())
            }
            // CR 800.4b: control can't pass to a player who has left the game.
            Modification::Control(player) if !state.player(*player).is_playing() && !state.is_over() => {}
            Modification::Control(player) => changed.controller = *player,
            other => other.apply(Arc::make_mut(&mut changed.values)),
        }
    }

    fn cite(&mut self, rule: Rule) {
        if !self.cited.contains(&rule) {
            self.cited.push(rule);
        }
    }
}
