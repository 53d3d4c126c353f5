//! The decks that `soak` plays: from deck files, or drawn from all supported cards.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use gatherkin_engine::{Card, CardPool};
use gatherkin_steps::{CardSource, MissingCard};
use itertools::Itertools;

use crate::cards::Library;
use crate::data::Sources;
use crate::source::Source;
use crate::workers::Workers;
use crate::{Error, Result};

const MOST_CARDS: usize = 1000;

pub(super) enum Decks {
    Given(Vec<Vec<Card>>),
    Random { pool: CardPool, cards: usize },
}

impl Decks {
    pub(super) fn open(files: &[PathBuf], library: &Library, sources: &Sources) -> Result<Decks> {
        match files.len() {
            0 => Decks::random(library, sources),
            2..=4 => files.iter().map(|file| read(file, library)).try_collect().map(Decks::Given),
            _ => Err(Error::new("give --deck two to four times, or not at all for random decks")),
        }
    }

    fn random(library: &Library, sources: &Sources) -> Result<Decks> {
        let mut names: Vec<String> = Vec::new();
        if library.data().has_cards() {
            library.data().for_each_card(|record| names.push(record.name))?;
        }
        names.extend(Card::bundled_names().into_iter().filter(|_| !sources.no_bundled).map(str::to_owned));
        let names = names.into_iter().sorted().dedup().collect_vec();
        let cards =
            Workers::new(None).map(&names, |name, _| library.find(name).ok()).into_iter().flatten().collect_vec();
        let (count, pool) = (cards.len(), CardPool::new(cards));
        let missing = || {
            Error::new("random decks need the five basic lands; run `gatherkin data sync`, or leave out --no-bundled")
        };
        Ok(Decks::Random { pool: pool.ok_or_else(missing)?, cards: count })
    }

    pub(super) fn for_game(&self, seed: u64) -> Cow<'_, [Vec<Card>]> {
        match self {
            Decks::Given(decks) => decks.into(),
            Decks::Random { pool, .. } => pool.decks(seed).into(),
        }
    }

    pub(super) fn card_count(&self) -> usize {
        match self {
            Decks::Given(decks) => decks.iter().flatten().unique().count(),
            Decks::Random { cards, .. } => *cards,
        }
    }
}

/// Lines such as `4 Lightning Bolt` or `4x Lightning Bolt`. Blank lines and comments are passed over.
fn read(path: &Path, library: &Library) -> Result<Vec<Card>> {
    let source = Source::read(path).map_err(|cause| Error::new(format!("cannot read {}: {cause}", path.display())))?;
    let mut deck = Vec::new();
    for number in 1..=source.line_count() {
        let line = source.line(number).trim();
        if line.is_empty() || line.starts_with('#') || line.starts_with("//") {
            continue;
        }
        let error = |cause: String| Error::new(format!("{}:{number}: {cause}", path.display()));
        let entry = line
            .split_once(char::is_whitespace)
            .and_then(|(count, name)| Some((count.trim_end_matches('x').parse::<usize>().ok()?, name.trim())));
        let (count, name) =
            entry.ok_or_else(|| error("write a count and a card's name, as in `4 Lightning Bolt`".to_owned()))?;
        if count > MOST_CARDS - deck.len() {
            return Err(error(format!("a deck holds at most {MOST_CARDS} cards")));
        }
        let card = library.find(name).map_err(|missing| match missing {
            MissingCard::Unknown { advice } => error(format!("there is no card \"{name}\". {advice}")),
            MissingCard::Unreadable(unreadable) => error(unreadable.to_string()),
            _ => error(format!("the engine cannot read the text of {name}")),
        })?;
        deck.extend(std::iter::repeat_n(card, count));
    }
    if deck.is_empty() { Err(Error::new(format!("{} lists no cards", path.display()))) } else { Ok(deck) }
}
