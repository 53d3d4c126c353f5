//! Instructions that come to one batch of events, however many players or objects they involve (CR 608.2f).

use std::collections::BTreeMap;

use super::rounds::Strand;
use crate::evaluate::Board;
use crate::events::{Arrival, Cause, Creation, EventKind, Move, Regeneration};
use crate::model::{DamageKind, Destination, Effect, LibraryPlace, Ref, Var, Verb};
use crate::run::{Flow, Run};
use crate::state::{Context, Mark, Occurrence, Outcome};
use crate::vocabulary::KeywordName;
use crate::{CounterKind, Entity, ObjectId, PlayerId, Purpose, Zone};

impl Effect {
    pub(super) fn is_simple(&self) -> bool {
        use Effect::*;
        match self {
            Together(all) => all.iter().all(Effect::is_simple),
            By(_, one) | ForEach(_, one) | Divided(_, one) | Bind(_, one) => one.is_simple(),
            Damage(..) | GainLife(_) | LoseLife(_) | SetLife(_) | Mill(_) | Discard(_) | Sacrifice(_) | Destroy(_) => {
                true
            }
            DestroyWithoutRegeneration(_) | Move(..) | Reveal(_) | Create(..) | Tap(_) | Untap(_) | PutCounters(..) => {
                true
            }
            SpillingDamage(..) | RemoveCounters(..) | CopyCounters(..) | Shuffle | LoseGame => true,
            _ => false,
        }
    }

    /// Several rounds of it can be decided one by one and then happen as one batch (CR 101.4).
    pub(super) fn can_be_shared(&self) -> bool {
        use Effect::*;
        match self {
            If(_, then, otherwise) => [then, otherwise].iter().all(|it| ***it == Nothing || it.can_be_shared()),
            By(_, one) | May(one) => one.can_be_shared(),
            Bind(_, one) => one.only_moves_objects(),
            Together(all) => all.iter().all(|one| one.is_simple() && one.can_be_shared()),
            ForEach(_, one) | Divided(_, one) => one.is_simple() && one.can_be_shared(),
            other => other.is_simple(),
        }
    }

    /// Then the objects tell which round an outcome belongs to.
    fn only_moves_objects(&self) -> bool {
        use Effect::*;
        match self {
            By(_, one) | May(one) | Bind(_, one) => one.only_moves_objects(),
            other => matches!(other, Sacrifice(_) | Discard(_) | Mill(_) | Move(..)),
        }
    }
}

#[derive(Default)]
struct Batch {
    events: Vec<EventKind>,
    /// Whose libraries, and by whom.
    shuffles: Vec<(PlayerId, PlayerId)>,
    asked: Asked,
}

/// The instructions behind some of a batch's events.
#[derive(Default)]
struct Asked {
    /// Each with the variables that want its outcome.
    instructions: Vec<(&'static Effect, Vec<Var>)>,
    /// Some instruction had less to act on than it asked for.
    short: bool,
    /// CR 118.12: the variables of each "may" that was accepted, which is all that "if you do" asks.
    accepted: Vec<Var>,
}

impl Asked {
    fn note(&mut self, effect: &'static Effect, vars: &[Var]) {
        let kind = std::mem::discriminant(effect);
        match self.instructions.iter_mut().find(|(listed, _)| std::mem::discriminant(*listed) == kind) {
            Some((_, listed)) => listed.extend(vars),
            None => self.instructions.push((effect, vars.to_vec())),
        }
    }

