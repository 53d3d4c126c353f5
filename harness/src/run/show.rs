//! A scenario's outcome, told for the terminal.

use std::fmt::Write;

use gatherkin_steps::{Account, CardSource, Problem, ProblemKind};
use itertools::Itertools;
use tokio::runtime::Runtime;

use super::{Entry, Played};
use crate::diagnostic::Diagnostic;
use crate::results::{Outcome, PENDING_PASSES};
use crate::suite::{FeatureFile, Scenario};
use crate::terminal::{BAD, FAINT, GOOD, STRONG, WARNING, printable};

/// Of what happened during one step, this many lines are shown from each end.
const LOG_ENDS: usize = 100;

/// `failed  Its title  file:line`
pub(super) fn title_line(played: &Played) -> String {
    let Entry { file, scenario } = played.entry;
    let outcome = Outcome::of(played);
    let style = match outcome {
        Outcome::Passed => GOOD,
        Outcome::Pending => WARNING,
        _ => BAD,
    };
    let path = file.source.path.to_string_lossy();
    let path = printable(&path);
    match scenario {
        Some(it) => format!("  {style}{outcome}{style:#}  {}  {FAINT}{path}:{}{FAINT:#}", title(it), it.line),
        None => format!("  {style}{outcome}{style:#}  {path}"),
    }
}

/// A scenario's title, with its row if it has one.
pub(crate) fn title(scenario: &Scenario) -> String {
    let row = if scenario.row.is_empty() { String::new() } else { format!(" | {} |", scenario.row.join(" | ")) };
    printable(&format!("{}{row}", scenario.name)).replace('\n', " ")
}

pub(super) fn why_pending(played: &Played) -> String {
    let reason = played.verdict.problems.first().map_or("", |problem| &problem.message);
    format!("{}\n           {FAINT}{}{FAINT:#}", title_line(played), printable(reason))
}

/// Everything that went wrong, then the log and the board.
pub(crate) fn in_full(played: &Played, cards: &dyn CardSource, runtime: &Runtime) -> String {
    let Entry { file, scenario } = played.entry;
    let mut parts = vec![format!("\n{}", title_line(played))];
    let Some(scenario) = scenario else {
        parts.extend(
            without_playing(file, cards, runtime).iter().map(|(kind, it)| it.render(heading(*kind), &file.source)),
        );
        return parts.join("\n") + "\n";
    };
    parts.extend(scenario.mistakes.iter().map(|mistake| mistake.render("error", &file.source)));
    parts.extend(played.verdict.problems.iter().map(|it| problem(it, scenario, file)));
    if parts.len() == 1 && Outcome::of(played) == Outcome::Failed {
        parts.push(Diagnostic::new(scenario.line, PENDING_PASSES).render("error", &file.source));
    }
    parts.extend(played.verdict.account.iter().map(|it| format!("\n{}", account(it, scenario))));
    parts.join("\n") + "\n"
}

/// All that can be found wrong with a file without playing it, by line. What a Background repeats comes once.
pub(crate) fn without_playing(
    file: &FeatureFile,
    cards: &dyn CardSource,
    runtime: &Runtime,
) -> Vec<(ProblemKind, Diagnostic)> {
    let invalid = |mistake: &Diagnostic| (ProblemKind::Invalid, mistake.clone());
    let mut found = file.mistakes.iter().map(invalid).collect_vec();
    for scenario in file.asked_scenarios().chain(&file.salvaged) {
        if !scenario.mistakes.is_empty() {
            found.extend(scenario.mistakes.iter().map(invalid));
            continue;
        }
        let survey = runtime.block_on(gatherkin_steps::survey(&scenario.plain_steps(), cards));
        let excused = |problem: &Problem| problem.kind == ProblemKind::Unsupported && scenario.has_tag("pending");
        let problems = survey.problems.iter().filter(|problem| !excused(problem));
        found.extend(problems.map(|problem| (problem.kind, locate(problem, scenario, file))));
    }
    found.sort_by_key(|(_, it)| it.line);
    found.into_iter().unique_by(|(_, it)| (it.line, it.message.clone())).collect()
}

pub(crate) fn heading(kind: ProblemKind) -> &'static str {
    match kind {
        ProblemKind::Unsupported => "unsupported",
        ProblemKind::Fault => "engine fault",
        _ => "error",
    }
}

fn locate(problem: &Problem, scenario: &Scenario, file: &FeatureFile) -> Diagnostic {
    let written = problem.step.and_then(|index| scenario.steps.get(index));
    Diagnostic {
        message: problem.message.clone(),
        line: written.map_or(scenario.line, |written| written.line),
        span: written.map(|written| written.locate(problem.span.clone(), &file.source)),
        advice: problem.advice.clone(),
    }
}

pub(crate) fn problem(problem: &Problem, scenario: &Scenario, file: &FeatureFile) -> String {
    let mut text = locate(problem, scenario, file).render(heading(problem.kind), &file.source);
    let written = problem.step.and_then(|index| scenario.steps.get(index));
    if let Some(written) = written.filter(|_| !scenario.row.is_empty()) {
        let _ = write!(text, "\n  In this row the step is: {}{}", written.word, printable(&written.step.text));
    }
    for line in printable(problem.diff.as_deref().unwrap_or_default()).lines() {
        let style = match line.chars().next() {
            Some('<' | '-') => GOOD,
            Some('>' | '+') => BAD,
            _ => anstyle::Style::new(),
        };
        let _ = write!(text, "\n  {style}{line}{style:#}");
    }
    if !problem.open_answers.is_empty() {
        let _ = write!(text, "\n\n{}", section("With these answers to questions left open", &problem.open_answers));
    }
    text
}

/// The steps with what happened during each, then the board.
pub(crate) fn account(account: &Account, scenario: &Scenario) -> String {
    let mut text = format!("  {STRONG}What happened:{STRONG:#}");
    for (step, lines) in &account.log.iter().chunk_by(|line| line.step) {
        if let Some(written) = scenario.steps.get(step) {
            let _ = write!(text, "\n    {}{}", written.word, printable(&written.step.text));
        }
        let lines = lines.collect_vec();
        let hidden = LOG_ENDS..lines.len().saturating_sub(LOG_ENDS);
        for (index, line) in lines.iter().enumerate() {
            if !hidden.contains(&index) {
                let rule = line.rule.as_ref().map(|rule| format!(" {FAINT}(rule {rule}){FAINT:#}"));
                let _ = write!(text, "\n      {}{}", printable(&line.text), rule.unwrap_or_default());
            } else if index == hidden.start {
                let _ = write!(text, "\n      … and {} more …", hidden.len());
            }
        }
    }
    if account.log.is_empty() {
        text.push_str(" nothing");
    }
    format!("{text}\n\n{}", section("The board", &account.board))
}

pub(crate) fn section(title: &str, lines: &[String]) -> String {
    let lines = lines.iter().map(|line| format!("\n    {}", printable(line))).join("");
    format!("  {STRONG}{title}:{STRONG:#}{lines}")
}
