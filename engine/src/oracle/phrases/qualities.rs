//! What follows "with" or "has": keywords, sizes, counters and likenesses.

use super::nouns::{Nominal, any_of, indefinite};
use super::qualifiers::{related, sharing};
use super::references::objects;
use super::words::{counter_kind, keyword_name, number};
use super::{amounts, pronouns};
use crate::model::{Amount, Comparison, Condition, Facet, Filter, Ref, Rounding};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun};
use crate::vocabulary::{Subtype, Zone};

pub(super) fn with(p: &mut Parser, nominal: &Nominal) -> Option<Filter> {
    let without = p.pick(&[("without", true), ("with", false)])?;
    // A card is exiled "with counters on it"; it has none where it comes from.
    if nominal.noun.class == Class::Card && !nominal.placed_in_exile() && p.lookahead(counters_on).is_some() {
        return None;
    }
    let first = p.attempt(|p| quality(p, Some(nominal)))?;
    let more = p.after("and [with]", |p| quality(p, Some(nominal)).filter(|_| !without));
    let or = p.after("or with", |p| quality(p, Some(nominal)).filter(|_| !without));
    let filter = any_of([first.and(more.unwrap_or_default())].into_iter().chain(or).collect());
    Some(if without { filter.negated() } else { filter })
}

impl Nominal {
    fn placed_in_exile(&self) -> bool {
        matches!(&self.filter, Filter::And(parts) if parts.contains(&Filter::In(Zone::Exile)))
    }
}

/// A quality that only creatures have.
pub(super) fn creature_quality(p: &mut Parser, without: bool) -> Option<Filter> {
    let filter = if p.sees("power|toughness") { measured(p) } else { keywords(p) }?;
    Some(if without { filter.negated() } else { filter })
}

/// What follows "with" or "has".
pub(in crate::oracle) fn quality(p: &mut Parser, of: Option<&Nominal>) -> Option<Filter> {
    let fixed = |p: &mut Parser| {
        let basic_types = || Filter::Or(Subtype::BASIC_LANDS.map(Filter::of).into());
        if let Some(comparison) =
            p.pick(&[("[an] even mana value[s]", Comparison::Equal), ("[an] odd mana value[s]", Comparison::Less)])
        {
            let half = |rounding| Amount::Half(Box::new(Amount::ManaValue(Ref::Each)), rounding);
            return Some(Filter::Where(Box::new(Condition::Compare(
                half(Rounding::Down),
                comparison,
                half(Rounding::Up),
            ))));
        }

        if let Some(costs) = p.after("mana cost", |p| p.list("or", super::mana_cost)) {
            return Some(any_of(costs.into_iter().map(Filter::ManaCost).collect()));
        }
        if p.eat("a basic land type") {
            return Some(basic_types());
        }
        p.pick(&[
            ("no abilities", Filter::NoAbilities),
            ("a mana ability", Filter::HasManaAbility),
            ("an adventure", Filter::HasAdventure),
            ("{x} in (its|their) mana cost[s]|a mana cost that contains {x}", Filter::HasX),
            ("a single target", Filter::SingleTarget),
            ("(the chosen|that) name", Filter::ChosenName),
        ])
    };
    let same = |p: &mut Parser| {
        p.expect("the same")?;
        let facet = facet(p)?;
        p.expect("as")?;
        sharing(p, facet)
    };
    // CR 201.2c
    let differently_named = |p: &mut Parser| {
        let others = p.after("a different name than", related)?;
        let has_name = Filter::Where(Box::new(Amount::Distinct(Facet::Name, Ref::Each).at_least(1)));
        Some(has_name.and(Filter::Shares(Facet::Name, others).negated()))
    };
    let wearing = |p: &mut Parser| {
        let attachment = indefinite(p)?;
        p.expect("attached to (it|them)")?;
        Some(Filter::HasAttached(Box::new(attachment.filter)))
    };
    p.first(&[keywords, measured, counters_on, fixed, same, differently_named, wearing])
        .or_else(|| p.attempt(|p| extreme(p, of)))
}

fn keywords(p: &mut Parser) -> Option<Filter> {
    let keyword = |p: &mut Parser| {
        if p.eat("a") {
            let name = keyword_name(p).filter(|_| p.eat("ability"))?;
            return Some(Filter::Keyword(name));
        }
        keyword_name(p).filter(|_| !p.sees("from|counter[s]|target|it|that")).map(Filter::Keyword)
    };
    p.list("or|and/or", keyword).map(any_of)
}

/// A number that objects have: how it is tested, and how it is read.
type Measure = (fn(Comparison, Box<Amount>) -> Filter, fn(Ref) -> Amount);

fn measure(p: &mut Parser) -> Option<Measure> {
    p.pick::<Measure>(&[
        (
            "base power",
            (
                |how, amount| Filter::Where(Box::new(Condition::Compare(Amount::BasePower(Ref::Each), how, *amount))),
                Amount::BasePower,
            ),
        ),
        ("power", (Filter::Power, Amount::Power)),
        ("toughness", (Filter::Toughness, Amount::Toughness)),
        ("mana value[s]|converted mana cost[s]", (Filter::ManaValue, Amount::ManaValue)),
    ])
}

