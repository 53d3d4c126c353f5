//! The parameters of sentences, and how each is read.

mod ability;
mod basics;
mod choice;
mod custom_card;
mod description;
mod features;
mod options;
mod placement;
mod reference;

pub(crate) use ability::AbilityName;
pub(crate) use basics::*;
pub(crate) use choice::*;
pub(crate) use custom_card::read_custom_card;
pub(crate) use description::{Holding, Mark};
pub(crate) use features::{Qualities, Quality, STATUSES, Trait, Traits};
pub(crate) use options::*;
pub(crate) use placement::*;
pub(crate) use reference::*;
