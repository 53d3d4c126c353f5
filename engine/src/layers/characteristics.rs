//! Characteristics (CR 109.3) and copiable values (CR 707.2).

use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;

use crate::model::{Ability, Face, Keyword, Scope};
use crate::state::{Def, Mark, Object, Timestamp};
use crate::vocabulary::{CardType, Colors, KeywordName, Name, Subtype, TypeLine};
use crate::{Color, ManaCost, ObjectId, Zone, inherent, keywords};

#[derive(Debug, Clone, PartialEq, Hash, Default)]
pub(crate) struct Characteristics {
    pub name: Name,
    /// A split card has the names of both halves (CR 709.4a).
    pub second_name: Name,
    pub cost: Option<ManaCost>,
    /// CR 712.8e: a transformed card has the mana value of its front face.
    pub front_mana_value: Option<u32>,
    pub colors: Colors,
    pub types: TypeLine,
    pub abilities: Vec<Held>,
    pub pt: Option<(i32, i32)>,
    pub loyalty: Option<u32>,
    pub defense: Option<u32>,
    /// CR 709.5: what is left of these values on the battlefield with neither door unlocked, the left, the right, and both.
    pub doors: Option<Arc<[Copiable; 4]>>,
    /// CR 208.4b: its base power, once an effect has modified or switched it.
    pub unmodified_power: Option<i32>,
    /// CR 715.2a
    pub has_adventure: bool,
    /// CR 710.2: what takes the place of these values for a permanent that is flipped.
    pub flipped: Option<Copiable>,
}

/// An ability as an object has it.
#[derive(Debug, Clone, Copy, PartialEq, Hash)]
pub(crate) struct Held {
    pub ability: Def<Ability>,
    /// The keyword that it is part of.
    pub keyword: Option<Def<Keyword>>,
    pub grantor: Option<ObjectId>,
    /// When it was granted (CR 613.7a).
    pub timestamp: Timestamp,
    /// The color chosen for the effect that granted it.
    pub color: Option<Color>,
}

impl Held {
    pub(crate) fn printed(ability: &'static Ability) -> Held {
        Held { ability: Def(ability), keyword: None, grantor: None, timestamp: Timestamp::default(), color: None }
    }

    pub(crate) fn as_keyword(&self) -> Option<&'static Keyword> {
        match self.ability.0 {
            Ability::Keyword(keyword) => Some(keyword),
            _ => None,
        }
    }

    /// It is this keyword, or part of it.
    pub(crate) fn belongs_to(&self, name: KeywordName) -> bool {
        self.as_keyword().into_iter().chain(self.keyword.map(|keyword| keyword.0)).any(|keyword| keyword.name == name)
    }

    /// CR 113.6, for the abilities that work without being used.
    pub(crate) fn functions_in(&self, zone: Zone) -> bool {
        let scope = match self.ability.0 {
            Ability::Static(ability) => ability.scope,
            Ability::Replacement(ability) => ability.scope,
            Ability::Triggered(ability) => ability.zone.map_or(Scope::Battlefield, Scope::In),
            _ => return false,
        };
        match scope {
            Scope::Battlefield => zone == Zone::Battlefield,
            Scope::In(only) => zone == only,
            Scope::Everywhere | Scope::Defining => true,
        }
    }
}

impl Characteristics {
    pub(crate) fn of(face: &'static Face) -> Characteristics {
        let colors = face.cost.as_ref().map(ManaCost::colors).unwrap_or_default();
        let mut values = Characteristics {
            name: face.name,
            cost: face.cost.clone(),
            colors: Colors(colors.0 | face.colors.0),
            types: face.types,
            pt: face.pt,
            loyalty: face.loyalty,
            defense: face.defense,
            ..Characteristics::default()
        };
        face.abilities.iter().for_each(|ability| values.gain(Held::printed(ability)));
        values.follow_types();
        values
    }

