//! A random answer that fits a question.

use fastrand::Rng;

use crate::{Answer, ObjectId, Options};

/// None, some or all of the creatures, so that requirements and restrictions are both met now and then.
fn declaration<T: Copy>(creatures: &[(ObjectId, Vec<T>)], dice: &mut Rng) -> Vec<(ObjectId, T)> {
    let eagerness = dice.u8(0..=4);
    let mut declare = |(id, options): &(ObjectId, Vec<T>)| {
        (dice.u8(0..4) < eagerness).then(|| (*id, options[dice.usize(..options.len())]))
    };
    creatures.iter().filter_map(&mut declare).collect()
}

pub(crate) fn random_answer(options: &Options, dice: &mut Rng) -> Answer {
    match options {
        Options::YesNo if dice.bool() => Answer::Yes,
        Options::YesNo => Answer::No,
        Options::Entities { from, min, max } => {
            let count = dice.usize(min..=max);
            Answer::Entities(dice.choose_multiple(from.iter().copied(), count))
        }
        Options::Slots(slots) => Answer::Entities(slots.iter().map(|slot| slot[dice.usize(..slot.len())]).collect()),
        // Small numbers are the ones that can be paid for.
        Options::Number { min, max } => {
            let most = dice.u32(min..=max);
            Answer::Number(dice.u32(*min..=most))
        }
        Options::Mana(all) => Answer::Mana(all[dice.usize(..all.len())]),
        Options::Modes { from, min, max, repeatable } => {
            let count = dice.usize(min..=max);
            Answer::Modes(match repeatable {
                true => (0..count).map(|_| from[dice.usize(..from.len())]).collect(),
                false => dice.choose_multiple(from.iter().copied(), count),
            })
        }
        Options::Words(words) => Answer::Word(words[dice.usize(..words.len())].clone()),
        Options::AnyName => Answer::Word(crate::Card::blank().name().to_owned()),
        Options::Order(items) => {
            let mut order: Vec<_> = (0..items.len()).collect();
            dice.shuffle(&mut order);
            Answer::Order(order)
        }
        Options::Shares { among, total, least } => {
            let (mut shares, mut left) = (vec![*least; among.len()], total - least * among.len() as u32);
            while left > 0 {
                let more = dice.u32(1..=left);
                shares[dice.usize(..among.len())] += more;
                left -= more;
            }
            Answer::Shares(shares)
        }
        Options::Attackers(creatures) => Answer::Attack { attacks: declaration(creatures, dice), exerted: Vec::new() },
        Options::Blockers(creatures) => Answer::Block(declaration(creatures, dice)),
        Options::Cast(cards) => match cards.get(dice.usize(..=cards.len())) {
            None => Answer::No,
            Some(&card) if dice.u8(..4) == 0 => Answer::Play(card, None),
            Some(&card) => Answer::Cast(card, Box::default()),
        },
    }
}
