//! Turning the blocks of a file into scenarios: Backgrounds, inherited tags and Examples.

use std::mem::size_of;
use std::sync::Arc;

use gatherkin_steps::Step;
use itertools::Itertools;

use super::line::single_spaced;
use super::{Rule, Scenario, Tag, WrittenStep, limits};
use crate::diagnostic::Diagnostic;

/// A Background, Scenario or Scenario Outline as written.
#[derive(Debug, Default)]
pub(super) struct Block {
    pub(super) name: String,
    /// The line of its first tag, or else of its title.
    pub(super) start: usize,
    pub(super) line: usize,
    pub(super) tags: Vec<Arc<str>>,
    pub(super) is_outline: bool,
    pub(super) steps: Vec<WrittenStep>,
    pub(super) examples: Vec<Examples>,
    pub(super) mistakes: Vec<Diagnostic>,
    /// A line of it could not even be guessed at, so looking for more mistakes in it would mislead.
    pub(super) is_garbled: bool,
}

impl Block {
    /// Records a mistake that spoils this block only.
    pub(super) fn note(&mut self, mistake: Diagnostic) {
        if self.mistakes.len() < limits::MISTAKES {
            self.mistakes.push(mistake);
        }
    }
}

#[derive(Debug)]
pub(super) struct Examples {
    pub(super) line: usize,
    pub(super) tags: Vec<Arc<str>>,
    /// The first names the columns.
    pub(super) rows: Vec<Row>,
}

#[derive(Debug)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

/// What has been read of a file so far.
#[derive(Debug, Default)]
pub(super) struct Contents {
    pub(super) name: String,
    /// 0 until `Feature:` is read.
    pub(super) line: usize,
    pub(super) tags: Vec<Tag>,
    pub(super) rules: Vec<Rule>,
    pub(super) scenarios: Vec<Scenario>,
    pub(super) mistakes: Vec<Diagnostic>,
    inherited: Inherited,
    expanded_bytes: usize,
}

/// What the next scenario takes from the blocks above it.
#[derive(Debug, Default)]
struct Inherited {
    feature_tags: Vec<Arc<str>>,
    /// The Feature's Background, then the current Rule's.
    background: Vec<Arc<WrittenStep>>,
    feature_background_len: usize,
    background_is_garbled: bool,
}

impl Contents {
    pub(super) fn refused(mistake: Diagnostic) -> Contents {
        Contents { mistakes: vec![mistake], ..Contents::default() }
    }

    pub(super) fn background(&self) -> &[Arc<WrittenStep>] {
        &self.inherited.background
    }

    pub(super) fn open_feature(&mut self, name: String, line: usize, tags: Vec<Arc<str>>) {
        (self.name, self.line, self.inherited.feature_tags) = (name, line, tags);
    }

    pub(super) fn open_rule(&mut self, mut rule: Rule) {
        self.close_rule(rule.lines.start);
        self.inherited.background.truncate(self.inherited.feature_background_len);
        rule.tags = self.inherited.feature_tags.iter().chain(&rule.tags).unique().cloned().collect();
        self.charge(size_of::<Rule>() + size_of_val(&rule.tags[..]), rule.line);
        self.rules.push(rule);
    }

    pub(super) fn close_rule(&mut self, end: usize) {
        if let Some(rule) = self.rules.last_mut() {
            rule.lines.end = end;
        }
    }

    pub(super) fn add_background(&mut self, block: Block) {
        self.mistakes.extend(block.mistakes);
        self.inherited.background_is_garbled |= block.is_garbled;
        self.inherited.background.extend(block.steps.into_iter().map(Arc::new));
        if self.rules.is_empty() {
            self.inherited.feature_background_len = self.inherited.background.len();
        }
    }

    pub(super) fn add_scenarios(&mut self, mut block: Block, end: usize) {
        if block.is_garbled || self.inherited.background_is_garbled {
            return;
        }
        if let Some(mistake) = self.unplayable(&block) {
            block.mistakes.push(mistake);
        }
        let inherited = self.rules.last().map_or(&self.inherited.feature_tags, |rule| &rule.tags);
        let mut plain = Scenario {
            name: block.name,
            line: block.line,
            lines: block.start..end,
            rule: self.rules.len().checked_sub(1),
            tags: inherited.iter().chain(&block.tags).unique().cloned().collect(),
            row: Vec::new(),
            steps: self.inherited.background.clone(),
            mistakes: block.mistakes,
        };
        if block.examples.is_empty() || !plain.mistakes.is_empty() {
            plain.steps.extend(block.steps.into_iter().map(Arc::new));
            return self.push(plain);
        }
        for examples in &block.examples {
            self.add_rows(&plain, &block.steps, examples);
        }
    }

    fn unplayable(&self, block: &Block) -> Option<Diagnostic> {
        let at_title = |message: &str| Diagnostic::new(block.line, message);
        if block.steps.is_empty() {
            let advice = "write Given, When and Then steps below it; if it is a remark, start the line with > or #";
            Some(at_title("this scenario has no steps").advise(advice))
        } else if self.inherited.background.len() + block.steps.len() > limits::STEPS_IN_A_SCENARIO {
            Some(at_title(&format!("this scenario has more than the limit of {} steps", limits::STEPS_IN_A_SCENARIO)))
        } else if block.is_outline && block.examples.is_empty() {
            let advice = "add `Examples:` (with the s) and a table below its steps, or make it a plain `Scenario:`";
            Some(at_title("this outline has no examples").advise(advice))
        } else {
            None
        }
    }

