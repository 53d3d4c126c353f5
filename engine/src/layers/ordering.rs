//! Applies continuous effects layer by layer, in order of timestamp and dependency (CR 613.3–613.8).

use std::cell::{Cell, LazyCell};
use std::sync::Arc;

use enumset::EnumSet;
use smallvec::{SmallVec, smallvec};

use super::{Aspect, Aspects, Characteristics, Functioning, Held, Layer, Layers, Modification, RuleEffect};
use crate::evaluate::Board;
use crate::model::{Ability, Change, Ref, Scope, Static};
use crate::state::{Context, Continuous, Def, Entities, Reach, State, Timestamp};
use crate::vocabulary::Subtype;
use crate::{CounterKind, Entity, ObjectId, Rule, inherent};

/// One effect's part in an object's characteristics.
#[derive(Debug, Clone)]
pub(crate) struct Applied {
    pub rule: Rule,
    /// `None` for the object's own counters.
    pub source: Option<ObjectId>,
    pub result: Arc<Characteristics>,
    pub controller: crate::PlayerId,
}

struct Effect<'a> {
    origin: Origin<'a>,
    timestamp: Timestamp,
    layers: EnumSet<Layer>,
    /// CR 613.6: once it has begun to apply, it keeps these objects, even if its ability is removed.
    begun: Option<Entities>,
}

enum Origin<'a> {
    Static(Functioning, &'static Static),
    Resolved(&'a Continuous),
    Counters(ObjectId),
}

/// What an effect would do in one layer.
type Plan = Vec<(Entity, Modification)>;

struct Pass<'a> {
    state: &'a State,
    layers: Layers,
    effects: Vec<Effect<'a>>,
    traced: Option<ObjectId>,
    applied: Vec<Applied>,
    trials: Cell<usize>,
}

pub(super) fn apply_all(state: &State, traced: Option<ObjectId>) -> (Layers, Vec<Applied>) {
    let mut pass = Pass {
        state,
        layers: Layers::default(),
        effects: Vec::new(),
        traced,
        applied: Vec::new(),
        trials: Cell::new(0),
    };
    pass.effects.extend(state.continuous.iter().map(Effect::resolved));
    pass.apply_layer(Layer::Copy);
    pass.gather();
    let used: EnumSet<Layer> = pass.effects.iter().map(|effect| effect.layers).sum();
    if !used.is_empty() {
        pass.layers.changes_abilities = used.contains(Layer::Type) || used.contains(Layer::Ability);
        for layer in EnumSet::all() - Layer::Copy - Layer::Rules {
            pass.apply_layer(layer);
        }
        pass.layers.reads = pass.effects.iter().map(Effect::reads).sum();
        pass.apply_rule_changes();
    }
    pass.layers.trials = pass.trials.get();
    (pass.layers, pass.applied)
}

impl<'a> Effect<'a> {
    fn resolved(effect: &'a Continuous) -> Effect<'a> {
        let layers = match &effect.reach {
            Reach::Fixed(changes) => changes.iter().map(|(_, modification)| modification.layer()).collect(),
            Reach::Open(..) => Layer::Rules.into(),
        };
        Effect { origin: Origin::Resolved(effect), timestamp: effect.timestamp, layers, begun: None }
    }

    /// CR 613.7a
    fn of_ability(state: &State, ability: Functioning) -> Option<Effect<'a>> {
        let Ability::Static(text) = ability.held.ability.0 else { return None };
        let timestamp = state.object(ability.source).timestamp.max(ability.held.timestamp);
        let layers = text.changes.iter().map(Layer::of).collect();
        Some(Effect { origin: Origin::Static(ability, text), timestamp, layers, begun: None })
    }

    fn reads(&self) -> Aspects {
        match self.origin {
            Origin::Static(_, text) => text.reads(),
            Origin::Resolved(Continuous { reach: Reach::Open(affects, _), .. }) => affects.0.reads(),
            Origin::Resolved(_) | Origin::Counters(_) => Aspects::empty(),
        }
    }

