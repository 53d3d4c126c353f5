//! Triggered abilities (CR 603): noticing that they trigger.

mod stacking;

use std::sync::Arc;

use crate::evaluate::Board;
use crate::inherent;
use crate::layers::{Aspect, Functioning, Layers};
use crate::model::{Ability, Deed, Filter, Pattern, Per, RuleChange, Triggered, Verb};
use crate::run::{Flow, Run};
use crate::state::{Context, Def, Entities, Mark, Occurrence, Past, Trigger, Use, UseKind, UsesLeft};
use crate::{Entity, Happening, ObjectId, Purpose, Step, Zone};

/// An event that an ability saw, with the pattern that saw it.
type Sighting<'a> = (&'a Occurrence, &'static Pattern);

/// Whether a pattern is checked against the abilities from before the event or from after it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Moment {
    Before,
    After,
    Either,
}

impl Run {
    /// CR 603.2: called once after each batch, with the characteristics from before it.
    pub(crate) fn notice(&mut self, happened: &[Occurrence], before: &Layers) -> Flow {
        let earlier = self.state.history.this_turn.len();
        // A shared step begins only once.
        let active = Some(self.state.turn.active);
        let repeats_step = |it: &Occurrence| matches!(it.verb, Verb::Begins(_)) && it.player != active;
        let recorded = happened.iter().filter(|it| is_remembered(it.verb) && !repeats_step(it));

        if recorded.clone().next().is_some() {
            Arc::make_mut(&mut self.state.changing(Aspect::History).history.this_turn).extend(recorded);
            self.note_pasts(earlier);
        }
        self.follow_changes()?;
        self.check_initiative(happened)?;
        let board = self.board();
        let watchers = before.triggers.iter().map(|it| (*it, Moment::Before, before));
        let watchers = watchers.chain(board.layers.triggers.iter().map(|it| (*it, Moment::After, board.layers)));
        let mut found = Vec::new();
        for (watcher, moment, layers) in
            watchers.chain(board.own_watchers(happened).into_iter().map(|it| (it, Moment::After, board.layers)))
        {
            let Ability::Triggered(ability) = watcher.held.ability.0 else { continue };
            if ability.on.iter().any(|pattern| happened.iter().any(|it| pattern.verb.covers(it))) {
                let context = watcher.context();
                let sightings = board.sightings(ability, &context, moment, happened, earlier);
                found.extend(
                    board
                        .triggers_from(ability, &context, sightings, layers)
                        .into_iter()
                        .map(|it| (ability.as_ref(), it)),
                );
            }
        }
        for (ability, context) in inherent::of_the_game(board, happened) {
            let sightings = board.sightings(ability, &context, Moment::Either, happened, earlier);
            found.extend(
                board.triggers_from(ability, &context, sightings, board.layers).into_iter().map(|it| (ability, it)),
            );
        }
        found.extend(self.delayed_triggers(happened, earlier)?);
        found.into_iter().try_for_each(|(ability, trigger)| self.trigger(ability, trigger))?;
        self.notice_states()
    }

    /// CR 608.2i, for the events of the history from this place on.
    fn note_pasts(&mut self, first: usize) {
        for place in first..self.state.history.this_turn.len() {
            let (board, event) = (self.board(), &self.state.history.this_turn[place]);
            let subject = event.arrived.or(event.subject.and_then(Entity::object));
            if let Some(permanent) = subject.filter(|&id| board.object(id).is_in(Zone::Battlefield)) {
                let past =
                    Past { permanent, types: board.values(permanent).types, controller: board.controller(permanent) };
                Arc::make_mut(&mut self.state.quietly().history.this_turn)[place].past = Some(past);
            }
        }
    }

