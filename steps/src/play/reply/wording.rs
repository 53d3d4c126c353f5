//! Puts what a step says into the form that the open question takes.

use std::collections::VecDeque;

use gatherkin_engine::{
    Answer, Entity, Item, KeywordWord, Mana, ManaType, ObjectId, ObjectView, Options, Purpose, Question, name_key,
};
use itertools::Itertools;

use crate::limits;
use crate::phrases::{Aim, End, Noun, Reference, Saying, Target};
use crate::play::branch::{Handle, StatedOrder};
use crate::play::moves::{complete, keeping};
use crate::play::{Branch, Era, Picker, Stage, Table};
use crate::trouble::{Outcome, Refusals, Trouble};

pub(super) fn say(saying: &Saying, picker: &mut Picker, next: &mut Branch) -> Outcome {
    let table = picker.table;
    let Some(question) = next.game.question().cloned() else { return Ok(()) };
    let answer = match (saying, &question.options) {
        (Saying::Objects(_, aims), _) => return choose(aims, &question, picker, next),
        (Saying::Order(_, named), Options::Order(items)) => return state_order(named, items, &question, picker, next),
        (Saying::Trigger(place, source), options) => trigger(*place, source, options, picker)?,
        (Saying::Shares(shares), _) => return share(shares, &question, picker, next),
        (Saying::Anything, _) => return any_answer(table.stage, &question, next),
        // The offer and what is done with it are one question to the engine, so it stays open.
        (Saying::Yes, Options::Cast(_) | Options::Slots(_)) => {
            next.accepted = true;
            return Ok(());
        }
        (Saying::Yes | Saying::WinFlip, _) => Answer::Yes,
        (Saying::No | Saying::LoseFlip | Saying::KeepTargets | Saying::Order(..), _) => {
            keeping(&question).unwrap_or(Answer::No)
        }
        (Saying::Number(number) | Saying::Roll(number), _) => Answer::Number(*number),
        (Saying::Mana(mana), Options::Mana(offered)) if !offered.contains(mana) && mana.total() == 1 => {
            let is_all_that = |other: &&Mana| only_type(**other).is_some_and(|kind| mana.amount(kind) > 0);
            Answer::Mana(*offered.iter().find(is_all_that).unwrap_or(mana))
        }
        (Saying::Mana(mana), Options::Mana(offered))
            if mana.total() > 1 && offered.iter().all(|one| one.total() == 1) =>
        {
            return spread_mana(table.stage, *mana, &question, next);
        }
        (Saying::Mana(mana), Options::Words(words)) => spelt(
            &only_type(*mana).and_then(ManaType::color).map_or("colorless".to_owned(), |color| color.to_string()),
            words,
        ),
        (Saying::Mana(mana), _) => Answer::Mana(*mana),
        (Saying::Modes(modes), _) => Answer::Modes(modes.clone()),
        (Saying::Type(word), options) => spelt(&word.to_string(), words(options)),
        (Saying::Name(name), options) => spelt(&table.stage.catalog.spelling(name), words(options)),
        (Saying::Option(word), options) => option(word, words(options))?,
        (Saying::Put(card, end), _) => put(card, *end, &question, picker)?,
    };
    next.answer(table.stage, answer)
}

fn words(options: &Options) -> &[String] {
    if let Options::Words(words) = options { words } else { &[] }
}

fn spelt(word: &str, offered: &[String]) -> Answer {
    Answer::Word(offered.iter().find(|known| name_key(known) == name_key(word)).map_or(word, String::as_str).to_owned())
}

fn only_type(mana: Mana) -> Option<ManaType> {
    ManaType::ALL.into_iter().filter(|&kind| mana.amount(kind) > 0).exactly_one().ok()
}

