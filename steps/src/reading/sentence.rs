//! Splits a step into words, and smooths away the differences that the language ignores.

use std::ops::Range;

use gatherkin_engine::name_key;

use crate::limits;
use crate::trouble::{Outcome, Trouble};

/// A word, a punctuation mark or a quoted text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Word {
    /// Lower-case ASCII. Quoted text shows as a number in quotes, so that it never looks like part of the sentence.
    pub(crate) plain: String,
    pub(crate) quoted: Option<String>,
    /// Bytes of the step as written.
    pub(crate) span: Range<usize>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Sentence {
    pub(crate) written: String,
    pub(crate) words: Vec<Word>,
}

impl Sentence {
    pub(crate) fn split(written: &str) -> Outcome<Sentence> {
        if written.len() > limits::TEXT {
            return Err(Trouble::limit(format!("This step is longer than the limit of {} bytes.", limits::TEXT)));
        }
        let mut sentence = Sentence { written: written.to_owned(), words: Vec::new() };
        let end = written.trim_end_matches(|c: char| c.is_whitespace() || c == '.' || c == ':').len();
        let mut at = 0;
        while let Some(first) = written[at..end].chars().next() {
            let rest = &written[at..end];
            let length = if first.is_whitespace() {
                first.len_utf8()
            } else if is_quote(first) {
                let (text, length) = quotation(rest)
                    .ok_or_else(|| Trouble::invalid("This quotation mark is never closed.").at(&(at..end)))?;
                let plain = format!("\"{}\"", sentence.words.len());
                sentence.words.push(Word { plain, quoted: Some(text.trim().to_owned()), span: at..at + length });
                length
            } else {
                let ends_word = |c: char| c.is_whitespace() || is_quote(c) || is_mark(c);
                let length = if is_mark(first) { 1 } else { rest.find(ends_word).unwrap_or(rest.len()) };
                sentence.push(&rest[..length], at..at + length);
                length
            };
            at += length;
        }
        Ok(sentence)
    }

    fn push(&mut self, written: &str, span: Range<usize>) {
        let key = name_key(written).replace(|c: char| !c.is_ascii_graphic() || c == '"', "_");
        let key = key.replace("colour", "color");
        let previous = self.words.last().map_or("", |word| word.plain.as_str());
        let parts = match (previous, key.as_str()) {
            (_, "") => vec![],
            ("can", "not") => {
                self.words.pop();
                vec!["cannot"]
            }
            (_, "can't") => vec!["cannot"],
            (_, "isn't" | "aren't") => vec!["is", "not"],
            (_, "wasn't" | "weren't") => vec!["was", "not"],
            (_, "doesn't" | "don't") => vec!["does", "not"],
            (_, "hasn't" | "haven't") => vec!["has", "not"],
            (_, "didn't") => vec!["did", "not"],
            (_, "are") => vec!["is"],
            (_, "were") => vec!["was"],
            (_, "do") => vec!["does"],
            (previous, "have") if previous != "not" => vec!["has"],
            (_, word) => match word.strip_suffix("'s").or_else(|| word.strip_suffix('\'')) {
                Some(owner) if !owner.is_empty() => vec![owner, "'s"],
                _ => vec![word],
            },
        };
        let words = parts.into_iter().map(|part| Word { plain: part.to_owned(), quoted: None, span: span.clone() });
        self.words.extend(words);
    }
}

/// The text that step definitions match, and where each word starts in it.
pub(crate) fn plain_text(words: &[Word]) -> (String, Vec<usize>) {
    let mut text = String::new();
    let mut starts = Vec::with_capacity(words.len());
    for word in words {
        if !text.is_empty() && !matches!(word.plain.as_str(), "'s" | "," | ";") {
            text.push(' ');
        }
        starts.push(text.len());
        text.push_str(&word.plain);
    }
    (text, starts)
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

fn is_mark(c: char) -> bool {
    matches!(c, ',' | ';' | '=')
}

/// The text inside the quotation that `text` starts with, and the quotation's length. A few card names hold quotes.
fn quotation(text: &str) -> Option<(&str, usize)> {
    let start = text.chars().next()?.len_utf8();
    let mut depth = 1;
    for (at, mark) in text.char_indices().skip(1).filter(|&(_, c)| is_quote(c)) {
        let end = at + mark.len_utf8();
        let opens = text[..at].ends_with(char::is_whitespace)
            && text[end..].starts_with(|c: char| c.is_alphanumeric() || c == '{');
        depth += if opens { 1 } else { -1 };
        if depth == 0 {
            return Some((&text[start..at], end));
        }
    }
    None
}
