//! What an author is told.

use pretty_assertions::assert_eq;

use crate::{play, problem, steps};

fn advice(scenario: &str) -> String {
    problem(scenario).advice.unwrap_or_default()
}

#[test]
fn all_mistakes_come_at_once_and_point_at_their_words() {
    let scenario = r#"
        Given Alcie controls “Cub” wth 2 counters
        Given Bob controls "Nonesuch"
        Then "Cub" doesn’t have  flyng"#;
    let steps = steps(scenario);
    let pointed_at = |problem: &gatherkin_steps::Problem| {
        steps[problem.step.unwrap()].text[problem.span.clone().unwrap()].to_owned()
    };
    let words: Vec<_> = play(scenario).problems.iter().map(pointed_at).collect();
    assert_eq!(words, ["Alcie", "wth 2 counters", "\"Nonesuch\"", "flyng"]);
}

#[test]
fn a_misspelt_sentence_is_shown_the_nearest() {
    for (step, pattern) in [
        ("Given Alice has 3 lifes", "P has N life"),
        ("Given Alice has infinite mana", "P has unlimited mana"),
        (r#"When Alice csats "Zap" targeting Bob"#, "P casts [and resolves] O [OPTIONS]"),
        ("When the stak resolves", "the stack resolves"),
        ("When the game goes to the end step", "the game moves to [the|P's] [next] STEP"),
        ("Then Alice's pool is {G}", "P's mana pool is MANA|empty"),
    ] {
        let advice = advice(step);
        assert!(advice.starts_with(&format!("The nearest sentence is `{pattern}`")), "{step}: {advice}");
    }
}

#[test]
fn a_misspelt_word_is_shown_the_nearest() {
    for (step, word) in [
        (r#"Then "Cub" has flyng"#, "flying"),
        (r#"Then "Cub" is a Gobblin"#, "Goblin"),
        (r#"Then "Cub" is taped"#, "tapped"),
        (r#"Then "Cubb" is tapped"#, "Cub"),
        ("Then Bob has 1 posion counter", "poison"),
        ("Then Alcie has 20 life", "Alice"),
    ] {
        assert_eq!(advice(&format!("Given Alice controls \"Cub\"\n{step}")), format!("Did you mean \"{word}\"?"));
    }
}

#[test]
fn a_sentence_under_the_wrong_keyword_is_told_its_own() {
    assert_eq!(advice("Then the stack resolves"), "It reads like a When sentence: start it with `When`.");
}

#[test]
fn a_wrong_value_comes_with_a_plain_diff() {
    let problem = problem("Then Bob has 18 life");
    assert_eq!(problem.message, "Bob's life total is 20, not 18.");
    assert_eq!(problem.diff.as_deref(), Some("< expected / actual >\n<18\n>20"));
}

#[test]
fn an_ambiguous_name_lists_what_it_fits() {
    let problem = problem("Given Alice controls \"Cub\" tapped\nGiven Bob has \"Cub\" in hand\nThen \"Cub\" is 2/2");
    assert_eq!(
        problem.message,
        "\"Cub\" could mean any of these: the first \"Cub\" on the battlefield under Alice's control, tapped; \
         the second \"Cub\" in Bob's hand."
    );
}

#[test]
fn an_illegal_action_cites_its_rule() {
    let scenario =
        "Given Alice controls \"Cub\" summoning sick\nWhen Alice attacks Bob with \"Cub\"\nThen Bob has 20 life";
    assert!(problem(scenario).message.contains("(rule "));
}

#[test]
fn the_open_answer_that_broke_a_step_can_be_pasted_in() {
    let start = r#"
        Given Alice controls "Cub" and "Ogre"
        When "Mimic" enters under Alice's control"#;
    let broken = problem(&format!("{start}\nThen \"Mimic\" is not 3/3"));
    assert_eq!(broken.open_answers, [r#"Alice chooses yes for "Mimic""#, r#"Alice copies "Ogre" for "Mimic""#]);
    let answered = format!("{start}\nWhen {}\nThen \"Mimic\" is 3/3", broken.open_answers.join("\nWhen "));
    assert_eq!(play(&answered).problems, []);
}

#[test]
fn a_result_expected_too_soon_is_told_of_the_stack() {
    let cast =
        "Given Alice has \"Zap\" in hand\nGiven Alice has unlimited mana\nWhen Alice casts \"Zap\" targeting Bob";
    assert!(advice(&format!("{cast}\nThen Bob has 18 life")).starts_with("\"Zap\" is still on the stack."));
}
