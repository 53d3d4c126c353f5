//! The doors of a Room (CR 709.5).

use crate::costs::Due;
use crate::evaluate::Board;
use crate::events::Cause;
use crate::layers::Copiable;
use crate::model::{Deed, Ref, Verb};
use crate::run::{Flow, Run, refuse, unclear};
use crate::state::{Context, Mark, Occurrence};
use crate::{Entity, ObjectId, PlayerId, Purpose, Zone};

/// The unlocked designations, in the order of the card's faces.
pub(crate) const DOORS: [Mark; 2] = [Mark::LeftUnlocked, Mark::RightUnlocked];

impl Board<'_> {
    /// The doors of a permanent that pass a test of whether they are unlocked, each with its place on the card.
    fn doors(self, id: ObjectId, wanted: fn(bool) -> bool) -> Vec<(usize, Copiable)> {
        let object = self.object(id);
        let doors = self.copiable(id).doors.iter().filter(|_| object.is_in(Zone::Battlefield));
        let doors = doors.flat_map(|shown| shown[1..3].iter().cloned().enumerate());
        doors.filter(|(side, _)| wanted(object.is(DOORS[*side]))).collect()
    }
}

impl Run {
    /// CR 116.2m, 709.5e
    pub(crate) fn pay_to_unlock(&mut self, player: PlayerId, id: ObjectId, side: Option<usize>) -> Flow {
        let (board, rules) = (self.board(), [cr!("116.2m"), cr!("709.5e")]);
        if board.controller(id) != player || !board.is_sorcery_time(player, None) {
            return refuse(&rules, "a door is unlocked by its controller, when a sorcery could be cast");
        }
        let mut locked = board.doors(id, |unlocked| !unlocked);
        locked.retain(|door| side.is_none_or(|side| side == door.0));
        let (side, door) = match &locked[..] {
            [] => return refuse(&rules, "there is no such locked door"),
            [only] => only,
            _ => return unclear(&rules, "both doors are locked: name the one to unlock"),
        };
        let Some(cost) = &door.cost else { return refuse(&[cr!("118.6")], "it has no mana cost, which can't be paid") };
        self.cite(cr!("116.2m"));
        self.pay_for_special_action(player, id, vec![Due::Mana(cost.clone())])?;
        self.unlock(player, id, *side, door)
    }

    /// CR 709.5f, 709.5g: the actor picks one such door, and unlocks it if it is locked or else locks it.
    pub(crate) fn work_a_door(&mut self, rooms: &Ref, wanted: fn(bool) -> bool, context: &Context) -> Flow {
        let has_one = |board: Board, it: Entity| it.object().is_some_and(|id| !board.doors(id, wanted).is_empty());
        for id in self.affected(rooms, Purpose::Choose, context, &has_one)?.into_iter().filter_map(Entity::object) {
            let doors = self.board().doors(id, wanted);
            let names = doors.iter().map(|(_, door)| door.name.to_string()).collect();
            let Some(place) = self.choose_word(context.asking(Purpose::Choose), names)? else { continue };
            let (side, door) = &doors[place];
            if self.state.object(id).is(DOORS[*side]) {
                self.tell(cr!("709.5g"), |_| format!("{} is locked", door.name));
                self.state.object_mut(id).marks -= DOORS[*side];
                self.after_change()?;
            } else {
                self.unlock(context.actor, id, *side, door)?;
            }
        }
        Ok(())
    }

    /// CR 709.5h, 709.5i
    fn unlock(&mut self, player: PlayerId, id: ObjectId, side: usize, door: &Copiable) -> Flow {
        self.tell(cr!("709.5f"), |board| format!("{} unlocks {}", board.name(player), door.name));
        self.state.object_mut(id).marks |= DOORS[side];
        let fully = self.state.object(id).is(DOORS[1 - side]).then_some(Deed::FullyUnlock);
        let deeds = [Deed::Unlock(door.name)].into_iter().chain(fully);
        self.perform(Cause::Rules, deeds.map(|deed| Occurrence::by(player, Verb::Performs(deed)).subject(id))).map(drop)
    }
}
