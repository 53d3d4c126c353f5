//! The phrases that all abilities share: numbers, nouns, amounts, conditions and durations.

use super::cursor::Parser;
use super::scope::{Noun, Phrase};
use crate::model::*;
use crate::vocabulary::*;

/// A noun with its modifiers.
#[derive(Debug, Clone)]
pub(super) struct Description {
    pub filter: Filter,
    pub noun: Noun,
}

/// "3", "three". Not "a".
pub(super) fn number(_p: &mut Parser) -> Option<i32> { None }
/// What stands before a counted noun: "a", "an", "three", "X", "twice X", "that many", "that much".
pub(super) fn quantity(_p: &mut Parser) -> Option<Amount> { None }
/// A full amount: a number, "X", "the number of Elves you control plus one", "its power", "twice that much".
pub(super) fn amount(_p: &mut Parser) -> Option<Amount> { None }
/// "for each creature you control", "for each charge counter on it": the factor.
pub(super) fn for_each(_p: &mut Parser) -> Option<Amount> { None }
/// "3 or less", "less than or equal to its power", "3".
pub(super) fn comparison(_p: &mut Parser) -> Option<(Comparison, Amount)> { None }
/// Runs `rule` and then reads ", where X is …" if that follows it; X inside the rule is then that amount.
pub(super) fn with_x<T>(p: &mut Parser, rule: impl Fn(&mut Parser) -> Option<T>) -> Option<T> { rule(p) }
/// "+1/+1", "-X/-0": one token.
pub(super) fn boost(_p: &mut Parser) -> Option<(Amount, Amount)> { None }
/// "+1/+1 counter[s]", "first strike counter[s]", with the word "counter".
pub(super) fn counter_kind(_p: &mut Parser) -> Option<CounterKind> { None }
/// "a +1/+1 counter", "two charge counters and a flying counter", "a number of +1/+1 counters equal to …", "an additional …".
pub(super) fn counters(_p: &mut Parser) -> Option<Vec<(CounterKind, Amount)>> { None }
/// One or more mana symbols.
pub(super) fn mana_cost(_p: &mut Parser) -> Option<ManaCost> { None }
pub(super) fn color(_p: &mut Parser) -> Option<Color> { None }
/// One supertype, card type or subtype, singular or plural ("Time Lord" and "Urza's" included).
pub(super) fn type_part(_p: &mut Parser) -> Option<TypePart> { None }
/// The name of a keyword, of one or more words.
pub(super) fn keyword_name(_p: &mut Parser) -> Option<KeywordName> { None }
/// A name, after "named": `~` or capitalised words.
pub(super) fn card_name(_p: &mut Parser) -> Option<Name> { None }
/// "~", "this creature", "this Aura", "this spell", "this card". Mentions nothing.
pub(super) fn this(_p: &mut Parser) -> Option<Phrase> { None }
/// Objects or players without a determiner: "other nontoken creatures you control with flying", "instant or sorcery spell",
/// "creature card in your graveyard", "opponent". A permanent's filter has `In(Battlefield)`. Mentions nothing.
pub(super) fn description(_p: &mut Parser) -> Option<Description> { None }
/// A noun phrase as a test, for triggers and replacements: "a creature you control", "another Elf", "one or more cards"
/// (plural), "~", "~ or another Ally", "enchanted creature", "you", "an opponent", "a player or planeswalker". Mentions nothing.
pub(super) fn indefinite(_p: &mut Parser) -> Option<Description> { None }
/// Any noun phrase for objects or players, which it mentions: "~", "it", "you", "target …" (added to the scope), "each …",
/// "all …" and bare plurals (`Ref::All`), "a …", "two …", "up to one …" (`Ref::Chosen`), "the top card of your library".
pub(super) fn reference(_p: &mut Parser) -> Option<Phrase> { None }
/// The same, where cards that name no zone are in this zone of the actor: "[discard] two cards at random", "your hand".
pub(super) fn reference_in(_p: &mut Parser, _zone: Zone) -> Option<Phrase> { None }
/// A `reference` that is only players.
pub(super) fn player(_p: &mut Parser) -> Option<Phrase> { None }
/// Whose: "your", "their", "an opponent's", "a player's", "each player's", "its owner's". Indefinite ones are `Ref::All`.
pub(super) fn possessive(_p: &mut Parser) -> Option<Ref> { None }
/// "your graveyard", "a graveyard", "exile", "the battlefield": the zone, and a test of the owner (or `Filter::Any`).
pub(super) fn zone(_p: &mut Parser) -> Option<(Zone, Filter)> { None }
/// What follows "if", "unless", "as long as" or "while".
pub(super) fn condition(_p: &mut Parser) -> Option<Condition> { None }
/// "until end of turn", "this turn", "for as long as …".
pub(super) fn duration(_p: &mut Parser) -> Option<Duration> { None }
