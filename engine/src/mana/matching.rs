//! Which mana pays which symbol (CR 107.4, 118.3a).

use itertools::Itertools;
use smallvec::SmallVec;

use crate::pairing::pair;
use crate::vocabulary::{ManaSymbol, ManaTypes};
use crate::{Mana, ManaCost, ManaType};

/// One way to read a cost, with each hybrid or Phyrexian symbol's kind of payment settled.
#[derive(Debug, Clone, Default)]
pub(super) struct Demand {
    pub needs: Needs,
    pub generic: u32,
    pub life: u32,
}

/// One mana of one of these types.
#[derive(Debug, Clone, Copy)]
pub(super) struct Need {
    pub types: ManaTypes,
    /// CR 107.4h: it has to come from a snow source.
    pub snow: bool,
}

type Needs = SmallVec<[Need; 6]>;

impl Need {
    fn snow() -> Need {
        Need { types: ManaTypes::all(), snow: true }
    }
}

/// Mana that may be spent on something, and the part of it that is from snow sources.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub(super) struct Supply {
    pub mana: Mana,
    pub snow: Mana,
}

impl Supply {
    pub(super) fn of(mana: Mana, is_snow: bool) -> Supply {
        Supply { mana, snow: if is_snow { mana } else { Mana::default() } }
    }

    pub(super) fn plus(self, other: Supply) -> Supply {
        Supply { mana: self.mana.plus(other.mana), snow: self.snow.plus(other.snow) }
    }
}

/// Colorless mana goes first, since it pays for the least.
pub(super) const SPENDING_ORDER: [ManaType; 6] = {
    use ManaType::*;
    [Colorless, White, Blue, Black, Red, Green]
};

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
                demand.needs.push(match symbol {
                    ManaSymbol::Snow => Need::snow(),
                    _ => Need { types: symbol.types(), snow: false },
                });
            }
            demands.extend(others);
        }
        demands.sort_by_key(|demand| (demand.life, demand.size()));
        demands
    }

    pub(super) fn size(&self) -> u32 {
        self.generic.saturating_add(self.needs.len() as u32)
    }

    /// What of `available` goes to the needs, and the needs that it leaves unmet. Snow mana is used last.
    pub(super) fn allot(&self, available: Supply) -> (Supply, Needs) {
        let plain = available.mana.minus(available.snow);
        let units = |mana: Mana, is_snow| {
            let each =
                move |kind| std::iter::repeat_n((kind, is_snow), self.needs.len().min(mana.amount(kind) as usize));
            SPENDING_ORDER.into_iter().flat_map(each)
        };
        let units: SmallVec<[(ManaType, bool); 16]> = units(plain, false).chain(units(available.snow, true)).collect();
        let takers = pair(units.len(), self.needs.len(), |unit, need| {
            let ((kind, is_snow), need) = (units[unit], self.needs[need]);
            need.types.contains(kind) && (is_snow || !need.snow)
        });
        let used = takers.iter().flatten().map(|&unit| Supply::of(Mana::of(units[unit].0, 1), units[unit].1));
        let unmet = self.needs.iter().zip(&takers).filter(|(_, unit)| unit.is_none()).map(|(need, _)| *need);
        (used.fold(Supply::default(), Supply::plus), unmet.collect())
    }

    /// How many more mana it needs.
    pub(super) fn shortfall(&self, available: Supply) -> u32 {
        let (used, unmet) = self.allot(available);
        (unmet.len() as u32).saturating_add(self.generic.saturating_sub(available.mana.total() - used.mana.total()))
    }

    /// The ways in which a stated payment pays exactly this. They differ in which of its mana is for the snow symbols.
    pub(super) fn paid_with(&self, named: &[ManaType], unnamed: u32) -> Vec<Demand> {
        if self.size() != unnamed.saturating_add(named.len() as u32) {
            return Vec::new();
        }
        let colored = Demand { needs: self.needs.iter().copied().filter(|need| !need.snow).collect(), ..self.clone() };
        let snow = self.needs.len() - colored.needs.len();
        let places = named.len() + snow.min(unnamed as usize);
        let way = |for_snow: Vec<usize>| {
            let is_left = |(place, _): &(usize, _)| !for_snow.contains(place);
            let left = named.iter().enumerate().filter(is_left).map(|(_, &kind)| Mana::of(kind, 1));
            colored.allot(Supply::of(left.fold(Mana::default(), Mana::plus), false)).1.is_empty().then_some(())?;
            let need = |place: usize| match named.get(place) {
                Some(&kind) => Some(Need { types: kind.into(), snow: for_snow.contains(&place) }),
                None => for_snow.contains(&place).then_some(Need::snow()),
            };
            let needs: Needs = (0..places).filter_map(need).collect();
            Some(Demand { generic: self.size() - needs.len() as u32, needs, life: self.life })
        };
        (0..places).combinations(snow).take(MOST_READINGS).filter_map(way).collect()
    }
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
