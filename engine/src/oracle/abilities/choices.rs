//! Continuous effects that leave a choice to be made as they begin: "gains your choice of flying or haste".

use super::filters::said_since;
use super::predicates::predicate;
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::vocabulary::Name;

pub(super) fn chosen_change(p: &mut Parser, leading: Option<Duration>) -> Option<Effect> {
    p.find_in_sentence("your choice|or")?;
    let subject = phrases::reference(p).filter(|subject| !matches!(subject.reference, Ref::Chosen(_)))?;
    let apply = |changes, duration: Option<Duration>| {
        Effect::Apply(subject.reference.clone(), changes, duration.or(leading.clone()).unwrap_or(Duration::Forever))
    };
    if let Some((common, options)) = p.attempt(alternatives) {
        let duration = phrases::duration(p);
        let option = |(word, changes)| (word, apply([common.clone(), changes].concat(), duration.clone()));
        return Some(Effect::OneOf(options.into_iter().map(option).collect()));
    }
    let start = p.position();
    let parts = predicate(p, &subject)?;
    let picks = [
        ("the color of your choice", Pick::Color(Palette::AnyColor)),
        ("the creature type of your choice", Pick::CreatureType),
        ("the basic land type of your choice", Pick::BasicLandType),
    ];
    let (_, pick) = picks.into_iter().find(|(words, _)| said_since(p, start, words))?;
    let applied = parts.into_iter().map(|part| apply(part.changes, part.duration));
    Some(Effect::Sequence([Effect::Choose(pick)].into_iter().chain(applied).collect()))
}

type Options = Vec<(Name, Vec<Change>)>;

/// What all the options share, and each by the words that name it.
fn alternatives(p: &mut Parser) -> Option<(Vec<Change>, Options)> {
    let boost = |p: &mut Parser| phrases::boost(p).map(|(power, toughness)| vec![Change::Boost(power, toughness)]);
    let common = p.after("get[s]", |p| boost(p).filter(|_| p.eat("and"))).unwrap_or_default();
    let gets = p.pick(&[("get[s] [your choice of]", true), ("gain[s] [your choice of]", false)])?;
    let options = p.list("or", |p| {
        let start = p.position();
        let changes =
            if gets { boost(p)? } else { super::keyword_lines::supported(p)?.into_iter().map(Change::Gain).collect() };
        Some((Name::new(&p.written(start..p.position()).to_lowercase()), changes))
    })?;
    (options.len() > 1).then_some((common, options))
}
