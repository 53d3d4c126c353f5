//! Replacement effects that change how a permanent enters (CR 614.1c, 614.1d, 614.12).

use super::activated::scaled;
use super::descriptors::{attributes, being, exception_list, exceptions};
use super::filters::{both, itself, participants, rule};
use super::{costs, statics};
use crate::Daytime;
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun};
use crate::oracle::{effects, phrases};
use crate::vocabulary::*;

const ENTERS: &str = "enter[s] [the battlefield]";

pub(super) fn entering(p: &mut Parser) -> Option<Vec<Ability>> {
    p.find_in_sentence("enter[s]|escapes")?;
    if let Some(either) = p.attempt(copy_unless_embalmed) {
        return Some(either);
    }
    let own = p.first(&[as_it_enters, as_a_copy, daybreak]).map(|rewrites| (Filter::THIS, None, rewrites));
    let own =
        own.or_else(|| p.after("if", |p| Some((Filter::THIS, Some(phrases::condition(p)?), p.after(",", as_a_copy)?))));
    let (subject, condition, rewrites) = own.or_else(|| p.attempt(statement))?;
    let on = Pattern::new(Verb::ENTERS).subject(subject);
    let lasting =
        on.subject == Some(Filter::THIS) && condition.is_none() && p.eat("and doesn't untap during your untap step");
    let stays_tapped = lasting
        .then(|| Ability::Static(Box::new(Static { changes: rule(RuleChange::DoesntUntap), ..Static::default() })));
    let replacement =
        Ability::Replacement(Box::new(Replacement { on, condition, rewrites, scope: Scope::Battlefield }));
    Some([replacement].into_iter().chain(stays_tapped).collect())
}

pub(super) fn is_own(replacement: &Replacement) -> bool {
    // CR 616.1c: a copy effect comes before others, so it is no part of one.
    let copies = replacement.rewrites.iter().any(|rewrite| matches!(rewrite, Rewrite::MayEnterAsCopy(..)));
    !copies && replacement.on == Pattern::new(Verb::ENTERS).subject(Filter::THIS)
}

/// Takes a replacement's rewrites, with its condition moved into them.
pub(super) fn guarded(replacement: &mut Replacement) -> Vec<Rewrite> {
    let rewrites = std::mem::take(&mut replacement.rewrites);
    match replacement.condition.take() {
        Some(condition) => vec![Rewrite::If(condition, rewrites, Vec::new())],
        None => rewrites,
    }
}

fn statement(p: &mut Parser) -> Option<(Filter, Option<Condition>, Vec<Rewrite>)> {
    let known = p.scope().mentions.len();
    let leading =
        p.after("if", |p| phrases::condition(p).filter(|_| p.eat(","))).or_else(|| statics::leading_condition(p));
    let own = itself(p).or_else(|| p.expect("it|he|she").map(|()| Noun::one(Class::Permanent)));
    let subject = match own {
        Some(noun) => {
            p.mention(Ref::This, noun);
            Filter::THIS
        }
        None => {
            let subject = participants(p)?;
            p.scope_mut().mentions.truncate(known);
            p.mention(Ref::Event(Role::Subject), Noun { plural: false, ..subject.noun });
            subject.filter
        }
    };
    // CR 702.138c
    let escaped = (own.is_some() && p.eat("escapes")).then(|| Condition::paid(CostLabel::Keyword(KeywordName::Escape)));
    if escaped.is_none() {
        p.expect(ENTERS)?;
    }
    let rewrites = manner(p)?;
    Some((subject, both(both(leading, escaped), statics::trailing_condition(p)), rewrites))
}

/// "Enters with a counter on it if it's a creature", of the permanent that has the ability.
pub(super) fn as_this(p: &mut Parser) -> Option<Vec<Rewrite>> {
    let rewrites = p.after(ENTERS, manner)?;
    p.mention(Ref::This, Noun::one(Class::Permanent));
    Some(match p.after("if", phrases::condition) {
        Some(condition) => vec![Rewrite::If(condition, rewrites, Vec::new())],
        None => rewrites,
    })
}

