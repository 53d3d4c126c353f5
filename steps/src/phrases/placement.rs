//! What Given steps put into the game.

use std::ops::Range;

use gatherkin_engine::{Color, CounterKind, KeywordWord, Status, Token, TypeWord};

use super::features::counted_trait;
use super::*;
use crate::ProblemKind;
use crate::reading::{ANYTHING, Mention, Reader, phrase};
use crate::trouble::{Outcome, Trouble};

pub(crate) struct Placement {
    pub(crate) count: u32,
    pub(crate) thing: Thing,
    pub(crate) details: Vec<Detail>,
    pub(crate) span: Range<usize>,
}

pub(crate) enum Thing {
    Card(String),
    Blank,
    Token(Token),
}

pub(crate) enum Detail {
    Called(String),
    Status(Status),
    AttachedTo(Target),
    OwnedBy(Player),
    Counters(CounterKind, u32),
    Damage(u32),
    ChosenColor(Color),
    ChosenType(TypeWord),
    ChosenName(String),
    ChosenPlayer(Player),
}

/// Cards and tokens on the battlefield.
pub(crate) struct Permanents(pub(crate) Vec<Placement>);
phrase!(Permanents, "permanents", ANYTHING, |reader| reader.list(|reader| placement(reader, token)).map(Permanents));

/// Cards in any other zone.
pub(crate) struct Cards(pub(crate) Vec<Placement>);
phrase!(Cards, "cards", ANYTHING, |reader| {
    if reader.eat("empty") {
        return Ok(Cards(Vec::new()));
    }
    let blank = |reader: &mut Reader, _: &mut Vec<Detail>| {
        reader.eat("blank");
        if reader.eat("card") { Ok(Thing::Blank) } else { Err(reader.expected("a card's name in quotes")) }
    };
    reader.list(|reader| placement(reader, blank)).map(Cards)
});

/// A card that is placed unless it already has been.
pub(crate) struct Commander(pub(crate) Reference);
phrase!(Commander, "commander", r#""[^" ]*""#, |reader| {
    let Entrants(mut named) = crate::reading::Phrase::read(reader)?;
    Ok(Commander(named.remove(0)))
});

/// What follows `O is` in a Given.
pub(crate) struct States(pub(crate) Vec<Detail>);
phrase!(
    States,
    "states",
    "(?:tapped|summoning|transformed|face|phased|renowned|monstrous|attached|owned|called)[ -~]*",
    |reader| { details(reader).map(States) }
);

/// What follows `O has` in a Given.
pub(crate) struct Marks(pub(crate) Vec<Detail>);
phrase!(Marks, "marks", ANYTHING, |reader| reader.list(marking).map(Marks));

const STATES: [(&str, Status); 8] = [
    ("tapped", Status::Tapped),
    ("summoning sick", Status::SummoningSick),
    ("transformed", Status::Transformed),
    ("face down", Status::FaceDown),
    ("face-down", Status::FaceDown),
    ("phased out", Status::PhasedOut),
    ("renowned", Status::Renowned),
    ("monstrous", Status::Monstrous),
];

fn placement(reader: &mut Reader, unnamed: fn(&mut Reader, &mut Vec<Detail>) -> Outcome<Thing>) -> Outcome<Placement> {
    let start = reader.mark();
    let counted = is_number(reader.peek(0));
    let count = if counted { count(reader)? } else { 1 };
    let mut all = Vec::new();
    let thing = match counted && !reader.is_quoted(0) {
        true => unnamed(reader, &mut all)?,
        false => Thing::Card(reader.name("a card's name", Mention::Placed)?),
    };
    let span = reader.span_from(start);
    all.extend(details(reader)?);
    Ok(Placement { count, thing, details: all, span })
}

