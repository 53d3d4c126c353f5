//! An edition of the rules without its text, and where its rules went in another.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use itertools::Itertools;

use super::rulebook::Rulebook;
use super::{RuleNumber, tag};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edition {
    date: String,
    rules: BTreeMap<RuleNumber, EditionRule>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EditionRule {
    pub number: RuleNumber,
    pub examples: u32,
    fingerprint: String,
}

/// What became of a rule in another edition.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// The same words, under this number.
    Kept(RuleNumber),
    /// Other words stand in its place, under this number.
    Changed(RuleNumber),
    Vanished,
}

impl Edition {
    /// The edition that the engine's citations follow.
    pub fn pinned() -> &'static Edition {
        static PINNED: LazyLock<Edition> =
            LazyLock::new(|| Edition::parse(include_str!("edition.txt")).expect("a test reads the pinned edition"));
        &PINNED
    }

    pub fn of(book: &Rulebook) -> Edition {
        let rules = book.rules.iter().map(|(&number, rule)| {
            let fingerprint = tag::fingerprint(&without_rule_numbers(&rule.text));
            (number, EditionRule { number, examples: rule.examples.len() as u32, fingerprint })
        });
        Edition { date: book.date.clone(), rules: rules.collect() }
    }

    /// Reads what `Display` writes. Gives the number of the first line that is wrong.
    pub fn parse(text: &str) -> Result<Edition, usize> {
        let mut edition = Edition { date: String::new(), rules: BTreeMap::new() };
        for (line, at) in text.lines().zip(1..).filter(|(line, _)| !line.starts_with('#')) {
            match *line.split_whitespace().collect_vec() {
                [] => {}
                ["edition", date] => edition.date = date.to_owned(),
                [number, examples, fingerprint] => {
                    let (number, examples) = (number.parse().map_err(|_| at)?, examples.parse().map_err(|_| at)?);
                    edition.rules.insert(number, EditionRule { number, examples, fingerprint: fingerprint.to_owned() });
                }
                _ => return Err(at),
            }
        }
        if edition.date.is_empty() { Err(1) } else { Ok(edition) }
    }

    pub fn date(&self) -> &str {
        &self.date
    }

    /// Sections, rules and subrules, in the rulebook's order.
    pub fn rules(&self) -> impl Iterator<Item = &EditionRule> {
        self.rules.values()
    }

    pub fn get(&self, number: RuleNumber) -> Option<&EditionRule> {
        self.rules.get(&number)
    }

    /// What became of one of this edition's rules in `other`.
    pub fn fate(&self, number: RuleNumber, other: &Edition) -> Fate {
        let Some(rule) = self.get(number) else { return Fate::Vanished };
        let same_words = |candidate: &&EditionRule| candidate.fingerprint == rule.fingerprint;
        let parent = number.parent().and_then(|parent| self.fate(parent, other).now());
        let place = parent.map_or(number, |parent| number.beneath(parent));
        if other.get(place).filter(same_words).is_some() {
            return Fate::Kept(place);
        }
        // A few sentences occur more than once in the rulebook; those are followed only within their parent.
        let is_unique = self.rules().filter(same_words).count() == 1;
        let twins = || other.rules().filter(same_words).map(|twin| twin.number);
        let sibling = twins().filter(|twin| twin.parent() == parent).exactly_one().ok();
        if let Some(now) = sibling.or(twins().exactly_one().ok().filter(|_| is_unique)) {
            return Fate::Kept(now);
        }
        // A reworded rule is a new sentence that follows the same neighbour or, failing that, keeps its place.
        let is_new = |candidate: &&EditionRule| self.rules().all(|old| old.fingerprint != candidate.fingerprint);
        let before = self.rules.range(..number).rev().map(|(&it, _)| it).find(|it| it.parent() == number.parent());
        let neighbour = before.and_then(|before| self.fate(before, other).now()).filter(|now| now.parent() == parent);
        let follower =
            neighbour.and_then(|now| other.rules().find(|it| it.number > now && it.number.parent() == parent));
        let in_place = other.get(place).filter(|_| neighbour < Some(place));
        follower.filter(is_new).or(in_place.filter(is_new)).map_or(Fate::Vanished, |now| Fate::Changed(now.number))
    }
}

