//! Noun phrases with their determiners: "target creature", "each opponent", "up to two of them".

use itertools::Itertools;

use super::nouns::{Joining, Nominal, either, is_invariable, nominal, nominal_joined};
use super::words::number;
use super::{amounts, pronouns};
use crate::model::{Amount, Choice, Chooser, Count, Filter, Grouping, Ref, Target};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::vocabulary::{CardType, Zone};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Want {
    Any,
    Objects,
    Players,
}

/// Any noun phrase for objects or players, which it mentions.
pub(in crate::oracle) fn reference(p: &mut Parser) -> Option<Phrase> {
    phrase(p, Want::Any, None)
}

pub(in crate::oracle) fn objects(p: &mut Parser) -> Option<Phrase> {
    phrase(p, Want::Objects, None)
}

pub(in crate::oracle) fn player(p: &mut Parser) -> Option<Phrase> {
    phrase(p, Want::Players, None)
}

/// Objects of the actor: cards that name no zone are in this one, and for the battlefield, permanents are theirs.
pub(in crate::oracle) fn reference_in(p: &mut Parser, zone: Zone) -> Option<Phrase> {
    phrase(p, Want::Objects, Some(zone))
}

/// "A", "A and B" or "A, B, and C", where each is read by `item` and none is the subject of the next clause.
pub(in crate::oracle) fn references(
    p: &mut Parser,
    item: impl Fn(&mut Parser) -> Option<Phrase>,
    ends: impl Fn(&Parser) -> bool,
) -> Option<Phrase> {
    let start = p.position();
    let mut parts = p.list("and|and/or", |p| {
        let first = p.position() == start;
        item(p).filter(|_| first || ends(p))
    })?;
    if parts.len() == 1 {
        return parts.pop();
    }
    // In "three permanents and/or cards from your hand", the number is that of both. So is a "target".
    let is_targeted = matches!(parts[0].reference, Ref::Target(_));
    let is_all = |part: &Phrase| matches!(part.reference, Ref::All(_));
    let shares_number = (start..p.position()).any(|at| p.token(at) == "and/or" && !p.sees_at(at + 1, "all|each"))
        && !is_all(&parts[0])
        && parts[1..].iter().any(|part| is_all(part) && (is_targeted || part.noun.class == Class::Card));
    // Two words of a list don't stand for one thing.
    let repeats =
        parts.iter().array_combinations().any(|[one, other]| one == other && !matches!(one.reference, Ref::Chosen(_)));
    (!shares_number && !repeats).then_some(())?;
    let noun = Noun { plural: true, ..parts.iter().map(|part| part.noun).reduce(either)? };
    let reference = Ref::Union(parts.into_iter().map(|part| part.reference).collect());
    p.mention(reference.clone(), noun);
    Some(Phrase { reference, noun })
}

fn phrase(p: &mut Parser, want: Want, home: Option<Zone>) -> Option<Phrase> {
    p.attempt(|p| {
        let each = p.sees("each");
        let mut phrase = p.attempt(relation).or_else(|| simple(p, want, home))?;
        // A spell that names itself is hardly ever "it".
        if phrase.reference != Ref::You && !(phrase.reference == Ref::This && p.scope().is_spell) {
            p.mention(phrase.reference.clone(), phrase.noun);
        }
        if each && phrase.reference != Ref::Each {
            let scope = p.scope_mut();
            scope.each_of.push((scope.mentions.len(), phrase.reference.clone()));
            p.mention(Ref::Each, Noun { plural: false, ..phrase.noun });
        }
        if want != Want::Objects
            && let Some(relative) = p.after("'s", |p| related_player(p, &phrase))
        {
            p.mention(relative.reference.clone(), relative.noun);
            phrase = relative;
        }
        let fits = match want {
            Want::Any => true,
            Want::Objects => phrase.noun.class != Class::Player,
            Want::Players => phrase.noun.class == Class::Player,
        };
        fits.then_some(phrase)
    })
}

