//! Users' card files: printed facts and rules text, as YAML.

use std::collections::BTreeMap;

use super::card_file_entry::Entry;
use super::card_file_source::{self, Piece};
use crate::{Layout, PrintedCard, PrintedFace, name_key};

/// Room for every card ever printed.
const MAX_BYTES: usize = 32 << 20;
const MAX_ERRORS: usize = 50;

/// A mistake in a card file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
#[non_exhaustive]
pub struct CardFileError {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

impl CardFileError {
    pub(super) fn new(line: usize, message: impl Into<String>) -> CardFileError {
        CardFileError { line, message: message.into() }
    }
}

/// Reads a card file, or gives the first mistake in each of its cards. Rules text is not compiled here.
pub fn read_card_file(text: &str) -> Result<Vec<PrintedCard>, Vec<CardFileError>> {
    if text.len() > MAX_BYTES {
        return Err(vec![CardFileError::new(1, format!("a card file may hold at most {} MiB", MAX_BYTES >> 20))]);
    }
    // YAML forbids indenting by tabs. The author's editor showed them at one of these widths.
    let read = read_with_tabs(text, 2);
    if read.is_ok() || !text.contains('\t') {
        return read;
    }
    read_with_tabs(text, 4).or_else(|_| read_with_tabs(text, 8)).or(read)
}

fn read_with_tabs(text: &str, tab_width: usize) -> Result<Vec<PrintedCard>, Vec<CardFileError>> {
    let (mut cards, mut errors) = (Vec::new(), Vec::new());
    let mut first_lines = BTreeMap::new();
    for piece in card_file_source::pieces(text, tab_width) {
        match read_piece(&piece) {
            Err(error) => errors.push(error),
            Ok(read) => {
                for card in read {
                    if let Some(first) = first_lines.insert(name_key(&card.name), piece.line) {
                        let message = format!("\"{}\" is already defined on line {first}; keep one", card.name);
                        errors.push(CardFileError::new(piece.line, message));
                    }
                    cards.push(card);
                }
            }
        }
        if errors.len() >= MAX_ERRORS {
            break;
        }
    }
    if errors.is_empty() { Ok(cards) } else { Err(errors) }
}

fn read_piece(piece: &Piece) -> Result<Vec<PrintedCard>, CardFileError> {
    if let Some(refusal) = &piece.refusal {
        return Err(refusal.clone());
    }
    let entries = if piece.yaml.trim_start().starts_with(['-', '[']) {
        serde_yaml::from_str::<Vec<Entry>>(&piece.yaml)
    } else {
        serde_yaml::from_str(&piece.yaml).map(|entry| vec![entry])
    };
    let entries = entries.map_err(|error| reword(&error, piece.line))?;
    entries.into_iter().map(|entry| entry.into_card().map_err(|why| CardFileError::new(piece.line, why))).collect()
}

/// Drops the parser's paths and positions, which count from the piece, and says what to do about its syntax errors.
fn reword(error: &serde_yaml::Error, first_line: usize) -> CardFileError {
    let line = first_line + error.location().map_or(0, |place| place.line().saturating_sub(1));
    let whole = card_file_source::restore(&error.to_string());
    let cause = whole.split(" at line ").next().unwrap_or_default();
    let cause = match cause.split_once(": ") {
        Some((path, rest)) if !path.contains(' ') => rest,
        _ => cause,
    };
    if whole.contains("quoted scalar") && cause.starts_with("found unexpected") {
        return CardFileError::new(first_line, "a quotation mark in this card is never closed");
    }
    let is_syntax = ["did not find", "could not find", "found ", "mapping ", "block sequence"]
        .iter()
        .any(|start| cause.starts_with(start));
    let message = if is_syntax {
        format!(
            "this is not valid YAML ({cause}). Line up a card's keys under `name`, write each as `key: value`, \
             and put rules text on indented lines below `text: |`"
        )
    } else if let Some(found) = cause.strip_prefix("invalid type: ") {
        format!("found {}", found.replacen("sequence", "a list", 1).replacen("map,", "`key: value` pairs,", 1))
    } else {
        cause.to_owned()
    };
    CardFileError::new(line, message)
}

impl Layout {
    /// The layout that Scryfall or MTGJSON calls `name`, if either does.
    pub fn named(name: &str) -> Option<Layout> {
        name.parse().ok().or(match name {
            "aftermath" => Some(Layout::Split),
            // These differ from a normal card only in their frame and their text.
            "case" | "mutate" | "prototype" => Some(Layout::Normal),
            "augment" | "battle" | "host" | "planar" | "prepare" | "scheme" | "vanguard" => Some(Layout::Other),
            _ => None,
        })
    }
}

/// Writes cards so that [`read_card_file`] reads them back.
pub fn write_card_file(cards: &[PrintedCard]) -> String {
    let mut lines = Vec::new();
    for card in cards {
        lines.push(format!("- name: {}", quoted(&card.name)));
        if card.layout != Layout::Normal {
            lines.push(format!("  layout: {}", card.layout));
        }
        if let [face] = card.faces.as_slice() {
            write_face(face, "  ", &mut lines);
        } else {
            lines.push("  faces:".to_owned());
            for face in &card.faces {
                lines.push(format!("    - name: {}", quoted(&face.name)));
                write_face(face, "      ", &mut lines);
            }
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

fn write_face(face: &PrintedFace, indent: &str, lines: &mut Vec<String>) {
    let facts = [
        ("cost", &face.cost),
        ("type", &face.type_line),
        ("colors", &face.color_indicator),
        ("pt", &face.pt),
        ("loyalty", &face.loyalty),
        ("defense", &face.defense),
    ];
    let printed = facts.into_iter().filter(|(key, value)| !value.is_empty() || *key == "type");
    lines.extend(printed.map(|(key, value)| format!("{indent}{key}: {}", quoted(value))));
    if !face.text.trim().is_empty() {
        lines.push(format!("{indent}text: |"));
        lines.extend(face.text.trim().lines().map(|line| format!("{indent}  {}", line.trim())));
    }
}

pub(super) fn quoted(value: &str) -> String {
    format!("\"{}\"", value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}
