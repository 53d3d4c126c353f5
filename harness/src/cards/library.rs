//! The cards that scenarios can name: the user's files, then the bundled cards, then the data.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use anstream::adapter::strip_str;
use gatherkin_engine::{Card, PrintedCard, Unreadable, name_key, read_card_file};
use gatherkin_steps::{CardSource, MissingCard};
use itertools::Itertools;

use super::nearest::nearest;
use crate::data::{CardRecord, Data, Error, HOW_TO_GET_DATA, Sources, letters_of, read_text};
use crate::diagnostic::Diagnostic;
use crate::source::Source;

pub struct Library {
    data: Data,
    /// By [`name_key`], each with its file.
    own: BTreeMap<String, (PrintedCard, PathBuf)>,
    uses_bundled: bool,
    /// By the name asked for.
    found: Memo<Result<Card, MissingCard>>,
    /// By the whole card's name, so that both its faces lead to one card.
    compiled: Memo<Result<Card, Unreadable>>,
    all_names: OnceLock<Vec<String>>,
}

/// The strongest source's statement of a card.
pub enum Definition<'a> {
    Own(&'a PrintedCard, &'a Path),
    Bundled(Card),
    Downloaded(PrintedCard),
}

impl Definition<'_> {
    pub fn name(&self) -> &str {
        match self {
            Definition::Own(printed, _) => &printed.name,
            Definition::Bundled(card) => card.name(),
            Definition::Downloaded(printed) => &printed.name,
        }
    }
}

/// Works out each key's value once, without making other keys wait.
struct Memo<T>(Mutex<HashMap<String, Arc<OnceLock<T>>>>);

impl<T: Clone> Memo<T> {
    fn new() -> Memo<T> {
        Memo(Mutex::default())
    }

    fn get(&self, key: &str, work: impl FnOnce() -> T) -> T {
        let cell = Arc::clone(self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key.to_owned()).or_default());
        cell.get_or_init(work).clone()
    }
}

impl Library {
    /// `found` are the card files that were met among a suite's paths. Those given by `--cards` are stronger.
    pub fn open(sources: &Sources, found: &[PathBuf]) -> Result<Library, Error> {
        let data = Data::open(sources)?;
        let identity = |path: &&PathBuf| fs::canonicalize(path).unwrap_or_else(|_| path.to_path_buf());
        let files = sources.cards.iter().chain(found).unique_by(identity);
        let (named, found): (Vec<_>, Vec<_>) = files.partition(|file| sources.cards.contains(file));
        let mut mistakes = Vec::new();
        let mut own = read_files(&found, &mut mistakes)?;
        own.extend(read_files(&named, &mut mistakes)?);
        if !mistakes.is_empty() {
            return Err(Error::Refused(mistakes.join("\n")));
        }
        let (found, compiled, all_names) = (Memo::new(), Memo::new(), OnceLock::new());
        Ok(Library { data, own, uses_bundled: !sources.no_bundled, found, compiled, all_names })
    }

    pub fn data(&self) -> &Data {
        &self.data
    }

    fn bundled(&self, name: &str) -> Option<Card> {
        self.uses_bundled.then(|| Card::bundled(name)).flatten()
    }

    /// The whole names of the cards that need no data.
    fn local_names(&self) -> impl Iterator<Item = &str> {
        let bundled: Vec<&str> = if self.uses_bundled { Card::bundled_names() } else { Vec::new() };
        self.own.values().map(|(card, _)| card.name.as_str()).chain(bundled)
    }

