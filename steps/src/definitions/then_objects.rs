//! Then: objects, as they are and as they have been.

use cucumber::then;
use gatherkin_engine::{Entity, Happening, ManaType, ObjectView, Price, Zone};
use itertools::Itertools;

use super::actions::named_face;
use super::{ensure, expect_equal};
use crate::phrases::*;
use crate::play::{Era, Picker, Reading, Table};
use crate::reading::{Arg, World};
use crate::telling::{listed, place};
use crate::trouble::{Cause, Outcome, Trouble};

#[then(expr = "{object} is{not} {qualities}")]
fn is(world: &mut World, object: Arg<Reference>, not: Arg<Polarity>, qualities: Arg<Qualities>) {
    world.then((object, not, qualities), |table, (reference, not, Qualities(claims))| {
        table.judge(reference, Era::Now, |object| {
            claims.iter().try_for_each(|claim| {
                if !matches!(claim.value, Quality::In(..)) {
                    exists(table, reference, object)?;
                }
                if not.agrees(has_quality(table, object, &claim.value)?) {
                    return Ok(());
                }
                let (subject, actual) = (table.subject(object), actual_quality(table, object, &claim.value));
                let message = match not {
                    Polarity::So => format!("{subject} is not {}: it is {actual}.", claim.written),
                    Polarity::Not => format!("{subject} is {}.", claim.written),
                };
                Err(Trouble::failed(message)
                    .at(&claim.span)
                    .comparing(&format!("{}{}", not.word(), claim.written), &actual))
            })
        })
    });
}

fn exists(table: Table, reference: &Reference, object: ObjectView) -> Outcome {
    object.zone().map(drop).ok_or_else(|| table.absent(reference))
}

fn has_quality(table: Table, object: ObjectView, quality: &Quality) -> Outcome<bool> {
    let id = |player: &Player| table.stage.player(*player);
    let is_one_of = |entity: Option<Entity>, target: &Target| {
        table.entities(target).map(|all| entity.is_some_and(|entity| all.contains(&entity)))
    };
    Ok(match quality {
        Quality::Marked(mark) => mark.fits(table, object),
        Quality::Described(description) => description.fits(table, object),
        Quality::Level(level) => object.level() == *level,
        Quality::PairedWith(None) => object.paired_with().is_some(),
        Quality::PairedWith(Some(other)) => {
            is_one_of(object.paired_with().map(Entity::from), &Target::Object(other.clone()))?
        }
        Quality::Attached(None) => object.attached_to().is_some(),
        Quality::Attached(Some(host)) => is_one_of(object.attached_to(), host)?,
        Quality::ControlledBy(player) => object.controller() == Some(id(player)),
        Quality::OwnedBy(player) => object.owner() == id(player),
        Quality::In(zone, whose) => {
            object.zone() == Some(*zone) && whose.as_ref().is_none_or(|player| object.owner() == id(player))
        }
    })
}

/// What the object is in the respect that the quality speaks of.
fn actual_quality(table: Table, object: ObjectView, quality: &Quality) -> String {
    let whereabouts =
        if object.zone() == Some(Zone::Battlefield) { String::new() } else { format!(", {}", place(table, object)) };
    let related = |words: &str, other: Option<Entity>| {
        format!("{words} {}", other.map_or("nothing".to_owned(), |other| table.call_entity(other)))
    };
    let actual = match quality {
        Quality::In(..) => return place(table, object),
        Quality::Marked(Mark::Size(..)) => object
            .power_toughness()
            .map_or("without power and toughness".to_owned(), |(power, toughness)| format!("{power}/{toughness}")),
        Quality::Marked(Mark::Named(_)) if object.name().is_empty() => "nameless".to_owned(),
        Quality::Marked(Mark::Named(_)) => format!("named \"{}\"", object.name()),
        Quality::Marked(Mark::Status(_) | Mark::Untapped) => {
            let untapped = Mark::Untapped.fits(table, object).then_some("untapped");
            let statuses = STATUSES.iter().filter(|(_, status)| object.is(*status)).map(|(word, _)| *word);
            Some(untapped.into_iter().chain(statuses).join(", "))
                .filter(|words| !words.is_empty())
                .unwrap_or("without a status".to_owned())
        }
        Quality::Marked(_) | Quality::Described(_) => {
            let kind = if Mark::Token.fits(table, object) { " token" } else { "" };
            format!("a {}{kind}", table.characteristics(object))
        }
        Quality::Level(_) => format!("level {}", object.level()),
        Quality::PairedWith(_) => related("paired with", object.paired_with().map(Entity::from)),
        Quality::Attached(_) => related("attached to", object.attached_to()),
        Quality::ControlledBy(_) => {
            format!("controlled by {}", object.controller().map_or("nobody", |player| table.name(player)))
        }
        Quality::OwnedBy(_) => format!("owned by {}", table.name(object.owner())),
    };
    actual + &whereabouts
}

