//! The ability model: what a card does, as data. The compiler writes it and the rules read it.

/// Gives model types what they all need: comparison, and the notation of the bundled cards.
macro_rules! model {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        $item
    )*};
}

mod ability;
mod change;
mod cost;
mod effect;
mod face;
mod pattern;
mod reference;
mod replacement;
mod value;

pub(crate) use ability::*;
pub(crate) use change::*;
pub(crate) use cost::*;
pub(crate) use effect::*;
pub(crate) use face::*;
pub(crate) use pattern::*;
pub(crate) use reference::*;
pub(crate) use replacement::*;
pub(crate) use value::*;
