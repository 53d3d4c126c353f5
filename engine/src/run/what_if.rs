//! Running the real rules on a copy of the game.

use super::{Flow, Halt, Run};
use crate::exploring::Candidates;
use crate::{Answer, Refusal, RefusalKind};

/// Ways in which one what-if may go.
const MOST_WAYS: usize = 10_000;
/// How often random play tries for a legal answer before it lists them all.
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
    pub(crate) fn until_legal<T>(&mut self, play: impl Fn(&mut Run) -> Flow<T>) -> Flow<T> {
        let Some(given) = self.dice.as_ref().map(|dice| dice.given.len()) else { return play(self) };
        let before = (self.state.clone(), self.production.clone(), self.answers.clone(), self.pledged.clone());
        let (moved, entering, mut tries) = (self.moved.len(), self.entering.len(), 0);
        let refusal = loop {
            let refusal = match play(self) {
                Err(Halt::Refused(refusal)) if refusal.kind != RefusalKind::Limit => refusal,
                result => return result,
            };
            (self.state, self.production, self.answers, self.pledged) = before.clone();
            self.moved.truncate(moved);
            self.entering.truncate(entering);
            self.dice.iter_mut().for_each(|dice| dice.given.truncate(given));
            tries += 1;
            if tries == RANDOM_TRIES {
                break *refusal;
            }
        };
        let found = self.every_way(&play)?.into_iter().next().map(|(_, answers)| answers);
        let Some(answers) = found else {
            self.dice.iter_mut().for_each(|dice| dice.dead_end = Some(refusal.clone()));
            return Err(Refusal::limit("random tries at a legal answer", RANDOM_TRIES).into());
        };
        self.dice.iter_mut().for_each(|dice| dice.given.extend_from_slice(&answers));
        self.answers.extend(answers);
        play(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::{Asking, Dice, refuse};
    use crate::{PlayerId, Purpose, Setup};

    /// Random play, asked for a number up to 2,000 of which only one is legal.
    fn guess(legal: u32) -> (Option<u32>, Dice) {
        let mut run = Run::new(Setup::new(&["Alice", "Bob"]).unwrap().state, None, Default::default());
        run.dice = Some(Dice::new(0));
        let chosen = run.until_legal(|run| {
            let number = run.choose_number(Asking::by_rule(PlayerId(0), Purpose::Choose), 0, 2_000)?;
            if number == legal { Ok(number) } else { refuse(&[], "not that one") }
        });
        (chosen.ok(), run.dice.unwrap())
    }

    #[test]
    fn a_rare_legal_answer_is_found_and_recorded() {
        let (chosen, dice) = guess(2_000);
        assert_eq!((chosen, dice.given, dice.dead_end), (Some(2_000), vec![Answer::Number(2_000)], None));
    }

    #[test]
    fn a_question_with_no_legal_answer_is_a_dead_end() {
        let (chosen, dice) = guess(2_001);
        assert_eq!((chosen, dice.dead_end), (None, Some(Refusal::illegal(&[], "not that one"))));
    }
}
