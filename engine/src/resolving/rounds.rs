//! One instruction for several players or objects: what happens together and what in turn (CR 101.4, 608.2e, 608.2f).

use itertools::Itertools;

use crate::events::{Cause, EventKind};
use crate::model::{Amount, Effect, Ref, Var};
use crate::run::{Asking, Flow, Run};
use crate::state::{Context, Outcome};
use crate::{Entity, Item, ObjectId, PlayerId, Purpose};

impl Effect {
    fn is_a_choice(&self) -> bool {
        match self {
            Effect::Bind(_, inner) => inner.is_a_choice(),
            other => matches!(other, Effect::Select(Ref::Chosen(_)) | Effect::Choose(_)),
        }
    }

    pub(super) fn bound(&self, vars: &mut Vec<Var>) {
        if let Effect::Bind(var, _) = self {
            vars.push(*var);
        }
        self.parts().into_iter().for_each(|part| part.bound(vars));
    }

    fn is_an_offer_to_pay(&self) -> bool {
        match self {
            Effect::Bind(_, inner) | Effect::By(_, inner) => inner.is_an_offer_to_pay(),
            other => matches!(other, Effect::MayPay(_)),
        }
    }
}

/// One round of `By`, `ForEach` or `Divided`.
#[derive(Clone, Copy)]
pub(super) enum Round {
    Actor(PlayerId),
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

impl Round {
    fn player(self) -> Option<PlayerId> {
        match self {
            Round::Actor(player) => Some(player),
            Round::Each(entity) | Round::Share(entity, _) => entity.player(),
        }
    }
}

/// A round, with the outcomes that it has bound so far.
pub(super) struct Strand {
    round: Round,
    outcomes: Vec<(Var, Outcome)>,
}

impl Strand {
    /// Runs `play` in this round, with `vars` standing for the round's own outcomes.
    pub(super) fn resume<T>(&mut self, vars: &[Var], context: &mut Context, play: impl FnOnce(&mut Context) -> T) -> T {
        context.outcomes.retain(|(var, _)| !vars.contains(var));
        context.outcomes.append(&mut self.outcomes);
        let result = context.in_round(self.round, play);
        self.outcomes.extend(context.outcomes.extract_if(.., |(var, _)| vars.contains(var)));
        result
    }
}

fn strands(rounds: Vec<Round>) -> Vec<Strand> {
    rounds.into_iter().map(|round| Strand { round, outcomes: Vec::new() }).collect()
}

fn variables(effect: &Effect) -> Vec<Var> {
    let mut vars = Vec::new();
    effect.bound(&mut vars);
    vars
}

/// Makes each variable hold the outcomes of all the rounds.
fn join(strands: &[Strand], vars: &[Var], context: &mut Context) {
    for &var in vars {
        let mut total = Outcome::default();
        let own = strands.iter().flat_map(|strand| &strand.outcomes).filter(|(bound, _)| *bound == var);
        own.for_each(|(_, outcome)| total.merge(outcome.clone()));
        context.bind(var, total);
    }
}

impl Run {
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

    /// In APNAP order. Without a `chooser`, each player orders their own.
    pub(super) fn rounds_in_turn(
        &mut self,
        each: &Ref,
        chooser: Option<PlayerId>,
        context: &Context,
    ) -> Flow<Vec<Round>> {
        let named = self.select(each, Purpose::Choose, context)?;
        let mut rounds = Vec::new();
        let has_some = |&player: &PlayerId| named.iter().any(|&it| self.board().player_of(it) == player);
        let players = self.state.apnap().filter(has_some).collect();
        for player in self.in_team_order(players)? {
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

    /// Each round is over before the next begins.
    pub(super) fn in_rounds(
        &mut self,
        effect: &'static Effect,
        rounds: Vec<Round>,
        context: &mut Context,
    ) -> Flow<Outcome> {
        let (vars, mut strands) = (variables(effect), strands(rounds));
        let total = self.step_in_turn(effect, &mut strands, &vars, context)?;
        join(&strands, &vars, context);
        Ok(total)
    }

    /// CR 608.2e: every player takes each step before anyone takes the next. So it goes for each object's "unless", too.
    pub(super) fn side_by_side(
        &mut self,
        effect: &'static Effect,
        mut rounds: Vec<Round>,
        context: &mut Context,
    ) -> Flow<Outcome> {
        let steps = if let Effect::Sequence(steps) = effect { &steps[..] } else { std::slice::from_ref(effect) };
        let is_unless = matches!(steps, [offer, Effect::If(..)] if offer.is_an_offer_to_pay());
        let by_players = matches!(rounds[..], [Round::Actor(_), _, ..]);
        if rounds.len() < 2 || !by_players && !is_unless {
            let mut strands = strands(rounds);
            self.order_teammates(effect, &mut strands)?;
            return self.in_rounds(effect, strands.into_iter().map(|strand| strand.round).collect(), context);
        }
        if !by_players {
            self.cite(cr!("101.4"));
            rounds.sort_by_key(|round| match *round {
                Round::Each(it) => self.state.apnap().position(|player| player == self.board().player_of(it)),
                _ => None,
            });
        }
        let (vars, mut strands, mut total) = (variables(effect), strands(rounds), Outcome::default());
        for step in steps {
            let known = self.moved.len();
            if step.can_be_shared() {
                total = self.step_at_once(step, &mut strands, &vars, context)?;
                context.moved.extend(&self.moved[known..]);
            } else if step.is_an_offer_to_pay() {
                let outer = self.pledged.replace(Vec::new());
                total = self.step_in_turn(step, &mut strands, &vars, context)?;
                let payments = std::mem::replace(&mut self.pledged, outer).unwrap_or_default();
                let known = self.moved.len();
                self.perform(Cause::Rules, payments)?;
                context.moved.extend(&self.moved[known..]);
            } else {
                self.order_teammates(step, &mut strands)?;
                total = self.step_in_turn(step, &mut strands, &vars, context)?;
            }
        }
        join(&strands, &vars, context);
        Ok(total)
    }

    fn step_in_turn(
        &mut self,
        step: &'static Effect,
        strands: &mut [Strand],
        vars: &[Var],
        context: &mut Context,
    ) -> Flow<Outcome> {
        let mut total = Outcome::default();
        for strand in strands {
            total.merge(strand.resume(vars, context, |context| self.carry_out(step, context))?);
        }
        Ok(total)
    }

    /// Whether it is about to leave as part of a payment that waits for other players' decisions.
    pub(crate) fn is_pledged(&self, id: ObjectId) -> bool {
        self.pledged.iter().flatten().any(|event| matches!(event, EventKind::Move(moved) if moved.object == id))
    }

    /// CR 805.6
    fn order_teammates(&mut self, step: &Effect, strands: &mut [Strand]) -> Flow {
        if self.state.has_teams() && self.order_can_matter(step) {
            let order = self.in_team_order(strands.iter().filter_map(|it| it.round.player()).unique().collect())?;
            strands.sort_by_key(|strand| order.iter().position(|&it| Some(it) == strand.round.player()));
        }
        Ok(())
    }

    fn order_can_matter(&self, step: &Effect) -> bool {
        match step {
            Effect::Bind(_, inner) | Effect::May(inner) => self.order_can_matter(inner),
            Effect::Draw(Amount::N(_) | Amount::X | Amount::Var(_)) => self.draws_may_be_replaced(),
            Effect::Scry(_) | Effect::Search { .. } | Effect::Measure(_) | Effect::Select(_) => false,
            _ => true,
        }
    }
}
