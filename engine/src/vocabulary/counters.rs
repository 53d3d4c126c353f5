//! Counters (CR 122).

use std::{fmt, str::FromStr};

use smallvec::SmallVec;

use super::{KeywordName, Name, UnknownWord};

/// A kind of counter, read from its name: `+1/+1`, `flying`, `charge`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CounterKind(Kind);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    PowerToughness(i8, i8),
    Named(Name),
}

impl CounterKind {
    pub(crate) const PLUS_ONE: CounterKind = CounterKind(Kind::PowerToughness(1, 1));
    pub(crate) const MINUS_ONE: CounterKind = CounterKind(Kind::PowerToughness(-1, -1));
    pub const LOYALTY: CounterKind = CounterKind::named("loyalty");
    pub(crate) const DEFENSE: CounterKind = CounterKind::named("defense");
    pub(crate) const POISON: CounterKind = CounterKind::named("poison");
    pub(crate) const ENERGY: CounterKind = CounterKind::named("energy");
    pub(crate) const LORE: CounterKind = CounterKind::named("lore");

    /// `name` is in lower case.
    pub(crate) const fn named(name: &'static str) -> CounterKind {
        CounterKind(Kind::Named(Name::fixed(name)))
    }

    /// The names of the counters that printed cards use, keyword and `+1/+1` counters aside.
    pub fn printed_names() -> impl Iterator<Item = &'static str> {
        include_str!("counter_names.txt").split_whitespace()
    }

    /// Whether the rules or a printed card know this kind. Any other is invented or misspelt.
    pub fn is_printed(self) -> bool {
        match self.0 {
            Kind::PowerToughness(..) => true,
            Kind::Named(name) => self.keyword().is_some() || Self::printed_names().any(|known| known == name.as_str()),
        }
    }

    /// CR 122.1a
    pub(crate) fn power_toughness(self) -> (i32, i32) {
        match self.0 {
            Kind::PowerToughness(power, toughness) => (power.into(), toughness.into()),
            Kind::Named(_) => (0, 0),
        }
    }

    /// CR 122.1b
    pub(crate) fn keyword(self) -> Option<KeywordName> {
        use KeywordName::*;
        let Kind::Named(name) = self.0 else { return None };
        let combat =
            [Flying, FirstStrike, DoubleStrike, Deathtouch, Lifelink, Menace, Reach, Shadow, Trample, Vigilance];
        let others = [Decayed, Exalted, Haste, Hexproof, Indestructible];
        combat.into_iter().chain(others).find(|keyword| keyword.word().eq_ignore_ascii_case(name.as_str()))
    }
}

impl fmt::Display for CounterKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Kind::PowerToughness(power, toughness) => {
                let sign = if power < 0 || toughness < 0 { '-' } else { '+' };
                write!(f, "{sign}{}/{sign}{}", power.unsigned_abs(), toughness.unsigned_abs())
            }
            Kind::Named(name) => name.fmt(f),
        }
    }
}

impl FromStr for CounterKind {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<CounterKind, UnknownWord> {
        let lower = text.to_lowercase().replace(['−', '–'], "-");
        let signed = |part: &str| part.parse::<i8>().ok().filter(|_| part.starts_with(['+', '-']));
        let one_word = !lower.is_empty() && lower.len() < 40 && lower.chars().all(char::is_alphabetic);
        let kind = match lower.split_once('/') {
            Some((power, toughness)) => signed(power)
                .zip(signed(toughness))
                .filter(|(power, toughness)| power.signum() * toughness.signum() >= 0)
                .map(|(power, toughness)| Kind::PowerToughness(power, toughness)),
            None => (one_word || matches!(&*lower, "first strike" | "double strike"))
                .then(|| Kind::Named(Name::new(&lower))),
        };
        kind.map(CounterKind).ok_or_else(|| UnknownWord::new(text, "a kind of counter"))
    }
}

/// The counters on an object or player, sorted by kind.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Default)]
pub(crate) struct Counters(SmallVec<[(CounterKind, u32); 1]>);

impl Counters {
    pub(crate) fn get(&self, kind: CounterKind) -> u32 {
        self.iter().find(|&(held, _)| held == kind).map_or(0, |(_, count)| count)
    }

    pub(crate) fn set(&mut self, kind: CounterKind, count: u32) {
        self.0.retain(|(held, _)| *held != kind);
        if count > 0 {
            self.0.push((kind, count));
            self.0.sort_unstable();
        }
    }

    pub(crate) fn add(&mut self, kind: CounterKind, count: u32) {
        self.set(kind, self.get(kind).saturating_add(count));
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (CounterKind, u32)> + '_ {
        self.0.iter().copied()
    }

    /// How many of one kind, or of all kinds.
    pub(crate) fn count(&self, kind: Option<CounterKind>) -> u32 {
        kind.map_or_else(|| self.iter().map(|(_, count)| count).fold(0, u32::saturating_add), |kind| self.get(kind))
    }
}
