//! What a feature file says, with Backgrounds and Examples already worked in.

use std::ops::Range;
use std::sync::Arc;

use super::line::is_space;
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
    /// The scenarios of a file with mistakes, as far as they can be made out. They are checked but never played.
    pub(crate) salvaged: Vec<Scenario>,
    /// The lines asked for with `PATH:LINE`; `None` is the whole file.
    pub(crate) asked_lines: Option<Vec<usize>>,
}

impl FeatureFile {
    /// The scenarios asked for. A line stands for the smallest thing it is part of: a row, scenario, Rule or Feature.
    pub(crate) fn asked_scenarios(&self) -> impl Iterator<Item = &Scenario> {
        let around = |&line: &usize| {
            let row = self.scenarios.iter().find(|scenario| scenario.line == line).map(|_| line..line + 1);
            let blocks = self.scenarios.iter().map(|scenario| &scenario.lines);
            let mut blocks = blocks.chain(self.rules.iter().map(|rule| &rule.lines));
            row.or_else(|| blocks.find(|lines| lines.contains(&line)).cloned()).unwrap_or(0..usize::MAX)
        };
        let asked: Option<Vec<_>> = self.asked_lines.as_ref().map(|lines| lines.iter().map(around).collect());
        self.scenarios.iter().filter(move |scenario| {
            asked.as_ref().is_none_or(|asked| asked.iter().any(|lines| lines.contains(&scenario.line)))
        })
    }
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
    /// From its first tag to the line before the next Rule.
    pub(crate) lines: Range<usize>,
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

impl WrittenStep {
    /// Where some bytes of the step's text stand on its line, which may be spaced otherwise or hold placeholders.
    pub(crate) fn locate(&self, span: Option<Range<usize>>, source: &Source) -> Range<usize> {
        let written = source.line(self.line).get(self.column..).unwrap_or_default().trim_end();
        let visible = |text: &str| text.char_indices().filter(|&(_, c)| !is_space(c)).collect::<Vec<_>>();
        let found = span.and_then(|span| {
            let words = self.step.text.get(span.clone())?;
            let (ours, theirs) = (visible(&self.step.text), visible(written));
            if !ours.iter().map(|(_, c)| c).eq(theirs.iter().map(|(_, c)| c)) {
                return written.find(words).map(|at| at..at + words.len());
            }
            let mut inside = ours.iter().zip(&theirs).filter(|((at, _), _)| span.contains(at));
            let (_, first) = inside.next()?;
            let (at, last) = inside.next_back().map_or(first, |(_, last)| last);
            Some(first.0..at + last.len_utf8())
        });
        let span = found.unwrap_or(0..written.len());
        self.column + span.start..self.column + span.end
    }
}
