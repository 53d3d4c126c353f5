//! Paying for mana by tapping or exiling instead: convoke, delve, improvise and waterbend.

use itertools::Itertools;

use super::Bill;
use super::paying::events_for;
use crate::casting::Proposal;
use crate::events::EventKind;
use crate::model::Cost;
use crate::run::{Flow, Run, refuse};
use crate::vocabulary::{CardType, KeywordName};
use crate::{CostVerb, ObjectId, Zone};

impl Run {
    /// CR 701.67a, 701.67b: taps the artifacts and creatures that the player named, as far as the waterbend cost goes.
    pub(super) fn waterbend(
        &mut self,
        bill: &mut Bill,
        proposal: &mut Proposal,
        reserved: &mut Vec<(CostVerb, ObjectId)>,
    ) -> Vec<EventKind> {
        self.cite(cr!("701.67a"));
        let (board, player, mut taps) = (self.board(), proposal.context.actor, Vec::new());
        proposal.stated.paying_with.retain(|&(verb, id)| {
            let able = verb == CostVerb::Tap
                && (board.is_creature(id) || board.is(id, CardType::Artifact))
                && board.can_use(verb, player, id.into());
            let helps = able && !reserved.contains(&(verb, id)) && bill.waterbending.min(bill.mana.generic) > 0;
            if helps {
                bill.waterbending -= 1;
                bill.mana.generic -= 1;
                reserved.push((verb, id));
                taps.push(EventKind::Tap(id));
            }
            !helps
        });
        taps
    }

    /// CR 702.51a, 702.66a, 702.126a: convoke, delve and improvise pay for mana in the total cost.
    pub(super) fn pay_without_mana(
        &mut self,
        spell: ObjectId,
        bill: &mut Bill,
        proposal: &mut Proposal,
        reserved: &mut Vec<(CostVerb, ObjectId)>,
        batches: &mut Vec<(Option<&'static Cost>, Vec<EventKind>)>,
    ) -> Flow {
        let (board, player) = (self.board(), proposal.context.actor);
        let keyword_for = |&(verb, id): &(CostVerb, ObjectId)| {
            let ways = [
                (KeywordName::Convoke, verb == CostVerb::Tap && board.is_creature(id)),
                (KeywordName::Improvise, verb == CostVerb::Tap && board.is(id, CardType::Artifact)),
                (
                    KeywordName::Delve,
                    verb == CostVerb::Exile
                        && board.object(id).is_in(Zone::Graveyard)
                        && board.object(id).owner == player,
                ),
            ];
            let usable = board.can_use(verb, player, id.into()) && !reserved.contains(&(verb, id));
            ways.into_iter()
                .find(|&(keyword, fits)| fits && usable && board.has(spell, keyword))
                .map(|(keyword, _)| keyword)
        };
        let helpers: Vec<_> =
            proposal.stated.paying_with.iter().unique().filter_map(|used| Some((*used, keyword_for(used)?))).collect();
        let colors = |&((_, id), keyword): &(_, KeywordName)| match keyword {
            KeywordName::Convoke => board.values(id).colors.mana_types(),
            _ => Default::default(),
        };
        if !bill.mana.cover_with(&helpers.iter().map(colors).collect_vec()) {
            let rules = helpers.iter().map(|(_, keyword)| keyword.rule()).chain([cr!("601.2h")]).unique().collect_vec();
            return refuse(&rules, "that is more than the cost has room for");
        }
        bill.least = bill.least.saturating_sub(helpers.len() as u32);
        for &(used, keyword) in &helpers {
            self.cite(keyword.rule());
            if let Some(place) = proposal.stated.paying_with.iter().position(|it| *it == used) {
                proposal.stated.paying_with.remove(place);
            }
            reserved.push(used);
            proposal.choices.paid_with.push(used);
        }
        batches.push((None, helpers.into_iter().map(|((verb, id), _)| events_for(verb, player, id)).collect()));
        Ok(())
    }
}
