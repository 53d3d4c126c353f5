//! What must never pass.

use crate::support::{BOLT, Folder, LEGENDS, feature, field};

#[track_caller]
fn comes_out(expected: &str, text: &str) {
    let (output, entries) = Folder::with(text).results(&["a.feature"]);
    assert_eq!(field(&entries, "outcome"), [expected], "{text}\n{}", output.text);
    output.exits(i32::from(!["passed", "pending"].contains(&expected)));
}

#[test]
fn a_true_expectation_passes_and_a_wrong_one_fails() {
    comes_out("passed", &feature(&format!("{BOLT}\nThen \"Grizzly Bears\" died")));
    comes_out("failed", &feature(&format!("{BOLT}\nThen \"Grizzly Bears\" is on the battlefield")));
}

#[test]
fn unknown_words_are_invalid_also_under_a_negation() {
    for then in [
        "Alice dances",
        "it is false that Alice has 20 life",
        "Alice has 20.5 life",
        "Alice has 20 life # a note",
        "Zed has 20 life",
        "Zed has not lost the game",
        "\"Grizly Bears\" is not tapped",
        "\"Hill Giant\" is not on the battlefield",
        "Bob has no \"Bears\" in graveyard",
        "Bob controls no \"Grizzly\"",
        "Bob controls no creatures named \"Grizzly\"",
        "\"Grizzly Bears\" has flyng",
        "\"Grizzly Bears\" does not have flyng",
        "\"Grizzly Bears\" is not a craeture",
        "Alice controls no Goblns",
        "Alice cannot cast \"Lightning Blot\"",
        "Zed cannot cast \"Lightning Bolt\"",
    ] {
        comes_out("invalid", &feature(&format!("{BOLT}\nThen {then}")));
    }
    comes_out("invalid", &feature("Given Alice controls \"Grizly Bears\"\nThen Alice has 20 life"));
}

#[test]
fn a_negation_about_a_token_that_was_never_made_fails() {
    comes_out("failed", &feature(&format!("{BOLT}\nThen the \"Thopter\" token is not tapped")));
}

#[test]
fn an_answer_that_nobody_asked_for_fails() {
    comes_out("failed", &feature(&format!("{BOLT}\nAnd Alice chooses yes\nThen \"Grizzly Bears\" died")));
}

#[test]
fn an_outcome_that_hangs_on_an_unstated_choice_fails() {
    let then = "Then \"old\" is on the battlefield";
    comes_out("failed", &feature(&format!("{LEGENDS}\n{then}")));
    comes_out("passed", &feature(&format!("{LEGENDS}\nAnd Alice keeps \"old\"\n{then}")));
}

#[test]
fn a_card_with_unreadable_text_is_unsupported() {
    let card = "Given a custom card:\n\"\"\"\nOx {G}\nCreature — Ox\nJuggle three plates.\n2/2\n\"\"\"";
    comes_out("unsupported", &feature(&format!("{card}\nAnd Alice controls \"Ox\"\nThen \"Ox\" is 2/2")));
}

#[test]
fn what_other_cucumbers_let_through_is_invalid() {
    let then = "Then Alice has 20 life";
    for text in [
        String::new(),
        "# only a comment".to_owned(),
        "Feature: F".to_owned(),
        feature(""),
        feature(BOLT),
        feature(&format!("Gvien Alice has 3 life\n{then}")),
        feature(&format!("given Alice has 3 life\n{then}")),
        feature(&format!("Given: Alice has 3 life\n{then}")),
        feature(&format!("{then}\n| a table |")),
        feature(&format!("{then}\n\"\"\"\nunread\n\"\"\"")),
        feature(&format!("{then}\nExamples:")),
        feature(&format!("{then}\nExamples:\n| n |")),
        feature(&format!("{then}\nExamples:\n| n |\n| 1 | 2 |")),
        feature("Then Alice has <m> life\nExamples:\n| n |\n| 20 |"),
        format!("Feature: F\nScenario Outline: S\n{then}"),
        format!("Feature: F\nSenario: S\nThen Alice has 3 life\nScenario: T\n{then}"),
        format!("Feature: F\nBackgroud:\nGiven Alice has 3 life\nScenario: T\n{then}"),
        format!("Feature: F\nGiven Alice has 3 life\nScenario: T\n{then}"),
        "@allow.skipped @retry @pending\nFeature: F\nScenario: S\nThen Alice dances".to_owned(),
    ] {
        comes_out("invalid", &text);
    }
}

#[test]
fn pending_excuses_a_failure_until_it_passes() {
    comes_out("pending", "Feature: F\n@pending\nScenario: S\nThen Alice has 3 life");
    comes_out("failed", "Feature: F\n@pending\nScenario: S\nThen Alice has 20 life");
}

#[test]
fn a_run_of_nothing_fails() {
    let folder = Folder::with(feature("Then Alice has 20 life")).and("empty/notes.txt", "");
    for arguments in [&["empty"][..], &[".", "--tags", "@none"], &[".", "--name", "none"], &[".", "--shard", "2/2"]] {
        let output = folder.gatherkin(&[&["run"], arguments].concat());
        output.exits(1).says("No scenario ran").ends("0 passed, 0 failed");
    }
    folder.gatherkin(&["check", "empty"]).exits(1);
    folder.gatherkin(&["prove", "empty"]).exits(1);
}

#[test]
fn no_file_of_a_folder_is_passed_over() {
    let wrong = feature("Then Alice has 3 life");
    for name in ["b.FEATURE", "b.features", "b.feature.txt", "deep/.hidden/b.feature"] {
        let folder = Folder::with(feature("Then Alice has 20 life")).and(name, &wrong);
        folder.gatherkin(&["run", "."]).exits(1).ends("1 passed, 1 failed");
    }
}

#[cfg(unix)]
#[test]
fn links_are_followed_once() {
    let folder = Folder::new().and("elsewhere/b.feature", feature("Then Alice has 3 life")).and("features/notes", "");
    for (target, link) in
        [("../elsewhere", "features/link"), (".", "features/loop"), ("../elsewhere", "features/again")]
    {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    folder.gatherkin(&["run"]).exits(1).ends("0 passed, 1 failed");
    std::os::unix::fs::symlink("gone", folder.path().join("features/gone.feature")).unwrap();
    folder.gatherkin(&["run"]).exits(2).says("gone.feature");
}
