//! Everything that is so in a game. Nothing here applies a rule.

mod arena;
mod context;
mod effects;
mod history;
mod object;
mod player;
mod turn;

use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

pub(crate) use context::*;
pub(crate) use effects::*;
pub(crate) use history::*;
pub(crate) use object::*;
pub(crate) use player::*;
pub(crate) use turn::*;

use crate::evaluate::Board;
use crate::layers::{Aspects, Layers};
use crate::{Daytime, Entity, ObjectId, ObjectKind, PieceId, PlayerId, Zone};

/// A part of a card's definition, compared by identity. Definitions live as long as the process.
#[derive(Debug)]
pub(crate) struct Def<T: 'static + ?Sized>(pub &'static T);

impl<T: ?Sized> Clone for Def<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Copy for Def<T> {}

impl<T: ?Sized> PartialEq for Def<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T: ?Sized> Eq for Def<T> {}

impl<T: ?Sized> Hash for Def<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        std::ptr::hash(self.0, hasher);
    }
}

/// CR 613.7. Only the order of some timestamps matters, so they add nothing to a hash.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub(crate) struct Timestamp(u32);

impl Hash for Timestamp {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// The objects in a zone, the newest or topmost last.
pub(crate) type Pile = Arc<Vec<ObjectId>>;

#[derive(Debug, Clone)]
pub(crate) struct State {
    pub objects: arena::Arena,
    pub players: Vec<Player>,
    pub battlefield: Pile,
    pub stack: Pile,
    pub exile: Pile,
    pub command: Pile,
    /// Cards in other zones than the battlefield and the stack that have abilities functioning there.
    pub functioning: Pile,
    /// Tokens and copies that are where they can't stay (CR 704.5d, 704.5e).
    pub strays: Vec<ObjectId>,
    pub turn: Turn,
    pub continuous: Arc<Vec<Continuous>>,
    pub shields: Arc<Vec<Shield>>,
    pub delayed: Arc<Vec<Delayed>>,
    pub exiled_for: Vec<ExiledFor>,
    /// Triggered abilities waiting to go on the stack.
    pub triggered: Vec<Trigger>,
    pub history: History,
    pub monarch: Option<PlayerId>,
    pub initiative: Option<PlayerId>,
    pub daytime: Option<Daytime>,
    pub format: Format,
    /// The controller of the spell or ability whose instructions are being followed.
    pub resolving_for: Option<PlayerId>,
    /// Some card in the game reads the order of a graveyard.
    pub graveyards_are_ordered: bool,
    /// CR 201.4: cards that are not in the game, but whose names may be chosen.
    pub nameable: Arc<Vec<crate::Card>>,
    /// Only on a scratch copy: the object whose entering is being looked ahead to (CR 614.12).
    pub entering: Option<ObjectId>,
    pub shuffle_seed: u64,
    clock: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Format {
    Ordinary,
    Commander,
    TwoHeadedGiant,
}

impl Format {
    /// CR 103.4
    pub(crate) fn starting_life(self) -> i32 {
        match self {
            Format::Ordinary => 20,
            Format::Commander => 40,
            Format::TwoHeadedGiant => 30,
        }
    }
}

impl State {
    pub(crate) fn new(players: Vec<Player>) -> State {
        State {
            objects: arena::Arena::default(),
            players,
            battlefield: Pile::default(),
            stack: Pile::default(),
            exile: Pile::default(),
            command: Pile::default(),
            functioning: Pile::default(),
            strays: Vec::new(),
            turn: Turn::first(),
            continuous: Arc::default(),
            shields: Arc::default(),
            delayed: Arc::default(),
            exiled_for: Vec::new(),
            triggered: Vec::new(),
            history: History::default(),
            monarch: None,
            initiative: None,
            daytime: None,
            format: Format::Ordinary,
            resolving_for: None,
            graveyards_are_ordered: false,
            nameable: Arc::default(),
            entering: None,
            shuffle_seed: 0,
            clock: 0,
        }
    }

    pub(crate) fn object(&self, id: ObjectId) -> &Object {
        self.objects.get(id)
    }

    pub(crate) fn object_mut(&mut self, id: ObjectId) -> &mut Object {
        self.objects.get_mut(id)
    }

    pub(crate) fn player(&self, id: PlayerId) -> &Player {
        &self.players[usize::from(id.0)]
    }

    pub(crate) fn player_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.players[usize::from(id.0)]
    }

    /// The players still in the game, in turn order from `first`.
    pub(crate) fn players_from(&self, first: PlayerId) -> impl Iterator<Item = PlayerId> + '_ {
        let seats = self.players.len() as u8;
        (0..seats).map(move |step| PlayerId((first.0 + step) % seats)).filter(|&id| self.player(id).is_playing())
    }

