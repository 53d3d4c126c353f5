//! CR 601.2f: the total cost, with increases and reductions.

use super::Proposal;
use super::permission::{Alternative, Way};
use crate::costs::{Bill, Payee};
use crate::model::{Change, CostChange, RuleChange};
use crate::run::{Flow, Run};
use crate::vocabulary::{ManaSymbol, ManaTypes};
use crate::{ManaCost, Purpose, Zone};

impl ManaCost {
    /// CR 118.7
    pub(super) fn reduce(&mut self, by: &ManaCost) {
        let mut generic = by.generic;
        for symbol in &by.symbols {
            let exact = self.symbols.iter().position(|own| own == symbol);
            match exact.or_else(|| self.symbols.iter().position(|own| !own.types().is_disjoint(symbol.types()))) {
                Some(place) => drop(self.symbols.remove(place)),
                None => generic = generic.saturating_add(1),
            }
        }
        // A reduction left over can still take the generic half of a symbol such as {2/W}.
        while let Some(place) =
            self.symbols.iter().position(|it| matches!(it, ManaSymbol::TwoOr(_))).filter(|_| generic > self.generic)
        {
            self.symbols.remove(place);
            self.generic += 2;
        }
        self.generic = self.generic.saturating_sub(generic);
    }
}

impl Run {
    pub(super) fn spell_bill(&mut self, proposal: &mut Proposal, way: &Way) -> Flow<Bill> {
        self.cite(cr!("601.2f"));
        let (id, player) = (proposal.id, proposal.context.you);
        let mut bill =
            self.bill(std::mem::take(&mut proposal.costs), Payee::Spell(id), &proposal.context, &proposal.stated)?;
        bill.any_type |= way.permission.is_some_and(|permission| permission.any_mana);
        if matches!(way.alternative, Some(Alternative::Printed(cost)) if cost.changes.iter().any(|it| matches!(it, Change::Rule(RuleChange::OwnCost(_)))))
        {
            self.choose_objects_early(&mut bill, proposal)?;
        }
        if way.from == Zone::Command {
            self.cite(cr!("903.8"));
            let piece = self.state.object(id).piece;
            let casts =
                self.state.player(player).record.commanders.iter().find(|it| it.0 == piece).map_or(0, |it| it.1);
            bill.mana.add(&ManaCost::generic(2 * casts));
        }
        let (board, mut reductions) = (self.board(), Vec::new());
        for (rule, reading) in board.rules(player).chain(board.rules(id)) {
            let change = match rule {
                RuleChange::SpellsCost(filter, change) if reading.matches(id, filter) => change,
                RuleChange::OwnCost(change) => change,
                RuleChange::SpellsCostAlso(filter, costs) if reading.matches(id, filter) => {
                    bill.others.extend(costs);
                    continue;
                }
                _ => continue,
            };
            let (CostChange::More(mana, times) | CostChange::Less(mana, times)) = change;
            let times = reading.count(times).min(if mana.symbols.is_empty() { u32::MAX } else { 1000 });
            let mut all = ManaCost::generic(mana.generic.saturating_mul(times));
            (0..times)
                .take_while(|_| !mana.symbols.is_empty())
                .for_each(|_| all.add(&ManaCost { generic: 0, ..mana.clone() }));
            match change {
                CostChange::More(..) => bill.mana.add(&all),
                CostChange::Less(..) => reductions.push(all),
            }
        }
        for mut reduction in reductions {
            self.cite(cr!("118.7"));
            // CR 118.7e: the payer picks the half of a hybrid symbol, which matters if the cost has both.
            for symbol in &mut reduction.symbols {
                let useful = symbol.types() & bill.mana.symbols.iter().map(|own| own.types()).sum::<ManaTypes>();
                if useful.len() > 1
                    && let Some(half) = self.choose_mana_type(proposal.context.asking(Purpose::Color), useful)?
                {
                    *symbol = ManaSymbol::Typed(half);
                }
            }
            bill.mana.reduce(&reduction);
        }
        let floors = self.board().rules(player).filter_map(|(rule, reading)| match rule {
            RuleChange::SpellsCostAtLeast(filter, least) if reading.matches(id, filter) => Some(*least),
            _ => None,
        });
        let least = floors.max().unwrap_or(0);
        let is_one_mana =
            |it: &ManaSymbol| matches!(it, ManaSymbol::Typed(_) | ManaSymbol::Hybrid(..) | ManaSymbol::Snow);
        if bill.mana.symbols.iter().all(is_one_mana) {
            bill.mana.generic = bill.mana.generic.max(least.saturating_sub(bill.mana.symbols.len() as u32));
        } else {
            bill.least = least;
        }
        Ok(bill)
    }
}
