//! Splice (CR 702.47).

use itertools::Itertools;

use super::Proposal;
use crate::costs::Due;
use crate::evaluate::Board;
use crate::model::{CostLabel, Keyword, Verb};
use crate::run::{Flow, Run, refuse};
use crate::state::Occurrence;
use crate::vocabulary::KeywordName;
use crate::{Announcement, Item, ObjectId, PlayerId, Purpose, Using};

impl Board<'_> {
    /// Takes the cards with splice that the player says they use on `card`.
    pub(super) fn take_spliced(self, player: PlayerId, card: ObjectId, stated: &mut Announcement) -> Vec<ObjectId> {
        let splices = |id: ObjectId| id != card && self.holds(player, id.into()) && self.has(id, KeywordName::Splice);
        let named = stated.using.extract_if(.., |(using, _)| matches!(using, Using::Object(id) if splices(*id)));
        named.filter_map(|(using, _)| if let Using::Object(id) = using { Some(id) } else { None }).collect()
    }

    fn splice_onto(self, card: ObjectId, spell: &Proposal) -> Option<&'static Keyword> {
        let fits = |keyword: &&Keyword| {
            keyword.quality.as_ref().is_some_and(|it| self.reading(&spell.context).matches(spell.id, it))
        };
        self.values(card).keywords(KeywordName::Splice).map(|(_, keyword)| keyword).find(fits)
    }
}

impl Run {
    /// Adds the instructions and costs of the named cards or, for a bare "using splice", of cards that the player picks.
    pub(super) fn announce_splices(&mut self, mut cards: Vec<ObjectId>, proposal: &mut Proposal) -> Flow {
        let (player, wanted) =
            (proposal.context.you, proposal.stated.take_using(CostLabel::Keyword(KeywordName::Splice)) as usize);
        if cards.is_empty() && wanted > 0 {
            let hand = self.state.player(player).hand.iter().copied();
            let able = hand.filter(|&card| self.board().splice_onto(card, proposal).is_some()).collect_vec();
            if able.len() < wanted {
                return refuse(&[cr!("702.47a")], "too few cards in hand can be spliced onto it");
            }
            cards = self.choose_objects(proposal.context.asking(Purpose::Choose), &able, wanted, wanted)?;
            cards = self.put_in_order(proposal.context.asking(Purpose::OrderCards), cards, |&card| {
                Item::new(Some(card.into()), ())
            })?;
        }
        if !cards.iter().all_unique() {
            return refuse(&[cr!("702.47b")], "a card can be spliced onto a spell only once");
        }
        for card in cards {
            let Some(splice) = self.board().splice_onto(card, proposal) else {
                return refuse(&[cr!("702.47a")], format!("{} can't be spliced onto it", self.board().name(card)));
            };
            self.cite(cr!("702.47a"));
            self.report(Occurrence::by(player, Verb::Reveals).subject(card))?;
            proposal.costs.extend(splice.costs.iter().map(Due::Written));
            self.board().spell_bodies(card).into_iter().try_for_each(|body| self.announce_modes(body, proposal))?;
        }
        Ok(())
    }
}
