//! What has happened this turn: "creatures that died this turn", "you gained 3 or more life this turn".

use super::amounts::threshold;
use super::nouns::{Joining, Nominal, nominal, nominal_joined};
use super::pronouns;
use super::qualifiers::{as_filter, related};
use super::references::player;
use crate::model::{Amount, Comparison, Condition, DamageKind, Deed, Filter, Pattern, Ref, Role, Verb};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::Class;
use crate::vocabulary::Zone;

fn times(pattern: Pattern) -> Amount {
    Amount::TimesThisTurn(Box::new(pattern))
}

fn damage(p: &mut Parser) -> Option<Verb> {
    let kinds = [
        ("damage", None),
        ("combat damage", Some(DamageKind::Combat)),
        ("noncombat damage", Some(DamageKind::Noncombat)),
    ];
    p.pick(&kinds).map(Verb::Damages)
}

/// What an object did or had done to it, up to "this turn": its role, and the event without it.
fn object_event(p: &mut Parser) -> Option<(Role, Pattern)> {
    let plain = [
        ("died|die", Verb::DIES),
        ("entered [the battlefield]|enter [the battlefield]", Verb::ENTERS),
        ("left the battlefield", Verb::LEAVES),
        ("attacked|attack", Verb::Attacks),
        ("blocked|block", Verb::Blocks),
        ("(was|were) sacrificed", Verb::Sacrifices),
    ];
    if let Some(verb) = p.pick(&plain) {
        let mut pattern = Pattern::new(verb);
        if verb == Verb::Attacks || verb == Verb::Blocks {
            pattern.other = if p.sees("this turn") { None } else { Some(as_filter(related(p)?)) };
        } else if let Some(whose) = p.after("under", pronouns::possessive) {
            p.expect("control")?;
            pattern.subject = Some(Filter::ControlledBy(whose));
        }
        return Some((Role::Subject, pattern));
    }
    if p.eat("(was|were|has been) dealt") {
        let mut pattern = Pattern::new(damage(p)?);
        pattern.subject = p.after("by", related).map(as_filter);
        return Some((Role::Other, pattern));
    }
    if p.eat("[has] dealt") {
        let mut pattern = Pattern::new(damage(p)?);
        pattern.other = p.after("to", related).map(as_filter);
        return Some((Role::Subject, pattern));
    }
    if p.eat("left") {
        let (from, owner) = pronouns::zone(p)?;
        return Some((Role::Subject, Pattern::new(Verb::Moves { from: Some(from), to: None }).subject(owner)));
    }
    let (to, owner) = p.after("[was|were] put into", pronouns::zone)?;
    let from = p.pick(&[("from the battlefield", Some(Zone::Battlefield)), ("[from anywhere]", None)])?;
    Some((Role::Subject, Pattern::new(Verb::Moves { from, to: Some(to) }).subject(owner)))
}

/// "Attacked this turn", as a test of the object.
pub(super) fn of_object(p: &mut Parser) -> Option<Filter> {
    let this_turn = |role, verb| Filter::ThisTurn(role, Box::new(Pattern::new(verb)));
    if p.eat("attacked or blocked this turn") {
        return Some(Filter::Or(vec![this_turn(Role::Subject, Verb::Attacks), this_turn(Role::Subject, Verb::Blocks)]));
    }
    if p.eat("(was|were) put there") {
        let from = p.pick(&[("from the battlefield", Some(Zone::Battlefield)), ("[from anywhere]", None)])?;
        return p
            .expect("this turn")
            .map(|()| this_turn(Role::Subject, Verb::Moves { from, to: Some(Zone::Graveyard) }));
    }
    let (role, pattern) = object_event(p)?;
    p.expect("this turn").map(|()| Filter::ThisTurn(role, Box::new(pattern)))
}

/// "Dealt damage by ~ this turn", without "that was".
pub(super) fn participle(p: &mut Parser) -> Option<Filter> {
    p.after("dealt", |p| {
        let (verb, early) = (damage(p)?, p.eat("this turn"));
        let pattern = Pattern::new(verb).subject(as_filter(p.after("by", related)?));
        (early || p.eat("this turn")).then(|| Filter::ThisTurn(Role::Other, Box::new(pattern)))
    })
}

