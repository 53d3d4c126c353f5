//! Abilities that change how spells are cast: their costs, their timing and the zones they are cast from (CR 601).

use super::activated::{generic, scaled};
use super::filters::{any_of, both, has_test, itself, map_tests, players, rule, unzoned};
use super::player_events::ordinal;
use super::predicates::Part;
use super::{costs, timing};
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::oracle::scope::{Class, Noun};
use crate::vocabulary::*;

/// "Spells", "red spells and white spells you cast".
pub(super) fn spells(p: &mut Parser) -> Option<Filter> {
    let mut kinds = p.list("and|or", |p| {
        phrases::description(p).filter(|what| what.noun.class == Class::Spell).map(|what| what.filter)
    })?;
    // Who casts them and from where is said once, after the last.
    let shared = |test: &Filter| matches!(test, Filter::ControlledBy(_) | Filter::WasCast(_));
    let last = kinds.pop()?;
    let common = map_tests(last.clone(), &|test| if shared(&test) { test } else { Filter::Any });
    let common = if has_test(&common, &shared) { common } else { Filter::Any };
    Some(any_of(kinds.into_iter().map(|kind| kind.and(common.clone())).chain([last]).collect()))
}

/// An ability of a card that is about casting that card.
pub(super) fn own_casting(p: &mut Parser) -> Option<Ability> {
    p.first(&[additional_cost, alternative_cost, cast_only, own_cost, own_permission])
}

fn cast_cost(label: CostLabel, kind: CastCostKind, costs: Vec<Cost>, condition: Option<Condition>) -> Ability {
    Ability::Cost(Box::new(CastCost { label, kind, costs, condition, changes: Vec::new() }))
}

fn additional_cost(p: &mut Parser) -> Option<Ability> {
    p.expect("as an additional cost to cast (this spell|~),")?;
    let kind = if p.eat("you may") { CastCostKind::Optional } else { CastCostKind::Mandatory };
    let several = |p: &mut Parser| costs::costs(p);
    Some(cast_cost(CostLabel::Additional, kind, several(p)?, None))
}

fn leading_condition(p: &mut Parser) -> Option<Condition> {
    p.attempt(|p| p.after("if|as long as", phrases::condition).or_else(|| timing::time(p)).filter(|_| p.eat(",")))
}

fn trailing_condition(p: &mut Parser) -> Option<Condition> {
    p.after("if|as long as", phrases::condition).or_else(|| timing::time(p))
}

/// CR 118.9
fn alternative_cost(p: &mut Parser) -> Option<Ability> {
    let leading = leading_condition(p);
    let costs = if p.eat("you may cast (this spell|it|~) without paying its mana cost") {
        Vec::new()
    } else if p.eat("rather than pay (this spell|~) 's mana cost, you may") {
        costs::costs(p)?
    } else {
        p.after("you may", costs::costs).filter(|_| p.eat("rather than pay (this spell|~) 's mana cost"))?
    };
    let condition = both(leading, trailing_condition(p));
    Some(cast_cost(CostLabel::Alternative, CastCostKind::Alternative, costs, condition))
}

fn cast_only(p: &mut Parser) -> Option<Ability> {
    p.expect("cast (this spell|~)")?;
    let all = p.list("and", |p| p.after("only", timing::restriction))?;
    all.into_iter().map(Some).fold(None, both).map(Ability::CastOnly)
}

fn on_itself(change: RuleChange, condition: Option<Condition>) -> Ability {
    Ability::Static(Box::new(Static { affects: Ref::This, changes: rule(change), condition, scope: Scope::Everywhere }))
}

fn own_cost(p: &mut Parser) -> Option<Ability> {
    let leading = leading_condition(p);
    p.mention(Ref::This, Noun::one(Class::Spell));
    p.expect("(this spell|~) costs")?;
    let change = cost_change(p)?;
    Some(on_itself(RuleChange::OwnCost(change), both(leading, trailing_condition(p))))
}

/// "{1} less to cast for each …"
fn cost_change(p: &mut Parser) -> Option<CostChange> {
    let (mana, times) = match costs::mana(p)? {
        Cost::Generic(amount) => (ManaCost::generic(1), amount),
        Cost::Mana(mana) if mana.x_count() == 0 => (mana, Amount::N(1)),
        _ => return None,
    };
    let less = p.pick(&[("less", true), ("more", false)])?;
    p.expect("to cast")?;
    let times = scaled(times, phrases::for_each(p));
    Some(if less { CostChange::Less(mana, times) } else { CostChange::More(mana, times) })
}

fn own_permission(p: &mut Parser) -> Option<Ability> {
    let leading = leading_condition(p);
    if p.eat("you may cast (this spell|~) as though it had flash|this spell has flash") {
        return Some(on_itself(RuleChange::AsIfFlash, both(leading, trailing_condition(p))));
    }
    let zone = p.after("you may cast (this card|this creature|~) from", |p| {
        p.pick(&[("your graveyard", Zone::Graveyard), ("exile", Zone::Exile)])
    })?;
    let condition = both(leading, trailing_condition(p));
    let permission = Box::new(Permission { spells_only: true, ..Permission::default() });
    let changes = rule(RuleChange::PlayableBy(Ref::You, permission));
    Some(Ability::Static(Box::new(Static { affects: Ref::This, changes, condition, scope: Scope::In(zone) })))
}

