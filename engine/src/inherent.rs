//! Abilities and effects that the rules give, which no card prints.

use std::sync::LazyLock;

use enumset::EnumSet;

use crate::evaluate::Board;
use crate::layers::{Characteristics, Copiable, Held};
use crate::model::*;
use crate::state::{Context, Def, Occurrence};
use crate::vocabulary::{CardType, KeywordName, Subtype};
use crate::{Color, CounterKind, Designation, Mana, ManaCost, ObjectId, Step, Zone};

/// The source of the abilities that have none, such as the monarch's. It is the first object of every game.
pub(crate) const NO_SOURCE: ObjectId = ObjectId(0);

/// CR 305.6, 310.12b
pub(crate) fn of_subtypes() -> &'static [(Subtype, Ability)] {
    static ALL: LazyLock<Vec<(Subtype, Ability)>> = LazyLock::new(|| {
        let taps_for = |color: Color| {
            let production = Production {
                mana: ManaKind::Listed(vec![Mana::of(color.into(), 1)]),
                times: Amount::N(1),
                only_for: None,
            };
            let body = Effect::AddMana(Box::new(production)).into();
            Ability::Activated(Box::new(Activated { costs: vec![Cost::Tap], body, ..Activated::default() }))
        };
        Subtype::BASIC_LANDS.into_iter().zip(Color::ALL.map(taps_for)).chain([(Subtype::Siege, siege())]).collect()
    });
    &ALL
}

fn siege() -> Ability {
    let instead = Some(AlternativeCost::default());
    let free = Permission { spells_only: true, instead, transformed: true, ..Permission::default() };
    let effect = Effect::Sequence(vec![
        Effect::Move(Ref::This, Destination::Exile(Vec::new())),
        Effect::MayCast(Ref::This, Count::ONE, Box::new(free)),
    ]);
    Ability::Triggered(Box::new(Triggered {
        on: vec![Pattern::new(Verb::RemovesCounters(Some(CounterKind::DEFENSE))).subject(Filter::THIS)],
        per: Per::Batch,
        provided: Some(Amount::Counters(Ref::This, Some(CounterKind::DEFENSE)).at_least(1).negated()),
        body: effect.into(),
        ..Triggered::default()
    }))
}

/// A keyword without parameters, as a counter gives it (CR 122.1b).
pub(crate) fn keyword(name: KeywordName) -> &'static Ability {
    static ALL: LazyLock<Vec<Ability>> =
        LazyLock::new(|| EnumSet::<KeywordName>::all().iter().map(Ability::from).collect());
    &ALL[name as usize]
}

/// CR 702.168a
pub(crate) fn disguised() -> &'static Copiable {
    static VALUES: LazyLock<Copiable> = LazyLock::new(|| {
        let ward = Keyword { costs: vec![Cost::Mana(ManaCost::generic(2))], ..Keyword::plain(KeywordName::Ward) };
        let mut values = Characteristics::clone(Copiable::face_down(Zone::Battlefield));
        values.gain(Held::printed(Box::leak(Box::new(Ability::Keyword(Box::new(ward))))));
        Copiable::new(values)
    });
    &VALUES
}

/// The effect's controller may play the card.
pub(crate) fn plain_permission() -> &'static RuleChange {
    static RULE: LazyLock<RuleChange> = LazyLock::new(|| RuleChange::PlayableBy(Ref::You, Box::default()));
    &RULE
}

pub(crate) fn exiling_permission() -> &'static Permission {
    static PERMISSION: LazyLock<Permission> =
        LazyLock::new(|| Permission { then_exile: true, ..Permission::default() });
    &PERMISSION
}

pub(crate) fn stays_tapped() -> &'static [Change] {
    static CHANGES: [Change; 1] = [Change::Rule(RuleChange::DoesntUntapForYou)];
    &CHANGES
}

const RAD: CounterKind = CounterKind::named("rad");

fn radiation() -> Triggered {
    let (milled, nonlands) = (Var(0), Box::new(Filter::of(CardType::Land).negated()));
    let doses = Amount::Count(Ref::Matching(Box::new(Ref::Var(milled)), nonlands));
    let effect = Effect::Sequence(vec![
        Effect::Mill(Amount::Counters(Ref::You, Some(RAD))).bind(milled),
        Effect::LoseLife(doses.clone()),
        Effect::RemoveCounters(Ref::You, Some(RAD), doses),
    ]);
    Triggered {
        on: vec![Pattern::new(Verb::Begins(Step::FirstMain)).player(Filter::YOU)],
        body: effect.into(),
        ..Triggered::default()
    }
}

/// The inherent abilities of the monarch (CR 725.2), speed (CR 702.179d) and rad counters (CR 728.1), for those who have them.
pub(crate) fn of_the_game(board: Board, happened: &[Occurrence]) -> Vec<(&'static Triggered, Context)> {
    static ALL: LazyLock<[Ability; 4]> = LazyLock::new(|| {
        let ability = |triggered| Ability::Triggered(Box::new(triggered));
        let end_step = Pattern::new(Verb::Begins(Step::End)).player(Filter::YOU);
        let hit = Pattern::new(Verb::Damages(Some(DamageKind::Combat)))
            .subject(Filter::of(CardType::Creature))
            .other(Filter::YOU);
        let crowning = Effect::Designate(Designation::Monarch).by(Ref::Event(Role::Subject).controller());
        let hurried = Condition::And(vec![Condition::TurnOf(Ref::You), Amount::Speed.at_least(4).negated()]);
        [
            ability(Triggered { on: vec![end_step], body: Effect::Draw(Amount::N(1)).into(), ..Triggered::default() }),
            ability(Triggered { on: vec![hit], body: crowning.into(), ..Triggered::default() }),
            ability(Triggered {
                on: vec![Pattern::new(Verb::LosesLife).player(Filter::Opponent)],
                per: Per::Batch,
                provided: Some(hurried),
                once_each_turn: true,
                body: Effect::IncreaseSpeed.into(),
                ..Triggered::default()
            }),
            ability(radiation()),
        ]
    });
    let state = board.state;
    if happened.is_empty() {
        return Vec::new();
    }
    let [draw, crown, speed, radiation] = &*ALL;
    let reigning = state.monarch.into_iter().flat_map(|monarch| [(draw, monarch), (crown, monarch)]);
    let racing = state.active_players().filter(|&it| state.player(it).record.speed > 0).map(|it| (speed, it));
    let irradiated =
        state.active_players().filter(|&it| state.player(it).record.counters.get(RAD) > 0).map(|it| (radiation, it));
    let held = |(ability, holder): (&'static Ability, crate::PlayerId)| match ability {
        Ability::Triggered(text) => {
            Some((&**text, Context { ability: Some(Def(ability)), ..Context::new(NO_SOURCE, holder) }))
        }
        _ => None,
    };
    reigning.chain(racing).chain(irradiated).filter_map(held).collect()
}
