//! Names objects the way a step would refer to them.

use gatherkin_engine::{Entity, ObjectId, ObjectKind, ObjectView, PlayerId, Zone};
use itertools::Itertools;

use crate::phrases::ORDINALS;
use crate::play::Table;

/// `A, B and C`
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    match &items.into_iter().collect_vec()[..] {
        [] => "nothing".to_owned(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// `on the battlefield`, `in Bob's hand`
pub(crate) fn place(table: Table, object: ObjectView) -> String {
    match object.zone() {
        None => "gone from the game".to_owned(),
        Some(Zone::Outside) => Zone::Outside.to_string(),
        Some(zone @ (Zone::Battlefield | Zone::Stack)) => format!("on the {zone}"),
        Some(Zone::Exile) => "in exile".to_owned(),
        Some(Zone::Command) => "in the command zone".to_owned(),
        Some(zone) => format!("in {}'s {zone}", table.name(object.owner())),
    }
}

/// The name that a reference would use, without any ordinal.
pub(super) fn plain_name(object: ObjectView) -> &'static str {
    match (object.kind(), object.card()) {
        (ObjectKind::Card, Some(card)) => card.name(),
        _ => object.name().strip_suffix(" Token").unwrap_or(object.name()),
    }
}

impl Table<'_> {
    pub(crate) fn name(self, player: PlayerId) -> &'static str {
        self.position.player(player).name()
    }

    pub(crate) fn call(self, object: ObjectView) -> String {
        let is_unique = |label: &str| self.labels.iter().filter(|(other, _)| **other == *label).count() == 1;
        if let Some((label, _)) = self.labels.iter().find(|(label, piece)| *piece == object.piece() && is_unique(label))
        {
            return format!("\"{label}\"");
        }
        let name = plain_name(object);
        let of_source = |kind| {
            format!(
                "the {kind} ability of {}",
                object.source().map_or("the game".to_owned(), |source| self.call(source))
            )
        };
        match object.kind() {
            ObjectKind::Card => {
                self.ordinal(object).map_or_else(|| format!("\"{name}\""), |nth| format!("the {nth} \"{name}\""))
            }
            ObjectKind::Token => {
                format!("the {}\"{name}\" token", self.ordinal(object).map(|nth| nth + " ").unwrap_or_default())
            }
            ObjectKind::Copy => format!("the copy of \"{name}\""),
            ObjectKind::ActivatedAbility => of_source("activated"),
            ObjectKind::TriggeredAbility => of_source("triggered"),
            ObjectKind::Emblem => format!("{}'s emblem", self.name(object.owner())),
            _ => "the effect".to_owned(),
        }
    }

    fn ordinal(self, object: ObjectView) -> Option<String> {
        let mut namesakes = self.position.pieces();
        namesakes.retain(|&other| other.kind() == object.kind() && plain_name(other) == plain_name(object));
        let namesakes = self.in_written_order(namesakes);
        let index =
            namesakes.iter().position(|other| other.piece() == object.piece()).filter(|_| namesakes.len() > 1)?;
        Some(
            ORDINALS.get(index).map_or_else(|| crate::phrases::ordinal_in_digits(index + 1), |word| (*word).to_owned()),
        )
    }

    /// For the start of a sentence.
    pub(crate) fn subject(self, object: ObjectView) -> String {
        let name = self.call(object);
        name.strip_prefix("the ").map_or_else(|| name.clone(), |rest| format!("The {rest}"))
    }

    pub(crate) fn call_entity(self, entity: Entity) -> String {
        let player = entity.player().map(|player| self.name(player).to_owned());
        player.or_else(|| entity.object().map(|object| self.call_source(object))).unwrap_or_default()
    }

    pub(crate) fn call_source(self, object: ObjectId) -> String {
        self.call(self.position.object(object))
    }

    pub(crate) fn list(self, entities: &[Entity]) -> String {
        const SHOWN: usize = 12;
        let more = entities.len().checked_sub(SHOWN + 1).map(|more| format!("{} more", more + 1));
        listed(entities.iter().take(SHOWN).map(|&entity| self.call_entity(entity)).chain(more))
    }

    /// Its name, with enough to tell it from its namesakes.
    pub(crate) fn locate(self, object: ObjectView) -> String {
        let controller = object.controller().map(|player| format!(" under {}'s control", self.name(player)));
        let notes = self.condition(object).into_iter().map(|note| format!(", {note}")).join("");
        format!("{} {}{}{notes}", self.call(object), place(self, object), controller.unwrap_or_default())
    }
}
