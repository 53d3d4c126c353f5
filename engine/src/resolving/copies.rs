//! Copies of spells, abilities and cards (CR 707.10, 707.12), and new targets (CR 115.7).

use std::sync::Arc;

use itertools::Itertools;

use crate::events::Cause;
use crate::layers::Held;
use crate::model::{Ability, Change, CopyTargets, Effect, Ref, RuleChange, Verb};
use crate::run::{Flow, Run, mismatch, refuse};
use crate::state::{Aim, Choices, Context, Def, Mark, Object, Occurrence, Outcome, ValuesOrigin};
use crate::{Answer, Entity, Item, Mana, ObjectId, ObjectKind, Options, Purpose, Zone};

impl Choices {
    fn aimed_at(&self, targets: impl IntoIterator<Item = Entity>) -> Choices {
        let mut choices = self.clone();
        choices
            .parts
            .iter_mut()
            .flat_map(|part| part.targets.iter_mut().flatten())
            .zip(targets)
            .for_each(|(aim, at)| aim.at = at);
        choices
    }

    /// CR 115.3: one instance of "target" can't take the same thing twice.
    fn repeats_a_target(&self) -> bool {
        self.parts.iter().flat_map(|part| &part.targets).any(|aims| !aims.iter().map(|aim| aim.at).all_unique())
    }
}

impl Run {
    pub(super) fn copy_on_stack(
        &mut self,
        of: &Ref,
        times: u32,
        targets: &CopyTargets,
        except: &'static [Change],
        context: &Context,
    ) -> Flow<Outcome> {
        self.count_events(times as usize)?;
        let mut copies = Vec::new();
        // A spell that has left the stack is copied from its last known information.
        for original in self.select(of, Purpose::Choose, context)?.into_iter().filter_map(Entity::object) {
            if self.state.object(original).zone != Zone::Stack {
                continue;
            }
            if self.board().cannot_be_copied(original) {
                self.tell(cr!("101.2"), |board| format!("{} can't be copied", board.name(original)));
                continue;
            }
            if let CopyTargets::EachOf(each) = targets {
                copies.extend(self.copy_for_each(original, each, except, context)?);
                continue;
            }
            for _ in 0..times {
                let copy = self.put_copy_on_stack(original, except, context);
                if *targets == CopyTargets::MayChange {
                    self.cite(cr!("707.10c"));
                    self.choose_new_targets(copy, Changing::Any, context)?;
                }
                copies.push(copy);
            }
        }
        let of_spells = copies.iter().filter(|&&id| self.state.object(id).is_spell());
        let reports = of_spells.map(|&id| Occurrence::by(context.actor, Verb::Copies).subject(id)).collect_vec();
        self.perform(Cause::Rules, reports)?;
        copies.iter().try_for_each(|&copy| self.report_targeted(copy, &[]))?;
        Ok(Outcome::of(copies))
    }

    fn put_copy_on_stack(&mut self, original: ObjectId, except: &'static [Change], context: &Context) -> ObjectId {
        self.tell(cr!("707.10"), |board| format!("{} copies {}", board.name(context.actor), board.name(original)));
        let (board, old) = (self.board(), self.state.object(original));
        let kind = if old.ability.is_some() { old.kind } else { ObjectKind::Copy };
        let mut copy = Object::new(
            kind,
            board.copiable(original).except(except, board.reading(context)),
            context.actor,
            Zone::Stack,
        );
        if !old.is(Mark::FaceDown) {
            (copy.card, copy.face, copy.origin) = (old.card, old.face, ValuesOrigin::Face(Def(except)));
        }
        copy.ability.clone_from(&old.ability);
        copy.chosen = old.chosen;
        copy.choices = old
            .choices
            .as_deref()
            .map(|it| Arc::new(Choices { mana_spent: Mana::default(), cast_from: None, ..it.clone() }));
        let id = self.state.create(copy);
        // CR 702.103c: what a cost made of the spell, it makes of the copy.
        let paid = self.board().cast_costs(id).filter(|cost| self.state.object(id).times_paid(cost.label) > 0);
        for cost in paid.collect_vec() {
            self.apply_cost_changes(cost, &Context::new(id, context.actor));
        }
        id
    }

    /// CR 707.10d
    fn copy_for_each(
        &mut self,
        original: ObjectId,
        each: &Ref,
        except: &'static [Change],
        context: &Context,
    ) -> Flow<Vec<ObjectId>> {
        self.cite(cr!("707.10d"));
        let each = self.affected(each, Purpose::Choose, context, &|_, _| true)?;
        let choices = self.state.object(original).choices.clone().unwrap_or_default();
        let mut spell = self.stack_context(original);
        (spell.you, spell.actor) = (self.board().controller(original), self.board().controller(original));
        let could_target = |&at: &Entity| {
            let aimed = choices.aimed_at(std::iter::repeat(at));
            let legal = self.legal_targets_of(original, &aimed, &spell);
            !aimed.repeats_a_target() && legal.iter().flatten().flatten().count() == aimed.targets().count()
        };
        let targets = each.into_iter().filter(could_target).collect();
        let resolving_order =
            self.put_in_order(context.asking(Purpose::OrderCopies), targets, |&at| Item::new(Some(at), ()))?;
        let copy_at = |at| {
            let copy = self.put_copy_on_stack(original, except, context);
            let choices = &mut self.state.object_mut(copy).choices;
            *choices = choices.as_ref().map(|choices| Arc::new(choices.aimed_at(std::iter::repeat(at))));
            copy
        };
        Ok(resolving_order.into_iter().rev().map(copy_at).collect())
    }

