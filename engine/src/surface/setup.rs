//! Laying out a position.

use std::sync::Arc;

use crate::layers::Copiable;
use crate::run::{MOST_PERMANENTS, within_limit};
use crate::state::{Format, Mark, Object, Player, Pooled, State, Tracked};
use crate::vocabulary::{Name, TypePart};
use crate::{
    Card, Color, CounterKind, Daytime, Designation, Entity, Game, Layout, Mana, ObjectId, ObjectKind, PlayerId,
};
use crate::{Position, Refusal, Status, Step, Token, TypeWord, Zone};

const MOST_PLAYERS: usize = 64;
const BLANK_CARDS: usize = 20;

/// One thing that is simply so when a game starts.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// Gives everyone 40 life.
    CommanderGame,
    /// Makes teams of the first two and the last two of four players, each on 30 life. It goes before other facts.
    TwoHeadedGiantGame,
    Commander(ObjectId),
    Turn(PlayerId, Step),
    EmptyLibrary(PlayerId),
    Life(PlayerId, i32),
    /// Sets the amount.
    Counters(Entity, CounterKind, u32),
    ManaPool(PlayerId, Mana),
    UnlimitedMana(PlayerId),
    Designation(PlayerId, Designation),
    NoDesignation(PlayerId, Designation),
    Daytime(Daytime),
    /// One of `Tapped`, `SummoningSick`, `Transformed`, `FaceDown`, `PhasedOut`, `Renowned` and `Monstrous`.
    Status(ObjectId, Status),
    Attached(ObjectId, Entity),
    Owner(ObjectId, PlayerId),
    Damage(ObjectId, u32),
    ChosenColor(ObjectId, Color),
    ChosenType(ObjectId, TypeWord),
    ChosenName(ObjectId, String),
    ChosenPlayer(ObjectId, PlayerId),
}

/// A position being laid out. It starts in the first player's first main phase, with 20 life and 20 blank cards in
/// each library.
#[derive(Debug, Clone)]
pub struct Setup {
    pub(crate) state: Tracked,
}

fn impossible<T>(message: &str) -> Result<T, Refusal> {
    Err(Refusal::illegal(&[], message))
}

impl Setup {
    pub fn new(players: &[&str]) -> Result<Setup, Refusal> {
        let mut setup = Setup::empty(players)?;
        for seat in 0..players.len() as u8 {
            (0..BLANK_CARDS)
                .try_for_each(|_| setup.add_card(PlayerId(seat), Zone::Library, Card::blank(), 0).map(drop))?;
        }
        Ok(setup)
    }

    pub(crate) fn empty(players: &[&str]) -> Result<Setup, Refusal> {
        if !(2..=MOST_PLAYERS).contains(&players.len()) {
            return impossible(&format!("a game takes from 2 to {MOST_PLAYERS} players"));
        }
        let mut state = State::new(
            players.iter().map(|name| Player::new(Name::new(name), Format::Ordinary.starting_life())).collect(),
        );
        state.create(Object::new(ObjectKind::Effect, Copiable::none().clone(), PlayerId(0), Zone::Outside));
        Ok(Setup { state: Tracked::new(state) })
    }

    /// Places a card with this face up; in a library, on top. `Zone::Outside` keeps it out of the game.
    pub fn add_card(&mut self, player: PlayerId, zone: Zone, card: Card, face: usize) -> Result<ObjectId, Refusal> {
        if zone == Zone::Battlefield && card.values(0, zone).doors.is_some() {
            return impossible("a Room's doors are unlocked in play: cast it in a When step");
        }
        if face > 0 && card.layout() == Layout::Meld {
            return impossible("a melded permanent takes two cards: meld them in a When step");
        }
        let shows_face = zone == Zone::Battlefield
            && face < card.face_count()
            && !matches!(card.layout(), Layout::Adventure | Layout::Split);
        let object = Object::of_card(card, if shows_face { face } else { 0 }, player, zone);
        match zone {
            Zone::Battlefield if !object.values.types.is_permanent() => {
                Err(Refusal::illegal(&[cr!("110.4")], format!("{} is not a permanent card", object.values.name)))
            }
            Zone::Stack => impossible("a game starts with an empty stack"),
            _ => self.add(object),
        }
    }