#[then(expr = "{object} has {traits}")]
fn has(world: &mut World, object: Arg<Reference>, traits: Arg<Traits>) {
    world.then((object, traits), |table, (reference, traits)| judge_traits(table, reference, Polarity::So, traits));
}

#[then(expr = "{object} does not have {traits}")]
fn does_not_have(world: &mut World, object: Arg<Reference>, traits: Arg<Traits>) {
    world.then((object, traits), |table, (reference, traits)| judge_traits(table, reference, Polarity::Not, traits));
}

fn judge_traits(table: Table, reference: &Reference, not: Polarity, Traits(claims): &Traits) -> Outcome {
    let is_history = claims.iter().all(|claim| matches!(claim.value, Trait::Triggered(_)));
    table.judge(reference, if is_history { Era::Ever } else { Era::Now }, |object| {
        if !is_history {
            exists(table, reference, object)?;
        }
        claims.iter().try_for_each(|claim| {
            let (holds, actual) = measure(object, &claim.value);
            if not.agrees(holds) {
                return Ok(());
            }
            let expected = format!("{}{}", not.word(), claim.written);
            let whereabouts = if object.zone() == Some(Zone::Battlefield) {
                String::new()
            } else {
                format!(" It is {}.", place(table, object))
            };
            let message = match not {
                Polarity::So => {
                    format!("{} has {actual}; the step says it has {expected}.{whereabouts}", table.subject(object))
                }
                Polarity::Not => format!("{} does have {}.{whereabouts}", table.subject(object), claim.written),
            };
            Err(Trouble::failed(message).at(&claim.span).comparing(&expected, &actual))
        })
    })
}

/// Whether the object has the trait, and what it has in that respect.
fn measure(object: ObjectView, claimed: &Trait) -> (bool, String) {
    let counted = |wanted: u32, actual: usize, noun: &str| {
        let singular = noun.replace("abilities", "ability").replace("counters", "counter");
        (wanted as usize == actual, format!("{actual} {}", if actual == 1 { &singular } else { noun }))
    };
    let number = |name: &str, wanted: i32, actual: Option<i32>| {
        (actual == Some(wanted), actual.map_or(format!("no {name}"), |actual| format!("{name} {actual}")))
    };
    let keywords = || if object.keywords().is_empty() { "no keyword".to_owned() } else { listed(object.keywords()) };
    match claimed {
        Trait::Keyword(keyword) => (object.has_keyword(keyword), keywords()),
        Trait::Counters(kind, count) => {
            let held = object.counters().into_iter().filter(|(held, _)| kind.is_none_or(|kind| kind == *held));
            let noun = kind.map_or("counters".to_owned(), |kind| format!("{kind} counters"));
            counted(*count, held.map(|(_, count)| count as usize).sum(), &noun)
        }
        Trait::NoName if object.name().is_empty() => (true, "no name".to_owned()),
        Trait::NoName => (false, format!("the name \"{}\"", object.name())),
        Trait::Damage(damage) => counted(*damage, object.damage() as usize, "damage"),
        Trait::Power(power) => number("power", *power, object.power_toughness().map(|size| size.0)),
        Trait::Toughness(toughness) => number("toughness", *toughness, object.power_toughness().map(|size| size.1)),
        Trait::ManaValue(value) => (object.mana_value() == *value, format!("mana value {}", object.mana_value())),
        Trait::ManaCost(cost) => (
            object.mana_cost() == *cost,
            object.mana_cost().map_or("no mana cost".to_owned(), |cost| format!("mana cost {cost}")),
        ),
        Trait::X(x) => (object.x() == *x, format!("X={}", object.x())),
        Trait::NoAbilities => {
            (!object.has_abilities(), if object.has_abilities() { "abilities" } else { "no abilities" }.to_owned())
        }
        Trait::ActivatedAbilities(count) => counted(*count, object.activated_abilities().len(), "activated abilities"),
        Trait::TriggeredAbilities(count) => counted(*count, object.triggered_ability_count(), "triggered abilities"),
        Trait::TypeLine(line) => (object.type_line() == *line, format!("the type line \"{}\"", object.type_line())),
        Trait::Triggered(times) => {
            let actual = object.times(Happening::Triggered);
            (
                times.map_or(actual > 0, |times| times == actual),
                format!("triggered {actual} time{}", if actual == 1 { "" } else { "s" }),
            )
        }
    }
}

