//! Delayed and reflexive triggered abilities (CR 603.7, 603.12).

use super::clauses::{self, opening_duration};
use super::tree::sequence;
use super::{modes, sentences};
use crate::model::{Amount, Body, Condition, Duration, Effect, Ref, Triggered};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::Scope;
use crate::oracle::{abilities, phrases};

pub(super) const TIME: &str = "at (the beginning of|end of combat|[the] end of (that|this) combat)";

/// A delayed ability has an event of its own, so what it may say of the present one is bound first.
pub(super) fn keep_event(p: &mut Parser) -> Option<Vec<Effect>> {
    let mut kept = Vec::new();
    p.scope_mut().event_size = false;
    for index in 0..p.scope().mentions.len() {
        let reference = p.scope().mentions[index].reference.clone();
        let is_built_on_event = matches!(reference, Ref::Matching(..) | Ref::Union(_) | Ref::All(_))
            && crate::card::mentions(&reference, "Event")
            && !crate::card::mentions(&reference, "Chosen");
        if is_built_on_event
            || matches!(
                reference,
                Ref::Causer
                    | Ref::Event(_)
                    | Ref::ControllerOf(_)
                    | Ref::OwnerOf(_)
                    | Ref::DefendingPlayer
                    | Ref::Attached
            )
        {
            let var = p.new_var()?;
            p.scope_mut().mentions[index].reference = Ref::Var(var);
            kept.push(Effect::Select(reference).bind(var));
        }
    }
    if p.scope().that_much == Some(Amount::Event) {
        let var = p.new_var()?;
        p.scope_mut().that_much = Some(Amount::Var(var));
        kept.push(Effect::Measure(Amount::Event).bind(var));
    }
    Some(kept)
}

/// "… at the beginning of the next end step". Its targets are those of the ability that creates it.
pub(super) fn trailing(p: &mut Parser, effect: Effect) -> Option<Effect> {
    let mentions = p.scope().mentions.clone();
    let mut ability = abilities::trigger_event(p)?;
    p.scope_mut().mentions = mentions;
    let effect = if p.sees("if|unless") { clauses::qualified(p, effect, p.scope().vars)? } else { effect };
    ability.body = effect.into();
    let duration = if p.line_has_before("end of combat") { Duration::EndOfTurn } else { Duration::Forever };
    Some(Effect::Later(Box::new(ability), duration))
}

/// Reads the text of an ability that this one creates. It has targets of its own, and shares the outcomes.
fn inner<T>(p: &mut Parser, rule: impl FnOnce(&mut Parser) -> Option<T>) -> Option<T> {
    let outer = p.scope();
    let scope = Scope {
        outer_targets: outer.outer_targets + outer.targets.len(),
        targets: Vec::new(),
        outer_vars: outer.vars,
        duration: None,
        ..outer.clone()
    };
    let (read, inner) = p.within(scope, |p| Some((rule(p)?, p.scope().clone())))?;
    let scope = p.scope_mut();
    (scope.vars, scope.used, scope.resolved) = (inner.vars, inner.used, inner.resolved);
    Some(read)
}

/// "When you do, …", with the rest of the line.
pub(super) fn reflexive(p: &mut Parser) -> Option<Effect> {
    p.expect("when")?;
    let done = if p.eat("(you do|they do|that player does|you pay this cost one or more times),") {
        Condition::Done(p.scope().attempted.map(|var| p.use_var(var))?)
    } else if let Some(nth) = p.after("this ability resolves for the", phrases::ordinal) {
        // CR 603.7h
        p.expect("time this turn,")?;
        Condition::Compare(Amount::TimesResolved, crate::model::Comparison::Equal, Amount::N(i32::try_from(nth).ok()?))
    } else if p.sees("you (win|lose) the flip,") {
        // It belongs beside the flip, not inside the ability for the other result.
        p.outcome("flipped").filter(|flip| flip.0 >= p.scope().outer_vars)?;
        sentences::test(p).filter(|_| p.eat(","))?
    } else {
        // "When you discard a card this way" would trigger once for each, so it has to be about a single one.
        let at_most_one = p.scope().mentions.last().is_some_and(|latest| !latest.noun.plural)
            || p.find_in_sentence("one or more").is_some();
        (at_most_one && p.find_in_sentence("this way,").is_some())
            .then(|| phrases::condition(p))?
            .filter(|_| p.eat(","))?
    };
    let kept = keep_event(p)?;
    let condition = p.after("if", |p| phrases::condition(p).filter(|_| p.eat(",")));
    let mut body = inner(p, modes::body)?;
    let reflexive = |body: Body| Effect::Reflexive(Box::new(body));
    let effect = match condition {
        // CR 603.4: the condition is checked as it triggers and as it resolves.
        Some(condition) => {
            body.effect = std::mem::take(&mut body.effect).only_if(condition.clone());
            body.modal.is_none().then(|| reflexive(body).only_if(condition))?
        }
        None => reflexive(body),
    };
    Some(sequence(kept.into_iter().chain([effect.only_if(done)]).collect()))
}

/// "At the beginning of the next end step, …", "Whenever a creature attacks this turn, …".
pub(super) fn leading(p: &mut Parser) -> Option<Effect> {
    let repeats = p.sees("whenever");
    let is_step = p.sees("at");
    (repeats || is_step || p.sees("when")).then_some(())?;
    let is_next = p
        .find_in_sentence("next|end of combat")
        .is_some_and(|at| p.find_in_sentence(",").is_some_and(|comma| at < comma));
    let about_known = p.sees("when (that|the) (token|creature) (leaves|dies)")
        || p.line_has_before(":") && p.sees("when (this creature|~) becomes untapped");
    let kept = keep_event(p)?;
    let opening = opening_duration(p);
    // "When target creature dies this turn": the target is chosen now.
    let before = p.scope().mentions.len();
    let mut ability: Triggered = abilities::trigger_event(p)?;
    let stated = phrases::duration(p).or(opening);
    // CR 603.7b: with a duration it triggers each time, unless it waits for the next one.
    let repeats = repeats || stated.is_some() && !is_step && !is_next;
    let duration = match stated {
        Some(duration) => duration,
        None if is_step && is_next || about_known => Duration::Forever,
        // Anything else is an ability of the card itself.
        None => return None,
    };
    p.expect(",")?;
    ability.body = inner(p, |p| {
        ability.intervening = p.after("if", |p| phrases::condition(p).filter(|_| p.eat(",")));
        let effect = sentences::one_line(p)?;
        Some(Body { targets: p.scope().targets.clone(), effect, modal: None })
    })?;
    p.scope_mut().mentions.truncate(before);
    let effect = if repeats {
        Effect::Whenever(Box::new(ability), duration)
    } else {
        Effect::Later(Box::new(ability), duration)
    };
    Some(sequence(kept.into_iter().chain([effect]).collect()))
}
