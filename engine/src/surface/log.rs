//! The account of a game, with the rules it applied.

use std::fmt;
use std::sync::Arc;

/// The number of a rule in the Comprehensive Rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule(pub(crate) &'static str);

impl Rule {
    pub fn number(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LogEntry {
    pub rule: Rule,
    /// Empty where a rule was applied with nothing to tell.
    pub text: String,
}

/// A list that clones of a game share.
#[derive(Debug, Clone, Default)]
pub(crate) struct Log(Option<Arc<Link>>);

#[derive(Debug)]
struct Link {
    entry: LogEntry,
    len: usize,
    earlier: Log,
}

impl Log {
    pub(crate) fn push(&mut self, rule: Rule, text: String) {
        let link = Link { entry: LogEntry { rule, text }, len: self.len() + 1, earlier: std::mem::take(self) };
        self.0 = Some(Arc::new(link));
    }

    pub(crate) fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |link| link.len)
    }

    pub(crate) fn since(&self, start: usize) -> Vec<&LogEntry> {
        let links = std::iter::successors(self.0.as_deref(), |link| link.earlier.0.as_deref());
        let mut entries: Vec<_> = links.take_while(|link| link.len > start).map(|link| &link.entry).collect();
        entries.reverse();
        entries
    }
}

impl Drop for Log {
    /// Unlinks in a loop, since dropping a long list by recursion would overflow the stack.
    fn drop(&mut self) {
        while let Some(mut link) = self.0.take().and_then(Arc::into_inner) {
            self.0 = link.earlier.0.take();
        }
    }
}
