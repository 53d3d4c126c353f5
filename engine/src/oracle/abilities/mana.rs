//! Replacement effects that change the mana a permanent is tapped for (CR 106.12).

use super::filters::{participant, player_test};
use super::object_events::mana_produced;
use super::replacements::Shield;
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::vocabulary::*;

/// CR 106.12b
pub(super) fn tapping(p: &mut Parser) -> Option<Shield> {
    let by = p.attempt(|p| player_test(p).filter(|_| p.eat("tap[s]")));
    let source = participant(p)?;
    p.expect(if by.is_some() { "for" } else { "is tapped for" })?;
    let least = p.attempt(|p| phrases::number(p).filter(|_| p.eat("or more")));
    let on = Pattern { player: by, ..Pattern::new(Verb::TapsForMana(mana_produced(p)?)).subject(source.filter) };
    Some(Shield { condition: least.map(|least| Amount::Event.at_least(least)), ..Shield::on(on) })
}

/// "Lands tapped for mana produce …"
pub(super) fn each_tapping(p: &mut Parser) -> Option<Shield> {
    let sources = phrases::description(p).filter(|sources| sources.noun.plural)?;
    let rewrites = p.after("tapped for mana produce", mana_instead)?;
    Some(Shield { rewrites, ..Shield::on(Pattern::new(Verb::TapsForMana(None)).subject(sources.filter)) })
}

pub(super) fn mana_instead(p: &mut Parser) -> Option<Vec<Rewrite>> {
    if let Some(factor) = p.pick(&[("twice", 2), ("three times", 3)]) {
        return p.expect("as much of that mana instead").map(|()| vec![Rewrite::MultiplyMana(factor)]);
    }
    let is_one = p.sees("one");
    let of = |kind| Palette::Of(Mana::of(kind, 1));
    let named = [
        ("mana of the chosen color", Palette::ChosenColor),
        ("colorless mana", of(ManaType::Colorless)),
        ("[one] mana of a color of your choice", Palette::AnyColor),
    ];
    let palette = match p
        .pick(&named)
        .or_else(|| p.attempt(|p| phrases::color(p).filter(|_| p.eat("mana"))).map(|color| of(color.into())))
    {
        Some(palette) => palette,
        None => Palette::Of(phrases::mana_cost(p)?.to_string().parse().ok()?),
    };
    p.expect("instead of any other")?;
    if is_one {
        let one = Rewrite::ManaBecomes(Mana::of(ManaType::Colorless, 1));
        return p.expect("type and amount").map(|()| vec![one, Rewrite::ManaTypeBecomes(palette)]);
    }
    Some(vec![match palette {
        Palette::Of(mana) if p.eat("type and amount") => Rewrite::ManaBecomes(mana),
        palette if p.eat("type") => Rewrite::ManaTypeBecomes(palette),
        palette => p.expect("color").map(|()| Rewrite::ManaColorBecomes(palette))?,
    }])
}

/// "Plains produce {R} and Islands produce {G} instead of any other type": one effect for each kind.
pub(super) fn each_kind_produces(p: &mut Parser) -> Option<Vec<Ability>> {
    let kinds = p.list("and", |p| {
        let sources = phrases::description(p).filter(|_| p.eat("produce"))?.filter;
        let mana = phrases::mana_cost(p)?.to_string().parse().ok()?;
        Some(Ability::Replacement(Box::new(Replacement {
            on: Pattern::new(Verb::TapsForMana(None)).subject(sources),
            condition: None,
            rewrites: vec![Rewrite::ManaTypeBecomes(Palette::Of(mana))],
            scope: Scope::Battlefield,
        })))
    })?;
    p.expect("instead of any other type").map(|()| kinds)
}
