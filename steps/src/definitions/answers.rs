//! When: answers to the game's questions.

use cucumber::when;
use gatherkin_engine::Purpose;

use crate::phrases::*;
use crate::play::{Instruction, Reply};
use crate::reading::{Arg, Args, World};

#[when(expr = "{player} choose(s) {choice}{asker}")]
fn chooses(world: &mut World, player: Arg<Player>, choice: Arg<Choice>, asker: Arg<Asker>) {
    world.reply(player, choice, asker, |Choice(saying)| saying);
}

fn selects(world: &mut World, player: Arg<Player>, selection: Arg<Selection>, asker: Arg<Asker>, purpose: Purpose) {
    world.reply(player, selection, asker, |Selection(aims)| Saying::Objects(Some(purpose), aims));
}

#[when(expr = "{player} target(s) {selection}{asker}")]
fn targets(world: &mut World, player: Arg<Player>, selection: Arg<Selection>, asker: Arg<Asker>) {
    selects(world, player, selection, asker, Purpose::Target);
}

#[when(expr = "{player} copies/copy {selection}{asker}")]
fn copies(world: &mut World, player: Arg<Player>, selection: Arg<Selection>, asker: Arg<Asker>) {
    selects(world, player, selection, asker, Purpose::Copy);
}

#[when(expr = "{player} sacrifice(s) {selection}{asker}")]
fn sacrifices(world: &mut World, player: Arg<Player>, selection: Arg<Selection>, asker: Arg<Asker>) {
    selects(world, player, selection, asker, Purpose::Sacrifice);
}

#[when(expr = "{player} discard(s) {selection}{asker}")]
fn discards(world: &mut World, player: Arg<Player>, selection: Arg<Selection>, asker: Arg<Asker>) {
    selects(world, player, selection, asker, Purpose::Discard);
}

#[when(expr = "{player} change(s) the target(s) to {selection}{asker}")]
fn changes_targets(world: &mut World, player: Arg<Player>, selection: Arg<Selection>, asker: Arg<Asker>) {
    selects(world, player, selection, asker, Purpose::NewTargets);
}

#[when(expr = "{player} keep(s) {kept}{asker}")]
fn keeps(world: &mut World, player: Arg<Player>, kept: Arg<Kept>, asker: Arg<Asker>) {
    world.reply(player, kept, asker, |Kept(saying)| saying);
}

#[when(expr = "{player} pay(s){asker}")]
fn pays(world: &mut World, player: Arg<Player>, asker: Arg<Asker>) {
    world.reply(player, (), asker, |()| Saying::Yes);
}

#[when(expr = "{player} decline(s){asker}")]
fn declines(world: &mut World, player: Arg<Player>, asker: Arg<Asker>) {
    world.reply(player, (), asker, |()| Saying::No);
}

#[when(expr = "{player} order(s) {resolving} to resolve first{asker}")]
fn orders_stack(world: &mut World, player: Arg<Player>, order: Arg<Resolving>, asker: Arg<Asker>) {
    world.reply(player, order, asker, |Resolving(saying)| saying);
}

#[when(expr = "{player} order(s) {targets} from the top{asker}")]
fn orders_cards(world: &mut World, player: Arg<Player>, order: Arg<Targets>, asker: Arg<Asker>) {
    world.reply(player, order, asker, |Targets(order)| Saying::Order(Purpose::OrderCards, order));
}

#[when(expr = "{player} order(s) {targets} from the earliest{asker}")]
fn orders_timestamps(world: &mut World, player: Arg<Player>, order: Arg<Targets>, asker: Arg<Asker>) {
    world.reply(player, order, asker, |Targets(order)| Saying::Order(Purpose::OrderTimestamps, order));
}

#[when(expr = "{player} order(s) {targets} to act first{asker}")]
fn orders_players(world: &mut World, player: Arg<Player>, order: Arg<Targets>, asker: Arg<Asker>) {
    world.reply(player, order, asker, |Targets(order)| Saying::Order(Purpose::OrderPlayers, order));
}

#[when(expr = "{player} applies/apply {sequence}{asker}")]
fn applies(world: &mut World, player: Arg<Player>, sequence: Arg<Sequence>, asker: Arg<Asker>) {
    world.reply(player, sequence, asker, |Sequence(order)| Saying::Order(Purpose::Replacement, order));
}

#[when(expr = "{player} put(s) {object} on {end}{asker}")]
fn puts(world: &mut World, player: Arg<Player>, card: Arg<Reference>, end: Arg<End>, asker: Arg<Asker>) {
    world.reply(player, (card, end), asker, |(card, end)| Saying::Put(card, end));
}

#[when(expr = "{player} assign(s) {shares}{asker}")]
fn assigns(world: &mut World, player: Arg<Player>, shares: Arg<Shares>, asker: Arg<Asker>) {
    world.reply(player, shares, asker, |Shares(shares)| Saying::Shares(shares));
}

#[when(expr = "{player} win(s) the flip{asker}")]
fn wins_flip(world: &mut World, player: Arg<Player>, asker: Arg<Asker>) {
    world.reply(player, (), asker, |()| Saying::WinFlip);
}

#[when(expr = "{player} lose(s) the flip{asker}")]
fn loses_flip(world: &mut World, player: Arg<Player>, asker: Arg<Asker>) {
    world.reply(player, (), asker, |()| Saying::LoseFlip);
}

#[when(expr = "{player} roll(s)( a) {amount}{asker}")]
fn rolls(world: &mut World, player: Arg<Player>, result: Arg<Amount>, asker: Arg<Asker>) {
    world.reply(player, result, asker, |Amount(result)| Saying::Roll(result));
}

#[when(expr = "{selection} is picked at random{asker}")]
fn picked_at_random(world: &mut World, picked: Arg<Selection>, asker: Arg<Asker>) {
    if let Some((Selection(picked), Asker(asker))) = (picked, asker).read(world) {
        world.instruct(Instruction::Reply(Reply {
            player: None,
            asker,
            saying: Saying::Objects(Some(Purpose::Random), picked),
        }));
    }
}

#[when(expr = "{player} take(s) any one answer{asker}")]
fn takes_any(world: &mut World, player: Arg<Player>, asker: Arg<Asker>) {
    world.reply(player, (), asker, |()| Saying::Anything);
}
