//! Searching, looking, revealing and shuffling; and dice.

use super::actions::{bound, objects};
use super::{moves, sentences, tree};
use crate::model::{Amount, Comparison, Condition, Count, Destination, Effect, Filter, LibraryPlace, Ref, Var};
use crate::model::{Pattern, Verb};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun, Pool};
use crate::oracle::{abilities, phrases};
use crate::vocabulary::{Name, Zone};

/// Keeps track of the cards that "from among them" and "the rest" speak of.
pub(super) fn note_pool(p: &mut Parser, effect: &Effect, var: Var) {
    let cards = match effect {
        Effect::Select(cards) | Effect::Reveal(cards) | Effect::Move(cards, _) | Effect::Discard(cards) => Some(cards),
        _ => None,
    };
    let opens = matches!(effect, Effect::Mill(_) | Effect::Search { .. } | Effect::Reveal(Ref::All(_)))
        || matches!(cards, Some(Ref::Top(..) | Ref::TopUntil(_)));
    if let (Effect::Select(Ref::Chosen(choice)), None) = (effect, &p.scope().pool) {
        p.scope_mut().unchosen = Some((choice.from.clone(), var)).filter(|(from, _)| matches!(from, Ref::All(_)));
    }
    if let (Some(Ref::Chosen(choice)), Some(pool)) = (cards, &mut p.scope_mut().pool)
        && let Ref::Var(part) = choice.from
        && pool.taken.contains(&part)
    {
        // After a choice among those that were taken, "the rest" are the rest of those.
        *pool = Pool { cards: part, taken: Vec::new() };
    }
    if opens {
        p.scope_mut().pool = Some(Pool { cards: var, taken: Vec::new() });
    } else if let (Some(Ref::Chosen(_) | Ref::Matching(..) | Ref::Union(_)), Some(_)) = (cards, &p.scope().pool) {
        p.scope_mut().pool.iter_mut().for_each(|pool| pool.taken.push(var));
    }
}

pub(super) fn search(p: &mut Parser) -> Option<Effect> {
    let of = phrases::possessive(p).filter(|whose| !matches!(whose, Ref::All(_)))?;
    let zone =
        |p: &mut Parser| p.pick(&[("library", Zone::Library), ("graveyard", Zone::Graveyard), ("hand", Zone::Hand)]);
    let start = p.position();
    let zones = p.list("and/or|and", zone)?;
    let any_of = (start..p.position()).any(|at| p.token(at) == "and/or");
    p.expect("for")?;
    let mut kinds = p.list("and|and/or", wanted)?;
    if kinds.len() == 1 {
        let (filter, count) = kinds.pop()?;
        // CR 701.23b: only a search for a stated quality may fail to find.
        return Some(Effect::Search {
            of,
            zones,
            any_of,
            filter: if filter == Filter::Card { Filter::Any } else { filter },
            count,
        });
    }
    // One search, which then settles on a different card for each kind. Any of them may be left unfound.
    kinds.iter().all(|(filter, count)| *count == Count::ONE && *filter != Filter::Card).then_some(())?;
    let (mut steps, mut found) = (Vec::new(), Vec::new());
    for (filter, count) in kinds {
        let var = p.new_var()?;
        let filter =
            found.iter().fold(filter, |filter, earlier: &Ref| filter.and(Filter::Is(earlier.clone()).negated()));
        let places = Filter::Or(zones.iter().map(|&zone| Filter::In(zone)).collect()).and(Filter::OwnedBy(of.clone()));
        p.use_var(var);
        steps.push(if found.is_empty() {
            Effect::Search { of: of.clone(), zones: zones.clone(), any_of, filter, count }.bind(var)
        } else {
            // A player who can't search finds nothing.
            let searched = Pattern::new(Verb::Searches).player(Filter::Is(Ref::Actor));
            let next = Effect::Select(Ref::chosen(
                Ref::all(places.and(filter).and(Filter::WithinSearch)),
                Count::UpTo(Amount::N(1)),
            ));
            next.bind(var).only_if(Amount::TimesThisTurn(Box::new(searched)).at_least(1))
        });
        found.push(Ref::Var(var));
    }
    p.mention(Ref::Union(found), Noun::many(Class::Card));
    Some(Effect::Sequence(steps))
}

fn wanted(p: &mut Parser) -> Option<(Filter, Count)> {
    if p.eat("any card") {
        return Some((Filter::Card, Count::ONE));
    }
    let count = if p.eat("all") { Count::ALL } else { phrases::count(p)? };
    let card = |p: &mut Parser| {
        phrases::nominal(p).filter(|card| card.noun.class == Class::Card && !card.is_located() && !card.other)
    };
    let mut filter = card(p)?.filter;
    while let Some(other) = p.after("or (a|an)", card) {
        filter = Filter::Or(vec![filter, other.filter]);
    }
    Some((filter, count))
}

pub(super) fn shuffle(p: &mut Parser) -> Option<Effect> {
    let into = |p: &mut Parser| {
        let mut cards = objects(p)?;
        cards.reference = moves::origin(p, &cards.reference).unwrap_or(cards.reference);
        p.expect("into ((its owner|their owners|their owner)'s|your|their|his or her) (library|libraries)")?;
        // CR 701.24d: a set of targets may be empty, and the actor's library is still shuffled.
        let is_set =
            cards.noun.plural && matches!(cards.reference, Ref::Target(_)) && p.sees_at(p.position() - 2, "your|their");
        let cards = if is_set { Ref::Union(vec![cards.reference]) } else { cards.reference };
        Some(Effect::Move(cards, Destination::Library(LibraryPlace::Shuffled)))
    };
    p.attempt(into).or_else(|| {
        phrases::own(p, "library");
        Some(Effect::Shuffle)
    })
}

