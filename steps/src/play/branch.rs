//! One of the games that a scenario's open questions lead to.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::rc::Rc;

use gatherkin_engine::{Action, Answer, Game, PieceId, PlayerId, Purpose};

use super::{Chore, Stage};
use crate::trouble::Outcome;

#[derive(Clone)]
pub(crate) struct Branch {
    pub(crate) game: Game,
    /// What the last When still has to do.
    pub(crate) chores: VecDeque<Chore>,
    pub(crate) labels: Vec<(Rc<str>, PieceId)>,
    /// The part of a stated order that the game has yet to ask for.
    pub(super) order: Option<StatedOrder>,
    /// Whether a "yes" has ruled out declining the open question.
    pub(super) accepted: bool,
    /// The players who have had alternatives since the last When.
    pub(crate) offered: BTreeSet<PlayerId>,
    pub(super) open_answers: Vec<Rc<str>>,
    /// Where each When starts in the log, with its step.
    pub(crate) marks: Vec<(usize, usize)>,
    /// The length of the log whose rules have been noted.
    pub(super) harvested: usize,
}

#[derive(Clone)]
pub(super) struct StatedOrder {
    pub(super) player: PlayerId,
    pub(super) purpose: Purpose,
    pub(super) pieces: VecDeque<Handle>,
    /// Those that were not on offer when the order was stated, and must come up later.
    pub(super) awaited: Vec<Handle>,
}

/// What an item of an order is called by, through zone changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Handle {
    Player(PlayerId),
    Piece(PieceId),
}

impl Branch {
    pub(super) fn new(game: Game, labels: Vec<(Rc<str>, PieceId)>, step: usize) -> Branch {
        let (chores, order, accepted, offered, open_answers, harvested) = Default::default();
        Branch { game, chores, labels, order, accepted, offered, open_answers, marks: vec![(0, step)], harvested }
    }

    pub(crate) fn open_answers(&self) -> Vec<String> {
        self.open_answers.iter().map(|answer| (**answer).to_owned()).collect()
    }

    pub(super) fn begin_when(&mut self, step: usize) {
        self.marks.push((self.game.log_len(), step));
        self.offered.clear();
    }

    /// The step of the last When.
    pub(super) fn last_when(&self) -> usize {
        self.marks.last().map_or(0, |&(_, step)| step)
    }

    pub(crate) fn act(&mut self, stage: &Stage, player: PlayerId, action: Action) -> Outcome {
        stage.spend()?;
        Ok(self.game.act(player, action)?)
    }

    pub(crate) fn answer(&mut self, stage: &Stage, answer: Answer) -> Outcome {
        stage.spend()?;
        self.game.answer(answer)?;
        self.accepted = false;
        Ok(())
    }

    pub(super) fn after(&self, stage: &Stage, answer: Answer) -> Outcome<Branch> {
        let mut next = self.clone();
        next.answer(stage, answer)?;
        Ok(next)
    }
}

/// Keeps the first of each set of games that no later step could tell apart.
pub(super) fn merge(stage: &Stage, branches: Vec<Branch>) -> Vec<Branch> {
    if branches.len() < 2 {
        return branches;
    }
    let mut kept: Vec<Branch> = Vec::new();
    let mut by_fingerprint: HashMap<u128, Vec<usize>> = HashMap::new();
    for mut branch in branches {
        if let Some(fingerprint) = branch.game.fingerprint() {
            let equal_games = by_fingerprint.entry(fingerprint).or_default();
            let same = |other: &Branch| {
                (&other.chores, &other.labels, &other.offered) == (&branch.chores, &branch.labels, &branch.offered)
            };
            if equal_games.iter().any(|&index| same(&kept[index])) {
                stage.harvest(&mut branch);
                continue;
            }
            equal_games.push(kept.len());
        }
        kept.push(branch);
    }
    kept
}
