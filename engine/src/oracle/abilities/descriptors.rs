//! Descriptions of what something is or becomes: "a 3/3 green Elk creature with trample" (CR 205.1).

use super::entering;
use super::keyword_lines::abilities_in;
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::oracle::scope::Scope;
use crate::vocabulary::*;

#[derive(Default)]
pub(super) struct Descriptor {
    pub size: Option<(Amount, Amount)>,
    pub colors: Option<Colors>,
    pub types: TypeLine,
    /// As they are written.
    pub subtypes: Vec<TypePart>,
}

/// "3/3", "X/X"
pub(super) fn size(p: &mut Parser) -> Option<(Amount, Amount)> {
    let x = p.scope().x.clone().unwrap_or(Amount::X);
    let half = |text: &str| match text {
        "x" => Some(x.clone()),
        _ => text.parse().ok().filter(|_| text.starts_with(|first: char| first.is_ascii_digit())).map(Amount::N),
    };
    p.word(|word| word.split_once('/').and_then(|(power, toughness)| half(power).zip(half(toughness))))
}

fn colors(p: &mut Parser) -> Option<Colors> {
    let named = p.pick(&[("colorless", Vec::new()), ("all colors", Color::ALL.into())]);
    named.or_else(|| p.list("and", phrases::color)).map(|colors| Colors(colors.into_iter().collect()))
}

pub(super) fn descriptor(p: &mut Parser) -> Option<Descriptor> {
    let start = p.position();
    let mut found = Descriptor::default();
    loop {
        if let Some(size) = found.size.is_none().then(|| size(p)).flatten() {
            found.size = Some(size);
        } else if let Some(colors) = found.colors.is_none().then(|| colors(p)).flatten() {
            found.colors = Some(colors);
        } else if let Some(part) = phrases::type_part(p) {
            found.types.insert(part);
            found.subtypes.extend(matches!(part, TypePart::Sub(_)).then_some(part));
        } else {
            return (p.position() > start).then_some(found);
        }
    }
}

/// "base power and toughness 1/1", "base power 3", "power and toughness each equal to …"
pub(super) fn base_size(p: &mut Parser) -> Option<Vec<Change>> {
    let both = |(power, toughness)| vec![Change::SetPower(power), Change::SetToughness(toughness)];
    let value = |p: &mut Parser| p.after("[equal to]", phrases::amount);
    p.after("base power and toughness", size)
        .or_else(|| {
            p.after("[base] power and [base] toughness [are] each equal to", phrases::amount)
                .map(|each| (each.clone(), each))
        })
        .map(both)
        .or_else(|| p.after("base power", value).map(|power| vec![Change::SetPower(power)]))
        .or_else(|| p.after("base toughness", value).map(|toughness| vec![Change::SetToughness(toughness)]))
}

/// What follows "is" or "becomes".
pub(super) fn being(p: &mut Parser) -> Option<Vec<Change>> {
    p.first(&[chosen, several_types, described])
}

const IN_ADDITION: &str = "in addition to (its|their|his|her) other";

fn chosen(p: &mut Parser) -> Option<Vec<Change>> {
    (!p.sees("that (color|type)") || p.line_has_before("choose[s]|chosen")).then_some(())?;
    let basic = TypeLine::of(Subtype::BASIC_LANDS.map(TypePart::Sub));
    let change = p.pick(&[
        ("every creature type|all creature types", Change::AllCreatureTypes),
        ("every basic land type in addition to (its|their) other types", Change::AddTypes(basic)),
        ("the chosen color|that color|the color of your choice", Change::SetChosenColor),
        ("the chosen [creature] type|that type|the (creature|basic land) type of your choice", Change::SetChosenType),
        ("goaded", Change::Rule(RuleChange::Goaded)),
    ])?;
    let adds = matches!(change, Change::SetChosenType | Change::AllCreatureTypes)
        && p.after(IN_ADDITION, |p| p.expect("[creature|land] types")).is_some();
    Some(vec![if adds && change == Change::SetChosenType { Change::AddChosenType } else { change }])
}

