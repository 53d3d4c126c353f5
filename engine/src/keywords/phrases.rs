//! The phrases that the definitions of keywords are made of.

use crate::model::*;
use crate::vocabulary::{CardType, CounterKind, KeywordName, Step, Zone};
use crate::{CostVerb, Status};

pub(super) const ONE: Amount = Amount::N(1);
pub(super) const TARGET: Ref = Ref::Target(0);
pub(super) const SUBJECT: Ref = Ref::Event(Role::Subject);
pub(super) const OTHER: Ref = Ref::Event(Role::Other);
/// The outcome of an earlier instruction, and what it affected.
pub(super) const THAT: Var = Var(0);
pub(super) const THOSE: Ref = Ref::Var(THAT);
pub(super) const EXILE: Destination = Destination::Exile(Vec::new());

pub(super) fn creature() -> Filter {
    Filter::permanent(CardType::Creature)
}

/// CR 509.1h: there is none before blockers are declared.
pub(super) fn unblocked_attacker() -> Filter {
    let blockers_declared = Filter::Where(Box::new(Condition::During(Step::DeclareBlockers, Step::EndOfCombat)));
    let unblocked = Filter::Status(Status::Attacking).and(Filter::Status(Status::Blocked).negated());
    yours(creature()).and(unblocked).and(blockers_declared)
}

/// In the place of the attacker that was returned to pay for it.
pub(super) fn in_its_place() -> Vec<Entry> {
    vec![Entry::Tapped, Entry::AttackingAs(Ref::Paid(CostVerb::Return))]
}

pub(super) fn enchant_creature() -> Ability {
    Ability::Keyword(Box::new(Keyword { quality: Some(creature()), ..Keyword::plain(KeywordName::Enchant) }))
}

pub(super) fn yours(filter: Filter) -> Filter {
    filter.and(Filter::ControlledBy(Ref::You))
}

pub(super) fn another(filter: Filter) -> Filter {
    filter.and(Filter::THIS.negated())
}

/// A card in that zone of yours.
pub(super) fn in_your(zone: Zone) -> Filter {
    Filter::And(vec![Filter::In(zone), Filter::Card, Filter::OwnedBy(Ref::You)])
}

/// Those of an earlier instruction that are in that zone now.
pub(super) fn those_in(zone: Zone) -> Ref {
    Ref::all(Filter::In(zone).and(Filter::Is(THOSE)))
}

pub(super) fn one(filter: Filter) -> Ref {
    Ref::chosen(Ref::all(filter), Count::ONE)
}

pub(super) fn this_is(filter: Filter) -> Condition {
    Condition::Matches(Ref::This, filter)
}

pub(super) fn paid(name: KeywordName) -> Condition {
    Condition::paid(CostLabel::Keyword(name))
}

pub(super) fn counters(kind: CounterKind) -> Amount {
    Amount::Counters(Ref::This, Some(kind))
}

pub(super) fn this_turn(event: Pattern) -> Condition {
    Amount::TimesThisTurn(Box::new(event)).at_least(1)
}

pub(super) fn this(verb: Verb) -> Pattern {
    Pattern::new(verb).subject(Filter::THIS)
}

pub(super) fn you(verb: Verb) -> Pattern {
    Pattern::new(verb).player(Filter::YOU)
}

pub(super) fn combat_damage_to_a_player() -> Pattern {
    Pattern::new(Verb::Damages(Some(DamageKind::Combat))).other(Filter::Player)
}

pub(super) fn and_also(mut costs: Vec<Cost>, verb: CostVerb, used: Ref) -> Vec<Cost> {
    costs.push(Cost::With(verb, used));
    costs
}

pub(super) fn sequence<const N: usize>(effects: [Effect; N]) -> Effect {
    Effect::Sequence(effects.into())
}

/// "[Attempt]. If you do, [effect]."
pub(super) fn if_done(attempt: Effect, effect: Effect) -> Effect {
    sequence([attempt.bind(THAT), effect.only_if(Condition::Done(THAT))])
}

/// "[Effect] unless [attempt]."
pub(super) fn unless(attempt: Effect, effect: Effect) -> Effect {
    sequence([attempt.bind(THAT), effect.only_if(Condition::Done(THAT).negated())])
}

pub(super) fn grow(permanent: Ref, number: Amount) -> Effect {
    Effect::PutCounters(permanent, CounterKind::PLUS_ONE, number)
}

