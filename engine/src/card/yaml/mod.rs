//! All use of YAML.

mod card_file;
mod card_file_entry;
mod card_file_source;
#[cfg(test)]
mod card_file_tests;
pub(crate) mod notation;

pub use card_file::{CardFileError, read_card_file, write_card_file};
