//! What players do, in a trigger condition.

use super::events::Event;
use super::filters::{participant, participants, unzoned};
use super::object_events::{attackers, mana_produced, some_counters};
use super::timing;
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::phrases::{self, Description};
use crate::oracle::scope::{Class, Noun};
use crate::vocabulary::*;

fn deed(verb: Verb) -> Event {
    Event::new(verb, Role::Player)
}

pub(super) fn verb_phrase(p: &mut Parser) -> Option<Vec<Event>> {
    p.eat("next");
    p.first(&[plain, transitive, |p| p.first(&[attack, activation, counters, roll]).map(|event| vec![event])])
}

fn plain(p: &mut Parser) -> Option<Vec<Event>> {
    if let Some(verb) = p.pick(&[
        ("search your library|search[es] their library", Verb::Searches),
        ("shuffle your library|shuffle[s] their library", Verb::Shuffles),
    ]) {
        // The event's subject is the library's owner.
        let own = Condition::Matches(Ref::Event(Role::Subject), Filter::Is(Ref::Event(Role::Player)));
        return Some(vec![deed(verb).provided(own)]);
    }
    if let Some(mana) = p.after("expend[s]", phrases::number) {
        // CR 700.14
        let verb = Verb::Performs(Deed::Expend);
        let now = Amount::TotalThisTurn(Box::new(Pattern::new(verb).player(Filter::Is(Ref::Event(Role::Player)))));
        let before = Amount::Sum(vec![now.clone(), Amount::Event.times(-1)]);
        return Some(vec![deed(verb).provided(now.at_least(mana)).provided(before.at_least(mana).negated())]);
    }
    if p.eat("unlock this door") {
        let this = Description { filter: Filter::THIS, noun: Noun::one(Class::Permanent) };
        return Some(vec![deed(Verb::Performs(Deed::Unlock(Name::new(p.name)))).with(Role::Subject, this)]);
    }
    if let Some(room) = p.after("fully unlock[s]", participant) {
        return Some(vec![deed(Verb::Performs(Deed::FullyUnlock)).with(Role::Subject, room)]);
    }
    if p.eat("gain[s] or lose[s] life") {
        return Some(vec![deed(Verb::GainsLife), deed(Verb::LosesLife)]);
    }
    let verb = p.pick(&[
        ("gain[s] life", Verb::GainsLife),
        ("lose[s] life", Verb::LosesLife),
        ("lose[s] the game", Verb::LosesGame),
        ("scry|scries", Verb::Performs(Deed::Scry)),
        ("surveil[s]", Verb::Performs(Deed::Surveil)),
        ("proliferate[s]", Verb::Performs(Deed::Proliferate)),
        ("investigate[s]", Verb::Performs(Deed::Investigate)),
        ("commit[s] a crime", Verb::Performs(Deed::Crime)),
        ("win[s] a coin flip", Verb::WinsFlip),
        ("lose[s] a coin flip", Verb::LosesFlip),
    ])?;
    Some(vec![deed(verb)])
}

/// One or more verbs that share an object: "cast or copy an instant spell".
fn transitive(p: &mut Parser) -> Option<Vec<Event>> {
    let verbs = p.list("or", |p| {
        p.pick(&[
            ("cast[s]|casting", Verb::Casts),
            ("copy|copies|copying", Verb::Copies),
            ("play[s]", Verb::PlaysLand),
            ("draw[s|ing]", Verb::Draws),
            ("discard[s]", Verb::Discards),
            ("cycle[s]", Verb::Performs(Deed::Cycle)),
            ("mill[s]", Verb::Mills),
            ("sacrifice[s]", Verb::Sacrifices),
            ("create[s]", Verb::Creates),
            ("exert[s]", Verb::Performs(Deed::Exert)),
            ("tap[s]", Verb::TapsForMana(None)),
        ])
    })?;
    let nth = p.after("your|their", phrases::ordinal);
    let next = p.eat("your next");
    // In "cast a spell or a land enters", the land begins another event.
    let next_event = p.find_in_sentence("or (a|an|another)").filter(|_| {
        p.find_in_sentence("enters|dies|attacks") < p.find_in_sentence(",")
            && p.find_in_sentence("enters|dies|attacks").is_some()
    });
    let own_hand = p.find_in_sentence("from [anywhere other than] their hand").filter(|_| verbs == [Verb::Casts]);
    const NOT_FIRST: &str = "other than ((your|their) first spell|the first spell (you|they) cast) each turn";
    let later = p.find_in_sentence(NOT_FIRST).or_else(|| p.find_in_sentence("except the first one"));
    let mut object = if nth.is_some() || next {
        phrases::description(p)?
    } else {
        p.stopping_at(next_event.or(own_hand).or(later), participants)?
    };
    let from_hand = Filter::WasCast(Some(Zone::Hand));
    let hands = [("from their hand", from_hand.clone()), ("from anywhere other than their hand", from_hand.negated())];
    if own_hand.is_some() {
        object.filter = object.filter.and(p.pick(&hands).unwrap_or_default());
    }
    let of_cards = |verb: &Verb| {
        matches!(verb, Verb::Casts | Verb::Discards | Verb::Mills | Verb::Draws | Verb::Performs(Deed::Cycle))
    };
    if verbs.iter().any(of_cards) {
        object.filter = unzoned(object.filter);
    } else if let Some((zone, owner)) = (verbs == [Verb::PlaysLand]).then(|| p.after("from", phrases::zone)).flatten() {
        let moved = Pattern::new(Verb::Moves { from: Some(zone), to: Some(Zone::Battlefield) });
        object.filter = object.filter.and(owner).and(Filter::ThisTurn(Role::Subject, Box::new(moved)));
    }
    if object.filter == Filter::THIS && verbs == [Verb::Casts] && p.sees("from") {
        let elsewhere = p.pick(&[("from anywhere other than", true), ("from", false)])?;
        let here = phrases::zone(p).map(|(zone, owner)| Filter::WasCast(Some(zone)).and(owner))?;
        let cast = Condition::Matches(Ref::This, if elsewhere { here.negated() } else { here });
        return Some(vec![deed(Verb::Casts).with(Role::Subject, object).provided(cast)]);
    }
    let mut during = None;
    if verbs == [Verb::Casts] && p.eat(NOT_FIRST) {
        let cast = Pattern::new(Verb::Casts).player(Filter::Is(Ref::Event(Role::Player)));
        during = Some(Amount::TimesThisTurn(Box::new(cast)).at_least(2));
    } else if nth.is_some() && p.eat("during their turn") {
        during = Some(Condition::TurnOf(Ref::Event(Role::Player)));
    }
    if nth.is_some() && during.is_none() && !p.eat("each turn|in a turn") {
        during = Some(timing::time(p).filter(|_| matches!(p.token(p.position() - 1), "turn" | "turns"))?);
    }

    let per = if object.noun.plural { Per::Player } else { Per::Event };
    let mut events = Vec::new();
    // CR 702.29d: cycling is discarding, and "cycles or discards" triggers once.
    let discards = verbs.contains(&Verb::Discards);
    for verb in verbs.into_iter().filter(|&verb| !discards || verb != Verb::Performs(Deed::Cycle)) {
        let verb = match verb {
            Verb::TapsForMana(_) => Verb::TapsForMana(p.after("for", mana_produced)?),
            // CR 701.18b: to play a card is to play it as a land or to cast it.
            Verb::PlaysLand if object.filter == Filter::Card && nth.is_none() => {
                events.push(deed(Verb::Casts).with(Role::Subject, object.clone()));
                verb
            }
            Verb::PlaysLand if !object.noun.types.has(CardType::Land) => return None,
            verb => verb,
        };
        events.push(Event { nth, per, provided: during.clone(), ..deed(verb).with(Role::Subject, object.clone()) });
    }
    Some(events)
}

