//! How instructions combine: sequences, conditions, options and repetition.

use crate::events::Cause;
use crate::model::{Deed, Effect, Ref, Var, Verb};
use crate::run::{Asking, Flow, Run, refuse};
use crate::state::{Context, Occurrence, Outcome};
use crate::{Entity, Item, PlayerId, Purpose};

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

    fn takes_from_the_top(&self) -> bool {
        matches!(self, Effect::Move(Ref::Top(..), _)) || self.parts().into_iter().any(Effect::takes_from_the_top)
    }

    fn is_a_choice(&self) -> bool {
        match self {
            Effect::Bind(_, inner) => inner.is_a_choice(),
            other => matches!(other, Effect::Select(Ref::Chosen(_)) | Effect::Choose(_)),
        }
    }

    fn bound(&self, vars: &mut Vec<Var>) {
        if let Effect::Bind(var, _) = self {
            vars.push(*var);
        }
        self.parts().into_iter().for_each(|part| part.bound(vars));
    }
}

/// One round of `By`, `ForEach` or `Divided`.
#[derive(Clone, Copy)]
pub(super) enum Round {
    Actor(crate::PlayerId),
    Each(Entity),
    Share(Entity, u32),
}

impl Context {
    /// Runs `play` with the round's words filled in.
    pub(super) fn in_round<T>(&mut self, round: Round, play: impl FnOnce(&mut Context) -> T) -> T {
        let outer = (self.actor, self.each, self.event.size);
        match round {
            Round::Actor(player) => self.actor = player,
            Round::Each(entity) => self.each = Some(entity),
            Round::Share(entity, share) => (self.each, self.event.size) = (Some(entity), share as i32),
        }
        let result = play(self);
        (self.actor, self.each, self.event.size) = outer;
        result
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
            // CR 608.2f: there is one top card at a time, so the effect's controller orders each player's share.
            Effect::ForEach(each, inner) if inner.takes_from_the_top() => {
                self.cite(cr!("608.2f"));
                let rounds = self.rounds_in_turn(each, Some(context.you), context)?;
                self.in_rounds(inner, rounds, context)
            }
            Effect::By(_, inner) | Effect::ForEach(_, inner) | Effect::Divided(_, inner) => {
                let rounds = self.rounds(effect, context)?;
                self.in_rounds(inner, rounds, context)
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

    /// In APNAP order. Without a `chooser`, each player orders their own.
    fn rounds_in_turn(&mut self, each: &Ref, chooser: Option<PlayerId>, context: &Context) -> Flow<Vec<Round>> {
        let named = self.select(each, Purpose::Choose, context)?;
        let mut rounds = Vec::new();
        for player in self.state.apnap().collect::<Vec<_>>() {
            let theirs = named.iter().copied().filter(|&it| self.board().player_of(it) == player).collect();
            let asking = Asking { player: chooser.unwrap_or(player), ..context.asking(Purpose::Choose) };
            rounds
                .extend(self.put_in_order(asking, theirs, |&it| Item::new(Some(it), ()))?.into_iter().map(Round::Each));
        }
        Ok(rounds)
    }

    /// CR 800.4g: who chooses in place of a player who has left the game.
    fn stand_in(&mut self, gone: PlayerId, context: &Context) -> Flow<Option<Entity>> {
        self.cite(cr!("800.4g"));
        let able =
            self.state.apnap().filter(|&it| gone == context.you || it != context.you).map(Entity::from).collect();
        self.choose_one(Asking { player: context.you, ..context.asking(Purpose::Choose) }, able)
    }

    /// CR 608.2d: a player can't choose to do the impossible.
    fn offer(&mut self, effect: &'static Effect, context: &mut Context) -> Flow<Outcome> {
        self.cite(cr!("608.2d"));
        let accepted = self.until_legal(|run| match run.yes_or_no(context.asking(Purpose::May))? {
            true if !run.is_possible(effect, context) => refuse(&[cr!("608.2d")], "that option is impossible"),
            accepted => Ok(accepted),
        })?;
        if !accepted {
            return Ok(Outcome::default());
        }
        // CR 118.12: "if you do" asks only whether the player chose to.
        Ok(Outcome { done: true, ..self.carry_out(effect, context)? })
    }

    pub(super) fn rounds(&mut self, effect: &'static Effect, context: &mut Context) -> Flow<Vec<Round>> {
        Ok(match effect {
            Effect::By(players, inner) => {
                let mut named = self.select(players, Purpose::Choose, context)?;
                if let [Entity::Player(gone)] = named[..]
                    && !self.state.player(gone).is_playing()
                    && inner.is_a_choice()
                {
                    named = self.stand_in(gone, context)?.into_iter().collect();
                }
                if named.len() > 1 {
                    self.cite(cr!("101.4"));
                }
                let players = self.state.apnap().filter(|&player| named.contains(&player.into())).collect();
                self.followers(players, inner, context)?.into_iter().map(Round::Actor).collect()
            }
            Effect::ForEach(each, _) => {
                self.select(each, Purpose::Choose, context)?.into_iter().map(Round::Each).collect()
            }
            Effect::Divided(slot, _) => context
                .targets
                .get(usize::from(*slot))
                .into_iter()
                .flatten()
                .map(|aim| Round::Share(aim.at, aim.share))
                .collect(),
            _ => Vec::new(),
        })
    }

    /// Afterwards each variable holds the outcomes of all the rounds.
    fn in_rounds(&mut self, effect: &'static Effect, rounds: Vec<Round>, context: &mut Context) -> Flow<Outcome> {
        let mut vars = Vec::new();
        effect.bound(&mut vars);
        let (mut total, mut totals) = (Outcome::default(), vec![Outcome::default(); vars.len()]);
        // CR 608.2e: every player takes each step before anyone takes the next.
        let by_players =
            rounds.len() > 1 && matches!(rounds[..], [Round::Actor(one), Round::Actor(other), ..] if one != other);
        let steps = match effect {
            Effect::Sequence(steps) if by_players => steps.iter().collect(),
            other => vec![other],
        };
        let mut own = vec![Vec::new(); rounds.len()];
        for step in steps {
            total = Outcome::default();
            if by_players && vars.is_empty() && step.is_simple() {
                let known = self.moved.len();
                total = self.rounds_at_once(step, rounds.clone(), context)?;
                context.moved.extend(&self.moved[known..]);
                continue;
            }
            let all_pay = by_players && matches!(step, Effect::Bind(_, offer) if matches!(**offer, Effect::MayPay(_)));
            if all_pay {
                self.pledged = Some(Vec::new());
            }
            for (round, own) in rounds.iter().zip(&mut own) {
                context.outcomes.retain(|(var, _)| !vars.contains(var));
                context.outcomes.append(own);
                total.merge(context.in_round(*round, |context| self.carry_out(step, context))?);
                own.extend(context.outcomes.extract_if(.., |(var, _)| vars.contains(var)));
            }
            if let Some(payments) = self.pledged.take_if(|_| all_pay) {
                let known = self.moved.len();
                self.perform(Cause::Rules, payments)?;
                context.moved.extend(&self.moved[known..]);
            }
        }
        for (var, outcome) in own.into_iter().flatten() {
            vars.iter()
                .zip(&mut totals)
                .filter(|(bound, _)| **bound == var)
                .for_each(|(_, total)| total.merge(outcome.clone()));
        }
        vars.into_iter().zip(totals).for_each(|(var, outcome)| context.bind(var, outcome));
        Ok(total)
    }
}