    /// The card with this whole name that needs no data.
    fn local(&self, name: &str) -> Option<Definition<'_>> {
        let key = name_key(name);
        let own = self.own.get(&key).map(|(card, file)| Definition::Own(card, file));
        own.or_else(|| self.bundled(name).filter(|card| name_key(card.name()) == key).map(Definition::Bundled))
    }

    /// A whole card's name, in any source, wins over a face's.
    pub fn define(&self, name: &str) -> Result<Option<Definition<'_>>, Error> {
        if let Some(whole) = self.local(name) {
            return Ok(Some(whole));
        }
        let key = name_key(name);
        let record = self.data.card(name)?;
        if record.as_ref().is_none_or(|record| name_key(&record.name) != key) {
            let has_face = |card: &PrintedCard| card.faces.iter().any(|face| name_key(&face.name) == key);
            let own =
                self.own.values().find(|(card, _)| has_face(card)).map(|(card, file)| Definition::Own(card, file));
            if let Some(by_face) = own.or_else(|| self.bundled(name).map(Definition::Bundled)) {
                return Ok(Some(by_face));
            }
        }
        record.map(|record| self.printed(&record).map(Definition::Downloaded)).transpose()
    }

    /// The data lists the combined back of a meld pair as a card of its own, which the text of one front names.
    pub fn printed(&self, record: &CardRecord) -> Result<PrintedCard, Error> {
        let mut printed = record.printed();
        let text = printed.faces.first().map_or("", |front| &front.text);
        let back = text.split_once("meld them into ").and_then(|(_, rest)| rest.split('.').next());
        if let Some(back) = back.map(|name| self.data.card(name)).transpose()?.flatten() {
            printed.faces.extend(back.printed().faces);
        }
        Ok(printed)
    }

    pub fn compile(&self, definition: &Definition) -> Result<Card, Unreadable> {
        match definition {
            Definition::Bundled(card) => Ok(*card),
            Definition::Own(printed, _) => {
                self.compiled.get(&format!("own {}", printed.name), || Card::compile(printed))
            }
            Definition::Downloaded(printed) => self.compiled.get(&printed.name, || Card::compile(printed)),
        }
    }

    /// Whether a scenario could use one of the data's cards.
    pub fn support(&self, record: &CardRecord) -> Result<(), Unreadable> {
        match self.local(&record.name) {
            Some(definition) => self.compile(&definition).map(drop),
            None => Card::compile(&self.printed(record).unwrap_or_else(|_| record.printed())).map(drop),
        }
    }

    /// The card that a `@ruling` tag is about.
    pub fn name_of_slug(&self, slug: &str) -> Option<String> {
        let letters = letters_of(slug);
        let named = |name: &str| letters_of(name) == letters;
        let by_face = || self.local_names().find(|name| name.split(" // ").any(named)).map(str::to_owned);
        let whole = self.local_names().find(|name| named(name)).map(str::to_owned);
        whole.or_else(|| self.data.name_of_slug(slug)).or_else(by_face)
    }

    /// What to do about a name that no source has.
    pub fn advice(&self, name: &str) -> String {
        let names = self.all_names.get_or_init(|| {
            let mut ranked = self.local_names().map(|name| (0, name.to_owned())).collect_vec();
            // Damaged data has been reported by the look-up that failed; the other names still serve.
            self.data.for_each_card(|card| ranked.push((card.edhrec_rank.unwrap_or(u32::MAX), card.name))).ok();
            ranked.sort();
            ranked
                .iter()
                .flat_map(|(_, name)| name.split(" // ").chain([name.as_str()]).dedup())
                .map(str::to_owned)
                .collect()
        });
        let guess = nearest(name, names).map(|name| format!("Did you mean \"{name}\"? "));
        let otherwise = if self.data.has_cards() {
            "If the card is newer than your data, run `gatherkin data sync`; if it is your own, define it in a card file."
                .to_owned()
        } else {
            format!("There is no card data: to name any real card, {HOW_TO_GET_DATA}.")
        };
        guess.unwrap_or_default() + &otherwise
    }
}

impl CardSource for Library {
    fn find(&self, name: &str) -> Result<Card, MissingCard> {
        self.found.get(name, || match self.define(name) {
            Ok(Some(definition)) => self.compile(&definition).map_err(MissingCard::Unreadable),
            Ok(None) if self.uses_bundled && Card::is_known_unreadable(name) => Err(MissingCard::KnownUnreadable),
            Ok(None) => Err(MissingCard::Unknown { advice: self.advice(name) }),
            Err(error) => Err(MissingCard::Unknown { advice: format!("The card data cannot be used: {error}") }),
        })
    }
}

/// Reads files of equal strength, among which a card may be repeated but not contradicted.
fn read_files(
    files: &[&PathBuf],
    mistakes: &mut Vec<String>,
) -> Result<BTreeMap<String, (PrintedCard, PathBuf)>, Error> {
    let mut cards = BTreeMap::<String, (PrintedCard, PathBuf)>::new();
    for &file in files {
        let place = file.display();
        let text = read_text(file)?;
        match read_card_file(&text) {
            Err(errors) => {
                let source = Source::from_bytes(file, text.as_bytes());
                let mut shown =
                    errors.into_iter().map(|it| Diagnostic::new(it.line, it.message).render("error", &source));
                mistakes.push(format!("the card file {place} cannot be used\n\n{}", strip_str(&shown.join("\n\n"))));
            }
            Ok(read) => {
                for card in read {
                    let (first, other) =
                        cards.entry(name_key(&card.name)).or_insert_with(|| (card.clone(), file.clone()));
                    if *first != card {
                        let (name, other) = (&card.name, other.display());
                        mistakes.push(format!("{place}: \"{name}\" is defined differently in {other}; keep one"));
                    }
                }
            }
        }
    }
    Ok(cards)
}
