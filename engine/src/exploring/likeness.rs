//! Interchangeable objects: alike in all but identity, and alike in how the rest of the game refers to them.

use std::collections::BTreeMap;
use std::hash::Hash;

use super::{Digest, digest};
use crate::evaluate::Board;
use crate::layers::Layer;
use crate::model::Ability;
use crate::state::Object;
use crate::{ObjectId, PieceId, Zone};

const ITSELF: u128 = u128::MAX;
const SOMETHING: u128 = u128::MAX - 1;

fn mentions(value: impl Hash) -> Vec<ObjectId> {
    let mut found = Vec::new();
    digest(value, |id| {
        found.push(id);
        0
    });
    found
}

impl Board<'_> {
    /// Whether any continuous effect takes its timestamp from it.
    pub(super) fn timestamp_matters(self, id: ObjectId) -> bool {
        let is_ordered = |ability: &Ability| match ability {
            Ability::Static(it) => it.changes.iter().any(|change| Layer::of(change) != Layer::Boost),
            _ => false,
        };
        self.object(id).is_in(Zone::Battlefield)
            && self.copiable(id).abilities.iter().any(|held| is_ordered(held.ability.0))
    }

    /// A key for each object, equal for interchangeable ones.
    pub(crate) fn likeness(self, objects: &[ObjectId], singled_out: &[PieceId]) -> Vec<u64> {
        let state = self.state;
        let mut marks: BTreeMap<ObjectId, u128> = objects.iter().map(|&id| (id, 0)).collect();
        let mut mark =
            |id: ObjectId, sign: u128| marks.get_mut(&id).into_iter().for_each(|sum| *sum = sum.wrapping_add(sign));
        // Objects that one effect treats alike stay alike.
        let lasting = state.continuous.iter().map(|it| mentions(&it.reach)).chain(state.shields.iter().map(mentions));
        let lasting = lasting.chain(state.delayed.iter().map(mentions)).chain(state.exiled_for.iter().map(mentions));
        for (site, found) in lasting.chain(state.triggered.iter().map(mentions)).enumerate() {
            found.into_iter().for_each(|id| mark(id, digest(site, |_| 0)));
        }
        for &holder in state.battlefield.iter().chain(state.stack.iter()).chain(state.exile.iter()) {
            let Object { attached_to, paired_with, attacking, blocking, exiled_by, haunting, choices, ability, .. } =
                state.object(holder);
            let found =
                mentions((attached_to, paired_with, attacking, blocking, exiled_by, haunting, choices, ability));
            for id in found.into_iter().filter(|&id| id != holder) {
                mark(id, digest((holder.0, id.0), |_| 0));
            }
        }
        for event in state.history.this_turn.iter() {
            for id in mentions(event) {
                mark(id, digest(event, |other| if other == id { ITSELF } else { SOMETHING }));
            }
        }
        for used in state.history.uses_this_turn.iter().chain(&state.history.uses_ever) {
            mark(used.source, digest(used, |_| ITSELF));
        }
        let key = |&id: &ObjectId| {
            let object = state.object(id);
            let plain =
                Object { piece: PieceId(id), successor: object.successor.map(|_| id), generation: 0, ..object.clone() };
            let fate =
                object.successor.map(|_| state.object(state.latest(id))).map(|it| (it.zone, it.exists(), it.tally));
            let singled = singled_out.contains(&object.piece).then_some(id.0);
            let all = (plain, fate, self.values(id), self.controller(id), Digest::from(marks[&id]), singled);
            digest(all, |other| if other == id { ITSELF } else { other.0.into() }) as u64
        };
        objects.iter().map(key).collect()
    }
}