    /// CR 603.7
    fn delayed_triggers(
        &mut self,
        happened: &[Occurrence],
        earlier: usize,
    ) -> Flow<Vec<(&'static Triggered, Trigger)>> {
        let mut found = Vec::new();
        let waiting = Arc::clone(&self.state.delayed);
        for (place, delayed) in waiting.iter().enumerate().rev() {
            let board = self.board();
            let sightings = board.sightings(delayed.ability.0, &delayed.context, Moment::Either, happened, earlier);
            if sightings.is_empty() {
                continue;
            }
            let mut triggers = board.triggers_from(delayed.ability.0, &delayed.context, sightings, &Layers::default());
            self.cite(cr!("603.7"));
            if delayed.left == UsesLeft::Once {
                self.cite(cr!("603.7b"));
                Arc::make_mut(&mut self.state.quietly().delayed).remove(place);
                if triggers.len() > 1 {
                    let items = triggers
                        .iter()
                        .map(|it| crate::Item::new(it.context.event.subject.first().copied(), ()))
                        .collect();
                    let first = self.choose_first(delayed.context.asking(Purpose::OrderTriggers), items)?;
                    triggers = vec![triggers.swap_remove(first)];
                }
            }
            found.extend(triggers.into_iter().map(|trigger| (delayed.ability.0, trigger)));
        }
        Ok(found)
    }

    /// CR 603.8: a state trigger waits until it has left the stack before it triggers again.
    pub(crate) fn notice_states(&mut self) -> Flow {
        let board = self.board();
        let mut found = Vec::new();
        for watcher in &board.layers.triggers {
            let Ability::Triggered(ability) = watcher.held.ability.0 else { continue };
            if !ability.on.is_empty() {
                continue;
            }
            let context = watcher.context();
            let stacked =
                self.state.stack.iter().filter_map(|&id| board.object(id).ability.as_ref()).map(|it| &it.context);
            let mut pending = stacked.chain(self.state.triggered.iter().map(|it| &it.context));
            let reading = board.reading(&context);
            if reading.allows(&ability.provided)
                && reading.allows(&ability.intervening)
                && !pending.any(|it| (it.this, it.ability) == (context.this, context.ability))
            {
                found.push((ability.as_ref(), Trigger::of(ability, context)));
            }
        }
        found.into_iter().try_for_each(|(ability, trigger)| {
            self.cite(cr!("603.8"));
            self.trigger(ability, trigger)
        })
    }

    fn trigger(&mut self, ability: &'static Triggered, mut trigger: Trigger) -> Flow {
        let source = trigger.context.this;
        self.count_events(1)?;
        if ability.once_each_turn {
            let used = Use { source, ability: trigger.context.ability, kind: UseKind::Triggered };
            if self.state.history.times_this_turn(used) > 0 {
                return Ok(());
            }
            self.state.quietly().history.uses_this_turn.push(used);
        }
        self.tell(cr!("603.2"), |board| format!("an ability of {} triggers", board.name(source)));
        for pattern in &ability.on {
            match pattern.verb {
                Verb::ENTERS => self.cite(cr!("603.6a")),
                Verb::Begins(_) => self.cite(cr!("603.2b")),
                Verb::TapsForMana(_) => self.cite(cr!("106.12a")),
                Verb::Chapter(_) => self.cite(cr!("714.2b")),
                _ if pattern.looks_back() => self.cite(cr!("603.10a")),
                _ => {}
            }
        }
        if trigger.context.x > 0 && ability.on.iter().any(|pattern| pattern.verb == Verb::ENTERS) {
            self.cite(cr!("107.3m"));
        }
        self.state.quietly().count(source, Happening::Triggered);
        if ability.is_mana_ability() {
            // CR 605.4a: it resolves at once, and what it adds is not the permanent's own production.
            self.cite(cr!("605.4a"));
            let outer = self.production.suspend();
            let result = self.carry_out(&ability.body.effect, &mut trigger.context);
            self.production.resume(outer);
            return result.map(drop);
        }
        self.state.quietly().triggered.push(trigger);
        Ok(())
    }
}

/// No ability asks about the rest, and leaving them out lets more games merge.
fn is_remembered(verb: Verb) -> bool {
    !matches!(verb, Verb::Untaps | Verb::Chapter(_) | Verb::Shuffles | Verb::Reveals | Verb::TapsForMana(_))
        && !matches!(verb, Verb::Begins(step) if !matches!(step, Step::Upkeep | Step::Draw | Step::BeginningOfCombat | Step::SecondMain))
}

impl Trigger {
    pub(crate) fn of(ability: &'static Triggered, context: Context) -> Trigger {
        Trigger { body: Def(&ability.body), intervening: ability.intervening.as_ref().map(Def), context }
    }
}

