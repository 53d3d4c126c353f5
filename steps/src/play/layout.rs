//! The position that the Given steps lay out.

use std::rc::Rc;

use gatherkin_engine::{Card, Entity, Fact, ObjectId, ObjectView, PieceId, PlayerId, Setup, Zone};

use super::{Branch, Era, Picker, Reading, Stage, Table};
use crate::limits;
use crate::phrases::{Detail, Placement, Player, Reference, Target, Thing, player_key};
use crate::reading::Notes;
use crate::trouble::{Outcome, Trouble};

pub(crate) struct Layout<'a> {
    setup: Setup,
    labels: Vec<(Rc<str>, PieceId)>,
    stage: &'a mut Stage,
}

impl<'a> Layout<'a> {
    pub(super) fn new(stage: &'a mut Stage, notes: &Notes) -> Outcome<Layout<'a>> {
        let mut setup = Setup::new(&notes.players.iter().map(String::as_str).collect::<Vec<_>>())?;
        let seats = notes
            .players
            .iter()
            .map(|name| player_key(name))
            .zip(setup.position().players().into_iter().map(|player| player.id()));
        let seats: Vec<_> = seats.collect();
        stage.players = notes
            .named
            .iter()
            .filter_map(|key| seats.iter().find(|(name, _)| name == key))
            .map(|&(_, id)| id)
            .collect();
        stage.catalog.only_named.iter().for_each(|&card| setup.make_nameable(card));
        // They set the life totals, so they go before any step that does.
        notes.variants.iter().try_for_each(|variant| setup.state(variant.clone()))?;
        Ok(Layout { setup, labels: Vec::new(), stage })
    }

    pub(super) fn start(self, step: usize) -> Outcome<Branch> {
        Ok(Branch::new(self.setup.start()?, self.labels, step))
    }

    pub(crate) fn table(&self) -> Table<'_> {
        Table { position: self.setup.position(), labels: &self.labels, stage: self.stage }
    }

    pub(crate) fn player(&self, player: Player) -> PlayerId {
        self.stage.player(player)
    }

    pub(crate) fn state(&mut self, fact: Fact) -> Outcome {
        Ok(self.setup.state(fact)?)
    }

    pub(crate) fn objects(&self, reference: &Reference, likely: &dyn Fn(ObjectView) -> bool) -> Outcome<Vec<ObjectId>> {
        Picker::unambiguous(self.table(), Reading::Lenient, |picker| picker.pick(reference, Era::Now, &[], likely))
    }

    /// Libraries and graveyards are piles: a library is written from the top, a graveyard in the order it filled.
    pub(crate) fn place(&mut self, player: Player, zone: Zone, placements: &[Placement]) -> Outcome<Vec<ObjectId>> {
        let mut each: Vec<&Placement> =
            placements.iter().flat_map(|placement| (0..placement.count).map(move |_| placement)).collect();
        if self.stage.written.len() + each.len() > limits::PLACED {
            return Err(Trouble::limit(format!(
                "The Given steps place more than the limit of {} objects.",
                limits::PLACED
            )));
        }
        if zone == Zone::Library {
            each.reverse();
        }
        let add = |placement| Ok((self.add(player, zone, placement)?, placement));
        let mut placed = each.into_iter().map(add).collect::<Outcome<Vec<_>>>()?;
        if zone == Zone::Library {
            placed.reverse();
        }
        for &(id, _) in &placed {
            let place = self.stage.written.len();
            self.stage.written.insert(self.setup.position().object(id).piece(), place);
        }
        for (id, placement) in &placed {
            self.describe(*id, &placement.details)?;
        }
        Ok(placed.into_iter().map(|(id, _)| id).collect())
    }

    fn add(&mut self, player: Player, zone: Zone, placement: &Placement) -> Outcome<ObjectId> {
        let player = self.player(player);
        let added = match &placement.thing {
            Thing::Token(token) => self.setup.add_token(player, *token),
            Thing::Blank => self.setup.add_card(player, zone, Card::blank(), 0),
            Thing::Card(name) => {
                let (card, face) = self.stage.catalog.card(name).map_err(|trouble| trouble.at(&placement.span))?;
                self.setup.add_card(player, zone, card, face)
            }
        };
        added.map_err(|refusal| Trouble::from(refusal).at(&placement.span))
    }

    pub(crate) fn describe(&mut self, id: ObjectId, details: &[Detail]) -> Outcome {
        for detail in details {
            let fact = match detail {
                Detail::Called(label) => {
                    self.labels.push((Rc::from(label.as_str()), self.setup.position().object(id).piece()));
                    continue;
                }
                Detail::Status(status) => Fact::Status(id, *status),
                Detail::AttachedTo(Target::Player(player)) => Fact::Attached(id, self.player(*player).into()),
                Detail::AttachedTo(Target::Object(host)) => {
                    let likely = |object: ObjectView| object.id() != id && object.zone() == Some(Zone::Battlefield);
                    Fact::Attached(id, self.objects(host, &likely)?[0].into())
                }
                Detail::OwnedBy(player) => Fact::Owner(id, self.player(*player)),
                Detail::Counters(kind, count) => Fact::Counters(Entity::from(id), *kind, *count),
                Detail::Damage(damage) => Fact::Damage(id, *damage),
                Detail::ChosenColor(color) => Fact::ChosenColor(id, *color),
                Detail::ChosenType(word) => Fact::ChosenType(id, *word),
                Detail::ChosenName(name) => Fact::ChosenName(id, self.stage.catalog.spelling(name)),
                Detail::ChosenPlayer(player) => Fact::ChosenPlayer(id, self.player(*player)),
            };
            self.state(fact)?;
        }
        Ok(())
    }
}
