//! Counters (CR 122).

use super::actions::objects;
use super::damage::among_targets;
use crate::model::{Amount, Effect, Pick, Ref};
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::oracle::scope::Class;
use crate::vocabulary::{CounterKind, Name};

fn together(mut parts: Vec<Effect>) -> Effect {
    if parts.len() == 1 { parts.remove(0) } else { Effect::Together(parts) }
}

pub(super) fn put(p: &mut Parser) -> Option<Effect> {
    p.first(&[up_to, same_as_on, one_of, |p| p.list("and", portion).map(together)])
}

/// A number that the actor picks, "up to three" or "any number of", and the instruction that picks it.
fn picked_number(p: &mut Parser, most: Amount) -> Option<(Effect, Amount)> {
    let var = p.new_var()?;
    Some((Effect::Choose(Pick::Number(Amount::N(0), most)).bind(p.use_var(var)), Amount::Var(var)))
}

fn up_to(p: &mut Parser) -> Option<Effect> {
    let (most, kind) = (p.after("up to", phrases::quantity)?, phrases::counter_kind(p)?);
    let holder = p.after("on", one_known)?;
    let (pick, number) = picked_number(p, most)?;
    Some(Effect::Sequence(vec![pick, Effect::PutCounters(holder, kind, number)]))
}

fn one_known(p: &mut Parser) -> Option<Ref> {
    phrases::objects(p)
        .filter(|one| !one.noun.plural && !matches!(one.reference, Ref::Chosen(_)))
        .map(|one| one.reference)
}

/// "Two +1/+1 counters on it", "a number of charge counters on ~ equal to …".
fn portion(p: &mut Parser) -> Option<Effect> {
    let Some(mut counters) = phrases::counters(p) else {
        p.eat("a number of");
        let kind = phrases::counter_kind(p)?;
        let holder = p.after("on", objects)?;
        return Some(Effect::PutCounters(holder.reference, kind, p.after("equal to", phrases::amount)?));
    };
    let holder = p.after("on", objects)?.reference;
    if let [(_, amount)] = &mut counters[..] {
        *amount = phrases::scaled(p, amount.clone());
    }
    (counters.len() == 1 || !matches!(holder, Ref::Chosen(_))).then_some(())?;
    Some(together(
        counters.into_iter().map(|(kind, amount)| Effect::PutCounters(holder.clone(), kind, amount)).collect(),
    ))
}

/// "Your choice of a flying counter or a reach counter on it".
fn one_of(p: &mut Parser) -> Option<Effect> {
    p.eat("your choice of");
    let keywords = |p: &mut Parser| {
        let names = p.after("a|an", |p| p.list("or", phrases::keyword_name)).filter(|_| p.eat("counter"))?;
        (names.len() > 1).then(|| names.into_iter().map(|name| name.word().parse().ok()).collect())?
    };
    let kinds: Vec<CounterKind> = p
        .attempt(keywords)
        .or_else(|| p.list("or", |p| p.after("a|an", phrases::counter_kind)))
        .filter(|kinds| kinds.len() > 1)?;
    let holder = p.after("on", phrases::objects).filter(|holder| !holder.noun.plural)?.reference;
    let option =
        |kind: CounterKind| (Name::new(&kind.to_string()), Effect::PutCounters(holder.clone(), kind, Amount::N(1)));
    Some(Effect::OneOf(kinds.into_iter().map(option).collect()))
}

/// "Its counters on target creature".
fn same_as_on(p: &mut Parser) -> Option<Effect> {
    p.expect("(its|those) counters on")?;
    let from = p.antecedent(|phrase| !phrase.noun.plural && phrase.noun.class != Class::Player)?;
    matches!(from.reference, Ref::This | Ref::Event(_)).then_some(())?;
    Some(Effect::CopyCounters(from.reference, phrases::objects(p)?.reference))
}

pub(super) fn distribute(p: &mut Parser) -> Option<Effect> {
    let (total, kind) = (phrases::quantity(p)?, phrases::counter_kind(p)?);
    let index = p.after("among", |p| among_targets(p, total))?;
    Some(Effect::Divided(index, Box::new(Effect::PutCounters(Ref::Each, kind, Amount::Event))))
}

