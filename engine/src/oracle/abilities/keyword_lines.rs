//! Keyword abilities with their parameters (CR 702), on a line of their own or granted.

use super::filters::{any_of, unzoned};
use super::{costs, lines};
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::oracle::scope::Scope;
use crate::vocabulary::*;

/// What is written after a keyword's name.
enum Parameters {
    None,
    Number,
    Cost,
    NumberAndCost,
    /// A form of its own, or one that the compiler lacks.
    Other,
}

#[rustfmt::skip]
fn parameters(name: KeywordName) -> Parameters {
    use KeywordName::*;
    match name {
        Rampage | Fading | Amplify | Bushido | Soulshift | Dredge | Bloodthirst | Graft | Ripple | Absorb | Frenzy
        | Poisonous | Hideaway | Annihilator | Tribute | Renown | Crew | Fabricate | Afflict | Afterlife | Casualty
        | Toxic | Backup | Saddle | Mobilize | Firebending | Teamwork => Parameters::Number,
        Ward | CumulativeUpkeep | Buyback | Cycling | Echo | Kicker | Multikicker | Flashback | Madness | Morph | Megamorph
        | Entwine | Ninjutsu | Transmute | Replicate | Recover | AuraSwap | Fortify | Transfigure | Evoke | Prowl | Unearth
        | LevelUp | Miracle | Overload | Scavenge | Bestow | Outlast | Dash | Surge | Escalate | Embalm | Eternalize
        | Spectacle | Escape | Mutate | Encore | Foretell | Disturb | Cleave | Reconfigure | Blitz | Squad | Disguise | Plot
        | MoreThanMeetsTheEye | Freerunning | Offspring | Harmonize | Warp | Mayhem | WebSlinging | Sneak => Parameters::Cost,
        Suspend | Reinforce | Awaken | Impending => Parameters::NumberAndCost,
        Enchant | Equip | Landwalk | Protection | Hexproof | Affinity | Splice | Offering | Champion | Vanishing | Partner
        | Forecast | Companion | Boast | Visit | Prototype | Craft | Solved | Gift | Exhaust | MaxSpeed | PowerUp | Spree
        | Tiered | Devour | Modular | Emerge => Parameters::Other,
        _ => Parameters::None,
    }
}

/// One keyword; several for "protection from red and from blue" (CR 702.16g).
pub(in crate::oracle) fn keywords(p: &mut Parser) -> Option<Vec<Keyword>> {
    p.first(&[named, |p| compound(p).map(|keyword| vec![keyword])])
}

fn named(p: &mut Parser) -> Option<Vec<Keyword>> {
    if p.eat("choose a background|doctor 's companion|friends forever") {
        return Some(vec![Keyword::plain(KeywordName::Partner)]);
    }
    let name = p.pick(&[("totem armor", KeywordName::UmbraArmor)]).or_else(|| phrases::keyword_name(p))?;
    p.eat("!");
    let mut keyword = Keyword::plain(name);
    // CR 702.19c
    if name == KeywordName::Trample && p.eat("over planeswalkers") {
        keyword.quality = Some(Filter::of(CardType::Planeswalker));
    }
    // CR 702.33b
    if name == KeywordName::Kicker
        && let Some(both) = p.attempt(|p| Some([costs::mana(p)?, p.after("and/or", costs::mana)?]))
    {
        return Some(both.map(|cost| Keyword { costs: vec![cost], ..keyword.clone() }).into());
    }
    match parameters(name) {
        Parameters::None => {}
        Parameters::Number => keyword.number = Some(number(p)?),
        Parameters::Cost => keyword.costs = cost(p)?,
        Parameters::NumberAndCost => {
            keyword.number = Some(number(p)?);
            keyword.costs = p.after("—", costs::listed_costs)?;
        }
        Parameters::Other => return special(p, keyword),
    }
    Some(vec![keyword])
}

