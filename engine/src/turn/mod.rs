//! Priority (CR 117) and the order of a turn (CR 500).

mod loops;
mod phasing;
mod steps;

pub(crate) use loops::Unattended;
pub(crate) use steps::chapter_of;

use crate::events::{Cause, EventKind, Move};
use crate::layers::Aspect;
use crate::model::RuleChange;
use crate::run::{Flow, Run};
use crate::state::{Mark, Priority, Turn, Until};
use crate::{PlayerId, Refusal, Step, Zone};

/// Steps and turns that may go by in one action, with nobody getting priority.
const MOST_STEPS: usize = 10_000;

impl Run {
    /// Whether others have yet to pass after the player with priority.
    pub(crate) fn is_pass_before_the_last(&self) -> bool {
        self.state.priority.passes + 1 < self.state.teams().count()
    }

    /// CR 117.3d, 117.4
    pub(crate) fn pass_priority(&mut self) -> Flow {
        let Priority { holder, passes } = self.state.priority;
        self.cite(cr!("117.3d"));
        if self.is_pass_before_the_last() {
            self.state.priority = Priority { holder: self.state.opponent_after(holder), passes: passes + 1 };
            return Ok(());
        }
        self.cite(cr!("117.4"));
        match self.state.stack.last() {
            Some(&top) => {
                self.resolve(top)?;
                self.cite(cr!("117.3b"));
                if std::mem::take(&mut self.state.quietly().turn.ending) {
                    self.next_step()
                } else {
                    self.give_priority(self.state.turn.active)?;
                    self.watch_for_loop()
                }
            }
            None => self.next_step(),
        }
    }

    /// CR 117.5
    pub(crate) fn give_priority(&mut self, player: PlayerId) -> Flow {
        self.settle()?;
        self.renew_library_tops();
        // CR 800.4j
        let holder = self.state.players_from(player).next().unwrap_or(player);
        self.state.priority = Priority::to(holder);
        Ok(())
    }

    /// State-based actions and triggered abilities, until there are none. Whether there were any.
    pub(crate) fn settle(&mut self) -> Flow<bool> {
        self.check_abilities_suit_teams()?;
        let mut any = false;
        loop {
            if self.state_based_actions()? {
                any = true;
            } else if self.state.triggered.is_empty() {
                break;
            } else {
                any = true;
                self.cite(cr!("117.5"));
                self.stack_triggers()?;
            }
            self.count_events(1)?;
        }
        if self.log.is_some() {
            self.state.layers().cited.clone().into_iter().for_each(|rule| self.cite(rule));
        }
        Ok(any)
    }

    /// CR 500.2: ends the step and goes on until a player gets priority.
    pub(crate) fn next_step(&mut self) -> Flow {
        self.state.unattended = Unattended::default();
        for _ in 0..MOST_STEPS {
            self.end_step()?;
            let step = loop {
                match self.state.quietly().turn.upcoming.pop() {
                    Some(step) if self.is_skipped(step)? => {}
                    Some(step) => break step,
                    None => self.next_turn()?,
                }
                self.count_events(1)?;
            };
            if self.begin_step(step)? {
                self.cite(cr!("117.3a"));
                return self.give_priority(self.state.turn.active);
            }
        }
        Err(Refusal::limit("steps without priority", MOST_STEPS).into())
    }

    fn is_skipped(&mut self, step: Step) -> Flow<bool> {
        let needs_attackers = matches!(step, Step::DeclareBlockers | Step::FirstStrikeDamage | Step::CombatDamage);
        if needs_attackers && !self.state.turn.had_attackers {
            self.cite(cr!("508.8"));
            return Ok(true);
        }
        if step == Step::FirstStrikeDamage && !self.board().has_first_strikers() {
            return Ok(true);
        }
        let could_be = !self.state.layers().replacements.is_empty() || !self.state.shields.is_empty();
        let skipped = could_be && !self.survives_replacement(EventKind::Begin(step))?;
        if skipped {
            self.tell(cr!("614.10"), |_| format!("the {step} is skipped"));
        }
        // CR 500.11: to skip the beginning of combat is to skip the whole phase.
        while skipped
            && step == Step::BeginningOfCombat
            && self.state.turn.upcoming.pop().is_some_and(|it| it != Step::EndOfCombat)
        {}
        Ok(skipped)
    }

    /// CR 500.5
    fn end_step(&mut self) -> Flow {
        for player in self.state.apnap().filter(|&it| !self.state.player(it).record.pool.is_empty()).collect::<Vec<_>>()
        {
            if !self.board().is_under(player, &RuleChange::KeepsMana) {
                self.tell(cr!("500.5"), |board| format!("{}'s mana pool empties", board.name(player)));
                let combat_goes_on = self.state.turn.step.is_combat() && self.state.turn.step != Step::EndOfCombat;
                self.state.quietly().player_mut(player).record.pool.retain(|mana| mana.for_combat && combat_goes_on);
            }
        }
        if self.state.turn.step == Step::Upkeep {
            let echoing = self.board().of_active_players().filter(|&id| self.state.object(id).is(Mark::EchoDue));
            for id in echoing.collect::<Vec<_>>() {
                self.state.object_mut(id).marks.remove(Mark::EchoDue);
            }
        }
        if self.state.turn.step == Step::EndOfCombat {
            self.end_combat()?;
        }
        Ok(())
    }

