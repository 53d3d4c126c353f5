use std::fs;
use std::path::{Path, PathBuf};

use gatherkin_steps::Keyword;
use itertools::Itertools;
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::*;
use crate::fuzzing::tests::seeded;

fn parse(bytes: impl AsRef<[u8]>) -> FeatureFile {
    FeatureFile::parse(Source::from_bytes(Path::new("a.feature"), bytes.as_ref()))
}

/// One line for each scenario, with all that is played of it.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let file = parse(bytes);
    assert_eq!(file.mistakes, []);
    let told = file.scenarios.iter().map(|scenario| {
        assert_eq!(scenario.mistakes, []);
        let mut steps = scenario.plain_steps().into_iter().map(|step| {
            let doc_string = step.doc_string.map(|text| format!(" {text:?}")).unwrap_or_default();
            format!("{:?} {}{doc_string}", step.keyword, step.text)
        });
        format!("{} {} [{}] {}", scenario.line, scenario.name, scenario.tags.join(" "), steps.join("; "))
    });
    told.collect()
}

fn mistakes(text: &str) -> Vec<(usize, String)> {
    let file = parse(text);
    let all = file.mistakes.iter().chain(file.scenarios.iter().flat_map(|scenario| &scenario.mistakes));
    all.map(|mistake| (mistake.line, mistake.message.clone())).collect()
}

const SAMPLE: &str = r#"@f
Feature: Séance
  Background:
    Given Alice has 1 life

  @r @f
  Rule: First
    Background:
      And Bob has 2 life

    Scenario Outline: Size <n>
      Given a custom card:
        """
        Ox
          <n>/<n>
        """
      When Alice casts "Ox"
      * Alice chooses <n>
      Then Bob has 3 life

      @e
      Examples:
        | n   |
        # skipped
        | 1   |
        | <n> |

  Rule: Second
    Scenario: Plain
      Then Alice has 4 life
"#;

#[test]
fn backgrounds_tags_and_rows_are_worked_in() {
    let outline = |line, n| {
        format!(
            "{line} Size {n} [f r e] Given Alice has 1 life; Given Bob has 2 life; Given a custom card: \
             \"Ox\\n  {n}/{n}\"; When Alice casts \"Ox\"; When Alice chooses {n}; Then Bob has 3 life"
        )
    };
    let plain = "29 Plain [f] Given Alice has 1 life; Then Alice has 4 life".to_owned();
    assert_eq!(read(SAMPLE), [outline(25, "1"), outline(26, "<n>"), plain]);
}

#[test]
fn a_line_selects_the_smallest_thing_that_it_is_part_of() {
    let selected = |line| {
        let file = FeatureFile { asked_lines: Some(vec![line]), ..parse(SAMPLE) };
        file.asked_scenarios().map(|scenario| scenario.line).collect_vec()
    };
    assert_eq!(selected(26), [26]);
    assert_eq!(selected(17), [25, 26]);
    assert_eq!(selected(6), [25, 26]);
    assert_eq!(selected(28), [29]);
    assert_eq!(selected(4), [25, 26, 29]);
}

#[test]
fn prose_is_a_description_even_where_it_starts_like_a_keyword() {
    let text = "Feature: F
      Rules text and rulings follow.
      Ruling: it copies a creature.
      When this enters, it copies a creature,
      and then it gets a counter. The token
      then stays.
      Rule: R
        Rule 107.3 has more on X.
        > Given Alice has 1 life
        Scenario: S
          The token is a copy,
          and so it has no counters.
          Then Alice has 1 life";
    assert_eq!(read(text), ["10 S [] Then Alice has 1 life"]);
}

#[test]
fn a_step_never_passes_for_a_description() {
    for step in [
        "given x",
        "GIVEN x",
        "Gvien x",
        "Givn x",
        "Given: x",
        "Given, x",
        "GivenAlice x",
        "Wen x",
        "and x",
        "Give Alice has 3 life",
        "Than Alice has 3 life",
        "Assume Alice controls \"Ox\"",
        "- Alice has unlimited mana",
        "Alice controls “Ox”",
        "it is Bob's turn",
        "\"Ox\" is tapped",
    ] {
        for header in ["Scenario: S", "Background:"] {
            let found = mistakes(&format!("Feature: F\n{header}\n{step}\nGiven y\nScenario: T\nThen z"));
            assert_eq!(found.iter().map(|(line, _)| *line).collect_vec(), [3], "{step}");
        }
    }
}

#[test]
fn a_header_never_passes_for_a_description() {
    for header in ["scenario: S", "Senario: S", "Backgroud:", "Scenario S", "Scenario 1: S", "Scenario outline: S"] {
        let found = mistakes(&format!("Feature: F\n{header}\nGiven y\nScenario: T\nThen z"));
        assert_eq!(found.iter().map(|(line, _)| *line).collect_vec(), [2], "{header}");
    }
}

#[test]
fn a_span_follows_its_words_through_doubled_spaces() {
    let file = parse("Feature: F\nScenario: S\n  Then \u{a0}Alice   has  2 life");
    let written = &file.scenarios[0].steps[0];
    assert_eq!(&file.source.line(3)[written.locate(Some(6..11), &file.source)], "has  2");
}

