//! What players do to themselves: life, cards, choices and turns.

use super::actions::ends_object;
use crate::model::{Amount, Choice, Chooser, Count, Effect, Filter, Palette, Pick, Ref, Var};
use crate::model::{Duration, Pattern, Replacement, Rewrite, Scope, Uses, Verb};
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::oracle::scope::{Class, Noun};
use crate::vocabulary::{CardType, Color, Mana, Step, Zone};
use crate::{Daytime, Designation};

/// "Three cards", "a card for each …", "cards equal to …", for any `unit`.
pub(super) fn measure(p: &mut Parser, unit: &str) -> Option<Amount> {
    p.attempt(|p| {
        if let Some(amount) = p.pick(&[("another", Amount::N(1))]).or_else(|| phrases::quantity(p)) {
            p.eat("additional|more");
            p.expect(unit)?;
            let more = p
                .after("plus", phrases::number)
                .or_else(|| p.after("minus", phrases::number).map(|less| -less))
                .map(Amount::N);
            return Some(
                more.map_or_else(|| phrases::scaled(p, amount.clone()), |more| Amount::Sum(vec![amount.clone(), more])),
            );
        }
        p.eat("a number of|an amount of");
        p.expect(unit)?;
        p.after("equal to", phrases::amount)
    })
}

pub(super) fn draw(p: &mut Parser) -> Option<Effect> {
    let Some(most) = p.after("up to", |p| measure(p, "card[s]")) else {
        return measure(p, "card[s]").map(Effect::Draw);
    };
    let var = p.new_var()?;
    let number = Effect::Choose(Pick::Number(Amount::N(0), most)).bind(p.use_var(var));
    Some(Effect::Sequence(vec![number, Effect::Draw(Amount::Var(var))]))
}

pub(super) fn mill(p: &mut Parser) -> Option<Effect> {
    let half = |p: &mut Parser| {
        let library = Filter::In(Zone::Library).and(Filter::OwnedBy(Ref::Actor));
        p.after("half", |p| phrases::own(p, "library").and_then(|()| phrases::rounding(p)))
            .map(|rounding| Amount::Half(Box::new(Amount::Count(Ref::all(library))), rounding))
    };
    measure(p, "card[s]").or_else(|| half(p)).map(Effect::Mill)
}

pub(super) fn gain_life(p: &mut Parser) -> Option<Effect> {
    measure(p, "life").map(Effect::GainLife)
}

pub(super) fn lose_life(p: &mut Parser) -> Option<Effect> {
    let half = p
        .after("half", |p| phrases::own(p, "life").and_then(|()| phrases::rounding(p)))
        .map(|rounding| Amount::Half(Box::new(Amount::Life(Ref::Actor)), rounding));
    half.or_else(|| measure(p, "life")).map(Effect::LoseLife)
}

pub(super) fn discard(p: &mut Parser) -> Option<Effect> {
    let hand = || Ref::all(Filter::Card.and(Filter::In(Zone::Hand)).and(Filter::OwnedBy(Ref::Actor)));
    if p.after("all the cards in", |p| phrases::own(p, "hand")).is_some() {
        return Some(Effect::Discard(hand()));
    }
    if let Some(amount) = p.after("[a number of] cards equal to", phrases::amount) {
        return Some(Effect::Discard(Ref::chosen(hand(), Count::Exactly(amount))));
    }
    phrases::references(p, |p| phrases::reference_in(p, Zone::Hand), ends_object)
        .map(|cards| Effect::Discard(cards.reference))
}

/// CR 614.10: "your next draw step".
pub(super) fn skip(p: &mut Parser) -> Option<Effect> {
    phrases::own(p, "next")?;
    let step = p.pick(&[
        ("untap step", Step::Untap),
        ("upkeep [step]", Step::Upkeep),
        ("draw step", Step::Draw),
        ("combat phase", Step::BeginningOfCombat),
    ])?;
    // The replacement effect outlives this instruction's actor.
    let player = p.new_var()?;
    let on = Pattern::new(Verb::Begins(step)).player(Filter::Is(Ref::Var(p.use_var(player))));
    let skips =
        Replacement { on, condition: None, rewrites: vec![Rewrite::Instead(Effect::Nothing)], scope: Scope::default() };
    Some(Effect::Sequence(vec![
        Effect::Select(Ref::Actor).bind(player),
        Effect::Replace(Box::new(skips), Uses::Once, Duration::Forever),
    ]))
}

