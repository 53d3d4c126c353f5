//! Sentences, and the ways in which one depends on those before it: "if you do", "otherwise", "instead".

use std::mem::{discriminant, take};

use super::tree::{bound_to, depth_of_binding, innermost_last, last_part, leaves, sequence};
use super::{clauses, delayed, keyword_actions, library, riders};
use crate::model::{Amount, Condition, Effect, Filter, Ref};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::oracle::{abilities, phrases};

const MOST_SENTENCES: usize = 40;

/// How far the scope had got at some point of the text.
#[derive(Clone, Copy)]
struct Stage {
    vars: u8,
    used: usize,
    mentions: usize,
    resolved: usize,
    targets: usize,
}

impl Stage {
    fn of(p: &Parser) -> Stage {
        let scope = p.scope();
        let (used, mentions, resolved) = (scope.used.len(), scope.mentions.len(), scope.resolved.len());
        Stage { vars: scope.vars, used, mentions, resolved, targets: scope.targets.len() }
    }

    /// Whether the text since this point reads an outcome that was bound between `earlier` and it.
    fn reads_outcome_since(self, earlier: Stage, p: &Parser) -> bool {
        p.scope().used[self.used..].iter().any(|var| (earlier.vars..self.vars).contains(&var.0))
    }

    /// Whether the text since this point goes on about what was last spoken of between `earlier` and it.
    fn resumes(self, earlier: Stage, p: &Parser) -> bool {
        let latest = p.scope().mentions.get(earlier.mentions..self.mentions).and_then(<[_]>::last);
        latest.is_some_and(|latest| p.scope().resolved.get(self.resolved) == Some(&latest.reference))
    }

    /// Whether the text since this point opens with something that was first spoken of between `earlier` and it.
    fn takes_up(self, earlier: Stage, p: &Parser) -> bool {
        let is_first = |phrase: &Phrase| p.scope().resolved.get(self.resolved) == Some(&phrase.reference);
        let place = p.scope().mentions.iter().position(is_first);
        let is_new =
            |at| matches!(p.scope().mentions[at], Phrase { reference: Ref::Matching(..) | Ref::ChosenPlayer, .. });
        place.is_some_and(|at| (earlier.mentions..self.mentions).contains(&at) && is_new(at))
    }

    /// Whether it reads such an outcome, or speaks of a target that was first named there.
    fn depends_on(self, earlier: Stage, p: &Parser) -> bool {
        let first = p.scope().outer_targets;
        let named_there = |found: &Ref| matches!(found, Ref::Target(index) if (first + earlier.targets..first + self.targets).contains(&usize::from(*index)));
        self.reads_outcome_since(earlier, p) || p.scope().resolved[self.resolved..].iter().any(named_there)
    }
}

#[derive(Clone)]
struct Sentence {
    effect: Effect,
    start: Stage,
    /// If the effect is an `If`: where its consequence began.
    consequence: Option<Stage>,
}

/// The sentences of one line, with the table of a die roll that follows it.
pub(super) fn paragraph(p: &mut Parser) -> Option<Effect> {
    Some(sequence([one_line(p)?].into_iter().chain(library::results(p)).collect()))
}

pub(super) fn one_line(p: &mut Parser) -> Option<Effect> {
    let mut read = Vec::new();
    line(p, &mut read)?;
    Some(finish(read))
}

/// Whole lines, for as long as they are instructions.
pub(super) fn paragraphs(p: &mut Parser) -> Option<Effect> {
    let mut read = Vec::new();
    line(p, &mut read)?;
    while let Some(more) = p.after("\n", |p| {
        let mut more = read.clone();
        abilities::ability_word(p);
        line(p, &mut more).filter(|()| p.at_line_end()).map(|()| more)
    }) {
        read = more;
    }
    Some(sequence([finish(read)].into_iter().chain(library::results(p)).collect()))
}

