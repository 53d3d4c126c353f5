//! What a player may do, or must choose between.

use super::actions;
use super::clauses::{MOST_CLAUSES, joined, object_clause, picked_first, player_clause};
use super::tree::{leaves, sequence};
use crate::model::{Amount, Condition, Count, Effect, Ref};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::oracle::{abilities, phrases};
use crate::vocabulary::Name;

/// What the actor does or may do.
pub(super) fn predicate(p: &mut Parser) -> Option<Effect> {
    p.after("may", optional).or_else(|| p.attempt(alternatives))
}

/// "Sacrifice a creature or discard a card".
pub(super) fn alternatives(p: &mut Parser) -> Option<Effect> {
    let (mentions, vars) = (p.scope().mentions.len(), p.scope().vars);
    let (name, first) = (actions::verb(p.peek()), actions::action(p)?);
    let second =
        p.after("or", |p| Some((actions::verb(p.peek()), actions::action(p)?)).filter(|(other, _)| *other != name));
    let Some((other, second)) = second else { return Some(first) };
    p.scope_mut().attempted = None;
    // Either may have happened, so a pronoun can stand only for what came of whichever did.
    let is_outcome = |found: &Ref| matches!(found, Ref::Var(var) if var.0 >= vars);
    let picked: Vec<Phrase> =
        p.scope().mentions.iter().skip(mentions).filter(|it| is_outcome(&it.reference)).cloned().collect();
    p.forget(mentions, is_outcome);
    let either = Effect::OneOf(vec![(Name::new(name), first), (Name::new(other), second)]);
    if [name, other] != ["reveal", "choose"] {
        return Some(either);
    }
    let var = p.new_var()?;
    p.scope_mut().choices.pop();
    p.mention(Ref::Var(var), picked.last()?.noun);
    Some(either.bind(var))
}

/// CR 701.55: "[faces] a villainous choice — They discard a card, or you draw a card".
pub(super) fn villainous_choice(p: &mut Parser) -> Option<Effect> {
    p.expect("a villainous choice —")?;
    let targets = p.scope().targets.len();
    let player = p.new_var()?;
    let option = |p: &mut Parser, stop| {
        let verb = (0..6)
            .map(|ahead| actions::verb(p.token(p.position() + ahead)))
            .find(|word| actions::rules_of(word).is_some())?;
        let effect = p.aside(|p| {
            p.mention(Ref::Var(player), Noun::one(Class::Player));
            p.stopping_at(stop, joined)
        })?;
        // CR 701.55b: under a condition that always holds, even an impossible option is on offer.
        Some((Name::new(verb), effect.by(Ref::You).only_if(Condition::And(Vec::new()))))
    };
    let first = option(p, Some(p.find_in_sentence(", or")?))?;
    let second = p
        .after(", or", |p| option(p, None))
        .filter(|second| second.0 != first.0 && p.scope().targets.len() == targets)?;
    p.forget_outcomes(player.0);
    // CR 701.55d: one player's choice is carried out before the next player chooses.
    let faced = Effect::Sequence(vec![Effect::Select(Ref::Actor).bind(player), Effect::OneOf(vec![first, second])]);
    Some(Effect::Repeat(Amount::N(1), Box::new(faced)))
}

fn optional(p: &mut Parser) -> Option<Effect> {
    let var = p.new_var()?;
    // The rest is put away whether or not anything is taken.
    let rest = p.find_in_sentence("and the rest").filter(|_| p.sees("put"));
    // CR 107.3f: an X that nothing announces or defines is the player's choice.
    let is_announced = p.scope().is_spell || p.line_has_before(":") || p.costs_x && p.line_has_before("enters");
    let is_free = p.scope().x.is_none() && !is_announced && p.find_in_sentence("where x is").is_none();
    let names_x = is_free && p.sees("(sacrifice|tap|reveal) x");
    let searches = p.sees("search");
    let offer = if p.sees("pay") {
        let costs = p.aside(abilities::costs)?;
        if p.eat("any number of times") {
            p.scope_mut().that_much = Some(Amount::Var(var));
            Effect::PayRepeatedly(costs)
        } else {
            Effect::MayPay(costs)
        }
    } else if let Some(retarget) = p.after("choose", super::stack::choose_new_targets) {
        // The player may keep every target, so this needs no question of its own.
        retarget
    } else if let Some(permission) = p.attempt(super::stack::may_play) {
        p.note_outcome(var, "cast");
        permission
    } else {
        let first = |p: &mut Parser| p.after("have", caused).or_else(|| p.attempt(alternatives));
        let mut parts = vec![p.stopping_at(rest, first)?];
        let more = |p: &mut Parser| {
            (!actions::is_third_person(p) && !p.sees("put (the rest|all other)")).then(|| alternatives(p))?
        };
        while parts.len() < MOST_CLAUSES
            && let Some(next) = p.after(", [and] then|, and|and|,|then", more)
        {
            parts.push(next);
        }
        if names_x {
            let (Effect::Sacrifice(Ref::Chosen(choice))
            | Effect::Tap(Ref::Chosen(choice))
            | Effect::Reveal(Ref::Chosen(choice))) = leaves(parts.first_mut()?).pop()?
            else {
                return None;
            };
            choice.count = Count::AtLeast(0);
            p.use_var(var);
            p.scope_mut().x = Some(Amount::Var(var));
        }
        sequence(parts).optional()
    };
    if searches {
        p.note_outcome(var, "offered search");
    }
    let rest = if rest == Some(p.position()) { Some(p.after("and", super::moves::put)?) } else { None };
    let scope = p.scope_mut();
    (scope.attempted, scope.offered) = (Some(var), Some(var));
    Some(sequence([offer.bind(var)].into_iter().chain(rest).collect()))
}

/// "[You may have] target player mill two cards", "[have] it deal 1 damage".
fn caused(p: &mut Parser) -> Option<Effect> {
    let mentions = p.scope().mentions.len();
    let phrase = phrases::reference(p)?;
    if phrase.noun.class == Class::Player {
        let (choice, phrase) = picked_first(p, phrase)?;
        // The one who may is not always you.
        let effect = player_clause(p, &phrase)?;
        let effect = if phrase.reference == Ref::You { effect.by(Ref::You) } else { effect };
        return Some(sequence(choice.into_iter().chain([effect]).collect()));
    }
    let effect = object_clause(p, &phrase)?;
    actions::keep_objects(p, mentions, effect)
}
