//! Keyword abilities (CR 702) and predefined tokens (CR 111.10), as the abilities they stand for.

use crate::model::{Ability, Face, Keyword};

/// The abilities that a keyword stands for: none for one that the rules read by name, such as flying. `None` if the engine
/// lacks the keyword or its parameters don't fit.
pub(crate) fn definition(_keyword: &Keyword) -> Option<Vec<Ability>> {
    Some(Vec::new())
}

/// By its name as printed: "Treasure", "Monster Role".
pub(crate) fn predefined_token(_name: &str) -> Option<&'static Face> {
    None
}