fn special(p: &mut Parser, mut keyword: Keyword) -> Option<Vec<Keyword>> {
    let described = |p: &mut Parser| phrases::description(p).map(|what| what.filter);
    match keyword.name {
        KeywordName::Hexproof if !p.sees("from") => {}
        KeywordName::Protection | KeywordName::Hexproof => {
            let qualities = p.list("and", |p| p.after("from", qualities))?.concat();
            return Some(
                qualities.into_iter().map(|quality| Keyword { quality: Some(quality), ..keyword.clone() }).collect(),
            );
        }
        KeywordName::Enchant => keyword.quality = Some(described(p)?),
        KeywordName::Affinity => keyword.quality = Some(p.after("for", described)?),
        KeywordName::Champion => keyword.quality = Some(p.after("a|an", described)?),
        KeywordName::Equip => {
            keyword.quality = described(p).map(unzoned);
            keyword.costs = cost(p)?;
        }
        KeywordName::Splice => {
            let kinds = p.after("onto", |p| p.list("or", phrases::type_part))?;
            keyword.quality = Some(any_of(kinds.into_iter().map(Filter::Type).collect()));
            keyword.costs = cost(p)?;
        }
        KeywordName::Vanishing => keyword.number = number(p),
        KeywordName::Devour => {
            keyword.quality = phrases::type_part(p).map(Filter::Type);
            keyword.number = Some(number(p)?);
        }
        // CR 702.44c
        KeywordName::Modular if p.eat("— sunburst") => keyword.number = Some(Amount::ColorsSpent(Ref::This)),
        KeywordName::Modular => keyword.number = Some(number(p)?),
        KeywordName::Emerge => {
            keyword.quality = p.after("from", phrases::type_part).map(Filter::Type);
            keyword.costs = cost(p)?;
        }
        KeywordName::Craft => {
            p.expect("with")?;
            keyword.number = Some(Amount::N(phrases::number(p).unwrap_or(1)));
            keyword.quality = Some(Filter::Type(phrases::type_part(p)?));
            keyword.costs = cost(p)?;
        }
        KeywordName::Prototype => {
            keyword.costs = vec![costs::mana(p)?];
            let (power, toughness) = p.after("—", super::descriptors::size)?;
            let size = vec![
                Filter::Power(Comparison::Equal, Box::new(power)),
                Filter::Toughness(Comparison::Equal, Box::new(toughness)),
            ];
            keyword.quality = Some(Filter::And(size));
        }
        KeywordName::Gift => {
            p.expect("a|an")?;
            let start = p.position();
            while !p.at_line_end() {
                p.advance();
            }
            keyword.quality = Some(Filter::Named(Name::new(&p.written(start..p.position()).to_lowercase())));
        }
        KeywordName::Partner if p.eat("with") => keyword.quality = Some(Filter::Named(rest_of_line(p)?)),
        // CR 702.124i: the label matters only in building a deck.
        KeywordName::Partner => drop(p.eat("— (friends forever|character select|survivors|father & son)")),
        _ => return None,
    }
    Some(vec![keyword])
}

fn rest_of_line(p: &mut Parser) -> Option<Name> {
    let start = p.position();
    while !p.at_line_end() {
        p.advance();
    }
    let last = p.written(p.position().saturating_sub(1)..p.position());
    last.starts_with(char::is_uppercase).then(|| Name::new(p.written(start..p.position())))
}

fn number(p: &mut Parser) -> Option<Amount> {
    if p.sees("x") { phrases::quantity(p) } else { phrases::number(p).map(Amount::N) }
}

fn cost(p: &mut Parser) -> Option<Vec<Cost>> {
    p.after("—", costs::listed_costs).or_else(|| {
        let options = p.list("or", costs::mana)?;
        let named = |cost: Cost| match &cost {
            Cost::Mana(mana) => Some((Name::new(&mana.to_string()), vec![cost])),
            _ => None,
        };
        if options.len() == 1 {
            Some(options)
        } else {
            Some(vec![Cost::OneOf(options.into_iter().map(named).collect::<Option<_>>()?)])
        }
    })
}

