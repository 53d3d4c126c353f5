//! Cards, rulings and rules: getting them, looking them up, and checking what a suite cites.

mod citations;
mod command;
mod download;
mod drift;
mod edition;
mod error;
mod files;
mod folder;
mod formats;
mod import;
mod lists;
mod number;
mod record;
mod rulebook;
mod store;
mod stream;
mod suite_edition;
mod sync;
mod table;
mod tag;

pub(crate) use command::DataArgs;
pub(crate) use drift::{DriftArgs, Finding, Severity, check_tags};
pub(crate) use edition::{Edition, Fate};
pub(crate) use error::{Error, HOW_TO_GET_DATA};
pub(crate) use files::{files_in, read_text, replace};
pub(crate) use folder::Sources;
pub(crate) use lists::{Exemptions, Overtaken};
pub(crate) use number::RuleNumber;
pub(crate) use record::{CardRecord, Ruling};
pub(crate) use store::Data;
pub(crate) use suite_edition::{SuiteEdition, folder_of, suite_folder};
pub(crate) use tag::{RulingId, Tag, letters_of, slug};