impl Triggered {
    /// CR 605.1b
    pub(crate) fn is_mana_ability(&self) -> bool {
        let on_mana = |pattern: &Pattern| matches!(pattern.verb, Verb::TapsForMana(_));
        self.on.iter().any(on_mana) && self.body.targets.is_empty() && self.body.effect.could_add_mana()
    }
}

impl<'a> Board<'a> {
    /// CR 113.6k: abilities about the card's own casting, discarding and the like work wherever that leaves it.
    fn own_watchers(self, happened: &[Occurrence]) -> Vec<Functioning> {
        let travels = |pattern: &Pattern| match pattern.verb {
            Verb::Moves { to, .. } => !pattern.looks_back() && to != Some(Zone::Battlefield),
            verb => matches!(
                verb,
                Verb::Casts | Verb::Discards | Verb::Mills | Verb::Draws | Verb::Counters | Verb::Performs(Deed::Cycle)
            ),
        };
        let mut watchers: Vec<Functioning> = Vec::new();
        for source in happened.iter().filter_map(|it| it.arrived.or(it.subject?.object())) {
            if self.object(source).zone == Zone::Battlefield || watchers.iter().any(|it| it.source == source) {
                continue;
            }
            let own = self.values(source).abilities.iter().filter(|held| match held.ability.0 {
                Ability::Triggered(it) => {
                    it.zone.is_none() && it.on.iter().any(|pattern| travels(pattern) && pattern.is_about_this())
                }
                _ => false,
            });
            watchers.extend(own.map(|&held| Functioning { source, controller: self.controller(source), held }));
        }
        watchers
    }

    fn sightings<'e>(
        self,
        ability: &'static Triggered,
        context: &Context,
        moment: Moment,
        happened: &'e [Occurrence],
        earlier: usize,
    ) -> Vec<Sighting<'e>> {
        let reading = self.reading(context);
        let due = |pattern: &&Pattern| moment == Moment::Either || pattern.looks_back() == (moment == Moment::Before);
        // An ability that works on the battlefield sees, from anywhere else, only what happens to its own card.
        let away = moment == Moment::After
            && ability.zone.is_none()
            && !matches!(self.object(context.this).zone, Zone::Battlefield | Zone::Command);
        let own =
            |event: &Occurrence, pattern: &Pattern| !away || pattern.subject_of(event) == Some(context.this.into());
        let sees =
            |event| ability.on.iter().filter(due).find(|pattern| own(event, pattern) && reading.fits(event, pattern));
        let mut sightings: Vec<_> = happened.iter().filter_map(|event| Some((event, sees(event)?))).collect();
        if matches!(sightings[..], [(step, _), _] if matches!(step.verb, Verb::Begins(_)))
            && !ability.tells_teammates_apart()
        {
            sightings.truncate(1);
        }
        if let Some(nth) = ability.nth {
            let history = &self.state.history.this_turn;
            let mut counted: Vec<_> = history[..earlier.min(history.len())]
                .iter()
                .filter(|it| sees(it).is_some())
                .map(|it| it.player)
                .collect();
            sightings.retain(|(event, _)| {
                counted.push(event.player);
                counted.iter().filter(|&&player| player == event.player).count() == nth as usize
            });
        }
        sightings
    }

    /// `layers` holds the rule changes in force for the ability.
    fn triggers_from(
        self,
        ability: &'static Triggered,
        context: &Context,
        mut sightings: Vec<Sighting>,
        layers: &Layers,
    ) -> Vec<Trigger> {
        let rules = || layers.rules.iter().filter(|effect| effect.affected.contains(&context.this.into()));
        let fits =
            |effect: &crate::layers::RuleEffect, event, pattern| self.reading(&effect.context).fits(event, pattern);
        sightings.retain(|(event, _)| {
            !rules().any(|it| matches!(it.rule.0, RuleChange::DontTrigger(pattern) if fits(it, event, pattern)))
        });
        let mut triggers = Vec::new();
        for group in group(ability.per, sightings) {
            let context = self.triggered_context(ability, context, &group);
            let reading = self.reading(&context);
            if !reading.allows(&ability.provided) || !reading.allows(&ability.intervening) {
                continue;
            }
            // CR 603.2d
            let again = rules().filter(|effect| match effect.rule.0 {
                RuleChange::TriggersAgain(pattern) => pattern.as_ref().is_none_or(|pattern| {
                    group
                        .iter()
                        .any(|(event, own)| own.looks_back() == pattern.looks_back() && fits(effect, event, pattern))
                }),
                _ => false,
            });
            let times = if ability.per == Per::Unit { group[0].0.size as usize } else { 1 } * (1 + again.count());
            triggers.extend(std::iter::repeat_n(
                Trigger::of(ability, context.clone()),
                times.min(crate::run::MOST_OBJECTS + 1),
            ));
        }
        triggers
    }

    fn triggered_context(self, ability: &Triggered, context: &Context, group: &[Sighting]) -> Context {
        let mut context = Context { event: Default::default(), ..context.clone() };
        context.event.causer = self.state.resolving_for.filter(|_| ability.provided.is_some());
        let add = |to: &mut Entities, entity: Option<Entity>| to.extend(entity.filter(|it| !to.contains(it)));
        for (event, pattern) in group {
            add(&mut context.event.subject, pattern.subject_of(event));
            add(&mut context.event.other, event.other);
            add(&mut context.event.player, event.player.map(Entity::from));
            context.event.size = context.event.size.saturating_add(event.parts().size);
            context.event.mana = context.event.mana.plus(event.mana);
            // CR 400.7e
            context.moved.extend(event.subject.and_then(Entity::object).filter(|_| event.arrived.is_some()));
            if pattern.subject_of(event) == Some(context.this.into()) {
                match pattern.verb {
                    Verb::ENTERS | Verb::Casts => context.x = self.object(context.this).x_on_entering(),
                    Verb::Performs(Deed::Cycle | Deed::Monstrosity) | Verb::TurnsFaceUp => context.x = event.size,
                    _ => {}
                }
            } else if pattern.verb == Verb::Casts && pattern.subject.as_ref().is_some_and(asks_for_x) {
                // An ability that waits for a spell with {X} speaks of that spell's X.
                context.x = event.subject.and_then(Entity::object).map_or(0, |spell| self.object(spell).x());
            }
        }
        if ability.per == Per::Unit {
            context.event.size = 1;
        }
        // CR 400.7f: an Aura that leaves with what it enchants can find itself.
        if self.values(context.this).is_aura() && !self.object(context.this).exists() {
            context.moved.push(context.this);
        }
        context
    }
}

