//! The actions worth trying. The rules, not this list, decide which are legal.

use crate::casting::DOORS;
use crate::evaluate::Board;
use crate::model::{Ability, CastCostKind, Cost, CostLabel, Limit, RuleChange};
use crate::run::Run;
use crate::state::Mark;
use crate::vocabulary::{CardType, KeywordName, Subtype};
use crate::{Action, Announcement, CostVerb, KeywordWord, Layout, ObjectId, PlayerId, Using, Zone};

const MOST_HELPERS: usize = 4;

#[derive(Debug, Clone, Copy)]
pub(super) enum Move {
    Cast(ObjectId, usize),
    Play(ObjectId),
    Activate(ObjectId, usize),
    TurnFaceUp(ObjectId),
    Unlock(ObjectId, usize),
    SetAside(ObjectId, KeywordName),
}

impl Board<'_> {
    pub(super) fn plausible_moves(self, player: PlayerId) -> Vec<Move> {
        let (own, main) = (self.state.player(player), self.is_sorcery_time(player, None));
        let (mut moves, mut mana) = (Vec::new(), own.record.mana().total());
        let mut others = smallvec::SmallVec::<[ObjectId; 16]>::new();
        for id in self.controlled_by(player) {
            let (object, values) = (self.object(id), self.values(id));
            let is_land = values.types.has(CardType::Land);
            mana += u32::from(is_land && !object.is(Mark::Tapped));
            // Payments tap lands by themselves.
            others.extend((values.abilities.len() > usize::from(is_land)).then_some(id));
            moves.extend(object.is(Mark::FaceDown).then_some(Move::TurnFaceUp(id)));
            if main && self.is(id, Subtype::Room) {
                moves.extend(
                    (0..DOORS.len()).filter(|&side| !object.is(DOORS[side])).map(|side| Move::Unlock(id, side)),
                );
            }
        }
        for id in others.into_iter().chain(own.hand.iter().copied()).chain(own.graveyard.iter().copied()) {
            self.activation_moves(id, main, mana, &mut moves);
        }
        let permits = |rule: &RuleChange| matches!(rule, RuleChange::PlayableBy(..) | RuleChange::MayPlay(..));
        let any_permission = self.layers.rules.iter().any(|effect| permits(effect.rule.0));
        let may_play_land = main && self.lands_left(player) > 0;
        let elsewhere = own.graveyard.iter().chain(self.state.exile.iter()).chain(own.library.last());
        let elsewhere = elsewhere.filter(|&&id| {
            let has_cost = self.object(id).zone != Zone::Library && self.has_cast_costs(id);
            has_cost
                || self.object(id).is(Mark::Foretold)
                || self.object(id).is(Mark::Plotted)
                || any_permission && !self.permissions(player, id).is_empty()
        });
        for &id in own.hand.iter().chain(elsewhere) {
            let (values, card) = (self.values(id), self.object(id).card);
            if values.types.has(CardType::Land) {
                moves.extend(may_play_land.then_some(Move::Play(id)));
                continue;
            }
            let faces =
                card.filter(|card| matches!(card.layout(), Layout::Split | Layout::Adventure | Layout::ModalDfc));
            let could_be_cheaper = faces.is_some()
                || !self.layers.rules.is_empty()
                || values
                    .abilities
                    .iter()
                    .any(|held| held.keyword.is_some() || matches!(held.ability.0, Ability::Cost(_)));
            if (main || faces.is_some() || self.has_instant_timing(player, id))
                && (self.mana_value(id) <= mana || could_be_cheaper && mana > 0)
            {
                moves.extend((0..faces.map_or(1, |card| card.face_count())).map(|face| Move::Cast(id, face)));
            }
            if main {
                moves.extend((may_play_land && faces.is_some()).then_some(Move::Play(id)));
                let ways = [KeywordName::Suspend, KeywordName::Foretell, KeywordName::Plot].into_iter();
                moves.extend(ways.filter(|&name| values.has(name)).map(|name| Move::SetAside(id, name)));
            }
        }
        moves
    }

    fn has_cast_costs(self, id: ObjectId) -> bool {
        self.values(id).abilities.iter().any(|held| matches!(held.ability.0, Ability::Cost(_)))
    }

    fn activation_moves(self, id: ObjectId, main: bool, mana: u32, moves: &mut Vec<Move>) {
        let object = self.object(id);
        for (index, ability) in self.activations(id).enumerate() {
            let text = ability.text;
            let affordable = |cost: &Cost| match cost {
                Cost::Mana(cost) => cost.mana_value(0) <= mana,
                Cost::Tap => !object.is(Mark::Tapped) && !self.is_summoning_sick(id),
                _ => true,
            };
            // Mana that floats is of use only when spells can be cast.
            let waits = || text.limits.contains(&Limit::Sorcery) || text.is_loyalty_ability() || text.is_mana_ability();
            if text.zone.unwrap_or(Zone::Battlefield) == object.zone
                && text.costs.iter().all(affordable)
                && (main || !waits())
            {
                moves.push(Move::Activate(id, index));
            }
        }
    }
}

