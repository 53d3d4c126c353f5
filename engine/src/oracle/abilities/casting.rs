//! Abilities that change how spells are cast: their costs, their timing and the zones they are cast from (CR 601).

use super::activated::{generic, scaled};
use super::filters::{any_of, both, has_test, itself, map_tests, players, rule, unzoned};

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
    let last = kinds.pop()?.and(p.pick(&[("you cast", Filter::ControlledBy(Ref::You))]).unwrap_or_default());
    let common = map_tests(last.clone(), &|test| if shared(&test) { test } else { Filter::Any });
    let common = if has_test(&common, &shared) { common } else { Filter::Any };
    Some(any_of(kinds.into_iter().map(|kind| kind.and(common.clone())).chain([last]).collect()))
}

/// A whole statement about casting, most often the casting of its own card.
pub(super) fn own_casting(p: &mut Parser) -> Option<Ability> {
    p.first(&[additional_cost, alternative_cost, cast_only, own_cost, own_permission, limited_permission, allowances])
}

fn cast_cost(label: CostLabel, kind: CastCostKind, costs: Vec<Cost>, condition: Option<Condition>) -> Ability {
    Ability::Cost(Box::new(CastCost { label, kind, costs, condition, changes: Vec::new() }))
}

fn additional_cost(p: &mut Parser) -> Option<Ability> {
    p.expect("as an additional cost to cast (this spell|~),")?;
    let kind = if p.eat("you may") { CastCostKind::Optional } else { CastCostKind::Mandatory };

    Some(cast_cost(CostLabel::Additional, kind, costs::costs(p)?, None))
}

fn leading_condition(p: &mut Parser) -> Option<Condition> {
    p.attempt(|p| p.after("if|as long as", phrases::condition).or_else(|| timing::time(p)).filter(|_| p.eat(",")))
}

fn trailing_condition(p: &mut Parser) -> Option<Condition> {
    p.after("if|as long as", phrases::condition).or_else(|| timing::time(p))
}

/// CR 118.9
fn alternative_cost(p: &mut Parser) -> Option<Ability> {
    // CR 601.3c
    if let Some(more) = p.after("you may cast (this spell|~) as though it had flash if you pay", costs::mana) {
        p.expect("more to cast it")?;
        let (label, kind, changes) = (CostLabel::Additional, CastCostKind::Optional, rule(RuleChange::AsIfFlash));
        return Some(Ability::Cost(Box::new(CastCost { label, kind, costs: vec![more], condition: None, changes })));
    }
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
    if p.eat("you can't cast (this spell|~)") {
        return p.after("unless", phrases::condition).map(Ability::CastOnly);
    }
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
    let times = scaled(times, extra_targets(p).or_else(|| phrases::for_each(p)));
    Some(if less { CostChange::Less(mana, times) } else { CostChange::More(mana, times) })
}

fn own_permission(p: &mut Parser) -> Option<Ability> {
    let leading = leading_condition(p);
    if p.eat("you may cast (this spell|~) as though it had flash|this spell has flash") {
        let start = p.position();
        let condition = both(leading, trailing_condition(p));
        // CR 601.3b: the engine doesn't look ahead to the choices of casting.
        return (!super::filters::said_since(p, start, "x|targets"))
            .then(|| on_itself(RuleChange::AsIfFlash, condition));
    }
    p.expect("you may cast (this card|this creature|~)")?;
    let zones = p.list("or", |p| p.pick(&[("from your graveyard", Zone::Graveyard), ("from exile", Zone::Exile)]))?;
    let &[zone] = zones.as_slice() else {
        let there = Condition::Matches(Ref::This, Filter::Or(zones.into_iter().map(Filter::In).collect()));
        let permission = Box::new(Permission { spells_only: true, ..Permission::default() });
        return Some(on_itself(RuleChange::PlayableBy(Ref::You, permission), both(leading, Some(there))));
    };
    if let Some(costs) = p.after("by", |p| costs::costs(p).filter(|_| p.eat("in addition to paying its other costs"))) {
        return leading
            .is_none()
            .then(|| cast_cost(CostLabel::Additional, CastCostKind::AdditionalFrom(zone), costs, None));
    }
    if let Some(costs) = p.after("by", |p| costs::costs(p).filter(|_| p.eat("rather than paying its mana cost"))) {
        return Some(cast_cost(CostLabel::Alternative, CastCostKind::AlternativeFrom(zone), costs, leading));
    }
    let condition = both(leading, trailing_condition(p));
    let permission = Box::new(Permission { spells_only: true, ..Permission::default() });
    let changes = rule(RuleChange::PlayableBy(Ref::You, permission));
    Some(Ability::Static(Box::new(Static { affects: Ref::This, changes, condition, scope: Scope::In(zone) })))
}

