//! References in actions and answers. Each way to read them is tried on a copy of the game, which sets aside the
//! objects that the step could not apply to.

use std::mem;

use gatherkin_engine::{Announcement, CostVerb, Entity, ObjectId, ObjectView, Using, Zone};
use itertools::Itertools;

use super::moves::complete;
use super::{Branch, Chore, Era, Stage, Table, chores};
use crate::limits;
use crate::phrases::{Aim, Means, Options, Quantity, Reference, Target};
use crate::trouble::{Outcome, Refusals, Trouble};

/// Does something to a game, taking its objects from the picker.
pub(crate) type Deed<'a> = dyn Fn(&mut Picker, &mut Branch) -> Outcome + 'a;

/// The objects that are worth trying. If too few pass, all are tried, so that the engine says what is wrong.
type Likely<'a> = &'a dyn Fn(ObjectView) -> bool;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    /// In a When.
    Lenient,
    /// In a Then: nothing is set aside.
    Strict,
}

/// The objects that a reference was taken to mean.
type Pick = (Reference, Vec<ObjectId>);

/// A point at which a step can be read in several ways.
struct Dial {
    at: usize,
    positions: usize,
}

pub(crate) struct Picker<'a> {
    pub(crate) table: Table<'a>,
    reading: Reading,
    dials: Vec<Dial>,
    turned: usize,
    picks: Vec<Pick>,
}

/// Does the deed under the one reading that the rules allow.
pub(super) fn attempt(stage: &Stage, branch: &Branch, reading: Reading, deed: &Deed) -> Outcome<Branch> {
    let mut picker = Picker::new(stage.table(branch), reading);
    let mut refusals = Refusals::default();
    let mut legal: Vec<(Branch, Vec<Pick>)> = Vec::new();
    for _ in 0..limits::READINGS {
        let mut next = branch.clone();
        let done = deed(&mut picker, &mut next);
        if reading == Reading::Lenient && !picker.had_doubt() {
            return done.map(|()| next);
        }
        let picks = mem::take(&mut picker.picks);
        if let Some(mut finished) = refusals.sift(done.and_then(|()| see_through(stage, next.clone())))? {
            if reading == Reading::Strict {
                stage.harvest(&mut finished);
                return Ok(next);
            }
            if legal.iter().all(|(_, earlier)| signature(earlier) != signature(&picks)) {
                legal.push((next, picks));
            }
        }
        if legal.len() > 8 || !picker.turn_dials() {
            return match legal.len() {
                0 => Err(refusals.into_trouble()),
                1 => Ok(legal.remove(0).0),
                _ => Err(ambiguity(picker.table, &legal.into_iter().map(|(_, picks)| picks).collect_vec())),
            };
        }
    }
    let message = format!("The names in this step can be read in more than the limit of {} ways.", limits::READINGS);
    Err(Trouble::limit(message).advise("Say which objects are meant, by label or by order."))
}

/// Completes the action in progress, and those that the same step has lined up, in any legal way.
fn see_through(stage: &Stage, mut branch: Branch) -> Outcome<Branch> {
    loop {
        branch.game = complete(stage, &branch.game)?;
        if !matches!(branch.chores.front(), Some(Chore::TapForMana(..))) {
            return Ok(branch);
        }
        chores::advance(stage, &mut branch)?;
    }
}

fn signature(picks: &[Pick]) -> Vec<(String, ObjectId)> {
    picks.iter().flat_map(|(reference, ids)| ids.iter().map(|&id| (reference.key(), id))).sorted().collect()
}

fn ambiguity(table: Table, readings: &[Vec<Pick>]) -> Trouble {
    let picked = |index: usize| readings.iter().filter_map(move |picks| picks.get(index)).map(|(_, ids)| ids);
    let index = (0..readings[0].len()).find(|&index| !picked(index).all_equal()).unwrap_or(0);
    let objects = picked(index).flatten().unique().map(|&id| table.position.object(id)).collect();
    table.ambiguous(&readings[0][index].0, &table.in_written_order(objects))
}

