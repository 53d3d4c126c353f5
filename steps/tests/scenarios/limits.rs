//! Input past a limit ends in a fault that says so.

use gatherkin_steps::ProblemKind;

use crate::problem;

#[track_caller]
fn advice_at_limit(scenario: &str) -> String {
    let problem = problem(&format!("{scenario}\nThen Bob has 20 life"));
    assert_eq!(problem.kind, ProblemKind::Fault, "{problem:?}");
    assert!(problem.message.contains("limit"), "{problem:?}");
    problem.advice.unwrap_or_default()
}

#[test]
fn counts() {
    advice_at_limit(r#"Given Alice controls 1000000000 "Cub""#);
    advice_at_limit("Given Alice has 99999999999999999999 life");
    advice_at_limit(&format!("Given Alice has {}\"Cub\" in hand", "10000 \"Cub\", ".repeat(2)));
}

#[test]
fn length_and_nesting() {
    advice_at_limit(&format!("Given Alice controls \"{}\"", "x".repeat(20_000)));
    advice_at_limit(&format!("When {}\"Cub\" resolves", "the triggered ability of ".repeat(100)));
    advice_at_limit(&format!("Then {}Bob has 20 life", "it is possible that ".repeat(100)));
}

#[test]
fn a_loop() {
    advice_at_limit(
        "Given Alice controls \"Echo Bell\"\nWhen Alice applies the effect \"You gain 1 life.\"\nWhen the stack resolves",
    );
}

#[test]
fn too_many_games_suggest_an_answer() {
    let hand =
        (1..=20).map(|card| format!("Given Alice has \"Cub\" called \"card {card}\" in hand\n")).collect::<String>();
    let scenario = format!("{hand}When Alice applies the effect \"Discard ten cards.\"");
    assert!(advice_at_limit(&scenario).contains("Alice takes any one answer"));
    let settled = format!("{scenario}\nWhen Alice takes any one answer\nThen Alice has 10 cards in hand");
    assert_eq!(crate::play(&settled).problems, []);
}
