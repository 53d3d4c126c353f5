//! `gatherkin check`.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::PathBuf;

use itertools::Itertools;
use strsim::osa_distance;

use super::prove::unexplained_exemptions;
use crate::cards::Library;
use crate::data::{DriftArgs, Finding, RuleNumber, Severity, Sources, check_tags};
use crate::diagnostic::Diagnostic;
use crate::run::show;
use crate::source::Source;
use crate::suite::{FeatureFile, Suite, Tag};
use crate::terminal::{BAD, GOOD, counted, say};
use crate::workers::Workers;
use crate::{Exit, Result};

#[derive(Debug, Clone, clap::Args)]
pub(crate) struct CheckArgs {
    /// Feature files, or folders of them [default: features]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    drift: DriftArgs,
}

struct Remark {
    severity: Severity,
    heading: &'static str,
    diagnostic: Diagnostic,
}

impl Remark {
    fn new(severity: Severity, diagnostic: Diagnostic) -> Remark {
        let heading = match severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "note",
        };
        Remark { severity, heading, diagnostic }
    }

    fn of_finding(finding: Finding, source: &Source) -> Remark {
        let Finding { severity, line, words, message, advice, .. } = finding;
        let text = source.line(line);
        let is_whole = |at: usize| !text[at + words.len()..].starts_with(|c: char| c.is_alphanumeric() || c == '.');
        let start = text.match_indices(&words).map(|(at, _)| at).find(|&at| !words.is_empty() && is_whole(at));
        Remark::new(severity, Diagnostic { message, line, span: start.map(|at| at..at + words.len()), advice })
    }
}

impl CheckArgs {
    pub(crate) fn run(&self, sources: &Sources) -> Result<Exit> {
        let suite = Suite::load(&self.paths)?;
        let library = Library::open(sources, &suite.card_files)?;
        if super::is_empty(&suite) {
            return Ok(Exit::Failure);
        }
        let findings = check_tags(&self.drift, library.data(), &suite)?;
        let mut findings = findings.into_iter().into_group_map_by(|finding| finding.file.clone());
        let remarks = Workers::new(None).map(&suite.files, |file, runtime| {
            let problems = show::without_playing(file, &library, runtime).into_iter();
            let problems =
                problems.map(|(kind, it)| Remark { heading: show::heading(kind), ..Remark::new(Severity::Error, it) });
            let errors = repeated_titles(file).into_iter().chain(unexplained_exemptions(file));
            let errors =
                errors.chain(file.tags.iter().filter_map(mistyped_tag)).map(|it| Remark::new(Severity::Error, it));
            problems.chain(errors).chain(empty_rules(file).map(|it| Remark::new(Severity::Warning, it))).collect_vec()
        });

        let mut severities = Vec::new();
        let mut print = |source: &Source, mut remarks: Vec<Remark>, findings: Vec<Finding>| {
            remarks.extend(findings.into_iter().map(|finding| Remark::of_finding(finding, source)));
            for remark in remarks.iter().sorted_by_key(|remark| remark.diagnostic.line) {
                say!("{}\n", remark.diagnostic.render(remark.heading, source));
                severities.push(remark.severity);
            }
        };
        for (file, remarks) in suite.files.iter().zip(remarks) {
            print(&file.source, remarks, findings.remove(&file.source.path).unwrap_or_default());
        }
        // What is left is about the suite's lists of rules.
        for (path, findings) in findings.into_iter().sorted_by(|a, b| a.0.cmp(&b.0)) {
            print(&Source::read(&path).unwrap_or_else(|_| Source::from_bytes(&path, b"")), Vec::new(), findings);
        }

        let count = |wanted| severities.iter().filter(|&&severity| severity == wanted).count();
        let errors = count(Severity::Error);
        let style = if errors == 0 { GOOD } else { BAD };
        say!(
            "{style}{} in {}: {}, {}{style:#}",
            counted(suite.files.iter().map(|file| file.asked_scenarios().count()).sum(), "scenario"),
            counted(suite.files.len(), "file"),
            counted(errors, "error"),
            counted(count(Severity::Warning), "warning"),
        );
        Ok(Exit::success_if(errors == 0))
    }
}

/// Reports could not tell such scenarios apart.
fn repeated_titles(file: &FeatureFile) -> Vec<Diagnostic> {
    let mut first_lines = HashMap::new();
    let mut repeats = Vec::new();
    for scenario in file.scenarios.iter().chain(&file.salvaged) {
        match first_lines.entry((scenario.rule, scenario.name.to_lowercase(), &scenario.row)) {
            Entry::Vacant(entry) => drop(entry.insert(scenario.line)),
            Entry::Occupied(first) => {
                let what = if scenario.row.is_empty() { "title" } else { "row" };
                let message = format!("duplicate {what}: line {} has the same", first.get());
                repeats
                    .push(Diagnostic::new(scenario.line, message).advise("say what sets the two apart, or remove one"));
            }
        }
    }
    repeats
}

fn empty_rules(file: &FeatureFile) -> impl Iterator<Item = Diagnostic> {
    let mut filled = vec![!file.mistakes.is_empty(); file.rules.len()];
    file.scenarios.iter().filter_map(|scenario| scenario.rule).for_each(|rule| filled[rule] = true);
    let empty = file.rules.iter().zip(filled).filter(|(_, filled)| !filled);
    empty.map(|(rule, _)| Diagnostic::new(rule.line, "this Rule has no scenario, so nothing tests it"))
}

/// Any tag is allowed, but one that is nearly ours would silently do nothing.
fn mistyped_tag(tag: &Tag) -> Option<Diagnostic> {
    let is_cited = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit()) && rest.len() >= 3;
    let lower = tag.name.to_lowercase();
    let meant = match tag.name.split_once(':') {
        _ if crate::data::Tag::parse(&lower).is_some() => return None,
        Some((kind, rest)) => {
            let kind = kind.to_lowercase();
            let near = ["cr", "ruling", "example"].into_iter().find(|ours| osa_distance(&kind, ours) <= ours.len() / 6);
            format!("{}:{rest}", near.or((["rule", "rc"].contains(&kind.as_str()) && is_cited(rest)).then_some("cr"))?)
        }
        None => {
            let number = lower.strip_prefix("cr").map(|rest| rest.trim_start_matches(['-', '_', '.']));
            // Without its dot, a bare number may be a ticket's.
            let number =
                number.or(lower.parse::<RuleNumber>().is_ok_and(|it| !it.is_section()).then_some(lower.as_str()));
            let near = ["pending", "unprovable"].into_iter().find(|ours| osa_distance(&lower, ours) == 1);
            near.map(str::to_owned).or(number.filter(|rest| is_cited(rest)).map(|number| format!("cr:{number}")))?
        }
    };
    let mistake = Diagnostic::new(tag.line, format!("the tag @{} has no meaning", tag.name));
    Some(mistake.at(tag.span.clone()).advise(format!("write @{meant}")))
}
