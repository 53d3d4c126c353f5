//! The body of a spell or ability, which may be modal (CR 700.2).

use super::{sentences, tree};
use crate::model::{Amount, Body, Condition, Count, Effect, Modal, Mode, ModeRepeat};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::Scope;
use crate::oracle::{abilities, phrases};

/// Sentences, or a modal header with its bullet lines. It stops at the end of the line, or before a sentence that it can't read.
pub(in crate::oracle) fn body(p: &mut Parser) -> Option<Body> {
    read(p, sentences::paragraph)
}

/// The same for an instant or sorcery: it goes on over the following lines while they are instructions.
pub(in crate::oracle) fn spell_body(p: &mut Parser) -> Option<Body> {
    read(p, sentences::paragraphs)
}

fn read(p: &mut Parser, text: fn(&mut Parser) -> Option<Effect>) -> Option<Body> {
    p.attempt(|p| {
        let earlier_choices = p.scope().choices.len();
        let mut modal = p.first(&[modal, priced_modes]);
        let effect = if modal.is_some() { Effect::Nothing } else { text(p)? };
        if modal.is_none() && p.scope().targets.is_empty() {
            modal = p.after("[\n] [then]", self::modal);
        }
        // If nothing speaks of what was chosen, some pronoun was taken for something else. Choosing counts as one use.
        let is_spoken_of = |choice| p.scope().used.iter().filter(|&var| var == choice).count() > 1;
        p.scope().choices[earlier_choices..].iter().all(is_spoken_of).then_some(())?;
        let effect = tree::tidy(effect, &p.scope().used);
        Some(Body { targets: std::mem::take(&mut p.scope_mut().targets), effect, modal: modal.map(Box::new) })
    })
}

fn how_many(p: &mut Parser) -> Option<Count> {
    let words = [
        ("one or both", Count::Between(1, 2)),
        ("any number", Count::AtLeast(0)),
        ("both", Count::Exactly(Amount::N(2))),
    ];
    p.pick(&words).or_else(|| phrases::count(p))
}

fn modal(p: &mut Parser) -> Option<Modal> {
    p.expect("choose")?;
    let mut count = how_many(p)?;
    let repeats = [
        ("that hasn't been chosen this turn", ModeRepeat::OnceEachTurn),
        ("that hasn't been chosen", ModeRepeat::OnceEver),
        (". you may choose the same mode more than once", ModeRepeat::Repeatable),
    ];
    let repeat = p.pick(&repeats).unwrap_or(ModeRepeat::Distinct);
    if let Some(other) = p.after(". if", |p| count_instead(p, &count)) {
        count = other;
    }
    p.expect("—|.")?;
    let mut modes = Vec::new();
    while p.eat("\n •") {
        abilities::ability_word(p);
        modes.push(Mode { costs: Vec::new(), body: mode(p)? });
    }
    (modes.len() > 1).then_some(Modal { count, repeat, modes })
}

/// "If this spell was kicked, choose both instead".
fn count_instead(p: &mut Parser, usual: &Count) -> Option<Count> {
    let condition: Condition = phrases::condition(p)?;
    p.eat("as you cast (this spell|~)");
    let optional = p.pick(&[(", you may choose", true), (", choose", false)])?;
    let Count::Exactly(usual) = usual else { return None };
    let (fewest, most) = match how_many(p).filter(|_| p.eat("instead"))? {
        Count::Exactly(other) => (if optional { usual.clone() } else { other.clone() }, other),
        Count::AtLeast(fewest) if !optional => (Amount::N(i32::try_from(fewest).ok()?), Amount::N(i32::MAX)),
        _ => return None,
    };
    let either = |other| Amount::If(Box::new(condition.clone()), Box::new(other), Box::new(usual.clone()));
    Some(if fewest == most { Count::Exactly(either(most)) } else { Count::Range(either(fewest), either(most)) })
}

fn mode(p: &mut Parser) -> Option<Body> {
    let scope = Scope { targets: Vec::new(), ..p.scope().clone() };
    let (body, inner) = p.within(scope, |p| Some((body(p).filter(|_| p.at_line_end())?, p.scope().clone())))?;
    let scope = p.scope_mut();
    (scope.vars, scope.used) = (inner.vars, inner.used);
    Some(body)
}

/// CR 702.172a, 702.183a
fn priced_modes(p: &mut Parser) -> Option<Modal> {
    let count = p.pick(&[("spree", Count::AtLeast(1)), ("tiered", Count::ONE)])?;
    let mut modes = Vec::new();
    while p.eat("\n (•|+)") {
        abilities::ability_word(p);
        let costs = vec![crate::model::Cost::Mana(phrases::mana_cost(p)?)];
        modes.push(Mode { costs, body: p.after("—", mode)? });
    }
    (modes.len() > 1).then_some(Modal { count, repeat: ModeRepeat::Distinct, modes })
}
