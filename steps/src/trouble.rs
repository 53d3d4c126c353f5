//! Why a step cannot go on.

use std::ops::Range;

use gatherkin_engine::{Refusal, RefusalKind, Rule};
use pretty_assertions::StrComparison;

use crate::play::Branch;
use crate::{Problem, ProblemKind};

pub(crate) type Outcome<T = ()> = Result<T, Trouble>;

/// A [`Problem`], with what the steps need to know in order to recover from it.
#[derive(Clone)]
pub(crate) struct Trouble(Box<Details>);

#[derive(Clone)]
struct Details {
    problem: Problem,
    cause: Cause,
    rules: Vec<Rule>,
    branch: Option<Branch>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The rules forbid an action or answer.
    Illegal,
    /// Only mana stands in the way of an action or answer.
    LackOfMana,
    /// A reference fits nothing in this game.
    Absent,
    /// A question has too many answers to explore.
    TooManyAnswers,
    Other,
}

impl Trouble {
    pub(crate) fn new(kind: ProblemKind, message: impl Into<String>) -> Trouble {
        let message = message.into();
        let problem = Problem { kind, step: None, span: None, message, advice: None, diff: None, open_answers: vec![] };
        Trouble(Box::new(Details { problem, cause: Cause::Other, rules: vec![], branch: None }))
    }

    pub(crate) fn failed(message: impl Into<String>) -> Trouble {
        Trouble::new(ProblemKind::Failed, message)
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Trouble {
        Trouble::new(ProblemKind::Invalid, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Trouble {
        Trouble::new(ProblemKind::Fault, message)
    }

    pub(crate) fn illegal(message: impl Into<String>) -> Trouble {
        Trouble::failed(message).caused_by(Cause::Illegal)
    }

    pub(crate) fn caused_by(mut self, cause: Cause) -> Trouble {
        self.0.cause = cause;
        self
    }

    pub(crate) fn advise(mut self, advice: impl Into<String>) -> Trouble {
        self.0.problem.advice = Some(advice.into());
        self
    }

    /// Advice on why the rules forbid something, if they do.
    pub(crate) fn advise_if_illegal(self, advice: Option<impl Into<String>>) -> Trouble {
        match advice {
            Some(advice) if self.cause() == Cause::Illegal => self.advise(advice),
            _ => self,
        }
    }

    pub(crate) fn at(mut self, span: &Range<usize>) -> Trouble {
        self.0.problem.span.get_or_insert_with(|| span.clone());
        self
    }

    pub(crate) fn in_step(mut self, step: usize) -> Trouble {
        self.0.problem.step.get_or_insert(step);
        self
    }

    /// Records the game in which it arose.
    pub(crate) fn on(mut self, branch: &Branch) -> Trouble {
        self.0.branch.get_or_insert_with(|| branch.clone());
        self
    }

    pub(crate) fn comparing(mut self, expected: &str, actual: &str) -> Trouble {
        let colored = StrComparison::new(expected, actual).to_string();
        let mut pieces = colored.split('\u{1b}');
        let first = pieces.next().unwrap_or_default();
        let plain: String = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, text)| text)).collect();
        let plain = format!("{first}{plain}");
        let lines = plain.split_once('\n').map_or("", |(_header, lines)| lines.trim_end());
        self.0.problem.diff = Some(format!("< expected / actual >\n{lines}"));
        self
    }

    /// Turns a refusal of something in a Given into a mistake in the scenario.
    pub(crate) fn in_setup(mut self) -> Trouble {
        if self.kind() == ProblemKind::Failed {
            self.0.problem.kind = ProblemKind::Invalid;
        }
        self
    }

    /// Joins the refusals of two ways to do one thing. If one lacks only mana, mana is the only obstacle.
    pub(crate) fn or(mut self, other: Trouble) -> Trouble {
        match (self.cause(), other.cause()) {
            (Cause::Illegal, Cause::LackOfMana) => other,
            (mine, theirs) => {
                let new: Vec<_> = other.rules().iter().filter(|rule| !self.rules().contains(rule)).copied().collect();
                self.0.rules.extend(new.into_iter().filter(|_| mine == theirs));
                self
            }
        }
    }

