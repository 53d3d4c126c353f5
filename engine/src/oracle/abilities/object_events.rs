//! What objects do, and what happens to objects and players, in a trigger condition.

use super::events::Event;
use super::filters::{map_tests, participant, participants};
use crate::Status;
use crate::model::*;
use crate::oracle::cursor::Parser;
use crate::oracle::phrases::{self, Description};
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::vocabulary::*;

pub(super) fn verb_phrase(p: &mut Parser, subject: &Description) -> Option<Vec<Event>> {
    let either = |p: &mut Parser| p.attempt(|p| blocking(p, subject));
    either(p).or_else(|| p.attempt(between_several)).or_else(|| {
        let event = p.attempt(|p| movement(p, subject)).or_else(|| p.first(&[attack, damage, targeted, simple]))?;
        Some(vec![event])
    })
}

fn simple(p: &mut Parser) -> Option<Event> {
    let own = |verb| Event::new(verb, Role::Subject);
    if let Some(level) = p.after("becomes level", phrases::number) {
        return Some(own(Verb::ReachesLevel(u32::try_from(level).ok()?)));
    }
    if let Some(kind) = p.after("(is|are) tapped for", mana_produced) {
        let event = own(Verb::TapsForMana(kind));
        return Some(if p.eat("of the chosen color") { event.provided(Condition::ProducedChosenColor) } else { event });
    }
    if let Some(host) = p.after("becomes attached to", participant) {
        return Some(own(Verb::Attaches).with(Role::Other, host));
    }
    if p.eat("transforms into ~") {
        return Some(own(Verb::Transforms).requiring(Role::Subject, Filter::Named(Name::new(p.name))));
    }
    if let Some(result) = p.after("transforms into", phrases::indefinite) {
        return Some(own(Verb::Transforms).requiring(Role::Subject, result.filter));
    }
    if let Some(host) = p.after("becomes unattached from", participant) {
        return Some(own(Verb::Performs(Deed::Unattach)).with(Role::Other, host));
    }
    if let Some(vehicle) = p.after("crews", participant) {
        return Some(own(Verb::Performs(crate::keywords::CREWS)).with(Role::Other, vehicle));
    }

    if p.eat("exploits a creature") {
        return Some(own(Verb::Performs(Deed::Exploit)));
    }
    let verb = p.pick(&[
        ("become[s] tapped", Verb::Taps),
        ("is dealt excess damage", Verb::Performs(Deed::ExcessDamage)),
        ("phase[s] out", Verb::Performs(Deed::PhaseOut)),
        ("phase[s] in", Verb::Performs(Deed::PhaseIn)),
        ("become[s] untapped", Verb::Untaps),
        ("(is|are) turned face up", Verb::TurnsFaceUp),
        ("transform[s]", Verb::Transforms),
        ("becomes monstrous", Verb::Performs(Deed::Monstrosity)),
        ("mutates", Verb::Performs(crate::keywords::MUTATES)),
        ("becomes crewed", Verb::Performs(crate::keywords::CREWED)),
        ("explore[s]", Verb::Performs(Deed::Explore)),
        ("connive[s]", Verb::Performs(Deed::Connive)),
        ("fight[s]", Verb::Performs(Deed::Fight)),
        ("(is|are) sacrificed", Verb::Sacrifices),
        ("(is|are) destroyed", Verb::Destroys),
        ("(is|are) milled", Verb::Mills),
        ("(is|are) countered", Verb::Counters),
    ])?;
    Some(own(verb))
}

/// After "for": "mana", or one type of it.
pub(super) fn mana_produced(p: &mut Parser) -> Option<Option<ManaType>> {
    if p.eat("mana") {
        return Some(None);
    }
    match phrases::mana_cost(p).filter(|mana| mana.generic == 0)?.symbols.as_slice() {
        [ManaSymbol::Typed(kind)] => Some(Some(*kind)),
        _ => None,
    }
}

