//! The cursor, and the promise that no text makes the compiler panic, hang or overflow its stack.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Parser, read};
use crate::{CardPart, PrintedCard, PrintedFace, oracle};

fn matches(phrase: &str, text: &str) -> bool {
    read(text, &[], |p| p.expect(phrase)).is_ok()
}

#[test]
fn a_phrase_has_choices_and_options() {
    assert!(matches("draw[s] (a|one) [extra] card", "Draws one card"));
    assert!(matches("draw[s] (a|one) [extra] card", "draw a extra card"));
    assert!(matches("(a|an) owner's, too|else", "an owner’s, too"));
    assert!(!matches("draw[s] (a|one) card", "draw card"));
}

#[test]
fn a_phrase_ends_with_a_token() {
    assert!(!matches("tap", "tapped"));
    assert!(matches("tap|tapped", "tapped"));
}

#[test]
fn a_list_needs_its_conjunction() {
    let letters = |text| read(text, &[], |p| p.list("and", |p| p.pick(&[("a", 1), ("b", 2), ("c", 3)])));
    assert_eq!(letters("a, b, and c"), Ok(vec![1, 2, 3]));
    assert_eq!(letters("a and b"), Ok(vec![1, 2]));
    assert!(letters("a, b").is_err());
}

#[test]
fn a_failed_attempt_leaves_nothing_behind() {
    let rule = |p: &mut Parser| {
        p.attempt(|p| p.new_var().and_then(|_| p.expect("one two")));
        p.expect("one three").map(|()| p.scope().vars)
    };
    assert_eq!(read("one three", &[], rule), Ok(0));
}

#[test]
fn the_refused_span_runs_from_the_first_unread_word_to_the_end_of_its_sentence() {
    let refused = oracle::instructions("Scry 9. Tap target Yeti with a wobbly hat. Scry 8.").unwrap_err();
    assert_eq!(refused.words, "wobbly hat");
}

/// Compiles the text as a permanent and as a spell. A refusal has to point into the text.
fn compile(text: &str) {
    for (type_line, pt) in [("Creature — Yeti", "1/1"), ("Sorcery", "")] {
        let (name, type_line, pt) = ("Vex, the Tidy".to_owned(), type_line.to_owned(), pt.to_owned());
        let face = PrintedFace { name: name.clone(), type_line, pt, text: text.to_owned(), ..PrintedFace::default() };
        if let Err(refused) = oracle::card(&PrintedCard { name, faces: vec![face], ..PrintedCard::default() }) {
            assert_eq!(refused.part, CardPart::Text);
            assert!(text.get(refused.span).is_some(), "the span is not in {text:?}");
        }
    }
    drop((oracle::instructions(text), oracle::token(text), oracle::keyword(text)));
}

#[test]
fn endless_nesting_and_repetition_are_refused_or_read() {
    let texts = [
        ("Tap target Yeti", " attached to a Yeti", "."),
        ("Scry X, where X is", " twice", " 3."),
        ("Scry X, where X is 1", " plus the number of Yetis with power equal to 1", "."),
        ("If you control a Yeti", " and you control a Yeti", ", scry 9."),
        ("Tap target Yeti that's", " not", " tapped."),
        ("Tap target ", "non", "Yeti creature."),
        ("", "Yetis have \"", "Scry 9."),
        ("", "You may scry 9. When you do, ", "scry 9."),
        ("", "Scry 9. ", ""),
        ("", "Scry 9.\n", ""),
        ("Scry 9", ", then scry 9", "."),
        ("Tap target Yeti", ", target Yeti", ", and target Yeti."),
        ("Tap target Yeti", " or Yeti you control", "."),
        ("", "Choose one —\n• ", "Scry 9."),
        ("", "(", ""),
        ("Add ", "{G}", "."),
    ];
    for (before, repeated, after) in texts {
        compile(&format!("{before}{}{after}", repeated.repeat(600)));
    }
}

const FRAGMENTS: &str = "target|Yeti|creature|creatures you control|card|from your graveyard|it|its|them|they|that player|that many|\
    each opponent|each|another|up to two|a|X|0|9999999|half|twice|the rest|from among them|this way|Vex|this creature|'s|controller|power|\
    Destroy|Exile|Return|Put|Create|Draw|Sacrifice|Counter|Copy|Add|Choose one —|Look at the top two cards of your library|you may|\
    deals|damage to|gets|+X/-1|+1/+1 counter|on|gains|flying|until end of turn|to the battlefield|into your hand|1/1 red Yeti creature token|\
    if|If you do,|When you do,|unless|pays|instead|Otherwise,|for each|where X is|equal to|the number of|with|and|or|then|,|.|.|:|\n|•|\"|—|\
    {T}|{X}|{G}|When|Whenever|At the beginning of|the next end step|enters|dies|would|as long as";

/// Invented cards that compile, to be cut and spliced.
const SOUND: [&str; 7] = [
    "Look at the top nine cards of your library . You may put a Yeti card from among them into your hand . Put the rest into your graveyard .",
    "Whenever a Yeti dies , each opponent may sacrifice a Clue . Each opponent who doesn't loses X life , where X is its power .",
    "Vex deals 9 damage to target Yeti . If this spell was kicked , it deals 8 damage to that creature instead .",
    "{T} : Exile another target Yeti . Return it to the battlefield at the beginning of the next end step . It gains reach .",
    "You may pay {9} . When you do , tap each Yeti target player controls unless they discard nine cards .",
    "Choose one — \n • For each Yeti , its controller mills nine cards . \n • Create a token that's a copy of target Yeti , except it's 9/9 .",
    "If a Yeti you control would die , exile it instead . \n Yetis you control get +9/+0 as long as it's your turn .",
];

fn spliced() -> impl Strategy<Value = String> {
    let piece = (0..SOUND.len(), 0..30usize, 0..30usize, any::<bool>());
    prop::collection::vec(piece, 1..4).prop_map(|pieces| {
        let words = pieces.into_iter().flat_map(|(text, skip, take, from_start)| {
            SOUND[text].split(' ').skip(if from_start { 0 } else { skip }).take(take)
        });
        words.collect::<Vec<_>>().join(" ")
    })
}

#[test]
fn the_spliced_texts_are_sound_when_whole() {
    for text in SOUND {
        let card = |type_line: &str| {
            let face = PrintedFace {
                name: "Vex".into(),
                type_line: type_line.into(),
                text: text.into(),
                ..PrintedFace::default()
            };
            oracle::card(&PrintedCard { name: "Vex".into(), faces: vec![face], ..PrintedCard::default() })
        };
        assert_eq!(card("Artifact").or_else(|_| card("Sorcery")).err(), None);
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(603), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_characters_are_read_or_refused(letters in prop::collection::vec(any::<char>(), 0..60)) {
        compile(&letters.into_iter().collect::<String>());
    }

    #[test]
    fn any_words_of_the_game_are_read_or_refused(
        words in prop::collection::vec(prop::sample::select(FRAGMENTS.split('|').collect::<Vec<_>>()), 0..25),
    ) {
        compile(&words.join(" "));
    }

    #[test]
    fn spliced_cards_are_read_or_refused(text in spliced()) {
        compile(&text);
    }
}