/// "Power 3 or less", "mana value 2 or 3", "lesser power".
fn measured(p: &mut Parser) -> Option<Filter> {
    use Comparison::{AtLeast, AtMost, Equal, Greater, Less};
    let relative = [("lesser", Less), ("greater", Greater), ("equal or lesser", AtMost), ("equal or greater", AtLeast)];
    if let Some(comparison) = p.pick(&relative) {
        let (filter, read) = measure(p)?;
        let other = match p.after("than", objects) {
            Some(other) => other,
            None => p.antecedent(|phrase| !phrase.noun.plural && phrase.noun.class != Class::Player)?,
        };
        return Some(filter(comparison, Box::new(read(other.reference))));
    }
    if p.eat("total power and toughness") {
        let (comparison, amount) = amounts::comparison(p)?;
        let total = Amount::Sum(vec![Amount::Power(Ref::Each), Amount::Toughness(Ref::Each)]);
        return Some(Filter::Where(Box::new(Condition::Compare(total, comparison, amount))));
    }
    if let Some(own) = p.pick(&[
        ("toughness greater than (its|their) power", Greater),
        ("power greater than (its|their) toughness", Less),
    ]) {
        return Some(Filter::Where(Box::new(Condition::Compare(
            Amount::Toughness(Ref::Each),
            own,
            Amount::Power(Ref::Each),
        ))));
    }
    let measures = p.list("or", measure)?;
    if let [(_, read)] = measures[..]
        && let Some(filter) = p.attempt(|p| by_own_controller(p, read))
    {
        return Some(filter);
    }
    let values = p.attempt(|p| p.list("or", number).filter(|values| values.len() > 1));
    let tests = match values {
        Some(values) => values.into_iter().map(|value| (Equal, Amount::N(value))).collect(),
        None => vec![amounts::comparison(p).or_else(|| p.attempt(|p| elliptical(p, measures.first()?.1)))?],
    };
    let each = |&(filter, _): &Measure| tests.iter().map(move |(how, amount)| filter(*how, Box::new(amount.clone())));
    Some(any_of(measures.iter().flat_map(each).collect()))
}

/// "[Power] less than the number of cards in its controller's hand", where nothing but the candidate can be "it".
fn by_own_controller(p: &mut Parser, read: fn(Ref) -> Amount) -> Option<Filter> {
    (p.find_in_sentence("its controller's").is_some() && !p.scope().mentions.iter().any(pronouns::is_one_object))
        .then_some(())?;
    let (comparison, amount) = p.within(p.scope().clone(), |p| {
        p.mention(Ref::Each, Noun::one(Class::Object));
        amounts::comparison(p)
            .filter(|(_, amount)| matches!(amount, Amount::Count(_)) && p.scope().resolved.last() == Some(&Ref::Each))
    })?;
    Some(Filter::Where(Box::new(Condition::Compare(read(Ref::Each), comparison, amount))))
}

/// "[Power] less than ~'s".
fn elliptical(p: &mut Parser, read: fn(Ref) -> Amount) -> Option<(Comparison, Amount)> {
    let comparison = amounts::comparator(p)?;
    let other = objects(p).filter(|other| !other.noun.plural && p.eat("'s"))?;
    Some((comparison, read(other.reference)))
}

/// "The greatest power among creatures you control".
fn extreme(p: &mut Parser, of: Option<&Nominal>) -> Option<Filter> {
    let most = p.after("the", amounts::extremum)?;
    let (filter, read) = measure(p)?;
    let rivals = match p.after("among", objects) {
        Some(rivals) => rivals.reference,
        None => of?.all()?,
    };
    p.after("or tied for the (greatest|highest|least|lowest)", measure);
    Some(filter(Comparison::Equal, Box::new(most(rivals, Box::new(read(Ref::Each))))))
}

/// "A +1/+1 counter on it", "no counters on them".
fn counters_on(p: &mut Parser) -> Option<Filter> {
    let (comparison, amount) = if p.sees("counters") || p.lookahead(counter_kind).is_some() {
        (Comparison::AtLeast, Amount::N(1))
    } else {
        amounts::threshold(p)?
    };
    let kind = amounts::any_counter(p)?;
    p.expect("on (it|them|him|her)")?;
    Some(Filter::Where(Box::new(Condition::Compare(Amount::Counters(Ref::Each, kind), comparison, amount))))
}

pub(super) fn facet(p: &mut Parser) -> Option<Facet> {
    p.pick(&[
        ("name[s]", Facet::Name),
        ("color[s]", Facet::Color),
        ("card type[s]", Facet::CardType),
        ("creature type[s]", Facet::CreatureType),
        ("basic land type[s]", Facet::BasicLandType),
        ("mana value[s]|converted mana cost[s]", Facet::ManaValue),
        ("power[s]", Facet::Power),
    ])
}
