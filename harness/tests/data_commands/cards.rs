use crate::project::{ON_FLYING, ON_SIZE, Project, heron_tag};

const OWN_HERON: &str = "- name: Dusk Heron\n  type: Creature — Bird\n  pt: 5/5\n";

fn feature(card: &str, quality: &str) -> String {
    format!(
        "Feature: Birds\n  Scenario: A bird\n    Given Alice controls \"{card}\"\n    Then \"{card}\" is {quality}\n"
    )
}

#[test]
fn card_shows_facts_support_and_tagged_rulings() {
    let project = Project::with_data();
    let heron = project.run_with_data(&["card", "dusk", "HERON"]);
    heron
        .exits(0)
        .says("Dusk Heron {1}{U}\nCreature — Bird")
        .says("Supported")
        .says(&heron_tag(ON_FLYING))
        .says(ON_SIZE);
    project.run_with_data(&["card", "Zoe’s Juggler"]).exits(0).says("Unsupported").says("three eggs");
    project.run_with_data(&["card", "Ebb"]).exits(0).says("Instant");
}

#[test]
fn an_unknown_name_gets_the_nearest_or_the_way_to_data() {
    let project = Project::with_data();
    project.run_with_data(&["card", "Dusk Herron"]).exits(1).says("Did you mean \"Dusk Heron\"?");
    project.run(&["card", "Dusk Heron"]).exits(1).says("gatherkin data sync");
}

#[test]
fn a_users_card_is_stronger_than_the_data() {
    let project = Project::with_data();
    project.write("features/birds.feature", feature("Dusk Heron", "5/5"));
    project.run_with_data(&["run"]).exits(1);
    project.write("features/mine.cards.yaml", OWN_HERON);
    project.run_with_data(&["run"]).exits(0);
    project.write("stronger.yaml", OWN_HERON.replace("5/5", "6/6"));
    project.run_with_data(&["run", "--cards", "stronger.yaml"]).exits(1);
}

#[test]
fn card_files_are_read_in_any_encoding() {
    let project = Project::new();
    let utf16: Vec<u8> = [0xfeff].into_iter().chain(OWN_HERON.encode_utf16()).flat_map(u16::to_be_bytes).collect();
    for bytes in [utf16, encoding_rs::WINDOWS_1252.encode(OWN_HERON).0.into_owned()] {
        project.write("mine.yaml", bytes);
        project.run(&["card", "Dusk Heron", "--cards", "mine.yaml"]).exits(0).says("Creature — Bird\n5/5");
    }
}

#[test]
fn malformed_or_contradictory_card_files_exit_2() {
    let project = Project::new();
    project.write("a.yaml", OWN_HERON);
    project.write("b.yaml", OWN_HERON.replace("5/5", "6/6"));
    project.write("c.yaml", OWN_HERON.replace("pt", "size"));
    project
        .run(&["card", "x", "--cards", "a.yaml", "--cards", "b.yaml"])
        .exits(2)
        .says("defined differently in a.yaml");
    project.run(&["card", "x", "--cards", "c.yaml"]).exits(2).says("c.yaml:3").says("unknown key `size`");
}

#[test]
fn damaged_data_is_named() {
    let project = Project::with_data();
    let whole = project.read("data/oracle-cards.jsonl.gz");
    project.write("data/oracle-cards.jsonl.gz", &whole[..whole.len() - 20]);
    project.run_with_data(&["card", "Dusk Heron"]).exits(2).says("oracle-cards.jsonl.gz").says("cut short");
}

#[test]
fn a_pinned_suite_runs_without_data() {
    let project = Project::with_data();
    project.write("features/birds.feature", feature("Dusk Heron", "2/1"));
    project.run(&["run"]).exits(1);
    project.run_with_data(&["data", "pin"]).exits(0).says("Pinned 1 card");
    project.run(&["run"]).exits(0);

    project.write("features/birds.feature", feature("Plain Wren", "2/1"));
    project.run_with_data(&["data", "pin"]).exits(0);
    let pinned = project.text("features/pinned.cards.yaml");
    assert!(pinned.contains("Plain Wren") && !pinned.contains("Dusk Heron"), "{pinned}");

    project.write("mine.yaml", OWN_HERON);
    project.run_with_data(&["data", "pin", "--output", "mine.yaml"]).exits(2);
    assert_eq!(project.text("mine.yaml"), OWN_HERON);
}

#[test]
fn new_starts_on_the_rulings_not_yet_cited_and_never_overwrites() {
    let project = Project::with_data();
    project.write("features/birds.feature", format!("@{}\n{}", heron_tag(ON_SIZE), feature("Dusk Heron", "2/1")));
    project.run_with_data(&["new", "dusk heron"]).exits(0).says(ON_FLYING).omits(ON_SIZE);
    let path = "features/rulings/dusk-heron.feature";
    let skeleton = project.text(path);
    assert!(skeleton.contains(&heron_tag(ON_FLYING)) && !skeleton.contains(&heron_tag(ON_SIZE)), "{skeleton}");
    assert!(!skeleton.contains(ON_FLYING));
    project.run_with_data(&["run", path]).exits(1).says("0 passed, 1 failed");

    project.write(path, "Feature: Mine\n");
    project.run_with_data(&["new", "Dusk Heron"]).exits(2).says("already exists");
    assert_eq!(project.text(path), "Feature: Mine\n");
}

#[test]
fn new_starts_on_a_rule_without_data() {
    let project = Project::new();
    project.write("features/exempt/mine.txt", "613.8b for the sake of this test\n");
    project.run(&["new", "613.8"]).exits(0);
    let skeleton = project.text("features/rules/613.8.feature");
    let tags: Vec<_> = skeleton.lines().map(str::trim).filter(|line| line.starts_with('@')).collect();
    assert_eq!(tags, ["@cr:613.8", "@cr:613.8a", "@cr:613.8c"]);
    project.run(&["new", "613.99"]).exits(2).says("no rule 613.99");
}

#[test]
fn bundle_adds_and_prunes_and_its_check_notices() {
    let project = Project::with_data();
    project.write("features/birds.feature", feature("Dusk Heron", "2/1"));
    project.write("docs/page.md", "```gherkin\nGiven Alice controls \"Zoë's Juggler\"\nThen Alice has 20 life\n```\n");
    project.write("engine/cards/also-needed.txt", "# For tests.\nPlain Wren\n");
    project.write("engine/cards/q.yaml", "---\nname: Quail\n");
    project.run_with_data(&["bundle", "--check"]).exits(1).says("q.yaml");
    project.run_with_data(&["bundle"]).exits(0).says("2 cards bundled").says("three eggs");
    assert!(project.text("engine/cards/d.yaml").contains("Dusk Heron"));
    assert!(project.text("engine/cards/p.yaml").contains("Plain Wren"));
    assert_eq!(project.text("engine/cards/q.yaml"), "");
    assert_eq!(project.text("engine/cards/unreadable.txt"), "Zoë's Juggler\n");
    project.run_with_data(&["bundle", "--check"]).exits(0);
}

#[test]
fn the_documented_card_file_is_supported() {
    let page = include_str!("../../../docs/cards.md");
    let project = Project::new();
    project.write("example.yaml", page.split("```yaml").nth(1).unwrap().split("```").next().unwrap());
    for name in ["Patient Scribe", "Surge"] {
        project.run(&["card", name, "--cards", "example.yaml"]).exits(0).says("Supported");
    }
}
