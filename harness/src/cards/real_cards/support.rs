//! How many of the cards that the founding rulings are about can be played.

use gatherkin_engine::Card;
use regex::Regex;

use super::pool::{self, RealCard};

/// Rules text that copies something, replaces the creation of tokens, or speaks of producing mana or untapping as a cost.
const GROUP: &str = r"(?i)\bcop(y|ies)\b|would create|would be created|could produce|for mana|\{Q\}";

#[test]
fn four_in_five_cards_about_copies_tokens_and_mana_are_supported() {
    let Some(cards) = pool::cards() else { return };
    let group = Regex::new(GROUP).unwrap();
    let in_group = |card: &&RealCard| card.printed.faces.iter().any(|face| group.is_match(&face.text));
    let all: Vec<&RealCard> = cards.iter().filter(in_group).collect();
    let legal: Vec<&RealCard> = all.iter().copied().filter(|card| card.is_commander_legal).collect();
    let supported = |cards: &[&RealCard]| cards.iter().filter(|card| Card::compile(&card.printed).is_ok()).count();
    eprintln!("Commander-legal: {} of {}; all: {} of {}", supported(&legal), legal.len(), supported(&all), all.len());
    assert!(supported(&legal) * 5 >= legal.len() * 4);
}
