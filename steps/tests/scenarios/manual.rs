//! The step reference is true to the step definitions, and `docs/steps.md` to the step reference.

use std::{env, fs};

use gatherkin_engine::Card;
use gatherkin_steps::{CardSource, Keyword, MissingCard, Sentence, Step, sentences, survey};
use pretty_assertions::assert_eq;

use crate::block_on;

struct AnyCard;

impl CardSource for AnyCard {
    fn find(&self, _: &str) -> Result<Card, MissingCard> {
        Ok(Card::blank())
    }
}

#[test]
fn every_example_is_a_sentence() {
    for sentence in sentences() {
        let mut parts = sentence.example.split("\"\"\"").map(|part| part.trim().to_owned());
        let (text, doc_string) = (parts.next().expect("a sentence"), parts.next());
        let step = Step { keyword: sentence.keyword, text, doc_string };
        let check = Step { keyword: Keyword::Then, text: "the stack is empty".to_owned(), doc_string: None };
        let mut problems = block_on(survey(&[step, check], &AnyCard)).problems;
        // An example stands alone, without the Given that would place its cards.
        problems.retain(|problem| !problem.message.starts_with("Nothing in this scenario is called"));
        assert_eq!(problems, [], "{}", sentence.example);
    }
}

#[test]
fn every_entry_is_listed() {
    let entries = include_str!("../../src/manual/sentences.txt").split("\n\n").filter(|entry| !entry.starts_with('#'));
    assert_eq!(entries.count(), sentences().len());
}

fn table(sentences: &[Sentence]) -> String {
    let row = |sentence: &Sentence| {
        let pattern = sentence.pattern.replace('|', "\\|");
        format!(
            "| `{pattern}` | {} | `{} {}` |\n",
            sentence.notes,
            sentence.keyword,
            sentence.example.lines().next().unwrap_or_default()
        )
    };
    format!("| Sentence | Notes | Example |\n| --- | --- | --- |\n{}", sentences.iter().map(row).collect::<String>())
}

/// With `UPDATE_DOCS` set, rewrites the tables.
#[test]
fn the_page_lists_the_same_sentences() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/steps.md");
    let page = fs::read_to_string(path).expect("the step reference").replace("\r\n", "\n");
    let all = sentences();
    let mut sections =
        all.chunk_by(|one, next| one.keyword == next.keyword && !next.pattern.starts_with("P chooses O"));
    let mut parts: Vec<String> = page.split("<!-- sentences -->\n").map(str::to_owned).collect();
    for part in parts.iter_mut().skip(1) {
        let (_, prose) = part.split_once("<!-- end -->").expect("an end to the table");
        *part = format!("{}<!-- end -->{prose}", table(sections.next().expect("sentences for the table")));
    }
    assert!(sections.next().is_none(), "a section has no table");
    let current = parts.join("<!-- sentences -->\n");
    if env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(path, current).expect("a writable page");
    }
    assert_eq!(page, current, "run `UPDATE_DOCS=1 cargo test -p gatherkin-steps manual`");
}
