//! Melding (CR 701.42). A melded permanent leaves the battlefield as a merged one does (CR 712.21).

use crate::events::{Cause, Move};
use crate::model::Melding;
use crate::run::{Flow, Run};
use crate::state::{Context, Mark, Outcome};
use crate::{Layout, ObjectId, ObjectKind, Refusal, RefusalKind};

impl Run {
    pub(super) fn meld(&mut self, melding: &'static Melding, context: &Context) -> Flow<Outcome> {
        let cards = self.affected_objects(&melding.cards, context)?;
        let has_face = |id: ObjectId, face: usize, name: &str| {
            let object = self.state.object(id);
            let card = object.card.filter(|card| object.kind == ObjectKind::Card && card.layout() == Layout::Meld);
            card.is_some_and(|card| card.face_names().get(face) == Some(&name))
        };
        let first = cards.iter().copied().find(|&id| has_face(id, 1, melding.into.as_str()));
        let partner = cards.iter().copied().find(|&id| has_face(id, 0, melding.partner.as_str()));
        let Some((first, partner)) = first.zip(partner) else {
            self.tell(cr!("701.42c"), |_| "they are not a meld pair, and stay where they are".to_owned());
            return Ok(Outcome::default());
        };
        if cards.iter().any(|&id| self.state.object(id).is(Mark::Commander)) {
            let lack = "the engine can't meld a commander";
            return Err(Refusal::new(RefusalKind::Unsupported, &[cr!("903.3b")], lack).into());
        }
        self.tell(cr!("701.42a"), |board| format!("{} melds with {}", board.name(first), board.name(partner)));
        let mut entering = Move::entering(first, context.actor);
        melding.entries.iter().for_each(|entry| self.add_entry(&mut entering.arrival, entry, context));
        (entering.arrival.face, entering.arrival.melded_with) = (Some(1), Some(partner));
        let happened = self.perform(Cause::Effect(context.this), [entering])?;
        Ok(Outcome::of(happened.iter().filter_map(|it| it.arrived).take(1)))
    }
}
