//! What a reference points at.

use itertools::Itertools;
use smallvec::SmallVec;

use super::Reading;
use crate::model::{Amount, Condition, Filter, Ref};
use crate::state::{Entities, Mark};
use crate::{Entity, ObjectId, PlayerId, Zone};

const ZONES: [Zone; 7] =
    [Zone::Battlefield, Zone::Stack, Zone::Graveyard, Zone::Hand, Zone::Exile, Zone::Library, Zone::Command];
const PLAYERS: u16 = 1 << 15;
const ANYWHERE: u16 = u16::MAX;

/// The zones, as bits, and the players among which a filter can find anything.
fn domain(filter: &Filter) -> u16 {
    match filter {
        Filter::In(zone) => 1 << *zone as u16,
        Filter::Spell | Filter::ActivatedAbility | Filter::TriggeredAbility => 1 << Zone::Stack as u16,
        Filter::Player | Filter::Opponent | Filter::Designated(_) | Filter::Is(Ref::You) => PLAYERS,
        Filter::And(all) => all.iter().map(domain).fold(ANYWHERE, |both, one| both & one),
        Filter::Or(any) => any.iter().map(domain).fold(0, |either, one| either | one),
        _ => ANYWHERE,
    }
}

/// Whether only something that took part in an event of this turn can match.
fn needs_a_deed(filter: &Filter) -> bool {
    match filter {
        Filter::And(all) => all.iter().any(needs_a_deed),
        Filter::Where(test) => matches!(
            **test,
            Condition::Compare(
                Amount::TimesThisTurn(_) | Amount::SubjectsThisTurn(_) | Amount::TotalThisTurn(_),
                crate::model::Comparison::AtLeast,
                _
            )
        ),
        other => matches!(other, Filter::ThisTurn(..)),
    }
}

impl Filter {
    /// The zones in which it can find anything.
    pub(crate) fn zones(&self) -> impl Iterator<Item = Zone> {
        let domain = domain(self);
        ZONES.into_iter().filter(move |&zone| domain & 1 << zone as u16 != 0)
    }
}

