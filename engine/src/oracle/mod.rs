//! The Oracle compiler: rules text in, the ability model out.

mod abilities;
mod cursor;
mod effects;
mod face;
mod lexer;
mod phrases;
mod rewording;
mod scope;

pub(crate) use effects::explore;

use std::ops::Range;

use cursor::read;

use crate::model::{Body, CardDefinition, Keyword, TokenKind};
use crate::{CardPart, PrintedCard, Unreadable};

pub(crate) fn card(printed: &PrintedCard) -> Result<CardDefinition, Unreadable> {
    face::card(printed)
}

/// Text as an instant would have it. The last full stop may be left out.
pub(crate) fn instructions(text: &str) -> Result<Body, Unreadable> {
    let ended = text.trim_end().trim_end_matches(['"', '”', ')']).ends_with('.');
    let whole = if ended { text.to_owned() } else { format!("{}.", text.trim_end()) };
    let body =
        read(&whole, &[], |p| p.within(scope::Scope { is_spell: true, ..Default::default() }, effects::spell_body));
    body.map_err(|span| unreadable("the effect", text, span))
}

/// `1/1 white Soldier creature token with flying` or `Treasure tokens`, in any letter case.
pub(crate) fn token(text: &str) -> Result<TokenKind, Unreadable> {
    read(text, &[], abilities::token_kind).map_err(|span| unreadable("the token", text, span))
}

/// One keyword with its parameters, in any letter case, whether or not the engine has it.
pub(crate) fn keyword(text: &str) -> Option<Keyword> {
    let keywords = read(text, &[], abilities::keywords).ok()?;
    <[Keyword; 1]>::try_from(keywords).ok().map(|[only]| only)
}

fn unreadable(what: &str, text: &str, span: Range<usize>) -> Unreadable {
    let span = span.start.min(text.len())..span.end.min(text.len());
    let words = text.get(span.clone()).unwrap_or(text).to_owned();
    Unreadable { card: what.to_owned(), words, face: 0, part: CardPart::Text, span }
}
