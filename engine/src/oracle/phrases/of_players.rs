//! Conditions about players: what they control, have or did.

use super::amounts::{self, threshold};
use super::conditions::{all_of, negated_if, some};
use super::nouns::{Nominal, nominal};
use super::references::player;
use super::{history, pronouns, times};
use crate::Designation;
use crate::model::{Amount, Comparison, Condition, Filter, Ref};
use crate::oracle::cursor::Parser;
use crate::oracle::scope::Class;
use crate::vocabulary::Zone;

pub(super) fn of_players(p: &mut Parser) -> Option<Condition> {
    let everyone = Filter::Player;
    let groups = [
        ("an opponent|one of your opponents|any opponent", (Filter::Opponent, Quantifier::Some)),
        ("a player|any player", (everyone.clone(), Quantifier::Some)),
        ("no opponent", (Filter::Opponent, Quantifier::None)),
        ("no player", (everyone.clone(), Quantifier::None)),
        ("each opponent", (Filter::Opponent, Quantifier::Every)),
        ("each player", (everyone, Quantifier::Every)),
    ];
    if let Some((group, quantifier)) = p.pick(&groups) {
        let holds = negated_if(quantifier == Quantifier::Every, player_predicate(p, &Ref::Each)?);
        let is_past = matches!(
            holds,
            Condition::Compare(Amount::TimesThisTurn(_) | Amount::TotalThisTurn(_), Comparison::AtLeast, _)
        );
        let test = group.and(Filter::Where(Box::new(holds)));
        let some = Condition::Exists(if is_past {
            Ref::Matching(Box::new(Ref::EveryoneSeated), Box::new(test))
        } else {
            Ref::all(test)
        });
        return Some(negated_if(quantifier != Quantifier::Some, some));
    }
    let who = if p.sees("you've|you're") {
        Ref::You
    } else if p.sees("they've|they're") {
        pronouns::that_player(p)?.reference
    } else {
        player(p).filter(|who| !matches!(who.reference, Ref::Chosen(_)))?.reference
    };
    let first = player_predicate(p, &who)?;
    if let Some(second) = p.after("and", |p| player_predicate(p, &who)) {
        return Some(Condition::And(vec![first, second]));
    }
    Some(
        p.after("or", |p| player_predicate(p, &who)).map_or(first.clone(), |second| Condition::Or(vec![first, second])),
    )
}

#[derive(Clone, Copy, PartialEq)]
enum Quantifier {
    Some,
    None,
    Every,
}

/// What is said of a player: "controls a Swamp", "have no cards in hand", "gained life this turn".
pub(super) fn player_predicate(p: &mut Parser, who: &Ref) -> Option<Condition> {
    p.attempt(|p| {
        let negative = p.eat("don't|doesn't|didn't|haven't|hasn't");
        let found = p
            .after("control[s]", |p| controls(p, who))
            .or_else(|| p.after("controlled", |p| controlled(p, who)))
            .or_else(|| p.after("have|has", |p| has(p, who)))
            .or_else(|| {
                p.after("you're|they're|is|are", |p| {
                    let monarch = designated(who, Designation::Monarch);
                    p.pick(&[
                        ("the defending player", Condition::Matches(who.clone(), Filter::Is(Ref::DefendingPlayer))),
                        ("your opponent", Condition::Matches(who.clone(), Filter::Opponent)),
                        ("not the monarch", monarch.clone().negated()),
                        ("the monarch", monarch),
                    ])
                })
            })
            .or_else(|| p.after("cast", |p| cast(p, who)))
            .or_else(|| p.after("[you've|they've|have|has]", |p| history::of_player(p, who)))?;
        Some(negated_if(negative, found))
    })
}

fn designated(who: &Ref, designation: Designation) -> Condition {
    Condition::Matches(who.clone(), Filter::Designated(designation))
}

/// "You cast it from your hand", "you cast this spell during your main phase".
fn cast(p: &mut Parser, who: &Ref) -> Option<Condition> {
    (*who == Ref::You).then_some(())?;
    let spell = amounts::spell(p).filter(|spell| matches!(spell, Ref::This | Ref::Event(_)))?;
    // A spell resolves in the phase in which it was cast, but a permanent outlives it.
    let when = p.after("during", |p| times::period(p).filter(|_| p.scope().is_spell));
    let was_cast = Condition::Matches(spell, cast_from(p)?);
    Some(all_of([was_cast].into_iter().chain(when).collect()))
}

pub(super) fn cast_from(p: &mut Parser) -> Option<Filter> {
    if let Some((zone, owner)) = p.after("from anywhere other than", pronouns::zone) {
        return Some(Filter::WasCast(None).and(Filter::WasCast(Some(zone)).and(owner).negated()));
    }
    Some(match p.after("from", pronouns::zone) {
        Some((zone, owner)) => Filter::WasCast(Some(zone)).and(owner),
        None => Filter::WasCast(None),
    })
}

