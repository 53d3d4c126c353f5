//! Making one run of several.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use itertools::Itertools;

use super::{Run, Shard};
use crate::{Error, Result};

/// How many missing shards a message names.
const NAMED_SHARDS: usize = 20;

/// A saved run and where it was read from.
type Part<'a> = (&'a Path, Run);

/// Refuses parts that overlap, leave a shard out or come from different builds.
pub(crate) fn merge(parts: Vec<Part>) -> Result<Run> {
    check_versions(&parts)?;
    check_shards(&parts)?;
    check_overlap(&parts)?;
    let several = parts.len() > 1;
    let selections_known = parts.iter().all(|(_, run)| !run.selections.is_empty());
    let merged = parts.into_iter().map(|(_, run)| run).reduce(|mut merged, part| {
        merged.engine_version = merged.engine_version.or(part.engine_version);
        merged.rules_date = merged.rules_date.or(part.rules_date);
        merged.cards_date = merged.cards_date.or(part.cards_date);
        merged.selections.extend(part.selections);
        merged.scenarios.extend(part.scenarios);
        merged.left_out.extend(part.left_out);
        merged
    });
    let mut merged = merged.ok_or_else(|| Error::new("there are no results to report"))?;
    merged.selections.retain(|_| selections_known);
    merged.selections.iter_mut().for_each(|selection| selection.shard = None);
    merged.selections.dedup();
    let mut seen: HashSet<String> = merged.scenarios.iter().map(|record| record.id.clone()).collect();
    merged.left_out.retain(|identity| seen.insert(identity.id.clone()));
    if several {
        merged.scenarios.sort_by(|a, b| (Path::new(&a.file), a.line).cmp(&(Path::new(&b.file), b.line)));
    }
    Ok(merged)
}

fn check_versions(parts: &[Part]) -> Result<()> {
    let agree = |what: &str, version: fn(&Run) -> Option<&String>| {
        let mut known = parts.iter().filter_map(|(path, run)| Some((path.display(), version(run)?)));
        match known.next().and_then(|first| Some((known.find(|other| other.1 != first.1)?, first))) {
            Some(((b, second), (a, first))) => {
                Err(Error::new(format!("{a} was run with {what} {first:?} but {b} with {second:?}")))
            }
            None => Ok(()),
        }
    };
    agree("engine version", |run| run.engine_version.as_ref())?;
    agree("the rules of", |run| run.rules_date.as_ref())?;
    agree("the cards of", |run| run.cards_date.as_ref())
}

fn check_shards(parts: &[Part]) -> Result<()> {
    // Shards belong together when they split the same selection the same number of ways.
    let mut splits: BTreeMap<_, BTreeMap<usize, &Part>> = BTreeMap::new();
    for part @ (path, run) in parts {
        for selection in &run.selections {
            let Some(shard) = selection.shard else { continue };
            let names = selection.paths.iter().map(|path| path.file_name()).collect_vec();
            let split = splits.entry((shard.count, names, &selection.tags, &selection.name)).or_default();
            if let Some((other, _)) = split.insert(shard.index, part) {
                let (other, path) = (other.display(), path.display());
                return Err(Error::new(format!("duplicate shard {shard}: it is in both {other} and {path}")));
            }
        }
    }
    for ((count, ..), split) in splits {
        let absent = (1..=count).filter(|index| !split.contains_key(index)).map(|index| Shard { index, count });
        let named = absent.take(NAMED_SHARDS).join(", ");
        let beside = split.values().map(|(path, _)| path.display()).join(", ");
        match count - split.len() {
            0 => {}
            1 => return Err(Error::new(format!("shard {named} is missing beside {beside}"))),
            2..=NAMED_SHARDS => return Err(Error::new(format!("shards {named} are missing beside {beside}"))),
            _ => return Err(Error::new(format!("shards {named} and more are missing beside {beside}"))),
        }
        // Shards of two versions of a suite are dealt differently, and a scenario could fall between them.
        if let Some(((a, _), (b, _))) = split.values().tuple_windows().find(|(a, b)| loaded(&a.1) != loaded(&b.1)) {
            return Err(Error::new(format!("{} and {} are shards of different suites", a.display(), b.display())));
        }
    }
    Ok(())
}

fn loaded(run: &Run) -> HashSet<&String> {
    run.scenarios.iter().map(|record| &record.id).chain(run.left_out.iter().map(|identity| &identity.id)).collect()
}

fn check_overlap(parts: &[Part]) -> Result<()> {
    let mut homes = HashMap::new();
    for (path, run) in parts {
        for record in &run.scenarios {
            if let Some(other) = homes.insert(&record.id, path) {
                let (name, place, other, path) = (&record.name, record.place(), other.display(), path.display());
                return Err(Error::new(format!(
                    "duplicate scenario {name:?} ({place}): it is in both {other} and {path}"
                )));
            }
        }
    }
    Ok(())
}