/// CR 508.3d, 508.3e
fn attack(p: &mut Parser) -> Option<Event> {
    p.expect("attack[s]")?;
    let mut event = deed(Verb::Attacks).per(Per::Batch);
    let attacked = participants(p);
    if let Some(attacked) = attacked.clone() {
        let per = if attacked.noun.class == Class::Player && !attacked.noun.plural { Per::Other } else { Per::Batch };
        event = event.per(per).with(Role::Other, attacked);
    }
    if !p.eat("with") {
        return Some(event);
    }
    let least =
        p.after("at least", phrases::number).or_else(|| p.attempt(|p| phrases::number(p).filter(|_| p.eat("or more"))));
    let with = if least.is_some() { phrases::description(p)? } else { participant(p)? };
    if !with.noun.plural && least.is_none() {
        // CR 508.3c
        event = event.per(Per::Event);
    }
    if let Some(least) = least.filter(|&least| least > 1) {
        let at = attacked.map_or(Filter::Any, |_| Filter::Attacking(Ref::Event(Role::Other)));
        event = event.provided(attackers(with.filter.clone().and(at)).at_least(least));
    }
    Some(event.with(Role::Subject, with))
}

fn activation(p: &mut Parser) -> Option<Event> {
    let targeting = p.after("activate[s]", |p| p.sees("an ability that targets").then(|| phrases::indefinite(p))?);
    if let Some(ability) = targeting {
        return Some(deed(Verb::Activates(None)).with(Role::Subject, ability));
    }
    p.expect("activate[s] (a|an)")?;
    let mut class = p.pick(&[("loyalty", AbilityClass::Loyalty)]).or_else(|| {
        // These keywords are compiled to plain activated abilities, which don't say what they were.
        let labels = [KeywordName::Boast, KeywordName::Exhaust, KeywordName::Forecast];
        p.attempt(|p| phrases::keyword_name(p).filter(|name| !labels.contains(name))).map(AbilityClass::Keyword)
    });
    p.expect("ability")?;
    let source = p.after("of", participant);
    if class.is_none() && p.eat("that isn't a mana ability") {
        class = Some(AbilityClass::NotMana);
    }
    let filter = if p.eat("with {x} in its activation cost") { Filter::HasX } else { Filter::Any };
    let event = source.into_iter().fold(deed(Verb::Activates(class)), |event, source| event.with(Role::Other, source));
    Some(event.with(Role::Subject, Description { filter, noun: Noun::one(Class::Ability) }))
}

fn counters(p: &mut Parser) -> Option<Event> {
    if p.eat("get[s] one or more {e}") {
        return Some(Event::new(Verb::PutsCounters(Some(CounterKind::ENERGY)), Role::Subject));
    }
    let (kind, per) = p.after("put[s]", some_counters)?;
    let holder = p.after("on", participant).filter(|holder| !holder.noun.plural)?;
    Some(deed(Verb::PutsCounters(kind)).per(per).with(Role::Subject, holder))
}

fn roll(p: &mut Parser) -> Option<Event> {
    p.expect("roll[s]")?;
    if let Some(per) = p.pick(&[("a die", Per::Event), ("one or more dice", Per::Batch)]) {
        return Some(deed(Verb::Rolls).per(per));
    }
    let result = p.after("a", phrases::number)?;
    let comparison = if p.eat("or higher") { Comparison::AtLeast } else { Comparison::Equal };
    Some(deed(Verb::Rolls).provided(Condition::Compare(Amount::Event, comparison, Amount::N(result))))
}