/// "Its controller", "their owners".
fn relation(p: &mut Parser) -> Option<Phrase> {
    if p.eat("that player or that (planeswalker|permanent|creature)'s controller|that (permanent|creature)'s controller or that player") {
        let either = p.antecedent(|phrase| phrase.noun.class == Class::ObjectOrPlayer)?;
        return Some(Phrase { reference: either.reference.controller(), noun: Noun::one(Class::Player) });
    }
    p.sees("(its|their|his|her) (controller|owner)[s]").then_some(())?;
    let plural = p.word(|word| Some(word == "their"))?;
    let object = p.antecedent(|phrase| phrase.noun.class != Class::Player && phrase.noun.plural == plural)?;
    related_player(p, &object)
}

fn related_player(p: &mut Parser, object: &Phrase) -> Option<Phrase> {
    (object.noun.class != Class::Player && !matches!(object.reference, Ref::Chosen(_))).then_some(())?;
    let relation =
        p.pick::<fn(Box<Ref>) -> Ref>(&[("controller[s]", Ref::ControllerOf), ("owner[s]", Ref::OwnerOf)])?;
    let noun = Noun { plural: object.noun.plural, ..Noun::one(Class::Player) };
    Some(Phrase { reference: relation(Box::new(object.reference.clone())), noun })
}

fn simple(p: &mut Parser, want: Want, home: Option<Zone>) -> Option<Phrase> {
    if want != Want::Players
        && let Some(cards) = p.first(&[graveyard_top, library_top, whole_zone])
    {
        return Some(cards);
    }
    if let Some(known) = pronouns::known(p, want) {
        return Some(known);
    }
    p.first(&[targeted, one_of_each])
        .or_else(|| p.attempt(|p| every(p, want, home)))
        .or_else(|| p.attempt(|p| chosen(p, home)))
}

/// "The top creature card of your graveyard". Only a card can ask, since the order has to be kept from the start.
fn graveyard_top(p: &mut Parser) -> Option<Phrase> {
    (!p.name.is_empty() && p.eat("the top")).then_some(())?;
    let kind = super::type_part(p).map_or(Filter::Any, Filter::Type);
    let owner =
        p.after("card of", pronouns::possessive).filter(|owner| !matches!(owner, Ref::All(_)) && p.eat("graveyard"))?;
    Some(Phrase {
        reference: Ref::TopOfGraveyard(Box::new(owner), Box::new(Filter::Card.and(kind))),
        noun: Noun::one(Class::Card),
    })
}

fn library_top(p: &mut Parser) -> Option<Phrase> {
    if let Some(owner) = p.after("the top half of", pronouns::possessive).filter(|owner| !matches!(owner, Ref::All(_)))
    {
        let cards = Amount::Count(Ref::all(Filter::In(Zone::Library).and(Filter::OwnedBy(owner.clone()))));
        let half = Amount::Half(Box::new(cards), p.after("library", amounts::rounding)?);
        return Some(Phrase { reference: Ref::Top(Box::new(owner), Box::new(half)), noun: Noun::many(Class::Card) });
    }
    let size = if p.eat("the top card") {
        Amount::N(1)
    } else if p.eat("the top") {
        amounts::quantity(p).filter(|_| p.eat("cards"))?
    } else {
        p.sees("that many cards from the top|[a number of] cards (from the top|equal to)").then_some(())?;
        let size = amounts::quantity(p);
        p.expect("[a number of] cards")?;
        let size = size.or_else(|| p.after("equal to", amounts::amount));
        p.expect("from the top of")?;
        let owner = pronouns::possessive(p).filter(|_| p.eat("library"))?;
        let size = size.or_else(|| p.after("equal to", amounts::amount))?;
        return Some(Phrase { reference: Ref::Top(Box::new(owner), Box::new(size)), noun: Noun::many(Class::Card) });
    };
    let owner = if p.sees(".") && p.line_has_before("shuffle your library") {
        Ref::You
    } else {
        p.after("of", pronouns::possessive).filter(|_| p.eat("library|libraries"))?
    };
    let noun = Noun { plural: size != Amount::N(1) || matches!(owner, Ref::All(_)), ..Noun::one(Class::Card) };
    Some(Phrase { reference: Ref::Top(Box::new(owner), Box::new(size)), noun })
}

