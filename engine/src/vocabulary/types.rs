//! Card types, supertypes and the type line (CR 205).

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::{fmt, str::FromStr};

use enumset::{EnumSet, EnumSetType, enum_set};
use itertools::Itertools;

use super::{Subtype, UnknownWord};

/// In the order in which a type line lists them.
#[derive(Debug, Hash, EnumSetType, strum::IntoStaticStr)]
pub(crate) enum CardType {
    Kindred,
    Enchantment,
    Artifact,
    Land,
    Planeswalker,
    Creature,
    Battle,
    Instant,
    Sorcery,
}

#[derive(Debug, Hash, EnumSetType, strum::IntoStaticStr)]
pub(crate) enum Supertype {
    Basic,
    Legendary,
    Snow,
    World,
}

/// Any one word of a type line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum TypePart {
    Super(Supertype),
    Card(CardType),
    Sub(Subtype),
}

impl From<Supertype> for TypePart {
    fn from(supertype: Supertype) -> TypePart {
        TypePart::Super(supertype)
    }
}

impl From<CardType> for TypePart {
    fn from(card_type: CardType) -> TypePart {
        TypePart::Card(card_type)
    }
}

impl From<Subtype> for TypePart {
    fn from(subtype: Subtype) -> TypePart {
        TypePart::Sub(subtype)
    }
}

impl TypePart {
    pub(crate) fn all() -> impl Iterator<Item = TypePart> {
        let supertypes = EnumSet::all().into_iter().map(TypePart::Super);
        supertypes
            .chain(EnumSet::all().into_iter().map(TypePart::Card))
            .chain(EnumSet::all().into_iter().map(TypePart::Sub))
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            TypePart::Super(supertype) => supertype.into(),
            TypePart::Card(card_type) => card_type.into(),
            TypePart::Sub(subtype) => subtype.into(),
        }
    }

    /// Looks up a lower-case word, singular or plural.
    pub(crate) fn from_lowercase(word: &str) -> Option<TypePart> {
        static WORDS: LazyLock<BTreeMap<String, TypePart>> = LazyLock::new(|| {
            let singulars = TypePart::all().map(|part| (part.word().to_lowercase(), part)).collect_vec();
            let plurals = singulars.iter().flat_map(|(word, part)| plurals(word).map(|plural| (plural, *part)));
            let former = ("tribal".to_owned(), CardType::Kindred.into());
            plurals.chain(singulars.iter().cloned()).chain([former]).collect()
        });
        WORDS.get(word).copied()
    }
}

fn plurals(word: &str) -> impl Iterator<Item = String> {
    const ENDINGS: [(&str, &str); 10] = [
        ("", "s"),
        ("f", "ves"),
        ("y", "ies"),
        ("us", "i"),
        ("s", "ses"),
        ("x", "xes"),
        ("h", "hes"),
        ("o", "oes"),
        ("ouse", "ice"),
        ("ox", "oxen"),
    ];
    ENDINGS.iter().filter_map(|(from, to)| word.strip_suffix(from).map(|stem| format!("{stem}{to}")))
}

impl fmt::Display for TypePart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.word())
    }
}

impl FromStr for TypePart {
    type Err = UnknownWord;

    fn from_str(word: &str) -> Result<TypePart, UnknownWord> {
        TypePart::from_lowercase(&word.to_lowercase().replace('’', "'")).ok_or_else(|| UnknownWord::new(word, "a type"))
    }
}

/// A supertype, card type or subtype, read from its singular or plural in any case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TypeWord(pub(crate) TypePart);

impl TypeWord {
    pub fn all() -> impl Iterator<Item = TypeWord> {
        TypePart::all().map(TypeWord)
    }
}

impl fmt::Display for TypeWord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for TypeWord {
    type Err = UnknownWord;

    fn from_str(word: &str) -> Result<TypeWord, UnknownWord> {
        word.parse().map(TypeWord)
    }
}

/// An object's types. The order of the words makes no difference.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct TypeLine {
    pub(crate) supertypes: EnumSet<Supertype>,
    pub(crate) card_types: EnumSet<CardType>,
    pub(crate) subtypes: EnumSet<Subtype>,
}

