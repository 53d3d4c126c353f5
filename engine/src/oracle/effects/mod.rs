//! Instructions: the sentences of a spell or ability that are carried out.

use super::cursor::Parser;
use crate::model::*;

/// One or more sentences with their full stops, or a modal header with its bullet lines; takes the scope's targets. It stops
/// at the end of the line, or before a sentence that it can't read ("Activate only …").
pub(super) fn body(_p: &mut Parser) -> Option<Body> { None }
/// The same for an instant or sorcery: it goes on over following lines while they are instructions.
pub(super) fn spell_body(_p: &mut Parser) -> Option<Body> { None }
/// Clauses of one sentence without its full stop, for "… instead" and "as ~ enters, …". Targets stay in the scope.
pub(super) fn clauses(_p: &mut Parser) -> Option<Effect> { None }
/// Whole sentences, with their full stops. Targets stay in the scope.
pub(super) fn sentences(_p: &mut Parser) -> Option<Effect> { None }
/// "into its owner's hand", "on the bottom of its owner's library", "onto the battlefield tapped".
pub(super) fn destination(_p: &mut Parser) -> Option<Destination> { None }