fn option(word: &str, offered: &[String]) -> Outcome<Answer> {
    let spaced = |text: &str| {
        format!(" {} ", name_key(text).split([' ', ',', '.', '"']).filter(|word| !word.is_empty()).join(" "))
    };
    let exact = offered.iter().filter(|known| spaced(known) == spaced(word)).collect_vec();
    let partial = offered.iter().filter(|known| spaced(known).contains(&spaced(word))).collect_vec();
    match (&exact[..], &partial[..]) {
        ([one], _) | (_, [one]) => Ok(Answer::Word((*one).clone())),
        _ => Err(Trouble::invalid(format!("\"{word}\" does not pick out one of the options."))
            .advise(format!("The options are {}.", offered.iter().map(|known| format!("\"{known}\"")).join(", ")))),
    }
}

fn offered(question: &Question) -> Vec<Entity> {
    match &question.options {
        Options::Entities { from, .. } | Options::Shares { among: from, .. } => from.clone(),
        Options::Slots(slots) => slots.concat(),
        Options::Cast(cards) => cards.iter().map(|&card| card.into()).collect(),
        _ => Vec::new(),
    }
}

fn choose(aims: &[Aim], question: &Question, picker: &mut Picker, next: &mut Branch) -> Outcome {
    let table = picker.table;
    let offered = offered(question);
    // A source of damage can be chosen as it last existed, while a name follows its card to the next zone.
    let as_offered = |entity: Entity| {
        let same_piece = || offered.iter().copied().find(|&other| table.handle(other) == table.handle(entity));
        offered
            .contains(&entity)
            .then_some(entity)
            .or_else(|| same_piece().filter(|_| question.purpose == Purpose::Choose))
    };
    let is_offered = |object: ObjectView| as_offered(object.id().into()).is_some();
    let chosen = match question.purpose {
        Purpose::Target => picker.aims(aims, &|object| aims.len() > 1 || is_offered(object))?,
        Purpose::NewTargets => picker.aims(aims, &is_offered)?.into_iter().flatten().map(Some).collect(),
        _ => {
            let named = aims.iter().filter_map(|aim| if let Aim::At(target) = aim { Some(target) } else { None });
            let chosen = picker.entities(named, Era::Ever, &is_offered)?.into_iter();
            chosen.map(|entity| as_offered(entity).or(Some(entity))).collect()
        }
    };
    let answer = match (&question.options, &chosen[..]) {
        (Options::Entities { .. }, [_, ..]) => return spread(table.stage, chosen, question, next),
        (Options::Cast(_) | Options::Slots(_), []) => keeping(question).unwrap_or(Answer::No),
        (Options::Cast(_), [Some(Entity::Object(card))]) => return take_up(table.stage, *card, next),
        _ => Answer::Entities(chosen.into_iter().flatten().collect()),
    };
    next.answer(table.stage, answer)
}

/// The options of the open question, if it carries on from `first`.
fn continuation<'a>(next: &'a Branch, first: &Question) -> Option<&'a Options> {
    let is_same =
        |then: &&Question| (then.player, then.purpose, then.source) == (first.player, first.purpose, first.source);
    next.game.question().filter(is_same).map(|then| &then.options)
}

/// One list may answer several questions in a row, such as one for each instance of the word "target".
fn spread(stage: &Stage, chosen: Vec<Option<Entity>>, first: &Question, next: &mut Branch) -> Outcome {
    let mut chosen = VecDeque::from(chosen);
    while !chosen.is_empty() {
        let Some(&Options::Entities { max, .. }) = continuation(next, first) else {
            return Err(Trouble::illegal("The step names more than the game asks for."));
        };
        let mut group = Vec::new();
        while group.len() < max.max(1)
            && let Some(Some(entity)) = chosen.pop_front()
        {
            group.push(entity);
        }
        next.answer(stage, Answer::Entities(group))?;
    }
    Ok(())
}

/// For mana that the game asks about one at a time.
fn spread_mana(stage: &Stage, mana: Mana, first: &Question, next: &mut Branch) -> Outcome {
    for kind in ManaType::ALL.into_iter().flat_map(|kind| (0..mana.amount(kind)).map(move |_| kind)) {
        continuation(next, first)
            .ok_or_else(|| Trouble::illegal("The step names more mana than the game asks for."))?;
        next.answer(stage, Answer::Mana(Mana::of(kind, 1)))?;
    }
    Ok(())
}

