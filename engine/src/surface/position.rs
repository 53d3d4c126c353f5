//! Read-only views of a game and its players.

use crate::evaluate::Board;
use crate::state::{PlayerRecord, Tracked};
use crate::{
    CounterKind, Daytime, Designation, Mana, ObjectId, ObjectKind, ObjectView, PieceId, PlayerId, Standing, Step, Zone,
};

/// A read-only view of a game or setup.
#[derive(Debug, Clone, Copy)]
pub struct Position<'a> {
    state: &'a Tracked,
    /// No question is open.
    at_rest: bool,
}

impl<'a> Position<'a> {
    pub(super) fn new(state: &'a Tracked, at_rest: bool) -> Position<'a> {
        Position { state, at_rest }
    }

    pub fn players(self) -> Vec<PlayerView<'a>> {
        (0..self.state.players.len() as u8).map(|seat| self.player(PlayerId(seat))).collect()
    }

    pub fn player(self, id: PlayerId) -> PlayerView<'a> {
        PlayerView { state: self.state, id }
    }

    /// An object that has left its zone shows its last known information.
    pub fn object(self, id: ObjectId) -> ObjectView<'a> {
        ObjectView { state: self.state, id }
    }

    /// The latest object of a piece.
    pub fn piece(self, id: PieceId) -> ObjectView<'a> {
        self.object(self.state.latest(id.0))
    }

    /// The latest object of every piece there has been, in the order made; also those that no longer exist.
    pub fn pieces(self) -> Vec<ObjectView<'a>> {
        let firsts =
            self.state.objects.iter().filter(|(id, object)| object.piece.0 == *id && object.kind != ObjectKind::Effect);
        // A token that never got to enter was never there.
        let real = firsts.filter(|(_, object)| {
            object.kind != ObjectKind::Token || object.zone != Zone::Outside || object.successor.is_some()
        });
        // The components of a merged permanent are one object.
        real.map(|(_, object)| self.piece(object.piece))
            .filter({
                let mut seen = std::collections::BTreeSet::new();
                move |view| seen.insert(view.id())
            })
            .collect()
    }

    /// Top first for the stack, libraries and graveyards; else oldest first. The battlefield includes phased-out
    /// permanents.
    pub fn zone(self, zone: Zone) -> Vec<ObjectView<'a>> {
        let mut objects: Vec<_> = self.state.in_zone(zone).map(|id| self.object(id)).collect();
        if matches!(zone, Zone::Stack | Zone::Library | Zone::Graveyard) {
            objects.reverse();
        }
        objects
    }

    /// A key for each object, equal for those that are interchangeable.
    pub fn likeness(self, objects: &[ObjectId]) -> Vec<u64> {
        self.state.board().likeness(objects, &[])
    }

    /// Whether they are teammates, or one player. A team shares its turns and its priority (CR 805.4, 805.5).
    pub fn same_team(self, one: PlayerId, other: PlayerId) -> bool {
        self.state.same_team(one, other)
    }

    /// The player who is asked and, if the decision is a team's, their teammate.
    pub fn deciders(self, question: &crate::Question) -> Vec<PlayerId> {
        self.state.deciders(question)
    }

    /// Whether it is this player's turn, alone or with a teammate.
    pub fn is_active(self, player: PlayerId) -> bool {
        self.state.is_active(player)
    }

    /// In a shared turn, the first player of the active team.
    pub fn active_player(self) -> PlayerId {
        self.state.turn.active
    }

    /// `None` while a question is open and once the game is over.
    pub fn priority(self) -> Option<PlayerId> {
        (self.at_rest && !self.is_over()).then_some(self.state.priority.holder)
    }

    /// Whether the next pass would resolve something or end the step.
    pub fn is_last_pass(self) -> bool {
        self.state.priority.passes + 1 >= self.state.teams().count()
    }

    pub fn step(self) -> Step {
        self.state.turn.step
    }

    /// Grows by one each time a step or main phase begins.
    pub fn steps_begun(self) -> u32 {
        self.state.turn.steps_begun
    }

    pub fn turns_begun(self) -> u32 {
        self.state.turn.number
    }

    pub fn daytime(self) -> Option<Daytime> {
        self.state.daytime
    }

    pub fn is_over(self) -> bool {
        self.state.is_over()
    }
}

#[derive(Debug, Clone, Copy)]
pub struct PlayerView<'a> {
    state: &'a Tracked,
    id: PlayerId,
}

impl<'a> PlayerView<'a> {
    fn record(self) -> &'a PlayerRecord {
        &self.state.player(self.id).record
    }

    pub fn id(self) -> PlayerId {
        self.id
    }

    pub fn name(self) -> &'static str {
        self.state.player(self.id).name.as_str()
    }

    pub fn life(self) -> i32 {
        self.record().life
    }

    pub fn counters(self) -> Vec<(CounterKind, u32)> {
        self.record().counters.iter().collect()
    }

    pub fn mana_pool(self) -> Mana {
        self.record().mana()
    }

    pub fn has(self, designation: Designation) -> bool {
        Board::is_designated(self.state.board(), self.id, designation)
    }

    pub fn standing(self) -> Standing {
        self.record().standing
    }

    pub fn times_shuffled(self) -> u32 {
        self.record().times_shuffled
    }

    pub fn times_gained_life(self) -> u32 {
        self.record().times_gained_life
    }
}