    /// Whether it may take an ability away in this layer, as setting a land's type does too (CR 305.7).
    fn removes_abilities(&self, layer: Layer) -> bool {
        match self.origin {
            Origin::Static(_, text) => text.changes.iter().any(|it| {
                use Change::*;
                Layer::of(it) == layer
                    && matches!(it, SetTypes(_) | SetChosenType | Lose(_) | CantHave(_) | LoseAllAbilities)
            }),
            Origin::Resolved(Continuous { reach: Reach::Fixed(changes), .. }) => changes.iter().any(|(_, it)| {
                use Modification::*;
                it.layer() == layer && matches!(it, SetTypes(_) | Lose(_) | CantHave(_) | LoseAllAbilities)
            }),
            Origin::Resolved(_) | Origin::Counters(_) => false,
        }
    }

    /// Whether nothing in this layer can change what it does, short of removing its ability.
    fn stands_alone(&self, text: &Static, layer: Layer) -> bool {
        let has_fixed_reach = text.condition.is_none() && matches!(text.affects, Ref::This | Ref::Attached);
        match layer {
            Layer::Control => false,
            Layer::Ability => !self.reads().contains(Aspect::Abilities),
            _ => has_fixed_reach || self.begun.is_some(),
        }
    }

    fn is_defining(&self) -> bool {
        matches!(self.origin, Origin::Static(ability, text) if text.scope == Scope::Defining && ability.held.grantor.is_none())
    }

    fn source(&self) -> Option<ObjectId> {
        match self.origin {
            Origin::Static(ability, _) => Some(ability.source),
            Origin::Resolved(effect) => Some(effect.context.this),
            Origin::Counters(_) => None,
        }
    }

    /// The objects and players that a static ability would affect now.
    fn reach(&self, board: Board, ability: Functioning, text: &'static Static, context: &Context) -> Entities {
        if let Some(begun) = &self.begun {
            return begun.clone();
        }
        let reading = board.reading(context);
        let exists = board.values(ability.source).abilities.contains(&ability.held);
        if !exists || text.condition.as_ref().is_some_and(|condition| !reading.holds(condition)) {
            return Entities::new();
        }
        let mut affected = reading.entities(&text.affects);
        affected.retain(|entity| board.is_present(*entity));
        if let Some(entering) = board.state.entering.map(Entity::from) {
            if matches!(&text.affects, Ref::All(filter) if reading.matches(entering, filter))
                && !affected.contains(&entering)
            {
                affected.push(entering);
            }
            // CR 614.12: an entering permanent's own abilities count only for itself.
            affected.retain(|entity| entering != ability.source.into() || *entity == entering);
        }
        affected
    }

    fn plan(&self, board: Board, layer: Layer) -> (Entities, Plan) {
        let mut plan = Plan::new();
        match self.origin {
            Origin::Static(ability, text) => {
                let context = board.context(ability.source, &ability.held);
                let affected = self.reach(board, ability, text, &context);
                for &entity in &affected {
                    let reading = board.reading(&context).with_each(entity);
                    let changes = text.changes.iter().filter(|change| Layer::of(change) == layer);
                    plan.extend(
                        changes.filter_map(|it| Modification::of(it, reading, self.timestamp)).map(|it| (entity, it)),
                    );
                }
                return (affected, plan);
            }
            Origin::Resolved(Continuous { reach: Reach::Fixed(changes), .. }) => {
                let exists = |entity: &Entity| entity.object().is_none_or(|id| board.state.object(id).exists());
                plan.extend(changes.iter().filter(|(entity, it)| it.layer() == layer && exists(entity)).cloned());
            }
            Origin::Resolved(_) => {}
            // CR 122.1a, 122.1b
            Origin::Counters(id) => {
                for (kind, count) in board.state.object(id).counters.iter() {
                    let (power, toughness) = kind.power_toughness();
                    let count = i32::try_from(count).unwrap_or(i32::MAX);
                    // CR 122.1j
                    if let (Layer::Boost, Some(host), true) =
                        (layer, board.object(id).attached_to, kind == CounterKind::named("hone"))
                    {
                        plan.extend(board.is(id, Subtype::Equipment).then_some((host, Modification::Boost(count, 0))));
                    } else if layer == Layer::Boost && (power, toughness) != (0, 0) {
                        plan.push((
                            id.into(),
                            Modification::Boost(power.saturating_mul(count), toughness.saturating_mul(count)),
                        ));
                    } else if let (Layer::Ability, Some(keyword)) = (layer, kind.keyword()) {
                        let held = Held { grantor: Some(id), ..Held::printed(inherent::keyword(keyword)) };
                        plan.push((id.into(), Modification::Gain(held)));
                    }
                }
            }
        }
        (Entities::new(), plan)
    }
}

