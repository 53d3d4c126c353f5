//! `data pin`

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use gatherkin_engine::{read_card_file, write_card_file};
use itertools::Itertools;

use super::Library;
use super::library::Definition;
use super::named::cards_named;
use crate::data::{self, Sources, read_text, replace, suite_folder};
use crate::suite::Suite;
use crate::terminal::{WARNING, counted, printable, say};
use crate::{Error, Exit, Result};

/// Marks the file as one that may be rewritten.
const HEADER: &str = "# Written by `gatherkin data pin`. Keep your own cards in another file: this one is rewritten.\n";

#[derive(Debug, clap::Args)]
pub struct PinArgs {
    /// Feature files and folders [default: features]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The card file to write [default: pinned.cards.yaml in the suite's folder]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl PinArgs {
    pub fn run(&self, sources: &Sources) -> Result<Exit> {
        let suite = Suite::load(&self.paths)?;
        let output = self.output.clone().unwrap_or_else(|| suite_folder(&suite).join("pinned.cards.yaml"));
        let old = if output.exists() { read_text(&output)? } else { HEADER.to_owned() };
        if !old.starts_with(HEADER) && !old.trim().is_empty() {
            let output = output.display();
            return Err(Error::new(format!("{output} was not written by `data pin`; name another file with --output")));
        }
        let is_other =
            |file: &&PathBuf| fs::canonicalize(file).ok() != fs::canonicalize(&output).ok() || !output.exists();
        let sources = Sources { cards: sources.cards.iter().filter(is_other).cloned().collect(), ..sources.clone() };
        let library = Library::open(&sources, &suite.card_files.iter().filter(is_other).cloned().collect_vec())?;
        if !library.data().has_cards() {
            return Err(data::Error::Missing("card data").into());
        }

        // Features outside the given paths may rely on what was pinned before.
        let earlier = read_card_file(&old).unwrap_or_default().into_iter().filter(|_| !self.paths.is_empty());
        let mut pinned: BTreeMap<_, _> = earlier.map(|card| (card.name.clone(), card)).collect();
        let mut exit = Exit::Success;
        for name in cards_named(&suite.files, &library) {
            match library.define(&name)? {
                Some(Definition::Own(..)) => {}
                Some(Definition::Downloaded(card)) => pinned.extend([(card.name.clone(), card)]),
                // Which cards are bundled changes between releases, so those are pinned too.
                Some(Definition::Bundled(card)) => {
                    if let Some(record) = library.data().card(card.name())? {
                        pinned.insert(record.name.clone(), library.printed(&record)?);
                    }
                }
                None => {
                    let message = format!("no card is called \"{name}\". {}", library.advice(&name));
                    say!("{WARNING}not pinned{WARNING:#}: {}", printable(&message));
                    exit = Exit::Failure;
                }
            }
        }
        let cards = pinned.into_values().collect_vec();
        replace(&output, format!("{HEADER}{}", write_card_file(&cards)).as_bytes())?;
        say!("Pinned {} in {}", counted(cards.len(), "card"), output.display());
        Ok(exit)
    }
}
