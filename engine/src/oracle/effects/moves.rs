//! Moving objects between zones.

use super::actions::{bound, ends_object};
use super::tree::sequence;
use crate::model::{Count, Destination, Duration, Effect, Entry, Filter, LibraryPlace, Ref};
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::oracle::scope::{Class, Phrase};
use crate::vocabulary::{Name, Zone};

/// A card goes to its owner's zone, whoever is named (CR 400.3).
const OWNERS: &str = "(its owner|their owners|their owner|his owner|her owner|that player)'s|your|their|his or her";

/// "Into its owner's hand", "on the bottom of your library", "onto the battlefield tapped".
pub(in crate::oracle) fn destination(p: &mut Parser) -> Option<Destination> {
    p.attempt(|p| {
        if p.eat("(onto|to) the battlefield") {
            return Some(Destination::Battlefield(entries(p)));
        }
        if p.eat("(into|to) the command zone") {
            return Some(Destination::Command);
        }
        if p.eat("into|to") {
            p.expect(OWNERS)?;
            return p.pick(&[("hand[s]", Destination::Hand), ("graveyard[s]", Destination::Graveyard)]).or_else(|| {
                let nth = p.after("library", phrases::ordinal).filter(|_| p.eat("from the top"))?;
                Some(Destination::Library(LibraryPlace::Nth(nth)))
            });
        }
        let places = [
            ("on [(their|your) choice of] the top or bottom", LibraryPlace::TopOrBottom),
            ("[back] on top", LibraryPlace::Top),
            ("on the bottom", LibraryPlace::Bottom),
            ("back", LibraryPlace::Top),
        ];
        let place = p.pick(&places)?;
        p.after("of", |p| (p.eat(OWNERS) || p.eat("that")).then(|| p.expect("library|libraries"))?);
        if place == LibraryPlace::Bottom && p.eat("in a random order") {
            return Some(Destination::Library(LibraryPlace::BottomAtRandom));
        }
        p.eat("in any order");
        Some(Destination::Library(place))
    })
}

/// How a permanent arrives: "tapped and attacking", "under your control with a +1/+1 counter on it".
pub(in crate::oracle) fn entries(p: &mut Parser) -> Vec<Entry> {
    let mut all = Vec::new();
    while let Some(more) = p.after(if all.is_empty() { "" } else { "[and]" }, entry) {
        all.extend(more);
    }
    all
}

fn entry(p: &mut Parser) -> Option<Vec<Entry>> {
    if p.eat("face up") {
        return Some(Vec::new());
    }
    let fixed = [
        ("tapped", Entry::Tapped),
        ("attacking", Entry::Attacking),
        ("transformed|converted", Entry::Transformed),
        (
            "under (its owner|their owners|their owner|his owner|her owner)'s control|under the control of that card's owner",
            Entry::UnderOwner,
        ),
    ];
    let under =
        |p: &mut Parser| phrases::possessive(p).filter(|whose| p.eat("control") && !matches!(whose, Ref::All(_)));
    let host = |p: &mut Parser| {
        p.aside(phrases::reference).filter(|host| {
            !host.noun.plural && !matches!(host.reference, Ref::Chosen(_)) && !p.sees_at(p.position() - 1, "it")
        })
    };
    if let Some(whom) = p.after("attacking", crate::oracle::abilities::attacked) {
        return Some(vec![Entry::Attacking, whom]);
    }
    p.pick(&fixed)
        .or_else(|| p.after("under", under).map(Entry::Under))
        .or_else(|| p.after("attached to", host).map(|host| Entry::AttachedTo(host.reference)))
        .map(|entry| vec![entry])
        .or_else(|| with_counters(p))
}

fn with_counters(p: &mut Parser) -> Option<Vec<Entry>> {
    p.after("with", |p| {
        let counters = phrases::counters(p).filter(|_| p.eat("on (it|them|each of them|him|her)"))?;
        Some(counters.into_iter().map(|(kind, amount)| Entry::Counters(kind, amount)).collect())
    })
}

