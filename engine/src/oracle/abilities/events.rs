//! The events that triggered abilities wait for (CR 603.2), and what an ability's pronouns then stand for.

use super::filters::{both, has_test, participant};
use super::{object_events, player_events, timing};
use crate::model::*;
use crate::oracle::cursor::{Parser, Rule};
use crate::oracle::phrases::{self, Description};
use crate::oracle::scope::{Class, Noun, Phrase};
use crate::vocabulary::*;

/// One verb with all that belongs to it.
#[derive(Clone)]
pub(super) struct Event {
    pub pattern: Pattern,
    pub per: Per,
    pub provided: Option<Condition>,
    pub nth: Option<u32>,
    /// The part that the sentence's subject plays.
    pub role: Role,
    /// The other parts that the sentence names.
    pub named: Vec<Phrase>,
}

impl Event {
    pub fn new(verb: Verb, role: Role) -> Event {
        Event { pattern: Pattern::new(verb), per: Per::Event, provided: None, nth: None, role, named: Vec::new() }
    }

    pub fn per(self, per: Per) -> Event {
        Event { per, ..self }
    }

    pub fn provided(self, condition: Condition) -> Event {
        Event { provided: both(self.provided, Some(condition)), ..self }
    }

    /// Adds a test of one part.
    pub fn requiring(mut self, role: Role, filter: Filter) -> Event {
        let part = match role {
            Role::Subject => &mut self.pattern.subject,
            Role::Other => &mut self.pattern.other,
            Role::Player => &mut self.pattern.player,
        };
        *part = Some(part.take().unwrap_or_default().and(filter)).filter(|filter| *filter != Filter::Any);
        self
    }

    /// Adds a part that the sentence names.
    pub fn with(mut self, role: Role, what: Description) -> Event {
        self.named.extend(implied(role, &what.filter));
        self.named.push(Phrase { reference: part(role, &what.filter), noun: what.noun });
        self.requiring(role, what.filter)
    }
}

fn part(role: Role, filter: &Filter) -> Ref {
    match filter {
        Filter::Is(known @ (Ref::This | Ref::You)) => known.clone(),
        _ => Ref::Event(role),
    }
}

/// What a part's description speaks of besides the part: the opponent who controls it, or what it targets.
fn implied(role: Role, filter: &Filter) -> Option<Phrase> {
    let Filter::And(tests) = filter else { return None };
    tests.iter().find_map(|test| match test {
        Filter::Targets(kind) | Filter::TargetsOnly(kind)
            if has_test(kind, &|test| *test == Filter::In(Zone::Battlefield)) =>
        {
            let targeted = Condition::Matches(Ref::Event(role), Filter::Targets(Box::new(Filter::Is(Ref::Each))));
            let types =
                TypeLine::of(TypePart::all().filter(|&part| has_test(kind, &|test| *test == Filter::Type(part))));
            let reference = Ref::all(kind.clone().and(Filter::Where(Box::new(targeted))));
            // Unless it is the only target, there may be several.
            Some(Phrase {
                reference,
                noun: Noun { types, plural: matches!(test, Filter::Targets(_)), ..Noun::one(Class::Permanent) },
            })
        }
        _ if role == Role::Other && *test == Filter::ControlledBy(Ref::opponents()) => {
            Some(Phrase { reference: Ref::Event(role).controller(), noun: Noun::one(Class::Player) })
        }
        _ => None,
    })
}

/// What follows "when" or "whenever": any of these events.
pub(super) fn events(p: &mut Parser) -> Option<Vec<Event>> {
    let mut all = p.attempt(clause)?;
    while let Some(more) = p.after("[,] or", clause) {
        all.extend(more);
    }
    Some(all)
}