#[test]
fn a_small_file_cannot_stand_for_an_endless_suite() {
    let (step, row) = (format!("Given x\n```\n{}\n```\n", "x".repeat(9_000)), "| 1 |\n");
    let text = format!("Feature: F\nScenario: S\n{}Examples:\n{}", step.repeat(4), row.repeat(20_000));
    assert!(matches!(&mistakes(&text)[..], [(_, message)] if message.contains("256 MiB")));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_way_a_file_is_saved_makes_no_difference(
        line_end in select(&["\n", "\r\n", "\r", " \r\n", "\r\r\n"][..]),
        space in select(&[" ", "\t", "\u{a0}"][..]),
        encoding in 0..7,
        ends_in_newline: bool,
    ) {
        let plain = if ends_in_newline { SAMPLE } else { SAMPLE.trim_end() };
        let text = plain.replace(' ', space).replace('\n', line_end).replace("Ox \r", "Ox\r").replace("/<n> \r", "/<n>\r");
        let marked = format!("\u{feff}{text}");
        let bytes: Vec<u8> = match encoding {
            0 => text.into_bytes(),
            1 => marked.into_bytes(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            4 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            5 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
        };
        prop_assert_eq!(parse(&bytes).name, "Séance");
        prop_assert_eq!(read(bytes), read(SAMPLE));
    }

    #[test]
    fn one_slip_in_a_keyword_is_always_refused(line: Index, at: Index, slip in select(&["", "x", "E", " "][..])) {
        let mut lines = SAMPLE.lines().map(str::to_owned).collect_vec();
        let starts_with_keyword = |line: &String| line.trim().starts_with(char::is_uppercase) && line.trim() != "Ox";
        let chosen = *line.get(&lines.iter().positions(starts_with_keyword).collect_vec());
        let line = &mut lines[chosen];
        let start = line.len() - line.trim_start().len();
        let at = start + at.index(line[start..].find([' ', ':']).unwrap_or(1));
        prop_assume!(&line[at..=at] != slip);
        line.replace_range(at..=at, slip);
        prop_assert!(!mistakes(&lines.join("\n")).is_empty(), "{}", lines[chosen]);
    }
}

/// The `good` or `bad` files of the Gherkin project's test set, each with the records of its `.ndjson`.
fn gherkin_test_set(folder: &str, ending: &str) -> Option<Vec<(FeatureFile, Vec<Value>)>> {
    let folder = PathBuf::from(std::env::var_os("GATHERKIN_DATA")?).join("gherkin-testdata").join(folder);
    let paths = fs::read_dir(folder).ok()?.map(|entry| entry.unwrap().path()).sorted();
    let with_records = paths.filter(|path| path.extension().is_some_and(|it| it == "feature")).map(|path| {
        let records = fs::read_to_string(path.with_extension(ending)).unwrap();
        let records = records.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        (FeatureFile::parse(Source::read(&path).unwrap()), records)
    });
    Some(with_records.collect())
}

#[test]
fn with_data_gherkins_good_files_are_read_as_their_pickles_or_refused_for_a_known_cause() {
    let Some(files) = gherkin_test_set("good", "feature.pickles.ndjson") else {
        return eprintln!("skipped: GATHERKIN_DATA has no gherkin-testdata");
    };
    const CAUSES: [&str; 7] =
        ["only English", "has no scenario", "no `Feature:`", "takes a table", "no steps", "no examples", "not closed"];
    let mut read_whole = 0;
    for (file, pickles) in &files {
        let path = file.source.path.display();
        let causes = file.mistakes.iter().chain(file.scenarios.iter().flat_map(|it| &it.mistakes)).collect_vec();
        for cause in &causes {
            assert!(CAUSES.iter().any(|known| cause.message.contains(known)), "{path}: {cause:?}");
        }
        if !causes.is_empty() {
            continue;
        }
        assert_eq!(file.scenarios.len(), pickles.len(), "{path}");
        for (scenario, pickle) in file.scenarios.iter().zip(pickles.iter().map(|record| &record["pickle"])) {
            let list = |key: &str| pickle[key].as_array().unwrap().iter();
            assert_eq!(json!([scenario.name, scenario.line]), json!([pickle["name"], pickle["location"]["line"]]));
            let tags = scenario.tags.iter().map(|tag| json!(format!("@{tag}"))).collect_vec();
            assert_eq!(tags, list("tags").map(|tag| tag["name"].clone()).collect_vec(), "{path}");
            for (step, theirs) in scenario.plain_steps().into_iter().zip_eq(list("steps")) {
                let expected = json!([theirs["text"], theirs["argument"]["docString"]["content"]]);
                assert_eq!(json!([step.text, step.doc_string]), expected, "{path}");
                let kind = match step.keyword {
                    Keyword::Given => "Context",
                    Keyword::When => "Action",
                    Keyword::Then => "Outcome",
                };
                assert!(theirs["type"] == kind || theirs["type"] == "Unknown", "{path}");
            }
        }
        read_whole += 1;
    }
    eprintln!("{read_whole} of {} read whole", files.len());
    assert!(read_whole * 2 > files.len());
}

#[test]
fn with_data_gherkins_bad_files_are_refused_at_their_line() {
    let Some(files) = gherkin_test_set("bad", "feature.errors.ndjson") else {
        return eprintln!("skipped: GATHERKIN_DATA has no gherkin-testdata");
    };
    assert!(!files.is_empty());
    for (file, errors) in files {
        let line = errors[0]["parseError"]["source"]["location"]["line"].as_u64().unwrap() as usize;
        // Where Gherkin points past the end of the file, we point at what was left open.
        let line = line.min(file.source.line_count());
        assert_eq!(file.mistakes.first().map(|first| first.line), Some(line), "{}", file.source.path.display());
    }
}
