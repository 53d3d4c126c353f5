//! How a command ends.

use std::io;
use std::path::Path;
use std::process::ExitCode;

/// The verdict of a command that could do its job.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Success,
    Failure,
}

impl Exit {
    pub(crate) fn success_if(fine: bool) -> Exit {
        if fine { Exit::Success } else { Exit::Failure }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> ExitCode {
        match exit {
            Exit::Success => ExitCode::SUCCESS,
            Exit::Failure => ExitCode::FAILURE,
        }
    }
}

/// Why a command could not do its job. It is printed after `error: `, and the exit status is 2.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Error(String);

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) const EXIT_STATUS: u8 = 2;

    pub(crate) fn new(message: impl Into<String>) -> Error {
        Error(message.into())
    }

    /// `Error::io("read", path, &cause)` says "cannot read PATH: CAUSE".
    pub(crate) fn io(verb: &str, path: &Path, cause: &io::Error) -> Error {
        let cause = cause.to_string();
        let cause = cause.split(" (os error").next().unwrap_or_default();
        Error(format!("cannot {verb} {}: {cause}", path.display()))
    }
}
