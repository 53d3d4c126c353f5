//! What follows "if", "unless", "as long as" or "while".

use super::amounts::{self, threshold};
use super::nouns::{Nominal, nominal};
use super::of_players::{cast_from, of_players};
use super::references::{objects, player};
use super::words::{color, mana_cost, ordinal};
use super::{history, pronouns, qualifiers, times};
use crate::model::{Amount, Comparison, Condition, CostLabel, Count, Filter, Pattern, Ref, Verb};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::vocabulary::{CardType, KeywordName, Mana, ManaType, Name, Step, Zone};
use crate::{Daytime, Designation};

pub(in crate::oracle) fn condition(p: &mut Parser) -> Option<Condition> {
    let first = simple(p)?;
    if let Condition::Compare(left, comparison @ (Comparison::Less | Comparison::Greater), right) = &first {
        let (more, less) = if *comparison == Comparison::Less { (right, left) } else { (left, right) };
        p.scope_mut().difference = Some(Amount::Sum(vec![more.clone(), less.clone().times(-1)]));
    }
    let first = of_something(first);
    if let Some(second) = p.after("and [if]", condition) {
        return Some(Condition::And(vec![first, second]));
    }
    Some(match p.after("or [if]", condition) {
        Some(second) => Condition::Or(vec![first, second]),
        None => first,
    })
}

/// An instruction may have found nothing, and nothing has no mana value, power or toughness to be small.
fn of_something(condition: Condition) -> Condition {
    match &condition {
        Condition::Compare(
            Amount::ManaValue(of @ Ref::Var(_)) | Amount::Power(of @ Ref::Var(_)) | Amount::Toughness(of @ Ref::Var(_)),
            Comparison::Less | Comparison::AtMost | Comparison::Equal,
            _,
        ) => Condition::And(vec![Condition::Exists(of.clone()), condition.clone()]),
        _ => condition,
    }
}

fn simple(p: &mut Parser) -> Option<Condition> {
    p.first(&[
        of_game,
        meld_pair,
        of_payment,
        there_are,
        of_players,
        this_way,
        of_object,
        of_amount,
        history::happened,
        are_present,
        some_of_those,
        zone_size,
    ])
}

pub(super) fn negated_if(negative: bool, condition: Condition) -> Condition {
    if negative { condition.negated() } else { condition }
}

fn of_game(p: &mut Parser) -> Option<Condition> {
    if p.eat("it's the first combat phase of the turn") {
        let combats = Amount::TimesThisTurn(Box::new(Pattern::new(Verb::Begins(Step::BeginningOfCombat))));
        return Some(Condition::Compare(combats, Comparison::Equal, Amount::N(1)));
    }
    if p.eat("this is the|it's the") {
        let nth = i32::try_from(ordinal(p)?).ok()?;
        p.expect("time [this ability has resolved this turn]")?;
        p.line_has_before("resolved").then_some(())?;
        return Some(Condition::Compare(Amount::TimesResolved, Comparison::Equal, Amount::N(nth)));
    }
    if p.eat("it's neither day nor night") {
        return Some(Condition::Or([Daytime::Day, Daytime::Night].map(Condition::Daytime).into()).negated());
    }
    if p.eat("there is no monarch") {
        return Some(Condition::Exists(Ref::all(Filter::Designated(Designation::Monarch))).negated());
    }
    let negative = p.pick(&[("it's not|it isn't|it is not", true), ("it's|it is", false)])?;
    let daytime = p.pick(&[("day", Daytime::Day), ("night", Daytime::Night)]).map(Condition::Daytime);
    Some(negated_if(negative, daytime.or_else(|| times::period(p))?))
}

pub(super) fn mana_type(p: &mut Parser) -> Option<ManaType> {
    let symbol = |word: &str| {
        ManaType::ALL.into_iter().find(|kind| word.len() == 3 && kind.to_string().eq_ignore_ascii_case(word))
    };
    color(p).map(ManaType::from).or_else(|| p.pick(&[("colorless", ManaType::Colorless)])).or_else(|| p.word(symbol))
}

