//! `gatherkin steps`.

use gatherkin_steps::{Sentence, sentences};
use itertools::Itertools;

use super::editor;
use crate::Exit;
use crate::terminal::{FAINT, STRONG, printable, say};

const NOTATION: &str = "P is a player, O an object such as \"Grizzly Bears\", O… a list, N a number; \
                        [x] may be left out, and a|b is either.";

/// What the capitals in a pattern stand for: a name on one line, and its forms below.
const TERMS: &str = include_str!("terms.txt");

#[derive(Debug, Clone, clap::Args)]
pub(crate) struct StepsArgs {
    /// Only the sentences that mention this, such as "counter" or "Then"
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Print the file from which VS Code's Cucumber extension completes steps
    #[arg(long, conflicts_with = "words")]
    vscode: bool,
}

impl StepsArgs {
    pub(crate) fn run(&self) -> Exit {
        if self.vscode {
            say!("{}", editor::glue().trim_end());
            return Exit::Success;
        }
        let found = sentences().into_iter().filter(|sentence| self.fits(sentence)).collect_vec();
        // Nearly every sentence has an object, so its forms are shown only if they are asked for.
        let is_used = |name: &str| name != "O" && found.iter().any(|sentence| sentence.pattern.contains(name));
        let terms = terms().filter(|&(name, forms)| is_used(name) || self.is_in(forms)).collect_vec();
        if found.is_empty() && terms.is_empty() {
            say!("No sentence mentions \"{}\". `gatherkin steps` lists them all.", printable(&self.words.join(" ")));
            return Exit::Failure;
        }
        for Sentence { keyword, pattern, notes, example, .. } in found {
            say!("{keyword:?} {STRONG}{pattern}{STRONG:#}");
            if !notes.is_empty() {
                say!("    {FAINT}{notes}{FAINT:#}");
            }
            say!("    {keyword:?} {}\n", example.replace('\n', "\n      "));
        }
        for (name, forms) in terms {
            say!("{STRONG}{name}{STRONG:#} stands for\n    {}\n", forms.replace('\n', "\n    "));
        }
        say!("{NOTATION}");
        Exit::Success
    }

    fn fits(&self, sentence: &Sentence) -> bool {
        let Sentence { keyword, pattern, notes, example, .. } = sentence;
        let by_term = terms().any(|(name, forms)| name != "O" && pattern.contains(name) && self.is_in(forms));
        by_term || self.is_in(&format!("{keyword:?} {pattern} {notes} {example}"))
    }

    /// Whether each word starts one in the text. A final `s` is optional, so that "dies" finds "died".
    fn is_in(&self, text: &str) -> bool {
        let text = text.to_lowercase();
        self.words.iter().map(|word| word.to_lowercase()).all(|word| {
            let stem = word.strip_suffix('s').unwrap_or(&word);
            text.match_indices(stem).any(|(at, _)| !text[..at].ends_with(char::is_alphabetic))
        })
    }
}

fn terms() -> impl Iterator<Item = (&'static str, &'static str)> {
    TERMS.trim_end().split("\n\n").filter_map(|entry| entry.split_once('\n'))
}
