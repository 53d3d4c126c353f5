//! The turn-based actions of each step (CR 502–514, 703).

use std::sync::Arc;

use itertools::Itertools;

use crate::events::{Cause, EventKind, Move};
use crate::layers::Aspect;
use crate::model::{Ability, RuleChange, Verb};
use crate::run::{Asking, Flow, Run};
use crate::state::{Mark, Occurrence, Until};
use crate::vocabulary::{KeywordName, Subtype};
use crate::{CounterKind, Daytime, Entity, ObjectId, PlayerId, Purpose, Step, Zone, evaluate::Board};

/// CR 402.2
const HAND_SIZE: i32 = 7;

impl Board<'_> {
    /// CR 714.2d: 0 if it has no chapter abilities.
    pub(crate) fn final_chapter(self, id: ObjectId) -> u32 {
        self.values(id).abilities.iter().filter_map(|held| chapter_of(held.ability.0)).max().unwrap_or(0)
    }

    /// CR 702.155a: in the turn that a Saga with read ahead entered, only the chapter that it is at can trigger.
    pub(crate) fn is_read_past(self, event: &Occurrence) -> bool {
        let (Verb::Chapter(chapter), Some(Entity::Object(id))) = (event.verb, event.subject) else { return false };
        let is_new = self.state.history.this_turn.iter().any(|it| it.arrived == Some(id));
        self.has(id, KeywordName::ReadAhead)
            && self.object(id).counters.get(CounterKind::LORE) != chapter
            && (is_new || event.arrived == Some(id))
    }

    fn maximum_hand_size(self, player: PlayerId) -> Option<usize> {
        let adjust = |size: Option<i32>, (rule, reading): (&RuleChange, crate::evaluate::Reading)| match rule {
            RuleChange::NoMaximumHandSize => None,
            RuleChange::SetMaximumHandSize(amount) => Some(reading.amount(amount)),
            RuleChange::AddMaximumHandSize(amount) => size.map(|size| size.saturating_add(reading.amount(amount))),
            _ => size,
        };
        self.rules(player).fold(Some(HAND_SIZE), adjust).map(|size| size.max(0) as usize)
    }
}

pub(crate) fn chapter_of(ability: &Ability) -> Option<u32> {
    let Ability::Triggered(text) = ability else { return None };
    text.on
        .iter()
        .filter_map(|pattern| if let Verb::Chapter(number) = pattern.verb { Some(number) } else { None })
        .max()
}

impl Run {
    /// Whether players get priority in it.
    pub(super) fn begin_step(&mut self, step: Step) -> Flow<bool> {
        let player = self.state.turn.active;
        let turn = &mut self.state.changing(Aspect::Turn).turn;
        (turn.step, turn.steps_begun) = (step, turn.steps_begun + 1);
        self.tell(cr!("500.1"), |board| format!("{}'s {step} begins", board.name(player)));
        self.end_effects_until(|player| Until::Begins(player, step))?;
        if step != Step::Cleanup {
            self.report_beginning(step)?;
        }
        match step {
            Step::Untap => return self.untap_step().map(|()| false),
            Step::Cleanup => return self.cleanup_step(),
            Step::Draw if self.state.player(player).is_playing() => {
                self.cite(cr!("504.1"));
                // CR 805.4b
                let mut players = self.state.active_players().collect_vec();
                if players.len() > 1 && self.draws_may_be_replaced() {
                    players = self.in_team_order(players)?;
                }
                players.into_iter().try_for_each(|player| self.draw(Cause::Rules, player, 1).map(drop))?;
            }
            Step::FirstMain => {
                let is_saga = |&id: &ObjectId| self.board().is(id, Subtype::Saga) && self.board().final_chapter(id) > 0;
                let lore = |id: ObjectId| EventKind::PutCounters {
                    on: id.into(),
                    kind: CounterKind::LORE,
                    count: 1,
                    by: self.board().controller(id),
                };
                let counters = self.board().of_active_players().filter(is_saga).map(lore).collect_vec();
                counters.iter().for_each(|_| self.cite(cr!("505.4")));
                self.perform(Cause::Rules, counters)?;
            }
            Step::DeclareAttackers if self.state.player(player).is_playing() => {
                self.note_who_has_to_attack()?;
                self.declare_attackers()?
            }
            Step::DeclareBlockers => self.declare_blockers()?,
            Step::FirstStrikeDamage | Step::CombatDamage => self.combat_damage(step)?,
            _ => {}
        }
        Ok(true)
    }

    /// CR 805.4: a shared step is each teammate's.
    fn report_beginning(&mut self, step: Step) -> Flow {
        let begun = self.state.active_players().map(|player| Occurrence::by(player, Verb::Begins(step)));
        self.perform(Cause::Rules, begun).map(drop)
    }