    /// Binds the outcomes. `placed` stayed in their library, so they changed no zone but were moved all the same.
    fn settle(self, happened: &[Occurrence], placed: &[Entity], context: &mut Context) -> Outcome {
        let mut total = Outcome::default();
        for (effect, vars) in self.instructions {
            let mut outcome = outcome_of(effect, happened);
            if matches!(effect, Effect::Move(..)) {
                outcome.merge(Outcome::of(placed.iter().copied()));
            }
            outcome.done &= !self.short;
            for var in vars {
                context.bind(var, Outcome { done: outcome.done || self.accepted.contains(&var), ..outcome.clone() });
            }
            total.merge(outcome);
        }
        total
    }
}

fn moved_by(events: &[EventKind]) -> Vec<ObjectId> {
    events
        .iter()
        .filter_map(|event| if let EventKind::Move(moved) = event { Some(moved.object) } else { None })
        .collect()
}

/// What an instruction did, among all that happened.
fn outcome_of(effect: &Effect, happened: &[Occurrence]) -> Outcome {
    let mut outcome = Outcome::default();
    for event in happened {
        let subject = event.subject;
        let entity = match (effect, event.verb) {
            (Effect::Damage(..) | Effect::SpillingDamage(..), Verb::Damages(_)) => event.other,
            (Effect::GainLife(_) | Effect::SetLife(_), Verb::GainsLife) => event.player.map(Entity::from),
            (Effect::LoseLife(_) | Effect::SetLife(_), Verb::LosesLife) => event.player.map(Entity::from),
            (Effect::Mill(_), Verb::Mills) | (Effect::Create(..), Verb::Creates) => event.arrived.map(Entity::from),
            (Effect::Discard(_), Verb::Discards) | (Effect::Sacrifice(_), Verb::Sacrifices) => subject,
            (Effect::Destroy(_) | Effect::DestroyWithoutRegeneration(_), Verb::Destroys) => subject,
            (Effect::Move(_, Destination::Battlefield(_)), Verb::Moves { to: Some(Zone::Battlefield), .. }) => {
                event.arrived.map(Entity::from)
            }
            // What was a permanent or spell is remembered as that; any other card as it is now.
            (Effect::Move(_, destination), Verb::Moves { from, to }) if to == Some(destination.zone()) => match from {
                Some(Zone::Battlefield | Zone::Stack) => subject,
                _ => event.arrived.map(Entity::from),
            },
            (Effect::Reveal(_), Verb::Reveals) | (Effect::Tap(_), Verb::Taps) | (Effect::Untap(_), Verb::Untaps) => {
                subject
            }
            (Effect::PutCounters(..) | Effect::CopyCounters(..), Verb::PutsCounters(_)) => subject,
            (Effect::RemoveCounters(..), Verb::RemovesCounters(_)) => subject,
            (Effect::Shuffle, Verb::Shuffles) | (Effect::LoseGame, Verb::LosesGame) => event.player.map(Entity::from),
            _ => continue,
        };
        outcome.merge(Outcome { size: event.parts().size, done: true, entities: entity.into_iter().collect() });
    }
    outcome.entities.dedup();
    outcome
}

impl Destination {
    pub(crate) fn zone(&self) -> Zone {
        match self {
            Destination::Hand => Zone::Hand,
            Destination::Graveyard => Zone::Graveyard,
            Destination::Exile(_) => Zone::Exile,
            Destination::Command => Zone::Command,
            Destination::Library(_) => Zone::Library,
            Destination::Battlefield(_) => Zone::Battlefield,
        }
    }
}

impl Run {
    pub(super) fn at_once(&mut self, effect: &'static Effect, context: &mut Context) -> Flow<Outcome> {
        let mut batch = Batch::default();
        self.gather(effect, &[], context, &mut batch)?;
        let asked = std::mem::take(&mut batch.asked);
        let (happened, placed) = self.commit_batch(batch, context)?;
        Ok(asked.settle(&happened, &placed, context))
    }

    /// One step of several rounds, each of which keeps its own outcomes.
    pub(super) fn step_at_once(
        &mut self,
        step: &'static Effect,
        strands: &mut [Strand],
        vars: &[Var],
        context: &mut Context,
    ) -> Flow<Outcome> {
        let (mut batch, mut shares, mut whole) = (Batch::default(), Vec::new(), Asked::default());
        for strand in strands.iter_mut() {
            let start = batch.events.len();
            strand.resume(vars, context, |context| self.gather(step, &[], context, &mut batch))?;
            let pieces: Vec<_> =
                moved_by(&batch.events[start..]).into_iter().map(|id| self.state.object(id).piece).collect();
            shares.push((std::mem::take(&mut batch.asked), pieces));
        }
        let (happened, placed) = self.commit_batch(batch, context)?;
        for (strand, (asked, pieces)) in strands.iter_mut().zip(shares) {
            let is_own = |it: &Entity| it.object().is_some_and(|id| pieces.contains(&self.state.object(id).piece));
            let own: Vec<_> = happened.iter().filter(|it| it.subject.as_ref().is_some_and(is_own)).copied().collect();
            let own_placed: Vec<_> = placed.iter().copied().filter(is_own).collect();
            whole.short |= asked.short;
            asked.instructions.iter().for_each(|(effect, _)| whole.note(effect, &[]));
            strand.resume(vars, context, |context| {
                self.note_cards_seen(&own, context);
                asked.settle(&own, &own_placed, context)
            });
        }
        Ok(whole.settle(&happened, &placed, context))
    }