/// How a spell was paid for.
fn of_payment(p: &mut Parser) -> Option<Condition> {
    let spent = |p: &mut Parser| {
        let needs: Vec<(Option<ManaType>, Comparison, Amount)> = if let Some(cost) = mana_cost(p) {
            let mana: Mana = cost.to_string().parse().ok().filter(|_| cost.generic == 0)?;
            let need =
                |kind| Some((Some(kind), Comparison::AtLeast, Amount::N(i32::try_from(mana.amount(kind)).ok()?)));
            mana.types().iter().map(need).collect::<Option<_>>()?
        } else {
            let (comparison, amount) = threshold(p)?;
            let kind = mana_type(p);
            p.expect("mana")?;
            vec![(kind, comparison, amount)]
        };
        let negative = p.pick(&[("was|were", false), ("wasn't", true)])?;
        let spell = p.after("spent to cast", amounts::spell)?;
        let test =
            |(kind, comparison, amount)| Condition::Compare(Amount::ManaSpent(spell.clone(), kind), comparison, amount);
        Some(negated_if(negative, all_of(needs.into_iter().map(test).collect())))
    };
    let labelled = |p: &mut Parser| {
        if p.eat("tribute wasn't paid") {
            return Some(Condition::ChoseOption(crate::keywords::TRIBUTE).negated());
        }
        if let Some(negative) = p.pick(&[("the gift was promised", false), ("the gift wasn't promised", true)]) {
            return Some(negated_if(negative, Condition::paid(CostLabel::Keyword(KeywordName::Gift))));
        }
        if let Some(symbols) = p.after("the", |p| Some(p.position()).filter(|_| mana_cost(p).is_some())) {
            // It has to be the cost that the card offers.
            let offer = format!(
                "may pay {} rather than",
                (symbols..p.position()).map(|at| p.token(at)).collect::<Vec<_>>().join(" ")
            );
            (0..symbols).find(|&at| p.sees_at(at, &offer))?;
            return p.expect("cost was paid").map(|()| Condition::paid(CostLabel::Alternative));
        }
        if let Some(label) = p.after("(this spell|~) was cast using", super::keyword_name).map(CostLabel::Keyword) {
            return Some(Condition::paid(label));
        }
        if !p.eat("its|his|her") {
            pronouns::this(p).filter(|_| p.eat("'s"))?;
        }
        let label = p
            .pick(&[("additional", CostLabel::Additional)])
            .or_else(|| super::keyword_name(p).map(CostLabel::Keyword))?;
        let negative = p.pick(&[("cost was paid", false), ("cost wasn't paid", true)])?;
        Some(negated_if(negative, Condition::paid(label)))
    };
    p.first(&[spent, labelled])
}

pub(super) fn all_of(mut conditions: Vec<Condition>) -> Condition {
    if conditions.len() == 1 { conditions.remove(0) } else { Condition::And(conditions) }
}

/// "There are seven or more cards in your graveyard".
fn there_are(p: &mut Parser) -> Option<Condition> {
    p.expect("there (is|are)|there's")?;
    let one = |p: &mut Parser| {
        let (comparison, size) = threshold(p).unwrap_or((Comparison::AtLeast, Amount::N(1)));
        Some(Condition::Compare(p.aside(amounts::counted)?, comparison, size))
    };
    p.list("and", one).map(all_of)
}

/// "Two or more creature cards are in your graveyard", "no creatures are attacking".
fn are_present(p: &mut Parser) -> Option<Condition> {
    let (comparison, size, mut nominal) = some(p)?;
    let is = p.eat("is|are");
    nominal.placed |= is && p.sees("in|on");
    (is || p.sees("has|have") && nominal.noun.class != Class::Player).then_some(())?;
    nominal.and(if is { qualifiers::state(p) } else { qualifiers::verb_phrase(p) }?);
    Some(Condition::Compare(Amount::Count(nominal.all()?), comparison, size))
}

/// "Two or more of those creatures are attacking you".
fn some_of_those(p: &mut Parser) -> Option<Condition> {
    let (comparison, size) = p.pick(&[("none", (Comparison::Equal, Amount::N(0)))]).or_else(|| threshold(p))?;
    let all = p.after("of", pronouns::fixed).filter(|all| all.noun.plural)?;
    let test = p.after("is|are", qualifiers::state).or_else(|| qualifiers::verb_phrase(p))?;
    Some(Condition::Compare(Amount::Count(Ref::Matching(Box::new(all.reference), Box::new(test))), comparison, size))
}

/// "Your library has no cards in it".
fn zone_size(p: &mut Parser) -> Option<Condition> {
    let any = p.sees("a");
    let (zone, owner) = pronouns::zone(p)
        .filter(|(_, owner)| any || matches!(owner, Filter::OwnedBy(whose) if !matches!(whose, Ref::All(_))))?;
    let (comparison, size) = p.after("has", threshold).filter(|_| p.eat("cards in it"))?;
    let holds = |owner| Condition::Compare(Amount::Count(Ref::all(Filter::In(zone).and(owner))), comparison, size);
    Some(if any {
        Condition::Exists(Ref::all(Filter::Player.and(Filter::Where(Box::new(holds(Filter::OwnedBy(Ref::Each)))))))
    } else {
        holds(owner)
    })
}