/// "Creature spells you cast cost {1} less to cast"
pub(super) fn spell_costs(p: &mut Parser) -> Option<(Ref, Part)> {
    let mut part = Part::default();
    let mut spells = p.stopping_at(p.find_in_sentence("this turn cost|that would cost"), counted_spells)?;
    if let Some(least) = p.after("that would cost less than", phrases::number) {
        p.after("mana to cast cost[s]", phrases::number).filter(|&raised| raised == least && p.eat("mana to cast"))?;
        part.changes = rule(RuleChange::SpellsCostAtLeast(spells, u32::try_from(least).ok()?));
        return Some((players(), part));
    }
    if let Some(life) = p.after("cost[s] an additional", |p| phrases::number(p).filter(|_| p.eat("life to cast"))) {
        part.changes = rule(RuleChange::SpellsCostAlso(spells, vec![Cost::Life(Amount::N(life))]));
        return Some((players(), part));
    }
    if let Some(when) = timing::time(p) {
        spells = spells.and(Filter::Where(Box::new(when)));
    }
    part.lasting(p);
    p.mention(Ref::Each, Noun::one(Class::Player));
    let change = p.after("cost[s]", cost_change)?;
    part.lasting(p);
    if p.sees("if (it|it's)") {
        p.mention(Ref::Each, Noun::one(Class::Spell));
        spells = spells.and(Filter::Where(Box::new(trailing_condition(p)?)));
    }
    part.changes = rule(RuleChange::SpellsCost(spells, change));
    Some((players(), part))
}

/// After "may": "play lands and cast spells from the top of your library".
pub(super) fn permission(p: &mut Parser, once_each_turn: bool) -> Option<Vec<RuleChange>> {
    let from = p.find_in_sentence("from")?;
    let kinds = p.stopping_at(Some(from), |p| {
        p.list("and|or", |p| {
            let spells_only = p.pick(&[("cast", true), ("play", false)])?;
            (p.eat("a|an") == once_each_turn).then_some(())?;
            let what = if spells_only { spells(p)? } else { unzoned(phrases::description(p)?.filter) };
            Some((spells_only, map_tests(what, &|test| if test == Filter::Spell { Filter::Any } else { test })))
        })
    })?;
    (!once_each_turn || kinds.len() == 1).then_some(())?;
    let place = p.after("from", |p| p.list("or", source)).map(any_of)?;
    let free = p.eat("without paying (its|their) mana cost[s]").then(AlternativeCost::default);
    let for_life = ". if you cast a spell this way, pay life equal to its mana value rather than pay its mana cost";
    let life =
        || AlternativeCost { costs: vec![Cost::Life(Amount::ManaValue(Ref::This))], ..AlternativeCost::default() };
    let instead = free.or_else(|| p.eat(for_life).then(life));
    let then_exile = p.eat(". if a spell cast this way would be put into (a|your) graveyard, exile it instead");
    // Beside a permission to cast, "play" is only for lands, which have no cost.
    let is_priced = |spells_only| spells_only || kinds.len() == 1;
    let permit = |(spells_only, what): (bool, Filter)| {
        let permission = Permission {
            spells_only,
            instead: instead.clone().filter(|_| is_priced(spells_only)),
            once_each_turn,
            then_exile,
            ..Permission::default()
        };
        RuleChange::MayPlay(what.and(place.clone()), Box::new(permission))
    };
    Some(kinds.iter().cloned().map(permit).collect())
}