impl Run {
    /// Chooses the optional costs, which the rules never ask about.
    pub(super) fn fill_in(&mut self, player: PlayerId, chosen: Move) -> Action {
        match chosen {
            Move::Play(id) => Action::Play(id, None),
            Move::Activate(id, index) => Action::Activate(id, index, Announcement::default()),
            Move::TurnFaceUp(id) => Action::TurnFaceUp(id),
            Move::Unlock(id, side) => Action::Unlock(id, Some(side)),
            Move::SetAside(id, KeywordName::Suspend) => Action::Suspend(id),
            Move::SetAside(id, KeywordName::Foretell) => Action::Foretell(id),
            Move::SetAside(id, _) => Action::Plot(id),
            Move::Cast(id, face) => {
                let mut stated = Announcement { face: Some(face), ..Announcement::default() };
                for held in std::sync::Arc::clone(self.state.layers().values(&self.state, id)).abilities.iter() {
                    match held.ability.0 {
                        Ability::Cost(cost) if cost.kind != CastCostKind::Mandatory && self.dice().chance.bool() => {
                            stated.using.push((Using::from(cost.label), 1));
                        }
                        _ if held.belongs_to(KeywordName::Morph) || held.belongs_to(KeywordName::Disguise) => {
                            stated.face_down = self.dice().chance.bool()
                        }
                        _ => {}
                    }
                    match held.as_keyword().map(|keyword| keyword.name) {
                        Some(name @ (KeywordName::Fuse | KeywordName::Prototype)) if self.dice().chance.bool() => {
                            stated.using.push((Using::Keyword(KeywordWord::plain(name)), 1));
                        }
                        Some(name) => stated.paying_with.extend(self.helpers(player, name)),
                        None => {}
                    }
                }
                Action::Cast(id, stated)
            }
        }
    }

    /// A few objects to pay with, if the keyword takes any.
    fn helpers(&mut self, player: PlayerId, keyword: KeywordName) -> Vec<(CostVerb, ObjectId)> {
        let board = self.board();
        let untapped = |kind| {
            let able =
                board.controlled_by(player).filter(|&id| board.is(id, kind) && !board.object(id).is(Mark::Tapped));
            able.map(|id| (CostVerb::Tap, id)).collect()
        };
        let able: Vec<_> = match keyword {
            KeywordName::Convoke => untapped(CardType::Creature),
            KeywordName::Improvise => untapped(CardType::Artifact),
            KeywordName::Delve => self.state.player(player).graveyard.iter().map(|&id| (CostVerb::Exile, id)).collect(),
            _ => return Vec::new(),
        };
        let count = self.dice().chance.usize(..=MOST_HELPERS);
        self.dice().chance.choose_multiple(able, count)
    }
}

impl Using {
    fn from(label: CostLabel) -> Using {
        match label {
            CostLabel::Keyword(name) => Using::Keyword(KeywordWord::plain(name)),
            CostLabel::KickerOf(_) => Using::Keyword(KeywordWord::plain(crate::vocabulary::KeywordName::Kicker)),
            CostLabel::Alternative => Using::AlternativeCost,
            CostLabel::Additional => Using::AdditionalCost,
        }
    }
}