    /// What happened, and the cards that were moved within a library.
    fn commit_batch(&mut self, mut batch: Batch, context: &Context) -> Flow<(Vec<Occurrence>, Vec<Entity>)> {
        batch.events = self.without_repeated_moves(batch.events);
        let placed: Vec<Entity> = batch
            .events
            .iter()
            .filter_map(|event| match event {
                EventKind::Move(moved)
                    if (self.state.object(moved.object).zone, moved.to) == (Zone::Library, Zone::Library) =>
                {
                    Some(moved.object.into())
                }
                _ => None,
            })
            .collect();
        let happened = self.perform(Cause::Effect(context.this), batch.events)?;
        self.note_cards_seen(&happened, context);
        self.perform(
            Cause::Effect(context.this),
            batch.shuffles.into_iter().map(|(owner, by)| EventKind::Shuffle { owner, by }),
        )?;
        Ok((happened, placed))
    }

    /// An object that several rounds send to one zone goes there once: by its owner's hand, if a round is theirs.
    fn without_repeated_moves(&self, events: Vec<EventKind>) -> Vec<EventKind> {
        let (mut places, mut kept) = (BTreeMap::new(), Vec::with_capacity(events.len()));
        for event in events {
            let EventKind::Move(moved) = &event else {
                kept.push(event);
                continue;
            };
            let place = *places.entry((moved.object, moved.to as u8)).or_insert(kept.len());
            if place == kept.len() {
                kept.push(event);
            } else if moved.arrival.controller == Some(self.state.object(moved.object).owner) {
                kept[place] = event;
            }
        }
        kept
    }

    fn gather(&mut self, effect: &'static Effect, vars: &[Var], context: &mut Context, batch: &mut Batch) -> Flow {
        match effect {
            Effect::Together(all) => all.iter().try_for_each(|one| self.gather(one, vars, context, batch)),
            Effect::Bind(var, inner) => {
                context.bind(*var, Outcome::default());
                self.gather(inner, &[vars, &[*var]].concat(), context, batch)
            }
            Effect::By(_, inner) | Effect::ForEach(_, inner) | Effect::Divided(_, inner) => {
                let rounds = self.rounds(effect, context)?;
                rounds
                    .into_iter()
                    .try_for_each(|round| context.in_round(round, |context| self.gather(inner, vars, context, batch)))
            }
            Effect::Nothing => Ok(()),
            Effect::If(condition, then, otherwise) => {
                let holds = self.board().reading(context).holds(condition);
                self.gather(if holds { then } else { otherwise }, vars, context, batch)
            }
            Effect::May(inner) => {
                if !self.accepts(inner, context)? {
                    return Ok(());
                }
                batch.asked.accepted.extend(vars);
                self.gather(inner, vars, context, batch)
            }
            _ => {
                batch.asked.note(effect, vars);
                batch.asked.short |=
                    matches!(effect, Effect::Sacrifice(_) | Effect::Discard(_)) && !self.is_possible(effect, context);
                self.propose(effect, context, batch)
            }
        }
    }

