//! The board and the log, as lines of text.

use gatherkin_engine::{CounterKind, Designation, ObjectKind, ObjectView, PlayerView, Standing, Status, Zone};
use itertools::Itertools;

use super::names::plain_name;
use super::question_phrase;
use crate::phrases::STATUSES;
use crate::play::{Branch, Stage, Table};
use crate::{Account, LogLine};

pub(crate) fn account(stage: &Stage, branch: &Branch) -> Account {
    let entries = branch.game.log_since(0).into_iter().enumerate().filter(|(_, entry)| !entry.text.is_empty());
    let log = entries.map(|(index, entry)| {
        let step = branch.marks.iter().rev().find(|(start, _)| *start <= index).map_or(0, |&(_, step)| step);
        LogLine { step, text: entry.text.clone(), rule: Some(entry.rule.to_string()) }
    });
    let table = stage.table(branch);
    let asking = branch
        .game
        .question()
        .map(|question| format!("{} is asked {}.", table.name(question.player), question_phrase(table, question)));
    Account {
        open_answers: branch.open_answers(),
        log: log.collect(),
        board: table.board().into_iter().chain(asking).collect(),
    }
}

fn counters(counters: Vec<(CounterKind, u32)>) -> impl Iterator<Item = String> {
    counters.into_iter().map(|(kind, count)| format!("{count} {kind} counter{}", if count == 1 { "" } else { "s" }))
}

/// Writes a run of equal items once, with their number.
fn tallied(items: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    items.dedup_with_count().map(|(count, item)| if count == 1 { item } else { format!("{count} × {item}") })
}

impl Table<'_> {
    pub(crate) fn board(self) -> Vec<String> {
        let position = self.position;
        let priority = position.priority().map(|player| format!("; {} has priority", self.name(player)));
        let daytime = position.daytime().map(|daytime| format!("; it is {daytime:?}").to_lowercase());
        let turn = format!("{}'s {}", self.name(position.active_player()), position.step());
        let mut lines = vec![match position.is_over() {
            true => format!("The game ended in {turn}."),
            false => format!("It is {turn}{}{}.", priority.unwrap_or_default(), daytime.unwrap_or_default()),
        }];
        for player in position.players() {
            lines.push(format!("{}: {}", player.name(), player_notes(player).join(", ")));
            let permanents =
                position.zone(Zone::Battlefield).into_iter().filter(|object| object.controller() == Some(player.id()));
            lines.extend(tallied(permanents.map(|object| self.summary(object))).map(|line| format!("  {line}")));
            for zone in [Zone::Hand, Zone::Graveyard, Zone::Library, Zone::Exile, Zone::Command] {
                let owned = position.zone(zone).into_iter().filter(|object| object.owner() == player.id());
                let cards = tallied(owned.map(|object| self.title(object))).join("; ");
                lines.extend((!cards.is_empty()).then(|| format!("  {zone}: {cards}")));
            }
        }
        let stack = position.zone(Zone::Stack);
        lines.push(if stack.is_empty() { "The stack is empty." } else { "Stack, top first:" }.to_owned());
        let entry = |object: ObjectView| {
            let notes = object
                .controller()
                .map(|player| self.name(player).to_owned())
                .into_iter()
                .chain(self.condition(object));
            format!("{} ({})", self.title(object), notes.format(", "))
        };
        lines.extend(tallied(stack.into_iter().map(entry)).map(|line| format!("  {line}")));
        lines
    }

    fn title(self, object: ObjectView) -> String {
        let name = plain_name(object);
        let title = match object.kind() {
            ObjectKind::Card if object.name().is_empty() || name.contains(object.name()) => name.to_owned(),
            ObjectKind::Card => format!("{name} as {}", object.name()),
            ObjectKind::Token => format!("{name} token"),
            _ => return self.call(object),
        };
        let labels = self.labels.iter().filter(|(_, piece)| *piece == object.piece());
        labels.fold(title, |title, (label, _)| format!("{title} called \"{label}\""))
    }

    fn summary(self, object: ObjectView) -> String {
        let notes =
            object.keywords().into_iter().chain(self.condition(object)).map(|note| format!(", {note}")).join("");
        format!("{}: {}{notes}", self.title(object), self.characteristics(object))
    }

    /// `2/2 green Creature — Bear`
    pub(crate) fn characteristics(self, object: ObjectView) -> String {
        let size = object.power_toughness().map(|(power, toughness)| format!("{power}/{toughness}"));
        let colors =
            if object.colors().is_empty() { "colorless".to_owned() } else { object.colors().iter().join(" and ") };
        size.into_iter().chain([colors, object.type_line().to_string()]).join(" ").trim_end().to_owned()
    }

    /// Status, counters, damage, attachment and targets.
    pub(crate) fn condition(self, object: ObjectView) -> Vec<String> {
        let shown = |status: Status| status != Status::SummoningSick || object.power_toughness().is_some();
        let statuses = STATUSES
            .iter()
            .filter(|&&(_, status)| object.is(status) && shown(status))
            .map(|(word, _)| (*word).to_owned());
        let targets = object.targets();
        let others = [
            (object.damage() > 0).then(|| format!("{} damage", object.damage())),
            object.attached_to().map(|host| format!("attached to {}", self.call_entity(host))),
            object
                .controller()
                .filter(|&player| player != object.owner())
                .map(|_| format!("owned by {}", self.name(object.owner()))),
            (object.x() > 0).then(|| format!("X={}", object.x())),
            (!targets.is_empty() && object.zone() == Some(Zone::Stack))
                .then(|| format!("targeting {}", self.list(&targets))),
        ];
        statuses.chain(counters(object.counters())).chain(others.into_iter().flatten()).collect()
    }
}

fn player_notes(player: PlayerView) -> Vec<String> {
    let flags = [
        (player.has(Designation::Monarch), "the monarch"),
        (player.has(Designation::Initiative), "the initiative"),
        (player.has(Designation::CitysBlessing), "the city's blessing"),
        (player.standing() == Standing::Won, "has won"),
        (player.standing() == Standing::Lost, "has lost"),
        (player.standing() == Standing::Drew, "has drawn the game"),
    ];
    let pool = (player.mana_pool().total() > 0).then(|| format!("mana pool {}", player.mana_pool()));
    let flags = flags.into_iter().filter(|(holds, _)| *holds).map(|(_, words)| words.to_owned());
    [format!("{} life", player.life())]
        .into_iter()
        .chain(counters(player.counters()))
        .chain(pool)
        .chain(flags)
        .collect()
}
