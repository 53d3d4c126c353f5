//! What a runner gives the steps, and what it gets back.

use std::fmt;
use std::ops::Range;

use gatherkin_engine::{Card, Unreadable};

/// `And` and `But` take the keyword of the step before them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Keyword {
    Given,
    When,
    Then,
}

impl fmt::Display for Keyword {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// One step of a scenario, Background steps included.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub keyword: Keyword,
    /// What follows the keyword.
    pub text: String,
    pub doc_string: Option<String>,
}

/// Where the cards that a scenario names come from.
pub trait CardSource: Sync {
    /// Looks up a whole card's name, or else a face's name.
    fn find(&self, name: &str) -> Result<Card, MissingCard>;
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum MissingCard {
    /// No source has it. The advice names the nearest card, or says how to get card data.
    Unknown {
        advice: String,
    },
    Unreadable(Unreadable),
    /// A real card that the engine cannot read, whose text is not at hand.
    KnownUnreadable,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The game went otherwise than the scenario says.
    Failed,
    /// The scenario cannot be understood.
    Invalid,
    /// The engine lacks a real card, keyword or mechanic.
    Unsupported,
    /// The engine panicked, broke an invariant or passed a limit.
    Fault,
}

/// Why a scenario did not pass. All text is plain, without colour codes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    pub kind: ProblemKind,
    /// Index of the step at fault, if one is.
    pub step: Option<usize>,
    /// Bytes of that step's text to point at.
    pub span: Option<Range<usize>>,
    /// One sentence.
    pub message: String,
    /// What to write instead.
    pub advice: Option<String>,
    /// Expected against actual, as a diff.
    pub diff: Option<String>,
    /// The open questions and the answers under which it went wrong, as answer sentences.
    pub open_answers: Vec<String>,
}

/// One thing that happened, in plain English.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LogLine {
    /// Index of the step during which it happened.
    pub step: usize,
    pub text: String,
    pub rule: Option<String>,
}

/// One way the scenario's game went.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Account {
    /// Answers given to open questions, as answer sentences.
    pub open_answers: Vec<String>,
    pub log: Vec<LogLine>,
    /// Players, zones and the stack, as lines of text.
    pub board: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Verdict {
    /// Empty if the scenario passed. Mistakes found before playing all come at once.
    pub problems: Vec<Problem>,
    /// The game that failed or, with [`Detail::Always`], the first that passed.
    pub account: Option<Account>,
    /// Every rule that the engine cited under any answer, sorted.
    pub rules_applied: Vec<String>,
}

/// When a [`Verdict`] carries an [`Account`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    OnFailure,
    Always,
}

/// What can be told of a scenario without playing it.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Survey {
    pub problems: Vec<Problem>,
    /// The names it looks up in the [`CardSource`], as written, whether found or not.
    pub cards: Vec<String>,
}

/// One distinct ending of a scenario.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    pub account: Account,
    /// The asked-about object's characteristics, layer by layer, as lines of text.
    pub why: Vec<String>,
}

/// One entry of the step reference.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sentence {
    pub keyword: Keyword,
    /// Such as `P has N life`.
    pub pattern: &'static str,
    pub notes: &'static str,
    pub example: &'static str,
}
