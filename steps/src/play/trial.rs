//! Thens: plain checks, and those that try something on a copy of the game.

use std::rc::Rc;

use gatherkin_engine::{Answer, Entity, Options, Rule, Step, Zone};
use itertools::Itertools;

use super::combat::{Declaring, declare};
use super::explore::{explore, settle};
use super::moves::complete;
use super::{Branch, Chore, Declaration, Instruction, Reading, Reply, Stage};
use crate::ProblemKind;
use crate::phrases::{Player, Quantity, Reason, Saying, Target};
use crate::trouble::{Cause, Outcome, Trouble, allowed};

type Test = dyn Fn(&Stage, &Branch) -> Outcome;

pub(crate) enum Check {
    /// Of each game, once the last When has finished.
    Holds(Box<Test>),
    Can(Box<Instruction>),
    Cannot(Box<Instruction>, Reason),
    MustChooseFrom(Player, Vec<Target>),
    Possible(Box<Check>),
}

/// Whether something holds, in each game.
type Findings = Vec<Outcome>;

impl Check {
    /// Also gives the games that the scenario goes on with.
    pub(super) fn judge(&self, stage: &Stage, branches: Vec<Branch>) -> Outcome<(Vec<Branch>, Findings)> {
        match self {
            Check::Holds(test) => {
                let branches = settle(stage, branches)?;
                let findings = branches
                    .iter()
                    .map(|branch| {
                        test(stage, branch).map_err(|trouble| hint_at_timing(stage, branch, trouble).on(branch))
                    })
                    .collect();
                Ok((branches, findings))
            }
            Check::Can(tried) => {
                try_out(stage, tried, branches, &|tried| tried.map_err(|trouble| trouble.caused_by(Cause::Other)))
            }
            Check::Cannot(tried, reason) => try_out(stage, tried, branches, &|tried| match tried {
                Ok(()) => Err(Trouble::failed("The rules allow this.").comparing("illegal", "legal")),
                Err(refusal) if refusal.is_refusal() => {
                    stage.cite(refusal.rules());
                    judge_reason(reason, &refusal)
                }
                Err(other) => Err(other),
            }),
            Check::MustChooseFrom(player, listed) => {
                let reply = Reply { player: Some(*player), asker: None, saying: Saying::Objects(None, Vec::new()) };
                let asked = reply.questions(stage, branches.clone())?;
                let judge =
                    |branch: Branch| same_options(stage, &branch, listed).map_err(|trouble| trouble.on(&branch));
                Ok((branches, asked.into_iter().map(|asked| asked.and_then(|(_, at)| judge(at))).collect()))
            }
            Check::Possible(check) => {
                let (branches, findings) = check.judge(stage, branches)?;
                let (games, failures) = (findings.len(), findings.into_iter().filter_map(Result::err).collect_vec());
                if let Some(mistake) = failures.iter().find(|trouble| trouble.kind() != ProblemKind::Failed) {
                    return Err(mistake.clone());
                }
                let impossible = failures.first().filter(|_| failures.len() == games);
                let finding = impossible
                    .map_or(Ok(()), |first| Err(first.clone().advise("It holds under none of the open answers.")));
                Ok((branches, vec![finding]))
            }
        }
    }
}

/// The commonest slip is to expect a result of something that has not happened yet.
fn hint_at_timing(stage: &Stage, branch: &Branch, trouble: Trouble) -> Trouble {
    let table = stage.table(branch);
    match table.position.zone(Zone::Stack).first() {
        _ if trouble.kind() != ProblemKind::Failed || !branch.open_answers.is_empty() => trouble,
        None if matches!(table.position.step(), Step::DeclareAttackers | Step::DeclareBlockers) => trouble.advise(
            "No combat damage has been dealt yet. If it should have been, add `And combat damage is dealt` before this step.",
        ),
        Some(&top) => {
            let top = table.subject(top);
            trouble.advise(format!("{top} is still on the stack. If it should have resolved, add `And the stack resolves` before this step."))
        }
        None => trouble,
    }
}

