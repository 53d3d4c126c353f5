//! Tells what kind of ability a line of text is (CR 113.3).

use super::filters::both;
use super::{activated, keyword_lines, statics, triggered};
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::vocabulary::*;

/// CR 207.2c: the ability words that are not written in title case.
const LONG_ABILITY_WORDS: &str = "(council 's dilemma|descend (4|8)|fateful hour|fathomless descent|join forces|pack tactics\
    |secret council|spell mastery|tempting offer|will of the (council|planeswalkers)) —";
const LONGEST_LABEL: usize = 9;

/// Skips an ability word or a flavor word, with its dash (CR 207.2c, 207.2d).
pub(in crate::oracle) fn ability_word(p: &mut Parser) -> Option<()> {
    let start = p.position();
    let dash = (start + 1..=start + LONGEST_LABEL).find(|&at| matches!(p.token(at), "—" | "\n" | ":" | ""))?;
    if p.token(dash) != "—" || p.token(dash + 1) == "\n" {
        return None;
    }
    if p.eat(LONG_ABILITY_WORDS) {
        return Some(());
    }
    let label = p.written(start..dash);
    let is_title = |word: &str| word.starts_with(char::is_uppercase);
    let is_minor = |word: &str| {
        matches!(
            word,
            "a" | "an"
                | "and"
                | "as"
                | "at"
                | "by"
                | "for"
                | "from"
                | "in"
                | "into"
                | "of"
                | "on"
                | "the"
                | "to"
                | "with"
        )
    };
    let titled = is_title(label) && label.split(' ').all(|word| is_title(word) || is_minor(word));
    let has_meaning = KeywordName::parse(label).is_some() || label.chars().all(|letter| "IVX, ".contains(letter));
    (titled && !has_meaning && !label.contains('{')).then(|| (start..=dash).for_each(|_| p.advance()))
}

/// The abilities of one line, or of one quotation, up to its end.
pub(super) fn line(p: &mut Parser) -> Option<Vec<Ability>> {
    if let Some(abilities) = p.after("max speed —", line) {
        // CR 702.178a
        return abilities.into_iter().map(|ability| as_long_as(ability, Amount::Speed.at_least(4))).collect();
    }
    ability_word(p);
    let abilities = p.first(&[
        keyword_lines::keyword_line,
        triggered::triggered,
        |p| {
            p.first(&[activated::activated, activated::labelled])
                .map(|ability| vec![Ability::Activated(Box::new(ability))])
        },
        statics::static_line,
    ])?;
    p.at_line_end().then_some(abilities)
}

/// An ability that a permanent has only while a condition holds.
pub(super) fn as_long_as(ability: Ability, condition: Condition) -> Option<Ability> {
    Some(match ability {
        Ability::Static(mut ability) if ability.scope != Scope::Defining => {
            ability.condition = both(Some(condition), ability.condition);
            Ability::Static(ability)
        }
        Ability::Replacement(mut ability) => {
            ability.condition = both(Some(condition), ability.condition);
            Ability::Replacement(ability)
        }
        Ability::Activated(mut ability) if ability.zone.is_some() => {
            ability.limits.push(Limit::If(condition));
            Ability::Activated(ability)
        }
        Ability::Triggered(ability) if ability.zone.is_some() => return None,
        Ability::Spell(_) | Ability::Cost(_) | Ability::CastOnly(_) => return None,
        other => while_it_holds(vec![Change::Gain(other)], condition),
    })
}

pub(super) fn while_it_holds(changes: Vec<Change>, condition: Condition) -> Ability {
    Ability::Static(Box::new(Static { changes, condition: Some(condition), ..Static::default() }))
}

/// Statements that matter only before the first turn (CR 103.6, 113.6n). A game is set up after that.
pub(super) fn deck_rule(p: &mut Parser) -> Option<()> {
    if p.eat("if (~|this card) is in your opening hand, you may begin the game with it on the battlefield") {
        return Some(());
    }
    if p.eat("a deck can have") {
        p.expect("any number of").or_else(|| p.after("up to", phrases::number).map(drop))?;
        return p.expect("cards named ~");
    }
    p.expect("(~|this card|this creature) can be your commander")
}
