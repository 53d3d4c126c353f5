//! The tags that cite a rule, an example or a ruling.

use std::fmt;

use gatherkin_engine::name_key;
use itertools::Itertools;
use sha2::{Digest, Sha256};

use super::RuleNumber;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tag {
    Rule(RuleNumber),
    /// Examples count from 1.
    Example(RuleNumber, u32),
    Ruling(RulingId),
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RulingId {
    pub slug: String,
    pub hash: String,
}

impl Tag {
    /// Reads a tag without its `@`. A tag of another kind gives `None`.
    pub fn parse(tag: &str) -> Option<Result<Tag, String>> {
        let (kind, rest) = tag.split_once(':')?;
        let (first, second) = rest.split_once(':').unwrap_or((rest, ""));
        Some(match kind {
            "cr" => rest.parse().map(Tag::Rule),
            "example" => match second.parse() {
                Ok(position @ 1..) => first.parse().map(|number| Tag::Example(number, position)),
                _ => Err("an example is cited by its rule and its position, as in @example:613.6:2".to_owned()),
            },
            "ruling" => {
                let is_slug = !first.is_empty() && first.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'-'));
                let is_hash = second.len() == 8 && second.bytes().all(|b| matches!(b, b'a'..=b'f' | b'0'..=b'9'));
                if is_slug && is_hash {
                    Ok(Tag::Ruling(RulingId { slug: first.to_owned(), hash: second.to_owned() }))
                } else {
                    Err("a ruling is cited as @ruling:card-name:3fa9c1d2; `gatherkin card NAME` lists the tags"
                        .to_owned())
                }
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Tag::Rule(number) => write!(f, "cr:{number}"),
            Tag::Example(number, position) => write!(f, "example:{number}:{position}"),
            Tag::Ruling(RulingId { slug, hash }) => write!(f, "ruling:{slug}:{hash}"),
        }
    }
}

/// A card's name as tags and file names spell it.
pub fn slug(name: &str) -> String {
    let kept = name_key(name).replace(|c: char| !(c.is_ascii_alphanumeric() || c == ' ' || c == '-'), "");
    let slug = kept.split([' ', '-']).filter(|word| !word.is_empty()).join("-");
    // A few joke cards have only underscores for a name.
    if slug.is_empty() { "-".to_owned() } else { slug }
}

/// What a name and every spelling of its slug have in common.
pub fn letters_of(name: &str) -> String {
    name_key(name).replace(|c: char| !c.is_ascii_alphanumeric(), "")
}

/// Eight hex digits that case, spacing and punctuation do not change.
pub fn fingerprint(text: &str) -> String {
    let plain = text.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
    Sha256::digest(plain)[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slugs_drop_punctuation_and_accents() {
        assert_eq!(slug("Zoë's Half-Elf, the Bold // Away!"), "zoes-half-elf-the-bold-away");
    }

    #[test]
    fn a_fingerprint_is_the_start_of_the_sha_256_of_the_letters() {
        assert_eq!(fingerprint("A, b — “C”."), "ba7816bf");
    }

    #[test]
    fn tags_are_read_refused_or_left_alone() {
        for tag in ["cr:613.8a", "example:613.6:2", "ruling:patient-scribe:0123abcd"] {
            assert_eq!(Tag::parse(tag).unwrap().unwrap().to_string(), tag);
        }
        for tag in ["cr:", "cr:6.1", "example:613.6", "example:613.6:0", "ruling:scribe", "ruling:Scribe:0123abcd"] {
            assert!(Tag::parse(tag).unwrap().is_err(), "{tag}");
        }
        assert_eq!([Tag::parse("pending"), Tag::parse("owner:alice")], [None, None]);
    }
}
