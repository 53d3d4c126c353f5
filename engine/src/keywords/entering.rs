//! Keywords that work as or when a permanent enters.

use super::Parameters::{self, *};
use super::phrases::*;
use super::tokens::creature_token;
use crate::model::*;
use crate::vocabulary::KeywordName::{self, *};
use crate::vocabulary::{CardType, Color, CounterKind, Name, Subtype, Zone};

const PLUS_ONE: CounterKind = CounterKind::PLUS_ONE;
/// The option that a permanent remembers if tribute was paid (CR 702.104b).
pub(crate) const TRIBUTE: Name = Name::fixed("tribute");

pub(super) fn definition(name: KeywordName, parameters: Parameters) -> Option<Vec<Ability>> {
    let as_it_enters = |rewrite| replacing(this(Verb::ENTERS), vec![rewrite]).into();
    let counter = || vec![Rewrite::Enters(Entry::Counters(PLUS_ONE, ONE))];
    let damage_to_opponents = || Pattern::new(Verb::Damages(None)).other(Filter::Opponent);
    Some(match (name, parameters) {
        (Devour, Number(number)) => vec![devour(creature(), number)],
        (Devour, QualityAndNumber(quality, number)) => vec![devour(Filter::In(Zone::Battlefield).and(quality), number)],
        (Amplify, Number(number)) => {
            let kin = another(in_your(Zone::Hand)).and(Filter::Shares(Facet::CreatureType, Ref::This));
            vec![counters_for_each(Effect::Reveal(any_number(kin)), number)]
        }
        (Bloodthirst, Number(Amount::X)) => {
            vec![enters_with(PLUS_ONE, Amount::TotalThisTurn(Box::new(damage_to_opponents()))).into()]
        }
        (Bloodthirst, Number(number)) => {
            vec![
                Replacement { condition: Some(this_turn(damage_to_opponents())), ..enters_with(PLUS_ONE, number) }
                    .into(),
            ]
        }
        (Tribute, Number(number)) => vec![tribute(number)],
        (Sunburst, Plain) => vec![sunburst()],
        (Riot, Plain) => vec![as_it_enters(Rewrite::May(counter(), vec![Rewrite::Enters(Entry::With(vec![haste()]))]))],
        (Unleash, Plain) => vec![
            as_it_enters(Rewrite::May(counter(), Vec::new())),
            as_long_as(counters(PLUS_ONE).at_least(1), vec![Change::Rule(RuleChange::CantBlock(Filter::Any))]),
        ],
        (Modular, Number(number)) => {
            let heir = creature().and(Filter::of(CardType::Artifact));
            let bequest = when(this(Verb::DIES), targeting(heir, grow(TARGET, counters(PLUS_ONE)).optional()));
            vec![enters_with(PLUS_ONE, number).into(), bequest.into()]
        }
        (Graft, Number(number)) => vec![enters_with(PLUS_ONE, number).into(), graft()],
        (Ravenous, Plain) => vec![
            enters_with(PLUS_ONE, Amount::X).into(),
            when_if(this(Verb::ENTERS), Amount::X.at_least(5), Effect::Draw(ONE)).into(),
        ],

        (LivingWeapon, Plain) => {
            vec![with_bearer(creature_token(0, &[Color::Black], &[Subtype::Phyrexian, Subtype::Germ]))]
        }
        (ForMirrodin, Plain) => vec![with_bearer(creature_token(2, &[Color::Red], &[Subtype::Rebel]))],
        (JobSelect, Plain) => vec![with_bearer(creature_token(1, &[], &[Subtype::Hero]))],
        (Fabricate, Number(number)) => {
            let mut servo = creature_token(1, &[], &[Subtype::Servo]);
            servo.types.insert(CardType::Artifact);
            let servos = create(servo, number.clone(), Vec::new());
            let choice = unless(grow(Ref::This, number).optional(), servos.clone());
            vec![on_entering(Effect::If(this_is(Filter::Present), Box::new(choice), Box::new(servos)))]
        }
        (Soulbond, Plain) => soulbond(),
        (Exploit, Plain) => vec![on_entering(exploit())],
        (Hideaway, Number(number)) => vec![on_entering(hideaway(number))],
        (Champion, Quality(kind)) => champion(kind),
        (Partner, Quality(partner)) => {
            vec![on_entering(targeting(Filter::Player, search_to_hand(partner).optional().by(TARGET)))]
        }
        _ => return None,
    })
}

fn on_entering(body: impl Into<Body>) -> Ability {
    when(this(Verb::ENTERS), body).into()
}

fn any_number(filter: Filter) -> Ref {
    Ref::chosen(Ref::all(filter), Count::AtLeast(0))
}

/// It enters with that many counters for each object that the instruction affects.
fn counters_for_each(instruction: Effect, number: Amount) -> Ability {
    let counters = Entry::Counters(PLUS_ONE, Amount::Product(vec![number, Amount::Count(THOSE)]));
    replacing(this(Verb::ENTERS), vec![Rewrite::AsItEnters(instruction.bind(THAT)), Rewrite::Enters(counters)]).into()
}

