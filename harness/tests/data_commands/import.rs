use serde_json::json;

use crate::project::{ON_FLYING, Project, RULES, card, cards, gzip, heron_tag, lines, rulings};

#[test]
fn every_shape_of_card_file_gives_the_same_cards() {
    let utf16 = |text: String| [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let pretty = |value| serde_json::to_string_pretty(&value).unwrap();
    let shapes: [Vec<u8>; 8] = [
        lines(&cards()).into(),
        gzip(&lines(&cards())),
        format!("\u{feff}{}", lines(&cards()).replace('\n', "\r\n\r\n")).into(),
        json!(cards()).to_string().into(),
        gzip(&pretty(json!(cards()))),
        json!({"object": "list", "data": cards()}).to_string().into(),
        cards().into_iter().map(pretty).collect::<String>().into(),
        utf16(lines(&cards())),
    ];
    for shape in shapes {
        let project = Project::new();
        project.write("download", shape);
        project.run_with_data(&["data", "import", "download"]).exits(0).says("4 cards").says("Set aside 1");
        project.run_with_data(&["card", "Dusk Heron"]).exits(0).says("Creature — Bird\nFlying\n2/1");
    }
}

#[test]
fn status_gives_counts_and_dates() {
    let project = Project::new();
    project.write("cards.jsonl", lines(&cards()));
    project.write("rulings.json", json!(rulings()).to_string());
    project.write("rules.txt", format!("\u{feff}{}", RULES.replace('\n', "\r")));
    project.run_with_data(&["data", "status"]).exits(2).says("cannot read data");
    project.run_with_data(&["data", "import", "rulings.json", "rules.txt", "cards.jsonl"]).exits(0);
    let status = project.run_with_data(&["data", "status"]);
    status.exits(0).says("Cards    4, dated 2").says("Rulings  3 on 2 cards").says("Rules    5, effective 2031-05-01");
}

#[test]
fn atomic_cards_bring_their_faces_and_rulings() {
    let face = |name, side, text| {
        json!({"name": "Tide Sage // Tide Lord", "faceName": name, "side": side, "layout": "transform",
               "type": "Planeswalker — Jace", "loyalty": "3", "text": text,
               "rulings": [{"date": "2031-02-02", "text": "The sage may count waves."}]})
    };
    let faces = [face("Tide Lord", "b", "[−2]: Scry 2."), face("Tide Sage", "a", "[+1]: Scry 1.")];
    let project = Project::new();
    project.write(
        "Atomic.json",
        json!({"meta": {"date": "2031-03-03"}, "data": {"Tide Sage // Tide Lord": faces}}).to_string(),
    );
    project.run_with_data(&["data", "import", "Atomic.json"]).exits(0).says("1 card, 1 ruling");
    project.run_with_data(&["data", "status"]).says("1, dated 2031-03-03");
    let shown = project.run_with_data(&["card", "tide lord"]);
    shown.says("\n+1: Scry 1.\nLoyalty: 3\n\nTide Lord").says("@ruling:tide-sage-tide-lord:").says("count waves");
}

#[test]
fn an_import_updates_the_cards_it_has_and_loses_no_others() {
    let project = Project::with_data();
    let side = json!({"name": "Plain Wren", "layout": "normal", "oracle_id": "other", "type_line": "Land"});
    let reversible =
        json!({"name": "Plain Wren // Plain Wren", "layout": "reversible_card", "card_faces": [side, side]});
    let art = json!({"name": "Ebb // Ebb", "layout": "art_series", "card_faces": [{"name": "Ebb"}, {"name": "Ebb"}]});
    let mut heron = card("Dusk Heron", "Vigilance", 20);
    heron["oracle_id"] = json!("a new id");
    project.write("more.jsonl", lines(&[reversible, art, heron]));
    project.run_with_data(&["data", "import", "more.jsonl"]).exits(0);
    project.run_with_data(&["data", "status"]).says("Cards    4,");
    project.run_with_data(&["card", "Dusk Heron"]).says("Vigilance").says(&heron_tag(ON_FLYING));
    project.run_with_data(&["card", "Plain Wren"]).says("Creature — Bird");
    project.run_with_data(&["card", "Ebb"]).says("Instant");
}

#[test]
fn other_rules_take_the_place_of_those_held_which_are_kept() {
    let project = Project::new();
    project.write("data/comprehensive-rules-2031-05-01.txt", RULES);
    project.write("older.txt", RULES.replace("2031", "2030"));
    project.run_with_data(&["data", "import", "older.txt"]).exits(0);
    project.run_with_data(&["data", "status"]).says("effective 2030-05-01");
    assert_eq!(project.text("data/older-rules/comprehensive-rules-2031-05-01.txt"), RULES);
}

#[test]
fn a_bad_file_is_named_and_nothing_changes() {
    let packed = gzip(&lines(&cards()));
    let bad: [(Vec<u8>, &str); 6] = [
        (packed[..packed.len() - 30].to_vec(), "cut short"),
        ((lines(&cards()) + "{\"name\": \"Half").into(), "bad:6: the JSON is damaged or cut short"),
        (b"{\"name\": \"my-package\", \"version\": 1}".to_vec(), "neither a card nor a ruling"),
        (b"[]".to_vec(), "no cards and no rulings"),
        (b"<html>Not found</html>".to_vec(), "not the Comprehensive Rules"),
        (Vec::new(), "not the Comprehensive Rules"),
    ];
    let project = Project::with_data();
    let before = project.snapshot("data");
    project.write("good", lines(&[card("New Finch", "", 1)]));
    for (bytes, cause) in bad {
        project.write("bad", bytes);
        project.run_with_data(&["data", "import", "good", "bad"]).exits(2).says("bad").says(cause);
        assert_eq!(project.snapshot("data"), before);
    }
}