impl TypeLine {
    pub fn contains(&self, word: TypeWord) -> bool {
        self.has(word.0)
    }

    /// CR 110.4: whether it has a permanent type.
    pub fn is_permanent(&self) -> bool {
        use CardType::*;
        !self.card_types.is_disjoint(enum_set!(Artifact | Battle | Creature | Enchantment | Land | Planeswalker))
    }

    pub(crate) fn of(parts: impl IntoIterator<Item = TypePart>) -> TypeLine {
        let mut line = TypeLine::default();
        parts.into_iter().for_each(|part| line.insert(part));
        line
    }

    pub(crate) fn has(&self, part: impl Into<TypePart>) -> bool {
        match part.into() {
            TypePart::Super(supertype) => self.supertypes.contains(supertype),
            TypePart::Card(card_type) => self.card_types.contains(card_type),
            TypePart::Sub(subtype) => self.subtypes.contains(subtype),
        }
    }

    pub(crate) fn insert(&mut self, part: impl Into<TypePart>) {
        match part.into() {
            TypePart::Super(supertype) => self.supertypes.insert(supertype),
            TypePart::Card(card_type) => self.card_types.insert(card_type),
            TypePart::Sub(subtype) => self.subtypes.insert(subtype),
        };
    }

    pub(crate) fn add(&mut self, other: &TypeLine) {
        self.supertypes |= other.supertypes;
        self.card_types |= other.card_types;
        self.subtypes |= other.subtypes;
        self.drop_stray_subtypes();
    }

    pub(crate) fn remove(&mut self, other: &TypeLine) {
        self.supertypes -= other.supertypes;
        self.card_types -= other.card_types;
        self.subtypes -= other.subtypes;
        self.drop_stray_subtypes();
    }

    /// CR 205.1a: new card types replace the old, and new subtypes replace those of their own kind.
    pub(crate) fn set(&mut self, new: &TypeLine) {
        if !new.card_types.is_empty() {
            self.card_types = new.card_types | (self.card_types & (CardType::Instant | CardType::Sorcery));
        }
        self.subtypes -= Subtype::of_any(new.subtypes.iter().map(Subtype::card_types).sum());
        self.add(new);
    }

    fn drop_stray_subtypes(&mut self) {
        self.subtypes &= Subtype::of_any(self.card_types);
    }
}

impl Subtype {
    pub(crate) const BASIC_LANDS: [Subtype; 5] =
        [Subtype::Plains, Subtype::Island, Subtype::Swamp, Subtype::Mountain, Subtype::Forest];

    pub(crate) fn creature_types() -> EnumSet<Subtype> {
        Subtype::of_any(CardType::Creature.into())
    }

    /// The subtypes that go with at least one of these card types.
    fn of_any(card_types: EnumSet<CardType>) -> EnumSet<Subtype> {
        static BY_CARD_TYPE: LazyLock<Vec<EnumSet<Subtype>>> = LazyLock::new(|| {
            let of =
                |card_type| EnumSet::all().iter().filter(|it: &Subtype| it.card_types().contains(card_type)).collect();
            EnumSet::<CardType>::all().iter().map(of).collect()
        });
        card_types.iter().map(|card_type| BY_CARD_TYPE[card_type as usize]).sum()
    }
}

impl fmt::Display for TypeLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let left = self.supertypes.iter().map(<&str>::from).chain(self.card_types.iter().map(<&str>::from)).join(" ");
        let right = self.subtypes.iter().map(<&str>::from).join(" ");
        let dash = if left.is_empty() || right.is_empty() { "" } else { " — " };
        write!(f, "{left}{dash}{right}")
    }
}

impl FromStr for TypeLine {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<TypeLine, UnknownWord> {
        let spaced = text.replace(['—', '–'], " ");
        let mut words = spaced.split_whitespace().filter(|word| !matches!(*word, "-" | "--")).peekable();
        let mut line = TypeLine::default();
        while let Some(word) = words.next() {
            let two_words = words.peek().and_then(|next| format!("{word} {next}").parse::<TypePart>().ok());
            line.insert(match two_words {
                Some(part) => words.next().map_or(part, |_| part),
                None => word.parse()?,
            });
        }
        Ok(line)
    }
}