    fn add_rows(&mut self, outline: &Scenario, steps: &[WrittenStep], examples: &Examples) {
        if self.is_overgrown() {
            return;
        }
        let mut template = outline.clone();
        template.tags = outline.tags.iter().chain(&examples.tags).unique().cloned().collect();
        // Checking a table against the steps is work too, even if no row comes of it.
        self.charge(steps.iter().map(weight).sum(), examples.line);
        template.mistakes = misfits(steps, examples);
        if !template.mistakes.is_empty() {
            return self.push(Scenario { line: examples.line, ..template });
        }
        let columns = &examples.rows[0].cells;
        for row in &examples.rows[1..] {
            let mut scenario = Scenario { line: row.line, row: row.cells.clone(), ..template.clone() };
            let mut fill = |text: &str| {
                fill_in(text, columns, &row.cells).unwrap_or_else(|| {
                    let message =
                        format!("this row makes a text longer than the limit of {} bytes", limits::TEXT_BYTES);
                    scenario.mistakes = vec![Diagnostic::new(row.line, message)];
                    String::new()
                })
            };
            scenario.name = single_spaced(&fill(&outline.name));
            for written in steps {
                let text = single_spaced(&fill(&written.step.text));
                let doc_string = written.step.doc_string.as_deref().map(&mut fill);
                let filled = WrittenStep { step: Step { text, doc_string, ..written.step }, ..*written };
                self.charge(weight(&filled).max(weight(written)), row.line);
                scenario.steps.push(Arc::new(filled));
            }
            self.push(scenario);
            if self.is_overgrown() {
                return;
            }
        }
    }

    fn push(&mut self, scenario: Scenario) {
        let shared = size_of_val(&scenario.steps[..]) + size_of_val(&scenario.tags[..]);
        let mistakes: usize = scenario.mistakes.iter().map(|mistake| 256 + mistake.message.len()).sum();
        self.charge(shared + mistakes + scenario.name.len(), scenario.line);
        if self.scenarios.len() == limits::SCENARIOS {
            self.charge(limits::EXPANDED_BYTES, scenario.line);
        }
        if !self.is_overgrown() {
            self.scenarios.push(scenario);
        }
    }

    /// Backgrounds and Examples multiply, so a small file can stand for a huge suite.
    fn charge(&mut self, bytes: usize, line: usize) {
        if self.is_overgrown() {
            return;
        }
        self.expanded_bytes += bytes;
        if self.is_overgrown() {
            let (count, size) = (limits::SCENARIOS, limits::EXPANDED_BYTES >> 20);
            let message = format!("here the file passes the limit of {count} scenarios or {size} MiB of steps");
            self.mistakes.push(Diagnostic::new(line, message).advise("split it into several files"));
            self.scenarios.clear();
        }
    }

    pub(super) fn is_overgrown(&self) -> bool {
        self.expanded_bytes >= limits::EXPANDED_BYTES
    }
}

fn weight(written: &WrittenStep) -> usize {
    size_of::<WrittenStep>() + written.step.text.len() + written.step.doc_string.as_ref().map_or(0, String::len)
}

/// What keeps a table from filling in an outline.
fn misfits(steps: &[WrittenStep], examples: &Examples) -> Vec<Diagnostic> {
    let [columns, _, ..] = &examples.rows[..] else {
        let advice = "below it write a row that names the columns, then a row for each case";
        return vec![Diagnostic::new(examples.line, "these examples have no rows").advise(advice)];
    };
    if let Some(name) = columns.cells.iter().duplicates().next() {
        return vec![Diagnostic::new(columns.line, format!("two columns are named `{name}`"))];
    }
    let unknown = steps.iter().filter_map(|written| {
        let (_, name) =
            placeholders(&written.step.text).find(|(_, name)| !columns.cells.iter().any(|cell| cell == name))?;
        let known = columns.cells.iter().take(10).map(|cell| format!("<{cell:.40}>")).join(", ");
        let mistake = Diagnostic::new(written.line, format!("the examples have no column `{name}`"));
        Some(mistake.advise(format!("the table at line {} offers {known}", columns.line)))
    });
    unknown.take(limits::MISTAKES).collect()
}

/// Each `<name>`, with the byte at which it starts.
fn placeholders(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('<').filter_map(|(at, _)| {
        let rest = &text[at + 1..];
        let end = rest.find(['<', '>']).filter(|&end| rest[end..].starts_with('>'))?;
        Some((at, &rest[..end]))
    })
}

/// `None` if the result would be too long.
fn fill_in(text: &str, columns: &[String], cells: &[String]) -> Option<String> {
    let mut filled = String::new();
    let mut copied = 0;
    for (at, name) in placeholders(text) {
        let Some((_, cell)) = columns.iter().zip(cells).find(|(column, _)| *column == name) else { continue };
        filled.extend([&text[copied..at], cell]);
        copied = at + name.len() + 2;
        if filled.len() > limits::TEXT_BYTES {
            return None;
        }
    }
    Some(filled + &text[copied..])
}
