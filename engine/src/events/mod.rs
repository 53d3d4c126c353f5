//! Everything that happens is a batch of events: propose, replace (CR 614–616), commit, look for triggers (CR 603).

mod commit;
mod entering;
mod replace;
mod results;
mod rewrite;
mod zone_change;

use std::sync::Arc;

pub(crate) use replace::EffectKey;

use crate::layers::{Copiable, Modification};
use crate::model::{Change, DamageKind, Effect, LibraryPlace, Ref, Rewrite, Verb};
use crate::run::{Asking, Flow, Run};
use crate::state::{Context, Def, Occurrence, Pooled};
use crate::vocabulary::Counters;
use crate::{Card, CounterKind, Entity, ObjectId, PlayerId, Purpose, Step, Zone};

#[derive(Debug, Clone)]
pub(crate) struct Event {
    pub kind: EventKind,
    pub cause: Cause,
    /// CR 614.5: kept through every rewrite, and inherited by the events inside it.
    pub applied: Vec<EffectKey>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    /// A cost, a turn-based action, a state-based action or the result of combat damage.
    Rules,
    /// An effect of this object (CR 614.16).
    Effect(ObjectId),
}

#[derive(Debug, Clone)]
pub(crate) enum EventKind {
    Move(Box<Move>),
    Create(Box<Creation>),
    Destroy {
        object: ObjectId,
        regeneration: Regeneration,
    },
    /// CR 121.2: one card.
    Draw {
        player: PlayerId,
    },
    Damage {
        source: ObjectId,
        to: Entity,
        amount: u32,
        kind: DamageKind,
    },
    MarkDamage {
        on: ObjectId,
        amount: u32,
    },
    GainLife {
        player: PlayerId,
        amount: u32,
    },
    LoseLife {
        player: PlayerId,
        amount: u32,
    },
    PutCounters {
        on: Entity,
        kind: CounterKind,
        count: u32,
        by: PlayerId,
    },
    RemoveCounters {
        from: Entity,
        kind: CounterKind,
        count: u32,
    },
    Tap(ObjectId),
    Untap(ObjectId),
    /// `tapped` is the permanent that was tapped for it (CR 106.12).
    AddMana {
        player: PlayerId,
        mana: Pooled,
        tapped: Option<ObjectId>,
    },
    Attach {
        object: ObjectId,
        to: Option<Entity>,
    },
    Transform(ObjectId),
    /// With the X that was paid for it (CR 702.37f).
    TurnFaceUp(ObjectId, u32),
    /// Whose library, and who shuffles it.
    Shuffle {
        owner: PlayerId,
        by: PlayerId,
    },
    LoseGame(PlayerId),
    /// Only proposed, to learn whether the step is skipped.
    Begin(Step),
    /// Changes nothing, but abilities can see it.
    Report(Occurrence),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Regeneration {
    Allowed,
    Forbidden,
}

#[derive(Debug, Clone)]
pub(crate) struct Move {
    pub object: ObjectId,
    pub to: Zone,
    pub place: LibraryPlace,
    /// The keyword action that this is, such as `Verb::Sacrifices`, and who takes it.
    pub action: Option<(Verb, PlayerId)>,
    pub arrival: Arrival,
}

/// How an object arrives. Most of it matters only on the battlefield.
#[derive(Debug, Clone, Default)]
pub(crate) struct Arrival {
    /// Its owner, if none.
    pub controller: Option<PlayerId>,
    pub tapped: bool,
    pub attacking: bool,
    pub face: Option<usize>,
    pub face_down: bool,
    pub counters: Counters,
    pub host: Host,
    /// CR 611.2e
    pub changes: Vec<(Arc<Context>, Modification)>,
    /// CR 707.5
    pub copy: Option<Copiable>,
    /// CR 707.9e: dropped if another copy effect is applied afterwards.
    pub copy_riders: Option<(&'static [Rewrite], Arc<Context>)>,
    pub protector: Option<PlayerId>,
    pub attacks: Option<Entity>,
    pub blocks: Option<ObjectId>,
    /// All that it may enter attacking, if an effect says.
    pub may_attack: Option<Vec<Entity>>,
    /// CR 614.14: the source of the replacement effect that exiles it.
    pub exiled_by: Option<ObjectId>,
    /// See `Object::exiled_through`.
    pub exiled_through: Option<ObjectId>,
    /// CR 701.42a: the other card of the pair.
    pub melded_with: Option<ObjectId>,
    /// CR 702.55b
    pub haunting: Option<ObjectId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Host {
    #[default]
    Unstated,
    Stated(Entity),
    /// It was to be attached to something that is not there (CR 303.4i).
    Missing,
}

/// CR 701.7: one event, however many kinds of token, with riders that all of them share.
#[derive(Debug, Clone)]
pub(crate) struct Creation {
    pub player: PlayerId,
    pub tokens: Vec<(Blueprint, u32)>,
    pub arrival: Arrival,
}

#[derive(Debug, Clone)]
pub(crate) struct Blueprint {
    pub values: Copiable,
    /// CR 707.8a: the double-faced card that it copies, the face that is up, and the copy's exceptions.
    pub faces: Option<(Card, usize, Def<[Change]>)>,
}

/// What a replacement effect does in place of an event, or after it.
struct Sequel {
    action: SequelAction,
    applied: Vec<EffectKey>,
}

enum SequelAction {
    Effect(&'static Effect, Box<Context>),
    /// CR 400.6: its source went elsewhere at the same time, and is not followed there.
    Overruled(&'static Effect, Box<Context>),
    Event(Event),
}

impl Sequel {
    fn is_shuffle(&self) -> bool {
        matches!(self.action, SequelAction::Event(Event { kind: EventKind::Shuffle { .. }, .. }))
    }
}

impl Event {
    fn place_in_library(&self) -> Option<(ObjectId, LibraryPlace)> {
        let EventKind::Move(moved) = &self.kind else { return None };
        (moved.to == Zone::Library && moved.place != LibraryPlace::Shuffled).then_some((moved.object, moved.place))
    }
}

/// Where an effect begins by moving its own source.
fn moves_source_to(effect: &Effect) -> Option<Zone> {
    match effect {
        Effect::Move(Ref::This, destination) => Some(destination.zone()),
        Effect::Sequence(_) | Effect::Together(_) | Effect::By(..) | Effect::Bind(..) => {
            moves_source_to(effect.parts().first()?)
        }
        _ => None,
    }
}

impl Cause {
    pub(crate) fn source(self) -> Option<ObjectId> {
        match self {
            Cause::Rules => None,
            Cause::Effect(source) => Some(source),
        }
    }
}

impl EventKind {
    pub(crate) fn shuffle(owner: PlayerId) -> EventKind {
        EventKind::Shuffle { owner, by: owner }
    }

    pub(crate) fn caused_by(self, cause: Cause) -> Event {
        Event { kind: self, cause, applied: Vec::new() }
    }
}

impl Arrival {
    /// Tokens that arrive alike can be created by one event.
    pub(crate) fn is_like(&self, other: &Arrival) -> bool {
        let riders =
            |it: &Arrival| (it.tapped, it.attacking, it.blocks, it.host, it.counters.clone(), it.changes.len());
        riders(self) == riders(other) && self.may_attack == other.may_attack
    }
}

impl Move {
    pub(crate) fn new(object: ObjectId, to: Zone) -> Move {
        Move { object, to, place: LibraryPlace::Top, action: None, arrival: Arrival::default() }
    }

    pub(crate) fn entering(object: ObjectId, controller: PlayerId) -> Move {
        Move {
            arrival: Arrival { controller: Some(controller), ..Arrival::default() },
            ..Move::new(object, Zone::Battlefield)
        }
    }

    pub(crate) fn by_action(self, verb: Verb, player: PlayerId) -> Move {
        Move { action: Some((verb, player)), ..self }
    }
}

impl From<Move> for EventKind {
    fn from(moved: Move) -> EventKind {
        EventKind::Move(Box::new(moved))
    }
}

impl From<Occurrence> for EventKind {
    fn from(occurrence: Occurrence) -> EventKind {
        EventKind::Report(occurrence)
    }
}

impl Run {
    /// Decides a batch against the state before it and commits it together. Returns what really happened.
    pub(crate) fn perform(
        &mut self,
        cause: Cause,
        batch: impl IntoIterator<Item = impl Into<EventKind>>,
    ) -> Flow<Vec<Occurrence>> {
        let proposed =
            batch.into_iter().map(|kind| Event { applied: self.inherited.clone(), ..kind.into().caused_by(cause) });
        let proposed: Vec<_> = proposed.collect();
        if proposed.is_empty() {
            return Ok(Vec::new());
        }
        self.nested(|run| {
            let mut sequels = Vec::new();
            let mut decided = run.decide(proposed, &mut sequels)?;
            sequels.iter_mut().try_for_each(|sequel| run.settle_rival_moves(&mut decided, sequel))?;
            let shuffles = sequels.iter().any(Sequel::is_shuffle);
            let placed = decided.iter().filter(|_| shuffles).filter_map(Event::place_in_library).collect();
            let mut happened = run.commit(decided)?;
            let seated = run.seated(placed);
            for sequel in sequels {
                let undone = if sequel.is_shuffle() { seated.clone() } else { Vec::new() };
                happened.extend(run.play_sequel(sequel)?);
                run.reseat(undone);
            }
            Ok(happened)
        })
    }

    /// Whether anything is left of an event after replacement effects. It is not committed.
    pub(crate) fn survives_replacement(&mut self, kind: EventKind) -> Flow<bool> {
        let mut sequels = Vec::new();
        let survives = self.replace(kind.caused_by(Cause::Rules), None, &mut sequels)?.is_some();
        sequels.into_iter().try_for_each(|sequel| self.play_sequel(sequel).map(drop))?;
        Ok(survives)
    }

    pub(crate) fn report(&mut self, occurrence: Occurrence) -> Flow {
        self.perform(Cause::Rules, [occurrence]).map(drop)
    }

    /// CR 121.2: one card at a time.
    pub(crate) fn draw(&mut self, cause: Cause, player: PlayerId, count: u32) -> Flow<Vec<Occurrence>> {
        let mut happened = Vec::new();
        for _ in 0..count {
            happened.extend(self.perform(cause, [EventKind::Draw { player }])?);
        }
        Ok(happened)
    }

    /// CR 400.6: a replacement effect and the rest of the batch would move one object to two zones, so its controller picks.
    fn settle_rival_moves(&mut self, decided: &mut Vec<Event>, sequel: &mut Sequel) -> Flow {
        let SequelAction::Effect(effect, context) = &sequel.action else { return Ok(()) };
        let Some(instead) = moves_source_to(effect) else { return Ok(()) };
        let rival = decided.iter().enumerate().find_map(|(place, event)| match &event.kind {
            EventKind::Move(moved) if moved.object == context.this && moved.to != instead => Some((place, moved.to)),
            _ => None,
        });
        let Some((place, to)) = rival else { return Ok(()) };
        self.cite(cr!("400.6"));
        let asking = Asking::by_rule(self.board().controller(context.this), Purpose::Choose).on_behalf(context.this);
        match self.choose_word(asking, vec![instead.to_string(), to.to_string()])? {
            Some(0) => drop(decided.remove(place)),
            _ => sequel.action = SequelAction::Overruled(effect, context.clone()),
        }
        Ok(())
    }

    fn play_sequel(&mut self, sequel: Sequel) -> Flow<Vec<Occurrence>> {
        let outer = std::mem::replace(&mut self.inherited, sequel.applied);
        let result = match sequel.action {
            SequelAction::Effect(effect, mut context) => {
                context.moved.clone_from(&self.moved);
                self.carry_out(effect, &mut context).map(|_| Vec::new())
            }
            SequelAction::Overruled(effect, mut context) => {
                context.moved = self.moved.iter().copied().filter(|&id| id != context.this).collect();
                self.carry_out(effect, &mut context).map(|_| Vec::new())
            }
            SequelAction::Event(event) => self.perform(event.cause, [event.kind]),
        };
        self.inherited = outer;
        result
    }
}
