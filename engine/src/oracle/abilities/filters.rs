//! Noun phrases as the tests that events and rule changes need.

use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::phrases::{self, Description};
use crate::oracle::scope::{Class, Noun};
use crate::vocabulary::*;

pub(super) fn rule(change: RuleChange) -> Vec<Change> {
    vec![Change::Rule(change)]
}

pub(super) fn players() -> Ref {
    Ref::all(Filter::Player)
}

pub(super) fn yours(filter: Filter) -> Filter {
    filter.and(Filter::ControlledBy(Ref::You))
}

pub(super) fn any_of(mut filters: Vec<Filter>) -> Filter {
    if filters.len() == 1 { filters.remove(0) } else { Filter::Or(filters) }
}

pub(super) fn both(first: Option<Condition>, second: Option<Condition>) -> Option<Condition> {
    match (first, second) {
        (Some(first), Some(second)) => Some(Condition::And(vec![first, second])),
        (first, second) => first.or(second),
    }
}

/// Rewrites each test that a filter joins with "and" or "or".
pub(super) fn map_tests(filter: Filter, change: &impl Fn(Filter) -> Filter) -> Filter {
    match filter {
        Filter::And(all) => all.into_iter().map(|part| map_tests(part, change)).fold(Filter::Any, Filter::and),
        Filter::Or(any) => Filter::Or(any.into_iter().map(|part| map_tests(part, change)).collect()),
        test => change(test),
    }
}

pub(super) fn has_test(filter: &Filter, wanted: &impl Fn(&Filter) -> bool) -> bool {
    match filter {
        Filter::And(parts) | Filter::Or(parts) => parts.iter().any(|part| has_test(part, wanted)),
        test => wanted(test),
    }
}

/// The same qualities, wherever the object is.
pub(super) fn unzoned(filter: Filter) -> Filter {
    map_tests(filter, &|test| if test == Filter::In(Zone::Battlefield) { Filter::Any } else { test })
}

/// The test for being one of these. A choice has none.
pub(super) fn membership(reference: Ref) -> Option<Filter> {
    match reference {
        Ref::All(filter) => Some(*filter),
        Ref::Chosen(_) => None,
        Ref::Union(parts) => parts.into_iter().map(membership).collect::<Option<_>>().map(Filter::Or),
        other => Some(Filter::Is(other)),
    }
}

/// Any noun phrase as a test: "a creature", "creatures you control", "target creature", "it". Of two readings, the longer.
pub(super) fn participant(p: &mut Parser) -> Option<Description> {
    let definite = |p: &mut Parser| {
        let known = p.scope().mentions.len();
        let phrase = phrases::reference(p)?;
        if matches!(phrase.reference, Ref::All(_)) {
            p.scope_mut().mentions.truncate(known);
        }
        Some(Description { filter: membership(phrase.reference)?, noun: phrase.noun })
    };
    let indefinite_end = p.lookahead(|p| phrases::indefinite(p).map(|_| p.position()));
    let definite_end = p.lookahead(|p| definite(p).map(|_| p.position()));
    let found = if indefinite_end >= definite_end { phrases::indefinite(p) } else { p.attempt(definite) };
    // "Sources" and "cards" may be anywhere.
    found.or_else(|| p.attempt(|p| phrases::description(p).filter(|what| what.noun.plural)))
}

/// "You and creatures you control", "an opponent or a permanent an opponent controls".
pub(super) fn participants(p: &mut Parser) -> Option<Description> {
    if p.eat("one or more of your opponents") {
        return Some(Description { filter: Filter::Opponent, noun: Noun::many(Class::Player) });
    }
    let mut all = p.list("and/or|and|or", participant)?;
    if all.len() == 1 {
        return all.pop();
    }
    let class = all[0].noun.class;
    let noun = Noun::one(if all.iter().all(|one| one.noun.class == class) { class } else { Class::ObjectOrPlayer });
    Some(Description { filter: Filter::Or(all.into_iter().map(|one| one.filter).collect()), noun })
}

/// The players of a noun phrase as a test.
pub(super) fn player_test(p: &mut Parser) -> Option<Filter> {
    p.attempt(|p| participant(p).filter(|who| who.noun.class == Class::Player)).map(|who| who.filter)
}

/// Whether a phrase stands, outside quotations, between a position and the cursor.
pub(super) fn said_since(p: &Parser, start: usize, phrase: &str) -> bool {
    let mut depth = 0;
    (start..p.position()).any(|at| {
        depth += i32::from(p.token(at) == "“") - i32::from(p.token(at) == "”");
        depth == 0 && p.sees_at(at, phrase)
    })
}

/// The object that has the ability, by its name or as "this creature".
pub(super) fn itself(p: &mut Parser) -> Option<Noun> {
    p.attempt(|p| phrases::this(p).filter(|this| this.reference == Ref::This)).map(|this| this.noun)
}
