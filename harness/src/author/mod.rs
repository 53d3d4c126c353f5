//! The commands that help to write scenarios.

mod check;
mod editor;
mod explain;
mod init;
mod prove;
mod steps;

pub(crate) use check::CheckArgs;
pub(crate) use explain::ExplainArgs;
pub(crate) use init::InitArgs;
pub(crate) use prove::ProveArgs;
pub(crate) use steps::StepsArgs;

use crate::suite::Suite;
use crate::terminal::{BAD, say};

/// Says so if there is nothing to work on, which is never a success.
fn is_empty(suite: &Suite) -> bool {
    if suite.files.is_empty() {
        say!("{BAD}error:{BAD:#} there is no file there whose name ends in .feature");
    }
    suite.files.is_empty()
}
