//! Zone changes (CR 400.7): the old object is frozen and a new one takes its place.

use std::sync::Arc;

use itertools::Itertools;

use super::{Arrival, Cause, Host, Move};
use crate::layers::{Aspect, Layer, Layers};
use crate::model::{Ability, Deed, LibraryPlace, Verb};
use crate::run::{Asking, Flow, Run};
use crate::state::{Attack, Context, Continuous, Mark, Merged, Object, Occurrence, Reach, State, Until, ValuesOrigin};
use crate::vocabulary::Supertype;
use crate::{Entity, Happening, Layout, ObjectId, ObjectKind, Purpose, Rule, Zone};

impl State {
    /// CR 608.2h: takes an object out of its zone, keeping what it was according to `before`.
    pub(crate) fn freeze(&mut self, id: ObjectId, before: &Layers) {
        let (values, copiable) = (before.values(self, id).clone(), before.copiable(self, id).clone());
        let controller = before.controller(self, id);
        self.unlist(id);
        let object = self.object_mut(id);
        (object.last_known, object.values, object.controller) = (Some(values), copiable, controller);
    }

    /// CR 400.7a, 400.7c: effects on a permanent spell carry over to the permanent; others end with the move.
    pub(crate) fn keep_effects_for_permanent(&mut self, old: ObjectId, new: ObjectId, from: Zone) {
        if from == Zone::Stack && !self.shields.is_empty() {
            Arc::make_mut(&mut self.shields)
                .iter_mut()
                .for_each(|shield| Arc::make_mut(&mut shield.context).moved.push(old));
        }
        let affects =
            |effect: &Continuous| matches!(&effect.reach, Reach::Fixed(all) if all.iter().any(|it| it.0 == old.into()));
        if !self.continuous.iter().any(affects) {
            return;
        }
        for effect in Arc::make_mut(&mut self.continuous) {
            if let Reach::Fixed(changes) = &mut effect.reach {
                changes.retain(|(entity, _)| from == Zone::Stack || *entity != old.into());
                changes
                    .iter_mut()
                    .filter(|(entity, _)| *entity == old.into())
                    .for_each(|(entity, _)| *entity = new.into());
            }
        }
    }

    pub(super) fn add_arrival_changes(&mut self, id: ObjectId, arrival: &Arrival) {
        for (context, change) in &arrival.changes {
            let (reach, timestamp) = (Reach::Fixed(vec![(id.into(), change.clone())]), self.timestamp());
            Arc::make_mut(&mut self.continuous).push(Continuous {
                reach,
                context: context.clone(),
                timestamp,
                until: Until::Forever,
            });
        }
    }
}

impl Run {
    /// The object that a move would make.
    pub(super) fn arrived(&self, moved: &Move) -> Object {
        let (old, arrival) = (self.state.object(moved.object), &moved.arrival);
        let resolves = (old.zone, moved.to) == (Zone::Stack, Zone::Battlefield);
        // CR 702.145b
        let by_night = moved.to == Zone::Battlefield
            && self.state.daytime == Some(crate::Daytime::Night)
            && old.card.is_some_and(|card| card.is_double_faced());
        let nightly = (by_night && old.values.has(crate::vocabulary::KeywordName::Daybound)).then_some(1);
        let face = arrival.face.or(nightly).unwrap_or(if resolves { old.face } else { 0 });
        // CR 702.102b: after a split card's faces come its halves together.
        let face = face.min(old.card.map_or(0, |card| card.face_count() - usize::from(card.layout() != Layout::Split)));
        let mut new = Object { card: old.card, face, ..Object::new(old.kind, old.values.clone(), old.owner, moved.to) };
        match (old.card, old.origin) {
            // CR 718.3b
            _ if resolves
                && old.times_paid(crate::model::CostLabel::Keyword(crate::vocabulary::KeywordName::Prototype)) > 0 => {}
            (Some(card), _) if old.kind == ObjectKind::Card => {
                // CR 715.4: only on the stack is an adventurer card its Adventure.
                new.face = if card.layout() == Layout::Adventure && moved.to != Zone::Stack { 0 } else { face };
                new.values = card.values(new.face, moved.to);
            }
            (Some(card), ValuesOrigin::Face(exceptions)) if old.zone == Zone::Outside || moved.to == Zone::Stack => {
                let context = Context::new(moved.object, old.owner);
                new.values = card.values(face, moved.to).except(exceptions.0, self.board().reading(&context));
                new.origin = old.origin;
            }
            _ => new.origin = old.origin,
        }
        (new.piece, new.generation, new.tally) = (old.piece, old.generation + 1, old.tally);
        new.marks = old.marks & Mark::Commander;
        new.counters = arrival.counters.clone();
        if moved.to == Zone::Exile {
            (new.exiled_by, new.exiled_through, new.haunting) =
                (arrival.exiled_by, arrival.exiled_through, arrival.haunting);
        }
        if arrival.face_down || resolves && old.is(Mark::FaceDown) {
            new.marks |= Mark::FaceDown;
        }
        match moved.to {
            Zone::Graveyard | Zone::Exile if old.is(Mark::Commander) => new.marks |= Mark::CommanderMayLeave,
            Zone::Stack => new.set_controller(arrival.controller.unwrap_or(old.owner)),
            Zone::Battlefield => self.enter_as(&mut new, old, arrival),
            _ => {}
        }
        new
    }

