//! Matches an answer step with the question that it answers.

use std::cell::RefCell;

use gatherkin_engine::{Answer, Color, Options, Purpose, Question};
use itertools::Itertools;

use super::{Branch, Reading, Stage};
use crate::phrases::{Aim, Noun, Player, Reference, Saying, Target};
use crate::play::explore::explore;
use crate::play::moves::{by_default, complete, has_alternatives};
use crate::play::picker::attempt;
use crate::telling::question_phrase;
use crate::trouble::{Cause, Outcome, Refusals, Trouble};

mod wording;

pub(crate) struct Reply {
    /// `None` where chance answers.
    pub(crate) player: Option<Player>,
    pub(crate) asker: Option<Reference>,
    pub(crate) saying: Saying,
}

impl Reply {
    /// Answers the next question of its kind in each game.
    pub(super) fn give(&self, stage: &Stage, branches: Vec<Branch>) -> Outcome<Vec<Branch>> {
        let (misfit, passed_over) = (RefCell::new(None), RefCell::new(Vec::new()));
        let halted = explore(stage, branches, &|branch, question| {
            let Some(at) = self.addressed(stage, branch, question)? else {
                let (table, mut passed_over) = (stage.table(branch), passed_over.borrow_mut());
                if passed_over.len() < 20 && !matches!(question.purpose, Purpose::Attackers | Purpose::Blockers) {
                    passed_over.push(format!(
                        "{} is asked {}",
                        table.name(question.player),
                        question_phrase(table, question)
                    ));
                }
                return Ok(false);
            };
            // A question with one legal answer takes the step only if the step names that answer.
            match self.attempt(stage, branch, &at, Reading::Lenient).and_then(|next| complete(stage, &next.game)) {
                Err(trouble)
                    if (trouble.is_refusal() || trouble.cause() == Cause::Absent)
                        && !has_alternatives(stage, branch, question)? =>
                {
                    *misfit.borrow_mut() = Some(trouble.on(branch));
                    Ok(false)
                }
                _ => Ok(true),
            }
        })?;
        if let Some(finished) = halted.iter().find(|branch| branch.game.question().is_none()) {
            let never_asked = || self.never_asked(stage, finished, &passed_over.into_inner());
            return Err(misfit.into_inner().unwrap_or_else(never_asked));
        }
        self.require_one_source(stage, &halted)?;
        let answer = |mut branch: Branch| {
            branch.begin_when(stage.step());
            let at = self.locate(stage, &branch)?;
            self.attempt(stage, &branch, &at, Reading::Lenient).map_err(|trouble| trouble.on(&at))
        };
        halted.into_iter().map(answer).collect()
    }

    /// In each game, where the next question of its kind is first met, and where it stands past any "may".
    pub(super) fn questions(&self, stage: &Stage, branches: Vec<Branch>) -> Outcome<Vec<Outcome<(Branch, Branch)>>> {
        let halted =
            explore(stage, branches, &|branch, question| Ok(self.addressed(stage, branch, question)?.is_some()))?;
        self.require_one_source(stage, &halted)?;
        Ok(halted.into_iter().map(|branch| self.locate(stage, &branch).map(|at| (branch, at))).collect())
    }

    pub(super) fn attempt(&self, stage: &Stage, first: &Branch, at: &Branch, reading: Reading) -> Outcome<Branch> {
        let declines =
            matches!(&self.saying, Saying::Objects(_, aims) if aims.iter().all(|aim| matches!(aim, Aim::Nothing)));
        if declines && first.game.question().is_some_and(is_may) {
            return attempt(stage, first, reading, &|_, next| next.answer(stage, Answer::No));
        }
        attempt(stage, at, reading, &|picker, next| wording::say(&self.saying, picker, next))
    }

    fn locate(&self, stage: &Stage, branch: &Branch) -> Outcome<Branch> {
        let at = branch.game.question().map(|question| self.addressed(stage, branch, question)).transpose()?;
        at.flatten().ok_or_else(|| self.never_asked(stage, branch, &[]))
    }

