//! CR 601.2g, 601.2h: activating mana abilities and paying a total cost.

use itertools::Itertools;

use super::{Bill, Payee};
use crate::card::contains;
use crate::casting::Proposal;
use crate::evaluate::Board;
use crate::events::{Cause, EventKind, Move};
use crate::layers::Aspect;
use crate::model::{Amount, Cost, Deed, Filter, Ref, RuleChange, Verb};
use crate::run::{Flow, Run, refuse};
use crate::state::{Context, Mark, Occurrence};
use crate::{CostVerb, CounterKind, Entity, ObjectId, PlayerId, Purpose, Zone};

impl Board<'_> {
    /// CR 107.5, 107.6, 302.6
    pub(crate) fn check_tap_symbol(self, id: ObjectId, cost: &Cost) -> Flow {
        let (rule, tapped_already) = if *cost == Cost::Tap { (cr!("107.5"), true) } else { (cr!("107.6"), false) };
        if !self.object(id).is_in(Zone::Battlefield) || self.object(id).is(Mark::Tapped) == tapped_already {
            let state = if tapped_already { "tapped" } else { "untapped" };
            return refuse(&[rule, cr!("118.3")], format!("{} is already {state}", self.name(id)));
        }
        if self.is_summoning_sick(id)
            && !self.is_under(id, &RuleChange::ActsAsIfHaste)
            && !self.is_under(id, &RuleChange::ActivatesAsIfHaste)
        {
            return refuse(&[cr!("302.6"), rule, cr!("602.5a")], format!("{} is summoning sick", self.name(id)));
        }
        Ok(())
    }

    /// CR 606.5: all the loyalty in a cost is combined into one change.
    fn loyalty_cost(self, source: ObjectId, printed: i32) -> i32 {
        let extra =
            self.rules(source).map(|(rule, _)| if let RuleChange::ExtraLoyalty(more) = rule { *more } else { 0 });
        extra.fold(printed, i32::saturating_add)
    }

    fn milling(self, count: &Amount, context: &Context) -> Flow<Vec<EventKind>> {
        let (count, library) = (self.reading(context).count(count) as usize, &self.state.player(context.actor).library);
        if library.len() < count {
            return refuse(&[cr!("701.17b"), cr!("118.3")], "the library has too few cards to mill");
        }
        let mill = |&id| Move::new(id, Zone::Graveyard).by_action(Verb::Mills, context.actor).into();
        Ok(library.iter().rev().take(count).map(mill).collect())
    }

    pub(super) fn can_use(self, verb: CostVerb, player: PlayerId, entity: Entity) -> bool {
        let Some(id) = entity.object() else { return false };
        match verb {
            CostVerb::Sacrifice => self.can_sacrifice(player, entity),
            CostVerb::Discard => self.holds(player, entity),
            CostVerb::Tap => {
                self.object(id).is_in(Zone::Battlefield)
                    && self.controller(id) == player
                    && !self.object(id).is(Mark::Tapped)
            }
            CostVerb::Exile | CostVerb::Return | CostVerb::Reveal => true,
        }
    }
}

