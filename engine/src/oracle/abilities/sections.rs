//! A whole text box, with the symbols that divide it: chapters, levels and the like.

use super::lines::{as_long_as, line, while_it_holds};
use super::{costs, lines};
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::scope::Scope as Antecedents;
use crate::oracle::{effects, phrases};
use crate::vocabulary::*;

const LEVEL: CounterKind = CounterKind::named("level");
const CHARGE: CounterKind = CounterKind::named("charge");

/// Reads the text of a face that is not an instant or sorcery into it.
pub(in crate::oracle) fn permanent_text(p: &mut Parser, face: &mut Face) -> Option<()> {
    p.costs_x = face.cost.as_ref().is_some_and(|cost| cost.x_count() > 0);
    p.attaches =
        (face.types.has(Subtype::Aura) || face.types.has(Subtype::Equipment)) && !face.types.has(CardType::Creature);
    // The condition of the level or station symbol that the lines stand under.
    let mut section = None;
    let mut station = None;
    while !p.at_end() {
        if let Some((ability, reached)) = p.attempt(class_level).filter(|_| face.types.has(Subtype::Class)) {
            face.abilities.push(ability);
            section = Some(reached);
        } else if let Some((ability, reached)) = p.attempt(level_symbol) {
            face.abilities.push(ability);
            section = Some(reached);
        } else {
            if let Some(reached) = p.attempt(station_symbol) {
                station = Some(reached.clone());
                section = Some(reached);
            }
            let saga = face.types.has(Subtype::Saga);
            let read =
                |p: &mut Parser| saga.then(|| p.attempt(chapter)).flatten().or_else(|| p.first(&[anchored, line]));
            for ability in p.within(Antecedents::default(), read)? {
                face.abilities.push(match section.clone() {
                    Some(condition) => as_long_as(ability, condition)?,
                    None => ability,
                });
            }
        }
        end_of_line(p)?;
    }
    // CR 721.2b: the power and toughness box belongs to the last station symbol.
    if let Some(reached) = station.filter(|_| !face.types.has(CardType::Creature))
        && let Some((power, toughness)) = face.pt.take()
    {
        let creature = Change::AddTypes(TypeLine::of([CardType::Creature.into()]));
        let changes = vec![creature, Change::SetPower(Amount::N(power)), Change::SetToughness(Amount::N(toughness))];
        face.abilities.push(while_it_holds(changes, reached));
    }
    Some(())
}

/// The text of an instant or sorcery: its instructions, and abilities that work off the battlefield (CR 113.3a).
pub(in crate::oracle) fn spell_text(p: &mut Parser) -> Option<Vec<Ability>> {
    let spell = || Antecedents { is_spell: true, ..Antecedents::default() };
    let mut abilities = Vec::new();
    while !p.at_end() {
        let others = p.within(spell(), |p| line(p).filter(|found| found.iter().all(works_off_the_battlefield)));
        match others {
            Some(others) => abilities.extend(others),
            None if abilities.iter().any(|ability| matches!(ability, Ability::Spell(_))) => return None,
            None => {
                lines::ability_word(p);
                abilities.push(Ability::Spell(p.within(spell(), effects::spell_body)?));
            }
        }
        end_of_line(p)?;
    }
    Some(abilities)
}

fn end_of_line(p: &mut Parser) -> Option<()> {
    if p.at_end() { Some(()) } else { p.word(|token| (token == "\n").then_some(())) }
}

fn works_off_the_battlefield(ability: &Ability) -> bool {
    match ability {
        Ability::Activated(ability) => ability.zone.is_some(),
        Ability::Triggered(ability) => {
            ability.zone.is_some()
                || !ability.on.is_empty() && ability.on.iter().all(|on| on.subject == Some(Filter::THIS))
        }
        Ability::Static(ability) => ability.scope != Scope::Battlefield,
        Ability::Replacement(ability) => ability.scope != Scope::Battlefield,
        _ => true,
    }
}

/// CR 714.2
fn chapter(p: &mut Parser) -> Option<Vec<Ability>> {
    let numeral = |p: &mut Parser| p.pick(&[("i", 1), ("ii", 2), ("iii", 3), ("iv", 4), ("v", 5), ("vi", 6)]);
    let mut numbers = vec![numeral(p)?];
    while let Some(next) = p.after(",", numeral) {
        numbers.push(next);
    }
    p.expect("—")?;
    lines::ability_word(p);
    let body = effects::body(p)?;
    let ability = |number| Triggered {
        on: vec![Pattern::new(Verb::Chapter(number)).subject(Filter::THIS)],
        body: body.clone(),
        ..Triggered::default()
    };
    Some(numbers.into_iter().map(|number| Ability::Triggered(Box::new(ability(number)))).collect())
}

/// CR 716.2a
fn class_level(p: &mut Parser) -> Option<(Ability, Condition)> {
    let costs = vec![costs::mana(p)?];
    let level = p.after(": level", phrases::number).filter(|&level| level > 1)?;
    let below = Condition::Compare(Amount::ClassLevel, Comparison::Equal, Amount::N(level - 1));
    let body = Effect::SetClassLevel(level.unsigned_abs()).into();
    let ability = Activated { costs, body, limits: vec![Limit::If(below), Limit::Sorcery], ..Activated::default() };
    Some((Ability::Activated(Box::new(ability)), Amount::ClassLevel.at_least(level)))
}

/// CR 711.2: the symbol, and the power and toughness under it.
fn level_symbol(p: &mut Parser) -> Option<(Ability, Condition)> {
    p.expect("level")?;
    let level = || Amount::Counters(Ref::This, Some(LEVEL));
    let reached = p.word(|range| match range.split_once('-') {
        Some((low, high)) => {
            let at_most = Condition::Compare(level(), Comparison::AtMost, Amount::N(high.parse().ok()?));
            Some(Condition::And(vec![level().at_least(low.parse().ok()?), at_most]))
        }
        None => Some(level().at_least(range.strip_suffix('+')?.parse().ok()?)),
    })?;
    end_of_line(p)?;
    let (power, toughness) = super::descriptors::size(p)?;
    Some((while_it_holds(vec![Change::SetPower(power), Change::SetToughness(toughness)], reached.clone()), reached))
}

/// CR 721.2a
fn station_symbol(p: &mut Parser) -> Option<Condition> {
    let charge = p.word(|symbol| symbol.strip_suffix('+')?.parse().ok())?;
    p.word(|bar| (bar == "|").then(|| Amount::Counters(Ref::This, Some(CHARGE)).at_least(charge)))
}

/// CR 614.12c: an ability that a permanent has if its anchor word was chosen.
fn anchored(p: &mut Parser) -> Option<Vec<Ability>> {
    p.expect("•")?;
    let word = p.word(|word| word.chars().all(char::is_alphabetic).then(|| Name::new(word)))?;
    let abilities = p.after("—", line)?;
    abilities.into_iter().map(|ability| as_long_as(ability, Condition::ChoseOption(word))).collect()
}
