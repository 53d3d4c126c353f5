use pretty_assertions::assert_eq;

use crate::model::{Amount, Comparison, Filter, Ref, Rounding};
use crate::oracle::cursor::read;
use crate::vocabulary::{CardType, Color, KeywordName, Subtype, Supertype, Zone};

fn described(text: &str) -> Filter {
    read(text, &[], super::description).expect(text).filter
}

fn on_battlefield(filter: Filter) -> Filter {
    Filter::In(Zone::Battlefield).and(filter)
}

#[test]
fn a_leading_adjective_covers_every_alternative() {
    let red = |subtype| Filter::of(subtype).and(Filter::Color(Color::Red));
    assert_eq!(described("red Yeti or Ox"), on_battlefield(Filter::Or(vec![red(Subtype::Yeti), red(Subtype::Ox)])));
}

#[test]
fn basic_stays_with_the_word_land() {
    let basic_land = Filter::of(CardType::Land).and(Filter::of(Supertype::Basic));
    assert_eq!(
        described("basic land or Lair card"),
        Filter::Card.and(Filter::Or(vec![basic_land, Filter::of(Subtype::Lair)]))
    );
}

#[test]
fn a_creatures_quality_narrows_only_the_creature() {
    let reaching = Filter::of(CardType::Creature).and(Filter::Keyword(KeywordName::Reach));
    assert_eq!(
        described("battle or creature with reach"),
        on_battlefield(Filter::Or(vec![Filter::of(CardType::Battle), reaching]))
    );
}

#[test]
fn other_qualifiers_narrow_every_alternative() {
    let either = Filter::Or(vec![Filter::of(CardType::Battle), Filter::of(CardType::Creature)]);
    let cheap = Filter::ManaValue(Comparison::AtMost, Box::new(Amount::N(9)));
    let expected = on_battlefield(either).and(Filter::ControlledBy(Ref::You).negated()).and(cheap);
    assert_eq!(described("battle or creature you don't control with converted mana cost 9 or less"), expected);
}

#[test]
fn amounts_compose() {
    let yetis = Amount::Count(Ref::all(Filter::permanent(Subtype::Yeti)));
    let half_life = Amount::Half(Box::new(Amount::Life(Ref::You)), Rounding::Up);
    let text = "twice the number of Yetis minus half your life total, rounded up";
    assert_eq!(read(text, &[], super::amount), Ok(Amount::Sum(vec![yetis.times(2), half_life.times(-1)])));
}

#[test]
fn cards_are_not_counted_without_a_place() {
    assert!(read("the number of Yeti cards", &[], super::amount).is_err());
}

#[test]
fn conditions_that_differ_in_a_word_differ_in_meaning() {
    let texts = [
        "you control a Yeti",
        "you control another Yeti",
        "you control no Yetis",
        "you control nine or more Yetis",
        "you control nine or fewer Yetis",
        "you control exactly nine Yetis",
        "you control a Yeti or an Ox",
        "you control a Yeti and an Ox",
        "an opponent controls a Yeti",
        "each opponent controls a Yeti",
        "an opponent controls more Yetis than you",
        "you control more Yetis than an opponent",
        "you control more Yetis than each opponent",
        "a Yeti died this turn",
        "you sacrificed a Yeti this turn",
        "you sacrificed a Yeti last turn",
    ];
    let conditions = texts.map(|text| read(text, &[], super::condition).expect(text));
    for (index, condition) in conditions.iter().enumerate() {
        assert!(!conditions[..index].contains(condition), "{}", texts[index]);
    }
}
