//! Sentences that only say more about an earlier instruction.

use std::mem::take;

use super::tree::{bound_to, leaves};
use super::{mana, moves, stack};
use crate::model::{Amount, Count, Deed, Filter, Pattern, Verb};
use crate::model::{Change, CopyTargets, Destination, Duration, Effect, Entry, Permission, Ref, RuleChange};
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::vocabulary::Name;

/// Reads such a sentence, without its full stop, into the instructions before it. If it fails, they are as they were.
pub(super) fn rider(p: &mut Parser, earlier: &mut [&mut Effect]) -> Option<()> {
    earlier.first()?;
    if p.scope().rounding_at == Some(p.position()) {
        return p.expect("round (up|down) each time");
    }
    if once_each_turn(p, earlier).is_some() {
        return Some(());
    }
    p.attempt(|p| {
        let change = read(p).filter(|_| p.sees("."))?;
        let apply = |sentence: &mut &mut Effect| {
            leaves(sentence).into_iter().map(&change).filter(|&applied| applied).count() > 0
        };
        earlier.iter_mut().rev().any(apply).then_some(())
    })
}

/// CR 603.2h: "Do this only once each turn". The deed is recorded, and not offered again.
fn once_each_turn(p: &mut Parser, earlier: &mut [&mut Effect]) -> Option<()> {
    const DEED: Deed = Deed::Other(Name::fixed("once-a-turn action"));
    p.sees("do this only once each turn.").then_some(())?;
    let offer = bound_to(earlier.first_mut()?, p.scope().offered?)?;
    let Effect::May(action) = offer else { return None };
    **action = Effect::Perform(DEED, Ref::This, Box::new(take(action)));
    let done =
        Amount::TimesThisTurn(Box::new(Pattern::new(Verb::Performs(DEED)).subject(Filter::THIS).player(Filter::YOU)))
            .at_least(1);
    p.scope_mut().provided = Some(done.clone().negated());
    *offer = take(offer).only_if(done.negated());
    p.expect("do this only once each turn")
}

/// Changes an instruction, if it is of the kind that the rider speaks of.
type Rider = Box<dyn Fn(&mut Effect) -> bool>;

fn read(p: &mut Parser) -> Option<Rider> {
    const DESTROYED: &str = "(it|they|that creature|those creatures|(a creature|creatures|artifacts) destroyed this way) can't be regenerated";
    if p.eat(DESTROYED) {
        return Some(Box::new(|effect| {
            let Effect::Destroy(objects) = effect else { return false };
            *effect = Effect::DestroyWithoutRegeneration(take(objects));
            true
        }));
    }
    if p.eat("(you|they|that player|each of those players) may choose (new targets|a new target) for (the|that|those|each|their) (copy|copies)") {
        return Some(Box::new(|effect| {
            let Effect::Copy { targets: targets @ CopyTargets::Same, .. } = effect else { return false };
            *targets = CopyTargets::MayChange;
            true
        }));
    }
    if let Some(target) = p.after("the copy targets", phrases::reference).filter(|target| !target.noun.plural) {
        // CR 707.10e
        return Some(Box::new(move |effect| {
            let Effect::Copy { targets: targets @ CopyTargets::Same, times: Amount::N(1), .. } = effect else {
                return false;
            };
            *targets = CopyTargets::EachOf(Ref::chosen(target.reference.clone(), Count::ONE));
            true
        }));
    }
    if p.find_in_sentence("excess damage is dealt to").is_some() {
        let condition = p.after("if", |p| phrases::condition(p).filter(|_| p.eat(",")));
        p.expect("excess damage is dealt to that creature 's controller instead")?;
        return Some(Box::new(move |effect| {
            let Effect::Damage(source, to @ Ref::Target(_), amount) = effect.clone() else { return false };
            let spilling = Effect::SpillingDamage(source, to, amount);
            *effect = match condition.clone() {
                Some(condition) => Effect::If(condition, Box::new(spilling), Box::new(take(effect))),
                None => spilling,
            };
            true
        }));
    }
    if p.eat("tap that creature as it phases in this way") {
        return Some(Box::new(|effect| {
            let Effect::PhaseOutFor(_, _, return_as) = effect else { return false };
            *return_as = crate::model::Return::PhasingInTapped;
            true
        }));
    }
    let triggering = p.after("when that mana is spent to cast|when you spend this mana to cast", mana::when_spent);
    if let Some(spending) = triggering.or_else(|| p.after("spend this mana only", mana::spending)) {
        return Some(Box::new(move |effect| {
            let Effect::AddMana(production) = effect else { return false };
            production.only_for.replace(spending.clone()).is_none()
        }));
    }
    if let Some(destination) = p.after("if (that|a) spell is countered this way,", elsewhere) {
        return Some(Box::new(move |effect| {
            let Effect::Counter(_, goes_to) = effect else { return false };
            goes_to.replace(destination.clone()).is_none()
        }));
    }
    if p.eat("(the|that|those) token[s] enter[s] [the battlefield]|(it|they) enter[s] [the battlefield]") {
        let more = Some(moves::entries(p)).filter(|entries| !entries.is_empty())?;
        phrases::x_definition(p);
        return Some(Box::new(move |effect| arrival(effect).map(|entries| entries.extend(more.clone())).is_some()));
    }
    const EXILED: &str = "if (that spell|a spell cast this way|it|that card) would be put into (a|your|their|its owner's) graveyard \
                          [this turn], exile it instead";
    // It goes only to its owner's graveyard, so "your" leaves out the cards of others.
    let misses_some =
        p.find_in_sentence("your graveyard").is_some() && p.line_has_before("(opponent|player)'s|their|a graveyard");
    if !misses_some && p.eat(EXILED) {
        return Some(Box::new(|effect| permission(effect).map(|permission| permission.then_exile = true).is_some()));
    }
    p.eat("if you cast a spell this way,");
    stack::any_mana(p)?;
    Some(Box::new(|effect| permission(effect).map(|permission| permission.any_mana = true).is_some()))
}

/// "Exile it instead of putting it into its owner's graveyard".
fn elsewhere(p: &mut Parser) -> Option<Destination> {
    let destination = if p.eat("exile it") {
        Destination::Exile(Vec::new())
    } else {
        p.after("put (it|that card)", moves::destination)?
    };
    p.expect("instead of [putting it] into (its owner|that player)'s graveyard").map(|()| destination)
}

/// CR 611.2e: "Return it to the battlefield. It's an enchantment." The permanent is never anything else.
pub(super) fn arrives_changed(earlier: &mut Effect, change: &Effect) -> bool {
    let Effect::Apply(Ref::Var(var), changes, Duration::Forever) = change else { return false };
    let Some(Effect::Move(_, Destination::Battlefield(entries))) = bound_to(earlier, *var) else { return false };
    entries.push(Entry::With(changes.clone()));
    true
}

fn arrival(effect: &mut Effect) -> Option<&mut Vec<Entry>> {
    match effect {
        Effect::Create(_, _, entries) | Effect::Move(_, Destination::Battlefield(entries)) => Some(entries),
        Effect::Meld(melding) => Some(&mut melding.entries),
        _ => None,
    }
}

fn permission(effect: &mut Effect) -> Option<&mut Permission> {
    match effect {
        Effect::MayCast(_, _, permission) => Some(permission),
        Effect::Apply(_, changes, _) => match &mut changes[..] {
            [Change::Rule(RuleChange::PlayableBy(_, permission))] => Some(permission),
            _ => None,
        },
        _ => None,
    }
}
