//! Features under `cargo test` and nextest.

use std::collections::BTreeMap;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use gatherkin_steps::Detail;
use itertools::Itertools;
use libtest_mimic::{Arguments, Failed, Trial};

use super::{Entry, Played, show};
use crate::cards::Library;
use crate::data::Sources;
use crate::report::ReportArgs;
use crate::results::{Outcome, Selection};
use crate::suite::{FeatureFile, Files, Suite};
use crate::workers::Workers;
use crate::{Error, Exit, Result};

/// The `main` of a test target with `harness = false`: each feature file below `folder` is a test.
///
/// Card data is read only if `GATHERKIN_DATA` names it. `GATHERKIN_RESULTS`, `GATHERKIN_JUNIT`,
/// `GATHERKIN_CUCUMBER_JSON`, `GATHERKIN_HTML`, `GATHERKIN_MARKDOWN` and `GATHERKIN_BASELINE` act as the flags of `run`.
pub fn test_features(folder: impl AsRef<Path>) -> ExitCode {
    crate::cli::exit_code(test(folder.as_ref(), &Arguments::from_args()))
}

/// What the trials share. It is leaked, because they must own or outlive all that they use.
struct Shared {
    suite: Suite,
    library: Library,
}

fn test(folder: &Path, arguments: &Arguments) -> Result<Exit> {
    let mut files = Files::find(&[folder.to_owned()])?;
    if files.features.is_empty() {
        return Err(Error::new(format!("{} holds no feature file", folder.display())));
    }
    // nextest starts a process for each test, so only the files that will be played are read.
    let unplayed = |path: &Path| Trial::test(name(path), || Err("this file was not read".into()));
    let (wanted, others): (Vec<_>, Vec<_>) = files
        .features
        .drain(..)
        .partition(|found| !arguments.list && !arguments.bench && !arguments.is_filtered_out(&unplayed(&found.path)));
    let mut trials = others.iter().map(|found| unplayed(&found.path)).collect_vec();
    if wanted.is_empty() {
        return Ok(Exit::success_if(!libtest_mimic::run(arguments, trials).has_failed()));
    }
    let paths: Vec<PathBuf> =
        if others.is_empty() { vec![folder.to_owned()] } else { wanted.iter().map(|it| it.path.clone()).collect() };
    files.features = wanted;

    let suite = Suite::read(files, Workers::new(None))?;
    let library = Library::open(&Sources::from_env(), &suite.card_files)?;
    let Shared { suite, library } = &*Box::leak(Box::new(Shared { suite, library }));
    let results = &*Box::leak(Box::new(Mutex::new(BTreeMap::new())));
    let report_args = ReportArgs::from_env();
    let reports = report_args.open()?;
    let detail = reports.detail();
    trials.extend(suite.files.iter().enumerate().map(|(index, file)| {
        Trial::test(name(&file.source.path), move || {
            let (played, verdict) = play_file(file, library, detail);
            results.lock().unwrap_or_else(PoisonError::into_inner).insert(index, played);
            verdict
        })
    }));
    let conclusion = libtest_mimic::run(arguments, trials);

    let results = std::mem::take(&mut *results.lock().unwrap_or_else(PoisonError::into_inner));
    let played = results.into_values().flatten().collect_vec();
    let exit = reports.finish(&suite.files, &played, Selection { paths, ..Selection::default() }, library.data())?;
    Ok(if conclusion.has_failed() { Exit::Failure } else { exit })
}

fn name(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

fn play_file<'a>(file: &'a FeatureFile, library: &Library, detail: Detail) -> (Vec<Played<'a>>, Result<(), Failed>) {
    let entries = Entry::all_of(file).collect_vec();
    let results = Workers::ONE.map(&entries, |entry, runtime| {
        let played = entry.play(library, detail, runtime);
        let failure = (!Outcome::of(&played).is_acceptable()).then(|| show::in_full(&played, library, runtime));
        (played, failure)
    });
    let (played, failures): (Vec<_>, Vec<_>) = results.into_iter().unzip();
    let failures = failures.into_iter().flatten().join("");
    (played, if failures.is_empty() { Ok(()) } else { Err(anstream::adapter::strip_str(&failures).into()) })
}