/// Reads the "from your graveyard" of a known object, and gives what is then meant. For `This` the words say where the
/// ability functions. An event or an instruction may have put its object somewhere else, where it is left alone.
pub(super) fn origin(p: &mut Parser, object: &Ref) -> Option<Ref> {
    matches!(object, Ref::This | Ref::Event(_) | Ref::Var(_) | Ref::Attached | Ref::Target(_)).then_some(())?;
    let own = |owner: &Filter| *object != Ref::This || matches!(owner, Filter::Any | Filter::OwnedBy(Ref::You));
    let (zone, owner) = p.after("from", |p| phrases::zone(p).filter(|(_, owner)| own(owner)))?;
    if *object == Ref::This {
        p.scope_mut().this_zone.get_or_insert(zone);
        return Some(Ref::This);
    }
    let there = Ref::all(Filter::In(zone).and(owner));
    Some(Ref::Matching(Box::new(there), Box::new(Filter::Is(object.clone()))))
}

/// The same for an object that is about to be moved, and can be spoken of afterwards.
fn taken_from(p: &mut Parser, mut object: Phrase) -> Phrase {
    if let Some(reference) = origin(p, &object.reference) {
        if reference != object.reference {
            p.mention(reference.clone(), object.noun);
        }
        (object.reference, object.noun.class) = (reference, Class::Card);
    }
    object
}

fn moving(p: &mut Parser) -> Option<Phrase> {
    let one = |p: &mut Parser| phrases::objects(p).map(|object| taken_from(p, object));
    phrases::references(p, one, ends_object)
}

/// "A land card onto the battlefield from your hand".
fn origin_last(p: &mut Parser) -> Option<Effect> {
    let (count, card) = (phrases::count(p)?, phrases::nominal(p).filter(|card| !card.is_located())?);
    let destination = destination(p)?;
    let (zone, owner) = p.after("from", phrases::zone)?;
    let cards = Ref::chosen(Ref::all(card.filter.and(Filter::In(zone)).and(owner)), count);
    p.mention(cards.clone(), card.noun);
    Some(Effect::Move(cards, destination))
}

/// The objects and destinations of "put" and "return": "one of them into your hand and the rest on the bottom".
pub(super) fn put(p: &mut Parser) -> Option<Effect> {
    let one = |p: &mut Parser| {
        let early = if p.sees("to|onto|into") { Some(destination(p)?) } else { None };
        let objects = moving(p)?;
        let destination = early.or_else(|| destination(p))?;
        let objects = taken_from(p, objects);
        if objects.noun.plural || !matches!(objects.reference, Ref::All(_)) || !p.eat("from the command zone") {
            return Some(Effect::Move(objects.reference, destination));
        }
        let there = Ref::Matching(Box::new(objects.reference), Box::new(Filter::In(Zone::Command)));
        Some(Effect::Move(Ref::chosen(there, Count::ONE), destination))
    };
    let start = p.mark();
    let first = p.attempt(one).or_else(|| p.attempt(origin_last))?;
    if !p.sees("and|,") {
        return Some(first);
    }
    let alone = p.mark();
    p.reset(start);
    let several = p.list("and", |p| {
        let from = p.scope().mentions.len();
        let effect = one(p)?;
        bound(p, from, effect)
    })?;
    if several.len() == 1 {
        p.reset(alone);
        return Some(first);
    }
    Some(sequence(several))
}

pub(super) fn exile(p: &mut Parser) -> Option<Effect> {
    let objects = moving(p)?.reference;
    let until = |p: &mut Parser| phrases::duration(p).filter(|duration| matches!(duration, Duration::While(_)));
    if let Some(duration) = p.sees("until").then(|| p.attempt(until)).flatten() {
        return Some(Effect::ExileFor(objects, duration));
    }
    let face_down = p.eat("face down").then_some(Entry::FaceDown);
    let entries = face_down.into_iter().chain(with_counters(p).unwrap_or_default()).collect();
    Some(Effect::Move(objects, Destination::Exile(entries)))
}

/// CR 701.42a: "[meld] them into …"
pub(super) fn meld(p: &mut Parser) -> Option<Effect> {
    let (cards, partner) = (phrases::objects(p)?.reference, p.scope().meld_partner?);
    p.expect("into")?;
    let name = p.position()..p.sentence_end(p.position());
    p.written(name.end - 1..name.end).starts_with(char::is_uppercase).then_some(())?;
    let into = Name::new(p.written(name.clone()));
    name.for_each(|_| p.advance());
    Some(Effect::Meld(Box::new(crate::model::Melding { cards, partner, into, entries: Vec::new() })))
}
