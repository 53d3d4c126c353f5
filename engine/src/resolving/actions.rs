//! The instructions that take more than one batch of events, or none.

use std::sync::Arc;

use crate::events::{Cause, EventKind, Move};
use crate::layers::{Characteristics, Copiable, Held};
use crate::model::{Ability, Body, DamageKind, Deed, Destination, Effect, Ref, RuleChange, Verb};
use crate::run::{Flow, Run};
use crate::state::{Context, Def, Mark, Object, Occurrence, Outcome, Trigger};
use crate::vocabulary::Step;
use crate::{Entity, Happening, Layout, ObjectId, ObjectKind, Purpose, Status, Zone};

impl Run {
    pub(super) fn take_action(&mut self, effect: &'static Effect, context: &mut Context) -> Flow<Outcome> {
        let (actor, cause) = (context.actor, Cause::Effect(context.this));
        let count = |run: &Run, amount| run.board().reading(context).count(amount);
        match effect {
            Effect::Nothing => {}
            Effect::Select(what) => {
                let selected = self.select(what, Purpose::Choose, context)?;
                // Without a choice to make, the instruction is to look at them.
                if !matches!(what, Ref::Chosen(_)) {
                    selected.iter().filter_map(|it| it.object()).for_each(|id| self.let_look(actor, id));
                }
                return Ok(Outcome::of(selected));
            }
            Effect::Measure(amount) => return Ok(Outcome::sized(self.board().reading(context).amount(amount))),
            Effect::Choose(pick) => return self.pick(pick, context),
            Effect::Draw(amount) => {
                let happened = self.draw(cause, actor, count(self, amount))?;
                return Ok(Outcome::of(
                    happened.iter().filter(|it| it.verb == Verb::Draws).filter_map(|it| it.arrived),
                ));
            }
            Effect::Scry(amount) => self.look_and_keep(Deed::Scry, count(self, amount), context)?,
            Effect::Surveil(amount) => self.look_and_keep(Deed::Surveil, count(self, amount), context)?,
            Effect::Search { of, zones, any_of, filter, count } => {
                return self.search(of, zones, *any_of, filter, count, context);
            }
            Effect::Fight(one, other) => return self.fight(one, other, context),
            Effect::MoveCounters(from, to, kind, amount) => {
                return self.move_counters(from, to, *kind, count(self, amount), context);
            }
            Effect::ExchangeLife(one, other) => return self.exchange_life(one, other, context),
            Effect::Proliferate => self.proliferate(context)?,
            Effect::Emblem(abilities) => {
                let mut values = Characteristics::default();
                abilities.iter().for_each(|ability| values.gain(Held::printed(ability)));
                self.tell(cr!("114.2"), |board| format!("{} gets an emblem", board.name(actor)));
                self.state.create(Object::new(ObjectKind::Emblem, Copiable::new(values), actor, Zone::Command));
            }
            Effect::Attach(what, to) => return self.attach(what, to, context),
            Effect::Counter(what, destination) => return self.counter(what, destination.as_ref(), context),
            Effect::Reflexive(body) => {
                self.cite(cr!("603.12"));
                self.state.count(context.this, Happening::Triggered);
                self.state.triggered.push(Trigger { body: Def(body), intervening: None, context: context.clone() });
            }
            Effect::SetClassLevel(level) if self.board().is_present(context.this.into()) => {
                self.tell(cr!("716.2a"), |board| format!("{} becomes level {level}", board.name(context.this)));
                self.state.object_mut(context.this).class_level = *level;
                self.report(Occurrence::by(actor, Verb::ReachesLevel(*level)).subject(context.this))?;
            }
            Effect::SetClassLevel(_) => {}
            Effect::Unattach(what)
            | Effect::Transform(what)
            | Effect::Flip(what)
            | Effect::TurnFaceUp(what)
            | Effect::TurnFaceDown(what)
            | Effect::PhaseOut(what)
            | Effect::RemoveFromCombat(what)
            | Effect::Becomes(what, _) => {
                let permanents = self.affected_permanents(what, context)?;
                return self.change_status(effect, permanents, context);
            }
            Effect::Apply(..)
            | Effect::BecomeCopy(..)
            | Effect::ExchangeControl(..)
            | Effect::Replace(..)
            | Effect::Regenerate(_)
            | Effect::ExileFor(..)
            | Effect::PhaseOutFor(..)
            | Effect::Later(..)
            | Effect::Whenever(..) => return self.make_lasting(effect, context),
            Effect::Copy { of, times, targets, except } => {
                return self.copy_on_stack(of, count(self, times), targets, except, context);
            }
            Effect::ChooseNewTargets(what) | Effect::ChangeTarget(what) => {
                for id in self.affected_objects(what, context)? {
                    self.retarget(id, effect, context)?;
                }
            }
            Effect::CopyCard(what) => return self.copy_cards(what, context),
            Effect::MayCast(what, count, permission) => return self.offer_casting(what, count, permission, context),
            Effect::AddMana(production) => return self.add_mana(production, false, context),
            Effect::AddCombatMana(production) => return self.add_mana(production, true, context),
            Effect::RemoveDamage(what) => {
                for id in self.affected_permanents(what, context)? {
                    let object = self.state.object_mut(id);
                    (object.damage, object.marks) = (0, object.marks - Mark::Deathtouched);
                }
            }
            Effect::Pair(other) => self.pair(other, context)?,
            Effect::ExtraTurn => {
                self.tell(cr!("500.7"), |board| format!("{} will take an extra turn", board.name(actor)));
                self.state.turn.extra_turns.push(actor);
            }
            Effect::SkipNextTurn => self.state.player_mut(actor).record.turns_to_skip += 1,
            Effect::ExtraCombat => self.add_combat_phase(),
            Effect::EndTurn => self.end_the_turn()?,
            Effect::WinGame => self.win(actor)?,
            Effect::DrawGame => self.draw_the_game(cr!("104.4c"))?,
            Effect::RepeatUpkeep => {
                self.cite(cr!("500.9"));
                let is_theirs = self.state.turn.step == Step::Upkeep && self.state.is_active(actor);
                self.state.turn.upcoming.extend(is_theirs.then_some(Step::Upkeep));
            }
            Effect::ExtraUpkeep => self.add_upkeep_step(actor),
            Effect::Unlock(rooms) => self.work_a_door(rooms, |unlocked| !unlocked, context)?,
            Effect::LockOrUnlock(rooms) => self.work_a_door(rooms, |_| true, context)?,
            Effect::Reselect(attackers) => {
                for id in self.affected_permanents(attackers, context)? {
                    self.reselect(id, context.asking(Purpose::Choose))?;
                }
            }
            Effect::PayRepeatedly(costs) => return self.pay_repeatedly(costs, context),
            Effect::Note(amount) => {
                self.state.object_mut(context.this).chosen.number = Some(self.board().reading(context).amount(amount))
            }
            Effect::Meld(melding) => return self.meld(melding, context),
            Effect::Designate(designation) => self.designate(actor, *designation)?,
            Effect::IncreaseSpeed => self.state.player_mut(actor).record.speed += 1,
            Effect::SetDaytime(daytime) => self.set_daytime(*daytime)?,
            Effect::FlipCoin => {
                self.cite(cr!("705.2"));
                let won = self.yes_or_no(context.asking(Purpose::Flip))?;
                self.report(Occurrence::by(actor, if won { Verb::WinsFlip } else { Verb::LosesFlip }))?;
                return Ok(Outcome { size: won.into(), ..Outcome::done_if(won) });
            }
            Effect::Roll(sides) => {
                let result = self.choose_number(context.asking(Purpose::Roll), 1, *sides)?;
                self.tell(cr!("706.1"), |board| format!("{} rolls {result}", board.name(actor)));
                self.report(Occurrence::by(actor, Verb::Rolls).size(result))?;
                return Ok(Outcome::sized(result as i32));
            }
            _ => unreachable!("simple and combining instructions are carried out elsewhere"),
        }
        Ok(Outcome::done_if(true))
    }

