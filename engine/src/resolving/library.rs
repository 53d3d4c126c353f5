//! Looking through a library: scry, surveil and search.

use crate::events::{Cause, Move};
use crate::model::{Count, Deed, Filter, LibraryPlace, Ref, Verb};
use crate::run::{Flow, Run};
use crate::state::{Context, Occurrence, Outcome};
use crate::{ObjectId, Purpose, Zone};

impl Run {
    /// CR 701.22, 701.25
    pub(super) fn look_and_keep(&mut self, deed: Deed, count: u32, context: &Context) -> Flow {
        if count == 0 {
            return Ok(());
        }
        let player = context.actor;
        self.cite(if deed == Deed::Scry { cr!("701.22a") } else { cr!("701.25a") });
        let seen: Vec<ObjectId> =
            self.state.player(player).library.iter().rev().take(count as usize).copied().collect();
        let kept = self.choose_objects(context.asking(Purpose::KeepOnTop), &seen, 0, seen.len())?;
        let moves = seen.iter().map(|&card| match (kept.contains(&card), deed) {
            (true, _) => Move::new(card, Zone::Library),
            (false, Deed::Scry) => Move { place: LibraryPlace::Bottom, ..Move::new(card, Zone::Library) },
            (false, _) => Move::new(card, Zone::Graveyard),
        });
        let (top, rest): (Vec<_>, Vec<_>) = moves.partition(|moved| kept.contains(&moved.object));
        self.perform(Cause::Effect(context.this), top)?;
        self.perform(Cause::Effect(context.this), rest)?;
        self.report(Occurrence::by(player, Verb::Performs(deed)).subject(context.this).size(seen.len() as u32))
    }

    /// CR 701.23
    pub(super) fn search(
        &mut self,
        of: &Ref,
        zones: &[Zone],
        any_of: bool,
        filter: &Filter,
        count: &Count,
        context: &Context,
    ) -> Flow<Outcome> {
        let (board, reading) = (self.board(), self.board().reading(context));
        let searching = Occurrence::by(context.actor, Verb::Searches);
        let zones: Vec<_> =
            zones.iter().copied().filter(|&zone| zone != Zone::Library || !board.forbids(&searching)).collect();
        let mut cards = Vec::new();
        for owner in reading.players(of) {
            let theirs = zones
                .iter()
                .flat_map(|&zone| self.state.pile(zone, owner).iter().rev())
                .filter(|&&id| board.object(id).owner == owner);
            cards.extend(
                theirs.filter(|&&id| reading.matches(id, filter) && reading.matches(id, &Filter::WithinSearch)),
            );
        }
        let (min, max) = reading.bounds(count);
        // CR 701.23b, 701.23d: a card with a stated quality need not be found in a hidden zone.
        let must_find =
            |id: &&ObjectId| matches!(filter, Filter::Any | Filter::Card) || !board.object(**id).zone.is_hidden();
        let mut found: Vec<ObjectId> =
            cards.iter().filter(|id| *count == Count::ALL && must_find(id)).copied().collect();
        cards.retain(|id| !found.contains(id));
        let min = if any_of { 0 } else { min.min(cards.iter().filter(must_find).count()) };
        let searched = reading.players(of).first().map(|&owner| searching.subject(owner));
        self.tell(cr!("701.23a"), |board| format!("{} searches", board.name(context.actor)));
        found.extend(self.choose_objects(context.asking(Purpose::Choose), &cards, min, max)?);
        if let (Some(searched), true) = (searched, zones.contains(&Zone::Library)) {
            self.report(searched)?;
        }
        Ok(Outcome::of(found))
    }
}