/// CR 702.82a
fn devour(food: Filter, number: Amount) -> Ability {
    counters_for_each(Effect::Sacrifice(any_number(another(yours(food)))), number)
}

/// CR 702.44a: the amounts read the spell, which no effect on the types of permanents reaches.
fn sunburst() -> Ability {
    let is_creature = this_is(Filter::of(CardType::Creature));
    let counters = |kind, condition| {
        let number = Amount::If(Box::new(condition), Box::new(Amount::ColorsSpent(Ref::This)), Box::new(Amount::N(0)));
        Rewrite::Enters(Entry::Counters(kind, number))
    };
    let kinds =
        vec![counters(PLUS_ONE, is_creature.clone()), counters(CounterKind::named("charge"), is_creature.negated())];
    replacing(this(Verb::ENTERS), kinds).into()
}

/// CR 702.58a. A counter moves only if it can leave the one and reach the other (CR 122.5).
fn graft() -> Ability {
    let both_there = Condition::And(vec![this_is(Filter::Present), Condition::Matches(SUBJECT, Filter::Present)]);
    let moves = sequence([Effect::RemoveCounters(Ref::This, Some(PLUS_ONE), ONE), grow(SUBJECT, ONE)]);
    let enters = Pattern::new(Verb::ENTERS).subject(another(creature()));
    when_if(enters, counters(PLUS_ONE).at_least(1), moves.optional().only_if(both_there)).into()
}

/// An Equipment that makes a creature to carry it. If more than one is made, its controller picks.
fn with_bearer(token: Face) -> Ability {
    on_entering(if_done(create(token, ONE, Vec::new()), Effect::Attach(Ref::This, Ref::chosen(THOSE, Count::ONE))))
}

/// CR 702.110b. The exploiting is reported first, so that a creature sees it even as it sacrifices itself; one that has
/// already left exploits nothing.
fn exploit() -> Effect {
    let sacrifice = Effect::Sacrifice(one(yours(creature())));
    let exploits = sequence([Effect::Perform(Deed::Exploit, Ref::This, Box::default()), sacrifice.clone()]);
    let able = Condition::And(vec![this_is(Filter::Present), Condition::Exists(Ref::all(yours(creature())))]);
    Effect::If(able, Box::new(exploits.optional()), Box::new(sacrifice.optional()))
}

/// CR 702.75a
fn hideaway(number: Amount) -> Effect {
    sequence([
        Effect::Select(Ref::Top(Box::new(Ref::You), Box::new(number))).bind(THAT),
        Effect::Move(Ref::chosen(THOSE, Count::ONE), Destination::Exile(vec![Entry::FaceDown])),
        Effect::Move(those_in(Zone::Library), Destination::Library(LibraryPlace::BottomAtRandom)),
    ])
}

/// CR 702.72a
fn champion(kind: Filter) -> Vec<Ability> {
    let exile = Effect::Move(one(another(yours(kind))), EXILE).optional();
    let comes_back = Effect::Move(Ref::ExiledWithThis, Destination::Battlefield(vec![Entry::UnderOwner]));
    vec![on_entering(unless(exile, Effect::Sacrifice(Ref::This))), when(this(Verb::LEAVES), comes_back).into()]
}

/// CR 702.104a
fn tribute(number: Amount) -> Ability {
    let pay = Effect::Choose(Pick::Option(vec![TRIBUTE])).optional().by(one(Filter::Opponent));
    let counters = Rewrite::If(
        Condition::ChoseOption(TRIBUTE),
        vec![Rewrite::Enters(Entry::Counters(PLUS_ONE, number))],
        Vec::new(),
    );
    replacing(this(Verb::ENTERS), vec![Rewrite::AsItEnters(pay), counters]).into()
}

/// CR 702.95a, 702.95c
fn soulbond() -> Vec<Ability> {
    let paired = Filter::Where(Box::new(Condition::Exists(Ref::PairedWith(Box::new(Ref::Each)))));
    let single = yours(creature()).and(Filter::Present).and(paired.negated());
    let both =
        |other| Condition::And(vec![this_is(single.clone()), Condition::Matches(other, another(single.clone()))]);
    vec![
        when_if(this(Verb::ENTERS), both(Ref::all(creature())), Effect::Pair(one(another(single.clone()))).optional())
            .into(),
        when_if(
            Pattern::new(Verb::ENTERS).subject(another(yours(creature()))),
            both(SUBJECT),
            Effect::Pair(SUBJECT).optional(),
        )
        .into(),
    ]
}

/// CR 702.165a. Only the compiler knows which abilities are printed below the keyword.
pub(crate) fn backup(number: Amount, below: Vec<Ability>) -> Ability {
    let lend = Effect::Apply(TARGET, below.into_iter().map(Change::Gain).collect(), Duration::EndOfTurn);
    let effect = sequence([grow(TARGET, number), lend.only_if(Condition::Matches(TARGET, Filter::THIS.negated()))]);
    on_entering(targeting(creature(), effect))
}