/// "Tapped and with two charge counters on it"
pub(super) fn manner(p: &mut Parser) -> Option<Vec<Rewrite>> {
    let one = |p: &mut Parser| {
        let tapped = p.pick(&[("tapped", Rewrite::Enters(Entry::Tapped)), ("untapped", Rewrite::EntersUntapped)]);
        let copied = |p: &mut Parser| {
            let original = p.aside(phrases::objects)?.reference;
            matches!(original, Ref::This | Ref::Attached).then_some(Rewrite::EntersAsCopyOf(original))
        };
        let tapped = tapped.or_else(|| p.after("as (a copy|copies) of", copied)).map(|rewrite| vec![rewrite]);
        let control =
            |p: &mut Parser| p.expect("under your control").map(|()| vec![Rewrite::Enters(Entry::Under(Ref::You))]);
        let abilities = |p: &mut Parser| Some(vec![Rewrite::Enters(Entry::With(attributes(p)?))]);
        let typed = |p: &mut Parser| {
            let changes = being(p).filter(|changes| matches!(changes[..], [Change::AddTypes(_)]))?;
            Some(vec![Rewrite::Enters(Entry::With(changes))])
        };
        tapped
            .or_else(|| control(p))
            .or_else(|| p.after("as", typed))
            .or_else(|| p.after("with", |p| p.first(&[counters, choice_of_counter, abilities])))
    };
    let mut all = p.attempt(one)?;
    while let Some(more) = p.after("[and]", one) {
        all.extend(more);
    }
    Some(all)
}

const ON_IT: &str = "on (it|him|her|them)";

fn counters(p: &mut Parser) -> Option<Vec<Rewrite>> {
    let entry = |(kind, amount)| Rewrite::Enters(Entry::Counters(kind, amount));
    let measured = p.after("a number of [additional]", |p| {
        let kind = phrases::counter_kind(p).filter(|_| p.eat(ON_IT))?;
        Some((kind, p.after("equal to", phrases::amount)?))
    });
    if let Some(counters) = measured {
        return Some(vec![entry(counters)]);
    }
    let counters = phrases::counters(p).filter(|_| p.eat(ON_IT))?;
    let already = |p: &mut Parser| {
        let others = phrases::description(p).filter(|_| p.eat("you already control"))?.filter;
        Some(Amount::Count(Ref::all(
            super::filters::yours(others).and(Filter::Is(Ref::Event(Role::Subject)).negated()),
        )))
    };
    let factor = p.after("for each", already).or_else(|| phrases::for_each(p));
    Some(counters.into_iter().map(|(kind, amount)| entry((kind, scaled(amount, factor.clone())))).collect())
}

fn choice_of_counter(p: &mut Parser) -> Option<Vec<Rewrite>> {
    let kinds = p.after("your choice of", |p| p.list("or", |p| p.after("a|an", phrases::counter_kind)))?;
    let option =
        |kind: CounterKind| (Name::new(&kind.to_string()), vec![Rewrite::Enters(Entry::Counters(kind, Amount::N(1)))]);
    p.expect(ON_IT).map(|()| vec![Rewrite::OneOf(kinds.into_iter().map(option).collect())])
}

fn as_it_enters(p: &mut Parser) -> Option<Vec<Rewrite>> {
    let noun = p.after("as", |p| itself(p).or_else(|| p.expect("it").map(|()| Noun::one(Class::Permanent))))?;
    p.expect(ENTERS).and(p.expect(","))?;
    p.mention(Ref::This, noun);
    let payment = |p: &mut Parser| {
        let costs = p.after("you may", costs::costs)?;
        let paid = p.pick(&[(". if you don't,", false), (". if you do,", true)])?;
        itself(p).map(drop).or_else(|| p.expect("it"))?;
        let rewrites = p.after(ENTERS, manner)?;
        Some(if paid {
            Rewrite::MayPay(costs, rewrites, Vec::new())
        } else {
            Rewrite::MayPay(costs, Vec::new(), rewrites)
        })
    };
    // One sentence only: the instructions of a second could not tell a permanent that is entering from one that has entered.
    let instruction = |p: &mut Parser| {
        // Its outcomes are gone by the next sentence, and a choice of objects is not remembered.
        let effect = p.within(p.scope().clone(), |p| effects::clauses(p).filter(|_| p.scope().targets.is_empty()))?;
        let forgotten = matches!(&effect, Effect::Nothing | Effect::Select(_))
            || matches!(&effect, Effect::Bind(_, inner) if matches!(**inner, Effect::Select(_)));
        (!forgotten).then_some(Rewrite::AsItEnters(effect))
    };
    Some(vec![p.first(&[payment, anchor_words, choice_of_shape, instruction])?])
}