fn with_role(mut pattern: Pattern, role: Role, filter: Filter) -> Pattern {
    let slot = match role {
        Role::Subject => &mut pattern.subject,
        Role::Other => &mut pattern.other,
        Role::Player => &mut pattern.player,
    };
    *slot = Some(filter.and(slot.take().unwrap_or_default()));
    pattern
}

/// The test of an event's object, which may be anywhere by now.
fn participant(nominal: &Nominal) -> Option<Filter> {
    nominal.among.is_none().then(|| nominal.test())
}

/// "A creature died this turn".
pub(super) fn happened(p: &mut Parser) -> Option<Condition> {
    let another = p.eat("another");
    let (comparison, count) = if another { (Comparison::AtLeast, Amount::N(1)) } else { threshold(p)? };
    let mut nominal = nominal(p).filter(|nominal| nominal.noun.class != Class::Player)?;
    if another {
        nominal.set_apart(p)?;
    }
    if p.eat("(was|were) cast") {
        return Some(Condition::Compare(
            in_turn(p, Pattern::new(Verb::Casts).subject(participant(&nominal)?))?,
            comparison,
            count,
        ));
    }
    let (role, pattern) = object_event(p)?;
    // Events are counted, and only a zone change happens to an object just once.
    (matches!(pattern.verb, Verb::Moves { .. }) || matches!(count, Amount::N(0 | 1))).then_some(())?;
    Some(Condition::Compare(in_turn(p, with_role(pattern, role, participant(&nominal)?))?, comparison, count))
}

fn in_turn(p: &mut Parser, pattern: Pattern) -> Option<Amount> {
    if pattern.verb == Verb::Casts && p.eat("this game") {
        return Some(Amount::CastsThisGame(Box::new(pattern)));
    }
    // A creature that attacks in two combats is still one creature.
    if pattern.verb == Verb::Attacks && pattern.subject.is_some() && p.eat("this turn") {
        return Some(Amount::SubjectsThisTurn(Box::new(pattern)));
    }
    let count = p.pick::<fn(Box<Pattern>) -> Amount>(&[
        ("this turn", Amount::TimesThisTurn),
        ("last turn", Amount::TimesLastTurn),
    ])?;
    Some(count(Box::new(pattern)))
}

fn transitive(p: &mut Parser) -> Option<Verb> {
    p.pick(&[
        ("cast", Verb::Casts),
        ("drawn|drew|draw", Verb::Draws),
        ("discarded|discard", Verb::Discards),
        ("sacrificed|sacrifice", Verb::Sacrifices),
        ("created|create", Verb::Creates),
        ("attacked with|attack with", Verb::Attacks),
        ("played|play", Verb::PlaysLand),
    ])
}

fn by_player(verb: Verb, who: &Ref, nominal: &Nominal) -> Option<Pattern> {
    let is_land = nominal.noun.types.has(crate::vocabulary::CardType::Land);
    (verb != Verb::PlaysLand || is_land).then_some(())?;

    let filter = nominal.among.is_none().then(|| nominal.filter.clone())?;
    Some(Pattern::new(verb).subject(filter).player(as_filter(who.clone())))
}