    /// CR 111.4
    pub(crate) fn of_token(face: &'static Face) -> Characteristics {
        let mut values = Characteristics::of(face);
        if values.name.is_empty() {
            let words = face.subtype_order.iter().copied().chain(face.types.subtypes.iter().map(Into::into)).unique();
            values.name = Name::new(&words.map(|part| part.word()).chain(["Token"]).join(" "));
        }
        values
    }

    /// Adds an ability and, for a keyword, those it stands for.
    pub(crate) fn gain(&mut self, held: Held) {
        self.abilities.push(held);
        if let Some(keyword) = held.as_keyword() {
            for part in keyword.stands_for.0.get_or_init(|| keywords::definition(keyword).unwrap_or_default()) {
                self.gain(Held { ability: Def(part), keyword: held.keyword.or(Some(Def(keyword))), ..held });
            }
        }
    }

    /// CR 305.6, 310.12b: some subtypes bring abilities with them.
    pub(crate) fn follow_types(&mut self) {
        for (subtype, ability) in inherent::of_subtypes() {
            let place = self.abilities.iter().position(|held| held.ability == Def(ability));
            match (self.types.has(*subtype), place) {
                (true, None) => self.abilities.push(Held::printed(ability)),
                (false, Some(place)) => drop(self.abilities.remove(place)),
                _ => {}
            }
        }
    }

    pub(crate) fn keywords(&self, name: KeywordName) -> impl Iterator<Item = (&Held, &'static Keyword)> {
        self.abilities
            .iter()
            .filter_map(move |held| held.as_keyword().filter(|it| it.name == name).map(|it| (held, it)))
    }

    pub(crate) fn has(&self, name: KeywordName) -> bool {
        self.keywords(name).next().is_some()
    }

    pub(crate) fn is_creature(&self) -> bool {
        self.types.has(CardType::Creature)
    }

    pub(crate) fn is_aura(&self) -> bool {
        self.types.has(Subtype::Aura)
    }

    pub(crate) fn is_named(&self, name: Name) -> bool {
        self.name.same_as(name) || self.second_name.same_as(name)
    }

    pub(crate) fn function_in(&self, zone: Zone) -> bool {
        self.abilities.iter().any(|held| held.functions_in(zone))
    }
}

/// The result of layer 1: what a copy of an object gets.
#[derive(Debug, Clone, PartialEq, Hash, Default)]
pub(crate) struct Copiable(pub Arc<Characteristics>);

impl Copiable {
    pub(crate) fn new(values: Characteristics) -> Copiable {
        Copiable(Arc::new(values))
    }

    /// CR 110.5c, 707.3, 709.5: the values as a permanent's own flipped status and unlocked doors show them.
    pub(crate) fn shown_by(&self, object: &Object) -> &Arc<Characteristics> {
        if let Some(doors) = self.doors.as_ref().filter(|_| object.zone == Zone::Battlefield) {
            return &doors
                [usize::from(object.is(Mark::LeftUnlocked)) + 2 * usize::from(object.is(Mark::RightUnlocked))]
            .0;
        }
        &self.flipped.as_ref().filter(|_| object.is(Mark::Flipped)).unwrap_or(self).0
    }

    /// CR 708.2a, 406.3a
    pub(crate) fn face_down(zone: Zone) -> &'static Copiable {
        static CREATURE: LazyLock<Copiable> = LazyLock::new(|| {
            let types = TypeLine::of([CardType::Creature.into()]);
            Copiable::new(Characteristics { types, pt: Some((2, 2)), ..Characteristics::default() })
        });
        if matches!(zone, Zone::Battlefield | Zone::Stack) { &CREATURE } else { Copiable::none() }
    }

    /// No characteristics at all.
    pub(crate) fn none() -> &'static Copiable {
        static NONE: LazyLock<Copiable> = LazyLock::new(Copiable::default);
        &NONE
    }
}

impl Deref for Copiable {
    type Target = Characteristics;

    fn deref(&self) -> &Characteristics {
        &self.0
    }
}
