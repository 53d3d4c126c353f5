//! What invented cards compile to. How the abilities play is tested by scenarios.

mod layouts;
mod statics;
mod triggers;

use pretty_assertions::assert_eq;

use crate::model::*;
use crate::oracle;
use crate::vocabulary::*;
use crate::{CostVerb, PrintedCard, PrintedFace};

const NAME: &str = "Orvald, Tin Warden";

fn face(type_line: &str, text: &str) -> PrintedFace {
    PrintedFace {
        name: NAME.to_owned(),
        type_line: type_line.to_owned(),
        text: text.to_owned(),
        ..PrintedFace::default()
    }
}

fn card(face: PrintedFace) -> PrintedCard {
    PrintedCard { name: NAME.to_owned(), faces: vec![face], ..PrintedCard::default() }
}

#[track_caller]
fn abilities_of(type_line: &str, text: &str) -> Vec<Ability> {
    oracle::card(&card(face(type_line, text))).expect("the card is read").faces.remove(0).abilities
}

#[track_caller]
fn ability(text: &str) -> Ability {
    let [only] = <[_; 1]>::try_from(abilities_of("Legendary Artifact Creature", text)).expect("one ability");
    only
}

#[track_caller]
fn unread(text: &str) -> String {
    oracle::card(&card(face("Legendary Artifact Creature", text))).expect_err("the card is refused").words
}

#[track_caller]
fn activated(text: &str) -> Activated {
    let Ability::Activated(ability) = ability(text) else { panic!("not an activated ability") };
    *ability
}

fn mana(cost: &str) -> Cost {
    Cost::Mana(cost.parse().expect("a mana cost"))
}

fn types(line: &str) -> TypeLine {
    line.parse().expect("a type line")
}

#[test]
fn older_wording_and_labels_make_no_difference() {
    let present = ability("When this creature enters, you gain 11 life.");
    for text in [
        "When Orvald, Tin Warden enters the battlefield, you gain 11 life.",
        "When Orvald enters, you gain 11 life. (Count it twice to be sure.)",
        "Fateful hour — When this creature enters, you gain 11 life.",
        "Oil of the Ages — When this creature enters, you gain 11 life.",
    ] {
        assert_eq!(ability(text), present, "{text}");
    }
}

#[test]
fn a_keyword_before_a_dash_keeps_its_meaning() {
    assert_eq!(activated("Exhaust — {9}: You gain 11 life.").limits, [Limit::Once]);
    assert!(activated("Boast — {9}: You gain 11 life.").limits.contains(&Limit::TimesEachTurn(1)));
    assert!(oracle::card(&card(face("Artifact", "Visit — {9}: You gain 11 life."))).is_err());
}

#[test]
fn a_line_of_keywords_has_each_with_its_parameters() {
    let keyword = |keyword| Ability::Keyword(Box::new(keyword));
    let protection =
        |color| keyword(Keyword { quality: Some(Filter::Color(color)), ..Keyword::plain(KeywordName::Protection) });
    assert_eq!(
        abilities_of("Creature", "Toxic 9; ward {7}, protection from green and from white"),
        [
            keyword(Keyword { number: Some(Amount::N(9)), ..Keyword::plain(KeywordName::Toxic) }),
            keyword(Keyword { costs: vec![mana("{7}")], ..Keyword::plain(KeywordName::Ward) }),
            protection(Color::Green),
            protection(Color::White),
        ]
    );
}

#[test]
fn a_keyword_without_its_parameter_is_refused() {
    assert_eq!(unread("Flying, ward"), "Flying, ward");
    assert_eq!(unread("Flying 3"), "3");
}

#[test]
fn a_keyword_is_named_in_any_case_even_if_the_engine_lacks_it() {
    assert_eq!(oracle::keyword("SPACE SCULPTOR"), Some(Keyword::plain(KeywordName::SpaceSculptor)));
    assert_eq!(oracle::keyword("cavewalk").and_then(|walk| walk.quality), Some(Filter::of(Subtype::Cave)));
    assert_eq!(oracle::keyword("swimming"), None);
}

#[test]
fn costs_are_kept_in_order() {
    assert_eq!(
        activated("{6}{W}, {Q}, Pay 9 life, Pay {E}{E}, Sacrifice Orvald: Scry 9.").costs,
        [
            mana("{6}{W}"),
            Cost::Untap,
            Cost::Life(Amount::N(9)),
            Cost::RemoveCounters(Ref::Actor, Some(CounterKind::ENERGY), Amount::N(2)),
            Cost::With(CostVerb::Sacrifice, Ref::This),
        ]
    );
    assert_eq!(activated("−13: Scry 9.").costs, [Cost::Loyalty(Amount::N(-13))]);
}

#[test]
fn an_ability_works_where_its_text_finds_the_card() {
    assert_eq!(activated("{9}: Scry 9.").zone, None);
    assert_eq!(activated("{9}, Discard this card: Scry 9.").zone, Some(Zone::Hand));
    assert_eq!(
        activated("Pay 9 life: Put Orvald from your graveyard on top of your library.").zone,
        Some(Zone::Graveyard)
    );
}

#[test]
fn limits_are_all_read() {
    assert_eq!(
        activated("{9}: Scry 9. Activate only twice each turn and only during an opponent's turn.").limits,
        [Limit::TimesEachTurn(2), Limit::If(Condition::TurnOf(Ref::opponents()))]
    );
    assert_eq!(unread("{9}: Scry 9. Activate only on weekdays."), "on weekdays");
}

#[test]
fn a_token_has_what_its_description_says() {
    let Ok(TokenKind::Described(token)) = oracle::token("7/2 RED and blue goat artifact creature tokens with reach")
    else {
        panic!("not a described token")
    };
    assert_eq!((token.pt, token.types), (Some((7, 2)), types("Artifact Creature — Goat")));
    assert_eq!((token.colors.to_string(), token.abilities), ("UR".to_owned(), vec![KeywordName::Reach.into()]));
    assert_eq!(oracle::token("treasure tokens"), Ok(TokenKind::Predefined(Name::fixed("Treasure"))));
    assert!(oracle::token("red Goat creature token").is_err());
}

#[test]
fn instructions_need_no_last_full_stop() {
    assert_eq!(oracle::instructions("Scry 9"), Ok(Effect::Scry(Amount::N(9)).into()));
    assert_eq!(oracle::instructions("Scry 9 loudly").map_err(|unread| unread.span), Err(7..13));
}
