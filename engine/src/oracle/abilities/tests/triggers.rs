use pretty_assertions::assert_eq;

use super::*;

#[track_caller]
fn triggered(text: &str) -> Triggered {
    let Ability::Triggered(ability) = ability(text) else { panic!("not a triggered ability") };
    *ability
}

#[test]
fn the_wording_says_how_events_are_counted() {
    for (event, per) in [
        ("a Goat dies", Per::Event),
        ("one or more Goats die", Per::Batch),
        ("Orvald blocks", Per::Subject),
        ("Orvald blocks a Goat", Per::Event),
        ("Orvald becomes blocked", Per::Other),
        ("one or more Goats deal damage to a player", Per::Other),
        ("one or more Goats deal damage to one or more players", Per::Batch),
        ("a player mills one or more cards", Per::Player),
        ("an oil counter is put on a Goat", Per::Unit),
    ] {
        assert_eq!(triggered(&format!("Whenever {event}, scry 9.")).per, per, "{event}");
    }
}

#[test]
fn pronouns_stand_for_the_parts_of_the_event() {
    let effect = |text| triggered(text).body.effect;
    assert_eq!(
        effect("Whenever a Goat becomes tapped, exile it."),
        Effect::Move(Ref::Event(Role::Subject), Destination::Exile(vec![]))
    );
    assert_eq!(effect("Whenever a Goat blocks a creature, untap it."), Effect::Untap(Ref::Event(Role::Subject)));
    assert_eq!(
        effect("Whenever a Goat blocks a creature, untap that creature."),
        Effect::Untap(Ref::Event(Role::Other))
    );
    assert_eq!(
        effect("Whenever a Goat deals damage to a player, that player gains that much life."),
        Effect::GainLife(Amount::Event).by(Ref::Event(Role::Other))
    );
}

#[test]
fn an_intervening_if_is_kept_apart_from_while() {
    let tapped = Some(Condition::Matches(Ref::This, Filter::Status(crate::Status::Tapped)));
    let intervening = triggered("Whenever a Goat dies, if Orvald is tapped, scry 9.");
    assert_eq!((intervening.provided, intervening.intervening), (None, tapped.clone()));
    let provided = triggered("Whenever a Goat dies while Orvald is tapped, scry 9.");
    assert_eq!((provided.provided, provided.intervening), (tapped, None));
}

#[test]
fn a_state_trigger_waits_for_no_event() {
    let ability = triggered("When you control nine or more Goats, sacrifice Orvald.");
    assert!(ability.on.is_empty() && ability.provided.is_some());
}

#[test]
fn a_step_is_that_of_the_players_named() {
    let on = |text| triggered(text).on;
    assert_eq!(
        on("At the beginning of each opponent's draw step, scry 9."),
        [Pattern::new(Verb::Begins(Step::Draw)).player(Filter::Opponent)]
    );
    assert_eq!(
        on("At end of combat on your turn, scry 9."),
        [Pattern::new(Verb::Begins(Step::EndOfCombat)).player(Filter::YOU)]
    );
}

#[test]
fn a_card_that_is_discarded_is_not_looked_for_on_the_battlefield() {
    assert_eq!(triggered("Whenever you discard a Goat, scry 9.").on[0].subject, Some(Filter::of(Subtype::Goat)));
}

#[test]
fn a_trigger_that_returns_its_card_works_from_there() {
    assert_eq!(
        triggered("Whenever a Goat dies, return this card from your graveyard to your hand.").zone,
        Some(Zone::Graveyard)
    );
}

#[test]
fn an_unknown_event_is_refused() {
    assert_eq!(unread("Whenever you yodel, scry 9."), "yodel, scry 9");
}
