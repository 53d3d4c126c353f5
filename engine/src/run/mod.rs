//! One action being carried out. Rules code reads straight down; a question without an answer unwinds it, and the action
//! is run again from its start once the answer is known.

mod ask;
mod what_if;

use std::collections::VecDeque;

pub(crate) use ask::{Asking, mismatch};

use crate::evaluate::Board;
use crate::events::EffectKey;
use crate::mana::Production;
use crate::state::Tracked;
use crate::surface::Log;
use crate::{Answer, ObjectId, Question, Refusal, RefusalKind, Rule};

/// Events in one action, what-if runs included.
const MOST_EVENTS: usize = 500_000;
/// Objects in one game, counting each zone change.
pub(crate) const MOST_OBJECTS: usize = 200_000;
pub(crate) const MOST_PERMANENTS: usize = 20_000;
/// Effects within effects, such as a replacement that causes another.
const MOST_DEPTH: usize = 200;
/// Life, damage, counters and mana.
const LARGEST_NUMBER: u32 = 1_000_000_000;

pub(crate) type Flow<T = ()> = Result<T, Halt>;

#[derive(Debug)]
pub(crate) enum Halt {
    Asked(Box<Question>),
    Refused(Box<Refusal>),
    GameOver,
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Halt {
        Halt::Refused(Box::new(refusal))
    }
}

impl Refusal {
    pub(crate) fn new(kind: RefusalKind, rules: &[Rule], message: impl Into<String>) -> Refusal {
        Refusal { kind, message: message.into(), rules: rules.to_vec() }
    }

    pub(crate) fn illegal(rules: &[Rule], message: impl Into<String>) -> Refusal {
        Refusal::new(RefusalKind::Illegal, rules, message)
    }

    pub(crate) fn limit(what: &str, most: usize) -> Refusal {
        Refusal::new(RefusalKind::Limit, &[], format!("the game passed the limit of {most} {what}"))
    }

    /// The rules forbid it, as opposed to the engine being unable to tell.
    pub(crate) fn is_verdict(&self) -> bool {
        matches!(self.kind, RefusalKind::Illegal | RefusalKind::LackOfMana)
    }
}

pub(crate) fn refuse<T>(rules: &[Rule], message: impl Into<String>) -> Flow<T> {
    Err(Refusal::illegal(rules, message).into())
}

pub(crate) fn unclear<T>(rules: &[Rule], message: impl Into<String>) -> Flow<T> {
    Err(Refusal::new(RefusalKind::Unclear, rules, message).into())
}

pub(crate) fn within_limit(number: u32) -> Result<u32, Refusal> {
    match number {
        0..=LARGEST_NUMBER => Ok(number),
        _ => Err(Refusal::limit("for a number", LARGEST_NUMBER as usize)),
    }
}

/// Answers questions at random, and keeps the answers so that the action can be replayed.
pub(crate) struct Dice {
    pub chance: fastrand::Rng,
    pub given: Vec<Answer>,
    /// Why every answer to some question was refused.
    pub dead_end: Option<Refusal>,
}

impl Dice {
    pub(crate) fn new(seed: u64) -> Dice {
        Dice { chance: fastrand::Rng::with_seed(seed), given: Vec::new(), dead_end: None }
    }
}

pub(crate) struct Run {
    pub state: Tracked,
    /// `None` when nobody will read it.
    pub log: Option<Log>,
    pub answers: VecDeque<Answer>,
    /// Answers at once whatever `answers` does not.
    pub dice: Option<Dice>,
    /// Every object that has changed zones in this action.
    pub moved: Vec<ObjectId>,
    /// CR 614.5: replacement effects already applied to the event that the present instructions stand in for.
    pub inherited: Vec<EffectKey>,
    /// Cards about to enter, which can't be chosen for anything else meanwhile (CR 614.13a).
    pub entering: Vec<ObjectId>,
    pub production: Production,
    /// CR 101.4: while several players decide whether to pay, the moves that pay wait here, to happen together.
    pub pledged: Option<Vec<crate::events::EventKind>>,
    events: usize,
    depth: usize,
}

impl Run {
    pub(crate) fn new(state: Tracked, log: Option<Log>, answers: VecDeque<Answer>) -> Run {
        Run {
            state,
            log,
            answers,
            dice: None,
            moved: Vec::new(),
            inherited: Vec::new(),
            entering: Vec::new(),
            pledged: None,
            production: Production::default(),
            events: 0,
            depth: 0,
        }
    }

    pub(crate) fn board(&self) -> Board<'_> {
        self.state.board()
    }

    /// Logs the application of a rule. The text is made only if there is a log.
    pub(crate) fn tell(&mut self, rule: Rule, text: impl FnOnce(Board) -> String) {
        if let Some(log) = &mut self.log {
            let mut text = text(self.state.board());
            if let Some(first) = text.get_mut(..1) {
                first.make_ascii_uppercase();
            }
            log.push(rule, text);
        }
    }

    pub(crate) fn cite(&mut self, rule: Rule) {
        if let Some(log) = &mut self.log {
            log.push(rule, String::new());
        }
    }

    pub(crate) fn count_events(&mut self, more: usize) -> Flow {
        self.events = self.events.saturating_add(more);
        if self.events > MOST_EVENTS {
            return Err(Refusal::limit("events in one action", MOST_EVENTS).into());
        }
        if self.state.objects.len() > MOST_OBJECTS {
            return Err(Refusal::limit("objects", MOST_OBJECTS).into());
        }
        Ok(())
    }

    /// Forgets what the last action left behind, also if it was refused halfway.
    pub(crate) fn start_action(&mut self) {
        self.events = 0;
        self.production = Production::default();
        self.answers.clear();
        self.pledged = None;
        self.moved.clear();
        self.inherited.clear();
        self.entering.clear();
        self.dice.iter_mut().for_each(|dice| dice.given.clear());
    }

    /// Bounds the recursion of rules that can call themselves.
    pub(crate) fn nested<T>(&mut self, inner: impl FnOnce(&mut Run) -> Flow<T>) -> Flow<T> {
        if self.depth >= MOST_DEPTH {
            return Err(Refusal::limit("effects within effects", MOST_DEPTH).into());
        }
        self.depth += 1;
        let result = inner(self);
        self.depth -= 1;
        result
    }
}
