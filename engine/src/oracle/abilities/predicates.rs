//! What a continuous effect says of its subject: "gets +1/+1 and has flying" (CR 611).

use super::activated::scaled;
use super::descriptors::{attributes, being};
use super::filters::said_since;
use super::{player_rules, restrictions};
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::phrases;
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::vocabulary::*;

/// One verb's changes, with the duration that it states. That may stand in the middle of its words.
#[derive(Default)]
pub(super) struct Part {
    pub changes: Vec<Change>,
    pub duration: Option<Duration>,
}

impl Part {
    /// Reads a duration, if there is one here.
    pub fn lasting(&mut self, p: &mut Parser) {
        if self.duration.is_none() {
            self.duration = phrases::duration(p);
        }
    }
}

/// All that follows the subject in an instruction, grouped by the duration that is stated for it.
pub(in crate::oracle) fn timed_predicate(
    p: &mut Parser,
    subject: &Phrase,
) -> Option<Vec<(Vec<Change>, Option<Duration>)>> {
    let start = p.position();
    let parts = p.attempt(|p| predicate(p, subject).filter(|_| !said_since(p, start, "of your choice")))?;
    // CR 611.2c: a change to the rules also reaches objects that come to match later, so it is an effect of its own.
    let open = matches!(subject.reference, Ref::All(_));
    let split = |part: Part| {
        let (rules, others): (Vec<_>, Vec<_>) =
            part.changes.into_iter().partition(|change| open && matches!(change, Change::Rule(_)));
        [others, rules]
            .into_iter()
            .filter(|changes| !changes.is_empty())
            .map(move |changes| (changes, part.duration.clone()))
    };
    Some(parts.into_iter().flat_map(split).collect()).filter(|runs: &Vec<_>| !runs.is_empty())
}

pub(super) fn predicate(p: &mut Parser, subject: &Phrase) -> Option<Vec<Part>> {
    let start = p.position();
    let mut parts = about_each(p, subject, |p| {
        let mut parts = vec![p.attempt(|p| part(p, subject))?];
        while let Some(next) = p.after(", and|,|and", |p| part(p, subject)) {
            parts.push(next);
        }
        Some(parts)
    })?;
    // A duration covers the verbs before it that state none.
    for at in (1..parts.len()).rev() {
        let shared = !matches!(parts[at].duration, Some(Duration::NextUntapStep | Duration::YourNextUntapStep))
            && parts[at - 1].duration.is_none();
        if shared || parts[at - 1].duration == parts[at].duration {
            let later = parts.remove(at);
            parts[at - 1].changes.extend(later.changes);
            parts[at - 1].duration = later.duration;
        }
    }
    let keeps_types = p.attempt(|p| {
        phrases::x_definition(p);
        p.expect(". (it's|he's|she's|they're) still [a|an]")?;
        while phrases::type_part(p).is_some() {}
        p.expect("").filter(|()| p.sees("."))
    });
    let loses_types = said_since(p, start, "all other [abilities,] card types");
    for part in &mut parts {
        // CR 613.1f: the abilities that the effect gives are not among those it takes away.
        part.changes.sort_by_key(|change| *change != Change::LoseAllAbilities);
        for change in &mut part.changes {
            match *change {
                Change::SetTypes(types) if keeps_types.is_some() => *change = Change::AddTypes(types),
                Change::AddTypes(types) if loses_types => *change = Change::SetTypes(types),
                _ => {}
            }
        }
    }
    Some(parts)
}

/// Reads with "it" and "them" standing for each one of a subject that may be several.
pub(super) fn about_each<T>(
    p: &mut Parser,
    subject: &Phrase,
    rule: impl FnOnce(&mut Parser) -> Option<T>,
) -> Option<T> {
    p.attempt(|p| {
        let (known, outer) = (p.scope().mentions.len(), p.scope().subject.clone());
        let several = subject.noun.plural || matches!(subject.reference, Ref::All(_));
        let one = match several {
            true => Phrase { reference: Ref::Each, noun: Noun { plural: false, ..subject.noun } },
            false => subject.clone(),
        };
        if several {
            p.mention(Ref::Each, Noun { plural: true, ..subject.noun });
            p.mention(Ref::Each, one.noun);
        }
        if one.noun.class != Class::Player {
            p.scope_mut().subject = Some(one);
        }
        let found = rule(p)?;
        if several {
            p.scope_mut().mentions.truncate(known);
        }
        p.scope_mut().subject = outer;
        Some(found)
    })
}