/// "Also a Cleric, Rogue, and Wizard"
fn several_types(p: &mut Parser) -> Option<Vec<Change>> {
    let also = p.eat("also");
    let types = p.after("[a|an]", |p| p.list("and", phrases::type_part)).filter(|types| also || types.len() > 1)?;
    (also || p.after(IN_ADDITION, |p| p.expect("[creature|land] types")).is_some())
        .then(|| vec![Change::AddTypes(TypeLine::of(types))])
}

fn described(p: &mut Parser) -> Option<Vec<Change>> {
    p.eat("a|an");
    let Descriptor { size, colors, types, .. } = descriptor(p)?;
    let mut rest = Vec::new();
    let (mut keeps_types, mut keeps_colors) = (false, false);
    loop {
        if let Some(more) = p.after("with", attributes) {
            rest.extend(more);
        } else if let Some(name) = p.after("named", phrases::card_name) {
            rest.push(Change::SetName(name));
        } else if let Some(kept) = p.after(IN_ADDITION, |p| {
            p.pick(&[
                ("colors and types", (true, true)),
                ("colors", (true, false)),
                ("[card|creature|land] types", (false, true)),
            ])
        }) {
            (keeps_colors, keeps_types) = kept;
        } else if p.after("(that's|that are) still [a|an]", phrases::type_part).is_some() {
            keeps_types = true;
        } else {
            break;
        }
    }
    let mut changes = type_changes(types);
    if keeps_types {
        changes = vec![Change::AddTypes(types)];
    }
    changes.extend(colors.map(if keeps_colors { Change::AddColors } else { Change::SetColors }));
    changes.extend(
        size.into_iter().flat_map(|(power, toughness)| [Change::SetPower(power), Change::SetToughness(toughness)]),
    );
    changes.extend(rest);
    Some(changes)
}

/// CR 205.1b: an "artifact creature" keeps its other types, though not its creature types if it is given any.
fn type_changes(types: TypeLine) -> Vec<Change> {
    let only_supertypes = types.card_types.is_empty() && types.subtypes.is_empty();
    if types == TypeLine::default() {
        Vec::new()
    } else if only_supertypes || types.has(CardType::Artifact) && types.has(CardType::Creature) {
        let subtypes = TypeLine { subtypes: types.subtypes, ..TypeLine::default() };
        let added = Change::AddTypes(TypeLine { subtypes: Default::default(), ..types });
        [added].into_iter().chain((!types.subtypes.is_empty()).then_some(Change::SetTypes(subtypes))).collect()
    } else {
        vec![Change::SetTypes(types)]
    }
}

/// What follows "with", "has" or "gains".
pub(super) fn attributes(p: &mut Parser) -> Option<Vec<Change>> {
    attributes_in(p, &Scope { is_granted: true, ..Scope::default() })
}

fn attributes_in(p: &mut Parser, scope: &Scope) -> Option<Vec<Change>> {
    let one = |p: &mut Parser| {
        let basic = Change::AddTypes(TypeLine::of(Subtype::BASIC_LANDS.map(TypePart::Sub)));
        let fixed = p
            .pick(&[("all creature types", Change::AllCreatureTypes), ("all basic land types", basic)])
            .map(|change| vec![change]);
        let gained = |p: &mut Parser| Some(abilities_in(p, scope)?.into_iter().map(Change::Gain).collect());
        let borrowed = |p: &mut Parser| {
            let donors = p
                .after("all activated abilities of", phrases::objects)
                .filter(|donors| !matches!(donors.reference, Ref::Chosen(_)))?;
            Some(vec![Change::GainActivatedOf(donors.reference)])
        };
        fixed.or_else(|| p.aside(borrowed)).or_else(|| base_size(p)).or_else(|| gained(p))
    };
    Some(p.list("and", one)?.concat())
}

/// ", except it's a 4/4 and it has haste", with the comma (CR 707.9).
pub(in crate::oracle) fn copy_exceptions(p: &mut Parser) -> Option<Vec<Change>> {
    p.attempt(|p| exceptions(p).filter(|(_, entering)| entering.is_empty())).map(|(changes, _)| changes)
}

