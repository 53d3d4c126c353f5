//! Descriptions, which match objects by their current characteristics.

use gatherkin_engine::{Color, KeywordWord, ObjectKind, ObjectView, Status, TypeWord, Zone};

use super::{
    Quantity, Reference, amount, keyword, power_toughness, references, sees_reference, type_word, unknown_type,
};
use crate::play::Table;
use crate::reading::{ANYTHING, Mention, Reader, phrase};
use crate::trouble::Outcome;

#[derive(Debug, Clone)]
pub(crate) struct Description {
    pub(crate) written: String,
    /// Each with whether it must hold or must not.
    marks: Vec<(Mark, bool)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Mark {
    Status(Status),
    Untapped,
    Size(i32, i32),
    Color(Color),
    Colorless,
    Monocolored,
    Multicolored,
    Type(TypeWord),
    Permanent,
    Token,
    Card,
    Spell,
    Named(String),
    Keyword(KeywordWord),
}

/// The mark that an adjective stands for.
pub(super) fn adjective(word: &str) -> Option<Mark> {
    Some(match word {
        "tapped" => Mark::Status(Status::Tapped),
        "untapped" => Mark::Untapped,
        "attacking" => Mark::Status(Status::Attacking),
        "blocking" => Mark::Status(Status::Blocking),
        "face-down" => Mark::Status(Status::FaceDown),
        "colorless" => Mark::Colorless,
        "monocolored" => Mark::Monocolored,
        "multicolored" => Mark::Multicolored,
        _ => Mark::Color(word.parse().ok()?),
    })
}

fn noun(word: &str) -> Option<Mark> {
    match word.strip_suffix('s').unwrap_or(word) {
        "permanent" => Some(Mark::Permanent),
        "token" => Some(Mark::Token),
        "card" => Some(Mark::Card),
        "spell" => Some(Mark::Spell),
        _ => None,
    }
}

fn mark(reader: &mut Reader) -> Option<(Mark, bool)> {
    if let Some((power, toughness)) = power_toughness(reader) {
        return Some((Mark::Size(power, toughness), true));
    }
    ["", "non-", "non"].into_iter().find_map(|prefix| {
        let word = reader.peek(0).strip_prefix(prefix)?;
        let mark = adjective(word).or_else(|| noun(word)).inspect(|_| reader.skip(1));
        Some((mark.or_else(|| type_word(reader, prefix).map(Mark::Type))?, prefix.is_empty()))
    })
}

pub(super) fn description(reader: &mut Reader) -> Outcome<Description> {
    let start = reader.mark();
    let mut marks = Vec::new();
    while !reader.is_done() && !reader.sees(",|and|named|with|without") {
        let (mark, wanted) = mark(reader).ok_or_else(|| unknown_type(reader))?;
        if matches!(mark, Mark::Color(_)) {
            reader.continues(|next| matches!(adjective(next.peek(0)), Some(Mark::Color(_))));
        } else if !wanted {
            reader.continues(|next| next.peek(0).starts_with("non"));
        }
        marks.push((mark, wanted));
    }
    if marks.is_empty() {
        return Err(reader.expected("a description, such as `creatures`,"));
    }
    loop {
        if reader.eat("named") {
            marks.push((Mark::Named(reader.name("a name", Mention::Name)?), true));
        } else if let Some(wanted) = reader.one_of(&[("with", true), ("without", false)]) {
            let ends = |next: &Reader| next.sees("named|with|without");
            marks.push((Mark::Keyword(keyword(reader, ends)?), wanted));
            loop {
                let before = reader.mark();
                let Some(Ok(next)) = reader.continues(|_| true).then(|| keyword(reader, ends)) else {
                    reader.rewind(before);
                    break;
                };
                marks.push((Mark::Keyword(next), wanted));
            }
        } else {
            return Ok(Description { written: reader.written_from(start).to_owned(), marks });
        }
    }
}

impl Mark {
    pub(crate) fn fits(&self, table: Table, object: ObjectView) -> bool {
        match self {
            Mark::Status(status) => object.is(*status),
            Mark::Untapped => object.zone() == Some(Zone::Battlefield) && !object.is(Status::Tapped),
            Mark::Size(power, toughness) => object.power_toughness() == Some((*power, *toughness)),
            Mark::Color(color) => object.colors().contains(color),
            Mark::Colorless => object.colors().is_empty(),
            Mark::Monocolored => object.colors().len() == 1,
            Mark::Multicolored => object.colors().len() > 1,
            Mark::Type(word) => object.type_line().contains(*word),
            Mark::Permanent => object.zone() == Some(Zone::Battlefield),
            Mark::Token => object.kind() == ObjectKind::Token,
            Mark::Card => object.kind() == ObjectKind::Card,
            Mark::Spell => {
                object.zone() == Some(Zone::Stack) && matches!(object.kind(), ObjectKind::Card | ObjectKind::Copy)
            }
            Mark::Named(name) => table.is_named(object, name),
            Mark::Keyword(keyword) => object.has_keyword(keyword),
        }
    }
}

impl Description {
    pub(crate) fn fits(&self, table: Table, object: ObjectView) -> bool {
        (!self.is_of_permanents() || Mark::Permanent.fits(table, object)) && self.fits_in_place(table, object)
    }

    fn is_of_permanents(&self) -> bool {
        self.has(&Mark::Permanent) && !self.has(&Mark::Card) && !self.is_of_spells()
    }

    /// For sentences that name the zone themselves.
    pub(crate) fn fits_in_place(&self, table: Table, object: ObjectView) -> bool {
        self.marks.iter().all(|(mark, wanted)| match mark {
            // CR 110.4a, 110.4b: a permanent card or spell is one that could become a permanent.
            Mark::Permanent if object.zone() != Some(Zone::Battlefield) => object.type_line().is_permanent() == *wanted,
            _ => mark.fits(table, object) == *wanted,
        })
    }

    pub(crate) fn is_of_spells(&self) -> bool {
        self.has(&Mark::Spell)
    }

    fn has(&self, mark: &Mark) -> bool {
        self.marks.iter().any(|(own, wanted)| own == mark && *wanted)
    }
}

/// What a player is said to control, or to have in a zone.
pub(crate) enum Holding {
    Described(Quantity, Description),
    Named(Vec<Reference>),
}
phrase!(Holding, "holding", ANYTHING, |reader| {
    let at_least = reader.eat("at least");
    let bound = |count| if at_least { Quantity::AtLeast(count) } else { Quantity::Exactly(count) };
    if !sees_reference(reader) {
        return Ok(Holding::Described(bound(amount(reader)?), description(reader)?));
    }
    let mut named = references(reader)?;
    if let Quantity::Exactly(count) = named[0].quantity {
        named[0].quantity = bound(count);
    }
    Ok(Holding::Named(named))
});
