//! Durations (CR 611.2) and parts of the turn.

use super::conditions::condition;
use super::pronouns;
use super::references::objects;
use crate::Status;
use crate::model::{Condition, Duration, Filter, Ref};
use crate::oracle::cursor::Parser;
use crate::vocabulary::{Step, Zone};

/// "Until end of turn", "this turn", "for as long as …".
pub(in crate::oracle) fn duration(p: &mut Parser) -> Option<Duration> {
    let fixed = [
        ("until [the] end of turn|this turn", Duration::EndOfTurn),
        ("until end of combat|this combat", Duration::EndOfCombat),
        ("until your next turn", Duration::YourNextTurn),
        ("until the end of your next turn", Duration::EndOfYourNextTurn),
        ("until [the beginning of] your next upkeep", Duration::YourNext(Step::Upkeep)),
        ("until [the beginning of] your next end step", Duration::YourNext(Step::End)),
        ("for the rest of the game", Duration::Forever),
    ];
    let leaves = |p: &mut Parser| {
        let object = p
            .after("until", objects)
            .filter(|object| !object.noun.plural && !matches!(object.reference, Ref::Chosen(_)))?;
        p.expect("leaves the battlefield")?;
        Some(Condition::Matches(object.reference, Filter::Present.and(Filter::In(Zone::Battlefield))))
    };
    p.pick(&fixed)
        .or_else(|| p.aside(leaves).or_else(|| p.after("for as long as", |p| p.aside(condition))).map(Duration::While))
}

/// "Your turn", "an opponent's upkeep", "combat".
pub(super) fn period(p: &mut Parser) -> Option<Condition> {
    p.attempt(|p| {
        let whose = pronouns::possessive(p).map(Condition::TurnOf);
        if p.eat("turn") {
            return whose;
        }
        p.eat("the|a");
        let only = |step| Condition::During(step, step);
        let when = p.pick(&[
            ("upkeep [step]", only(Step::Upkeep)),
            ("draw step", only(Step::Draw)),
            ("end step", only(Step::End)),
            ("declare attackers step", only(Step::DeclareAttackers)),
            ("declare blockers step", only(Step::DeclareBlockers)),
            ("combat [phase]", Condition::During(Step::BeginningOfCombat, Step::EndOfCombat)),
            ("main phase", Condition::Or(vec![only(Step::FirstMain), only(Step::SecondMain)])),
        ])?;
        Some(whose.map_or(when.clone(), |whose| Condition::And(vec![whose, when])))
    })
}

/// CR 509.1h: an attacker is neither blocked nor unblocked before blockers are declared.
pub(super) fn unblocked() -> Filter {
    let declared = Filter::Where(Box::new(Condition::During(Step::DeclareBlockers, Step::EndOfCombat)));
    Filter::Status(Status::Attacking).and(Filter::Status(Status::Blocked).negated()).and(declared)
}
