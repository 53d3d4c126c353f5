//! Lets the last When carry on, under every legal answer to the questions that no step answers.

use std::rc::Rc;

use gatherkin_engine::{Answer, Options, PlayerId, Purpose, Question};

use super::branch::{Handle, merge};
use super::moves::{by_default, candidates, complete};
use super::picker::Reading;
use super::{Branch, Chore, Stage, chores, combat};
use crate::limits;
use crate::telling::{answer_sentence, question_phrase};
use crate::trouble::{Cause, Outcome, Refusals, Trouble};

/// Says whether to stop at a question, because the next step is about it.
pub(super) type Halt<'a> = &'a dyn Fn(&Branch, &Question) -> Outcome<bool>;

pub(super) fn settle(stage: &Stage, branches: Vec<Branch>) -> Outcome<Vec<Branch>> {
    explore(stage, branches, &|_, _| Ok(false))
}

/// Gives the games that have finished, and those that have halted; only the latter have an open question.
pub(super) fn explore(stage: &Stage, mut branches: Vec<Branch>, halt: Halt) -> Outcome<Vec<Branch>> {
    let is_finished =
        |branch: &Branch| branch.game.question().is_none() && branch.chores.is_empty() && branch.order.is_none();
    if branches.iter().all(is_finished) {
        return Ok(branches);
    }
    let mut search = Search { stage, halt, halted: Vec::new(), going: Vec::new(), finished: 0 };
    let mut finished = Vec::new();
    for _ in 0..limits::ROUNDS {
        for branch in branches {
            let last_when = branch.last_when();
            search.carry_on(branch).map_err(|trouble| trouble.in_step(last_when))?;
        }
        let (done, going): (Vec<_>, Vec<_>) =
            merge(stage, std::mem::take(&mut search.going)).into_iter().partition(is_finished);
        finished.extend(done);
        search.finished = finished.len();
        branches = going;
        if branches.is_empty() {
            return Ok(merge(stage, finished).into_iter().chain(search.halted).collect());
        }
    }
    let message =
        format!("The game goes on past the limit of {} resolutions and steps; it may be in a loop.", limits::ROUNDS);
    let advice = "Resolve one object at a time with `the top of the stack resolves`.";
    Err(Trouble::limit(message).advise(advice).in_step(branches[0].last_when()).on(&branches[0]))
}

struct Search<'a> {
    stage: &'a Stage,
    halt: Halt<'a>,
    halted: Vec<Branch>,
    going: Vec<Branch>,
    finished: usize,
}

