//! Abilities, and the parts of them that instructions also use.

mod activated;
mod casting;
mod choices;
mod costs;
mod damage;
mod descriptors;
mod entering;
mod events;
mod exceptions;
mod filters;
mod keyword_lines;
mod lines;
mod mana;
mod object_events;
mod player_events;
mod player_rules;
mod predicates;
mod replacements;
mod restrictions;
mod sections;
mod statics;
#[cfg(test)]
mod tests;
mod timing;
mod tokens;
mod triggered;

pub(super) use costs::costs;
pub(super) use descriptors::copy_exceptions;
pub(super) use keyword_lines::{granted_abilities, keywords};
pub(super) use lines::ability_word;
pub(super) use predicates::timed_predicate;
pub(super) use replacements::replacement_instruction;
pub(super) use sections::{permanent_text, spell_text};
pub(super) use statics::rule_instruction;
pub(super) use tokens::{attacked, token_kind, token_phrase};
pub(super) use triggered::trigger_event;
