//! Cards: what is printed, what it compiles to, and the bundled ones.

mod bundled;
mod printed;
mod yaml;

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

pub use printed::{CardPart, Layout, PrintedCard, PrintedFace, Unreadable, name_key};
pub(crate) use yaml::notation::{contains, mentions};
pub use yaml::{CardFileError, read_card_file, write_card_file};

use crate::events::Blueprint;
use crate::layers::{Characteristics, Copiable};
use crate::model::{Body, CardDefinition, Face, TokenKind};
use crate::state::Def;
use crate::vocabulary::{Colors, Name, Subtype};
use crate::{ManaCost, Zone, oracle};

/// Definitions last as long as the process, so each text is compiled once however often it is asked for.
struct Compiled<K, V>(LazyLock<Mutex<HashMap<K, V>>>);

impl<K: Hash + Eq + Clone, V: Copy> Compiled<K, V> {
    const fn new() -> Self {
        Compiled(LazyLock::new(Mutex::default))
    }

    fn get<E>(&self, key: &K, compile: impl FnOnce() -> Result<V, E>) -> Result<V, E> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = lock().get(key) {
            return Ok(*known);
        }
        let compiled = compile()?;
        Ok(*lock().entry(key.clone()).or_insert(compiled))
    }
}

/// A card the engine can play.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card(Def<Loaded>);

struct Loaded {
    definition: CardDefinition,
    /// For each face, and then for the whole card.
    values: OnceLock<Vec<Copiable>>,
    reads_mana_spent: OnceLock<bool>,
}

impl Card {
    /// Reads a card whole, or says which words it cannot read.
    pub fn compile(printed: &PrintedCard) -> Result<Card, Unreadable> {
        static CARDS: Compiled<PrintedCard, Card> = Compiled::new();
        CARDS.get(printed, || oracle::card(printed).map(Card::load))
    }

    fn load(definition: CardDefinition) -> Card {
        Card(Def(Box::leak(Box::new(Loaded {
            definition,
            values: OnceLock::new(),
            reads_mana_spent: OnceLock::new(),
        }))))
    }

    /// The bundled card with this name, or with a face of this name.
    pub fn bundled(name: &str) -> Option<Card> {
        bundled::find(name)
    }

