//! Abilities, and the parts of them that instructions also use.

use super::cursor::Parser;
use super::scope::Phrase;
use crate::model::*;

/// "{2}, {T}, sacrifice a creature", "pay[s] 2 life", "pays {1} for each …", "discard a card or pay {2}". Mentions what it uses.
pub(super) fn costs(_p: &mut Parser) -> Option<Vec<Cost>> { None }
/// All that follows the subject of a continuous effect, grouped by the duration that is stated for it.
pub(super) fn timed_predicate(_p: &mut Parser, _subject: &Phrase) -> Option<Vec<(Vec<Change>, Option<Duration>)>> { None }
/// ", except it's a 4/4 and it has haste", with the comma.
pub(super) fn copy_exceptions(_p: &mut Parser) -> Option<Vec<Change>> { None }
/// What follows "create". Mentions nothing.
pub(super) fn token_phrase(_p: &mut Parser) -> Option<(TokenKind, Amount, Vec<Entry>)> { None }
/// From "when", "whenever" or "at" up to the comma or "this turn". The body is empty. Mentions the event's parts.
pub(super) fn trigger_event(_p: &mut Parser) -> Option<Triggered> { None }
/// `flying, haste, and "…"`
pub(super) fn granted_abilities(_p: &mut Parser) -> Option<Vec<Ability>> { None }
/// A sentence without its full stop: "prevent the next 2 damage … this turn", "if it would die this turn, exile it instead".
/// `leading` is a duration that began the sentence.
pub(super) fn replacement_instruction(_p: &mut Parser, _leading: Option<Duration>) -> Option<Effect> { None }
/// The same for "spells you cast this turn cost {1} less to cast", "damage can't be prevented this turn".
pub(super) fn rule_instruction(_p: &mut Parser, _leading: Option<Duration>) -> Option<Effect> { None }