#[then(expr = "{object} no longer exist(s)")]
fn no_longer_exists(world: &mut World, object: Arg<Reference>) {
    world.then(object, |table, reference| {
        let is_gone = |object: ObjectView| {
            ensure(object.zone().is_none(), || format!("{} is still {}.", table.subject(object), place(table, object)))
        };
        table.judge(reference, Era::Ever, is_gone)
    });
}

#[then(expr = "{object} was{not} {happening}")]
fn was(world: &mut World, object: Arg<Reference>, not: Arg<Polarity>, happening: Arg<Happening>) {
    world.then((object, not, happening), |table, (reference, not, happening)| {
        let verb = HAPPENINGS.iter().find(|(_, known)| known == happening).map_or("", |(verb, _)| verb);
        happened(table, reference, *not, *happening, &format!("was {}{verb}", not.opposite()))
    });
}

#[then(expr = "{object} died")]
fn died(world: &mut World, object: Arg<Reference>) {
    world.then(object, |table, reference| happened(table, reference, Polarity::So, Happening::Died, "did not die"));
}

#[then(expr = "{object} did not die")]
fn did_not_die(world: &mut World, object: Arg<Reference>) {
    world.then(object, |table, reference| happened(table, reference, Polarity::Not, Happening::Died, "died"));
}

#[then(expr = "{object} entered( the battlefield)")]
fn entered(world: &mut World, object: Arg<Reference>) {
    world
        .then(object, |table, reference| happened(table, reference, Polarity::So, Happening::Entered, "did not enter"));
}

#[then(expr = "{object} did not enter( the battlefield)")]
fn did_not_enter(world: &mut World, object: Arg<Reference>) {
    world.then(object, |table, reference| happened(table, reference, Polarity::Not, Happening::Entered, "entered"));
}

fn happened(table: Table, reference: &Reference, not: Polarity, happening: Happening, otherwise: &str) -> Outcome {
    table.judge(reference, Era::Ever, |object| {
        ensure(not.agrees(object.times(happening) > 0), || format!("{} {otherwise}.", table.subject(object)))
    })
}

#[then(expr = "{object} would cost {cost}")]
fn would_cost(world: &mut World, object: Arg<Reference>, cost: Arg<Cost>) {
    let words = |price: &Price| {
        if price.life == 0 { price.mana.to_string() } else { format!("{} and {} life", price.mana, price.life) }
    };
    world.then_in_game((object, cost), move |table, branch, (reference, Cost(price, options))| {
        let announcement = Picker::unambiguous(table, Reading::Strict, |picker| picker.announcement(options))?;
        table.judge(reference, Era::Now, |card| {
            let mut announcement = announcement.clone();
            announcement.face = named_face(table, reference, card);
            let cost = branch.game.total_cost(card.owner(), card.id(), announcement);
            let cost = cost.map_err(|refusal| Trouble::from(refusal).caused_by(Cause::Other))?;
            expect_equal(format_args!("The total cost of {}", table.call(card)), words(price), words(&cost))
        })
    });
}

#[then(expr = "{object} target(s) {targets}")]
fn has_targets(world: &mut World, object: Arg<Reference>, targets: Arg<Targets>) {
    world.then((object, targets), |table, (reference, Targets(named))| {
        table.judge(reference, Era::Now, |object| {
            let actual = object.targets();
            for target in named {
                let fitting = table.entities(target)?.len();
                let count = actual.iter().unique().filter(|&&entity| table.is(entity, target)).count();
                let holds = match target {
                    Target::Object(Reference { quantity: Quantity::Each, .. }) => count == fitting,
                    Target::Object(reference) => reference.quantity.admits(count),
                    Target::Player(_) => count > 0,
                };
                ensure(holds, || format!("{} targets {}.", table.subject(object), table.list(&actual)))?;
            }
            Ok(())
        })
    });
}

#[then(expr = "{object} could produce {types}")]
fn could_produce(world: &mut World, object: Arg<Reference>, types: Arg<ManaTypes>) {
    let words = |types: &[ManaType]| {
        if types.is_empty() { "no mana".to_owned() } else { listed(types.iter().sorted().map(ManaType::to_string)) }
    };
    world.then_in_game((object, types), move |table, branch, (reference, ManaTypes(types))| {
        table.judge(reference, Era::Now, |object| {
            exists(table, reference, object)?;
            let actual = branch.game.could_produce(object.id())?;
            expect_equal(format_args!("What {} could produce", table.call(object)), words(types), words(&actual))
        })
    });
}
