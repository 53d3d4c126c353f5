//! The reports, through the command line. `format-1.json` is a made-up run that every release must open: never edit it.

use std::fs;
use std::process::Command;

use pretty_assertions::assert_eq;
use quick_xml::events::Event;
use serde_json::{Value, json};
use tempfile::TempDir;

const SAMPLE: &str = include_str!("format-1.json");
const EVERY_FORMAT: &str =
    "--results out.json --junit out.xml --cucumber-json cucumber.json --html out.html --markdown out.md";
const HOSTILE: &str = "<script>x</script> ]]> a|b \u{1b}[31m\u{0}\u{ffff}\r\n::error::forged\n</pre>{report} @octocat";

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// Checks the exit status and gives all that was printed.
    fn expect(&self, status: i32, arguments: &str) -> String {
        self.expect_in(&[], status, arguments)
    }

    fn expect_in(&self, environment: &[(&str, &str)], status: i32, arguments: &str) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gatherkin"));
        command.current_dir(self.0.path()).args(arguments.split(' ')).env("XDG_DATA_HOME", self.0.path());
        command.env_remove("GATHERKIN_DATA").env_remove("GITHUB_ACTIONS").envs(environment.iter().copied());
        let output = command.output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{printed}");
        printed
    }
}

fn sample_with(edit: impl Fn(&mut Value)) -> String {
    let mut run: Value = serde_json::from_str(SAMPLE).unwrap();
    run["scenarios"].as_array_mut().unwrap().iter_mut().for_each(edit);
    run.to_string()
}

/// The sample before its legend rule broke. One scenario was invalid even then.
fn baseline() -> String {
    sample_with(|scenario| {
        if scenario["outcome"] == "failed" {
            scenario["outcome"] = json!("passed");
        }
    })
}

fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// Panics unless the XML is well formed.
fn elements(xml: &str) -> Vec<String> {
    let (mut reader, mut names) = (quick_xml::Reader::from_str(xml), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => names.push(tag.name().as_ref().to_owned()),
            Event::Eof => return names,
            _ => {}
        }
    }
}

fn embedded_run(html: &str) -> Value {
    let json = html.split_once(r#"type="application/json">"#).unwrap().1.split_once("</script>").unwrap().0;
    serde_json::from_str(json).unwrap()
}

#[test]
fn format_1_opens_and_is_saved_again_with_nothing_lost() {
    let folder = Folder::with(&[("run.json", SAMPLE)]);
    let printed = folder.expect(1, "report run.json --results new/folder/out.json");
    assert_eq!(printed.lines().last(), Some("2 passed, 3 failed, 1 skipped"));
    assert_eq!(folder.json("new/folder/out.json"), folder.json("run.json"));
}

#[test]
fn a_regression_is_named_by_rule_and_ruling_in_every_report() {
    let folder = Folder::with(&[("run.json", SAMPLE), ("main.json", &baseline())]);
    let printed = folder.expect(1, &format!("report run.json --baseline main.json {EVERY_FORMAT}"));
    for report in [printed, folder.read("out.md"), folder.read("out.html")] {
        let ruling = "@ruling:mirror-page:3fa9c1d2";
        assert_holds(&report, &["2 regressions", "@cr:704.5j", ruling, "Mirror Page", "nobody asked Alice"]);
    }
}

#[test]
fn an_old_failure_is_no_regression() {
    let folder = Folder::with(&[("run.json", SAMPLE)]);
    assert_holds(&folder.expect(0, "report run.json --baseline run.json --markdown out.md"), &["No regressions"]);
    assert_holds(&folder.read("out.md"), &["Still failing: 3"]);
}

#[test]
fn junit_and_cucumber_json_carry_every_outcome() {
    let stepless = sample_with(|scenario| scenario["steps"] = json!([]));
    for run in [SAMPLE, &stepless] {
        let folder = Folder::with(&[("run.json", run)]);
        folder.expect(1, &format!("report run.json {EVERY_FORMAT}"));
        let names = elements(&folder.read("out.xml"));
        let count = |name| names.iter().filter(|found| *found == name).count();
        assert_eq!(["testsuite", "testcase", "failure", "error", "skipped"].map(count), [3, 6, 2, 1, 1]);

        let features = folder.json("cucumber.json");
        let scenarios = features.as_array().unwrap().iter().flat_map(|it| it["elements"].as_array().unwrap());
        let status = |scenario: &Value| {
            let statuses = scenario["steps"].as_array().unwrap().iter().map(|step| &step["result"]["status"]);
            statuses.rev().find(|status| *status != "skipped").unwrap().clone()
        };
        let statuses: Value = scenarios.map(status).collect();
        assert_eq!(statuses, json!(["failed", "passed", "failed", "failed", "passed", "pending"]));
    }
}

#[test]
fn github_gets_an_annotation_on_the_failing_line_of_each_regression() {
    let folder = Folder::with(&[("run.json", SAMPLE), ("main.json", &baseline())]);
    let printed = folder.expect_in(&[("GITHUB_ACTIONS", "true")], 1, "report run.json --baseline main.json");
    let places: Vec<_> =
        printed.lines().filter_map(|line| line.strip_prefix("::error ")?.split(",title").next()).collect();
    assert_eq!(
        places,
        ["file=features/rules/legend-rule.feature,line=11", "file=features/rulings/mirror-page.feature,line=12"]
    );
    assert!(!folder.expect(1, "report run.json").contains("::error"));
}

#[test]
fn hostile_text_stays_text_in_every_format() {
    let run = sample_with(|scenario| {
        for field in ["name", "feature", "statement", "message"] {
            scenario[field] = json!(HOSTILE);
        }
        scenario["file"] = json!(HOSTILE.replace('\0', ""));
        scenario["steps"].as_array_mut().unwrap().iter_mut().for_each(|step| step["text"] = json!(HOSTILE));
        scenario["tags"].as_array_mut().unwrap().push(json!(HOSTILE));
    });
    let folder = Folder::with(&[("run.json", &run)]);
    let printed = folder.expect_in(&[("GITHUB_ACTIONS", "true")], 1, &format!("report run.json {EVERY_FORMAT}"));
    let (xml, markdown, html) = (folder.read("out.xml"), folder.read("out.md"), folder.read("out.html"));
    for report in [&printed, &xml, &markdown, &html] {
        assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report}");
    }

    let commands: Vec<_> = printed.lines().map(str::trim_start).filter(|line| line.starts_with("::")).collect();
    let token = commands[0].strip_prefix("::stop-commands::").unwrap();
    assert_eq!((commands[1], commands.len()), (format!("::{token}::").as_str(), 2 + 3));
    assert!(commands[2..].iter().all(|line| line.split("::").nth(1).unwrap().ends_with(')')), "{printed}");

    assert!(!elements(&xml).contains(&"script".to_owned()) && !xml.contains("]]>") && !xml.contains('\u{ffff}'));
    assert_holds(&xml, &["&lt;script&gt;x&lt;/script&gt; ]]&gt; a|b"]);

    assert!(!markdown.contains("<script") && !markdown.contains("::error"), "{markdown}");
    assert_eq!(markdown.matches("<pre>").count(), markdown.matches("</pre>").count());
    assert_holds(&markdown, &["a\\|b", "@&#8203;octocat"]);
    for row in markdown.lines().filter(|line| line.starts_with('|')) {
        assert_eq!(row.replace("\\|", "").matches('|').count(), 4, "{row}");
    }

    assert_eq!(html.matches("<script").count(), 2);
    assert_eq!(embedded_run(&html)["scenarios"][0]["name"], HOSTILE);
    assert_eq!(folder.json("cucumber.json")[0]["elements"][0]["name"], HOSTILE);
    assert_eq!(folder.json("out.json")["scenarios"][0]["name"], HOSTILE);
}

