//! `gatherkin steps`.

use gatherkin_steps::{Sentence, sentences};
use itertools::Itertools;

use super::editor;
use crate::Exit;
use crate::terminal::{FAINT, STRONG, printable, say};

const NOTATION: &str = "P is a player, O an object such as \"Grizzly Bears\", O… a list, N a number; \
                        [x] may be left out, and a|b is either.";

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
        if found.is_empty() {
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
        say!("{NOTATION}");
        Exit::Success
    }

    fn fits(&self, sentence: &Sentence) -> bool {
        let Sentence { keyword, pattern, notes, example, .. } = sentence;
        let text = format!("{keyword:?} {pattern} {notes} {example}").to_lowercase();
        self.words.iter().all(|word| text.contains(&word.to_lowercase()))
    }
}
