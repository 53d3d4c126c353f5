//! The messages for typical mistakes. After changing one, read the new text with `cargo insta review`.

use crate::support::{BOLT, Folder, LEGENDS, feature};

/// The message alone: the log and the board that follow a failure are tested elsewhere.
fn told(command: &str, folder: Folder) -> String {
    let output = folder.gatherkin(&[command, "."]);
    assert_ne!(output.status, 0, "{}", output.text);
    output.text.split("  What happened:").next().unwrap().replace(".\\", "./")
}

macro_rules! mistakes {
    ($($name:ident: $command:literal, $folder:expr;)*) => {$(
        #[test]
        fn $name() {
            insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
                insta::assert_snapshot!(told($command, $folder));
            });
        }
    )*};
}

fn file(lines: &[&str]) -> Folder {
    Folder::with(lines.join("\n"))
}

fn steps(lines: &[&str]) -> Folder {
    Folder::with(feature(&lines.join("\n    ")))
}

fn cards(lines: &[&str]) -> Folder {
    steps(&["Given Alice controls \"Ox\"", THEN]).and("my.cards.yaml", lines.join("\n"))
}

const THEN: &str = "Then Alice has 20 life";
const BEARS: &str = r#"Given Alice controls "Grizzly Bears""#;
const HOLDS_BOLT: &str = r#"Given Alice has "Lightning Bolt" in hand"#;
const ATTACK: &str = r#"When Alice attacks Bob with "Grizzly Bears""#;
const MANA: &str = "And Alice has unlimited mana";