pub(super) fn remove(p: &mut Parser) -> Option<Effect> {
    if !p.sees("them from") && p.eat("those counters|all of them|them") {
        let (holder, kind) = p.scope().counters.clone()?;
        return Some(Effect::RemoveCounters(holder.clone(), kind, Amount::Counters(holder, kind)));
    }
    if p.sees("up to|any number of") {
        let most = p.after("up to", phrases::quantity);
        p.eat("any number of");
        let (kind, holder) = (phrases::any_counter(p)?, p.after("from", one_known)?);
        let (pick, number) = picked_number(p, most.unwrap_or_else(|| Amount::Counters(holder.clone(), kind)))?;
        return Some(Effect::Sequence(vec![pick, Effect::RemoveCounters(holder, kind, number)]));
    }
    if p.eat("a number of") {
        let (kind, amount) = (phrases::any_counter(p)?, p.after("equal to", phrases::amount)?);
        return Some(Effect::RemoveCounters(p.after("from", objects)?.reference, kind, amount));
    }
    let amount = if p.eat("all") { None } else { Some(phrases::quantity(p)?) };
    let kind = phrases::any_counter(p)?;
    let holder = p.after("from", objects)?;
    Some(match amount {
        Some(amount) => Effect::RemoveCounters(holder.reference, kind, amount),
        None if holder.noun.plural || matches!(holder.reference, Ref::Chosen(_)) => {
            let all = Effect::RemoveCounters(Ref::Each, kind, Amount::Counters(Ref::Each, kind));
            Effect::ForEach(holder.reference, Box::new(all))
        }
        None => Effect::RemoveCounters(holder.reference.clone(), kind, Amount::Counters(holder.reference, kind)),
    })
}

/// "A +1/+1 counter from ~ onto target creature".
pub(super) fn relocate(p: &mut Parser) -> Option<Effect> {
    let any = p.eat("any number of");
    let amount = if any || p.eat("all") { None } else { Some(phrases::quantity(p)?) };
    let (kind, from) = (phrases::any_counter(p)?, p.after("from", one_known)?);
    let to = p.after("onto", phrases::objects).filter(|to| !to.noun.plural)?.reference;
    let amount = amount.unwrap_or_else(|| Amount::Counters(from.clone(), kind));
    let (pick, amount) = if any { picked_number(p, amount)? } else { (Effect::Nothing, amount) };
    Some(Effect::Sequence(vec![pick, Effect::MoveCounters(from, to, kind, amount)]))
}

/// CR 701.10e
pub(super) fn double(p: &mut Parser) -> Option<Effect> {
    let (each, holders) = if p.eat("the number of each kind of counter on") {
        (Effect::CopyCounters(Ref::Each, Ref::Each), objects(p)?)
    } else {
        let kind = p.after("the number of", phrases::counter_kind)?;
        (Effect::PutCounters(Ref::Each, kind, Amount::Counters(Ref::Each, Some(kind))), p.after("on", objects)?)
    };
    Some(Effect::ForEach(holders.reference, Box::new(each)))
}

/// "{E}{E}", "a poison counter".
pub(super) fn get(p: &mut Parser) -> Option<Effect> {
    let energy = |p: &mut Parser| {
        let times = phrases::quantity(p);
        let symbols = i32::try_from(std::iter::from_fn(|| p.expect("{e}")).count()).ok().filter(|&count| count > 0)?;
        Some((CounterKind::ENERGY, times.unwrap_or(Amount::N(1)).times(symbols)))
    };
    // CR 107.17
    if let tickets @ 1.. = std::iter::from_fn(|| p.expect("{tk}")).count() {
        return Some(Effect::PutCounters(
            Ref::Actor,
            CounterKind::named("ticket"),
            Amount::N(i32::try_from(tickets).ok()?),
        ));
    }
    if let Some(amount) = p.after("an amount of {e} equal to", phrases::amount) {
        return Some(Effect::PutCounters(Ref::Actor, CounterKind::ENERGY, amount));
    }
    let (kind, amount) =
        p.attempt(energy).or_else(|| phrases::counters(p).filter(|counters| counters.len() == 1)?.pop())?;
    // Rad and ticket counters have rules of their own.
    [CounterKind::ENERGY, CounterKind::POISON, CounterKind::named("experience")].contains(&kind).then_some(())?;
    Some(Effect::PutCounters(Ref::Actor, kind, phrases::scaled(p, amount)))
}