    fn change_status(&mut self, effect: &Effect, mut permanents: Vec<ObjectId>, context: &Context) -> Flow<Outcome> {
        let cause = Cause::Effect(context.this);
        if matches!(effect, Effect::TurnFaceUp(_)) {
            // CR 701.40g
            let stays_down = |id: &&ObjectId| !self.state.object(**id).values.types.is_permanent();
            let shown = permanents
                .iter()
                .filter(stays_down)
                .map(|&id| Occurrence::by(self.board().controller(id), Verb::Reveals).subject(id));
            self.perform(cause, shown.collect::<Vec<_>>())?;
        }
        let board = self.board();
        permanents.retain(|&id| {
            let object = board.object(id);
            match effect {
                Effect::Unattach(_) => object.attached_to.is_some(),
                // CR 701.27f, 702.145b
                Effect::Transform(_) => {
                    let stale =
                        id == context.this && context.turned_over.is_some_and(|then| then != object.turned_over);
                    board.can_transform(id) && !stale && !board.is_bound_to_daytime(id)
                }
                Effect::Flip(_) => !object.is(Mark::Flipped),
                // CR 701.60d
                Effect::Becomes(_, Status::Suspected) => !object.is(Mark::Suspected),
                Effect::TurnFaceUp(_) => object.is(Mark::FaceDown) && object.values.types.is_permanent(),
                // CR 712.16
                Effect::TurnFaceDown(_) => {
                    !object.is(Mark::FaceDown)
                        && !object.card.is_some_and(|card| card.is_double_faced() || card.layout() == Layout::Meld)
                }
                _ => true,
            }
        });
        let each = permanents.iter().copied();
        match effect {
            Effect::Unattach(_) => {
                drop(self.perform(cause, each.map(|object| EventKind::Attach { object, to: None }))?)
            }
            Effect::Transform(_) => drop(self.perform(cause, each.map(EventKind::Transform))?),
            Effect::TurnFaceUp(_) => drop(self.perform(cause, each.map(|id| EventKind::TurnFaceUp(id, 0)))?),
            Effect::PhaseOut(_) => self.phase(&permanents, &[])?,
            Effect::RemoveFromCombat(_) => each.for_each(|id| self.remove_from_combat(id)),
            Effect::Flip(_) => each.for_each(|id| {
                self.tell(cr!("710.2"), |board| format!("{} flips", board.name(id)));
                self.state.object_mut(id).marks |= Mark::Flipped;
            }),
            Effect::TurnFaceDown(_) => each.for_each(|id| {
                self.tell(cr!("708.2a"), |board| format!("{} is turned face down", board.name(id)));
                self.state.object_mut(id).timestamp = self.state.timestamp();
                self.state.object_mut(id).marks |= Mark::FaceDown;
            }),
            Effect::Becomes(_, Status::Monstrous) => {
                each.for_each(|id| self.state.object_mut(id).marks |= Mark::Monstrous)
            }
            Effect::Becomes(_, Status::Suspected) => {
                each.for_each(|id| self.state.object_mut(id).marks |= Mark::Suspected)
            }
            Effect::Becomes(_, Status::Renowned) => {
                each.for_each(|id| self.state.object_mut(id).marks |= Mark::Renowned)
            }
            _ => {
                return Err(crate::Refusal::new(
                    crate::RefusalKind::Unsupported,
                    &[],
                    "an effect can't give that status yet",
                )
                .into());
            }
        }
        self.after_change()?;
        Ok(Outcome::of(permanents))
    }