    fn enter_as(&self, new: &mut Object, old: &Object, arrival: &Arrival) {
        new.set_controller(arrival.controller.unwrap_or(old.owner));
        new.marks |= Mark::NewlyControlled;
        // CR 614.12a: choices made as it enters were noted on the object it was.
        new.chosen = old.chosen;
        new.protector = arrival.protector;
        new.blocking = arrival.blocks.map(|attacker| vec![attacker]);
        if old.zone == Zone::Stack {
            new.choices.clone_from(&old.choices);
            new.marks |= old.marks & Mark::Disguised;
            // CR 709.5d
            new.marks.extend(crate::casting::DOORS.get(old.face).copied().filter(|_| old.values.doors.is_some()));
            // CR 608.3f
            new.kind = if old.kind == ObjectKind::Copy { ObjectKind::Token } else { old.kind };
        }
        if arrival.tapped {
            new.marks |= Mark::Tapped;
        }
        if arrival.face_down {
            new.marks |= Mark::Manifested;
        }
        if let Some(partner) = arrival.melded_with {
            // CR 712.8g
            let fronts = [old, self.state.object(partner)]
                .map(|it| it.values.cost.as_ref().map_or(0, |cost| cost.mana_value(0)));
            Arc::make_mut(&mut new.values.0).front_mana_value = Some(fronts.iter().sum());
            new.merged = Some(Arc::new(Merged { kind: ObjectKind::Card, parts: vec![partner] }));
        }
        if let Some(copy) = &arrival.copy {
            (new.values, new.origin) = (copy.clone(), ValuesOrigin::Copied);
        }
        if let Host::Stated(host) = arrival.host {
            new.attached_to = Some(host);
        }
        let attack =
            |target| Attack { target: Some(target), defender: self.board().defender_of(target), blocked: false };
        new.attacking = arrival.attacks.map(attack);
    }

    /// CR 613.7m, 401.4: asks for the orders that matter among objects that arrive together.
    pub(super) fn order_moves(&mut self, moves: Vec<(Cause, Move)>) -> Flow<Vec<(Cause, Move)>> {
        if moves.len() < 2 {
            return Ok(moves);
        }
        let group = |moved: &Move| {
            let new = self.arrived(moved);
            let lasting = |ability: &Ability| matches!(ability, Ability::Static(it) if it.changes.iter().any(|change| Layer::of(change) != Layer::Rules));
            match (moved.to, moved.place) {
                (Zone::Battlefield, _) if new.values.abilities.iter().any(|held| lasting(held.ability.0)) => Some((
                    self.state.apnap().position(|it| it == new.controller),
                    new.controller,
                    Purpose::OrderTimestamps,
                    LibraryPlace::Top,
                )),
                // CR 404.3
                (Zone::Graveyard, _) if self.state.graveyards_are_ordered && new.kind == ObjectKind::Card => Some((
                    self.state.apnap().position(|it| it == new.owner),
                    new.owner,
                    Purpose::OrderCards,
                    LibraryPlace::Top,
                )),
                (Zone::Library, LibraryPlace::Top | LibraryPlace::Bottom) => {
                    let stays = self.state.object(moved.object).zone == Zone::Library;
                    let player = moved.arrival.controller.filter(|_| stays).unwrap_or(new.owner);
                    Some((self.state.apnap().position(|it| it == new.owner), player, Purpose::OrderCards, moved.place))
                }
                _ => None,
            }
        };
        let mut keyed = moves.into_iter().map(|it| (group(&it.1), it)).collect_vec();
        if self.state.has_teams() {
            let stamped = |player| {
                keyed.iter().any(|(key, _)| matches!(key, Some((_, it, Purpose::OrderTimestamps, _)) if *it == player))
            };
            let players = self.state.apnap().filter(|&player| stamped(player)).collect();
            let order = self.in_team_order(players)?;
            for (seat, player, purpose, _) in keyed.iter_mut().filter_map(|(key, _)| key.as_mut()) {
                if *purpose == Purpose::OrderTimestamps {
                    *seat = order.iter().position(|it| it == player);
                }
            }
        }
        keyed.sort_by_key(|(key, _)| {
            key.map(|(seat, _, purpose, place)| (seat, purpose as u8, place == LibraryPlace::Top))
        });
        let mut ordered = Vec::new();
        for (key, members) in &keyed.into_iter().chunk_by(|(key, _)| *key) {
            let mut members = members.map(|(_, member)| member).collect_vec();
            if let Some((_, player, purpose, place)) = key {
                let asking = Asking { player, purpose, source: members[0].0.source() };
                members =
                    self.put_in_order(asking, members, |(_, moved)| crate::Item::new(Some(moved.object.into()), ()))?;
                if (purpose, place) == (Purpose::OrderCards, LibraryPlace::Top) {
                    members.reverse();
                }
            }
            ordered.extend(members);
        }
        Ok(ordered)
    }