/// What a player did: "gained life this turn", "cast two or more spells last turn".
pub(super) fn of_player(p: &mut Parser, who: &Ref) -> Option<Condition> {
    let own = |verb| Pattern::new(verb).player(as_filter(who.clone()));
    let at_least_one = (Comparison::AtLeast, Amount::N(1));
    if p.eat("gained or lost life this turn") {
        return Some(Condition::Or([Verb::GainsLife, Verb::LosesLife].map(|verb| times(own(verb)).at_least(1)).into()));
    }
    if let Some(verb) = p.pick(&[("gained|gain", Verb::GainsLife), ("lost|lose", Verb::LosesLife)]) {
        let Some((comparison, size)) = threshold(p) else {
            return Some(p.after("life", |p| in_turn(p, own(verb)))?.at_least(1));
        };
        p.expect("life this turn")?;
        return Some(Condition::Compare(Amount::TotalThisTurn(Box::new(own(verb))), comparison, size));
    }
    if p.eat("(was|were|been) dealt") {
        let (comparison, size) = threshold(p).unwrap_or(at_least_one);
        let mut pattern = Pattern::new(damage(p)?).other(as_filter(who.clone()));
        pattern.subject = p.after("by", related).map(as_filter);
        p.expect("this turn")?;
        return Some(Condition::Compare(Amount::TotalThisTurn(Box::new(pattern)), comparison, size));
    }
    if let Some(verb) = transitive(p) {
        let another = p.eat("another");
        let (comparison, count) = if another { at_least_one } else { threshold(p)? };
        let mut nominal = nominal(p)?;
        if another {
            nominal.set_apart(p)?;
        }
        return Some(Condition::Compare(in_turn(p, by_player(verb, who, &nominal)?)?, comparison, count));
    }
    let pattern = if p.eat("descended") {
        // CR 700.11
        let card = Filter::Card.and(Filter::PermanentType).and(Filter::OwnedBy(who.clone()));
        Pattern::new(Verb::Moves { from: None, to: Some(Zone::Graveyard) }).subject(card)
    } else {
        own(p.pick(&[
            ("attacked|attack", Verb::Attacks),
            ("committed a crime", Verb::Performs(Deed::Crime)),
            ("surveilled", Verb::Performs(Deed::Surveil)),
            (if *who == Ref::You { "searched your library" } else { "searched their library" }, Verb::Searches),
        ])?)
    };
    Some(in_turn(p, pattern)?.at_least(1))
}

/// The player of a relative clause, with its auxiliary: "you've", "your opponents have".
fn doer(p: &mut Parser) -> Option<Ref> {
    if p.eat("you've") {
        return Some(Ref::You);
    }
    let who = match p.after("they've", pronouns::that_player) {
        Some(who) => who,
        None => player(p).filter(|who| !matches!(who.reference, Ref::Chosen(_)))?,
    };
    p.eat("have|has");
    Some(who.reference)
}

/// "Creatures that died this turn", "spells you've cast this turn".
pub(super) fn counted(p: &mut Parser) -> Option<Amount> {
    p.find_in_sentence("this turn")?;
    if let Some(total) = p.after("1", total) {
        return Some(total);
    }
    let gone = p.find_in_sentence(
        "that (died|left|attacked this turn|entered the battlefield under|(was|were) put into)|put into",
    );
    let nominal = p.stopping_at(gone, |p| nominal_joined(p, Joining::AfterEach))?;
    if gone == Some(p.position()) {
        p.eat("that");
        let (role, pattern) = object_event(p)?;
        return in_turn(p, with_role(pattern, role, participant(&nominal)?));
    }
    let who = if p.sees("cast") { Ref::all(Filter::Player) } else { doer(p)? };
    let verb = transitive(p)?;
    let pattern = by_player(verb, &who, &nominal)?;
    if verb == Verb::Casts && p.eat("before it this turn") {
        let spell = p.antecedent(|phrase| phrase.noun.class == Class::Spell)?;
        return Some(Amount::TimesBefore(spell.reference, Box::new(pattern)));
    }
    in_turn(p, pattern)
}

/// "Life you gained this turn", "damage dealt to you this turn".
pub(super) fn total(p: &mut Parser) -> Option<Amount> {
    p.eat("[total] amount of|total");
    let pattern = if p.eat("life") {
        let who = doer(p)?;
        Pattern::new(p.pick(&[("gained", Verb::GainsLife), ("lost", Verb::LosesLife)])?).player(as_filter(who))
    } else {
        Pattern::new(damage(p)?).other(as_filter(p.after("[already] dealt to", related)?))
    };
    p.expect("[so far] this turn").map(|()| Amount::TotalThisTurn(Box::new(pattern)))
}
