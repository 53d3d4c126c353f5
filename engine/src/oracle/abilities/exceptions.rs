//! Statements that make an exception to one rule of the game.

use super::filters::{itself, player_test, rule, yours};
use super::{costs, events};
use crate::model::{
    Ability, Amount, Change, Cost, Duration, Effect, Filter, Pattern, Ref, Role, RuleChange, Static, Triggered, Verb,
};
use crate::oracle::cursor::Parser;
use crate::oracle::{effects, phrases};
use crate::vocabulary::{CardType, KeywordName};

/// What is affected, and how.
type Exception = (Ref, Vec<Change>);

pub(super) fn exception(p: &mut Parser) -> Option<Exception> {
    p.first(&[barred_from_combat, devotion, loyalty_costs, shallow_search, spending_on_abilities, endowed_spells])
}

fn count(p: &mut Parser) -> Option<u32> {
    u32::try_from(phrases::number(p)?).ok()
}

/// "Your opponents can't block with red creatures"
fn barred_from_combat(p: &mut Parser) -> Option<Exception> {
    p.find_in_sentence("can't (attack|block) with")?;
    let players = Ref::all(player_test(p)?);
    let bars = [
        ("can't attack with", RuleChange::CantAttack(Filter::Any)),
        ("can't block with", RuleChange::CantBlock(Filter::Any)),
    ];
    let bar = p.pick(&bars)?;
    let creatures = phrases::description(p).filter(|creatures| creatures.noun.plural)?.filter;
    Some((Ref::all(creatures.and(Filter::ControlledBy(players))), rule(bar)))
}

/// CR 700.5a. The engine finds it only as a printed ability with no condition.
fn devotion(p: &mut Parser) -> Option<Exception> {
    let opens_line = p.position() == 0 || p.token(p.position() - 1) == "\n";
    let more = p.after("your devotion to each color and each combination of colors is increased by", count)?;
    (opens_line && p.sees(".")).then(|| (Ref::You, rule(RuleChange::ExtraDevotion(more))))
}

/// Keywords that a spell can use although the card lacked them, and that ask nothing of where or when it is cast.
fn gains(p: &mut Parser) -> Option<Vec<Change>> {
    let gain = |ability: Ability| match &ability {
        Ability::Keyword(keyword) if keyword.costs.is_empty() && keyword.name != KeywordName::Flash => {
            Some(Change::Gain(ability))
        }
        _ => None,
    };
    super::granted_abilities(p)?.into_iter().map(gain).collect()
}

/// CR 610.5: "Creature spells you cast gain haste as you cast them", "as you cast a spell, it gains lifelink".
fn endowed_spells(p: &mut Parser) -> Option<Exception> {
    p.find_in_sentence("as you cast")?;
    let (spells, changes) = match p.eat("as you cast (a|an)") {
        true => (super::casting::spells(p)?, p.after(", it gains", gains)?),
        false => (
            super::casting::spells(p).filter(|_| p.sees_at(p.position() - 2, "you cast"))?,
            p.after("gain", gains).filter(|_| p.eat("as you cast them"))?,
        ),
    };
    Some((Ref::You, rule(RuleChange::SpellsGain(spells, changes))))
}

/// CR 611.2f: "The next creature spell you cast this turn has convoke"
pub(super) fn next_spell(p: &mut Parser) -> Option<Effect> {
    let stop = p.find_in_sentence("you cast this turn");
    let spells =
        p.after("the next", |p| p.stopping_at(stop, super::casting::spells)).filter(|_| p.eat("you cast this turn"))?;
    let rules = [
        ("can't be countered", RuleChange::CantBeCountered),
        ("can be cast as though it had flash", RuleChange::AsIfFlash),
    ];
    let changes = p.pick(&rules).map(rule).or_else(|| p.after("has", gains))?;
    Some(Effect::Apply(Ref::You, rule(RuleChange::NextSpellGains(spells, changes)), Duration::EndOfTurn))
}

/// CR 606.5
fn loyalty_costs(p: &mut Parser) -> Option<Exception> {
    let costs = p.after("planeswalkers 's loyalty abilities you activate cost an additional", costs::loyalty)?;
    let [Cost::Loyalty(Amount::N(more))] = costs[..] else { return None };
    p.expect("to activate")?;
    Some((Ref::all(yours(Filter::permanent(CardType::Planeswalker))), rule(RuleChange::ExtraLoyalty(more))))
}

/// CR 701.23f
fn shallow_search(p: &mut Parser) -> Option<Exception> {
    p.find_in_sentence("would search")?;
    let players = p.after("if", player_test)?;
    let depth = p.after("would search a library, (that player|you|they) search[es] the top", count)?;
    p.expect("cards of that library instead").map(|()| (Ref::all(players), rule(RuleChange::SearchesOnlyTop(depth))))
}

/// CR 609.4b
fn spending_on_abilities(p: &mut Parser) -> Option<Exception> {
    let color = p.after("you may spend", phrases::color)?;
    p.after("mana as though it were mana of any color to pay the activation costs of", itself)?;
    p.expect("'s abilities").map(|()| (Ref::This, rule(RuleChange::AbilitiesTakeAsAnyColor(color))))
}

/// CR 603.11: a static ability, and the triggered ability that is linked to it.
pub(super) fn revealed_draws(p: &mut Parser) -> Option<Vec<Ability>> {
    p.expect("reveal the first card you draw each turn. whenever you reveal")?;
    let stop = p.find_in_sentence("this way");
    let card = p.stopping_at(stop, phrases::indefinite).filter(|_| p.eat("this way,"))?;
    let event =
        events::Event::new(Verb::Performs(crate::keywords::REVEALS_DRAW), Role::Subject).with(Role::Subject, card);
    let on: Pattern = event.pattern.clone().other(Filter::THIS);
    let body = p.within(Default::default(), |p| {
        events::mention(p, &[event]);
        effects::body(p)
    })?;
    Some(vec![
        Ability::Static(Box::new(Static { changes: rule(RuleChange::RevealsFirstDraw), ..Static::default() })),
        Ability::Triggered(Box::new(Triggered { on: vec![on], body, ..Triggered::default() })),
    ])
}
