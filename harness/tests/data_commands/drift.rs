use pretty_assertions::assert_eq;

use crate::project::{ON_FLYING, Project, RULES, heron_tag};

/// [`RULES`] with a rule put in front, "Stir" reworded and "Sip" gone.
const NEXT_RULES: &str = "These invented rules are effective as of June 1, 2032.\n100. Tea\n100.1. Shop.\n\
    100.2. Boil water.\n100.2a Use a kettle.\nExample: A copper one.\n100.3. Pour.\n100.4. Stir once.\nGlossary\n";

fn feature(tags: &str, title: &str) -> String {
    format!("Feature: Tea\n  # Was @cr:100.1 é\n  {tags}\n  Scenario: {title}\n    Then Alice has 20 life\n")
}

fn with_two_editions() -> Project {
    let project = Project::new();
    project.write("old.txt", RULES);
    project.write("data/comprehensive-rules-2032-06-01.txt", NEXT_RULES);
    project
}

#[test]
fn a_tag_that_cites_nothing_fails_without_data() {
    let cases = [
        ("@cr:704.99", "there is no rule 704.99"),
        ("@cr:seven", "not a rule number"),
        ("@CR:704.5j", "lower case"),
        ("@example:613.6:9", "has 4 examples"),
        ("@ruling:dusk-heron", "a ruling is cited as"),
    ];
    let project = Project::new();
    for (tag, cause) in cases {
        project.write("features/a.feature", feature(tag, "Life"));
        project.run(&["check"]).exits(1).says(cause).says("a.feature:3");
    }
    project.write("features/a.feature", feature("@cr:704.5aa @cr:613 @example:613.6:4 @mine", "Life"));
    project.run(&["check"]).exits(0);
}

#[test]
fn five_rule_tags_are_a_warning() {
    let project = Project::new();
    let four = feature("@cr:100.1 @cr:100.2 @cr:100.3 @cr:100.4", "Life");
    project.write("features/a.feature", &four);
    project.run(&["check"]).exits(0).omits("@cr tags");
    project.write("features/a.feature", format!("@cr:100.5\n{four}"));
    project.run(&["check"]).exits(0).says("5 @cr tags");
}

#[test]
fn the_lists_beside_the_features_are_checked() {
    let project = Project::new();
    project.write("features/a.feature", feature("", "Life"));
    project.write("features/exempt/a.txt", "100.1 a definition\n100.99 not there\n100.2\n");
    project.write("features/overtaken/a.txt", format!("{} 704.98 gone\n", heron_tag(ON_FLYING)));
    project.run(&["check"]).exits(1).says("no rule 100.99").says("give a reason after 100.2").says("no rule 704.98");
}

#[test]
fn another_edition_shows_what_moved_changed_and_vanished() {
    let project = with_two_editions();
    project.write("features/a.feature", feature("@cr:100.1a @cr:100.3 @cr:100.4", "Life"));
    let report = project.run_with_data(&["check", "--from", "old.txt"]);
    report.exits(1).says("100.1a moved to 100.2a").says("100.3 changed").says("100.4 vanished");
}

#[test]
fn fix_moves_each_tag_once_and_changes_nothing_else() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_be_bytes).collect(),
        |text| encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
    ];
    for encode in encodings {
        let project = with_two_editions();
        project.write("features/a.feature", encode(&feature("@cr:100.1 @cr:100.2  @example:100.1a:1", "Life")));
        project.write("features/exempt/a.txt", "100.2 pouring 100.2 cups\n");
        project.run_with_data(&["check", "--fix", "--from", "old.txt"]).exits(0);
        project.run_with_data(&["check", "--fix"]).exits(0);
        assert_eq!(
            project.read("features/a.feature"),
            encode(&feature("@cr:100.2 @cr:100.3  @example:100.2a:1", "Life"))
        );
        assert_eq!(project.text("features/exempt/a.txt"), "100.3 pouring 100.2 cups\n");
    }
}

#[test]
fn what_fix_cannot_follow_is_reported_until_it_is_reviewed() {
    let project = with_two_editions();
    let text = feature("@cr:100.3", "Life");
    project.write("features/a.feature", &text);
    project.run_with_data(&["check", "--fix", "--from", "old.txt"]).exits(1).says("100.3 changed");
    assert_eq!(project.text("features/a.feature"), text);
    project.run(&["check"]).says("100.3 changed or vanished");
    let edition = project.text("features/rules-edition.txt");
    project.write("features/rules-edition.txt", edition.replace("review 100.3 a.feature\n", ""));
    project.run(&["check"]).exits(0).omits("100.3");
}

#[test]
fn fix_does_not_leave_part_of_a_suite_behind() {
    let project = with_two_editions();
    project.write("features/a.feature", feature("@cr:100.1", "Life"));
    project.write("features/b.feature", feature("@cr:100.2", "Life"));
    let before = project.snapshot("features");
    project.run_with_data(&["check", "features/a.feature", "--fix", "--from", "old.txt"]).exits(2).says("b.feature");
    assert_eq!(project.snapshot("features"), before);
}

#[test]
fn a_reworded_ruling_is_reported_with_the_nearest_current_one() {
    let project = Project::with_data();
    project.write("features/a.feature", feature(&format!("@{}", heron_tag(ON_FLYING)), "Life"));
    project.run_with_data(&["check"]).exits(0);
    project.write("features/a.feature", feature("@ruling:dusk-heron:00000000", "A tired bird is still flying"));
    project.run_with_data(&["check"]).exits(1).says(&heron_tag(ON_FLYING));
    project.run(&["check"]).exits(0).says("no rulings to check 1 ruling tag against");
    project.write("features/a.feature", feature("@ruling:dawn-heron:00000000", "Life"));
    project.run_with_data(&["check"]).exits(1).says("no card is called dawn-heron");
}
