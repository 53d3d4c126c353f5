//! Questions in plain words, and answers as the sentences that would give them.

use gatherkin_engine::{Answer, Entity, ManaType, ObjectId, ObjectKind, Options, Purpose, Question};
use itertools::Itertools;

use super::listed;
use crate::play::Table;

/// Completes "Alice is asked …".
pub(crate) fn question_phrase(table: Table, question: &Question) -> String {
    let what = match (question.purpose, &question.options) {
        (Purpose::Target, _) => "to choose targets",
        (Purpose::NewTargets, _) => "whether to change targets",
        (Purpose::Copy, _) => "what to copy",
        (Purpose::Keep, _) => "which legendary permanent to keep",
        (Purpose::Sacrifice, _) => "what to sacrifice",
        (Purpose::Discard, _) => "what to discard",
        (Purpose::Pay, _) => "whether to pay",
        (Purpose::Mode, _) => "to choose modes",
        (Purpose::X, _) => "for the value of X",
        (Purpose::Color, _) => "to choose a color",
        (Purpose::Type, _) => "to choose a type",
        (Purpose::CardName, _) => "to choose a card name",
        (Purpose::OrderTriggers, _) => "to order triggered abilities",
        (Purpose::OrderCopies, _) => "to order copies",
        (Purpose::OrderCards, _) => "to order cards",
        (Purpose::OrderTimestamps, _) => "to order timestamps",
        (Purpose::OrderPlayers, _) => "which teammate acts first",
        (Purpose::Teammate, _) => "to choose a teammate",
        (Purpose::Replacement, _) => "which effect applies first",
        (Purpose::KeepOnTop, _) => "which cards stay on top",
        (Purpose::TopOrBottom, _) => "to choose top or bottom",
        (Purpose::Assign, _) => "to divide an amount",
        (Purpose::Attackers, _) => "to declare attackers",
        (Purpose::Blockers, _) => "to declare blockers",
        (Purpose::Cast, _) => "whether to cast a card",
        (Purpose::Flip, _) => "to flip a coin",
        (Purpose::Roll, _) => "to roll a die",
        (Purpose::Random, _) => "to pick at random",
        (_, Options::YesNo) => "yes or no",
        (_, Options::Number { .. }) => "to choose a number",
        (_, Options::Mana(_)) => "to choose mana",
        (_, Options::Words(_)) => "to choose an option",
        _ => "to choose objects or players",
    };
    format!("{what}{}", asker(table, question))
}

fn asker(table: Table, question: &Question) -> String {
    let source = question
        .source
        .map(|source| table.position.object(source))
        .filter(|source| source.kind() != ObjectKind::Effect);
    source.map(|source| format!(" for {}", table.call(source))).unwrap_or_default()
}

