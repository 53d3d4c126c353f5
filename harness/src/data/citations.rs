//! The places where a suite cites a rule or a ruling, and the rewriting of rule numbers there.

use itertools::Itertools;

use super::lists::List;
use super::{Error, RuleNumber, Tag, files};
use crate::source::Source;
use crate::suite::FeatureFile;

pub struct Citation<'a> {
    pub source: &'a Source,
    pub line: usize,
    /// As written: a tag with its `@`, or a word of a list.
    pub words: &'a str,
    /// The byte of the line at which the words start.
    column: usize,
    pub tag: Result<Tag, String>,
}

impl<'a> Citation<'a> {
    pub fn in_feature(file: &'a FeatureFile) -> impl Iterator<Item = Citation<'a>> {
        file.tags.iter().filter_map(|written| {
            let (source, line) = (&file.source, written.line);
            let words = source.line(line).get(written.span.clone())?;
            let lower = written.name.to_lowercase();
            let miscased = || Tag::parse(&lower).map(|_| Err(format!("write this tag in lower case: @{lower}")));
            let tag = Tag::parse(&written.name).or_else(miscased)?;
            Some(Citation { source, line, words, column: written.span.start, tag })
        })
    }

    pub fn in_list(list: List, source: &'a Source) -> impl Iterator<Item = Citation<'a>> {
        list.entries(source).flat_map(move |(line, entry)| {
            let tags = match entry {
                Ok(entry) => entry.ruling.map(Tag::Ruling).into_iter().chain([Tag::Rule(entry.rule)]).map(Ok).collect(),
                Err(cause) => vec![Err(cause)],
            };
            let text = source.line(line);
            let mut end = 0;
            tags.into_iter().zip(text.split_whitespace()).map(move |(tag, words)| {
                let column = end + text[end..].find(words).unwrap_or(0);
                end = column + words.len();
                Citation { source, line, words, column, tag }
            })
        })
    }

    pub fn rule(&self) -> Option<RuleNumber> {
        match self.tag {
            Ok(Tag::Rule(number) | Tag::Example(number, _)) => Some(number),
            _ => None,
        }
    }

    /// The same words about another rule.
    pub fn renumbered(&self, now: RuleNumber) -> String {
        self.rule()
            .map_or_else(|| self.words.to_owned(), |old| self.words.replacen(&old.to_string(), &now.to_string(), 1))
    }
}

/// A file's bytes with some of its citations renumbered, and its encoding, line ends and all else untouched.
pub fn renumbered_file(source: &Source, moves: &[&(&Citation, RuleNumber)]) -> Result<Vec<u8>, Error> {
    let mut bytes = files::read_bytes(&source.path)?;
    let changed = || Error::malformed(source.path.display(), "the file changed while it was being checked");
    if Source::from_bytes(&source.path, &bytes) != *source {
        return Err(changed());
    }
    // Citations are ASCII, which UTF-16 of either byte order writes with a zero between the letters.
    let is_wide = bytes.iter().filter(|&&byte| byte == 0).count() * 4 > bytes.len();
    let encoded = |text: &str| if is_wide { text.chars().join("\0").into_bytes() } else { text.as_bytes().to_vec() };
    let positions = |within: &[u8], words: &[u8]| within.windows(words.len()).positions(|at| at == words).collect_vec();
    for (citation, now) in moves.iter().sorted_by_key(|(citation, _)| (citation.line, citation.column)).rev() {
        let start = source.line_range(citation.line).start + citation.column;
        let earlier = positions(source.text.as_bytes(), citation.words.as_bytes()).partition_point(|&at| at < start);
        let old = encoded(citation.words);
        let at = *positions(&bytes, &old).get(earlier).ok_or_else(changed)?;
        bytes.splice(at..at + old.len(), encoded(&citation.renumbered(*now)));
    }
    Ok(bytes)
}
