//! The cards that features name.

use std::collections::BTreeSet;

use gatherkin_engine::name_key;
use gatherkin_steps::survey;
use itertools::Itertools;

use super::Library;
use crate::suite::FeatureFile;
use crate::workers::Workers;

/// The names as written, whether or not any source has them.
pub fn cards_named(files: &[FeatureFile], library: &Library) -> BTreeSet<String> {
    let scenarios = files.iter().flat_map(|file| file.scenarios.iter().chain(&file.salvaged)).collect_vec();
    let surveys =
        Workers::new(None).map(&scenarios, |it, runtime| runtime.block_on(survey(&it.plain_steps(), library)).cards);
    // "Orla" beside "Orla, Tide Warden" is only that card's short name.
    let is_short = |name: &str, in_scenario: &[String]| {
        let start = name_key(name) + ",";
        in_scenario.iter().any(|other| name_key(other).starts_with(&start)) && matches!(library.define(name), Ok(None))
    };
    surveys.iter().flat_map(|names| names.iter().filter(|name| !is_short(name, names))).cloned().collect()
}
