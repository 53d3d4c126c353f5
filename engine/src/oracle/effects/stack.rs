//! Countering, copying, redirecting and casting.

use super::actions::objects;
use super::clauses::duration;
use super::moves;
use crate::model::{AbilityClass, Condition, Cost, Pattern, Role, Triggered, Verb};
use crate::model::{
    AlternativeCost, Amount, Change, Choice, CopyTargets, Count, Duration, Effect, Filter, Permission, Ref, RuleChange,
};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::oracle::{abilities, phrases};
use crate::vocabulary::Zone;

pub(super) fn counter(p: &mut Parser) -> Option<Effect> {
    objects(p).map(|spells| Effect::Counter(spells.reference, None))
}

pub(super) fn copy(p: &mut Parser) -> Option<Effect> {
    if p.eat("the next") {
        return copy_next(p);
    }

    let original = phrases::objects(p)?;
    if original.noun.class == Class::Card {
        return Some(Effect::CopyCard(original.reference));
    }
    let mut targets = CopyTargets::Same;
    let each_other = |p: &mut Parser| {
        let stop = p.find_in_sentence("[that] (the|that) (spell|spell or ability) could target|it could target");
        let others = p.stopping_at(stop, |p| p.aside(phrases::reference))?;
        p.expect(
            "[that] ((the|that) (spell or ability|spell)|it) could target. each copy targets a different one of those",
        )?;
        if !p.eat("permanents and players|permanents|players") {
            phrases::type_part(p)?;
        }
        let Ref::All(mut others) = others.reference else { return None };
        if !p.line_has_before("targets only (~|this creature)") {
            // "Other" than what it targets now.
            let targeted =
                Condition::Matches(original.reference.clone(), Filter::Targets(Box::new(Filter::Is(Ref::Each))));
            let is_other = |test: &&mut Filter| matches!(test, Filter::Not(apart) if matches!(**apart, Filter::Is(_)));
            let Filter::And(tests) = &mut *others else { return None };
            *tests.iter_mut().find(is_other)? = Filter::Where(Box::new(targeted)).negated();
        }
        Some(CopyTargets::EachOf(Ref::All(others)))
    };
    let times = if let Some(each) = p.after("for", each_other) {
        targets = each;
        Amount::N(1)
    } else {
        let times = p.pick(&[("an additional time", Amount::N(1))]).or_else(|| phrases::repetitions(p));
        phrases::scaled(p, times.unwrap_or(Amount::N(1)))
    };
    let except = abilities::copy_exceptions(p).unwrap_or_default();
    if targets == CopyTargets::Same
        && p.eat("and [you] may choose (new targets|a new target) for (the|that) (copy|copies) [they control]")
    {
        targets = CopyTargets::MayChange;
    }
    Some(Effect::Copy { of: original.reference, times, targets, except })
}

/// "[Copy the next] instant spell you cast this turn when you cast it".
fn copy_next(p: &mut Parser) -> Option<Effect> {
    let event = if p.eat("loyalty ability you activate this turn when you activate it") {
        Pattern::new(Verb::Activates(Some(AbilityClass::Loyalty)))
    } else {
        let spell = phrases::description(p).filter(|spell| spell.noun.class == Class::Spell)?;
        p.expect("you cast this turn when you cast it")?;
        Pattern::new(Verb::Casts).subject(spell.filter)
    };
    let copy = Effect::Copy {
        of: Ref::Event(Role::Subject),
        times: Amount::N(1),
        targets: CopyTargets::Same,
        except: Vec::new(),
    };
    let on = vec![event.player(Filter::YOU)];
    Some(Effect::Later(Box::new(Triggered { on, body: copy.into(), ..Triggered::default() }), Duration::EndOfTurn))
}

pub(super) fn choose_new_targets(p: &mut Parser) -> Option<Effect> {
    p.after("new targets for", phrases::objects).map(|spell| Effect::ChooseNewTargets(spell.reference))
}

pub(super) fn change_target(p: &mut Parser) -> Option<Effect> {
    p.after("the target of", phrases::objects).map(|spell| Effect::ChangeTarget(spell.reference))
}