fn finish(read: Vec<Sentence>) -> Effect {
    sequence(read.into_iter().map(|sentence| sentence.effect).collect())
}

fn line(p: &mut Parser, read: &mut Vec<Sentence>) -> Option<()> {
    let start = p.position();
    while !p.at_line_end() && read.len() < MOST_SENTENCES {
        let Some(more) = p.attempt(|p| with_variable(p, read)) else { break };
        *read = more;
    }
    (p.position() > start).then_some(())
}

/// One more sentence. An X that it defines is worked out once, first, if several instructions read it.
fn with_variable(p: &mut Parser, read: &[Sentence]) -> Option<Vec<Sentence>> {
    let add = |p: &mut Parser| {
        let mut more = read.to_vec();
        sentence(p, &mut more)?;
        if let Some(again) = p.scope().repeats {
            let start = more.first()?.start;
            more = vec![Sentence { effect: Effect::Loop(again, Box::new(finish(more))), start, consequence: None }];
            p.scope_mut().repeats = None;
            p.forget_outcomes(start.vars);
        }
        (p.eat(".") || p.token(p.position() - 1) == ".").then_some(more)
    };
    let (start, stage) = (p.mark(), Stage::of(p));
    let Some(definition_at) = p.find_in_sentence(", where x is") else { return add(p) };

    let line_end = (definition_at..).find(|&at| matches!(p.token(at), "" | "\n")).unwrap_or(definition_at);
    let readings = (p.position()..line_end).filter(|&at| phrases::has_x(p.token(at))).count() - 1;
    let inline = phrases::with_x(p, add)?;
    // Otherwise it was the X of an ability that the sentence creates.
    let Some(definition) = p.scope().x.clone().filter(|_| p.scope().x_definition.is_some()) else {
        return Some(inline);
    };
    let (end, targets) = (p.mark(), p.scope().targets.clone());
    let is_early = !p.scope().resolved[stage.resolved..].iter().any(|found| match found {
        Ref::Var(var) => var.0 >= stage.vars,
        other => matches!(other, Ref::Actor | Ref::Each),
    });
    if readings < 2
        || !is_early
        || inline.len() != read.len() + 1
        || p.scope().used[stage.used..].iter().any(|var| var.0 >= stage.vars)
    {
        return Some(inline);
    }
    p.reset(start);
    let var = p.new_var()?;
    p.use_var(var);
    p.scope_mut().x = Some(Amount::Var(var));
    match add(p).filter(|_| p.scope().targets == targets) {
        Some(mut measured) => {
            measured.insert(
                read.len(),
                Sentence { effect: Effect::Measure(definition).bind(var), start: stage, consequence: None },
            );
            Some(measured)
        }
        None => {
            p.reset(end);
            Some(inline)
        }
    }
}