    pub fn add_token(&mut self, player: PlayerId, token: Token) -> Result<ObjectId, Refusal> {
        self.add(token.blueprint().object(player, Zone::Battlefield))
    }

    fn add(&mut self, mut object: Object) -> Result<ObjectId, Refusal> {
        if self.state.objects.len() > 2 * MOST_PERMANENTS || self.state.battlefield.len() >= MOST_PERMANENTS {
            return Err(Refusal::limit("permanents, or twice as many cards", MOST_PERMANENTS));
        }
        if object.zone == Zone::Battlefield {
            set_printed_counters(&mut object);
        }
        Ok(self.state.create(object))
    }

    pub fn state(&mut self, fact: Fact) -> Result<(), Refusal> {
        let state = &mut *self.state;
        match fact {
            Fact::CommanderGame | Fact::TwoHeadedGiantGame
                if state.has_teams() != (fact == Fact::TwoHeadedGiantGame) && state.format != Format::Ordinary =>
            {
                let lack = "the engine doesn't combine Commander with Two-Headed Giant";
                return Err(Refusal::new(crate::RefusalKind::Unsupported, &[], lack));
            }
            Fact::TwoHeadedGiantGame if state.players.len() != 4 => {
                return Err(Refusal::illegal(&[cr!("810.1")], "a Two-Headed Giant game takes four players"));
            }
            Fact::TwoHeadedGiantGame => {
                state.format = Format::TwoHeadedGiant;
                state.players.iter_mut().for_each(|it| it.record.life = Format::TwoHeadedGiant.starting_life());
                state.turn.set(state.primary(state.turn.active), state.turn.step);
            }
            Fact::CommanderGame => {
                let unset =
                    state.players.iter_mut().filter(|player| player.record.life == Format::Ordinary.starting_life());
                unset.for_each(|player| player.record.life = Format::Commander.starting_life());
                state.format = Format::Commander;
            }
            Fact::Commander(id) => {
                let Object { piece, owner, .. } = *state.object(id);
                state.object_mut(id).marks |= Mark::Commander;
                state.player_mut(owner).record.commanders.push((piece, 0));
            }
            Fact::Turn(player, step) => state.turn.set(state.primary(player), step),
            Fact::EmptyLibrary(player) => {
                state.player(player).library.clone().iter().for_each(|&id| state.freeze(id, &Default::default()));
            }
            Fact::Life(player, life) => {
                within_limit(life.unsigned_abs())?;
                state.set_life(player, life);
            }
            Fact::Counters(on, kind, count) => state.set_counters(on, kind, within_limit(count)?),
            Fact::ManaPool(player, mana) => {
                state.player_mut(player).record.pool = vec![Pooled { mana, ..Pooled::default() }]
            }
            Fact::UnlimitedMana(player) => state.player_mut(player).record.unlimited_mana = true,
            Fact::Designation(player, Designation::Monarch) => state.monarch = Some(player),
            Fact::Designation(player, Designation::Initiative) => state.initiative = Some(player),
            Fact::Designation(player, Designation::CitysBlessing) => {
                state.player_mut(player).record.citys_blessing = true
            }
            Fact::NoDesignation(player, Designation::Monarch) => {
                state.monarch = state.monarch.filter(|&it| it != player)
            }
            Fact::NoDesignation(player, Designation::Initiative) => {
                state.initiative = state.initiative.filter(|&it| it != player)
            }
            Fact::NoDesignation(player, Designation::CitysBlessing) => {
                state.player_mut(player).record.citys_blessing = false
            }
            Fact::Daytime(daytime) => state.daytime = Some(daytime),
            Fact::Status(id, status) => set_status(state.object_mut(id), status)?,
            Fact::Attached(id, _) | Fact::Damage(id, _) if state.object(id).zone != Zone::Battlefield => {
                return impossible("only a permanent can be attached or have damage");
            }
            Fact::Attached(id, host) => state.object_mut(id).attached_to = Some(host),
            Fact::Damage(id, damage) => state.object_mut(id).damage = within_limit(damage)?,
            Fact::Owner(id, owner) => match state.object(id).zone {
                Zone::Battlefield => state.object_mut(id).owner = owner,
                Zone::Exile | Zone::Command => {
                    (state.object_mut(id).owner, state.object_mut(id).controller) = (owner, owner)
                }
                _ if state.object(id).owner == owner => {}
                _ => {
                    return Err(Refusal::illegal(
                        &[cr!("400.3")],
                        "a hand, library or graveyard holds only its owner's cards",
                    ));
                }
            },
            Fact::ChosenColor(id, color) => state.object_mut(id).chosen.color = Some(color),
            Fact::ChosenType(id, TypeWord(TypePart::Sub(subtype))) => {
                state.object_mut(id).chosen.subtype = Some(subtype)
            }
            Fact::ChosenType(..) => return impossible("only a subtype can be chosen"),
            Fact::ChosenName(id, name) => state.object_mut(id).chosen.name = Some(Name::new(&crate::name_key(&name))),
            Fact::ChosenPlayer(id, player) => state.object_mut(id).chosen.player = Some(player),
        }
        Ok(())
    }

