//! How a scenario came out, and how a run did.

use std::fmt;

use gatherkin_steps::ProblemKind;
use serde::{Deserialize, Serialize};

use crate::run::Played;

pub(crate) const PENDING_PASSES: &str = "this scenario passes now: remove its @pending tag";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Passed,
    Failed,
    Invalid,
    Unsupported,
    Fault,
    Pending,
}

impl Outcome {
    pub(crate) fn of(played: &Played) -> Outcome {
        let problems = &played.verdict.problems;
        let has = |kind| problems.iter().any(|problem| problem.kind == kind);
        let pending = played.entry.scenario.is_some_and(|scenario| scenario.has_tag("pending"));
        // @pending excuses neither a fault nor a mistake, so those outrank whatever was found with them.
        if has(ProblemKind::Fault) {
            Outcome::Fault
        } else if has(ProblemKind::Invalid) || !played.entry.mistakes().is_empty() {
            Outcome::Invalid
        } else if problems.is_empty() {
            if pending { Outcome::Failed } else { Outcome::Passed }
        } else if pending {
            Outcome::Pending
        } else if has(ProblemKind::Unsupported) {
            Outcome::Unsupported
        } else {
            Outcome::Failed
        }
    }

    /// Whether a build may be green with it.
    pub(crate) fn is_acceptable(self) -> bool {
        matches!(self, Outcome::Passed | Outcome::Pending)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Outcome::Passed => "passed",
            Outcome::Failed => "failed",
            Outcome::Invalid => "invalid",
            Outcome::Unsupported => "unsupported",
            Outcome::Fault => "fault",
            Outcome::Pending => "pending",
        })
    }
}

/// Displays as the last line of a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
}

impl Tally {
    pub(crate) fn is_green(self) -> bool {
        self.failed == 0 && self.passed + self.skipped > 0
    }
}

impl FromIterator<Outcome> for Tally {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Tally {
        let mut tally = Tally::default();
        for outcome in outcomes {
            match outcome {
                Outcome::Passed => tally.passed += 1,
                Outcome::Pending => tally.skipped += 1,
                _ => tally.failed += 1,
            }
        }
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} passed, {} failed", self.passed, self.failed)?;
        if self.skipped > 0 {
            write!(f, ", {} skipped", self.skipped)?;
        }
        Ok(())
    }
}