fn sentence(p: &mut Parser, read: &mut Vec<Sentence>) -> Option<()> {
    if riders::rider(p, &mut read.iter_mut().map(|sentence| &mut sentence.effect).collect::<Vec<_>>()).is_some() {
        return Some(());
    }
    if let Some(last) = read.last_mut()
        && let Some(consequence) = last.consequence
        && let Effect::If(held, ..) = innermost_last(&mut last.effect)
        && p.lookahead(|p| p.after("if", phrases::condition))
            .is_some_and(|next| next == held.clone().negated() || next.negated() == *held)
    {
        // What the opposite case spoke of did not happen.
        p.scope_mut().mentions.truncate(consequence.mentions);
    }
    let start = Stage::of(p);
    // CR 406.3: a player who has looked once may look again.
    let shown =
        |p: &mut Parser| phrases::objects(p).filter(|_| p.eat("for as long as (it remains|they remain) exiled"));
    if let Some(cards) = p.attempt(|p| p.after("you may look at", shown).filter(|_| p.sees("."))) {
        matches!(cards.reference, Ref::Var(_)).then_some(())?;
        read.push(Sentence { effect: Effect::Select(cards.reference), start, consequence: None });
        return Some(());
    }
    if let Some(more) = p.after("repeat this process", more_rounds) {
        let start = read.first()?.start;
        let rounds = Effect::Repeat(Amount::Sum(vec![Amount::N(1), more]), Box::new(finish(take(read))));
        read.push(Sentence { effect: rounds, start, consequence: None });
        p.forget_outcomes(start.vars);
        // Whether a target is chosen again, or what else would be repeated, is not said.
        return (p.scope().targets.len() == start.targets && start.vars == 0).then_some(());
    }
    if p.eat("otherwise,") {
        let last = read.last_mut()?;
        let (consequence, other_branch) = (last.consequence, last_part(&mut last.effect)?);
        // What the other branch spoke of did not happen.
        let mentions = &mut p.scope_mut().mentions;
        mentions.truncate(consequence.map_or(usize::MAX, |consequence| consequence.mentions));
        mentions.retain(|phrase| !matches!(phrase.reference, Ref::Var(var) if bound_to(other_branch, var).is_some()));
        if let Some(Amount::Var(var)) = p.scope().that_much
            && let Some(skipped) = bound_to(other_branch, var)
        {
            p.scope_mut().that_much = stated_size(skipped);
        }
        let alternative = statement(p)?.0;
        let Effect::If(_, _, otherwise) = innermost_last(&mut read.last_mut()?.effect) else { return None };
        **otherwise = alternative;
        read.last_mut()?.consequence = None;
        return Some(());
    }
    if p.find_in_sentence("instead").is_some() && !read.is_empty() && p.attempt(|p| instead(p, read)).is_some() {
        return Some(());
    }
    if p.attempt(|p| for_those_who(p, read)).is_some() {
        return Some(());
    }
    let stands_alone = p.sees("if you (don't|didn't) (put|cast|create)|[then] put the rest");
    let follows_choice = read
        .last_mut()
        .is_some_and(|last| matches!(innermost_last(&mut last.effect), Effect::If(Condition::Done(_), ..)));
    let opens_with_pronoun = follows_choice && p.sees("it|that|they|those|untap|tap");
    let describes = p.find_in_sentence("is|are|has|have|it's|he's|she's|they're").is_some()
        && p.find_in_sentence("gain[s]|become[s]").is_none();
    let declined = p.sees("if you don't,");
    let shuffles = p.sees("then [that player] shuffle[s].");
    let (effect, consequence) = statement(p)?;
    // CR 708.2: what a permanent is while face down is among its copiable values, which no instruction can say.
    if describes
        && read.last_mut().is_some_and(|last| matches!(leaves(&mut last.effect).last(), Some(Effect::TurnFaceDown(_))))
        && matches!(effect, Effect::Apply(..))
    {
        return None;
    }
    if describes && read.last_mut().is_some_and(|last| riders::arrives_changed(&mut last.effect, &effect)) {
        return Some(());
    }
    if !stands_alone && let Some(last) = read.last_mut() {
        let mut vars = p.scope().used[start.used..].to_vec();
        vars.extend(
            p.scope()
                .outcomes
                .iter()
                .filter(|outcome| shuffles && outcome.verb == "searched")
                .filter_map(|outcome| outcome.var),
        );
        // "If you do, gain control of target creature. Untap it."
        let continues = last.consequence.is_some_and(|earlier| {
            start.depends_on(earlier, p)
                || start.takes_up(earlier, p)
                || opens_with_pronoun && start.resumes(earlier, p)
        });
        // After "you may cast it if it's red", "if you don't" is also when you can't.
        if declined && last.consequence.is_none() && matches!(innermost_last(&mut last.effect), Effect::If(..)) {
            vars.clear();
        }
        let depth = depth_of_binding(&mut last.effect, &vars).max(usize::from(continues));
        if depth > 0 {
            let place = (0..depth).try_fold(&mut last.effect, |outer, _| last_part(outer))?;
            *place = Effect::Sequence(vec![take(place), effect]);
            return Some(());
        }
    }
    read.push(Sentence { effect, start, consequence });
    Some(())
}