fn part(p: &mut Parser, subject: &Phrase) -> Option<Part> {
    p.eat("each");
    p.eat("also");
    type Reader = fn(&mut Parser, &mut Part) -> Option<Vec<Change>>;
    let rules: &[Reader] = match subject.noun.class {
        Class::Player => &[player_rules::rule_change, protection],
        _ => &[boost, priced_later, having, becoming, losing, restrictions::rule_change],
    };
    rules.iter().find_map(|rule| {
        p.attempt(|p| {
            let mut part = Part::default();
            part.changes = rule(p, &mut part)?;
            part.lasting(p);
            Some(part)
        })
    })
}

fn boost(p: &mut Parser, part: &mut Part) -> Option<Vec<Change>> {
    p.expect("get[s] [an additional]")?;
    let boosts = p.list("and", |p| {
        let (power, toughness) = phrases::boost(p)?;
        part.lasting(p);
        let attacks = |_: &mut Parser| {
            Some(Amount::TimesThisTurn(Box::new(Pattern::new(Verb::Attacks).subject(Filter::Is(Ref::Each)))))
        };
        let factor = p.after("for each time it has attacked this turn", attacks).or_else(|| phrases::for_each(p));
        Some(Change::Boost(scaled(power, factor.clone()), scaled(toughness, factor)))
    })?;
    Some(boosts)
}

fn having(p: &mut Parser, _: &mut Part) -> Option<Vec<Change>> {
    p.after("has|have|gain[s]", attributes)
}

/// CR 702.11c, 702.16j, 702.18a: the keywords that a player can have.
fn protection(p: &mut Parser, part: &mut Part) -> Option<Vec<Change>> {
    use KeywordName::*;
    let fits = |change: &Change| matches!(change, Change::Gain(Ability::Keyword(keyword)) if matches!(keyword.name, Hexproof | Shroud | Protection));
    having(p, part).filter(|changes| changes.iter().all(fits))
}

fn becoming(p: &mut Parser, _: &mut Part) -> Option<Vec<Change>> {
    if let Some(part) = p.after("(isn't|aren't|is no longer|are no longer) [a|an]", phrases::type_part) {
        return Some(vec![Change::RemoveTypes(TypeLine::of([part]))]);
    }
    p.after("is|are|become[s]|it's|he's|she's|they're", being)
}

fn losing(p: &mut Parser, _: &mut Part) -> Option<Vec<Change>> {
    if let Some(names) = p.after("can't have [or gain]", |p| p.list("or", phrases::keyword_name)) {
        return Some(names.into_iter().map(Change::CantHave).collect());
    }
    p.expect("[it] lose[s]")?;
    // Losing its other types is a matter of how the new ones are given; see `predicate`.
    let whole = p.pick(&[
        (
            "all other abilities, card types, and creature types|all other card types and abilities",
            vec![Change::LoseAllAbilities],
        ),
        ("all other card types [and creature types]", Vec::new()),
        ("all [other] abilities", vec![Change::LoseAllAbilities]),
        ("all creature types", vec![Change::NoCreatureTypes]),
    ]);
    whole.or_else(|| Some(p.list("and", phrases::keyword_name)?.into_iter().map(Change::Lose).collect()))
}

/// "Gains flashback until end of turn. The flashback cost is equal to its mana cost"
fn priced_later(p: &mut Parser, part: &mut Part) -> Option<Vec<Change>> {
    p.line_has_before("card[s]").then_some(())?;
    let name = p.after("has|have|gain[s]", phrases::keyword_name)?;
    part.lasting(p);
    (p.after(". (the|its)", phrases::keyword_name)? == name).then_some(())?;
    p.expect("cost is equal to (its|(the|that) card 's) mana cost")?;
    let more = p.after("plus", |p| p.within(Default::default(), super::costs)).unwrap_or_default();
    let keyword = Keyword { costs: [vec![Cost::ManaCostOf(Ref::This)], more].concat(), ..Keyword::plain(name) };
    crate::keywords::definition(&keyword).map(|_| vec![Change::Gain(Ability::Keyword(Box::new(keyword)))])
}
