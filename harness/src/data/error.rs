//! What can go wrong with the data, card files and the lists beside a suite.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

/// How a user gets data; ends every message about its absence.
pub const HOW_TO_GET_DATA: &str = "run `gatherkin data sync`, or name a data folder with --data";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", crate::Error::io("read", path, cause))]
    Read { path: PathBuf, cause: io::Error },
    #[error("{}", crate::Error::io("write", path, cause))]
    Write { path: PathBuf, cause: io::Error },
    /// A file or address, with the line if it is known, and what is wrong there.
    #[error("{place}: {cause}")]
    Malformed { place: String, cause: String },
    #[error("there is no {0}; {HOW_TO_GET_DATA}")]
    Missing(&'static str),
    /// A whole message.
    #[error("{0}")]
    Refused(String),
}

impl Error {
    pub fn reading(path: &Path) -> impl Fn(io::Error) -> Error {
        move |cause| Error::Read { path: path.to_owned(), cause }
    }

    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Error {
        move |cause| Error::Write { path: path.to_owned(), cause }
    }

    pub fn malformed(place: impl Display, cause: impl Display) -> Error {
        Error::Malformed { place: place.to_string(), cause: cause.to_string() }
    }
}

impl From<Error> for crate::Error {
    fn from(error: Error) -> crate::Error {
        crate::Error::new(crate::terminal::printable(&error.to_string()))
    }
}
