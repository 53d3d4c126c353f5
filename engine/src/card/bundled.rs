//! The cards embedded in the binary. Each is parsed when it is first named.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use super::yaml::notation;
use super::{Card, name_key};

macro_rules! files {
    ($($stem:literal)*) => {
        [$(include_str!(concat!("../../cards/", $stem, ".yaml"))),*]
    };
}

const FILES: [&str; 27] = files!("a" "b" "c" "d" "e" "f" "g" "h" "i" "j" "k" "l" "m" "n" "o" "p" "q" "r" "s" "t" "u" "v" "w" "x" "y" "z" "other");

struct Entry {
    name: String,
    text: &'static str,
    card: OnceLock<Option<Card>>,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let texts = FILES.iter().flat_map(|file| file.split("---\n").skip(1));
    texts.filter_map(|text| Some(Entry { name: notation::name_in(text)?, text, card: OnceLock::new() })).collect()
});

/// A whole card's name wins over a face's.
static BY_NAME: LazyLock<HashMap<String, &'static Entry>> = LazyLock::new(|| {
    let several = ENTRIES.iter().filter(|entry| entry.name.contains(" // "));
    let faces = several.flat_map(|entry| entry.name.split(" // ").map(move |face| (name_key(face), entry)));
    faces.chain(ENTRIES.iter().map(|entry| (name_key(&entry.name), entry))).collect()
});

pub(super) fn find(name: &str) -> Option<Card> {
    let entry = BY_NAME.get(&name_key(name))?;
    *entry.card.get_or_init(|| notation::read(entry.text).map(Card::load).ok())
}

pub(super) fn names() -> Vec<&'static str> {
    ENTRIES.iter().map(|entry| entry.name.as_str()).collect()
}

pub(super) fn is_unreadable(name: &str) -> bool {
    let key = name_key(name);
    let mut cards = include_str!("../../cards/unreadable.txt").lines();
    cards.any(|card| card.split(" // ").chain([card]).any(|name| name_key(name) == key))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn every_bundled_card_reads_back_as_it_is_written() {
        assert!(!ENTRIES.is_empty());
        for entry in ENTRIES.iter() {
            assert_eq!(
                notation::read(entry.text).map(|card| notation::write(&card)).as_deref(),
                Ok(entry.text),
                "{}",
                entry.name
            );
        }
    }
}
