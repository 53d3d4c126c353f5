//! What must hold whenever a player has priority.

use crate::layers::Layers;
use crate::run::Run;
use crate::{ObjectKind, Zone};

const ZONES: [Zone; 7] =
    [Zone::Library, Zone::Hand, Zone::Graveyard, Zone::Battlefield, Zone::Stack, Zone::Exile, Zone::Command];

pub(super) type Broken = &'static str;

pub(super) fn require(holds: bool, otherwise: Broken) -> Result<(), Broken> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Run {
    pub(super) fn check_invariants(&self) -> Result<(), Broken> {
        self.check_places()?;
        self.check_cache()?;
        require(self.state.triggered.is_empty(), "a triggered ability waits while a player has priority")?;
        require(
            matches!(self.scratch().state_based_actions(), Ok(false)),
            "a state-based action is pending while a player has priority",
        )
    }

    fn check_places(&self) -> Result<(), Broken> {
        let mut listed = vec![false; self.state.objects.len()];
        for zone in ZONES {
            for id in self.state.in_zone(zone) {
                let object = self.state.object(id);
                require(object.exists() && object.zone == zone, "a zone lists an object that is not in it")?;
                require(!std::mem::replace(&mut listed[id.0 as usize], true), "an object is listed twice")?;
            }
        }
        for (id, object) in self.state.objects.iter() {
            require(
                listed[id.0 as usize] || !object.exists() || object.zone == Zone::Outside,
                "an object is in no zone",
            )?;
            require(object.successor.is_none() || !object.exists(), "a card is in two places")?;
            let is_lost = object.kind == ObjectKind::Card && !object.exists() && object.successor.is_none();
            require(
                !is_lost || object.card == Some(crate::Card::blank()) || !self.state.player(object.owner).is_playing(),
                "a card has vanished",
            )?;
        }
        Ok(())
    }

    fn check_cache(&self) -> Result<(), Broken> {
        require(
            self.state.layers().is_same_as(&Layers::of(&self.state)),
            "cached characteristics differ from recomputed ones",
        )
    }
}
