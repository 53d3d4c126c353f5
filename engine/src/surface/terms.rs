//! The terms in which a game is described and asked about.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::model::Keyword;
use crate::vocabulary::KeywordName;
use crate::{UnknownWord, oracle};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Designation {
    Monarch,
    Initiative,
    CitysBlessing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Daytime {
    Day,
    Night,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    Tapped,
    Attacking,
    Blocking,
    Blocked,
    SummoningSick,
    Kicked,
    FaceDown,
    Transformed,
    PhasedOut,
    Renowned,
    Monstrous,
    Suspected,
}

/// Something that can have happened to a piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Happening {
    Cast,
    Created,
    Exiled,
    Destroyed,
    Sacrificed,
    Countered,
    Discarded,
    Revealed,
    Died,
    Entered,
    Triggered,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ObjectKind {
    Card,
    Token,
    /// Of a spell or card.
    Copy,
    ActivatedAbility,
    TriggeredAbility,
    Emblem,
    /// The source of applied instructions, or of an ability that the rules make. It is in no zone.
    Effect,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Standing {
    #[default]
    Playing,
    Won,
    Lost,
    Drew,
}

/// A keyword ability as a scenario names it: `flying`, `kicker`, `protection from red`, `swampwalk`, `ward {2}`.
/// Without its parameter it fits the keyword with any. Every keyword of CR 702 can be read.
#[derive(Debug, Clone)]
pub struct KeywordWord {
    keyword: Box<Keyword>,
    written: String,
}

impl KeywordWord {
    pub fn names() -> impl Iterator<Item = &'static str> {
        enumset::EnumSet::<KeywordName>::all().into_iter().map(KeywordName::word)
    }

    pub(crate) fn plain(name: KeywordName) -> KeywordWord {
        KeywordWord { keyword: Box::new(Keyword::plain(name)), written: name.word().to_lowercase() }
    }

    pub(crate) fn name(&self) -> KeywordName {
        self.keyword.name
    }

    pub(crate) fn keyword(&self) -> &Keyword {
        &self.keyword
    }
}

impl PartialEq for KeywordWord {
    fn eq(&self, other: &KeywordWord) -> bool {
        self.keyword == other.keyword
    }
}

impl Eq for KeywordWord {}

impl FromStr for KeywordWord {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<KeywordWord, UnknownWord> {
        let keyword = KeywordName::parse(text).map(Keyword::plain).or_else(|| oracle::keyword(text));
        let word = |keyword| KeywordWord { keyword: Box::new(keyword), written: text.to_lowercase() };
        keyword.map(word).ok_or_else(|| UnknownWord::new(text, "a keyword ability"))
    }
}

impl fmt::Display for KeywordWord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.written)
    }
}
