//! A digest of a game that leaves out what no rule or step can read: ids, most timestamps and the order of history.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Digest, digest, unordered};
use crate::layers::Layer;
use crate::state::{Continuous, Object, Reach, Tracked};
use crate::{ObjectId, ObjectKind};

impl Continuous {
    /// Additions to power and toughness come to the same in any order.
    fn order_matters(&self) -> bool {
        !matches!(&self.reach, Reach::Fixed(changes) if changes.iter().all(|(_, it)| it.layer() == Layer::Boost))
    }
}

impl Tracked {
    pub(crate) fn fingerprint(&self) -> u128 {
        let names = self.lasting_names();
        let name = |id: ObjectId| names[id.0 as usize];
        let pile = |ids: &[ObjectId]| unordered(ids.iter().map(|&id| name(id)));
        let is_told = |kind: ObjectKind, exists: bool| {
            exists || !matches!(kind, ObjectKind::ActivatedAbility | ObjectKind::TriggeredAbility)
        };
        let objects =
            self.objects.iter().filter(|(_, it)| is_told(it.kind, it.exists())).map(|entry| digest(entry, name));
        let players = self
            .players
            .iter()
            .map(|it| {
                (
                    &it.record,
                    &it.library,
                    pile(&it.hand),
                    pile(&it.graveyard),
                    self.graveyards_are_ordered.then_some(&it.graveyard),
                )
            })
            .collect_vec();
        let by_objects = self
            .battlefield
            .iter()
            .filter(|&&id| self.board().timestamp_matters(id))
            .map(|&id| (self.object(id).timestamp, name(id)));
        let by_effects =
            self.continuous.iter().filter(|it| it.order_matters()).map(|it| (it.timestamp, digest(it, name)));
        let timestamp_order = by_objects.chain(by_effects).sorted().map(|(_, what)| Digest::from(what)).collect_vec();
        let lasting =
            self.continuous.iter().map(|it| digest(it, name)).chain(self.shields.iter().map(|it| digest(it, name)));
        let lasting = lasting
            .chain(self.delayed.iter().map(|it| digest(it, name)))
            .chain(self.exiled_for.iter().map(|it| digest(it, name)));
        let history = &self.history;
        let events = [&history.this_turn, &history.last_turn, &history.casts]
            .map(|all| unordered(all.iter().map(|it| digest(it, name))));
        let uses =
            [&history.uses_this_turn, &history.uses_ever].map(|all| unordered(all.iter().map(|it| digest(it, name))));
        let game = (&self.turn, self.priority, self.monarch, self.initiative, self.daytime, self.shuffle_seed);
        digest(
            (
                unordered(objects),
                players,
                &self.stack,
                &self.triggered,
                timestamp_order,
                unordered(lasting),
                events,
                uses,
                game,
            ),
            name,
        )
    }

    /// Equal for two moments of a game that differ only in ids and in what has happened. Objects are numbered as they
    /// are come upon, so one that is gone counts only while something refers to it.
    pub(crate) fn present_digest(&self) -> u128 {
        let (mut numbers, found) = (BTreeMap::new(), std::cell::RefCell::new(Vec::new()));
        let mut number = |id: ObjectId| {
            *numbers.entry(id).or_insert_with(|| {
                found.borrow_mut().push(id);
                found.borrow().len() as u128
            })
        };
        let record = |it: &crate::state::PlayerRecord| crate::state::PlayerRecord {
            times_shuffled: 0,
            times_gained_life: 0,
            ..it.clone()
        };
        let players =
            self.players.iter().map(|it| (record(&it.record), &it.library, &it.hand, &it.graveyard)).collect_vec();
        let by_objects = self.battlefield.iter().map(|&id| (self.object(id).timestamp, Some(id)));
        let timestamp_order =
            by_objects.chain(self.continuous.iter().map(|it| (it.timestamp, None))).sorted().collect_vec();
        let uses = self.history.uses_this_turn.iter().chain(&self.history.uses_ever);
        let limited = uses
            .filter(|it| it.kind != crate::state::UseKind::Resolved && self.object(it.source).exists())
            .collect_vec();
        let zones = (players, &self.battlefield, &self.stack, &self.exile, &self.command);
        let lasting = (
            &self.continuous,
            &self.shields,
            &self.delayed,
            &self.exiled_for,
            &self.triggered,
            timestamp_order,
            limited,
        );
        let game = (&self.turn, self.priority, self.monarch, self.initiative, self.daytime, self.shuffle_seed);
        let mut whole = digest((zones, lasting, game), &mut number);
        for place in 0.. {
            let Some(id) = found.borrow().get(place).copied() else { break };
            let piece = crate::PieceId(id);
            let object = Object { piece, generation: 0, tally: Default::default(), ..self.object(id).clone() };
            whole = digest((Digest::from(whole), object), &mut number);
        }
        whole
    }

    /// For two games with a common past: stricter than equal fingerprints, and quicker.
    pub(crate) fn is_identical_to(&self, other: &Tracked) -> bool {
        fn exact(value: impl std::hash::Hash) -> u128 {
            digest(value, |id| id.0.into())
        }
        let rest = |it: &Tracked| {
            let players = it.players.iter().map(|it| (&it.record, &it.library, &it.hand, &it.graveyard)).collect_vec();
            exact((
                players,
                &it.battlefield,
                &it.stack,
                &it.exile,
                &it.turn,
                it.priority,
                &it.continuous,
                &it.shields,
                &it.delayed,
                (&it.command, &it.exiled_for, it.monarch, it.initiative, it.daytime, it.shuffle_seed),
            ))
        };
        let mut pairs = self.objects.iter().zip(other.objects.iter());
        self.objects.len() == other.objects.len()
            && pairs.all(|((_, one), (_, other))| std::ptr::eq(one, other) || exact(one) == exact(other))
            && rest(self) == rest(other)
    }

    /// A name for each object that does not depend on the order in which unrelated things happened.
    fn lasting_names(&self) -> Vec<u128> {
        let (mut names, mut made) = (Vec::with_capacity(self.objects.len()), BTreeMap::new());
        for (id, object) in self.objects.iter() {
            let known = |other: ObjectId| names.get(other.0 as usize).copied().unwrap_or(0);
            let name = if object.piece.0 != id {
                digest((object.piece.0, object.generation), known)
            } else if object.kind == ObjectKind::Card {
                digest(id.0, known)
            } else {
                let aimed_at = object.choices.iter().flat_map(|choices| choices.targets()).collect_vec();
                let kind = digest((object.kind, object.owner, object.values.name, &object.ability, aimed_at), known);
                let nth: &mut u32 = made.entry(kind).and_modify(|nth| *nth += 1).or_default();
                digest((Digest::from(kind), *nth), known)
            };
            names.push(name);
        }
        names
    }
}
