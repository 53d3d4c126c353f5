//! The phrases that all abilities share: numbers, nouns, amounts, conditions and durations.

mod amounts;
mod conditions;
mod history;
mod nouns;
mod of_players;
mod pronouns;
mod qualifiers;
mod qualities;
mod references;
#[cfg(test)]
mod tests;
mod times;
mod words;

pub(super) use amounts::{
    amount, any_counter, boost, comparison, counters, for_each, has_x, quantity, repetitions, rounding, scaled, with_x,
    x_definition,
};
pub(super) use conditions::condition;
pub(super) use nouns::{Description, description, indefinite, nominal};
pub(super) use pronouns::{own, pool, possessive, this, zone};
pub(super) use references::{count, is_several, objects, player, reference, reference_in, references, target_filter};
pub(super) use times::duration;
pub(super) use words::{card_name, color, counter_kind, keyword_name, mana_cost, number, ordinal, type_part};

pub(super) use qualities::quality;
