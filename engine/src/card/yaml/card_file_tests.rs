use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{read_card_file, write_card_file};
use crate::{Layout, PrintedCard, PrintedFace};

const CLEAN: &str = r#"# Invented cards.
- name: Patient Scribe
  cost: "{1}{W}"
  type: Creature — Human Advisor
  pt: 1/3
  text: |
    Vigilance
    {T}: You gain 2 life.
- name: Dusk Ferry // Dawn Ferry
  layout: transform
  faces:
    - name: Dusk Ferry
      cost: "{2}"
      type: Planeswalker — Ferry
      loyalty: 3
      text: "+1: Scry 1."
    - name: Dawn Ferry
      type: Creature — Spirit
      colors: [W, U]
      pt: "*/1+*"
"#;

fn errors(text: &str) -> Vec<String> {
    read_card_file(text).unwrap_err().iter().map(ToString::to_string).collect()
}

#[test]
fn reads_every_key() {
    let cards = read_card_file(CLEAN).unwrap();
    let scribe = PrintedFace {
        name: "Patient Scribe".into(),
        cost: "{1}{W}".into(),
        type_line: "Creature — Human Advisor".into(),
        text: "Vigilance\n{T}: You gain 2 life.".into(),
        pt: "1/3".into(),
        ..PrintedFace::default()
    };
    assert_eq!(cards[0], PrintedCard { name: "Patient Scribe".into(), layout: Layout::Normal, faces: vec![scribe] });
    let [front, back] = cards[1].faces.as_slice() else { panic!("two faces") };
    assert_eq!((cards[1].layout, &*front.loyalty, &*front.text), (Layout::Transform, "3", "+1: Scry 1."));
    assert_eq!((&*back.color_indicator, &*back.pt), ("WU", "*/1+*"));
}