impl Reading<'_> {
    /// As found, without following objects that have moved since.
    pub(crate) fn entities(self, reference: &Ref) -> Entities {
        let (board, context, state) = (self.board, self.context, self.board.state);
        let one = |entity: Option<Entity>| entity.into_iter().collect();
        match reference {
            Ref::This => one(Some(context.this.into())),
            Ref::You => one(Some(context.you.into())),
            Ref::Actor => one(Some(context.actor.into())),
            Ref::Target(index) => {
                context.targets.get(usize::from(*index)).into_iter().flatten().map(|aim| aim.at).collect()
            }
            Ref::Attached => one(board.object(context.this).attached_to),
            Ref::Grantor => one(Some(context.grantor.unwrap_or(context.this).into())),
            Ref::All(filter) => self.all(filter),
            // Until it is chosen, a choice stands for its candidates.
            Ref::Chosen(choice) => self.entities(&choice.from),
            Ref::Var(var) => context.outcome(*var).map(|outcome| outcome.entities.clone()).unwrap_or_default(),
            Ref::Event(role) => context.event.role(*role).clone(),
            Ref::Causer => one(context.event.causer.map(Entity::from)),
            Ref::ExiledForThis => {
                let mut earlier = (0..context.this.0).rev().map(ObjectId);
                let card =
                    earlier.find(|&id| context.grantor.is_some() && board.object(id).exiled_by == context.grantor);
                one(card.filter(|&id| board.object(id).exists()).map(Entity::from))
            }
            Ref::Each => one(self.each),
            Ref::ControllerOf(of) => {
                self.entities(of).into_iter().map(|it| board.player_of(it).into()).unique().collect()
            }
            Ref::OwnerOf(of) => {
                let owner = |entity: Entity| entity.object().map_or(entity, |id| board.object(id).owner.into());
                self.entities(of).into_iter().map(owner).unique().collect()
            }
            Ref::SourceOf(of) => self.objects(of).into_iter().map(|id| board.source_of(id).into()).collect(),
            Ref::DefendingPlayer => self.defending_players(),
            Ref::Haunted => one(board.object(context.this).haunting.map(Entity::from)),
            Ref::ActivePlayer => one(Some(state.turn.active.into())),
            Ref::EveryoneSeated => (0..).map(PlayerId).take(state.players.len()).map(Entity::from).collect(),
            Ref::ChosenPlayer => one(self.chosen().player.map(Entity::from)),
            Ref::Top(of, count) => {
                let top = |player| state.player(player).library.iter().rev().take(self.count(count) as usize);
                self.players(of).into_iter().flat_map(top).map(|&id| id.into()).collect()
            }
            Ref::TopUntil(filter) => {
                let cards = state.player(context.actor).library.iter().rev().map(|&id| Entity::from(id));
                cards.take_while_inclusive(|&card| !self.matches(card, filter)).collect()
            }
            Ref::TopOfGraveyard(of, filter) => {
                let top = |player| state.player(player).graveyard.iter().rev().find(|&&id| self.matches(id, filter));
                self.players(of).into_iter().filter_map(top).map(|&id| id.into()).collect()
            }
            Ref::PairedWith(of) => {
                self.objects(of).into_iter().filter_map(|id| board.object(id).paired_with).map(Entity::from).collect()
            }
            Ref::ExiledWithThis | Ref::ExiledByGrantor => {
                let source = context.grantor.filter(|_| *reference == Ref::ExiledByGrantor).unwrap_or(context.this);
                // CR 607.2b, 614.14: what it exiled as it entered was exiled by the object that it was.
                let is_source = |exiler: ObjectId| {
                    exiler == source
                        || board.object(exiler).successor == Some(source)
                            && board.object(source).zone == Zone::Battlefield
                };
                let linked = |id: &&ObjectId| {
                    let card = board.object(**id);
                    card.exiled_by.is_some_and(is_source)
                        && (source != context.this || card.exiled_through == context.lender())
                };
                state.exile.iter().filter(linked).map(|&id| id.into()).collect()
            }
            Ref::Paid(verb) => {
                let of_spell = board.object(context.this).choices.iter().flat_map(|choices| &choices.paid_with);
                let paid = if context.paid_with.is_empty() {
                    of_spell.collect_vec()
                } else {
                    context.paid_with.iter().collect()
                };
                paid.into_iter().filter(|(used, _)| used == verb).map(|&(_, id)| id.into()).collect()
            }
            Ref::Union(all) => all.iter().flat_map(|one| self.entities(one)).unique().collect(),
            Ref::Matching(of, filter) => self.entities(of).into_iter().filter(|&it| self.matches(it, filter)).collect(),
        }
    }

    pub(crate) fn all(self, filter: &Filter) -> Entities {
        let (state, domain) = (self.board.state, domain(filter));
        let mut found = Entities::new();
        if domain & PLAYERS != 0 {
            found.extend(state.apnap().map(Entity::from).filter(|&player| self.matches(player, filter)));
            // CR 800.4i: what a player did this turn can be found after they have left the game.
            let gone = (0..state.players.len() as u8).map(PlayerId).filter(|&it| !state.player(it).is_playing());
            found.extend(gone.map(Entity::from).filter(|&player| needs_a_deed(filter) && self.matches(player, filter)));
        }
        for zone in filter.zones() {
            let present = state.in_zone(zone).filter(|&id| state.object(id).is_in(zone)).map(Entity::from);
            found.extend(present.filter(|&object| self.matches(object, filter)));
        }
        if domain == 1 << Zone::Outside as u16 {
            let outside =
                state.objects.iter().filter(|(_, it)| it.is_in(Zone::Outside) && it.kind == crate::ObjectKind::Card);
            found.extend(outside.map(|(id, _)| Entity::from(id)).filter(|&card| self.matches(card, filter)));
        }
        found
    }

    pub(crate) fn objects(self, reference: &Ref) -> SmallVec<[ObjectId; 4]> {
        self.entities(reference).into_iter().filter_map(Entity::object).collect()
    }

    /// Those still in the game.
    pub(crate) fn players(self, reference: &Ref) -> SmallVec<[PlayerId; 4]> {
        let playing = |player: &PlayerId| self.board.state.player(*player).is_playing();
        self.entities(reference).into_iter().filter_map(Entity::player).filter(playing).collect()
    }

    /// CR 400.7: what an object has become through the moves that this ability can follow.
    pub(crate) fn follow(self, entity: Entity) -> Entity {
        let Entity::Object(mut id) = entity else { return entity };
        let can_follow = |id| self.context.moved.contains(&id) || self.board.object(id).is(Mark::Traceable);
        while let Some(next) = self.board.object(id).successor.filter(|_| can_follow(id)) {
            id = next;
        }
        id.into()
    }

    /// What an instruction can act on now.
    pub(crate) fn present(self, reference: &Ref) -> Entities {
        self.entities(reference).into_iter().map(|it| self.follow(it)).filter(|&it| self.board.is_present(it)).collect()
    }

    /// CR 508.5
    fn defending_players(self) -> Entities {
        let (board, context) = (self.board, self.context);
        let attached = board.object(context.this).attached_to;
        let involved = context
            .event
            .subject
            .iter()
            .chain(&context.event.other)
            .copied()
            .chain([context.this.into()])
            .chain(attached);
        let attacked = |id: ObjectId| {
            let declared = board.state.history.this_turn.iter().rev();
            let mut declared =
                declared.filter(|it| it.verb == crate::model::Verb::Attacks && it.subject == Some(id.into()));
            board
                .object(id)
                .attacking
                .map(|attack| attack.defender)
                .or_else(|| Some(board.player_of(declared.next()?.other?)))
        };
        match involved.filter_map(Entity::object).find_map(attacked) {
            Some(defender) => Entities::from_slice(&[defender.into()]),
            None if board.state.turn.step.is_combat() => {
                board.state.apnap().filter(|&it| !board.state.is_active(it)).map(Entity::from).collect()
            }
            None => Entities::new(),
        }
    }
}
