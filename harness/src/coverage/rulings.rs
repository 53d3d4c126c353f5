//! `coverage rulings`

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde::Serialize;

use super::evidence::EvidenceArgs;
use super::{Coverage, TOP_RANK, by_play, share};
use crate::Result;
use crate::data::{self, Overtaken, RulingId, Sources, Tag, slug};
use crate::terminal::{STRONG, printable, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Covered,
    Overtaken,
    Open,
}

#[derive(Serialize)]
struct Ruling {
    tag: String,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip)]
    hash: String,
}

#[derive(Serialize)]
struct Card {
    name: String,
    rank: Option<u32>,
    rulings: Vec<Ruling>,
}

/// A ruling that several cards share counts once.
#[derive(Serialize)]
struct Totals {
    rulings: usize,
    covered: usize,
    overtaken: usize,
    open: usize,
}

#[derive(Serialize)]
pub struct RulingCoverage {
    totals: Totals,
    top_1000: Totals,
    cards: Vec<Card>,
}

impl Totals {
    fn of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Totals {
        let distinct = cards.into_iter().flat_map(|card| &card.rulings).unique_by(|ruling| &ruling.hash).collect_vec();
        let count = |status| distinct.iter().filter(|ruling| ruling.status == status).count();
        let (covered, overtaken, open) = (count(Status::Covered), count(Status::Overtaken), count(Status::Open));
        Totals { rulings: distinct.len(), covered, overtaken, open }
    }

    fn summary(&self) -> String {
        format!("{}, leaving out {} overtaken", share(self.covered, self.rulings - self.overtaken), self.overtaken)
    }
}

pub(super) fn measure(args: &EvidenceArgs, sources: &Sources) -> Result<RulingCoverage> {
    let data = data::Data::open(sources)?;
    if !data.has_rulings() {
        return Err(data::Error::Missing("data on cards and their rulings").into());
    }
    let evidence = args.gather(sources)?;
    let overtaken = Overtaken::read(&evidence.folder)?;
    let mut covered = HashSet::new();
    for tag in evidence.passed.iter().flat_map(|passed| &passed.tags).unique() {
        if let Tag::Ruling(id) = tag {
            covered.extend(data.ruling(id)?.map(|_| &id.hash));
        }
    }
    let mut hashes = HashMap::<String, Vec<String>>::new();
    data.for_each_ruling(|ruling| hashes.entry(ruling.oracle_id.clone()).or_default().push(ruling.hash()))?;
    let mut cards = Vec::new();
    data.for_each_card(|card| {
        let Some(hashes) = hashes.remove(&card.oracle_id) else { return };
        let slug = slug(&card.name);
        let rulings = hashes.into_iter().unique().map(|hash| {
            let (status, reason) = match (covered.contains(&hash), overtaken.reason(&hash)) {
                (true, _) => (Status::Covered, None),
                (false, Some(reason)) => (Status::Overtaken, Some(reason.to_owned())),
                (false, None) => (Status::Open, None),
            };
            Ruling {
                tag: Tag::Ruling(RulingId { slug: slug.clone(), hash: hash.clone() }).to_string(),
                status,
                reason,
                hash,
            }
        });
        cards.push(Card { rulings: rulings.collect(), name: card.name, rank: card.edhrec_rank });
    })?;
    cards.sort_by_key(|card| by_play(card.rank));
    let top_1000 = Totals::of(cards.iter().filter(|card| by_play(card.rank) <= TOP_RANK));
    Ok(RulingCoverage { totals: Totals::of(&cards), top_1000, cards })
}

impl Coverage for RulingCoverage {
    fn print(&self, limit: usize) {
        say!("{STRONG}  rank  covered  open  card{STRONG:#}");
        let counted = || self.cards.iter().map(|card| (card, Totals::of([card])));
        for (card, Totals { covered, open, .. }) in counted().filter(|(_, totals)| totals.open > 0).take(limit) {
            let rank = card.rank.map_or("-".to_owned(), |rank| rank.to_string());
            say!("{rank:>6}{covered:>9}{open:>6}  {}", printable(&card.name));
        }
        say!("\nRulings cited by a passing scenario: {}", self.totals.summary());
        say!("Of cards ranked in the top {TOP_RANK}: {}", self.top_1000.summary());
        let done = counted().filter(|(_, totals)| totals.open == 0).count();
        say!("Cards with no ruling open: {}", share(done, self.cards.len()));
        say!("`gatherkin new \"CARD\"` starts on a card's open rulings.");
    }
}