#[test]
fn files_as_people_save_them_give_the_same_cards() {
    let variants = [
        format!("\u{feff}{CLEAN}"),
        format!("\u{feff}---\n{CLEAN}...\n"),
        format!("```yaml\n{CLEAN}```\n"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "  \n\n"),
        CLEAN.replace('\n', "\n  "),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace("    ", "\t"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace(": ", ":  ").replace("Human ", "Human  "),
        CLEAN.replace('"', ""),
        CLEAN.replace(": \"", ": “").replace('"', "”"),
        CLEAN.replace("name:", "Name:").replace("colors", "colours"),
        CLEAN.replace("loyalty: 3", "loyalty: \"3\" # printed"),
        CLEAN.replace("[W, U]", "white and blue"),
        CLEAN.replace("- name: Dusk Ferry // Dawn Ferry", "---\n-"),
        CLEAN.trim_end().to_owned(),
    ];
    for variant in variants {
        assert_eq!(read_card_file(&variant), read_card_file(CLEAN), "{variant}");
    }
}

#[test]
fn a_lone_card_json_and_an_empty_file_are_read() {
    let list = read_card_file("- name: Pebble\n  cost: '{0}'\n  type: Artifact").unwrap();
    assert_eq!(read_card_file("name: Pebble\ncost: {0}\ntype: Artifact").unwrap(), list);
    assert_eq!(read_card_file(r#"[{"name": "Pebble", "cost": "{0}", "type": "Artifact"}]"#).unwrap(), list);
    assert_eq!(read_card_file("- {name: Pebble,\n   cost: '{0}', type: Artifact}").unwrap(), list);
    assert_eq!(read_card_file("# Nothing yet.\n").unwrap(), []);
}

#[test]
fn each_mistake_has_its_line_and_cause() {
    let cases = [
        ("- name: A\n  type: Land\n  power: 2", "line 3: unknown key `power`; write power and toughness as `pt: 2/2`"),
        ("- name: A\n  type: Land\n  type: Artifact", "line 3: duplicate key `type`"),
        ("\n- name: A", "line 2: \"A\" needs a `type`"),
        ("- type: Land", "line 1: each card and each face needs a `name`"),
        ("- name: A\n  type: Land\n- name: a\n  type: Land", "line 3: \"a\" is already defined on line 1"),
        ("- name: A\n  type: Land\n  colors: purple", "line 3: \"purple\" is not a color"),
        ("- name: A\n  type: Land\n  layout: transfrom", "line 1: \"transfrom\" is not a layout"),
        ("- name: A\n  type: Land\n  layout: split", "line 1: \"A\" has one face, which does not fit"),
        ("- faces: [{name: A, type: Land}, {name: B, type: Land}]", "line 1: \"A // B\" has `faces`, so it needs"),
        ("- name: A\n  type: Land\n text: Flying", "line 3: this is not valid YAML"),
        ("- name: \"A\n  type: Land", "line 1: a quotation mark in this card is never closed"),
        ("- name: A\n  type: Land\n  text: [Flying, Haste]", "line 3: found a list, expected text"),
        ("cards:\n  - name: A", "line 1: unknown key `cards`; a card file is a plain list"),
        ("- Pebble", "line 1: found string \"Pebble\", expected a card"),
    ];
    for (text, expected) in cases {
        let found = errors(text);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{text}\n{found:?}");
    }
}

#[test]
fn the_mistakes_of_all_cards_come_at_once() {
    let lines: Vec<_> = read_card_file("- name: A\n- name: 'B\n- name: C\n  kind: Land").unwrap_err();
    assert_eq!(lines.iter().map(|error| error.line).collect::<Vec<_>>(), [1, 2, 4]);
}

#[test]
fn alias_bombs_and_deep_nesting_are_refused() {
    let flat = format!("- &a [{}]\n- [{}]", "x,".repeat(10_000), "*a,".repeat(10_000));
    assert!(errors(&flat)[0].contains("aliases"));
    let nested = "a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]";
    assert!(errors(nested)[0].starts_with("line 1: YAML anchors"));
    let inline = "[{name: A, layout: split, faces: [&f {name: B, type: Instant}, *f]}]";
    assert!(errors(inline)[0].contains("\"*f\""));
    assert!(errors(&"[".repeat(100_000))[0].contains("nested more than 100 deep"));
}

fn face() -> impl Strategy<Value = PrintedFace> {
    let words = r#"[A-Z][a-z]{1,5}( [!-~—’û]{1,6}){0,3}"#;
    let text = proptest::collection::vec(r#"[!-~•−]{2,8}( [!-~]{1,8}){0,4}"#, 0..3);
    (words, r"(\{[0-9WX]\}){0,3}", words, text, r"([0-9*]/[0-9*])?", "W?U?G?").prop_map(
        |(name, cost, type_line, text, pt, color_indicator)| PrintedFace {
            name,
            cost,
            type_line,
            text: text.join("\n"),
            pt,
            color_indicator,
            ..PrintedFace::default()
        },
    )
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn what_is_written_is_read_back(faces in proptest::collection::vec(face(), 1..3)) {
        let layout = if faces.len() == 1 { Layout::Normal } else { Layout::Split };
        let cards = vec![PrintedCard { name: faces[0].name.clone(), layout, faces }];
        prop_assert_eq!(read_card_file(&write_card_file(&cards)), Ok(cards));
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_within_its_lines(at in 0..CLEAN.len(), noise in r"(\PC|[-\n\t:&*\[{|]){0,12}") {
        let mut characters: Vec<char> = CLEAN.chars().collect();
        let at = at.min(characters.len() - 1);
        characters.splice(at..=at, noise.chars());
        let text: String = characters.into_iter().collect();
        for error in read_card_file(&text).err().unwrap_or_default() {
            prop_assert!((1..=text.lines().count() + 1).contains(&error.line), "{error}");
        }
    }
}

#[test]
fn a_face_needs_the_numbers_of_its_type() {
    for (type_line, key) in [("Creature — Ox", "`pt: "), ("Planeswalker — Ox", "`loyalty: "), ("Battle", "`defense: ")]
    {
        let errors = errors(&format!("- name: Ox\n  type: {type_line}\n"));
        assert!(errors[0].contains(key), "{errors:?}");
    }
}
