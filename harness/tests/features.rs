//! Plays the project's feature files, each as one test.

use std::process::ExitCode;

fn main() -> ExitCode {
    // From the workspace's root, paths in messages and reports read as they do under `gatherkin run`.
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).expect("the workspace's root exists");
    gatherkin::test_features("features")
}