impl Fate {
    /// The rule's number in the other edition.
    pub fn now(self) -> Option<RuleNumber> {
        match self {
            Fate::Kept(now) | Fate::Changed(now) => Some(now),
            Fate::Vanished => None,
        }
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "# Each rule's number, how many examples it has, and a fingerprint of its words.")?;
        writeln!(f, "edition {}", self.date)?;
        self.rules().try_for_each(|rule| writeln!(f, "{} {} {}", rule.number, rule.examples, rule.fingerprint))
    }
}

/// A rule has not changed just because the rules that it refers to were renumbered.
fn without_rule_numbers(text: &str) -> String {
    let is_reference = |word: &str| {
        let first = word.split(['–', '-']).next().unwrap_or_default();
        first.trim_matches(|c: char| !c.is_ascii_alphanumeric()).parse::<RuleNumber>().is_ok()
    };
    let words = text.split_whitespace().collect_vec();
    let follows_rule = |at: usize| at > 0 && words[at - 1].to_lowercase().contains("rule");
    // A bare 100 may be a number of cards.
    let is_dotted = |word: &str| word.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).contains('.');
    let kept =
        words.iter().enumerate().filter(|&(at, word)| !(is_reference(word) && (is_dotted(word) || follows_rule(at))));
    kept.map(|(_, word)| word).join(" ")
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn edition(rules: &str) -> Edition {
        Edition::of(&Rulebook::parse(&format!("effective as of May 1, 2031\n100. Tea\n{rules}")).unwrap())
    }

    #[test]
    fn rules_are_followed_into_another_edition() {
        let old = edition(
            "100.1. Boil\n100.1a Use a kettle. See rule 100.2a.\n100.1b Wait.\n100.1c Use 100 leaves.\n\
             100.2. Pour\n100.2a Wait.\n100.2b Spill none.\n100.3. Drink",
        );
        let new = edition(
            "100.1. Shop\n100.2. Boil\n100.2a Use a kettle. See rule 100.3a.\n100.2b Wait.\n100.2c Use 200 leaves.\n\
             100.3. Pour\n100.3a Wait.\n100.4. Drink",
        );
        let number = |text: &str| text.parse().unwrap();
        let fate = |text| old.fate(number(text), &new);
        assert_eq!(fate("100"), Fate::Kept(number("100")));
        assert_eq!(fate("100.1a"), Fate::Kept(number("100.2a")));
        assert_eq!([fate("100.1b"), fate("100.2a")], [Fate::Kept(number("100.2b")), Fate::Kept(number("100.3a"))]);
        assert_eq!(fate("100.1c"), Fate::Changed(number("100.2c")));
        assert_eq!(fate("100.2b"), Fate::Vanished);
    }

    #[test]
    fn the_pinned_edition_is_read_as_it_was_written() {
        assert_eq!(Edition::pinned().to_string(), include_str!("edition.txt").replace('\r', ""));
    }

    #[test]
    fn every_rule_that_the_engine_and_the_steps_cite_is_in_the_pinned_edition() {
        let mut unknown = Vec::new();
        for sources in ["../engine/src", "../steps/src"] {
            for entry in walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(sources)) {
                let path = entry.unwrap().path().to_owned();
                if path.extension().is_some_and(|extension| extension == "rs") {
                    let text = std::fs::read_to_string(&path).unwrap();
                    let cited = text.split("cr!(").skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"'));
                    let numbers = cited.filter_map(|rest| rest.split('"').next());
                    let known =
                        |number: &str| number.parse().is_ok_and(|number| Edition::pinned().get(number).is_some());
                    unknown.extend(numbers.filter(|number| !known(number)).map(|n| format!("{}: {n}", path.display())));
                }
            }
        }
        assert_eq!(unknown, Vec::<String>::new());
    }
}
