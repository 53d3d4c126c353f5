//! What makes a scenario the same one in two runs. Saved runs depend on these digests: they must not change.

use std::collections::HashMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::run::Entry;
use crate::suite::FeatureFile;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Identity {
    /// From the titles, so it outlives an edit of the steps.
    pub(super) id: String,
    /// From the steps, so it outlives an edit of the titles.
    pub(super) fingerprint: String,
}

/// Identifies all that was loaded, selected or not, so that no filter changes an id.
pub(super) fn identify(files: &[FeatureFile]) -> Vec<(Entry<'_>, Identity)> {
    let entries = files.iter().flat_map(Entry::all_of);
    let mut identified =
        entries.map(|entry| (entry, Identity { id: titles(entry), fingerprint: steps(entry) })).collect_vec();
    let uses = identified.iter().counts_by(|(_, identity)| identity.id.clone());
    let mut twins = HashMap::new();
    for (_, Identity { id, fingerprint }) in &mut identified {
        // Namesakes are told apart by their steps, and only exact copies by their order.
        if uses[id] > 1 {
            let earlier: &mut usize = twins.entry((id.clone(), fingerprint.clone())).or_default();
            *id = digest([id.as_str(), fingerprint, &earlier.to_string()]);
            *earlier += 1;
        }
    }
    identified
}

fn titles(Entry { file, scenario }: Entry) -> String {
    let Some(scenario) = scenario else {
        return digest([&*file.source.path.file_name().unwrap_or_default().to_string_lossy()]);
    };
    let rule = scenario.rule.map_or("", |index| &file.rules[index].name);
    digest([&file.name, rule, &scenario.name].into_iter().chain(scenario.row.iter().map(String::as_str)))
}

fn steps(Entry { file, scenario }: Entry) -> String {
    let Some(scenario) = scenario else {
        return digest([file.source.text.as_str()]);
    };
    digest(scenario.steps.iter().flat_map(|written| {
        let keyword = match written.step.keyword {
            gatherkin_steps::Keyword::Given => "Given",
            gatherkin_steps::Keyword::When => "When",
            gatherkin_steps::Keyword::Then => "Then",
        };
        [keyword, &written.step.text, written.step.doc_string.as_deref().unwrap_or_default()]
    }))
}

fn digest<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    format!("{:016x}", hasher.finalize()[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte)))
}
