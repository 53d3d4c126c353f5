//! One scenario of a saved run. `docs/reports.md` describes the fields.

use std::path::{MAIN_SEPARATOR, Path};

use gatherkin_steps::Problem;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::identity::Identity;
use super::{Outcome, PENDING_PASSES};
use crate::run::{Entry, Played};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) id: String,
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) name: String,
    pub(crate) tags: Vec<String>,
    pub(crate) outcome: Outcome,
    pub(crate) message: Option<String>,
    #[serde(default)]
    pub(crate) rules_applied: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) failed_line: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) fingerprint: Option<String>,
    #[serde(default)]
    pub(crate) feature: String,
    /// The title of its `Rule:` block: the ruling in the author's words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) statement: Option<String>,
    #[serde(default)]
    pub(crate) steps: Vec<Step>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) log: Vec<LogLine>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) board: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Step {
    /// As written: `And`.
    pub(crate) keyword: String,
    pub(crate) text: String,
    pub(crate) line: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) doc_string: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LogLine {
    /// Index into [`Record::steps`].
    pub(crate) step: usize,
    pub(crate) text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rule: Option<String>,
}

impl Record {
    pub(super) fn new(played: &Played, identity: Identity) -> Record {
        let Played { entry: Entry { file, scenario }, verdict } = played;
        let path = portable(&file.source.path);
        let steps = scenario.iter().flat_map(|scenario| &scenario.steps).map(|written| Step {
            keyword: written.word.trim().to_owned(),
            text: written.step.text.clone(),
            line: written.line,
            doc_string: written.step.doc_string.clone(),
        });
        let steps = steps.collect_vec();
        let outcome = Outcome::of(played);
        let complaints = complaints(played, &steps);
        let message = match complaints.as_slice() {
            [] => (outcome == Outcome::Failed).then(|| PENDING_PASSES.to_owned()),
            [(_, text)] => Some(text.clone()),
            several => Some(several.iter().map(|(line, text)| on_line(*line, text)).join("\n")),
        };
        let log = verdict.account.iter().flat_map(|account| &account.log);
        Record {
            id: identity.id,
            line: scenario.map(|scenario| scenario.line).or(file.mistakes.first().map(|first| first.line)).unwrap_or(1),
            name: scenario.map_or(&path, |scenario| &scenario.name).clone(),
            file: path,
            tags: scenario.iter().flat_map(|scenario| &scenario.tags).map(|tag| tag.to_string()).collect(),
            outcome,
            message,
            rules_applied: verdict.rules_applied.clone(),
            failed_line: complaints.first().and_then(|(line, _)| *line),
            fingerprint: Some(identity.fingerprint),
            feature: file.name.clone(),
            statement: scenario.and_then(|scenario| scenario.rule).map(|index| file.rules[index].name.clone()),
            steps,
            log: log
                .map(|line| LogLine { step: line.step, text: line.text.clone(), rule: line.rule.clone() })
                .collect(),
            board: verdict.account.as_ref().map(|account| account.board.clone()).unwrap_or_default(),
        }
    }

    /// The line that a reader should be sent to.
    pub(crate) fn line_at_fault(&self) -> usize {
        self.failed_line.unwrap_or(self.line)
    }

    pub(crate) fn place(&self) -> String {
        format!("{}:{}", self.file, self.line_at_fault())
    }

    /// Index into [`Record::steps`].
    pub(crate) fn failed_step(&self) -> Option<usize> {
        self.steps.iter().position(|step| Some(step.line) == self.failed_line)
    }

    /// The message under the step that it is about. Empty for a scenario that passed.
    pub(crate) fn failure(&self) -> String {
        let step = self.failed_step().map(|index| format!("{} {}", self.steps[index].keyword, self.steps[index].text));
        step.iter().chain(&self.message).join("\n")
    }
}

/// A path as it reads on every platform.
pub(super) fn portable(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// All that went wrong, each with its line if it has one.
fn complaints(played: &Played, steps: &[Step]) -> Vec<(Option<usize>, String)> {
    let mistakes = played.entry.mistakes().iter().map(|mistake| {
        (Some(mistake.line), std::iter::once(mistake.message.clone()).chain(help(&mistake.advice)).join("\n"))
    });
    let problems = played
        .verdict
        .problems
        .iter()
        .map(|problem| (problem.step.and_then(|index| steps.get(index)).map(|step| step.line), describe(problem)));
    mistakes.chain(problems).collect()
}

fn describe(problem: &Problem) -> String {
    let diff = problem.diff.iter().map(|diff| diff.trim_end().to_owned());
    let answers = problem.open_answers.iter().map(|answer| format!("with the open answer: {answer}"));
    std::iter::once(problem.message.clone()).chain(diff).chain(answers).chain(help(&problem.advice)).join("\n")
}

fn help(advice: &Option<String>) -> Option<String> {
    advice.as_ref().map(|advice| format!("help: {advice}"))
}

fn on_line(line: Option<usize>, text: &str) -> String {
    line.map_or_else(|| text.to_owned(), |line| format!("line {line}: {text}"))
}
