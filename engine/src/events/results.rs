//! The events inside an event: what damage, destruction, a draw or a creation comes to.

use super::{Cause, Event, EventKind, Move, Sequel};
use crate::evaluate::Board;
use crate::model::{Amount, DamageKind, Deed, Verb};
use crate::run::{Flow, Run, within_limit};
use crate::state::Occurrence;
use crate::vocabulary::{CardType, KeywordName};
use crate::{CounterKind, Entity, ObjectId, Rule, Zone};

impl Board<'_> {
    /// CR 120.1a
    pub(crate) fn can_be_damaged(self, id: ObjectId) -> bool {
        let types = [CardType::Creature, CardType::Planeswalker, CardType::Battle];
        self.object(id).is_in(Zone::Battlefield) && types.into_iter().any(|card_type| self.is(id, card_type))
    }

    /// CR 120.4a, 120.10: how much of this damage is more than it takes to finish a permanent.
    pub(crate) fn excess_damage(self, id: ObjectId, amount: u32, deathtouch: bool) -> u32 {
        let object = self.object(id);
        let lethal = self.toughness(id).max(0).unsigned_abs().saturating_sub(object.damage);
        let needs = [
            (CardType::Creature, if deathtouch { lethal.min(1) } else { lethal }),
            (CardType::Planeswalker, object.counters.get(CounterKind::LOYALTY)),
            (CardType::Battle, object.counters.get(CounterKind::DEFENSE)),
        ];
        needs
            .into_iter()
            .filter(|&(kind, _)| self.is(id, kind))
            .map(|(_, needed)| amount.saturating_sub(needed))
            .max()
            .unwrap_or(0)
    }

    /// What a batch comes to besides its own events, judged before it happens: excess damage (CR 120.10), and
    /// attachments that come off (CR 701.3d).
    pub(super) fn side_effects(self, batch: &[Event]) -> Vec<Occurrence> {
        let (mut damage, mut found) = (std::collections::BTreeMap::new(), Vec::new());
        let of = |id: ObjectId, deed| Occurrence::by(self.controller(id), Verb::Performs(deed)).subject(id);
        for event in batch {
            let (id, stays_on) = match &event.kind {
                &EventKind::Damage { source, to: Entity::Object(id), amount, .. } => {
                    let (total, deathtouch): &mut (u32, bool) = damage.entry(id).or_default();
                    *total = total.saturating_add(amount);
                    *deathtouch |= self.has(source, KeywordName::Deathtouch);
                    continue;
                }
                EventKind::Move(moved) => (moved.object, None),
                &EventKind::Attach { object, to } => (object, to),
                _ => continue,
            };
            let host = self.object(id).attached_to.filter(|&host| Some(host) != stays_on);
            found.extend(host.map(|host| of(id, Deed::Unattach).other(host)));
        }
        let excess = damage.into_iter().map(|(id, (total, deathtouch))| {
            of(id, Deed::ExcessDamage).size(self.excess_damage(id, total, deathtouch))
        });
        found.extend(excess.filter(|it| it.size > 0));
        found
    }

    /// CR 120.3
    fn damage_results(self, source: ObjectId, to: Entity, amount: u32, kind: DamageKind) -> Vec<(Rule, EventKind)> {
        let by = self.controller(source);
        let put = |kind, count| EventKind::PutCounters { on: to, kind, count, by };
        let remove = |kind| EventKind::RemoveCounters { from: to, kind, count: amount };
        let infect = self.has(source, KeywordName::Infect);
        let mut results = Vec::new();
        match to {
            Entity::Player(player) => {
                results.push(match infect {
                    true => (cr!("120.3b"), put(CounterKind::POISON, amount)),
                    false => (cr!("120.3a"), EventKind::LoseLife { player, amount }),
                });
                let toxic =
                    self.values(source).keywords(KeywordName::Toxic).filter_map(|(_, keyword)| match keyword.number {
                        Some(Amount::N(number)) => Some(number.unsigned_abs()),
                        _ => None,
                    });
                let toxic = toxic.fold(0, u32::saturating_add);
                results.extend(
                    (kind == DamageKind::Combat && toxic > 0).then(|| (cr!("120.3g"), put(CounterKind::POISON, toxic))),
                );
            }
            Entity::Object(id) => {
                results
                    .extend(self.is(id, CardType::Planeswalker).then(|| (cr!("120.3c"), remove(CounterKind::LOYALTY))));
                results.extend(self.is(id, CardType::Battle).then(|| (cr!("120.3h"), remove(CounterKind::DEFENSE))));
                results.extend(self.is(id, CardType::Creature).then(|| {
                    match infect || self.has(source, KeywordName::Wither) {
                        true => (cr!("120.3d"), put(CounterKind::MINUS_ONE, amount)),
                        false => (cr!("120.3e"), EventKind::MarkDamage { on: id, amount }),
                    }
                }));
            }
        }
        results
    }
}

