//! Saved runs, and the difference between two of them.

mod compare;
mod file;
mod filter;
mod identity;
mod merge;
mod outcome;
mod record;
mod selection;
#[cfg(test)]
mod tests;

pub(crate) use compare::{Change, Entry, Findings};
pub(crate) use file::Run;
pub(crate) use filter::Filter;
pub(crate) use merge::merge;
pub(crate) use outcome::{Outcome, PENDING_PASSES, Tally};
pub(crate) use record::Record;
pub(crate) use selection::{Selection, Shard};
