//! What a player can say in answer to a question.

use gatherkin_engine::{Color, Mana, ManaType, Purpose, TypeWord};

use super::options::{aims, modes, shares};
use super::*;
use crate::reading::{ANYTHING, Mention, Reader, phrase};
use crate::trouble::Outcome;

pub(crate) enum Saying {
    /// Objects or players, for a question with this purpose or for any choice.
    Objects(Option<Purpose>, Vec<Aim>),
    Yes,
    No,
    Number(u32),
    Mana(Mana),
    Modes(Vec<usize>),
    Type(TypeWord),
    Name(String),
    Option(String),
    KeepTargets,
    /// The first few of an order.
    Order(Purpose, Vec<Target>),
    /// The trigger to resolve first, by its place among the triggered abilities of its source.
    Trigger(usize, Reference),
    Put(Reference, End),
    Shares(Vec<(u32, Target)>),
    WinFlip,
    LoseFlip,
    Roll(u32),
    Anything,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Top,
    Bottom,
}
phrase!(End, "end", "(?:the )?(?:top|bottom)", |reader| {
    reader.eat("the");
    reader.one_of(&[("top", End::Top), ("bottom", End::Bottom)]).ok_or_else(|| reader.expected("top or bottom"))
});

/// What follows `chooses`.
pub(crate) struct Choice(pub(crate) Saying);
phrase!(Choice, "choice", ANYTHING, |reader| choice(reader).map(Choice));

fn choice(reader: &mut Reader) -> Outcome<Saying> {
    let alone = reader.peek(1).is_empty() && !sees_player(reader);
    let color = reader.peek(0).parse::<Color>().ok().map(ManaType::from);
    let mana_type = color.or(reader.sees("colorless").then_some(ManaType::Colorless)).filter(|_| alone);
    Ok(if alone && reader.eat("yes") {
        Saying::Yes
    } else if alone && reader.eat("no") {
        Saying::No
    } else if let Some(kind) = mana_type {
        reader.skip(1);
        Saying::Mana(Mana::of(kind, 1))
    } else if alone && is_number(reader.peek(0)) || reader.eat("x =") {
        Saying::Number(amount(reader)?)
    } else if sees_symbols(reader) {
        Saying::Mana(symbols(reader)?)
    } else if reader.eat("no mode") {
        Saying::Modes(Vec::new())
    } else if reader.sees("mode") {
        Saying::Modes(modes(reader)?)
    } else if reader.eat("the type") {
        Saying::Type(type_word(reader, "").ok_or_else(|| unknown_type(reader))?)
    } else if reader.eat("the name") {
        Saying::Name(reader.name("a card's name", Mention::ChosenName)?)
    } else if reader.eat("the option") {
        Saying::Option(reader.quoted("a word of the option")?)
    } else if sees_target(reader) || reader.sees("nothing") {
        Saying::Objects(None, aims(reader)?)
    } else {
        return Err(reader.expected("something to choose").advise(
            "Write a player, an object, `nothing`, `yes`, `no`, a color, a number, mana, `mode 2`, `the type Goblin`, \
             `the name \"…\"` or `the option \"…\"`.",
        ));
    })
}

/// Objects and players, or `nothing`. It cannot start with `of`, which keeps `the copy of …` apart from `P copies …`.
pub(crate) struct Selection(pub(crate) Vec<Aim>);
phrase!(Selection, "selection", "(?:[!-np-~]|o[!-eg-~]|of[!-~])[ -~]*?", |reader| aims(reader).map(Selection));

/// What follows `keeps`.
pub(crate) struct Kept(pub(crate) Saying);
phrase!(Kept, "kept", ANYTHING, |reader| {
    if reader.eat("the target") {
        return Ok(Kept(Saying::KeepTargets));
    }
    let kept = aims(reader)?;
    let purpose = if reader.eat("on top") { Purpose::KeepOnTop } else { Purpose::Keep };
    Ok(Kept(Saying::Objects(Some(purpose), kept)))
});

/// What is to resolve first: `O…`, or `trigger 2 of O`.
pub(crate) struct Resolving(pub(crate) Saying);
phrase!(Resolving, "resolving", ANYTHING, |reader| {
    if !(reader.peek(0) == "trigger" && is_number(reader.peek(1))) {
        return reader.list(target).map(|order| Resolving(Saying::Order(Purpose::OrderTriggers, order)));
    }
    reader.skip(1);
    let Some(place) = amount(reader)?.checked_sub(1).filter(|_| reader.eat("of")) else {
        return Err(reader.expected("a number from 1, and `of` with the trigger's source"));
    };
    Ok(Resolving(Saying::Trigger(place as usize, single(reader)?)))
});

/// The sources of replacement effects: `O first`, `O, then O`.
pub(crate) struct Sequence(pub(crate) Vec<Target>);
phrase!(Sequence, "sequence", r#"(?:"|[a-z0-9]+ "|[!#-~]+'s |the (?:"|[a-df-z]|ei))[ -~]*?"#, |reader| {
    let mut sources = vec![Target::Object(reference(reader)?)];
    reader.eat("first");
    while reader.continues(|next| next.sees("then")) || reader.sees("then") {
        reader.skip(1);
        sources.push(Target::Object(reference(reader)?));
    }
    Ok(Sequence(sources))
});

pub(crate) struct Shares(pub(crate) Vec<(u32, Target)>);
phrase!(Shares, "shares", ANYTHING, |reader| shares(reader).map(Shares));
