//! Then: players, zones, the turn and the game.

use cucumber::then;
use gatherkin_engine::{
    CounterKind, Daytime, Designation, Mana, ObjectKind, ObjectView, PlayerId, PlayerView, Standing, Status, Step, Zone,
};
use itertools::Itertools;

use super::{ensure, expect_equal};
use crate::phrases::*;
use crate::play::Table;
use crate::reading::{Arg, World};
use crate::telling::listed;
use crate::trouble::{Outcome, Trouble};

#[then(expr = "{player} control(s) {holding}")]
fn controls(world: &mut World, player: Arg<Player>, holding: Arg<Holding>) {
    world.then((player, holding), |table, (player, holding)| {
        let player = table.player(*player);
        let zones: &[Zone] = match holding {
            Holding::Described(_, description) if description.is_of_spells() => &[Zone::Stack],
            Holding::Described(..) => &[Zone::Battlefield],
            Holding::Named(_) => &[Zone::Battlefield, Zone::Stack],
        };
        // CR 702.26b: a phased-out permanent is treated as though it does not exist.
        let is_controlled =
            |object: &ObjectView| object.controller() == Some(player.id()) && !object.is(Status::PhasedOut);
        let controlled = zones.iter().flat_map(|&zone| table.position.zone(zone)).filter(is_controlled).collect_vec();
        holds(table, holding, &controlled, &|what| format!("{} controls {what}", player.name()))
    });
}

#[then(expr = "{player} has {holding} in {zone}")]
fn has_in_zone(world: &mut World, player: Arg<Player>, holding: Arg<Holding>, zone: Arg<Zone>) {
    world.then((player, holding, zone), |table, (player, holding, zone)| {
        let player = table.player(*player);
        holds(table, holding, &pile(table, player, *zone), &|what| format!("{} has {what} in {zone}", player.name()))
    });
}

fn pile<'a>(table: Table<'a>, player: PlayerView, zone: Zone) -> Vec<ObjectView<'a>> {
    table
        .position
        .zone(zone)
        .into_iter()
        .filter(|object| object.owner() == player.id() && object.kind() != ObjectKind::Emblem)
        .collect()
}

/// Checks a holding against the objects that are there. `claim` puts it in a sentence.
fn holds(table: Table, holding: &Holding, there: &[ObjectView], claim: &dyn Fn(&str) -> String) -> Outcome {
    match holding {
        Holding::Named(references) => table.judge_all(references, |object| {
            ensure(there.iter().any(|other| other.id() == object.id()), || {
                format!("It is not so that {}: there is {}.", claim(&table.call(object)), table.locate(object))
            })
        }),
        Holding::Described(quantity, description) => {
            let count = there.iter().filter(|&&object| description.fits_in_place(table, object)).count();
            let wanted = match quantity {
                Quantity::Exactly(count) => count.to_string(),
                Quantity::AtLeast(count) => format!("at least {count}"),
                Quantity::One | Quantity::Each => "some".to_owned(),
            };
            let message = || {
                format!(
                    "It is not so that {}: the count is {count}.",
                    claim(&format!("{wanted} {}", description.written))
                )
            };
            ensure(quantity.admits(count), message).map_err(|trouble| trouble.comparing(&wanted, &count.to_string()))
        }
    }
}

#[then(expr = "the top of {player}'s library is {objects}")]
fn top_of_library(world: &mut World, player: Arg<Player>, cards: Arg<Objects>) {
    world.then((player, cards), |table, (player, Objects(cards))| {
        let player = table.player(*player);
        let library = pile(table, player, Zone::Library);
        let shown = &library[..library.len().min(cards.iter().map(Reference::wanted).sum())];
        let holds = table.leading(cards, &library)?.is_some();
        in_order(table, holds, &format!("The top of {}'s library", player.name()), cards, shown)
    });
}

#[then(expr = "the bottom of {player}'s library is {objects}")]
fn bottom_of_library(world: &mut World, player: Arg<Player>, cards: Arg<Objects>) {
    world.then((player, cards), |table, (player, Objects(cards))| {
        let player = table.player(*player);
        let library = pile(table, player, Zone::Library);
        let bottom = &library[library.len().saturating_sub(cards.iter().map(Reference::wanted).sum())..];
        let holds = table.leading(cards, bottom)?.is_some();
        in_order(table, holds, &format!("The bottom of {}'s library", player.name()), cards, bottom)
    });
}

#[then(expr = "{player}'s library is {objects}")]
fn library_is(world: &mut World, player: Arg<Player>, cards: Arg<Objects>) {
    world.then((player, cards), |table, (player, Objects(cards))| whole_library(table, *player, cards));
}