/// "Your hand", "target player's graveyard", "all graveyards": the cards there.
fn whole_zone(p: &mut Parser) -> Option<Phrase> {
    let is_object_of_verb = p
        .sees_at(p.position().checked_sub(1)?, "discard[s]|exile[s]|reveal[s]|shuffle[s]|at|put[s]")
        || p.sees_at(p.position() - 1, "and your graveyard into");
    (is_object_of_verb && !p.sees("its")).then_some(())?;
    let (zone, owner) =
        pronouns::zone(p).filter(|(zone, _)| matches!(zone, Zone::Hand | Zone::Graveyard | Zone::Library))?;
    (!p.sees_at(p.position() - 2, "a")).then_some(())?;
    let place = match p.after("and", pronouns::zone_name) {
        Some(second) => Filter::Or(vec![Filter::In(zone), Filter::In(second)]),
        None => Filter::In(zone),
    };
    Some(Phrase { reference: Ref::all(Filter::Card.and(place).and(owner)), noun: Noun::many(Class::Card) })
}

/// How many are chosen: "a", "three", "up to X", "any number of", "one or two".
pub(in crate::oracle) fn count(p: &mut Parser) -> Option<Count> {
    let range = |p: &mut Parser| {
        let numbers = p.list("or", number).filter(|numbers| numbers.len() > 1)?;
        numbers.windows(2).all(|pair| pair[1] == pair[0] + 1).then_some(())?;
        Some(Count::Between(u32::try_from(numbers[0]).ok()?, u32::try_from(*numbers.last()?).ok()?))
    };
    let at_least = |p: &mut Parser| u32::try_from(number(p)?).ok().filter(|_| p.eat("or more")).map(Count::AtLeast);
    if p.eat("any number of") {
        return Some(Count::AtLeast(0));
    }
    p.after("up to", amounts::quantity)
        .map(Count::UpTo)
        .or_else(|| p.first(&[at_least, range, |p| amounts::quantity(p).map(Count::Exactly)]))
}

pub(in crate::oracle) fn is_several(count: &Count) -> bool {
    !matches!(count, Count::Exactly(Amount::N(1)) | Count::UpTo(Amount::N(1)))
}