    /// CR 511.3
    fn end_combat(&mut self) -> Flow {
        self.cite(cr!("511.3"));
        for id in self.board().combatants().collect::<Vec<_>>() {
            self.remove_from_combat(id);
        }
        self.state.quietly().turn.had_attackers = false;
        self.end_effects(|_, until, _| until == Until::EndOfCombat)?;
        self.after_change()
    }

    fn next_turn(&mut self) -> Flow {
        let state = self.state.changing(Aspect::Turn | Aspect::History);
        let extra = state.turn.extra_turns.pop();
        let seat = PlayerId((state.turn.in_rotation.0 + state.team_size()) % state.players.len() as u8);
        // CR 805.8
        let player = state.primary(extra.unwrap_or(seat));
        state.turn.in_rotation = if extra.is_some() { state.turn.in_rotation } else { seat };
        if !state.player(player).is_playing() {
            // CR 800.4k, 800.4m: what would have lasted until that turn ends where the turn would have been.
            return self
                .end_effects(
                    |_, until, _| matches!(until, Until::Begins(it, _) | Until::EndOfTurnAfter(it, _) if it == player),
                )
                .map(drop);
        }
        if let Some(skipper) = state.team_of(player).find(|&it| state.player(it).record.turns_to_skip > 0) {
            state.player_mut(skipper).record.turns_to_skip -= 1;
            self.tell(cr!("614.10"), |board| format!("{} skips a turn", board.name(player)));
            return Ok(());
        }
        let turn = &mut state.turn;
        (turn.previous_active, turn.active, turn.number) = (Some(turn.active), player, turn.number + 1);
        turn.upcoming = Turn::all_steps().rev().collect();
        state.history.new_turn();
        state.players.iter_mut().for_each(|it| it.record.lands_played = 0);
        let is_new = |&id: &_| {
            self.state.object(id).is(Mark::NewlyControlled) && self.state.is_active(self.board().controller(id))
        };
        for id in self.state.battlefield.iter().copied().filter(is_new).collect::<Vec<_>>() {
            let echo = self.board().has(id, crate::vocabulary::KeywordName::Echo).then_some(Mark::EchoDue);
            let marks = &mut self.state.changing(Aspect::Turn).object_mut(id).marks;
            marks.remove(Mark::NewlyControlled);
            marks.extend(echo);
        }
        self.tell(if extra.is_some() { cr!("500.7") } else { cr!("500.1") }, |board| {
            format!("{}'s turn begins", board.name(player))
        });
        self.end_effects_until(|player| Until::Begins(player, Step::Untap))?;
        self.after_change()
    }

    /// Ends the effects that last until this point in the turn of an active player.
    fn end_effects_until(&mut self, point: impl Fn(PlayerId) -> Until) -> Flow {
        let points: smallvec::SmallVec<[Until; 2]> = self.state.active_players().map(point).collect();
        self.end_effects(|_, until, _| points.contains(&until)).map(drop)
    }

    /// CR 500.8
    pub(crate) fn add_combat_phase(&mut self) {
        self.cite(cr!("500.8"));
        let turn = &mut self.state.turn;
        let rest_of_phase = match turn.step {
            Step::EndOfCombat => 0,
            step if step.is_combat() => {
                turn.upcoming.iter().rev().position(|&it| it == Step::EndOfCombat).map_or(0, |it| it + 1)
            }
            _ => 0,
        };
        let added = Turn::COMBAT.into_iter().chain(turn.step.is_main().then_some(Step::SecondMain));
        turn.upcoming.insert_many(turn.upcoming.len() - rest_of_phase, added.rev());
    }

    /// CR 500.10, 500.10a: a beginning phase whose other steps are skipped.
    pub(crate) fn add_upkeep_step(&mut self, player: PlayerId) {
        self.cite(cr!("500.10"));
        let is_active = self.state.is_active(player);
        let turn = &mut self.state.turn;
        let last_of_phase = match turn.step {
            Step::Untap | Step::Upkeep if turn.upcoming.contains(&Step::Draw) => Step::Draw,
            Step::End => Step::Cleanup,
            step if step.is_combat() => Step::EndOfCombat,
            step => step,
        };
        let end = turn.upcoming.iter().rposition(|&it| it == last_of_phase).filter(|_| last_of_phase != turn.step);
        if is_active {
            turn.upcoming.insert(end.unwrap_or(turn.upcoming.len()), Step::Upkeep);
        }
    }

    /// CR 724.1
    pub(crate) fn end_the_turn(&mut self) -> Flow {
        self.tell(cr!("724.1"), |_| "the turn ends".to_owned());
        self.state.triggered.clear();
        self.perform(Cause::Rules, self.state.stack.iter().map(|&id| Move::new(id, Zone::Exile)).collect::<Vec<_>>())?;
        while self.state_based_actions()? {}
        self.end_combat()?;
        let turn = &mut self.state.turn;
        (turn.upcoming, turn.ending) = (smallvec::smallvec![Step::Cleanup], true);
        Ok(())
    }
}
