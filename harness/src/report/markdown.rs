//! A summary for a pull request.

use itertools::Itertools;

use super::citations::{Citation, Claim, by_citation, by_claim};
use super::summary::{changes, harmless_changes, headline, one_line, provenance};
use crate::data::Data;
use crate::results::{Change, Entry, Findings};
use crate::terminal::printable;

// Together these keep the summary within the 65,536 characters of a GitHub comment.
const TABLE_BYTES: usize = 7_000;
const FAILURES_BYTES: usize = 30_000;
const LIST_BYTES: usize = 4_000;
const TITLE_CHARS: usize = 300;
const MESSAGE_CHARS: usize = 1_500;

pub(super) fn render(findings: &Findings, data: &Data) -> String {
    let mark = if findings.is_green() { "✅" } else { "❌" };
    let mut blocks = vec![format!("## {mark} {}", headline(findings))];
    blocks.push(match findings.baseline {
        Some(_) => format!("{}. Against the baseline: {}.", findings.run.tally(), changes(findings)),
        None => format!("{}.", findings.run.tally()),
    });
    let alarms = findings.alarms().collect_vec();
    blocks.extend(tables(&alarms, data));
    if !alarms.is_empty() {
        blocks.push(format!("### {}", if findings.baseline.is_some() { "Regressions" } else { "Failures" }));
        let claims = by_claim(&alarms);
        let failures = claims.iter().flat_map(|claim| {
            let heading = |index| if index == 0 { format!("#### {}\n\n", heading(claim)) } else { String::new() };
            claim.entries.iter().enumerate().map(move |(index, entry)| heading(index) + &failure(entry))
        });
        blocks.push(as_many_as_fit(failures.collect(), FAILURES_BYTES, "\n\n"));
    }
    let old_failures = findings.with(Change::Unchanged).filter(|entry| !entry.record.outcome.is_acceptable());
    for (title, entries) in harmless_changes(findings).into_iter().chain([("Still failing", old_failures.collect())]) {
        blocks.extend((!entries.is_empty()).then(|| folded_list(title, &entries)));
    }
    let provenance = text(&provenance(findings));
    blocks.extend((!provenance.is_empty()).then(|| format!("<sub>{provenance}</sub>")));
    blocks.join("\n\n") + "\n"
}

/// One table of the rules that `alarms` cite and one of the rulings.
fn tables(alarms: &[&Entry], data: &Data) -> Vec<String> {
    let (mut rules, mut rulings) = (Vec::new(), Vec::new());
    for (citation, entries) in by_citation(alarms) {
        let claims = entries.iter().map(|entry| entry.record.statement.as_ref().unwrap_or(&entry.record.name));
        let claims = claims.unique().collect_vec();
        let more = if claims.len() > 3 { "<br>…" } else { "" };
        let claims = claims.iter().take(3).map(|claim| text(claim)).join("<br>");
        let (rows, title) = match citation {
            Citation::Rule(_) => (&mut rules, tag(&citation)),
            Citation::Ruling { .. } => (&mut rulings, format!("{} {}", text(&citation.title(data)), tag(&citation))),
        };
        rows.push(format!("| {title} | {claims}{more} | {} |", entries.len()));
    }
    let table = |(kind, rows)| {
        format!(
            "| {kind} | What broke | Scenarios |\n| --- | --- | ---: |\n{}",
            as_many_as_fit(rows, TABLE_BYTES, "\n")
        )
    };
    [("Rule", rules), ("Ruling", rulings)].into_iter().filter(|(_, rows)| !rows.is_empty()).map(table).collect()
}

fn heading(claim: &Claim) -> String {
    let heading = claim.statement.map(text).into_iter().chain(claim.citations.iter().map(tag)).join(" ");
    if heading.is_empty() { "No citation".to_owned() } else { heading }
}

fn failure(entry: &Entry) -> String {
    let failure = entry.record.failure();
    if failure.is_empty() {
        return line(entry);
    }
    // No text can close this block, as it could a code fence.
    let quoted = entities(&printable(&shortened(&failure, MESSAGE_CHARS)));
    format!("{}\n\n<pre>{quoted}</pre>", line(entry))
}

fn line(entry: &Entry) -> String {
    format!("<b>{}</b> ({}) {}", text(&entry.record.name), entry.history(), text(&entry.record.place()))
}

fn folded_list(title: &str, entries: &[&Entry]) -> String {
    let item = |entry: &Entry| format!("- {} {}", line(entry), Citation::all(entry.record).iter().map(tag).join(" "));
    let items = by_claim(entries).into_iter().flat_map(|claim| claim.entries).map(item).collect();
    let items = as_many_as_fit(items, LIST_BYTES, "\n");
    format!("<details><summary>{title}: {}</summary>\n\n{items}\n\n</details>", entries.len())
}

fn as_many_as_fit(items: Vec<String>, mut room: usize, separator: &str) -> String {
    let fits = |item: &&String| room.checked_sub(item.len() + separator.len()).map(|left| room = left).is_some();
    let shown = items.iter().take_while(fits).count();
    let mut joined = items[..shown].join(separator);
    if shown < items.len() {
        joined += &format!("\n\n…and {} more; the HTML report has them all.", items.len() - shown);
    }
    joined
}

fn shortened(text: &str, chars: usize) -> String {
    text.char_indices().nth(chars).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

fn tag(citation: &Citation) -> String {
    let tag = citation.tag();
    if tag.chars().all(|c| c.is_alphanumeric() || "@:.-".contains(c)) { format!("`{tag}`") } else { text(&tag) }
}

/// A user's text, safe within a line or a table's cell.
fn text(text: &str) -> String {
    let mut escaped = String::new();
    for c in one_line(&shortened(text, TITLE_CHARS)).chars() {
        if "\\`*_[]|~#!$".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    // The zero-width space keeps GitHub from notifying whoever has that name.
    entities(&escaped).replace('@', "@&#8203;")
}

fn entities(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace("::", "&#58;&#58;")
}
