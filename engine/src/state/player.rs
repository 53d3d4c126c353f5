//! Players (CR 102) and their mana pools (CR 106.4).

use super::{Def, Pile};
use crate::model::Spending;
use crate::vocabulary::{Counters, Name};
use crate::{Mana, ObjectId, PieceId, Standing};

#[derive(Debug, Clone)]
pub(crate) struct Player {
    pub name: Name,
    pub library: Pile,
    pub hand: Pile,
    pub graveyard: Pile,
    pub record: PlayerRecord,
}

/// All there is to a player but their cards.
#[derive(Debug, Clone, Hash, Default)]
pub(crate) struct PlayerRecord {
    pub life: i32,
    pub counters: Counters,
    pub pool: Vec<Pooled>,
    pub unlimited_mana: bool,
    pub standing: Standing,
    /// CR 704.5b
    pub drew_from_nothing: bool,
    pub lands_played: u32,
    pub citys_blessing: bool,
    pub speed: u32,
    pub turns_to_skip: u32,
    /// CR 903.8: each of their commanders, with the times it was cast from the command zone.
    pub commanders: Vec<(PieceId, u32)>,
    /// CR 903.10a
    pub commander_damage: Vec<(PieceId, u32)>,
    /// The top card of their library, while an effect keeps it revealed.
    pub shown_top: Option<ObjectId>,
    pub times_shuffled: u32,
    pub times_gained_life: u32,
}

/// Mana in a pool that came from one place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(crate) struct Pooled {
    pub mana: Mana,
    /// CR 107.4h
    pub snow: bool,
    /// CR 702.189a: it is not lost until end of combat.
    pub for_combat: bool,
    /// CR 106.6, with the source that made it.
    pub spending: Option<(Def<Spending>, ObjectId)>,
}

impl Player {
    pub(crate) fn new(name: Name, life: i32) -> Player {
        let record = PlayerRecord { life, ..PlayerRecord::default() };
        Player { name, library: Pile::default(), hand: Pile::default(), graveyard: Pile::default(), record }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.record.standing == Standing::Playing
    }
}

impl PlayerRecord {
    pub(crate) fn mana(&self) -> Mana {
        self.pool.iter().fold(Mana::default(), |sum, pooled| sum.plus(pooled.mana))
    }

    pub(crate) fn add_mana(&mut self, added: Pooled) {
        match self.pool.iter_mut().find(|held| Pooled { mana: added.mana, ..**held } == added) {
            Some(held) => held.mana = held.mana.plus(added.mana),
            None => self.pool.push(added),
        }
    }
}
