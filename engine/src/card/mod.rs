//! Cards: what is printed, what it compiles to, and the bundled ones.

mod printed;
mod yaml;

pub use printed::{CardPart, Layout, PrintedCard, PrintedFace, Unreadable, name_key};
pub use yaml::*;

/// A card the engine can play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card(&'static str);

impl Card {
    /// Reads a card whole, or says which words it cannot read.
    pub fn compile(printed: &PrintedCard) -> Result<Card, Unreadable> { crate::oracle::card(printed).map(|card| Card(card.name.as_str())) }
    /// The bundled card with this name, or with a face of this name.
    pub fn bundled(_name: &str) -> Option<Card> { None }
    pub fn bundled_names() -> Vec<&'static str> { Vec::new() }
    /// "Blank Card": no type, cost or text.
    pub fn blank() -> Card { todo!() }
    /// The same card without its abilities.
    pub fn blanked(self) -> Card { todo!() }
    /// The whole card's name.
    pub fn name(self) -> &'static str { self.0 }
    pub fn face_names(self) -> Vec<&'static str> { todo!() }
    /// The card in the notation of the bundled files, which may change between releases.
    pub fn notation(self) -> String { todo!() }
}

/// Rules text that a player carries out at once, without a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Instructions(&'static str);

impl Instructions {
    pub fn compile(_text: &str) -> Result<Instructions, Unreadable> { todo!() }
}
