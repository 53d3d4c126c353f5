//! What all the games of one scenario share.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use gatherkin_engine::{PieceId, PlayerId, Rule};

use super::{Branch, Table};
use crate::limits;
use crate::phrases::{Player, Reference};
use crate::reading::Catalog;
use crate::trouble::{Outcome, Trouble};

pub(crate) struct Stage {
    pub(crate) catalog: Catalog,
    /// The references that single an object out by its ordinal.
    pub(super) ordinals: Vec<Reference>,
    pub(super) players: Vec<PlayerId>,
    /// The place of each piece in the order that the Given steps were written.
    pub(super) written: BTreeMap<PieceId, usize>,
    step: Cell<usize>,
    moves: Cell<usize>,
    cited: RefCell<BTreeSet<Rule>>,
}

impl Stage {
    pub(super) fn new(catalog: Catalog, ordinals: Vec<Reference>) -> Stage {
        let (players, written, step, moves, cited) = Default::default();
        Stage { catalog, ordinals, players, written, step, moves, cited }
    }

    pub(crate) fn player(&self, player: Player) -> PlayerId {
        self.players[player.0]
    }

    pub(crate) fn table<'a>(&'a self, branch: &'a Branch) -> Table<'a> {
        Table { position: branch.game.position(), labels: &branch.labels, stage: self }
    }

    /// The index of the step being played.
    pub(crate) fn step(&self) -> usize {
        self.step.get()
    }

    pub(super) fn begin_step(&self, step: usize) {
        self.step.set(step);
        self.moves.set(0);
    }

    /// Counts one action or answer against the step's limit.
    pub(super) fn spend(&self) -> Outcome {
        self.moves.set(self.moves.get() + 1);
        if self.moves.get() <= limits::MOVES {
            return Ok(());
        }
        let message = format!("This step needs more than the limit of {} actions and answers.", limits::MOVES);
        Err(Trouble::limit(message).advise("Answer more of the game's questions, or use a smaller board."))
    }

    pub(super) fn cite(&self, rules: &[Rule]) {
        self.cited.borrow_mut().extend(rules);
    }

    /// Notes the rules that a game has applied since it was last asked.
    pub(super) fn harvest(&self, branch: &mut Branch) {
        self.cited.borrow_mut().extend(branch.game.log_since(branch.harvested).iter().map(|entry| entry.rule));
        branch.harvested = branch.game.log_len();
    }

    pub(crate) fn rules_applied(&self) -> Vec<String> {
        self.cited.borrow().iter().map(Rule::to_string).collect()
    }
}