/// "Six more times", "once".
fn more_rounds(p: &mut Parser) -> Option<Amount> {
    p.pick(&[("once [more]", Amount::N(1))]).or_else(|| phrases::quantity(p).filter(|_| p.eat("more times")))
}

/// What "that much" is, of an instruction that is not carried out.
fn stated_size(effect: &Effect) -> Option<Amount> {
    match effect {
        Effect::GainLife(size)
        | Effect::LoseLife(size)
        | Effect::Draw(size)
        | Effect::Mill(size)
        | Effect::Damage(_, _, size) => Some(size.clone()),
        _ => None,
    }
}

/// A sentence that stands by itself, without its full stop.
fn statement(p: &mut Parser) -> Option<(Effect, Option<Stage>)> {
    p.eat("then");
    if let Some(times) = p.after("repeat the following process", phrases::repetitions) {
        return Some((Effect::Repeat(times, Box::new(p.after(".", one_line)?)), None));
    }
    if let Some(whole) = p.first(&[delayed::reflexive, delayed::leading]) {
        return Some((whole, None));
    }
    let conditional = p.after("if", |p| {
        let condition = test(p).filter(|_| p.eat(","))?;
        let consequence = Stage::of(p);
        let effect = p.first(&[delayed::leading, clauses::series])?;
        only_if_paid(p, consequence.targets..p.scope().targets.len(), &condition);
        (p.sees(".") || p.token(p.position() - 1) == ".").then_some((effect.only_if(condition), Some(consequence)))
    });
    conditional.or_else(|| Some((clauses::series(p)?, None)))
}

/// CR 601.2c: a target of a part that needs an optional cost is chosen only if the cost is paid.
fn only_if_paid(p: &mut Parser, targets: std::ops::Range<usize>, condition: &Condition) {
    if p.scope().is_spell && is_about_payment(condition) {
        p.scope_mut().targets[targets].iter_mut().for_each(|target| target.only_if = Some(condition.clone()));
    }
}

fn is_about_payment(condition: &Condition) -> bool {
    match condition {
        Condition::Not(inner) => is_about_payment(inner),
        other => matches!(other, Condition::Compare(Amount::TimesPaid(_), ..)),
    }
}

/// A condition, which may ask how an earlier instruction went.
pub(super) fn test(p: &mut Parser) -> Option<Condition> {
    let earlier = |p: &mut Parser| {
        if let Some(won) = p.pick(&[("you win the flip", true), ("you lose the flip", false)]) {
            let flip = Condition::Done(p.outcome("flipped")?);
            // A coin that wasn't flipped isn't lost.
            let offer =
                p.scope().offered.filter(|_| p.line_has_before("may flip")).map(|var| Condition::Done(p.use_var(var)));
            let lost =
                offer.map_or(flip.clone().negated(), |offer| Condition::And(vec![offer, flip.clone().negated()]));
            return Some(if won { flip } else { lost });
        }
        let some = if p.line_has_before("any (opponent|player) may") {
            "(a|any) player does|they do"
        } else {
            "(a|any) player does"
        };
        if let Some(some) = p.pick(&[(some, true), ("no (one|player) does", false)]) {
            let anyone = Condition::Done(p.scope().attempted_by_each.map(|var| p.use_var(var))?);
            return Some(if some { anyone } else { anyone.negated() });
        }
        if p.eat("you search your library this way") {
            // A search that isn't optional always takes in the library.
            let always = p.outcome("searched").map(|_| Condition::And(Vec::new()));
            return p.outcome("offered search").map(Condition::Done).or(always);
        }
        if p.eat(
            "you (don't|didn't) put (the card|it|that card|a card) (onto the battlefield|into your hand) [this way]",
        ) {
            let verb =
                if p.line_has_before("put (the card|it|that card|a card) into") { "to hand" } else { "to battlefield" };
            let moved = Ref::Var(p.outcome(verb)?);
            p.scope_mut().mentions.retain(|phrase| phrase.reference != moved);
            return Some(Condition::Exists(moved).negated());
        }
        if p.eat("you don't cast (it|that card) [this way]|it wasn't cast this way") {
            return Some(Condition::Done(p.outcome("cast")?).negated());
        }
        if p.sees("you win,") && p.eat("you win") {
            return keyword_actions::clash_won(p);
        }
        phrases::player(p).filter(|who| !who.noun.plural && !matches!(who.reference, Ref::Chosen(_)))?;
        let (done, declined) = (p.sees("do|does|pay"), p.sees("don't|doesn't"));
        p.expect("do|does|pay|don't|doesn't|can't").filter(|()| p.sees(","))?;
        let var = p.scope().offered.filter(|_| declined).or(p.scope().attempted)?;
        if !done {
            // Nothing came of it, so there is nothing of it to speak of.
            p.scope_mut().mentions.retain(|phrase| !matches!(phrase.reference, Ref::Var(made) if made.0 >= var.0));
        }
        let attempt = Condition::Done(p.use_var(var));
        Some(if done { attempt } else { attempt.negated() })
    };
    p.attempt(earlier).or_else(|| phrases::condition(p))
}