    pub(super) fn retarget(&mut self, id: ObjectId, effect: &Effect, context: &Context) -> Flow {
        let old = self.state.object(id).targets().collect_vec();
        self.cite(if matches!(effect, Effect::ChangeTarget(_)) { cr!("115.7a") } else { cr!("115.7d") });
        self.choose_new_targets(
            id,
            if matches!(effect, Effect::ChangeTarget(_)) { Changing::All } else { Changing::Any },
            context,
        )?;
        self.report_targeted(id, &old)
    }

    fn choose_new_targets(&mut self, id: ObjectId, changing: Changing, context: &Context) -> Flow {
        let Some(choices) = self.state.object(id).choices.clone().filter(|choices| choices.targets().next().is_some())
        else {
            return Ok(());
        };
        let (spell, board) = (self.stack_context(id), self.board());
        let mut slots = Vec::new();
        for part in &choices.parts {
            // A target may be described by an earlier one, which can change too.
            let mut with_any_earlier = spell.clone();
            for (target, aims) in part.body.0.targets.iter().zip(&part.targets) {
                let legal = [&spell, &with_any_earlier].map(|context| board.legal_targets(id, target, context));
                let legal = legal.into_iter().flatten().unique().collect_vec();
                let candidates = legal.iter().map(|&at| Aim { at, share: 0, whose: None }).chain(aims.iter().copied());
                with_any_earlier.targets.push(candidates.collect());
                slots.extend(aims.iter().map(|aim| {
                    [aim.at].into_iter().chain(legal.iter().copied().filter(|&it| it != aim.at)).collect_vec()
                }));
            }
        }
        let legal_in = |run: &Run, choices: &Choices| {
            run.legal_targets_of(id, choices, &spell).into_iter().flatten().flatten().map(|aim| aim.at).counts()
        };
        let were_legal = legal_in(self, &choices);
        let must_change = changing == Changing::All && slots.iter().all(|slot| slot.len() > 1);
        let asking = context.asking(Purpose::NewTargets);
        let aimed = self.until_legal(|run| {
            let chosen = match run.ask(asking, Options::Slots(slots.clone()))? {
                Answer::Entities(chosen) => chosen,
                other => mismatch(other),
            };
            let aimed = choices.aimed_at(chosen.iter().copied());
            let legal = legal_in(run, &aimed);
            let wanted = chosen.iter().copied().counts();
            let changed =
                chosen.iter().zip(choices.targets()).filter(|(new, old)| *new != old).map(|(new, _)| new).collect_vec();
            let mut groups = aimed.parts.iter().flat_map(|part| part.body.0.targets.iter().zip(&part.targets));
            let is_scattered =
                groups.any(|(target, aims)| !run.board().go_together(target, aims.iter().map(|aim| aim.at)));
            if aimed.repeats_a_target() || is_scattered || changed.iter().any(|new| legal.get(new) != wanted.get(new)) {
                return refuse(&[cr!("115.7e")], "those targets are not legal together");
            }
            if chosen.iter().any(|it| were_legal.contains_key(it) && !legal.contains_key(it)) {
                return refuse(&[cr!("115.7d")], "that makes an unchanged target illegal");
            }
            match must_change && changed.len() < chosen.len() {
                true => refuse(&[cr!("115.7a")], "the target must change to another legal target"),
                false => Ok(aimed),
            }
        })?;
        self.state.object_mut(id).choices = Some(Arc::new(aimed));
        Ok(())
    }

    /// CR 707.12
    pub(super) fn copy_cards(&mut self, what: &Ref, context: &Context) -> Flow<Outcome> {
        self.cite(cr!("707.12"));
        let mut copies = Vec::new();
        for id in self.affected_objects(what, context)? {
            let original = self.state.object(id);
            let copy = Object::new(ObjectKind::Copy, self.board().copiable(id).clone(), context.actor, original.zone);
            let copy = Object { card: original.card, ..copy };
            copies.push(self.state.create(copy));
        }
        Ok(Outcome::of(copies))
    }
}

impl crate::evaluate::Board<'_> {
    /// Its own abilities are read too, since no rule change reaches a spell that has left the stack.
    fn cannot_be_copied(self, id: ObjectId) -> bool {
        let says_so = |held: &Held| matches!(held.ability.0, Ability::Static(own) if own.affects == Ref::This && own.condition.is_none() && own.changes.contains(&Change::Rule(RuleChange::CantBeCopied)));
        self.is_under(id, &RuleChange::CantBeCopied)
            || self.object(id).ability.is_none() && self.values(id).abilities.iter().any(says_so)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Changing {
    Any,
    All,
}
