//! Reports of a run, for people and for CI.

mod citations;
mod cucumber;
mod github;
mod html;
mod junit;
mod markdown;
mod output;
mod summary;

use std::path::{Path, PathBuf};

use gatherkin_steps::Detail;
use itertools::Itertools;

use crate::data::{Data, Edition, Sources};
use crate::results::{self, Findings, Outcome, Run, Selection, Tally};
use crate::run::Played;
use crate::suite::FeatureFile;
use crate::terminal::say;
use crate::{Error, Exit, Result};

#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Reports")]
pub(crate) struct ReportArgs {
    /// Save the run as JSON, for --baseline and `report`
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// Write JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write Cucumber JSON
    #[arg(long, value_name = "FILE")]
    cucumber_json: Option<PathBuf>,
    /// Write a report to open in a browser
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write a summary for a pull request
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
    /// Compare with a saved run, and fail only for a regression
    #[arg(long, value_name = "RESULTS")]
    baseline: Option<PathBuf>,
}

impl ReportArgs {
    /// For `cargo test`, which passes its flags to every test target.
    pub(crate) fn from_env() -> ReportArgs {
        let path = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        ReportArgs {
            results: path("GATHERKIN_RESULTS"),
            junit: path("GATHERKIN_JUNIT"),
            cucumber_json: path("GATHERKIN_CUCUMBER_JSON"),
            html: path("GATHERKIN_HTML"),
            markdown: path("GATHERKIN_MARKDOWN"),
            baseline: path("GATHERKIN_BASELINE"),
        }
    }

    /// Call it before anything is played or printed.
    pub(crate) fn open(&self) -> Result<Reports<'_>> {
        let outputs = self.results.iter().map(PathBuf::as_path).chain(self.renderings());
        if let Some(path) = outputs.duplicates_by(|path| output::resolve(path)).next() {
            return Err(Error::new(format!("{} is named for two reports; give each its own file", path.display())));
        }
        self.spare(self.baseline.as_slice())?;
        let baseline = self.baseline.as_deref().map(Run::read).transpose()?;
        Ok(Reports { args: self, baseline, job_log: github::JobLog::detect() })
    }

    /// The outputs that a run cannot be read back from.
    fn renderings(&self) -> impl Iterator<Item = &Path> {
        [&self.junit, &self.cucumber_json, &self.html, &self.markdown].into_iter().filter_map(Option::as_deref)
    }

    /// Refuses to write a report over a saved run that it is made from.
    fn spare(&self, inputs: &[PathBuf]) -> Result<()> {
        let inputs = inputs.iter().map(|input| output::resolve(input)).collect_vec();
        match self.renderings().find(|path| inputs.contains(&output::resolve(path))) {
            Some(path) => Err(Error::new(format!("a report would overwrite the saved run {}", path.display()))),
            None => Ok(()),
        }
    }
}

/// The reports that were asked for, waiting for their run.
#[derive(Debug)]
pub(crate) struct Reports<'a> {
    args: &'a ReportArgs,
    baseline: Option<Run>,
    job_log: Option<github::JobLog>,
}

impl Reports<'_> {
    pub(crate) fn detail(&self) -> Detail {
        if self.args.results.is_some() || self.args.html.is_some() { Detail::Always } else { Detail::OnFailure }
    }

    /// Writes the reports, prints the comparison and judges the run. `played` borrows from `files`.
    pub(crate) fn finish(
        self,
        files: &[FeatureFile],
        played: &[Played],
        selection: Selection,
        data: &Data,
    ) -> Result<Exit> {
        let writes = self.args.results.is_some() || self.args.renderings().next().is_some();
        if !writes && self.baseline.is_none() && self.job_log.is_none() {
            return Ok(Exit::success_if(played.iter().map(Outcome::of).collect::<Tally>().is_green()));
        }
        let mut run = Run::new(files, played, selection);
        run.rules_date = Some(Edition::pinned().date().to_owned());
        run.cards_date = data.cards_date();
        self.publish(&run, data)
    }

    fn publish(self, run: &Run, data: &Data) -> Result<Exit> {
        let findings = Findings::new(run, self.baseline.as_ref())?;
        if findings.baseline.is_some() {
            summary::print_comparison(&findings, data);
        }
        if let Some(job_log) = self.job_log {
            job_log.annotate(&findings);
        }
        // One path that cannot be written does not cost the other reports.
        let written = [
            output::write(&self.args.results, |out| run.write(out)),
            output::write(&self.args.junit, |out| junit::write(run, out)),
            output::write(&self.args.cucumber_json, |out| cucumber::write(run, out)),
            output::write(&self.args.markdown, |out| out.write_all(markdown::render(&findings, data).as_bytes())),
        ];
        if self.args.html.is_some() {
            let page = html::render(&findings, data)?;
            output::write(&self.args.html, |out| out.write_all(page.as_bytes()))?;
        }
        written.into_iter().collect::<Result<()>>()?;
        Ok(Exit::success_if(findings.is_green()))
    }
}

#[derive(Debug, Clone, clap::Args)]
pub(crate) struct MergeArgs {
    /// Runs saved with --results, such as the shards of a suite
    #[arg(required = true, value_name = "RESULTS")]
    saved: Vec<PathBuf>,
    #[command(flatten)]
    reports: ReportArgs,
}

impl MergeArgs {
    pub(crate) fn run(&self, sources: &Sources) -> Result<Exit> {
        self.reports.spare(&self.saved)?;
        let reports = self.reports.open()?;
        let data = Data::open(sources)?;
        let run = results::merge(
            self.saved.iter().map(|path| Ok((path.as_path(), Run::read(path)?))).collect::<Result<_>>()?,
        )?;
        if reports.baseline.is_none() {
            summary::print_failures(&Findings::new(&run, None)?, &data);
        }
        let exit = reports.publish(&run, &data)?;
        say!("{}", run.tally());
        Ok(exit)
    }
}
