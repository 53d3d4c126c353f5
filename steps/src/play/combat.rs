//! Declaring attackers and blockers.

use std::rc::Rc;

use gatherkin_engine::{
    Answer, ObjectId, ObjectView, Options, PlayerId, Position, Purpose, Question, Status, Step, Zone,
};

use super::picker::{Reading, attempt};
use super::{Branch, Chore, Picker, Stage};
use crate::phrases::{Attacks, Blocks, Player};
use crate::trouble::{Outcome, Trouble};

pub(crate) struct Declaration {
    pub(crate) step: usize,
    pub(crate) player: Player,
    pub(crate) declared: Declared,
}

pub(crate) enum Declared {
    Attacks(Attacks),
    Blocks(Blocks),
}

impl PartialEq for Declaration {
    fn eq(&self, other: &Declaration) -> bool {
        self.step == other.step
    }
}

/// Declarations that wait for their step of this turn.
#[derive(Clone, PartialEq)]
pub(crate) struct Declaring {
    purpose: Purpose,
    turn: u32,
    steps_begun: u32,
    waiting: Vec<Rc<Declaration>>,
    /// Whether a step that never comes is left for a `can` or `cannot` to judge.
    is_trial: bool,
}

impl Declaration {
    pub(super) fn purpose(&self) -> Purpose {
        match self.declared {
            Declared::Attacks(_) => Purpose::Attackers,
            Declared::Blocks(_) => Purpose::Blockers,
        }
    }

    /// Either teammate can declare for a team (CR 805.10b, 805.10d).
    pub(super) fn is_asked(&self, stage: &Stage, branch: &Branch, question: &Question) -> bool {
        question.purpose == self.purpose()
            && branch.game.position().same_team(question.player, stage.player(self.player))
    }

    /// Why the game never asked for it.
    pub(super) fn missed(&self, stage: &Stage, position: Position) -> Trouble {
        let id = stage.player(self.player);
        let name = position.player(id).name();
        let trouble = match self.declared {
            _ if position.is_over() => Trouble::failed(format!("The game is over before {name} can declare anything.")),
            Declared::Attacks(_) => {
                Trouble::illegal(format!("{name} has no declare attackers step left in this turn (rule 508.1)."))
            }
            Declared::Blocks(_) if position.step() == Step::DeclareBlockers => {
                Trouble::illegal(format!("{name} is not being attacked, and so declares no blockers (rule 509.1)."))
            }
            Declared::Blocks(_) => Trouble::failed("No declare blockers step is left in this turn (rule 508.8).")
                .advise("Declare an attack first, and write all the blocks in a row."),
        };
        trouble.in_step(self.step)
    }
}

impl Declaring {
    pub(super) fn of(position: Position, waiting: Vec<Rc<Declaration>>) -> Declaring {
        let purpose = waiting.first().map_or(Purpose::Attackers, |first| first.purpose());
        Declaring {
            purpose,
            turn: position.turns_begun(),
            steps_begun: position.steps_begun(),
            waiting,
            is_trial: false,
        }
    }

    pub(super) fn on_trial(self) -> Declaring {
        Declaring { is_trial: true, ..self }
    }

    pub(super) fn awaits(&self, stage: &Stage, branch: &Branch, question: &Question) -> bool {
        self.waiting.iter().any(|declaration| declaration.is_asked(stage, branch, question))
    }

    /// Judged whenever a player has priority.
    pub(super) fn is_over(&self, stage: &Stage, position: Position) -> Outcome<bool> {
        let Some(first) = self.waiting.first() else { return Ok(true) };
        let gone_by = match self.purpose {
            Purpose::Attackers => !position.is_active(stage.player(first.player)),
            _ => position.steps_begun() > self.steps_begun && position.step() >= Step::DeclareBlockers,
        };
        match gone_by || position.is_over() || position.turns_begun() > self.turn {
            true if !self.is_trial => Err(first.missed(stage, position)),
            over => Ok(over),
        }
    }
}

/// Answers the open question with the declarations that wait for it.
pub(super) fn declare(stage: &Stage, branch: &Branch, reading: Reading) -> Outcome<Branch> {
    let (Some(Chore::Declare(declaring)), Some(question)) = (branch.chores.front(), branch.game.question()) else {
        return Ok(branch.clone());
    };
    let (due, waiting): (Vec<_>, Vec<_>) =
        declaring.waiting.iter().cloned().partition(|declaration| declaration.is_asked(stage, branch, question));
    let declared = attempt(stage, branch, reading, &|picker, next| {
        next.chores[0] = Chore::Declare(Declaring { waiting: waiting.clone(), ..declaring.clone() });
        let mut blocks = Vec::new();
        for declaration in &due {
            match &declaration.declared {
                Declared::Attacks(attacks) => return next.answer(stage, attack(picker, question.player, attacks)?),
                Declared::Blocks(more) => {
                    block(picker, question, more, &mut blocks).map_err(|trouble| trouble.in_step(declaration.step))?
                }
            }
        }
        let is_reversed =
            blocks.iter().any(|&(blocker, _)| picker.table.position.object(blocker).is(Status::Attacking));
        let advice = is_reversed.then_some("The attacker comes first: `P blocks ATTACKER with BLOCKER`.");
        next.answer(stage, Answer::Block(blocks)).map_err(|trouble| trouble.advise_if_illegal(advice))
    });
    declared.map_err(|trouble| due.iter().fold(trouble, |trouble, declaration| trouble.in_step(declaration.step)))
}

fn attack(picker: &mut Picker, player: PlayerId, stated: &Attacks) -> Outcome<Answer> {
    let (mut attackers, mut attacks) = (Vec::new(), Vec::new());
    let position = picker.table.position;
    for (defender, group) in &stated.groups {
        let defender = picker.target(defender, &|object| object.zone() == Some(Zone::Battlefield))?;
        let group = picker.different(group, &attackers, &|object| {
            object.controller().is_some_and(|it| position.same_team(it, player))
        })?;
        attacks.extend(group.iter().map(|&attacker| (attacker, defender)));
        attackers.extend(group);
    }
    let exerted = picker.different(&stated.exerting, &[], &|object| attackers.contains(&object.id()))?;
    Ok(Answer::Attack { attacks, exerted })
}

fn block(picker: &mut Picker, question: &Question, stated: &Blocks, blocks: &mut Vec<(ObjectId, ObjectId)>) -> Outcome {
    for (attacker, group) in &stated.0 {
        let attacker = picker.recurring(attacker, &|object| object.is(Status::Attacking))?;
        let is_able = |object: ObjectView| match &question.options {
            Options::Blockers(able) => able.iter().any(|(blocker, _)| *blocker == object.id()),
            _ => true,
        };
        // A name that comes up again means another creature if there is one, else one that blocks several attackers.
        let is_free = |object: ObjectView| is_able(object) && blocks.iter().all(|&(blocker, _)| blocker != object.id());
        let on_it: Vec<_> =
            blocks.iter().filter(|(_, blocked)| *blocked == attacker).map(|&(blocker, _)| blocker).collect();
        let blockers = picker.different(group, &on_it, &is_free)?;
        blocks.extend(blockers.into_iter().map(|blocker| (blocker, attacker)));
    }
    Ok(())
}