impl Run {
    /// Sorts a replaced event into what is `decided` and what is `inner`, still to be replaced.
    pub(super) fn expand(
        &mut self,
        event: Event,
        decided: &mut Vec<Event>,
        inner: &mut Vec<Event>,
        sequels: &mut Vec<Sequel>,
    ) -> Flow {
        let within = |kind: EventKind| Event { kind, cause: event.cause, applied: event.applied.clone() };
        match event.kind {
            EventKind::Move(ref moved) if moved.to == Zone::Battlefield => {
                decided.extend(self.complete_entry(event, sequels)?)
            }
            EventKind::Create(ref creation) => {
                inner.extend(self.token_moves((**creation).clone())?.into_iter().map(|moved| within(moved.into())));
            }
            EventKind::Destroy { object, .. } => {
                let player = self.board().controller(object);
                inner.push(within(Move::new(object, Zone::Graveyard).by_action(Verb::Destroys, player).into()));
            }
            EventKind::Draw { player } => match self.state.player(player).library.last() {
                Some(&top) => inner.push(within(Move::new(top, Zone::Hand).by_action(Verb::Draws, player).into())),
                None => decided.push(event),
            },
            EventKind::Damage { source, to, amount, kind } => {
                let cause = if kind == DamageKind::Combat { Cause::Rules } else { event.cause };
                for (rule, result) in self.board().damage_results(source, to, within_limit(amount)?, kind) {
                    self.cite(rule);
                    add_result(inner, Event { cause, ..within(result) }, self.board());
                }
                if self.board().has(source, KeywordName::Lifelink) {
                    self.cite(cr!("120.3f"));
                    self.cite(cr!("702.15b"));
                    let gain = EventKind::GainLife { player: self.board().controller(source), amount };
                    add_result(inner, Event { cause: Cause::Effect(source), ..within(gain) }, self.board());
                }
                decided.push(event);
            }
            _ => decided.push(event),
        }
        Ok(())
    }
}

/// A player loses life once from simultaneous damage, and gains it once for each source with lifelink (CR 702.15e).
fn add_result(results: &mut Vec<Event>, new: Event, board: Board) {
    let is_about_life = matches!(new.kind, EventKind::LoseLife { .. } | EventKind::GainLife { .. });
    for earlier in results.iter_mut().filter(|_| is_about_life) {
        match (&mut earlier.kind, &new.kind) {
            (EventKind::LoseLife { player, amount }, EventKind::LoseLife { player: same, amount: more })
                if player == same =>
            {
                *amount = amount.saturating_add(*more);
                return;
            }
            (EventKind::GainLife { amount, .. }, EventKind::GainLife { amount: more, .. })
                if earlier.cause == new.cause
                    && new.cause.source().is_some_and(|it| board.has(it, KeywordName::Lifelink)) =>
            {
                *amount = amount.saturating_add(*more);
                return;
            }
            _ => {}
        }
    }
    results.push(new);
}
