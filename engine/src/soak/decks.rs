//! Random decks that can cast their cards.

use enumset::EnumSet;
use fastrand::Rng;

use crate::vocabulary::{CardType, Subtype, Supertype};
use crate::{Card, Color, Zone};

const SPELLS: usize = 34;
const LANDS: usize = 26;
/// Larger games take much longer, so they are drawn less often.
const PLAYERS: [usize; 10] = [2, 2, 2, 2, 2, 2, 2, 2, 3, 4];

/// The cards that random decks are drawn from.
#[derive(Debug, Clone)]
pub struct CardPool {
    cards: Vec<Card>,
    /// For each set of colors, by its bits, the cards whose color identity is within it.
    within: Vec<Vec<Card>>,
    basics: Vec<Card>,
}

impl CardPool {
    /// `None` unless there is a basic land of each color among them.
    pub fn new(cards: Vec<Card>) -> Option<CardPool> {
        let basic = |subtype: Subtype| {
            let is_it =
                |types: crate::TypeLine| types.has(Supertype::Basic) && types.has(CardType::Land) && types.has(subtype);
            cards.iter().copied().find(|card| is_it(card.values(0, Zone::Library).types))
        };
        let basics = Subtype::BASIC_LANDS.into_iter().map(basic).collect::<Option<_>>()?;
        let within = |bits| {
            cards.iter().copied().filter(|card| card.color_identity().0.is_subset(EnumSet::from_u8(bits))).collect()
        };
        Some(CardPool { within: (0..1 << Color::ALL.len()).map(within).collect(), cards, basics })
    }

    /// Two to four decks, most often two, each in the colors of one card drawn from the whole pool.
    pub fn decks(&self, seed: u64) -> Vec<Vec<Card>> {
        let mut chance = Rng::with_seed(!seed);
        (0..PLAYERS[chance.usize(..PLAYERS.len())]).map(|_| self.deck(&mut chance)).collect()
    }

    fn deck(&self, chance: &mut Rng) -> Vec<Card> {
        let lead = self.cards[chance.usize(..self.cards.len())];
        let mut colors = lead.color_identity().0;
        colors.extend(colors.is_empty().then(|| Color::ALL[chance.usize(..Color::ALL.len())]));
        let fitting = &self.within[usize::from(colors.as_u8())];
        let others = (3..SPELLS).map(|_| fitting[chance.usize(..fitting.len())]);
        let lands = colors.iter().cycle().take(LANDS).map(|color| self.basics[color as usize]);
        [lead; 3].into_iter().chain(others).chain(lands).collect()
    }
}
