//! Times the binary as a user runs it. `docs/figures.md` says which ratios to take.

mod stock;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use divan::Bencher;
use tempfile::TempDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

fn main() {
    divan::Divan::default().sample_count(5).sample_size(1).config_with_args().main();
}

fn gatherkin(folder: impl AsRef<Path>, arguments: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gatherkin"));
    let status = command.current_dir(folder).args(arguments.split(' ')).stdout(Stdio::null()).status();
    assert!(status.expect("the binary starts").success(), "`gatherkin {arguments}` failed");
}

fn time_suite(bencher: Bencher, files: impl IntoIterator<Item = String>) {
    let folder = TempDir::new().expect("a scratch folder");
    for (nth, scenarios) in files.into_iter().enumerate() {
        let text = format!("Feature: Part {nth}\n{scenarios}");
        fs::write(folder.path().join(format!("{nth}.feature")), text).expect("a writable folder");
    }
    bencher.bench(|| gatherkin(&folder, "run . --jobs 1"));
}

fn bolt(nth: usize) -> String {
    format!(
        r#"Scenario: Bolt {nth}
        Given Alice has "Lightning Bolt" in hand
        And Alice has unlimited mana
        And Bob controls "Grizzly Bears"
        When Alice casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
        Then "Grizzly Bears" is in Bob's graveyard
        "#
    )
}

fn wipe(creatures: &str) -> String {
    format!(
        r#"Scenario: A turn, and then a sweeper
        Given Alice controls {creatures}
        When the turn ends
        And Bob applies the effect "Destroy all creatures."
        Then Alice controls no creatures
        "#
    )
}

#[divan::bench(args = [1, 2])]
fn whole_suite_on_cores(jobs: usize) {
    gatherkin(ROOT, &format!("run features --jobs {jobs}"));
}

/// Reads the data that `GATHERKIN_DATA` names.
#[divan::bench(sample_count = 20)]
fn one_file_from_cold() {
    gatherkin(ROOT, "run features/rulings/spark-double.feature");
}

#[divan::bench(args = [2_000, 20_000])]
fn scenarios_in_one_file(bencher: Bencher, count: usize) {
    time_suite(bencher, [(0..count).map(bolt).collect()]);
}

#[divan::bench(args = [2_000, 20_000])]
fn scenarios_in_files_of_ten(bencher: Bencher, count: usize) {
    time_suite(bencher, (0..count).step_by(10).map(|first| (first..first + 10).map(bolt).collect()));
}

#[divan::bench(args = [1_000, 10_000])]
fn permanents(bencher: Bencher, count: usize) {
    time_suite(bencher, [wipe(&format!(r#"{count} "Grizzly Bears""#))]);
}

#[divan::bench(args = [1_000, 10_000])]
fn tokens(bencher: Bencher, count: usize) {
    time_suite(bencher, [wipe(&format!("{count} 1/1 white Soldier creature tokens"))]);
}

#[divan::bench(args = ["--no-checks --games 100", "--games 100"])]
fn random_games(flags: &str) {
    gatherkin(ROOT, &format!("soak --jobs 1 {flags}"));
}