    pub(crate) fn kind(&self) -> ProblemKind {
        self.0.problem.kind
    }

    pub(crate) fn cause(&self) -> Cause {
        self.0.cause
    }

    pub(crate) fn is_refusal(&self) -> bool {
        matches!(self.cause(), Cause::Illegal | Cause::LackOfMana)
    }

    pub(crate) fn message(&self) -> &str {
        &self.0.problem.message
    }

    pub(crate) fn rules(&self) -> &[Rule] {
        &self.0.rules
    }

    pub(crate) fn branch(&self) -> Option<&Branch> {
        self.0.branch.as_ref()
    }

    pub(crate) fn into_problem(self) -> Problem {
        let Details { mut problem, branch, .. } = *self.0;
        problem.open_answers = branch.map(|branch| branch.open_answers()).unwrap_or_default();
        if problem.advice.is_none() && problem.kind == ProblemKind::Failed {
            problem.advice = problem.open_answers.last().map(|answer| {
                format!("A question was left open, and this fails if `{answer}`. Write the answer that you mean, in that form, after the step that raises it.")
            });
        }
        problem
    }
}

impl From<Refusal> for Trouble {
    fn from(refusal: Refusal) -> Trouble {
        let (kind, cause) = match refusal.kind {
            RefusalKind::Illegal => (ProblemKind::Failed, Cause::Illegal),
            RefusalKind::LackOfMana => (ProblemKind::Failed, Cause::LackOfMana),
            RefusalKind::Unclear => (ProblemKind::Invalid, Cause::Other),
            RefusalKind::Unsupported => (ProblemKind::Unsupported, Cause::Other),
            _ => (ProblemKind::Fault, Cause::Other),
        };
        let reason = refusal.message.trim_end_matches('.');
        let cited = refusal.rules.first().map(|rule| format!(" (rule {rule})")).unwrap_or_default();
        let mut letters = reason.chars();
        let initial: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
        let mut trouble = Trouble::new(kind, format!("{initial}{}{cited}.", letters.as_str())).caused_by(cause);
        trouble.0.rules = refusal.rules;
        if cause == Cause::LackOfMana {
            trouble = trouble.advise("Give the player lands, a mana pool or `unlimited mana` in a Given step.");
        }
        trouble
    }
}

/// Gathers the refusals of several ways to do one thing.
#[derive(Default)]
pub(crate) struct Refusals(Option<Trouble>);

impl Refusals {
    /// Keeps a refusal and gives `None`. Any other trouble is passed on.
    pub(crate) fn sift<T>(&mut self, outcome: Outcome<T>) -> Outcome<Option<T>> {
        match outcome {
            Ok(value) => Ok(Some(value)),
            Err(trouble) if trouble.is_refusal() => {
                self.0 = Some(match self.0.take() {
                    Some(earlier) => earlier.or(trouble),
                    None => trouble,
                });
                Ok(None)
            }
            Err(trouble) => Err(trouble),
        }
    }

    pub(crate) fn into_trouble(self) -> Trouble {
        self.0.unwrap_or_else(|| Trouble::limit("The game asked a question that has no answer."))
    }
}

/// Whether the rules allow what was tried.
pub(crate) fn allowed<T>(outcome: Outcome<T>) -> Outcome<bool> {
    Ok(Refusals::default().sift(outcome)?.is_some())
}

/// Advice that names the known word nearest to a misspelt one.
pub(crate) fn did_you_mean(word: &str, known: impl IntoIterator<Item = String>) -> Option<String> {
    let word = word.to_lowercase();
    let scored = known.into_iter().map(|known| (strsim::damerau_levenshtein(&word, &known.to_lowercase()), known));
    let (distance, nearest) = scored.min()?;
    (distance <= 1 + word.len() / 4).then(|| format!("Did you mean \"{nearest}\"?"))
}
