//! What broke, for the terminal, and the sentences that every report shares.

use itertools::Itertools;

use super::citations::{Citation, by_citation, by_claim};
use crate::data::Data;
use crate::results::{Change, Entry, Findings, Run};
use crate::terminal::{BAD, FAINT, GOOD, STRONG, counted, printable, say};

/// A run in a few words.
pub(super) fn headline(findings: &Findings) -> String {
    match (findings.alarms().count(), findings.baseline) {
        (0, _) if findings.run.scenarios.is_empty() => "No scenario ran".to_owned(),
        (0, Some(_)) => "No regressions".to_owned(),
        (0, None) => "No failures".to_owned(),
        (count, Some(_)) => counted(count, "regression"),
        (count, None) => counted(count, "failure"),
    }
}

/// "2 regressed, 0 fixed, …"
pub(super) fn changes(findings: &Findings) -> String {
    let counts = Change::ALL.iter().map(|&change| format!("{} {change}", findings.with(change).count())).join(", ");
    match findings.not_compared {
        0 => counts,
        count => format!("{counts}; {count} not selected by this run"),
    }
}

/// What a run was made with, and what its baseline was made with if that differs.
pub(super) fn provenance(findings: &Findings) -> String {
    let made_with = |run: &Run| {
        let facts = [("engine", &run.engine_version), ("rules of", &run.rules_date), ("cards of", &run.cards_date)];
        facts.iter().filter_map(|(what, value)| Some(format!("{what} {}", value.as_ref()?))).join(", ")
    };
    let now = made_with(findings.run);
    match findings.baseline.map(made_with).filter(|before| !before.is_empty() && *before != now) {
        Some(before) => format!("{now} (baseline: {before})"),
        None => now,
    }
}

/// The changes that do not fail the build, each kind under its heading.
pub(super) fn harmless_changes<'a>(findings: &'a Findings) -> Vec<(&'static str, Vec<&'a Entry<'a>>)> {
    let kinds = [("Fixed", Change::Fixed), ("New", Change::New), ("Removed", Change::Removed)];
    let harmless = |change| findings.with(change).filter(|entry| !entry.fails_build()).collect_vec();
    kinds.into_iter().map(|(heading, change)| (heading, harmless(change))).filter(|(_, all)| !all.is_empty()).collect()
}

/// A user's text with no way to start a line or drive the terminal.
pub(super) fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\u{240a}")
}

pub(super) fn print_comparison(findings: &Findings, data: &Data) {
    for (heading, entries) in harmless_changes(findings) {
        say!("\n{STRONG}{heading}{STRONG:#}");
        print_claims(&entries);
    }
    // What broke comes last, where the eye is when the command ends.
    print_failures(findings, data);
    let style = if findings.is_green() { GOOD } else { BAD };
    say!("\n{style}{}{style:#} against the baseline: {}", headline(findings), changes(findings));
}

pub(super) fn print_failures(findings: &Findings, data: &Data) {
    let alarms = findings.alarms().collect_vec();
    if alarms.is_empty() {
        return;
    }
    let noun = if findings.baseline.is_some() { "Regressions" } else { "Failures" };
    say!("\n{BAD}{noun}{BAD:#}");
    print_claims(&alarms);
    let cited = by_citation(&alarms);
    let (rules, rulings): (Vec<_>, Vec<_>) = cited.iter().partition(|(cited, _)| matches!(cited, Citation::Rule(_)));
    for (kind, groups) in [("rule", rules), ("ruling", rulings)] {
        if !groups.is_empty() {
            say!("\n{BAD}{noun} by {kind}{BAD:#}");
        }
        for (citation, entries) in groups {
            let card = match citation {
                Citation::Rule(_) => String::new(),
                Citation::Ruling { .. } => format!("  {}", citation.title(data)),
            };
            say!("{:>5}  {}{}", entries.len(), one_line(&citation.tag()), one_line(&card));
        }
    }
}

fn print_claims(entries: &[&Entry]) {
    for claim in by_claim(entries) {
        let heading = claim.citations.iter().map(Citation::tag).chain(claim.statement.map(str::to_owned)).join(" ");
        say!("  {STRONG}{}{STRONG:#}", if heading.is_empty() { "No citation".to_owned() } else { one_line(&heading) });
        for entry in claim.entries {
            let record = entry.record;
            say!(
                "    - {} {FAINT}({}){FAINT:#} {}",
                one_line(&record.name),
                entry.history(),
                one_line(&record.place())
            );
            if entry.fails_build() {
                record.failure().lines().for_each(|line| say!("      {FAINT}|{FAINT:#} {}", one_line(line)));
            }
        }
    }
}
