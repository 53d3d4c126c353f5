//! No false green.

use gatherkin_steps::ProblemKind::{self, Failed, Invalid, Unsupported};

use crate::{play, steps};

const BOARD: &str = r#"
    Given Alice controls "Cub" and "Meadow"
    Given Bob controls "Ogre"
    Given Alice has "Zap", "Mimic" and "Flare" in hand
"#;
const MANA: &str = "Given Alice has unlimited mana\n";

/// Each case goes wrong in its last step that is not the closing check, in this way.
#[track_caller]
fn each_is(kind: ProblemKind, setup: &str, cases: &[&str]) {
    let mut wrong = Vec::new();
    for case in cases {
        let scenario = format!("{setup}\n{}", case.replace(" / ", "\n"));
        let last = steps(&scenario).len() - 1;
        let problems = play(&format!("{scenario}\nThen Alice has no emblems")).problems;
        if problems.first().map(|problem| (problem.kind, problem.step)) != Some((kind, Some(last))) {
            wrong.push(format!("{case}\n  {problems:?}"));
        }
    }
    assert!(wrong.is_empty(), "not {kind:?} in the last step:\n{}", wrong.join("\n"));
}

#[test]
fn a_false_check_fails() {
    each_is(
        Failed,
        BOARD,
        &[
            r#"Then "Cub" is 3/3"#,
            r#"Then "Cub" is 2/2 and tapped"#,
            r#"Then "Cub" is not tapped and white"#,
            r#"Then "Cub" is a 2/2 red creature"#,
            r#"Then "Cub" is a token"#,
            r#"Then "Cub" is named "Ogre""#,
            r#"Then "Cub" is controlled by Bob"#,
            r#"Then "Cub" is attached"#,
            r#"Then "Zap" is in Bob's hand"#,
            r#"Then "Zap" is untapped"#,
            r#"Then "Mimic" is a permanent"#,
            r#"Then "Cub" has flying"#,
            r#"Then "Cub" has 1 +1/+1 counter"#,
            r#"Then "Cub" does not have flying and power 2"#,
            r#"Then "Cub" has the type line "Creature""#,
            r#"Then "Cub" has triggered 1 time"#,
            r#"Then "Cub" no longer exists"#,
            r#"Then "Cub" died"#,
            r#"Then "Zap" was cast"#,
            r#"Then "Zap" would cost {1}"#,
            r#"Then "Meadow" could produce {W} and {G}"#,
            r#"Then "Meadow" could produce no mana"#,
            r#"Then 2 "Cub" are untapped"#,
            r#"Then each "Bear" token is not tapped"#,
            r#"Then the "Cub" token is not tapped"#,
            r#"Then the second "Cub" is not tapped"#,
            r#"Then Bob's "Cub" does not have flying"#,
            r#"Then the top of the stack is not red"#,
            r#"Then Alice controls "Ogre""#,
            r#"Then Alice controls "Cub" and "Cub""#,
            r#"Then Alice has "Cub" in hand"#,
            r#"Then the top of Alice's library is "Zap""#,
            r#"Then the stack is "Zap""#,
            "Then Alice controls 1 permanent",
            "Then Alice controls at least 2 creatures",
            "Then Alice has 2 cards in hand",
            "Then Alice has 19 life",
            "Then Alice has 1 poison counter",
            "Then Alice's mana pool is {W}",
            "Then Alice's library is empty",
            "Then Alice's library was shuffled",
            "Then Alice gained life 1 time",
            "Then Alice is the monarch",
            "Then Alice has the initiative",
            "Then Alice has won the game",
            "Then the game is a draw",
            "Then the stack has 1 object",
            "Then it is day",
            "Then it is Bob's turn",
            "Then it is Alice's upkeep",
            "Then Bob has priority",
            "Then it is possible that Bob has 19 life",
        ],
    );
}