pub(crate) fn answer_sentence(table: Table, question: &Question, answer: &Answer) -> String {
    let player = table.name(question.player);
    let all = |entities: &[Entity]| listed(entities.iter().map(|&entity| table.call_entity(entity)));
    let words = match (answer, question.purpose) {
        (Answer::Entities(picked), Purpose::Random) => return format!("{} is picked at random", all(picked)),
        (Answer::Attack { attacks, exerted }, _) => {
            let exerted = exerted.iter().map(|&id| Entity::from(id)).collect_vec();
            let exerting = if exerted.is_empty() { String::new() } else { format!(", exerting {}", all(&exerted)) };
            return format!("{player} attacks {}{exerting}", groups(table, attacks.iter().copied()));
        }
        (Answer::Block(blocks), _) => {
            return format!(
                "{player} blocks {}",
                groups(table, blocks.iter().map(|&(blocker, attacker)| (blocker, attacker.into())))
            );
        }
        (Answer::Cast(card, _), _) => return format!("{player} casts {}", table.call_source(*card)),
        (Answer::Play(card, _), _) => return format!("{player} plays {}", table.call_source(*card)),
        (Answer::Yes | Answer::No, Purpose::Flip) => {
            format!("{} the flip", if *answer == Answer::Yes { "wins" } else { "loses" })
        }
        (Answer::Yes | Answer::No, Purpose::TopOrBottom) => {
            format!("puts the card on {}", if *answer == Answer::Yes { "top" } else { "the bottom" })
        }
        (Answer::Yes, Purpose::Pay) => "pays".to_owned(),
        (Answer::No, Purpose::Pay | Purpose::Cast) => "declines".to_owned(),
        (Answer::Yes, _) => "chooses yes".to_owned(),
        (Answer::No, _) => "chooses no".to_owned(),
        (Answer::Entities(chosen), Purpose::NewTargets) => match &question.options {
            Options::Slots(slots) if slots.iter().filter_map(|slot| slot.first()).eq(chosen) => {
                "keeps the targets".to_owned()
            }
            _ => format!("changes the targets to {}", all(chosen)),
        },
        (Answer::Entities(chosen), Purpose::KeepOnTop) => format!("keeps {} on top", all(chosen)),
        (Answer::Entities(chosen), purpose) => format!("{} {}", verb(purpose), all(chosen)),
        (Answer::Number(number), Purpose::Roll) => format!("rolls {number}"),
        (Answer::Number(number), _) => format!("chooses {number}"),
        (Answer::Mana(mana), purpose) => {
            let color = ManaType::ALL.into_iter().find(|&kind| mana.amount(kind) > 0).and_then(ManaType::color);
            format!(
                "chooses {}",
                color.filter(|_| purpose == Purpose::Color).map_or_else(|| mana.to_string(), |color| color.to_string())
            )
        }
        (Answer::Modes(modes), _) if modes.is_empty() => "chooses no modes".to_owned(),
        (Answer::Modes(modes), _) => {
            format!(
                "chooses mode{} {}",
                if modes.len() == 1 { "" } else { "s" },
                listed(modes.iter().map(|mode| (mode + 1).to_string()))
            )
        }
        (Answer::Word(word), Purpose::Type) => format!("chooses the type {word}"),
        (Answer::Word(word), Purpose::CardName) => format!("chooses the name \"{word}\""),
        (Answer::Word(word), _) => format!("chooses the option \"{word}\""),
        (Answer::Order(order), _) => ordering(table, question, order),
        (Answer::Shares(shares), _) => {
            let among = if let Options::Shares { among, .. } = &question.options { &among[..] } else { &[] };
            let given = shares.iter().zip(among).filter(|(share, _)| **share > 0);
            format!(
                "assigns {}",
                listed(given.map(|(share, &entity)| format!("{share} damage to {}", table.call_entity(entity))))
            )
        }
        _ => "takes any one answer".to_owned(),
    };
    format!("{player} {words}{}", asker(table, question))
}

fn verb(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Target => "targets",
        Purpose::Copy => "copies",
        Purpose::Keep => "keeps",
        Purpose::Sacrifice => "sacrifices",
        Purpose::Discard => "discards",
        _ => "chooses",
    }
}

fn ordering(table: Table, question: &Question, order: &[usize]) -> String {
    let items = if let Options::Order(items) = &question.options { &items[..] } else { &[] };
    let name = |index: &usize| {
        items
            .get(*index)
            .and_then(|item| item.handle)
            .map_or("the rules' own effect".to_owned(), |handle| table.call_entity(handle))
    };
    let names = listed(order.iter().map(name));
    if let [index] = order
        && let Some(first) = items.get(*index)
        && let Some(place) = first.place
        && items.iter().any(|other| other.handle == first.handle && other.place != first.place)
    {
        return format!("orders trigger {} of {names} to resolve first", place + 1);
    }
    match question.purpose {
        Purpose::Replacement => format!("applies {} first", order.first().map(name).unwrap_or_default()),
        Purpose::OrderCards => format!("orders {names} from the top"),
        Purpose::OrderTimestamps => format!("orders {names} from the earliest"),
        Purpose::OrderPlayers => format!("orders {names} to act first"),
        _ => format!("orders {names} to resolve first"),
    }
}

/// `A with B and C; D with E`
fn groups(table: Table, pairs: impl Iterator<Item = (ObjectId, Entity)> + Clone) -> String {
    let group = |head: Entity| {
        let members = pairs.clone().filter(|&(_, other)| other == head).map(|(member, _)| table.call_source(member));
        format!("{} with {}", table.call_entity(head), listed(members))
    };
    Some(pairs.clone().map(|(_, head)| head).unique().map(group).join("; "))
        .filter(|text| !text.is_empty())
        .unwrap_or("with nothing".to_owned())
}