    /// CR 701.14
    fn fight(&mut self, one: &Ref, other: &Ref, context: &Context) -> Flow<Outcome> {
        let mut fighters = self.affected_permanents(one, context)?;
        if fighters.len() < 2 && (one != other || matches!(one, Ref::This)) {
            fighters.extend(self.affected_permanents(other, context)?);
        }
        let board = self.board();
        let (&[one, other], true) = (&fighters[..], fighters.iter().all(|&id| board.is_creature(id))) else {
            self.cite(cr!("701.14b"));
            return Ok(Outcome::default());
        };
        let blow = |source, to: ObjectId| EventKind::Damage {
            source,
            to: to.into(),
            amount: board.power(source).max(0).unsigned_abs(),
            kind: DamageKind::Noncombat,
        };
        let fought = |id: ObjectId| {
            EventKind::from(Occurrence::by(board.controller(id), Verb::Performs(Deed::Fight)).subject(id))
        };
        let events =
            [blow(one, other), blow(other, one), fought(one)].into_iter().chain((one != other).then(|| fought(other)));
        let events: Vec<_> = events.collect();
        self.cite(cr!("701.14a"));
        self.perform(Cause::Effect(context.this), events)?;
        Ok(Outcome::of(fighters))
    }

    /// CR 701.34a
    fn proliferate(&mut self, context: &Context) -> Flow {
        self.cite(cr!("701.34a"));
        let everything = self.state.permanents().map(Entity::from).chain(self.state.apnap().map(Entity::from));
        let with_counters = everything.filter(|&it| self.board().counters(it).count(None) > 0).collect();
        let mut events =
            vec![Occurrence::by(context.actor, Verb::Performs(Deed::Proliferate)).subject(context.this).into()];
        let chosen = self.choose(context.asking(Purpose::Choose), with_counters, 0, usize::MAX)?;
        let poisoned = self.poisoned_further(&chosen, context)?;
        for on in chosen {
            let gets = |kind| kind != crate::CounterKind::POISON || on.player().is_none_or(|it| poisoned.contains(&it));
            events.extend(
                self.board()
                    .counters(on)
                    .iter()
                    .filter(|&(kind, _)| gets(kind))
                    .map(|(kind, _)| EventKind::PutCounters { on, kind, count: 1, by: context.actor }),
            );
        }
        self.perform(Cause::Effect(context.this), events).map(drop)
    }

