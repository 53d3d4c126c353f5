//! Step completion in VS Code.
//!
//! The Cucumber extension learns steps from source code, which a user of the binary lacks. So each sentence's example is
//! written as a JavaScript step definition for it to read.

use gatherkin_steps::sentences;
use itertools::Itertools;

const PREAMBLE: &str = "\
// The Cucumber extension for VS Code completes steps from this file. Nothing runs it.
// After updating Gatherkin: gatherkin steps --vscode > .vscode/gatherkin-steps.js
";

const POSTSCRIPT: &str = "\
// Sentences combine in more ways than can be listed, so the editor accepts any; `gatherkin check` judges them.
Given(/^.+$/, () => {});
";

pub(super) fn glue() -> String {
    let expressions =
        sentences().into_iter().map(|it| (it.keyword, expression(it.example.lines().next().unwrap_or_default())));
    let definitions = expressions
        .unique_by(|(_, expression)| expression.clone())
        .map(|(keyword, expression)| format!("{keyword:?}({}, () => {{}});\n", serde_json::Value::from(expression)));
    format!("{PREAMBLE}\n{}\n{POSTSCRIPT}", definitions.format(""))
}

/// An example as a Cucumber expression, with its names and numbers left open.
fn expression(example: &str) -> String {
    let open = |word: &str| match word {
        "Alice" | "Bob" | "Carol" => "{word}".to_owned(),
        _ if word.parse::<u32>().is_ok() && !word.starts_with('+') => "{int}".to_owned(),
        _ => word.chars().flat_map(|c| "{(/\\".contains(c).then_some('\\').into_iter().chain([c])).collect(),
    };
    let parts = example.split('"').enumerate();
    parts
        .map(|(index, part)| if index % 2 == 1 { "{string}".to_owned() } else { part.split(' ').map(open).join(" ") })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_numbers_are_left_open_and_symbols_stay_text() {
        assert_eq!(
            expression(r#"Bob controls "Hill Giant" with 2 +1/+1 counters paying {G}"#),
            r"{word} controls {string} with {int} +1\/+1 counters paying \{G}"
        );
    }
}
