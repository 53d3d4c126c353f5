//! When: actions, and the passing of time.

use std::rc::Rc;

use cucumber::when;
use gatherkin_engine::{
    Action, Announcement, Answer, Entrant, Mana, ObjectId, ObjectView, Options as Offer, Step, Zone,
};

use crate::phrases::*;
use crate::play::{Branch, Chore, Declaration, Declared, Era, Instruction, Needs, Picker, Table};
use crate::reading::{Arg, Args, World};
use crate::trouble::{Outcome, Trouble};

#[when(expr = "{player} cast(s){resolves} {spell}")]
fn casts(world: &mut World, player: Arg<Player>, resolves: Arg<Resolves>, spell: Arg<Spell>) {
    world.act(
        (player, resolves, spell),
        |(player, _, Spell(card, _))| Needs::ChanceToPlay(*player, card.clone()),
        |picker, next, (player, resolves, Spell(card, options))| {
            let stage = picker.table.stage;
            let offered = on_offer(next);
            let meant = offered.as_ref().and_then(|cards| picker.table.on_offer(card, cards));
            let object = picker.one(meant.as_ref().unwrap_or(card), &|object| match &offered {
                Some(cards) => cards.contains(&object.id()),
                None => !matches!(object.zone(), Some(Zone::Battlefield | Zone::Stack)),
            })?;
            let mut announcement = announce(picker, next, options, resolves)?;
            announcement.face = named_face(picker.table, card, object);
            let cast = match offered {
                Some(_) => next.answer(stage, Answer::Cast(object.id(), Box::new(announcement))),
                None => next.act(stage, stage.player(*player), Action::Cast(object.id(), announcement)),
            };
            cast.map_err(|trouble| {
                let is_about_targets = trouble.rules().iter().any(|rule| rule.to_string() == "601.2c");
                let is_early = is_about_targets && !options.targets.is_empty() && object.triggered_ability_count() > 0;
                trouble.advise_if_illegal(is_early.then_some(
                    "If the target is for a triggered ability, give it as an answer once that has triggered: `P targets O`.",
                ))
            })
        },
    );
}

#[when(expr = "{player} activate(s){resolves} {ability}")]
fn activates(world: &mut World, player: Arg<Player>, resolves: Arg<Resolves>, ability: Arg<Activation>) {
    world.act(
        (player, resolves, ability),
        |values| Needs::Priority(values.0),
        |picker, next, (player, resolves, Activation(ability, source, options))| {
            let object = picker.one(source, &|object| !object.activated_abilities().is_empty())?;
            let announcement = announce(picker, next, options, resolves)?;
            let index = ability.find(picker.table, object)?;
            perform(picker, next, *player, Action::Activate(object.id(), index, announcement))
        },
    );
}

/// The cards that the open question offers for casting or playing.
fn on_offer(branch: &Branch) -> Option<Vec<ObjectId>> {
    match &branch.game.question()?.options {
        Offer::Cast(cards) => Some(cards.clone()),
        _ => None,
    }
}

fn announce(picker: &mut Picker, next: &mut Branch, options: &Options, resolves: &Resolves) -> Outcome<Announcement> {
    let announcement = picker.announcement(options)?;
    if resolves.0 {
        next.chores.push_front(Chore::ResolveStack);
    }
    Ok(announcement)
}

/// The half or face that a reference names, if the card has several.
pub(super) fn named_face(table: Table, reference: &Reference, object: ObjectView) -> Option<usize> {
    let (Noun::Name(name) | Noun::Copy { of: name, .. }) = &reference.noun else { return None };
    table.stage.catalog.cards(name).into_iter().find(|&(card, _)| object.card().is_none_or(|own| own == card))?.1
}

fn perform(picker: &Picker, next: &mut Branch, player: Player, action: Action) -> Outcome {
    let stage = picker.table.stage;
    next.act(stage, stage.player(player), action)
}

#[when(expr = "{player} tap(s) {objects} for mana")]
fn taps_for_mana(world: &mut World, player: Arg<Player>, sources: Arg<Objects>) {
    world.act(
        (player, sources),
        |values| Needs::Priority(values.0),
        |picker, next, (player, sources)| tap(picker, next, *player, sources, None),
    );
}

#[when(expr = "{player} tap(s) {objects} for {mana}")]
fn taps_for(world: &mut World, player: Arg<Player>, sources: Arg<Objects>, mana: Arg<Mana>) {
    world.act(
        (player, sources, mana),
        |values| Needs::Priority(values.0),
        |picker, next, (player, sources, mana)| tap(picker, next, *player, sources, Some(*mana)),
    );
}

fn tap(
    picker: &mut Picker,
    next: &mut Branch,
    player: Player,
    Objects(sources): &Objects,
    mana: Option<Mana>,
) -> Outcome {
    let id = picker.table.stage.player(player);
    let sources = picker.different(sources, &[], &|object| object.controller() == Some(id))?;
    next.chores.extend(sources[1..].iter().map(|&source| Chore::TapForMana(id, source, mana)));
    perform(picker, next, player, Action::TapForMana(sources[0], mana))
}

