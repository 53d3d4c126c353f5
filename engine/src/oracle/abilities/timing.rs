//! Parts of the turn, as times at which something may be done or happens.

use super::filters::both;
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::vocabulary::Step;

pub(super) fn step(p: &mut Parser) -> Option<Step> {
    p.pick(&[
        ("untap step[s]", Step::Untap),
        ("upkeep[s] [step[s]]", Step::Upkeep),
        ("draw step[s]", Step::Draw),
        ("(first|precombat) main phase[s]", Step::FirstMain),
        ("beginning of combat step", Step::BeginningOfCombat),
        ("declare attackers step", Step::DeclareAttackers),
        ("declare blockers step", Step::DeclareBlockers),
        ("combat damage step", Step::CombatDamage),
        ("end of combat step", Step::EndOfCombat),
        ("(second|postcombat) main phase[s]", Step::SecondMain),
        ("end step[s]", Step::End),
        ("cleanup step", Step::Cleanup),
    ])
}

/// "During your turn, before attackers are declared", "during combat", "before blockers are declared".
pub(super) fn time(p: &mut Parser) -> Option<Condition> {
    let in_any_combat = p.sees("during combat");
    let during = p.after("during", period);
    let bound = p.attempt(|p| {
        if during.is_some() {
            p.eat(",|but only");
        }
        p.pick(&[
            ("before attackers are declared", Condition::During(Step::Untap, Step::BeginningOfCombat)),
            ("before blockers are declared", Condition::During(Step::Untap, Step::DeclareAttackers)),
            ("after blockers are declared", Condition::During(Step::DeclareBlockers, Step::Cleanup)),
            ("before the combat damage step", Condition::During(Step::Untap, Step::DeclareBlockers)),
            ("before the end of combat step", Condition::During(Step::Untap, Step::CombatDamage)),
            ("before the end step", Condition::During(Step::Untap, Step::SecondMain)),
            (
                if p.line_has_before("your turn") { "after your upkeep step" } else { "after their upkeep step" },
                Condition::During(Step::Draw, Step::Cleanup),
            ),
            ("after combat", Condition::During(Step::SecondMain, Step::Cleanup)),
        ])
    });
    let also = match bound {
        // CR 506.7d: without "during combat", only the turn's first combat counts.
        Some(Condition::During(Step::Untap, last)) if last.is_combat() && !in_any_combat => {
            Some(begun_at_most_once(Step::BeginningOfCombat))
        }
        // CR 506.7f: with no attackers, blockers are never declared.
        Some(Condition::During(Step::DeclareBlockers, _)) => {
            Some(Amount::TimesThisTurn(Box::new(Pattern::new(Verb::Attacks))).at_least(1))
        }
        _ => None,
    };
    both(both(during, bound), also)
}

fn period(p: &mut Parser) -> Option<Condition> {
    if p.eat("turns other than yours|each other player 's turn") {
        return Some(Condition::TurnOf(Ref::You).negated());
    }
    if p.eat("combat") {
        return both(Some(Condition::During(Step::BeginningOfCombat, Step::EndOfCombat)), p.after("on", period));
    }
    let whose = match p.eat("each of your|your") {
        true => Some(Ref::You),
        false => p.after("each of", phrases::possessive).or_else(|| phrases::possessive(p)),
    };
    let whose = whose.map(Condition::TurnOf);
    if whose.is_none() {
        p.expect("the|any|each|a")?;
    } else if p.eat("turn[s]") {
        return whose;
    }
    let only = |step| Condition::During(step, step);
    let when = match step(p) {
        Some(step) => only(step),
        None => p.expect("main phase").map(|()| Condition::Or(vec![only(Step::FirstMain), only(Step::SecondMain)]))?,
    };
    both(both(whose, Some(when)), p.after("on", period))
}

/// What follows "only": a time, or "if" and a condition.
pub(super) fn restriction(p: &mut Parser) -> Option<Condition> {
    if p.eat("if you've been attacked this step") {
        let attacked = Amount::TimesThisTurn(Box::new(Pattern::new(Verb::Attacks).other(Filter::YOU))).at_least(1);
        return both(Some(Condition::During(Step::DeclareAttackers, Step::DeclareAttackers)), Some(attacked));
    }
    time(p).or_else(|| {
        let mut any = p.list("or", |p| p.after("if", phrases::condition))?;
        if any.len() == 1 { any.pop() } else { Some(Condition::Or(any)) }
    })
}

pub(super) fn later_draw(p: &mut Parser) -> Option<Condition> {
    p.expect("except the first one (you|they) draw in each of (your|their) draw steps")?;
    Some(Condition::FirstDrawOfDrawStep.negated())
}

pub(super) fn begun_at_most_once(step: Step) -> Condition {
    Condition::Compare(
        Amount::TimesThisTurn(Box::new(Pattern::new(Verb::Begins(step)))),
        Comparison::AtMost,
        Amount::N(1),
    )
}