/// A change of zones, in any form of its verb.
pub(super) fn movement(p: &mut Parser, subject: &Description) -> Option<Event> {
    let moves = |from, to| Event::new(Verb::Moves { from, to }, Role::Subject);
    if p.eat("die[s]|dying") {
        return Some(Event::new(Verb::DIES, Role::Subject));
    }
    if p.eat("enter[s|ing] [the battlefield]") {
        return arrival(p, subject);
    }
    if let Some((from, owner)) = p.after("leave[s]|leaving", phrases::zone) {
        // The subject is the card as it arrives, unless it comes from the battlefield.
        return Some(moves(Some(from), None).requiring(Role::Subject, owner));
    }
    p.expect("is|are|be|it's")?;
    let (to, owner) = match p.eat("exiled") {
        true => (Zone::Exile, Filter::Any),
        false => p.after("put into|returned to", phrases::zone)?,
    };
    let is_permanent = subject.noun.class == Class::Permanent;
    let (from, source) = match p.after("from", phrases::zone) {
        Some((from, source)) => (Some(from), source),
        None if p.eat("from anywhere") => (None, Filter::Any),
        None => (is_permanent.then_some(Zone::Battlefield), Filter::Any),
    };
    let owner = if owner == source { owner } else { owner.and(source) };
    Some(moves(from, Some(to)).requiring(Role::Subject, owner))
}

fn arrival(p: &mut Parser, subject: &Description) -> Option<Event> {
    let mut named = Vec::new();
    let mut test = Filter::Any;
    let mut from = None;
    loop {
        let tapped = Filter::Status(Status::Tapped);
        let more = if let Some(status) = p.pick(&[
            ("tapped", tapped.clone()),
            ("untapped", tapped.negated()),
            ("attacking", Filter::Status(Status::Attacking)),
        ]) {
            status
        } else if let Some(host) = p.after("attached to", phrases::indefinite) {
            named.extend(
                (subject.filter == Filter::THIS).then_some(Phrase { reference: Ref::Attached, noun: host.noun }),
            );
            Filter::AttachedTo(Ref::all(host.filter))
        } else if let Some(who) = p.after("under", |p| phrases::possessive(p).filter(|_| p.eat("control"))) {
            Filter::ControlledBy(who)
        } else if let Some((zone, owner)) = p.after("from", phrases::zone) {
            from = Some(zone);
            owner
        } else {
            let verb = Verb::Moves { from, to: Some(Zone::Battlefield) };
            return Some(Event { named, ..Event::new(verb, Role::Subject) }.requiring(Role::Subject, test));
        };
        test = test.and(more);
    }
}

pub(super) fn attackers(filter: Filter) -> Amount {
    Amount::Count(Ref::all(filter.and(Filter::Status(Status::Attacking))))
}

fn attack(p: &mut Parser) -> Option<Event> {
    if p.eat("is attacked") {
        return Some(Event::new(Verb::Attacks, Role::Other).per(Per::Other));
    }
    p.expect("attack[s|ing]")?;
    if p.eat("you and (isn't|aren't) blocked") {
        return Some(Event::new(Verb::Unblocked, Role::Subject).requiring(Role::Subject, Filter::Attacking(Ref::You)));
    }
    if p.eat("and (isn't|aren't) blocked") {
        return Some(Event::new(Verb::Unblocked, Role::Subject));
    }
    let mut event = Event::new(Verb::Attacks, Role::Subject);
    if let Some(defender) = participants(p) {
        event = event.with(Role::Other, defender);
    }
    if p.eat("alone") {
        let all = attackers(Filter::permanent(CardType::Creature));
        event = event.provided(Condition::Compare(all, Comparison::Equal, Amount::N(1)));
    }
    Some(event)
}

/// "~ and at least two other creatures attack"
pub(super) fn attack_together(p: &mut Parser) -> Option<Vec<Event>> {
    let first = participant(p).filter(|first| matches!(first.filter, Filter::Is(_)))?;
    let least = p.after("and at least", phrases::number)?;
    let others = map_tests(phrases::description(p)?.filter, &|test| {
        if test == Filter::THIS.negated() { Filter::Any } else { test }
    });
    let others = others.and(first.filter.clone().negated());
    p.expect("attack")?;
    let event = Event::new(Verb::Attacks, Role::Subject).with(Role::Subject, first);
    Some(vec![event.provided(attackers(others).at_least(least))])
}

