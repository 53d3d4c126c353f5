//! The user's data, each part opened when it is first needed.

use std::collections::HashMap;
use std::path::Path;
use std::sync::OnceLock;

use gatherkin_engine::name_key;
use itertools::Itertools;

use super::folder::{self, Folder};
use super::formats::Item;
use super::rulebook::Rulebook;
use super::table::{Builder, Table};
use super::tag::letters_of;
use super::{CardRecord, Error, Ruling, RulingId, Sources, Tag, stream};

/// A failure is kept too, so that a damaged file is read once and not by every scenario.
type Lazy<T> = OnceLock<Result<Option<T>, String>>;

#[derive(Default)]
pub struct Data {
    pub(super) folder: Folder,
    cards: Lazy<Table<CardRecord>>,
    rulings: Lazy<Table<Ruling>>,
    rulebook: Lazy<Rulebook>,
}

fn force<'a, T>(
    cell: &'a Lazy<T>,
    path: Option<&Path>,
    open: impl FnOnce(&Path) -> Result<T, Error>,
) -> Result<Option<&'a T>, Error> {
    let opened = cell.get_or_init(|| path.map(open).transpose().map_err(|error| error.to_string()));
    opened.as_ref().map(Option::as_ref).map_err(|message| Error::Refused(message.clone()))
}

impl Data {
    /// Having no data is not an error, but naming a folder that is not there is.
    pub fn open(sources: &Sources) -> Result<Data, Error> {
        if let Some(named) = sources.named_folder() {
            named.read_dir().map_err(Error::reading(named))?;
        }
        let folder = sources.folder().map(|path| Folder::list(&path)).transpose()?;
        Ok(Data { folder: folder.unwrap_or_default(), ..Data::default() })
    }

    pub fn has_cards(&self) -> bool {
        self.folder.cards.is_some()
    }

    /// Rulings are of use only with the cards they belong to.
    pub fn has_rulings(&self) -> bool {
        self.has_cards() && self.folder.rulings.is_some()
    }

    pub fn cards_date(&self) -> Option<String> {
        folder::date_of(self.folder.cards.as_ref()?)
    }

    pub fn rulebook(&self) -> Result<Option<&Rulebook>, Error> {
        force(&self.rulebook, self.folder.rules.last().map(AsRef::as_ref), Rulebook::read)
    }

    fn cards(&self) -> Result<Option<&Table<CardRecord>>, Error> {
        force(&self.cards, self.folder.cards.as_deref(), |path| {
            Table::open(path, folder::cache_folder().as_deref(), &|builder| index_cards(path, builder))
        })
    }

    fn rulings(&self) -> Result<Option<&Table<Ruling>>, Error> {
        force(&self.rulings, self.folder.rulings.as_deref(), |path| {
            Table::open(path, folder::cache_folder().as_deref(), &|builder| index_rulings(path, builder))
        })
    }

    /// The cards with this name or a face of this name, punctuation aside. Whole names come first, then front faces.
    pub fn cards_spelt(&self, name: &str) -> Result<Vec<CardRecord>, Error> {
        let letters = letters_of(name);
        let mut cards = self.cards()?.map_or(Ok(Vec::new()), |table| table.get(&letters))?;
        cards.sort_by_cached_key(|card| {
            let position = card.names().position(|name| letters_of(name) == letters);
            (position != Some(0), std::cmp::Reverse(card.standing()), position)
        });
        Ok(cards)
    }

    /// The card of this name, or else one with a face of this name.
    pub fn card(&self, name: &str) -> Result<Option<CardRecord>, Error> {
        let key = name_key(name);
        Ok(self.cards_spelt(name)?.into_iter().find(|card| card.names().any(|name| name_key(name) == key)))
    }

    pub fn name_of_slug(&self, slug: &str) -> Option<String> {
        let cards = self.cards_spelt(slug).ok()?;
        Some(cards.into_iter().find_or_first(|card| super::slug(&card.name) == slug)?.name)
    }

    pub fn for_each_card(&self, visit: impl FnMut(CardRecord)) -> Result<(), Error> {
        self.cards()?.map_or(Ok(()), |table| table.for_each(visit))
    }

    pub fn for_each_ruling(&self, visit: impl FnMut(Ruling)) -> Result<(), Error> {
        self.rulings()?.map_or(Ok(()), |table| table.for_each(visit))
    }

    pub fn rulings_of(&self, card: &CardRecord) -> Result<Vec<Ruling>, Error> {
        let rulings = self.rulings()?.map_or(Ok(Vec::new()), |table| table.get(&card.oracle_id))?;
        Ok(rulings.into_iter().unique_by(Ruling::hash).collect())
    }

    pub fn ruling(&self, id: &RulingId) -> Result<Option<Ruling>, Error> {
        for card in self.cards_spelt(&id.slug)? {
            if let Some(ruling) = self.rulings_of(&card)?.into_iter().find(|ruling| ruling.hash() == id.hash) {
                return Ok(Some(ruling));
            }
        }
        Ok(None)
    }

    /// The words that a tag cites, if the data has them.
    pub fn official_text(&self, tag: &str) -> Option<String> {
        let rule = |number| self.rulebook().ok()??.rules.get(&number);
        match Tag::parse(tag)?.ok()? {
            Tag::Rule(number) => Some(rule(number)?.text.clone()),
            Tag::Example(number, position) => rule(number)?.examples.get(position as usize - 1).cloned(),
            Tag::Ruling(id) => Some(self.ruling(&id).ok()??.comment),
        }
    }
}

fn index_cards(path: &Path, builder: &mut Builder) -> Result<(), Error> {
    let mut best = HashMap::new();
    stream::read_file(path, &mut |item| {
        if let Item::Card(card) = item {
            let name = name_key(&card.name);
            if best.get(&name).is_none_or(|&(standing, _, _)| standing < card.standing()) {
                let keys = card.names().dedup().map(letters_of).join(" ");
                best.insert(name, (card.standing(), builder.add(&card)?, keys));
            }
        }
        Ok(())
    })?;
    for (_, offset, keys) in best.into_values() {
        keys.split(' ').for_each(|key| builder.key(key, offset));
    }
    Ok(())
}

fn index_rulings(path: &Path, builder: &mut Builder) -> Result<(), Error> {
    stream::read_file(path, &mut |item| {
        if let Item::Ruling(ruling) = item {
            let offset = builder.add(&ruling)?;
            builder.key(&ruling.oracle_id, offset);
        }
        Ok(())
    })
}