impl Search<'_> {
    /// One resolution, change of step or declaration, with the questions that it raises.
    fn carry_on(&mut self, mut branch: Branch) -> Outcome {
        match branch.game.question() {
            Some(question) if self.is_awaited(&branch, question) => {
                if (self.halt)(&branch, question)? {
                    self.halted.push(branch);
                    return Ok(());
                }
                branch =
                    combat::declare(self.stage, &branch, Reading::Lenient).map_err(|trouble| trouble.on(&branch))?;
            }
            None if branch.order.is_none() => {
                chores::advance(self.stage, &mut branch).map_err(|trouble| trouble.on(&branch))?
            }
            _ => {}
        }
        let start = branch.clone();
        self.answer_all(branch, 0).map_err(|trouble| trouble.on(&start))
    }

    fn is_awaited(&self, branch: &Branch, question: &Question) -> bool {
        matches!(branch.chores.front(), Some(Chore::Declare(declaring)) if declaring.awaits(self.stage, branch, question))
    }

    /// A refusal from here means that no way of answering is legal. `forks` counts the open answers given on the way.
    fn answer_all(&mut self, mut branch: Branch, forks: usize) -> Outcome {
        while let Some(question) = branch.game.question().cloned() {
            let answers = match follow_order(self.stage, &mut branch, &question)? {
                Some(answers) => answers,
                None if self.is_awaited(&branch, &question) => break,
                None if (self.halt)(&branch, &question)
                    .map_err(|trouble| trouble.caused_by(Cause::Other).on(&branch))? =>
                {
                    if forks > 0 {
                        complete(self.stage, &branch.game)?;
                    }
                    self.halted.push(branch);
                    return Ok(());
                }
                None => match by_default(self.stage, &branch, &question)? {
                    Some(next) => {
                        branch = next;
                        branch.offered.extend((question.purpose == Purpose::Cast).then_some(question.player));
                        continue;
                    }
                    None => self.open_answers(&branch, &question)?,
                },
            };
            if matches!(&question.options, Options::Entities { from, min, max } if from.len() > *min && *max > 0 && answers.len() == 1)
            {
                branch.offered.extend(choosers(&branch, &question));
            }
            match <[Answer; 1]>::try_from(answers) {
                Ok([only]) => branch.answer(self.stage, only)?,
                Err(answers) => return self.fork(&branch, &question, answers, forks + 1),
            }
        }
        let unasked = branch.order.take_if(|_| branch.game.question().is_none());
        if unasked.is_some_and(|order| order.pieces.iter().any(|piece| order.awaited.contains(piece))) {
            let message = "The game never offers one of the effects in this order as a choice.";
            return Err(Trouble::failed(message).advise("Name only the effect that applies first.").on(&branch));
        }
        self.going.push(branch);
        Ok(())
    }

    fn fork(&mut self, branch: &Branch, question: &Question, answers: Vec<Answer>, forks: usize) -> Outcome {
        let table = self.stage.table(branch);
        let (halted, going) = (self.halted.len(), self.going.len());
        let mut refusals = Refusals::default();
        let (mut legal, choosers) = (0, choosers(branch, question));
        for answer in answers {
            if forks > limits::QUESTIONS || self.finished + self.halted.len() + self.going.len() >= limits::GAMES {
                return Err(self.too_many(branch, question));
            }
            let Some(mut next) = refusals.sift(branch.after(self.stage, answer.clone()))? else { continue };
            next.open_answers.push(Rc::from(answer_sentence(table, question, &answer)));
            legal += usize::from(refusals.sift(self.answer_all(next, forks))?.is_some());
        }
        for next in self.halted[halted..].iter_mut().chain(&mut self.going[going..]) {
            match legal {
                1 => drop(next.open_answers.remove(branch.open_answers.len())),
                _ => next.offered.extend(&choosers),
            }
        }
        // Merging waits for the end of a round, unless the room is needed sooner.
        if forks == 1 && self.going.len() > limits::GAMES / 2 && self.going.len() - going > limits::GAMES / 100 {
            self.going = merge(self.stage, std::mem::take(&mut self.going));
        }
        if legal == 0 { Err(refusals.into_trouble()) } else { Ok(()) }
    }

    fn open_answers(&self, branch: &Branch, question: &Question) -> Outcome<Vec<Answer>> {
        if question.purpose == Purpose::X {
            return Err(
                Trouble::invalid("This step must state the value of X.").advise("Add an option such as `with X=2`.")
            );
        }
        candidates(self.stage, branch, question).ok_or_else(|| self.too_many(branch, question))
    }

    fn too_many(&self, branch: &Branch, question: &Question) -> Trouble {
        let table = self.stage.table(branch);
        let (player, asked) = (table.name(question.player), question_phrase(table, question));
        let earlier = branch.open_answers.last().map(|answer| (**answer).to_owned());
        let example =
            branch.game.some_answers().first().map(|answer| answer_sentence(table, question, answer)).or(earlier);
        let example = example.map(|answer| format!("an answer such as `And {answer}`, or ")).unwrap_or_default();
        Trouble::limit(format!(
            "Open questions lead to more than the limit of {} games when {player} is asked {asked}.",
            limits::GAMES
        ))
        .advise(format!("Add {example}`And {player} takes any one answer`."))
        .caused_by(Cause::TooManyAnswers)
        .on(branch)
    }
}

/// The answers that keep to an order that a step has stated, if one bears on this question.
fn follow_order(stage: &Stage, branch: &mut Branch, question: &Question) -> Outcome<Option<Vec<Answer>>> {
    let (Some(order), Options::Order(items)) = (&mut branch.order, &question.options) else { return Ok(None) };
    if (order.player, order.purpose) != (question.player, question.purpose) {
        return Ok(None);
    }
    let Some(wanted) = order.pieces.pop_front() else { return Ok(None) };
    let table = stage.table(branch);
    let is_wanted = |index: &usize| items[*index].handle.is_some_and(|handle| table.handle(handle) == wanted);
    let mut firsts: Vec<usize> = (0..items.len()).filter(is_wanted).collect();
    if firsts.is_empty() {
        return Err(
            Trouble::failed("An effect in this order is no longer among the choices when its turn comes.").on(branch)
        );
    }
    if firsts.len() > 1 {
        let mut singled_out = table.singled_out();
        singled_out.extend(if let Handle::Piece(piece) = wanted { Some(piece) } else { None });
        let distinct = branch.game.answers(&singled_out, limits::GAMES).unwrap_or_default();
        let leads = |index: &usize| {
            distinct.iter().any(|answer| matches!(answer, Answer::Order(order) if order.first() == Some(index)))
        };
        if firsts.iter().any(leads) {
            firsts.retain(leads);
        }
    }
    Ok(Some(firsts.into_iter().map(|first| Answer::Order(vec![first])).collect()))
}

/// Who has a say in the answer: nobody, if it is left to chance.
fn choosers(branch: &Branch, question: &Question) -> Vec<PlayerId> {
    match question.purpose {
        Purpose::Flip | Purpose::Roll | Purpose::Random => Vec::new(),
        _ => branch.game.position().deciders(question),
    }
}
