//! Cucumber JSON, in the shape that Cucumber-JVM writes.

use std::cmp::Ordering;
use std::io::{self, Write};

use itertools::Itertools;
use serde::Serializer;
use serde_json::{Value, json};

use crate::results::{Outcome, Record, Run};

pub(super) fn write(run: &Run, out: &mut dyn Write) -> io::Result<()> {
    let features = run.scenarios.chunk_by(|a, b| a.file == b.file).map(feature);
    serde_json::Serializer::new(&mut *out).collect_seq(features)?;
    writeln!(out)
}

fn feature(records: &[Record]) -> Value {
    let first = &records[0];
    json!({
        "uri": first.file,
        "id": first.file,
        "line": 1,
        "keyword": "Feature",
        "name": if first.feature.is_empty() { &first.file } else { &first.feature },
        "description": "",
        "elements": records.iter().map(scenario).collect_vec(),
    })
}

fn scenario(record: &Record) -> Value {
    json!({
        "id": record.id,
        "line": record.line,
        "type": "scenario",
        "keyword": "Scenario",
        "name": record.name,
        "description": record.statement.as_deref().unwrap_or_default(),
        "tags": record.tags.iter().map(|tag| json!({ "name": format!("@{tag}") })).collect_vec(),
        "steps": steps(record),
    })
}

/// Readers work out a scenario's outcome from its steps, so one of them has to carry it.
fn steps(record: &Record) -> Vec<Value> {
    let status = if record.outcome == Outcome::Pending { "pending" } else { "failed" };
    let problem = json!({ "status": status, "error_message": record.message.as_deref().unwrap_or_default() });
    let at_fault = record.failed_step();
    // Steps before the one at fault count as passed only where the game is known to have reached it.
    let reached = record.outcome == Outcome::Failed || !record.board.is_empty();
    let result = |index: usize| match at_fault.map(|at_fault| index.cmp(&at_fault)) {
        _ if record.outcome == Outcome::Passed => json!({ "status": "passed" }),
        Some(Ordering::Equal) => problem.clone(),
        Some(Ordering::Less) if reached => json!({ "status": "passed" }),
        _ => json!({ "status": "skipped" }),
    };
    let steps = record.steps.iter().enumerate().map(|(index, step)| {
        let keyword = format!("{} ", step.keyword);
        let mut value = json!({ "keyword": keyword, "name": step.text, "line": step.line, "result": result(index) });
        if let Some(text) = &step.doc_string {
            value["doc_string"] = json!({ "line": step.line.saturating_add(1), "value": text });
        }
        value
    });
    let mut steps = steps.collect_vec();
    if steps.is_empty() || (at_fault.is_none() && record.outcome != Outcome::Passed) {
        let result = if record.outcome == Outcome::Passed { result(0) } else { problem };
        let name = "(the scenario as a whole)";
        steps.push(json!({ "keyword": "* ", "name": name, "line": record.line_at_fault(), "result": result }));
    }
    steps
}
