//! Keywords that work while a spell is cast, is on the stack or resolves.

use super::Parameters::{self, *};
use super::phrases::*;
use crate::model::*;
use crate::vocabulary::KeywordName::{self, *};
use crate::vocabulary::{CardType, ManaCost, Step, Zone};

pub(super) fn definition(name: KeywordName, parameters: Parameters) -> Option<Vec<Ability>> {
    let ability = match (name, parameters) {
        (Enchant, Quality(host)) => Ability::Spell(targeting(host, Effect::Nothing)),
        (Affinity, Quality(kind)) => cheaper_for_each(yours(kind)),
        (Undaunted, Plain) => cheaper_for_each(Filter::Opponent),
        (Storm, Plain) => copy_when_cast(Amount::SpellsBefore).into(),
        (Gravestorm, Plain) => copy_when_cast(Amount::TimesThisTurn(Box::new(Pattern::new(Verb::DIES)))).into(),
        (Demonstrate, Plain) => when(this(Verb::Casts), demonstrate()).into(),
        (Cascade, Plain) => when(this(Verb::Casts), cascade()).into(),
        (Ripple, Number(number)) => when(this(Verb::Casts), ripple(number)).into(),
        (Rebound, Plain) => rebound(),
        (Cipher, Plain) => Ability::Spell(cipher().into()),
        _ => return None,
    };
    Some(vec![ability])
}

pub(super) fn cheaper_by(generic: Amount) -> RuleChange {
    RuleChange::OwnCost(CostChange::Less(ManaCost::generic(1), generic))
}

fn cheaper_for_each(counted: Filter) -> Ability {
    let changes = vec![Change::Rule(cheaper_by(Amount::Count(Ref::all(counted))))];
    Static { changes, scope: Scope::Everywhere, ..Static::default() }.into()
}

fn copy(times: Amount) -> Effect {
    Effect::Copy { of: Ref::This, times, targets: CopyTargets::MayChange, except: Vec::new() }
}

pub(super) fn copy_when_cast(times: Amount) -> Triggered {
    when(this(Verb::Casts), copy(times))
}

/// CR 702.144a
fn demonstrate() -> Effect {
    let opponent = Effect::Select(one(Filter::Opponent)).bind(THAT);
    if_done(copy(ONE).optional(), sequence([opponent, copy(ONE).by(THOSE)]))
}

/// CR 702.85a
fn cascade() -> Effect {
    let cheaper = Filter::ManaValue(Comparison::Less, Box::new(Amount::ManaValue(Ref::This)));
    let hit = Filter::of(CardType::Land).negated().and(cheaper.clone());
    let permission = Permission { only: Some(cheaper), ..free() };
    sequence([
        Effect::Move(Ref::TopUntil(Box::new(hit.clone())), EXILE).bind(THAT),
        Effect::MayCast(
            Ref::Matching(Box::new(those_in(Zone::Exile)), Box::new(hit)),
            Count::ONE,
            Box::new(permission),
        ),
        Effect::Move(those_in(Zone::Exile), Destination::Library(LibraryPlace::BottomAtRandom)),
    ])
}

/// CR 702.60a
fn ripple(number: Amount) -> Effect {
    let namesakes = Ref::Matching(Box::new(THOSE), Box::new(Filter::Shares(Facet::Name, Ref::This)));
    sequence([
        Effect::Reveal(Ref::Top(Box::new(Ref::You), Box::new(number))).optional().bind(THAT),
        may_cast_free(namesakes, Count::AtLeast(0)),
        Effect::Move(those_in(Zone::Library), Destination::Library(LibraryPlace::Bottom)),
    ])
}

/// CR 702.88a
fn rebound() -> Ability {
    let again = when(you(Verb::Begins(Step::Upkeep)), may_cast_free(Ref::This, Count::ONE));
    as_it_resolves(
        this_is(Filter::WasCast(Some(Zone::Hand)).and(Filter::OwnedBy(Ref::You))),
        vec![Rewrite::GoesTo(EXILE), Rewrite::Also(Effect::Later(Box::new(again), Duration::Forever))],
    )
}

/// Replaces the spell's move to the graveyard. The spell makes the effect itself, so one that does not resolve has none.
pub(super) fn as_it_resolves(condition: Condition, rewrites: Vec<Rewrite>) -> Ability {
    let instead = replacing(this(Verb::Moves { from: Some(Zone::Stack), to: Some(Zone::Graveyard) }), rewrites);
    Ability::Spell(Effect::Replace(Box::new(instead), Uses::Once, Duration::EndOfTurn).only_if(condition).into())
}

/// CR 702.99a
fn cipher() -> Effect {
    let cast_copy = if_done(Effect::CopyCard(Ref::ExiledByGrantor), may_cast_free(THOSE, Count::ONE));
    let ability = when(combat_damage_to_a_player().subject(Filter::THIS), cast_copy);
    let (bearer, while_exiled) = (Var(1), Duration::While(Condition::Exists(Ref::ExiledWithThis)));
    let encode = sequence([
        Effect::Select(one(yours(creature()))).bind(bearer),
        Effect::Move(Ref::This, EXILE),
        Effect::Apply(Ref::Var(bearer), vec![Change::Gain(ability.into())], while_exiled),
    ]);
    encode.optional().only_if(this_is(Filter::Card))
}
