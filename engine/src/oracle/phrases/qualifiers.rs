//! What follows a noun and narrows it: "you control", "with flying", "in your graveyard", "that attacked this turn".

use super::nouns::{Nominal, adjectives, any_of, indefinite, nominal};
use super::qualities::{facet, quality, with};
use super::references::{objects, player, reference};
use super::words::{card_name, type_part};
use super::{history, pronouns};
use crate::Status;
use crate::model::{Amount, Comparison, Condition, Facet, Filter, Palette, Pick, Ref};
use crate::model::{Pattern, Role, Verb};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::{Class, Noun};
use crate::vocabulary::{Color, Zone};

pub(super) fn all(p: &mut Parser, nominal: &mut Nominal) {
    while p.attempt(|p| qualifier(p, nominal)).is_some() {}
}

fn qualifier(p: &mut Parser, nominal: &mut Nominal) -> Option<()> {
    if matches!(p.peek(), "." | "," | "" | "\n" | ":" | "to" | "until" | "gets" | "get") {
        return None;
    }
    if p.sees("(of|with) that (type|creature type|color|name)") && !p.line_has_before("choose[s]|choice|chosen") {
        return None;
    }
    let noun = nominal.noun;
    if noun.class == Class::Player {
        nominal.and(of_player(p)?);
        return Some(());
    }
    if nominal.among.is_none()
        && let Some(among) = p.attempt(|p| among(p, noun))
    {
        nominal.among = Some(among);
        return Some(());
    }
    if let Some(place) = p.attempt(|p| place(p, noun)) {
        nominal.placed = true;
        nominal.and(place);
        return Some(());
    }
    let filter = match p.peek() {
        "from" if noun.class == Class::Spell => {
            p.attempt(super::of_players::cast_from).filter(|from| *from != Filter::WasCast(None))
        }
        "from" if matches!(noun.class, Class::Ability) => p.after("from", indefinite).map(|source| {
            Filter::Where(Box::new(Condition::Matches(Ref::SourceOf(Box::new(Ref::Each)), source.filter)))
        }),
        "with" | "without" => with(p, nominal),
        "that" if noun.class == Class::Spell && p.lookahead(caster).is_some() => p.attempt(caster),
        "that" | "that's" | "which" => p.first(&[controlled, relative]),
        "whose" => p
            .after("whose controller", |p| super::of_players::player_predicate(p, &Ref::Each.controller()))
            .map(|test| Filter::Where(Box::new(test))),
        "named" => p.after("named", card_name).map(Filter::Named),
        "not" => p.after("not named", card_name).map(|name| Filter::Named(name).negated()),
        "other" => p.after("other than", excluded),
        "except" => p.after("except [for]", excluded),
        "of" if p.scope().clause_start.is_some() && p.sees("of the (creature type|color) of your choice") => picked(p),
        "of" => p.pick(&[
            ("of (the chosen|that) [creature] type", Filter::ChosenType),
            ("of (the chosen|that) color", Filter::ChosenColor),
        ]),
        "created" if p.sees("created with") => p
            .after("created with", pronouns::this)
            .filter(|this| this.reference == Ref::This)
            .map(|_| Filter::CreatedWithThis),
        "attached" => p.after("attached to", related).map(Filter::AttachedTo),
        "attacking" | "blocking" | "blocked" => in_combat(p),
        _ if noun.class == Class::Spell && p.lookahead(caster).is_some() => p.attempt(caster),
        _ => p.attempt(controlled).or_else(|| history::participle(p)),
    }?;
    // Said twice, it belongs to a noun in between.
    (!matches!(&nominal.filter, Filter::And(parts) if parts.contains(&filter))).then_some(())?;
    nominal.and(filter);
    Some(())
}

/// "Of the creature type of your choice".
fn picked(p: &mut Parser) -> Option<Filter> {
    let kinds = [
        ("creature type", (Pick::CreatureType, Filter::ChosenType)),
        ("color", (Pick::Color(Palette::AnyColor), Filter::ChosenColor)),
    ];
    let (pick, filter) =
        p.after("of the", |p| p.pick(&kinds)).filter(|_| p.eat("of your choice") && !p.line_has_before("target"))?;
    p.scope_mut().pick.replace(pick).is_none().then_some(filter)
}

