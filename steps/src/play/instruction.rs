//! What steps stand for, and the playing of them in turn.

use std::mem;
use std::rc::Rc;

use gatherkin_engine::{Options, Purpose, Question, Step};

use super::branch::merge;
use super::combat::Declaring;
use super::explore::{explore, settle};
use super::moves::by_default;
use super::picker::{Deed, attempt};
use super::{Branch, Check, Chore, Declaration, Layout, Reading, Reply, Stage, chores};
use crate::phrases::{Player, Reference};
use crate::reading::{Catalog, Notes};
use crate::trouble::{Cause, Outcome, Trouble};

pub(crate) enum Instruction {
    Given(Box<dyn Fn(&mut Layout) -> Outcome>),
    Act(Act),
    Declare(Rc<Declaration>),
    Reply(Reply),
    Check(Check),
}

pub(crate) struct Act {
    pub(crate) needs: Needs,
    pub(crate) deed: Box<Deed<'static>>,
}

/// What must be so before a deed is done.
pub(crate) enum Needs {
    Nothing,
    Priority(Player),
    /// Priority, or an offer to cast or play this card.
    ChanceToPlay(Player, Reference),
    /// A question for this player, which is left open.
    Question(Player),
}

impl Act {
    /// Lets the last When finish, short of an offer that this takes up.
    pub(super) fn approach(&self, stage: &Stage, branches: Vec<Branch>) -> Outcome<Vec<Branch>> {
        if let Needs::Question(player) = self.needs {
            return explore(stage, branches, &|_, question| Ok(question.player == stage.player(player)));
        }
        let Needs::ChanceToPlay(player, card) = &self.needs else { return settle(stage, branches) };
        explore(stage, branches, &|branch, question| {
            let Options::Cast(offered) = &question.options else { return Ok(false) };
            Ok(question.player == stage.player(*player) && stage.table(branch).on_offer(card, offered).is_some())
        })
    }

    pub(super) fn perform(&self, stage: &Stage, mut branch: Branch, reading: Reading) -> Outcome<Branch> {
        if let (Needs::Priority(player) | Needs::ChanceToPlay(player, _), None) = (&self.needs, branch.game.question())
        {
            chores::give_priority(stage, &mut branch, stage.player(*player)).map_err(|trouble| trouble.on(&branch))?;
        }
        attempt(stage, &branch, reading, &self.deed).map_err(|trouble| trouble.on(&branch))
    }
}

impl Declaration {
    /// Lets the last When finish, short of this declaration if the game is already asking for it, and lines it up.
    pub(super) fn approach(&self, stage: &Stage, branches: Vec<Branch>) -> Outcome<Vec<Branch>> {
        explore(stage, branches, &|branch, question| {
            Ok(self.is_asked(stage, branch, question) && is_open(stage, branch, question)?)
        })
    }
}

/// Whether the last When leaves a declaration to the next step: it has ended there, or is moving past one that must be made.
fn is_open(stage: &Stage, branch: &Branch, question: &Question) -> Outcome<bool> {
    let position = branch.game.position();
    Ok(match branch.chores.front() {
        None => true,
        Some(Chore::Move(journey)) => {
            let declared_in =
                if question.purpose == Purpose::Attackers { Step::DeclareAttackers } else { Step::DeclareBlockers };
            journey.step >= declared_in
                && journey.whose.is_none_or(|player| position.is_active(player))
                && by_default(stage, branch, question)?.is_none()
        }
        Some(_) => false,
    })
}

/// A scenario being played.
pub(crate) struct Performance {
    pub(crate) stage: Stage,
    pub(crate) branches: Vec<Branch>,
    /// The board, if a Given could not be carried out.
    pub(crate) board: Vec<String>,
}

impl Performance {
    pub(crate) fn new(catalog: Catalog, notes: &Notes) -> Performance {
        Performance { stage: Stage::new(catalog, notes.ordinals.clone()), branches: Vec::new(), board: Vec::new() }
    }

    /// Plays the instructions, each of which comes with its step, and lets the last When finish.
    pub(crate) fn run(&mut self, notes: &Notes, instructions: &[(usize, &Instruction)]) -> Outcome {
        let givens =
            instructions.iter().take_while(|(_, instruction)| matches!(instruction, Instruction::Given(_))).count();
        let played = self
            .lay_out(notes, &instructions[..givens])
            .map_err(Trouble::in_setup)
            .and_then(|()| self.play(&instructions[givens..]));
        played.inspect_err(|trouble| {
            self.stage.cite(trouble.rules());
            trouble.branch().into_iter().for_each(|branch| self.stage.harvest(&mut branch.clone()));
        })
    }

    fn lay_out(&mut self, notes: &Notes, givens: &[(usize, &Instruction)]) -> Outcome {
        let mut layout = Layout::new(&mut self.stage, notes)?;
        for &(step, instruction) in givens {
            layout.table().stage.begin_step(step);
            if let Instruction::Given(given) = instruction {
                given(&mut layout).inspect_err(|_| self.board = layout.table().board())?;
            }
        }
        self.branches = vec![layout.start(givens.len().saturating_sub(1))?];
        Ok(())
    }

    fn play(&mut self, instructions: &[(usize, &Instruction)]) -> Outcome {
        let stage = &self.stage;
        let blocks = |instruction: &Instruction| matches!(instruction, Instruction::Declare(declared) if declared.purpose() == Purpose::Blockers);
        for row in instructions.chunk_by(|(step, one), (next, other)| blocks(one) && blocks(other) && step + 1 == *next)
        {
            let (step, instruction) = row[0];
            stage.begin_step(step);
            let branches = mem::take(&mut self.branches);
            self.branches = match instruction {
                Instruction::Given(_) => return Err(Trouble::invalid("A Given step cannot follow a When or a Then.")),
                Instruction::Act(act) => {
                    let perform = |mut branch: Branch| {
                        branch.begin_when(step);
                        act.perform(stage, branch, Reading::Lenient)
                    };
                    merge(stage, act.approach(stage, branches)?.into_iter().map(perform).collect::<Outcome<_>>()?)
                }
                Instruction::Declare(first) => {
                    let declarations = row.iter().filter_map(|(_, instruction)| match instruction {
                        Instruction::Declare(declaration) => Some(Rc::clone(declaration)),
                        _ => None,
                    });
                    let mut branches = first.approach(stage, branches)?;
                    for branch in &mut branches {
                        branch.begin_when(step);
                        branch.chores.push_front(Chore::Declare(Declaring::of(
                            branch.game.position(),
                            declarations.clone().collect(),
                        )));
                    }
                    branches
                }
                Instruction::Reply(reply) => merge(stage, reply.give(stage, branches)?),
                Instruction::Check(check) => {
                    let (branches, findings) = check.judge(stage, branches)?;
                    findings.into_iter().collect::<Outcome>()?;
                    branches
                }
            };
            self.branches.iter_mut().for_each(|branch| stage.harvest(branch));
        }
        let mut branches = match settle(stage, self.branches.clone()) {
            // The last Then was about this very question, and nothing comes after it.
            Err(trouble)
                if trouble.cause() == Cause::TooManyAnswers
                    && matches!(instructions.last(), Some((_, Instruction::Check(_)))) =>
            {
                return Ok(());
            }
            settled => settled?,
        };
        for branch in &mut branches {
            branch.offered.clear();
            stage.harvest(branch);
        }
        self.branches = merge(stage, branches);
        Ok(())
    }
}
