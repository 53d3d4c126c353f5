//! Which mana pays which symbol (CR 107.4, 118.3a).

use smallvec::SmallVec;

use crate::vocabulary::{ManaSymbol, ManaTypes};
use crate::{Mana, ManaCost, ManaType};

/// One way to read a cost, with each hybrid or Phyrexian symbol's kind of payment settled.
#[derive(Debug, Clone, Default)]
pub(super) struct Demand {
    /// One mana for each, of one of its types.
    pub typed: SmallVec<[ManaTypes; 6]>,
    pub snow: u32,
    pub generic: u32,
    pub life: u32,
}

/// The most ways of reading one cost that are tried.
const MOST_READINGS: usize = 512;

impl Demand {
    /// The least life first, and then the least mana.
    pub(super) fn all(cost: &ManaCost) -> Vec<Demand> {
        let mut demands = vec![Demand { generic: cost.generic, ..Demand::default() }];
        for &symbol in &cost.symbols {
            let others =
                demands.iter().take(MOST_READINGS.saturating_sub(demands.len())).filter_map(|demand| match symbol {
                    ManaSymbol::TwoOr(_) => {
                        Some(Demand { generic: demand.generic.saturating_add(2), ..demand.clone() })
                    }
                    ManaSymbol::Phyrexian(_) | ManaSymbol::HybridPhyrexian(..) => {
                        Some(Demand { life: demand.life + 2, ..demand.clone() })
                    }
                    _ => None,
                });
            let others: Vec<_> = others.collect();
            for demand in &mut demands {
                match symbol {
                    ManaSymbol::Snow => demand.snow += 1,
                    _ => demand.typed.push(symbol.types()),
                }
            }
            demands.extend(others);
        }
        demands.sort_by_key(|demand| (demand.life, demand.size()));
        demands
    }

    pub(super) fn size(&self) -> u32 {
        self.generic.saturating_add(self.snow).saturating_add(self.typed.len() as u32)
    }

    /// What of `available` goes to the typed symbols, and the symbols that it leaves unpaid.
    pub(super) fn typed_from(&self, available: Mana) -> (Mana, SmallVec<[ManaTypes; 6]>) {
        let units = ManaType::ALL
            .into_iter()
            .flat_map(|kind| std::iter::repeat_n(kind, self.typed.len().min(available.amount(kind) as usize)));
        let units: SmallVec<[ManaType; 16]> = units.collect();
        let takers = pair(units.len(), self.typed.len(), |unit, symbol| self.typed[symbol].contains(units[unit]));
        let used = takers.iter().flatten().fold(Mana::default(), |mana, &unit| mana.plus(Mana::of(units[unit], 1)));
        (used, self.typed.iter().zip(&takers).filter(|(_, unit)| unit.is_none()).map(|(types, _)| *types).collect())
    }

    /// How many more mana it needs, given `available` of which `snow` is from snow sources.
    pub(super) fn shortfall(&self, available: Mana, snow: u32) -> u32 {
        let (used, unpaid) = self.typed_from(available);
        let spare = available.total() - used.total();
        let snow_paid = self.snow.min(snow).min(spare);
        (unpaid.len() as u32 + self.snow - snow_paid).saturating_add(self.generic.saturating_sub(spare - snow_paid))
    }
}

/// A largest matching: for each taker, the giver that it gets.
fn pair(givers: usize, takers: usize, fits: impl Fn(usize, usize) -> bool) -> SmallVec<[Option<usize>; 8]> {
    fn place(
        giver: usize,
        pairs: &mut [Option<usize>],
        tried: &mut [bool],
        fits: &impl Fn(usize, usize) -> bool,
    ) -> bool {
        for taker in 0..pairs.len() {
            let open = fits(giver, taker) && !std::mem::replace(&mut tried[taker], true);
            if open && pairs[taker].is_none_or(|other| place(other, pairs, tried, fits)) {
                pairs[taker] = Some(giver);
                return true;
            }
        }
        false
    }
    let mut pairs = smallvec::smallvec![None; takers];
    for giver in 0..givers {
        place(giver, &mut pairs, &mut SmallVec::<[bool; 8]>::from_elem(false, takers), &fits);
    }
    pairs
}

impl ManaCost {
    /// Takes one mana off for each helper: a symbol of one of its types where it can, and else generic mana. False if some
    /// helper has nothing to pay for.
    pub(crate) fn cover_with(&mut self, helpers: &[ManaTypes]) -> bool {
        let mut pairs = pair(helpers.len(), self.symbols.len(), |helper, symbol| {
            !helpers[helper].is_disjoint(self.symbols[symbol].types())
        })
        .into_iter();
        let before = self.symbols.len();
        self.symbols.retain(|_| pairs.next().flatten().is_none());
        let rest = helpers.len() - (before - self.symbols.len());
        self.generic.checked_sub(rest as u32).map(|generic| self.generic = generic).is_some()
    }
}
