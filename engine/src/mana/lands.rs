//! Tapping a player's lands for a payment, as few as needed and the oldest first (CR 601.2g).

use std::collections::BTreeSet;

use itertools::Itertools;

use super::matching::{Demand, Supply};
use crate::casting::Activation;
use crate::costs::Payee;
use crate::evaluate::Board;
use crate::model::{Ability, Amount, Cost, Effect, Limit, ManaKind, Verb};
use crate::run::{Flow, Run};
use crate::state::Mark;
use crate::vocabulary::{CardType, Supertype};
use crate::{Answer, ObjectId, PlayerId};

/// One way to tap one land.
#[derive(Debug, Clone)]
struct Tapping {
    ability: Activation,
    answers: Vec<Answer>,
    gives: Supply,
}

impl Board<'_> {
    /// The mana abilities of a player's untapped lands that cost nothing but {T}, the harmless ones first.
    fn land_abilities(self, player: PlayerId, land: ObjectId) -> Vec<Activation> {
        let plain = |it: &Activation| {
            it.text.costs == [Cost::Tap] && it.text.is_mana_ability() && !it.text.limits.contains(&Limit::Instant)
        };
        let open = |it: &Activation| {
            self.check_activation(player, *it).is_ok() && self.check_tap_symbol(land, &Cost::Tap).is_ok()
        };
        self.activations(land)
            .filter(plain)
            .filter(open)
            .sorted_by_key(|it| it.text.body.effect.parts().len())
            .collect()
    }

    pub(crate) fn untapped_lands(self, player: PlayerId) -> impl Iterator<Item = ObjectId> {
        self.controlled_by(player).filter(move |&id| !self.object(id).is(Mark::Tapped) && self.is(id, CardType::Land))
    }

    /// Whether one of a player's untapped lands might make more than two mana.
    pub(crate) fn has_rich_lands(self, player: PlayerId) -> bool {
        let is_modest = |ability: &Activation| match &ability.text.body.effect {
            Effect::AddMana(production) if production.times == Amount::N(1) => match &production.mana {
                ManaKind::Listed(options) => options.iter().all(|mana| mana.total() <= 2),
                other => matches!(other, ManaKind::AnyOne(_)),
            },
            _ => false,
        };
        self.watches_mana()
            || self.untapped_lands(player).any(|land| !self.land_abilities(player, land).iter().all(is_modest))
    }

    /// Whether anything could change or add to what a land makes.
    fn watches_mana(self) -> bool {
        let is_about_mana = |ability: &Ability| match ability {
            Ability::Replacement(text) => matches!(text.on.verb, Verb::TapsForMana(_)),
            Ability::Triggered(text) => text.on.iter().any(|pattern| matches!(pattern.verb, Verb::TapsForMana(_))),
            _ => false,
        };
        let mut functioning = self.layers.replacements.iter().chain(&self.layers.triggers);
        functioning.any(|it| is_about_mana(it.held.ability.0))
            || !self.state.shields.is_empty()
            || !self.state.delayed.is_empty()
    }
}

impl Run {
    /// Whether the pool now covers the demand. Nothing is tapped if it can't be covered.
    pub(super) fn tap_lands_for(
        &mut self,
        demand: &Demand,
        player: PlayerId,
        payee: Payee,
        kept: &[ObjectId],
    ) -> Flow<bool> {
        let pool = self.board().supply(player, payee);
        self.production.tapped_lands.clear();
        if demand.shortfall(pool) == 0 {
            return Ok(true);
        }
        let (mut lands, watched) = (Vec::new(), self.board().watches_mana());
        for land in self.board().untapped_lands(player).filter(|land| !kept.contains(land)).collect_vec() {
            let mut tappings = Vec::new();
            for ability in self.board().land_abilities(player, land) {
                tappings.extend(self.tappings(ability, player, payee, watched)?);
            }
            lands.push(tappings);
        }
        let mut plan = Vec::new();
        if !search(demand, &lands, pool, &mut plan, &mut BTreeSet::new()) {
            return Ok(false);
        }
        self.cite(cr!("601.2g"));
        for tapping in plan {
            tapping.answers.iter().rev().for_each(|answer| self.answers.push_front(answer.clone()));
            self.activate_for(player, tapping.ability, None)?;
        }
        self.production.tapped_lands =
            lands.iter().map(|tappings| tappings.iter().map(|it| it.gives.mana.types()).sum()).collect();
        let pool = self.board().supply(player, payee);
        Ok(demand.shortfall(pool) == 0)
    }

    /// Whether the lands just tapped could have given other types of mana.
    pub(super) fn lands_were_a_choice(&self, player: PlayerId) -> bool {
        let offered = &self.production.tapped_lands;
        let some_left = self.board().untapped_lands(player).next().is_some();
        offered.iter().any(|types| types.len() > 1) || some_left && !offered.iter().all_equal()
    }

    fn tappings(&mut self, ability: Activation, player: PlayerId, payee: Payee, watched: bool) -> Flow<Vec<Tapping>> {
        if let (Effect::AddMana(production), false) = (&ability.text.body.effect, watched)
            && let (ManaKind::Listed(options), Amount::N(1), None) =
                (&production.mana, &production.times, &production.only_for)
        {
            let snow = self.board().is(ability.source, Supertype::Snow);
            let tapping = |&mana: &crate::Mana| Tapping {
                ability,
                answers: if options.len() > 1 { vec![Answer::Mana(mana)] } else { Vec::new() },
                gives: Supply::of(mana, snow),
            };
            return Ok(options.iter().map(tapping).collect());
        }
        let had = self.board().supply(player, payee);
        let ways = self.every_way(|run| {
            run.activate_for(player, ability, None)?;
            let has = run.board().supply(player, payee);
            Ok(Supply { mana: has.mana.minus(had.mana), snow: has.snow.minus(had.snow) })
        })?;
        Ok(ways.into_iter().map(|(gives, answers)| Tapping { ability, answers, gives }).collect())
    }
}

/// Takes each land in turn if it brings the payment closer.
fn search<'a>(
    demand: &Demand,
    lands: &'a [Vec<Tapping>],
    have: Supply,
    plan: &mut Vec<&'a Tapping>,
    failed: &mut BTreeSet<(usize, Supply)>,
) -> bool {
    let short = demand.shortfall(have);
    if short == 0 {
        return true;
    }
    let mut most: u64 =
        lands.iter().map(|land| u64::from(land.iter().map(|it| it.gives.mana.total()).max().unwrap_or(0))).sum();
    for (place, land) in lands.iter().enumerate() {
        if most < short.into() || !failed.insert((lands.len() - place, have)) {
            break;
        }
        for tapping in land {
            let more = have.plus(tapping.gives);
            plan.push(tapping);
            if demand.shortfall(more) < short && search(demand, &lands[place + 1..], more, plan, failed) {
                return true;
            }
            plan.pop();
        }
        most -= u64::from(land.iter().map(|it| it.gives.mana.total()).max().unwrap_or(0));
    }
    false
}