#[test]
fn an_unknown_word_is_invalid_even_where_it_is_denied() {
    each_is(
        Invalid,
        BOARD,
        &[
            "Then Alice dances",
            "Then Carol has 20 life",
            "Then Carol is not the monarch",
            "Then Alice has 20 life or so",
            "Then Alice has no posion counters",
            "Then Alice controls no Gobblins",
            "Then Alice controls no creatures with flyng",
            "Then Alice controls no nonartefact creatures",
            r#"Then Alice controls no creatures named "Ogree""#,
            r#"Then Alice controls no "Ogree" tokens"#,
            r#"Then "Cubb" is not tapped"#,
            r#"Then "Cub" is not taped"#,
            r#"Then "Cub" is not 3/3 creature"#,
            r#"Then "Cub" is not a Gobblin"#,
            r#"Then "Cub" does not have flyng"#,
            r#"Then "Cub" does not have protection from purple"#,
            r#"Then "Cub" has no chrage counters"#,
            r#"Then "Cub" was not eaten"#,
            r#"Then "Greeter" did not die"#,
            r#"Then Alice cannot cast "Zapp""#,
            r#"Then Alice cannot cast "Zap" targeting Carol"#,
            r#"Then Alice cannot cast "Zap" using flashbak"#,
            r#"Then Alice cannot activate the "equipp" ability of "Cub""#,
            r#"Then Alice cannot juggle "Cub""#,
            r#"Then Alice cannot play "Zap" because of rule seven"#,
            r#"Then it is possible that "Cub" is not taped"#,
            r#"Given Alice controls "Nonesuch""#,
            r#"Given Alice controls a 1/1 white Soldeir creature token"#,
            r#"Given Alice controls "Cub" with the name "Nonesuch" chosen"#,
            r#"Given "Cub" has 2 chrage counters"#,
            r#"Given Alice has 3 life :: stray"#,
            "Given a custom card:",
            "Given a custom card: :: Blob {G}|Creature — Ooze",
            "Given a custom card: :: Blob {G}|Creatur — Ooze|1/1",
            "Given the players are Carol and Dave",
            "When the game moves to the untap step",
            "When the stack resolves / Given Alice has 3 life",
        ],
    );
}

#[test]
fn an_ambiguous_reference_is_invalid() {
    let setup = format!("{BOARD}{MANA}Given Bob controls \"Cub\"\nGiven Alice has \"Zap\" in graveyard");
    each_is(
        Invalid,
        &setup,
        &[
            r#"Given "Cub" is tapped"#,
            r#"When Alice casts "Zap" targeting "Cub""#,
            r#"Then "Cub" is 2/2"#,
            r#"Then "Cub" is not tapped"#,
            r#"Then Alice can cast "Zap""#,
            r#"Then Alice cannot activate "Cub""#,
            r#"Then it is possible that "Cub" is 2/2"#,
            r#"When Alice attacks Bob with each "Cub""#,
            r#"Given Alice controls "Two-Way Dial" / When Alice activates "Two-Way Dial""#,
            r#"Given Alice controls "Two-Way Dial" / Then Alice cannot activate "Two-Way Dial""#,
            r#"Given Alice controls "Meadow" called "spare" / When Alice taps "Meadow" for mana"#,
            r#"When Alice casts "Flare" targeting Bob"#,
        ],
    );
}

#[test]
fn an_illegal_action_fails() {
    each_is(
        Failed,
        BOARD,
        &[
            r#"When Alice casts "Zap" targeting Bob"#,
            r#"When Alice casts "Zap""#,
            r#"When Alice activates "Cub""#,
            r#"When Alice taps 2 "Meadow" for mana"#,
            r#"When Alice taps "Meadow" for {G}"#,
            r#"When Alice attacks Bob with "Ogre""#,
            r#"When Bob attacks Alice with "Ogre""#,
            r#"When Bob blocks "Cub" with "Ogre""#,
            r#"When combat ends / When Alice attacks Bob with "Cub""#,
            r#"When Alice passes priority / When Alice taps "Meadow" for mana"#,
            "When the top of the stack resolves",
            "When combat damage is dealt",
            r#"When Alice attacks Bob with "Cub" / When the game moves to the first-strike damage step"#,
            "When Bob concedes / When the turn ends",
        ],
    );
    each_is(
        Failed,
        &format!("{BOARD}{MANA}"),
        &[
            r#"When Alice casts "Zap" targeting "Meadow""#,
            r#"When Alice casts "Zap" targeting Bob and Alice"#,
            r#"When Alice casts "Zap" kicked targeting Bob"#,
            r#"When Alice casts "Mimic" / When Alice casts "Zap" targeting Bob / When "Mimic" resolves"#,
        ],
    );
}

#[test]
fn an_answer_that_nobody_asked_for_fails() {
    each_is(
        Failed,
        &format!("{BOARD}{MANA}"),
        &[
            "When Alice chooses yes",
            "When Alice takes any one answer",
            r#"When Alice casts "Mimic" / When Alice copies "Cub""#,
            r#"When Alice casts and resolves "Mimic" / When Bob copies "Cub""#,
            r#"When Alice casts and resolves "Mimic" / When Alice sacrifices "Cub""#,
            r#"When Alice casts and resolves "Mimic" / When Alice copies "Meadow""#,
            r#"When Alice casts and resolves "Mimic" / When Alice copies "Cub" for "Zap""#,
            r#"When Alice casts and resolves "Mimic" / When Alice copies "Cub" / When Alice copies "Cub""#,
            r#"When Alice casts and resolves "Mimic" / Then Bob has 20 life / When Alice copies "Cub""#,
            r#"When Alice applies the effect "Sacrifice a creature." / When Alice sacrifices "Meadow""#,
            r#"Then Alice cannot copy "Meadow""#,
            r#"Then Alice must choose from "Cub""#,
        ],
    );
}

