//! Changes to the rules for players (CR 613.11).

use super::casting;
use super::filters::rule;
use super::predicates::Part;
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;

pub(super) fn rule_change(p: &mut Parser, part: &mut Part) -> Option<Vec<Change>> {
    let changes = if p.eat("can't") {
        let start = p.position();
        let changes = p.list("or", |p| forbidden(p, part))?;
        // In "play lands or cast spells from your hand" the zone is that of the lands too.
        (!changes.contains(&RuleChange::CantPlayLands) || !super::filters::said_since(p, start, "from"))
            .then_some(changes)?
    } else if let Some(changes) = p.after("may", |p| permitted(p, part)) {
        changes
    } else {
        part.duration = None;
        vec![p.pick(&[
            ("(has|have) no maximum hand size", RuleChange::NoMaximumHandSize),
            ("play[s] with the top card of (your|their) (library|libraries) revealed", RuleChange::RevealsTopOfLibrary),
            ("play[s] with (your|their) hand[s] revealed", RuleChange::RevealsHand),
            ("(don't|doesn't) lose unspent mana as steps and phases end", RuleChange::KeepsMana),
            ("can cast spells only any time (they|you) could cast a sorcery", RuleChange::CastsOnlyAsSorcery),
        ])?]
    };
    Some(changes.into_iter().map(Change::Rule).collect())
}

fn forbidden(p: &mut Parser, _: &mut Part) -> Option<RuleChange> {
    let by_each = |verb| Pattern::new(verb).player(Filter::Is(Ref::Each));
    let forbid = |verb| RuleChange::Forbid(Box::new(by_each(verb)));
    if let Some(most) = p.after("cast more than", phrases::number) {
        let spells = casting::spells(p)?;
        return p.expect("each turn").and(u32::try_from(most).ok()).map(|most| RuleChange::SpellLimit(spells, most));
    }
    if let Some(most) = p.after("untap more than", phrases::number) {
        let what = phrases::description(p).filter(|_| p.eat("during (their|your) untap step[s]"))?.filter;
        return Some(RuleChange::UntapLimit(what, u32::try_from(most).ok()?));
    }
    if let Some(most) = p.after("block with more than", phrases::number) {
        return p.expect("creature[s]").and(u32::try_from(most).ok()).map(RuleChange::BlockerLimit);
    }
    if let Some(spells) = p.after("cast", casting::spells) {
        return Some(RuleChange::CantCast(spells));
    }
    if let Some(most) = p.after("draw more than", phrases::number) {
        p.expect("card[s] each turn")?;
        let drawn = Amount::TimesThisTurn(Box::new(by_each(Verb::Draws))).at_least(most);
        let drawer = Filter::Is(Ref::Each).and(Filter::Where(Box::new(drawn)));
        return Some(RuleChange::Forbid(Box::new(Pattern::new(Verb::Draws).player(drawer))));
    }
    if let Some(kind) =
        p.after("get", |p| phrases::counter_kind(p).map(Some).or_else(|| p.expect("counters").map(|()| None)))
    {
        return Some(RuleChange::Forbid(Box::new(
            Pattern::new(Verb::PutsCounters(kind)).subject(Filter::Is(Ref::Each)),
        )));
    }
    p.pick(&[
        ("gain life", forbid(Verb::GainsLife)),
        ("lose life", forbid(Verb::LosesLife)),
        ("draw cards", forbid(Verb::Draws)),
        ("search libraries", forbid(Verb::Searches)),
        ("lose the game", forbid(Verb::LosesGame)),
        ("win the game", RuleChange::CantWin),
        ("play lands", RuleChange::CantPlayLands),
    ])
}

fn permitted(p: &mut Parser, part: &mut Part) -> Option<Vec<RuleChange>> {
    if let Some(extra) = p.after("play", extra_lands) {
        part.lasting(p);
        (part.duration.is_some() || p.eat("(on|during) each of (your|their) turns|each turn")).then_some(())?;
        return Some(vec![RuleChange::ExtraLands(extra)]);
    }
    let fixed = p.pick(&[
        ("look at the top card of your library any time", RuleChange::SeesTopOfLibrary),
        ("spend mana as though it were mana of any color", RuleChange::SpendsAsAnyColor),
    ]);
    fixed.map(|change| vec![change]).or_else(|| p.attempt(|p| as_if_flash(p, part))).or_else(|| {
        part.duration = None;
        casting::permission(p, false)
    })
}

fn extra_lands(p: &mut Parser) -> Option<u32> {
    let extra = if p.eat("an") { 1 } else { p.after("[up to]", phrases::number)? };
    p.expect("additional land[s]").and(u32::try_from(extra).ok())
}

fn as_if_flash(p: &mut Parser, part: &mut Part) -> Option<Vec<RuleChange>> {
    let spells = p.after("cast", casting::spells)?;
    part.lasting(p);
    p.expect("as though they had flash").map(|()| vec![RuleChange::CastsAsIfFlash(spells)])
}

/// "Your maximum hand size is reduced by two"
pub(super) fn hand_size(p: &mut Parser) -> Option<(Ref, Vec<Change>)> {
    let whose = phrases::possessive(p)?;
    p.expect("maximum hand size is")?;
    let change = match p.pick(&[("increased by", 1), ("reduced by", -1)]) {
        Some(sign) => RuleChange::AddMaximumHandSize(phrases::amount(p)?.times(sign)),
        None => RuleChange::SetMaximumHandSize(p.after("[equal to]", phrases::amount)?),
    };
    Some((whose, rule(change)))
}
