//! Costs (CR 118).

use super::filters::yours;
use crate::CostVerb;
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::oracle::{effects, phrases};
use crate::vocabulary::*;

/// Costs within a sentence: "pays {1} for each …", "pay 1 life and exile a card from your hand", "discard a card or pay {2}".
pub(in crate::oracle) fn costs(p: &mut Parser) -> Option<Vec<Cost>> {
    let mut options = p.list("or", |p| {
        let word = verb_of(p);
        Some((word, p.list("and", cost)?.concat()))
    })?;
    if options.len() == 1 {
        return options.pop().map(|(_, costs)| costs);
    }
    let distinct = options.iter().enumerate().all(|(at, one)| options[..at].iter().all(|other| other.0 != one.0));
    let named = |(word, costs): (Name, Vec<Cost>)| match costs.as_slice() {
        _ if distinct => (word, costs),
        [Cost::Mana(mana)] => (Name::new(&mana.to_string()), costs),
        [Cost::Life(_)] => (Name::fixed("life"), costs),
        _ => (word, costs),
    };
    let options: Vec<_> = options.into_iter().map(named).collect();
    let repeated = options.iter().enumerate().any(|(at, one)| options[..at].iter().any(|other| other.0 == one.0));
    (!repeated).then(|| vec![Cost::OneOf(options)])
}

/// Costs as they stand before a colon or after a keyword's dash.
pub(super) fn listed_costs(p: &mut Parser) -> Option<Vec<Cost>> {
    if p.find_in_sentence("{t} or").is_some_and(|at| Some(at) < p.find_in_sentence(":")) {
        // "{3}, {T} or {U}, {T}" is two whole costs, each named by its mana.
        let whole = |p: &mut Parser| match mana(p).filter(|_| p.eat(", {t}"))? {
            Cost::Mana(mana) => Some((Name::new(&mana.to_string()), vec![Cost::Mana(mana), Cost::Tap])),
            _ => None,
        };
        return Some(vec![Cost::OneOf(p.list("or", whole)?)]);
    }
    let mut all = costs(p)?;
    while let Some(more) = p.after(", [and]", costs) {
        all.extend(more);
    }
    Some(all)
}

/// The word by which a player picks the cost that is next.
fn verb_of(p: &Parser) -> Name {
    match p.peek() {
        symbol if symbol.starts_with(|first: char| !first.is_alphabetic()) => Name::fixed("pay"),
        verb => Name::new(verb.strip_suffix('s').unwrap_or(verb)),
    }
}

fn cost(p: &mut Parser) -> Option<Vec<Cost>> {
    let paid = p.first(&[symbols, payment, objects, counters, keyword_action])?;
    match phrases::for_each(p) {
        Some(times) => Some(vec![Cost::Times(times, paid)]),
        None => Some(paid),
    }
}

fn symbols(p: &mut Parser) -> Option<Vec<Cost>> {
    p.pick(&[("{t}", Cost::Tap), ("{q}", Cost::Untap)]).or_else(|| mana(p)).map(|cost| vec![cost])
}

pub(super) fn mana(p: &mut Parser) -> Option<Cost> {
    p.attempt(|p| {
        let mana = phrases::mana_cost(p)?;
        let defined = || p.scope().x.clone().or_else(|| p.find_in_sentence(", where x is").map(|_| Amount::X));
        match (mana.x_count() > 0).then(defined).flatten() {
            Some(x) => (mana.mana_value(0) == 0 && mana.x_count() == 1).then_some(Cost::Generic(x)),
            None => Some(Cost::Mana(mana)),
        }
    })
}

fn payment(p: &mut Parser) -> Option<Vec<Cost>> {
    // CR 607.2j: the amount is announced like an X.
    if p.line_has_before("as an additional cost") && p.eat("pay any amount of life") {
        return Some(vec![Cost::Life(Amount::X)]);
    }
    let paying = p.eat("pay[s|ing]");
    let life: fn(&mut Parser) -> Option<Cost> = |p| {
        let amount = phrases::quantity(p)?;
        p.expect("life").map(|()| Cost::Life(amount))
    };
    if !paying {
        // The second half of "pay {1} and 2 life".
        return matches!(p.token(p.position().checked_sub(1)?), "and" | "or")
            .then(|| life(p))
            .flatten()
            .map(|cost| vec![cost]);
    }
    let cost = p.first(&[
        energy,
        mana,
        life,
        |p| {
            p.after("its mana cost", |p| p.antecedent(|known| !known.noun.plural && known.noun.class != Class::Player))
                .map(|known| Cost::ManaCostOf(known.reference))
                .filter(|cost| {
                    matches!(cost, Cost::ManaCostOf(Ref::This | Ref::Attached | Ref::Target(_) | Ref::Event(_)))
                })
        },
        |p| p.after("[an amount of] life equal to", phrases::amount).map(Cost::Life),
        |p| p.after("[an amount of] mana equal to", phrases::amount).map(Cost::Generic),
        |p| {
            let rounding = [("up", Rounding::Up), ("down", Rounding::Down)];
            p.after("half", |p| phrases::own(p, "life, rounded"))?;
            let rounding = p.pick(&rounding)?;
            Some(Cost::Life(Amount::Half(Box::new(Amount::Life(Ref::Actor)), rounding)))
        },
    ])?;
    Some(vec![cost])
}

