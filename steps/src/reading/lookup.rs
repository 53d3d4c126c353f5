//! Finds a sentence's step definition.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use cucumber::gherkin::{self, StepType};
use cucumber::step::{Collection, Context, Step};

use super::World;
use crate::Keyword;

/// How many sentences a thread remembers.
const REMEMBERED: usize = 4096;

static DEFINITIONS: LazyLock<Collection<World>> = LazyLock::new(<World as cucumber::World>::collection);

thread_local! {
    /// Cucumber tries every pattern on every step, and suites repeat their sentences.
    static KNOWN: RefCell<HashMap<(Keyword, String), Option<Match>>> = RefCell::default();
}

#[derive(Clone)]
pub(super) struct Match {
    pub(super) definition: Step<World>,
    /// The bytes of each parameter.
    pub(super) places: Vec<(usize, usize)>,
    pub(super) context: Context,
}

pub(super) fn look_up(keyword: Keyword, text: &str) -> Option<Match> {
    KNOWN.with_borrow_mut(|known| {
        if known.len() == REMEMBERED {
            known.clear();
        }
        known.entry((keyword, text.to_owned())).or_insert_with(|| find(keyword, text)).clone()
    })
}

fn find(keyword: Keyword, text: &str) -> Option<Match> {
    let (&definition, places, _, context) = DEFINITIONS.find(&cucumber_step(keyword, text)).ok()??;
    Some(Match { definition, places: (1..places.len()).filter_map(|group| places.get(group)).collect(), context })
}

fn cucumber_step(keyword: Keyword, text: &str) -> gherkin::Step {
    let ty = match keyword {
        Keyword::Given => StepType::Given,
        Keyword::When => StepType::When,
        Keyword::Then => StepType::Then,
    };
    let (span, position) = Default::default();
    gherkin::Step { keyword: String::new(), ty, value: text.to_owned(), docstring: None, table: None, span, position }
}