/// "Life totals with target opponent".
pub(super) fn exchange_life(p: &mut Parser) -> Option<Effect> {
    let other = p
        .after("life totals with", phrases::player)
        .filter(|other| !other.noun.plural && !matches!(other.reference, Ref::Chosen(_)))?;
    Some(Effect::ExchangeLife(Ref::Actor, other.reference))
}

pub(super) fn become_designated(p: &mut Parser) -> Option<Effect> {
    p.expect("the monarch").map(|()| Effect::Designate(Designation::Monarch))
}

pub(super) fn choose(p: &mut Parser) -> Option<Effect> {
    if let Some(palette) = p.after("a color", narrowed_colors) {
        return Some(Effect::Choose(Pick::Color(palette)));
    }
    if let Some(low) = p.after("a number (between|from)", phrases::number) {
        let high = p.after("and|to", phrases::number)?;
        // The instruction is about to be bound to the next outcome.
        let scope = p.scope_mut();
        scope.that_much = Some(Amount::Var(Var(scope.vars)));
        return Some(Effect::Choose(Pick::Number(Amount::N(low), Amount::N(high))));
    }
    let picks = [
        ("a color", Pick::Color(Palette::AnyColor)),
        ("a creature type", Pick::CreatureType),
        ("a basic land type", Pick::BasicLandType),
    ];
    let name = |p: &mut Parser| phrases::description(p).filter(|card| card.noun.class == Class::Card && p.eat("name"));
    if let Some(card) = p.after("a|an", name) {
        let other = p.after("other than (a|an)", name).map_or(Filter::Any, |barred| barred.filter.negated());
        return Some(Effect::Choose(Pick::CardName(card.filter.and(other))));
    }
    if let Some(pick) = p.pick(&picks) {
        return Some(Effect::Choose(pick));
    }
    if let Some(players) =
        p.pick(&[("an opponent|one of your opponents", Filter::Opponent), ("a player", Filter::Player)])
    {
        if p.eat("at random") {
            let choice =
                Ref::Chosen(Box::new(Choice { from: Ref::all(players), count: Count::ONE, chooser: Chooser::Random }));
            p.mention(choice.clone(), Noun::one(Class::Player));
            // Only the rest of this ability can speak of that player.
            return (!p.line_has_before("as (~|this)")).then_some(Effect::Select(choice));
        }
        p.mention(Ref::ChosenPlayer, Noun::one(Class::Player));
        return Some(Effect::Choose(Pick::Player(players)));
    }
    if let Some(each) = p.attempt(one_of_each_type) {
        return Some(each);
    }
    // Only the ability's controller chooses its targets.
    let targets = Some(p.scope().targets.len()).filter(|_| p.sees_at(p.position() - 1, "chooses"));
    let chosen = phrases::references(p, phrases::reference, ends_object)?;
    targets.is_none_or(|before| before == p.scope().targets.len()).then_some(Effect::Select(chosen.reference))
}

/// "A permanent they control of each permanent type". One permanent may be chosen for several of its types.
fn one_of_each_type(p: &mut Parser) -> Option<Effect> {
    use CardType::{Artifact, Battle, Creature, Enchantment, Land, Planeswalker};
    let all = phrases::indefinite(p).filter(|_| p.eat("of each permanent type"))?.filter;
    let one = |kind| Ref::chosen(Ref::all(all.clone().and(Filter::of(kind))), Count::ONE);
    let chosen = Ref::Union([Artifact, Battle, Creature, Enchantment, Land, Planeswalker].map(one).into());
    // The instruction is about to be bound to the next outcome.
    let scope = p.scope_mut();
    scope.unchosen = Some((Ref::all(all), Var(scope.vars)));
    Some(Effect::Select(chosen))
}

