//! Keywords that trigger on attacking, blocking or dealing combat damage.

use super::Parameters::{self, *};
use super::phrases::*;
use super::tokens::creature_token;
use crate::Status;
use crate::model::*;
use crate::vocabulary::KeywordName::{self, *};
use crate::vocabulary::{Color, CounterKind, Mana, ManaType, Step, Subtype};

pub(super) fn definition(name: KeywordName, parameters: Parameters) -> Option<Vec<Ability>> {
    let attackers = || creature().and(Filter::Status(Status::Attacking));
    let attacks = || this(Verb::Attacks);
    let blocked = || Pattern::new(Verb::Blocks).other(Filter::THIS);
    let becomes_blocked = |effect| Triggered { per: Per::Other, ..when(blocked(), effect) };
    let hits_a_player = || combat_damage_to_a_player().subject(Filter::THIS);
    let power_is = |comparison| Filter::Power(comparison, Box::new(Amount::Power(Ref::This)));
    let ability = match (name, parameters) {
        (Exalted, Plain) => Triggered {
            provided: Some(Condition::Compare(Amount::Count(Ref::all(attackers())), Comparison::Equal, ONE)),
            ..when(Pattern::new(Verb::Attacks).subject(yours(creature())), boost(SUBJECT, ONE, ONE))
        },
        (BattleCry, Plain) => when(attacks(), boost(Ref::all(another(attackers())), ONE, Amount::N(0))),
        (Mentor, Plain) => when(attacks(), targeting(attackers().and(power_is(Comparison::Less)), grow(TARGET, ONE))),
        (Training, Plain) => Triggered {
            provided: Some(Condition::Exists(Ref::all(attackers().and(power_is(Comparison::Greater))))),
            ..when(attacks(), grow(Ref::This, ONE))
        },
        (Dethrone, Plain) => when(attacks().other(player_with_most_life()), grow(Ref::This, ONE)),
        (Annihilator, Number(number)) => {
            let permanents = Ref::all(Filter::In(crate::Zone::Battlefield).and(Filter::ControlledBy(Ref::Actor)));
            when(attacks(), Effect::Sacrifice(Ref::chosen(permanents, Count::Exactly(number))).by(Ref::DefendingPlayer))
        }
        (Melee, Plain) => when(attacks(), boost(Ref::This, Amount::OpponentsAttacked, Amount::OpponentsAttacked)),
        (Myriad, Plain) => when(attacks(), myriad()),
        (Firebending, Number(times)) => when(
            attacks(),
            Effect::AddCombatMana(Box::new(Production {
                mana: ManaKind::Listed(vec![Mana::of(ManaType::Red, 1)]),
                times,
                only_for: None,
            })),
        ),
        (Provoke, Plain) => when(attacks(), provoke()),
        (Mobilize, Number(number)) => {
            let warrior = creature_token(1, &[Color::Red], &[Subtype::Warrior]);
            let warriors = create(warrior, number, vec![Entry::Tapped, Entry::Attacking]);
            when(attacks(), if_done(warriors, at_next(Step::End, Effect::Sacrifice(THOSE))))
        }
        (Decayed, Plain) => {
            let cant_block =
                Static { changes: vec![Change::Rule(RuleChange::CantBlock(Filter::Any))], ..Static::default() };
            let crumbles = when(attacks(), at_next(Step::EndOfCombat, Effect::Sacrifice(Ref::This)));
            return Some(vec![cant_block.into(), crumbles.into()]);
        }

        (Bushido, Number(number)) => Triggered {
            on: vec![this(Verb::Blocks), blocked()],
            per: Per::Batch,
            body: boost(Ref::This, number.clone(), number).into(),
            ..Triggered::default()
        },
        (Flanking, Plain) => {
            when(blocked().subject(Filter::Keyword(Flanking).negated()), boost(SUBJECT, Amount::N(-1), Amount::N(-1)))
        }
        (Rampage, Number(number)) => becomes_blocked(rampage(number)),
        (Afflict, Number(number)) => becomes_blocked(Effect::LoseLife(number).by(Ref::DefendingPlayer)),
        (Frenzy, Number(number)) => when(this(Verb::Unblocked), boost(Ref::This, number, Amount::N(0))),

        (Renown, Number(number)) => when_if(
            hits_a_player(),
            this_is(Filter::Status(Status::Renowned)).negated(),
            sequence([grow(Ref::This, number), Effect::Becomes(Ref::This, Status::Renowned)]),
        ),
        (Poisonous, Number(number)) => when(hits_a_player(), Effect::PutCounters(OTHER, CounterKind::POISON, number)),
        (Ingest, Plain) => {
            when(hits_a_player(), Effect::Move(Ref::Top(Box::new(OTHER), Box::new(ONE)), EXILE).by(OTHER))
        }
        _ => return None,
    };
    Some(vec![ability.into()])
}

fn player_with_most_life() -> Filter {
    let most = Amount::Greatest(Ref::all(Filter::Player), Box::new(Amount::Life(Ref::Each)));
    Filter::Player.and(Filter::Where(Box::new(Condition::Compare(Amount::Life(Ref::Each), Comparison::Equal, most))))
}

/// CR 702.39a
fn provoke() -> Body {
    let must_block =
        Effect::Apply(TARGET, vec![Change::Rule(RuleChange::MustBlock(Filter::THIS))], Duration::EndOfCombat);
    let defender = creature().and(Filter::ControlledBy(Ref::DefendingPlayer));
    targeting(defender, sequence([must_block, Effect::Untap(TARGET)]).optional())
}

/// CR 702.23a
fn rampage(number: Amount) -> Effect {
    let blockers = Amount::Count(Ref::all(creature().and(Filter::Blocking(Ref::This))));
    let bonus = Amount::Product(vec![number, Amount::Sum(vec![blockers.clone(), Amount::N(-1)])]);
    boost(Ref::This, bonus.clone(), bonus).only_if(blockers.at_least(2))
}

/// CR 702.116a
fn myriad() -> Effect {
    let (others, picked) = (Ref::all(Filter::Opponent.and(Filter::Is(Ref::DefendingPlayer).negated())), Var(1));
    let copy = Effect::Create(
        TokenKind::CopyOf(Ref::This, Vec::new()),
        ONE,
        vec![Entry::Tapped, Entry::AttackingSideOf(Ref::Each)],
    );
    sequence([
        Effect::ForEach(others, Box::new(Effect::Select(Ref::Each).optional())).bind(picked),
        if_done(
            Effect::ForEach(Ref::Var(picked), Box::new(copy)),
            at_next(Step::EndOfCombat, Effect::Move(THOSE, EXILE)),
        ),
    ])
}
