//! Running the real rules on a copy of the game.

use super::{Flow, Halt, Run};
use crate::exploring::Candidates;
use crate::{Answer, Refusal, RefusalKind};

/// Ways in which one what-if may go.
const MOST_WAYS: usize = 10_000;
/// How often random play tries before it gives up on finding a legal answer.
const RANDOM_TRIES: usize = 200;

impl Run {
    pub(crate) fn scratch(&self) -> Run {
        let mut scratch = Run::new(self.state.clone(), None, Default::default());
        (scratch.events, scratch.depth) = (self.events, self.depth + 1);
        scratch.production = self.production.for_scratch();
        scratch
    }

    /// Every legal way that `play` can go, each with the answers that lead there.
    pub(crate) fn every_way<T>(&mut self, play: impl Fn(&mut Run) -> Flow<T>) -> Flow<Vec<(T, Vec<Answer>)>> {
        let (mut open, mut ways) = (vec![Vec::new()], Vec::new());
        for _ in 0..MOST_WAYS {
            let Some(answers) = open.pop() else { return Ok(ways) };
            let mut scratch = self.scratch();
            scratch.answers = answers.iter().cloned().collect();
            let result = scratch.nested(&play);
            self.events = scratch.events;
            match result {
                Ok(value) => ways.push((value, answers)),
                Err(Halt::Asked(question)) => {
                    let Some(more) = Candidates::new(scratch.board(), &question, &[]).all(MOST_WAYS) else { break };
                    open.extend(more.into_iter().rev().map(|next| [answers.as_slice(), &[next]].concat()));
                }
                Err(Halt::Refused(refusal)) if !refusal.is_verdict() => return Err(Halt::Refused(refusal)),
                Err(Halt::Refused(_) | Halt::GameOver) => {}
            }
        }
        Err(Refusal::limit("ways to consider", MOST_WAYS).into())
    }

    /// Wraps questions whose answers the rules may refuse. A player's refused answer goes back to them; random play undoes
    /// it and answers again (CR 733.1).
    pub(crate) fn until_legal<T>(&mut self, mut play: impl FnMut(&mut Run) -> Flow<T>) -> Flow<T> {
        if self.dice.is_none() {
            return play(self);
        }
        let (state, production) = (self.state.clone(), self.production.clone());
        let (moved, entering, given) =
            (self.moved.len(), self.entering.len(), self.dice.as_ref().map_or(0, |dice| dice.given.len()));
        let scripted = self.answers.clone();
        for _ in 0..RANDOM_TRIES {
            match play(self) {
                Err(Halt::Refused(refusal)) if refusal.kind != RefusalKind::Limit => {
                    (self.state, self.production, self.answers) = (state.clone(), production.clone(), scripted.clone());
                    self.moved.truncate(moved);
                    self.entering.truncate(entering);
                    self.dice.iter_mut().for_each(|dice| dice.given.truncate(given));
                }
                result => return result,
            }
        }
        Err(Refusal::limit("random tries at a legal answer", RANDOM_TRIES).into())
    }
}
