//! What a runner gets besides pass or fail.

use gatherkin_steps::{Detail, ProblemKind, explain, survey};
use pretty_assertions::assert_eq;

use crate::{Invented, block_on, play, problem, steps};

const ZAP: &str = r#"
    Given Alice has "Zap" in hand
    Given Bob controls "Cub"
    Given Alice has unlimited mana
    When Alice casts "Zap"
    When the stack resolves
"#;

#[test]
fn a_failure_comes_with_its_board_and_a_log_by_step() {
    let verdict = play(&format!("{ZAP}Then \"Cub\" did not die"));
    let account = verdict.account.expect("the failed game");
    assert!(account.board.contains(&"  graveyard: Cub".to_owned()), "{:?}", account.board);
    assert_eq!(account.log.first().map(|line| line.step), Some(3));
    assert_eq!(account.log.last().map(|line| line.step), Some(4));
    assert!(verdict.rules_applied.contains(&"704.5g".to_owned()));
}

#[test]
fn a_pass_has_an_account_only_on_request_and_the_rules_of_every_branch() {
    let scenario = format!("{ZAP}Then the stack is empty");
    let verdict = play(&scenario);
    assert_eq!((verdict.problems, verdict.account), (vec![], None));
    assert!(verdict.rules_applied.contains(&"704.5g".to_owned()));
    assert!(block_on(gatherkin_steps::play(&steps(&scenario), &Invented, Detail::Always)).account.is_some());
}

#[test]
fn explaining_lists_each_distinct_ending() {
    let endings = block_on(explain(&steps(ZAP), &Invented, Some("Cub"))).expect("a scenario that plays");
    let mut answers: Vec<_> = endings.iter().map(|ending| ending.account.open_answers.join("; ")).collect();
    answers.sort();
    assert_eq!(
        answers,
        [r#"Alice targets "Cub" for "Zap""#, r#"Alice targets Alice for "Zap""#, r#"Alice targets Bob for "Zap""#]
    );
    assert!(endings.iter().all(|ending| !ending.why.is_empty()));
    assert!(block_on(explain(&steps(ZAP), &Invented, Some("Ogre"))).is_err());
}

#[test]
fn orders_that_come_to_the_same_are_one_ending() {
    let scenario = r#"
        Given Alice controls "Greeter" called "a", "Greeter" called "b" and "Greeter" called "c"
        When "Cub" enters under Alice's control"#;
    let endings = |scenario: &str| block_on(explain(&steps(scenario), &Invented, None)).expect("it plays").len();
    assert_eq!(endings(scenario), 6);
    assert_eq!(endings(&format!("{scenario}\nWhen the stack resolves")), 1);
}

#[test]
fn a_survey_lists_cards_and_plays_nothing() {
    let found = block_on(survey(
        &steps(&format!("{ZAP}When \"ogre\" enters under Bob's control\nThen Bob has 1 life")),
        &Invented,
    ));
    assert_eq!(found.problems, []);
    assert_eq!(found.cards, ["Zap", "Cub", "ogre"]);
}

#[test]
fn a_panic_is_a_fault_without_its_text() {
    let problem = problem("Given Alice controls \"Trapdoor\"\nThen Bob has 20 life");
    assert_eq!((problem.kind, problem.message.as_str()), (ProblemKind::Fault, "The engine broke down here."));
}