/// The other party of a relation, where "a creature" is any creature.
pub(super) fn related(p: &mut Parser) -> Option<Ref> {
    let any = |p: &mut Parser| {
        Some(match indefinite(p)?.filter {
            Filter::Is(only) => only,
            filter => Ref::all(filter),
        })
    };
    let tied = |p: &mut Parser| p.after("the", nominal).filter(|_| p.line_has_before("or tied"))?.all();
    p.first(&[any, tied, |p| {
        reference(p).map(|phrase| phrase.reference).filter(|found| !matches!(found, Ref::Chosen(_)))
    }])
}

/// Whom it shares something with. "Another" is another than the one that is being tested.
pub(super) fn sharing(p: &mut Parser, facet: Facet) -> Option<Filter> {
    if !p.sees("another") {
        return Some(Filter::Shares(facet, related(p)?));
    }
    let others = p.aside(|p| {
        p.mention(Ref::Each, Noun::one(Class::Permanent));
        related(p)
    })?;
    Some(Filter::Where(Box::new(Condition::Matches(Ref::Each, Filter::Shares(facet, others)))))
}

pub(super) fn as_filter(reference: Ref) -> Filter {
    match reference {
        Ref::All(filter) => *filter,
        other => Filter::Is(other),
    }
}

fn excluded(p: &mut Parser) -> Option<Filter> {
    // In "a card other than a land card from it", the place is that of the first card.
    let parts = p.stopping_at(p.find_in_sentence("from it"), |p| p.list("and|or", |p| related(p).map(as_filter)))?;
    Some(any_of(parts).negated())
}

fn among(p: &mut Parser, noun: Noun) -> Option<Ref> {
    // In "a card with power less than the number of lands you control from among them", the lands aren't among them.
    let is_inner = noun.class == Class::Permanent && noun.plural && p.line_has_before("the number of");
    if !is_inner && p.eat("[from] among") {
        return pronouns::pool(p).or_else(|| Some(objects(p).filter(|phrase| phrase.noun.plural)?.reference));
    }
    if noun.class == Class::Card && p.eat("exiled with") {
        return (p.aside(reference)?.reference == Ref::This).then_some(Ref::ExiledWithThis);
    }
    let yours = p.eat("you|you've") && p.scope().attempted_by_each.is_some();
    let theirs =
        p.after("they", |p| p.antecedent(|phrase| phrase.noun.class == Class::Player && phrase.reference != Ref::You));
    p.eat("(that|who) (was|were)");
    let affected = this_way(p)?;
    let whose = theirs.map(|player| player.reference).or(yours.then_some(Ref::You));
    Some(match whose {
        Some(whose) => Ref::Matching(Box::new(affected), Box::new(Filter::ControlledBy(whose))),
        None => affected,
    })
}

/// "Destroyed this way": what that instruction affected.
pub(super) fn this_way(p: &mut Parser) -> Option<Ref> {
    let is_card = (1..=3).any(|back| p.sees_at(p.position().wrapping_sub(back), "card|cards"));
    let table = [
        ("put into (a|your|their) graveyard", "to graveyard"),
        ("put onto the battlefield", "to battlefield"),
        ("returned to (your|its owner's|their owners's) hand[s]|put into your hand", "to hand"),
        ("dealt damage", "dealt"),
        ("[that] (died|dies)", "died"),
    ];
    let verb = p.pick(&table).or_else(|| p.sees_at(p.position() + 1, "this way").then(|| p.word(Some))?)?;
    p.expect("this way")?;
    // What was destroyed is remembered as the permanent that it was, so it can't stand for the card that it became.
    let is_destroyed = verb == "to graveyard" && !is_card && !p.has_outcome(verb) && p.has_outcome("destroyed");
    if verb == "died" || is_destroyed {
        // What is destroyed need not reach a graveyard.
        let died = Filter::ThisTurn(Role::Subject, Box::new(Pattern::new(Verb::DIES)));
        return Some(Ref::Matching(Box::new(Ref::Var(p.outcome("destroyed")?)), Box::new(died)));
    }
    let alike: &[&str] = match verb {
        "to graveyard" => &["to graveyard", "milled"],
        "returned" => &["to hand", "to battlefield"],
        _ => &[verb],
    };
    if alike.iter().any(|verb| p.has_outcome(verb)) {
        return alike.iter().find_map(|verb| p.outcome(verb)).map(Ref::Var);
    }
    pronouns::paid(p, verb)
}

