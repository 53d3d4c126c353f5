//! What must hold for any input. The property tests and the fuzz targets both call these, and a panic is a finding.

use std::path::Path;

use gatherkin_engine::{Card, read_card_file};
use gatherkin_steps::{CardSource, Keyword, MissingCard, ProblemKind, Step, survey};
use tokio::runtime::Builder;

use crate::source::Source;
use crate::suite::FeatureFile;

/// A feature file gives scenarios or mistakes, at lines that it has, and they can be shown.
pub fn feature_file(bytes: &[u8]) {
    let file = FeatureFile::parse(Source::from_bytes(Path::new("any.feature"), bytes));
    assert_ne!(file.scenarios.is_empty(), file.mistakes.is_empty());
    let lines = 1..=file.source.line_count();
    let scenarios = || file.scenarios.iter().chain(&file.salvaged);
    for mistake in file.mistakes.iter().chain(scenarios().flat_map(|scenario| &scenario.mistakes)).take(20) {
        assert!(lines.contains(&mistake.line));
        assert!(mistake.render("error", &file.source).contains("any.feature"));
    }
    for scenario in scenarios().take(20) {
        assert!(lines.contains(&scenario.line) && scenario.lines.contains(&scenario.line));
        assert!(!scenario.steps.is_empty() || !scenario.mistakes.is_empty());
        for written in &scenario.steps {
            let span = written.locate(Some(0..written.step.text.len()), &file.source);
            assert!(file.source.line(written.line).get(span).is_some());
        }
    }
}

struct Bundled;

impl CardSource for Bundled {
    fn find(&self, name: &str) -> Result<Card, MissingCard> {
        Card::bundled(name).ok_or(MissingCard::Unknown { advice: String::new() })
    }
}

/// A sentence, under any keyword, is understood or refused at words that it has. Further lines are its doc string.
pub fn sentence(text: &str) {
    let (text, doc_string) = text.split_once('\n').map_or((text, None), |(text, rest)| (text, Some(rest.to_owned())));
    let steps = [Keyword::Given, Keyword::When, Keyword::Then];
    let steps = steps.map(|keyword| Step { keyword, text: text.to_owned(), doc_string: doc_string.clone() });
    let runtime = Builder::new_current_thread().build().expect("a runtime without drivers cannot fail");
    for problem in runtime.block_on(survey(&steps, &Bundled)).problems {
        assert_ne!(problem.kind, ProblemKind::Fault, "{}", problem.message);
        assert!(!problem.message.is_empty());
        assert!(problem.step.is_none_or(|step| step < steps.len()));
        assert!(problem.span.is_none_or(|span| text.get(span).is_some()));
    }
}

/// A card file gives named cards, each of which compiles or is refused, or else at least one mistake.
pub fn card_file(bytes: &[u8]) {
    match read_card_file(&Source::from_bytes(Path::new("any.cards.yaml"), bytes).text) {
        Err(mistakes) => assert!(mistakes.first().is_some_and(|first| first.line > 0)),
        Ok(cards) => {
            for card in cards {
                assert!(!card.name.is_empty() && !card.faces.is_empty());
                if let Err(unreadable) = Card::compile(&card) {
                    assert!(unreadable.face < card.faces.len());
                }
            }
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};
    use proptest::test_runner::RngSeed;

    pub(crate) fn seeded() -> ProptestConfig {
        ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(613), failure_persistence: None, ..Default::default() }
    }

    /// One of `samples`, with a few stretches replaced by some of `scraps`.
    fn damaged(samples: Vec<String>, scraps: &'static [&'static str]) -> impl Strategy<Value = String> {
        let edits = prop::collection::vec((any::<Index>(), 0..12usize, select(scraps)), 0..5);
        (select(samples), edits).prop_map(|(sample, edits)| {
            let mut chars: Vec<char> = sample.chars().collect();
            for (at, length, scrap) in edits {
                let start = at.index(chars.len() + 1);
                chars.splice(start..(start + length).min(chars.len()), scrap.chars());
            }
            chars.into_iter().collect()
        })
    }

    fn features() -> impl Strategy<Value = String> {
        let scraps = &[
            "",
            "\n",
            "\r",
            "\u{a0}",
            "é",
            ":",
            "|",
            "\\",
            "<n>",
            "\n@",
            "\n#",
            "\n\"\"\"\n",
            "\nRule:",
            "\nGvien ",
            "\nExamples:\n| n |\n| 1 |\n",
            "\nBackground:\n",
            "\nScenario Outline:",
            "\nFeature:",
            "\u{1b}",
            "\n* ",
        ];
        damaged(vec![include_str!("author/template/example.feature").to_owned()], scraps)
    }

    fn sentences() -> impl Strategy<Value = String> {
        let scraps = &[
            "",
            " ",
            "\"",
            "“",
            "’s ",
            "İ",
            "é",
            "-",
            "99999999999999999999",
            " and ",
            ", ",
            ";",
            "{",
            "{G/",
            "}",
            "/",
            " the copy of ",
            " not ",
            " each ",
            " token",
            " targeting ",
            "X=",
            ".",
        ];
        damaged(gatherkin_steps::sentences().iter().map(|sentence| sentence.example.to_owned()).collect(), scraps)
    }

    fn card_files() -> impl Strategy<Value = String> {
        let scraps = &[
            "",
            "\n",
            "\t",
            ": ",
            "- ",
            "&a ",
            "*a",
            "{",
            "}",
            "[",
            "\"",
            "'",
            "#",
            "|",
            "é",
            "\n  faces:",
            "\n---\n",
        ];
        damaged(vec![include_str!("author/template/my.cards.yaml").to_owned()], scraps)
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_damaged_feature_file_is_read_or_refused(text in features()) {
            super::feature_file(text.as_bytes());
        }

        #[test]
        fn any_bytes_are_read_or_refused(bytes in any::<Vec<u8>>()) {
            super::feature_file(&bytes);
            super::card_file(&bytes);
        }

        #[test]
        fn a_damaged_sentence_is_understood_or_refused(text in sentences()) {
            super::sentence(&text);
        }

        #[test]
        fn a_damaged_card_file_is_read_or_refused(text in card_files()) {
            super::card_file(text.as_bytes());
        }
    }
}