/// CR 614.15: "If …, … instead" takes the place of the sentence before it, or of the like instruction in that sentence.
fn instead(p: &mut Parser, read: &mut [Sentence]) -> Option<()> {
    let (start, last, attempted) = (Stage::of(p), read.last_mut()?, p.scope().attempted);
    // The tokens of the replaced sentence are never made.
    let made =
        |phrase: &Phrase| phrase.noun.token && matches!(phrase.reference, Ref::Var(var) if var.0 >= last.start.vars);
    p.scope_mut().mentions.retain(|phrase| !made(phrase));
    let start = Stage { mentions: p.scope().mentions.len(), ..start };
    let leading = p.after("if", |p| test(p).filter(|_| p.eat(",")));
    let early = p.eat("instead");
    let stop = p.find_in_sentence("instead if");
    let mut new = p.stopping_at(stop, clauses::series)?;
    (early || p.eat("instead")).then_some(())?;
    phrases::x_definition(p);
    let condition = leading.or_else(|| p.after("if", test))?;
    (p.sees(".") && !start.reads_outcome_since(last.start, p)).then_some(())?;

    let new_targets = start.targets..p.scope().targets.len();
    if !new_targets.is_empty() {
        (p.scope().is_spell && is_about_payment(&condition)).then_some(())?;
        let keeps_old = start.depends_on(last.start, p);
        only_if_paid(p, new_targets, &condition);
        if !keeps_old {
            only_if_paid(p, last.start.targets..start.targets, &condition.clone().negated());
        }
    }

    let kinds = |effect: &mut Effect| leaves(effect).into_iter().map(|leaf| discriminant(&*leaf)).collect::<Vec<_>>();
    let (old_kinds, new_kinds) = (kinds(&mut last.effect), kinds(&mut new));
    let alone = last.start.vars == 0;
    let whole = old_kinds.len() <= new_kinds.len() && (alone || old_kinds.first() == new_kinds.first());
    (whole && (old_kinds.len() == 1 || old_kinds.iter().all(|kind| new_kinds.contains(kind)))).then_some(())?;
    match attempted.zip(p.scope().attempted).filter(|_| old_kinds.len() == 1 && old_kinds == new_kinds) {
        // Whichever happens, it is one outcome.
        Some((old, replacing)) => {
            new = new.bind(old);
            let scope = p.scope_mut();
            scope
                .mentions
                .iter_mut()
                .filter(|phrase| phrase.reference == Ref::Var(replacing))
                .for_each(|phrase| phrase.reference = Ref::Var(old));
            scope.outcomes.retain(|outcome| outcome.var != Some(replacing));
            scope.pool.iter_mut().filter(|pool| pool.cards == replacing).for_each(|pool| pool.cards = old);
            scope.pool.iter_mut().for_each(|pool| pool.taken.retain(|&taken| taken != replacing));
            scope.attempted = Some(old);
        }
        None => p.forget_outcomes(last.start.vars),
    }
    p.scope_mut().that_much = None;
    p.forget(start.mentions, |found| matches!(found, Ref::Target(index) if usize::from(*index) >= start.targets));
    let opened_with_if = last.consequence.is_some();
    // After "If you do, draw a card", the replacement needs that condition too; after another "instead", it does not.
    let replaced = match &mut last.effect {
        Effect::If(Condition::Done(_), then, _) if opened_with_if => then,
        _ if opened_with_if => return None,
        effect => effect,
    };
    *replaced = Effect::If(condition, Box::new(new), Box::new(take(replaced)));
    last.consequence = None;
    Some(())
}