    fn propose(&mut self, effect: &'static Effect, context: &Context, batch: &mut Batch) -> Flow {
        let player = context.actor;
        let count = |run: &Run, amount| run.board().reading(context).count(amount);
        let by_action = |to, verb| move |id| EventKind::from(Move::new(id, to).by_action(verb, player));
        let events = &mut batch.events;
        match effect {
            Effect::Damage(sources, recipients, amount) => {
                let recipients = self.affected(recipients, Purpose::Choose, context, &|_, _| true)?;
                let reading = self.board().reading(context);
                for source in reading.objects(sources) {
                    let amount = reading.count(amount);
                    events.extend(recipients.iter().map(|&to| EventKind::Damage {
                        source,
                        to,
                        amount,
                        kind: DamageKind::Noncombat,
                    }));
                }
            }
            Effect::SpillingDamage(sources, recipients, amount) => {
                self.cite(cr!("120.4a"));
                let (recipients, amount) = (self.affected_permanents(recipients, context)?, count(self, amount));
                let board = self.board();
                for (source, id) in itertools::iproduct!(board.reading(context).objects(sources), recipients) {
                    let excess = board.excess_damage(id, amount, board.has(source, KeywordName::Deathtouch));
                    let shares = [(id.into(), amount - excess), (board.controller(id).into(), excess)];
                    events.extend(shares.map(|(to, amount)| EventKind::Damage {
                        source,
                        to,
                        amount,
                        kind: DamageKind::Noncombat,
                    }));
                }
            }
            Effect::GainLife(amount) => events.push(EventKind::GainLife { player, amount: count(self, amount) }),
            Effect::LoseLife(amount) => events.push(EventKind::LoseLife { player, amount: count(self, amount) }),
            Effect::SetLife(amount) => {
                self.cite(cr!("119.5"));
                let (wanted, life) =
                    (self.board().reading(context).amount(amount), self.state.player(player).record.life);
                let amount = wanted.abs_diff(life);
                events.push(if wanted > life {
                    EventKind::GainLife { player, amount }
                } else {
                    EventKind::LoseLife { player, amount }
                });
            }
            Effect::Mill(amount) => {
                let top = self.state.player(player).library.iter().rev().take(count(self, amount) as usize);
                events.extend(top.copied().map(by_action(Zone::Graveyard, Verb::Mills)));
            }
            Effect::Discard(cards) => {
                let taken = moved_by(events);
                let able =
                    |board: Board, it: Entity| board.holds(player, it) && !taken.iter().any(|&id| it == id.into());
                let cards = self.affected(cards, Purpose::Discard, context, &able)?;
                events.extend(
                    cards.into_iter().filter_map(Entity::object).map(by_action(Zone::Graveyard, Verb::Discards)),
                );
            }
            Effect::Sacrifice(what) => {
                let taken = moved_by(events);
                let able = |board: Board, it: Entity| {
                    board.can_sacrifice(player, it) && !taken.iter().any(|&id| it == id.into())
                };
                let chosen = self.affected(what, Purpose::Sacrifice, context, &able)?;
                events.extend(
                    chosen.into_iter().filter_map(Entity::object).map(by_action(Zone::Graveyard, Verb::Sacrifices)),
                );
            }
            Effect::Destroy(what) | Effect::DestroyWithoutRegeneration(what) => {
                let regeneration =
                    if matches!(effect, Effect::Destroy(_)) { Regeneration::Allowed } else { Regeneration::Forbidden };
                events.extend(
                    self.affected_permanents(what, context)?
                        .into_iter()
                        .map(|object| EventKind::Destroy { object, regeneration }),
                );
            }
            Effect::Move(what, destination) => self.propose_moves(what, destination, context, batch)?,
            Effect::Reveal(cards) => {
                let cards = self.affected_objects(cards, context)?;
                events.extend(cards.into_iter().map(|id| Occurrence::by(player, Verb::Reveals).subject(id).into()));
            }
            Effect::Create(kind, amount, entries) => {
                let mut arrival = Arrival::default();
                entries.iter().for_each(|entry| self.add_entry(&mut arrival, entry, context));
                let tokens = self.blueprints(kind, context)?.into_iter().map(|token| (token, count(self, amount)));
                let same = events.iter_mut().find_map(|event| match event {
                    EventKind::Create(creation) if creation.player == player && creation.arrival.is_like(&arrival) => {
                        Some(creation)
                    }
                    _ => None,
                });
                match same {
                    Some(creation) => creation.tokens.extend(tokens),
                    None => {
                        events.push(EventKind::Create(Box::new(Creation { player, tokens: tokens.collect(), arrival })))
                    }
                }
            }
            Effect::Tap(what) | Effect::Untap(what) => {
                let tapping = matches!(effect, Effect::Tap(_));
                let able = |board: Board, it: Entity| {
                    it.object().is_some_and(|id| {
                        board.object(id).is_in(Zone::Battlefield) && !(tapping && board.object(id).is(Mark::Tapped))
                    })
                };
                let permanents =
                    self.affected(what, Purpose::Choose, context, &able)?.into_iter().filter_map(Entity::object);
                events.extend(permanents.map(if tapping { EventKind::Tap } else { EventKind::Untap }));
            }
            Effect::PutCounters(on, kind, amount) => {
                for on in self.affected(on, Purpose::Choose, context, &|board, it| board.takes_counters(it))? {
                    events.push(EventKind::PutCounters { on, kind: *kind, count: count(self, amount), by: player });
                }
            }
            Effect::RemoveCounters(from, kind, amount) => {
                for from in
                    self.affected(from, Purpose::Choose, context, &|board, it| board.counters(it).count(*kind) > 0)?
                {
                    events.extend(self.counter_removals(from, *kind, count(self, amount), context)?);
                }
            }
            Effect::CopyCounters(from, to) => {
                for on in self.affected(to, Purpose::Choose, context, &|_, _| true)? {
                    let held = self
                        .board()
                        .reading(context)
                        .entities(from)
                        .into_iter()
                        .flat_map(|it| self.board().counters(it).iter());
                    events.extend(held.map(|(kind, count)| EventKind::PutCounters { on, kind, count, by: player }));
                }
            }
            Effect::Shuffle => events.push(EventKind::shuffle(player)),
            Effect::LoseGame => events.push(EventKind::LoseGame(player)),
            _ => unreachable!("only simple instructions are gathered"),
        }
        Ok(())
    }

