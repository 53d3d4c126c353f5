//! A card's printed facts and abilities.

use super::{Ability, Amount, Change, Ref};
use crate::Layout;
use crate::vocabulary::{Colors, ManaCost, Name, TypeLine, TypePart};

model! {
    pub(crate) struct CardDefinition {
        pub name: Name,
        pub layout: Layout,
        pub faces: Vec<Face>,
        /// CR 903.4
        #[serde(default)]
        pub color_identity: Colors,
    }

    /// One face or half of a card, or a token as its creator describes it.
    #[derive(Default)]
    #[serde(default)]
    pub(crate) struct Face {
        /// A token without one is named for its subtypes (CR 111.4).
        pub name: Name,
        pub cost: Option<ManaCost>,
        pub types: TypeLine,
        /// For a token with several subtypes: their order as written, which its name keeps.
        pub subtype_order: Vec<TypePart>,
/// For a token: its abilities speak of the object that created it, as `Ref::Grantor` (CR 201.5a).
pub names_its_creator: bool,
        /// CR 404.3: only then is the order of a graveyard a question.
        pub reads_graveyard_order: bool,
        /// The color indicator, or a token's colors.
        pub colors: Colors,
        /// A `*` counts as 0 until a characteristic-defining ability sets it.
        pub pt: Option<(i32, i32)>,
        pub loyalty: Option<u32>,
        pub defense: Option<u32>,
        /// Without those that the rules give for a basic land type, or to every planeswalker, Saga or battle.
        pub abilities: Vec<Ability>,
    }

    pub(crate) enum TokenKind {
        Described(Box<Face>),
        /// An X/X token: the amounts are its power and toughness.
        Sized(Box<Face>, Amount, Amount),
        /// CR 111.10, by a name that `keywords::predefined_token` knows.
        Predefined(Name),
        /// One for each object referred to, with copiable exceptions.
        CopyOf(Ref, Vec<Change>),
    }
}
