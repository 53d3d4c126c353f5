//! Which answers to an open question are legal.

use gatherkin_engine::{Answer, Game, Options, Purpose, Question};

use super::{Branch, Stage};
use crate::limits;
use crate::trouble::{Outcome, Refusals, Trouble, allowed};

/// One answer of each interchangeable kind. The rules may still refuse some.
pub(super) fn candidates(stage: &Stage, branch: &Branch, question: &Question) -> Option<Vec<Answer>> {
    let mut answers = branch.game.answers(&stage.table(branch).singled_out(), limits::GAMES)?;
    if branch.accepted {
        let refusal = keeping(question).unwrap_or(Answer::No);
        answers.retain(|answer| *answer != refusal);
    }
    Some(answers)
}

/// The answer that leaves all targets as they are.
pub(super) fn keeping(question: &Question) -> Option<Answer> {
    let Options::Slots(slots) = &question.options else { return None };
    Some(Answer::Entities(slots.iter().filter_map(|slot| slot.first().copied()).collect()))
}

/// The game after the answer that needs no step, where there is one and it is legal: nobody attacks, blocks or casts unprompted.
pub(super) fn by_default(stage: &Stage, branch: &Branch, question: &Question) -> Outcome<Option<Branch>> {
    let answer = match question.purpose {
        Purpose::Attackers => Answer::Attack { attacks: Vec::new(), exerted: Vec::new() },
        Purpose::Blockers => Answer::Block(Vec::new()),
        Purpose::Cast if !branch.accepted => Answer::No,
        _ => return Ok(None),
    };
    Refusals::default().sift(branch.after(stage, answer))
}

/// Whether the open question has more than one legal answer.
pub(super) fn has_alternatives(stage: &Stage, branch: &Branch, question: &Question) -> Outcome<bool> {
    let Some(answers) = candidates(stage, branch, question) else { return Ok(true) };
    let mut legal = 0;
    for answer in answers {
        legal += usize::from(allowed(branch.after(stage, answer).and_then(|next| complete(stage, &next.game)))?);
        if legal > 1 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// So many answers are quicker to list than to sample.
const FEW: usize = 64;

fn samples(game: &Game) -> Vec<Answer> {
    let mut distinct = Vec::new();
    for answer in game.some_answers() {
        if !distinct.contains(&answer) {
            distinct.push(answer);
        }
    }
    distinct
}

/// The game after some legal way of answering until no question is open, or else why every way is refused.
pub(super) fn complete(stage: &Stage, game: &Game) -> Outcome<Game> {
    struct Fork {
        game: Game,
        untried: Vec<Answer>,
        is_exhaustive: bool,
    }
    let mut refusals = Refusals::default();
    let mut forks: Vec<Fork> = Vec::new();
    let mut reached = Some(game.clone());
    loop {
        if let Some(game) = reached.take() {
            if game.question().is_none() {
                return Ok(game);
            }
            let few = game.answers(&[], FEW);
            let is_exhaustive = few.is_some();
            let mut untried: Vec<_> = few.unwrap_or_else(|| samples(&game)).into_iter().rev().collect();
            // Declining comes first, since accepting may only bring the same offer again.
            untried.sort_by_key(|answer| *answer == Answer::No);
            forks.push(Fork { game, untried, is_exhaustive });
        }
        let Some(fork) = forks.last_mut() else { return Err(refusals.into_trouble()) };
        if let Some(answer) = fork.untried.pop() {
            stage.spend()?;
            let mut next = fork.game.clone();
            reached = refusals.sift(next.answer(answer).map_err(Trouble::from))?.map(|()| next);
        } else if fork.is_exhaustive {
            forks.pop();
        } else {
            let tried = samples(&fork.game);
            let all = fork.game.answers(&[], limits::GAMES).ok_or_else(|| {
                Trouble::limit(format!("There are more than the limit of {} ways to complete this.", limits::GAMES))
                    .advise("State more of it, such as X, the targets or what pays the cost.")
            })?;
            fork.untried = all.into_iter().rev().filter(|answer| !tried.contains(answer)).collect();
            fork.is_exhaustive = true;
        }
    }
}
