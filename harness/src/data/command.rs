//! `data`

use std::collections::HashSet;
use std::path::PathBuf;

use super::sync::SyncArgs;
use super::{Data, Edition, Error, HOW_TO_GET_DATA, Sources, folder, import};
use crate::cards::PinArgs;
use crate::terminal::say;
use crate::{Exit, Result};

#[derive(Debug, clap::Args)]
pub struct DataArgs {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// Download the cards, the rulings and the Comprehensive Rules
    Sync(SyncArgs),
    /// Add files from Scryfall or MTGJSON, or the rules as text
    Import {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Show what data there is, and how old
    Status,
    /// Write the cards that a suite names to a card file, so that it runs without data
    Pin(PinArgs),
    /// Print the numbers and fingerprints of the data's rules, in the form of the pinned edition
    #[command(hide = true)]
    Edition,
}

impl DataArgs {
    pub fn run(&self, sources: &Sources) -> Result<Exit> {
        let folder = || sources.folder().ok_or(crate::Error::new("there is no home folder; name a folder with --data"));
        match &self.action {
            Action::Sync(args) => args.run(&folder()?)?,
            Action::Import { files } => import::import(files, &folder()?)?,
            Action::Pin(args) => return args.run(sources),
            Action::Status => {
                let data = Data::open(sources)?;
                say!("Folder   {}", folder()?.display());
                status(&data)?;
            }
            Action::Edition => {
                let data = Data::open(sources)?;
                let book = data.rulebook()?.ok_or(Error::Missing("text of the rules"))?;
                say!("{}", Edition::of(book).to_string().trim_end());
            }
        }
        Ok(Exit::Success)
    }
}

fn status(data: &Data) -> Result<(), Error> {
    let (mut cards, mut rulings, mut ruled) = (0, 0, HashSet::new());
    data.for_each_card(|_| cards += 1)?;
    data.for_each_ruling(|ruling| {
        rulings += 1;
        ruled.insert(ruling.oracle_id);
    })?;
    let dated = |file: &Option<PathBuf>, count: String| match file.as_deref().map(folder::date_of) {
        Some(date) => format!("{count}, dated {}", date.as_deref().unwrap_or("unknown")),
        None => "none".to_owned(),
    };
    say!("Cards    {}", dated(&data.folder.cards, cards.to_string()));
    say!("Rulings  {}", dated(&data.folder.rulings, format!("{rulings} on {} cards", ruled.len())));
    let book = data.rulebook()?;
    match book {
        Some(book) => {
            say!("Rules    {}, effective {}", book.rules.keys().filter(|it| !it.is_section()).count(), book.date)
        }
        None => say!("Rules    none"),
    }
    say!("Engine   cites the rules of {}", Edition::pinned().date());
    if !data.has_rulings() || book.is_none() {
        say!("To get what is missing, {HOW_TO_GET_DATA}.");
    }
    Ok(())
}
