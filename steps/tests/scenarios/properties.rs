//! Seeded properties of the sentence reader.

use gatherkin_steps::{Keyword, ProblemKind, Step, Survey, sentences, survey};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{Invented, block_on};

fn read(keyword: Keyword, text: &str) -> Survey {
    block_on(survey(&[Step { keyword, text: text.to_owned(), doc_string: None }], &Invented))
}

fn examples() -> impl Strategy<Value = (Keyword, &'static str)> {
    select(
        sentences()
            .iter()
            .map(|sentence| (sentence.keyword, sentence.example.lines().next().unwrap_or_default()))
            .collect::<Vec<_>>(),
    )
}

fn words() -> impl Strategy<Value = &'static str> {
    select(sentences().iter().flat_map(|sentence| sentence.example.split_whitespace()).collect::<Vec<_>>())
}

/// Reading never breaks down, and whatever it points at is in the text.
fn reads_soundly(keyword: Keyword, text: &str) -> Result<(), TestCaseError> {
    for problem in read(keyword, text).problems {
        prop_assert!(problem.kind != ProblemKind::Fault || problem.message.contains("limit"), "{problem:?}");
        prop_assert!(problem.span.is_none_or(|span| text.get(span).is_some()));
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, cases: 300, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_soundly((keyword, example) in examples(), at: Index, noise in "\\PC{0,12}") {
        let (start, end) = example.split_at(at.index(example.len()));
        reads_soundly(keyword, &noise)?;
        reads_soundly(keyword, &format!("{start}{noise}{end}"))?;
        reads_soundly(keyword, &format!("{start}{noise}"))?;
    }

    #[test]
    fn shuffled_words_are_read_soundly((keyword, example) in examples(), edits in prop::collection::vec((any::<Index>(), words()), 1..4)) {
        let mut all: Vec<&str> = example.split(' ').collect();
        for (at, word) in edits {
            *at.get_mut(&mut all) = word;
            reads_soundly(keyword, &all.join(" "))?;
        }
    }

    #[test]
    fn case_spacing_quotes_and_full_stops_make_no_difference((keyword, example) in examples(), gap in "[ \t\u{a0}]{1,3}", shout: bool, stop: bool) {
        let kinds = |text: &str| read(keyword, text).problems.iter().map(|problem| (problem.kind, problem.step)).collect::<Vec<_>>();
        let curly = example.replace(" \"", " “").replace('"', "”").replace('\'', "’").replace(' ', &gap);
        let cased = if shout { curly.to_uppercase() } else { curly.to_lowercase() };
        prop_assert_eq!(kinds(&format!("{cased}{}", if stop { "." } else { "" })), kinds(example));
    }

    #[test]
    fn no_stray_word_is_ignored((keyword, example) in examples(), at: Index) {
        let outside_quotes = |&(at, _): &(usize, &str)| example[..at].matches('"').count() % 2 == 0;
        let gaps: Vec<usize> = example.match_indices(' ').filter(outside_quotes).map(|(at, _)| at).chain([example.len()]).collect();
        let (start, end) = example.split_at(*at.get(&gaps));
        let messages = |text: &str| read(keyword, text).problems.into_iter().map(|problem| problem.message).collect::<Vec<_>>();
        prop_assert_ne!(messages(&format!("{start} xyzzy{end}")), messages(example));
    }
}