fn clause(p: &mut Parser) -> Option<Vec<Event>> {
    let mut events =
        p.first(&[object_events::counters, object_events::attack_together, object_events::passive, with_subject])?;
    loop {
        let condition = if p.eat("for the first time (each turn|this turn)") {
            events = events.into_iter().map(first_time).collect::<Option<_>>()?;
            continue;
        } else if events.iter().all(|event| event.pattern.subject == Some(Filter::THIS)) && p.eat("while saddled") {
            Condition::Matches(Ref::This, crate::keywords::saddled())
        } else if p.sees("for the first time during") {
            p.eat("for the first time");
            events = events.into_iter().map(first_time).collect::<Option<_>>()?;
            state(p, &events, timing::time).filter(|when| matches!(when, Condition::TurnOf(_)))?
        } else if let Some(condition) = timing::later_draw(p) {
            condition
        } else if let Some(condition) =
            state(p, &events, |p| timing::time(p).or_else(|| p.after("while", phrases::condition)))
        {
            condition
        } else {
            return Some(events);
        };
        // After verbs with objects of their own, it could belong to the last alone.
        events
            .windows(2)
            .all(|pair| pair[0].role != Role::Player || pair[0].pattern.subject == pair[1].pattern.subject)
            .then_some(())?;
        events = events.into_iter().map(|event| event.provided(condition.clone())).collect();
    }
}

/// A condition that may speak of the events' parts.
fn state(p: &mut Parser, events: &[Event], rule: Rule<Condition>) -> Option<Condition> {
    p.sees("during|while|before|after").then_some(())?;
    p.within(p.scope().clone(), |p| {
        mention(p, events);
        rule(p)
    })
}

fn first_time(event: Event) -> Option<Event> {
    let own = event.pattern.subject == Some(Filter::THIS);
    match event.pattern.verb {
        _ if event.role == Role::Player && event.per == Per::Event => Some(Event { nth: Some(1), ..event }),
        Verb::Discards | Verb::Creates | Verb::Moves { .. } if event.per != Per::Event => {
            // All of the turn's events are in this group.
            let times = Amount::TimesThisTurn(Box::new(event.pattern.clone()));
            let yours = event.pattern.player.as_ref().is_none_or(|player| *player == Filter::YOU);
            yours.then(|| event.provided(Condition::Compare(times, Comparison::AtMost, Amount::Event)))
        }
        Verb::Attacks | Verb::Taps | Verb::Untaps | Verb::Targeted | Verb::PutsCounters(_) if own => {
            let times = Amount::TimesThisTurn(Box::new(event.pattern.clone()));
            Some(event.provided(Condition::Compare(times, Comparison::AtMost, Amount::N(1))))
        }
        _ => None,
    }
}

fn with_subject(p: &mut Parser) -> Option<Vec<Event>> {
    (!p.sees("all|each")).then_some(())?;
    let least = p.attempt(|p| phrases::number(p).filter(|&least| least > 1 && p.eat("or more")));
    let subject = match p.sees("you're") {
        false if least.is_some() => phrases::description(p)?,
        true => Description { filter: Filter::YOU, noun: Noun::one(Class::Player) },
        false => participant(p)?,
    };
    let is_player = subject.noun.class == Class::Player;
    let verbs = |p: &mut Parser| {
        let active = if is_player { p.attempt(player_events::verb_phrase) } else { None };
        active.or_else(|| p.attempt(|p| object_events::verb_phrase(p, &subject)))
    };
    let events = p.list("or", verbs)?.concat();
    // "One or more" makes one event of all that happen together; a card's own name may also be a plural.
    let pooled = subject.noun.plural && !matches!(subject.filter, Filter::Is(_));
    let complete = |event: Event| {
        let per = match event.per {
            per if !pooled => per,
            Per::Event if event.role == Role::Subject && counts_others(&event) => Per::Other,
            _ => Per::Batch,
        };
        // Of two creatures, the subject is "it" and the other is "that creature".
        let is_rival = |other: &Phrase| {
            other.noun.types.has(CardType::Creature)
                && other.noun.class == Class::Permanent
                && !matches!(other.reference, Ref::This | Ref::All(_))
        };
        let mut subject = subject.clone();
        if !is_player && event.named.iter().any(is_rival) && subject.noun.class == Class::Permanent {
            subject.noun.class = Class::Object;
        }
        let role = event.role;
        Event { per, ..event.with(role, subject) }
    };
    let counted = |event: Event| match least {
        Some(least) => (event.pattern.verb == Verb::Attacks).then(|| event.provided(Amount::Event.at_least(least))),
        None => Some(event),
    };
    events.into_iter().map(complete).map(counted).collect()
}

