//! Keywords that count turns or ask for payment as they pass.

use super::Parameters::{self, *};
use super::phrases::*;
use crate::model::*;
use crate::vocabulary::KeywordName::{self, *};
use crate::vocabulary::{CardType, CounterKind, Step, TypeLine, Zone};

const AGE: CounterKind = CounterKind::named("age");
const FADE: CounterKind = CounterKind::named("fade");
const TIME: CounterKind = CounterKind::named("time");
const SACRIFICE: Effect = Effect::Sacrifice(Ref::This);

pub(super) fn definition(name: KeywordName, parameters: Parameters) -> Option<Vec<Ability>> {
    let vanishing = || vec![count_down().into(), when_time_is_up(SACRIFICE).into()];
    Some(match (name, parameters) {
        (CumulativeUpkeep, Costs(costs)) => {
            let pay = Effect::MayPay(vec![Cost::Times(counters(AGE), costs)]);
            let effect = sequence([Effect::PutCounters(Ref::This, AGE, ONE), unless(pay, SACRIFICE)]);
            vec![when_if(your_upkeep(), this_is(Filter::Present), effect).into()]
        }
        (Echo, Costs(costs)) => {
            vec![when_if(your_upkeep(), Condition::NewSinceLastUpkeep, unless(Effect::MayPay(costs), SACRIFICE)).into()]
        }
        (Fading, Number(number)) => {
            let fades = Effect::If(counters(FADE).at_least(1), Box::new(remove(FADE)), Box::new(SACRIFICE));
            vec![enters_with(FADE, number).into(), when(your_upkeep(), fades).into()]
        }
        (Vanishing, Plain) => vanishing(),
        (Vanishing, Number(number)) => [vec![enters_with(TIME, number).into()], vanishing()].concat(),
        (Suspend, Plain | NumberAndCosts(..)) => suspend(),
        (Impending, NumberAndCosts(number, costs)) => impending(number, costs),
        _ => return None,
    })
}

fn your_upkeep() -> Pattern {
    you(Verb::Begins(Step::Upkeep))
}

fn remove(kind: CounterKind) -> Effect {
    Effect::RemoveCounters(Ref::This, Some(kind), ONE)
}

fn count_down() -> Triggered {
    when_if(your_upkeep(), counters(TIME).at_least(1), remove(TIME))
}

/// "When the last time counter is removed".
fn when_time_is_up(effect: Effect) -> Triggered {
    let none_left = counters(TIME).at_least(1).negated();
    Triggered { provided: Some(none_left), per: Per::Batch, ..when(this(Verb::RemovesCounters(Some(TIME))), effect) }
}

/// CR 702.62a: the two abilities that function in exile.
fn suspend() -> Vec<Ability> {
    let creature_spell = Ref::Matching(Box::new(those_in(Zone::Stack)), Box::new(Filter::of(CardType::Creature)));
    let cast = if_done(
        may_cast_free(Ref::This, Count::ONE),
        Effect::Apply(creature_spell, vec![haste()], Duration::WhileControlled),
    );
    let cast = Triggered { intervening: Some(this_is(Filter::Present)), ..when_time_is_up(cast) };
    [count_down(), cast].map(|ability| Triggered { zone: Some(Zone::Exile), ..ability }.into()).into()
}

/// CR 702.176a
fn impending(number: Amount, costs: Vec<Cost>) -> Vec<Ability> {
    let waiting = Condition::And(vec![paid(Impending), counters(TIME).at_least(1)]);
    vec![
        cast_cost(Impending, CastCostKind::Alternative, costs).into(),
        Replacement { condition: Some(paid(Impending)), ..enters_with(TIME, number) }.into(),
        as_long_as(waiting.clone(), vec![Change::RemoveTypes(TypeLine::of([CardType::Creature.into()]))]),
        when_if(you(Verb::Begins(Step::End)), waiting, remove(TIME)).into(),
    ]
}