pub(super) fn some(p: &mut Parser) -> Option<(Comparison, Amount, Nominal)> {
    let another = p.eat("another");
    let (comparison, size) = if another { (Comparison::AtLeast, Amount::N(1)) } else { threshold(p)? };
    let mut nominal = nominal(p)?;
    if another {
        nominal.set_apart(p)?;
    }
    Some((comparison, size, nominal))
}

/// "A creature card is exiled this way".
fn this_way(p: &mut Parser) -> Option<Condition> {
    p.find_in_sentence("this way")?;
    let described = |p: &mut Parser| {
        let (comparison, size, nominal) = some(p).filter(|(_, _, nominal)| nominal.among.is_none())?;
        p.eat("is|are|was|were");
        let found = Ref::Matching(Box::new(qualifiers::this_way(p)?), Box::new(nominal.filter));
        if p.scope().mentions.last().is_none_or(|latest| latest.noun.plural || latest.noun.class == Class::Player) {
            p.mention(found.clone(), nominal.noun);
        }
        Some(Condition::Compare(Amount::Count(found), comparison, size))
    };
    let active = |p: &mut Parser| {
        let who = player(p).filter(|who| !matches!(who.reference, Ref::Chosen(_) | Ref::All(_)))?.reference;
        let verbs = [
            ("discard[ed|s]", "discarded"),
            ("exile[d|s]", "exiled"),
            ("sacrifice[d|s]", "sacrificed"),
            ("reveal[ed|s]", "revealed"),
            ("mill[ed|s]", "milled"),
            ("draw[s]|drew", "drawn"),
            ("create[d|s]", "created"),
            ("return[ed|s]", "to hand"),
            ("put[s]", "to battlefield"),
        ];
        let negative = p.eat("didn't|don't");
        let verb = p.pick(&verbs)?;
        let (comparison, size, nominal) = some(p)?;
        let moved = [("onto the battlefield|to the battlefield", "to battlefield"), ("(into|to) your hand", "to hand")];
        let verb = if verb.starts_with("to ") { p.pick(&moved)? } else { verb };
        p.expect("this way")?;
        let theirs = if p.scope().attempted_by_each.is_some() { Filter::ControlledBy(who) } else { Filter::Any };
        let found = Ref::Matching(Box::new(Ref::Var(p.outcome(verb)?)), Box::new(nominal.filter.and(theirs)));
        Some(negated_if(negative, Condition::Compare(Amount::Count(found), comparison, size)))
    };
    let known = |p: &mut Parser| {
        objects(p).filter(|object| matches!(object.reference, Ref::Target(_)) && !object.noun.plural)?;
        p.eat("is|was");
        (p.scope().targets.len() == 1).then_some(())?;
        Some(Condition::Exists(qualifiers::this_way(p)?))
    };
    p.first(&[described, active, known])
}

/// "It's a creature card", "~ is tapped", "that creature has flying".
fn of_object(p: &mut Parser) -> Option<Condition> {
    let contracted = p.sees("it's|he's|she's");
    let object = if contracted {
        p.advance();
        let found = p.antecedent(pronouns::is_one_object)?;
        p.mention(found.reference.clone(), found.noun);
        found
    } else if p.scope().mentions.is_empty() && p.sees("it was[n't]") {
        p.advance();
        Phrase { reference: Ref::This, noun: Noun::one(Class::Spell) }
    } else if let Some(several) = p.after("any of", pronouns::fixed) {
        Phrase { noun: Noun { plural: false, ..several.noun }, ..several }
    } else {
        objects(p).filter(|object| !matches!(object.reference, Ref::Chosen(_)))?
    };
    let subject = object.reference;
    if object.noun.plural && p.eat("remain exiled") {
        return Some(Condition::Matches(subject, Filter::Present.and(Filter::In(Zone::Exile))));
    }
    if object.noun.plural {
        p.expect("have total")?;
        let total = p.pick(&[("power", Amount::Power(subject.clone())), ("toughness", Amount::Toughness(subject))])?;
        let (comparison, size) = amounts::comparison(p)?;
        return Some(Condition::Compare(total, comparison, size));
    }
    if p.sees("(is|was|remains) attached to it") {
        p.scope_mut().mentions.retain(|phrase| phrase.reference != subject);
    }
    let attached = p.sees("[is|was] attached to a creature");
    let first = if contracted {
        Condition::Matches(subject.clone(), qualifiers::state(p)?)
    } else {
        object_predicate(p, &subject)?
    };
    if attached {
        let host = Ref::all(
            Filter::In(Zone::Battlefield)
                .and(Filter::Where(Box::new(Condition::Matches(subject.clone(), Filter::AttachedTo(Ref::Each))))),
        );
        p.mention(
            if subject == Ref::This { Ref::Attached } else { host },
            Noun::one(Class::Permanent).of(CardType::Creature),
        );
    }
    if let Some(second) = p.after("and", |p| object_predicate(p, &subject)) {
        return Some(Condition::And(vec![first, second]));
    }
    Some(
        p.after("or", |p| object_predicate(p, &subject))
            .map_or(first.clone(), |second| Condition::Or(vec![first, second])),
    )
}

