//! Whether a card may be cast or played: from where, when, and in place of which cost (CR 601.3, 305.2).

use itertools::Itertools;

use crate::evaluate::Board;
use crate::layers::Copiable;
use crate::model::{Ability, CastCost, CastCostKind, Cost, CostLabel, Keyword, Permission, RuleChange};
use crate::run::{Asking, Flow, Run, refuse, unclear};
use crate::state::{Context, Mark, Use, UseKind};
use crate::vocabulary::{CardType, KeywordName};
use crate::{Announcement, Layout, ObjectId, ObjectKind, PlayerId, Purpose, Using, Zone};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Occasion {
    Priority,
    /// CR 608.2g: by an effect of this source, whatever the timing.
    Offered(&'static Permission, ObjectId),
    /// Only the cost is wanted.
    Quotation,
}

/// How a card is being cast.
#[derive(Debug, Clone)]
pub(super) struct Way {
    pub from: Zone,
    pub face: usize,
    pub face_down: bool,
    /// CR 718.3b
    pub prototyped: Option<Copiable>,
    pub alternative: Option<Alternative>,
    pub permission: Option<&'static Permission>,
    /// For a permission that works once each turn.
    pub uses_up: Option<Use>,
}

/// CR 118.9
#[derive(Debug, Clone, Copy)]
pub(super) enum Alternative {
    Printed(&'static CastCost),
    Costs(Option<CostLabel>, &'static [Cost]),
    /// CR 702.37c
    FaceDown(KeywordName),
}

impl Permission {
    /// What is used up, if it works once each turn.
    pub(super) fn usage(&self, source: ObjectId) -> Option<Use> {
        self.once_each_turn.then_some(Use { source, ability: None, kind: UseKind::Permission(self.as_type) })
    }
}

impl CastCostKind {
    fn is_alternative(self) -> bool {
        matches!(self, Self::Alternative | Self::AlternativeFrom(_) | Self::TransformedFrom(_))
    }
}

impl Using {
    pub(super) fn label(&self) -> Option<CostLabel> {
        match self {
            Using::Keyword(word) if word.name() == KeywordName::Multikicker => {
                Some(CostLabel::Keyword(KeywordName::Kicker))
            }
            Using::Keyword(word) => Some(CostLabel::Keyword(word.name())),
            Using::AlternativeCost => Some(CostLabel::Alternative),
            Using::AdditionalCost => Some(CostLabel::Additional),
            Using::Object(_) => None,
        }
    }
}

impl Announcement {
    /// How many times the player said they pay this cost; the statement is then used up.
    pub(super) fn take_using(&mut self, label: CostLabel) -> u32 {
        self.using
            .extract_if(.., |(using, _)| using.label() == Some(label))
            .map(|(_, times)| times)
            .fold(0, u32::saturating_add)
    }

    /// Whether it names the cost, or what to pay it with.
    pub(super) fn chooses(&self, cost: &CastCost) -> bool {
        let is_named = |verb| self.paying_with.iter().any(|(stated, _)| *stated == verb);
        self.using.iter().any(|(using, _)| using.label() == Some(cost.label))
            || cost.costs.iter().filter_map(Cost::verb).any(is_named)
    }

    pub(super) fn take_grantor(&mut self) -> Option<ObjectId> {
        self.using.extract_if(.., |(using, _)| matches!(using, Using::Object(_))).find_map(|(using, _)| match using {
            Using::Object(id) => Some(id),
            _ => None,
        })
    }
}

pub(super) const MORPHS: [KeywordName; 3] = [KeywordName::Morph, KeywordName::Megamorph, KeywordName::Disguise];

impl<'a> Board<'a> {
    /// The effects that let a player play a card from where it is, each with its source.
    pub(crate) fn permissions(self, player: PlayerId, card: ObjectId) -> Vec<(&'static Permission, ObjectId)> {
        let of_card = self.rules(card).filter_map(|(rule, reading)| match rule {
            RuleChange::PlayableBy(who, permission) if reading.players(who).contains(&player) => {
                Some((&**permission, reading.context.this))
            }
            _ => None,
        });
        let of_player = self.rules(player).filter_map(|(rule, reading)| match rule {
            RuleChange::MayPlay(filter, permission) => {
                let considering = Context { considered: Some(card), ..reading.context.clone() };
                self.reading(&considering)
                    .with_each(player.into())
                    .matches(card, filter)
                    .then_some((&**permission, considering.this))
            }
            _ => None,
        });
        let is_spent = |used| self.state.history.times_this_turn(used) > 0;
        of_card
            .chain(of_player)
            .filter(|&(permission, source)| !permission.usage(source).is_some_and(is_spent))
            .collect()
    }

    pub(crate) fn cast_costs(self, id: ObjectId) -> impl Iterator<Item = &'static CastCost> + 'a {
        self.values(id).abilities.iter().filter_map(|held| match held.ability.0 {
            Ability::Cost(cost) => Some(&**cost),
            _ => None,
        })
    }
}

impl Run {
    pub(super) fn way_to_cast(
        &mut self,
        player: PlayerId,
        id: ObjectId,
        stated: &mut Announcement,
        occasion: Occasion,
    ) -> Flow<Way> {
        let object = self.state.object(id);
        let (from, owner, marks, set_aside_on) = (object.zone, object.owner, object.marks, object.set_aside_on);
        let castable = matches!(object.kind, ObjectKind::Card | ObjectKind::Copy)
            && !matches!(from, Zone::Battlefield | Zone::Stack);
        let Some(card) = object.card.filter(|_| castable && object.exists()) else {
            return refuse(
                &[cr!("601.3")],
                format!("{} is not a card that can be cast from where it is", self.board().name(id)),
            );
        };
        let says = |label| stated.using.iter().any(|(using, _)| using.label() == Some(label));
        let transformed = self
            .board()
            .cast_costs(id)
            .find(|cost| matches!(cost.kind, CastCostKind::TransformedFrom(_)) && says(cost.label));
        let aftermath = says(CostLabel::Keyword(KeywordName::Aftermath)) && card.layout() == Layout::Split;
        let stated_bestow = says(CostLabel::Keyword(KeywordName::Bestow));
        let turned =
            transformed.is_some() || matches!(occasion, Occasion::Offered(permission, _) if permission.transformed);
        let is_open = match card.layout() {
            Layout::Split => !says(CostLabel::Keyword(KeywordName::Fuse)),
            Layout::Adventure | Layout::ModalDfc => matches!(occasion, Occasion::Offered(..)),
            _ => false,
        };
        let face = match stated.face {
            _ if turned || aftermath => 1,
            Some(face) => face,
            // CR 709.3, 712.11b, 715.3
            None if is_open && !stated.face_down => {
                let source = if let Occasion::Offered(_, source) = occasion { source } else { id };
                let names = card.face_names().into_iter().map(str::to_owned).collect();
                self.choose_word(Asking::by_rule(player, Purpose::Choose).on_behalf(source), names)?.unwrap_or(0)
            }
            None => 0,
        };
        if face >= card.face_count()
            || face > 0 && !turned && matches!(card.layout(), Layout::Transform | Layout::Flip | Layout::Meld)
        {
            return refuse(&[cr!("712.11")], "only its front face can be cast");
        }
        let fused = stated.take_using(CostLabel::Keyword(KeywordName::Fuse)) > 0;
        if fused && !(from == Zone::Hand && card.layout() == Layout::Split && self.board().has(id, KeywordName::Fuse)) {
            return refuse(&[cr!("702.102a")], "only a split card with fuse is fused, and only from a hand");
        }
        // CR 702.102b: after a split card's faces come its halves together.
        let face = if fused { card.face_count() } else { face };
        if face > 0 && marks.contains(Mark::OnAdventure) {
            return refuse(&[cr!("715.3d")], "it can't be cast as an Adventure from exile");
        }
        // CR 601.3e: from here on the card is judged by the face that is being cast.
        let as_it_was = self.state.object(id).clone();
        let is_named_by_effect = self.board().rules(id).any(|(rule, _)| matches!(rule, RuleChange::PlayableBy(..)));
        let is_known = marks.contains(Mark::Foretold) && owner == player || as_it_was.lookers.contains(&player);
        let is_unseen = marks.contains(Mark::FaceDown) && !is_known && !is_named_by_effect;
        if card.face_count() > 1 || marks.contains(Mark::FaceDown) {
            let object = self.state.object_mut(id);
            (object.values, object.marks) = (card.values(face, Zone::Stack), marks - Mark::FaceDown);
        }
        let mut way =
            Way { from, face, face_down: false, prototyped: None, alternative: None, permission: None, uses_up: None };
        way.alternative = self.alternative_cost(player, id, stated, transformed)?;
        way.face_down = matches!(way.alternative, Some(Alternative::FaceDown(_)));
        if !way.face_down && self.board().is(id, CardType::Land) {
            return refuse(&[cr!("305.9"), cr!("305.1")], "a land is played, not cast");
        }
        if way.face_down {
            self.state.object_mut(id).values = Copiable::face_down(Zone::Stack).clone();
        }
        if let Some(Alternative::Printed(cost)) = way.alternative.filter(|_| stated_bestow) {
            // CR 702.103d
            let bestowed =
                self.board().copiable(id).except(&cost.changes, self.board().reading(&Context::new(id, player)));
            self.state.object_mut(id).values = bestowed;
        }
        if stated.take_using(CostLabel::Keyword(KeywordName::Prototype)) > 0 {
            let Some(values) = crate::keywords::prototyped(self.board().copiable(id)) else {
                return refuse(&[cr!("702.160a")], "it doesn't have prototype");
            };
            self.cite(cr!("718.3a"));
            self.state.object_mut(id).values = values.clone();
            way.prototyped = Some(values);
        }
        let own = owner == player;
        let later_turn = set_aside_on < self.state.turn.number;
        let natural = match (way.alternative, from) {
            (
                Some(Alternative::Printed(CastCost {
                    kind: CastCostKind::AlternativeFrom(zone) | CastCostKind::TransformedFrom(zone),
                    ..
                })),
                _,
            ) => {
                if !own || *zone != from {
                    return refuse(&[cr!("601.3")], format!("it can be cast that way only from its owner's {zone}"));
                }
                true
            }
            // CR 702.127a
            _ if self.board().has(id, KeywordName::Aftermath) => {
                stated.take_using(CostLabel::Keyword(KeywordName::Aftermath));
                if from != Zone::Graveyard {
                    return refuse(&[cr!("702.127a")], "that half can be cast only from a graveyard");
                }
                way.permission = Some(crate::inherent::exiling_permission());
                own
            }
            (_, Zone::Hand) => own,
            _ if self
                .board()
                .cast_costs(id)
                .any(|cost| cost.kind == CastCostKind::AdditionalFrom(from) && stated.chooses(cost)) =>
            {
                own
            }
            (_, Zone::Command) => own && marks.contains(Mark::Commander),
            (None, Zone::Exile) if own && later_turn && marks.contains(Mark::Foretold) => {
                stated.take_using(CostLabel::Keyword(KeywordName::Foretell));
                let foretell = self.board().values(id).keywords(KeywordName::Foretell).next();
                way.alternative =
                    foretell.map(|(_, it)| Alternative::Costs(Some(CostLabel::Keyword(it.name)), &it.costs));
                way.alternative.is_some()
            }
            (None, Zone::Exile)
                if own && later_turn && marks.contains(Mark::Plotted) && self.board().is_sorcery_time(player, None) =>
            {
                stated.take_using(CostLabel::Keyword(KeywordName::Plot));
                way.alternative = Some(Alternative::Costs(Some(CostLabel::Keyword(KeywordName::Plot)), &[]));
                true
            }
            _ => false,
        };
        self.settle_permission(&mut way, natural, (player, id), stated, occasion)?;
        if is_unseen && matches!(occasion, Occasion::Priority) {
            return refuse(&[cr!("601.3f"), cr!("406.3b")], "that player may not look at the face-down card");
        }
        if way.alternative.is_none() && self.board().values(id).cost.is_none() {
            return refuse(&[cr!("118.6"), cr!("202.1b")], "it has no mana cost, which can't be paid");
        }
        if card.face_count() > 1 || way.face_down || stated_bestow || way.prototyped.is_some() {
            self.state.object_mut(id).values = as_it_was.values;
        }
        Ok(way)
    }

    /// The alternative costs that the card has or was granted, of which the player has named these.
    fn named_costs(
        &mut self,
        player: PlayerId,
        id: ObjectId,
        stated: &mut Announcement,
    ) -> Flow<Vec<&'static CastCost>> {
        let board = self.board();
        let piece = |id: ObjectId| board.object(id).piece;
        let alternatives = board.values(id).abilities.iter().filter_map(|held| match held.ability.0 {
            Ability::Cost(cost) if cost.kind.is_alternative() => Some((&**cost, held.grantor.map(piece))),
            _ => None,
        });
        let mut offered = alternatives.collect_vec();
        let names = |using: &Using, grantor| matches!(*using, Using::Object(id) if Some(piece(id)) == grantor);
        let by_grantor = offered.iter().enumerate().find_map(|(place, (_, grantor))| {
            Some((place, stated.using.iter().position(|(using, _)| names(using, *grantor))?))
        });
        let mut chosen = Vec::new();
        if let Some((place, said)) = by_grantor {
            let (cost, _) = offered.remove(place);
            stated.using.remove(said);
            stated.take_using(cost.label);
            chosen.push(cost);
        }
        for label in offered.iter().map(|(cost, _)| cost.label).unique().filter(|&label| stated.take_using(label) > 0) {
            let alike = offered.iter().map(|(cost, _)| *cost).filter(|cost| cost.label == label).collect_vec();
            chosen.push(alike[self.pick_cost(&alike, &Context::new(id, player))?]);
        }
        Ok(chosen)
    }

    fn alternative_cost(
        &mut self,
        player: PlayerId,
        id: ObjectId,
        stated: &mut Announcement,
        transformed: Option<&'static CastCost>,
    ) -> Flow<Option<Alternative>> {
        let turned = transformed.filter(|cost| stated.take_using(cost.label) > 0);
        let costs = turned.into_iter().chain(self.named_costs(player, id, stated)?).collect_vec();
        let board = self.board();
        if !costs.iter().all(|cost| board.reading(&Context::new(id, player)).allows(&cost.condition)) {
            return refuse(&[cr!("118.9"), cr!("601.2b")], "the condition of that cost is not met");
        }
        let mut chosen = costs.into_iter().map(Alternative::Printed).collect_vec();
        let named = MORPHS.into_iter().filter(|&name| stated.take_using(CostLabel::Keyword(name)) > 0).count() > 0;
        if stated.face_down || named {
            let morph = MORPHS.into_iter().find(|&name| board.has(id, name));
            chosen.push(Alternative::FaceDown(
                morph.map_or_else(|| refuse(&[cr!("708.4")], "nothing lets it be cast face down"), Ok)?,
            ));
        }
        match chosen[..] {
            [_, _, ..] => refuse(&[cr!("118.9a"), cr!("601.2b")], "only one alternative cost can be used"),
            _ => Ok(chosen.pop()),
        }
    }

    /// `natural` is whether the rules or the card itself let it be cast from its zone.
    fn settle_permission(
        &mut self,
        way: &mut Way,
        natural: bool,
        (player, id): (PlayerId, ObjectId),
        stated: &mut Announcement,
        occasion: Occasion,
    ) -> Flow {
        let grantor = stated.take_grantor().filter(|&grantor| grantor != id || !natural);
        let mut offers = match occasion {
            Occasion::Offered(permission, source) => vec![(permission, source)],
            _ if natural
                && grantor.is_none()
                && !stated.using.iter().any(|(using, _)| *using == Using::AlternativeCost) =>
            {
                return Ok(());
            }
            _ => self.board().permissions(player, id),
        };
        let piece = |id: ObjectId| self.state.object(id).piece;
        offers.retain(|&(_, source)| grantor.is_none_or(|grantor| piece(grantor) == piece(source)));
        if stated.take_using(CostLabel::Alternative) > 0 {
            offers.retain(|(permission, _)| permission.instead.is_some());
        }
        // The normal way comes first, and then a permission that is not used up.
        offers.sort_by_key(|(permission, _)| (permission.instead.is_some(), permission.once_each_turn));
        let (permission, source) = match offers[..] {
            [] if matches!(occasion, Occasion::Quotation) && grantor.is_none() => return Ok(()),
            [] => {
                return refuse(
                    &[cr!("601.3")],
                    format!("nothing lets {} cast it that way from the {}", self.board().name(player), way.from),
                );
            }
            [(one, _), (other, _), ..] if one.instead.is_some() && one != other => {
                return unclear(
                    &[cr!("601.2b")],
                    "several effects allow it at different costs: say which, as in 'using \"…\"'",
                );
            }
            [first, ..] if matches!(occasion, Occasion::Quotation) => first,
            [first, ..] => {
                offers.retain(|(other, _)| other.instead == first.0.instead);
                self.pick_permission(player, offers)?.unwrap_or(first)
            }
        };
        if let Some(instead) = &permission.instead {
            if way.alternative.is_some() {
                return refuse(&[cr!("118.9a"), cr!("601.2b")], "only one alternative cost can be used");
            }
            if let Some(label) = instead.label {
                stated.take_using(label);
            }
            way.alternative = Some(Alternative::Costs(instead.label, &instead.costs));
        }
        way.permission = way.permission.or(Some(permission));
        way.uses_up = permission.usage(source);
        Ok(())
    }

    /// One that is not used up, or else the player's choice of which to spend.
    pub(super) fn pick_permission(
        &mut self,
        player: PlayerId,
        mut offers: Vec<(&'static Permission, ObjectId)>,
    ) -> Flow<Option<(&'static Permission, ObjectId)>> {
        if let Some(&lasting) = offers.iter().find(|(permission, _)| !permission.once_each_turn) {
            return Ok(Some(lasting));
        }
        let asking = Asking::by_rule(player, Purpose::Choose);
        let sources = offers.iter().map(|&(_, source)| source).unique().collect_vec();
        if sources.len() > 1 {
            let chosen = self.choose_objects(asking, &sources, 1, 1)?;
            offers.retain(|(_, source)| chosen.contains(source));
        }
        let types =
            offers.iter().filter_map(|(permission, _)| permission.as_type).map(|it| it.word().to_owned()).collect_vec();
        let place = match offers[..] {
            [(_, source), _, ..] if types.len() == offers.len() => self.choose_word(asking.on_behalf(source), types)?,
            _ => None,
        };
        Ok(offers.get(place.unwrap_or(0)).copied())
    }

    pub(super) fn note_way(&mut self, way: &Way, id: ObjectId, player: PlayerId) {
        self.state.history.uses_this_turn.extend(way.uses_up);
        let piece = self.state.object(id).piece;
        if way.from == Zone::Command {
            self.state
                .player_mut(player)
                .record
                .commanders
                .iter_mut()
                .filter(|it| it.0 == piece)
                .for_each(|it| it.1 += 1);
        }
    }
}

impl Keyword {
    pub(super) fn label(&self) -> CostLabel {
        CostLabel::Keyword(self.name)
    }
}