/// CR 707.5
fn as_a_copy(p: &mut Parser) -> Option<Vec<Rewrite>> {
    let noun = p.after("you may have", itself)?;
    p.expect(ENTERS)?;
    let tapped = p.eat("tapped").then_some(Rewrite::Enters(Entry::Tapped));
    p.mention(Ref::This, noun);
    p.expect("as a copy of")?;
    let original = if p.eat("any") { phrases::description(p)? } else { phrases::indefinite(p)? };
    let (changes, rewrites) = p.attempt(exceptions).unwrap_or_default();
    Some(vec![Rewrite::MayEnterAsCopy(original.filter, changes, tapped.into_iter().chain(rewrites).collect())])
}

fn daybreak(p: &mut Parser) -> Option<Vec<Rewrite>> {
    p.after("if it's neither day nor night, it becomes day as", itself).and(p.expect(ENTERS))?;
    let neither = Condition::Or(vec![Condition::Daytime(Daytime::Day), Condition::Daytime(Daytime::Night)]).negated();
    Some(vec![Rewrite::AsItEnters(Effect::SetDaytime(Daytime::Day).only_if(neither))])
}

/// CR 614.12c
fn anchor_words(p: &mut Parser) -> Option<Rewrite> {
    let words = p.after("choose", |p| {
        p.list("or", |p| p.word(|word| Some(word).filter(|word| word.chars().all(char::is_alphabetic))))
    })?;
    let anchors = |word: &&str| {
        (p.position()..)
            .take_while(|&at| !p.token(at).is_empty())
            .any(|at| p.token(at) == "•" && p.token(at + 1) == *word)
    };
    words
        .iter()
        .all(anchors)
        .then(|| Rewrite::AsItEnters(Effect::Choose(Pick::Option(words.iter().map(|word| Name::new(word)).collect()))))
}

/// "…, except if this creature was embalmed, …". Only embalm makes a white Zombie token of such a card (CR 702.128b).
fn copy_unless_embalmed(p: &mut Parser) -> Option<Vec<Ability>> {
    let except = p.find_in_sentence(", except if (this creature|~) was embalmed,")?;
    let plain = p.stopping_at(Some(except), as_a_copy)?;
    let [Rewrite::MayEnterAsCopy(original, ..)] = plain.as_slice() else { return None };
    let (changes, riders) = p.after(", except if (this creature|~) was embalmed,", exception_list)?;
    let changed = vec![Rewrite::MayEnterAsCopy(original.clone(), changes, riders)];
    let embalmed =
        Condition::Matches(Ref::This, Filter::Token.and(Filter::Color(Color::White)).and(Filter::of(Subtype::Zombie)));
    let ability = |(condition, rewrites)| {
        let on = Pattern::new(Verb::ENTERS).subject(Filter::THIS);
        Ability::Replacement(Box::new(Replacement {
            on,
            condition: Some(condition),
            rewrites,
            scope: Scope::Battlefield,
        }))
    };
    Some([(embalmed.clone().negated(), plain), (embalmed, changed)].map(ability).into())
}

/// "It becomes your choice of a 3/3 artifact creature or a 2/2 artifact creature with flying", each named by its subtype or else its size.
fn choice_of_shape(p: &mut Parser) -> Option<Rewrite> {
    p.expect("it becomes your choice of")?;
    let shapes = p.list("or", |p| {
        let size = p.token(p.position() + usize::from(p.sees("a|an")));
        size.contains('/').then_some(())?;
        let changes = being(p)?;
        let subtype = changes.iter().find_map(|change| match change {
            Change::SetTypes(types) => types.subtypes.iter().next(),
            _ => None,
        });
        Some((Name::new(subtype.map_or(size, |subtype| subtype.into())), vec![Rewrite::EntersAs(changes)]))
    })?;
    Some(Rewrite::OneOf(shapes))
}
