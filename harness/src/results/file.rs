//! A run as it is saved.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;
use std::ptr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::identity::{Identity, identify};
use super::{Record, Selection, Tally};
use crate::run::{Entry, Played};
use crate::suite::FeatureFile;
use crate::{Error, Result};

/// Fields may be added within a format. It goes up only when an older release would misread a file.
const FORMAT: u64 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Run {
    format: u64,
    #[serde(default)]
    pub(crate) engine_version: Option<String>,
    #[serde(default)]
    pub(crate) rules_date: Option<String>,
    #[serde(default)]
    pub(crate) cards_date: Option<String>,
    /// One for each run that was merged into this. With none, nothing is known to be left out.
    #[serde(default)]
    pub(crate) selections: Vec<Selection>,
    pub(crate) scenarios: Vec<Record>,
    /// Loaded but not selected, and so not gone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) left_out: Vec<Identity>,
}

impl Run {
    /// `played` borrows from `files`.
    pub(crate) fn new(files: &[FeatureFile], played: &[Played], selection: Selection) -> Run {
        let address = |Entry { file, scenario }: Entry| (ptr::from_ref(file), scenario.map(ptr::from_ref));
        let played: HashMap<_, _> = played.iter().map(|played| (address(played.entry), played)).collect();
        let (mut scenarios, mut left_out) = (Vec::new(), Vec::new());
        for (entry, identity) in identify(files) {
            match played.get(&address(entry)) {
                Some(played) => scenarios.push(Record::new(played, identity)),
                None => left_out.push(identity),
            }
        }
        assert_eq!(scenarios.len(), played.len(), "every played scenario comes from the loaded files");
        Run {
            format: FORMAT,
            engine_version: Some(env!("CARGO_PKG_VERSION").to_owned()),
            rules_date: None,
            cards_date: None,
            selections: vec![selection],
            scenarios,
            left_out,
        }
    }

    pub(crate) fn read(path: &Path) -> Result<Run> {
        let bytes = std::fs::read(path).map_err(|cause| Error::io("read", path, &cause))?;
        Run::parse(&bytes).map_err(|reason| Error::new(format!("{} {reason}", path.display())))
    }

    /// The error follows the file's name.
    pub(super) fn parse(bytes: &[u8]) -> Result<Run, String> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object with \"format\" and \"scenarios\"")]
        struct Header {
            format: u64,
        }
        let refusal = |cause: serde_json::Error| match cause.is_eof() {
            true => format!("is truncated ({cause}); save the run again with --results"),
            false => format!("is not a results file: {cause}"),
        };
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        // The format comes first, since a newer one may hold anything.
        match serde_json::from_slice::<Header>(bytes).map_err(refusal)?.format {
            FORMAT => {}
            0 => return Err("is not a results file: there is no format 0".to_owned()),
            newer => {
                return Err(format!(
                    "is in results format {newer}, which is newer than the format {FORMAT} that this release reads; \
                     update gatherkin"
                ));
            }
        }
        let run: Run = serde_json::from_slice(bytes).map_err(refusal)?;
        match run.scenarios.iter().duplicates_by(|record| &record.id).next() {
            Some(twin) => Err(format!("holds a duplicate of the scenario {:?} ({})", twin.name, twin.place())),
            None => Ok(run),
        }
    }

    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }

    pub(crate) fn tally(&self) -> Tally {
        self.scenarios.iter().map(|record| record.outcome).collect()
    }
}