    fn propose_moves(
        &mut self,
        what: &Ref,
        destination: &'static Destination,
        context: &Context,
        batch: &mut Batch,
    ) -> Flow {
        let objects = self.affected_objects(what, context)?;
        if *destination == Destination::Library(LibraryPlace::Shuffled) {
            // CR 701.24c, 701.24d: the library is shuffled even if nothing reaches it.
            let named = self.board().reading(context).objects(what);
            let named = if matches!(what, Ref::Chosen(_)) { objects.as_slice() } else { named.as_slice() };
            let owners = named.iter().map(|&id| self.state.object(id).owner);
            for owner in owners.chain((named.is_empty() && !matches!(what, Ref::Target(_))).then_some(context.actor)) {
                if batch.shuffles.iter().all(|(listed, _)| *listed != owner) {
                    batch.shuffles.push((owner, context.actor));
                }
            }
        }
        for id in objects {
            let (object, to) = (self.state.object(id), destination.zone());
            // CR 111.8: a token that has left the battlefield moves no further.
            let stranded = object.kind == crate::ObjectKind::Token && object.zone != Zone::Battlefield;
            // CR 400.8, 400.10
            if !stranded && (object.zone != to || matches!(to, Zone::Library | Zone::Exile | Zone::Command)) {
                batch.events.push(self.move_to(id, destination, context)?.into());
            }
        }
        Ok(())
    }

    pub(crate) fn move_to(&mut self, id: ObjectId, destination: &'static Destination, context: &Context) -> Flow<Move> {
        let mut moved = Move::new(id, destination.zone());
        moved.arrival.exiled_through = context.lender();
        moved.arrival.controller =
            Some(context.actor).filter(|_| matches!(moved.to, Zone::Battlefield | Zone::Library));
        match destination {
            Destination::Battlefield(entries) | Destination::Exile(entries) => {
                entries.iter().for_each(|entry| self.add_entry(&mut moved.arrival, entry, context));
            }
            Destination::Library(LibraryPlace::TopOrBottom) => {
                let on_top = self.yes_or_no(context.asking(Purpose::TopOrBottom))?;
                moved.place = if on_top { LibraryPlace::Top } else { LibraryPlace::Bottom };
            }
            Destination::Library(place) => moved.place = *place,
            Destination::Hand | Destination::Graveyard | Destination::Command => {}
        }
        Ok(moved)
    }

    /// Without a kind, the actor picks the kind of each counter while there is a choice.
    pub(crate) fn counter_removals(
        &mut self,
        from: Entity,
        kind: Option<CounterKind>,
        count: u32,
        context: &Context,
    ) -> Flow<Vec<EventKind>> {
        let mut left = self.board().counters(from).clone();
        let kinds = left.iter().filter(|(held, _)| kind.is_none_or(|kind| kind == *held)).collect::<Vec<_>>();
        let taken = if kinds.len() <= 1 || count >= left.count(kind) {
            kinds.into_iter().map(|(kind, held)| (kind, held.min(count))).collect()
        } else {
            let mut taken = crate::vocabulary::Counters::default();
            for _ in 0..count {
                let kinds: Vec<_> = left.iter().map(|(kind, _)| kind).collect();
                let asking = context.asking(Purpose::Choose);
                let Some(place) = self.choose_word(asking, kinds.iter().map(CounterKind::to_string).collect())? else {
                    break;
                };
                left.set(kinds[place], left.get(kinds[place]) - 1);
                taken.add(kinds[place], 1);
            }
            taken.iter().collect::<Vec<_>>()
        };
        Ok(taken.into_iter().map(|(kind, count)| EventKind::RemoveCounters { from, kind, count }).collect())
    }
}