    /// CR 101.4
    pub(crate) fn apnap(&self) -> impl Iterator<Item = PlayerId> + '_ {
        self.players_from(self.turn.active)
    }

    pub(crate) fn opponent_after(&self, player: PlayerId) -> PlayerId {
        self.players_from(player).find(|&next| self.are_opponents(next, player)).unwrap_or(player)
    }

    /// A player still in the game, or an object that has neither left its zone nor phased out.
    pub(crate) fn is_present(&self, entity: Entity) -> bool {
        match entity {
            Entity::Player(player) => self.player(player).is_playing(),
            Entity::Object(id) => self.object(id).exists() && self.object(id).phased_out.is_none(),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        !self.players.iter().any(Player::is_playing)
    }

    pub(crate) fn timestamp(&mut self) -> Timestamp {
        self.clock += 1;
        Timestamp(self.clock)
    }

    /// The last object that this one has become.
    pub(crate) fn latest(&self, mut id: ObjectId) -> ObjectId {
        while let Some(next) = self.object(id).successor {
            id = next;
        }
        id
    }

    /// Notes that something happened to an object's piece.
    pub(crate) fn count(&mut self, id: ObjectId, happening: crate::Happening) {
        self.object_mut(self.latest(id)).count(happening);
    }

    /// A shared zone, or this player's.
    pub(crate) fn pile(&self, zone: Zone, owner: PlayerId) -> &[ObjectId] {
        match zone {
            Zone::Library => &self.player(owner).library,
            Zone::Hand => &self.player(owner).hand,
            Zone::Graveyard => &self.player(owner).graveyard,
            Zone::Battlefield => &self.battlefield,
            Zone::Stack => &self.stack,
            Zone::Exile => &self.exile,
            Zone::Command => &self.command,
            Zone::Outside => &[],
        }
    }

    pub(crate) fn pile_mut(&mut self, zone: Zone, owner: PlayerId) -> Option<&mut Vec<ObjectId>> {
        Some(Arc::make_mut(match zone {
            Zone::Library => &mut self.player_mut(owner).library,
            Zone::Hand => &mut self.player_mut(owner).hand,
            Zone::Graveyard => &mut self.player_mut(owner).graveyard,
            Zone::Battlefield => &mut self.battlefield,
            Zone::Stack => &mut self.stack,
            Zone::Exile => &mut self.exile,
            Zone::Command => &mut self.command,
            Zone::Outside => return None,
        }))
    }

    /// Everything in a zone, whoever owns it.
    pub(crate) fn in_zone(&self, zone: Zone) -> impl Iterator<Item = ObjectId> + '_ {
        let piles = if matches!(zone, Zone::Library | Zone::Hand | Zone::Graveyard) { self.players.len() } else { 1 };
        (0..piles).flat_map(move |seat| self.pile(zone, PlayerId(seat as u8))).copied()
    }

    /// CR 702.26b: phased-out permanents are treated as though they don't exist.
    pub(crate) fn permanents(&self) -> impl Iterator<Item = ObjectId> + '_ {
        self.battlefield.iter().copied().filter(|&id| self.object(id).phased_out.is_none())
    }

    /// Adds the first object of a new piece.
    pub(crate) fn create(&mut self, mut object: Object) -> ObjectId {
        object.piece = PieceId(self.objects.next_id());
        self.graveyards_are_ordered |= object.card.is_some_and(|card| card.reads_graveyard_order());
        self.place(object)
    }

    /// Adds an object on top of its zone.
    pub(crate) fn place(&mut self, mut object: Object) -> ObjectId {
        object.timestamp = self.timestamp();
        let id = self.objects.push(object);
        self.list(id);
        id
    }

    pub(crate) fn list(&mut self, id: ObjectId) {
        let Object { zone, owner, kind, .. } = *self.object(id);
        if !matches!(zone, Zone::Battlefield | Zone::Stack | Zone::Outside) {
            if self.object(id).values.function_in(zone) {
                Arc::make_mut(&mut self.functioning).push(id);
            }
            self.strays.extend(matches!(kind, ObjectKind::Token | ObjectKind::Copy).then_some(id));
        }
        if let Some(pile) = self.pile_mut(zone, owner) {
            pile.push(id);
        }
    }

    pub(crate) fn unlist(&mut self, id: ObjectId) {
        let Object { zone, owner, .. } = *self.object(id);
        if let Some(pile) = self.pile_mut(zone, owner)
            && let Some(place) = pile.iter().rposition(|&listed| listed == id)
        {
            pile.remove(place);
        }
        if self.functioning.contains(&id) {
            Arc::make_mut(&mut self.functioning).retain(|&listed| listed != id);
        }
    }
}

/// A state with its characteristics, which are worked out when first read and forgotten on any change.
#[derive(Debug, Clone)]
pub(crate) struct Tracked {
    state: State,
    layers: OnceLock<Arc<Layers>>,
    /// No characteristic depends on it.
    pub priority: Priority,
    pub unattended: crate::turn::Unattended,
    /// CR 401.5: the player with priority is in the middle of an action.
    pub mid_action: bool,
}

impl Tracked {
    pub(crate) fn new(state: State) -> Tracked {
        Tracked {
            priority: Priority::to(state.turn.active),
            state,
            layers: OnceLock::new(),
            unattended: Default::default(),
            mid_action: false,
        }
    }

    pub(crate) fn layers(&self) -> &Arc<Layers> {
        self.layers.get_or_init(|| Arc::new(Layers::of(&self.state)))
    }

    pub(crate) fn board(&self) -> Board<'_> {
        Board { state: &self.state, layers: self.layers() }
    }

    /// For a change to these aspects alone.
    pub(crate) fn changing(&mut self, aspects: impl Into<Aspects>) -> &mut State {
        if self.layers.get().is_some_and(|layers| !layers.reads.is_disjoint(aspects.into())) {
            self.layers.take();
        }
        &mut self.state
    }

    /// After changes that these characteristics did not depend on.
    pub(crate) fn restore(&mut self, layers: &Arc<Layers>) {
        self.layers = Arc::clone(layers).into();
    }

    /// For a change that no characteristic or rule-changing effect can depend on.
    pub(crate) fn quietly(&mut self) -> &mut State {
        &mut self.state
    }
}

impl Deref for Tracked {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl DerefMut for Tracked {
    fn deref_mut(&mut self) -> &mut State {
        self.layers.take();
        &mut self.state
    }
}
