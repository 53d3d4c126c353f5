//! Names, kept once for the life of the process so that they copy freely.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::sync::{Mutex, PoisonError};
use std::{fmt, str::FromStr};

/// The name of an object, a counter or a player. An object without a name has the empty one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub(crate) struct Name(&'static str);

impl Name {
    pub(crate) fn new(text: &str) -> Name {
        static KNOWN: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = known.get(text).copied().unwrap_or_else(|| String::leak(text.to_owned()));
        known.insert(kept);
        Name(kept)
    }

    pub(crate) const fn fixed(text: &'static str) -> Name {
        Name(text)
    }

    pub(crate) fn as_str(self) -> &'static str {
        self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether [`crate::name_key`] makes that of it.
    pub(crate) fn has_key(self, key: Name) -> bool {
        let has_plain_spelling = self.0.is_ascii() && !self.0.contains("--");
        !self.is_empty()
            && if has_plain_spelling { self.0.eq_ignore_ascii_case(key.0) } else { crate::name_key(self.0) == key.0 }
    }

    /// CR 201.2a: an object with no name shares a name with nothing.
    pub(crate) fn same_as(self, other: Name) -> bool {
        !self.is_empty() && self == other
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl FromStr for Name {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Name, Infallible> {
        Ok(Name::new(text))
    }
}

/// A word that is not one of the game's words of the expected kind.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("\"{word}\" is not {expected}")]
#[non_exhaustive]
pub struct UnknownWord {
    pub word: String,
    /// Such as "a mana symbol".
    pub expected: &'static str,
}

impl UnknownWord {
    pub(crate) fn new(word: &str, expected: &'static str) -> UnknownWord {
        UnknownWord { word: word.to_owned(), expected }
    }
}
