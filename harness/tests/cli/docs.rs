//! The examples in the README and the docs.
//!
//! A `gherkin` block is saved as the page's feature file, and must pass unless a `console` block follows it.
//! In a `console` block each `$ gatherkin …` is run, and must print the lines below it; `…` stands for lines left out.

use std::fs;

use itertools::Itertools;

use crate::support::Folder;

/// Each fenced block's language and text.
fn blocks(page: &str) -> Vec<(String, String)> {
    let page = fs::read_to_string(format!("{}/../{page}", env!("CARGO_MANIFEST_DIR"))).unwrap().replace('\r', "");
    let fenced = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    fenced.map(|(language, text)| (language.to_owned(), text.to_owned())).collect()
}

fn replay(session: &str, folder: &Folder) {
    for exchange in session.split("$ gatherkin ").skip(1) {
        let (command, shown) = exchange.split_once('\n').unwrap();
        let pieces = command.split('"').enumerate();
        let arguments =
            pieces.flat_map(|(index, it)| if index % 2 == 1 { vec![it] } else { it.split_whitespace().collect() });
        let output = folder.gatherkin(&arguments.collect_vec());
        let mut printed = output.text.lines().map(|line| line.trim_end().replace('\\', "/"));
        for line in shown.lines().filter(|line| !["", "…"].contains(&line.trim())) {
            assert!(printed.any(|it| it == line), "`gatherkin {command}` does not print\n{line}\nbut\n{}", output.text);
        }
    }
}

fn follow(page: &str, file: &str) {
    let folder = Folder::new();
    let blocks = blocks(page);
    assert!(blocks.iter().any(|(language, _)| language == "gherkin"));
    for (index, (language, text)) in blocks.iter().enumerate() {
        match language.as_str() {
            "console" => replay(text, &folder),
            "gherkin" => {
                folder.write(file, text);
                if blocks.get(index + 1).is_none_or(|(next, _)| next != "console") {
                    folder.gatherkin(&["run", file]).exits(0);
                }
            }
            _ => {}
        }
    }
}

#[test]
fn the_readme() {
    follow("README.md", "features/readme.feature");
}

#[test]
fn the_tutorial() {
    follow("docs/tutorial.md", "features/rulings/spark-double.feature");
}

#[test]
fn the_page_on_feature_files() {
    follow("docs/feature-files.md", "features/bolt.feature");
}
