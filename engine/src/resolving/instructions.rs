//! How instructions combine: sequences, conditions, options and repetition.

use super::rounds::Round;
use crate::Purpose;
use crate::events::Cause;
use crate::model::{Count, Deed, Effect, Ref, Verb};
use crate::run::{Flow, Run, refuse};
use crate::state::{Context, Occurrence, Outcome};

impl Effect {
    /// The instructions directly inside it that are carried out as part of it.
    pub(crate) fn parts(&self) -> Vec<&Effect> {
        use Effect::*;
        match self {
            Sequence(all) | Together(all) => all.iter().collect(),
            By(_, one)
            | ForEach(_, one)
            | InTurn(_, one)
            | Loop(_, one)
            | Divided(_, one)
            | Repeat(_, one)
            | Bind(_, one)
            | May(one)
            | Perform(_, _, one) => vec![one],
            If(_, then, otherwise) => vec![then, otherwise],
            OneOf(options) => options.iter().map(|(_, option)| option).collect(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn could_add_mana(&self) -> bool {
        matches!(self, Effect::AddMana(_)) || self.parts().into_iter().any(Effect::could_add_mana)
    }

    /// There is one top card at a time, and spells are cast one after another.
    fn goes_one_at_a_time(&self) -> bool {
        matches!(self, Effect::Move(Ref::Top(..), _) | Effect::MayCast(..))
            || self.parts().into_iter().any(Effect::goes_one_at_a_time)
    }

    /// The two steps of "copy it, and you may cast the copy".
    fn copying_and_offer(&self) -> Option<(&Effect, &Effect)> {
        let Effect::Sequence(steps) = self else { return None };
        let [copying @ Effect::Bind(var, copy), offer @ Effect::MayCast(Ref::Var(offered), Count::AtLeast(0), _)] =
            &steps[..]
        else {
            return None;
        };
        (var == offered && matches!(**copy, Effect::CopyCard(_))).then_some((copying, offer))
    }
}

impl Run {
    pub(crate) fn carry_out(&mut self, effect: &'static Effect, context: &mut Context) -> Flow<Outcome> {
        self.count_events(1)?;
        let known = self.moved.len();
        let outcome = self.nested(|run| {
            if effect.is_simple() { run.at_once(effect, context) } else { run.step_by_step(effect, context) }
        })?;
        // CR 400.7j
        if effect.is_simple() || effect.parts().is_empty() {
            context.moved.extend(&self.moved[known..]);
        }
        Ok(outcome)
    }

    fn step_by_step(&mut self, effect: &'static Effect, context: &mut Context) -> Flow<Outcome> {
        match effect {
            Effect::Sequence(all) | Effect::Together(all) => {
                all.iter().try_fold(Outcome::done_if(true), |_, one| self.carry_out(one, context))
            }
            // CR 608.2f: the effect's controller orders each player's share.
            Effect::ForEach(each, inner) if inner.goes_one_at_a_time() => {
                self.cite(cr!("608.2f"));
                // One offer of all the copies lets the order be chosen by casting them.
                if let Some((copying, offer)) = inner.copying_and_offer() {
                    let rounds = self.rounds(effect, context)?;
                    self.in_rounds(copying, rounds, context)?;
                    return self.carry_out(offer, context);
                }
                let rounds = self.rounds_in_turn(each, Some(context.you), context)?;
                self.in_rounds(inner, rounds, context)
            }
            Effect::By(_, inner) | Effect::ForEach(_, inner) | Effect::Divided(_, inner) => {
                let rounds = self.rounds(effect, context)?;
                self.side_by_side(inner, rounds, context)
            }
            Effect::InTurn(each, inner) => {
                let rounds = self.rounds_in_turn(each, None, context)?;
                self.in_rounds(inner, rounds, context)
            }
            Effect::Loop(again, inner) => {
                let (mut vars, mut total) = (Vec::new(), Outcome::default());
                inner.bound(&mut vars);
                loop {
                    context.outcomes.retain(|(var, _)| !vars.contains(var));
                    total.merge(self.carry_out(inner, context)?);
                    if !context.outcome(*again).is_some_and(|again| again.done) {
                        break Ok(total);
                    }
                }
            }
            Effect::Repeat(times, inner) => {
                let times = self.board().reading(context).count(times) as usize;
                self.count_events(times)?;
                self.in_rounds(inner, vec![Round::Actor(context.actor); times], context)
            }
            Effect::Bind(var, inner) => {
                let outcome = self.carry_out(inner, context)?;
                context.bind(*var, outcome.clone());
                Ok(outcome)
            }
            Effect::If(condition, then, otherwise) => {
                let holds = self.board().reading(context).holds(condition);
                self.carry_out(if holds { then } else { otherwise }, context)
            }
            Effect::May(inner) => self.offer(inner, context),
            Effect::MayPay(costs) => {
                self.cite(cr!("118.12"));
                self.offer_payment(costs, context).map(Outcome::done_if)
            }
            Effect::OneOf(options) => {
                // CR 608.2d
                let possible: Vec<_> = options.iter().filter(|(_, option)| self.is_possible(option, context)).collect();
                match self.choose_word(
                    context.asking(Purpose::Choose),
                    possible.iter().map(|(word, _)| word.to_string()).collect(),
                )? {
                    Some(place) => self.carry_out(&possible[place].1, context),
                    None => Ok(Outcome::default()),
                }
            }
            Effect::Perform(deed, subject, inner) => {
                let subjects = self.board().reading(context).entities(subject);
                let outcome = self.carry_out(inner, context)?;
                let size = if *deed == Deed::Monstrosity { context.x } else { 1 };
                let done = Occurrence::by(context.actor, Verb::Performs(*deed)).size(size);
                self.perform(Cause::Rules, subjects.into_iter().map(|subject| done.subject(subject)))?;
                Ok(Outcome { done: true, ..outcome })
            }
            _ => self.take_action(effect, context),
        }
    }

    /// CR 608.2d: a player can't choose to do the impossible.
    pub(super) fn accepts(&mut self, effect: &Effect, context: &Context) -> Flow<bool> {
        self.cite(cr!("608.2d"));
        self.until_legal(|run| match run.yes_or_no(context.asking(Purpose::May))? {
            true if !run.is_possible(effect, context) => refuse(&[cr!("608.2d")], "that option is impossible"),
            accepted => Ok(accepted),
        })
    }

    fn offer(&mut self, effect: &'static Effect, context: &mut Context) -> Flow<Outcome> {
        if !self.accepts(effect, context)? {
            return Ok(Outcome::default());
        }
        // CR 118.12: "if you do" asks only whether the player chose to.
        Ok(Outcome { done: true, ..self.carry_out(effect, context)? })
    }
}
