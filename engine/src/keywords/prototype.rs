//! Prototype (CR 702.160, 718).

use crate::layers::{Characteristics, Copiable};
use crate::model::{Amount, Cost, Filter};
use crate::vocabulary::KeywordName;

/// CR 718.3b: a card's values with the keyword's mana cost and size. The size is the keyword's quality.
pub(crate) fn prototyped(values: &Characteristics) -> Option<Copiable> {
    let (_, keyword) = values.keywords(KeywordName::Prototype).next()?;
    let ([Cost::Mana(cost)], Some(Filter::And(size))) = (&keyword.costs[..], &keyword.quality) else { return None };
    let [Filter::Power(_, power), Filter::Toughness(_, toughness)] = &size[..] else { return None };
    let (&Amount::N(power), &Amount::N(toughness)) = (&**power, &**toughness) else { return None };
    Some(Copiable::new(Characteristics {
        cost: Some(cost.clone()),
        colors: cost.colors(),
        pt: Some((power, toughness)),
        ..values.clone()
    }))
}
