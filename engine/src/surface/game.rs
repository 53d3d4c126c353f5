//! A game in progress.

use std::sync::Arc;

use super::Log;
use crate::casting::Occasion;
use crate::events::{Cause, Move};
use crate::exploring::{Candidates, random_answer};
use crate::looking::Meanwhile;
use crate::run::{Flow, Halt, Run, refuse, unclear};
use crate::state::{Object, Tracked};
use crate::{Action, Announcement, Answer, Entrant, LogEntry, ManaType, ObjectId, PieceId, PlayerId, Position, Price};
use crate::{Question, Refusal, Zone};

/// Questions in one action.
const MOST_ANSWERS: usize = 2_000;

/// A game in progress. Cloning is cheap.
#[derive(Debug, Clone)]
pub struct Game {
    pub(crate) state: Tracked,
    log: Log,
    paused: Option<Arc<Paused>>,
}

/// An action that waits for an answer, with what it takes to run it again.
#[derive(Debug)]
struct Paused {
    question: Question,
    start: (Tracked, Log),
    /// `None` for the first check of state-based actions.
    action: Option<(PlayerId, Action)>,
    answers: Vec<Answer>,
}

impl Game {
    pub(super) fn start(state: Tracked) -> Result<Game, Refusal> {
        Game::run((state, Log::default()), None, Vec::new())
    }

    /// A game in which a player has priority.
    pub(crate) fn resumed(state: Tracked) -> Game {
        Game { state, log: Log::default(), paused: None }
    }

    fn run(start: (Tracked, Log), action: Option<(PlayerId, Action)>, answers: Vec<Answer>) -> Result<Game, Refusal> {
        if answers.len() > MOST_ANSWERS {
            return Err(Refusal::limit("questions in one action", MOST_ANSWERS));
        }
        let mut run = Run::new(start.0.clone(), Some(start.1.clone()), answers.iter().cloned().collect());
        let result = match &action {
            Some((player, action)) => run.act(*player, action.clone()),
            None => run.after_change().and_then(|()| run.give_priority(run.state.turn.active)),
        };
        let paused = match result {
            Ok(()) | Err(Halt::GameOver) => None,
            Err(Halt::Asked(question)) => Some(Arc::new(Paused { question: *question, start, action, answers })),
            Err(Halt::Refused(refusal)) => return Err(*refusal),
        };
        Ok(Game { state: run.state, log: run.log.unwrap_or_default(), paused })
    }

    /// Runs until a player has priority, the game ends or a question is open. Each `Pass` passes once. Attackers and
    /// blockers are asked for whenever those steps begin, even with no candidates; each defending player is asked in turn.
    pub fn act(&mut self, player: PlayerId, action: Action) -> Result<(), Refusal> {
        if self.paused.is_some() {
            return Err(Refusal::illegal(&[cr!("117.2e")], "a question must be answered first"));
        }
        *self = Game::run((self.state.clone(), self.log.clone()), Some((player, action)), Vec::new())?;
        Ok(())
    }

    /// A refused answer leaves the question open. An action that turns out illegal after some questions is refused here.
    pub fn answer(&mut self, answer: Answer) -> Result<(), Refusal> {
        let Some(paused) = &self.paused else { return Err(Refusal::illegal(&[], "no question is open")) };
        paused.question.check(&answer, self.state.board())?;
        *self = Game::run(paused.start.clone(), paused.action.clone(), [&paused.answers[..], &[answer]].concat())?;
        Ok(())
    }

    pub fn question(&self) -> Option<&Question> {
        self.paused.as_ref().map(|paused| &paused.question)
    }

    /// The answers that fit the open question, one of each interchangeable kind; `None` if there are more than `limit`.
    /// Pieces in `singled_out` are interchangeable with nothing. Some answers may yet be refused.
    pub fn answers(&self, singled_out: &[PieceId], limit: usize) -> Option<Vec<Answer>> {
        self.question()
            .map_or(Some(Vec::new()), |question| Candidates::new(self.state.board(), question, singled_out).all(limit))
    }

    /// A few answers that fit the open question, however many it has. Try them in turn.
    pub fn some_answers(&self) -> Vec<Answer> {
        let mut dice = fastrand::Rng::with_seed(0);
        self.question()
            .map(|question| (0..50).map(|_| random_answer(&question.options, &mut dice)).collect())
            .unwrap_or_default()
    }

    /// Equal for games that nothing but their logs can tell apart. `None` while a question is open.
    pub fn fingerprint(&self) -> Option<u128> {
        self.paused.is_none().then(|| self.state.fingerprint())
    }