#[then(expr = "{player}'s library is empty")]
fn library_is_empty(world: &mut World, player: Arg<Player>) {
    world.then(player, |table, &player| whole_library(table, player, &[]));
}

fn whole_library(table: Table, player: Player, cards: &[Reference]) -> Outcome {
    let player = table.player(player);
    let library = pile(table, player, Zone::Library);
    in_order(
        table,
        table.leading(cards, &library)? == Some(library.len()),
        &format!("{}'s library", player.name()),
        cards,
        &library,
    )
}

#[then(expr = "the stack is {objects}")]
fn stack_is(world: &mut World, objects: Arg<Objects>) {
    world.then(objects, |table, Objects(objects)| whole_stack(table, objects));
}

#[then(expr = "the stack is empty")]
fn stack_is_empty(world: &mut World) {
    world.then((), |table, ()| whole_stack(table, &[]));
}

fn whole_stack(table: Table, objects: &[Reference]) -> Outcome {
    let stack = table.position.zone(Zone::Stack);
    in_order(table, table.leading(objects, &stack)? == Some(stack.len()), "The stack", objects, &stack)
}

fn in_order(table: Table, holds: bool, what: &str, expected: &[Reference], actual: &[ObjectView]) -> Outcome {
    if holds {
        return Ok(());
    }
    let call = |&object: &ObjectView| match &object.targets()[..] {
        [target] if object.kind() == ObjectKind::Copy => {
            format!("{} that targets {}", table.call(object), table.call_entity(*target))
        }
        _ => table.call(object),
    };
    let actual = actual.iter().take(30).map(call).collect_vec();
    let found = if actual.is_empty() { "empty".to_owned() } else { listed(actual.clone()) };
    let expected = expected.iter().map(|reference| &reference.written).join("\n");
    Err(Trouble::failed(format!("{what} is {found}.")).comparing(&expected, &actual.join("\n")))
}

#[then(expr = "the stack has {amount} object(s)")]
fn stack_size(world: &mut World, size: Arg<Amount>) {
    world.then(size, |table, &Amount(size)| {
        expect_equal("The number of objects on the stack", size as usize, table.position.zone(Zone::Stack).len())
    });
}

#[then(expr = "{player} has {number} life/lives")]
fn has_life(world: &mut World, player: Arg<Player>, life: Arg<Number>) {
    world.then((player, life), |table, &(player, Number(life))| {
        let player = table.player(player);
        expect_equal(format_args!("{}'s life total", player.name()), life, player.life())
    });
}

#[then(expr = "{player} has {amount} {kind} counter(s)")]
fn counters(world: &mut World, player: Arg<Player>, count: Arg<Amount>, kind: Arg<CounterKind>) {
    world.then((player, count, kind), |table, &(player, Amount(count), kind)| {
        let player = table.player(player);
        let held = player.counters().into_iter().find(|&(held, _)| held == kind).map_or(0, |(_, count)| count);
        expect_equal(format_args!("The number of {kind} counters that {} has", player.name()), count, held)
    });
}

#[then(expr = "{player} has {amount} emblem(s)")]
fn emblems(world: &mut World, player: Arg<Player>, count: Arg<Amount>) {
    world.then((player, count), |table, &(player, Amount(count))| {
        let player = table.player(player);
        let is_theirs = |object: &ObjectView| object.kind() == ObjectKind::Emblem && object.owner() == player.id();
        let held = table.position.zone(Zone::Command).into_iter().filter(is_theirs).count();
        expect_equal(format_args!("The number of emblems that {} has", player.name()), count as usize, held)
    });
}

#[then(expr = "{player}'s mana pool is {pool}")]
fn mana_pool(world: &mut World, player: Arg<Player>, pool: Arg<Pool>) {
    world.then((player, pool), |table, &(player, Pool(mana))| {
        let player = table.player(player);
        let words = |mana: Mana| if mana.total() == 0 { "empty".to_owned() } else { mana.to_string() };
        expect_equal(format_args!("{}'s mana pool", player.name()), words(mana), words(player.mana_pool()))
    });
}

#[then(expr = "{player}'s library was{not} shuffled")]
fn shuffled(world: &mut World, player: Arg<Player>, not: Arg<Polarity>) {
    world.then((player, not), |table, &(player, not)| {
        let player = table.player(player);
        ensure(not.agrees(player.times_shuffled() > 0), || {
            format!("{}'s library was {}shuffled.", player.name(), not.opposite())
        })
    });
}