/// "More … than you": `measure` reads what stands between, for any player.
fn more_than<M: Fn(Ref) -> Amount>(
    p: &mut Parser,
    who: &Ref,
    measure: impl FnOnce(&mut Parser) -> Option<M>,
) -> Option<Condition> {
    let comparison = p.pick(&[("more", Comparison::Greater), ("fewer|less", Comparison::Less)])?;
    let measure = measure(p)?;
    p.expect("than")?;
    let rivals = [
        ("an opponent", (Filter::Opponent, false)),
        ("each opponent", (Filter::Opponent, true)),
        ("each other player", (Filter::Player.and(Filter::Is(who.clone()).negated()), true)),
    ];
    let other = match p.pick(&rivals).filter(|_| *who != Ref::Each) {
        Some((rivals, every)) => {
            let extreme = if every == (comparison == Comparison::Greater) { Amount::Greatest } else { Amount::Least };
            extreme(Ref::all(rivals), Box::new(measure(Ref::Each)))
        }
        None => measure(
            player(p).filter(|other| !other.noun.plural && !matches!(other.reference, Ref::Chosen(_)))?.reference,
        ),
    };
    p.eat("do|does");
    Some(Condition::Compare(measure(who.clone()), comparison, other))
}

fn controls(p: &mut Parser, who: &Ref) -> Option<Condition> {
    let theirs = |nominal: &Nominal, who: Ref| Ref::all(nominal.test().and(Filter::ControlledBy(who)));
    let compared =
        p.attempt(|p| more_than(p, who, |p| nominal(p).map(|nominal| move |who| Amount::Count(theirs(&nominal, who)))));
    if compared.is_some() {
        return compared;
    }
    let one = |p: &mut Parser| {
        if let Some(known) = p.attempt(pronouns::fixed).filter(|known| known.noun.class != Class::Player) {
            let here = Filter::Present.and(Filter::In(Zone::Battlefield));
            return Some(Condition::Matches(known.reference, here.and(Filter::ControlledBy(who.clone()))));
        }
        let tied = |p: &mut Parser| {
            nominal(p)
                .filter(|_| p.line_has_before("or tied"))
                .map(|nominal| (Comparison::AtLeast, Amount::N(1), nominal))
        };
        let (comparison, size, nominal) =
            p.after("the", tied).or_else(|| some(p)).filter(|(_, _, nominal)| nominal.is_located())?;
        let found = theirs(&nominal, who.clone());
        Some(match p.after("with different", super::qualities::facet) {
            Some(facet) => Condition::Compare(Amount::Distinct(facet, found), comparison, size),
            None if (comparison, &size) == (Comparison::AtLeast, &Amount::N(1)) => Condition::Exists(found),
            None => Condition::Compare(Amount::Count(found), comparison, size),
        })
    };
    p.eat("both");
    p.attempt(|p| p.list("or", one).filter(|all| all.len() > 1))
        .map(Condition::Or)
        .or_else(|| p.list("and", one).map(all_of))
}

/// "You controlled that permanent", which has left.
fn controlled(p: &mut Parser, who: &Ref) -> Option<Condition> {
    let object = pronouns::fixed(p).filter(|object| object.noun.class != Class::Player)?;
    Some(Condition::Matches(object.reference, Filter::ControlledBy(who.clone())))
}

fn has(p: &mut Parser, who: &Ref) -> Option<Condition> {
    fn cards(zone: Zone, filter: Filter, who: Ref) -> Amount {
        Amount::Count(Ref::all(filter.and(Filter::In(zone)).and(Filter::OwnedBy(who))))
    }
    let measure = |p: &mut Parser| -> Option<Box<dyn Fn(Ref) -> Amount>> {
        if p.eat("life") {
            return Some(Box::new(Amount::Life));
        }
        if let Some(kind) = super::counter_kind(p) {
            return Some(Box::new(move |who| Amount::Counters(who, Some(kind))));
        }
        let stop = p.find_in_sentence("in");
        let filter =
            p.stopping_at(stop, nominal).filter(|nominal| nominal.noun.class == Class::Card && !nominal.other)?.filter;
        let zone =
            p.after(if *who == Ref::You { "in [your]" } else { "in [their|his or her]" }, pronouns::zone_name)?;
        Some(Box::new(move |who| cards(zone, filter.clone(), who)))
    };
    let fixed = [
        ("the city's blessing", designated(who, Designation::CitysBlessing)),
        ("the initiative", designated(who, Designation::Initiative)),
    ];
    let yours = [("a full party", Amount::Party.at_least(4)), ("max speed", Amount::Speed.at_least(4))];
    if let Some(found) = p.pick(&fixed).or_else(|| p.pick(&yours).filter(|_| *who == Ref::You)) {
        return Some(found);
    }
    if let Some(compared) = p.attempt(|p| more_than(p, who, measure)) {
        return Some(compared);
    }
    let (comparison, size) = threshold(p)?;
    if *who == Ref::You && p.eat("opponents") {
        return Some(Condition::Compare(Amount::Count(Ref::opponents()), comparison, size));
    }
    let measured = measure(p)?(who.clone());
    let size =
        if p.eat("more than your starting life total") { Amount::Sum(vec![Amount::StartingLife, size]) } else { size };
    Some(Condition::Compare(measured, comparison, size))
}
