//! Activated abilities (CR 602) and the limits on activating them.

use super::filters::said_since;
use super::{costs, timing};
use crate::CostVerb;
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun};
use crate::oracle::{effects, phrases};
use crate::vocabulary::*;

pub(super) fn activated(p: &mut Parser) -> Option<Activated> {
    p.find_in_sentence(":")?;
    let (start, position) = (p.mark(), p.position());
    let ability = costs_and_effect(p)?;
    if !said_since(p, position, ". x is") {
        return Some(ability);
    }
    // CR 107.3c: "X is …" comes last, so the ability is read again with it. It must be needed only for the cost.
    let x = p
        .scope()
        .x_definition
        .clone()
        .filter(|x| !crate::card::mentions(x, "Var") && !crate::card::mentions(x, "Target"))?;
    p.reset(start);
    p.scope_mut().x = Some(x);
    costs_and_effect(p).filter(|defined| defined.body == ability.body)
}

fn costs_and_effect(p: &mut Parser) -> Option<Activated> {
    let start = p.position();
    let costs = p.first(&[costs::loyalty, costs::listed_costs])?;
    let moves_itself = |verb| costs.contains(&Cost::With(verb, Ref::This));
    let paid_from = stated_zone(p, start).or(moves_itself(CostVerb::Discard).then_some(Zone::Hand));
    let leaves = [CostVerb::Sacrifice, CostVerb::Exile].into_iter().any(moves_itself);
    let body = p.after(":", effects::body)?;
    p.scope().provided.is_none().then_some(())?;
    let limits = if said_since(p, start, "remove one or more") { vec![Limit::XAtLeast(1)] } else { Vec::new() };
    let mut ability = Activated { costs, body, limits, ..Activated::default() };
    while !p.at_line_end() {
        match p.attempt(discount) {
            Some(discount) if ability.discount.is_none() => ability.discount = Some(discount),
            Some(_) => return None,
            None if p.eat("x is") => {
                if p.line_has_before("the exiled card") && !p.has_outcome("exiled") {
                    p.mention(Ref::ExiledWithThis, Noun::one(Class::Card));
                }
                p.scope_mut().x_definition = Some(phrases::amount(p)?);
            }
            None => ability.limits.extend(limit_sentence(p)?),
        }
        p.expect(".")?;
    }
    // CR 113.6m: it works where it takes its object from, unless its cost put the object there.
    ability.zone = if leaves { paid_from } else { paid_from.or(p.scope().this_zone).or(stated_zone(p, start)) };
    (ability.zone.is_some() || leaves || !said_since(p, start, "this card")).then_some(ability)
}

/// The zone that the text since `start` says its own card is in.
pub(super) fn stated_zone(p: &Parser, start: usize) -> Option<Zone> {
    let places = [
        ("(this (card|creature)|~) (from|is in) (your|a) graveyard", Zone::Graveyard),
        (
            "(this card|~) and [up to one] [other|another] target [creature|land] card from your graveyard",
            Zone::Graveyard,
        ),
        ("(this (card|creature)|~) (from|is in) your hand", Zone::Hand),
        ("(this card|~) (from exile|is exiled|is suspended|is in exile)", Zone::Exile),
        ("(this card|~) (from|is in) the command zone", Zone::Command),
    ];
    said_since(p, start, "this|~").then_some(())?;
    places.into_iter().find(|(words, _)| said_since(p, start, words)).map(|(_, zone)| zone)
}

fn discount(p: &mut Parser) -> Option<Amount> {
    p.expect("this ability costs")?;
    phrases::with_x(p, |p| {
        let each = generic(p)?;
        p.expect("less to activate")?;
        if let Some(condition) = p.after("if", phrases::condition).or_else(|| timing::time(p)) {
            return Some(Amount::If(Box::new(condition), Box::new(each), Box::new(Amount::N(0))));
        }
        Some(scaled(each, phrases::for_each(p)))
    })
}

/// An amount of generic mana: "{2}", or "{X}" where the text defines X.
pub(super) fn generic(p: &mut Parser) -> Option<Amount> {
    match costs::mana(p)? {
        Cost::Generic(amount) => Some(amount),
        Cost::Mana(mana) if mana.symbols.is_empty() => i32::try_from(mana.generic).ok().map(Amount::N),
        _ => None,
    }
}

pub(super) fn scaled(amount: Amount, factor: Option<Amount>) -> Amount {
    match (amount, factor) {
        (amount, None) | (amount @ Amount::N(0), _) => amount,
        (Amount::N(number), Some(factor)) => factor.times(number),
        (amount, Some(factor)) => Amount::Product(vec![amount, factor]),
    }
}

fn limit_sentence(p: &mut Parser) -> Option<Vec<Limit>> {
    let mut all = Vec::new();
    if p.eat("x can't be 0") {
        return Some(vec![Limit::XAtLeast(1)]);
    }
    let who = [("any player", Limit::AnyPlayer), ("only your opponents", Limit::Opponents)];
    if let Some(who) = p.attempt(|p| p.pick(&who).filter(|_| p.eat("may activate this ability"))) {
        all.push(who);
        if !p.eat("but|and") {
            return Some(all);
        }
    } else {
        p.expect("activate [this ability]")?;
    }
    all.push(limit(p)?);
    while let Some(next) = p.after(", and|,|and", limit) {
        all.push(next);
    }
    Some(all)
}

fn limit(p: &mut Parser) -> Option<Limit> {
    if p.eat("no more than") {
        let times = p.pick(&[("twice", 2)]).or_else(|| phrases::number(p).filter(|_| p.eat("times")))?;
        return p.expect("each turn").and(u32::try_from(times).ok()).map(Limit::TimesEachTurn);
    }
    p.expect("only")?;
    let fixed = [
        ("as a sorcery|any time you could cast a sorcery", Limit::Sorcery),
        ("as an instant|any time you could cast an instant", Limit::Instant),
        ("once each turn", Limit::TimesEachTurn(1)),
        ("twice each turn", Limit::TimesEachTurn(2)),
        ("once", Limit::Once),
    ];
    p.pick(&fixed).or_else(|| timing::restriction(p).map(Limit::If))
}

/// The keywords that are written as a label on an activated ability.
pub(super) fn labelled(p: &mut Parser) -> Option<Activated> {
    p.find_in_sentence("—").and(p.find_in_sentence(":"))?;
    let label = phrases::keyword_name(p)?;
    let mut ability = p.after("—", activated)?;
    match label {
        // CR 702.177a
        KeywordName::Exhaust => ability.limits.push(Limit::Once),
        // CR 702.193a
        KeywordName::PowerUp => {
            let new = Filter::ThisTurn(Role::Subject, Box::new(Pattern::new(Verb::ENTERS)));
            ability.costs.push(Cost::LessManaCostOf(Ref::Matching(Box::new(Ref::This), Box::new(new))));
            ability.limits.push(Limit::Once);
        }
        // CR 702.142a
        KeywordName::Boast => {
            let attacked = Filter::ThisTurn(Role::Subject, Box::new(Pattern::new(Verb::Attacks)));
            ability.limits.extend([Limit::If(Condition::Matches(Ref::This, attacked)), Limit::TimesEachTurn(1)]);
        }
        // CR 702.57b
        KeywordName::Forecast if ability.zone == Some(Zone::Hand) => {
            let upkeep =
                Condition::And(vec![Condition::TurnOf(Ref::You), Condition::During(Step::Upkeep, Step::Upkeep)]);
            ability.limits.extend([Limit::If(upkeep), Limit::TimesEachTurn(1)]);
        }
        _ => return None,
    }
    Some(ability)
}
