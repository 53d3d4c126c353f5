use std::path::{Path, PathBuf};

use gatherkin_steps::Verdict;
use itertools::Itertools;
use pretty_assertions::assert_eq;

use super::*;
use crate::run::{self, Played};
use crate::source::Source;
use crate::suite::FeatureFile;

/// A feature of one-step scenarios, written `title=life`. A life of 0 stands for a scenario that fails.
fn feature(title: &str, scenarios: &str) -> String {
    let scenario = |(name, life)| format!("  Scenario: {name}\n    Then Alice has {life} life\n");
    let scenarios = scenarios.split_whitespace().map(|text| scenario(text.split_once('=').unwrap())).join("");
    format!("Feature: {title}\n{scenarios}")
}

fn run_of(files: &[(&str, &str)], selection: Selection) -> Run {
    let parse = |(path, text): &(&str, &str)| FeatureFile::parse(Source::from_bytes(Path::new(path), text.as_bytes()));
    let files = files.iter().map(parse).collect_vec();
    let named = |entry: &run::Entry| selection.name.as_ref().is_none_or(|it| entry.scenario.unwrap().name.contains(it));
    let entries = files.iter().flat_map(run::Entry::all_of).filter(named).enumerate();
    let entries = entries.filter(|(position, _)| selection.shard.is_none_or(|shard| shard.holds(*position)));
    let played = entries.map(|(_, entry)| Played { entry, verdict: Verdict::default() }).collect_vec();
    let mut run = Run::new(&files, &played, selection);
    for record in run.scenarios.iter_mut().filter(|it| it.steps.iter().any(|step| step.text.contains(" 0"))) {
        record.outcome = Outcome::Failed;
    }
    run
}

fn at(path: &str) -> Selection {
    Selection { paths: vec![PathBuf::from(path)], ..Selection::default() }
}

fn simple(scenarios: &str) -> Run {
    part(scenarios, at("features"))
}

fn part(scenarios: &str, selection: Selection) -> Run {
    run_of(&[("features/a.feature", &feature("A", scenarios))], selection)
}

fn shard(scenarios: &str, shard: &str) -> Run {
    part(scenarios, Selection { shard: Some(shard.parse().unwrap()), ..at("features") })
}

fn ids(run: &Run) -> Vec<&str> {
    run.scenarios.iter().map(|record| record.id.as_str()).collect()
}

/// Each entry as `title:change`, with `!` if it fails the build.
fn compared(baseline: &Run, run: &Run) -> String {
    let alarm = |entry: &Entry| if entry.fails_build() { "!" } else { "" };
    let findings = Findings::new(run, Some(baseline)).unwrap();
    findings.entries.iter().map(|it| format!("{}:{}{}", it.record.name, it.change.unwrap(), alarm(it))).join(" ")
}

fn merged(parts: Vec<Run>) -> Result<Run, String> {
    merge(["one", "two", "three"].into_iter().map(Path::new).zip(parts).collect()).map_err(|error| error.to_string())
}

#[test]
fn ids_survive_moved_lines_a_moved_file_and_edited_steps() {
    let moved = format!("# A comment\n\n{}", feature("A", "b=2 a=3"));
    let moved = run_of(&[("/elsewhere/b.feature", &moved)], at("/elsewhere"));
    assert_eq!(ids(&simple("a=1 b=2")), ids(&moved).into_iter().rev().collect_vec());
}

#[test]
fn digests_are_those_of_format_1() {
    let record = &simple("a=1").scenarios[0];
    assert_eq!((record.id.as_str(), record.fingerprint.as_deref()), ("d079ff816d4a6297", Some("370a6b95d6bfb280")));
}

#[test]
fn namesakes_copies_and_rows_each_have_an_id_that_reordering_keeps() {
    assert!(ids(&simple("a=1 a=2 a=2")).iter().all_unique());
    assert_eq!(ids(&simple("a=1 a=2"))[0], ids(&simple("a=2 a=1"))[1]);
    let outline = |rows: &str| {
        let head = "Feature: A\n  Scenario Outline: a\n    Then Alice has <n> life\n    Examples:\n      | n |\n";
        run_of(&[("a.feature", &format!("{head}{rows}"))], at("."))
    };
    let (two, three) = (outline("| 1 |\n| 2 |\n"), outline("| 3 |\n| 1 |\n| 2 |\n"));
    assert!(ids(&three).iter().all_unique());
    assert_eq!(ids(&two), ids(&three)[1..]);
}

#[test]
fn only_a_loss_or_a_new_failure_is_a_regression() {
    assert_eq!(
        compared(&simple("a=1 b=0 c=3 d=00 e=5 f=000"), &simple("a=0000 b=2 c=3 d=00 g=7 h=00000")),
        "a:regressed! b:fixed c:unchanged d:unchanged g:new h:new! e:removed! f:removed"
    );
}