fn place(p: &mut Parser, noun: Noun) -> Option<Filter> {
    if p.eat("on the battlefield") {
        return Some(Filter::In(Zone::Battlefield));
    }
    (noun.class == Class::Card || noun.class == Class::Permanent && p.sees("(in|from) the command zone"))
        .then_some(())?;
    p.expect("in|from")?;
    let one = |p: &mut Parser| {
        p.eat("in|from");
        pronouns::zone(p).map(|(zone, owner)| Filter::In(zone).and(owner))
    };
    if let Some(hand) = p.attempt(pronouns::revealed_hand) {
        return Some(hand);
    }
    // "From the battlefield" belongs to a verb of moving, never to a card.
    let first = p.attempt(one).filter(|place| *place != Filter::In(Zone::Battlefield))?;
    let second = p.after("or|and/or|and", |p| {
        let Filter::And(parts) = &first else { return one(p) };
        p.attempt(one).or_else(|| Some(Filter::In(pronouns::zone_name(p)?).and(parts.last()?.clone())))
    });
    Some(any_of([first].into_iter().chain(second).collect()))
}

/// "You control", "an opponent owns", "you own but don't control".
fn controlled(p: &mut Parser) -> Option<Filter> {
    if p.sees("that (you|an|your)") {
        p.advance();
    }
    let verb_follows = (1..9).any(|ahead| p.sees_at(p.position() + ahead, "control[s|led]|own[s]"));
    verb_follows.then_some(())?;
    let who = holder(p)?;
    let (controls, owns) = (Filter::ControlledBy(who.clone()), Filter::OwnedBy(who));

    p.pick(&[
        ("[both] own[s] and control[s]", owns.clone().and(controls.clone())),
        ("own[s] but (don't|doesn't) control", owns.clone().and(controls.clone().negated())),
        ("control[s] but (don't|doesn't) own", controls.clone().and(owns.clone().negated())),
        ("own[s] or control[s]", Filter::Or(vec![owns.clone(), controls.clone()])),
        ("control[s]|controlled", controls.clone()),
        ("own[s]", owns.clone()),
        ("(don't|doesn't) control", controls.negated()),
        ("(don't|doesn't) own", owns.negated()),
    ])
}

fn holder(p: &mut Parser) -> Option<Ref> {
    let anyone = [
        ("an opponent|one of your opponents", Filter::Opponent),
        ("a player", Filter::Player),
        ("another player", Filter::Player.and(Filter::YOU.negated())),
    ];
    p.pick(&anyone).map(Ref::all).or_else(|| Some(player(p)?.reference)).filter(|who| !matches!(who, Ref::Chosen(_)))
}

/// "You cast". Spells cast "this turn" are counted from the turn's events instead.
fn caster(p: &mut Parser) -> Option<Filter> {
    (1..4).any(|ahead| p.sees_at(p.position() + ahead, "cast[s]")).then_some(())?;
    let who = holder(p)?;
    (!p.sees("cast (this|last) turn") && p.eat("cast[s]")).then_some(Filter::ControlledBy(who))
}

fn in_combat(p: &mut Parser) -> Option<Filter> {
    if p.eat("blocking or blocked by") {
        let other = related(p)?;
        return Some(Filter::Or(vec![Filter::Blocking(other.clone()), Filter::BlockedBy(other)]));
    }
    p.after("attacking", related)
        .map(Filter::Attacking)
        .or_else(|| p.after("blocking", related).map(Filter::Blocking))
        .or_else(|| p.after("blocked by", |p| related(p).filter(|_| !p.sees("this turn"))).map(Filter::BlockedBy))
}

fn relative(p: &mut Parser) -> Option<Filter> {
    if p.eat("that's|that (is|are)") {
        return state(p);
    }
    if p.eat("that (wasn't|weren't) put onto the battlefield [this way]") {
        return Some(Filter::Is(Ref::Var(p.outcome("to battlefield")?)).negated().and(Filter::Present));
    }
    if p.eat("that (wasn't|weren't) cast") {
        return Some(Filter::WasCast(None).negated());
    }
    if p.eat("that (isn't|aren't)") {
        return state(p).map(Filter::negated);
    }
    p.expect("that")?;
    verb_phrase(p)
}

/// What an object does or did: "has flying", "targets you", "attacked this turn".
pub(super) fn verb_phrase(p: &mut Parser) -> Option<Filter> {
    let present = |p: &mut Parser| {
        if p.eat("had to attack this combat") {
            Some(Filter::HadToAttack)
        } else if p.eat("has|have|had") {
            quality(p, None)
        } else if p.eat("share[s] (a|an|at least one)") {
            let facet = facet(p)?;
            p.expect("with")?;
            sharing(p, facet)
        } else if p.eat("target[s] only") {
            let single = p.after("a single", nominal).map(|nominal| nominal.test());
            Some(Filter::TargetsOnly(Box::new(single.or_else(|| related(p).map(as_filter))?)))
        } else {
            p.expect("target[s]")?;
            Some(Filter::Targets(Box::new(as_filter(related(p)?))))
        }
    };
    if p.eat("doesn't|don't|didn't") {
        return p.first(&[present, history::of_object]).map(Filter::negated);
    }
    p.first(&[present, history::of_object])
}

