//! Damage (CR 120).

use super::actions::{bound, ends_object};
use crate::model::{Amount, Count, Effect, Filter, Ref, Target};
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::vocabulary::CardType;

/// After damage, the "it" of "it deals" is the same source.
pub(super) fn repeated_source(p: &mut Parser) -> Option<Phrase> {
    p.sees("(it|he|she) [also] deals").then_some(())?;
    let (source, _) = p.scope().damage.clone()?;
    p.advance();
    Some(Phrase {
        reference: source,
        noun: Noun::one(if p.scope().is_spell { Class::Spell } else { Class::Permanent }),
    })
}

pub(super) fn deals(p: &mut Parser, source: &Phrase) -> Option<Effect> {
    p.expect("deal[s]")?;
    if source.noun.plural && p.eat("damage equal to their power to") {
        let each = Effect::Damage(
            Ref::Each,
            phrases::reference(p).filter(|to| !matches!(to.reference, Ref::Chosen(_)))?.reference,
            Amount::Power(Ref::Each),
        );
        return Some(Effect::ForEach(source.reference.clone(), Box::new(each)));
    }
    let mentions = p.scope().mentions.len();
    let mut parts = p.list("and", |p| portion(p, &source.reference))?;
    let effect = if parts.len() == 1 { parts.remove(0) } else { Effect::Together(parts) };
    let effect = bound(p, mentions, effect)?;
    let var = p.scope().attempted?;
    p.note_outcome(var, "dealt");
    if p.scope().that_much != Some(Amount::Event) {
        p.scope_mut().that_much = Some(Amount::Var(var));
    }
    Some(effect)
}

/// "3 damage to any target", "damage to you equal to its power".
fn portion(p: &mut Parser, source: &Ref) -> Option<Effect> {
    p.eat("an additional");
    let mut amount = phrases::quantity(p).filter(|_| !p.sees_at(p.position() - 1, "a|an"));
    p.eat("an amount of");
    p.expect("damage")?;
    if let Some(base) = amount.clone() {
        amount = Some(p.after("plus", phrases::amount).map_or(base.clone(), |more| Amount::Sum(vec![base, more])));
    }
    if p.scope().rounding_at == Some(p.position()) {
        p.expect(", rounded (up|down) [,]")?;
    }
    let amount = amount.or_else(|| p.after("equal to", phrases::amount));
    if p.eat("divided as you choose among") {
        return divided(p, source, amount?);
    }
    let recipients = match p.after("[,] to", |p| phrases::references(p, phrases::reference, ends_object)) {
        Some(player)
            if player.noun.class == Class::Player && p.eat("or a planeswalker (that player controls|they control)") =>
        {
            let theirs =
                Ref::all(Filter::permanent(CardType::Planeswalker).and(Filter::ControlledBy(player.reference.clone())));
            Ref::chosen(Ref::Union(vec![player.reference, theirs]), Count::ONE)
        }
        Some(recipients) => recipients.reference,
        None => p.scope().damage.clone().filter(|_| p.peek() == "instead" || p.line_has_before("instead"))?.1,
    };
    let amount = match amount {
        Some(amount) => phrases::scaled(p, amount),
        None => p.after("equal to", phrases::amount)?,
    };
    p.scope_mut().damage = Some((source.clone(), recipients.clone()));
    Some(Effect::Damage(source.clone(), recipients, amount))
}

fn divided(p: &mut Parser, source: &Ref, total: Amount) -> Option<Effect> {
    let index = among_targets(p, total)?;
    Some(Effect::Divided(index, Box::new(Effect::Damage(source.clone(), Ref::Each, Amount::Event))))
}

/// CR 601.2d: "one, two, or three targets" that share a total.
pub(super) fn among_targets(p: &mut Parser, total: Amount) -> Option<u8> {
    let count: Count = phrases::count(p)?;
    let (filter, noun) = phrases::target_filter(p)?;
    let reference = p.add_target(Target { count, dividing: Some(total), ..Target::one(filter) })?;
    p.mention(reference.clone(), Noun { plural: true, ..noun });
    match reference {
        Ref::Target(index) => Some(index),
        _ => None,
    }
}
