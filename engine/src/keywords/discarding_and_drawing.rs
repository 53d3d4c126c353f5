//! Keywords that let a card be cast as it is discarded or drawn.

use super::Parameters::{self, *};
use super::phrases::*;
use crate::model::*;
use crate::vocabulary::KeywordName::{self, *};
use crate::vocabulary::{Name, Zone};

/// Revealing a card for its miracle ability, which the rules offer as it is drawn.
pub(crate) const MIRACLE: Deed = Deed::Other(Name::fixed("miracle"));

/// The subject is a drawn card, revealed for a static ability of the other object (CR 603.11).
pub(crate) const REVEALS_DRAW: Deed = Deed::Other(Name::fixed("reveals a draw"));

pub(super) fn definition(name: KeywordName, parameters: Parameters) -> Option<Vec<Ability>> {
    let Costs(costs) = parameters else { return None };
    let instead = Some(AlternativeCost { costs, label: Some(CostLabel::Keyword(name)) });
    let permission = Permission { spells_only: true, instead, ..Permission::default() };
    let may_cast = Effect::MayCast(Ref::This, Count::ONE, Box::new(permission));
    let ability = match name {
        Madness => {
            let cast = unless(may_cast, Effect::Move(Ref::This, Destination::Graveyard));
            let rewrites = vec![Rewrite::GoesTo(EXILE), Rewrite::Also(Effect::Reflexive(Box::new(cast.into())))];
            Replacement { scope: Scope::In(Zone::Hand), ..replacing(this(Verb::Discards), rewrites) }.into()
        }
        Miracle => Triggered { zone: Some(Zone::Hand), ..when(this(Verb::Performs(MIRACLE)), may_cast) }.into(),
        _ => return None,
    };
    Some(vec![ability])
}