/// What follows "is": "tapped", "a creature card", "red or green", "attached to a creature".
pub(super) fn state(p: &mut Parser) -> Option<Filter> {
    if p.eat("not") {
        return p.attempt(state).map(Filter::negated);
    }
    let kind = |p: &mut Parser| {
        let another = p.pick(&[("a|an", Filter::Any), ("another", Filter::THIS.negated())])?;
        nominal(p).filter(|nominal| nominal.among.is_none() && !nominal.other).map(|nominal| match nominal.filter {
            Filter::Any => Filter::PermanentType,
            // A card that could be cast is spoken of as the spell it would be.
            Filter::And(parts) => {
                parts.into_iter().filter(|part| *part != Filter::Spell).fold(Filter::Any, Filter::and).and(another)
            }
            filter => filter.and(another),
        })
    };
    let kinds = |p: &mut Parser| p.list("or|and/or", |p| type_part(p).map(Filter::Type)).map(any_of);
    let place = |p: &mut Parser| {
        let one = |p: &mut Parser| {
            p.after("[still] (in|on)", pronouns::zone).map(|(zone, owner)| Filter::In(zone).and(owner))
        };
        p.list("or", one).map(|places| Filter::Present.and(any_of(places)))
    };
    let fixed = |p: &mut Parser| {
        if let Some(status) = p.pick(&[("attacking alone", Status::Attacking), ("blocking alone", Status::Blocking)]) {
            let all = Amount::Count(Ref::all(Filter::In(Zone::Battlefield).and(Filter::Status(status))));
            return Some(Filter::Status(status).and(Filter::Where(Box::new(Condition::Compare(
                all,
                Comparison::Equal,
                Amount::N(1),
            )))));
        }
        p.pick(&[
            ("one or more colors", Filter::Colorless.negated()),
            ("all colors", Color::ALL.map(Filter::Color).into_iter().fold(Filter::Any, Filter::and)),
            (
                "exactly two colors",
                Filter::Where(Box::new(Condition::Compare(
                    Amount::Distinct(Facet::Color, Ref::Each),
                    Comparison::Equal,
                    Amount::N(2),
                ))),
            ),
            ("[of] the chosen color", Filter::ChosenColor),
            ("[of] the chosen type", Filter::ChosenType),
            ("face down", Filter::Status(Status::FaceDown)),
            ("face up", Filter::Status(Status::FaceDown).negated()),
            ("your commander", Filter::Commander.and(Filter::OwnedBy(Ref::You))),
            ("exiled", Filter::Present.and(Filter::In(Zone::Exile))),
        ])
    };
    let attached = |p: &mut Parser| p.after("attached to", related).map(Filter::AttachedTo);
    let named = |p: &mut Parser| p.after("named", card_name).map(Filter::Named);
    p.attempt(|p| p.list("or", kind))
        .map(any_of)
        .or_else(|| p.first(&[fixed, in_combat, adjectives, kinds, place, attached, named]))
}

/// "Who controls an artifact", "who lost life this turn", "other than you".
fn of_player(p: &mut Parser) -> Option<Filter> {
    if p.eat("other than") {
        return Some(Filter::Is(player(p)?.reference).negated());
    }
    if let Some(var) = p.after("[who was] dealt damage this way", |p| p.outcome("dealt")) {
        return Some(Filter::Is(Ref::Var(var)));
    }
    if p.eat("you attacked this turn") {
        return Some(Filter::ThisTurn(Role::Other, Box::new(Pattern::new(Verb::Attacks).player(Filter::YOU))));
    }
    if p.eat("with the most life [or tied for [the] most life]") {
        let most = Amount::Greatest(Ref::all(Filter::Player), Box::new(Amount::Life(Ref::Each)));
        let has_most = Filter::Where(Box::new(Condition::Compare(Amount::Life(Ref::Each), Comparison::Equal, most)));
        return p.line_has_before("tied").then_some(has_most);
    }
    p.expect("who|that")?;
    super::of_players::player_predicate(p, &Ref::Each).map(|condition| Filter::Where(Box::new(condition)))
}
