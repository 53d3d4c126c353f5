//! A scenario and how it went.

use gatherkin_steps::{CardSource, Detail, Verdict};
use tokio::runtime::Runtime;

use crate::diagnostic::Diagnostic;
use crate::suite::{FeatureFile, Scenario};

/// A scenario, or a file that could not be read, which counts as one invalid scenario.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(crate) file: &'a FeatureFile,
    /// `None` stands for the whole file.
    pub(crate) scenario: Option<&'a Scenario>,
}

impl<'a> Entry<'a> {
    pub(crate) fn all_of(file: &'a FeatureFile) -> impl Iterator<Item = Entry<'a>> {
        let broken = (!file.mistakes.is_empty()).then_some(None);
        broken.into_iter().chain(file.asked_scenarios().map(Some)).map(move |scenario| Entry { file, scenario })
    }

    /// What the loader found wrong. Any of these makes the entry invalid, whatever its verdict holds.
    pub(crate) fn mistakes(self) -> &'a [Diagnostic] {
        self.scenario.map_or(&self.file.mistakes, |scenario| &scenario.mistakes)
    }

    pub(crate) fn play(self, cards: &dyn CardSource, detail: Detail, runtime: &Runtime) -> Played<'a> {
        let verdict = match self.scenario {
            Some(scenario) if scenario.mistakes.is_empty() => {
                runtime.block_on(gatherkin_steps::play(&scenario.plain_steps(), cards, detail))
            }
            _ => Verdict::default(),
        };
        Played { entry: self, verdict }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Played<'a> {
    pub(crate) entry: Entry<'a>,
    /// Empty if the entry has [mistakes](Entry::mistakes): then nothing was played.
    pub(crate) verdict: Verdict,
}
