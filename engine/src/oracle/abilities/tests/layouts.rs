use pretty_assertions::assert_eq;

use super::*;
use crate::{CardPart, Layout};

#[test]
fn each_chapter_number_is_an_ability() {
    let verbs: Vec<Verb> = abilities_of("Enchantment — Saga", "I, III — Scry 9.\nII — You gain 11 life.")
        .into_iter()
        .filter_map(|ability| if let Ability::Triggered(chapter) = ability { Some(chapter.on[0].verb) } else { None })
        .collect();
    assert_eq!(verbs, [Verb::Chapter(1), Verb::Chapter(3), Verb::Chapter(2)]);
}

#[test]
fn a_class_has_an_ability_from_its_level_on() {
    let abilities = abilities_of("Enchantment — Class", "Goats have reach.\n{9}: Level 2\nGoats have haste.");
    let [Ability::Static(first), Ability::Activated(gain), Ability::Static(second)] = abilities.as_slice() else {
        panic!("{abilities:?}")
    };
    assert_eq!((&first.condition, &second.condition), (&None, &Some(Amount::ClassLevel.at_least(2))));
    assert_eq!(gain.body.effect, Effect::SetClassLevel(2));
}

#[test]
fn a_level_symbol_sets_the_size_and_gives_the_abilities_under_it() {
    let abilities = abilities_of("Creature", "LEVEL 9+\n7/2\nReach");
    let [Ability::Static(size), Ability::Static(reach)] = abilities.as_slice() else { panic!("{abilities:?}") };
    let reached = Some(Amount::Counters(Ref::This, Some(CounterKind::named("level"))).at_least(9));
    assert_eq!((&size.condition, &reach.condition), (&reached, &reached));
    assert_eq!(size.changes, [Change::SetPower(Amount::N(7)), Change::SetToughness(Amount::N(2))]);
}

#[test]
fn color_identity_counts_both_faces_but_no_reminder_text() {
    let front = PrintedFace { cost: "{1}{W}".to_owned(), ..face("Artifact", "{U/P}: Scry 9. ({G} is no use here.)") };
    let back = PrintedFace { color_indicator: "R".to_owned(), ..face("Artifact", "") };
    let printed = PrintedCard { layout: Layout::Transform, faces: vec![front, back], ..PrintedCard::default() };
    assert_eq!(oracle::card(&printed).map(|card| card.color_identity.to_string()), Ok("WUR".to_owned()));
}

#[test]
fn a_refusal_names_the_face_the_part_and_the_bytes() {
    let refusal = |layout, faces| {
        let unread =
            oracle::card(&PrintedCard { layout, faces, ..PrintedCard::default() }).expect_err("the card is refused");
        (unread.face, unread.part, unread.words)
    };
    let plain = || face("Artifact", "");
    assert_eq!(
        refusal(Layout::ModalDfc, vec![plain(), face("Creature — Gnu", "")]),
        (1, CardPart::TypeLine, "Gnu".to_owned())
    );
    assert_eq!(
        refusal(Layout::Normal, vec![PrintedFace { cost: "{1}{Z}".to_owned(), ..plain() }]),
        (0, CardPart::Cost, "{Z}".to_owned())
    );
    assert_eq!(
        refusal(Layout::Normal, vec![PrintedFace { pt: "*/2".to_owned(), ..plain() }]),
        (0, CardPart::Numbers, "*/2".to_owned())
    );
    assert_eq!(refusal(Layout::Split, vec![plain()]).1, CardPart::Layout);
    assert_eq!(refusal(Layout::Normal, vec![]).1, CardPart::Layout);
}
