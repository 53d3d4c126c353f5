//! Keyword abilities (CR 702) and predefined tokens (CR 111.10), as the abilities they stand for.

mod activated;
mod casting;
mod combat;
mod discarding_and_drawing;
mod entering;
mod gift;
mod mutate;
mod phrases;
mod prototype;
mod spells;
mod statics;
mod time;
mod tokens;
mod triggered;

pub(crate) use activated::{CREWED, CREWS, saddled};
pub(crate) use discarding_and_drawing::{MIRACLE, REVEALS_DRAW};
pub(crate) use entering::{TRIBUTE, backup};
pub(crate) use mutate::MUTATES;
pub(crate) use prototype::prototyped;
pub(crate) use tokens::predefined_token;

use crate::model::{Ability, Amount, Cost, Filter, Keyword};
use crate::vocabulary::KeywordName;

/// What is written after a keyword's name.
enum Parameters {
    Plain,
    Number(Amount),
    Costs(Vec<Cost>),
    Quality(Filter),
    NumberAndCosts(Amount, Vec<Cost>),
    QualityAndCosts(Filter, Vec<Cost>),
    QualityAndNumber(Filter, Amount),
    All(Filter, Amount, Vec<Cost>),
}

impl Parameters {
    fn of(keyword: &Keyword) -> Parameters {
        let costs = Some(keyword.costs.clone()).filter(|costs| !costs.is_empty());
        match (keyword.quality.clone(), keyword.number.clone(), costs) {
            (None, None, None) => Parameters::Plain,
            (None, Some(number), None) => Parameters::Number(number),
            (None, None, Some(costs)) => Parameters::Costs(costs),
            (Some(quality), None, None) => Parameters::Quality(quality),
            (None, Some(number), Some(costs)) => Parameters::NumberAndCosts(number, costs),
            (Some(quality), None, Some(costs)) => Parameters::QualityAndCosts(quality, costs),
            (Some(quality), Some(number), None) => Parameters::QualityAndNumber(quality, number),
            (Some(quality), Some(number), Some(costs)) => Parameters::All(quality, number, costs),
        }
    }
}

/// The abilities that a keyword stands for: none for one that the rules read by name, such as flying. `None` if the engine
/// lacks the keyword or its parameters don't fit.
pub(crate) fn definition(keyword: &Keyword) -> Option<Vec<Ability>> {
    let kinds = [
        read_by_name,
        activated::definition,
        casting::definition,
        combat::definition,
        discarding_and_drawing::definition,
        entering::definition,
        gift::definition,
        mutate::definition,
        spells::definition,
        statics::definition,
        time::definition,
        triggered::definition,
    ];
    kinds.into_iter().find_map(|kind| kind(keyword.name, Parameters::of(keyword)))
}

#[rustfmt::skip]
fn read_by_name(name: KeywordName, parameters: Parameters) -> Option<Vec<Ability>> {
    use {KeywordName::*, Parameters::*};
    match (name, parameters) {
        (Flying | Reach | Menace | Fear | Intimidate | Shadow | Horsemanship | Skulk | Defender | Haste | Vigilance, Plain)
        | (FirstStrike | DoubleStrike | Trample | Deathtouch | Lifelink | Infect | Wither, Plain)
        | (Indestructible | Hexproof | Shroud | SplitSecond | Phasing | Flash | Convoke | Delve | Improvise | Aftermath | Fuse, Plain)
        | (ReadAhead | Partner | Ascend | Daybound | Nightbound | StartYourEngines, Plain)
        | (Toxic | Backup, Number(_))
        | (Splice | Prototype, QualityAndCosts(..))
        | (Landwalk | Hexproof | Protection | Trample, Quality(_))
        | (Entwine | Escalate | Morph | Megamorph | Disguise | Foretell | Plot, Costs(_)) => Some(Vec::new()),
        _ => None,
    }
}
