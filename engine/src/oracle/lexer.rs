//! Splits rules text into tokens, and evens out its spelling and punctuation.
//!
//! Words are lower-cased and reminder text is dropped. The card's own name becomes `~`. A symbol such as `{t}`, a pair such
//! as `+1/+1` and a possessive `'s` are one token each. Quoted text always reads `“… .”`, and the full stop or comma that
//! belongs to the outer sentence follows it.

use std::ops::Range;

#[derive(Debug, Clone)]
pub(super) struct Token {
    /// Bytes of [`Lexed::text`].
    pub start: usize,
    pub end: usize,
    /// Bytes of the text as it was written.
    pub span: Range<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Lexed {
    /// The tokens, each followed by one space.
    pub text: String,
    pub tokens: Vec<Token>,
}

const CONTRACTIONS: [&str; 6] = ["it", "that", "he", "she", "there", "who"];

/// `names` are the ways in which the text may name its own card, longest first.
pub(super) fn lex(source: &str, names: &[&str]) -> Lexed {
    let mut lexer = Lexer { source, names, at: 0, quotes: Vec::new(), out: Lexed::default() };
    while let Some(next) = lexer.rest().chars().next() {
        lexer.token(next);
    }
    while lexer.last() == "\n" {
        lexer.pop();
    }
    lexer.out
}

struct Lexer<'a> {
    source: &'a str,
    names: &'a [&'a str],
    at: usize,
    /// For each open quotation, whether it began with a single mark.
    quotes: Vec<bool>,
    out: Lexed,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    fn last(&self) -> &str {
        self.out.tokens.last().map_or("", |token| &self.out.text[token.start..token.end])
    }

    fn pop(&mut self) {
        if let Some(token) = self.out.tokens.pop() {
            self.out.text.truncate(token.start);
        }
    }

    /// Adds a token that stands for the next `length` bytes.
    fn push(&mut self, text: &str, length: usize) {
        let start = self.out.text.len();
        self.out.text.push_str(text);
        self.out.tokens.push(Token { start, end: self.out.text.len(), span: self.at..self.at + length });
        self.out.text.push(' ');
        self.at += length;
    }

    fn token(&mut self, next: char) {
        let (rest, width) = (self.rest(), next.len_utf8());
        if let Some(length) = self.own_name() {
            return self.push("~", length);
        }
        match next {
            '\n' | '\r' if !matches!(self.last(), "" | "\n") => self.push("\n", 1),
            _ if next.is_whitespace() => self.at += width,
            '(' => match reminder_length(rest) {
                Some(length) => self.at += length,
                None => self.push("(", 1),
            },
            '{' => match rest.bytes().take(12).position(|byte| byte == b'}') {
                Some(close) if !rest[..close].contains(char::is_whitespace) => {
                    self.push(&rest[..=close].to_lowercase(), close + 1);
                }
                _ => self.push("{", 1),
            },
            '"' | '“' | '”' if self.quotes.last() == Some(&false) => self.close_quote(width),
            '"' | '“' => self.open_quote(false, width),
            '\'' | '’' | '‘' => self.apostrophe(width),
            '-' if rest.starts_with("--") => self.push("—", 2),
            '-' | '–' if rest[width..].starts_with(char::is_whitespace) => self.push("—", width),
            _ if next.is_alphanumeric() || matches!(next, '+' | '-' | '−' | '–' | '*') => self.word(),
            _ => self.push(&rest[..width], width),
        }
    }

    fn own_name(&self) -> Option<usize> {
        const AS_TYPE_OR_VERB: [&str; 7] =
            [" planeswalker", " token", " creature token", " creatures", " target ", " all ", " counter on"];
        let rest = self.rest();
        let name = self.names.iter().find(|name| !name.is_empty() && rest.starts_with(**name))?;
        let after = &rest[name.len()..];
        let whole = !after.starts_with(|next: char| next.is_alphanumeric() || next == '-');
        let other_use = self.last() != "named" && AS_TYPE_OR_VERB.iter().any(|words| after.starts_with(words));
        (whole && !other_use).then_some(name.len())
    }

    fn word(&mut self) {
        let rest = self.rest();
        let mut word = String::new();
        let mut length = rest.len();
        for (index, letter) in rest.char_indices() {
            match letter {
                'a'..='z' | '0'..='9' | '+' | '/' | '*' | '-' => word.push(letter),
                'A'..='Z' => word.push(letter.to_ascii_lowercase()),
                '−' | '–' => word.push('-'),
                '\'' | '’' if joins(&word, &rest[index + letter.len_utf8()..]) => word.push('\''),
                _ if letter.is_alphanumeric() => word.extend(letter.to_lowercase()),
                _ => {
                    length = index;
                    break;
                }
            }
        }
        self.push(&word, length);
    }

    fn apostrophe(&mut self, width: usize) {
        let before = self.source[..self.at].chars().next_back();
        if before.is_some_and(char::is_whitespace) && !self.quotes.is_empty() {
            self.open_quote(true, width);
        } else if self.quotes.last() == Some(&true) && matches!(before, Some('.' | ',' | '}')) {
            self.close_quote(width);
        } else if is_possessive(&self.rest()[width..]) {
            self.push("'s", width + 1);
        } else {
            self.push("'s", width);
        }
    }

    fn open_quote(&mut self, single: bool, width: usize) {
        self.quotes.push(single);
        self.push("“", width);
    }

    fn close_quote(&mut self, width: usize) {
        self.quotes.pop();
        let (comma, stop) = (self.last() == ",", self.last() == ".");
        if comma || stop {
            self.pop();
        }
        self.push(".", 0);
        self.push("”", width);
        let continues =
            self.rest().trim_start_matches(' ').starts_with(|next: char| next.is_lowercase() || ".,".contains(next));
        if comma {
            self.push(",", 0);
        } else if stop && !continues {
            self.push(".", 0);
        }
    }
}