#[then(expr = "{player} gained life {times}")]
fn gained_life(world: &mut World, player: Arg<Player>, times: Arg<Times>) {
    world.then((player, times), |table, &(player, Times(times))| {
        let player = table.player(player);
        expect_equal(
            format_args!("The number of times that {} gained life", player.name()),
            times,
            player.times_gained_life(),
        )
    });
}

#[then(expr = "{player} is{not} the monarch")]
fn monarch(world: &mut World, player: Arg<Player>, not: Arg<Polarity>) {
    world.then((player, not), |table, &(player, not)| {
        let player = table.player(player);
        ensure(not.agrees(player.has(Designation::Monarch)), || {
            format!("{} is {}the monarch.", player.name(), not.opposite())
        })
    });
}

#[then(expr = "{player} has {designation}")]
fn has_designation(world: &mut World, player: Arg<Player>, designation: Arg<Designation>) {
    world.then((player, designation), |table, &(player, designation)| {
        let player = table.player(player);
        ensure(player.has(designation), || format!("{} does not have {}.", player.name(), title(designation)))
    });
}

#[then(expr = "{player} does not have {designation}")]
fn lacks_designation(world: &mut World, player: Arg<Player>, designation: Arg<Designation>) {
    world.then((player, designation), |table, &(player, designation)| {
        let player = table.player(player);
        ensure(!player.has(designation), || format!("{} has {}.", player.name(), title(designation)))
    });
}

fn title(designation: Designation) -> &'static str {
    if designation == Designation::Initiative { "the initiative" } else { "the city's blessing" }
}

#[then(expr = "it is {daytime}")]
fn day_or_night(world: &mut World, daytime: Arg<Daytime>) {
    let words = |daytime| match daytime {
        Some(Daytime::Day) => "day",
        Some(_) => "night",
        None => "neither day nor night",
    };
    world.then(daytime, move |table, &daytime| {
        expect_equal("It", words(Some(daytime)), words(table.position.daytime()))
    });
}

#[then(expr = "{player} has{not} won( the game)")]
fn won(world: &mut World, player: Arg<Player>, not: Arg<Polarity>) {
    world.then((player, not), |table, &(player, not)| stands(table.player(player), not, Standing::Won, "won"));
}

#[then(expr = "{player} has{not} lost( the game)")]
fn lost(world: &mut World, player: Arg<Player>, not: Arg<Polarity>) {
    world.then((player, not), |table, &(player, not)| stands(table.player(player), not, Standing::Lost, "lost"));
}

fn stands(player: PlayerView, not: Polarity, standing: Standing, verb: &str) -> Outcome {
    ensure(not.agrees(player.standing() == standing), || {
        format!("{} has {}{verb} the game.", player.name(), not.opposite())
    })
}

#[then(expr = "the game is{not} a draw")]
fn draw(world: &mut World, not: Arg<Polarity>) {
    world.then(not, |table, not| {
        let is_draw = table.position.is_over()
            && table.position.players().iter().all(|player| player.standing() != Standing::Won);
        ensure(not.agrees(is_draw), || format!("The game is {}a draw.", not.opposite()))
    });
}

#[then(expr = "the game is{not} over")]
fn over(world: &mut World, not: Arg<Polarity>) {
    world.then(not, |table, not| {
        ensure(not.agrees(table.position.is_over()), || format!("The game is {}over.", not.opposite()))
    });
}

/// The name for whoever has the turn or priority: a team goes by either of its players (CR 805.4, 805.5).
fn speaker(table: Table, holder: PlayerId, asked_about: PlayerView) -> &'static str {
    let is_theirs = table.position.same_team(holder, asked_about.id());
    if is_theirs { asked_about.name() } else { table.position.player(holder).name() }
}

#[then(expr = "it is {player}'s turn")]
fn turn(world: &mut World, player: Arg<Player>) {
    world.then(player, |table, &player| {
        let (player, active) = (table.player(player), table.position.active_player());
        expect_equal("The active player", player.name(), speaker(table, active, player))
    });
}

#[then(expr = "it is {player}'s {step}")]
fn turn_step(world: &mut World, player: Arg<Player>, when: Arg<Step>) {
    world.then((player, when), |table, &(player, step)| {
        let actual = format!(
            "{}'s {}",
            speaker(table, table.position.active_player(), table.player(player)),
            table.position.step()
        );
        expect_equal("It", format!("{}'s {step}", table.player(player).name()), actual)
    });
}

#[then(expr = "{player} has priority")]
fn priority(world: &mut World, player: Arg<Player>) {
    world.then(player, |table, &player| {
        let holder = table.position.priority().map_or("nobody", |holder| speaker(table, holder, table.player(player)));
        expect_equal("The player with priority", table.player(player).name(), holder)
    });
}
