//! Restrictions, requirements and permissions for objects (CR 508.1, 509.1, 613.11).

use super::costs;
use super::filters::{participant, participants};
use super::predicates::Part;
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::oracle::scope::Class;

pub(super) fn rule_change(p: &mut Parser, part: &mut Part) -> Option<Vec<Change>> {
    type Reader = fn(&mut Parser, &mut Part) -> Option<Vec<RuleChange>>;
    let rules: [Reader; 5] = [prohibition, requirement, permission, untapping, other];
    let changes = rules.iter().find_map(|rule| {
        part.duration = None;
        p.attempt(|p| rule(p, part))
    })?;
    Some(changes.into_iter().map(Change::Rule).collect())
}

fn test(p: &mut Parser) -> Option<Filter> {
    p.attempt(|p| participants(p).map(|what| what.filter).filter(|filter| *filter != Filter::Is(Ref::Each)))
}

fn prohibition(p: &mut Parser, part: &mut Part) -> Option<Vec<RuleChange>> {
    p.expect("can't")?;
    if let Some(alone) = p.pick(&[
        ("attack or block alone", vec![RuleChange::CantAttackAlone, RuleChange::CantBlockAlone]),
        ("attack alone", vec![RuleChange::CantAttackAlone]),
        ("block alone", vec![RuleChange::CantBlockAlone]),
    ]) {
        return Some(alone);
    }
    if p.eat("block or be blocked by") {
        let others = test(p)?;
        return Some(vec![RuleChange::CantBlock(others.clone()), RuleChange::CantBeBlockedBy(others)]);
    }
    p.list("or", |p| forbidden(p, part))
}

fn forbidden(p: &mut Parser, part: &mut Part) -> Option<RuleChange> {
    if p.eat("attack") {
        return attacking(p, part);
    }
    if p.eat("block") {
        // "Creatures with power less than ~'s power can't block it."
        if p.line_has_before("(~|this creature) 's power can't") && p.eat("it") {
            return Some(RuleChange::CantBlock(Filter::THIS));
        }
        let attackers = test(p).unwrap_or_default();
        let is_own =
            p.sees_at(p.position(), "unless its controller pays") || p.line_has_before("(this creature|~) can't block");
        let cost = |p: &mut Parser| {
            phrases::mana_cost(p).filter(|mana| is_own && mana.x_count() == 0 && !p.line_has_before("attack or"))
        };
        return Some(match p.after("unless (you pay|its controller pays)", cost) {
            Some(mana) => RuleChange::BlockCost(attackers, mana),
            None => RuleChange::CantBlock(attackers),
        });
    }
    if p.eat("be blocked") {
        return being_blocked(p, part);
    }
    if p.eat("be the target[s] of") {
        return targeting(p).map(RuleChange::CantBeTargetedBy);
    }
    if p.eat("be regenerated") {
        // With no duration it qualifies the destruction before it.
        part.lasting(p);
        return part.duration.as_ref().map(|_| RuleChange::CantBeRegenerated);
    }
    if let Some(most) = p.after("have more than", phrases::number) {
        let kind = phrases::counter_kind(p).filter(|_| p.eat("on (it|them)"))?;
        return Some(RuleChange::CounterLimit(kind, u32::try_from(most).ok()?));
    }
    let forbid = |verb| RuleChange::Forbid(Box::new(Pattern::new(verb).subject(Filter::Is(Ref::Each))));
    if let Some(kind) =
        p.after("have", |p| phrases::counter_kind(p).map(Some).or_else(|| p.expect("counters").map(|()| None)))
    {
        return p.expect("put on (it|them)").map(|()| forbid(Verb::PutsCounters(kind)));
    }
    p.pick(&[
        ("be countered", RuleChange::CantBeCountered),
        ("be copied", RuleChange::CantBeCopied),
        ("be sacrificed", forbid(Verb::Sacrifices)),
        ("become untapped", forbid(Verb::Untaps)),
        ("transform", forbid(Verb::Transforms)),
    ])
}

fn attacking(p: &mut Parser, part: &mut Part) -> Option<RuleChange> {
    let defenders = test(p).unwrap_or_default();
    part.lasting(p);
    // CR 508.5: the defending player is the one that it would attack.
    if let Some(needed) = p.after("unless defending player controls", phrases::indefinite) {
        let theirs = Ref::all(needed.filter.and(Filter::ControlledBy(Ref::Each.controller())));
        return Some(RuleChange::CantAttack(
            defenders.and(Filter::Where(Box::new(Condition::Exists(theirs).negated()))),
        ));
    }
    if p.sees("(unless|if) defending player") {
        return None;
    }
    if p.eat("unless (their|its) controller pays") {
        let cost = costs::mana(p)?;
        let each = p.eat(
            "for each (of those creatures|creature they control that's attacking you [or a planeswalker you control])",
        );
        let cost = if each {
            vec![cost]
        } else {
            phrases::for_each(p).map_or(vec![cost.clone()], |times| vec![Cost::Times(times, vec![cost])])
        };
        return Some(RuleChange::AttackCost(defenders, cost));
    }
    Some(RuleChange::CantAttack(defenders))
}

