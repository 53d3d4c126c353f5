//! What a feature file says, with Backgrounds and Examples already worked in.

use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::source::Source;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct FeatureFile {
    pub(crate) source: Source,
    /// The title after `Feature:`; empty if there is none.
    pub(crate) name: String,
    pub(crate) line: usize,
    /// Every tag in the file, once for each place where it is written.
    pub(crate) tags: Vec<Tag>,
    pub(crate) rules: Vec<Rule>,
    /// In the order written. Empty if the file has mistakes.
    pub(crate) scenarios: Vec<Scenario>,
    /// What keeps the file as a whole from being read.
    pub(crate) mistakes: Vec<Diagnostic>,
}

/// A tag at the place where it is written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Tag {
    /// Without the `@`.
    pub(crate) name: Arc<str>,
    pub(crate) line: usize,
    /// Bytes of that line, the `@` included.
    pub(crate) span: Range<usize>,
}

/// A `Rule:` block.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Rule {
    pub(crate) name: String,
    pub(crate) line: usize,
    pub(crate) description: String,
    /// The Feature's tags and its own, without the `@`.
    pub(crate) tags: Vec<Arc<str>>,
}

/// A scenario, or one row of a Scenario Outline.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Scenario {
    /// Placeholders are filled in. Titles may repeat.
    pub(crate) name: String,
    /// The line of its title or, in an outline, of its row.
    pub(crate) line: usize,
    /// From its first tag to the line before the next block.
    pub(crate) lines: Range<usize>,
    /// Index into [`FeatureFile::rules`].
    pub(crate) rule: Option<usize>,
    /// Inherited ones first, each once, without the `@`.
    pub(crate) tags: Vec<Arc<str>>,
    /// The cells of its outline row; empty outside an outline.
    pub(crate) row: Vec<String>,
    /// Background steps first. `Problem::step` is an index into these.
    pub(crate) steps: Vec<Arc<WrittenStep>>,
    /// What keeps this scenario alone from being played.
    pub(crate) mistakes: Vec<Diagnostic>,
}

impl Scenario {
    pub(crate) fn has_tag(&self, name: &str) -> bool {
        self.tags.iter().any(|tag| tag.eq_ignore_ascii_case(name))
    }

    /// Its steps as the step definitions take them.
    pub(crate) fn plain_steps(&self) -> Vec<gatherkin_steps::Step> {
        self.steps.iter().map(|written| written.step.clone()).collect()
    }
}

/// A step at the place where it is written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct WrittenStep {
    /// Placeholders are filled in, and each run of white space in the text is one space.
    pub(crate) step: gatherkin_steps::Step,
    /// The keyword as written, with its space: `And `.
    pub(crate) word: &'static str,
    pub(crate) line: usize,
    /// The byte of that line at which the text starts.
    pub(crate) column: usize,
}
