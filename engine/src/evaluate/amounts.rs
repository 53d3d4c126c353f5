//! Numbers and conditions.

use itertools::Itertools;

use super::Reading;
use crate::model::{Ability, Amount, Change, Condition, Count, Pattern, Ref, Rounding, RuleChange, Verb};
use crate::state::{Occurrence, Use, UseKind};
use crate::vocabulary::{Colors, Subtype};
use crate::{CounterKind, Mana, ManaType, ObjectId, Step, Zone};

/// Numbers stop growing at the bounds of `i32`; the run reports a limit before such a number takes effect.
pub(super) fn signed(number: u32) -> i32 {
    i32::try_from(number).unwrap_or(i32::MAX)
}

fn sum(numbers: impl IntoIterator<Item = i32>) -> i32 {
    numbers.into_iter().fold(0, i32::saturating_add)
}

impl Reading<'_> {
    pub(crate) fn amount(self, amount: &Amount) -> i32 {
        let (board, context, state) = (self.board, self.context, self.board.state);
        let over = |objects: &Ref, read: &dyn Fn(ObjectId) -> i32| sum(self.objects(objects).into_iter().map(read));
        let spent = |id| board.object(id).choices.as_ref().map_or(Mana::default(), |choices| choices.mana_spent);
        match amount {
            Amount::N(number) => *number,
            Amount::X => signed(context.x),
            Amount::Count(reference) => self.entities(reference).len() as i32,
            Amount::Power(of) => over(of, &|id| board.power(id)),
            Amount::Toughness(of) => over(of, &|id| board.toughness(id)),
            Amount::ManaValue(of) => over(of, &|id| signed(board.mana_value(id))),
            Amount::Counters(on, kind) => {
                // CR 604.7: a static ability has no last known information to go by.
                let is_static = matches!(context.ability, Some(crate::state::Def(Ability::Static(_))));
                let holders = self.entities(on).into_iter().filter(|&it| !is_static || board.is_present(it));
                let count = |it| signed(board.counters(it).count(*kind));
                match *kind == Some(CounterKind::POISON) {
                    // CR 810.10a
                    true => sum(holders
                        .unique_by(|it| it.player().map_or(*it, |player| state.primary(player).into()))
                        .map(count)),
                    false => sum(holders.map(count)),
                }
            }
            Amount::Life(of) => sum(self.players(of).into_iter().map(|player| state.player(player).record.life)),
            Amount::Noted => board.object(context.this).chosen.number.unwrap_or(0),
            Amount::BasePower(of) => {
                over(of, &|id| board.values(id).unmodified_power.unwrap_or_else(|| board.power(id)))
            }
            Amount::StartingLife => state.format.starting_life(),
            Amount::Event => context.event.size,
            Amount::Var(var) => context.outcome(*var).map_or(0, |outcome| outcome.size),
            Amount::Sum(all) => sum(all.iter().map(|one| self.amount(one))),
            Amount::Product(all) => all.iter().map(|one| self.amount(one)).fold(1, i32::saturating_mul),
            Amount::Half(of, Rounding::Down) => self.amount(of).div_euclid(2),
            Amount::Half(of, Rounding::Up) => self.amount(of).saturating_add(1).div_euclid(2),
            Amount::Greatest(among, of) => {
                self.entities(among).into_iter().map(|it| self.with_each(it).amount(of)).max().unwrap_or(0)
            }
            Amount::Least(among, of) => {
                self.entities(among).into_iter().map(|it| self.with_each(it).amount(of)).min().unwrap_or(0)
            }
            Amount::Distinct(facet, among) => {
                self.objects(among).into_iter().flat_map(|id| board.facets(id, *facet)).unique().count() as i32
            }
            Amount::Devotion(colors) => self.devotion(*colors),
            Amount::DevotionToChosen => self.devotion(Colors(self.chosen().color.into_iter().collect())),
            Amount::AtLeastZero(of) => self.amount(of).max(0),
            Amount::Loyalty(of) => over(of, &|id| match board.object(id).zone {
                Zone::Battlefield => signed(board.object(id).counters.get(CounterKind::LOYALTY)),
                _ => board.values(id).loyalty.map_or(0, signed),
            }),
            Amount::Defense(of) => over(of, &|id| match board.object(id).zone {
                Zone::Battlefield => signed(board.object(id).counters.get(CounterKind::DEFENSE)),
                _ => board.values(id).defense.map_or(0, signed),
            }),
            Amount::CommanderCasts => {
                sum(state.player(context.you).record.commanders.iter().map(|&(_, casts)| signed(casts)))
            }
            Amount::CommanderColors => self.commander_identity().0.len() as i32,
            Amount::TimesBefore(spell, pattern) => {
                let (spell, events) = (self.entities(spell), &state.history.this_turn);
                let is_cast =
                    |it: &Occurrence| it.verb == Verb::Casts && it.subject.is_some_and(|cast| spell.contains(&cast));
                self.matching(&events[..events.iter().position(is_cast).unwrap_or(events.len())], pattern).count()
                    as i32
            }
            Amount::CounterKinds(on) => {
                let counters = self.entities(on).into_iter().flat_map(|it| board.counters(it).iter());
                counters.map(|(kind, _)| kind).unique().count() as i32
            }
            Amount::Party => self.party(),
            Amount::TimesThisTurn(pattern) => self.matching(&state.history.this_turn, pattern).count() as i32,
            Amount::SubjectsThisTurn(pattern) => {
                self.matching(&state.history.this_turn, pattern).filter_map(|it| it.subject).unique().count() as i32
            }
            Amount::TotalThisTurn(pattern) => {
                sum(self.matching(&state.history.this_turn, pattern).map(|it| signed(it.size)))
            }
            Amount::TimesLastTurn(pattern) => self.matching(&state.history.last_turn, pattern).count() as i32,
            Amount::CastsThisGame(pattern) => self.matching(&state.history.casts, pattern).count() as i32,
            Amount::TimesPaid(label) => signed(board.object(context.this).times_paid(*label)),
            Amount::ManaSpent(on, kind) => {
                over(on, &|id| signed(kind.map_or(spent(id).total(), |kind| spent(id).amount(kind))))
            }
            Amount::ColorsSpent(on) => over(on, &|id| (spent(id).types() - ManaType::Colorless).len() as i32),
            Amount::TimesResolved => signed(state.history.times_this_turn(Use {
                source: context.this,
                ability: context.ability,
                kind: UseKind::Resolved,
            })),
            Amount::SpellsBefore => {
                let casts = state.history.this_turn.iter().filter(|it| it.verb == Verb::Casts);
                casts.take_while(|it| it.subject != Some(context.this.into())).count() as i32
            }
            Amount::OpponentsAttacked => {
                let is_attack = |event: &&Occurrence| event.verb == Verb::Attacks;
                let declared =
                    state.history.this_turn.iter().rev().skip_while(|it| !is_attack(it)).take_while(is_attack);
                declared.filter_map(|it| it.other?.player()).unique().count() as i32
            }
            Amount::Mutations => {
                board.object(context.this).merged.as_ref().map_or(0, |merged| merged.parts.len() as i32)
            }
            Amount::ClassLevel => signed(board.object(context.this).class_level),
            Amount::Speed => signed(state.player(context.you).record.speed),
            Amount::If(condition, then, otherwise) => self.amount(if self.holds(condition) { then } else { otherwise }),
        }
    }

    /// CR 107.1b: a negative result counts as zero.
    pub(crate) fn count(self, amount: &Amount) -> u32 {
        self.amount(amount).max(0).unsigned_abs()
    }

    /// The fewest and the most.
    pub(crate) fn bounds(self, count: &Count) -> (usize, usize) {
        match count {
            Count::Exactly(amount) => (self.count(amount) as usize, self.count(amount) as usize),
            Count::UpTo(amount) => (0, self.count(amount) as usize),
            Count::Between(min, max) => (*min as usize, *max as usize),
            Count::Range(min, max) => (self.count(min) as usize, self.count(max) as usize),
            Count::AtLeast(min) => (*min as usize, usize::MAX),
        }
    }

    pub(crate) fn holds(self, condition: &Condition) -> bool {
        let state = self.board.state;
        match condition {
            Condition::And(all) => all.iter().all(|one| self.holds(one)),
            Condition::Or(any) => any.iter().any(|one| self.holds(one)),
            Condition::Not(inner) => !self.holds(inner),
            Condition::Compare(left, test, right) => test.holds(self.amount(left), self.amount(right)),
            Condition::Exists(reference) => !self.entities(reference).is_empty(),
            Condition::Matches(reference, filter) => {
                self.entities(reference).into_iter().any(|it| self.matches(it, filter))
            }
            Condition::Done(var) => self.context.outcome(*var).is_some_and(|outcome| outcome.done),
            Condition::TurnOf(players) => self.players(players).into_iter().any(|it| state.is_active(it)),
            // CR 503.2: a further upkeep comes after the upkeep step.
            Condition::During(Step::Draw, last) if state.turn.step == Step::Upkeep && *last >= Step::End => {
                state.history.this_turn.iter().filter(|it| it.verb == Verb::Begins(Step::Upkeep)).count() > 1
            }
            Condition::During(first, last) => (*first..=*last).contains(&state.turn.step),
            Condition::Daytime(daytime) => state.daytime == Some(*daytime),
            Condition::NewSinceLastUpkeep => self.board.object(self.context.this).is(crate::state::Mark::EchoDue),
            Condition::ProducedChosenColor => {
                self.chosen().color.is_some_and(|color| self.context.event.mana.amount(color.into()) > 0)
            }

            Condition::ByEffect => self.context.event.by_effect,
            Condition::FirstDrawOfDrawStep => self.is_first_draw_of_draw_step(),
            Condition::ChoseOption(option) => self.chosen().option == Some(*option),
        }
    }

    /// No condition at all holds.
    pub(crate) fn allows(self, condition: &Option<Condition>) -> bool {
        condition.as_ref().is_none_or(|condition| self.holds(condition))
    }

    fn matching<'e>(self, events: &'e [Occurrence], pattern: &'e Pattern) -> impl Iterator<Item = &'e Occurrence> {
        events.iter().filter(move |event| self.fits(event, pattern))
    }

    fn is_first_draw_of_draw_step(self) -> bool {
        let (state, event) = (self.board.state, &self.context.event);
        let this_step = state.history.this_turn.iter().rev().take_while(|it| it.verb != Verb::Begins(Step::Draw));
        let drawer = state.active_players().find(|&player| event.player.contains(&player.into()));
        let draws = this_step.filter(|it| it.verb == Verb::Draws && it.player == drawer);
        let mut earlier = draws.filter(|it| it.arrived.is_some_and(|card| !event.subject.contains(&card.into())));
        state.turn.step == Step::Draw && drawer.is_some() && earlier.next().is_none()
    }

    /// CR 903.4
    pub(crate) fn commander_identity(self) -> Colors {
        let commanders = self.board.state.player(self.context.you).record.commanders.iter();
        Colors(
            commanders
                .filter_map(|(piece, _)| self.board.object(piece.0).card)
                .map(|card| card.color_identity().0)
                .sum(),
        )
    }

    /// CR 700.5
    fn devotion(self, colors: Colors) -> i32 {
        let costs = self.board.controlled_by(self.context.you).filter_map(|id| self.board.values(id).cost.as_ref());
        let symbols =
            costs.flat_map(|cost| &cost.symbols).filter(|symbol| !symbol.types().is_disjoint(colors.mana_types()));
        // CR 700.5a
        let abilities = self.board.controlled_by(self.context.you).flat_map(|id| &self.board.copiable(id).abilities);
        let changes =
            abilities.flat_map(|held| if let Ability::Static(own) = held.ability.0 { &own.changes[..] } else { &[] });
        let extra = changes
            .map(|change| if let Change::Rule(RuleChange::ExtraDevotion(more)) = change { signed(*more) } else { 0 });
        sum(extra.filter(|_| !colors.is_empty())).saturating_add(symbols.count() as i32)
    }

    /// CR 700.8: the most roles that different creatures can fill.
    fn party(self) -> i32 {
        const ROLES: [Subtype; 4] = [Subtype::Cleric, Subtype::Rogue, Subtype::Warrior, Subtype::Wizard];
        let mut fillable = vec![0_u8];
        for id in self.board.controlled_by(self.context.you).filter(|&id| self.board.is_creature(id)) {
            let roles = (0..ROLES.len()).filter(|&role| self.board.is(id, ROLES[role]));
            let more = roles.flat_map(|role| fillable.iter().map(move |filled| filled | 1 << role));
            fillable = more.chain(fillable.iter().copied()).unique().collect();
        }
        fillable.into_iter().map(|filled| filled.count_ones() as i32).max().unwrap_or(0)
    }
}