fn being_blocked(p: &mut Parser, part: &mut Part) -> Option<RuleChange> {
    let count = |p: &mut Parser| u32::try_from(phrases::number(p)?).ok();
    part.lasting(p);
    if let Some(most) = p.after("by more than", count) {
        return p.expect("creature[s]").map(|()| RuleChange::MaxBlockers(most));
    }
    if let Some(least) = p.after("except by", count) {
        return p.expect("or more creatures").map(|()| RuleChange::MinBlockers(least));
    }
    let blockers = p.after("except by", test).map(Filter::negated).or_else(|| p.after("by", test));
    Some(RuleChange::CantBeBlockedBy(blockers.unwrap_or_default()))
}

/// The spells, and the sources of abilities, that may not target it.
pub(super) fn targeting(p: &mut Parser) -> Option<Filter> {
    if p.eat("spells or abilities") {
        let opponents = p.eat("your opponents control");
        return Some(if opponents { Filter::ControlledBy(Ref::opponents()) } else { Filter::Any });
    }
    let spells = participant(p).filter(|spells| spells.noun.class == Class::Spell)?.filter;
    match p.after("or abilities from", participant) {
        // A spell is its own source, so the two halves must name the same quality.
        Some(sources) => {
            let quality =
                super::filters::map_tests(spells, &|test| if test == Filter::Spell { Filter::Any } else { test });
            (quality == sources.filter).then_some(quality)
        }
        None => Some(spells),
    }
}

fn requirement(p: &mut Parser, part: &mut Part) -> Option<Vec<RuleChange>> {
    let changes = if p.eat("must be blocked") {
        vec![RuleChange::MustBeBlocked]
    } else {
        p.eat("must");
        p.list("or", |p| {
            let attacks = p.pick(&[("attack[s]", true), ("block[s]", false)])?;
            let what = if p.sees("each|all") { None } else { test(p) };
            Some(if attacks { RuleChange::MustAttack } else { RuleChange::MustBlock }(what.unwrap_or_default()))
        })?
    };
    p.eat("each (combat|turn)");
    part.lasting(p);
    p.expect("if able").map(|()| changes)
}

fn permission(p: &mut Parser, part: &mut Part) -> Option<Vec<RuleChange>> {
    p.expect("can")?;
    if p.eat("attack") {
        part.lasting(p);
        return p.expect("as though (it|they) didn't have defender").map(|()| vec![RuleChange::AttacksDespiteDefender]);
    }
    p.expect("block")?;
    if let Some(only) = p.after("only", test) {
        return Some(vec![RuleChange::CantBlock(only.negated())]);
    }
    let extra = match p.eat("any number of creatures") {
        true => None,
        false => {
            let more = p.after("an additional", |p| u32::try_from(phrases::number(p).unwrap_or(1)).ok())?;
            p.expect("creature[s] [each combat]").map(|()| Some(more))?
        }
    };
    Some(vec![RuleChange::ExtraBlocks(extra)])
}

fn untapping(p: &mut Parser, part: &mut Part) -> Option<Vec<RuleChange>> {
    p.expect("(doesn't|don't) untap during")?;
    let (change, once) = p.pick(&[
        ("your", (RuleChange::DoesntUntapForYou, Duration::YourNextUntapStep)),
        ("(its|their) controller[s] 's", (RuleChange::DoesntUntap, Duration::NextUntapStep)),
    ])?;
    if p.eat("next") {
        part.duration = Some(once);
    }
    p.expect("untap step[s]").map(|()| vec![change])
}

fn other(p: &mut Parser, part: &mut Part) -> Option<Vec<RuleChange>> {
    if p.eat("(its|their) activated abilities") {
        return cant_be_activated(p, part).map(|change| vec![change]);
    }
    let by_toughness = "assign[s] combat damage equal to (its|their) toughness rather than (its|their) power";
    p.expect(by_toughness).map(|()| vec![RuleChange::AssignsByToughness])
}

pub(super) fn cant_be_activated(p: &mut Parser, part: &mut Part) -> Option<RuleChange> {
    p.expect("can't be activated")?;
    part.lasting(p);
    Some(RuleChange::CantActivate(p.eat("unless they're mana abilities").then_some(AbilityClass::NotMana)))
}
