use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::project::{ON_FLYING, ON_SIZE, Project, heron_tag};

fn entry<'a>(list: &'a Value, key: &str, value: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|entry| entry[key] == value).unwrap()
}

#[test]
fn rules_are_applied_cited_exempt_or_open() {
    let project = Project::new();
    project.write("features/exempt/a.txt", "100.1 a definition\n407 a variant that is not played\n");
    project.write(
        "features/a.feature",
        "Feature: Life\n\
         @cr:704.5a @cr:119.1 @example:613.6:2\nScenario: No life\nGiven Bob has 0 life\nThen Bob has lost the game\n\
         @cr:119.2\nScenario: A failure\nThen Bob has 3 life\n",
    );
    let coverage = project.run(&["coverage", "rules", "--json"]).json();
    let rule = |number| entry(&coverage["rules"], "number", number);
    let statuses =
        ["704.5a", "119.1", "119.2", "100.1", "100.1a", "407.2"].map(|number| rule(number)["status"].clone());
    assert_eq!(statuses, ["applied", "cited", "open", "exempt", "open", "exempt"].map(Value::from));
    assert_eq!((&rule("613.6")["examples_covered"], &rule("100.1")["reason"]), (&json!([2]), &json!("a definition")));

    project.run(&["run", "--results", "run.json"]).exits(1);
    assert_eq!(project.run(&["coverage", "rules", "--json", "--results", "run.json"]).json(), coverage);
    project.run(&["coverage", "rules", "--rule", "704.5"]).exits(0).says("704.5a    applied").omits("119.1");
}

#[test]
fn a_shared_ruling_counts_once_and_the_most_played_card_comes_first() {
    let project = Project::with_data();
    let feature = format!("Feature: Birds\n@{}\nScenario: Life\nThen Bob has 20 life\n", heron_tag(ON_SIZE));
    project.write("features/a.feature", feature);
    let coverage = project.run_with_data(&["coverage", "rulings", "--json"]).json();
    assert_eq!(coverage["totals"], json!({"rulings": 2, "covered": 1, "overtaken": 0, "open": 1}));
    assert_eq!(
        [&coverage["cards"][0]["name"], &coverage["cards"][1]["rulings"][0]["status"]],
        ["Dusk Heron", "covered"]
    );

    project.write("features/overtaken/a.txt", format!("{} 702.9a birds no longer tire\n", heron_tag(ON_FLYING)));
    project.run_with_data(&["coverage", "rulings"]).exits(0).says("1 of 1 (100.0%), leaving out 1 overtaken");
    project.run(&["coverage", "rulings"]).exits(2).says("data sync");
}

#[test]
fn cards_are_counted_by_format_with_what_blocks_the_rest() {
    let project = Project::with_data();
    let coverage = project.run_with_data(&["coverage", "cards", "--json"]).json();
    assert_eq!(coverage["formats"]["commander"], json!({"cards": 3, "supported": 2}));
    assert_eq!(coverage["formats"]["modern"], json!({"cards": 2, "supported": 1}));
    assert_eq!(coverage["top_1000"], json!({"cards": 2, "supported": 1}));
    let juggler = entry(&coverage["cards"], "name", "Zoë's Juggler");
    assert!(juggler["supported"] == false && juggler["unread"].as_str().unwrap().contains("three eggs"), "{juggler}");
    assert_eq!(entry(&coverage["cards"], "name", "Ebb // Dusk Heron")["supported"], true);
    project
        .run_with_data(&["coverage", "cards", "--format", "Modern"])
        .exits(0)
        .says("1 of 2 (50.0%)")
        .says("three eggs");
    project.run_with_data(&["coverage", "cards", "--format", "modren"]).exits(2).says("commander, modern");
}
