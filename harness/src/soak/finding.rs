//! A fault found by random play, shrunk and written as a feature file.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use gatherkin_engine::{Card, Checks, Playout, PlayoutEnding};
use itertools::Itertools;

use crate::{Error, Result};

const PLAYERS: [&str; 4] = ["Alice", "Bob", "Carol", "Dave"];
/// A smaller deck plays differently, so each is tried with this many seeds.
const SEEDS_TRIED: u64 = 12;

pub(super) struct Finding<'a> {
    pub decks: Cow<'a, [Vec<Card>]>,
    pub seed: u64,
    pub message: String,
}

impl Finding<'_> {
    /// Takes kinds of card out of the decks, in ever smaller groups, for as long as the same fault still comes.
    pub(super) fn shrunk(self) -> Self {
        let ending = PlayoutEnding::Fault(self.message.clone());
        self.shrunk_while(|decks, seed| {
            Playout::between(decks, seed, Checks::On).is_ok_and(|playout| playout.ending == ending)
        })
    }

    fn shrunk_while(mut self, fails: impl Fn(&[Vec<Card>], u64) -> bool) -> Self {
        for group_size in [16, 4, 1] {
            let kinds = self.decks.iter().flatten().copied().unique().collect_vec();
            for group in kinds.chunks(group_size) {
                let smaller = self.decks.iter().map(|deck| without(deck, group)).collect_vec();
                let mut seeds = (0..SEEDS_TRIED).map(|nth| self.seed.wrapping_add(nth));
                if let Some(seed) = seeds.find(|&seed| fails(&smaller, seed)) {
                    (self.decks, self.seed) = (smaller.into(), seed);
                }
            }
        }
        self
    }

    fn feature(&self) -> String {
        let players = &PLAYERS[..self.decks.len()];
        let (last, others) = players.split_last().unwrap_or((&"", &[]));
        let library = |(player, deck): (&&str, &Vec<Card>)| {
            let cards =
                deck.iter().dedup_with_count().map(|(count, card)| format!("{count} \"{}\"", card.name())).join(", ");
            format!("    And {player}'s library is {cards}\n")
        };
        format!(
            "Feature: A fault found by random play\n\n  # {}\n  Scenario: The game goes on without a fault\n    \
             Given the players are {} and {last}\n{}    Then random play from seed {} finds no fault\n",
            self.message.split_whitespace().join(" "),
            others.join(", "),
            players.iter().zip(self.decks.iter()).map(library).join(""),
            self.seed,
        )
    }

    pub(super) fn write(&self, folder: &Path) -> Result<PathBuf> {
        let names = (1..).map(|nth| folder.join(format!("seed-{}-{nth}.feature", self.seed)));
        let path = names
            .take(u16::MAX.into())
            .find(|path| !path.exists())
            .ok_or_else(|| Error::new("too many findings are kept"))?;
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&path, self.feature()))
            .map_err(|cause| Error::io("write", &path, &cause))?;
        Ok(path)
    }
}

/// The deck keeps its size: what is left of it takes the places of what goes.
fn without(deck: &[Card], group: &[Card]) -> Vec<Card> {
    let mut rest = deck.iter().copied().filter(|card| !group.contains(card)).cycle();
    deck.iter()
        .map(|&card| if group.contains(&card) { rest.next().unwrap_or_else(Card::blank) } else { card })
        .collect()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn a_finding_shrinks_to_the_card_that_matters() {
        let [bears, bolt, forest] =
            ["Grizzly Bears", "Lightning Bolt", "Forest"].map(|name| Card::bundled(name).unwrap());
        let finding = Finding {
            decks: vec![vec![bears, bolt, forest], vec![forest, bears]].into(),
            seed: 5,
            message: "it\nbroke".into(),
        };
        let shrunk = finding.shrunk_while(|decks, seed| decks[0].contains(&bolt) && seed == 7);
        let expected = "Feature: A fault found by random play

  # it broke
  Scenario: The game goes on without a fault
    Given the players are Alice and Bob
    And Alice's library is 3 \"Lightning Bolt\"
    And Bob's library is 2 \"Blank Card\"
    Then random play from seed 7 finds no fault
";
        assert_eq!(shrunk.feature(), expected);
    }
}
