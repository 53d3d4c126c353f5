//! Assigning and dealing combat damage (CR 510).

use itertools::Itertools;

use crate::evaluate::Board;
use crate::events::{Cause, EventKind};
use crate::model::{DamageKind, RuleChange, Verb};
use crate::run::{Asking, Flow, Run, refuse};
use crate::state::Mark;
use crate::vocabulary::{CardType, CounterKind, KeywordName};
use crate::{Entity, ObjectId, Purpose, Step};

/// A source, a recipient and an amount.
type Assignment = (ObjectId, Entity, u32);

impl Board<'_> {
    fn strikes_first(self, id: ObjectId) -> bool {
        self.has(id, KeywordName::FirstStrike) || self.has(id, KeywordName::DoubleStrike)
    }

    pub(crate) fn has_first_strikers(self) -> bool {
        self.combatants().any(|id| self.strikes_first(id))
    }

    /// CR 702.19c, 702.19e: the player behind the planeswalker that it attacks or attacked, if it tramples over those.
    fn trampled_through_to(self, id: ObjectId) -> Option<Entity> {
        self.values(id).keywords(KeywordName::Trample).find(|(_, keyword)| keyword.quality.is_some())?;
        let attack = self.object(id).attacking?;
        let mut declared = self
            .state
            .history
            .this_turn
            .iter()
            .rev()
            .filter(|it| it.verb == Verb::Attacks && it.subject == Some(id.into()));
        let attacked = attack.target.or_else(|| declared.next()?.other)?.object()?;
        self.is(attacked, CardType::Planeswalker).then_some(attack.defender.into())
    }

    /// CR 702.19b, 702.2c: whether what is assigned to it is lethal.
    fn is_assigned_lethal(self, id: ObjectId, assigned: &[Assignment]) -> bool {
        let incoming = || assigned.iter().filter(move |(_, to, amount)| *to == id.into() && *amount > 0);
        let total = incoming().map(|it| i64::from(it.2)).sum::<i64>() + i64::from(self.object(id).damage);
        total >= self.toughness(id).into() || incoming().any(|it| self.has(it.0, KeywordName::Deathtouch))
    }
}

impl Run {
    pub(crate) fn combat_damage(&mut self, step: Step) -> Flow {
        let board = self.board();
        let deals = |&id: &ObjectId| match step {
            Step::FirstStrikeDamage => board.strikes_first(id),
            _ => !board.object(id).is(Mark::StruckFirst) || board.has(id, KeywordName::DoubleStrike),
        };
        // Tramplers assign last, since they may count on what the others assign.
        let order = |&id: &ObjectId| (board.object(id).attacking.is_none(), board.has(id, KeywordName::Trample));
        let dealers = board.combatants().filter(deals).sorted_by_key(order).collect_vec();
        if step == Step::FirstStrikeDamage {
            self.cite(cr!("510.4"));
            dealers.iter().for_each(|&id| self.state.quietly().object_mut(id).marks |= Mark::StruckFirst);
        }
        let mut assigned = Vec::new();
        for id in dealers {
            let own = self.until_legal(|run| run.assign_damage(id, &assigned))?;
            assigned.extend(own);
        }
        let damage = assigned.into_iter().map(|(source, to, amount)| EventKind::Damage {
            source,
            to,
            amount,
            kind: DamageKind::Combat,
        });
        self.perform(Cause::Rules, damage).map(drop)
    }

    /// CR 510.1
    fn assign_damage(&mut self, id: ObjectId, earlier: &[Assignment]) -> Flow<Vec<Assignment>> {
        let (board, object) = (self.board(), self.state.object(id));
        let amount =
            if board.is_under(id, &RuleChange::AssignsByToughness) { board.toughness(id) } else { board.power(id) };
        let (amount, asking) =
            (amount.max(0).unsigned_abs(), Asking::by_rule(board.controller(id), Purpose::Assign).on_behalf(id));
        let attacked = object.attacking.and_then(|it| it.target).filter(|&it| board.is_present(it));
        let (blocked, tramples) = (object.attacking.is_some_and(|it| it.blocked), board.has(id, KeywordName::Trample));
        let blocking = object
            .blocking
            .iter()
            .flatten()
            .copied()
            .filter(|&it| board.is_present(it.into()) && board.object(it).attacking.is_some());
        let mut creatures = board.blockers_of(id).chain(blocking).collect_vec();
        let rule = if object.attacking.is_none() {
            cr!("510.1d")
        } else if blocked {
            cr!("510.1c")
        } else {
            cr!("510.1b")
        };
        let may_ignore_blockers = blocked && amount > 0 && board.is_under(id, &RuleChange::MayAssignAsUnblocked);
        let mut reaches = !blocked || tramples;
        let behind = board.trampled_through_to(id);
        if may_ignore_blockers && self.yes_or_no(Asking { purpose: Purpose::May, ..asking })? {
            (creatures, reaches) = (Vec::new(), true);
        }
        self.cite(if amount == 0 { cr!("510.1a") } else { rule });
        let among =
            creatures.iter().map(|&it| it.into()).chain(attacked.filter(|_| reaches)).chain(behind).collect_vec();
        let shares = match among.len() {
            _ if amount == 0 => Vec::new(),
            1 => vec![amount],
            _ => self.share_out(asking, among.clone(), amount, 0)?,
        };
        let own = among.into_iter().zip(shares).map(|(to, share)| (id, to, share)).collect_vec();
        if blocked
            && own.iter().any(|&(_, to, share)| {
                (Some(to) == attacked || Some(to) == behind)
                    && share > 0
                    && !to.object().is_some_and(|it| creatures.contains(&it))
            })
        {
            self.cite(cr!("702.19b"));
            let all = [earlier, &own].concat();
            if !creatures.iter().all(|&blocker| self.board().is_assigned_lethal(blocker, &all)) {
                return refuse(
                    &[cr!("702.19b"), cr!("510.1c"), cr!("510.1e")],
                    "each blocker must be assigned lethal damage first",
                );
            }
        }
        if let Some(walker) = attacked.filter(|_| own.iter().any(|&(_, to, share)| Some(to) == behind && share > 0)) {
            self.cite(cr!("702.19c"));
            let given: u64 = earlier.iter().chain(&own).filter(|it| it.1 == walker).map(|it| u64::from(it.2)).sum();
            if given < self.board().counters(walker).get(CounterKind::LOYALTY).into() {
                return refuse(
                    &[cr!("702.19c")],
                    "the planeswalker must be assigned damage equal to its loyalty first",
                );
            }
        }
        Ok(own)
    }
}