fn energy(p: &mut Parser) -> Option<Cost> {
    if let Some(amount) = p.after("an amount of {e} equal to", phrases::amount) {
        return Some(Cost::RemoveCounters(Ref::Actor, Some(CounterKind::ENERGY), amount));
    }
    let stated = phrases::quantity(p);
    let mut symbols = 0;
    while p.eat("{e}") {
        symbols += 1;
    }
    let amount = match (stated, symbols) {
        (Some(amount), 1) => amount,
        (None, 1..) => Amount::N(symbols),
        _ => return None,
    };
    Some(Cost::RemoveCounters(Ref::Actor, Some(CounterKind::ENERGY), amount))
}

fn objects(p: &mut Parser) -> Option<Vec<Cost>> {
    let verb = p.pick(&[
        ("sacrific(e|es|ing)", CostVerb::Sacrifice),
        ("discard[s|ing]", CostVerb::Discard),
        ("exil(e|es|ing)", CostVerb::Exile),
        ("tap[s]", CostVerb::Tap),
        ("return[s]", CostVerb::Return),
        ("reveal[s]", CostVerb::Reveal),
    ])?;
    let (known, targets) = (p.scope().mentions.len(), p.scope().targets.len());
    let one = |p: &mut Parser| match verb {
        CostVerb::Discard | CostVerb::Reveal => phrases::reference_in(p, Zone::Hand),
        _ => phrases::objects(p),
    };
    let used = p.list("and", |p| p.attempt(|p| either(p, one)).or_else(|| one(p)))?;
    if used[0].reference == Ref::This {
        p.eat("from your (graveyard|hand)");
    }
    if verb == CostVerb::Return {
        p.expect("to (its owner 's hand|their owner[s] 's hand[s]|your hand)")?;
    }
    let total_power = p.after("with total power", phrases::comparison);
    if p.scope().targets.len() != targets {
        return None;
    }
    p.scope_mut().mentions.truncate(known);
    match used.as_slice() {
        [one] if !matches!(one.reference, Ref::Chosen(_) | Ref::All(_) | Ref::Top(..)) => {
            p.mention(one.reference.clone(), one.noun)
        }
        [one] => p.mention(Ref::Paid(verb), one.noun),
        _ => p.mention(Ref::Paid(verb), Noun::many(Class::Object)),
    }
    match (total_power, used.as_slice()) {
        (None, _) => Some(used.into_iter().map(|one| Cost::With(verb, one.reference)).collect()),
        (Some((Comparison::AtLeast, power)), [one]) => match &one.reference {
            Ref::Chosen(choice) if matches!(choice.count, Count::AtLeast(_)) => {
                Some(vec![Cost::WithTotalPower(verb, choice.from.clone(), power)])
            }
            _ => None,
        },
        _ => None,
    }
}

fn counters(p: &mut Parser) -> Option<Vec<Cost>> {
    if let Some(counters) = p.after("put[s]", phrases::counters) {
        let on = p.after("on", phrases::reference)?.reference;
        let [(kind, amount)] = <[_; 1]>::try_from(counters).ok()?;
        forget_choice(p, &on);
        return Some(vec![Cost::PutCounters(on, kind, amount)]);
    }
    p.expect("remove[s]")?;
    let all = p.eat("all");
    let open = !all && (p.eat("any number of") || p.find_in_sentence(":").is_some() && p.eat("one or more"));
    let stated = if all || open { Amount::X } else { phrases::quantity(p)? };
    let kind = phrases::counter_kind(p).map(Some).or_else(|| p.expect("counter[s]").map(|()| None))?;
    let from = p.after("from", phrases::reference).filter(|from| !from.noun.plural)?.reference;
    forget_choice(p, &from);
    if open {
        p.scope_mut().that_much = Some(Amount::X);
    }
    let amount = if all { (from == Ref::This).then_some(Amount::Counters(Ref::This, kind))? } else { stated };
    Some(vec![Cost::RemoveCounters(from, kind, amount)])
}