#[when(expr = "{player} play(s) {object}")]
fn plays(world: &mut World, player: Arg<Player>, land: Arg<Reference>) {
    world.act(
        (player, land),
        |(player, land)| Needs::ChanceToPlay(*player, land.clone()),
        |picker, next, (player, land)| {
            let offered = on_offer(next);
            let object = picker.one(land, &|object| match &offered {
                Some(cards) => cards.contains(&object.id()),
                None => object.zone() != Some(Zone::Battlefield),
            })?;
            let face = named_face(picker.table, land, object);
            match offered {
                Some(_) => next.answer(picker.table.stage, Answer::Play(object.id(), face)),
                None => perform(picker, next, *player, Action::Play(object.id(), face)),
            }
        },
    );
}

/// CR 116.2
fn special_action(world: &mut World, player: Arg<Player>, object: Arg<Reference>, action: fn(ObjectId) -> Action) {
    world.act(
        (player, object),
        |values| Needs::Priority(values.0),
        move |picker, next, (player, object)| {
            let object = picker.one(object, &|_| true)?;
            perform(picker, next, *player, action(object.id()))
        },
    );
}

#[when(expr = "{player} turn(s) {object} face up")]
fn turns_face_up(world: &mut World, player: Arg<Player>, object: Arg<Reference>) {
    special_action(world, player, object, Action::TurnFaceUp);
}

#[when(expr = "{player} suspend(s) {object}")]
fn suspends(world: &mut World, player: Arg<Player>, object: Arg<Reference>) {
    special_action(world, player, object, Action::Suspend);
}

#[when(expr = "{player} foretell(s) {object}")]
fn foretells(world: &mut World, player: Arg<Player>, object: Arg<Reference>) {
    special_action(world, player, object, Action::Foretell);
}

#[when(expr = "{player} plot(s) {object}")]
fn plots(world: &mut World, player: Arg<Player>, object: Arg<Reference>) {
    special_action(world, player, object, Action::Plot);
}

#[when(expr = "{player} unlock(s) {object}")]
fn unlocks(world: &mut World, player: Arg<Player>, door: Arg<Reference>) {
    world.act(
        (player, door),
        |values| Needs::Priority(values.0),
        |picker, next, (player, door)| {
            let room = picker.one(door, &|object| object.zone() == Some(Zone::Battlefield))?;
            perform(picker, next, *player, Action::Unlock(room.id(), named_face(picker.table, door, room)))
        },
    );
}

#[when(expr = "{player} concede(s)")]
fn concedes(world: &mut World, player: Arg<Player>) {
    world.act(player, |_| Needs::Nothing, |picker, next, &player| perform(picker, next, player, Action::Concede));
}

#[when(expr = "{player} pass(es) priority")]
fn passes(world: &mut World, player: Arg<Player>) {
    world.act(
        player,
        |&player| Needs::Priority(player),
        |picker, next, &player| perform(picker, next, player, Action::Pass),
    );
}

#[when(expr = "{player} attack(s) {attacks}")]
fn attacks_with(world: &mut World, player: Arg<Player>, attacks: Arg<Attacks>) {
    declare(world, player, attacks, Declared::Attacks);
}

#[when(expr = "{player} block(s) {blocks}")]
fn blocks_with(world: &mut World, player: Arg<Player>, blocks: Arg<Blocks>) {
    declare(world, player, blocks, Declared::Blocks);
}

fn declare<A: Args>(world: &mut World, player: Arg<Player>, args: A, declared: fn(A::Values) -> Declared) {
    if let Some((player, values)) = (player, args).read(world) {
        world.instruct(Instruction::Declare(Rc::new(Declaration {
            step: world.notes.step,
            player,
            declared: declared(values),
        })));
    }
}

#[when(expr = "{player} applies/apply the effect{effect}")]
fn applies_effect(world: &mut World, player: Arg<Player>, effect: Arg<Effect>) {
    world.act(
        (player, effect),
        |_| Needs::Nothing,
        |picker, next, (player, Effect(instructions, options))| {
            let announcement = announce(picker, next, options, &Resolves(false))?;
            perform(picker, next, *player, Action::Apply(*instructions, announcement))
        },
    );
}

#[when(expr = "{entrants} enter(s)( the battlefield)( together) under {player}'s control")]
fn enters(world: &mut World, entrants: Arg<Entrants>, player: Arg<Player>) {
    world.act(
        (entrants, player),
        |_| Needs::Nothing,
        |picker, next, (Entrants(named), player)| {
            let (table, mut taken, mut entrants) = (picker.table, Vec::new(), Vec::new());
            for reference in named {
                let can_enter = |object: ObjectView| {
                    object.zone().is_some_and(|zone| zone != Zone::Battlefield) && !taken.contains(&object.id())
                };
                let at_hand = table
                    .fitting(reference)
                    .into_iter()
                    .filter(|&object| can_enter(object))
                    .count()
                    .min(reference.wanted());
                if at_hand > 0 {
                    let these = Reference { quantity: Quantity::Exactly(at_hand as u32), ..reference.clone() };
                    let ids = picker.pick(&these, Era::Now, &[], &can_enter)?;
                    entrants.extend(ids.iter().copied().map(Entrant::Object));
                    taken.extend(ids);
                }
                for _ in at_hand..reference.wanted() {
                    entrants.push(from_outside(table, reference)?);
                }
            }
            perform(picker, next, *player, Action::Enter(entrants))
        },
    );
}