/// A cost that is paid after the others, with the objects named for it.
type Postponed = (&'static Cost, Vec<(CostVerb, ObjectId)>);

fn takes_from_library(cost: Option<&Cost>) -> bool {
    matches!(cost, Some(Cost::Mill(_) | Cost::With(_, Ref::Top(..))))
}

pub(super) fn events_for(verb: CostVerb, player: PlayerId, id: ObjectId) -> EventKind {
    match verb {
        CostVerb::Sacrifice => Move::new(id, Zone::Graveyard).by_action(Verb::Sacrifices, player).into(),
        CostVerb::Discard => Move::new(id, Zone::Graveyard).by_action(Verb::Discards, player).into(),
        CostVerb::Exile => Move::new(id, Zone::Exile).into(),
        CostVerb::Return => Move::new(id, Zone::Hand).into(),
        CostVerb::Tap => EventKind::Tap(id),
        CostVerb::Reveal => Occurrence::by(player, Verb::Reveals).subject(id).into(),
    }
}

impl Run {
    pub(crate) fn pay_announced(&mut self, bill: Bill, proposal: &mut Proposal) -> Flow {
        let drawn = self.activate_named_mana_abilities(&bill, proposal)?;
        self.pay_bill(bill, proposal)?;
        drawn.into_iter().for_each(|card| self.state.object_mut(card).marks -= Mark::FaceDown);
        Ok(())
    }

    /// Everything else is checked before mana, so that a lack of mana is reported only when it is the one obstacle.
    fn pay_bill(&mut self, mut bill: Bill, proposal: &mut Proposal) -> Flow {
        let (player, source) = (proposal.context.actor, proposal.context.this);
        let life = bill.life(self.board().reading(&proposal.context));
        if life > 0 && i64::from(self.state.player(player).record.life) < life.into() {
            return refuse(
                &[cr!("119.4"), cr!("118.3")],
                format!("{} doesn't have {life} life to pay", self.board().name(player)),
            );
        }
        let mut reserved = Vec::new();
        for cost in bill.others.iter().filter(|cost| matches!(cost, Cost::Tap | Cost::Untap)) {
            self.board().check_tap_symbol(source, cost)?;
            reserved.push((CostVerb::Tap, source));
        }
        let postponed = self.postpone_graveyard_cost(&mut bill, proposal);
        let mut batches = Vec::new();
        // What pays for itself goes first, so that a choice can't take it.
        bill.others.sort_by_key(|cost| matches!(cost, Cost::With(_, Ref::Chosen(_)) | Cost::WithTotalPower(..)));
        // A choice that is owed several times, as with cumulative upkeep, is made once for all of them.
        let repeats =
            |one: &&Cost, other: &&Cost| std::ptr::eq(*one, *other) && matches!(one, Cost::With(_, Ref::Chosen(_)));
        for (times, cost) in bill.others.iter().copied().dedup_by_with_count(repeats) {
            batches.push((Some(cost), self.prepare(cost, times, proposal, &mut reserved)?));
        }
        if bill.waterbending > 0 {
            batches.push((None, self.waterbend(&mut bill, proposal, &mut reserved)));
        }
        if let Payee::Spell(spell) = bill.payee {
            self.pay_without_mana(spell, &mut bill, proposal, &mut reserved, &mut batches)?;
        }
        self.check_all_named_are_used(proposal)?;
        let kept: Vec<_> = reserved.iter().filter(|(verb, _)| *verb == CostVerb::Tap).map(|(_, id)| *id).collect();
        let payment = self.pay_mana(&bill, life, &kept, proposal)?;
        if life + payment.life > 0 && self.board().forbids(&Occurrence::by(player, Verb::LosesLife)) {
            return refuse(
                &[cr!("119.8"), cr!("614.17b")],
                format!("{} can't lose life, so can't pay any", self.board().name(player)),
            );
        }
        proposal.choices.mana_spent = payment.mana;
        self.cite(cr!("601.2h"));
        self.perform(
            Cause::Rules,
            Some(EventKind::LoseLife { player, amount: life + payment.life }).filter(|_| life + payment.life > 0),
        )?;
        if let (Payee::Other, Some(pledged)) = (bill.payee, &mut self.pledged) {
            for (_, events) in &mut batches {
                pledged.extend(events.extract_if(.., |event| matches!(event, EventKind::Move(_))));
            }
        }
        // What leaves goes late, so that it can still be tapped or lose counters, and what leaves a library goes last.
        batches.sort_by_key(|(cost, events)| {
            (takes_from_library(*cost), events.iter().any(|event| matches!(event, EventKind::Move(_))))
        });
        let from_library = batches.split_off(batches.partition_point(|(cost, _)| !takes_from_library(*cost)));
        batches.into_iter().try_for_each(|(cost, events)| self.pay_prepared(cost, events, &mut proposal.context))?;
        if let Some((cost, named)) = postponed {
            proposal.stated.paying_with = named.into_iter().map(|(verb, id)| (verb, self.state.latest(id))).collect();
            let events = self.prepare(cost, 1, proposal, &mut reserved)?;
            self.check_all_named_are_used(proposal)?;
            self.pay_prepared(Some(cost), events, &mut proposal.context)?;
        }
        from_library.into_iter().try_for_each(|(cost, events)| self.pay_prepared(cost, events, &mut proposal.context))
    }

    fn check_all_named_are_used(&self, proposal: &Proposal) -> Flow {
        let Some(&(_, unused)) = proposal.stated.paying_with.first() else { return Ok(()) };
        refuse(&[cr!("601.2h"), cr!("118.3")], format!("{} can't be used to pay this cost", self.board().name(unused)))
    }

    /// CR 601.2h: costs are paid in any order, so cards to exile from a graveyard are chosen after other payments have
    /// put theirs there. Takes that cost off the bill, with the cards named for it.
    fn postpone_graveyard_cost(&self, bill: &mut Bill, proposal: &mut Proposal) -> Option<Postponed> {
        let adds_cards = |cost: &&Cost| matches!(cost, Cost::With(CostVerb::Discard | CostVerb::Sacrifice, _));
        let is_fed = bill.others.iter().any(adds_cards);
        let from_graveyard = |(place, cost): (usize, &&'static Cost)| match *cost {
            Cost::With(CostVerb::Exile, Ref::Chosen(choice))
                if contains(&choice.from, &Filter::In(Zone::Graveyard)) =>
            {
                Some((place, choice))
            }
            _ => None,
        };
        let found = (is_fed && !matches!(bill.payee, Payee::Other))
            .then(|| bill.others.iter().enumerate().find_map(from_graveyard));
        let (place, choice) = found.flatten()?;
        let reading = self.board().reading(&proposal.context);
        let (least, most) = reading.bounds(&choice.count);
        // A graveyard that is sure to stay short is an obstacle besides any lack of mana.
        let yield_of = |cost: &&Cost| match cost {
            Cost::With(_, Ref::Chosen(other)) => reading.bounds(&other.count).1,
            Cost::With(_, what) => reading.present(what).len(),
            _ => 0,
        };
        let added =
            bill.others.iter().copied().filter(adds_cards).map(|cost| yield_of(&cost)).fold(0, usize::saturating_add);
        if reading.present(&choice.from).len().saturating_add(added) < least {
            return None;
        }
        let named =
            proposal.stated.paying_with.extract_if(.., |(verb, _)| *verb == CostVerb::Exile).take(most).collect();
        Some((bill.others.remove(place), named))
    }

    /// CR 702.119c, 702.180b: what pays a cost is chosen first where the total cost depends on it.
    pub(crate) fn choose_objects_early(&mut self, bill: &mut Bill, proposal: &mut Proposal) -> Flow {
        let mut used = Vec::new();
        for cost in std::mem::take(&mut bill.others) {
            let Cost::With(verb, Ref::Chosen(_)) = cost else {
                bill.others.push(cost);
                continue;
            };
            let chosen = self.objects_for(cost, 1, proposal, &used)?;
            bill.others.extend((!chosen.is_empty()).then_some(cost));
            used.extend(chosen.into_iter().map(|id| (*verb, id)));
        }
        proposal.stated.paying_with.splice(..0, used.iter().copied());
        self.state.changing(Aspect::Stack).object_mut(proposal.id).choices =
            Some(crate::state::Choices { paid_with: used, ..proposal.choices.clone() }.into());
        Ok(())
    }

    fn pay_prepared(&mut self, cost: Option<&'static Cost>, mut events: Vec<EventKind>, context: &mut Context) -> Flow {
        let board = self.board();
        let spoilt = events.iter().any(|event| match event {
            EventKind::Move(moved) => !board.object(moved.object).exists(),
            EventKind::Tap(id) => !board.object(*id).exists() || board.object(*id).is(Mark::Tapped),
            EventKind::RemoveCounters { from, kind, count } => board.counters(*from).get(*kind) < *count,
            _ => false,
        });
        if spoilt {
            return refuse(&[cr!("118.3"), cr!("601.2h"), cr!("118.10")], "what was to pay the cost has been used up");
        }
        match cost {
            Some(Cost::Tap) => self.cite(cr!("107.5")),
            Some(Cost::Untap) => self.cite(cr!("107.6")),
            Some(Cost::Loyalty(_)) => self.cite(cr!("606.4")),
            Some(Cost::Do(effect)) => drop(self.carry_out(effect, context)?),
            Some(Cost::Mill(count)) => events = self.board().milling(count, context)?,
            Some(Cost::Exert) => self.exert(context.actor, context.this)?,
            _ => {}
        }
        for event in &mut events {
            if let EventKind::Move(moved) = event {
                (moved.arrival.exiled_by, moved.arrival.exiled_through) = (Some(context.this), context.lender());
            }
        }
        self.perform(Cause::Rules, events).map(drop)
    }

    /// CR 701.43a
    pub(crate) fn exert(&mut self, player: PlayerId, id: ObjectId) -> Flow {
        self.tell(cr!("701.43a"), |board| format!("{} exerts {}", board.name(player), board.name(id)));
        self.apply_to(
            &[id.into()],
            crate::inherent::stays_tapped(),
            crate::state::Until::UntapStepOf(player),
            &Context::new(id, player),
        );
        self.report(Occurrence::by(player, Verb::Performs(Deed::Exert)).subject(id))
    }

    /// Makes a cost's choices and checks that it can be paid. The events pay it.
    fn prepare(
        &mut self,
        cost: &'static Cost,
        times: usize,
        proposal: &mut Proposal,
        reserved: &mut Vec<(CostVerb, ObjectId)>,
    ) -> Flow<Vec<EventKind>> {
        let context = proposal.context.clone();
        let (player, source, reading) = (context.actor, context.this, self.board().reading(&context));
        let cant =
            |what: &str| refuse(&[cr!("118.3"), cr!("601.2h")], format!("there aren't enough {what} to pay the cost"));
        Ok(match cost {
            Cost::Life(Amount::CommanderColors) if self.state.player(player).record.commanders.is_empty() => {
                return refuse(&[cr!("903.4f")], "with no commander, the cost can't be paid");
            }
            Cost::Tap => vec![EventKind::Tap(source)],
            Cost::Untap => vec![EventKind::Untap(source)],
            Cost::Loyalty(change) => match self.board().loyalty_cost(source, reading.amount(change)) {
                more @ 0.. => vec![EventKind::PutCounters {
                    on: source.into(),
                    kind: CounterKind::LOYALTY,
                    count: more.unsigned_abs(),
                    by: player,
                }],
                less if less.unsigned_abs() > self.state.object(source).counters.get(CounterKind::LOYALTY) => {
                    return refuse(&[cr!("606.6"), cr!("118.3")], "it doesn't have that much loyalty");
                }
                less => vec![EventKind::RemoveCounters {
                    from: source.into(),
                    kind: CounterKind::LOYALTY,
                    count: less.unsigned_abs(),
                }],
            },
            Cost::With(verb, _) | Cost::WithTotalPower(verb, ..) => {
                let used = self.objects_for(cost, times, proposal, reserved)?;
                reserved.extend(used.iter().map(|&id| (*verb, id)));
                proposal.choices.paid_with.extend(used.iter().map(|&id| (*verb, id)));
                used.into_iter().map(|id| events_for(*verb, player, id)).collect()
            }
            Cost::RemoveCounters(from, kind, count) => {
                let count = reading.count(count);
                let has_them = |board: Board, it: Entity| board.counters(it).count(*kind) >= count;
                let Some(&from) = self.affected(from, Purpose::Choose, &context, &has_them)?.first() else {
                    return cant("counters");
                };
                self.counter_removals(from, *kind, count, &context)?
            }
            Cost::PutCounters(on, kind, count) => {
                let count = reading.count(count);
                let allowed = |board: Board, it| {
                    !board.forbids(&Occurrence::by(player, Verb::PutsCounters(Some(*kind))).subject(it))
                };
                let Some(&on) = self.affected(on, Purpose::Choose, &context, &allowed)?.first() else {
                    return cant("permanents");
                };
                vec![EventKind::PutCounters { on, kind: *kind, count, by: player }]
            }
            // It takes whatever is on top when it is paid.
            Cost::Mill(count) => self.board().milling(count, &context).map(|_| Vec::new())?,
            _ => Vec::new(),
        })
    }

    fn objects_for(
        &mut self,
        cost: &'static Cost,
        times: usize,
        proposal: &mut Proposal,
        reserved: &[(CostVerb, ObjectId)],
    ) -> Flow<Vec<ObjectId>> {
        let (context, board) = (&proposal.context, self.board());
        let &(Cost::With(verb, ref what) | Cost::WithTotalPower(verb, ref what, _)) = cost else {
            return Ok(Vec::new());
        };
        // One object can be tapped and also leave, but neither twice (CR 118.10).
        let free = |id: ObjectId| {
            !reserved.iter().any(|&(used, it)| it == id && (used == CostVerb::Tap) == (verb == CostVerb::Tap))
        };
        let eligible =
            |board: Board, it: Entity| board.can_use(verb, context.actor, it) && it.object().is_some_and(free);
        let reading = board.reading(context);
        let mut from: Vec<_> =
            reading.present(what).into_iter().filter(|&it| eligible(board, it)).filter_map(Entity::object).collect();
        // CR 614.13a keeps what is entering from changing zones; it can still be shown.
        from.retain(|id| !self.entering.contains(id) || verb == CostVerb::Reveal && *id != context.this);
        from.retain(|&id| !self.is_pledged(id));
        let (min, max) = match (cost, what) {
            (Cost::WithTotalPower(..), _) => (0, usize::MAX),
            (_, Ref::Chosen(choice)) => {
                let (min, max) = reading.bounds(&choice.count);
                (min.saturating_mul(times), max.saturating_mul(times))
            }
            (_, Ref::All(_)) => (from.len(), from.len()),
            (_, Ref::Top(_, count)) => (reading.count(count) as usize, from.len()),
            _ => (reading.entities(what).len().max(1), from.len()),
        };
        let needed_power = if let Cost::WithTotalPower(.., power) = cost { Some(reading.amount(power)) } else { None };
        let power =
            |run: &Run, ids: &[ObjectId]| ids.iter().map(|&id| run.board().power(id)).fold(0, i32::saturating_add);
        if from.len() < min {
            return refuse(
                &[cr!("118.3"), cr!("601.2h")],
                format!("{} lacks what the cost takes", board.name(context.actor)),
            );
        }
        let mut room = max;
        let fits = |(stated, id): &mut (CostVerb, ObjectId)| {
            *stated == verb && from.contains(id) && room > 0 && {
                room -= 1;
                true
            }
        };
        let mut used: Vec<_> = proposal.stated.paying_with.extract_if(.., fits).map(|(_, id)| id).collect();
        let chooser = if let Ref::Chosen(choice) = what { Some(&choice.chooser) } else { None };
        if chooser.is_none() && needed_power.is_none() {
            return Ok(from);
        }
        if used.is_empty() || used.len() < min {
            let purpose = match verb {
                _ if chooser == Some(&crate::model::Chooser::Random) => Purpose::Random,
                CostVerb::Sacrifice => Purpose::Sacrifice,
                CostVerb::Discard => Purpose::Discard,
                _ => Purpose::Choose,
            };
            if !used.is_empty() {
                return refuse(&[cr!("118.3"), cr!("601.2h")], format!("the cost takes {min} of them"));
            }
            used = self.choose_objects(context.asking(purpose), &from, min, max)?;
        }
        if !used.iter().all_unique() || needed_power.is_some_and(|needed| power(self, &used) < needed) {
            return refuse(&[cr!("118.3"), cr!("601.2h"), cr!("702.122a")], "those don't cover the cost");
        }
        Ok(used)
    }
}
