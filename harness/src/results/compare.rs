//! A run's scenarios, each set against its earlier self.

use std::collections::{HashMap, VecDeque};
use std::fmt;
use std::hash::Hash;

use itertools::Itertools;
use serde::Serialize;

use super::filter::Filter;
use super::selection::{in_baseline_terms, tidy};
use super::{Outcome, Record, Run};
use crate::Result;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Change {
    Regressed,
    Fixed,
    New,
    Removed,
    Unchanged,
}

impl Change {
    pub(crate) const ALL: [Change; 5] =
        [Change::Regressed, Change::Fixed, Change::New, Change::Removed, Change::Unchanged];

    fn between(before: Option<Outcome>, now: Outcome) -> Change {
        match (before.map(|before| before == Outcome::Passed), now == Outcome::Passed) {
            (None, _) => Change::New,
            (Some(true), false) => Change::Regressed,
            (Some(false), true) => Change::Fixed,
            (Some(_), _) => Change::Unchanged,
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Change::Regressed => "regressed",
            Change::Fixed => "fixed",
            Change::New => "new",
            Change::Removed => "removed",
            Change::Unchanged => "unchanged",
        })
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Entry<'a> {
    /// The baseline's, if the scenario was removed.
    pub(crate) record: &'a Record,
    /// `None` without a baseline.
    pub(crate) change: Option<Change>,
    pub(crate) before: Option<Outcome>,
}

impl Entry<'_> {
    pub(crate) fn fails_build(&self) -> bool {
        match self.change {
            None | Some(Change::New) => !self.record.outcome.is_acceptable(),
            Some(Change::Regressed) => true,
            Some(Change::Removed) => self.record.outcome == Outcome::Passed,
            Some(Change::Fixed | Change::Unchanged) => false,
        }
    }

    /// Such as "passed, now failed".
    pub(crate) fn history(&self) -> String {
        let outcome = self.record.outcome;
        match (self.change, self.before) {
            (Some(Change::Removed), _) => format!("{outcome}, now removed"),
            (Some(Change::New), _) => format!("new, {outcome}"),
            (_, Some(before)) if before != outcome => format!("{before}, now {outcome}"),
            _ => outcome.to_string(),
        }
    }
}

/// What every report is made from.
#[derive(Debug)]
pub(crate) struct Findings<'a> {
    pub(crate) run: &'a Run,
    pub(crate) baseline: Option<&'a Run>,
    /// The run's scenarios in order, then the removed ones.
    pub(crate) entries: Vec<Entry<'a>>,
    /// How many of the baseline's scenarios lie outside what the run selected.
    pub(crate) not_compared: usize,
}

impl<'a> Findings<'a> {
    pub(crate) fn new(run: &'a Run, baseline: Option<&'a Run>) -> Result<Findings<'a>> {
        let entries = run.scenarios.iter().map(|record| Entry { record, change: None, before: None }).collect();
        let mut findings = Findings { run, baseline, entries, not_compared: 0 };
        let Some(baseline) = baseline else { return Ok(findings) };

        let Matching { earlier, unclaimed, .. } = Matching::new(run, baseline);
        for (entry, earlier) in findings.entries.iter_mut().zip(&earlier) {
            entry.before = earlier.map(|record| record.outcome);
            entry.change = Some(Change::between(entry.before, entry.record.outcome));
        }
        let pairs =
            earlier.iter().zip(&run.scenarios).filter_map(|(before, now)| Some(((*before)?, now))).collect_vec();
        let removed = selected(unclaimed.into_iter().flatten().collect(), run, baseline, &pairs)?;
        findings.not_compared = baseline.scenarios.len() - pairs.len() - removed.len();
        let removed = removed.into_iter().map(|record| Entry { record, change: Some(Change::Removed), before: None });
        findings.entries.extend(removed);
        Ok(findings)
    }

    /// With a baseline these are the regressions; without, all the failures.
    pub(crate) fn alarms(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(|entry| entry.fails_build())
    }

    pub(crate) fn with(&self, change: Change) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(move |entry| entry.change == Some(change))
    }

    /// A run of nothing shows nothing, so it is never green.
    pub(crate) fn is_green(&self) -> bool {
        !self.run.scenarios.is_empty() && self.alarms().next().is_none()
    }
}