    pub fn position(&self) -> Position<'_> {
        Position::new(&self.state, self.paused.is_none())
    }

    pub fn log_len(&self) -> usize {
        self.log.len()
    }

    pub fn log_since(&self, start: usize) -> Vec<&LogEntry> {
        self.log.since(start)
    }

    /// Whether a player may see the face of an object now. The refusal names the rule that hides it.
    pub fn check_look(&self, player: PlayerId, object: ObjectId) -> Result<(), Refusal> {
        let meanwhile = match &self.paused {
            None => Meanwhile::Nothing,
            Some(paused) if self.state.mid_action => Meanwhile::Action(&paused.start.0),
            Some(_) => Meanwhile::Other,
        };
        self.state.board().check_look(player, object, meanwhile)
    }

    /// CR 106.7
    pub fn could_produce(&self, object: ObjectId) -> Result<Vec<ManaType>, Refusal> {
        self.suppose(|run| run.producible(&[object])).map(|types| types.iter().collect())
    }

    /// CR 601.2f, whatever the timing.
    pub fn total_cost(&self, player: PlayerId, card: ObjectId, announcement: Announcement) -> Result<Price, Refusal> {
        self.suppose(|run| {
            let mut prices = run.every_way(|run| run.price_of(player, card, announcement.clone()))?;
            prices.dedup_by(|one, other| one.0 == other.0);
            match prices.len() {
                0 => run.price_of(player, card, announcement.clone()),
                1 => Ok(prices.remove(0).0),
                _ => unclear(&[cr!("601.2f")], "the cost depends on a choice that is not stated, such as X or a mode"),
            }
        })
    }

    fn suppose<T>(&self, play: impl FnOnce(&mut Run) -> Flow<T>) -> Result<T, Refusal> {
        play(&mut Run::new(self.state.clone(), None, Default::default())).map_err(|halt| match halt {
            Halt::Refused(refusal) => *refusal,
            Halt::Asked(_) | Halt::GameOver => Refusal::illegal(&[], "there is no legal way to do that"),
        })
    }
}

impl Run {
    pub(crate) fn act(&mut self, player: PlayerId, action: Action) -> Flow {
        if !self.state.player(player).is_playing() {
            return refuse(
                &[cr!("104.1"), cr!("104.5")],
                format!("the game is over for {}", self.board().name(player)),
            );
        }
        let holder = self.state.priority.holder;
        if self.state.are_opponents(player, holder)
            && !matches!(action, Action::Concede | Action::Apply(..) | Action::Enter(_))
        {
            return refuse(&[cr!("117.1")], format!("{} doesn't have priority", self.board().name(player)));
        }
        if !matches!(action, Action::Pass) {
            self.state.unattended = Default::default();
        }
        self.state.mid_action =
            !matches!(action, Action::Pass | Action::Concede | Action::Apply(..) | Action::Enter(_));
        match action {
            Action::Pass => return self.pass_priority(),
            Action::Cast(card, stated) => drop(self.cast(player, card, stated, Occasion::Priority)?),
            Action::Activate(id, index, stated) => match self.board().activation(id, index) {
                Some(ability) => self.activate(player, ability, stated)?,
                None => return refuse(&[cr!("602.1")], format!("{} has no such ability", self.board().name(id))),
            },
            Action::TapForMana(id, mana) => self.tap_for_mana(player, id, mana)?,
            Action::Play(card, face) => self.play_land(player, card, face, Occasion::Priority)?,
            Action::TurnFaceUp(id) => self.turn_face_up(player, id)?,
            Action::Unlock(room, side) => self.pay_to_unlock(player, room, side)?,
            Action::Suspend(card) => self.suspend(player, card)?,
            Action::Foretell(card) => self.foretell(player, card)?,
            Action::Plot(card) => self.plot(player, card)?,
            Action::Concede => {
                self.cite(cr!("104.3a"));
                self.report(crate::state::Occurrence::by(player, crate::model::Verb::LosesGame))?;
            }
            Action::Apply(instructions, stated) => {
                self.check_instructions_suit_teams(instructions.body())?;
                self.apply_instructions(player, instructions.body(), stated)?;
            }
            Action::Enter(entrants) => self.enter(player, entrants)?,
        }
        self.state.mid_action = false;
        self.show_library_tops();
        if std::mem::take(&mut self.state.quietly().turn.ending) {
            return self.next_step();
        }
        self.cite(cr!("117.3c"));
        self.give_priority(holder)
    }

    fn enter(&mut self, player: PlayerId, entrants: Vec<Entrant>) -> Flow {
        let mut moves = Vec::new();
        for entrant in entrants {
            let (id, face) = match entrant {
                Entrant::Object(id)
                    if self.state.object(id).zone == Zone::Battlefield || !self.state.object(id).exists() =>
                {
                    return refuse(&[cr!("400.7")], format!("{} can't enter from where it is", self.board().name(id)));
                }
                Entrant::Object(id) => (id, 0),
                Entrant::New(card, face) => (self.state.create(Object::of_card(card, 0, player, Zone::Outside)), face),
            };
            let mut entering = Move::entering(id, player);
            entering.arrival.face = Some(face).filter(|&face| face > 0);
            moves.push(entering);
        }
        self.perform(Cause::Effect(crate::inherent::NO_SOURCE), moves).map(drop)
    }
}
