//! The cards that features name.

use std::collections::BTreeSet;

use gatherkin_engine::Card;
use gatherkin_steps::survey;
use itertools::Itertools;

use super::Library;
use crate::suite::FeatureFile;
use crate::workers::Workers;

/// The names as written, whether or not any source has them.
pub fn cards_named(files: &[FeatureFile], library: &Library) -> BTreeSet<String> {
    let scenarios = files.iter().flat_map(|file| &file.scenarios).collect_vec();
    let surveys =
        Workers::new(None).map(&scenarios, |it, runtime| runtime.block_on(survey(&it.plain_steps(), library)).cards);
    surveys.into_iter().flatten().filter(|name| !name.eq_ignore_ascii_case(Card::blank().name())).collect()
}
