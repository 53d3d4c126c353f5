//! Scryfall's and MTGJSON's objects, and the cards and rulings in them.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use super::record::{CardRecord, Face, Ruling};

const REVERSIBLE: &str = "reversible_card";
/// Marks a stored card that came from a reversible printing.
const FROM_REVERSIBLE: &str = "x_reversible";

pub enum Item {
    Card(CardRecord),
    Ruling(Ruling),
    /// A token, emblem or art card, which must not take a real card's name.
    NotACard,
    /// When the file was made.
    Date(String),
}

/// A card, face or ruling. The aliases are MTGJSON's names.
#[derive(Deserialize)]
pub struct Object {
    name: Option<String>,
    oracle_id: Option<String>,
    layout: Option<String>,
    #[serde(alias = "manaCost")]
    mana_cost: Option<String>,
    #[serde(alias = "type")]
    type_line: Option<String>,
    #[serde(alias = "text")]
    oracle_text: Option<String>,
    power: Option<String>,
    toughness: Option<String>,
    loyalty: Option<String>,
    defense: Option<String>,
    #[serde(alias = "colorIndicator")]
    color_indicator: Option<Vec<String>>,
    card_faces: Option<Vec<Object>>,
    legalities: Option<BTreeMap<String, String>>,
    #[serde(alias = "edhrecRank")]
    edhrec_rank: Option<u32>,
    x_reversible: Option<bool>,

    comment: Option<String>,
    published_at: Option<String>,

    #[serde(rename = "faceName")]
    face_name: Option<String>,
    side: Option<String>,
    identifiers: Option<Identifiers>,
    rulings: Option<Vec<AtomicRuling>>,
}

#[derive(Deserialize)]
struct Identifiers {
    #[serde(rename = "scryfallOracleId")]
    oracle_id: Option<String>,
}

#[derive(Deserialize)]
struct AtomicRuling {
    date: String,
    text: String,
}

impl Object {
    /// What one of Scryfall's objects holds.
    pub fn into_items(mut self) -> Result<Vec<Item>, &'static str> {
        if let Some(comment) = self.comment.take() {
            let oracle_id = self.oracle_id.ok_or("a ruling has no oracle_id")?;
            let published_at = self.published_at.unwrap_or_default();
            return Ok(vec![Item::Ruling(Ruling { oracle_id, published_at, comment })]);
        }
        let faces = self.card_faces.take().unwrap_or_default();
        let describes_card = self.layout.is_some() || self.oracle_text.is_some() || self.mana_cost.is_some();
        let name = self.name.clone().filter(|_| describes_card);
        let name = name.ok_or("this is neither a card nor a ruling")?;
        if self.layout.as_deref() == Some(REVERSIBLE) {
            let whole_cards =
                faces.iter().filter(|face| face.layout.as_deref().is_none_or(|layout| layout == "normal"));
            let items = whole_cards.map(|side| {
                let face = side.face();
                let card = side.card(face.name.clone(), vec![face]);
                item(CardRecord { formats: self.formats(), reversible: true, ..card })
            });
            return Ok(items.collect());
        }
        let faces = if faces.is_empty() { vec![self.face()] } else { faces.iter().map(Object::face).collect() };
        Ok(vec![item(self.card(name, faces))])
    }

    fn face(&self) -> Face {
        Face {
            name: self.face_name.clone().or(self.name.clone()).unwrap_or_default(),
            mana_cost: self.mana_cost.clone().unwrap_or_default(),
            type_line: self.type_line.clone().unwrap_or_default(),
            oracle_text: self.oracle_text.clone().unwrap_or_default(),
            power: self.power.clone(),
            toughness: self.toughness.clone(),
            loyalty: self.loyalty.clone(),
            defense: self.defense.clone(),
            color_indicator: self.color_indicator.clone().unwrap_or_default(),
        }
    }

    fn formats(&self) -> Vec<String> {
        let allows = |status: &str| status.eq_ignore_ascii_case("legal") || status.eq_ignore_ascii_case("restricted");
        self.legalities
            .iter()
            .flatten()
            .filter(|(_, status)| allows(status))
            .map(|(format, _)| format.clone())
            .collect()
    }

    fn card(&self, name: String, card_faces: Vec<Face>) -> CardRecord {
        let oracle_id = self.oracle_id.as_ref().or(self.identifiers.as_ref().and_then(|ids| ids.oracle_id.as_ref()));
        CardRecord {
            oracle_id: oracle_id.unwrap_or(&name).clone(),
            name,
            layout: self.layout.clone().unwrap_or_else(|| "normal".to_owned()),
            card_faces,
            formats: self.formats(),
            edhrec_rank: self.edhrec_rank,
            reversible: self.x_reversible.unwrap_or(false),
        }
    }
}

fn item(card: CardRecord) -> Item {
    let by_layout = matches!(&*card.layout, "token" | "double_faced_token" | "emblem" | "art_series" | REVERSIBLE);
    let by_type = card.card_faces.iter().all(|face| face.type_line == "Card" || face.type_line.starts_with("Token"));
    if by_layout || by_type { Item::NotACard } else { Item::Card(card) }
}

/// What one entry of MTGJSON's AtomicCards holds: a list of faces, or of variants that share a name.
pub fn atomic_items(name: String, mut objects: Vec<Object>) -> Vec<Item> {
    objects.sort_by_key(|object| (object.layout.as_deref() == Some(REVERSIBLE), object.formats().is_empty()));
    let Some(first) = objects.first() else { return Vec::new() };
    let sides = objects.iter().filter(|object| object.layout == first.layout).unique_by(|object| &object.side);
    let mut faces = sides.sorted_by_key(|object| &object.side).map(Object::face).collect_vec();
    for face in &mut faces {
        face.oracle_text = face.oracle_text.lines().map(without_loyalty_brackets).join("\n");
    }
    // MTGJSON names a meld card after its result as well.
    let name = if let [face] = faces.as_slice() { face.name.clone() } else { name };
    let card = first.card(name, faces);
    let rulings = first.rulings.iter().flatten().map(|ruling| {
        let (published_at, comment) = (ruling.date.clone(), ruling.text.clone());
        Item::Ruling(Ruling { oracle_id: card.oracle_id.clone(), published_at, comment })
    });
    let mut items = rulings.collect_vec();
    items.push(item(card));
    items
}

/// MTGJSON writes `[+2]: ` where Oracle has `+2: `.
fn without_loyalty_brackets(line: &str) -> String {
    match line.strip_prefix('[').and_then(|rest| rest.split_once("]:")) {
        Some((cost, effect)) => format!("{cost}:{effect}"),
        None => line.to_owned(),
    }
}

/// A card in Scryfall's shape, as a data folder stores it.
pub fn scryfall_card(card: &CardRecord) -> Value {
    let mut object = match card.card_faces.as_slice() {
        [face] => json!(face),
        faces => json!({ "card_faces": faces }),
    };
    object["object"] = json!("card");
    object["name"] = json!(card.name);
    object["oracle_id"] = json!(card.oracle_id);
    object["layout"] = json!(card.layout);
    object["legalities"] = card.formats.iter().map(|format| (format.as_str(), "legal")).collect();
    if let Some(rank) = card.edhrec_rank {
        object["edhrec_rank"] = json!(rank);
    }
    if card.reversible {
        object[FROM_REVERSIBLE] = json!(true);
    }
    object
}

pub fn scryfall_ruling(ruling: &Ruling) -> Value {
    let mut object = json!(ruling);
    object["object"] = json!("ruling");
    object
}