/// Nothing records what was chosen for a cost of counters, so no pronoun may stand for it.
fn forget_choice(p: &mut Parser, reference: &Ref) {
    if matches!(reference, Ref::Chosen(_)) {
        p.scope_mut().mentions.clear();
    }
}

fn keyword_action(p: &mut Parser) -> Option<Vec<Cost>> {
    let one_of = |filter| Ref::chosen(Ref::all(filter), Count::ONE);
    let cost = if let Some(amount) = p.after("mill[s]", phrases::quantity) {
        p.expect("card[s]").map(|()| Cost::Mill(amount))?
    } else if let Some(this) = p.after("exert", phrases::this) {
        p.mention(Ref::This, this.noun);
        (this.reference == Ref::This).then_some(Cost::Exert)?
    } else if let Some(amount) = p.after("blight", phrases::quantity) {
        Cost::PutCounters(one_of(yours(Filter::permanent(CardType::Creature))), CounterKind::MINUS_ONE, amount)
    } else if let Some(kind) = p.after("behold (a|an)", phrases::type_part) {
        let held = Filter::In(Zone::Hand).and(Filter::OwnedBy(Ref::You));
        Cost::With(
            CostVerb::Reveal,
            one_of(Filter::Type(kind).and(Filter::Or(vec![yours(Filter::In(Zone::Battlefield)), held]))),
        )
    } else if let Some(cost) = p.after("waterbend", phrases::mana_cost) {
        let plain = cost.symbols.is_empty().then(|| i32::try_from(cost.generic).ok()).flatten();
        // Only a spell or ability can be told what to tap.
        (!p.line_has_before("unless|ward")
            && (p.line_has_before("additional cost") || p.find_in_sentence(":").is_some()))
        .then_some(())?;
        Cost::Waterbend(Amount::N(plain?))
    } else if p.eat("forage") {
        let graveyard = Ref::all(Filter::In(Zone::Graveyard).and(Filter::OwnedBy(Ref::You)));
        let exile = Cost::With(CostVerb::Exile, Ref::chosen(graveyard, Count::Exactly(Amount::N(3))));
        let sacrifice = Cost::With(CostVerb::Sacrifice, one_of(Filter::permanent(Subtype::Food)));
        Cost::OneOf(vec![(Name::fixed("exile"), vec![exile]), (Name::fixed("sacrifice"), vec![sacrifice])])
    } else if p.token(p.position().checked_sub(1)?) == "—" && p.sees("draw|flip|add") {
        Cost::Do(Box::new(effects::clauses(p)?))
    } else if p.sees("unattach") {
        Cost::Do(Box::new(effects::clauses(p).filter(|effect| matches!(effect, Effect::Unattach(Ref::Grantor)))?))
    } else {
        return None;
    };
    Some(vec![cost])
}

/// CR 606.4: "+1", "−X", "0", also in square brackets.
pub(super) fn loyalty(p: &mut Parser) -> Option<Vec<Cost>> {
    let bracket = p.word(|token| (token == "[").then_some(())).is_some();
    let amount = p.word(|token| match token {
        "-x" => Some(Amount::X.times(-1)),
        "+x" => Some(Amount::X),
        _ if token == "0" || token.starts_with(['+', '-']) => {
            token.parse::<i16>().ok().map(|number| Amount::N(number.into()))
        }
        _ => None,
    })?;
    if bracket {
        p.word(|token| (token == "]").then_some(()))?;
    }
    Some(vec![Cost::Loyalty(amount)])
}

/// "Another creature or an artifact": one choice among both kinds.
fn either(p: &mut Parser, one: impl Fn(&mut Parser) -> Option<Phrase>) -> Option<Phrase> {
    let or = p.find_in_sentence("or (a|an|another)").filter(|_| p.find_in_sentence("another").is_some())?;
    let first = p.stopping_at(Some(or), &one)?;
    let second = p.after("or", &one).filter(|second| second.noun.class == first.noun.class)?;
    let kind = |phrase: &Phrase| match &phrase.reference {
        Ref::Chosen(choice) if choice.count == Count::ONE => super::filters::membership(choice.from.clone()),
        _ => None,
    };
    let reference = Ref::chosen(Ref::all(Filter::Or(vec![kind(&first)?, kind(&second)?])), Count::ONE);
    Some(Phrase { reference, noun: Noun::one(first.noun.class) })
}
