//! Keywords whose meaning depends on the rest of the card's text.

use std::ops::Range;

use crate::keywords;
use crate::model::{Ability, Amount, Condition, CostLabel, Effect};
use crate::vocabulary::KeywordName;

type Reading = Result<Vec<Ability>, Range<usize>>;

fn keyword_name(ability: &Ability) -> Option<KeywordName> {
    match ability {
        Ability::Keyword(keyword) => Some(keyword.name),
        _ => None,
    }
}

/// CR 702.96, 702.148: a spell with overload or cleave is read twice, and its cost decides which reading counts. Each
/// rewording keeps the length of the text, so that a refusal points at the printed words.
pub(super) fn spell(text: &str, read: impl Fn(&str) -> Reading) -> Reading {
    let has = |word: &str| text.lines().any(|line| line.starts_with(word));
    let (keyword, plain, changed) = if has("Overload ") {
        (KeywordName::Overload, text.to_owned(), text.replace("target ", "each   ").replace("Target ", "Each   "))
    } else if has("Cleave ") {
        (KeywordName::Cleave, text.replace(['[', ']'], " "), without_brackets(text))
    } else {
        return read(text);
    };
    let paid = Condition::paid(CostLabel::Keyword(keyword));
    let (instructions, mut abilities) = split(read(&plain)?, paid.clone().negated()).ok_or(0..text.len())?;
    let (other_instructions, same) = split(read(&changed)?, paid).ok_or(0..text.len())?;
    if same != abilities {
        return Err(0..text.len());
    }
    abilities.extend([instructions, other_instructions]);
    Ok(abilities)
}

fn without_brackets(text: &str) -> String {
    let mut inside = false;
    let blank = |letter: char| {
        let blanked = inside || letter == '[';
        inside = blanked && letter != ']';
        if blanked { " ".repeat(letter.len_utf8()) } else { letter.to_string() }
    };
    text.chars().map(blank).collect()
}

/// A spell's instructions, made to count only under a condition, and its other abilities.
fn split(mut abilities: Vec<Ability>, condition: Condition) -> Option<(Ability, Vec<Ability>)> {
    let place = abilities.iter().position(|it| matches!(it, Ability::Spell(body) if body.modal.is_none()))?;
    let Ability::Spell(mut body) = abilities.remove(place) else { return None };
    for target in &mut body.targets {
        let conditions = target.only_if.take().into_iter().chain([condition.clone()]);
        target.only_if = Some(Condition::And(conditions.collect()));
    }
    body.effect = Effect::only_if(body.effect, condition);
    Some((Ability::Spell(body), abilities))
}

/// CR 702.165a: each backup lends the other abilities below it.
pub(super) fn add_backups(abilities: &mut Vec<Ability>) {
    let number = |ability: &Ability| -> Option<Amount> {
        let Ability::Keyword(keyword) = ability else { return None };
        keyword.number.clone().filter(|_| keyword.name == KeywordName::Backup)
    };
    let below = |place: usize| {
        abilities[place..].iter().filter(|it| keyword_name(it) != Some(KeywordName::Backup)).cloned().collect()
    };
    let triggers =
        abilities.iter().enumerate().filter_map(|(place, it)| Some(keywords::backup(number(it)?, below(place))));
    let triggers: Vec<Ability> = triggers.collect();
    abilities.extend(triggers);
}

/// These can't be granted, because they mean nothing apart from the text they are printed with.
pub(super) fn needs_printed_text(ability: &Ability) -> bool {
    matches!(keyword_name(ability), Some(KeywordName::Overload | KeywordName::Cleave | KeywordName::Backup))
}
