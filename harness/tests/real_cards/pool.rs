//! The cards of the data, as printed.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::sync::LazyLock;

use flate2::read::GzDecoder;
use gatherkin_engine::{Layout, PrintedCard, PrintedFace};
use serde::Deserialize;

const FILE: &str = "oracle-cards.jsonl.gz";

pub struct RealCard {
    pub printed: PrintedCard,
    pub is_commander_legal: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Record {
    name: String,
    layout: String,
    mana_cost: String,
    type_line: String,
    oracle_text: String,
    power: Option<String>,
    toughness: Option<String>,
    loyalty: Option<String>,
    defense: Option<String>,
    color_indicator: Vec<String>,
    card_faces: Vec<Record>,
    legalities: Legalities,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Legalities {
    commander: String,
}

/// `None`, with a note that the test is skipped, if there is no data.
pub fn cards() -> Option<&'static [RealCard]> {
    static CARDS: LazyLock<Option<Vec<RealCard>>> = LazyLock::new(|| {
        let file = File::open(PathBuf::from(std::env::var_os("GATHERKIN_DATA")?).join(FILE)).ok()?;
        let lines = BufReader::new(GzDecoder::new(file)).lines();
        Some(lines.map(|line| card(&serde_json::from_str(&line.unwrap()).unwrap())).collect())
    });
    if CARDS.is_none() {
        eprintln!("skipped: GATHERKIN_DATA does not hold {FILE}");
    }
    CARDS.as_deref()
}

fn card(record: &Record) -> RealCard {
    let mut printed = PrintedCard::default();
    printed.name.clone_from(&record.name);
    printed.layout = Layout::named(&record.layout).unwrap_or(Layout::Other);
    printed.faces = match record.card_faces.as_slice() {
        [] => vec![face(record)],
        faces => faces.iter().map(face).collect(),
    };
    RealCard { printed, is_commander_legal: record.legalities.commander == "legal" }
}

fn face(record: &Record) -> PrintedFace {
    let mut face = PrintedFace::default();
    face.name.clone_from(&record.name);
    face.cost.clone_from(&record.mana_cost);
    face.type_line.clone_from(&record.type_line);
    face.text = without_reminders(&record.oracle_text);
    if let (Some(power), Some(toughness)) = (&record.power, &record.toughness) {
        face.pt = format!("{power}/{toughness}");
    }
    face.loyalty = record.loyalty.clone().unwrap_or_default();
    face.defense = record.defense.clone().unwrap_or_default();
    face.color_indicator = record.color_indicator.concat();
    face
}

/// CR 207.2: reminder text has no effect on play.
fn without_reminders(text: &str) -> String {
    let mut depth = 0_u32;
    let is_rules_text = |letter: &char| {
        depth += u32::from(*letter == '(');
        let outside = depth == 0;
        depth = depth.saturating_sub(u32::from(*letter == ')'));
        outside
    };
    let text: String = text.chars().filter(is_rules_text).collect();
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