/// "Once during each of your turns, you may cast …"
fn limited_permission(p: &mut Parser) -> Option<Ability> {
    let condition =
        p.pick(&[("once each turn", None), ("once during each of your turns", Some(Condition::TurnOf(Ref::You)))])?;
    let changes = p.after(", you may", |p| permission(p, true))?.into_iter().map(Change::Rule).collect();
    Some(Ability::Static(Box::new(Static { affects: Ref::You, changes, condition, scope: Scope::Battlefield })))
}

/// "During each of your turns, you may play a land and cast a spell of each permanent type from …": one use of each.
fn allowances(p: &mut Parser) -> Option<Ability> {
    use CardType::{Artifact, Battle, Creature, Enchantment, Land, Planeswalker};
    p.expect("during each of your turns, you may")?;
    let kinds = p.list("and", |p| {
        p.pick(&[
            ("play a land", &[Land][..]),
            (
                "cast a [permanent] spell of each permanent type",
                &[Artifact, Battle, Creature, Enchantment, Planeswalker][..],
            ),
        ])
    })?;
    let place = p.after("from", source)?;
    let permit = |kind: CardType| {
        let permission = Permission {
            spells_only: kind != Land,
            once_each_turn: true,
            as_type: Some(kind.into()),
            ..Permission::default()
        };
        Change::Rule(RuleChange::MayPlay(Filter::of(kind).and(place.clone()), Box::new(permission)))
    };
    let (changes, condition) = (kinds.concat().into_iter().map(permit).collect(), Some(Condition::TurnOf(Ref::You)));
    Some(Ability::Static(Box::new(Static { affects: Ref::You, changes, condition, scope: Scope::Battlefield })))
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
    p.find_in_sentence("abilities|costs you pay")?;
    let mut part = Part::default();
    let (sources, class) = if let Some(name) =
        p.attempt(|p| phrases::keyword_name(p).filter(|_| p.eat("abilities you activate|costs you pay")))
    {
        let activated = [KeywordName::Equip, KeywordName::Cycling, KeywordName::Ninjutsu].contains(&name);
        (activated.then_some(Filter::ControlledBy(Ref::You))?, Some(AbilityClass::Keyword(name)))
    } else if p.eat("its activated abilities") {
        let known = p.antecedent(|known| !known.noun.plural && known.noun.class != Class::Player)?.reference;
        let change = super::restrictions::cant_be_activated(p, &mut part)?;
        return Some((known, Part { changes: rule(change), ..part }));
    } else if p.sees("activated abilities cost") {
        p.expect("activated abilities").map(|()| (Filter::Any, None))?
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

fn extra_targets(p: &mut Parser) -> Option<Amount> {
    p.expect("for each target beyond the first")?;
    let targeted = Condition::Matches(Ref::This, Filter::Targets(Box::new(Filter::Is(Ref::Each))));
    let targets = Amount::Count(Ref::all(Filter::Where(Box::new(targeted))));
    let beyond = Amount::Sum(vec![targets.clone(), Amount::N(-1)]);
    Some(Amount::If(Box::new(targets.at_least(1)), Box::new(beyond), Box::new(Amount::N(0))))
}

/// "Spells you cast", "each spell you cast", "the second spell you cast each turn".
pub(super) fn counted_spells(p: &mut Parser) -> Option<Filter> {
    let Some(nth) = p.after("the", phrases::ordinal) else { return p.after("[each]", spells) };
    let spells = spells(p).filter(|_| p.eat("each turn"))?;
    // Whether or not it counts as cast yet (CR 601.2i), it is the nth if the others are one fewer.
    let others = spells.clone().and(Filter::Is(Ref::Each).negated());
    let cast = Pattern::new(Verb::Casts).subject(others).player(Filter::Is(Ref::Each.controller()));
    let earlier = Amount::N(i32::try_from(nth).ok()? - 1);
    Some(spells.and(Filter::Where(Box::new(Condition::Compare(
        Amount::TimesThisTurn(Box::new(cast)),
        Comparison::Equal,
        earlier,
    )))))
}
