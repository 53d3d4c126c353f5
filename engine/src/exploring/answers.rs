//! The answers to a question: which fit it, and one of each interchangeable kind.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::evaluate::Board;
use crate::{Answer, Entity, Item, ObjectId, Options, PieceId, Purpose, Question, Refusal, Rule};

pub(crate) struct Candidates<'a> {
    options: &'a Options,
    /// Equal for interchangeable objects.
    classes: BTreeMap<ObjectId, u64>,
    /// The cards on offer that have a land face.
    lands: Vec<ObjectId>,
}

type Lazily<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// Every list of numbers, each between its bounds, that adds up to `total`.
fn splits(bounds: Vec<(u32, u32)>, total: u32) -> Lazily<'static, Vec<u32>> {
    let Some((&(least, most), rest)) = bounds.split_first() else {
        return Box::new((total == 0).then(Vec::new).into_iter());
    };
    let (rest_least, rest_most) =
        rest.iter().fold((0_u32, 0_u32), |sum, it| (sum.0.saturating_add(it.0), sum.1.saturating_add(it.1)));
    let Some(room) = total.checked_sub(rest_least) else { return Box::new(std::iter::empty()) };
    let rest = rest.to_vec();
    let firsts = least.max(total.saturating_sub(rest_most))..=most.min(room);
    Box::new(
        firsts
            .flat_map(move |first| splits(rest.clone(), total - first).map(move |later| [vec![first], later].concat())),
    )
}

/// Every way to take one thing from each list.
fn product<'a, T: Clone + 'a>(lists: Vec<Vec<T>>) -> Lazily<'a, Vec<T>> {
    if lists.is_empty() {
        Box::new(std::iter::once(Vec::new()))
    } else {
        Box::new(lists.into_iter().multi_cartesian_product())
    }
}

impl<'a> Candidates<'a> {
    pub(crate) fn new(board: Board, question: &'a Question, singled_out: &[PieceId]) -> Candidates<'a> {
        let entities: Vec<Entity> = match &question.options {
            Options::Entities { from, .. } => from.clone(),
            Options::Slots(slots) if slots.len() == 1 => slots.concat(),
            Options::Order(items) => {
                items.iter().flat_map(|item| item.handle.iter().chain(&item.about)).copied().collect()
            }
            Options::Attackers(all) => all.iter().map(|it| it.0.into()).collect(),
            Options::Blockers(all) => all.iter().map(|it| it.0.into()).collect(),
            _ => Vec::new(),
        };
        let objects = entities.into_iter().filter_map(Entity::object).sorted().dedup().collect_vec();
        let keys = if objects.len() > 1 { board.likeness(&objects, singled_out) } else { Vec::new() };
        let lands = match &question.options {
            Options::Cast(cards) => cards.iter().copied().filter(|&id| !board.land_faces(id).is_empty()).collect(),
            _ => Vec::new(),
        };
        Candidates { options: &question.options, classes: objects.into_iter().zip(keys).collect(), lands }
    }

    /// `None` if there are more than `limit`.
    pub(crate) fn all(&self, limit: usize) -> Option<Vec<Answer>> {
        let answers = self.lazily(limit)?.take(limit.saturating_add(1)).collect_vec();
        (answers.len() <= limit).then_some(answers)
    }

    fn class(&self, entity: Entity) -> Result<u64, Entity> {
        entity.object().and_then(|id| self.classes.get(&id).copied()).ok_or(entity)
    }

    /// In order of first appearance.
    fn grouped<T>(&self, things: impl IntoIterator<Item = T>, entity: impl Fn(&T) -> Entity) -> Vec<Vec<T>> {
        let (mut places, mut groups) = (BTreeMap::new(), Vec::<Vec<T>>::new());
        for thing in things {
            let place = *places.entry(self.class(entity(&thing))).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Vec::new);
            groups[place].push(thing);
        }
        groups
    }

