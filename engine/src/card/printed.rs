//! A card as it is printed, before its text has been read.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// How a card's faces relate to one another. The names are Scryfall's.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Default, Serialize, Deserialize, strum::EnumString, strum::Display,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Layout {
    #[default]
    Normal,
    Transform,
    ModalDfc,
    Split,
    Adventure,
    Flip,
    /// The card of a meld pair that melds them has the combined back as its second face.
    Meld,
    Saga,
    Class,
    Leveler,
    /// Any layout whose rules the engine lacks. Such a card is unsupported.
    Other,
}

/// One face or half. Fields hold what is printed; an empty one is not printed.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PrintedFace {
    pub name: String,
    /// `{1}{W}`
    pub cost: String,
    /// `Creature — Human Advisor`
    pub type_line: String,
    pub text: String,
    /// `1/3`, `*/1+*`
    pub pt: String,
    pub loyalty: String,
    pub defense: String,
    /// The color indicator as letters, such as `WU`.
    pub color_indicator: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PrintedCard {
    /// The whole card's name, such as `Fire // Ice`.
    pub name: String,
    pub layout: Layout,
    /// Front first; at least one.
    pub faces: Vec<PrintedFace>,
}

/// The part of a card that could not be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("cannot read \"{words}\" on {card}")]
#[non_exhaustive]
pub struct Unreadable {
    pub card: String,
    /// The words themselves, from where reading stopped to the end of their sentence.
    pub words: String,
    /// Index into [`PrintedCard::faces`].
    pub face: usize,
    pub part: CardPart,
    /// Bytes of that part.
    pub span: Range<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum CardPart {
    Layout,
    Cost,
    TypeLine,
    Text,
    /// Power and toughness, loyalty or defense.
    Numbers,
    ColorIndicator,
}

/// The form in which names are compared: case, accents, kinds of quote and dash, and spacing make no difference.
pub fn name_key(name: &str) -> String {
    let is_plain = |byte: &u8| byte.is_ascii_graphic() || *byte == b' ';
    if name.as_bytes().iter().all(is_plain) && !name.as_bytes().windows(2).any(|pair| matches!(pair, b"  " | b"--")) {
        return name.trim().to_ascii_lowercase();
    }
    let plain = deunicode::deunicode(name).to_ascii_lowercase().replace("--", "-");
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}
