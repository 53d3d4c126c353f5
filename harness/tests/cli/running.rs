//! `gatherkin run`: selection, order, output and exit status.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use pretty_assertions::assert_eq;

use crate::support::{BINARY, BOLT, Folder, Output, feature, field};

const TAGGED: &str = "@cr:613.8a
Feature: F
  Scenario: One
    Then Alice has 20 life

  @slow
  Scenario: Two
    Then Bob has 20 life

  @cr:61 @pending
  Scenario: Three
    Then Bob has 3 life
";

#[test]
fn the_default_folder_is_features_and_pending_counts_as_skipped() {
    let folder = Folder::new().and("features/a.feature", TAGGED);
    folder.gatherkin(&["run"]).exits(0).ends("2 passed, 0 failed, 1 skipped");
}

#[test]
fn filters_combine() {
    let folder = Folder::with(TAGGED);
    for (arguments, names) in [
        (&["a.feature", "--tags", "@cr:613 and not @pending"][..], &["One", "Two"][..]),
        (&["a.feature", "--tags", "not @pending", "--name", "t"], &["Two"]),
        (&["a.feature:8"], &["Two"]),
        (&["a.feature:8:10", "a.feature:3"], &["One", "Two"]),
        (&["a.feature:8", "."], &["One", "Two", "Three"]),
        (&["a.feature", "--shard", "1/2"], &["One", "Three"]),
        (&["a.feature", "--shard", "2/2"], &["Two"]),
    ] {
        assert_eq!(field(&folder.results(arguments).1, "name"), names, "{arguments:?}");
    }
}

#[test]
fn a_wrong_command_line_or_path_exits_2() {
    let folder = Folder::with(TAGGED).and("bad.yaml", "- name: [");
    for arguments in [
        &["run"][..],
        &["run", "missing"],
        &["run", "a.feature:99"],
        &["run", ".", "--jobs", "0"],
        &["run", ".", "--shard", "0/2"],
        &["run", ".", "--tags", "@a, @b"],
        &["run", ".", "--cards", "bad.yaml"],
    ] {
        folder.gatherkin(arguments).exits(2).says("error");
    }
}

#[test]
fn a_broken_file_does_not_stop_the_others_and_no_filter_hides_it() {
    let folder = Folder::with("Feature: F\nSenario: S\nThen Alice has 20 life").and("b.feature", TAGGED);
    let (output, entries) = folder.results(&[".", "--tags", "@slow"]);
    output.exits(1).ends("1 passed, 1 failed");
    assert_eq!(field(&entries, "outcome"), ["invalid", "passed"]);
}

#[test]
fn any_number_of_jobs_gives_the_same_text_and_results() {
    let rows: String = (0..120).map(|life| format!("| {} |\n", 20 + life % 7 / 6)).collect();
    let text = feature(&format!("{BOLT}\nThen Bob has <n> life\nExamples:\n| n |\n{rows}"));
    let folder = Folder::with(&text).and("b.feature", &text);
    let alone = folder.results(&[".", "--jobs", "1"]);
    alone.0.ends("206 passed, 34 failed");
    assert_eq!(folder.results(&[".", "--jobs", "5"]), alone);
}

#[test]
fn a_failure_shows_its_place_the_difference_the_log_and_the_board() {
    let output = Folder::with(feature(&format!("{BOLT}\n    Then Bob has 17 life"))).gatherkin(&["run", "a.feature"]);
    output.exits(1).says("a.feature:7").says("Then Bob has 17 life").says("20").says("(rule 704.5g)").says("The board");
}

#[test]
fn trace_tells_passing_scenarios_too() {
    let folder = Folder::with(feature(&format!("{BOLT}\nThen Bob has 20 life")));
    folder.gatherkin(&["run", "a.feature", "--trace"]).exits(0).says("(rule 704.5g)");
    assert!(!folder.gatherkin(&["run", "a.feature"]).text.contains("704.5g"));
}

#[test]
fn colour_is_for_terminals_only_and_never_comes_from_a_file() {
    let folder = Folder::with("Feature: \u{1b}[2J\nScenario: \u{1b}[2J\nThen \u{1b}[2J");
    let run = |variables: &[(&str, &str)]| {
        Output::of(folder.command(BINARY).args(["run", "a.feature"]).envs(variables.iter().copied())).text
    };
    assert!(!run(&[]).contains('\u{1b}'));
    assert!(!run(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).contains('\u{1b}'));
    let coloured = run(&[("CLICOLOR_FORCE", "1")]);
    assert!(coloured.contains('\u{1b}') && !coloured.contains("\u{1b}[2J"));
}

#[test]
fn files_as_people_save_them_pass() {
    let card = "- name: Séance Ox\n  cost: \"{G}\"\n  type: Creature — Ox\n  pt: 2/3\n";
    let text =
        feature("Given  Alice\u{a0}controls\t“seance ox” and \"GRIZZLY BEARS\"\n\tThen “Séance Ox” isn’t tapped.");
    let savers: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        |text| text.trim_end().replace('\n', "\r").into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
    ];
    for save in savers {
        Folder::with(save(&text)).and("my.cards.yaml", save(card)).gatherkin(&["run", "."]).exits(0);
    }
}

#[test]
fn watch_runs_again_when_a_file_is_saved() {
    let folder = Folder::with(feature("Then Alice has 3 life"));
    let mut child = folder.command(BINARY).args(["run", ".", "--watch"]).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut tallies = lines.filter(|line| line.ends_with(" failed"));
    let first = tallies.next();
    folder.write("a.feature", feature("Then Alice has 20 life"));
    let second = tallies.next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!([first.as_deref(), second.as_deref()], [Some("0 passed, 1 failed"), Some("1 passed, 0 failed")]);
}
