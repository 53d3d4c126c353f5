//! Turns a card file as people type it into strict YAML, one piece for each card, with its lines where they were.

use super::card_file::{CardFileError, quoted};

/// Stands in for `*` while YAML is parsed, so that no alias can be expanded and `*/*` needs no quotes.
const STAR: &str = "\u{e000}";
const MAX_NESTING: usize = 100;

/// A part of the file that is parsed alone, so that a mistake in one card does not hide the next.
pub(super) struct Piece {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub yaml: String,
    pub refusal: Option<CardFileError>,
    nesting: usize,
}

/// Undoes the substitution of `*`, also where an error message has escaped it.
pub(super) fn restore(parsed: &str) -> String {
    parsed.replace(STAR, "*").replace(&STAR.escape_debug().to_string(), "*")
}

pub(super) fn pieces(text: &str, tab_width: usize) -> Vec<Piece> {
    let text = text
        .replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
        .replace(['\u{a0}', '\u{202f}'], " ")
        .replace(['\u{feff}', '\u{200b}'], "")
        .replace("-\t", "- ")
        .replace('\t', &" ".repeat(tab_width));
    let mut pieces: Vec<Piece> = Vec::new();
    let mut in_document = false;
    // The column of the dashes that start cards, and of the key whose text block is being read.
    let (mut list_column, mut block_column) = (None, None);
    for (line, number) in text.lines().zip(1..) {
        let content = line.trim();
        let column = line.len() - line.trim_start().len();
        let in_block = block_column.is_some_and(|key| content.is_empty() || column > key);
        if in_block || content.is_empty() || content.starts_with('#') {
            if let Some(piece) = pieces.last_mut().filter(|_| in_document) {
                piece.push(line);
            }
            continue;
        }
        block_column = None;
        let marker = line.split(" #").next().unwrap_or_default().trim_end();
        // A Markdown fence comes along when cards are pasted from a page.
        if matches!(marker, "---" | "...") || line.starts_with("%YAML") || line.starts_with("```") {
            in_document = false;
            continue;
        }
        let is_item = content == "-" || content.starts_with("- ");
        if !in_document {
            list_column = is_item.then_some(column);
        }
        if !in_document || is_item && list_column == Some(column) {
            pieces.push(Piece { line: number, yaml: String::new(), refusal: None, nesting: 0 });
            in_document = true;
        }
        if let Some(piece) = pieces.last_mut() {
            block_column = piece.push_structure(line, number);
        }
    }
    pieces
}

impl Piece {
    fn push(&mut self, line: &str) {
        self.yaml.push_str(&line.replace('*', STAR));
        self.yaml.push('\n');
    }

    fn refuse(&mut self, line: usize, message: String) {
        self.refusal.get_or_insert(CardFileError::new(line, message));
    }

    /// Adds a line that is not within a text block. Gives its key's column if it opens one.
    fn push_structure(&mut self, line: &str, number: usize) -> Option<usize> {
        for character in line.chars() {
            match character {
                '[' | '{' if self.nesting == MAX_NESTING => {
                    self.refuse(number, format!("brackets are nested more than {MAX_NESTING} deep"));
                    return None;
                }
                '[' | '{' => self.nesting += 1,
                ']' | '}' => self.nesting = self.nesting.saturating_sub(1),
                _ => {}
            }
        }
        let pair = line.trim_start_matches([' ', '-']);
        let key_column = line.len() - pair.len();
        let is_key = |key: &str| !key.is_empty() && key.chars().all(|c| c.is_ascii_alphabetic() || "_<".contains(c));
        let (key, value) = pair.split_once(':').filter(|(key, _)| is_key(key.trim_end())).unwrap_or(("", pair));
        let value = value.trim();
        if is_anchor_or_alias(value) {
            let message = "YAML anchors (&) and aliases (*) are not allowed in a card file; write each value out";
            self.refuse(number, message.to_owned());
        }
        // After a key, and under no other key's text, a value that YAML would misread is meant as plain text.
        let is_fact = ["name", "cost", "type", "pt", "loyalty", "defense", "text"]
            .iter()
            .any(|fact| fact.eq_ignore_ascii_case(key.trim_end()));
        match meant_as_text(value).filter(|_| is_fact && self.nesting == 0) {
            Some(text) => self.push(&format!("{}{key}: {}", &line[..key_column], quoted(text))),
            None => self.push(line),
        }
        (!key.is_empty() && value.starts_with(['|', '>'])).then_some(key_column)
    }
}

fn is_anchor_or_alias(value: &str) -> bool {
    let name = value.trim_start_matches(['[', ' ']).strip_prefix(['&', '*']);
    name.is_some_and(|name| name.starts_with(|c: char| c.is_ascii_alphanumeric()))
}

/// The text of an unquoted value that YAML would take for something else, such as `{T}: Add {G}.`
fn meant_as_text(value: &str) -> Option<&str> {
    if value.starts_with(['"', '\'', '|', '>', '#']) {
        return None;
    }
    let value = value.split(" #").next().unwrap_or_default().trim_end();
    let curly = |open: char, close: char| value.strip_prefix(open)?.strip_suffix(close);
    let is_list = value.starts_with('[') && value.ends_with(']');
    let misread =
        value.starts_with(['{', '[', '!', '@', '%', '`', '?']) || value.contains(": ") || value.ends_with(':');
    curly('“', '”').or(curly('‘', '’')).or((misread && !is_list).then_some(value))
}