impl<'a> Picker<'a> {
    pub(super) fn new(table: Table<'a>, reading: Reading) -> Picker<'a> {
        Picker { table, reading, dials: Vec::new(), turned: 0, picks: Vec::new() }
    }

    fn had_doubt(&self) -> bool {
        !self.dials.is_empty()
    }

    /// Which of so many ways to take in this reading.
    pub(crate) fn dial(&mut self, positions: usize) -> usize {
        if positions < 2 {
            return 0;
        }
        if self.turned == self.dials.len() {
            self.dials.push(Dial { at: 0, positions });
        }
        self.turned += 1;
        self.dials[self.turned - 1].at
    }

    /// Moves on to the next reading, if there is one.
    fn turn_dials(&mut self) -> bool {
        self.turned = 0;
        while let Some(dial) = self.dials.pop() {
            if dial.at + 1 < dial.positions {
                self.dials.push(Dial { at: dial.at + 1, ..dial });
                return true;
            }
        }
        false
    }

    /// As many objects as the reference says, none of them `taken`.
    pub(crate) fn pick(
        &mut self,
        reference: &Reference,
        era: Era,
        taken: &[ObjectId],
        likely: Likely,
    ) -> Outcome<Vec<ObjectId>> {
        let table = self.table;
        let mut pool = table.fitting(reference);
        pool.retain(|object| era == Era::Ever || object.zone().is_some());
        let wanted = if reference.quantity == Quantity::Each { pool.len() } else { reference.wanted() };
        if pool.is_empty() {
            return Err(table.absent(reference));
        }
        if self.reading == Reading::Strict && pool.len() > wanted && table.kinds(&pool).len() > 1 {
            return Err(table.ambiguous(reference, &pool));
        }
        pool.retain(|object| !taken.contains(&object.id()));
        if pool.len() < wanted {
            return Err(Trouble::failed(format!("There are not enough different objects for {}.", reference.written))
                .at(&reference.span));
        }
        if pool.iter().filter(|&&object| likely(object)).count() >= wanted {
            pool.retain(|&object| likely(object));
        }
        let ids = if pool.len() == wanted {
            pool.iter().map(|object| object.id()).collect()
        } else {
            self.some_of(&pool, wanted)
        };
        self.picks.push((reference.clone(), ids.clone()));
        Ok(ids)
    }

    fn some_of(&mut self, pool: &[ObjectView<'a>], wanted: usize) -> Vec<ObjectId> {
        // An object that the step has already named is no longer like the others.
        let (named, fresh): (Vec<ObjectView>, Vec<_>) =
            pool.iter().partition(|object| self.picks.iter().any(|(_, ids)| ids.contains(&object.id())));
        let kinds = self.table.kinds(&fresh).into_iter().chain(named.into_iter().map(|object| vec![object]));
        let (mut ids, mut later) = (Vec::new(), pool.len());
        for kind in kinds {
            later -= kind.len();
            let needed = wanted - ids.len();
            let (least, most) = (needed.saturating_sub(later), needed.min(kind.len()));
            ids.extend(kind.iter().take(most - self.dial(most - least + 1)).map(|object| object.id()));
        }
        ids
    }

    pub(crate) fn one(&mut self, reference: &Reference, likely: Likely) -> Outcome<ObjectView<'a>> {
        reference.require_one()?;
        let id = self.pick(reference, Era::Now, &[], likely)?[0];
        Ok(self.table.position.object(id))
    }

    /// One object, the same as for an earlier reference in the same words.
    pub(super) fn recurring(&mut self, reference: &Reference, likely: Likely) -> Outcome<ObjectId> {
        match self.picks.iter().find(|(earlier, _)| earlier.key() == reference.key() && earlier.span != reference.span)
        {
            Some((_, ids)) if likely(self.table.position.object(ids[0])) => Ok(ids[0]),
            _ => self.one(reference, likely).map(ObjectView::id),
        }
    }

    pub(crate) fn target(&mut self, target: &Target, likely: Likely) -> Outcome<Entity> {
        match target {
            Target::Player(player) => Ok(self.table.stage.player(*player).into()),
            Target::Object(reference) => self.recurring(reference, likely).map(Entity::from),
        }
    }

    pub(crate) fn different(
        &mut self,
        references: &[Reference],
        taken: &[ObjectId],
        likely: Likely,
    ) -> Outcome<Vec<ObjectId>> {
        let mut all = taken.to_vec();
        for reference in references {
            all.extend(self.pick(reference, Era::Now, &all, likely)?);
        }
        Ok(all.split_off(taken.len()))
    }

    /// Players and objects, each object a different one.
    pub(super) fn entities<'t>(
        &mut self,
        targets: impl IntoIterator<Item = &'t Target>,
        era: Era,
        likely: Likely,
    ) -> Outcome<Vec<Entity>> {
        let mut all: Vec<Entity> = Vec::new();
        for target in targets {
            match target {
                Target::Player(player) => all.push(self.table.stage.player(*player).into()),
                Target::Object(reference) => {
                    let taken = all.iter().filter_map(|entity| entity.object()).collect_vec();
                    all.extend(self.pick(reference, era, &taken, likely)?.into_iter().map(Entity::from));
                }
            }
        }
        Ok(all)
    }

