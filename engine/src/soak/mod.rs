//! Seeded random play, which looks for faults that no scenario thought of.

mod decks;
mod invariants;
mod moves;
mod replay;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use decks::CardPool;

use self::invariants::Broken;
use self::moves::Move;
use self::replay::Attempt;
use crate::events::Cause;
use crate::run::{Dice, Flow, Halt, Run};
use crate::state::Tracked;
use crate::{Action, Card, Game, Happening, PlayerId, Refusal, RefusalKind, Setup, Zone};

/// A legal game that outgrows one of these is abandoned.
const MOST_TURNS: u32 = 400;
const MOST_DECISIONS_IN_A_STEP: u32 = 5_000;
const MOST_PERMANENTS: usize = 500;
const MOST_TRIALS_OF_DEPENDENCY: usize = 200;
/// After this many actions in one step players only pass, or free abilities would fill the stack for ever.
const MOST_ACTIONS_IN_A_STEP: u32 = 12;
/// CR 103.5
const OPENING_HAND: u32 = 7;

/// Whether invariants are checked after each action.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Checks {
    On,
    Off,
}

/// How one random game went.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playout {
    pub turns: u32,
    /// Actions, passes included, and answers.
    pub decisions: u64,
    /// The cards that were cast or entered the battlefield.
    pub cards_used: Vec<Card>,
    pub ending: PlayoutEnding,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayoutEnding {
    Finished,
    /// It outgrew a limit, or needed a mechanic that the engine lacks.
    Abandoned(String),
    /// The engine panicked or broke an invariant.
    Fault(String),
}

impl Playout {
    /// Plays a game between these decks, each given top first.
    pub fn between(decks: &[Vec<Card>], seed: u64, checks: Checks) -> Result<Playout, Refusal> {
        let mut setup = Setup::empty(&vec!["a player"; decks.len()])?;
        for (seat, deck) in decks.iter().enumerate() {
            deck.iter()
                .rev()
                .try_for_each(|&card| setup.add_card(PlayerId(seat as u8), Zone::Library, card, 0).map(drop))?;
        }
        Ok(Playout::from(setup.state, seed, checks))
    }

    fn from(state: Tracked, seed: u64, checks: Checks) -> Playout {
        let mut run = Run::new(state, None, Default::default());
        run.dice = Some(Dice::new(seed));
        let mut decisions = 0;
        let ending = match catch_unwind(AssertUnwindSafe(|| run.play_out(checks, &mut decisions))) {
            Ok(ending) => ending,
            Err(panic) => {
                let message =
                    panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
                PlayoutEnding::Fault(format!("the engine panicked: {}", message.unwrap_or_default()))
            }
        };
        let used = |tally: [u32; 11]| tally[Happening::Cast as usize] + tally[Happening::Entered as usize] > 0;
        let latest = run.state.objects.iter().filter(|(_, object)| object.successor.is_none() && used(object.tally));
        Playout {
            turns: run.state.turn.number,
            decisions,
            cards_used: latest.filter_map(|(_, it)| it.card).collect(),
            ending,
        }
    }
}

impl Game {
    /// On a copy of the game, each player shuffles and draws seven cards, and then all play at random.
    pub fn play_randomly(&self, seed: u64, checks: Checks) -> Playout {
        Playout::from(self.state.clone(), seed, checks)
    }
}

impl Run {
    fn play_out(&mut self, checks: Checks, decisions: &mut u64) -> PlayoutEnding {
        let mut result = self.deal();
        let (mut step, mut in_step, mut actions) = (0, 0, 0);
        loop {
            match result {
                Ok(()) => {}
                Err(Halt::GameOver) => return PlayoutEnding::Finished,
                Err(Halt::Refused(refusal)) if !refusal.is_verdict() => {
                    return PlayoutEnding::Abandoned(refusal.message);
                }
                Err(Halt::Refused(refusal)) => return PlayoutEnding::Fault(format!("passing was refused: {refusal}")),
                Err(Halt::Asked(_)) => return PlayoutEnding::Fault("a question went unanswered".to_owned()),
            }
            if step != self.state.turn.steps_begun {
                (step, in_step, actions) = (self.state.turn.steps_begun, 0, 0);
            }
            in_step += 1;
            if self.state.turn.number > MOST_TURNS
                || in_step > MOST_DECISIONS_IN_A_STEP
                || self.state.battlefield.len() > MOST_PERMANENTS
                || self.state.layers().trials > MOST_TRIALS_OF_DEPENDENCY
            {
                return PlayoutEnding::Abandoned("the game grew too long or too large".to_owned());
            }
            let moves = match actions < MOST_ACTIONS_IN_A_STEP {
                true => self.board().plausible_moves(self.state.priority.holder),
                false => Vec::new(),
            };
            let taken = match self.act_at_random(moves, checks) {
                Ok(taken) => taken,
                Err(broken) => return PlayoutEnding::Fault(broken.to_owned()),
            };
            if let Some(refusal) = self.dice().dead_end.take() {
                return PlayoutEnding::Fault(format!("a question has no legal answer: {refusal}"));
            }
            actions += u32::from(!taken.is_pass);
            *decisions += 1 + taken.answers as u64;
            result = taken.result;
        }
    }

    fn deal(&mut self) -> Flow {
        self.state.shuffle_seed = self.dice().chance.u64(..);
        for player in self.state.apnap().collect::<Vec<_>>() {
            let cards = self.state.player(player).library.len();
            self.state.shuffle(player, cards);
            self.draw(Cause::Rules, player, OPENING_HAND)?;
        }
        self.give_priority(self.state.turn.active)
    }

    fn dice(&mut self) -> &mut Dice {
        self.dice.get_or_insert_with(|| Dice::new(0))
    }

    /// Draws among these moves and passing, and draws again when the rules refuse one.
    fn act_at_random(&mut self, mut moves: Vec<Move>, checks: Checks) -> Result<Taken, Broken> {
        let player = self.state.priority.holder;
        loop {
            self.start_action();
            let drawn = self.dice().chance.usize(..=moves.len());
            let is_pass = drawn == moves.len();
            let action = if is_pass { Action::Pass } else { self.fill_in(player, moves.swap_remove(drawn)) };
            // A pass that only moves priority on changes nothing else.
            let is_checked = checks == Checks::On && !(is_pass && self.is_pass_before_the_last());
            let before = (is_checked || !is_pass).then(|| self.state.clone());
            let result = self.act(player, action.clone());
            let attempt = Attempt { player, action, answers: std::mem::take(&mut self.dice().given) };
            let answers = attempt.answers.len();
            match (&result, before) {
                (Err(Halt::Refused(refusal)), Some(before)) if !is_pass && refusal.kind != RefusalKind::Limit => {
                    if is_checked {
                        attempt.check_refused(before.clone(), refusal)?;
                    }
                    self.state = before;
                    continue;
                }
                (Ok(()), Some(before)) if is_checked => {
                    self.check_invariants()?;
                    if !is_pass || answers > 0 {
                        attempt.check_accepted(before, &self.state)?;
                    }
                }
                _ => {}
            }
            return Ok(Taken { is_pass, answers, result });
        }
    }
}

/// An action that was not drawn again.
struct Taken {
    is_pass: bool,
    answers: usize,
    result: Flow,
}
