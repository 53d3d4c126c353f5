//! The step reference. `sentences.txt` is its one source: a pattern, its notes and an example, each on a line.

mod habits;

pub(crate) use habits::instead_of;
use itertools::Itertools;

use crate::reading::{self, Word};
use crate::{Keyword, Sentence};

const MANUAL: &str = include_str!("sentences.txt");

pub(crate) fn sentences() -> Vec<Sentence> {
    let entries = MANUAL.split("\n\n").filter(|entry| !entry.starts_with('#'));
    let sentence = |entry: &'static str| {
        let (pattern, notes, example) = entry.trim_end().splitn(3, '\n').collect_tuple()?;
        let (keyword, example) = example.split_once(' ')?;
        let keyword =
            [Keyword::Given, Keyword::When, Keyword::Then].into_iter().find(|known| known.to_string() == keyword)?;
        Some(Sentence { keyword, pattern, notes, example })
    };
    entries.filter_map(sentence).collect()
}

/// Advice that shows the sentence most like these words.
pub(crate) fn nearest(keyword: Keyword, words: &[Word]) -> String {
    let written = outline(words);
    let score = |sentence: &Sentence| {
        let example =
            reading::Sentence::split(first_line(sentence)).map(|example| outline(&example.words)).unwrap_or_default();
        let pattern =
            sentence.pattern.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2).map(str::to_owned);
        let known = example.iter().cloned().chain(pattern).collect_vec();
        let closeness = |word: &String, among: &[String]| {
            let best =
                among.iter().map(|other| strsim::normalized_damerau_levenshtein(word, other)).fold(0.0, f64::max);
            if best < 0.6 { 0.0 } else { best * word.len().min(6) as f64 }
        };
        let shared: f64 = written.iter().map(|word| closeness(word, &known)).sum();
        let missing = example.iter().filter(|word| closeness(word, &written) == 0.0).count();
        shared - missing as f64 * 0.7
    };
    let candidates = sentences()
        .into_iter()
        .filter(|sentence| sentence.keyword == keyword)
        .map(|sentence| (score(&sentence), sentence));
    match candidates.rev().max_by(|(one, _), (other, _)| one.total_cmp(other)) {
        Some((_, nearest)) => {
            format!("The nearest sentence is `{}`, as in `{keyword} {}`.", nearest.pattern, first_line(&nearest))
        }
        None => "`gatherkin steps` lists the sentences.".to_owned(),
    }
}

fn first_line(sentence: &Sentence) -> &'static str {
    sentence.example.lines().next().unwrap_or_default()
}

/// The words that give a sentence its shape.
fn outline(words: &[Word]) -> Vec<String> {
    let shape = |word: &Word| match word.plain.as_str() {
        _ if word.quoted.is_some() => "\"\"".to_owned(),
        "alice" | "bob" | "carol" => "P".to_owned(),
        plain if plain.bytes().all(|byte| byte.is_ascii_digit()) => "N".to_owned(),
        plain => plain.chars().take(24).collect(),
    };
    words.iter().take(24).map(shape).unique().collect()
}
