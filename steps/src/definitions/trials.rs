//! Then: what players could do, and what could have happened.

use cucumber::then;
use gatherkin_engine::{Checks, PlayoutEnding};

use super::ensure;
use crate::phrases::*;
use crate::play::{Check, Instruction};
use crate::reading::{Arg, Args, World};
use crate::trouble::Trouble;
use crate::{Keyword, ProblemKind};

#[then(expr = "{subject} can {clause}")]
async fn can(world: &mut World, player: Arg<Subject>, clause: Arg<Clause>) {
    if let Some((Subject(player), Clause(clause))) = (player, clause).read(world)
        && let Some(tried) = world.read_sentence(Keyword::When, &[player, clause].concat()).await
    {
        world.instruct(Instruction::Check(Check::Can(Box::new(tried))));
    }
}

#[then(expr = "{subject} cannot {clause}{reason}")]
async fn cannot(world: &mut World, player: Arg<Subject>, clause: Arg<Clause>, reason: Arg<Reason>) {
    if let Some((Subject(player), Clause(clause), reason)) = (player, clause, reason).read(world)
        && let Some(tried) = world.read_sentence(Keyword::When, &[player, clause].concat()).await
    {
        world.instruct(Instruction::Check(Check::Cannot(Box::new(tried), reason)));
    }
}

#[then(expr = "{player} must choose from {targets}")]
fn must_choose_from(world: &mut World, player: Arg<Player>, listed: Arg<Targets>) {
    if let Some((player, Targets(listed))) = (player, listed).read(world) {
        world.instruct(Instruction::Check(Check::MustChooseFrom(player, listed)));
    }
}

#[then(expr = "{player} has no choice(s) to make")]
fn no_choice(world: &mut World, player: Arg<Player>) {
    world.then_in_game(player, |table, branch, &player| {
        let player = table.player(player);
        ensure(!branch.offered.contains(&player.id()), || format!("{} does have a choice to make.", player.name()))
    });
}

#[then(expr = "it is possible that {clause}")]
async fn possible(world: &mut World, clause: Arg<Clause>) {
    if let Some(Clause(clause)) = clause.read(world)
        && let Some(Instruction::Check(check)) = world.read_sentence(Keyword::Then, &clause).await
    {
        world.instruct(Instruction::Check(Check::Possible(Box::new(check))));
    }
}

#[then(expr = "random play from seed {seed} find(s) no fault(s)")]
fn random_play(world: &mut World, seed: Arg<Seed>) {
    world.then_in_game(seed, |_, branch, &Seed(seed)| match branch.game.play_randomly(seed, Checks::On).ending {
        PlayoutEnding::Fault(message) => {
            Err(Trouble::new(ProblemKind::Fault, format!("Random play found a fault: {message}")))
        }
        _ => Ok(()),
    });
}