/// What follows a number of targets: "target creatures you control", "other target", "targets".
pub(in crate::oracle) fn target_filter(p: &mut Parser) -> Option<(Filter, Noun)> {
    p.attempt(|p| {
        let any = p.eat("any");
        let other = p.eat("another|other|[a] (second|third)");
        let word = p.peek();
        p.expect("target[s]")?;
        let described = if any || word == "targets" { None } else { nominal(p) };
        let (filter, noun) = match described {
            Some(nominal) => (Some(nominal.test()).filter(|_| nominal.is_located())?, nominal.noun),
            None => {
                (any || other || word == "targets").then_some(())?;
                // CR 115.4
                let kinds =
                    Filter::Or([CardType::Creature, CardType::Planeswalker, CardType::Battle].map(Filter::of).into());
                (
                    Filter::Or(vec![Filter::Player, Filter::In(Zone::Battlefield).and(kinds)]),
                    Noun::one(Class::ObjectOrPlayer),
                )
            }
        };
        let filter = match p.after("that isn't", super::qualifiers::state) {
            Some(barred) => filter.and(barred.negated()),
            None => filter,
        };
        Some((if other { filter.and(other_than(p, noun, Mention::Target)?) } else { filter }, noun))
    })
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mention {
    Plain,
    Target,
}

/// What "other" sets aside: the things of a like kind that the text has singled out, and else `This`.
pub(super) fn other_than(p: &mut Parser, noun: Noun, mention: Mention) -> Option<Filter> {
    let alike = |known: Noun| {
        let moved = [known.class, noun.class] == [Class::Permanent, Class::Card];
        let classes = known.class == noun.class || moved || [known.class, noun.class].contains(&Class::ObjectOrPlayer);
        let ours = noun.types.card_types;
        let theirs =
            known.types.subtypes.iter().fold(known.types.card_types, |all, subtype| all | subtype.card_types());
        classes && (ours.is_empty() || theirs.is_empty() || !ours.is_disjoint(theirs))
    };
    let scope = p.scope();
    let latest_outcome =
        scope.mentions.iter().rev().find(|phrase| alike(phrase.noun) && matches!(phrase.reference, Ref::Var(_)));
    let is_latest = |phrase: &Phrase| latest_outcome.is_some_and(|latest| latest.reference == phrase.reference);
    let mut excluded: Vec<Ref> = Vec::new();
    for phrase in scope.mentions.iter().filter(|phrase| alike(phrase.noun)) {
        let is_subject = scope.subject.as_ref().is_some_and(|subject| subject.reference == phrase.reference);
        let only_candidate = scope.is_spell || is_subject || noun.class != Class::Permanent;
        let counts = match phrase.reference {
            Ref::Target(_) if only_candidate || mention == Mention::Target => true,
            // "All other cards revealed this way" are among all that were revealed.
            Ref::Var(var)
                if scope.pool.as_ref().is_some_and(|pool| pool.cards == var)
                    && p.find_in_sentence("this way").is_some()
                        | p.sees_at(p.position().wrapping_sub(2), "this way")
                    && phrase.noun.plural =>
            {
                false
            }
            Ref::Var(var) if phrase.noun.plural && scope.choices.contains(&var) => true,
            Ref::Var(_)
                if (!phrase.noun.plural || noun.class == Class::Card || phrase.noun.token)
                    && (only_candidate || noun.token && phrase.noun.token && is_latest(phrase)) =>
            {
                true
            }
            Ref::Target(_) if p.line_has_before("if you control another") => false,
            Ref::Target(_) if p.find_in_sentence("of that|with it|as that").is_some() => true,
            // It could as well mean "other than this permanent".
            Ref::Target(_) => return None,
            Ref::Event(_) if !only_candidate && p.line_has_before("when[ever] another|or another") => return None,
            Ref::Event(_) => {
                !phrase.noun.plural
                    && (only_candidate
                        || !scope.mentions.iter().any(|known| known.reference == Ref::This && alike(known.noun)))
            }
            Ref::Attached | Ref::Each | Ref::Actor => true,
            _ => false,
        };
        if counts && !excluded.contains(&phrase.reference) {
            excluded.push(phrase.reference.clone());
        }
    }
    if excluded.is_empty() && noun.class == Class::Permanent {
        let of_host = noun.types.card_types == CardType::Creature
            && p.attaches
            && !p.is_in_quotation()
            && (p.line_has_before("enchanted|equipped")
                || p.find_in_sentence("enchanted|equipped").is_some()
                || opens_line(p, "other"));
        if of_host {
            excluded.push(Ref::Attached);
        } else if scope.is_spell && p.find_in_sentence("copy of target").is_some() {
            // The target that comes next.
            excluded.push(Ref::Target(u8::try_from(scope.outer_targets + scope.targets.len()).ok()?));
        } else if scope.is_spell {
            // A spell is no permanent, so they are other than some that it has named.
            let named = scope.mentions.iter().rfind(|phrase| alike(phrase.noun) && phrase.reference != Ref::This)?;
            excluded.push(
                Some(named.reference.clone()).filter(|it| matches!(it, Ref::Var(_) | Ref::All(_) | Ref::Paid(_)))?,
            );
        }
    }
    if excluded.is_empty() {
        excluded.push(if noun.class == Class::Player { Ref::You } else { Ref::This });
    }
    for reference in &excluded {
        if let Ref::Var(var) = reference {
            p.use_var(*var);
        }
    }
    Some(excluded.into_iter().map(|reference| Filter::Is(reference).negated()).fold(Filter::Any, Filter::and))
}

fn opens_line(p: &Parser, word: &str) -> bool {
    let start = (0..p.position()).rev().take_while(|&at| p.token(at) != "\n").last();
    start.is_some_and(|at| p.token(at) == word)
}

fn targeted(p: &mut Parser) -> Option<Phrase> {
    (0..9).any(|ahead| matches!(p.token(p.position() + ahead), "target" | "targets")).then_some(())?;
    let (start, used, resolved) = (p.position(), p.scope().used.len(), p.scope().resolved.len());
    let each = p.eat("each of");
    let count = if p.sees("a (second|third)") { None } else { count(p) }.unwrap_or(Count::ONE);
    let (filter, noun) = target_filter(p)?;
    // Targets are chosen before anything is carried out.
    let scope = p.scope();
    let is_unpaid = (start..p.position()).any(|at| p.sees_at(at, "tapped this way"));
    let too_early = is_unpaid
        || scope.used[used..].iter().any(|var| var.0 >= scope.outer_vars)
        || scope.resolved[resolved..].iter().any(|found| matches!(found, Ref::Actor | Ref::Each));
    (!too_early).then_some(())?;
    if p.sees("for each time") && p.sees_at(start.wrapping_sub(2), "then choose another") {
        // The choice is of these along with the target before them.
        let first = Ref::Target(u8::try_from((scope.outer_targets + scope.targets.len()).checked_sub(1)?).ok()?);
        let count = Count::Exactly(amounts::for_each(p)?);
        let others = p.add_target(Target { count, ..Target::one(filter) })?;
        return Some(Phrase { reference: Ref::Union(vec![first, others]), noun: Noun { plural: true, ..noun } });
    }
    let noun = Noun { plural: is_several(&count), ..noun };
    let chooser = p.eat("of an opponent 's choice").then(|| Ref::chosen(Ref::opponents(), Count::ONE));
    let grouping = (noun.plural && names_one_graveyard(p, start)).then_some(Grouping::OneGraveyard);
    let reference = p.add_target(Target { count, chooser, grouping, ..Target::one(filter) })?;
    Some(if each { distributed(p, Phrase { reference, noun }) } else { Phrase { reference, noun } })
}

/// Whether the words from `start` on put cards in one graveyard without saying whose.
fn names_one_graveyard(p: &Parser, start: usize) -> bool {
    (start..p.position()).any(|at| p.sees_at(at, "cards (from|in) (a single|an opponent 's|a player 's|a) graveyard"))
}

/// An "each" phrase, or its member if the clause is read once for each.
fn distributed(p: &mut Parser, all: Phrase) -> Phrase {
    if p.scope().distributing.as_ref() != Some(&all.reference) {
        return all;
    }
    p.scope_mut().distributing = None;
    Phrase { reference: Ref::Each, noun: Noun { plural: false, ..all.noun } }
}

/// Puts a description in the actor's zone, if it names none.
fn settle(nominal: &mut Nominal, home: Option<Zone>) {
    match home {
        Some(Zone::Battlefield) => nominal.and(Filter::ControlledBy(Ref::Actor)),
        Some(zone) if !nominal.is_located() => {
            nominal.and(Filter::In(zone).and(Filter::OwnedBy(Ref::Actor)));
            nominal.placed = true;
        }
        _ => {}
    }
}

/// "Each creature", "all lands", "creatures you control", "each of them".
fn every(p: &mut Parser, want: Want, home: Option<Zone>) -> Option<Phrase> {
    if let Some(player) = p.after("each of", |p| {
        pronouns::possessive(p).filter(|whose| !matches!(whose, Ref::All(_)) && p.eat("opponents"))
    }) {
        let others = Ref::all(Filter::Player.and(Filter::Is(player).negated()));
        return Some(distributed(p, Phrase { reference: others, noun: Noun::many(Class::Player) }));
    }
    if p.eat("both cards") {
        let cards = p.scope().mentions.iter().filter(|it| it.noun.class == Class::Card && !it.noun.plural);
        let both: Vec<Ref> = cards.map(|it| it.reference.clone()).dedup().collect();
        let [Ref::Target(_), Ref::Var(var)] = both[..] else { return None };
        p.use_var(var);
        return Some(Phrase { reference: Ref::Union(both), noun: Noun::many(Class::Card) });
    }
    if let Some(each) = p.pick(&[("each of", true), ("(all|both) of|both", false)]) {
        let all = pronouns::known(p, want).filter(|phrase| phrase.noun.plural)?;
        return Some(if each { distributed(p, all) } else { all });
    }
    let each = p.eat("each");
    let all = !each && p.eat("all [the]");
    let mut nominal = nominal_joined(p, if each { Joining::AfterEach } else { Joining::Plain })?;
    let invariable = !nominal.noun.types.subtypes.is_empty()
        && nominal.noun.types.subtypes.iter().all(is_invariable)
        && nominal.noun.types.card_types.is_empty();
    (each || all || nominal.noun.plural || invariable && nominal.noun.class == Class::Permanent).then_some(())?;
    settle(&mut nominal, home);
    let phrase = Phrase { reference: nominal.all()?, noun: Noun { plural: true, ..nominal.noun } };
    Some(if each { distributed(p, phrase) } else { phrase })
}

/// "A creature card and/or a land card from among them".
fn one_of_each(p: &mut Parser) -> Option<Phrase> {
    p.find_in_sentence("and/or (a|an)")?;
    let kinds = p.list("and/or", |p| p.after("a|an", nominal)).filter(|kinds| kinds.len() > 1)?;
    let among = kinds
        .last()?
        .among
        .clone()
        .filter(|_| kinds.iter().all(|kind| kind.noun.class == Class::Card && !kind.placed))?;
    let one = |kind: Nominal| {
        Ref::chosen(Ref::Matching(Box::new(among.clone()), Box::new(kind.filter)), Count::UpTo(Amount::N(1)))
    };
    Some(Phrase { reference: Ref::Union(kinds.into_iter().map(one).collect()), noun: Noun::many(Class::Card) })
}

/// "A creature you control", "two cards at random", "one of them".
fn chosen(p: &mut Parser, home: Option<Zone>) -> Option<Phrase> {
    let (start, another) = (p.position(), p.eat("another"));
    let any = p.sees_at(p.position().wrapping_sub(2), "copy of any") && p.eat("any");
    let mut count = if another || any { Count::ONE } else { count(p)? };
    let of = p.token(p.position() - 1) == "of" && p.sees("them|those|the") || p.eat("of");
    let mut chooser = Chooser::Actor;
    let (from, noun) = if of {
        match pronouns::pool(p) {
            Some(pool) => (pool, Noun::one(Class::Card)),
            None => pronouns::known(p, Want::Any).filter(|all| all.noun.plural).map(|all| (all.reference, all.noun))?,
        }
    } else if let Some(mut nominal) = nominal(p) {
        if another {
            nominal.set_apart(p)?;
        }
        loop {
            if p.eat("[chosen] at random") {
                chooser = Chooser::Random;
            } else if !p.eat("of (their|your|his or her) choice") {
                break;
            }
            super::qualifiers::all(p, &mut nominal);
        }
        while let Some(second) =
            p.after("or (a|an)", |p| self::nominal(p).filter(|second| second.noun.class == nominal.noun.class))
        {
            (count == Count::ONE && !nominal.placed && !second.placed && second.among.is_none() && !nominal.other)
                .then_some(())?;
            nominal.filter = Filter::Or(vec![nominal.filter, second.filter]);
            nominal.noun = either(nominal.noun, second.noun);
        }
        settle(&mut nominal, home);
        (nominal.all()?, nominal.noun)
    } else {
        // "Put one onto the battlefield".
        let is_pick = p.sees_at(p.position().wrapping_sub(2), "choose one. you may play");
        (is_pick || p.sees("into|onto|on|face down") && !p.sees_at(p.position() - 1, "a|an")).then_some(())?;
        (pronouns::remaining(p)?, Noun::one(Class::Card))
    };
    if p.eat("at random") {
        chooser = Chooser::Random;
    }
    if home.is_some()
        && let Count::Exactly(size) = &mut count
    {
        *size = amounts::scaled(p, size.clone());
    }
    // A choice, unlike a target, can't be held to one graveyard.
    let is_any_graveyard = p.sees_at(p.position().saturating_sub(2), "a graveyard");
    (is_any_graveyard || !names_one_graveyard(p, start)).then_some(())?;
    let noun = Noun { plural: is_several(&count), ..noun };
    Some(Phrase { reference: Ref::Chosen(Box::new(Choice { from, count, chooser })), noun })
}
