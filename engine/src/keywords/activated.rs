//! Keywords that stand for activated abilities.

use super::Parameters::{self, *};
use super::phrases::*;
use crate::CostVerb;
use crate::model::*;
use crate::vocabulary::KeywordName::{self, *};
use crate::vocabulary::{CardType, Color, Colors, CounterKind, Name, Step, Subtype, TypeLine, Zone};

/// A crew ability resolves (CR 702.122e).
pub(crate) const CREWED: Deed = Deed::Other(Name::fixed("crewed"));
/// CR 702.122b: the subject is tapped for the crew ability of the other object.
pub(crate) const CREWS: Deed = Deed::Other(Name::fixed("crews"));
const SADDLED: Deed = Deed::Other(Name::fixed("saddled"));

/// CR 702.171b: a saddle ability of this very permanent has resolved this turn.
pub(crate) fn saddled() -> Filter {
    Filter::ThisTurn(Role::Subject, Box::new(Pattern::new(Verb::Performs(SADDLED))))
}

pub(super) fn definition(name: KeywordName, parameters: Parameters) -> Option<Vec<Ability>> {
    let same_mana_value = || Filter::Shares(Facet::ManaValue, Ref::This);
    let ability = match (name, parameters) {
        (Equip, Costs(costs)) => attach(costs, creature()),
        (Equip, QualityAndCosts(quality, costs)) if !names_planeswalkers(&quality) => {
            attach(costs, creature().and(quality))
        }
        (Fortify, Costs(costs)) => attach(costs, Filter::permanent(CardType::Land)),
        (AuraSwap, Costs(costs)) => activated(costs, aura_swap()),
        (Reconfigure, Costs(costs)) => return Some(reconfigure(costs)),
        (Crew, Number(power)) => {
            let types = TypeLine::of([CardType::Artifact.into(), CardType::Creature.into()]);
            let animate = Effect::Apply(Ref::This, vec![Change::AddTypes(types)], Duration::EndOfTurn);
            activated(tap_others(power), Effect::Perform(CREWED, Ref::This, Box::new(animate)))
        }
        (Saddle, Number(power)) => as_sorcery(tap_others(power), Effect::Perform(SADDLED, Ref::This, Box::default())),
        (Station, Plain) => as_sorcery(
            vec![Cost::With(CostVerb::Tap, one(another(yours(creature()))))],
            Effect::PutCounters(Ref::This, CounterKind::named("charge"), Amount::Power(Ref::Paid(CostVerb::Tap))),
        ),
        (LevelUp, Costs(costs)) => as_sorcery(costs, Effect::PutCounters(Ref::This, CounterKind::named("level"), ONE)),
        (Outlast, Costs(costs)) => as_sorcery([costs, vec![Cost::Tap]].concat(), grow(Ref::This, ONE)),
        (Craft, All(material, number, costs)) => craft(material, number, costs),
        (Transfigure, Costs(costs)) => as_sorcery(
            and_also(costs, CostVerb::Sacrifice, Ref::This),
            search(
                Filter::of(CardType::Creature).and(same_mana_value()),
                Effect::Move(THOSE, Destination::Battlefield(Vec::new())),
            ),
        ),

        (Cycling, Costs(costs)) => discarding(activated(costs, Effect::Draw(ONE))),
        (Cycling, QualityAndCosts(quality, costs)) => discarding(activated(costs, search_to_hand(quality))),
        (Ninjutsu, Costs(costs)) => {
            let costs =
                and_also(and_also(costs, CostVerb::Reveal, Ref::This), CostVerb::Return, one(unblocked_attacker()));
            Activated {
                zone: Some(Zone::Hand),
                ..activated(costs, Effect::Move(Ref::This, Destination::Battlefield(in_its_place())))
            }
        }
        (Transmute, Costs(costs)) => discarding(as_sorcery(costs, search_to_hand(same_mana_value()))),
        (Reinforce, NumberAndCosts(number, costs)) => {
            discarding(activated(costs, targeting(creature(), grow(TARGET, number))))
        }

        (Unearth, Costs(costs)) => Activated { zone: Some(Zone::Graveyard), ..as_sorcery(costs, unearth()) },
        (Scavenge, Costs(costs)) => exiling(costs, targeting(creature(), grow(TARGET, Amount::Power(Ref::This)))),
        (Encore, Costs(costs)) => exiling(costs, encore()),
        (Embalm, Costs(costs)) => exiling(costs, zombie_copy(Color::White, Vec::new())),
        (Eternalize, Costs(costs)) => {
            let size = vec![Change::SetPower(Amount::N(4)), Change::SetToughness(Amount::N(4))];
            exiling(costs, zombie_copy(Color::Black, size))
        }
        _ => return None,
    };
    Some(vec![ability.into()])
}

