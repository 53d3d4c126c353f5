//! What an object can be said to be, and to have.

use std::ops::Range;

use gatherkin_engine::{CounterKind, KeywordWord, ManaCost, Status, TypeLine, Zone};

use super::description::{Description, adjective, description};
use super::*;
use crate::reading::{ANYTHING, Mention, Reader, phrase};
use crate::trouble::{Outcome, Trouble, did_you_mean};

/// One item of a list, with the words it was read from.
pub(crate) struct Claim<T> {
    pub(crate) value: T,
    pub(crate) written: String,
    pub(crate) span: Range<usize>,
}

fn claims<T>(reader: &mut Reader, item: fn(&mut Reader) -> Outcome<T>) -> Outcome<Vec<Claim<T>>> {
    reader.list(|reader| {
        let start = reader.mark();
        let value = item(reader)?;
        Ok(Claim { value, written: reader.written_from(start).to_owned(), span: reader.span_from(start) })
    })
}

pub(crate) enum Quality {
    Marked(Mark),
    Described(Description),
    Level(u32),
    PairedWith(Option<Reference>),
    Attached(Option<Target>),
    ControlledBy(Player),
    OwnedBy(Player),
    In(Zone, Option<Player>),
}

pub(crate) struct Qualities(pub(crate) Vec<Claim<Quality>>);
phrase!(Qualities, "qualities", ANYTHING, |reader| claims(reader, quality).map(Qualities));

pub(crate) const STATUSES: [(&str, Status); 11] = [
    ("tapped", Status::Tapped),
    ("attacking", Status::Attacking),
    ("blocking", Status::Blocking),
    ("blocked", Status::Blocked),
    ("summoning sick", Status::SummoningSick),
    ("kicked", Status::Kicked),
    ("face down", Status::FaceDown),
    ("transformed", Status::Transformed),
    ("phased out", Status::PhasedOut),
    ("renowned", Status::Renowned),
    ("monstrous", Status::Monstrous),
];

fn quality(reader: &mut Reader) -> Outcome<Quality> {
    Ok(if let Some(status) = reader.one_of(&STATUSES) {
        Quality::Marked(Mark::Status(status))
    } else if let Some((power, toughness)) = power_toughness(reader) {
        Quality::Marked(Mark::Size(power, toughness))
    } else if let Some(zone) =
        reader.one_of(&[("on the battlefield", Zone::Battlefield), ("on the stack", Zone::Stack)])
    {
        Quality::In(zone, None)
    } else if reader.eat("in") {
        reader.eat("the");
        let whose = owner(reader)?;
        Quality::In(zone(reader)?, whose)
    } else if reader.eat("named") {
        Quality::Marked(Mark::Named(reader.name("a name", Mention::Name)?))
    } else if reader.eat("level") {
        Quality::Level(amount(reader)?)
    } else if reader.eat("paired") {
        Quality::PairedWith(reader.eat("with").then(|| single(reader)).transpose()?)
    } else if reader.eat("attached") {
        Quality::Attached(reader.eat("to").then(|| single_target(reader)).transpose()?)
    } else if reader.eat("controlled by") {
        Quality::ControlledBy(player(reader)?)
    } else if reader.eat("owned by") {
        Quality::OwnedBy(player(reader)?)
    } else if reader.eat("a|an") {
        Quality::Described(description(reader)?)
    } else if let Some(mark) = adjective(reader.peek(0)) {
        reader.skip(1);
        Quality::Marked(mark)
    } else {
        let unknown = unknown_quality(reader);
        Quality::Described(description(reader).map_err(|_| unknown)?)
    })
}

fn unknown_quality(reader: &Reader) -> Trouble {
    let others = ["untapped", "legendary", "colorless", "attached", "named", "white", "blue", "black", "red", "green"];
    let known = STATUSES.iter().map(|(word, _)| *word).chain(others).map(str::to_owned);
    let advice = did_you_mean(reader.peek(0), known).unwrap_or_else(|| {
        "Write a quality such as `3/3`, `tapped`, `red`, `a creature`, `on the battlefield` or `in exile`.".to_owned()
    });
    reader.expected("something that an object can be").advise(advice)
}

pub(crate) enum Trait {
    Keyword(KeywordWord),
    /// Of one kind, or of all kinds together.
    Counters(Option<CounterKind>, u32),
    NoName,
    Damage(u32),
    Power(i32),
    Toughness(i32),
    ManaValue(u32),
    ManaCost(Option<ManaCost>),
    X(u32),
    NoAbilities,
    ActivatedAbilities(u32),
    TriggeredAbilities(u32),
    TypeLine(TypeLine),
    /// So many times, or at all.
    Triggered(Option<u32>),
}

pub(crate) struct Traits(pub(crate) Vec<Claim<Trait>>);
phrase!(Traits, "traits", ANYTHING, |reader| claims(reader, object_trait).map(Traits));

fn object_trait(reader: &mut Reader) -> Outcome<Trait> {
    Ok(if reader.eat("not triggered") {
        Trait::Triggered(Some(0))
    } else if reader.eat("triggered") {
        Trait::Triggered(times(reader)?)
    } else if reader.eat("no name") {
        Trait::NoName
    } else if reader.eat("no ability|abilities") {
        Trait::NoAbilities
    } else if reader.eat("no mana cost") {
        Trait::ManaCost(None)
    } else if reader.eat("power") {
        Trait::Power(number(reader)?)
    } else if reader.eat("toughness") {
        Trait::Toughness(number(reader)?)
    } else if reader.eat("mana value") {
        Trait::ManaValue(amount(reader)?)
    } else if reader.eat("mana cost") {
        Trait::ManaCost(Some(symbols(reader)?))
    } else if reader.eat("x =") {
        Trait::X(amount(reader)?)
    } else if reader.eat("the type line") {
        let span = reader.here();
        let line = reader.quoted("a type line")?.replace(['−', '‐', '‑', '―'], "-").parse();
        Trait::TypeLine(line.map_err(|unknown| Trouble::invalid(format!("{unknown}.")).at(&span))?)
    } else if is_number(reader.peek(0)) {
        counted_trait(reader)?
    } else {
        Trait::Keyword(keyword(reader, |_| false)?)
    })
}

/// A trait that starts with a number.
pub(super) fn counted_trait(reader: &mut Reader) -> Outcome<Trait> {
    let count = amount(reader)?;
    let counted = if reader.eat("counter") {
        Trait::Counters(None, count)
    } else if reader.eat("damage") {
        Trait::Damage(count)
    } else if reader.eat("activated ability|abilities") {
        Trait::ActivatedAbilities(count)
    } else if reader.eat("triggered ability|abilities") {
        Trait::TriggeredAbilities(count)
    } else {
        let noun_is_optional = reader.sees("loyalty|defense");
        let kind = counter_kind(reader)?;
        if !reader.eat("counter") && !noun_is_optional {
            return Err(reader.expected("`counters`"));
        }
        Trait::Counters(Some(kind), count)
    };
    reader.eat("on it");
    Ok(counted)
}