impl<'a> Pass<'a> {
    fn board(&self) -> Board<'_> {
        Board { state: self.state, layers: &self.layers }
    }

    fn gather(&mut self) {
        let Pass { state, layers, effects, .. } = self;
        layers.each_functioning(state, |ability| effects.extend(Effect::of_ability(state, ability)));
        for id in state.permanents().chain(state.entering).chain(state.exile.iter().copied()) {
            let object = state.object(id);
            if object.counters.iter().next().is_some() {
                let has_keyword = object.counters.iter().any(|(kind, _)| kind.keyword().is_some());
                let layers = if has_keyword { Layer::Ability | Layer::Boost } else { Layer::Boost.into() };
                effects.push(Effect {
                    origin: Origin::Counters(id),
                    timestamp: object.counters_timestamp,
                    layers,
                    begun: None,
                });
            }
        }
    }

    fn apply_layer(&mut self, layer: Layer) {
        let mut waiting: Vec<usize> =
            (0..self.effects.len()).filter(|&it| self.effects[it].layers.contains(layer)).collect();
        let mut forbidden = Plan::new();
        self.put_in_order(&mut waiting);
        while !waiting.is_empty() {
            // Nothing that changes only power and toughness alters which effects exist or what they apply to.
            let batch: SmallVec<[usize; 8]> = if layer > Layer::Ability || layer == Layer::Copy {
                std::mem::take(&mut waiting).into()
            } else {
                smallvec![waiting.remove(self.next_independent(&waiting, layer))]
            };
            for index in batch {
                let known = self.effects.len();
                let plan = self.apply(index, layer);
                forbidden.extend(plan.into_iter().filter(|(_, it)| matches!(it, Modification::CantHave(_))));
                if known < self.effects.len() {
                    waiting.extend((known..self.effects.len()).filter(|&it| self.effects[it].layers.contains(layer)));
                    self.put_in_order(&mut waiting);
                }
            }
        }
        // CR 113.11: "can't have" outlasts any later grant.
        carry_out(&mut self.layers, self.state, &forbidden);
    }

    /// CR 613.3: characteristic-defining abilities first, then by timestamp.
    fn put_in_order(&self, effects: &mut [usize]) {
        effects.sort_by_key(|&it| (!self.effects[it].is_defining(), self.effects[it].timestamp));
    }

    fn apply(&mut self, index: usize, layer: Layer) -> Plan {
        let (affected, plan) = self.effects[index].plan(self.board(), layer);
        let effect = &mut self.effects[index];
        if effect.begun.replace(affected).is_some() && !plan.is_empty() && matches!(effect.origin, Origin::Static(..)) {
            self.layers.cite(cr!("613.6"));
        }
        let rule = if effect.is_defining() && layer == Layer::SetPowerToughness { cr!("613.4a") } else { layer.rule() };
        let source = effect.source();
        if !plan.is_empty() {
            self.layers.cite(rule);
        }
        for (entity, modification) in &plan {
            let Entity::Object(id) = *entity else { continue };
            let had = self.layers.values(self.state, id).abilities.len();
            self.layers.modify(self.state, id, modification);
            if matches!(modification, Modification::Gain(_)) {
                let (controller, zone) = (self.layers.controller(self.state, id), self.state.object(id).zone);
                let gained =
                    self.layers.values(self.state, id).abilities[had..].iter().filter(|it| it.functions_in(zone));
                let gained = gained.map(|&held| Functioning { source: id, controller, held });
                self.effects.extend(gained.filter_map(|ability| Effect::of_ability(self.state, ability)));
            }
        }
        self.layers.player_abilities.extend(plan.iter().filter_map(|change| match change {
            (Entity::Player(player), Modification::Gain(held)) => Some((*player, *held)),
            _ => None,
        }));
        if let Some(id) = self.traced.filter(|&id| plan.iter().any(|(entity, _)| *entity == id.into())) {
            let (result, controller) =
                (self.layers.values(self.state, id).clone(), self.layers.controller(self.state, id));
            self.applied.push(Applied { rule, source, result, controller });
        }
        plan
    }

    /// CR 613.8b: the place in `waiting` of the earliest effect that waits for no other, dependency loops aside.
    fn next_independent(&mut self, waiting: &[usize], layer: Layer) -> usize {
        if waiting.len() == 1 {
            return 0;
        }
        let needs = |place: usize| -> Vec<usize> {
            let effect = &self.effects[waiting[place]];
            let Origin::Static(_, text) = effect.origin else { return Vec::new() };
            let stands_alone = effect.stands_alone(text, layer);
            let now = LazyCell::new(|| effect.plan(self.board(), layer));
            let is_needed = |other: &Effect| {
                (!stands_alone || other.removes_abilities(layer)) && self.depends(effect, &now, other, layer)
            };
            (0..waiting.len()).filter(|&it| it != place && is_needed(&self.effects[waiting[it]])).collect()
        };
        if needs(0).is_empty() {
            return 0;
        }
        let graph: Vec<_> = (0..waiting.len()).map(needs).collect();
        let free = |place: &usize| graph[*place].iter().all(|&needed| leads_to(&graph, needed, *place));
        let place = (0..waiting.len()).find(free).unwrap_or(0);
        self.layers.cite(cr!("613.8a"));
        self.layers.cite(cr!("613.8b"));
        place
    }

    /// CR 613.8a, by trial: whether applying `other` changes the effect's existence, what it applies to or what it does.
    fn depends(&self, effect: &Effect, now: &(Entities, Plan), other: &Effect, layer: Layer) -> bool {
        if effect.is_defining() != other.is_defining() {
            return false;
        }
        self.trials.set(self.trials.get() + 1);
        let (_, plan) = other.plan(self.board(), layer);
        if plan.is_empty() {
            return false;
        }
        let mut trial = Layers { changed: self.layers.changed.clone(), ..Layers::default() };
        carry_out(&mut trial, self.state, &plan);
        effect.plan(Board { state: self.state, layers: &trial }, layer) != *now
    }

    /// CR 613.11: these see the final characteristics.
    fn apply_rule_changes(&mut self) {
        self.effects.retain(|effect| effect.layers.contains(Layer::Rules));
        self.effects.sort_by_key(|effect| effect.timestamp);
        let mut rules = Vec::new();
        let board = Board { state: self.state, layers: &self.layers };
        for effect in &mut self.effects {
            match effect.origin {
                Origin::Static(ability, text) => {
                    effect.begun = None;
                    let context = Arc::new(board.context(ability.source, &ability.held));
                    let affected = effect.reach(board, ability, text, &context);
                    rules.extend(text.changes.iter().filter_map(|change| match change {
                        Change::Rule(rule) if !affected.is_empty() => {
                            Some(RuleEffect { affected: affected.clone(), rule: Def(rule), context: context.clone() })
                        }
                        _ => None,
                    }));
                }
                Origin::Resolved(Continuous { reach: Reach::Open(affects, changes), context, .. }) => {
                    let affected = board.reading(context).entities(affects.0);
                    rules.extend(changes.iter().map(|&rule| RuleEffect {
                        affected: affected.clone(),
                        rule,
                        context: context.clone(),
                    }));
                }
                Origin::Resolved(Continuous { reach: Reach::Fixed(changes), context, .. }) => {
                    rules.extend(changes.iter().filter_map(|(entity, modification)| match modification {
                        Modification::Rule(rule) => Some(RuleEffect {
                            affected: Entities::from_slice(&[*entity]),
                            rule: *rule,
                            context: context.clone(),
                        }),
                        _ => None,
                    }));
                }
                Origin::Counters(_) => {}
            }
        }
        self.layers.rules = rules;
    }
}

fn carry_out(layers: &mut Layers, state: &State, plan: &Plan) {
    for (entity, modification) in plan {
        if let Entity::Object(id) = entity {
            layers.modify(state, *id, modification);
        }
    }
}

fn leads_to(graph: &[Vec<usize>], from: usize, to: usize) -> bool {
    let mut seen = vec![from];
    let mut next = 0;
    while let Some(&at) = seen.get(next) {
        let unseen: Vec<_> = graph[at].iter().filter(|it| !seen.contains(it)).copied().collect();
        seen.extend(unseen);
        next += 1;
    }
    seen.contains(&to)
}
