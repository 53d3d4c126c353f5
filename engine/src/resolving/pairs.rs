//! Soulbond's pairs (CR 702.95).

use crate::ObjectId;
use crate::model::Ref;
use crate::run::{Flow, Run};
use crate::state::Context;

impl Run {
    pub(super) fn pair(&mut self, other: &Ref, context: &Context) -> Flow {
        let (this, Some(&other)) = (context.this, self.affected_permanents(other, context)?.first()) else {
            return Ok(());
        };
        self.tell(cr!("702.95b"), |board| format!("{} is paired with {}", board.name(this), board.name(other)));
        self.state.object_mut(this).paired_with = Some(other);
        self.state.object_mut(other).paired_with = Some(this);
        self.after_change()
    }

    /// CR 702.95e. It must come before changes of control are noted.
    pub(crate) fn break_pairs(&mut self) {
        let board = self.board();
        let stays = |id: ObjectId| board.is_creature(id) && board.controller(id) == board.object(id).last_controller;
        let is_parted = |&id: &ObjectId| board.object(id).paired_with.is_some_and(|other| !stays(id) || !stays(other));
        for id in self.state.battlefield.iter().copied().filter(is_parted).collect::<Vec<_>>() {
            self.tell(cr!("702.95e"), |board| format!("{} is no longer paired", board.name(id)));
            self.state.object_mut(id).paired_with = None;
        }
    }
}