    /// All the new objects are worked out before any old one leaves.
    pub(super) fn commit_moves(
        &mut self,
        moves: Vec<(Cause, Move)>,
        before: &Arc<Layers>,
        happened: &mut Vec<Occurrence>,
    ) {
        let made = moves.iter().map(|(_, moved)| self.arrived(moved)).collect_vec();
        let is_unseen = |object: &Object| {
            Aspect::of(object.zone).is_some_and(|aspect| !before.reads.contains(aspect))
                && !object.values.function_in(object.zone)
                && object.counters.iter().next().is_none()
        };
        let unseen = made.iter().all(is_unseen)
            && moves.iter().all(|(_, it)| is_unseen(self.state.object(it.object)) && !before.affects(it.object));
        let attached =
            self.state.permanents().filter_map(|id| Some((self.state.object(id).attached_to?, id))).collect_vec();
        for (_, moved) in &moves {
            self.tell_move(moved);
        }
        let (mut scrambled, began) = (Vec::new(), self.state.timestamp());
        for ((cause, moved), mut new) in moves.into_iter().zip(made) {
            let (id, from) = (moved.object, self.state.object(moved.object).zone);
            if !self.state.object(id).exists() {
                continue;
            }
            if (from, moved.to) == (Zone::Library, Zone::Library) {
                self.state.unlist(id);
                self.state.list(id);
                self.settle_in_library(id, moved.place, &mut scrambled);
                continue;
            }
            let is_own = |source: ObjectId| self.state.object(source).successor == Some(id);
            let is_mad = cause.source().is_some_and(is_own)
                && before.values(&self.state, id).has(crate::vocabulary::KeywordName::Madness);
            if is_mad && (from, moved.to) == (Zone::Exile, Zone::Graveyard) {
                self.state.object_mut(id).marks |= Mark::Traceable;
            }
            self.state.freeze(id, before);
            let player = if moved.to == Zone::Battlefield { new.controller } else { self.state.object(id).controller };
            new.exiled_by = new.exiled_by.or(cause.source()).filter(|_| moved.to == Zone::Exile);
            happenings(&moved, from).for_each(|happening| new.count(happening));
            new.created_by = cause.source().filter(|&source| {
                matches!(moved.action, Some((Verb::Creates, _)))
                    && before.values(&self.state, source).types.is_permanent()
            });
            // CR 708.9
            if self.state.object(id).is(Mark::FaceDown)
                && matches!(from, Zone::Battlefield | Zone::Stack)
                && moved.to != Zone::Battlefield
            {
                self.cite(cr!("708.9"));
                new.count(Happening::Revealed);
            }
            let is_piled = new.zone == Zone::Exile && new.is(Mark::FaceDown);
            new.entered_with = Some(began).filter(|_| is_piled || new.values.types.has(Supertype::World));
            self.state.turn.had_attackers |= new.attacking.is_some();
            for &attacker in new.blocking.iter().flatten() {
                self.state.object_mut(attacker).attacking.iter_mut().for_each(|attack| attack.blocked = true);
            }
            let vanishes = new.kind != ObjectKind::Card && self.state.object(id).ability.is_some();
            let arrived = if vanishes { id } else { self.state.place(new.clone()) };
            let old = self.state.object_mut(id);
            old.last_attached =
                attached.iter().filter(|(host, _)| *host == Entity::from(id)).map(|(_, it)| *it).collect();
            (old.successor, old.tally) = (Some(arrived).filter(|_| !vanishes), new.tally);
            self.moved.push(id);
            if let Some(partner) = moved.arrival.melded_with {
                self.state.freeze(partner, before);
                self.state.object_mut(partner).successor = Some(arrived);
                self.moved.push(partner);
            }
            match moved.to {
                Zone::Battlefield => {
                    self.state.keep_effects_for_permanent(id, arrived, from);
                    self.state.add_arrival_changes(arrived, &moved.arrival);
                }
                Zone::Library if !vanishes => self.settle_in_library(arrived, moved.place, &mut scrambled),
                _ => {}
            }
            let seen = |player, verb| Occurrence { arrived: Some(arrived), ..Occurrence::by(player, verb).subject(id) };
            happened.extend((!vanishes).then(|| seen(player, Verb::Moves { from: Some(from), to: Some(moved.to) })));
            happened.extend(
                moved
                    .action
                    .map(|(verb, player)| Occurrence { other: cause.source().map(Entity::from), ..seen(player, verb) }),
            );
            for (part, arrived) in self.split(id, arrived) {
                happenings(&moved, from).for_each(|happening| self.state.count(arrived, happening));
                if moved.to == Zone::Library {
                    self.settle_in_library(arrived, moved.place, &mut scrambled);
                }
                // Only one permanent has left, so the other cards come from no zone.
                let arrives = Occurrence::by(player, Verb::Moves { from: None, to: Some(moved.to) }).subject(part);
                happened.push(Occurrence { arrived: Some(arrived), ..arrives });
            }
            if let Some(doors) =
                new.values.doors.as_ref().filter(|_| (from, moved.to) == (Zone::Stack, Zone::Battlefield))
            {
                let opened =
                    doors.get(1 + self.state.object(id).face).map(|door| Verb::Performs(Deed::Unlock(door.name)));
                happened.extend(opened.map(|verb| Occurrence::by(player, verb).subject(arrived)));
            }
            for (kind, count) in new.counters.iter() {
                let put = super::commit::counters_put(arrived.into(), kind, 0, count, new.controller);
                happened.extend(put.map(|it| Occurrence {
                    arrived: Some(arrived).filter(|_| matches!(it.verb, Verb::Chapter(_))),
                    ..it
                }));
            }
        }
        self.scramble(&scrambled);
        if unseen {
            self.state.restore(before);
        }
    }