/// What follows "may": "cast that card without paying its mana cost", "play them until end of turn".
pub(super) fn may_play(p: &mut Parser) -> Option<Effect> {
    let spells_only = p.pick(&[("cast", true), ("[look at and] play", false)])?;
    let mut cards = p.attempt(spells_from).or_else(|| phrases::objects(p))?;
    cards.reference = moves::origin(p, &cards.reference).unwrap_or(cards.reference);
    let mut permission = Permission { spells_only, ..Permission::default() };
    let early = phrases::duration(p);
    if p.eat("without paying (its|their) mana cost[s]") {
        permission.instead = Some(AlternativeCost::default());
    } else if let Some(cost) =
        p.after("by paying", |p| phrases::mana_cost(p).filter(|_| p.eat("rather than paying its mana cost")))
    {
        permission.instead = Some(AlternativeCost { label: None, costs: vec![Cost::Mana(cost)] });
    }
    let lasting = early.or_else(|| duration(p));
    permission.any_mana = p.after(", and", any_mana).is_some();
    if let Some(duration) = lasting {
        // Each card keeps the permission only while it stays where it is, since it is a new object elsewhere.
        let duration = match duration {
            Duration::While(Condition::Matches(of, filter))
                if (of == cards.reference || cards.noun.plural) && filter == still_exiled() =>
            {
                Duration::Forever
            }
            other => other,
        };
        (!matches!(cards.reference, Ref::Chosen(_) | Ref::All(_))).then_some(())?;
        // CR 406.3b: face down, they have none of the qualities that would pick them out now.
        (!matches!(cards.reference, Ref::Matching(..))
            || !p.line_has_before("them face down")
            || !p.line_has_before("spells from"))
        .then_some(())?;
        return Some(Effect::Apply(
            cards.reference,
            vec![Change::Rule(RuleChange::PlayableBy(Ref::Actor, Box::new(permission)))],
            duration,
        ));
    }
    let (from, count) = match cards.reference {
        Ref::Chosen(choice) => {
            let Choice { from, count, .. } = *choice;
            (from, count)
        }
        // CR 607.3: where "the card" or "the copy" turns out to be several, each may be cast.
        known => (known, Count::AtLeast(0)),
    };
    Some(Effect::MayCast(from, count, Box::new(permission)))
}

fn still_exiled() -> Filter {
    Filter::Present.and(Filter::In(Zone::Exile))
}

/// "Mana of any type can be spent to cast that spell".
pub(super) fn any_mana(p: &mut Parser) -> Option<()> {
    p.expect("mana of any type can be spent|you may spend mana as though it were mana of any type")?;
    p.expect("to cast (it|them|that spell|those spells|spells this way|a spell this way)")
}

/// "An instant spell with mana value 3 or less from your hand": the cards that could become such spells.
fn spells_from(p: &mut Parser) -> Option<Phrase> {
    let count = phrases::count(p);
    let stop = p.find_in_sentence("from");
    let spell =
        p.stopping_at(stop, phrases::nominal).filter(|spell| spell.noun.class == Class::Spell && !spell.other)?;
    let filter = match spell.filter {
        Filter::And(parts) => parts.into_iter().filter(|part| *part != Filter::Spell).fold(Filter::Any, Filter::and),
        Filter::Spell => Filter::Any,
        _ => return None,
    };
    let filter = filter.and(Filter::of(crate::vocabulary::CardType::Land).negated());
    let from = match p.after("from among", |p| phrases::pool(p).or_else(|| Some(phrases::objects(p)?.reference))) {
        Some(among) => Ref::Matching(Box::new(among), Box::new(filter)),
        None => {
            let (zone, owner) = p.after("from", phrases::zone)?;
            let quality = p.after("with", |p| phrases::quality(p, None)).unwrap_or_default();
            Ref::all(filter.and(quality).and(Filter::In(zone)).and(owner))
        }
    };
    let reference = match count {
        Some(count) if count != Count::AtLeast(0) => Ref::chosen(from, count),
        _ => from,
    };
    Some(Phrase { reference, noun: Noun { class: Class::Card, ..spell.noun } })
}