pub(super) fn look(p: &mut Parser) -> Option<Effect> {
    p.expect("at")?;
    shown(p, Effect::Select)
}

pub(super) fn reveal(p: &mut Parser) -> Option<Effect> {
    shown(p, Effect::Reveal)
}

fn shown(p: &mut Parser, show: fn(Ref) -> Effect) -> Option<Effect> {
    let cards = objects(p)?;
    // CR 708.12: the engine can't read a revealed permanent as though it were face up.
    (cards.noun.class != Class::Permanent || !p.line_has_before("face-down") || !p.sees(". if")).then_some(())?;
    if p.sees_at(p.position() - 1, "hand") && matches!(cards.reference, Ref::All(_)) {
        // The instruction is about to be bound to the next outcome.
        p.note_outcome(Var(p.scope().vars), "shown hand");
    }
    Some(show(cards.reference))
}

/// "Cards from the top of your library until you reveal a land card".
fn until(p: &mut Parser, verb: &str, act: fn(Ref) -> Effect) -> Option<Effect> {
    p.after("cards from the top of", |p| phrases::own(p, "library until (you|they)"))?;
    p.expect(verb)?;
    let wanted =
        p.after("a|an", phrases::nominal).filter(|wanted| wanted.noun.class == Class::Card && !wanted.is_located())?;
    let (mentions, cards) = (p.scope().mentions.len(), Ref::TopUntil(Box::new(wanted.filter.clone())));
    p.mention(cards.clone(), Noun::many(Class::Card));
    let all = bound(p, mentions, act(cards))?;
    let (pool, found) = (p.scope().attempted?, p.new_var()?);
    let last = Ref::Matching(Box::new(Ref::Var(p.use_var(pool))), Box::new(wanted.filter));
    p.mention(Ref::Var(found), wanted.noun);
    p.scope_mut().pool.as_mut()?.taken.push(found);
    Some(Effect::Sequence(vec![all, Effect::Select(last).bind(found)]))
}

pub(super) fn reveal_until(p: &mut Parser) -> Option<Effect> {
    until(p, "reveal", Effect::Reveal)
}

pub(super) fn exile_until(p: &mut Parser) -> Option<Effect> {
    until(p, "exile", |cards| Effect::Move(cards, Destination::Exile(Vec::new())))
}

/// CR 706.3: the rows of a results table, each on its own line: "1—9 | Draw a card."
pub(super) fn results(p: &mut Parser) -> Option<Effect> {
    p.sees("\n").then_some(())?;
    p.has_outcome("rolled").then_some(())?;
    let row = |p: &mut Parser| {
        let result = Amount::Var(p.outcome("rolled")?);
        let hyphenated =
            p.word(|word| word.split_once('-').and_then(|(low, high)| low.parse().ok().zip(high.parse().ok())));
        let (low, high) =
            hyphenated.or_else(|| phrases::number(p).map(|low| (low, p.after("—", phrases::number).unwrap_or(low))))?;
        p.word(|word| (word == "|").then_some(()))?;
        abilities::ability_word(p);
        let effect = p.aside(sentences::one_line).filter(|_| p.at_line_end())?;
        let within =
            vec![result.clone().at_least(low), Condition::Compare(result, Comparison::AtMost, Amount::N(high))];
        Some(effect.only_if(Condition::And(within)))
    };
    let rows: Vec<Effect> = std::iter::from_fn(|| p.after("\n", row)).collect();
    (!rows.is_empty()).then(|| tree::sequence(rows))
}

/// CR 700.3: "[separates] those cards into two piles". The actor chooses what goes in the first.
pub(super) fn separate(p: &mut Parser) -> Option<Effect> {
    let all = objects(p).filter(|all| matches!(all.reference, Ref::Var(_)) && p.eat("into two piles"))?.reference;
    let (first, second) = (p.new_var()?, p.new_var()?);
    let rest = Ref::Matching(Box::new(all.clone()), Box::new(Filter::Is(Ref::Var(p.use_var(first))).negated()));
    p.scope_mut().piles = Some((first, p.use_var(second)));
    Some(Effect::Sequence(vec![
        Effect::Select(Ref::chosen(all, Count::AtLeast(0))).bind(first),
        Effect::Select(rest).bind(second),
    ]))
}

/// "[Put] one pile into your hand and the other into your graveyard". The options name the pile that goes to the first place.
pub(super) fn put_piles(p: &mut Parser) -> Option<Effect> {
    let (first, second) = p.scope().piles?;
    let (here, there) = (p.after("one pile", moves::destination)?, p.after("and the other", moves::destination)?);
    let option = |word, one, other| {
        let both = vec![Effect::Move(Ref::Var(one), here.clone()), Effect::Move(Ref::Var(other), there.clone())];
        // CR 700.3d: under a condition that always holds, an empty pile is on offer too.
        (Name::fixed(word), Effect::Together(both).only_if(Condition::And(Vec::new())))
    };
    Some(Effect::OneOf(vec![option("first", first, second), option("second", second, first)]))
}