/// The copiable exceptions, and those that change how the copy enters (CR 707.9e).
pub(super) fn exceptions(p: &mut Parser) -> Option<(Vec<Change>, Vec<Rewrite>)> {
    p.after("[,] except [that]", exception_list)
}

pub(super) fn exception_list(p: &mut Parser) -> Option<(Vec<Change>, Vec<Rewrite>)> {
    let (mut changes, mut rewrites) = p.attempt(exception)?;
    while let Some((more, entering)) = p.after(", and|,|and", exception) {
        changes.extend(more);
        rewrites.extend(entering);
    }
    Some((changes, rewrites))
}

fn exception(p: &mut Parser) -> Option<(Vec<Change>, Vec<Rewrite>)> {
    if let Some(name) = p.after("(its|his|her) name is", phrases::card_name) {
        return Some((vec![Change::SetName(name)], Vec::new()));
    }
    if let Some(condition) = p.after("[,] if it's", |p| phrases::indefinite(p).filter(|_| p.eat(", it"))) {
        let holds = Condition::Matches(Ref::This, super::filters::unzoned(condition.filter));
        let mut rewrites = entering::as_this(p)?;
        rewrites.extend(p.after("and has", attributes).map(Rewrite::EntersAs));
        return Some((Vec::new(), vec![Rewrite::If(holds, rewrites, Vec::new())]));
    }
    if let Some(rewrites) = p.after("it", entering::as_this) {
        return Some((Vec::new(), rewrites));
    }
    if let Some(loyalty) = p.after("its starting loyalty is", phrases::number) {
        return Some((vec![Change::SetLoyalty(u32::try_from(loyalty).ok()?)], Vec::new()));
    }
    let measure = p.pick::<fn(Amount) -> Change>(&[
        ("(its|their) power is", Change::SetPower),
        ("(its|their) toughness is", Change::SetToughness),
    ]);
    if let Some(set) = measure {
        return Some((vec![set(p.after("[equal to]", phrases::amount)?)], Vec::new()));
    }
    let contracted = p.eat("it's|he's|she's|they're");
    if !contracted {
        p.eat("it|he|she|they|(the|those) (token|copy|copies|creature)[s]");
    }
    let changes = if p.eat("isn't|aren't|is not|are not") || contracted && p.eat("not") {
        p.expect("legendary")?;
        // An object that is not legendary has nothing to lose.
        p.eat("if (the|that) [chosen] (spell|permanent|creature) is legendary");
        vec![Change::RemoveTypes(TypeLine::of([Supertype::Legendary.into()]))]
    } else if contracted || p.eat("is|are") {
        being(p)?
    } else if p.eat("(has|have) no mana cost") {
        vec![Change::NoManaCost]
    } else if p.eat("has|have") {
        let own = |p: &mut Parser| p.expect("this ability").map(|()| vec![Change::GainThisAbility]);
        p.list("and", |p| own(p).or_else(|| other_abilities(p)).or_else(|| attributes_in(p, &Scope::default())))?
            .concat()
    } else {
        vec![Change::Lose(p.after("loses", phrases::keyword_name)?)]
    };
    // New card types replace the old in any case, unless they are "artifact creature".
    if matches!(changes.first(), Some(Change::SetTypes(types)) if !types.card_types.is_empty()) {
        p.eat("[,] and [it] loses all other card types");
    }
    Some((changes, Vec::new()))
}

/// "~'s other abilities", in a card's first line: those of the lines after it.
fn other_abilities(p: &mut Parser) -> Option<Vec<Change>> {
    (p.sees("~ 's other abilities.") && (0..p.position()).all(|at| p.token(at) != "\n")).then_some(())?;
    p.expect("~ 's other abilities")?;
    p.lookahead(|p| {
        p.expect(".")?;
        let mut abilities = Vec::new();
        while !p.at_end() {
            abilities.extend(p.after("\n", |p| p.within(Scope::default(), super::lines::line))?);
        }
        Some(abilities.into_iter().map(Change::Gain).collect())
    })
}
