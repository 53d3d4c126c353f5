use pretty_assertions::assert_eq;

use crate::model::{Amount, Condition, Destination, Effect, Entry, Filter, Ref, Var};
use crate::oracle::instructions;
use crate::vocabulary::Subtype;

fn effect(text: &str) -> Effect {
    instructions(text).unwrap_or_else(|refused| panic!("{refused}")).effect
}

fn steps(text: &str) -> Vec<Effect> {
    match effect(text) {
        Effect::Sequence(steps) => steps,
        only => vec![only],
    }
}

fn yetis() -> Ref {
    Ref::all(Filter::permanent(Subtype::Yeti))
}

const FIRST: Ref = Ref::Target(0);

#[test]
fn pronouns_agree_with_their_antecedents() {
    let expected = [
        Effect::Tap(FIRST),
        Effect::Mill(Amount::N(9)).by(Ref::Target(1)),
        Effect::Scry(Amount::Power(FIRST)).by(Ref::Target(1)),
    ];
    assert_eq!(steps("Tap target Yeti. Target player mills nine cards. They scry X, where X is its power."), expected);
}

#[test]
fn what_has_no_antecedent_is_refused() {
    let texts = [
        "Tap it.",
        "Tap target Yeti. Untap them.",
        "Scry 9. That player mills a card.",
        "If you do, scry 9.",
        "Scry 9. Otherwise, scry 8.",
        "Put the rest into your graveyard.",
        "Tap target Yeti. Scry X, where X is the number of Yetis destroyed this way.",
        "Each opponent mills nine cards. That player scries 9.",
        "Add one mana of that color.",
    ];
    for text in texts {
        assert!(instructions(text).is_err(), "{text}");
    }
}

#[test]
fn a_target_cannot_depend_on_an_earlier_instruction() {
    assert!(instructions("Sacrifice a Yeti. Tap target Ox with power less than that creature's power.").is_err());
    assert!(
        instructions("Sacrifice a Yeti. When you do, tap target Ox with power less than that creature's power.")
            .is_ok()
    );
}

#[test]
fn those_objects_are_fixed_before_the_instruction() {
    let [Effect::Bind(var, selected), tap, destroy] = &steps("Tap all Yetis. Destroy those creatures.")[..] else {
        panic!()
    };
    assert_eq!(
        (&**selected, tap, destroy),
        (&Effect::Select(yetis()), &Effect::Tap(yetis()), &Effect::Destroy(Ref::Var(*var)))
    );
}

#[test]
fn a_pronoun_for_each_member_repeats_the_instruction() {
    let each = Effect::Damage(Ref::Each, Ref::You, Amount::Toughness(Ref::Each));
    assert_eq!(
        effect("Each Yeti deals damage equal to its toughness to you."),
        Effect::ForEach(yetis(), Box::new(each))
    );
}

#[test]
fn an_x_that_is_read_twice_is_worked_out_once() {
    let x = Amount::Var(Var(0));
    let expected = [Effect::Measure(Amount::Count(yetis())).bind(Var(0)), Effect::Mill(x.clone()), Effect::Scry(x)];
    assert_eq!(steps("Mill X cards and scry X, where X is the number of Yetis."), expected);
}

#[test]
fn instead_replaces_the_sentence_before_it() {
    let scry = |number| Box::new(Effect::Scry(Amount::N(number)));
    let expected = [Effect::Shuffle, Effect::If(Condition::TurnOf(Ref::You), scry(8), scry(9))];
    assert_eq!(steps("Shuffle. Scry 9. If it's your turn, scry 8 instead."), expected);
}

#[test]
fn an_instead_that_could_replace_only_a_part_is_refused() {
    assert!(instructions("Scry 9 and mill nine cards. If it's your turn, scry 8 instead.").is_err());
}

#[test]
fn if_you_dont_asks_about_the_offer() {
    let [Effect::Bind(offer, _), _, declined] =
        &steps("You may scry 9. If you do, shuffle. If you don't, proliferate.")[..]
    else {
        panic!()
    };
    assert_eq!(*declined, Effect::Proliferate.only_if(Condition::Done(*offer).negated()));
}

#[test]
fn a_sentence_about_a_conditions_target_is_under_the_condition() {
    let both = Effect::Sequence(vec![Effect::Tap(FIRST), Effect::Destroy(FIRST)]);
    let expected = [both.only_if(Condition::TurnOf(Ref::You)), Effect::Shuffle];
    assert_eq!(steps("If it's your turn, tap target Yeti. Destroy it. Shuffle."), expected);
}

#[test]
fn a_sentence_about_a_delayed_arrival_is_delayed_too() {
    let text = "Exile target Yeti. Return it to the battlefield at the beginning of your next upkeep. It gains reach.";
    let [_, Effect::Later(ability, _)] = &steps(text)[..] else { panic!() };
    assert!(
        matches!(&ability.body.effect, Effect::Sequence(steps) if matches!(steps[..], [_, Effect::Apply(Ref::Var(_), ..)]))
    );
}

#[test]
fn a_permanent_arrives_as_what_it_is_said_to_be() {
    let text =
        "Return target Yeti card from a graveyard to the battlefield. It is an Ox in addition to its other types.";
    let Effect::Bind(_, moved) = effect(text) else { panic!() };
    assert!(
        matches!(*moved, Effect::Move(FIRST, Destination::Battlefield(entries)) if matches!(entries[..], [Entry::With(_)]))
    );
}

#[test]
fn a_kicked_part_has_its_target_only_when_kicked() {
    let body = instructions("Tap target Yeti. If this spell was kicked, untap target Ox.").unwrap();
    assert_eq!(body.targets.iter().map(|target| target.only_if.is_some()).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_reflexive_ability_numbers_its_targets_after_its_makers() {
    let text = "You may tap target Yeti. When you do, that creature fights target Ox.";
    let [_, Effect::If(_, reflexive, _)] = &steps(text)[..] else { panic!() };
    assert!(matches!(&**reflexive, Effect::Reflexive(body) if body.effect == Effect::Fight(FIRST, Ref::Target(1))));
}

#[test]
fn older_wording_means_the_same() {
    let pairs = [
        (
            "Target player shuffles his or her graveyard into his or her library.",
            "Target player shuffles their graveyard into their library.",
        ),
        ("Add {G}{G}{U} to your mana pool.", "Add {G}{G}{U}."),
        ("Scry 9, then shuffle your library.", "Scry 9, then shuffle."),
    ];
    for (older, current) in pairs {
        assert_eq!(effect(older), effect(current));
    }
}