    pub fn bundled_names() -> Vec<&'static str> {
        bundled::names()
    }

    /// Whether this is one of the real cards that would be bundled if the compiler could read them.
    pub fn is_known_unreadable(name: &str) -> bool {
        bundled::is_unreadable(name)
    }

    /// "Blank Card": no type, cost or text.
    pub fn blank() -> Card {
        static BLANK: LazyLock<Card> = LazyLock::new(|| {
            let name = Name::fixed("Blank Card");
            let faces = vec![Face { name, ..Face::default() }];
            Card::load(CardDefinition { name, layout: Layout::Normal, faces, color_identity: Colors::default() })
        });
        *BLANK
    }

    /// The same card without its abilities.
    pub fn blanked(self) -> Card {
        static CARDS: Compiled<Card, Card> = Compiled::new();
        let Ok(card) = CARDS.get(&self, || {
            let mut definition = self.definition().clone();
            definition.faces.iter_mut().for_each(|face| face.abilities.clear());
            Ok::<_, std::convert::Infallible>(Card::load(definition))
        });
        card
    }

    /// The whole card's name.
    pub fn name(self) -> &'static str {
        self.definition().name.as_str()
    }

    pub fn face_names(self) -> Vec<&'static str> {
        self.definition().faces.iter().map(|face| face.name.as_str()).collect()
    }

    /// The card in the notation of the bundled files, which may change between releases.
    pub fn notation(self) -> String {
        yaml::notation::write(self.definition())
    }

    fn definition(self) -> &'static CardDefinition {
        &self.0.0.definition
    }

    pub(crate) fn layout(self) -> Layout {
        self.definition().layout
    }

    pub(crate) fn face_count(self) -> usize {
        self.definition().faces.len()
    }

    pub(crate) fn is_double_faced(self) -> bool {
        matches!(self.layout(), Layout::Transform | Layout::ModalDfc) && self.face_count() == 2
    }

    pub(crate) fn reads_graveyard_order(self) -> bool {
        self.definition().faces.iter().any(|face| face.reads_graveyard_order)
    }

    pub(crate) fn color_identity(self) -> Colors {
        self.definition().color_identity
    }

    pub(crate) fn reads_mana_spent(self) -> bool {
        *self.0.0.reads_mana_spent.get_or_init(|| yaml::notation::reads_mana_types(self.definition()))
    }

    /// Its copiable values with that face up in that zone.
    pub(crate) fn values(self, face: usize, zone: Zone) -> Copiable {
        let all = self.0.0.values.get_or_init(|| self.work_out_values());
        // CR 709.4: off the stack a split card is both halves together.
        all[if self.layout() == Layout::Split && zone != Zone::Stack { all.len() - 1 } else { face }].clone()
    }

    fn work_out_values(self) -> Vec<Copiable> {
        let mut all: Vec<_> = self.definition().faces.iter().map(Characteristics::of).collect();
        if let [front, back] = &mut all[..] {
            match self.layout() {
                Layout::Transform => back.front_mana_value = front.cost.as_ref().map(|cost| cost.mana_value(0)),
                // CR 710.1c
                Layout::Flip => {
                    (back.cost, back.colors) = (front.cost.clone(), front.colors);
                    front.flipped = Some(Copiable::new(back.clone()));
                }
                Layout::Adventure => {
                    front.has_adventure = back.types.has(Subtype::Adventure);
                    back.has_adventure = front.has_adventure;
                }
                Layout::Split => {
                    let mut whole = Characteristics {
                        second_name: back.name,
                        colors: Colors(front.colors.0 | back.colors.0),
                        ..front.clone()
                    };
                    whole.cost.get_or_insert_default().add(back.cost.as_ref().unwrap_or(&ManaCost::default()));
                    whole.types.add(&back.types);
                    whole.abilities.extend(&back.abilities);
                    if whole.types.has(Subtype::Room) {
                        let locked = Characteristics { types: whole.types, ..Characteristics::default() };
                        whole.doors =
                            Some(Arc::new([&locked, &*front, &*back, &whole].map(|it| Copiable::new(it.clone()))));
                        (front.doors, back.doors) = (whole.doors.clone(), whole.doors.clone());
                    }
                    all.push(whole);
                }
                _ => {}
            }
        }
        all.into_iter().map(Copiable::new).collect()
    }
}

impl std::fmt::Debug for Card {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

/// Rules text that a player carries out at once, without a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Instructions(Def<Body>);

impl Instructions {
    pub fn compile(text: &str) -> Result<Instructions, Unreadable> {
        static ALL: Compiled<String, Instructions> = Compiled::new();
        ALL.get(&text.to_owned(), || {
            oracle::instructions(text).map(|body| Instructions(Def(Box::leak(Box::new(body)))))
        })
    }

    pub(crate) fn body(self) -> &'static Body {
        self.0.0
    }
}

/// A kind of token.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token(Def<Blueprint>);

impl Token {
    /// Reads `1/1 white Soldier creature token with flying` or `Treasure tokens`: no count, no "tapped".
    pub fn compile(text: &str) -> Result<Token, Unreadable> {
        static ALL: Compiled<String, Token> = Compiled::new();
        ALL.get(&text.to_owned(), || {
            let kind: &'static TokenKind = Box::leak(Box::new(oracle::token(text)?));
            let unreadable = || Unreadable {
                card: "the token".to_owned(),
                words: text.to_owned(),
                face: 0,
                part: CardPart::Text,
                span: 0..text.len(),
            };
            let blueprint =
                Blueprint::fixed(kind).filter(|_| !matches!(kind, TokenKind::Sized(..))).ok_or_else(unreadable)?;
            Ok(Token(Def(Box::leak(Box::new(blueprint)))))
        })
    }

    pub(crate) fn blueprint(self) -> &'static Blueprint {
        self.0.0
    }
}