fn token(reader: &mut Reader, details: &mut Vec<Detail>) -> Outcome<Thing> {
    if reader.eat("tapped") {
        details.push(Detail::Status(Status::Tapped));
    }
    let start = reader.mark();
    while !reader.eat("token") {
        if reader.is_done() {
            reader.rewind(start);
            return Err(
                reader.expected("a card's name in quotes, or a token such as `1/1 white Soldier creature token`,")
            );
        }
        reader.skip(1);
    }
    // The token's own text runs up to the first detail or the next item.
    let is_next = |next: &Reader| sees_detail(next) || is_number(next.peek(0));
    while !reader.is_done() && !sees_detail(reader) {
        let before = reader.mark();
        if reader.continues(is_next) || !reader.plain_from(start).contains(" with") && reader.continues(|_| true) {
            reader.rewind(before);
            break;
        }
        reader.skip(1);
    }
    let text = reader.written_from(start).split_whitespace().collect::<Vec<_>>().join(" ").replace("olour", "olor");
    reader.note(start, Mention::RulesText(text.clone()));
    Token::compile(&text).map(Thing::Token).map_err(|unread| {
        let words = unread.words.trim_end_matches('.');
        let is_real = words.trim_start_matches("with ").parse::<KeywordWord>().is_ok() || text.contains(['"', '“']);
        let kind = if is_real { ProblemKind::Unsupported } else { ProblemKind::Invalid };
        Trouble::new(kind, format!("\"{words}\" cannot be read as part of a token."))
            .at(&reader.span_from(start))
            .advise("Write a token as cards do: `2 1/1 white Soldier creature tokens with flying`, `a Treasure token`.")
    })
}

fn sees_detail(reader: &Reader) -> bool {
    let chosen = (2..5).any(|ahead| reader.peek(ahead) == "chosen");
    reader.sees("called|attached|owned")
        || STATES.iter().any(|(words, _)| reader.sees(words))
        || reader.sees("with") && (is_number(reader.peek(1)) || chosen)
}

fn details(reader: &mut Reader) -> Outcome<Vec<Detail>> {
    let mut details = Vec::new();
    let sees = |next: &Reader| sees_detail(next) || next.sees("with");
    while sees(reader) || reader.continues(sees) {
        if let Some(status) = reader.one_of(&STATES) {
            details.push(Detail::Status(status));
        } else if reader.eat("called") {
            details.push(Detail::Called(reader.name("a label", Mention::Label)?));
        } else if reader.eat("with") {
            details.push(if is_number(reader.peek(0)) { marking(reader)? } else { chosen(reader)? });
            while reader.continues(|next| is_number(next.peek(0)) && matches!(next.peek(2), "counter" | "counters")) {
                details.push(marking(reader)?);
            }
        } else if reader.eat("attached") {
            reader.require("to")?;
            details.push(Detail::AttachedTo(single_target(reader)?));
        } else {
            reader.require("owned by")?;
            details.push(Detail::OwnedBy(player(reader)?));
        }
    }
    Ok(details)
}

fn marking(reader: &mut Reader) -> Outcome<Detail> {
    let start = reader.mark();
    match counted_trait(reader)? {
        Trait::Counters(Some(kind), count) => Ok(Detail::Counters(kind, count)),
        Trait::Damage(damage) => Ok(Detail::Damage(damage)),
        _ => Err(Trouble::invalid("A Given can only set counters of a named kind, loyalty or damage.")
            .at(&reader.span_from(start))),
    }
}

fn chosen(reader: &mut Reader) -> Outcome<Detail> {
    let detail = if reader.eat("the type") {
        Detail::ChosenType(type_word(reader, "").ok_or_else(|| unknown_type(reader))?)
    } else if reader.eat("the name") {
        Detail::ChosenName(reader.name("a card's name", Mention::ChosenName)?)
    } else if sees_player(reader) {
        Detail::ChosenPlayer(player(reader)?)
    } else {
        let color = reader
            .peek(0)
            .parse()
            .map_err(|_| reader.expected("counters, or a chosen color, type, name or player,"))?;
        reader.skip(1);
        Detail::ChosenColor(color)
    };
    reader.require("chosen")?;
    Ok(detail)
}