#[test]
fn a_renamed_scenario_is_known_by_its_steps() {
    assert_eq!(compared(&simple("a=1 b=0"), &simple("x=1 y=0")), "x:unchanged y:unchanged");
    assert_eq!(compared(&simple("a=0"), &simple("b=0 a=1")), "b:unchanged a:new");
    assert_eq!(compared(&simple("a=0"), &simple("copy=0 a=0")), "copy:new! a:unchanged");
    assert_eq!(compared(&simple("a=1"), &simple("b=2")), "b:new a:removed!");
}

#[test]
fn a_filtered_run_misses_only_what_it_would_have_selected() {
    let named = Selection { name: Some("a".to_owned()), ..at("features") };
    let run = part("a1=1 b1=2 x=5", named);
    assert_eq!(compared(&simple("a1=1 b1=2 a2=3 b2=4 a3=5"), &run), "a1:unchanged a2:removed!");
}

#[test]
fn exactly_one_shard_reports_a_loss() {
    let baseline = simple("a=1 b=2 c=3");
    assert_eq!(compared(&baseline, &shard("a=1 c=3", "1/2")), "a:unchanged b:removed!");
    assert_eq!(compared(&baseline, &shard("a=1 c=3", "2/2")), "c:unchanged");
}

#[test]
fn paths_select_the_same_from_any_folder() {
    let (rules, cards) = (feature("R", "a=1 b=2"), feature("C", "c=3"));
    let baseline = run_of(&[("features/rules/r.feature", &rules), ("features/c.feature", &cards)], at("features"));
    let without_b = feature("R", "a=1");
    for (path, file, expected) in [
        ("./features/rules", "./features/rules/r.feature", "a:unchanged b:removed!"),
        (".", "./r.feature", "a:unchanged b:removed!"),
        ("/ci/r.feature", "/ci/r.feature", "a:unchanged b:removed!"),
        ("/ci/features", "/ci/features/r.feature", "a:unchanged b:removed! c:removed!"),
        ("/ci/suite", "/ci/suite/renamed.feature", "a:unchanged b:removed! c:removed!"),
    ] {
        assert_eq!(compared(&baseline, &run_of(&[(file, &without_b)], at(path))), expected, "{path}");
    }
}

#[test]
fn a_file_that_breaks_is_a_regression() {
    let broken = run_of(&[("features/a.feature", "Not Gherkin")], at("features"));
    assert_eq!(compared(&simple("a=1"), &broken), "features/a.feature:new! a:removed!");
    assert!(Findings::new(&broken, Some(&broken)).unwrap().is_green());
}

#[test]
fn a_run_of_nothing_is_not_green() {
    let nothing = part("a=1", Selection { name: Some("typo".to_owned()), ..at("features") });
    assert!(!Findings::new(&nothing, Some(&simple("a=1"))).unwrap().is_green());
}

#[test]
fn shards_merge_into_the_whole_run() {
    let suite = "a=1 b=0 c=3 a=4";
    assert_eq!(merged(vec![shard(suite, "3/3"), shard(suite, "1/3"), shard(suite, "2/3")]), Ok(simple(suite)));
}

#[test]
fn merging_refuses_gaps_overlaps_and_mixtures() {
    let suite = "a=1 b=2 c=3";
    let mut newer = shard(suite, "2/2");
    newer.engine_version = Some("99.0.0".to_owned());
    for (parts, expected) in [
        (vec![shard(suite, "1/3"), shard(suite, "3/3")], "shard 2/3 is missing"),
        (vec![shard(suite, "1/9999999999")], "21/9999999999 and more are missing"),
        (vec![shard(suite, "1/2"), shard(suite, "1/2")], "duplicate shard 1/2: it is in both one and two"),
        (vec![simple(suite), simple("c=3")], "duplicate scenario \"c\""),
        (vec![shard(suite, "1/2"), shard("a=1 x=9", "2/2")], "shards of different suites"),
        (vec![shard(suite, "1/2"), newer], "two with \"99.0.0\""),
    ] {
        let error = merged(parts).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_saved_run_reads_back_whole_or_not_at_all() {
    let (run, mut bytes) = (shard("a=1 b=2", "1/2"), Vec::new());
    run.write(&mut bytes).unwrap();
    assert_eq!(Run::parse(&bytes), Ok(run));
    for end in 0..bytes.len() - 1 {
        assert!(Run::parse(&bytes[..end]).unwrap_err().starts_with("is truncated"), "{end}");
    }
}

#[test]
fn shards_count_from_one() {
    for text in ["0/2", "3/2", "1/0", "2", "-1/2", "a/b"] {
        assert!(text.parse::<Shard>().is_err(), "{text}");
    }
}
