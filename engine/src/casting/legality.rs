//! Whether a spell may be cast now: its timing, and the effects that forbid it (CR 601.2e, 601.3).

use super::{Occasion, Proposal};
use crate::evaluate::Board;
use crate::model::{Ability, Permission, RuleChange, Verb};
use crate::run::{Flow, Run, refuse};
use crate::state::Context;
use crate::vocabulary::{CardType, KeywordName};
use crate::{ObjectId, PlayerId};

impl Board<'_> {
    /// CR 307.1
    pub(crate) fn is_sorcery_time(self, player: PlayerId, except: Option<ObjectId>) -> bool {
        self.state.is_active(player)
            && self.state.turn.step.is_main()
            && self.state.stack.iter().all(|&id| Some(id) == except)
    }

    /// Whether its type, flash or an effect lets it be cast whenever its caster has priority.
    pub(crate) fn has_instant_timing(self, player: PlayerId, id: ObjectId) -> bool {
        let as_if = self.rules(player).any(|(rule, reading)| match rule {
            RuleChange::CastsAsIfFlash(filter) => {
                self.reading(&Context { considered: Some(id), ..reading.context.clone() }).matches(id, filter)
            }
            _ => false,
        });
        self.is(id, CardType::Instant)
            || self.has(id, KeywordName::Flash)
            || self.is_under(id, &RuleChange::AsIfFlash)
            || as_if
    }

    /// Whether an effect keeps a player from casting this spell, or this card as one.
    pub(super) fn is_barred(self, player: PlayerId, id: ObjectId) -> bool {
        self.rules(player).any(|(rule, reading)| {
            let considering = Context { considered: Some(id), ..reading.context.clone() };
            let reading = self.reading(&considering).with_each(player.into());
            match rule {
                RuleChange::CantCast(filter) => reading.matches(id, filter),
                RuleChange::SpellLimit(filter, most) => {
                    let casts = self
                        .state
                        .history
                        .this_turn
                        .iter()
                        .filter(|it| it.verb == Verb::Casts && it.player == Some(player));
                    let earlier = casts.filter_map(|it| it.subject).filter(|&it| reading.matches(it, filter));
                    reading.matches(id, filter) && earlier.count() >= *most as usize
                }
                _ => false,
            }
        })
    }
}

impl Run {
    /// CR 601.2e. `card` is the object that the spell was.
    pub(super) fn check_spell_is_legal(&mut self, proposal: &Proposal, card: ObjectId, occasion: Occasion) -> Flow {
        self.cite(cr!("601.2e"));
        let (board, id, player) = (self.board(), proposal.id, proposal.context.you);
        let as_sorcery = board.is_under(player, &RuleChange::CastsOnlyAsSorcery);
        let any_time = matches!(occasion, Occasion::Offered(..))
            || board.has_instant_timing(player, id)
            || board.is_under(card, &RuleChange::AsIfFlash);
        if (as_sorcery || !any_time) && !board.is_sorcery_time(player, Some(id)) {
            let by_type = [
                (CardType::Creature, cr!("302.1")),
                (CardType::Artifact, cr!("301.1")),
                (CardType::Enchantment, cr!("303.1")),
                (CardType::Planeswalker, cr!("306.1")),
                (CardType::Sorcery, cr!("307.1")),
                (CardType::Battle, cr!("310.1")),
            ];
            let rules = by_type.into_iter().filter(|(card_type, _)| board.is(id, *card_type)).map(|(_, rule)| rule);
            let rules: Vec<_> = rules
                .chain([cr!("117.1a"), cr!("601.3"), cr!("505.6a")])
                .chain(as_sorcery.then_some(cr!("101.2")))
                .collect();
            return refuse(
                &rules,
                format!("{} can be cast only in its caster's main phase, with the stack empty", board.name(id)),
            );
        }
        let restricted = board.values(id).abilities.iter().any(|held| {
            matches!(held.ability.0, Ability::CastOnly(condition) if !board.reading(&proposal.context).holds(condition))
        });
        if board.is_barred(player, id) || restricted {
            return refuse(
                &[cr!("601.3"), cr!("101.2"), cr!("601.2e")],
                format!("an effect keeps {} from being cast now", board.name(id)),
            );
        }
        if let Occasion::Offered(Permission { only: Some(filter), .. }, source) = occasion
            && !board.reading(&Context::new(source, player)).matches(id, filter)
        {
            return refuse(
                &[cr!("601.3e"), cr!("601.2e")],
                format!("{} is not a spell that the effect allows", board.name(id)),
            );
        }
        self.check_split_second(Some(id))?;
        let is_legendary_sorcery =
            board.is(id, crate::vocabulary::Supertype::Legendary) && !board.values(id).types.is_permanent();
        let leads = |it: ObjectId| {
            board.is(it, crate::vocabulary::Supertype::Legendary)
                && (board.is_creature(it) || board.is(it, CardType::Planeswalker))
        };
        if is_legendary_sorcery && !board.controlled_by(player).any(leads) {
            return refuse(&[cr!("205.4e")], "it needs a legendary creature or planeswalker");
        }
        Ok(())
    }

    /// CR 702.61a
    pub(super) fn check_split_second(&self, except: Option<ObjectId>) -> Flow {
        match self.state.stack.iter().any(|&id| Some(id) != except && self.board().has(id, KeywordName::SplitSecond)) {
            true => refuse(&[cr!("702.61a")], "a spell with split second is on the stack"),
            false => Ok(()),
        }
    }
}
