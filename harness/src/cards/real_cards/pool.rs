//! The cards of the data, as printed.

use std::sync::LazyLock;

use gatherkin_engine::PrintedCard;

use crate::data::{CardRecord, Data, Sources};

pub struct RealCard {
    pub printed: PrintedCard,
    pub is_commander_legal: bool,
}

/// `None`, with a note that the test is skipped, if there is no data.
pub fn cards() -> Option<&'static [RealCard]> {
    static CARDS: LazyLock<Option<Vec<RealCard>>> = LazyLock::new(|| {
        let data = Some(Data::open(&Sources::from_env()).unwrap()).filter(Data::has_cards)?;
        let mut cards = Vec::new();
        data.for_each_card(|record| cards.push(card(&record))).unwrap();
        Some(cards)
    });
    if CARDS.is_none() {
        eprintln!("skipped: GATHERKIN_DATA holds no cards");
    }
    CARDS.as_deref()
}

fn card(record: &CardRecord) -> RealCard {
    let mut printed = record.printed();
    printed.faces.iter_mut().for_each(|face| face.text = without_reminders(&face.text));
    RealCard { printed, is_commander_legal: record.formats.iter().any(|format| format == "commander") }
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
