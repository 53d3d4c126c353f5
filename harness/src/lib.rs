//! Runs Magic: The Gathering rulings, written in Gherkin, against a rules engine.

mod author;
mod cards;
mod cli;
mod coverage;
mod data;
mod diagnostic;
mod error;
#[cfg(any(test, feature = "fuzzing"))]
#[doc(hidden)]
pub mod fuzzing;
mod report;
mod results;
mod run;
mod soak;
mod source;
mod suite;
mod terminal;
mod workers;

pub use cli::main;
pub(crate) use error::{Error, Exit, Result};
pub use run::test_features;
