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
Given(\"{}\", () => {});
";

pub(super) fn glue() -> String {
    let examples = sentences().into_iter().map(|it| (it.keyword, it.example.lines().next().unwrap_or_default()));
    // The extension takes a string as it stands in the source, so its backslashes are not doubled.
    let definitions = examples
        .map(|(keyword, example)| (keyword, expression(example)))
        .unique_by(|(_, expression)| expression.clone())
        .map(|(keyword, expression)| format!("{keyword:?}(\"{expression}\", () => {{}});\n"));
    format!("{PREAMBLE}\n{}\n{POSTSCRIPT}", definitions.format(""))
}

/// An example as a Cucumber expression, with its names and numbers left open.
fn expression(example: &str) -> String {
    let between_quotes = example.split('"').step_by(2);
    between_quotes.map(|part| part.split(' ').map(open_word).join(" ")).join("{string}")
}

fn open_word(word: &str) -> String {
    if let Some(ending) = ["Alice", "Bob", "Carol"].iter().find_map(|player| word.strip_prefix(player)) {
        format!("{{word}}{ending}")
    } else if !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()) {
        "{int}".to_owned()
    } else {
        word.replace('{', r"\{").replace('(', r"\(").replace('/', r"\/")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_numbers_are_left_open_and_symbols_stay_text() {
        assert_eq!(
            expression(r#"Bob controls "Hill Giant" with 2 +1/+1 counters in Bob's turn for {G}"#),
            r"{word} controls {string} with {int} +1\/+1 counters in {word}'s turn for \{G}"
        );
    }
}
