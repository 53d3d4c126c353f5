//! Keywords that trigger on spells, on targeting, and on creatures that enter or die.

use super::Parameters::{self, *};
use super::phrases::*;
use super::tokens::creature_token;
use crate::model::*;
use crate::vocabulary::KeywordName::{self, *};
use crate::vocabulary::{CardType, Color, CounterKind, Subtype, Zone};

pub(super) fn definition(name: KeywordName, parameters: Parameters) -> Option<Vec<Ability>> {
    let ability = match (name, parameters) {
        (Ward, Costs(costs)) => {
            let counter = unless(Effect::MayPay(costs).by(Ref::Event(Role::Player)), Effect::Counter(OTHER, None));
            Triggered { per: Per::Other, ..when(this(Verb::Targeted).player(Filter::Opponent), counter) }
        }
        (Prowess, Plain) => {
            when(you(Verb::Casts).subject(Filter::of(CardType::Creature).negated()), boost(Ref::This, ONE, ONE))
        }
        (Extort, Plain) => {
            let drain =
                sequence([Effect::LoseLife(ONE).by(Ref::opponents()).bind(THAT), Effect::GainLife(Amount::Var(THAT))]);
            when(you(Verb::Casts), if_done(Effect::MayPay(vec![Cost::Mana("{W/B}".parse().ok()?)]), drain))
        }
        (Increment, Plain) => {
            let spent = Amount::ManaSpent(SUBJECT, None);
            when_if(you(Verb::Casts), outgrown_by(spent.clone(), spent), grow(Ref::This, ONE))
        }
        (Evolve, Plain) => when_if(
            Pattern::new(Verb::ENTERS).subject(yours(creature())),
            outgrown_by(Amount::Power(SUBJECT), Amount::Toughness(SUBJECT)),
            grow(Ref::This, ONE),
        ),

        (Haunt, Plain) => {
            let haunting = Destination::Exile(vec![Entry::Haunting(TARGET)]);
            when(this(Verb::DIES), targeting(creature(), Effect::Move(Ref::This, haunting)))
        }
        (Persist, Plain) => returns_with(CounterKind::MINUS_ONE),
        (Undying, Plain) => returns_with(CounterKind::PLUS_ONE),
        (Afterlife, Number(number)) => {
            let spirit = creature_token(1, &[Color::White, Color::Black], &[Subtype::Spirit]);
            when(this(Verb::DIES), create(Face { abilities: vec![Flying.into()], ..spirit }, number, Vec::new()))
        }
        (Soulshift, Number(number)) => {
            let spirit = Filter::of(Subtype::Spirit).and(Filter::ManaValue(Comparison::AtMost, Box::new(number)));
            let returns = Effect::Move(TARGET, Destination::Hand).optional();
            when(this(Verb::DIES), targeting(in_your(Zone::Graveyard).and(spirit), returns))
        }
        (Recover, Costs(costs)) => recover(costs),
        _ => return None,
    };
    Some(vec![ability.into()])
}

/// This is a creature whose power or toughness is below these.
fn outgrown_by(power: Amount, toughness: Amount) -> Condition {
    let smaller =
        [Filter::Power(Comparison::Less, Box::new(power)), Filter::Toughness(Comparison::Less, Box::new(toughness))];
    this_is(Filter::Or(smaller.into()))
}

/// CR 702.79a, 702.93a
fn returns_with(kind: CounterKind) -> Triggered {
    let returns =
        Effect::Move(Ref::This, Destination::Battlefield(vec![Entry::UnderOwner, Entry::Counters(kind, ONE)]));
    when_if(this(Verb::DIES), counters(kind).at_least(1).negated(), returns)
}

/// CR 702.59a
fn recover(costs: Vec<Cost>) -> Triggered {
    let dies = Pattern::new(Verb::DIES).subject(creature().and(Filter::OwnedBy(Ref::You)));
    let to = |destination| Box::new(Effect::Move(Ref::This, destination));
    let effect = sequence([
        Effect::MayPay(costs).bind(THAT),
        Effect::If(Condition::Done(THAT), to(Destination::Hand), to(EXILE)),
    ]);
    Triggered { zone: Some(Zone::Graveyard), ..when(dies, effect) }
}
