//! CR 601.2g, 601.2h: activating mana abilities and paying a total cost.

use itertools::Itertools;

use super::{Bill, Payee};
use crate::casting::Proposal;
use crate::evaluate::Board;
use crate::events::{Cause, EventKind, Move};
use crate::layers::Aspect;
use crate::model::{Amount, Cost, Deed, Ref, RuleChange, Verb};
use crate::run::{Flow, Run, refuse};
use crate::state::{Context, Mark, Occurrence};
use crate::vocabulary::{CardType, KeywordName};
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

    fn can_use(self, verb: CostVerb, player: PlayerId, entity: Entity) -> bool {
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

fn events_for(verb: CostVerb, player: PlayerId, id: ObjectId) -> EventKind {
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
    /// Everything else is checked before mana, so that a lack of mana is reported only when it is the one obstacle.
    pub(crate) fn pay_announced(&mut self, mut bill: Bill, proposal: &mut Proposal) -> Flow {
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
        if let Some(&(_, unused)) = proposal.stated.paying_with.first() {
            return refuse(
                &[cr!("601.2h"), cr!("118.3")],
                format!("{} can't be used to pay this cost", self.board().name(unused)),
            );
        }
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
            let from_library = matches!(cost, Some(Cost::Mill(_) | Cost::With(_, Ref::Top(..))));
            (from_library, events.iter().any(|event| matches!(event, EventKind::Move(_))))
        });
        batches.into_iter().try_for_each(|(cost, events)| self.pay_prepared(cost, events, &mut proposal.context))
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

    /// CR 701.67a, 701.67b: taps the artifacts and creatures that the player named, as far as the waterbend cost goes.
    fn waterbend(
        &mut self,
        bill: &mut Bill,
        proposal: &mut Proposal,
        reserved: &mut Vec<(CostVerb, ObjectId)>,
    ) -> Vec<EventKind> {
        self.cite(cr!("701.67a"));
        let (board, player, mut taps) = (self.board(), proposal.context.actor, Vec::new());
        proposal.stated.paying_with.retain(|&(verb, id)| {
            let able = verb == CostVerb::Tap
                && (board.is_creature(id) || board.is(id, CardType::Artifact))
                && board.can_use(verb, player, id.into());
            let helps = able && !reserved.contains(&(verb, id)) && bill.waterbending.min(bill.mana.generic) > 0;
            if helps {
                bill.waterbending -= 1;
                bill.mana.generic -= 1;
                reserved.push((verb, id));
                taps.push(EventKind::Tap(id));
            }
            !helps
        });
        taps
    }

    /// CR 702.51a, 702.66a, 702.126a: convoke, delve and improvise pay for mana in the total cost.
    fn pay_without_mana(
        &mut self,
        spell: ObjectId,
        bill: &mut Bill,
        proposal: &mut Proposal,
        reserved: &mut Vec<(CostVerb, ObjectId)>,
        batches: &mut Vec<(Option<&'static Cost>, Vec<EventKind>)>,
    ) -> Flow {
        let (board, player) = (self.board(), proposal.context.actor);
        let keyword_for = |&(verb, id): &(CostVerb, ObjectId)| {
            let ways = [
                (KeywordName::Convoke, verb == CostVerb::Tap && board.is_creature(id)),
                (KeywordName::Improvise, verb == CostVerb::Tap && board.is(id, CardType::Artifact)),
                (
                    KeywordName::Delve,
                    verb == CostVerb::Exile
                        && board.object(id).is_in(Zone::Graveyard)
                        && board.object(id).owner == player,
                ),
            ];
            let usable = board.can_use(verb, player, id.into()) && !reserved.contains(&(verb, id));
            ways.into_iter()
                .find(|&(keyword, fits)| fits && usable && board.has(spell, keyword))
                .map(|(keyword, _)| keyword)
        };
        let helpers: Vec<_> =
            proposal.stated.paying_with.iter().unique().filter_map(|used| Some((*used, keyword_for(used)?))).collect();
        let colors = |&((_, id), keyword): &(_, KeywordName)| match keyword {
            KeywordName::Convoke => board.values(id).colors.mana_types(),
            _ => Default::default(),
        };
        if !bill.mana.cover_with(&helpers.iter().map(colors).collect_vec()) {
            let rules = helpers.iter().map(|(_, keyword)| keyword.rule()).chain([cr!("601.2h")]).unique().collect_vec();
            return refuse(&rules, "that is more than the cost has room for");
        }
        bill.least = bill.least.saturating_sub(helpers.len() as u32);
        for &(used, keyword) in &helpers {
            self.cite(keyword.rule());
            if let Some(place) = proposal.stated.paying_with.iter().position(|it| *it == used) {
                proposal.stated.paying_with.remove(place);
            }
            reserved.push(used);
            proposal.choices.paid_with.push(used);
        }
        batches.push((None, helpers.into_iter().map(|((verb, id), _)| events_for(verb, player, id)).collect()));
        Ok(())
    }
}