    /// Each creature takes one of its options or none.
    fn declarations<T: Copy + 'a>(
        &self,
        creatures: &[(ObjectId, Vec<T>)],
        limit: usize,
    ) -> Lazily<'a, Vec<(ObjectId, T)>> {
        let for_group = |group: Vec<&(ObjectId, Vec<T>)>| {
            let options = [None].into_iter().chain(group[0].1.iter().copied().map(Some));
            let pair = |taken: Vec<Option<T>>| {
                group.iter().zip(taken).filter_map(|(it, taken)| Some((it.0, taken?))).collect_vec()
            };
            options.combinations_with_replacement(group.len()).take(limit.saturating_add(1)).map(pair).collect_vec()
        };
        Box::new(
            product(self.grouped(creatures, |it| it.0.into()).into_iter().map(for_group).collect())
                .map(|parts| parts.concat()),
        )
    }

    fn lazily(&self, limit: usize) -> Option<Lazily<'_, Answer>> {
        /// Past this many kinds of thing, any choice of more than one has far too many answers.
        const MOST_KINDS: usize = 500;
        Some(match self.options {
            Options::YesNo => Box::new([Answer::Yes, Answer::No].into_iter()),
            Options::Entities { from, min, max } => {
                let groups = self.grouped(from.iter().copied(), |&it| it);
                if *max == 1 {
                    let each = groups.into_iter().map(|group| vec![group[0]]);
                    return Some(Box::new((*min == 0).then(Vec::new).into_iter().chain(each).map(Answer::Entities)));
                } else if *min == from.len() {
                    return Some(Box::new(std::iter::once(Answer::Entities(from.clone()))));
                }
                let bounds = (groups.len() <= MOST_KINDS)
                    .then(|| groups.iter().map(|group| (0, group.len() as u32)).collect_vec())?;
                let take = move |counts: Vec<u32>| {
                    groups.iter().zip(counts).flat_map(|(group, count)| &group[..count as usize]).copied().collect()
                };
                Box::new(
                    (*min..=*max)
                        .flat_map(move |size| splits(bounds.clone(), size as u32))
                        .map(take)
                        .map(Answer::Entities),
                )
            }
            Options::Slots(slots) => {
                let distinct = |slot: &Vec<Entity>| {
                    self.grouped(slot.iter().copied(), |&it| it).into_iter().map(|group| group[0]).collect()
                };
                Box::new(product(slots.iter().map(distinct).collect()).map(Answer::Entities))
            }
            Options::Number { min, max } => Box::new((*min..=*max).map(Answer::Number)),
            Options::Mana(all) => Box::new(all.iter().copied().map(Answer::Mana)),
            Options::Modes { from, min, max, repeatable } => {
                Box::new((*min..=*max).flat_map(move |size| -> Lazily<Answer> {
                    match repeatable {
                        true => Box::new(from.iter().copied().combinations_with_replacement(size).map(Answer::Modes)),
                        false => Box::new(from.iter().copied().combinations(size).map(Answer::Modes)),
                    }
                }))
            }
            Options::Words(words) => Box::new(words.iter().cloned().map(Answer::Word)),
            Options::AnyName => return None,
            Options::Order(items) => {
                let key = |item: &Item| {
                    (item.nature, item.handle.iter().chain(&item.about).map(|&it| self.class(it)).collect_vec())
                };
                let firsts = (0..items.len()).unique_by(|&place| key(&items[place])).collect_vec();
                match firsts.len() {
                    1 => Box::new(std::iter::once(Answer::Order((0..items.len()).collect()))),
                    _ => Box::new(firsts.into_iter().map(|place| Answer::Order(vec![place]))),
                }
            }
            Options::Shares { among, total, least } => Box::new(
                splits((among.len() <= MOST_KINDS).then(|| vec![(*least, *total); among.len()])?, *total)
                    .map(Answer::Shares),
            ),
            Options::Attackers(all) => {
                Box::new(self.declarations(all, limit).map(|attacks| Answer::Attack { attacks, exerted: Vec::new() }))
            }
            Options::Blockers(all) => Box::new(self.declarations(all, limit).map(Answer::Block)),
            Options::Cast(cards) => {
                let casts = cards.iter().map(|&card| Answer::Cast(card, Box::default()));
                let plays = self.lands.iter().map(|&card| Answer::Play(card, None));
                Box::new([Answer::No].into_iter().chain(casts).chain(plays))
            }
        })
    }
}

