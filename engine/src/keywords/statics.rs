//! Keywords that stand for a continuous, replacement or prevention effect.

use super::Parameters::{self, *};
use super::phrases::*;
use crate::model::*;
use crate::vocabulary::KeywordName::{self, *};
use crate::vocabulary::{CardType, Colors, TypeLine, Zone};

pub(super) fn definition(name: KeywordName, parameters: Parameters) -> Option<Vec<Ability>> {
    let defining = |change| Static { changes: vec![change], scope: Scope::Defining, ..Static::default() }.into();
    let ability = match (name, parameters) {
        (Changeling, Plain) => defining(Change::AllCreatureTypes),
        (Devoid, Plain) => defining(Change::SetColors(Colors::default())),
        (LivingMetal, Plain) => {
            let types = TypeLine::of([CardType::Artifact.into(), CardType::Creature.into()]);
            as_long_as(Condition::TurnOf(Ref::You), vec![Change::AddTypes(types)])
        }
        (Absorb, Number(number)) => {
            replacing(Pattern::new(Verb::Damages(None)).other(Filter::THIS), vec![Rewrite::Prevent(Some(number))])
                .into()
        }
        (UmbraArmor, Plain) => {
            let instead = sequence([Effect::RemoveDamage(SUBJECT), Effect::Destroy(Ref::This)]);
            replacing(Pattern::new(Verb::Destroys).subject(Filter::Is(Ref::Attached)), vec![Rewrite::Instead(instead)])
                .into()
        }
        (Dredge, Number(number)) => dredge(number),
        _ => return None,
    };
    Some(vec![ability])
}

/// CR 702.52
fn dredge(number: Amount) -> Ability {
    let library = Amount::Count(Ref::all(in_your(Zone::Library)));
    let dredges = sequence([Effect::Mill(number.clone()), Effect::Move(Ref::This, Destination::Hand)]);
    Replacement {
        on: you(Verb::Draws),
        condition: Some(Condition::Compare(library, Comparison::AtLeast, number)),
        rewrites: vec![Rewrite::May(vec![Rewrite::Instead(dredges)], Vec::new())],
        scope: Scope::In(Zone::Graveyard),
    }
    .into()
}