#[test]
fn the_summary_of_a_ruined_suite_fits_in_a_pull_request_comment() {
    let scenario = |n| {
        json!({ "id": format!("{n}"), "file": "a.feature", "line": n, "name": format!("Case {n}"), "outcome": "fault",
                "tags": [format!("ruling:card:{n:08x}"), format!("cr:702.{n}")], "message": "<".repeat(2000) })
    };
    let run = json!({ "format": 1, "scenarios": (1..=500).map(scenario).collect::<Value>() });
    let folder = Folder::with(&[("run.json", &run.to_string())]);
    folder.expect(1, "report run.json --markdown out.md");
    assert!(folder.read("out.md").len() < 65_536);
    assert_holds(&folder.read("out.md"), &["500 failures", "more; the HTML report has them all"]);
}

#[test]
fn a_bad_results_file_is_refused_by_name_and_cause() {
    let folder = Folder::with(&[("run.json", SAMPLE)]);
    for (text, cause) in [
        (&SAMPLE[..900], "is truncated"),
        (r#"{"format": 2, "scenarios": "anything"}"#, "format 2, which is newer"),
        (r#"{"format": 1}"#, "missing field `scenarios`"),
        (&SAMPLE.replace(r#""invalid""#, r#""fine""#), "unknown variant `fine`"),
        (&sample_with(|scenario| scenario["id"] = json!("same")), "duplicate"),
        ("<testsuites/>", "is not a results file"),
    ] {
        folder.write("bad.json", text);
        for arguments in ["report bad.json", "report run.json --baseline bad.json"] {
            assert_holds(&folder.expect(2, arguments), &["bad.json", cause]);
        }
    }
}

#[test]
fn no_report_overwrites_a_saved_run_or_another_report() {
    let folder = Folder::with(&[("run.json", SAMPLE)]);
    assert_holds(&folder.expect(2, "report run.json --html ./run.json"), &["would overwrite"]);
    assert_holds(&folder.expect(2, "report run.json --html out --junit out"), &["two reports"]);
    assert_holds(&folder.expect(2, "report run.json --junit run.json/out.xml --markdown out.md"), &["cannot write"]);
    assert_eq!(folder.read("run.json"), SAMPLE);
    assert_holds(&folder.read("out.md"), &["3 failures"]);
}

#[test]
fn a_played_suite_is_sharded_merged_and_compared() {
    let suite = |life: u32| {
        let scenario =
            |name, life| format!("  Scenario: {name}\n    Given Alice has 7 life\n    Then Alice has {life} life\n");
        format!("@cr:119.1\nFeature: Life\n{}{}", scenario("Sound", life), scenario("Always wrong", 9))
    };
    let folder = Folder::with(&[("life.feature", &suite(7))]);
    folder.expect(0, "run life.feature --shard 1/2 --results 1.json");
    folder.expect(1, "run life.feature --shard 2/2 --results 2.json");
    assert_holds(&folder.expect(2, "report 1.json"), &["shard 2/2 is missing"]);
    folder.expect(1, "report 1.json 2.json --results main.json");
    assert_ne!(folder.json("main.json")["scenarios"][0]["board"], Value::Null);
    folder.expect(0, "run life.feature --baseline main.json");

    folder.write("life.feature", &suite(8));
    folder.expect(0, "run life.feature --name Always --baseline main.json");
    assert_holds(&folder.expect(1, "run . --baseline main.json"), &["1 regression", "@cr:119.1", "life.feature:5"]);
}