    /// The game at the question that this answers, if that is the open one or the open one leads straight to it.
    fn addressed(&self, stage: &Stage, branch: &Branch, question: &Question) -> Outcome<Option<Branch>> {
        if self.player.is_some_and(|player| !branch.game.position().deciders(question).contains(&stage.player(player)))
            || !self.is_asked_by(stage, branch, question)
        {
            return Ok(None);
        }
        if self.suits(stage, branch, question)? {
            return Ok(Some(branch.clone()));
        }
        match (&self.saying, question.purpose) {
            (
                Saying::Yes
                | Saying::No
                | Saying::Anything
                | Saying::Order(..)
                | Saying::Trigger(..)
                | Saying::WinFlip
                | Saying::LoseFlip
                | Saying::Roll(_),
                _,
            )
            | (Saying::Objects(Some(Purpose::Random), _) | Saying::KeepTargets, _) => Ok(None),
            // The "may" offers the choice only if saying no does away with it.
            _ if is_may(question) => Ok(match self.beyond(stage, branch, question, Answer::Yes)? {
                Some(at) if self.beyond(stage, branch, question, Answer::No)?.is_none() => Some(at),
                _ => None,
            }),
            (Saying::Objects(_, aims), Purpose::X | Purpose::Choose)
                if matches!(question.options, Options::Number { .. }) =>
            {
                let size = |aim: &Aim| match aim {
                    Aim::At(Target::Object(reference)) => reference.wanted(),
                    Aim::At(Target::Player(_)) => 1,
                    _ => 0,
                };
                let x: usize = aims.iter().map(size).sum();
                let is_for_x = |at: &Branch| {
                    at.game.question().is_some_and(
                        |then| matches!(then.options, Options::Entities { min, max, .. } if min == x && max == x),
                    )
                };
                Ok(self
                    .beyond(stage, branch, question, Answer::Number(x.try_into().unwrap_or(u32::MAX)))?
                    .filter(is_for_x))
            }
            _ => Ok(None),
        }
    }

    /// The game after an answer, if the same source then asks the same player a question of this kind.
    fn beyond(&self, stage: &Stage, branch: &Branch, question: &Question, answer: Answer) -> Outcome<Option<Branch>> {
        let Some(next) = Refusals::default().sift(branch.after(stage, answer))? else { return Ok(None) };
        let Some(then) = next.game.question() else { return Ok(None) };
        // A target is not what a "may" on resolution offers.
        let is_offered = !is_may(question) || then.purpose != Purpose::Target;
        let follows = is_offered
            && (then.player, then.source) == (question.player, question.source)
            && self.suits(stage, &next, then)?;
        Ok(follows.then_some(next))
    }

    fn is_asked_by(&self, stage: &Stage, branch: &Branch, question: &Question) -> bool {
        let Some(asker) = &self.asker else { return true };
        let table = stage.table(branch);
        let asker = if let Noun::Ability { of, .. } = &asker.noun { of } else { asker };
        let source = question.source.map(|source| table.position.object(source).piece());
        table.fitting(asker).into_iter().any(|object| Some(object.source().unwrap_or(object).piece()) == source)
    }