fn share(shares: &[(u32, Target)], question: &Question, picker: &mut Picker, next: &mut Branch) -> Outcome {
    let table = picker.table;
    let offered = offered(question);
    let named = picker
        .entities(shares.iter().map(|(_, target)| target), Era::Now, &|object| offered.contains(&object.id().into()))?;
    if question.purpose == Purpose::Target {
        next.answer(table.stage, Answer::Entities(named.clone()))?;
    }
    let among = next
        .game
        .question()
        .filter(|question| question.purpose == Purpose::Assign)
        .map(self::offered)
        .unwrap_or_default();
    let mut amounts = vec![0_u32; among.len()];
    for (entity, &(share, _)) in named.into_iter().zip(shares) {
        match among.iter().position(|&other| other == entity) {
            Some(index) => amounts[index] = amounts[index].saturating_add(share),
            None if share == 0 => {}
            None => {
                let message =
                    format!("None of it can go to {}, only to {}.", table.call_entity(entity), table.list(&among));
                return Err(Trouble::illegal(message));
            }
        }
    }
    next.answer(table.stage, Answer::Shares(amounts))
}

fn put(card: &Reference, end: End, question: &Question, picker: &mut Picker) -> Outcome<Answer> {
    let table = picker.table;
    if let Options::Entities { from, .. } = &question.options {
        let card = picker.one(card, &|object| from.contains(&object.id().into()))?;
        if !from.contains(&card.id().into()) {
            return Err(Trouble::illegal(format!(
                "The choice is about {}, not {}.",
                table.list(from),
                table.call(card)
            )));
        }
        return Ok(Answer::Entities(from.iter().copied().filter(|_| end == End::Top).collect()));
    }
    let source = question.source.map(|source| table.position.object(source));
    let is_its_target =
        |object: ObjectView| source.is_some_and(|source| source.targets().contains(&object.id().into()));
    let card = picker.one(card, &|object| is_its_target(object) || Some(object.id()) == question.source)?;
    // CR 702.140c: the question is about the mutating spell, so naming the creature turns it round.
    let mutates =
        "mutate".parse::<KeywordWord>().is_ok_and(|mutate| source.is_some_and(|source| source.has_keyword(&mutate)));
    Ok(if (end == End::Top) != (mutates && is_its_target(card)) { Answer::Yes } else { Answer::No })
}

fn trigger(place: usize, source: &Reference, options: &Options, picker: &mut Picker) -> Outcome<Answer> {
    let (table, items) = (picker.table, if let Options::Order(items) = options { &items[..] } else { &[] });
    let is_its = |item: &Item, of: Entity| {
        item.place == Some(place) && item.handle.is_some_and(|handle| table.handle(handle) == table.handle(of))
    };
    let has_one = |object: ObjectView| items.iter().any(|item| is_its(item, object.id().into()));
    let sources = picker.entities([&Target::Object(source.clone())], Era::Ever, &has_one)?;
    let fitting = items.iter().positions(|item| sources.iter().any(|&of| is_its(item, of))).collect_vec();
    let called = format!("Trigger {} of {}", place + 1, source.written);
    match fitting[..] {
        [] => Err(Trouble::illegal(format!("{called} is not waiting to go on the stack."))),
        _ if fitting.iter().map(|&index| &items[index]).all_equal() => Ok(Answer::Order(fitting)),
        _ => Err(Trouble::invalid(format!("{called} has triggered for several things, and this does not say which."))),
    }
}