fn asks_for_x(filter: &Filter) -> bool {
    matches!(filter, Filter::And(tests) if tests.contains(&Filter::HasX))
}

fn group(per: Per, sightings: Vec<Sighting>) -> Vec<Vec<Sighting>> {
    let key = |event: &Occurrence| match per {
        Per::Subject => event.subject,
        Per::Other => event.other,
        Per::Player => event.player.map(Entity::from),
        Per::Batch | Per::Event | Per::Unit => None,
    };
    let mut groups: Vec<Vec<Sighting>> = Vec::new();
    for sighting in sightings {
        let pooled = if matches!(per, Per::Event | Per::Unit) {
            None
        } else {
            groups.iter().position(|it| key(it[0].0) == key(sighting.0))
        };
        match pooled {
            Some(place) => groups[place].push(sighting),
            None => groups.push(vec![sighting]),
        }
    }
    groups
}

impl Run {
    /// What follows at once from any change, without waiting for state-based actions.
    pub(crate) fn follow_changes(&mut self) -> Flow {
        while self.end_lapsed_effects()? {}
        self.break_pairs();
        let board = self.board();
        let changed = |&id: &ObjectId| board.controller(id) != board.object(id).last_controller;
        for id in self.state.permanents().filter(changed).collect::<Vec<_>>() {
            let player = self.board().controller(id);
            self.tell(cr!("613.1b"), |board| format!("{} gains control of {}", board.name(player), board.name(id)));
            let object = self.state.object_mut(id);
            object.last_controller = player;
            object.marks |= Mark::NewlyControlled;
            self.end_effects_on(&[id.into()], crate::state::Until::ControlChanges);
            self.remove_from_combat(id);
        }
        self.drop_out_of_combat();
        self.show_library_tops();
        self.note_lookers();
        self.exile_the_ownerless()?;
        self.follow_designations()
    }
}
