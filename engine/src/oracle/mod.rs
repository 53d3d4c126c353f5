//! The Oracle compiler: rules text in, the ability model out.

mod cursor;
mod effects;
mod lexer;
mod phrases;
mod scope;

use crate::model::{Body, CardDefinition, Keyword, TokenKind};
use crate::{PrintedCard, Unreadable};

pub(crate) fn card(_printed: &PrintedCard) -> Result<CardDefinition, Unreadable> {
    todo!()
}

/// Text as an instant would have it.
pub(crate) fn instructions(_text: &str) -> Result<Body, Unreadable> {
    todo!()
}

/// `1/1 white Soldier creature token with flying` or `Treasure tokens`, in any letter case.
pub(crate) fn token(_text: &str) -> Result<TokenKind, Unreadable> {
    todo!()
}

/// One keyword with its parameters, in any letter case, whether or not the engine has it.
pub(crate) fn keyword(_text: &str) -> Option<Keyword> {
    todo!()
}