    /// CR 701.3b: nothing happens to what can't be attached there, or already is.
    fn attach(&mut self, what: &Ref, to: &Ref, context: &Context) -> Flow<Outcome> {
        let mut attachments = self.affected_permanents(what, context)?;
        let takes_one = |board: crate::evaluate::Board, host| attachments.iter().any(|&id| board.can_attach(id, host));
        let Some(&host) = self.affected(to, Purpose::Choose, context, &takes_one)?.first() else {
            self.cite(cr!("701.3b"));
            return Ok(Outcome::default());
        };
        attachments.retain(|&id| self.board().can_attach(id, host) && self.state.object(id).attached_to != Some(host));
        self.perform(
            Cause::Effect(context.this),
            attachments.iter().map(|&object| EventKind::Attach { object, to: Some(host) }),
        )?;
        Ok(Outcome::of(attachments))
    }

    /// CR 701.6a
    fn counter(&mut self, what: &Ref, destination: Option<&'static Destination>, context: &Context) -> Flow<Outcome> {
        let (mut countered, mut moves) = (Vec::new(), Vec::new());
        for id in self.affected_objects(what, context)? {
            // CR 603.1a: what an ability creates is another ability, with a body of its own.
            let (object, is_body) = (self.state.object(id), |body: &Body| {
                self.state
                    .object(id)
                    .choices
                    .iter()
                    .flat_map(|it| &it.parts)
                    .any(|part| std::ptr::eq(part.body.0, body))
            });
            let text = object.ability.as_ref().and_then(|it| it.context.ability);
            let says_so = matches!(text.map(|it| it.0), Some(Ability::Triggered(it)) if it.cant_be_countered && is_body(&it.body));
            if says_so || self.board().is_under(id, &RuleChange::CantBeCountered) {
                self.tell(cr!("101.2"), |board| format!("{} can't be countered", board.name(id)));
            } else if self.state.object(id).is_in(Zone::Stack) {
                let moved = match destination {
                    Some(destination) => self.move_to(id, destination, context)?,
                    None => Move::new(id, Zone::Graveyard),
                };
                moves.push(moved.by_action(Verb::Counters, context.actor));
                countered.push(id);
            }
        }
        self.perform(Cause::Effect(context.this), moves)?;
        Ok(Outcome::of(countered))
    }

    /// For a change that is no event, such as a new continuous effect.
    pub(crate) fn after_change(&mut self) -> Flow {
        self.follow_changes()?;
        self.notice_states()
    }

    /// CR 702.103f
    pub(crate) fn end_bestow(&mut self, id: ObjectId) {
        let label = crate::model::CostLabel::Keyword(crate::vocabulary::KeywordName::Bestow);
        self.tell(cr!("702.103f"), |board| format!("{} stops being an Aura", board.name(id)));
        let is_its_own = |effect: &crate::state::Continuous| match &effect.reach {
            crate::state::Reach::Fixed(changes) => {
                effect.context.cost_label == Some(label) && changes.iter().any(|(entity, _)| *entity == id.into())
            }
            crate::state::Reach::Open(..) => false,
        };
        Arc::make_mut(&mut self.state.continuous).retain(|effect| !is_its_own(effect));
        let object = self.state.object_mut(id);
        object.attached_to = None;
        object.choices.iter_mut().for_each(|choices| Arc::make_mut(choices).paid.retain(|(paid, _)| *paid != label));
    }
}

impl crate::evaluate::Board<'_> {
    /// CR 701.27c, 701.27d
    pub(crate) fn can_transform(self, id: ObjectId) -> bool {
        let object = self.object(id);
        let turns = |card: crate::Card| {
            card.is_double_faced() && card.values(1 - object.face, Zone::Battlefield).types.is_permanent()
        };
        object.card.is_some_and(turns) && !object.is(Mark::FaceDown)
    }
}