/// Tries an action or an answer on a copy of each game, and judges how it went.
fn try_out(
    stage: &Stage,
    tried: &Instruction,
    branches: Vec<Branch>,
    judge: &dyn Fn(Outcome) -> Outcome,
) -> Outcome<(Vec<Branch>, Findings)> {
    let finding =
        |branch: &Branch, outcome: Outcome<Branch>| judge(outcome.map(drop)).map_err(|trouble| trouble.on(branch));
    match tried {
        Instruction::Act(act) => {
            let branches = act.approach(stage, branches)?;
            let findings = branches
                .iter()
                .map(|branch| finding(branch, act.perform(stage, branch.clone(), Reading::Strict)))
                .collect();
            Ok((branches, findings))
        }
        Instruction::Declare(declaration) => {
            let branches = declaration.approach(stage, branches)?;
            let try_it = |branch: &Branch| match branch.game.question() {
                Some(_) => declare(stage, branch, Reading::Strict),
                None => Err(declaration.missed(stage, branch.game.position())),
            };
            let findings =
                reach(stage, declaration, &branches)?.iter().map(|branch| finding(branch, try_it(branch))).collect();
            Ok((branches, findings))
        }
        Instruction::Reply(reply) => {
            let judge =
                |(first, at): (Branch, Branch)| finding(&at, reply.attempt(stage, &first, &at, Reading::Strict));
            let findings =
                reply.questions(stage, branches.clone())?.into_iter().map(|asked| asked.and_then(judge)).collect();
            Ok((branches, findings))
        }
        Instruction::Given(_) | Instruction::Check(_) => Err(Trouble::invalid("This is not an action or an answer.")),
    }
}

/// Copies of the games, moved on to where the declaration is made.
fn reach(stage: &Stage, declaration: &Rc<Declaration>, branches: &[Branch]) -> Outcome<Vec<Branch>> {
    let mut copies = branches.to_vec();
    for copy in &mut copies {
        copy.begin_when(stage.step());
        copy.chores =
            [Chore::Declare(Declaring::of(copy.game.position(), vec![Rc::clone(declaration)]).on_trial())].into();
    }
    explore(stage, copies, &|branch, question| Ok(declaration.is_asked(stage, branch, question)))
}

fn judge_reason(reason: &Reason, refusal: &Trouble) -> Outcome {
    let actual = refusal.message();
    match (reason.lack_of_mana, refusal.cause() == Cause::LackOfMana) {
        (true, false) => return Err(Trouble::failed(format!("Something other than mana is in the way: {actual}"))),
        (false, true) => {
            let advice = "Give the player mana, or end the sentence with `for lack of mana`.";
            return Err(Trouble::failed(format!("Mana is the only obstacle: {actual}")).advise(advice));
        }
        _ => {}
    }
    match &reason.rule {
        Some(wanted) if !refusal.rules().iter().any(|&rule| is_within(rule, wanted)) => {
            let trouble = Trouble::failed(format!("This is illegal, but not because of rule {wanted}: {actual}"));
            Err(trouble.comparing(wanted, &refusal.rules().iter().join(", ")))
        }
        _ => Ok(()),
    }
}

/// Whether a rule is the one with this number or a subrule of it: 613.1a is within 613.1, and 613.10 is not.
fn is_within(rule: Rule, number: &str) -> bool {
    rule.number().strip_prefix(number).is_some_and(|rest| {
        rest.is_empty()
            || rest.starts_with('.')
            || number.ends_with(|c: char| c.is_ascii_digit()) && rest.starts_with(char::is_alphabetic)
    })
}

fn same_options(stage: &Stage, branch: &Branch, listed: &[Target]) -> Outcome {
    let table = stage.table(branch);
    let mut offered: Vec<Entity> = Vec::new();
    match branch.game.question().map(|question| &question.options) {
        Some(Options::Entities { from, min: 0..=1, max: 1 }) => {
            for &entity in from {
                if allowed(
                    branch.after(stage, Answer::Entities(vec![entity])).and_then(|next| complete(stage, &next.game)),
                )? {
                    offered.push(entity);
                }
            }
        }
        Some(Options::Entities { from, .. }) => offered.clone_from(from),
        Some(Options::Slots(slots)) => offered.extend(slots.iter().flatten().unique()),
        Some(Options::Cast(cards)) => offered.extend(cards.iter().map(|&card| Entity::from(card))),
        _ => {}
    }
    let (mut named, mut holds) = (Vec::new(), true);
    for target in listed {
        let fitting = table.entities(target)?;
        let count = fitting.iter().filter(|entity| offered.contains(entity)).count();
        holds &= match target {
            Target::Object(reference) if matches!(reference.quantity, Quantity::Exactly(_)) => {
                reference.quantity.admits(count)
            }
            _ => count == fitting.len(),
        };
        named.extend(fitting);
    }
    if holds && offered.iter().all(|entity| named.contains(entity)) {
        return Ok(());
    }
    let lines = |entities: &[Entity]| entities.iter().map(|&entity| table.call_entity(entity)).sorted().join("\n");
    Err(Trouble::failed(format!("The choice is from {}.", table.list(&offered)))
        .comparing(&lines(&named), &lines(&offered)))
}
