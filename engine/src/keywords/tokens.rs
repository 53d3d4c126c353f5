//! Predefined tokens (CR 111.10), and the creature tokens that keywords make.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::phrases::*;
use crate::CostVerb;
use crate::model::*;
use crate::oracle::explore;
use crate::vocabulary::*;

const SACRIFICE: Cost = Cost::With(CostVerb::Sacrifice, Ref::This);

/// By its name as printed: "Treasure", "Monster Role".
pub(crate) fn predefined_token(name: &str) -> Option<&'static Face> {
    static TOKENS: LazyLock<BTreeMap<String, Face>> = LazyLock::new(|| {
        let walker = Face { name: Name::fixed("Walker"), ..creature_token(2, &[Color::Black], &[Subtype::Zombie]) };
        let shard = activated(vec![generic(2), SACRIFICE], sequence([Effect::Scry(ONE), Effect::Draw(ONE)]));
        let shard = token(CardType::Enchantment, &[Subtype::Shard], vec![shard.into()]);
        let artifacts = artifacts()
            .into_iter()
            .map(|(kind, abilities)| (<&str>::from(kind).to_owned(), token(CardType::Artifact, &[kind], abilities)));
        let roles = roles().into_iter().map(|(name, abilities)| (format!("{name} Role"), role(name, abilities)));
        artifacts.chain(roles).chain([("Walker".to_owned(), walker), ("Shard".to_owned(), shard)]).collect()
    });
    TOKENS.get(name)
}

fn token(card_type: CardType, subtypes: &[Subtype], abilities: Vec<Ability>) -> Face {
    let subtypes = subtypes.iter().map(|&subtype| TypePart::from(subtype));
    Face { types: TypeLine::of(subtypes.chain([card_type.into()])), abilities, ..Face::default() }
}

/// Its power and toughness are both `size`.
pub(super) fn creature_token(size: i32, colors: &[Color], subtypes: &[Subtype]) -> Face {
    let words: Vec<&str> = subtypes.iter().map(|&subtype| subtype.into()).chain(["Token"]).collect();
    Face {
        name: Name::new(&words.join(" ")),
        colors: Colors(colors.iter().copied().collect()),
        pt: Some((size, size)),
        ..token(CardType::Creature, subtypes, Vec::new())
    }
}

fn generic(amount: u32) -> Cost {
    Cost::Mana(ManaCost::generic(amount))
}

fn add_mana(mana: ManaKind, only_for: Option<Spending>) -> Effect {
    Effect::AddMana(Box::new(Production { mana, times: ONE, only_for }))
}

fn artifacts() -> Vec<(Subtype, Vec<Ability>)> {
    let tap_and_sacrifice = |mana| vec![generic(mana), Cost::Tap, SACRIFICE];
    let any_color = || add_mana(ManaKind::AnyOne(Palette::AnyColor), None);
    let for_artifacts = || {
        let spending = Spending {
            spells: Some(Filter::of(CardType::Artifact)),
            abilities: Some(Filter::Any),
            other_costs: true,
            spell_gains: Vec::new(),
            trigger: None,
        };
        activated(vec![Cost::Tap], add_mana(ManaKind::Listed(vec![Mana::of(ManaType::Colorless, 1)]), Some(spending)))
    };
    let discard = Cost::With(CostVerb::Discard, one(in_your(Zone::Hand)));
    let playable = Change::Rule(RuleChange::PlayableBy(Ref::You, Box::default()));
    let impulse = if_done(
        Effect::Move(Ref::Top(Box::new(Ref::You), Box::new(ONE)), EXILE),
        Effect::Apply(THOSE, vec![playable], Duration::EndOfTurn),
    );
    let basic_land = Filter::of(Supertype::Basic).and(Filter::of(CardType::Land));
    let fetch = search(basic_land, Effect::Move(THOSE, Destination::Battlefield(vec![Entry::Tapped])));
    let with_one_ability = [
        (Subtype::Treasure, activated(vec![Cost::Tap, SACRIFICE], any_color())),
        (Subtype::Food, activated(tap_and_sacrifice(2), Effect::GainLife(Amount::N(3)))),
        (Subtype::Gold, activated(vec![SACRIFICE], any_color())),
        (Subtype::Clue, activated(vec![generic(2), SACRIFICE], Effect::Draw(ONE))),
        (Subtype::Blood, activated(vec![generic(1), Cost::Tap, discard, SACRIFICE], Effect::Draw(ONE))),
        (Subtype::Powerstone, for_artifacts()),
        (Subtype::Map, as_sorcery(tap_and_sacrifice(1), targeting(yours(creature()), explore(&TARGET, THAT)))),
        (Subtype::Junk, as_sorcery(vec![Cost::Tap, SACRIFICE], impulse)),
        (Subtype::Lander, activated(tap_and_sacrifice(2), fetch)),
        (Subtype::Mutagen, as_sorcery(tap_and_sacrifice(1), targeting(creature(), grow(TARGET, ONE)))),
    ];
    let vibranium = (Subtype::Vibranium, vec![KeywordName::Indestructible.into(), for_artifacts().into()]);
    with_one_ability.into_iter().map(|(kind, ability)| (kind, vec![ability.into()])).chain([vibranium]).collect()
}

fn role(name: &'static str, abilities: Vec<Ability>) -> Face {
    let abilities = [vec![enchant_creature()], abilities].concat();
    Face { name: Name::fixed(name), ..token(CardType::Enchantment, &[Subtype::Aura, Subtype::Role], abilities) }
}

fn roles() -> Vec<(&'static str, Vec<Ability>)> {
    let enchanted = |changes| Ability::from(Static { affects: Ref::Attached, changes, ..Static::default() });
    let bigger_with = |ability| vec![enchanted(vec![Change::Boost(ONE, ONE), Change::Gain(ability)])];
    let ward = Keyword { costs: vec![generic(1)], ..Keyword::plain(KeywordName::Ward) };
    let enchantments = Amount::Count(Ref::all(yours(Filter::permanent(CardType::Enchantment))));
    let drain = when(this(Verb::DIES), Effect::LoseLife(ONE).by(Ref::opponents()));
    let small = this_is(Filter::Toughness(Comparison::AtMost, Box::new(Amount::N(3))));
    let learns = when_if(this(Verb::Attacks), small, grow(Ref::This, ONE));
    vec![
        ("Cursed", vec![enchanted(vec![Change::SetPower(ONE), Change::SetToughness(ONE)])]),
        ("Monster", bigger_with(KeywordName::Trample.into())),
        ("Royal", bigger_with(Ability::Keyword(Box::new(ward)))),
        ("Sorcerer", bigger_with(when(this(Verb::Attacks), Effect::Scry(ONE)).into())),
        ("Virtuous", vec![enchanted(vec![Change::Boost(enchantments.clone(), enchantments)])]),
        ("Wicked", vec![enchanted(vec![Change::Boost(ONE, ONE)]), drain.into()]),
        ("Young Hero", vec![enchanted(vec![Change::Gain(learns.into())])]),
    ]
}