#[test]
fn a_teams_choice_is_each_teammates() {
    each_is(
        Failed,
        "Given the players are Alice, Bob, Carol and Dave\nGiven it is a Two-Headed Giant game",
        &[r#"When Alice applies the effect "Each player's life total becomes 10." / Then Bob has no choice to make"#],
    );
}

#[test]
fn an_outcome_that_hangs_on_an_open_question_fails() {
    each_is(
        Failed,
        &format!("{BOARD}{MANA}"),
        &[
            r#"When Alice casts and resolves "Zap" / Then Bob has 18 life"#,
            r#"When Alice casts and resolves "Zap" / Then Bob has 20 life"#,
            r#"When Alice casts and resolves "Zap" / Then Alice has no choice to make"#,
            r#"When Alice casts and resolves "Zap" / When Alice attacks Bob with "Cub""#,
            r#"When Alice casts and resolves "Mimic" / When Alice chooses yes / Then "Mimic" is 3/3"#,
            r#"When Alice casts and resolves "Mimic" / Then "Mimic" is on the battlefield"#,
            r#"Given Alice controls "Cub" / When Alice applies the effect "Sacrifice a creature." / Then Alice has no choice to make"#,
            r#"Given Alice controls "Cub" / When Alice applies the effect "Sacrifice a creature." / Then the first "Cub" died"#,
            r#"Given Alice controls "Cub" / When Alice applies the effect "Sacrifice a creature." / Then the last "Cub" died"#,
        ],
    );
}

#[test]
fn an_answer_that_could_go_to_either_source_is_invalid() {
    let setup = r#"
        Given Alice controls "Shy Greeter" called "one" and "Shy Greeter" called "other"
        When "Cub" enters under Alice's control
        When the stack resolves"#;
    each_is(Invalid, setup, &["When Alice chooses yes"]);
}

#[test]
fn can_and_cannot_hold_only_for_the_stated_reason() {
    each_is(
        Failed,
        BOARD,
        &[
            r#"Then Alice can cast "Zap""#,
            r#"Then Alice cannot cast "Zap""#,
            r#"Then Alice cannot cast "Flare""#,
            r#"Then Alice cannot tap "Meadow" for mana"#,
            r#"Then Alice cannot attack Bob with "Cub""#,
            r#"Then Alice cannot play "Zap" for lack of mana"#,
            r#"Then Alice cannot play "Zap" because of rule 702.9"#,
            r#"Then Alice cannot activate the "Cub" token"#,
            r#"Then Bob cannot block "Cub" with "Ogre""#,
            r#"When Alice passes priority / Then Alice cannot play "Zap""#,
        ],
    );
    each_is(
        Failed,
        &format!("{BOARD}{MANA}When Alice casts and resolves \"Mimic\""),
        &[
            r#"Then Alice cannot copy "Cub""#,
            r#"Then Alice can copy "Meadow""#,
            r#"Then Alice must choose from "Cub""#,
            r#"Then Alice must choose from "Cub", "Ogre" and "Meadow""#,
        ],
    );
}

#[test]
fn unreadable_text_is_unsupported_before_anything_is_played() {
    each_is(
        Unsupported,
        BOARD,
        &[
            r#"Given Bob has "Riddle" in graveyard"#,
            r#"Then Bob has 1 life / When "Riddle" enters under Bob's control"#,
            r#"When Alice applies the effect "Flummox the nearest teapot.""#,
            r#"Then Alice cannot apply the effect "Flummox the nearest teapot.""#,
            "Given a custom card: :: Blob {G}|Instant|Flummox the nearest teapot.",
        ],
    );
}

#[test]
fn a_scenario_without_a_then_is_invalid() {
    for scenario in ["", BOARD, "When the stack resolves"] {
        assert_eq!(crate::problem(scenario).kind, Invalid, "{scenario}");
    }
}

#[test]
fn an_action_after_the_last_then_must_be_legal() {
    assert_eq!(crate::problem("Then Bob has 20 life\nWhen combat damage is dealt").kind, Failed);
}

#[test]
fn what_the_engine_lacks_of_teams_and_looking_is_unsupported() {
    each_is(
        Unsupported,
        "Given the players are Alice, Bob, Carol and Dave\nGiven it is a Two-Headed Giant game\n",
        &[
            r#"When Alice applies the effect "The active player draws a card.""#,
            r#"Given the top of Alice's library is "Zap" / When Alice applies the effect "Scry 1." / Then Alice cannot look at "Zap" while choosing"#,
        ],
    );
}
