//! Objects (CR 109) and the choices made in casting or activating them.

use std::sync::Arc;

use enumset::{EnumSet, EnumSetType};

use super::{Context, Def, Timestamp};
use crate::layers::{Characteristics, Copiable};
use crate::model::{Body, Change, Condition, CostLabel};
use crate::vocabulary::{Counters, Name, Subtype};
use crate::{Card, Color, CostVerb, Entity, Happening, Mana, ObjectId, ObjectKind, PieceId, PlayerId, Zone};

#[derive(Debug, Clone, Hash)]
pub(crate) struct Object {
    pub piece: PieceId,
    /// How many zone changes its piece has made.
    pub generation: u32,
    pub kind: ObjectKind,
    /// The card whose faces it has. A token or copy has one if it copies a card with several.
    pub card: Option<Card>,
    pub face: usize,
    /// Its copiable values, before face-down status and continuous copy effects.
    pub values: Copiable,
    pub origin: ValuesOrigin,
    pub owner: PlayerId,
    /// Before control-changing effects; the owner outside the battlefield and the stack.
    pub controller: PlayerId,
    /// Its controller when that was last looked at, to notice a change.
    pub last_controller: PlayerId,
    pub zone: Zone,
    pub timestamp: Timestamp,
    pub marks: EnumSet<Mark>,
    /// The player in whose untap step it phases in.
    pub phased_out: Option<PlayerId>,
    pub counters: Counters,
    /// CR 613.7c
    pub counters_timestamp: Timestamp,
    pub damage: u32,
    pub attached_to: Option<Entity>,
    pub paired_with: Option<ObjectId>,
    pub attacking: Option<Attack>,
    /// The attackers it blocks. It stays a blocking creature when they are gone (CR 509.1g).
    pub blocking: Option<Vec<ObjectId>>,
    pub protector: Option<PlayerId>,
    /// How often it has transformed (CR 701.27f).
    pub turned_over: u32,
    /// The turn in which it was foretold or plotted.
    pub set_aside_on: u32,
    /// When the batch that brought it began, for a world permanent (CR 704.5k) or a face-down card in exile (CR 406.4).
    pub entered_with: Option<Timestamp>,
    pub class_level: u32,
    pub chosen: Chosen,
    /// CR 607.2a
    pub exiled_by: Option<ObjectId>,
    /// CR 607.5: the other object that its exiler had the ability from.
    pub exiled_through: Option<ObjectId>,
    /// CR 406.3: who may look at it while it is face down in exile.
    pub lookers: Vec<PlayerId>,
    /// CR 607.2c
    pub created_by: Option<ObjectId>,
    /// CR 702.55b
    pub haunting: Option<ObjectId>,
    pub choices: Option<Arc<Choices>>,
    pub ability: Option<Arc<StackedAbility>>,
    /// What has happened to its piece, by [`Happening`].
    pub tally: [u32; 11],
    /// Set when it leaves its zone (CR 608.2h).
    pub last_known: Option<Arc<Characteristics>>,
    /// What was attached to it when it left.
    pub last_attached: Vec<ObjectId>,
    pub successor: Option<ObjectId>,
    pub merged: Option<Arc<Merged>>,
    /// The merged permanent that it was a component of (CR 730.3).
    pub split_from: Option<ObjectId>,
}

/// What has merged with a permanent (CR 730.2).
#[derive(Debug, Clone, Hash)]
pub(crate) struct Merged {
    /// Whether the permanent was a card or a token before.
    pub kind: ObjectKind,
    /// The spells, as they last were on the stack.
    pub parts: Vec<ObjectId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ValuesOrigin {
    /// They come from the face that is up, with these copiable exceptions.
    Face(Def<[Change]>),
    /// It entered as a copy, so turning it over changes nothing (CR 712.9).
    Copied,
}

#[derive(Debug, Hash, EnumSetType)]
pub(crate) enum Mark {
    Tapped,
    FaceDown,
    Flipped,
    /// CR 709.5c
    LeftUnlocked,
    RightUnlocked,
    /// CR 701.40b: it can be turned face up for its mana cost.
    Manifested,
    /// CR 302.6: not continuously controlled since its controller's most recent turn began.
    NewlyControlled,
    /// CR 704.5h
    Deathtouched,
    /// CR 510.4: it had first or double strike as the first combat damage step began.
    StruckFirst,
    PhasedOutIndirectly,
    Monstrous,
    Renowned,
    /// CR 702.30a: from the start of the turn until its controller's upkeep is over.
    EchoDue,
    Commander,
    /// CR 903.9a: it arrived since state-based actions were last checked.
    CommanderMayLeave,
    /// It is exiled instead of going from the stack to a graveyard.
    ExiledAfterwards,
    /// CR 715.3d: it can't be cast as an Adventure from exile.
    OnAdventure,
    Foretold,
    Plotted,
    /// CR 702.168a: while face down it has ward {2}.
    Disguised,
    /// CR 701.60b
    Suspected,
    /// CR 400.7k: madness put it into a graveyard, where whatever saw it discarded can find it.
    Traceable,
    /// CR 401.6: it was the revealed top card of its library, and then stopped being revealed.
    Concealed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Attack {
    /// `None` once what it attacked has left combat (CR 506.4c).
    pub target: Option<Entity>,
    pub defender: PlayerId,
    pub blocked: bool,
}

/// What was chosen for "the chosen color" and the like (CR 607.2d).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(crate) struct Chosen {
    pub color: Option<Color>,
    pub subtype: Option<Subtype>,
    pub name: Option<Name>,
    pub player: Option<PlayerId>,
    pub option: Option<Name>,
    pub number: Option<i32>,
}

impl Chosen {
    pub(crate) fn or(self, other: Chosen) -> Chosen {
        Chosen {
            color: self.color.or(other.color),
            subtype: self.subtype.or(other.subtype),
            name: self.name.or(other.name),
            player: self.player.or(other.player),
            option: self.option.or(other.option),
            number: self.number.or(other.number),
        }
    }
}

/// A spell's copy takes these (CR 707.10), and the permanent it becomes can read them (CR 400.7d).
#[derive(Debug, Clone, Hash, Default)]
pub(crate) struct Choices {
    pub x: u32,
    /// It has {X} in the cost that was announced.
    pub has_x: bool,
    pub parts: Vec<Part>,
    pub paid: Vec<(CostLabel, u32)>,
    pub paid_with: Vec<(CostVerb, ObjectId)>,
    /// Neither of these is copied.
    pub mana_spent: Mana,
    pub cast_from: Option<Zone>,
}

impl Choices {
    pub(crate) fn times_paid(&self, label: CostLabel) -> u32 {
        self.paid.iter().filter(|(paid, _)| *paid == label).map(|(_, times)| times).sum()
    }

