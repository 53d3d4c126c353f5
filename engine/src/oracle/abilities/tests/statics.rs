use pretty_assertions::assert_eq;

use super::*;

#[track_caller]
fn continuous(text: &str) -> Static {
    let Ability::Static(ability) = ability(text) else { panic!("not a static ability") };
    *ability
}

#[track_caller]
fn replacement(text: &str) -> Replacement {
    let Ability::Replacement(ability) = ability(text) else { panic!("not a replacement effect") };
    *ability
}

#[test]
fn new_types_replace_the_old_unless_the_text_keeps_them() {
    let changes = |predicate| continuous(&format!("Caves are {predicate}.")).changes;
    assert_eq!(changes("Goat creatures"), [Change::SetTypes(types("Creature — Goat"))]);
    for keeping in ["Goat creatures in addition to their other types", "Goat creatures. They're still lands"] {
        assert_eq!(changes(keeping), [Change::AddTypes(types("Creature — Goat"))]);
    }
    assert_eq!(
        changes("Goat artifact creatures"),
        [Change::AddTypes(types("Artifact Creature")), Change::SetTypes(types("Goat"))]
    );
}

#[test]
fn abilities_are_lost_before_others_are_gained() {
    for text in ["Goats have reach and lose all other abilities.", "Goats have reach. They lose all other abilities."] {
        assert_eq!(continuous(text).changes, [Change::LoseAllAbilities, Change::Gain(KeywordName::Reach.into())]);
    }
}

#[test]
fn a_pronoun_stands_for_each_of_several() {
    let oil = Amount::Counters(Ref::Each, Some(CounterKind::named("oil")));
    for text in ["Each Goat gets +1/+0 for each oil counter on it.", "Goats get +1/+0 for each oil counter on them."] {
        assert_eq!(continuous(text).changes, [Change::Boost(oil.clone(), Amount::N(0))]);
    }
}

#[test]
fn only_an_unconditional_size_is_characteristic_defining() {
    assert_eq!(continuous("Orvald's toughness is equal to the number of Goats you control.").scope, Scope::Defining);
    let conditional = continuous("During your turn, Orvald's toughness is equal to the number of Goats you control.");
    assert_eq!(conditional.scope, Scope::Battlefield);
}

#[test]
fn a_static_ability_has_no_target_or_duration() {
    for text in [
        "Target Goat has reach.",
        "Goats get +9/+9 until end of turn.",
        "Goats have protection from the color of your choice.",
    ] {
        assert!(oracle::card(&card(face("Artifact", text))).is_err(), "{text}");
    }
}

#[test]
fn a_duration_covers_the_verbs_before_it() {
    let effect = activated("{9}: Orvald gets +0/+9, gains reach, and can't attack until your next turn.").body.effect;
    assert!(matches!(effect, Effect::Apply(Ref::This, changes, Duration::YourNextTurn) if changes.len() == 3));
}

#[test]
fn a_cards_name_in_an_ability_it_grants_is_the_grantor() {
    let changes = continuous("Goats have \"Sacrifice Orvald: Untap this creature.\"").changes;
    let [Change::Gain(Ability::Activated(granted))] = changes.as_slice() else { panic!("no granted ability") };
    assert_eq!(
        (&granted.costs[..], &granted.body.effect),
        (&[Cost::With(CostVerb::Sacrifice, Ref::Grantor)][..], &Effect::Untap(Ref::This))
    );
}

#[test]
fn the_sentences_about_entering_are_one_effect() {
    let oil = Rewrite::Enters(Entry::Counters(CounterKind::named("oil"), Amount::N(9)));
    assert_eq!(
        replacement("Orvald enters tapped. If it's your turn, it enters with nine oil counters on it.").rewrites,
        [Rewrite::Enters(Entry::Tapped), Rewrite::If(Condition::TurnOf(Ref::You), vec![oil], vec![])]
    );
}

#[test]
fn a_copy_keeps_exceptions_apart_from_how_it_enters() {
    let text =
        "You may have Orvald enter as a copy of a Goat, except it has reach and it enters with an oil counter on it.";
    let oil = Rewrite::Enters(Entry::Counters(CounterKind::named("oil"), Amount::N(1)));
    assert_eq!(
        replacement(text).rewrites,
        [Rewrite::MayEnterAsCopy(
            Filter::permanent(Subtype::Goat),
            vec![Change::Gain(KeywordName::Reach.into())],
            vec![oil]
        )]
    );
}

#[test]
fn a_replacement_works_out_the_new_size() {
    let ability =
        replacement("If a Goat would deal noncombat damage to you, it deals that much damage minus 9 instead.");
    let on = Pattern::new(Verb::Damages(Some(DamageKind::Noncombat)))
        .subject(Filter::permanent(Subtype::Goat))
        .other(Filter::YOU);
    assert_eq!(
        (ability.on, ability.rewrites),
        (on, vec![Rewrite::Resize(Amount::Sum(vec![Amount::Event, Amount::N(-9)]))])
    );
}

#[test]
fn a_shield_made_by_a_trigger_keeps_the_triggers_object() {
    let Ability::Triggered(ability) =
        ability("Whenever a Goat attacks, prevent the next 9 damage that would be dealt to it this turn.")
    else {
        panic!("not a triggered ability")
    };
    let Effect::Sequence(steps) = ability.body.effect else { panic!("nothing is bound") };
    let [Effect::Bind(var, _), Effect::Replace(shield, uses, Duration::EndOfTurn)] = steps.as_slice() else {
        panic!("{steps:?}")
    };
    assert_eq!((&shield.on.other, uses), (&Some(Filter::Is(Ref::Var(*var))), &Uses::Damage(Amount::N(9))));
}

#[test]
fn a_spell_keeps_its_costs_apart_from_its_instructions() {
    let abilities = abilities_of("Sorcery", "You may pay 9 life rather than pay this spell's mana cost.\nScry 9.");
    let [Ability::Cost(cost), Ability::Spell(body)] = abilities.as_slice() else { panic!("{abilities:?}") };
    assert_eq!((cost.kind, &cost.costs[..]), (CastCostKind::Alternative, &[Cost::Life(Amount::N(9))][..]));
    assert_eq!(body.effect, Effect::Scry(Amount::N(9)));
}