    /// Moves a card that was just put on top of its library to its place there.
    fn settle_in_library(&mut self, id: ObjectId, place: LibraryPlace, scrambled: &mut Vec<ObjectId>) {
        let owner = self.state.object(id).owner;
        let library = Arc::make_mut(&mut self.state.player_mut(owner).library);
        library.pop();
        let index = match place {
            LibraryPlace::Bottom | LibraryPlace::BottomAtRandom => 0,
            // CR 401.7
            LibraryPlace::Nth(nth) => (library.len() + 1).saturating_sub(nth.max(1) as usize),
            LibraryPlace::Top | LibraryPlace::TopOrBottom | LibraryPlace::Shuffled => library.len(),
        };
        library.insert(index, id);
        scrambled.extend((place == LibraryPlace::BottomAtRandom).then_some(id));
    }

    /// CR 712.21a, 730.3a: the owner arranges the cards of one permanent that went to the top or bottom of a library.
    pub(super) fn arrange_components(&mut self, whole: ObjectId) -> Flow {
        let object = self.state.object(whole);
        let parts = object.merged.iter().flat_map(|merged| &merged.parts).map(|&part| self.state.object(part));
        let (owner, cards) = (object.owner, parts.chain([object]).filter_map(|it| it.successor).collect_vec());
        let library = self.state.player(owner).library.iter().copied().enumerate().rev();
        let is_card = |id: &ObjectId| cards.contains(id) && self.state.object(*id).kind == ObjectKind::Card;
        let (places, cards): (Vec<_>, Vec<_>) = library.filter(|(_, id)| is_card(id)).unzip();
        let cards = self.put_in_order(Asking::by_rule(owner, Purpose::OrderCards), cards, |&id| {
            crate::Item::new(Some(id.into()), ())
        })?;
        let library = Arc::make_mut(&mut self.state.player_mut(owner).library);
        places.into_iter().zip(cards).for_each(|(place, id)| library[place] = id);
        Ok(())
    }

