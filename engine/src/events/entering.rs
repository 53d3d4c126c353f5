//! Entering the battlefield (CR 614.12) and the creation of tokens (CR 701.7).

use std::sync::Arc;

use itertools::Itertools;

use super::rewrite::Rewriting;
use super::{Arrival, Blueprint, Cause, Creation, Event, EventKind, Host, Move, Sequel};
use crate::layers::{Characteristics, Copiable, Modification};
use crate::model::{Ability, Change, Entry, Filter, Pattern, Rewrite, RuleChange, TokenKind, Verb};
use crate::run::{Asking, Flow, MOST_PERMANENTS, Run};
use crate::state::{Context, Def, Mark, Object, State, Tracked, ValuesOrigin};
use crate::vocabulary::{CardType, Counters, KeywordName, Subtype};
use crate::{CounterKind, Entity, Layout, ObjectId, ObjectKind, PlayerId, Purpose, Refusal, Zone, keywords};

impl Blueprint {
    pub(crate) fn object(&self, owner: PlayerId, zone: Zone) -> Object {
        let mut token = Object::new(ObjectKind::Token, self.values.clone(), owner, zone);
        if let Some((card, face, exceptions)) = self.faces {
            (token.card, token.face, token.origin) = (Some(card), face, ValuesOrigin::Face(exceptions));
        }
        token
    }

    /// For a kind that needs nothing from the game.
    pub(crate) fn fixed(kind: &'static TokenKind) -> Option<Blueprint> {
        let face = match kind {
            TokenKind::Described(face) | TokenKind::Sized(face, ..) => face,
            TokenKind::Predefined(name) => keywords::predefined_token(name.as_str())?,
            TokenKind::CopyOf(..) => return None,
        };
        Some(Blueprint { values: Copiable::new(Characteristics::of_token(face)), faces: None })
    }
}

impl Run {
    pub(crate) fn blueprints(&mut self, kind: &'static TokenKind, context: &Context) -> Flow<Vec<Blueprint>> {
        let originals = match kind {
            TokenKind::CopyOf(originals, _) => self.select(originals, Purpose::Copy, context)?,
            _ => Default::default(),
        };
        originals.iter().for_each(|_| self.cite(cr!("707.2")));
        Ok(self.describe_tokens(kind, &originals, context))
    }

    fn describe_tokens(&self, kind: &'static TokenKind, originals: &[Entity], context: &Context) -> Vec<Blueprint> {
        let (board, reading) = (self.board(), self.board().reading(context));
        let TokenKind::CopyOf(_, exceptions) = kind else {
            let mut blueprint = Blueprint::fixed(kind);
            if let (Some(blueprint), TokenKind::Sized(_, power, toughness)) = (&mut blueprint, kind) {
                Arc::make_mut(&mut blueprint.values.0).pt = Some((reading.amount(power), reading.amount(toughness)));
            }
            if let (Some(blueprint), TokenKind::Described(face) | TokenKind::Sized(face, ..)) = (&mut blueprint, kind)
                && face.names_its_creator
            {
                let creator = context.grantor.unwrap_or(context.this);
                Arc::make_mut(&mut blueprint.values.0)
                    .abilities
                    .iter_mut()
                    .for_each(|held| held.grantor = Some(creator));
            }
            return blueprint.into_iter().collect();
        };
        let copy = |id: ObjectId| {
            let object = board.object(id);
            let own_faces = object.origin != ValuesOrigin::Copied
                && !object.is(Mark::FaceDown)
                && *board.copiable(id) == object.values;
            let two_sided =
                object.card.filter(|card| own_faces && matches!(card.layout(), Layout::Transform | Layout::ModalDfc));
            let faces = two_sided.map(|card| (card, object.face, Def(&exceptions[..])));
            Blueprint { values: board.copiable(id).except(exceptions, reading), faces }
        };
        originals.iter().filter_map(|it| it.object()).map(copy).collect()
    }

    /// CR 701.7b: a replacement sees a token as it is described, before any continuous effect.
    pub(super) fn token_fits(&self, token: &Blueprint, player: PlayerId, pattern: &Pattern, context: &Context) -> bool {
        let Some(filter) = &pattern.subject else { return true };
        let mut state = State::clone(&self.state);
        let id = state.objects.push(token.object(player, Zone::Battlefield));
        crate::evaluate::Board { state: &state, layers: self.state.layers() }.reading(context).matches(id, filter)
    }

