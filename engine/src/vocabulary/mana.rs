//! Colors (CR 105), mana (CR 106) and mana costs (CR 107.4, 202).

use std::{fmt, str::FromStr};

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::UnknownWord;

#[derive(Debug, Hash, PartialOrd, Ord, Serialize, Deserialize, EnumSetType, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Color {
    White,
    Blue,
    Black,
    Red,
    Green,
}

impl Color {
    pub const ALL: [Color; 5] = [Color::White, Color::Blue, Color::Black, Color::Red, Color::Green];
}

/// A set of colors, written as letters such as `WU`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(crate) struct Colors(pub EnumSet<Color>);

impl Colors {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn mana_types(self) -> ManaTypes {
        self.0.iter().map(ManaType::from).collect()
    }
}

impl fmt::Display for Colors {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|color| write!(f, "{}", ManaType::from(color).letter()))
    }
}

impl FromStr for Colors {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Colors, UnknownWord> {
        let color = |letter: char| ManaType::from_letter(&letter.to_uppercase().to_string())?.color();
        text.chars()
            .map(color)
            .collect::<Option<_>>()
            .map(Colors)
            .ok_or_else(|| UnknownWord::new(text, "a set of colors"))
    }
}

/// CR 106.1b
#[derive(Debug, Hash, PartialOrd, Ord, Serialize, Deserialize, EnumSetType)]
#[non_exhaustive]
pub enum ManaType {
    White,
    Blue,
    Black,
    Red,
    Green,
    Colorless,
}

pub(crate) type ManaTypes = EnumSet<ManaType>;

impl ManaType {
    pub const ALL: [ManaType; 6] =
        [ManaType::White, ManaType::Blue, ManaType::Black, ManaType::Red, ManaType::Green, ManaType::Colorless];

    pub fn color(self) -> Option<Color> {
        Color::ALL.get(self as usize).copied()
    }

    fn letter(self) -> &'static str {
        ["W", "U", "B", "R", "G", "C"][self as usize]
    }

    fn from_letter(letter: &str) -> Option<ManaType> {
        ManaType::ALL.into_iter().find(|kind| kind.letter() == letter)
    }
}

impl From<Color> for ManaType {
    fn from(color: Color) -> ManaType {
        ManaType::ALL[color as usize]
    }
}

impl fmt::Display for ManaType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{{{}}}", self.letter())
    }
}

/// An amount of mana, such as `{G}{G}{C}`. When it is read from text, `{2}` is two colorless mana.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct Mana([u32; 6]);

impl Mana {
    pub fn of(kind: ManaType, amount: u32) -> Mana {
        let mut mana = Mana::default();
        mana.0[kind as usize] = amount;
        mana
    }

    pub fn amount(self, kind: ManaType) -> u32 {
        self.0[kind as usize]
    }

    pub fn total(self) -> u32 {
        self.0.into_iter().fold(0, u32::saturating_add)
    }

    pub(crate) fn types(self) -> ManaTypes {
        ManaType::ALL.into_iter().filter(|&kind| self.amount(kind) > 0).collect()
    }

    pub(crate) fn plus(self, other: Mana) -> Mana {
        Mana(std::array::from_fn(|i| self.0[i].saturating_add(other.0[i])))
    }

    /// What is left of this after taking as much of `other` as it has.
    pub(crate) fn minus(self, other: Mana) -> Mana {
        Mana(std::array::from_fn(|i| self.0[i].saturating_sub(other.0[i])))
    }

    pub(crate) fn times(self, factor: u32) -> Mana {
        Mana(self.0.map(|amount| amount.saturating_mul(factor)))
    }
}

impl fmt::Display for Mana {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        ManaType::ALL.into_iter().try_for_each(|kind| match self.amount(kind) {
            many @ 100.. => write!(f, "{many}×{kind}"),
            few => (0..few).try_for_each(|_| kind.fmt(f)),
        })
    }
}

impl FromStr for Mana {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Mana, UnknownWord> {
        let cost: ManaCost = text.parse()?;
        cost.symbols.iter().try_fold(Mana::of(ManaType::Colorless, cost.generic), |mana, symbol| match symbol {
            ManaSymbol::Typed(kind) => Ok(mana.plus(Mana::of(*kind, 1))),
            other => Err(UnknownWord::new(&other.to_string(), "a type of mana")),
        })
    }
}

/// A mana symbol other than a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum ManaSymbol {
    X,
    Snow,
    Typed(ManaType),
    Hybrid(ManaType, ManaType),
    /// `{2/W}`
    TwoOr(ManaType),
    Phyrexian(ManaType),
    HybridPhyrexian(ManaType, ManaType),
}

