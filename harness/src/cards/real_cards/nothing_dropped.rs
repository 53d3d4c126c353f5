//! No word of a supported card is skipped: an edit that changes its meaning changes what it compiles to, or gets it refused.

use std::sync::LazyLock;

use gatherkin_engine::{Card, PrintedCard};
use itertools::Itertools;
use regex::RegexSet;
use sha2::{Digest, Sha256};

use super::edits::{self, Edit, Kind};
use super::pool;

/// The cards to edit rather than a sample: `all`, or names with `;` between them.
const CHOSEN: &str = "GATHERKIN_EDIT_CARDS";
const SEED: &str = "603";
const ONE_IN: u8 = 64;

/// Edits that leave the meaning as it was. Each pattern is matched against the text with `§` before the edited words.
const SAME_MEANING: [(Kind, &str); 7] = [
    // CR 113.6n: these matter only in building a deck, which a scenario never does.
    (Kind::Number, r"A deck can have up to §"),
    // CR 207.2d: a flavor word has no rules meaning.
    (Kind::Number, r"(?m)^[A-Z]\w*-§\d+ — "),
    // CR 400.3: a card goes to its owner's hand, graveyard or library, whoever's is named.
    (
        Kind::Controller,
        r"(?i)\b(put|return|shuffle)s? [^.]*\b(into|to|on (top|the bottom|[a-z ]*top or bottom) of) §their ",
    ),
    // Only the players who were told to do something are asked whether they did.
    (Kind::Controller, r"[Ee]ach opponent [^.]*\. [^.]*[Ee]ach §opponent who (can't|does)"),
    // One duration at the end covers the verbs joined to it by "and".
    (Kind::Duration, r"§ until end of turn (for each [^.,]* )?and [^.]*(this turn|until end of turn)"),
    // Only what is legendary can stop being so.
    (Kind::Condition, r"n't legendary§ if the [a-z ]+ is legendary"),
    // A way of paying that comes with a permission applies only when the permission is used.
    (Kind::Condition, r"§If you cast a spell this way, (mana of any type|you may spend mana)"),
];

fn means_the_same(text: &str, edit: &Edit) -> bool {
    static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| RegexSet::new(SAME_MEANING.map(|(_, it)| it)).unwrap());
    PATTERNS.matches(&marked(text, edit)).iter().any(|at| SAME_MEANING[at].0 == edit.kind)
}

fn marked(text: &str, edit: &Edit) -> String {
    [&text[..edit.place.start], "§", &text[edit.place.start..]].concat()
}

fn is_chosen(card: &PrintedCard, chosen: Option<&str>) -> bool {
    match chosen {
        Some("all") => true,
        Some(names) => names.split(';').any(|name| name.trim() == card.name),
        None => Sha256::digest(format!("{SEED}{}", card.name))[0].is_multiple_of(ONE_IN),
    }
}

#[test]
fn an_edit_to_the_text_changes_the_card_or_gets_it_refused() {
    let Some(cards) = pool::cards() else { return };
    let chosen = std::env::var(CHOSEN).ok();
    let (mut supported, mut tried, mut excused, mut dropped) = (0, Vec::new(), 0, Vec::new());
    for printed in cards.iter().map(|card| &card.printed).filter(|card| is_chosen(card, chosen.as_deref())) {
        let Ok(original) = Card::compile(printed).map(Card::notation) else { continue };
        supported += 1;
        for (face, text) in printed.faces.iter().map(|face| &face.text).enumerate() {
            for edit in edits::of(text) {
                tried.push(edit.kind);
                let mut edited = printed.clone();
                edited.faces[face].text = edit.applied_to(text);
                if !Card::compile(&edited).is_ok_and(|card| edit.kind == Kind::Nonsense || card.notation() == original)
                {
                    continue;
                }
                if means_the_same(text, &edit) {
                    excused += 1;
                } else {
                    let line = marked(text, &edit).lines().filter(|line| line.contains('§')).join("");
                    dropped.push(format!("{:?} | {} | {line} | {:?}", edit.kind, printed.name, edit.new));
                }
            }
        }
    }
    let tried = tried.into_iter().counts().into_iter().sorted().collect_vec();
    eprintln!("{supported} supported cards; edits: {tried:?}; {excused} meant the same");
    assert!(tried.len() == 5 || chosen.is_some() && supported > 0, "too few edits were tried");
    assert!(dropped.is_empty(), "{} edits made no difference:\n{}", dropped.len(), dropped.join("\n"));
}
