//! Effects that prevent, redirect or change damage (CR 614.9, 615).

use super::filters::participants;
use super::object_events::damage_kind;
use super::replacements::{Shield, resized};
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::effects;
use crate::oracle::phrases::{self, Description};
use crate::oracle::scope::{Class, Noun};
use crate::vocabulary::*;

/// CR 609.7a: "a red source of your choice" is chosen now, and must still fit when it deals the damage.
fn source(p: &mut Parser, shield: &mut Shield) -> Option<Description> {
    if p.eat("sources of the color of your choice") {
        shield.first.push(Effect::Choose(Pick::Color(Palette::AnyColor)));
        return Some(Description { filter: Filter::ChosenColor, noun: Noun::many(Class::Object) });
    }
    let source = p.after("any", phrases::description).or_else(|| participants(p))?;
    if !p.eat("of your choice") {
        return Some(source);
    }
    let var = p.new_var().map(|var| p.use_var(var))?;
    let present = Ref::all(Filter::Or(vec![Filter::In(Zone::Battlefield), Filter::Spell]));
    let waiting =
        Ref::SourceOf(Box::new(Ref::all(Filter::Or(vec![Filter::ActivatedAbility, Filter::TriggeredAbility]))));
    let candidates = Ref::Matching(Box::new(Ref::Union(vec![present, waiting])), Box::new(source.filter.clone()));
    shield.first.push(Effect::Select(Ref::chosen(candidates, Count::ONE)).bind(var));
    Some(Description { filter: source.filter.and(Filter::Is(Ref::Var(var))), ..source })
}

/// "That would be dealt to you this turn by creatures", "~ would deal this turn".
fn dealt(p: &mut Parser, kind: Option<DamageKind>, shield: &mut Shield) -> Option<()> {
    let mut on = Pattern::new(Verb::Damages(kind));
    p.eat("that");
    if !p.eat("would be dealt") {
        on.subject = Some(source(p, shield)?.filter);
        p.expect("would deal")?;
    }
    loop {
        if let Some(both_ways) = p.after("to and dealt by", participants) {
            shield.on.push(on.clone().subject(both_ways.filter.clone()));
            on.other = Some(both_ways.filter);
        } else if let Some(to) = on.other.is_none().then(|| p.after("to", participants)).flatten() {
            on.other = Some(to.filter);
        } else if let Some(by) = on.subject.is_none().then(|| p.after("by", |p| source(p, shield))).flatten() {
            on.subject = Some(by.filter);
        } else if shield.duration.is_some() || !shield.lasting(p) {
            shield.on.push(on);
            return Some(());
        }
    }
}

/// "All combat damage …", "the next 3 damage …"
fn extent(p: &mut Parser) -> Option<Shield> {
    let mut shield = Shield::default();
    if !p.eat("all") {
        shield.uses = Some(Uses::Damage(p.after("the next", phrases::quantity)?));
    }
    let (kind, start) = (damage_kind(p)?, p.position());
    dealt(p, kind, &mut shield)?;
    // CR 615.7: a shield of so much damage is one object's or player's.
    let single = |on: &Pattern| matches!(on.other, Some(Filter::Is(_))) || on.other.is_none();
    shield.for_each = shield.uses.is_some() && super::filters::said_since(p, start, "each");
    (shield.uses.is_none() || shield.on.len() == 1 && (shield.for_each || single(&shield.on[0]))).then_some(shield)
}

pub(super) fn prevention(p: &mut Parser) -> Option<Shield> {
    let shield = p.after("prevent", extent)?;
    Some(Shield { rewrites: vec![Rewrite::Prevent(None)], ..shield })
}

pub(super) fn redirection(p: &mut Parser) -> Option<Shield> {
    let shield = extent(p)?;
    let to = p.after("is dealt to", new_recipient)?;
    p.expect("instead").map(|()| Shield { rewrites: vec![Rewrite::Redirect(to)], ..shield })
}

fn new_recipient(p: &mut Parser) -> Option<Ref> {
    phrases::reference(p).map(|to| to.reference).filter(|to| !matches!(to, Ref::Chosen(_) | Ref::All(_)))
}