    /// A list of targets, in which a repeated name is the same object. `None` ends a group.
    pub(super) fn aims(&mut self, aims: &[Aim], likely: Likely) -> Outcome<Vec<Option<Entity>>> {
        let mut named: Vec<(String, Vec<ObjectId>)> = Vec::new();
        let mut all = Vec::new();
        for aim in aims {
            match aim {
                Aim::Nothing => all.push(None),
                // A group that is already full needs no end, and only the engine knows whether this one is.
                Aim::NextGroup if all.last() != Some(&None) && self.dial(2) == 0 => all.push(None),
                Aim::NextGroup => {}
                Aim::At(Target::Player(player)) => all.push(Some(self.table.stage.player(*player).into())),
                Aim::At(Target::Object(reference)) => {
                    let earlier = named.iter().find(|(key, _)| *key == reference.key()).map(|(_, ids)| ids.clone());
                    let ids = earlier.map_or_else(|| self.pick(reference, Era::Now, &[], likely), Ok)?;
                    all.extend(ids.iter().map(|&id| Some(id.into())));
                    named.push((reference.key(), ids));
                }
            }
        }
        Ok(all)
    }

    pub(crate) fn announcement(&mut self, options: &Options) -> Outcome<Announcement> {
        let in_sight = |object: ObjectView| object.zone() != Some(Zone::Library);
        let mut announcement = Announcement::default();
        announcement.face_down = options.face_down;
        announcement.x = options.x;
        announcement.modes.clone_from(&options.modes);
        announcement.paying.clone_from(&options.paying);
        announcement.targets = self.aims(&options.targets, &in_sight)?;
        let mut shared = Vec::new();
        for (_, target) in &options.division {
            let known = announcement
                .targets
                .iter()
                .flatten()
                .find(|&&entity| self.table.is(entity, target) && !shared.contains(&entity));
            shared.push(match (known, target) {
                (Some(&entity), Target::Object(_)) => entity,
                _ => {
                    let is_new = |object: ObjectView| in_sight(object) && !shared.contains(&object.id().into());
                    self.entities([target], Era::Now, &is_new)?[0]
                }
            });
        }
        // `targeting A and B dividing 1 to A and 2 to B` names each target twice.
        if !shared.is_empty() && announcement.targets.iter().flatten().sorted().eq(shared.iter().sorted()) {
            announcement.targets.clear();
        }
        announcement.targets.extend(shared.into_iter().map(Some));
        announcement.division = options.division.iter().map(|&(share, _)| share).collect();
        for (means, times) in &options.using {
            let using = match means {
                Means::Own(using) => using.clone(),
                Means::GrantedBy(reference) => Using::Object(self.one(reference, &in_sight)?.id()),
            };
            announcement.using.push((using, *times));
        }
        for (verb, reference) in &options.paying_with {
            let same_verb = announcement.paying_with.iter().filter(|(earlier, _)| earlier == verb);
            let taken = same_verb.map(|&(_, id)| id).collect_vec();
            let likely = |object: ObjectView| match verb {
                CostVerb::Sacrifice | CostVerb::Tap => object.zone() == Some(Zone::Battlefield),
                CostVerb::Discard => object.zone() == Some(Zone::Hand),
                _ => in_sight(object),
            };
            announcement
                .paying_with
                .extend(self.pick(reference, Era::Now, &taken, &likely)?.into_iter().map(|id| (*verb, id)));
        }
        for (reference, mana) in &options.tapping_for_mana {
            let taken = announcement.tapping_for_mana.iter().map(|&(id, _)| id).collect_vec();
            announcement
                .tapping_for_mana
                .extend(self.pick(reference, Era::Now, &taken, &in_sight)?.into_iter().map(|id| (id, *mana)));
        }
        Ok(announcement)
    }

    /// The one reading, for steps that cannot try several.
    pub(crate) fn unambiguous<T>(
        table: Table<'a>,
        reading: Reading,
        pick: impl Fn(&mut Picker<'a>) -> Outcome<T>,
    ) -> Outcome<T> {
        let mut picker = Picker::new(table, reading);
        let value = pick(&mut picker)?;
        let mut readings = vec![mem::take(&mut picker.picks)];
        while reading == Reading::Lenient && readings.len() <= 8 && picker.turn_dials() {
            pick(&mut picker)?;
            readings.push(mem::take(&mut picker.picks));
        }
        if readings.iter().map(|picks| signature(picks)).all_equal() {
            Ok(value)
        } else {
            Err(ambiguity(table, &readings))
        }
    }
}