/// "Each opponent who doesn't loses 2 life", which goes on with each player's own attempt.
fn for_those_who(p: &mut Parser, read: &mut [Sentence]) -> Option<()> {
    if p.eat("[then] each player who searched their library this way shuffles") {
        return shuffle_after_search(p, read);
    }
    p.eat("then");
    let happens_once =
        p.line_has_before("any (opponent|player) may") && p.sees("if they do,") && !p.sees("if they do, they");
    let conditional = p.scope().attempted.is_none() && !happens_once && p.eat("if (they|a player|the player)");
    let prefixed = conditional || p.eat("for");
    let group = if conditional {
        Filter::Player
    } else {
        p.pick(&[("each player who", Filter::Player), ("each opponent who", Filter::Opponent)])?
    };
    let done = p.pick(&[("does|do", true), ("doesn't|don't|can't", false)])?;
    // "If a player does, sacrifice ~" happens once, however many do.
    (!conditional || p.sees(", (they|that player)") || p.sees_at(p.position() - 2, "they")).then_some(())?;
    let var = p.scope().attempted_by_each.map(|var| p.use_var(var))?;
    let start = p.scope().mentions.len();
    let player = p.new_var()?;
    let effect = if prefixed {
        p.mention(Ref::Var(player), Noun::one(Class::Player));
        Effect::Sequence(vec![Effect::Select(Ref::Actor).bind(player), p.after(",", clauses::series)?.by(Ref::You)])
    } else {
        p.mention(Ref::Actor, Noun::one(Class::Player));
        let outer = std::mem::replace(&mut p.scope_mut().another_acts, true);
        let effect = clauses::actor_predicates(p)?;
        p.scope_mut().another_acts = outer;
        effect
    };
    phrases::x_definition(p);
    p.forget(start, |_| true);
    let last = &mut read.last_mut()?.effect;
    let place = (0..depth_of_binding(last, &[var])).try_fold(last, |outer, _| last_part(outer))?;
    let Effect::By(Ref::All(players), inner) = innermost_last(place) else { return None };
    p.sees(".").then_some(())?;
    let effect = if **players == group || group == Filter::Player {
        effect
    } else {
        effect.only_if(Condition::Matches(Ref::Actor, group))
    };
    let attempt = Condition::Done(var);
    **inner = Effect::Sequence(vec![take(inner), effect.only_if(if done { attempt } else { attempt.negated() })]);
    Some(())
}

fn shuffle_after_search(p: &mut Parser, read: &mut [Sentence]) -> Option<()> {
    let offered = p.outcome("offered search")?;
    let Effect::May(search) = read.iter_mut().find_map(|sentence| bound_to(&mut sentence.effect, offered))? else {
        return None;
    };
    (p.sees(".") && p.scope().outcomes.iter().filter(|outcome| outcome.verb == "searched").count() == 1)
        .then_some(())?;
    **search = Effect::Sequence(vec![take(search), Effect::Shuffle]);
    Some(())
}