    /// Tells the engine of a card that is not in the game, so that it can judge a choice of its name (CR 201.4a).
    pub fn make_nameable(&mut self, card: Card) {
        Arc::make_mut(&mut self.state.nameable).push(card);
    }

    pub fn position(&self) -> Position<'_> {
        Position::new(&self.state, true)
    }

    /// Checks state-based actions, which may leave a question open.
    pub fn start(mut self) -> Result<Game, Refusal> {
        // Whoever controls a permanent at the start has done so all along.
        let controllers: Vec<_> = self.state.permanents().map(|id| (id, self.state.board().controller(id))).collect();
        for (id, controller) in controllers {
            if self.state.object(id).last_controller != controller {
                self.state.quietly().object_mut(id).last_controller = controller;
            }
        }
        Game::start(self.state)
    }
}

fn set_printed_counters(object: &mut Object) {
    object.counters.set(CounterKind::LOYALTY, object.values.loyalty.unwrap_or(0));
    object.counters.set(CounterKind::DEFENSE, object.values.defense.unwrap_or(0));
}

fn set_status(object: &mut Object, status: Status) -> Result<(), Refusal> {
    if object.zone != Zone::Battlefield && (status, object.zone) != (Status::FaceDown, Zone::Exile) {
        return impossible("only a permanent has that status");
    }
    match (status, object.card) {
        (Status::Tapped, _) => object.marks |= Mark::Tapped,
        (Status::SummoningSick, _) => object.marks |= Mark::NewlyControlled,
        (Status::FaceDown, _) => object.marks |= Mark::FaceDown,
        (Status::Renowned, _) => object.marks |= Mark::Renowned,
        (Status::Suspected, _) => return impossible("a creature is suspected by an effect: use a When step"),
        (Status::Monstrous, _) => object.marks |= Mark::Monstrous,
        (Status::PhasedOut, _) => object.phased_out = Some(object.controller),
        (Status::Transformed, Some(card)) if card.is_double_faced() => {
            (object.face, object.values) = (1, card.values(1, Zone::Battlefield));
            set_printed_counters(object);
        }
        (Status::Transformed, _) => return impossible("only a double-faced card can be transformed"),
        (Status::Attacking | Status::Blocking | Status::Blocked | Status::Kicked, _) => {
            return impossible("that comes about only in play");
        }
    }
    Ok(())
}
