//! What a run prints as it goes. The text is the same on any number of threads.

use std::fmt::Write;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Entry, Played, show};
use crate::results::{Outcome, Tally};
use crate::terminal::{BAD, FAINT, GOOD, STRONG, printable, say};

/// Shorter runs show no bar.
const BAR_DELAY: Duration = Duration::from_millis(500);
/// Text is gathered for this long, since a write for each line would cost more than its scenario.
const WRITE_INTERVAL: Duration = Duration::from_millis(50);
/// The closing list of failures stops here.
const MAX_RECALLED: usize = 30;

/// What gets a line of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Listing {
    Files,
    Scenarios,
}

pub(super) struct Progress<'a> {
    entries: &'a [Entry<'a>],
    listing: Listing,
    done: usize,
    /// Of the file being played.
    outcomes: Vec<Outcome>,
    failures: Vec<String>,
    unwritten: String,
    /// Whether the last line was blank, or there has been none.
    after_gap: bool,
    started: Instant,
    written: Instant,
    bar: Option<ProgressBar>,
}

impl<'a> Progress<'a> {
    pub(super) fn new(entries: &'a [Entry<'a>], listing: Listing) -> Progress<'a> {
        let now = Instant::now();
        let (outcomes, failures, unwritten) = Default::default();
        Progress {
            entries,
            listing,
            done: 0,
            outcomes,
            failures,
            unwritten,
            after_gap: true,
            started: now,
            written: now,
            bar: None,
        }
    }

    /// Takes the entries in order. `told` stands in for the entry's usual line.
    pub(super) fn record(&mut self, played: &Played, told: Option<String>) {
        let (entry, outcome) = (played.entry, Outcome::of(played));
        let path = entry.file.source.path.to_string_lossy();
        if self.listing == Listing::Scenarios {
            self.headings(entry);
        }
        match told {
            Some(told) => self.line(told),
            None if self.listing == Listing::Scenarios => self.line(show::title_line(played)),
            None => {}
        }
        if !outcome.is_acceptable() {
            self.failures.push(show::title_line(played));
        }
        self.outcomes.push(outcome);
        self.done += 1;
        if self.entries.get(self.done).is_none_or(|next| !std::ptr::eq(next.file, entry.file)) {
            let tally: Tally = self.outcomes.drain(..).collect();
            if self.listing == Listing::Files {
                let (style, mark) = if tally.is_green() { (GOOD, "ok") } else { (BAD, "FAIL") };
                self.line(format!("{style}{mark:<4}{style:#} {} {FAINT}({tally}){FAINT:#}", printable(&path)));
            }
        }
        if self.written.elapsed() > WRITE_INTERVAL {
            self.advance_bar();
            self.write();
        }
    }

    fn headings(&mut self, entry: Entry) {
        let Some(scenario) = entry.scenario else { return };
        let before = self.entries[..self.done].last().filter(|before| std::ptr::eq(before.file, entry.file));
        if before.is_none() {
            self.line(format!("{STRONG}Feature: {}{STRONG:#}", printable(&entry.file.name)));
        }
        if let Some(rule) = scenario.rule.filter(|&rule| before.and_then(|it| it.scenario?.rule) != Some(rule)) {
            self.line(format!("{STRONG}Rule:{STRONG:#} {}", printable(&entry.file.rules[rule].name)));
        }
    }

    fn line(&mut self, text: String) {
        let shown = if self.after_gap { text.trim_start_matches('\n') } else { &text };
        let _ = writeln!(self.unwritten, "{shown}");
        self.after_gap = text.is_empty() || text.ends_with('\n');
    }

    fn gap(&mut self) {
        if !self.after_gap {
            self.line(String::new());
        }
    }

    /// The bar goes to standard error, and only if that is a terminal.
    fn advance_bar(&mut self) {
        if self.bar.is_none() && self.started.elapsed() > BAR_DELAY {
            let style = ProgressStyle::with_template("{bar:40} {pos}/{len} scenarios, {eta} to go");
            self.bar = style.ok().map(|style| ProgressBar::new(self.entries.len() as u64).with_style(style));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(self.done as u64);
        }
    }

    fn write(&mut self) {
        if let Some(text) = self.unwritten.strip_suffix('\n') {
            match &self.bar {
                Some(bar) => bar.suspend(|| say!("{text}")),
                None => say!("{text}"),
            }
        }
        self.unwritten.clear();
        self.written = Instant::now();
    }

    pub(super) fn finish(mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
        let failures = std::mem::take(&mut self.failures);
        if !failures.is_empty() && self.entries.len() > 1 {
            self.gap();
            self.line(format!("{STRONG}Did not pass:{STRONG:#}"));
            let more = failures.len().saturating_sub(MAX_RECALLED);
            failures.into_iter().take(MAX_RECALLED).for_each(|failure| self.line(failure));
            if more > 0 {
                self.line(format!("  and {more} more"));
            }
        }
        self.gap();
        self.write();
    }
}