pub(super) fn boost(creatures: Ref, power: Amount, toughness: Amount) -> Effect {
    Effect::Apply(creatures, vec![Change::Boost(power, toughness)], Duration::EndOfTurn)
}

pub(super) fn haste() -> Change {
    Change::Gain(KeywordName::Haste.into())
}

pub(super) fn create(token: Face, number: Amount, entries: Vec<Entry>) -> Effect {
    Effect::Create(TokenKind::Described(Box::new(token)), number, entries)
}

pub(super) fn create_copies(exceptions: Vec<Change>, number: Amount) -> Effect {
    Effect::Create(TokenKind::CopyOf(Ref::This, exceptions), number, Vec::new())
}

/// The actor searches their library for one such card, which is then `THOSE`.
pub(super) fn search(filter: Filter, then: Effect) -> Effect {
    let search =
        Effect::Search { of: Ref::Actor, zones: vec![Zone::Library], any_of: false, filter, count: Count::ONE };
    sequence([search.bind(THAT), then, Effect::Shuffle])
}

pub(super) fn search_to_hand(filter: Filter) -> Effect {
    search(filter, sequence([Effect::Reveal(THOSE), Effect::Move(THOSE, Destination::Hand)]))
}

/// "At the beginning of the next [step]".
pub(super) fn at_next(step: Step, effect: Effect) -> Effect {
    Effect::Later(Box::new(when(Pattern::new(Verb::Begins(step)), effect)), Duration::Forever)
}

pub(super) fn may_cast_free(cards: Ref, count: Count) -> Effect {
    Effect::MayCast(cards, count, Box::new(free()))
}

/// "Without paying its mana cost".
pub(super) fn free() -> Permission {
    Permission { spells_only: true, instead: Some(AlternativeCost::default()), ..Permission::default() }
}

pub(super) fn targeting(filter: Filter, effect: Effect) -> Body {
    Body { targets: vec![Target::one(filter)], ..effect.into() }
}

pub(super) fn when(event: Pattern, body: impl Into<Body>) -> Triggered {
    Triggered { on: vec![event], body: body.into(), ..Triggered::default() }
}

/// CR 603.4
pub(super) fn when_if(event: Pattern, condition: Condition, body: impl Into<Body>) -> Triggered {
    Triggered { intervening: Some(condition), ..when(event, body) }
}

pub(super) fn activated(costs: Vec<Cost>, body: impl Into<Body>) -> Activated {
    Activated { costs, body: body.into(), ..Activated::default() }
}

pub(super) fn as_sorcery(costs: Vec<Cost>, body: impl Into<Body>) -> Activated {
    Activated { limits: vec![Limit::Sorcery], ..activated(costs, body) }
}

pub(super) fn as_long_as(condition: Condition, changes: Vec<Change>) -> Ability {
    Static { condition: Some(condition), changes, ..Static::default() }.into()
}

pub(super) fn replacing(on: Pattern, rewrites: Vec<Rewrite>) -> Replacement {
    Replacement { on, condition: None, rewrites, scope: Scope::Battlefield }
}

pub(super) fn enters_with(kind: CounterKind, number: Amount) -> Replacement {
    replacing(this(Verb::ENTERS), vec![Rewrite::Enters(Entry::Counters(kind, number))])
}

/// "Exile it instead of putting it anywhere else": a move to exile is left as it is.
pub(super) fn exiled_instead(object: Ref, from: Zone) -> impl Iterator<Item = Replacement> {
    [Zone::Graveyard, Zone::Hand, Zone::Library].into_iter().map(move |to| {
        let leaves = Pattern::new(Verb::Moves { from: Some(from), to: Some(to) }).subject(Filter::Is(object.clone()));
        Replacement { scope: Scope::In(from), ..replacing(leaves, vec![Rewrite::GoesTo(EXILE)]) }
    })
}

pub(super) fn cast_cost(name: KeywordName, kind: CastCostKind, costs: Vec<Cost>) -> CastCost {
    CastCost { label: CostLabel::Keyword(name), kind, costs, condition: None, changes: Vec::new() }
}

macro_rules! abilities_from {
    ($($kind:ident => $variant:ident),*) => {$(
        impl From<$kind> for Ability {
            fn from(ability: $kind) -> Ability {
                Ability::$variant(Box::new(ability))
            }
        }
    )*};
}

abilities_from!(Activated => Activated, Triggered => Triggered, Static => Static, Replacement => Replacement, CastCost => Cost);
