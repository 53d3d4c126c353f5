//! Instructions: the sentences of a spell or ability that are carried out.

mod actions;
mod clauses;
mod counters;
mod damage;
mod delayed;
mod keyword_actions;
mod library;
mod mana;
mod modes;
mod moves;
mod players;
mod riders;
mod sentences;
mod stack;
mod tree;

pub(super) use modes::{body, spell_body};
pub(super) use moves::{destination, entries};

use super::cursor::Parser;
use super::phrases;
use crate::model::Effect;

/// Clauses of one sentence without its full stop, for "… instead" and "as ~ enters, …". Targets stay in the scope.
pub(super) fn clauses(p: &mut Parser) -> Option<Effect> {
    let effect = phrases::with_x(p, clauses::series)?;
    Some(tree::tidy(effect, &p.scope().used))
}

/// Whole sentences, with their full stops. Targets stay in the scope.
pub(super) fn sentences(p: &mut Parser) -> Option<Effect> {
    let effect = sentences::paragraph(p)?;
    Some(tree::tidy(effect, &p.scope().used))
}
