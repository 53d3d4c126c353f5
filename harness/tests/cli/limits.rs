//! Inputs of absurd size end in a clear refusal, and the scenarios around them still run.

use std::fs::File;

use crate::support::{BINARY, Folder, Output, feature};

/// Runs the folder under a cap of 4 GiB, where the system can set one.
fn run_capped(folder: &Folder) -> Output {
    if cfg!(target_os = "linux") {
        Output::of(folder.command("sh").args(["-c", r#"ulimit -v 4194304; exec "$0" run . --jobs 2"#, BINARY]))
    } else {
        folder.gatherkin(&["run", "."])
    }
}

fn beside_a_good_scenario(steps: &str) -> Output {
    let text = feature(&format!("{steps}\nThen Bob has 20 life\nScenario: Good\nThen Bob has 20 life"));
    let output = run_capped(&Folder::with(text));
    assert!(output.text.len() < 100_000, "the refusal takes {} bytes", output.text.len());
    output
}

#[track_caller]
fn is_refused(steps: &str) {
    beside_a_good_scenario(steps).exits(1).says("limit").ends("1 passed, 1 failed");
}

#[test]
fn a_billion_permanents() {
    is_refused(r#"Given Alice controls 1000000000 "Forest""#);
    is_refused("Given Alice controls 1000000000 Treasure tokens");
    is_refused("Given Alice has 1000000000 cards in hand");
}

#[test]
fn forty_token_doublers() {
    is_refused(
        r#"Given Alice controls 40 "Anointed Procession"
        And Alice has "Raise the Alarm" in hand
        And Alice has unlimited mana
        When Alice casts and resolves "Raise the Alarm""#,
    );
}

#[test]
fn deeply_nested_references() {
    for depth in [100, 20_000] {
        is_refused(&format!("When {}Bob resolves", "the copy of \"Shock\" that targets ".repeat(depth)));
    }
}

#[test]
fn a_mandatory_loop_that_never_repeats_itself() {
    is_refused(
        r#"Given a custom card:
        """
        Endless Font
        Enchantment
        Whenever you gain life, you gain 1 life.
        """
        And Alice controls "Endless Font"
        When Alice applies the effect "You gain 1 life."
        And the stack resolves"#,
    );
}

#[test]
fn a_line_of_200_megabytes() {
    let folder = Folder::with(feature("Then Bob has 20 life"));
    File::create(folder.path().join("huge.feature")).unwrap().set_len(200_000_000).unwrap();
    run_capped(&folder).exits(1).says("limit of 64 MiB").ends("1 passed, 1 failed");
}

#[test]
fn a_yaml_alias_bomb() {
    let bomb = format!("- name: &a [{}]\n  text: [{}]\n", "x,".repeat(10_000), "*a,".repeat(10_000));
    let folder = Folder::with(feature("Then Bob has 20 life")).and("bomb.cards.yaml", bomb);
    run_capped(&folder).exits(2).says("bomb.cards.yaml").says("alias");
}
