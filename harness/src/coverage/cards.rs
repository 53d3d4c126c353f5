//! `coverage cards`

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use gatherkin_engine::{CardPart, Unreadable};
use itertools::Itertools;
use serde::Serialize;

use super::{Coverage, TOP_RANK, by_play, share};
use crate::cards::Library;
use crate::data::{self, CardRecord, Sources};
use crate::terminal::{FAINT, STRONG, printable, say};
use crate::workers::Workers;
use crate::{Error, Result};

/// Refusals that start with this many words in common are taken to be one gap in the grammar.
const PHRASE_WORDS: usize = 3;

#[derive(Debug, clap::Args)]
pub struct CardsArgs {
    /// Count only the cards that are legal in this format, such as commander
    #[arg(long, value_name = "NAME")]
    format: Option<String>,
    /// Count only the cards ranked this high on EDHREC
    #[arg(long, value_name = "RANK")]
    top: Option<u32>,
}

#[derive(Serialize)]
struct Card {
    name: String,
    supported: bool,
    unread: Option<String>,
    rank: Option<u32>,
    #[serde(skip)]
    phrase: Option<String>,
}

#[derive(Default, Serialize)]
struct Count {
    cards: usize,
    supported: usize,
}

#[derive(Serialize)]
struct Phrase {
    phrase: String,
    cards: usize,
    top_1000: usize,
    /// The most played of them.
    example: String,
}

#[derive(Default, Serialize)]
pub struct CardCoverage {
    totals: Count,
    top_1000: Count,
    formats: BTreeMap<String, Count>,
    phrases: Vec<Phrase>,
    cards: Vec<Card>,
}

impl Count {
    fn add(&mut self, card: &Card) {
        self.cards += 1;
        self.supported += usize::from(card.supported);
    }
}

impl CardsArgs {
    pub(super) fn measure(&self, sources: &Sources) -> Result<CardCoverage> {
        let library = Library::open(sources, &[])?;
        if !library.data().has_cards() {
            return Err(data::Error::Missing("card data").into());
        }
        let mut records = Vec::new();
        library.data().for_each_card(|record| records.push(record))?;
        if let Some(format) = self.format.as_ref().map(|format| format.to_lowercase()) {
            let known = records.iter().flat_map(|record| &record.formats).unique().sorted().collect_vec();
            if !known.contains(&&format) {
                return Err(Error::new(format!("the data has no format {format}; it has {}", known.iter().join(", "))));
            }
            records.retain(|record| record.formats.contains(&format));
        }
        records.retain(|record| self.top.is_none_or(|top| by_play(record.edhrec_rank) <= top));

        let cards = Workers::new(None).map(&records, |record, _| assess(record, &library));
        let mut coverage = CardCoverage { phrases: phrases(&cards), ..CardCoverage::default() };
        for (card, record) in cards.iter().zip(records) {
            coverage.totals.add(card);
            if by_play(card.rank) <= TOP_RANK {
                coverage.top_1000.add(card);
            }
            for format in record.formats {
                coverage.formats.entry(format).or_default().add(card);
            }
        }
        Ok(CardCoverage { cards, ..coverage })
    }
}

fn assess(record: &CardRecord, library: &Library) -> Card {
    let (unread, phrase) = match catch_unwind(AssertUnwindSafe(|| library.support(record))) {
        Ok(Ok(())) => None,
        Ok(Err(unreadable)) => Some((unreadable.words.clone(), phrase(&unreadable, record))),
        Err(_) => Some(("(a fault in the compiler)".to_owned(), "(a fault in the compiler)".to_owned())),
    }
    .unzip();
    Card { name: record.name.clone(), supported: unread.is_none(), unread, rank: record.edhrec_rank, phrase }
}

fn phrase(unreadable: &Unreadable, record: &CardRecord) -> String {
    if unreadable.part == CardPart::Layout {
        return format!("(the layout {})", record.layout);
    }
    general_form(&record.names().fold(unreadable.words.clone(), |words, name| words.replace(name, "~")))
}

/// The first few words, without the numbers and symbols in which cards of one kind differ.
fn general_form(words: &str) -> String {
    let general = |word: &str| match word.trim_end_matches([',', '.']) {
        symbols if symbols.starts_with('{') => "{…}".to_owned(),
        word => word
            .to_lowercase()
            .chars()
            .map(|c| if c.is_ascii_digit() { 'N' } else { c })
            .collect::<String>()
            .replace("NN", "N"),
    };
    words.split_whitespace().take(PHRASE_WORDS).map(general).join(" ")
}

fn phrases(cards: &[Card]) -> Vec<Phrase> {
    let blocked = cards
        .iter()
        .filter_map(|card| Some((card.phrase.as_ref()?, card)))
        .sorted_by_key(|(_, card)| by_play(card.rank));
    let phrases = blocked.into_group_map().into_iter().map(|(phrase, cards)| Phrase {
        phrase: phrase.clone(),
        cards: cards.len(),
        top_1000: cards.iter().filter(|card| by_play(card.rank) <= TOP_RANK).count(),
        example: cards[0].name.clone(),
    });
    phrases.sorted_by_cached_key(|it| (Reverse((it.cards, it.top_1000)), it.phrase.clone())).collect()
}

impl Coverage for CardCoverage {
    fn print(&self, limit: usize) {
        say!("{STRONG}Cards supported{STRONG:#}");
        let formats = self.formats.iter().map(|(format, count)| (format.as_str(), count));
        for (label, count) in [("all", &self.totals), ("top 1000", &self.top_1000)].into_iter().chain(formats) {
            say!("{:<18}{}", printable(label), share(count.supported, count.cards));
        }
        if !self.phrases.is_empty() {
            say!("\n{STRONG} cards  top 1000  reading stops at{STRONG:#}");
        }
        for Phrase { phrase, cards, top_1000, example } in self.phrases.iter().take(limit) {
            say!("{cards:>6}{top_1000:>10}  {:<40} {FAINT}{}{FAINT:#}", printable(phrase), printable(example));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::general_form;

    #[test]
    fn refusals_of_one_kind_share_a_phrase() {
        assert_eq!(general_form("Juggle 12, then pay {2}."), general_form("juggle 3 then rest"));
        assert_eq!(general_form("Juggle {1}{U}."), "juggle {…}");
    }
}