    /// CR 502
    fn untap_step(&mut self) -> Flow {
        self.phasing()?;
        let previous = self.state.turn.previous_active;
        let cast_by = |player| {
            self.state.history.last_turn.iter().filter(|it| it.verb == Verb::Casts && it.player == Some(player)).count()
        };
        // CR 502.2a
        let spells = || previous.into_iter().flat_map(|it| self.state.team_of(it)).map(cast_by).max().unwrap_or(0);
        match self.state.daytime.map(|daytime| (daytime, spells())) {
            Some((Daytime::Day, 0)) => self.set_daytime(Daytime::Night)?,
            Some((Daytime::Night, 2..)) => self.set_daytime(Daytime::Day)?,
            _ => {}
        }
        self.cite(cr!("502.3"));
        let board = self.board();
        let untaps = |&id: &ObjectId| match board.state.is_active(board.controller(id)) {
            true => !board.rules(id).any(|(rule, reading)| {
                *rule == RuleChange::DoesntUntap
                    || *rule == RuleChange::DoesntUntapForYou && board.state.is_active(reading.context.you)
            }),
            false => board.is_under(id, &RuleChange::UntapsInOthersUntapSteps),
        };
        let mut untapping = Vec::new();
        for id in self.state.permanents().filter(|&id| board.object(id).is(Mark::Tapped)).filter(untaps).collect_vec() {
            let optional = self.board().is_under(id, &RuleChange::MayStayTapped);
            // The printed "may" is to leave it tapped.
            if !optional || !self.yes_or_no(Asking::by_rule(self.board().controller(id), Purpose::May).on_behalf(id))? {
                untapping.push(id);
            }
        }
        self.state.active_players().try_for_each(|player| self.limit_untapping(player, &mut untapping))?;
        self.perform(Cause::Rules, untapping.into_iter().map(EventKind::Untap))?;
        let theirs = self.board().of_active_players().map(crate::Entity::from).collect_vec();
        self.end_effects_on(&theirs, Until::Untapped);
        self.end_effects_until(Until::UntapStepOf)
    }

    /// CR 502.3: the player says which of their permanents untap, where an effect allows only so many.
    fn limit_untapping(&mut self, player: PlayerId, untapping: &mut Vec<ObjectId>) -> Flow {
        let board = self.board();
        let limits = board.rules(player).filter_map(|(rule, reading)| {
            let RuleChange::UntapLimit(filter, most) = rule else { return None };
            let covered =
                untapping.iter().copied().filter(|&id| board.controller(id) == player && reading.matches(id, filter));
            Some((covered.collect_vec(), *most as usize))
        });
        for (mut covered, most) in limits.collect_vec() {
            covered.retain(|id| untapping.contains(id));
            if covered.len() > most {
                let chosen = self.choose_objects(Asking::by_rule(player, Purpose::Choose), &covered, most, most)?;
                untapping.retain(|id| !covered.contains(id) || chosen.contains(id));
            }
        }
        Ok(())
    }

    /// CR 514.1
    fn discard_to_hand_size(&mut self) -> Flow {
        let mut discards = Vec::new();
        for player in self.state.active_players() {
            let hand = Arc::clone(&self.state.player(player).hand);
            let excess = self.board().maximum_hand_size(player).map_or(0, |most| hand.len().saturating_sub(most));
            let cards = self.choose_objects(Asking::by_rule(player, Purpose::Discard), &hand, excess, excess)?;
            discards
                .extend(cards.into_iter().map(|id| Move::new(id, Zone::Graveyard).by_action(Verb::Discards, player)));
        }
        if !discards.is_empty() {
            self.cite(cr!("514.1"));
            self.perform(Cause::Rules, discards)?;
        }
        Ok(())
    }

    /// CR 514
    fn cleanup_step(&mut self) -> Flow<bool> {
        self.discard_to_hand_size()?;
        self.cite(cr!("514.2"));
        for id in self.state.battlefield.iter().copied().filter(|&id| self.state.object(id).damage > 0).collect_vec() {
            self.state.changing(Aspect::Damage).object_mut(id).damage = 0;
        }
        let (number, active) = (self.state.turn.number, self.state.active_players().collect_vec());
        self.end_effects(|_, until, _| match until {
            Until::EndOfTurn | Until::EndOfCombat => true,
            Until::EndOfTurnAfter(whose, after) => active.contains(&whose) && number > after,
            _ => false,
        })?;
        self.report_beginning(Step::Cleanup)?;
        let eventful = self.settle()?;
        if eventful {
            self.cite(cr!("514.3a"));
            self.state.turn.upcoming.push(Step::Cleanup);
        }
        Ok(eventful)
    }
}
