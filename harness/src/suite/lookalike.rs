//! Telling a mistyped step or header from prose.
//!
//! Gherkin takes any line under a title for a description, so a typo there would silently drop a step or a scenario.

use strsim::osa_distance;

use super::line::{HEADERS, Header, STEP_WORDS, StepWord, first_word, is_space, single_spaced, trim};

/// English words that are one slip away from a keyword.
const ORDINARY_WORDS: [&str; 27] = [
    "the", "they", "them", "than", "thin", "ten", "even", "give", "gives", "giving", "driven", "seven", "green",
    "lives", "an", "any", "add", "end", "land", "hand", "put", "cut", "out", "rules", "role", "ruled", "creature",
];

/// A line read as the keyword that was probably meant.
#[derive(Debug, Clone, Copy)]
pub(super) struct Guess<'a, T> {
    pub(super) meant: T,
    pub(super) written: &'a str,
    pub(super) rest: &'a str,
}

/// How many slips turn `written` into `keyword`, if few enough for a typo.
fn slips(written: &str, keyword: &str) -> Option<usize> {
    if written.len() > keyword.len() + 6 {
        return None;
    }
    let distance = osa_distance(&single_spaced(written).to_lowercase(), &keyword.to_lowercase());
    (distance <= if keyword.len() < 5 { 1 } else { 2 }).then_some(distance)
}

pub(super) fn is_ordinary(word: &str) -> bool {
    ORDINARY_WORDS.iter().any(|ordinary| ordinary.eq_ignore_ascii_case(word))
}

/// Reads `given`, `Gvien`, `Given:` and `GivenAlice` as `Given`.
pub(super) fn step(text: &str) -> Option<Guess<'_, StepWord>> {
    let words = || STEP_WORDS.into_iter().filter(|word| word.word() != "*");
    let (written, rest) = first_word(text);
    let bare = written.trim_matches(|c: char| !c.is_alphanumeric());
    let nearest = words().filter_map(|word| Some((slips(bare, word.word())?, word))).min_by_key(|(slips, _)| *slips);
    nearest.map(|(_, meant)| Guess { meant, written, rest }).or_else(|| {
        words().find_map(|meant| {
            let rest = text.strip_prefix(meant.word()).filter(|rest| !rest.starts_with(char::is_lowercase))?;
            Some(Guess { meant, written: &text[..meant.word().len()], rest: trim(rest.trim_start_matches(':')) })
        })
    })
}

fn header_like<'a>(written: &'a str, rest: &'a str) -> Option<Guess<'a, (&'static str, Header)>> {
    // The rare synonyms are left out, because "ability:" may well start a line of prose.
    let common = HEADERS.into_iter().filter(|&(word, header)| header != Header::Feature || word == "Feature");
    let nearest = common.filter_map(|header| Some((slips(written, header.0)?, header))).min_by_key(|(slips, _)| *slips);
    nearest.map(|(_, meant)| Guess { meant, written, rest: trim(rest) })
}

/// Reads `scenario:` and `Senario:` as `Scenario:`.
pub(super) fn misspelt_header(text: &str) -> Option<Guess<'_, (&'static str, Header)>> {
    let (head, title) = text.split_once(':')?;
    header_like(trim(head), title)
}

/// Reads `Scenario x` and `Scenario 2: x` as `Scenario:`.
pub(super) fn header_without_colon(text: &str) -> Option<Guess<'_, (&'static str, Header)>> {
    let (first, rest) = first_word(text);
    let (second, after_second) = first_word(rest);
    let two_words = trim(&text[..text.len() - after_second.len()]);
    let outline = header_like(two_words, after_second).filter(|guess| guess.meant.1 == Header::Outline);
    outline.filter(|_| !second.is_empty()).or_else(|| header_like(first.trim_end_matches([';', '.']), rest))
}

/// Whether words read like one of the language's sentences rather than like a remark.
pub(super) fn is_sentence(text: &str) -> bool {
    const OPENINGS: [&str; 5] =
        ["the players are", "a custom card", "the top of", "the game moves", "it is a commander"];
    const WHOLE: [&str; 6] =
        ["the stack resolves", "the stack is empty", "the turn ends", "combat ends", "it is day", "it is night"];
    const VERBS: [&str; 13] = [
        "controls",
        "has",
        "casts",
        "activates",
        "taps",
        "plays",
        "attacks",
        "blocks",
        "applies",
        "chooses",
        "is",
        "library",
        "mana",
    ];
    const PARTICULARS: [&str; 8] =
        ["\"", "{", "unlimited mana", "is empty", " in hand", " in graveyard", "the monarch", "the initiative"];

    let text = single_spaced(text).replace(['“', '”'], "\"").replace('’', "'");
    let lower = text.to_lowercase();
    let lower = lower.trim_end_matches('.');
    let words: Vec<&str> = lower.split(is_space).take(4).collect();
    let names_player = text.starts_with(char::is_uppercase) || lower.starts_with("alice") || lower.starts_with("bob");
    let particular = PARTICULARS.iter().any(|mark| lower.contains(mark))
        || words.get(2).is_some_and(|word| word.parse::<i64>().is_ok())
        || [" life", " token", " tokens", " counters"].iter().any(|ending| lower.ends_with(ending));
    let after_name =
        lower.strip_prefix("the ").unwrap_or(lower).strip_prefix('"').and_then(|rest| rest.split_once('"'));

    WHOLE.contains(&lower)
        || (OPENINGS.iter().any(|opening| lower.starts_with(opening)) && (particular || !text.ends_with('.')))
        || matches!(words[..], ["it", "is", player, _] if player.ends_with("'s"))
        || after_name.is_some_and(|(_, rest)| [" is ", " has ", " token "].iter().any(|verb| rest.starts_with(verb)))
        || (names_player && words.get(1).is_some_and(|verb| VERBS.contains(verb)) && particular)
}