fn is_possessive(after: &str) -> bool {
    after.strip_prefix(['s', 'S']).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

/// Whether an apostrophe between these is part of one word, as in "can't".
fn joins(word: &str, after: &str) -> bool {
    after.starts_with(char::is_alphabetic) && (!is_possessive(after) || CONTRACTIONS.contains(&word))
}

/// CR 207.2a. It never runs past the end of its line.
fn reminder_length(text: &str) -> Option<usize> {
    const LONGEST: usize = 1000;
    let mut depth = 0;
    for (index, byte) in text.bytes().enumerate().take(LONGEST) {
        match byte {
            b'(' => depth += 1,
            b')' if depth == 1 => return Some(index + 1),
            b')' => depth -= 1,
            b'\n' => break,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::lex;

    fn tokens(source: &str, names: &[&str]) -> String {
        lex(source, names).text.trim_end().to_owned()
    }

    #[test]
    fn symbols_pairs_and_possessives_are_tokens() {
        assert_eq!(
            tokens("{2}{G/U}: Its owners’ Elf's −1/−1 can't.", &[]),
            "{2} {g/u} : its owners 's elf 's -1/-1 can't ."
        );
    }

    #[test]
    fn the_cards_name_is_marked_unless_it_is_a_type_or_verb() {
        let names = ["Vex, the Tidy", "Vex"];
        assert_eq!(tokens("Vex, the Tidy taps Vex's Vexation", &names), "~ taps ~ 's vexation");
        assert_eq!(tokens("Vex target Vex planeswalker", &names), "vex target vex planeswalker");
    }

    #[test]
    fn reminder_text_and_blank_lines_go() {
        assert_eq!(tokens("(A (nested) note.)\nOne (note)\r\n\ntwo (open\n", &[]), "one \n two ( open");
    }

    #[test]
    fn a_quotation_has_its_own_full_stop() {
        assert_eq!(tokens(r#"has "Scry 9." Then"#, &[]), "has “ scry 9 . ” . then");
        assert_eq!(tokens(r#"has "Scry 9," then"#, &[]), "has “ scry 9 . ” , then");
        assert_eq!(tokens(r#"has "Scry 9" until"#, &[]), "has “ scry 9 . ” until");
    }
}