    pub(crate) fn targets(&self) -> impl Iterator<Item = Entity> + '_ {
        self.parts.iter().flat_map(|part| part.targets.iter().flatten()).map(|aim| aim.at)
    }
}

/// The main body of a spell or ability, or one chosen mode, with its targets.
#[derive(Debug, Clone, Hash)]
pub(crate) struct Part {
    pub body: Def<Body>,
    pub targets: Vec<Vec<Aim>>,
}

/// A target, with its share of whatever is divided.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Aim {
    pub at: Entity,
    pub share: u32,
    /// The player that it was chosen for, where there is one target for each.
    pub whose: Option<PlayerId>,
}

#[derive(Debug, Clone, Hash)]
pub(crate) struct StackedAbility {
    pub context: Context,
    /// CR 603.4
    pub intervening: Option<Def<Condition>>,
}

impl Object {
    pub(crate) fn new(kind: ObjectKind, values: Copiable, owner: PlayerId, zone: Zone) -> Object {
        Object {
            piece: PieceId(ObjectId(0)),
            generation: 0,
            kind,
            card: None,
            face: 0,
            values,
            origin: ValuesOrigin::Face(Def(&[])),
            owner,
            controller: owner,
            last_controller: owner,
            zone,
            timestamp: Timestamp::default(),
            marks: EnumSet::new(),
            phased_out: None,
            counters: Counters::default(),
            counters_timestamp: Timestamp::default(),
            damage: 0,
            attached_to: None,
            paired_with: None,
            attacking: None,
            blocking: None,
            protector: None,
            turned_over: 0,
            set_aside_on: 0,
            entered_with: None,
            class_level: 1,
            chosen: Chosen::default(),
            exiled_by: None,
            exiled_through: None,
            haunting: None,
            lookers: Vec::new(),
            created_by: None,
            choices: None,
            ability: None,
            tally: [0; 11],
            last_known: None,
            last_attached: Vec::new(),
            successor: None,
            merged: None,
            split_from: None,
        }
    }

    pub(crate) fn of_card(card: Card, face: usize, owner: PlayerId, zone: Zone) -> Object {
        if face == 1 && zone == Zone::Battlefield && card.layout() == crate::Layout::Flip {
            return Object { marks: Mark::Flipped.into(), ..Object::of_card(card, 0, owner, zone) };
        }
        Object { card: Some(card), face, ..Object::new(ObjectKind::Card, card.values(face, zone), owner, zone) }
    }

    pub(crate) fn is(&self, mark: Mark) -> bool {
        self.marks.contains(mark)
    }

    /// It has not left its zone.
    pub(crate) fn exists(&self) -> bool {
        self.last_known.is_none()
    }

    /// It is in that zone now, and not phased out.
    pub(crate) fn is_in(&self, zone: Zone) -> bool {
        self.zone == zone && self.exists() && self.phased_out.is_none()
    }

    pub(crate) fn is_spell(&self) -> bool {
        self.zone == Zone::Stack && self.ability.is_none()
    }

    pub(crate) fn x(&self) -> u32 {
        self.choices.as_ref().map_or(0, |choices| choices.x)
    }

    /// CR 107.3m, for its abilities about entering. In those that it has only as a copy, X is 0 (CR 107.3j).
    pub(crate) fn x_on_entering(&self) -> u32 {
        if self.origin == ValuesOrigin::Copied { 0 } else { self.x() }
    }

    pub(crate) fn times_paid(&self, label: CostLabel) -> u32 {
        self.choices.as_ref().map_or(0, |choices| choices.times_paid(label))
    }

    pub(crate) fn targets(&self) -> impl Iterator<Item = Entity> + '_ {
        self.choices.iter().filter(|_| self.zone == Zone::Stack).flat_map(|choices| choices.targets())
    }

    pub(crate) fn count(&mut self, happening: Happening) {
        self.tally[happening as usize] += 1;
    }

    pub(crate) fn set_controller(&mut self, player: PlayerId) {
        (self.controller, self.last_controller) = (player, player);
    }
}