/// "Creature spells you cast cost {1} less to cast"
pub(super) fn spell_costs(p: &mut Parser) -> Option<(Ref, Part)> {
    let mut part = Part::default();
    let nth = p.after("the", ordinal);
    if nth.is_none() {
        p.eat("each");
    }
    let mut spells = spells(p)?;
    if let Some(nth) = nth {
        p.expect("each turn")?;
        // A spell's cost is fixed before it counts as cast (CR 601.2f, 601.2i).
        let cast = Pattern::new(Verb::Casts).subject(spells.clone()).player(Filter::Is(Ref::Each.controller()));
        let earlier = Condition::Compare(
            Amount::TimesThisTurn(Box::new(cast)),
            Comparison::Equal,
            Amount::N(i32::try_from(nth).ok()? - 1),
        );
        spells = spells.and(Filter::Where(Box::new(earlier)));
    }
    if let Some(when) = timing::time(p) {
        spells = spells.and(Filter::Where(Box::new(when)));
    }
    part.lasting(p);
    p.mention(Ref::Each, Noun::one(Class::Player));
    let change = p.after("cost[s]", cost_change)?;
    part.lasting(p);
    part.changes = rule(RuleChange::SpellsCost(spells, change));
    Some((players(), part))
}

/// After "may": "play lands and cast spells from the top of your library".
pub(super) fn permission(p: &mut Parser) -> Option<Vec<RuleChange>> {
    let kinds = p.list("and|or", |p| {
        let spells_only = p.pick(&[("cast", true), ("play", false)])?;
        let what =
            if spells_only { spells(p)? } else { phrases::description(p).filter(|what| what.noun.plural)?.filter };
        Some((spells_only, what))
    })?;
    let mut place = p.after("from", source);
    let mut cards = Vec::new();
    for (spells_only, what) in kinds.into_iter().rev() {
        // A description may have read the zone itself.
        for zone in [Zone::Graveyard, Zone::Hand] {
            if has_test(&what, &|test| *test == Filter::WasCast(Some(zone)) || *test == Filter::In(zone)) {
                place = Some(Filter::In(zone).and(Filter::OwnedBy(Ref::You)));
            }
        }
        let stray = |test: &Filter| matches!(test, Filter::WasCast(Some(zone)) if !matches!(zone, Zone::Graveyard | Zone::Hand));
        (!has_test(&what, &stray)).then_some(())?;
        let quality = |test| if matches!(test, Filter::WasCast(_) | Filter::Spell) { Filter::Any } else { test };
        cards.push((spells_only, map_tests(unzoned(what), &quality)));
    }
    let instead = p.eat("without paying their mana costs").then(AlternativeCost::default);
    let place = place?;
    let permit = |(spells_only, what): (bool, Filter)| {
        let permission = Permission { spells_only, instead: instead.clone(), ..Permission::default() };
        RuleChange::MayPlay(what.and(place.clone()), Box::new(permission))
    };
    Some(cards.into_iter().rev().map(permit).collect())
}

fn source(p: &mut Parser) -> Option<Filter> {
    if p.eat("the top of your library") {
        return Some(Filter::In(Zone::Library).and(Filter::Is(Ref::Top(Box::new(Ref::You), Box::new(Amount::N(1))))));
    }
    if p.eat("among cards exiled with") {
        return itself(p).map(|_| Filter::In(Zone::Exile).and(Filter::Is(Ref::ExiledWithThis)));
    }
    phrases::zone(p).map(|(zone, owner)| Filter::In(zone).and(owner))
}

/// "Activated abilities of creatures you control cost {1} less to activate", "… can't be activated".
pub(super) fn abilities_of(p: &mut Parser) -> Option<(Ref, Part)> {
    let mut part = Part::default();
    let (sources, class) = if let Some(name) =
        p.attempt(|p| phrases::keyword_name(p).filter(|_| p.eat("abilities you activate|costs you pay")))
    {
        let activated = [KeywordName::Equip, KeywordName::Cycling, KeywordName::Ninjutsu].contains(&name);
        (activated.then_some(Filter::ControlledBy(Ref::You))?, Some(AbilityClass::Keyword(name)))
    } else if let Some(sources) = p.after("activated abilities of", super::filters::participants) {
        (sources.filter, None)
    } else {
        (super::filters::membership(phrases::possessive(p).filter(|_| p.eat("activated abilities"))?)?, None)
    };
    let change = if p.eat("cost") {
        let amount = generic(p)?;
        let sign = p.pick(&[("less", -1), ("more", 1)])?;
        p.eat("to activate");
        let class = if p.eat("unless they're mana abilities") { Some(AbilityClass::NotMana) } else { class };
        RuleChange::AbilitiesCost(class, amount.times(sign))
    } else {
        super::restrictions::cant_be_activated(p, &mut part).filter(|_| class.is_none())?
    };
    part.changes = rule(change);
    Some((Ref::all(sources), part))
}
