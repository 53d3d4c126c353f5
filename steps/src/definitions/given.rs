//! Given: the starting position.

use cucumber::given;
use gatherkin_engine::{CounterKind, Daytime, Designation, Fact, ObjectView, Step, Zone};

use crate::phrases::*;
use crate::play::Layout;
use crate::reading::{Arg, Mention, World};
use crate::trouble::{Outcome, Trouble};

#[given(expr = "the players is {players}")]
fn players_are(world: &mut World, players: Arg<Players>) {
    world.given(players, |_, _| Ok(()));
}

#[given(expr = "it is a commander game")]
fn commander_game(world: &mut World) {
    world.notes.variants.push(Fact::CommanderGame);
    world.given((), |_, ()| Ok(()));
}

#[given(expr = "it is a two-headed giant game")]
fn two_headed_giant_game(world: &mut World) {
    world.notes.variants.push(Fact::TwoHeadedGiantGame);
    world.given((), |_, ()| Ok(()));
}

#[given(expr = "{commander} is {player}'s commander")]
fn commander(world: &mut World, card: Arg<Commander>, player: Arg<Player>) {
    world.given((card, player), |layout, (Commander(card), player)| {
        let (table, owner) = (layout.table(), layout.player(*player));
        let id = match (&card.noun, table.fitting(card).iter().any(|object| object.owner() == owner)) {
            (Noun::Name(name), false) => {
                let placement =
                    Placement { count: 1, thing: Thing::Card(name.clone()), details: vec![], span: card.span.clone() };
                layout.place(*player, Zone::Command, &[placement])?[0]
            }
            _ => layout.objects(card, &|object| object.owner() == owner)?[0],
        };
        layout.state(Fact::Commander(id))
    });
}

#[given(expr = "it is {player}'s turn")]
fn turn(world: &mut World, player: Arg<Player>) {
    world.given(player, |layout, &player| layout.state(Fact::Turn(layout.player(player), Step::FirstMain)));
}

#[given(expr = "it is {player}'s {step}")]
fn turn_step(world: &mut World, player: Arg<Player>, when: Arg<Step>) {
    world.given((player, when), |layout, &(player, step)| layout.state(Fact::Turn(layout.player(player), step)));
}

#[given(expr = "{player} control(s) {permanents}")]
fn controls(world: &mut World, player: Arg<Player>, permanents: Arg<Permanents>) {
    world.given((player, permanents), |layout, (player, Permanents(all))| {
        layout.place(*player, Zone::Battlefield, all).map(drop)
    });
}

#[given(expr = "{player} has {cards} in {zone}")]
fn has_in_zone(world: &mut World, player: Arg<Player>, cards: Arg<Cards>, zone: Arg<Zone>) {
    world.given((player, cards, zone), |layout, (player, Cards(cards), zone)| {
        // A library starts with blank cards, so a number of them is its size.
        if *zone == Zone::Library && cards.iter().all(|card| matches!(card.thing, Thing::Blank)) {
            layout.state(Fact::EmptyLibrary(layout.player(*player)))?;
        }
        layout.place(*player, *zone, cards).map(drop)
    });
}

#[given(expr = "the top of {player}'s library is {cards}")]
fn top_of_library(world: &mut World, player: Arg<Player>, cards: Arg<Cards>) {
    world
        .given((player, cards), |layout, (player, Cards(cards))| layout.place(*player, Zone::Library, cards).map(drop));
}

#[given(expr = "{player}'s library is {cards}")]
fn library(world: &mut World, player: Arg<Player>, cards: Arg<Cards>) {
    world.given((player, cards), |layout, (player, Cards(cards))| {
        layout.state(Fact::EmptyLibrary(layout.player(*player)))?;
        layout.place(*player, Zone::Library, cards).map(drop)
    });
}

#[given(expr = "{player} has {number} life/lives")]
fn has_life(world: &mut World, player: Arg<Player>, life: Arg<Number>) {
    world
        .given((player, life), |layout, &(player, Number(life))| layout.state(Fact::Life(layout.player(player), life)));
}

#[given(expr = "{player} has {amount} {kind} counter(s)")]
fn player_counters(world: &mut World, player: Arg<Player>, count: Arg<Amount>, kind: Arg<CounterKind>) {
    world.given((player, count, kind), |layout, &(player, Amount(count), kind)| {
        layout.state(Fact::Counters(layout.player(player).into(), kind, count))
    });
}

#[given(expr = "{player}'s mana pool is {pool}")]
fn mana_pool(world: &mut World, player: Arg<Player>, pool: Arg<Pool>) {
    world.given((player, pool), |layout, &(player, Pool(mana))| {
        layout.state(Fact::ManaPool(layout.player(player), mana))
    });
}

#[given(expr = "{player} has unlimited mana")]
fn unlimited_mana(world: &mut World, player: Arg<Player>) {
    world.given(player, |layout, &player| layout.state(Fact::UnlimitedMana(layout.player(player))));
}

#[given(expr = "{object} is {states}")]
fn object_is(world: &mut World, object: Arg<Reference>, states: Arg<States>) {
    world.given((object, states), |layout, (object, States(states))| describe(layout, object, states));
}

#[given(expr = "{object} has {marks}")]
fn object_has(world: &mut World, object: Arg<Reference>, marks: Arg<Marks>) {
    world.given((object, marks), |layout, (object, Marks(marks))| describe(layout, object, marks));
}

fn describe(layout: &mut Layout, reference: &Reference, details: &[Detail]) -> Outcome {
    let is_permanent = |object: ObjectView| object.zone() == Some(Zone::Battlefield);
    layout.objects(reference, &is_permanent)?.into_iter().try_for_each(|id| layout.describe(id, details))
}

#[given(expr = "{player} is{not} the monarch")]
fn monarch(world: &mut World, player: Arg<Player>, not: Arg<Polarity>) {
    world.given((player, not), |layout, &(player, not)| designate(layout, player, not, Designation::Monarch));
}

#[given(expr = "{player} has {designation}")]
fn has_designation(world: &mut World, player: Arg<Player>, designation: Arg<Designation>) {
    world.given((player, designation), |layout, &(player, designation)| {
        designate(layout, player, Polarity::So, designation)
    });
}

#[given(expr = "{player} does not have {designation}")]
fn lacks_designation(world: &mut World, player: Arg<Player>, designation: Arg<Designation>) {
    world.given((player, designation), |layout, &(player, designation)| {
        designate(layout, player, Polarity::Not, designation)
    });
}

fn designate(layout: &mut Layout, player: Player, polarity: Polarity, designation: Designation) -> Outcome {
    let fact = if polarity == Polarity::So { Fact::Designation } else { Fact::NoDesignation };
    layout.state(fact(layout.player(player), designation))
}

#[given(expr = "it is {daytime}")]
fn day_or_night(world: &mut World, daytime: Arg<Daytime>) {
    world.given(daytime, |layout, &daytime| layout.state(Fact::Daytime(daytime)));
}

#[given(expr = "a custom card")]
fn custom_card(world: &mut World) {
    let Some(text) = world.notes.doc_string.take() else {
        let advice = "Type it under this step, between two lines of three quotation marks.";
        return world.reject(Trouble::invalid("The custom card's text is missing.").advise(advice));
    };
    match read_custom_card(&text) {
        Ok(card) => {
            let step = world.notes.step;
            world
                .notes
                .mentions
                .extend([Mention::CustomCard(card), Mention::RulesText(text)].map(|mention| (step, 0..0, mention)));
            world.given((), |_, ()| Ok(()));
        }
        Err(trouble) => world.reject(trouble),
    }
}
