//! Cards and rulings as the data states them, with nothing that depends on the engine's version.

use gatherkin_engine::{Layout, PrintedCard, PrintedFace};
use serde::{Deserialize, Serialize};

use super::tag::{self, RulingId};

/// The fields of a Scryfall card that matter here.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardRecord {
    pub name: String,
    pub oracle_id: String,
    pub layout: String,
    pub card_faces: Vec<Face>,
    /// The formats in which it is legal or restricted.
    pub formats: Vec<String>,
    pub edhrec_rank: Option<u32>,
    /// Taken from one side of a reversible printing, for want of the card itself.
    pub reversible: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Face {
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub mana_cost: String,
    pub type_line: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub oracle_text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub toughness: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loyalty: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defense: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub color_indicator: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub oracle_id: String,
    pub published_at: String,
    pub comment: String,
}

/// Which of two records of one name is the card: the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Reversible,
    /// Playtest and joke cards sometimes share a real card's name.
    LegalNowhere,
    Legal,
}

impl CardRecord {
    pub fn standing(&self) -> Standing {
        match (self.reversible, self.formats.is_empty()) {
            (true, _) => Standing::Reversible,
            (false, true) => Standing::LegalNowhere,
            (false, false) => Standing::Legal,
        }
    }

    /// The whole card's name, then each face's.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.name].into_iter().chain(self.card_faces.iter().map(|face| &face.name)).map(String::as_str)
    }

    pub fn printed(&self) -> PrintedCard {
        let mut card = PrintedCard::default();
        card.name.clone_from(&self.name);
        card.layout = Layout::named(&self.layout).unwrap_or(Layout::Other);
        card.faces = self.card_faces.iter().map(Face::printed).collect();
        card
    }
}

impl Face {
    fn printed(&self) -> PrintedFace {
        let mut face = PrintedFace::default();
        face.name.clone_from(&self.name);
        face.cost.clone_from(&self.mana_cost);
        face.type_line.clone_from(&self.type_line);
        face.text.clone_from(&self.oracle_text);
        if let (Some(power), Some(toughness)) = (&self.power, &self.toughness) {
            face.pt = format!("{power}/{toughness}");
        }
        face.loyalty = self.loyalty.clone().unwrap_or_default();
        face.defense = self.defense.clone().unwrap_or_default();
        face.color_indicator = self.color_indicator.concat();
        face
    }
}

impl Ruling {
    pub fn hash(&self) -> String {
        tag::fingerprint(&self.comment)
    }

    pub fn id(&self, card: &CardRecord) -> RulingId {
        RulingId { slug: tag::slug(&card.name), hash: self.hash() }
    }
}