    pub(super) fn reshape_creation(
        &mut self,
        rewrite: &'static Rewrite,
        creation: &mut Creation,
        pattern: Option<&Pattern>,
        context: &Context,
    ) {
        self.cite(cr!("614.16"));
        let (player, reading) = (creation.player, self.board().reading(context));
        let describe = |kind: &'static TokenKind| match kind {
            TokenKind::CopyOf(originals, _) => self.describe_tokens(kind, &reading.entities(originals), context),
            _ => self.describe_tokens(kind, &[], context),
        };
        let fits = |token: &Blueprint| pattern.is_none_or(|pattern| self.token_fits(token, player, pattern, context));
        match rewrite {
            Rewrite::MultiplyTokens(factor) => {
                creation
                    .tokens
                    .iter_mut()
                    .filter(|(token, _)| fits(token))
                    .for_each(|(_, count)| *count = count.saturating_mul(*factor));
            }
            Rewrite::AddTokens(kind, count) => {
                creation.tokens.extend(describe(kind).into_iter().map(|token| (token, reading.count(count))));
            }
            Rewrite::TokensBecome(kinds) => {
                let (replaced, kept): (Vec<_>, Vec<_>) = creation.tokens.drain(..).partition(|(token, _)| fits(token));
                let count = replaced.iter().map(|(_, count)| *count).fold(0, u32::saturating_add);
                let new = kinds.iter().flat_map(describe).map(|token| (token, count));
                creation.tokens = kept.into_iter().chain(new).collect();
            }
            Rewrite::CreatedUnder(other) => creation.player = reading.players(other).first().copied().unwrap_or(player),
            _ => {}
        }
    }

    /// The tokens wait outside the game while their entering is replaced (CR 616.1g).
    pub(super) fn token_moves(&mut self, creation: Creation) -> Flow<Vec<Move>> {
        let total = creation
            .tokens
            .iter()
            .map(|(_, count)| *count as usize)
            .fold(self.state.battlefield.len(), usize::saturating_add);
        if total > MOST_PERMANENTS {
            return Err(Refusal::limit("permanents", MOST_PERMANENTS).into());
        }
        let mut moves = Vec::new();
        // CR 111.5: a token that could not be a permanent is not created.
        for (token, count) in creation.tokens.iter().filter(|(token, _)| token.values.types.is_permanent()) {
            for _ in 0..*count {
                let object = self.state.quietly().create(token.object(creation.player, Zone::Outside));
                let face = token.faces.map(|(_, face, _)| face).filter(|_| creation.arrival.face.is_none());
                let arrival = Arrival {
                    controller: Some(creation.player),
                    face: face.or(creation.arrival.face),
                    ..creation.arrival.clone()
                };
                moves.push(Move {
                    arrival,
                    ..Move::new(object, Zone::Battlefield).by_action(Verb::Creates, creation.player)
                });
            }
        }
        Ok(moves)
    }

    pub(crate) fn add_entry(&self, arrival: &mut Arrival, entry: &'static Entry, context: &Context) {
        let reading = self.board().reading(context);
        match entry {
            Entry::Tapped => arrival.tapped = true,
            Entry::Attacking => arrival.attacking = true,
            Entry::AttackingAs(attacker) => {
                let attacked =
                    reading.objects(attacker).into_iter().filter_map(|id| self.state.object(id).attacking?.target);
                (arrival.attacking, arrival.may_attack) = (true, Some(attacked.collect()));
            }
            Entry::AttackingSideOf(players) => {
                let (board, players) = (self.board(), reading.players(players));
                let is_theirs = |&it: &Entity| {
                    players.contains(&board.player_of(it))
                        && it.object().is_none_or(|id| board.is(id, CardType::Planeswalker))
                };
                (arrival.attacking, arrival.may_attack) =
                    (true, Some(board.attackable().into_iter().filter(is_theirs).collect()));
            }
            Entry::Counters(kind, count) => arrival.counters.add(*kind, reading.count(count)),
            Entry::Under(player) => {
                arrival.controller = reading.players(player).first().copied().or(arrival.controller)
            }
            Entry::Haunting(creature) => arrival.haunting = reading.objects(creature).first().copied(),
            Entry::Blocking(attacker) => arrival.blocks = reading.objects(attacker).first().copied(),
            Entry::UnderOwner => arrival.controller = None,
            Entry::Transformed => arrival.face = Some(1),
            Entry::FaceDown => arrival.face_down = true,
            Entry::AttachedTo(host) => {
                arrival.host = reading.present(host).first().map_or(Host::Missing, |&host| Host::Stated(host))
            }
            Entry::With(changes) => {
                let shared = Arc::new(context.clone());
                let changes = changes.iter().filter_map(|change| Modification::of(change, reading, Default::default()));
                arrival.changes.extend(changes.map(|change| (shared.clone(), change)));
            }
        }
    }

    /// CR 614.12: the game with the permanent as it would be on the battlefield, though it is not yet counted there.
    /// `None` for other events, and where nothing could tell the difference.
    pub(super) fn look_ahead(&self, event: &Event) -> Option<Tracked> {
        let EventKind::Move(moved) = &event.kind else { return None };
        (moved.to == Zone::Battlefield && self.needs_look_ahead(moved)).then(|| {
            let mut ahead = self.state.clone();
            let mut permanent = self.arrived(moved);
            permanent.timestamp = ahead.timestamp();
            *ahead.object_mut(moved.object) = permanent;
            ahead.entering = Some(moved.object);
            ahead.keep_effects_for_permanent(moved.object, moved.object, self.state.object(moved.object).zone);
            ahead.add_arrival_changes(moved.object, &moved.arrival);
            ahead
        })
    }

    fn needs_look_ahead(&self, moved: &Move) -> bool {
        let (layers, values) = (self.state.layers(), self.board().values(moved.object));
        let watches = |ability: &Ability| match ability {
            Ability::Replacement(text) => matches!(text.on.verb, Verb::Moves { .. } | Verb::PutsCounters(_)),
            _ => false,
        };
        let Arrival { copy, face, face_down, changes, counters, attacking, host, .. } = &moved.arrival;
        let plain = copy.is_none() && face.is_none() && !face_down && changes.is_empty() && counters.count(None) == 0;
        let special =
            [CardType::Planeswalker.into(), CardType::Battle.into(), Subtype::Saga.into(), Subtype::Aura.into()];
        !plain
            || *attacking
            || moved.arrival.blocks.is_some()
            || *host != Host::Unstated
            || self.state.object(moved.object).is(Mark::FaceDown)
            || special.into_iter().any(|part: crate::vocabulary::TypePart| values.types.has(part))
            || values
                .abilities
                .iter()
                .chain(layers.replacements.iter().map(|it| &it.held))
                .any(|held| watches(held.ability.0))
            || layers.changes_abilities
            || !self.state.shields.is_empty()
            || layers.rules.iter().any(|effect| matches!(effect.rule.0, RuleChange::Forbid(_)))
    }

    /// CR 707.5
    pub(super) fn offer_copy(
        &mut self,
        moved: &mut Move,
        filter: &Filter,
        exceptions: &'static [Change],
        riders: &'static [Rewrite],
        context: &Context,
    ) -> Flow {
        let mut originals = self.board().reading(context).all(filter).into_vec();
        originals.retain(|it| it.object().is_some_and(|id| !self.entering.contains(&id)));
        self.cite(cr!("614.12a"));
        if !self.until_legal(|run| match run.yes_or_no(context.asking(Purpose::May))? {
            true if originals.is_empty() => crate::run::refuse(&[cr!("614.12a")], "there is nothing to copy"),
            accepted => Ok(accepted),
        })? {
            return Ok(());
        }
        if let Some(Entity::Object(original)) = self.choose_one(context.asking(Purpose::Copy), originals)? {
            self.tell(cr!("707.5"), |board| {
                format!("{} enters as a copy of {}", board.name(moved.object), board.name(original))
            });
            self.cite(cr!("707.2"));
            if !exceptions.is_empty() {
                self.cite(cr!("707.9b"));
            }
            moved.arrival.copy =
                Some(self.board().copiable(original).except(exceptions, self.board().reading(context)));
            moved.arrival.copy_riders = Some((riders, Arc::new(context.clone()))).filter(|_| !riders.is_empty());
        }
        Ok(())
    }

    /// CR 707.9e. Whether there were any.
    pub(super) fn apply_copy_riders(&mut self, event: &mut Event, sequels: &mut Vec<Sequel>) -> Flow<bool> {
        let EventKind::Move(moved) = &mut event.kind else { return Ok(false) };
        let Some((riders, context)) = moved.arrival.copy_riders.take() else { return Ok(false) };
        self.cite(cr!("707.9e"));
        let (context, applied) = (Context::clone(&context), event.applied.clone());
        let mut it = Rewriting { event: Some(event.clone()), pattern: None, context, key: None, applied, sequels };
        self.rewrite_all(riders, &mut it)?;
        if let Some(rewritten) = it.event {
            *event = rewritten;
        }
        Ok(true)
    }

    /// Settles what the rules add to an entry. `None` if the object can't enter after all.
    pub(super) fn complete_entry(&mut self, mut event: Event, sequels: &mut Vec<Sequel>) -> Flow<Option<Event>> {
        let ahead = self.look_ahead(&event);
        let EventKind::Move(moved) = &mut event.kind else { return Ok(Some(event)) };
        let board = ahead.as_ref().map_or_else(|| self.board(), Tracked::board);
        let (id, types) = (moved.object, board.values(moved.object).types);
        let lacks_face = moved.arrival.face == Some(1)
            && moved.arrival.melded_with.is_none()
            && !self.state.object(id).card.is_some_and(|card| card.is_double_faced());
        if types.has(CardType::Instant) || types.has(CardType::Sorcery) || lacks_face {
            self.cite(if lacks_face { cr!("712.14a") } else { cr!("400.4a") });
            return Ok(None);
        }
        let Some(ahead) = ahead else { return Ok(Some(event)) };
        let player = ahead.board().controller(id);
        if !self.settle_host(moved, &ahead)? {
            // CR 303.4g: an Aura spell goes to the graveyard; any other stays where it is.
            self.cite(cr!("303.4g"));
            **moved = Move::new(id, Zone::Graveyard);
            return Ok(Some(event).filter(|_| self.state.object(id).zone == Zone::Stack));
        }
        if types.has(CardType::Battle) {
            self.cite(cr!("310.9a"));
            let able = self
                .state
                .apnap()
                .filter(
                    |&it| if types.has(Subtype::Siege) { self.state.are_opponents(it, player) } else { it == player },
                )
                .map(Entity::from)
                .collect();
            moved.arrival.protector =
                self.choose_one(Asking::by_rule(player, Purpose::Choose).on_behalf(id), able)?.and_then(Entity::player);
        }
        if moved.arrival.attacking
            && types.has(CardType::Creature)
            && self.state.is_active(player)
            && self.state.turn.step.is_combat()
        {
            self.cite(cr!("508.4"));
            let mut targets = self.board().attackable();
            targets.retain(|target| moved.arrival.may_attack.as_ref().is_none_or(|allowed| allowed.contains(target)));
            moved.arrival.attacks = match targets[..] {
                [only] => Some(only),
                _ => {
                    self.choose_one(Asking { player, purpose: Purpose::Choose, source: event.cause.source() }, targets)?
                }
            };
        }
        if let Some(attacker) = moved.arrival.blocks {
            self.cite(cr!("509.4"));
            moved.arrival.blocks = ahead.board().may_enter_blocking(id, attacker)?.then_some(attacker);
        }
        let mut counters = std::mem::take(&mut moved.arrival.counters);
        self.add_intrinsic_counters(&mut counters, ahead.board().values(id));
        if types.has(Subtype::Saga) && ahead.board().has(id, KeywordName::ReadAhead) {
            self.cite(cr!("714.3b"));
            let asking = Asking::by_rule(player, Purpose::Choose).on_behalf(id);
            counters.add(CounterKind::LORE, self.choose_number(asking, 1, ahead.board().final_chapter(id))? - 1);
        }
        // CR 122.6: entering with counters is putting them on, which can be replaced in its turn.
        for (kind, count) in counters.iter().collect_vec() {
            self.cite(cr!("122.6"));
            let kind = EventKind::PutCounters { on: id.into(), kind, count, by: player };
            let putting = Event { kind, cause: Cause::Effect(id), applied: event.applied.clone() };
            if let Some(Event { kind: EventKind::PutCounters { kind, count, .. }, .. }) =
                self.replace(putting, Some(&ahead), sequels)?
            {
                moved.arrival.counters.add(kind, crate::run::within_limit(count)?);
            }
        }
        Ok(Some(event))
    }

    fn add_intrinsic_counters(&mut self, counters: &mut Counters, values: &Characteristics) {
        let intrinsic = [
            (values.types.has(CardType::Planeswalker), CounterKind::LOYALTY, values.loyalty, cr!("306.5b")),
            (values.types.has(CardType::Battle), CounterKind::DEFENSE, values.defense, cr!("310.4b")),
            (values.types.has(Subtype::Saga), CounterKind::LORE, Some(1), cr!("714.3a")),
        ];
        for (_, kind, count, rule) in intrinsic.into_iter().filter(|(applies, ..)| *applies) {
            self.cite(rule);
            counters.add(kind, count.unwrap_or(0));
        }
    }

    /// CR 303.4f–i, 301.5e. False for an Aura with nothing to enchant.
    fn settle_host(&mut self, moved: &mut Move, ahead: &Tracked) -> Flow<bool> {
        let (board, id) = (ahead.board(), moved.object);
        let is_aura = board.values(id).is_aura();
        let host = match moved.arrival.host {
            Host::Stated(host) => Some(host).filter(|&host| board.can_attach(id, host)),
            Host::Unstated if is_aura => {
                self.cite(cr!("303.4f"));
                let objects = self.state.permanents().chain(self.state.in_zone(Zone::Graveyard)).map(Entity::from);
                let hosts = objects
                    .chain(self.state.apnap().map(Entity::from))
                    .filter(|&host| board.can_attach(id, host))
                    .collect();
                self.choose_one(Asking::by_rule(board.controller(id), Purpose::Choose).on_behalf(id), hosts)?
            }
            Host::Unstated | Host::Missing => None,
        };
        moved.arrival.host = host.map_or(Host::Missing, Host::Stated);
        Ok(host.is_some() || !is_aura)
    }
}