/// An id and a fingerprint.
type Keys<'a> = (&'a str, Option<&'a str>);

/// Pairs scenarios one to one, so that a copy of an old failure is still a new failure.
struct Matching<'a> {
    /// The run's scenarios, then those it left out.
    wanted: Vec<Keys<'a>>,
    /// For each of `wanted`.
    earlier: Vec<Option<&'a Record>>,
    /// The baseline's scenarios, each taken out once it is paired.
    unclaimed: Vec<Option<&'a Record>>,
}

impl<'a> Matching<'a> {
    fn new(run: &'a Run, baseline: &'a Run) -> Matching<'a> {
        let left_out = run.left_out.iter().map(|identity| (identity.id.as_str(), Some(identity.fingerprint.as_str())));
        let wanted = run.scenarios.iter().map(keys).chain(left_out).collect_vec();
        let unclaimed = baseline.scenarios.iter().map(Some).collect();
        let mut matching = Matching { earlier: vec![None; wanted.len()], wanted, unclaimed };
        matching.pair_by(Some);
        // Steps come before titles: a title may have been handed on to another scenario.
        matching.pair_by(|(_, fingerprint)| fingerprint);
        matching.pair_by(|(id, _)| Some(id));
        matching
    }

    fn pair_by<K: Hash + Eq>(&mut self, key: impl Fn(Keys<'a>) -> Option<K>) {
        let mut waiting: HashMap<K, VecDeque<usize>> = HashMap::new();
        for (index, record) in self.unclaimed.iter().enumerate() {
            if let Some(key) = record.and_then(|record| key(keys(record))) {
                waiting.entry(key).or_default().push_back(index);
            }
        }
        for (earlier, &wanted) in self.earlier.iter_mut().zip(&self.wanted).filter(|(earlier, _)| earlier.is_none()) {
            let found = key(wanted).and_then(|key| waiting.get_mut(&key)?.pop_front());
            *earlier = found.and_then(|index| self.unclaimed[index].take());
        }
    }
}

fn keys(record: &Record) -> Keys<'_> {
    (&record.id, record.fingerprint.as_deref())
}

/// Those of the baseline's `missing` scenarios that the run would have taken, were they still there.
fn selected<'a>(
    missing: Vec<&'a Record>,
    run: &Run,
    baseline: &Run,
    pairs: &[(&Record, &Record)],
) -> Result<Vec<&'a Record>> {
    if run.selections.is_empty() || missing.is_empty() {
        return Ok(missing);
    }
    let baseline_paths = baseline.selections.iter().flat_map(|selection| &selection.paths).map(tidy).unique();
    let baseline_paths = baseline_paths.collect_vec();
    let baseline_files = baseline.scenarios.iter().map(|record| &record.file).unique().map(tidy).collect_vec();
    let mut taken = vec![false; missing.len()];
    for selection in &run.selections {
        let filter = Filter::new(selection.tags.as_deref(), selection.name.as_deref())?;
        let roots = selection.paths.iter().map(|path| in_baseline_terms(path, &baseline_paths, &baseline_files, pairs));
        let roots = roots.flatten().collect_vec();
        for (position, (record, taken)) in missing.iter().zip(&mut taken).enumerate() {
            let file = tidy(&record.file);
            // Lost scenarios are dealt out like the others, so that exactly one shard reports each.
            *taken |= selection.shard.is_none_or(|shard| shard.holds(position))
                && roots.iter().any(|root| file.starts_with(root))
                && filter.accepts(&record.name, &record.tags);
        }
    }
    Ok(missing.into_iter().zip(taken).filter_map(|(record, taken)| taken.then_some(record)).collect())
}
