//! Gift (CR 702.174).

use super::Parameters;
use super::phrases::*;
use super::tokens::creature_token;
use crate::model::*;
use crate::vocabulary::KeywordName::{self, Gift};
use crate::vocabulary::{Color, Name, Subtype};

/// The keyword's quality names the gift, in lower case.
pub(super) fn definition(name: KeywordName, parameters: Parameters) -> Option<Vec<Ability>> {
    let (Gift, Parameters::Quality(Filter::Named(gift))) = (name, parameters) else { return None };
    let predefined = |name| Effect::Create(TokenKind::Predefined(Name::fixed(name)), ONE, Vec::new());
    let gift = match gift.as_str() {
        "food" => predefined("Food"),
        "card" => Effect::Draw(ONE),
        "tapped fish" => create(creature_token(1, &[Color::Blue], &[Subtype::Fish]), ONE, vec![Entry::Tapped]),
        "extra turn" => Effect::ExtraTurn,
        "treasure" => predefined("Treasure"),
        "octopus" => create(creature_token(8, &[Color::Blue], &[Subtype::Octopus]), ONE, Vec::new()),
        _ => return None,
    };
    let give = gift.by(Ref::ChosenPlayer);
    let promise = Cost::Do(Box::new(Effect::Choose(Pick::Player(Filter::Opponent))));
    let by_spell = Condition::And(vec![paid(Gift), this_is(Filter::PermanentType).negated()]);
    Some(vec![
        cast_cost(Gift, CastCostKind::Optional, vec![promise]).into(),
        Ability::Spell(give.clone().only_if(by_spell).into()),
        when_if(this(Verb::ENTERS), paid(Gift), give).into(),
    ])
}
