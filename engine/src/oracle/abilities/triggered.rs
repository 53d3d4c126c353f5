//! Triggered abilities (CR 603).

use super::activated::stated_zone;
use super::events::{self, Event};
use super::filters::{both, said_since};
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun};
use crate::oracle::{effects, phrases};
use crate::vocabulary::Zone;

/// From "when", "whenever" or "at" up to the comma or "this turn". The body is empty. Mentions the event's parts.
pub(in crate::oracle) fn trigger_event(p: &mut Parser) -> Option<Triggered> {
    p.attempt(|p| <[_; 1]>::try_from(conditions(p)?).ok().map(|[only]| only))
}

/// One ability for each way of counting the events that the condition names.
fn conditions(p: &mut Parser) -> Option<Vec<Triggered>> {
    let one = |p: &mut Parser| p.after("when[ever]", events::events).or_else(|| p.after("at", events::beginning));
    let mut events = one(p)?;
    let own = events.iter().all(|event| event.pattern.subject == Some(Filter::THIS));
    let further = |p: &mut Parser| {
        let known = p.scope().mentions.len();
        if own {
            p.mention(Ref::This, Noun::one(Class::Permanent));
        }
        one(p).inspect(|_| p.scope_mut().mentions.truncate(known))
    };
    while let Some(more) = p.after("and|or", further) {
        events.extend(more);
    }
    events::mention(p, &events);
    let by_subject = events.iter().any(|event| event.per == Per::Subject);
    let mut abilities: Vec<Triggered> = Vec::new();
    for Event { pattern, per, provided, nth, .. } in events {
        let once_for_a_subject = matches!(pattern.verb, Verb::Attacks | Verb::Moves { .. });
        let per = if by_subject && per == Per::Event && once_for_a_subject { Per::Subject } else { per };
        // CR 113.6k, 702.55c: each condition functions where it can be met.
        let zone = (pattern.subject == Some(Filter::Is(Ref::Haunted))).then_some(Zone::Exile);
        match abilities
            .iter_mut()
            .find(|same| (same.per, &same.provided, same.nth, same.zone) == (per, &provided, nth, zone))
        {
            Some(same) => same.on.push(pattern),
            None => abilities.push(Triggered { on: vec![pattern], per, provided, nth, zone, ..Triggered::default() }),
        }
    }
    Some(abilities)
}

/// CR 603.8
fn state_condition(p: &mut Parser) -> Option<Vec<Triggered>> {
    let state = p.after("when[ever]", |p| {
        // A condition can also tell of the past, which is no state.
        let start = p.position();
        phrases::condition(p).filter(|_| !said_since(p, start, "this turn|cast|was|were|do|don't"))
    })?;
    Some(vec![Triggered { provided: Some(state), ..Triggered::default() }])
}

pub(super) fn triggered(p: &mut Parser) -> Option<Vec<Ability>> {
    let start = p.position();
    p.sees("when[ever]|at").then_some(())?;
    let mut abilities = p.first(&[|p| conditions(p).filter(|_| p.sees(",")), state_condition])?;
    // Those make a delayed ability, which only an instruction can.
    (!said_since(p, start, "next") && p.scope().targets.is_empty()).then_some(())?;
    p.expect(",")?;
    if p.eat("if it isn't a mana ability,") {
        for on in abilities.iter_mut().flat_map(|ability| &mut ability.on) {
            (on.verb == Verb::Activates(None)).then_some(())?;
            on.verb = Verb::Activates(Some(AbilityClass::NotMana));
        }
    }
    let intervening = p.after("if", |p| phrases::condition(p).filter(|_| p.eat(",")));
    let required = stated_zone(p, start);
    (intervening.is_some() || !p.sees("if")).then_some(())?;
    let body = effects::body(p)?;
    for ability in &mut abilities {
        ability.provided = both(ability.provided.take(), p.scope().provided.clone());
    }
    let cant_be_countered = p.eat("this ability can't be countered.");
    let once_each_turn = p.eat("this ability triggers only once each turn.");
    (!once_each_turn || abilities.len() == 1).then_some(())?;
    let named = said_since(p, start, "this card");
    let stated = required.or(p.scope().this_zone).or(stated_zone(p, start));
    let complete = |ability: Triggered| {
        // CR 113.6k, 113.6m: an event that moves the card itself needs no zone.
        let own = ability.on.iter().any(follows_itself);
        let zone = if own { None } else { ability.zone.or(stated) };
        (own || zone.is_some() || !named).then_some(())?;
        let (intervening, body) = (intervening.clone(), body.clone());
        Some(Ability::Triggered(Box::new(Triggered {
            intervening,
            body,
            once_each_turn,
            cant_be_countered,
            zone,
            ..ability
        })))
    };
    let mut all: Vec<Ability> = abilities.into_iter().map(complete).collect::<Option<_>>()?;
    if required.is_some() && said_since(p, start, "or on the battlefield") {
        // An ability works in one zone, so this is one for each.
        let on_battlefield = |ability: &Ability| match ability {
            Ability::Triggered(it) if it.zone.is_some() => {
                Some(Ability::Triggered(Box::new(Triggered { zone: None, ..*it.clone() })))
            }
            _ => None,
        };
        all.extend(all.iter().map(on_battlefield).collect::<Option<Vec<_>>>()?);
    }
    Some(all)
}

fn follows_itself(on: &Pattern) -> bool {
    use Verb::*;
    let itself = |test: &Filter| matches!(test, Filter::Is(Ref::This | Ref::Attached));
    let moves = matches!(on.verb, Moves { .. } | Sacrifices | Discards | Mills | Casts | Performs(Deed::Cycle));
    moves && on.subject.as_ref().is_some_and(|subject| super::filters::has_test(subject, &itself))
}
