//! Keywords that offer an additional or alternative cost, with what follows from paying it.

use super::Parameters::{self, *};
use super::phrases::*;
use super::spells::{as_it_resolves, cheaper_by, copy_when_cast};
use crate::CostVerb;
use crate::model::CastCostKind::{AdditionalFrom, Alternative, AlternativeFrom, Optional, Repeatable, TransformedFrom};
use crate::model::*;
use crate::vocabulary::KeywordName::{self, *};
use crate::vocabulary::{CardType, Step, Subtype, TypeLine, Zone};

pub(super) fn definition(name: KeywordName, parameters: Parameters) -> Option<Vec<Ability>> {
    match parameters {
        Costs(costs) => additional(name, costs.clone()).or_else(|| alternative(name, costs)),
        NumberAndCosts(number, costs) if name == Awaken => {
            Some(vec![cast_cost(name, Alternative, costs).into(), awaken(number)])
        }
        Plain if name == Retrace => Some(vec![discarding(name, Filter::of(CardType::Land)).into()]),
        Plain if name == JumpStart => Some(vec![once_more(discarding(name, Filter::Any)).into()]),
        QualityAndCosts(kind, costs) if name == Emerge => {
            Some(vec![emerge(Filter::In(Zone::Battlefield).and(kind), costs)])
        }
        other => additional(name, vec![unwritten_cost(name, other)?]),
    }
}

/// The cost of a keyword that is printed without one.
fn unwritten_cost(name: KeywordName, parameters: Parameters) -> Option<Cost> {
    let sacrifice = |filter| Cost::With(CostVerb::Sacrifice, one(yours(filter)));
    Some(match (name, parameters) {
        (Bargain, Plain) => {
            let kinds =
                Filter::Or(vec![Filter::of(CardType::Artifact), Filter::of(CardType::Enchantment), Filter::Token]);
            sacrifice(Filter::In(Zone::Battlefield).and(kinds))
        }
        (Casualty, Number(power)) => sacrifice(creature().and(Filter::Power(Comparison::AtLeast, Box::new(power)))),
        (Conspire, Plain) => {
            let able = Ref::all(yours(creature()).and(Filter::Shares(Facet::Color, Ref::This)));
            Cost::With(CostVerb::Tap, Ref::chosen(able, Count::Exactly(Amount::N(2))))
        }
        (Teamwork, Number(power)) => Cost::WithTotalPower(CostVerb::Tap, Ref::all(yours(creature())), power),
        _ => return None,
    })
}

fn additional(name: KeywordName, costs: Vec<Cost>) -> Option<Vec<Ability>> {
    let times = Amount::TimesPaid(CostLabel::Keyword(name));
    let copies = |times| Triggered { intervening: Some(paid(name)), ..copy_when_cast(times) }.into();
    let tokens = |exceptions, times| when_if(this(Verb::ENTERS), paid(name), create_copies(exceptions, times)).into();
    let (kind, sequel) = match name {
        Multikicker => return Some(vec![cast_cost(Kicker, Repeatable, costs).into()]),
        Kicker | Bargain | Teamwork => (Optional, None),
        Buyback => (Optional, Some(as_it_resolves(paid(name), vec![Rewrite::GoesTo(Destination::Hand)]))),
        Casualty | Conspire => (Optional, Some(copies(ONE))),
        Replicate => (Repeatable, Some(copies(times))),
        Offspring => (Optional, Some(tokens(vec![Change::SetPower(ONE), Change::SetToughness(ONE)], ONE))),
        Squad => (Repeatable, Some(tokens(Vec::new(), times))),
        _ => return None,
    };
    Some([cast_cost(name, kind, costs).into()].into_iter().chain(sequel).collect())
}