/// CR 509.3
fn blocking(p: &mut Parser, subject: &Description) -> Option<Vec<Event>> {
    let blocks = Event::new(Verb::Blocks, Role::Subject);
    let blocked = Event::new(Verb::Blocks, Role::Other);
    if let Some(other) = p.after("blocks or becomes blocked by", participant) {
        // Whichever way round it is, "that creature" is the one of the pair that is not the subject.
        let Filter::Is(known) = &subject.filter else { return None };
        let pair = Ref::Union(vec![Ref::Event(Role::Subject), Ref::Event(Role::Other)]);
        let reference = Ref::Matching(Box::new(pair), Box::new(subject.filter.clone().negated()));
        let named = vec![
            Phrase { reference, noun: other.noun },
            Phrase { reference: known.clone(), noun: Noun { class: Class::Object, ..subject.noun } },
        ];
        let per = if other.noun.plural { Per::Batch } else { Per::Event };
        let events =
            [blocks.requiring(Role::Other, other.filter.clone()), blocked.requiring(Role::Subject, other.filter)];
        return Some(events.map(|event| Event { named: named.clone(), per, ..event }).into());
    }
    if let Some(least) = p.after("becomes blocked by", |p| phrases::number(p).filter(|_| p.eat("or more"))) {
        let blockers = phrases::description(p)?;
        return Some(vec![
            blocked.per(Per::Other).with(Role::Subject, blockers).provided(Amount::Event.at_least(least)),
        ]);
    }
    let (event, once, other, role) = if p.eat("block[s]") {
        (blocks, Per::Subject, participant(p), Role::Other)
    } else {
        p.expect("become[s] blocked")?;
        (blocked, Per::Other, p.after("by", participant), Role::Subject)
    };
    Some(vec![match other {
        Some(other) if other.noun.plural => event.per(once).with(role, other),
        Some(other) => event.with(role, other),
        None => event.per(once),
    }])
}

/// "Combat damage", "noncombat damage", "damage".
pub(super) fn damage_kind(p: &mut Parser) -> Option<Option<DamageKind>> {
    p.pick(&[
        ("combat damage", Some(DamageKind::Combat)),
        ("noncombat damage", Some(DamageKind::Noncombat)),
        ("damage", None),
    ])
}

fn damage(p: &mut Parser) -> Option<Event> {
    let dealt = p.eat("(is|are|you're) dealt");
    if !dealt {
        p.expect("deal[s|ing]")?;
    }
    let size = p
        .after("exactly", phrases::number)
        .map(|size| Condition::Compare(Amount::Event, Comparison::Equal, Amount::N(size)));
    let size = size.or_else(|| {
        p.attempt(|p| phrases::number(p).filter(|_| p.eat("or more"))).map(|least| Amount::Event.at_least(least))
    });
    let verb = Verb::Damages(damage_kind(p)?);
    let event = if dealt {
        let event = Event::new(verb, Role::Other);
        match p.after("by", participant) {
            Some(source) if source.noun.plural => event.per(Per::Other).with(Role::Subject, source),
            Some(source) => event.with(Role::Subject, source),
            None => event.per(Per::Other),
        }
    } else {
        let event = Event::new(verb, Role::Subject);
        match p.after("to", participants) {
            Some(recipient) if recipient.noun.plural => event.per(Per::Subject).with(Role::Other, recipient),
            Some(recipient) => event.with(Role::Other, recipient),
            None => event.per(Per::Subject),
        }
    };
    Some(size.into_iter().fold(event, Event::provided))
}

fn targeted(p: &mut Parser) -> Option<Event> {
    let by = p.after("become[s] the target of", participant)?;
    matches!(by.noun.class, Class::Spell | Class::Ability | Class::Object).then_some(())?;
    Some(Event::new(Verb::Targeted, Role::Subject).with(Role::Other, by))
}

/// "One or more +1/+1 counters", "a counter": the kind, and how they are counted.
pub(super) fn some_counters(p: &mut Parser) -> Option<(Option<CounterKind>, Per)> {
    let per = p.pick(&[("one or more", Per::Event), ("a|an", Per::Unit)])?;
    let kind = phrases::counter_kind(p).map(Some).or_else(|| p.expect("counter[s]").map(|()| None))?;
    Some((kind, per))
}

/// "One or more +1/+1 counters are put on ~"
pub(super) fn counters(p: &mut Parser) -> Option<Vec<Event>> {
    let last = p.after("the last", phrases::counter_kind);
    let nth = p.after("the", |p| Some((i32::try_from(phrases::ordinal(p)?).ok()?, phrases::counter_kind(p)?)));
    let named = last.or(nth.map(|(_, kind)| kind));
    let (kind, per) = if named.is_some() { (named, Per::Event) } else { some_counters(p)? };
    let verb = p.pick(&[
        ("(is|are) put on", Verb::PutsCounters(kind)),
        ("(is|are) removed from", Verb::RemovesCounters(kind)),
    ])?;
    let holder = participant(p).filter(|holder| !holder.noun.plural)?;
    let mut event = Event::new(verb, Role::Subject).per(per).with(Role::Subject, holder);
    if let Some((nth, _)) = nth {
        (verb == Verb::PutsCounters(kind)).then_some(())?;
        let now = Amount::Counters(Ref::Event(Role::Subject), kind);
        let before = Amount::Sum(vec![now.clone(), Amount::Event.times(-1)]);
        event = event.provided(now.at_least(nth)).provided(before.at_least(nth).negated());
    } else if last.is_some() {
        (verb == Verb::RemovesCounters(kind)).then_some(())?;
        event = event.provided(Condition::Compare(
            Amount::Counters(Ref::Event(Role::Subject), kind),
            Comparison::Equal,
            Amount::N(0),
        ));
    }
    Some(vec![event])
}