fn from_outside(table: Table, reference: &Reference) -> Outcome<Entrant> {
    match (&reference.noun, reference.whose, reference.ordinal) {
        (Noun::Name(name), None, None) if !table.stage.catalog.cards(name).is_empty() => {
            table.stage.catalog.card(name).map(|(card, face)| Entrant::New(card, face))
        }
        _ if table.fitting(reference).is_empty() => Err(table.absent(reference)),
        _ => {
            Err(Trouble::failed(format!("{} is not somewhere it could enter from.", reference.written))
                .at(&reference.span))
        }
    }
}

#[when(expr = "{player} look(s) at {object}{meanwhile}")]
fn looks_at(world: &mut World, player: Arg<Player>, object: Arg<Reference>, meanwhile: Arg<Meanwhile>) {
    world.act(
        (player, object, meanwhile),
        |&(player, _, meanwhile)| match meanwhile {
            Meanwhile::Choosing => Needs::Question(player),
            Meanwhile::AtRest => Needs::Nothing,
        },
        |picker, next, (player, object, meanwhile)| {
            let player = picker.table.player(*player);
            if *meanwhile == Meanwhile::Choosing && next.game.question().is_none() {
                return Err(Trouble::failed(format!("{} is not asked to choose anything.", player.name())));
            }
            Ok(next.game.check_look(player.id(), picker.one(object, &|_| true)?.id())?)
        },
    );
}

#[when(expr = "{object} is called {label}")]
fn is_called(world: &mut World, object: Arg<Reference>, label: Arg<Label>) {
    world.act(
        (object, label),
        |_| Needs::Nothing,
        |picker, next, (object, Label(label))| {
            let table = picker.table;
            let is_unlabelled = |object: ObjectView| table.labels.iter().all(|&(_, piece)| piece != object.piece());
            let ids = picker.pick(object, Era::Now, &[], &is_unlabelled)?;
            next.labels.extend(ids.into_iter().map(|id| (Rc::from(label.as_str()), table.position.object(id).piece())));
            Ok(())
        },
    );
}

#[when(expr = "{object} resolve(s)")]
fn resolves(world: &mut World, object: Arg<Reference>) {
    world.act(
        object,
        |_| Needs::Nothing,
        |picker, next, reference| {
            let table = picker.table;
            let top = table
                .position
                .zone(Zone::Stack)
                .first()
                .copied()
                .ok_or_else(|| Trouble::failed("The stack is empty."))?;
            let object = picker.one(reference, &|object| object.id() == top.id())?;
            if object.id() != top.id() {
                return Err(Trouble::failed(format!(
                    "{} is not on top of the stack; {} is.",
                    table.subject(object),
                    table.call(top)
                )));
            }
            line_up(table, next, Chore::ResolveTop)
        },
    );
}

#[when(expr = "the stack resolve(s)")]
fn stack_resolves(world: &mut World) {
    world.act(
        (),
        |()| Needs::Nothing,
        |_, next, ()| {
            next.chores.push_back(Chore::ResolveStack);
            Ok(())
        },
    );
}

#[when(expr = "the game move(s) to {destination}")]
fn moves_to(world: &mut World, destination: Arg<Destination>) {
    world.act(
        destination,
        |_| Needs::Nothing,
        |picker, next, &Destination(whose, step)| {
            let table = picker.table;
            line_up(table, next, Chore::move_to(table.position, step, whose.map(|player| table.stage.player(player))))
        },
    );
}

#[when(expr = "combat damage is dealt")]
fn combat_damage(world: &mut World) {
    move_on(world, |table| Chore::move_to(table.position, Step::CombatDamage, None));
}

#[when(expr = "combat end(s)")]
fn combat_ends(world: &mut World) {
    move_on(world, |table| Chore::move_to(table.position, Step::SecondMain, None));
}

#[when(expr = "the turn end(s)")]
fn turn_ends(world: &mut World) {
    move_on(world, |table| Chore::end_turn(table.position));
}

fn move_on(world: &mut World, chore: fn(Table) -> Chore) {
    world.act((), |()| Needs::Nothing, move |picker, next, ()| line_up(picker.table, next, chore(picker.table)));
}

fn line_up(table: Table, next: &mut Branch, chore: Chore) -> Outcome {
    if table.position.is_over() {
        return Err(Trouble::failed("The game is already over."));
    }
    next.chores.push_back(chore);
    Ok(())
}
