//! Checks against the real data in `GATHERKIN_DATA`.

use std::path::PathBuf;

use crate::project::Project;

#[test]
fn the_pinned_edition_is_what_its_text_gives() {
    let pinned = include_str!("../../src/data/edition.txt").replace('\r', "");
    let date = pinned.lines().find_map(|line| line.strip_prefix("edition ")).unwrap();
    let name = format!("comprehensive-rules-{date}.txt");
    let folder = std::env::var_os("GATHERKIN_DATA").map(PathBuf::from);
    let Some(text) = folder.and_then(|folder| std::fs::read(folder.join(&name)).ok()) else {
        return eprintln!("skipped: GATHERKIN_DATA does not hold {name}");
    };
    let project = Project::new();
    project.write(&format!("data/{name}"), text);
    assert!(
        project.run_with_data(&["data", "edition"]).exits(0).text == pinned,
        "`data edition` prints another edition"
    );
}