impl ManaSymbol {
    /// The types of mana that the symbol shows.
    pub(crate) fn types(self) -> ManaTypes {
        match self {
            ManaSymbol::X | ManaSymbol::Snow => ManaTypes::new(),
            ManaSymbol::Typed(kind) | ManaSymbol::TwoOr(kind) | ManaSymbol::Phyrexian(kind) => kind.into(),
            ManaSymbol::Hybrid(one, other) | ManaSymbol::HybridPhyrexian(one, other) => one | other,
        }
    }

    fn parse(inside: &str) -> Option<ManaSymbol> {
        let kind = ManaType::from_letter;
        Some(match *inside.split('/').collect::<Vec<_>>() {
            ["X"] => ManaSymbol::X,
            ["S"] => ManaSymbol::Snow,
            [one] => ManaSymbol::Typed(kind(one)?),
            ["2", one] => ManaSymbol::TwoOr(kind(one)?),
            [one, "P"] => ManaSymbol::Phyrexian(kind(one)?),
            [one, other] => ManaSymbol::Hybrid(kind(one)?, kind(other)?),
            [one, other, "P"] => ManaSymbol::HybridPhyrexian(kind(one)?, kind(other)?),
            _ => return None,
        })
    }
}

impl fmt::Display for ManaSymbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ManaSymbol::X => f.write_str("{X}"),
            ManaSymbol::Snow => f.write_str("{S}"),
            ManaSymbol::Typed(kind) => kind.fmt(f),
            ManaSymbol::Hybrid(one, other) => write!(f, "{{{}/{}}}", one.letter(), other.letter()),
            ManaSymbol::TwoOr(kind) => write!(f, "{{2/{}}}", kind.letter()),
            ManaSymbol::Phyrexian(kind) => write!(f, "{{{}/P}}", kind.letter()),
            ManaSymbol::HybridPhyrexian(one, other) => write!(f, "{{{}/{}/P}}", one.letter(), other.letter()),
        }
    }
}

/// A mana cost, such as `{X}{2}{G/U}`. The order of the symbols makes no difference.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Default)]
pub struct ManaCost {
    pub(crate) generic: u32,
    /// Sorted.
    pub(crate) symbols: SmallVec<[ManaSymbol; 5]>,
}

impl ManaCost {
    pub(crate) fn generic(generic: u32) -> ManaCost {
        ManaCost { generic, symbols: SmallVec::new() }
    }

    pub(crate) fn add(&mut self, other: &ManaCost) {
        self.generic = self.generic.saturating_add(other.generic);
        self.symbols.extend_from_slice(&other.symbols);
        self.symbols.sort_unstable();
    }

    pub(crate) fn x_count(&self) -> u32 {
        self.symbols.iter().map(|&symbol| u32::from(symbol == ManaSymbol::X)).sum()
    }

    /// The cost with each {X} replaced by generic mana.
    pub(crate) fn with_x(&self, x: u32) -> ManaCost {
        let symbols = self.symbols.iter().copied().filter(|&symbol| symbol != ManaSymbol::X).collect();
        ManaCost { generic: self.generic.saturating_add(x.saturating_mul(self.x_count())), symbols }
    }

    /// CR 202.3
    pub(crate) fn mana_value(&self, x: u32) -> u32 {
        let value = |symbol: &ManaSymbol| match symbol {
            ManaSymbol::X => x,
            ManaSymbol::TwoOr(_) => 2,
            _ => 1,
        };
        self.symbols.iter().map(value).fold(self.generic, u32::saturating_add)
    }

    /// CR 202.2
    pub(crate) fn colors(&self) -> Colors {
        Colors(self.symbols.iter().flat_map(|symbol| symbol.types()).filter_map(ManaType::color).collect())
    }
}

impl fmt::Display for ManaCost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (xs, rest) = self.symbols.split_at(self.x_count() as usize);
        xs.iter().try_for_each(|symbol| symbol.fmt(f))?;
        if self.generic > 0 || self.symbols.is_empty() {
            write!(f, "{{{}}}", self.generic)?;
        }
        rest.iter().try_for_each(|symbol| symbol.fmt(f))
    }
}

impl FromStr for ManaCost {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<ManaCost, UnknownWord> {
        let mut cost = ManaCost::default();
        for written in text.trim().to_ascii_uppercase().split_inclusive('}') {
            let unknown = || UnknownWord::new(written, "a mana symbol");
            let inside =
                written.trim().strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).ok_or_else(unknown)?;
            match inside.parse::<u32>() {
                Ok(number) => cost.generic = cost.generic.checked_add(number).ok_or_else(unknown)?,
                Err(_) => cost.symbols.push(ManaSymbol::parse(inside).ok_or_else(unknown)?),
            }
        }
        cost.symbols.sort_unstable();
        Ok(cost)
    }
}