fn alternative(name: KeywordName, costs: Vec<Cost>) -> Option<Vec<Ability>> {
    let cost = cast_cost(name, Alternative, costs);
    let only_if = |condition, cost| vec![CastCost { condition: Some(condition), ..cost }.into()];
    let from_graveyard = |cost| CastCost { kind: AlternativeFrom(Zone::Graveyard), ..cost };
    let dealt_by = |source| this_turn(combat_damage_to_a_player().subject(source).player(Filter::YOU));
    let at_end_step = |effect| Ability::Spell(at_next(Step::End, effect).only_if(paid(name)).into());
    Some(match name {
        Surge => only_if(this_turn(you(Verb::Casts)), cost),
        Spectacle => only_if(this_turn(Pattern::new(Verb::LosesLife).player(Filter::Opponent)), cost),
        Prowl => only_if(dealt_by(Filter::Shares(Facet::CreatureType, Ref::This)), cost),
        Freerunning => only_if(dealt_by(Filter::Or(vec![Filter::of(Subtype::Assassin), Filter::Commander])), cost),
        WebSlinging => {
            let tapped = one(yours(creature()).and(Filter::Status(crate::Status::Tapped)));
            vec![CastCost { costs: and_also(cost.costs, CostVerb::Return, tapped), ..cost }.into()]
        }
        // The compiler supplies the spell's other text.
        Overload | Cleave => vec![cost.into()],
        Emerge => vec![emerge(creature(), cost.costs)],
        Sneak => sneak(cost),
        Bestow => {
            let aura = TypeLine::of([CardType::Enchantment.into(), Subtype::Aura.into()]);
            vec![CastCost { changes: vec![Change::SetTypes(aura), Change::Gain(enchant_creature())], ..cost }.into()]
        }
        Warp => vec![CastCost { kind: AlternativeFrom(Zone::Hand), ..cost }.into(), at_end_step(warp_out())],
        Evoke => {
            let sacrifice = Effect::Sacrifice(Ref::This).by(Ref::This.controller());
            vec![cost.into(), when_if(this(Verb::ENTERS), paid(name), sacrifice).into()]
        }
        Dash => vec![
            cost.into(),
            at_end_step(Effect::Move(Ref::This, Destination::Hand)),
            as_long_as(paid(name), vec![haste()]),
        ],
        Blitz => {
            let draw = Change::Gain(when(this(Verb::DIES), Effect::Draw(ONE)).into());
            vec![cost.into(), at_end_step(Effect::Sacrifice(Ref::This)), as_long_as(paid(name), vec![haste(), draw])]
        }

        Flashback => vec![once_more(from_graveyard(cost)).into()],
        Harmonize => {
            let helper = Ref::chosen(Ref::all(yours(creature())), Count::UpTo(ONE));
            let mut changes = then_exiled();
            changes.push(Change::Rule(cheaper_by(Amount::Power(Ref::Paid(CostVerb::Tap)))));
            vec![
                from_graveyard(CastCost { costs: and_also(cost.costs, CostVerb::Tap, helper), changes, ..cost }).into(),
            ]
        }
        Escape => vec![from_graveyard(cost).into()],
        Mayhem => {
            only_if(this_is(Filter::ThisTurn(Role::Subject, Box::new(you(Verb::Discards)))), from_graveyard(cost))
        }
        Disturb => vec![CastCost { kind: TransformedFrom(Zone::Graveyard), ..cost }.into()],
        _ => return None,
    })
}

/// CR 702.113
fn awaken(number: Amount) -> Ability {
    let land = Target { only_if: Some(paid(Awaken)), ..Target::one(yours(Filter::permanent(CardType::Land))) };
    let elemental = Change::AddTypes(TypeLine::of([CardType::Creature.into(), Subtype::Elemental.into()]));
    let changes = vec![elemental, Change::SetPower(Amount::N(0)), Change::SetToughness(Amount::N(0)), haste()];
    let effect = sequence([grow(TARGET, number), Effect::Apply(TARGET, changes, Duration::Forever)]);
    Ability::Spell(Body { targets: vec![land], ..effect.only_if(paid(Awaken)).into() })
}

/// The exile comes with the cost, so it holds even where the card had the keyword only in the graveyard.
fn then_exiled() -> Vec<Change> {
    exiled_instead(Ref::This, Zone::Stack).map(|instead| Change::Gain(instead.into())).collect()
}

/// CR 702.34a, 702.133a
fn once_more(cost: CastCost) -> CastCost {
    let kinds = Filter::Or(vec![Filter::of(CardType::Instant), Filter::of(CardType::Sorcery)]);
    CastCost { condition: Some(this_is(kinds)), changes: then_exiled(), ..cost }
}

/// From the graveyard, by also discarding such a card.
fn discarding(name: KeywordName, card: Filter) -> CastCost {
    let discard = Cost::With(CostVerb::Discard, one(in_your(Zone::Hand).and(card)));
    cast_cost(name, AdditionalFrom(Zone::Graveyard), vec![discard])
}

/// CR 702.119
fn emerge(from: Filter, costs: Vec<Cost>) -> Ability {
    let changes = vec![Change::Rule(cheaper_by(Amount::ManaValue(Ref::Paid(CostVerb::Sacrifice))))];
    CastCost { changes, ..cast_cost(Emerge, Alternative, and_also(costs, CostVerb::Sacrifice, one(yours(from)))) }
        .into()
}

/// CR 702.190
fn sneak(cost: CastCost) -> Vec<Ability> {
    let arrives = replacing(this(Verb::ENTERS), in_its_place().into_iter().map(Rewrite::Enters).collect());
    let cost = CastCost {
        costs: and_also(cost.costs, CostVerb::Return, one(unblocked_attacker())),
        condition: Some(Condition::During(Step::DeclareBlockers, Step::DeclareBlockers)),
        changes: vec![Change::Rule(RuleChange::AsIfFlash)],
        ..cost
    };
    vec![cost.into(), Replacement { condition: Some(paid(Sneak)), ..arrives }.into()]
}

/// CR 702.185a
fn warp_out() -> Effect {
    let exiled = Pattern::new(Verb::Moves { from: None, to: Some(Zone::Exile) });
    let waited = Filter::Is(THOSE).and(Filter::ThisTurn(Role::Subject, Box::new(exiled)).negated());
    let permission = Box::new(Permission { spells_only: true, ..Permission::default() });
    let may_cast = vec![Change::Rule(RuleChange::MayPlay(Filter::In(Zone::Exile).and(waited), permission))];
    let while_exiled = Duration::While(Condition::Exists(those_in(Zone::Exile)));
    if_done(Effect::Move(Ref::This, EXILE), Effect::Apply(Ref::OwnerOf(Box::new(THOSE)), may_cast, while_exiled))
}
