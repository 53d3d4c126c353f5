//! Phasing (CR 702.26), in the untap step and by effects.

use std::sync::Arc;

use itertools::Itertools;

use crate::events::{Cause, EventKind};
use crate::model::{Deed, Return, Verb};
use crate::run::{Flow, Run};
use crate::state::{ExiledFor, Mark, Occurrence};
use crate::vocabulary::KeywordName;
use crate::{Entity, ObjectId};

impl Run {
    /// CR 502.1
    pub(super) fn phasing(&mut self) -> Flow {
        let board = self.board();
        let leaving = board.of_active_players().filter(|&id| board.has(id, KeywordName::Phasing)).collect_vec();
        // CR 610.4a
        let is_held = |id: ObjectId| self.state.exiled_for.iter().flat_map(|it| &it.cards).any(|held| held.0 == id);
        let is_due = |&id: &ObjectId| {
            let host = self.phased_out_with(id);
            board
                .object(id)
                .phased_out
                .is_some_and(|it| self.state.is_active(it) || !self.state.player(it).is_playing())
                && !is_held(host)
        };
        let returning = self.state.battlefield.iter().copied().filter(is_due).collect_vec();
        if leaving.is_empty() && returning.is_empty() {
            return Ok(());
        }
        self.cite(cr!("502.1"));
        self.phase(&leaving, &returning)
    }

    /// CR 702.26g: the permanent that it phased out along with, or else itself.
    fn phased_out_with(&self, id: ObjectId) -> ObjectId {
        let host = |&id: &ObjectId| {
            let object = self.state.object(id);
            object.attached_to.and_then(Entity::object).filter(|_| object.is(Mark::PhasedOutIndirectly))
        };
        std::iter::successors(Some(id), host).take(self.state.battlefield.len()).last().unwrap_or(id)
    }

    /// CR 610.4, 610.4d: these durations are over together.
    pub(crate) fn end_phasing(&mut self, over: &[ExiledFor]) -> Flow {
        let held = over.iter().flat_map(|it| it.cards.iter().map(|card| (card.0, it.way_back))).collect_vec();
        if held.is_empty() {
            return Ok(());
        }
        let is_due = |&id: &ObjectId| {
            self.state.object(id).phased_out.is_some() && held.iter().any(|it| it.0 == self.phased_out_with(id))
        };
        let returning = self.state.battlefield.iter().copied().filter(is_due).collect_vec();
        self.phase(&[], &returning)?;
        let tapped = held.iter().filter(|(id, way)| *way == Return::PhasingInTapped && returning.contains(id));
        self.perform(Cause::Rules, tapped.map(|&(id, _)| EventKind::Tap(id))).map(drop)
    }

    /// CR 702.26b, 702.26c, 702.26g: all at once.
    pub(crate) fn phase(&mut self, out: &[ObjectId], returning: &[ObjectId]) -> Flow {
        let (board, before) = (self.board(), Arc::clone(self.state.layers()));
        let mut leaving: Vec<_> = out.iter().map(|&id| (id, board.controller(id), false)).collect();
        let mut next = 0;
        while let Some(&(host, player, _)) = leaving.get(next) {
            let attached = board.attached_to(host.into()).filter(|&id| !leaving.contains(&(id, player, true)));
            let attached: Vec<_> = attached.map(|id| (id, player, true)).collect();
            leaving.extend(attached);
            next += 1;
        }
        let seen = |id: ObjectId, deed| Occurrence::by(board.controller(id), Verb::Performs(deed)).subject(id);
        let gone = leaving.iter().map(|it| it.0).unique().map(|id| seen(id, Deed::PhaseOut));
        let happened = gone.chain(returning.iter().map(|&id| seen(id, Deed::PhaseIn))).collect_vec();
        for (id, player, indirectly) in leaving {
            self.tell(cr!("702.26b"), |board| format!("{} phases out", board.name(id)));
            self.remove_from_combat(id);
            let object = self.state.object_mut(id);
            object.phased_out = Some(player);
            object.marks.extend(indirectly.then_some(Mark::PhasedOutIndirectly));
        }
        for &id in returning {
            let object = self.state.object_mut(id);
            object.phased_out = None;
            object.marks.remove(Mark::PhasedOutIndirectly);
            self.tell(cr!("702.26c"), |board| format!("{} phases in", board.name(id)));
        }
        self.notice(&happened, &before)
    }
}