/// "Swampwalk", "nonbasic landwalk", "basic landcycling {1}", "Wizardcycling {3}".
fn compound(p: &mut Parser) -> Option<Keyword> {
    let adjective = match p.eat("nonbasic") {
        true => Filter::of(Supertype::Basic).negated(),
        false => phrases::type_part(p).map_or(Filter::Any, Filter::Type),
    };
    let (name, kind) = p.word(|word| {
        let walk = word.strip_suffix("walk").map(|kind| (KeywordName::Landwalk, kind));
        let (name, kind) = walk.or(word.strip_suffix("cycling").map(|kind| (KeywordName::Cycling, kind)))?;
        Some((name, TypePart::from_lowercase(kind)?))
    })?;
    let costs = if name == KeywordName::Cycling { cost(p)? } else { Vec::new() };
    Some(Keyword { quality: Some(adjective.and(Filter::Type(kind))), costs, ..Keyword::plain(name) })
}

/// CR 702.16a
fn qualities(p: &mut Parser) -> Option<Vec<Filter>> {
    if p.eat("all colors|each color") {
        return Some(Color::ALL.map(Filter::Color).into());
    }
    let fixed = [
        ("everything", Filter::Any),
        ("the chosen color|that color|the color of your choice", Filter::ChosenColor),
        ("the chosen player", Filter::ControlledBy(Ref::ChosenPlayer)),
        ("each of your opponents", Filter::ControlledBy(Ref::opponents())),
        ("the chosen [card] name", Filter::ChosenName),
    ];
    let adjectives = [
        ("multicolored", Filter::Multicolored),
        ("monocolored", Filter::Monocolored),
        ("colorless", Filter::Colorless),
    ];
    let plural =
        |p: &mut Parser| phrases::description(p).filter(|what| what.noun.plural).map(|what| unzoned(what.filter));
    let quality = p.pick(&fixed).or_else(|| p.attempt(plural)).or_else(|| p.pick(&adjectives));
    let quality = quality.or_else(|| phrases::color(p).map(Filter::Color));
    Some(vec![quality.or_else(|| phrases::type_part(p).map(Filter::Type))?])
}

/// Keywords that the engine has.
pub(super) fn supported(p: &mut Parser) -> Option<Vec<Ability>> {
    let defined = |keyword: &Keyword| crate::keywords::definition(keyword).is_some();
    // Looking first keeps a keyword that the engine lacks inside the words that are reported.
    if p.lookahead(keywords).is_some_and(|found| !found.iter().all(defined)) {
        return None;
    }
    Some(keywords(p)?.into_iter().map(|keyword| Ability::Keyword(Box::new(keyword))).collect())
}

pub(super) fn keyword_line(p: &mut Parser) -> Option<Vec<Ability>> {
    let read = |p: &mut Parser| phrases::with_x(p, supported);
    let mut all = read(p)?;
    while let Some(more) = p.after(",|;", read) {
        all.extend(more);
    }
    p.eat(".");
    p.at_line_end().then_some(all)
}

/// `flying, haste, and "…"`
pub(in crate::oracle) fn granted_abilities(p: &mut Parser) -> Option<Vec<Ability>> {
    abilities_in(p, &Scope { is_granted: true, ..Scope::default() })
}

/// The same, with each quotation read in this scope.
pub(super) fn abilities_in(p: &mut Parser, scope: &Scope) -> Option<Vec<Ability>> {
    let one = |p: &mut Parser| {
        let quoted = p.after("“", |p| p.within(scope.clone(), lines::line).filter(|_| p.eat("”")));
        // A keyword reads its number for the object that has it, but the text's X is that of its own source.
        let own_x =
            p.scope().x.is_none() || p.scope().subject.as_ref().is_some_and(|subject| subject.reference == Ref::This);
        let start = p.position();
        quoted
            .or_else(|| p.attempt(|p| supported(p).filter(|_| own_x || !super::filters::said_since(p, start, "x|{x}"))))
            .filter(|granted| !granted.iter().any(crate::oracle::rewording::needs_printed_text))
    };
    let mut all = p.list("and", one)?.concat();
    while let Some(more) = p.after("[,] and", one) {
        all.extend(more);
    }
    Some(all)
}