fn tap_others(power: Amount) -> Vec<Cost> {
    vec![Cost::WithTotalPower(CostVerb::Tap, Ref::all(another(yours(creature()))), power)]
}

fn attach(costs: Vec<Cost>, host: Filter) -> Activated {
    as_sorcery(costs, targeting(yours(host), Effect::Attach(Ref::This, TARGET)))
}

/// The engine lacks CR 702.6e, which attaches an Equipment to a planeswalker.
fn names_planeswalkers(quality: &Filter) -> bool {
    match quality {
        Filter::And(parts) | Filter::Or(parts) => parts.iter().any(names_planeswalkers),
        part => *part == Filter::of(CardType::Planeswalker),
    }
}

/// CR 702.151
fn reconfigure(costs: Vec<Cost>) -> Vec<Ability> {
    let mut unattach = as_sorcery(costs.clone(), Effect::Unattach(Ref::This));
    unattach.limits.push(Limit::If(Condition::Matches(Ref::Attached, creature())));
    let no_creature = Change::RemoveTypes(TypeLine::of([CardType::Creature.into()]));
    vec![
        attach(costs, another(creature())).into(),
        unattach.into(),
        as_long_as(Condition::Exists(Ref::Attached), vec![no_creature]),
    ]
}

/// Activated from the hand, by discarding the card.
fn discarding(ability: Activated) -> Activated {
    Activated { costs: and_also(ability.costs, CostVerb::Discard, Ref::This), zone: Some(Zone::Hand), ..ability }
}

/// Activated from the graveyard as a sorcery, by exiling the card.
fn exiling(costs: Vec<Cost>, body: impl Into<Body>) -> Activated {
    Activated { zone: Some(Zone::Graveyard), ..as_sorcery(and_also(costs, CostVerb::Exile, Ref::This), body) }
}

/// CR 702.84a
fn unearth() -> Effect {
    let while_there = || Duration::While(Condition::Exists(those_in(Zone::Battlefield)));
    let mut riders =
        vec![Effect::Apply(THOSE, vec![haste()], Duration::Forever), at_next(Step::End, Effect::Move(THOSE, EXILE))];
    let exiled = exiled_instead(THOSE, Zone::Battlefield);
    riders.extend(exiled.map(|instead| Effect::Replace(Box::new(instead), Uses::Unlimited, while_there())));
    if_done(Effect::Move(Ref::This, Destination::Battlefield(Vec::new())), Effect::Sequence(riders))
}

/// CR 702.128a, 702.129a
fn zombie_copy(color: Color, mut exceptions: Vec<Change>) -> Effect {
    let zombie = Change::AddTypes(TypeLine::of([Subtype::Zombie.into()]));
    exceptions.extend([Change::SetColors(Colors(color.into())), Change::NoManaCost, zombie]);
    create_copies(exceptions, ONE)
}

/// CR 702.141a
fn encore() -> Effect {
    let opponent = Var(1);
    let must_attack = Change::Rule(RuleChange::MustAttack(Filter::Is(Ref::Var(opponent))));
    let for_one = sequence([
        Effect::Select(Ref::Each).bind(opponent),
        create_copies(Vec::new(), ONE).bind(THAT),
        Effect::Apply(THOSE, vec![must_attack], Duration::EndOfTurn),
    ]);
    sequence([
        Effect::ForEach(Ref::opponents(), Box::new(for_one)),
        Effect::Apply(THOSE, vec![haste()], Duration::Forever),
        at_next(Step::End, Effect::Sacrifice(THOSE)),
    ])
}

/// CR 702.167a, 702.167b
fn craft(material: Filter, number: Amount, costs: Vec<Cost>) -> Activated {
    let at_hand = Filter::Or(vec![yours(Filter::In(Zone::Battlefield)), in_your(Zone::Graveyard)]);
    let materials = Ref::chosen(Ref::all(another(at_hand.and(material))), Count::Exactly(number));
    let costs = and_also(and_also(costs, CostVerb::Exile, Ref::This), CostVerb::Exile, materials);
    as_sorcery(costs, Effect::Move(Ref::This, Destination::Battlefield(vec![Entry::Transformed, Entry::UnderOwner])))
}

/// CR 702.65b: both halves of the exchange, or neither.
fn aura_swap() -> Effect {
    let fitting = in_your(Zone::Hand).and(Filter::of(Subtype::Aura)).and(Filter::CouldAttachTo(Ref::Attached));
    let exchange = Effect::Together(vec![
        Effect::Move(Ref::This, Destination::Hand),
        Effect::Move(THOSE, Destination::Battlefield(vec![Entry::AttachedTo(Ref::Attached)])),
    ]);
    if_done(Effect::Select(Ref::chosen(Ref::all(fitting), Count::UpTo(ONE))), exchange)
        .only_if(this_is(Filter::Present.and(Filter::OwnedBy(Ref::You))))
}
