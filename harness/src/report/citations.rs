//! Sorting scenarios by the rules and rulings that they cite.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::data::{Data, RuleNumber, Tag};
use crate::results::{Entry, Record};

/// Rules sort first, in the rulebook's order.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Citation {
    /// An example cites the rule that it is printed under.
    Rule(RuleNumber),
    Ruling {
        slug: String,
        tag: String,
    },
}

impl Citation {
    pub(super) fn of(tag: &str) -> Option<Citation> {
        Some(match Tag::parse(tag)?.ok()? {
            Tag::Rule(number) | Tag::Example(number, _) => Citation::Rule(number),
            Tag::Ruling(ruling) => Citation::Ruling { slug: ruling.slug, tag: tag.to_owned() },
        })
    }

    pub(super) fn all(record: &Record) -> Vec<Citation> {
        record.tags.iter().filter_map(|tag| Citation::of(tag)).sorted().dedup().collect()
    }

    /// As `--tags` takes it.
    pub(super) fn tag(&self) -> String {
        match self {
            Citation::Rule(number) => format!("@cr:{number}"),
            Citation::Ruling { tag, .. } => format!("@{tag}"),
        }
    }

    /// "Rule 704.5j", or the name of the ruling's card.
    pub(super) fn title(&self, data: &Data) -> String {
        match self {
            Citation::Rule(number) => format!("Rule {number}"),
            Citation::Ruling { slug, .. } => data.name_of_slug(slug).unwrap_or_else(|| capitalized(slug)),
        }
    }
}

/// The nearest thing to a card's name that its slug gives.
fn capitalized(slug: &str) -> String {
    let word = |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    slug.split('-').map::<String, _>(word).join(" ")
}

/// Each entry under every rule and ruling that it cites.
pub(super) fn by_citation<'a>(entries: &[&'a Entry<'a>]) -> BTreeMap<Citation, Vec<&'a Entry<'a>>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &entry in entries {
        for citation in Citation::all(entry.record) {
            groups.entry(citation).or_default().push(entry);
        }
    }
    groups
}

/// Scenarios that cite the same things under the same `Rule:` title.
pub(super) struct Claim<'a> {
    pub(super) citations: Vec<Citation>,
    pub(super) statement: Option<&'a str>,
    pub(super) entries: Vec<&'a Entry<'a>>,
}

/// Each entry once; those that cite nothing come last.
pub(super) fn by_claim<'a>(entries: &[&'a Entry<'a>]) -> Vec<Claim<'a>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &entry in entries {
        let citations = Citation::all(entry.record);
        groups.entry((citations.is_empty(), citations, entry.record.statement.as_deref())).or_default().push(entry);
    }
    groups.into_iter().map(|((_, citations, statement), entries)| Claim { citations, statement, entries }).collect()
}