/// "Other than black", "of a permanent you control".
fn narrowed_colors(p: &mut Parser) -> Option<Palette> {
    if let Some(barred) = p.after("other than", phrases::color) {
        let others = Color::ALL.into_iter().filter(|&color| color != barred);
        return others.map(|color| Mana::of(color.into(), 1)).reduce(Mana::plus).map(Palette::Of);
    }
    p.after("of", phrases::indefinite).map(|objects| Palette::ColorsOf(Ref::all(objects.filter)))
}

/// Instructions whose verb has few other uses.
pub(super) fn whole_phrase(p: &mut Parser) -> Option<Effect> {
    let optional = p.sees_at(p.position().wrapping_sub(1), "may");
    if p.eat(if optional { "repeat this process any number of times" } else { "repeat this process" }) {
        // Under no condition, or for each of several players, it would mean something else.
        (p.sees(".") && (optional || p.line_has_before("if"))).then_some(())?;
        let again = p.new_var()?;
        p.scope_mut().repeats = Some(again);
        return Some(Effect::Nothing.bind(p.use_var(again)));
    }
    if p.eat("flip a coin until you lose a flip") {
        let (won, wins) = (p.new_var()?, p.new_var()?);
        p.note_outcome(wins, "flipped until");
        return Some(Effect::Loop(won, Box::new(Effect::FlipCoin.bind(p.use_var(won)))).bind(wins));
    }
    let fixed = [
        ("take[s] an extra turn after this one", Effect::ExtraTurn),
        ("skip your next turn|skip[s] their next turn", Effect::SkipNextTurn),
        ("end the turn", Effect::EndTurn),
        ("the game is a draw", Effect::DrawGame),
        ("win[s] the game", Effect::WinGame),
        ("lose[s] the game", Effect::LoseGame),
        ("flip[s] a coin", Effect::FlipCoin),
        ("it becomes day", Effect::SetDaytime(Daytime::Day)),
        ("it becomes night", Effect::SetDaytime(Daytime::Night)),
        (
            "after this main phase, there is an additional combat phase followed by an additional main phase",
            Effect::ExtraCombat,
        ),
        ("roll[s] a six-sided die", Effect::Roll(6)),
    ];
    if let Some(effect) = p.pick(&fixed) {
        return Some(effect);
    }
    // Outside combat, this wording would give no second main phase.
    const COMBAT: &str = "after this [combat] phase, there is an additional combat phase|there is an additional combat phase after this phase";
    if p.sees(COMBAT) && p.line_has_before("attack[s]|combat|exert") && p.eat(COMBAT) {
        return Some(Effect::ExtraCombat);
    }
    let roll =
        |p: &mut Parser| p.word(|word| word.strip_prefix('d')?.parse().ok().filter(|sides| (2..=1000).contains(sides)));
    let turns = |p: &mut Parser| phrases::number(p).filter(|_| p.eat("extra turns after this one"));
    let set_life = |p: &mut Parser| {
        p.find_in_sentence("life total becomes")?;
        let whose = phrases::possessive(p).filter(|_| p.eat("life total becomes [equal to]"))?;
        Some(Effect::SetLife(phrases::amount(p)?).by(whose))
    };
    p.after("roll[s] a", roll)
        .map(Effect::Roll)
        .or_else(|| {
            p.after("take[s]", turns).map(|turns| Effect::Repeat(Amount::N(turns), Box::new(Effect::ExtraTurn)))
        })
        .or_else(|| p.after("flip", phrases::objects).map(|objects| Effect::Flip(objects.reference)))
        .or_else(|| p.attempt(set_life))
}

/// CR 500.10: "[you get] two additional upkeep steps after this phase".
pub(super) fn extra_upkeeps(p: &mut Parser) -> Option<Effect> {
    if p.line_has_before("upkeep") && p.eat("an additional upkeep step after this step") {
        return Some(Effect::RepeatUpkeep);
    }
    let times = phrases::quantity(p).filter(|_| p.eat("additional upkeep step[s] after this phase"))?;
    Some(Effect::Repeat(times, Box::new(Effect::ExtraUpkeep)))
}
