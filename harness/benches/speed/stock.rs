//! The yardstick: cucumber's own parser, runner and console writer, on scenarios of ten steps that do nothing.

use std::{fs, io};

use cucumber::codegen::Regex;
use cucumber::step::Context;
use cucumber::writer::{Basic, Coloring, Stats};
use cucumber::{Cucumber, WriterExt, cli};
use divan::Bencher;
use tempfile::TempDir;

const DEFINITIONS_PER_KEYWORD: usize = 50;
const SCENARIOS_PER_FILE: usize = 100;

#[derive(Debug, Default, cucumber::World)]
struct World;

fn nothing(_: &mut World, _: Context) -> std::pin::Pin<Box<dyn Future<Output = ()> + '_>> {
    Box::pin(async {})
}

fn scenario(nth: usize) -> String {
    let step = |(place, keyword)| {
        format!("{keyword} Alice does{} 3 times to \"a card\"\n", (nth + place) % DEFINITIONS_PER_KEYWORD)
    };
    let keywords = ["Given", "And", "And", "And", "When", "And", "And", "Then", "And", "And"];
    format!("Scenario: Empty {nth}\n{}", keywords.into_iter().enumerate().map(step).collect::<String>())
}

#[divan::bench(args = [5_000])]
fn empty_scenarios(bencher: Bencher, count: usize) {
    let folder = TempDir::new().expect("a scratch folder");
    for file in 0..count / SCENARIOS_PER_FILE {
        let text = format!("Feature: Part {file}\n{}", (0..SCENARIOS_PER_FILE).map(scenario).collect::<String>());
        fs::write(folder.path().join(format!("{file}.feature")), text).expect("a writable folder");
    }
    let runtime = tokio::runtime::Builder::new_current_thread().build().expect("a runtime");
    bencher.bench_local(|| {
        let writer = Basic::raw(io::sink(), Coloring::Never, 0).summarized().normalized();
        let mut cucumber = Cucumber::<World, _, _, _, _, cli::Empty>::new().with_writer(writer).with_default_cli();
        for nth in 0..DEFINITIONS_PER_KEYWORD {
            let pattern =
                Regex::new(&format!(r#"^([^\s]+) does{nth} (-?\d+) times to "([^"]*)"$"#)).expect("a pattern");
            cucumber = cucumber.given(pattern.clone(), nothing).when(pattern.clone(), nothing).then(pattern, nothing);
        }
        assert_eq!(runtime.block_on(cucumber.run(folder.path())).passed_steps(), count * 10);
    });
}