    /// CR 701.24g: puts cards back where they were put, after a shuffle that happened at the same time.
    pub(super) fn reseat(&mut self, seated: Vec<(ObjectId, LibraryPlace)>) {
        for (id, place) in seated {
            if !self.state.object(id).exists() {
                continue;
            }
            self.cite(cr!("701.24g"));
            self.state.unlist(id);
            self.state.list(id);
            self.settle_in_library(id, place, &mut Vec::new());
        }
    }

    /// The cards that these moves have put in a place in a library, the outermost last.
    pub(super) fn seated(&self, moves: Vec<(ObjectId, LibraryPlace)>) -> Vec<(ObjectId, LibraryPlace)> {
        let seat = |(id, place): (ObjectId, LibraryPlace)| {
            let id = self.state.latest(id);
            let height = self.state.player(self.state.object(id).owner).library.iter().position(|&it| it == id)? as i64;
            let is_low = matches!(place, LibraryPlace::Bottom | LibraryPlace::BottomAtRandom);
            Some((if is_low { -height } else { height }, id, place))
        };
        moves.into_iter().filter_map(seat).sorted_by_key(|it| it.0).map(|(_, id, place)| (id, place)).collect()
    }

    fn scramble(&mut self, bottom_cards: &[ObjectId]) {
        for owner in bottom_cards.iter().map(|&id| self.state.object(id).owner).unique().collect_vec() {
            let count = bottom_cards.iter().filter(|&&id| self.state.object(id).owner == owner).count();
            self.state.shuffle(owner, count);
        }
    }

    fn tell_move(&mut self, moved: &Move) {
        let (id, to) = (moved.object, moved.to);
        let told: Option<(Rule, &str)> = match moved.action.map(|(verb, _)| verb) {
            Some(Verb::Sacrifices) => Some((cr!("701.21a"), "sacrificed")),
            Some(Verb::Destroys) => Some((cr!("701.8a"), "destroyed")),
            Some(Verb::Discards) => Some((cr!("701.9a"), "discarded")),
            Some(Verb::Mills) => Some((cr!("701.17a"), "milled")),
            Some(Verb::Draws) => Some((cr!("121.1"), "drawn")),
            Some(Verb::Counters) => Some((cr!("701.6a"), "countered")),
            Some(Verb::Creates) => Some((cr!("701.7a"), "created")),
            Some(Verb::PlaysLand) => Some((cr!("305.1"), "played")),
            _ => None,
        };
        if let Some((rule, done)) = told {
            self.tell(rule, |board| format!("{} is {done}", board.name(id)));
        }
        let is_ability = self.state.object(id).ability.is_some();
        match to {
            _ if is_ability => {}
            Zone::Stack => self.cite(cr!("601.2a")),
            Zone::Battlefield => self.tell(cr!("400.7"), |board| {
                let player = moved.arrival.controller.unwrap_or(board.object(id).owner);
                format!("{} enters the battlefield under {}'s control", board.name(id), board.name(player))
            }),
            Zone::Exile => self.tell(cr!("406.2"), |board| format!("{} is exiled", board.name(id))),
            _ => self.tell(cr!("400.7"), |board| {
                format!("{} goes to {}'s {to}", board.name(id), board.name(board.object(id).owner))
            }),
        }
    }
}

fn happenings(moved: &Move, from: Zone) -> impl Iterator<Item = Happening> {
    let by_action = moved.action.and_then(|(verb, _)| match verb {
        Verb::Sacrifices => Some(Happening::Sacrificed),
        Verb::Destroys => Some(Happening::Destroyed),
        Verb::Discards => Some(Happening::Discarded),
        Verb::Counters => Some(Happening::Countered),
        Verb::Creates => Some(Happening::Created),
        _ => None,
    });
    let by_zone = match (from, moved.to) {
        (Zone::Battlefield, Zone::Graveyard) => Some(Happening::Died),
        (_, Zone::Battlefield) => Some(Happening::Entered),
        (_, Zone::Exile) => Some(Happening::Exiled),
        _ => None,
    };
    by_action.into_iter().chain(by_zone)
}