/// Makes antecedents of the parts that all these events agree on.
pub(super) fn mention(p: &mut Parser, events: &[Event]) {
    let Some((first, rest)) = events.split_first() else { return };
    for phrase in &first.named {
        let counterpart = |event: &Event| {
            event.named.iter().find(|other| other.reference == phrase.reference).map(|other| other.noun)
        };
        let Some(nouns) = rest.iter().map(counterpart).collect::<Option<Vec<Noun>>>() else { continue };
        let noun = nouns.into_iter().try_fold(phrase.noun, |mut noun, other| {
            if noun.class != other.class {
                (noun.class != Class::Player && other.class != Class::Player).then_some(())?;
                noun.class = Class::Object;
            }
            noun.types = TypeLine::of(TypePart::all().filter(|&part| noun.types.has(part) || other.types.has(part)));
            Some(noun)
        });
        if let Some(noun) = noun {
            p.mention(phrase.reference.clone(), noun);
        }
    }
    let sized = |event: &Event| {
        use Verb::*;
        event.per != Per::Event && event.pattern.verb != Blocks
            || matches!(
                event.pattern.verb,
                Damages(_) | GainsLife | LosesLife | PutsCounters(_) | RemovesCounters(_) | Rolls
            )
    };
    if events.iter().all(sized) {
        p.scope_mut().that_much = Some(Amount::Event);
    }
}

/// What follows "at": the beginning of a step (CR 603.2b).
pub(super) fn beginning(p: &mut Parser) -> Option<Vec<Event>> {
    let combat = [
        ("[the] end of combat", Step::EndOfCombat),
        ("the beginning of [each|the next] combat", Step::BeginningOfCombat),
    ];
    let mut only_first = false;
    let (steps, whose) = if let Some(step) = p.pick(&combat) {
        let whose = p.after("on", |p| turn_owner(p).filter(|_| p.eat("[next] turn")));
        (vec![step], whose.unwrap_or(Filter::Any))
    } else {
        p.expect("the beginning of")?;
        let whose = p.attempt(turn_owner).or_else(|| p.expect("each|the").map(|()| Filter::Any))?;
        p.eat("next");
        // Nothing resolves in a turn before its upkeep has begun, so the next upkeep is the next turn's.
        if p.sees("turn 's upkeep") {
            p.eat("turn 's");
        }
        let first_upkeep = p.sees("first upkeep each turn") && p.eat("first");
        only_first = first_upkeep || p.sees("second main phase");
        let steps =
            if p.eat("main phase[s]") { vec![Step::FirstMain, Step::SecondMain] } else { vec![timing::step(p)?] };
        if first_upkeep {
            p.expect("each turn")?;
        }
        match whose {
            Filter::Any => (steps, p.after("of", phrases::player).map_or(Filter::Any, |who| Filter::Is(who.reference))),
            whose => (steps, whose),
        }
    };
    let whose = Description { filter: whose, noun: Noun::one(Class::Player) };
    let event = |step| {
        let event = Event::new(Verb::Begins(step), Role::Player).with(Role::Player, whose.clone());
        // CR 505.1b: later ones are postcombat main phases too, but not the second.
        if only_first { event.provided(timing::begun_at_most_once(step)) } else { event }
    };
    Some(steps.into_iter().map(event).collect())
}

fn turn_owner(p: &mut Parser) -> Option<Filter> {
    if p.eat("each other player 's") {
        return Some(Filter::Player.and(Filter::YOU.negated()));
    }
    p.eat("each of");
    super::filters::membership(phrases::possessive(p)?)
}

/// Whether "one or more creatures" do this once for each recipient, as they do "to a player" or "a player".
fn counts_others(event: &Event) -> bool {
    let each = |other: &Phrase| {
        !other.noun.plural && (event.pattern.verb != Verb::Attacks || other.noun.class == Class::Player)
    };
    event.pattern.other.is_some() && event.named.last().is_some_and(each)
}
