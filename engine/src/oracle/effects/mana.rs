//! Producing mana (CR 106).

use crate::model::{
    Amount, Body, Change, Condition, Effect, Filter, ManaKind, Palette, Production, Ref, Role, RuleChange, Spending,
};
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::oracle::scope::{Class, Scope};
use crate::vocabulary::{Color, Mana, ManaType};

fn symbols(p: &mut Parser) -> Option<Mana> {
    let symbol = |word: &str| {
        ManaType::ALL.into_iter().find(|kind| word.len() == 3 && kind.to_string().eq_ignore_ascii_case(word))
    };
    std::iter::from_fn(|| p.word(symbol)).map(|kind| Mana::of(kind, 1)).reduce(Mana::plus)
}

pub(super) fn add(p: &mut Parser) -> Option<Effect> {
    p.eat("an additional");
    let mut parts = p.list("and", |p| p.first(&[listed, described, cost_of]))?;
    p.eat("to (your|their|his or her) mana pool");
    if let [(kind, times)] = &mut parts[..] {
        // "{B} or {G} for each …" is a choice each time.
        if p.sees("for each") {
            match kind {
                ManaKind::Listed(options) if options.len() > 1 => {
                    options.iter().all(|option| option.total() == 1).then_some(())?;
                    *kind = ManaKind::AnyCombination(Palette::Of(options.iter().copied().reduce(Mana::plus)?));
                }
                ManaKind::AnyOne(Palette::ChosenColor)
                | ManaKind::Listed(_)
                | ManaKind::AnyCombination(_)
                | ManaKind::Unspent
                | ManaKind::CostOf(_) => {}
                ManaKind::AnyOne(palette) => {
                    *kind = (*times == Amount::N(1)).then(|| ManaKind::AnyCombination(palette.clone()))?
                }
            }
        }
        *times = phrases::scaled(p, times.clone());
    }
    let effects =
        parts.into_iter().map(|(mana, times)| Effect::AddMana(Box::new(Production { mana, times, only_for: None })));
    Some(super::tree::sequence(effects.collect()))
}

/// "For each color among permanents you control, add one mana of that color".
pub(super) fn each_color(p: &mut Parser) -> Option<Effect> {
    let objects = p.after("for each color among", |p| p.aside(phrases::objects))?.reference;
    let times = p.after(", add", phrases::quantity).filter(|_| p.eat("mana of that color"))?;
    let one = |color: Color| {
        let mana = ManaKind::Listed(vec![Mana::of(color.into(), 1)]);
        let add = Effect::AddMana(Box::new(Production { mana, times: times.clone(), only_for: None }));
        add.only_if(Condition::Matches(objects.clone(), Filter::Color(color)))
    };
    Some(Effect::Sequence(Color::ALL.map(one).into()))
}

/// "{R} or {G}", "three {R}", "an amount of {G} equal to …".
fn listed(p: &mut Parser) -> Option<(ManaKind, Amount)> {
    if let Some(mana) = p.after("an amount of", symbols) {
        p.eat("to your mana pool");
        return Some((ManaKind::Listed(vec![mana]), p.after("equal to", phrases::amount)?));
    }
    let times = phrases::quantity(p).unwrap_or(Amount::N(1));
    let options = p.list("or", symbols)?;
    if let ([one], Amount::N(1)) = (&options[..], &times)
        && one.total() == 1
        && p.eat("or one mana of the chosen color")
    {
        return Some((ManaKind::AnyOne(Palette::Either(vec![Palette::Of(*one), Palette::ChosenColor])), times));
    }
    Some((ManaKind::Listed(options), times))
}

/// "Two mana of any one color", "X mana in any combination of {R} and/or {G}".
fn described(p: &mut Parser) -> Option<(ManaKind, Amount)> {
    let times = p.eat("an amount of").then_some(None).or_else(|| phrases::quantity(p).map(Some))?;
    p.expect("[additional] mana [to your mana pool]")?;
    let kind = if p.eat("in any combination of") {
        let listed = |p: &mut Parser| p.list("and/or|and", symbols)?.into_iter().reduce(Mana::plus).map(Palette::Of);
        ManaKind::AnyCombination(p.attempt(listed).or_else(|| p.after("colors", colors))?)
    } else {
        p.expect("of")?;
        let earlier =
            p.scope().palette.clone().filter(|_| p.sees("that (type|color) instead") && p.eat("that (type|color)"));
        let palette = earlier.or_else(|| palette(p))?;
        p.scope_mut().palette = Some(palette.clone());
        ManaKind::AnyOne(palette)
    };
    Some((kind, times.or_else(|| p.after("equal to", phrases::amount))?))
}

