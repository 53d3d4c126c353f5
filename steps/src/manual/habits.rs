//! Advice for wordings that come naturally to a player but are not sentences. `habits.txt` lists them.

use crate::Keyword;
use crate::phrases::is_number;
use crate::reading::{Sentence, Word};

const HABITS: &str = include_str!("habits.txt");

/// Matching backtracks, so longer steps get the general advice.
const LONGEST: usize = 30;

/// The words that each letter of a wording stands for.
type Bindings<'a> = Vec<(&'static str, &'a [Word])>;

/// What to write instead of this step, with its own names filled in.
pub(crate) fn instead_of(keyword: Keyword, step: &Sentence, players: &[String]) -> Option<String> {
    if step.words.len() > LONGEST {
        return None;
    }
    let keyword = format!("{keyword} ");
    let (advice, bindings) = HABITS.split("\n\n").find_map(|entry| {
        let (wordings, advice) = entry.trim_end().split_once("\n> ")?;
        let mut wordings = wordings.lines().filter_map(|line| line.strip_prefix(&keyword));
        Some((advice, wordings.find_map(|wording| bind(&wording.split(' ').collect::<Vec<_>>(), &step.words))?))
    })?;
    let written = |letter: &str| {
        let (_, words) = bindings.iter().find(|(bound, _)| *bound == letter)?;
        let text = &step.written[words.first()?.span.start..words.last()?.span.end];
        // A possessive is two words in one place.
        if letter == "P" { text.split(['\'', '’']).next() } else { Some(text) }
    };
    let rival = players.iter().find(|name| written("P").is_none_or(|own| !own.eq_ignore_ascii_case(name)));
    let mut pieces = advice.split('$');
    let mut filled = pieces.next()?.to_owned();
    for piece in pieces {
        let (letter, rest) = piece.split_at_checked(1)?;
        let value = if letter == "R" { rival.map(String::as_str) } else { written(letter) };
        filled.extend([value.unwrap_or_default(), rest]);
    }
    Some(filled)
}

fn bind<'a>(wording: &[&'static str], words: &'a [Word]) -> Option<Bindings<'a>> {
    let Some((&part, later)) = wording.split_first() else { return words.is_empty().then(Vec::new) };
    (0..=words.len()).filter(|&length| stands_for(part, &words[..length])).find_map(|length| {
        let mut bindings = bind(later, &words[length..])?;
        bindings.push((part, &words[..length]));
        Some(bindings)
    })
}

fn stands_for(part: &str, words: &[Word]) -> bool {
    match (part, words) {
        ("…", _) => true,
        ("O" | "T", _) => are_objects(words),
        ("M", [_, ..]) => words.iter().all(|word| word.plain.starts_with('{')),
        ("N", [word]) => is_number(&word.plain),
        ("P" | "Q", [word]) => word.quoted.is_none(),
        (_, [word]) => part.split('|').any(|option| option == word.plain),
        _ => false,
    }
}

/// Whether the words hold a quoted name, and otherwise only what goes around one.
fn are_objects(words: &[Word]) -> bool {
    let fits = |(at, word): (usize, &Word)| {
        word.quoted.is_some()
            || is_number(&word.plain)
            || ["the", "first", "second", "last", "token", "tokens"].contains(&word.plain.as_str())
            || at + 1 < words.len()
                && (["'s", ",", "and"].contains(&word.plain.as_str()) || words[at + 1].plain == "'s")
    };
    words.iter().any(|word| word.quoted.is_some()) && words.iter().enumerate().all(fits)
}
