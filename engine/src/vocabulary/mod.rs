//! The game's words: types, colors, mana, counters, zones and steps.

mod counters;
mod keyword_names;
mod mana;
mod names;
mod places;
mod subtypes;
mod types;

pub use counters::CounterKind;
pub(crate) use counters::Counters;
pub(crate) use keyword_names::KeywordName;
pub use mana::{Color, Mana, ManaCost, ManaType};
pub(crate) use mana::{Colors, ManaSymbol, ManaTypes};
pub(crate) use names::Name;
pub use names::UnknownWord;
pub use places::{Step, Zone};
pub(crate) use subtypes::Subtype;
pub(crate) use types::{CardType, Supertype, TypePart};
pub use types::{TypeLine, TypeWord};

/// Stores a value as the text that its `Display` writes and its `FromStr` reads.
macro_rules! stored_as_text {
    ($($kind:ty),*) => {$(
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}

stored_as_text!(CounterKind, Mana, ManaCost, Colors, Name, TypeLine, TypePart);