fn object_predicate(p: &mut Parser, subject: &Ref) -> Option<Condition> {
    let matches = |filter| Condition::Matches(subject.clone(), filter);
    if let Some(filter) = p.attempt(qualifiers::verb_phrase) {
        if let Filter::Where(test) = &filter
            && let Condition::Compare(Amount::Counters(Ref::Each, kind), ..) = **test
        {
            p.scope_mut().counters = Some((subject.clone(), kind));
        }
        return Some(matches(filter));
    }
    let paid = |name| Condition::paid(CostLabel::Keyword(name));
    if *subject == Ref::This && p.eat("escaped") {
        return Some(paid(KeywordName::Escape));
    }
    if p.eat("remains") {
        // "Remains tapped" ends when the permanent is gone, whatever it last was.
        let state = qualifiers::state(p)?;
        let said = matches!(&state, Filter::And(parts) if parts.contains(&Filter::Present));
        return Some(matches(if said { state } else { Filter::Present.and(state) }));
    }
    let negative = p.pick(&[("is|was", false), ("isn't|wasn't", true)])?;
    let own =
        [("kicked", KeywordName::Kicker), ("bargained", KeywordName::Bargain), ("foretold", KeywordName::Foretell)];
    let one_kicker =
        |p: &mut Parser| p.after("kicked with its", mana_cost).filter(|_| *subject == Ref::This && p.eat("kicker"));
    let found = if let Some(mana) = p.attempt(one_kicker) {
        Condition::paid(CostLabel::KickerOf(crate::vocabulary::Name::new(&mana.to_string())))
    } else if *subject == Ref::This && p.eat("kicked twice") {
        Amount::TimesPaid(CostLabel::Keyword(KeywordName::Kicker)).at_least(2)
    } else if let Some(name) = p.attempt(|p| p.pick(&own).filter(|_| *subject == Ref::This)) {
        paid(name)
    } else if p.eat("cast") {
        matches(cast_from(p)?)
    } else {
        matches(qualifiers::state(p)?)
    };
    Some(negated_if(negative, found))
}

/// "Its power is 4 or greater", "X is 5 or more", "your life total is less than 7".
fn of_amount(p: &mut Parser) -> Option<Condition> {
    let left = amounts::amount(p).filter(|left| !matches!(left, Amount::N(_)))?;
    p.expect("is|was")?;
    if p.eat("greater than each other creature's power") {
        let Amount::Power(own) = &left else { return None };
        let others = Filter::permanent(CardType::Creature).and(Filter::Is(own.clone()).negated());
        return Some(
            Condition::Exists(Ref::all(others.and(Filter::Power(Comparison::AtLeast, Box::new(left))))).negated(),
        );
    }
    let (comparison, right) = amounts::comparison(p)?;
    Some(Condition::Compare(left, comparison, right))
}

/// CR 712.4a: "you both own and control ~ and a creature named …". "Them" is then this permanent and one such partner.
fn meld_pair(p: &mut Parser) -> Option<Condition> {
    p.expect("you both own and control")?;
    pronouns::this(p).filter(|this| this.reference == Ref::This)?;
    let stop = p.find_in_sentence("named");
    let kind = p.after("and (a|an)", |p| p.stopping_at(stop, super::type_part))?;
    p.expect("named")?;
    // The name may hold a comma of its own.
    let end = p.find_in_sentence(", (exile them|you may pay)");
    let start = p.position();
    let name = Name::new(p.written(start..end?));
    (start..end?).for_each(|_| p.advance());
    let yours = Filter::In(Zone::Battlefield).and(Filter::OwnedBy(Ref::You)).and(Filter::ControlledBy(Ref::You));
    let partners = Ref::all(yours.clone().and(Filter::Type(kind)).and(Filter::Named(name)));
    p.mention(Ref::Union(vec![Ref::This, Ref::chosen(partners.clone(), Count::ONE)]), Noun::many(Class::Permanent));
    p.scope_mut().meld_partner = Some(name);
    Some(Condition::And(vec![Condition::Matches(Ref::This, yours.and(Filter::Present)), Condition::Exists(partners)]))
}
