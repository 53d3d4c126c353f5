//! What one line of a feature file is, taken by itself.

use std::ops::Range;

use gatherkin_steps::Keyword;

use super::Tag;
use crate::diagnostic::Diagnostic;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Header {
    Feature,
    Rule,
    Background,
    Scenario,
    Outline,
    Examples,
}

pub(super) const HEADERS: [(&str, Header); 11] = [
    ("Scenario", Header::Scenario),
    ("Rule", Header::Rule),
    ("Background", Header::Background),
    ("Feature", Header::Feature),
    ("Scenario Outline", Header::Outline),
    ("Examples", Header::Examples),
    ("Example", Header::Scenario),
    ("Scenario Template", Header::Outline),
    ("Scenarios", Header::Examples),
    ("Business Need", Header::Feature),
    ("Ability", Header::Feature),
];

/// A word that starts a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct StepWord {
    /// With its space.
    pub(super) written: &'static str,
    /// `None` goes on with the keyword before it.
    pub(super) keyword: Option<Keyword>,
}

pub(super) const STEP_WORDS: [StepWord; 6] = [
    StepWord { written: "And ", keyword: None },
    StepWord { written: "Given ", keyword: Some(Keyword::Given) },
    StepWord { written: "When ", keyword: Some(Keyword::When) },
    StepWord { written: "Then ", keyword: Some(Keyword::Then) },
    StepWord { written: "But ", keyword: None },
    StepWord { written: "* ", keyword: None },
];

impl StepWord {
    pub(super) fn word(self) -> &'static str {
        &self.written[..self.written.len() - 1]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fence {
    Quotes,
    Backticks,
}

impl Fence {
    /// The fence that `text` starts with, and what follows it. Word processors curl the quotes.
    pub(super) fn opening(text: &str) -> Option<(Fence, &str)> {
        let quotes = (0..3).try_fold(text, |rest, _| rest.strip_prefix(['"', '“', '”']));
        quotes.map(|rest| (Fence::Quotes, rest)).or_else(|| Some((Fence::Backticks, text.strip_prefix("```")?)))
    }

    pub(super) fn unescape(self, text: &str) -> String {
        match self {
            Fence::Quotes => text.replace(r#"\"\"\""#, r#"""""#),
            Fence::Backticks => text.replace(r"\`\`\`", "```"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    Blank,
    Comment(&'a str),
    Tags,
    Header(Header, &'a str),
    Step(StepWord, &'a str),
    Fence(Fence, &'a str),
    Row,
    Other,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) raw: &'a str,
    /// Without white space at either end.
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, raw: &'a str) -> Line<'a> {
        Line { number, raw, text: trim(raw) }
    }

    pub(super) fn kind(self) -> Kind<'a> {
        let text = self.text;
        match text.as_bytes().first() {
            None => return Kind::Blank,
            Some(b'#') => return Kind::Comment(trim(&text[1..])),
            Some(b'@') => return Kind::Tags,
            Some(b'|') => return Kind::Row,
            Some(_) => {}
        }
        let (first, rest) = first_word(text);
        if let Some(&word) = STEP_WORDS.iter().find(|word| word.word() == first) {
            return Kind::Step(word, rest);
        }
        if let Some((head, title)) = text.split_once(':')
            && let head = single_spaced(head)
            && let Some(&(_, header)) = HEADERS.iter().find(|(word, _)| *word == head)
        {
            return Kind::Header(header, trim(title));
        }
        Fence::opening(text).map_or(Kind::Other, |(fence, rest)| Kind::Fence(fence, trim(rest)))
    }

    /// Where `part`, a slice of this line, lies in it.
    pub(super) fn span_of(self, part: &str) -> Range<usize> {
        let start = part.as_ptr() as usize - self.raw.as_ptr() as usize;
        start..start + part.len()
    }

    pub(super) fn mistake(self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.number, message)
    }

    pub(super) fn tags(self) -> Result<Vec<Tag>, Diagnostic> {
        let mut tags = Vec::new();
        for word in self.text.split(is_space).filter(|word| !word.is_empty()) {
            if word.starts_with('#') {
                break;
            }
            let at_word = |message| self.mistake(message).at(self.span_of(word));
            let Some(names) = word.strip_prefix('@') else {
                return Err(at_word("a tag cannot contain spaces")
                    .advise("start each tag with @, and keep tags on a line of their own"));
            };
            for name in names.split('@') {
                if name.is_empty() {
                    return Err(at_word("this tag has no name").advise("leave no space after the @: @cr:613.1"));
                }
                if name.ends_with([',', ';']) {
                    return Err(at_word("tags are separated by spaces alone").advise("write `@cr:613.1 @cr:613.2`"));
                }
                let span = self.span_of(name);
                tags.push(Tag { name: name.into(), line: self.number, span: span.start - 1..span.end });
            }
        }
        Ok(tags)
    }

    pub(super) fn cells(self) -> Result<Vec<String>, Diagnostic> {
        let mut cells = Vec::new();
        let mut start = 1;
        let mut escaped = false;
        for (at, byte) in self.text.bytes().enumerate().skip(1) {
            if byte == b'|' && !escaped {
                cells.push(unescape_cell(trim(&self.text[start..at])));
                start = at + 1;
            }
            escaped = byte == b'\\' && !escaped;
        }
        let rest = trim(&self.text[start..]);
        if cells.is_empty() || !(rest.is_empty() || rest.starts_with('#')) {
            return Err(self.mistake("this table row is not closed").at(self.span_of(rest)).advise("end it with |"));
        }
        Ok(cells)
    }
}

fn unescape_cell(cell: &str) -> String {
    let mut plain = String::with_capacity(cell.len());
    let mut chars = cell.chars().peekable();
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|next| c == '\\' && matches!(next, 'n' | '|' | '\\'));
        plain.push(escaped.map_or(c, |escaped| if escaped == 'n' { '\n' } else { escaped }));
    }
    plain
}

/// White space of any kind, and the invisible characters that come with pasted text.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

pub(super) fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_at(text.find(is_space).unwrap_or(text.len()));
    (word, trim(rest))
}

pub(super) fn single_spaced(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    for word in text.split(is_space).filter(|word| !word.is_empty()) {
        if !spaced.is_empty() {
            spaced.push(' ');
        }
        spaced.push_str(word);
    }
    spaced
}
