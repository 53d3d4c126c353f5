//! `init`, `check`, `explain`, `prove`, `steps` and `completions`.

use crate::support::{BOLT, Folder, LEGENDS, feature};

#[test]
fn init_makes_a_suite_that_is_clean_under_every_command() {
    let folder = Folder::new();
    folder.gatherkin(&["init"]).exits(0);
    folder.gatherkin(&["run"]).exits(0).ends("2 passed, 0 failed");
    folder.gatherkin(&["check"]).exits(0).says("0 errors, 0 warnings");
    folder.gatherkin(&["prove"]).exits(0);
    // The suite's card file applies to one file of it too.
    folder.gatherkin(&["run", "features/example.feature:16"]).exits(0).ends("1 passed, 0 failed");
    assert_eq!(folder.read(".vscode/gatherkin-steps.js"), folder.gatherkin(&["steps", "--vscode"]).text);
}

#[test]
fn init_overwrites_nothing() {
    let folder = Folder::new().and("suite/features/example.feature", "mine");
    folder.gatherkin(&["init", "suite"]).exits(0).says("kept");
    assert_eq!(folder.read("suite/features/example.feature"), "mine");
    assert!(folder.read("suite/features/my.cards.yaml").contains("name:"));
}

#[test]
fn check_plays_nothing() {
    Folder::with(feature("Then Alice has 3 life")).gatherkin(&["check", "."]).exits(0);
}

#[test]
fn check_gives_all_of_a_files_mistakes_at_once_and_each_once() {
    let text = r#"Feature: F
        Background:
          Given Alice controls "Grizly Bears"
        @cr:999.9
        Scenario: S
          Wehn Alice passes priority
          Then Alice dances
        Scenario: S
          Then Alice has 20 life"#;
    let output = Folder::with(text).gatherkin(&["check", "a.feature"]);
    output.exits(1).says("5 errors");
    for line in [3, 4, 6, 7, 8] {
        output.says(&format!("a.feature:{line}:"));
    }
}

#[test]
fn explain_lists_each_outcome_and_needs_no_then() {
    let output = Folder::with(feature(LEGENDS)).gatherkin(&["explain", "a.feature:2"]);
    output.exits(0).says("2 outcomes").says("Alice keeps \"old\"").says("Alice keeps \"new\"").says("(rule 704.5j)");
}

#[test]
fn explain_why_names_the_source_of_each_effect() {
    let folder = Folder::with(feature(r#"Given Alice controls "Grizzly Bears" and "Glorious Anthem""#));
    let output = folder.gatherkin(&["explain", "a.feature", "--why", "Grizzly Bears"]);
    let (_, layers) = output.exits(0).text.split_once("layer by layer").unwrap();
    assert!(layers.contains("Glorious Anthem") && layers.contains("3/3"), "{layers}");
    folder.gatherkin(&["explain", "a.feature", "--why", "Hill Giant"]).exits(1).says("Hill Giant");
}

fn ruling(tags: &str, description: &str, steps: &str) -> Folder {
    Folder::with(format!("Feature: F\n{tags}\nRule: R\n{description}\nScenario: S\n{steps}"))
}

#[test]
fn prove_wants_the_cited_card_to_matter() {
    let tag = "@ruling:glorious-anthem:0123abcd";
    let board = r#"Given Alice controls "Grizzly Bears" and "Glorious Anthem""#;
    ruling(tag, "", &format!("{board}\nThen \"Grizzly Bears\" is 3/3")).gatherkin(&["prove", "."]).exits(0);
    let idle = ruling(tag, "", &format!("{board}\nThen \"Grizzly Bears\" is green"));
    idle.gatherkin(&["prove", "."]).exits(1).says("Glorious Anthem has no abilities").says("a.feature:3");
}

#[test]
fn prove_blanks_a_custom_card_but_keeps_its_size() {
    let board =
        "Given a custom card:\n\"\"\"\nSky Ox {G}\nCreature — Ox\nFlying\n2/3\n\"\"\"\nAnd Bob controls \"Sky Ox\"";
    let prove = |then| {
        ruling("@ruling:sky-ox:0123abcd", "", &format!("{board}\nThen \"Sky Ox\" {then}")).gatherkin(&["prove", "."])
    };
    prove("has flying").exits(0);
    prove("is 2/3").exits(1);
}

#[test]
fn prove_wants_the_when_steps_to_matter_unless_a_reason_is_given() {
    let idle = format!("{BOLT}\nThen Bob has 20 life");
    ruling("", "", &idle).gatherkin(&["prove", "."]).exits(1).says("without its When steps");
    ruling("@unprovable", "", &idle).gatherkin(&["prove", "."]).exits(1).says("needs a reason");
    ruling("@unprovable", "Nothing is meant to change.", &idle).gatherkin(&["prove", "."]).exits(0);
}

#[test]
fn a_failing_scenario_proves_nothing() {
    ruling("", "", &format!("{BOLT}\nThen Bob has 3 life")).gatherkin(&["prove", "."]).exits(1).says("must first pass");
}

#[test]
fn steps_can_be_searched() {
    let folder = Folder::new();
    let found = folder.gatherkin(&["steps", "UNLIMITED"]);
    assert!(!found.exits(0).says("unlimited mana").text.contains("concedes"));
    folder.gatherkin(&["steps"]).says("concedes");
    folder.gatherkin(&["steps", "xyzzy"]).exits(1);
}

#[test]
fn completions_know_the_flags() {
    Folder::new().gatherkin(&["completions", "bash"]).exits(0).says("--no-bundled");
}
