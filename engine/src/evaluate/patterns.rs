//! Whether an event is the one an ability describes.

use super::{Board, Reading};
use crate::model::{AbilityClass, Deed, Filter, Pattern, RuleChange, Verb};
use crate::state::{Occurrence, Past};
use crate::{Entity, Zone};

impl Pattern {
    /// CR 603.10: it is judged by the game as it was before the event.
    pub(crate) fn looks_back(&self) -> bool {
        match self.verb {
            Verb::Moves { from, to } => {
                matches!(from, Some(Zone::Battlefield | Zone::Graveyard)) && to != Some(Zone::Battlefield)
            }
            Verb::Sacrifices | Verb::Destroys | Verb::Counters | Verb::LosesGame => true,
            Verb::Performs(Deed::Unattach | Deed::PhaseOut) => true,
            _ => false,
        }
    }

    /// The subject of an event as this pattern sees it.
    pub(crate) fn subject_of(&self, event: &Occurrence) -> Option<Entity> {
        event.arrived.filter(|_| !self.looks_back()).map(Entity::from).or(event.subject)
    }

    /// Its subject is, or may be, the object that has the ability.
    pub(crate) fn is_about_this(&self) -> bool {
        fn names_this(filter: &Filter) -> bool {
            match filter {
                Filter::And(parts) | Filter::Or(parts) => parts.iter().any(names_this),
                other => *other == Filter::THIS,
            }
        }
        self.subject.as_ref().is_some_and(names_this)
    }
}

impl AbilityClass {
    pub(crate) fn includes(self, actual: AbilityClass) -> bool {
        self == actual || self == AbilityClass::NotMana && actual != AbilityClass::Mana
    }
}

impl Verb {
    pub(crate) fn covers(self, event: &Occurrence) -> bool {
        fn fits<T: PartialEq>(wanted: Option<T>, actual: Option<T>) -> bool {
            wanted.is_none() || wanted == actual
        }
        match (self, event.verb) {
            (Verb::Moves { from, to }, Verb::Moves { from: left, to: reached }) => {
                fits(from, left) && fits(to, reached)
            }
            (Verb::Damages(wanted), Verb::Damages(actual)) => fits(wanted, actual),
            (Verb::PutsCounters(wanted), Verb::PutsCounters(actual)) => fits(wanted, actual),
            (Verb::RemovesCounters(wanted), Verb::RemovesCounters(actual)) => fits(wanted, actual),
            (Verb::Activates(wanted), Verb::Activates(actual)) => {
                wanted.zip(actual).is_none_or(|(wanted, it)| wanted.includes(it))
            }
            (Verb::TapsForMana(wanted), Verb::TapsForMana(_)) => wanted.is_none_or(|kind| event.mana.amount(kind) > 0),
            (wanted, actual) => wanted == actual,
        }
    }
}

impl Reading<'_> {
    pub(crate) fn fits(self, event: &Occurrence, pattern: &Pattern) -> bool {
        let part = |filter: &Option<Filter>, entity: Option<Entity>| match filter {
            None => true,
            Some(filter) => entity.is_some_and(|entity| self.matches(entity, filter)),
        };
        pattern.verb.covers(event)
            && part(&pattern.player, event.player.map(Entity::from))
            && match (&event.past, &pattern.subject, pattern.subject_of(event)) {
                (Some(past), Some(filter), Some(subject)) if subject == past.permanent.into() => {
                    self.matched(past, filter)
                }
                (_, filter, subject) => part(filter, subject),
            }
            && part(&pattern.other, event.other)
    }

    /// CR 608.2i
    fn matched(self, past: &Past, filter: &Filter) -> bool {
        match filter {
            Filter::And(all) => all.iter().all(|one| self.matched(past, one)),
            Filter::Or(any) => any.iter().any(|one| self.matched(past, one)),
            Filter::Not(inner) => !self.matched(past, inner),
            Filter::Type(part) => past.types.has(*part),
            Filter::ControlledBy(players) => self.entities(players).contains(&past.controller.into()),
            _ => self.matches(past.permanent, filter),
        }
    }
}

impl Board<'_> {
    /// CR 614.17: an effect says that this can't happen.
    pub(crate) fn forbids(self, event: &Occurrence) -> bool {
        self.forbids_as_it_is(event)
            || self.state.has_teams() && self.state.for_teammate(event).is_some_and(|it| self.forbids_as_it_is(&it))
    }

    fn forbids_as_it_is(self, event: &Occurrence) -> bool {
        self.layers.rules.iter().any(|effect| match effect.rule.0 {
            RuleChange::Forbid(pattern) => effect.affected.iter().any(|&affected| {
                let concerned = affected
                    .player()
                    .is_none_or(|player| event.player == Some(player) || event.subject == Some(affected));
                concerned && self.reading(&effect.context).with_each(affected).fits(event, pattern)
            }),
            _ => false,
        })
    }
}