/// "A source would deal damage to you", "damage would be dealt to ~", "you would be dealt damage".
pub(super) fn would_damage(p: &mut Parser) -> Option<Shield> {
    let mut shield = Shield::default();
    let (kind, mut by, mut to);
    if let Some(stated) = damage_kind(p) {
        p.expect("would be dealt")?;
        (kind, by, to) = (stated, None, p.after("to", participants));
    } else {
        let first = source(p, &mut shield)?;
        if p.eat("would be dealt") {
            (kind, by, to) = (damage_kind(p)?, None, Some(first));
        } else {
            p.expect("would deal")?;
            shield.condition = p
                .attempt(|p| phrases::number(p).filter(|_| p.eat("or more")))
                .map(|least| Amount::Event.at_least(least));
            kind = damage_kind(p)?;
            shield.lasting(p);
            (by, to) = (Some(first), p.after("to", participants));
        }
    }
    shield.lasting(p);
    if by.is_none() {
        by = p.after("by", |p| source(p, &mut shield));
    }
    let mut on = Pattern::new(Verb::Damages(kind));
    for (role, part, test) in [(Role::Subject, by, &mut on.subject), (Role::Other, to.take(), &mut on.other)] {
        if let Some(part) = part {
            p.mention(if part.filter == Filter::THIS { Ref::This } else { Ref::Event(role) }, part.noun);
            *test = Some(part.filter).filter(|filter| *filter != Filter::Any);
        }
    }
    shield.on.push(on);
    Some(shield)
}

pub(super) fn outcome(p: &mut Parser) -> Option<Vec<Rewrite>> {
    p.first(&[prevented, changed])
}

fn prevented(p: &mut Parser) -> Option<Vec<Rewrite>> {
    let optional = p.eat("you may");
    p.expect("prevent")?;
    let amount = if p.eat("that damage") {
        None
    } else if p.eat("half that damage, rounded") {
        Some(Amount::Half(Box::new(Amount::Event), p.pick(&[("up", Rounding::Up), ("down", Rounding::Down)])?))
    } else if let Some(kept) = p.after("all but", phrases::number) {
        p.expect("of that damage").map(|()| Some(Amount::Sum(vec![Amount::Event, Amount::N(-kept)])))?
    } else {
        Some(phrases::quantity(p).filter(|_| p.eat("of that damage"))?)
    };
    let rewrites = vec![Rewrite::Prevent(amount)];
    Some(if optional { vec![Rewrite::May(rewrites, Vec::new())] } else { rewrites })
}

fn changed(p: &mut Parser) -> Option<Vec<Rewrite>> {
    const SAME: &str = "to (that (permanent or player|player or permanent|creature|player|permanent)|it|you|~|(this|equipped|enchanted) creature)";
    let leading = p.eat("instead");
    let rewrite = if p.eat("that damage is dealt to|(it|that (source|creature|spell)) deals that damage to") {
        Rewrite::Redirect(new_recipient(p)?)
    } else {
        p.expect("(it|that (source|creature|spell)) deals")?;
        let size = resized(p, "damage")?;
        p.eat(SAME);
        Rewrite::Resize(size)
    };
    (leading || p.eat("instead")).then(|| vec![rewrite])
}

/// CR 615.5: a sentence about "the damage prevented this way" is part of the prevention effect.
pub(super) fn consequence(p: &mut Parser, shield: &Shield) -> Option<Rewrite> {
    let end = p.find_in_sentence("(for each 1 damage|damage [is]) prevented this way")?;
    shield.rewrites.iter().any(|rewrite| matches!(rewrite, Rewrite::Prevent(_))).then_some(())?;
    p.scope_mut().that_much = Some(Amount::Event);
    let targets = p.scope().targets.len();
    let effect = if p.eat("if damage is prevented this way,") {
        effects::clauses(p)?.only_if(Amount::Event.at_least(1))
    } else if p.eat("for each 1 damage prevented this way,") {
        times_the_event(effects::clauses(p)?)?
    } else if p.sees_at(end, "for") {
        let effect = p.stopping_at(Some(end), effects::clauses)?;
        p.expect("for each 1 damage prevented this way").and(times_the_event(effect))?
    } else {
        effects::clauses(p)?
    };
    (p.sees(".") && p.scope().targets.len() == targets).then(|| Rewrite::Also(effect.by(Ref::You)))
}

fn times_the_event(effect: Effect) -> Option<Effect> {
    Some(match effect {
        Effect::Create(kind, Amount::N(each), entries) => Effect::Create(kind, Amount::Event.times(each), entries),
        Effect::PutCounters(on, kind, Amount::N(each)) => Effect::PutCounters(on, kind, Amount::Event.times(each)),
        _ => return None,
    })
}

/// "Double all damage that creatures you control would deal" (CR 701.10g)
pub(super) fn doubling(p: &mut Parser) -> Option<Shield> {
    let factor = p.pick(&[("double", 2), ("triple", 3)])?;
    let shield = extent(p).filter(|shield| shield.uses.is_none())?;
    Some(Shield { rewrites: vec![Rewrite::Resize(Amount::Event.times(factor))], ..shield })
}
