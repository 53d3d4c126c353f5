//! What may target, damage or be attached to an object or player.

use super::Board;
use crate::layers::Held;
use crate::model::{Keyword, RuleChange};
use crate::state::Context;
use crate::vocabulary::{CardType, KeywordName, Subtype};
use crate::{Entity, ObjectId, PlayerId, Rule, Zone};

impl Board<'_> {
    /// Whether it has the keyword, with no quality or with one that `source` has. These keywords work only for permanents
    /// and players.
    fn guards_against(self, guarded: Entity, name: KeywordName, source: ObjectId) -> bool {
        let applies = |this, held: &Held, keyword: &Keyword| {
            let context = Context::of(this, self.player_of(guarded), held);
            keyword.quality.as_ref().is_none_or(|quality| self.reading(&context).matches(source, quality))
        };
        match guarded {
            Entity::Object(id) if self.object(id).zone != Zone::Battlefield => false,
            Entity::Object(id) => self.values(id).keywords(name).any(|(held, keyword)| applies(id, held, keyword)),
            Entity::Player(player) => self.layers.player_abilities.iter().any(|(holder, held)| {
                let keyword = held.as_keyword().filter(|keyword| keyword.name == name && *holder == player);
                keyword.is_some_and(|keyword| applies(held.grantor.unwrap_or(source), held, keyword))
            }),
        }
    }

    /// CR 702.16
    pub(crate) fn is_protected(self, guarded: Entity, source: ObjectId) -> bool {
        self.guards_against(guarded, KeywordName::Protection, source)
    }

    /// The rule that keeps `player`'s spell, or ability of `source`, from targeting it.
    pub(crate) fn bars_targeting(self, target: Entity, source: ObjectId, player: PlayerId) -> Option<Rule> {
        let barred = |(rule, reading): (&RuleChange, super::Reading)| matches!(rule, RuleChange::CantBeTargetedBy(filter) if reading.matches(source, filter));
        if self.guards_against(target, KeywordName::Shroud, source) {
            Some(cr!("702.18a"))
        } else if self.state.are_opponents(self.player_of(target), player)
            && self.guards_against(target, KeywordName::Hexproof, source)
        {
            Some(if target.player().is_some() { cr!("702.11c") } else { cr!("702.11b") })
        } else if self.is_protected(target, source) {
            Some(cr!("702.16b"))
        } else {
            self.rules(target).any(barred).then_some(cr!("101.2"))
        }
    }

    /// CR 301.5, 301.6, 303.4c, 701.3b
    pub(crate) fn can_attach(self, id: ObjectId, host: Entity) -> bool {
        let values = self.values(id);
        let is = |card_type| {
            host.object().is_some_and(|it| self.object(it).zone == Zone::Battlefield && self.is(it, card_type))
        };
        let fits = if values.is_aura() {
            let mut enchants = values.keywords(KeywordName::Enchant).peekable();
            enchants.peek().is_some()
                && enchants.all(|(held, keyword)| {
                    keyword
                        .quality
                        .as_ref()
                        .is_some_and(|quality| self.reading(&self.context(id, held)).matches(host, quality))
                })
        } else {
            values.types.has(Subtype::Equipment) && is(CardType::Creature)
                || values.types.has(Subtype::Fortification) && is(CardType::Land)
        };
        let stays_apart =
            values.is_creature() && !values.has(KeywordName::Reconfigure) || values.types.has(CardType::Battle);
        fits && !stays_apart && host != id.into() && self.is_present(host) && !self.is_protected(host, id)
    }
}
