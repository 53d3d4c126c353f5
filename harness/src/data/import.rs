//! New data is written beside the old, and takes its place only when all of it has been read.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use flate2::{Compression, GzBuilder};
use gatherkin_engine::name_key;
use itertools::Itertools;
use serde_json::Value;

use super::folder::{self, CARDS_FILE, Folder, RULES_PREFIX, RULINGS_FILE};
use super::formats::{Item, scryfall_card, scryfall_ruling};
use super::rulebook::Rulebook;
use super::stream::{self, Contents};
use super::{CardRecord, Error, Ruling, files};
use crate::terminal::{counted, say};

/// Where the rules go when another edition takes their place.
const OLDER_RULES: &str = "older-rules";

#[derive(Default)]
pub struct Update {
    /// By [`name_key`].
    cards: BTreeMap<String, CardRecord>,
    rulings: Vec<Ruling>,
    /// The date and the text.
    rules: Option<(String, String)>,
    pub cards_time: Option<String>,
    pub rulings_time: Option<String>,
    not_cards: usize,
}

impl Update {
    pub fn cards(&self) -> usize {
        self.cards.len()
    }

    pub fn rulings(&self) -> usize {
        self.rulings.len()
    }

    pub fn take(&mut self, item: Item) {
        match item {
            Item::Card(card) => {
                let name = name_key(&card.name);
                if self.cards.get(&name).is_none_or(|held| held.standing() < card.standing()) {
                    self.cards.insert(name, card);
                }
            }
            Item::Ruling(ruling) => self.rulings.push(ruling),
            Item::NotACard => self.not_cards += 1,
            Item::Date(date) => (self.cards_time, self.rulings_time) = (Some(date.clone()), Some(date)),
        }
    }

    pub fn take_json(&mut self, reader: Box<dyn io::BufRead + '_>, place: &str) -> Result<(), Error> {
        let mut items = 0;
        stream::read_json(reader, place, &mut |item| {
            items += usize::from(!matches!(item, Item::Date(_)));
            self.take(item);
            Ok(())
        })?;
        if items == 0 { Err(Error::malformed(place, "it holds no cards and no rulings")) } else { Ok(()) }
    }

    /// Of several editions, the newest is kept.
    pub fn take_rules(&mut self, book: Rulebook, text: String) {
        self.rules = self.rules.take().max(Some((book.date, text)));
    }

    /// Adds what the folder has and this update lacks, so that importing a few cards loses no others.
    fn keep_the_rest(&mut self, old: &Folder) -> Result<(), Error> {
        let renewed: HashSet<_> = self.rulings.iter().map(|ruling| ruling.oracle_id.clone()).collect();
        let mut new_ids = HashMap::new();
        if let Some(path) = old.cards.as_ref().filter(|_| !self.cards.is_empty()) {
            stream::read_file(path, &mut |item| {
                if let Item::Card(card) = item {
                    let (name, old_id) = (name_key(&card.name), card.oracle_id.clone());
                    // A source that does not say where a card is legal is no less a source for it.
                    if self.cards.get(&name).is_none_or(|new| new.reversible && !card.reversible) {
                        self.cards.insert(name, card);
                    } else if let Some(new) = self.cards.get(&name).filter(|new| new.oracle_id != old_id) {
                        new_ids.insert(old_id, new.oracle_id.clone());
                    }
                }
                Ok(())
            })?;
        }
        if let Some(path) = old.rulings.as_ref().filter(|_| !renewed.is_empty() || !new_ids.is_empty()) {
            stream::read_file(path, &mut |item| {
                if let Item::Ruling(mut ruling) = item {
                    ruling.oracle_id = new_ids.get(&ruling.oracle_id).cloned().unwrap_or(ruling.oracle_id);
                    self.rulings.extend((!renewed.contains(&ruling.oracle_id)).then_some(ruling));
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Each file is replaced by a rename, so at any moment it is whole, and either old or new.
    pub fn install(self, folder: &Path) -> Result<(), Error> {
        let mut new_files = Vec::new();
        if !self.cards.is_empty() {
            let path = folder.join(CARDS_FILE);
            let lines = self.cards.values().map(scryfall_card);
            new_files.push((path.clone(), json_lines(lines, self.cards_time).map_err(Error::writing(&path))?));
        }
        if !self.rulings.is_empty() {
            let path = folder.join(RULINGS_FILE);
            let lines =
                self.rulings.iter().unique_by(|ruling| (&ruling.oracle_id, &ruling.comment)).map(scryfall_ruling);
            new_files.push((path.clone(), json_lines(lines, self.rulings_time).map_err(Error::writing(&path))?));
        }
        let mut superseded = Vec::new();
        if let Some((date, text)) = self.rules {
            let path = folder.join(format!("{RULES_PREFIX}-{date}.txt"));
            superseded = Folder::list(folder)?.rules.into_iter().filter(|old| *old != path).collect();
            new_files.push((path, text.into_bytes()));
        }
        files::replace_all(&new_files, || Ok(()))?;
        let older = folder.join(OLDER_RULES);
        for old in superseded {
            let moved = fs::create_dir_all(&older)
                .and_then(|()| fs::rename(&old, older.join(old.file_name().unwrap_or_default())));
            moved.map_err(Error::writing(&older))?;
        }
        Ok(())
    }
}

fn json_lines(objects: impl Iterator<Item = Value>, time: Option<String>) -> io::Result<Vec<u8>> {
    let header = match time.filter(|time| !time.contains('\0')) {
        Some(time) => GzBuilder::new().comment(time),
        None => GzBuilder::new(),
    };
    let mut packed = header.write(Vec::new(), Compression::default());
    for object in objects {
        packed.write_all(format!("{object}\n").as_bytes())?;
    }
    packed.finish()
}

pub fn import(paths: &[PathBuf], folder: &Path) -> Result<(), Error> {
    let mut update = Update::default();
    for path in paths {
        let (cards, rulings) = (update.cards(), update.rulings());
        match File::open(path).and_then(stream::unpack).map_err(Error::reading(path))? {
            Contents::Json(reader) => update.take_json(reader, &path.display().to_string())?,
            Contents::Text(text) => {
                let book = Rulebook::parse(&text)
                    .map_err(|cause| Error::malformed(path.display(), format!("{cause}, and it is not JSON")))?;
                update.take_rules(book, text);
            }
        }
        // A file from another data folder knows its date; of any other, only the day it was saved is known.
        if update.cards() > cards {
            update.cards_time = update.cards_time.take().or_else(|| folder::date_of(path));
        }
        if update.rulings() > rulings {
            update.rulings_time = update.rulings_time.take().or_else(|| folder::date_of(path));
        }
    }
    let rules = update.rules.as_ref().map(|(date, _)| format!("the rules of {date}"));
    let counts = [(update.cards(), "card"), (update.rulings(), "ruling")].into_iter().filter(|&(count, _)| count > 0);
    let imported = counts.map(|(count, noun)| counted(count, noun)).chain(rules).join(", ");
    let not_cards = update.not_cards;
    update.keep_the_rest(&Folder::list(folder)?)?;
    update.install(folder)?;
    say!("Imported {} into {}", if imported.is_empty() { "nothing" } else { &imported }, folder.display());
    if not_cards > 0 {
        say!("Set aside {not_cards} that are tokens, emblems or art cards");
    }
    Ok(())
}