impl Question {
    pub(crate) fn check(&self, answer: &Answer, board: Board) -> Result<(), Refusal> {
        match self.fits(answer, board.state.objects.len()) {
            true => Ok(()),
            false => Err(Refusal::illegal(&self.rules_against(answer, board), "that is not one of the legal answers")),
        }
    }

    /// Whether an answer is of the right kind and within the options. Declarations are left to the rules of combat.
    fn fits(&self, answer: &Answer, objects: usize) -> bool {
        let exists = |id: ObjectId| (id.0 as usize) < objects;
        match (&self.options, answer) {
            (Options::YesNo, Answer::Yes | Answer::No)
            | (Options::Cast(_), Answer::No)
            | (Options::AnyName, Answer::Word(_)) => true,
            (Options::Entities { from, min, max }, Answer::Entities(chosen)) => {
                (*min..=*max).contains(&chosen.len())
                    && chosen.iter().all_unique()
                    && chosen.iter().all(|it| from.contains(it))
            }
            (Options::Slots(slots), Answer::Entities(chosen)) => {
                slots.len() == chosen.len() && slots.iter().zip(chosen).all(|(slot, it)| slot.contains(it))
            }
            // The bound on X only keeps the list of answers short.
            (Options::Number { min, max }, Answer::Number(number)) => {
                (min..=max).contains(&number) || self.purpose == Purpose::X
            }
            (Options::Mana(all), Answer::Mana(mana)) => all.contains(mana),
            (Options::Modes { from, min, max, repeatable }, Answer::Modes(modes)) => {
                (*min..=*max).contains(&modes.len())
                    && modes.iter().all(|it| from.contains(it))
                    && (*repeatable || modes.iter().all_unique())
            }
            (Options::Words(words), Answer::Word(word)) => words.iter().any(|it| it.eq_ignore_ascii_case(word)),
            (Options::Order(items), Answer::Order(first)) => {
                !first.is_empty() && first.iter().all_unique() && first.iter().all(|&it| it < items.len())
            }
            (Options::Shares { among, total, least }, Answer::Shares(shares)) => {
                shares.len() == among.len()
                    && shares.iter().all(|it| it >= least)
                    && shares.iter().map(|&it| u64::from(it)).sum::<u64>() == u64::from(*total)
            }
            (Options::Attackers(_), Answer::Attack { attacks, .. }) => attacks.iter().all(|it| exists(it.0)),
            (Options::Blockers(_), Answer::Block(blocks)) => blocks.iter().all(|it| exists(it.0) && exists(it.1)),
            (Options::Cast(cards), Answer::Cast(card, _) | Answer::Play(card, _)) => cards.contains(card),
            _ => false,
        }
    }

    fn rules_against(&self, answer: &Answer, board: Board) -> Vec<Rule> {
        match (self.purpose, answer, self.source) {
            (Purpose::Target | Purpose::NewTargets, Answer::Entities(chosen), Some(source)) => {
                let barred = chosen.iter().filter_map(|&it| board.bars_targeting(it, source, self.player));
                let new = (self.purpose == Purpose::NewTargets).then_some([cr!("115.7"), cr!("707.10c")]);
                barred.chain([cr!("115.1"), cr!("601.2c")]).chain(new.into_iter().flatten()).collect()
            }
            (Purpose::Copy, ..) => vec![cr!("614.12a"), cr!("614.13a")],
            (Purpose::Mode, ..) => vec![cr!("700.2")],
            (Purpose::Replacement, ..) => vec![cr!("616.1")],
            (Purpose::Assign, ..) => vec![cr!("510.1"), cr!("601.2d")],
            (Purpose::Sacrifice, ..) => vec![cr!("701.21a"), cr!("608.2d")],
            _ => vec![cr!("608.2d")],
        }
    }
}