/// The game asks for an order one item at a time, so the branch keeps it until then.
fn state_order(
    named: &[Target],
    items: &[Item],
    question: &Question,
    picker: &mut Picker,
    next: &mut Branch,
) -> Outcome {
    let table = picker.table;
    let handles = items.iter().filter_map(|item| item.handle).map(|handle| table.handle(handle)).collect_vec();
    let occurrences = |list: &[Handle], handle: Handle| list.iter().filter(|&&other| other == handle).count();
    let mut stated: Vec<Handle> = Vec::new();
    for target in named {
        let target = source_of(target)?;
        let is_left = |object: ObjectView| {
            occurrences(&handles, Handle::Piece(object.piece())) > occurrences(&stated, Handle::Piece(object.piece()))
        };
        let entities = picker.entities([&target], Era::Ever, &is_left)?;
        stated.extend(entities.into_iter().map(|entity| table.handle(entity)));
    }
    let is_replacement = question.purpose == Purpose::Replacement;
    let mut pieces = VecDeque::new();
    let mut awaited = Vec::new();
    for (index, &handle) in stated.iter().enumerate() {
        let (named, present) = (occurrences(&stated, handle), occurrences(&handles, handle));
        match named > present {
            true if is_replacement && index > 0 => awaited.push(handle),
            true if !is_replacement || present == 0 => return Err(not_on_offer(table, handle, items)),
            _ => {}
        }
        // A source that is named once stands for all its triggers.
        pieces.extend(std::iter::repeat_n(handle, if named == 1 && !is_replacement { present } else { 1 }));
    }
    // Nothing is asked about the last item.
    if awaited.is_empty() {
        pieces.truncate((items.len() - 1).max(1));
    }
    next.order = Some(StatedOrder { player: question.player, purpose: question.purpose, pieces, awaited });
    Ok(())
}

/// Triggers that are yet to go on the stack can only be named by their source.
fn source_of(target: &Target) -> Outcome<Target> {
    let Target::Object(Reference { noun: Noun::Ability { of, targeting, .. }, span, .. }) = target else {
        return Ok(target.clone());
    };
    match targeting {
        None => Ok(Target::Object((**of).clone())),
        Some(_) => Err(Trouble::invalid("Triggers are put in order before they have targets.")
            .at(span)
            .advise("Tell two triggers of one source apart as in `trigger 2 of O`.")),
    }
}

fn not_on_offer(table: Table, handle: Handle, items: &[Item]) -> Trouble {
    let name = match handle {
        Handle::Player(player) => table.name(player).to_owned(),
        Handle::Piece(piece) => table.call(table.position.piece(piece)),
    };
    let offered = items.iter().filter_map(|item| item.handle).collect_vec();
    Trouble::illegal(format!("The choice is among {}, which does not fit {name}.", table.list(&offered)))
}

/// An order is asked piece by piece, and one step settles all of it.
fn any_answer(stage: &Stage, first: &Question, next: &mut Branch) -> Outcome {
    loop {
        let mut refusals = Refusals::default();
        let more = next.game.answers(&[], 64).unwrap_or_default();
        let mut answered = None;
        for answer in next.game.some_answers().into_iter().chain(more) {
            answered = refusals
                .sift(next.after(stage, answer).and_then(|after| complete(stage, &after.game).map(|_| after)))?;
            if answered.is_some() {
                break;
            }
        }
        *next = answered.ok_or_else(|| refusals.into_trouble())?;
        let goes_on = |then: &Question| {
            (then.player, then.purpose) == (first.player, first.purpose) && matches!(then.options, Options::Order(_))
        };
        if !next.game.question().is_some_and(goes_on) {
            return Ok(());
        }
    }
}

/// Casts a card that is on offer or, if it can only be played as a land, plays it.
fn take_up(stage: &Stage, card: ObjectId, next: &mut Branch) -> Outcome {
    let play = Answer::Play(card, None);
    let is_land = next.game.answers(&[], limits::GAMES).is_some_and(|answers| answers.contains(&play));
    match next.answer(stage, Answer::Cast(card, Box::default())) {
        Err(trouble) if trouble.is_refusal() && is_land => next.answer(stage, play),
        cast => cast,
    }
}
