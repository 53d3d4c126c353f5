//! The ways to say which activated ability is meant.

use gatherkin_engine::{AbilityView, KeywordWord, ManaCost, ObjectView, name_key};
use itertools::Itertools;

use super::{amount, is_number};
use crate::play::Table;
use crate::reading::Reader;
use crate::trouble::{Outcome, Trouble, did_you_mean};

pub(crate) enum AbilityName {
    /// The only one, or the only one that is not a mana ability.
    Only,
    /// Counted from 0.
    Nth(usize),
    Loyalty(String),
    Keyword(KeywordWord),
    /// Sorted symbols, and whether the cost has other parts.
    Cost(Vec<String>, bool),
}

impl AbilityName {
    pub(super) fn read(reader: &mut Reader) -> Outcome<AbilityName> {
        let name = if reader.eat("ability") {
            let zero = reader.expected("a number from 1");
            AbilityName::Nth((amount(reader)? as usize).checked_sub(1).ok_or(zero)?)
        } else if reader.sees("the") && reader.is_quoted(1) && reader.peek(2) == "ability" {
            reader.skip(1);
            let span = reader.here();
            let name = AbilityName::parse(&name_key(&reader.quoted("a cost or keyword")?))
                .map_err(|trouble| trouble.at(&span))?;
            reader.skip(1);
            name
        } else {
            return Ok(AbilityName::Only);
        };
        reader.require("of")?;
        Ok(name)
    }

    fn parse(text: &str) -> Outcome<AbilityName> {
        let text = text.trim_end_matches(':');
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        if unsigned == "x" || unsigned.starts_with(|c: char| c.is_ascii_digit()) && is_number(unsigned) {
            return Ok(AbilityName::Loyalty(text.to_uppercase()));
        }
        if !text.starts_with('{') {
            return text.parse().map(AbilityName::Keyword).map_err(|_| {
                let advice = did_you_mean(text, KeywordWord::names().map(str::to_lowercase));
                Trouble::invalid(format!(
                    "\"{text}\" is not a keyword ability, a loyalty cost or the symbols of a cost."
                ))
                .advise(
                    advice
                        .unwrap_or_else(|| "An ability can also be named by its number: `ability 2 of …`.".to_owned()),
                )
            });
        }
        let (mut all, mut other) = (Vec::new(), false);
        for part in text.split(',').map(str::trim) {
            other |= !part.starts_with('{');
            for symbol in part.split_inclusive('}').map(str::trim).filter(|_| part.starts_with('{')) {
                if !matches!(symbol, "{t}" | "{q}") {
                    symbol.parse::<ManaCost>().map_err(|unknown| Trouble::invalid(format!("{unknown}.")))?;
                }
                all.push(symbol.to_uppercase());
            }
        }
        all.sort();
        Ok(AbilityName::Cost(all, other))
    }

    /// The index of the ability. It is illegal to activate one that the object lacks.
    pub(crate) fn find(&self, table: Table, object: ObjectView) -> Outcome<usize> {
        let abilities = object.activated_abilities();
        let those = |test: &dyn Fn(&AbilityView) -> bool| abilities.iter().positions(test).collect_vec();
        let preferences = match self {
            AbilityName::Only => vec![those(&|ability| !ability.is_mana_ability), those(&|_| true)],
            AbilityName::Nth(index) => vec![(0..abilities.len()).filter(|other| other == index).collect()],
            AbilityName::Loyalty(cost) => vec![those(&|ability| ability.loyalty.as_ref() == Some(cost))],
            AbilityName::Keyword(wanted) => {
                let written = wanted.to_string().to_lowercase();
                let is_form_of =
                    |own: &KeywordWord| written.contains(&own.to_string().to_lowercase()) && object.has_keyword(wanted);
                vec![
                    those(&|ability| ability.keyword.as_ref() == Some(wanted)),
                    those(&|ability| ability.keyword.as_ref().is_some_and(is_form_of)),
                ]
            }
            AbilityName::Cost(wanted, other) => {
                let has_all = |own: Vec<String>| {
                    let own = own.iter().counts();
                    wanted
                        .iter()
                        .counts()
                        .iter()
                        .all(|(symbol, count)| own.get(symbol).is_some_and(|held| held >= count))
                };
                let symbols = |ability: &AbilityView| cost_symbols(ability).into_iter().sorted().collect_vec();
                vec![
                    those(&|ability| symbols(ability) == *wanted && ability.has_other_costs == *other),
                    those(&|ability| symbols(ability) == *wanted && ability.has_other_costs),
                    those(&|ability| has_all(symbols(ability)) && ability.has_other_costs >= *other),
                ]
            }
        };
        let listed =
            || abilities.iter().zip(1..).map(|(ability, number)| format!("{number} ({})", summary(ability))).join(", ");
        let advice =
            || format!("Its abilities are {}. Write `ability 1 of {}`, or the like.", listed(), table.call(object));
        match preferences.into_iter().find(|found| !found.is_empty()).as_deref() {
            Some([index]) => Ok(*index),
            Some(_) => {
                Err(Trouble::invalid(format!("{} has more than one such activated ability.", table.subject(object)))
                    .advise(advice()))
            }
            None if abilities.is_empty() => {
                Err(Trouble::illegal(format!("{} has no activated ability.", table.subject(object))))
            }
            None => {
                Err(Trouble::illegal(format!("{} has no such activated ability.", table.subject(object)))
                    .advise(advice()))
            }
        }
    }
}

fn cost_symbols(ability: &AbilityView) -> Vec<String> {
    let mana = ability.mana.as_ref().map(ManaCost::to_string).unwrap_or_default();
    let others = [("{T}", ability.taps), ("{Q}", ability.untaps)].into_iter().filter(|(_, has)| *has);
    mana.split_inclusive('}').chain(others.map(|(symbol, _)| symbol)).map(str::to_owned).collect()
}

fn summary(ability: &AbilityView) -> String {
    let keyword = ability.keyword.as_ref().map(KeywordWord::to_string);
    let symbols = Some(cost_symbols(ability).concat()).filter(|symbols| !symbols.is_empty());
    let other = ability.has_other_costs.then(|| "other costs".to_owned());
    [keyword, ability.loyalty.clone(), symbols, other].into_iter().flatten().join(", ")
}