    /// Whether the question is of the kind that this answers.
    fn suits(&self, stage: &Stage, branch: &Branch, question: &Question) -> Outcome<bool> {
        let purpose = question.purpose;
        let is_offer = matches!(purpose, Purpose::Cast | Purpose::NewTargets);
        Ok(match (&self.saying, &question.options) {
            (Saying::Objects(None, _), options) => {
                is_offer
                    || matches!(options, Options::Entities { .. })
                        && !matches!(purpose, Purpose::Random | Purpose::KeepOnTop)
            }
            (Saying::Objects(Some(Purpose::Target), _), _) => matches!(purpose, Purpose::Target | Purpose::NewTargets),
            (Saying::Trigger(..), _) => purpose == Purpose::OrderTriggers,
            (Saying::Order(Purpose::OrderTriggers, _), _) => {
                matches!(purpose, Purpose::OrderTriggers | Purpose::OrderCopies)
            }
            (Saying::Objects(Some(wanted), _) | Saying::Order(wanted, _), _) => purpose == *wanted,
            (Saying::Yes | Saying::No, _) => is_may(question) || is_offer && !branch.accepted,
            (Saying::Number(_), options) => matches!(options, Options::Number { .. }) && purpose != Purpose::Roll,
            (Saying::Mana(_), Options::Words(words)) => words.iter().any(|word| word.parse::<Color>().is_ok()),
            (Saying::Mana(_), options) => matches!(options, Options::Mana(_)),
            (Saying::Modes(_), options) => matches!(options, Options::Modes { .. }),
            (Saying::Type(_), _) => purpose == Purpose::Type,
            (Saying::Name(_), _) => purpose == Purpose::CardName,
            (Saying::Option(_), options) => matches!(options, Options::Words(_)) && purpose != Purpose::CardName,
            (Saying::KeepTargets, _) => purpose == Purpose::NewTargets,
            (Saying::Put(..), Options::Entities { from, .. }) => purpose == Purpose::KeepOnTop && from.len() == 1,
            (Saying::Put(..), _) => purpose == Purpose::TopOrBottom,
            // Dividing names the targets too.
            (Saying::Shares(_), Options::Entities { from, max, .. }) if purpose == Purpose::Target => {
                let mut divides = false;
                for count in 1..=from.len().min(*max).min(2) {
                    divides |= self
                        .beyond(stage, branch, question, Answer::Entities(from[..count].to_vec()))?
                        .is_some_and(|next| next.game.question().is_some_and(|then| then.purpose == Purpose::Assign));
                }
                divides
            }
            (Saying::Shares(_), options) => matches!(options, Options::Shares { .. }),
            (Saying::WinFlip | Saying::LoseFlip, _) => purpose == Purpose::Flip,
            (Saying::Roll(_), _) => purpose == Purpose::Roll,
            (Saying::Anything, _) => {
                let is_declared = matches!(branch.chores.front(), Some(super::Chore::Declare(declaring)) if declaring.awaits(stage, branch, question));
                !is_declared
                    && by_default(stage, branch, question)?.is_none()
                    && has_alternatives(stage, branch, question)?
            }
        })
    }

    fn require_one_source(&self, stage: &Stage, branches: &[Branch]) -> Outcome {
        if self.asker.is_some() || branches.len() < 2 {
            return Ok(());
        }
        let source = |branch: &Branch| {
            let table = stage.table(branch);
            let source = branch.game.question()?.source;
            Some(source.map_or_else(|| "the rules".to_owned(), |source| table.call_source(source)))
        };
        match &branches.iter().filter_map(source).unique().take(2).collect_vec()[..] {
            [one, other] => {
                Err(Trouble::invalid(format!("Depending on an open question, this would answer {one} or {other}."))
                    .advise(format!("End the step with `for {one}`, or answer the earlier question first."))
                    .on(&branches[0]))
            }
            _ => Ok(()),
        }
    }

    fn never_asked(&self, stage: &Stage, branch: &Branch, passed_over: &[String]) -> Trouble {
        let who = self.player.map_or("anyone", |player| stage.table(branch).player(player).name());
        let advice = match passed_over {
            [] if matches!(self.saying, Saying::Objects(Some(Purpose::Sacrifice | Purpose::Discard), _)) => {
                "This sentence answers a spell or ability that is resolving. For a cost, end the step that casts or activates with `sacrificing O` or `discarding O`.".to_owned()
            }
            [] => "An answer comes right after the step that raises its question, and a spell asks nothing until it resolves.".to_owned(),
            _ => format!("The game does ask other things: {}.", passed_over.iter().unique().take(4).join("; ")),
        };
        Trouble::failed(format!("The game does not ask {who} a question that this answers.")).advise(advice).on(branch)
    }
}

fn is_may(question: &Question) -> bool {
    question.options == Options::YesNo && !matches!(question.purpose, Purpose::Flip | Purpose::TopOrBottom)
}
