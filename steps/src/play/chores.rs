//! What a When goes on to do by passing priority, between the questions that it raises.

use gatherkin_engine::{Action, Mana, ObjectId, PlayerId, Position, Step, Zone};

use super::combat::Declaring;
use super::{Branch, Stage};
use crate::limits;
use crate::trouble::{Outcome, Trouble};

#[derive(Clone, PartialEq)]
pub(crate) enum Chore {
    TapForMana(PlayerId, ObjectId, Option<Mana>),
    ResolveTop,
    ResolveStack,
    Move(Journey),
    Declare(Declaring),
}

/// A move to the next such step to begin.
#[derive(Clone, PartialEq)]
pub(crate) struct Journey {
    pub(super) step: Step,
    pub(super) whose: Option<PlayerId>,
    steps_begun: u32,
    /// The earliest turn in which the step counts.
    first_turn: u32,
    /// The turn in which the step was last seen to lie ahead.
    due_in: Option<u32>,
}

impl Chore {
    pub(crate) fn move_to(position: Position, step: Step, whose: Option<PlayerId>) -> Chore {
        Chore::Move(Journey {
            step,
            whose,
            steps_begun: position.steps_begun(),
            first_turn: position.turns_begun(),
            due_in: None,
        })
    }

    pub(crate) fn end_turn(position: Position) -> Chore {
        let (steps_begun, first_turn) = (position.steps_begun(), position.turns_begun() + 1);
        Chore::Move(Journey { step: Step::Upkeep, whose: None, steps_begun, first_turn, due_in: None })
    }
}

impl Journey {
    fn has_arrived(&mut self, position: Position) -> Outcome<bool> {
        let (now, turn) = (position.step(), position.turns_begun());
        let counts = turn >= self.first_turn && self.whose.is_none_or(|player| position.is_active(player));
        if counts && now == self.step && position.steps_begun() > self.steps_begun {
            return Ok(true);
        }
        if self.step.is_combat() && self.due_in.is_some_and(|due| turn > due || now > self.step) {
            let advice = match self.step {
                Step::FirstStrikeDamage => {
                    "It happens only if an attacker or blocker has first strike or double strike (rule 510.4)."
                }
                _ => {
                    "With no attackers there is no blocking and no combat damage (rule 508.8). Declare an attack first."
                }
            };
            return Err(Trouble::failed(format!("The {} is skipped.", self.step)).advise(advice));
        }
        if turn > self.first_turn + limits::TURNS {
            return Err(Trouble::failed(format!("No such {} begins within {} turns.", self.step, limits::TURNS)));
        }
        self.due_in = (counts && now < self.step).then_some(turn);
        Ok(false)
    }
}

/// Works on the first chore, in a game with no open question, until something resolves, a step ends or it is done.
pub(super) fn advance(stage: &Stage, branch: &mut Branch) -> Outcome {
    let Some(mut chore) = branch.chores.pop_front() else { return Ok(()) };
    let position = branch.game.position();
    let is_done = match &mut chore {
        Chore::TapForMana(player, source, mana) => {
            give_priority(stage, branch, *player)?;
            return branch.act(stage, *player, Action::TapForMana(*source, *mana));
        }
        Chore::ResolveTop => return pass_in_succession(stage, branch),
        Chore::Declare(declaring) => declaring.is_over(stage, position)?,
        _ if position.is_over() => true,
        Chore::ResolveStack => position.zone(Zone::Stack).is_empty(),
        Chore::Move(journey) => journey.has_arrived(position)?,
    };
    if is_done {
        return Ok(());
    }
    branch.chores.push_front(chore);
    pass_in_succession(stage, branch)
}

/// CR 117.4
fn pass_in_succession(stage: &Stage, branch: &mut Branch) -> Outcome {
    while let Some(holder) = branch.game.position().priority() {
        let is_last = branch.game.position().is_last_pass();
        branch.act(stage, holder, Action::Pass)?;
        if is_last {
            break;
        }
    }
    Ok(())
}

/// The others pass until the player has priority, so long as nothing comes of it.
pub(super) fn give_priority(stage: &Stage, branch: &mut Branch, player: PlayerId) -> Outcome {
    loop {
        let position = branch.game.position();
        let name = position.player(player).name();
        match position.priority() {
            Some(holder) if position.same_team(holder, player) => return Ok(()),
            Some(holder) if !position.is_last_pass() => branch.act(stage, holder, Action::Pass)?,
            Some(holder) => {
                let holder = position.player(holder).name();
                let message = format!(
                    "{name} does not get priority: if {holder} passes, something resolves or the step ends (rule 117.4)."
                );
                return Err(Trouble::failed(message)
                    .advise(format!("If that is meant, add `And {holder} passes priority` first.")));
            }
            None => return Err(Trouble::failed(format!("{name} cannot act, because the game is over."))),
        }
    }
}
