//! Handles on the things in a game.

use std::hash::{Hash, Hasher};

/// A player, by place in the turn order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub(crate) u8);

/// One object. A zone change makes a new one (CR 400.7).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ObjectId(pub(crate) u32);

impl Hash for ObjectId {
    /// Nothing else in a game hashes as a `u128`, so a hasher can pick out every mention of an object.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u128(self.0.into());
    }
}

/// A card, token, copy or ability through all its zone changes. Pieces sort in the order they were made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceId(pub(crate) ObjectId);

/// An object or a player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Entity {
    Player(PlayerId),
    Object(ObjectId),
}

impl Entity {
    pub fn object(self) -> Option<ObjectId> {
        match self {
            Entity::Object(id) => Some(id),
            Entity::Player(_) => None,
        }
    }

    pub fn player(self) -> Option<PlayerId> {
        match self {
            Entity::Player(id) => Some(id),
            Entity::Object(_) => None,
        }
    }
}

impl From<ObjectId> for Entity {
    fn from(id: ObjectId) -> Entity {
        Entity::Object(id)
    }
}

impl From<PlayerId> for Entity {
    fn from(id: PlayerId) -> Entity {
        Entity::Player(id)
    }
}