/// A move that names several zones: "is put into a graveyard from anywhere other than the battlefield".
fn between_several(p: &mut Parser) -> Option<Vec<Event>> {
    const ZONES: [Zone; 7] =
        [Zone::Library, Zone::Hand, Zone::Graveyard, Zone::Battlefield, Zone::Stack, Zone::Exile, Zone::Command];
    let moves = |from, to| Event::new(Verb::Moves { from: Some(from), to: Some(to) }, Role::Subject);
    if p.eat("leave[s] the battlefield without dying") {
        return Some(
            [Zone::Library, Zone::Hand, Zone::Exile, Zone::Command].map(|to| moves(Zone::Battlefield, to)).into(),
        );
    }
    let (to, owner) = p.after("(is|are) put into", phrases::zone)?;
    let origins = match p.after("from anywhere other than", phrases::zone) {
        Some((except, _)) => {
            ZONES.into_iter().filter(|&from| from != except && from != to).map(|from| (from, Filter::Any)).collect()
        }
        None => p.after("from", |p| p.list("and/or|or", phrases::zone)).filter(|origins| origins.len() > 1)?,
    };
    Some(
        origins
            .into_iter()
            .map(|(from, whose)| moves(from, to).requiring(Role::Subject, owner.clone().and(whose)))
            .collect(),
    )
}

/// "Combat damage is dealt to you", "an ability of equipped creature is activated".
pub(super) fn passive(p: &mut Parser) -> Option<Vec<Event>> {
    if let Some(event) = p.after("a spell or ability an opponent controls", caused) {
        let mut event = event.provided(Condition::Matches(Ref::Causer, Filter::Opponent));
        event.named.push(Phrase { reference: Ref::Causer, noun: Noun::one(Class::Player) });
        return Some(vec![event]);
    }
    if p.eat("the creature it haunts dies") {
        return Some(vec![Event::new(Verb::DIES, Role::Subject).requiring(Role::Subject, Filter::Is(Ref::Haunted))]);
    }
    if let Some(mut source) = p.after("an ability of", participant) {
        // CR 602.2b: it is activated once its costs are paid, and by then it may be no permanent's.
        source.filter = source.filter.and(Filter::Present);
        let ability = Description { filter: Filter::Any, noun: Noun::one(Class::Ability) };
        let event =
            Event::new(Verb::Activates(None), Role::Subject).with(Role::Other, source).with(Role::Subject, ability);
        return p.expect("is activated").map(|()| vec![event]);
    }
    if let Some(spell) = p.after("a spell or ability you control counters", participant) {
        return Some(vec![
            Event::new(Verb::Counters, Role::Subject).requiring(Role::Player, Filter::YOU).with(Role::Subject, spell),
        ]);
    }
    let verb = Verb::Damages(damage_kind(p)?);
    let recipient = p.after("is dealt to", participants)?;
    Some(vec![Event::new(verb, Role::Other).per(Per::Other).with(Role::Other, recipient)])
}

/// What a spell or ability does: "destroys a land you control", "causes you to discard a card".
fn caused(p: &mut Parser) -> Option<Event> {
    let one = |p: &mut Parser| participant(p).filter(|it| !it.noun.plural);
    if let Some(permanent) = p.after("destroys", one) {
        return Some(Event::new(Verb::Destroys, Role::Subject).with(Role::Subject, permanent));
    }
    if let Some(verb) =
        p.pick(&[("causes you to discard", Verb::Discards), ("causes you to sacrifice", Verb::Sacrifices)])
    {
        return Some(Event::new(verb, Role::Player).requiring(Role::Player, Filter::YOU).with(Role::Subject, one(p)?));
    }
    let subject = p.after("causes", one).filter(|_| p.eat("to"))?;
    Some(movement(p, &subject)?.with(Role::Subject, subject))
}