fn palette(p: &mut Parser) -> Option<Palette> {
    if p.eat("the chosen color") || p.line_has_before("choose[s]|chosen") && p.eat("that color") {
        return Some(Palette::ChosenColor);
    }
    if p.eat("any [one] color") {
        return colors(p);
    }
    if p.eat("any type that (land|permanent|artifact [token]|creature) produced") {
        return Some(Palette::Produced);
    }
    if p.eat("any [one] type") {
        return producers(p).map(Palette::TypesProducibleBy);
    }
    let objects = p.after("any of", |p| p.aside(phrases::objects)).filter(|_| p.eat("'s colors"))?;
    Some(Palette::ColorsOf(objects.reference))
}

/// What narrows "any color".
fn colors(p: &mut Parser) -> Option<Palette> {
    if p.eat("in your commander's color identity") {
        return Some(Palette::CommanderIdentity);
    }
    let among = p.after("among", |p| p.aside(phrases::objects)).map(|objects| Palette::ColorsOf(objects.reference));
    Some(among.or_else(|| producers(p).map(Palette::ColorsProducibleBy)).unwrap_or(Palette::AnyColor))
}

/// "That a land you control could produce".
fn producers(p: &mut Parser) -> Option<Ref> {
    let sources = |p: &mut Parser| {
        let sources = match phrases::indefinite(p)?.filter {
            Filter::Is(only) => only,
            filter => Ref::all(filter),
        };
        p.expect("could produce").map(|()| sources)
    };
    p.after("that", sources).or_else(|| p.attempt(sources))
}

/// CR 106.6: what follows "Spend this mana only".
pub(super) fn spending(p: &mut Parser) -> Option<Spending> {
    let mut spending =
        Spending { spells: None, abilities: None, other_costs: false, spell_gains: Vec::new(), trigger: None };
    let kind = |p: &mut Parser| {
        p.eat("a|an");
        phrases::nominal(p).filter(|kind| kind.among.is_none() && !kind.other)
    };
    let spells = |p: &mut Parser| {
        let commander = p.eat("your commander").then(|| Filter::Commander.and(Filter::OwnedBy(Ref::You)));
        commander.or_else(|| kind(p).filter(|kind| kind.noun.class == Class::Spell).map(|kind| kind.filter))
    };
    if let Some(mut kinds) = p.after("to cast", |p| p.list("or|and", spells)) {
        spending.spells = if kinds.len() == 1 { kinds.pop() } else { Some(Filter::Or(kinds)) };
    }
    let lead = if spending.spells.is_some() {
        "(or|and) [to] activate (abilities|an ability)"
    } else {
        "to activate (abilities|an ability)"
    };
    if p.eat(lead) {
        spending.abilities = Some(if p.eat("of") { kind(p)?.test() } else { Filter::Any });
    }
    if p.eat(", and that spell can't be countered") {
        spending.spell_gains.push(Change::Rule(RuleChange::CantBeCountered));
    }
    (spending.spells.is_some() || spending.abilities.is_some()).then_some(spending)
}

/// CR 106.6: what follows "When that mana is spent to cast". The mana can be spent on anything.
pub(super) fn when_spent(p: &mut Parser) -> Option<Spending> {
    let trigger = p.within(Scope::default(), |p| {
        let spell =
            p.after("a|an", phrases::nominal).filter(|it| it.noun.class == Class::Spell && it.among.is_none())?;
        p.expect(",")?;
        p.mention(Ref::Event(Role::Subject), spell.noun);
        let effect = super::clauses::joined(p)?;
        let effect = super::tree::tidy(effect, &p.scope().used);
        Some(Box::new((spell.filter, Body { targets: p.scope().targets.clone(), effect, modal: None })))
    })?;
    Some(Spending {
        spells: Some(Filter::Any),
        abilities: Some(Filter::Any),
        other_costs: true,
        spell_gains: Vec::new(),
        trigger: Some(trigger),
    })
}

/// CR 701.10f
pub(super) fn double(p: &mut Parser) -> Option<Effect> {
    p.expect("the amount of each type of unspent mana (you|they) have")?;
    Some(Effect::AddMana(Box::new(Production { mana: ManaKind::Unspent, times: Amount::N(1), only_for: None })))
}

/// "Mana equal to that card's mana cost".
fn cost_of(p: &mut Parser) -> Option<(ManaKind, Amount)> {
    let object = p
        .after("mana equal to", phrases::objects)
        .filter(|it| !it.noun.plural && !matches!(it.reference, Ref::Chosen(_)))?;
    p.expect("'s mana cost").map(|()| (ManaKind::CostOf(object.reference), Amount::N(1)))
}