mistakes! {
    misspelt_given: "run", steps(&["Gvien Alice has 20 life", THEN]);
    lower_case_keyword: "run", steps(&[BEARS, "then Alice has 20 life"]);
    colon_after_keyword: "run", steps(&["Given: Alice has 20 life", THEN]);
    step_without_keyword: "run", steps(&[r#"Alice controls "Forest""#, THEN]);
    step_on_two_lines: "run", steps(&[BEARS, r#"  attached to "Forest""#, THEN]);
    misspelt_scenario: "run", file(&["Feature: F", "Senario: S", THEN]);
    scenario_without_colon: "run", file(&["Feature: F", "Scenario S", THEN]);
    no_feature_line: "run", file(&["Scenario: S", THEN]);
    no_scenario_line: "run", file(&["Feature: F", BEARS, THEN]);
    two_features: "run", file(&["Feature: F", "Scenario: S", THEN, "Feature: G"]);
    late_background: "run", file(&["Feature: F", "Scenario: S", THEN, "Background:", BEARS]);
    quoted_example_in_description: "run", file(&["Feature: F", "Example: A player casts a spell."]);
    another_language: "run", file(&["# language: fr", "Fonctionnalité: F"]);
    rich_text: "run", file(&["{\\rtf1\\ansi Feature: F}"]);
    misnamed_file: "run", Folder::new().and("a.feature.txt", feature(THEN));
    unclosed_custom_card: "run", steps(&["Given a custom card:", r#"""""#, "Ox {G}", THEN]);
    table_of_cards: "run", steps(&[BEARS, "| Forest |", THEN]);
    outline_without_examples: "run", file(&["Feature: F", "Scenario Outline: S", "Then Alice has <n> life"]);
    unknown_placeholder: "run", steps(&["Then Alice has <life> life", "Examples:", "| total |", "| 20 |"]);
    ragged_examples: "run", steps(&["Then Alice has <n> life", "Examples:", "| n |", "| 20 | 3 |"]);
    tag_with_a_space: "run", file(&["@cr: 613.1", "Feature: F", "Scenario: S", THEN]);
    tags_with_commas: "run", file(&["@cr:613.1, @cr:613.2", "Feature: F", "Scenario: S", THEN]);
    misspelt_pending: "check", file(&["Feature: F", "@pendng", "Scenario: S", THEN]);
    rule_number_as_a_tag: "check", file(&["Feature: F", "@613.4c @CR:613.1", "Scenario: S", THEN]);
    tag_of_no_rule: "check", file(&["Feature: F", "@cr:613.99", "Scenario: S", THEN]);
    duplicate_title: "check", file(&["Feature: F", "Scenario: S", THEN, "Scenario: S", THEN]);
    pending_that_passes: "run", file(&["Feature: F", "@pending", "Scenario: S", THEN]);

    no_then: "run", steps(&[BEARS]);
    given_after_when: "run", steps(&[BOLT, "Given Alice has 3 life", THEN]);
    action_as_given: "run", steps(&[HOLDS_BOLT, r#"And Alice casts "Lightning Bolt" targeting Bob"#, THEN]);
    unknown_sentence: "run", steps(&[r#"Given Alice has "Forest" in play"#, THEN]);
    misspelt_verb: "run", steps(&[r#"Given Alice contols "Forest""#, THEN]);
    card_without_quotes: "run", steps(&["Given Alice controls Grizzly Bears", THEN]);
    unclosed_quote: "run", steps(&[r#"Given Alice controls "Grizzly Bears"#, THEN]);
    misspelt_card: "run", steps(&[r#"Given Alice controls "Grizly Bears""#, THEN]);
    unknown_player: "run", steps(&["Given Carol has 3 life", THEN]);
    misspelt_keyword_ability: "run", steps(&[BEARS, r#"Then "Grizzly Bears" does not have flyng"#]);
    misspelt_type: "run", steps(&["Then Alice controls no craetures"]);
    mana_without_braces: "run", steps(&["Given Alice's mana pool is 2G", THEN]);
    card_not_in_scenario: "run", steps(&[BEARS, r#"Then "Hill Giant" is tapped"#]);
    ambiguous_name: "run", steps(&[BEARS, r#"And Bob controls "Grizzly Bears""#, r#"Then "Grizzly Bears" is 2/2"#]);
    no_mana: "run", steps(&[HOLDS_BOLT, r#"When Alice casts "Lightning Bolt" targeting Bob"#, THEN]);
    creature_in_opponents_turn: "run",
        steps(&[r#"Given Bob has "Grizzly Bears" in hand"#, "And Bob has unlimited mana", r#"When Bob casts "Grizzly Bears""#, THEN]);
    summoning_sick_attacker: "run",
        steps(&[&format!("{BEARS} summoning sick"), r#"When Alice attacks Bob with "Grizzly Bears""#, THEN]);
    spell_left_on_the_stack: "run",
        steps(&[HOLDS_BOLT, MANA, r#"When Alice casts "Lightning Bolt" targeting Bob"#, "Then Bob has 17 life"]);
    wrong_size: "run", steps(&[BEARS, r#"Then "Grizzly Bears" is 3/3"#]);
    unstated_choice: "run", steps(&[LEGENDS, r#"Then "old" is on the battlefield"#]);
    part_of_a_name: "run", steps(&[BEARS, r#"Then Alice controls no "Bears""#]);
    damage_not_dealt_yet: "run", steps(&[BEARS, ATTACK, "Then Bob has 18 life"]);
    blocker_before_attacker: "run",
        steps(&[BEARS, r#"And Bob controls "Hill Giant""#, ATTACK, r#"And Bob blocks "Hill Giant" with "Grizzly Bears""#, THEN]);
    sacrifice_as_an_action: "run", steps(&[BEARS, r#"When Alice sacrifices "Grizzly Bears""#, THEN]);
    answer_nobody_asked_for: "run", steps(&[BOLT, "And Alice chooses yes", THEN]);

    unreadable_rules_text: "run", cards(&["- name: Ox", "  type: Creature — Ox", "  pt: 2/2", "  text: Juggle plates."]);
    unknown_key_in_card_file: "run", cards(&["- name: Ox", "  type: Artifact", "  txet: Flash"]);
    duplicate_key_in_card_file: "run", cards(&["- name: Ox", "  type: Artifact", "  type: Land"]);
}

#[test]
fn each_habit_is_shown_sentences_that_are_right() {
    let sample = |part: &'static str| match part {
        "P" => "Alice",
        "Q" => "Bob",
        "O" => "\"Grizzly Bears\"",
        "T" => "\"Hill Giant\"",
        "N" => "2",
        "M" => "{G}",
        "…" => "",
        words => words.split('|').next().unwrap(),
    };
    let board = r#"Given Alice controls "Grizzly Bears" and "Hill Giant""#;
    let check = |step: &str| steps(&[board, step, THEN]).gatherkin(&["check", "."]);
    for entry in include_str!("../../../steps/src/manual/habits.txt").split("\n\n").skip(1) {
        let (wordings, advice) = entry.split_once("\n> ").unwrap();
        for wording in wordings.lines() {
            let step = wording.split(' ').map(sample).collect::<Vec<_>>().join(" ").replace(" 's", "'s");
            let output = check(&step);
            output.exits(1).says(advice.trim_end().split('$').next().unwrap());
            let quoted = output.text.split('`').skip(1).step_by(2);
            for shown in quoted.filter(|it| ["Given ", "When ", "Then "].iter().any(|word| it.starts_with(word))) {
                check(shown).exits(0);
            }
        }
    }
}

#[test]
fn the_terms_that_steps_prints_are_those_of_the_docs() {
    let page = include_str!("../../../docs/steps.md").replace("\\|", "|");
    for form in include_str!("../../src/author/terms.txt").split('`').skip(1).step_by(2) {
        assert!(page.contains(&format!("`{form}`")), "{form}");
    }
    Folder::new().gatherkin(&["steps", "flashback"]).exits(0).says("P casts").says("using KEYWORD");
}
