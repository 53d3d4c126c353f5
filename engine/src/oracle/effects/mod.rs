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
mod options;
mod players;
mod riders;
mod sentences;
mod stack;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use keyword_actions::explore;
pub(super) use modes::{body, spell_body};
pub(super) use moves::destination;

use super::cursor::Parser;
use super::phrases;
use crate::model::Effect;

/// Clauses of one sentence without its full stop, for "… instead" and "as ~ enters, …". Targets stay in the scope, but later
/// text can't speak of the outcomes.
pub(super) fn clauses(p: &mut Parser) -> Option<Effect> {
    let first = p.scope().vars;
    let effect = p.attempt(|p| phrases::with_x(p, clauses::series).filter(|_| p.scope().repeats.is_none()))?;
    p.forget_outcomes(first);
    Some(tree::tidy(effect, &p.scope().used))
}

/// A choice of objects that the words after it speak of.
pub(super) fn choice(p: &mut Parser) -> Option<Effect> {
    p.sees("choose").then(|| p.attempt(actions::action))?
}
