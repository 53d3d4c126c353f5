//! Asking players. Each helper says what happens when there is nothing to choose from.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Flow, Halt, Run};
use crate::exploring::random_answer;
use crate::state::Context;
use crate::vocabulary::ManaTypes;
use crate::{Answer, Entity, Item, Mana, ManaType, ObjectId, Options, PlayerId, Purpose, Question};

/// Who is asked, why, and on whose behalf.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Asking {
    pub player: PlayerId,
    pub purpose: Purpose,
    pub source: Option<ObjectId>,
}

impl Asking {
    pub(crate) fn by_rule(player: PlayerId, purpose: Purpose) -> Asking {
        Asking { player, purpose, source: None }
    }

    pub(crate) fn on_behalf(self, source: ObjectId) -> Asking {
        Asking { source: Some(source), ..self }
    }
}

impl Context {
    /// A question for the actor.
    pub(crate) fn asking(&self, purpose: Purpose) -> Asking {
        Asking { player: self.actor, purpose, source: Some(self.this) }
    }
}

impl Item {
    pub(crate) fn new(handle: Option<Entity>, nature: impl Hash) -> Item {
        let mut hasher = DefaultHasher::new();
        nature.hash(&mut hasher);
        Item { handle, place: None, about: Vec::new(), nature: hasher.finish() }
    }
}

impl Run {
    /// The answer has been checked against the options, so it is of their kind.
    pub(crate) fn ask(&mut self, asking: Asking, options: Options) -> Flow<Answer> {
        if options.leave_a_choice() {
            self.state.unattended = Default::default();
        }
        if let Some(answer) = self.answers.pop_front() {
            return Ok(answer);
        }
        let Asking { player, purpose, source } = asking;
        let question = Question { player, purpose, source, options };
        let Some(dice) = &mut self.dice else { return Err(Halt::Asked(Box::new(question))) };
        let answer = random_answer(&question.options, &mut dice.chance);
        dice.given.push(answer.clone());
        Ok(answer)
    }

    pub(crate) fn yes_or_no(&mut self, asking: Asking) -> Flow<bool> {
        Ok(self.ask(asking, Options::YesNo)? == Answer::Yes)
    }

    /// With fewer than `min` to choose from, all of them are chosen (CR 101.3).
    pub(crate) fn choose(&mut self, asking: Asking, from: Vec<Entity>, min: usize, max: usize) -> Flow<Vec<Entity>> {
        let (min, max) = (min.min(from.len()), max.min(from.len()));
        if max == 0 {
            return Ok(Vec::new());
        }
        match self.ask(asking, Options::Entities { from, min, max })? {
            Answer::Entities(chosen) => Ok(chosen),
            other => mismatch(other),
        }
    }

    pub(crate) fn choose_objects(
        &mut self,
        asking: Asking,
        from: &[ObjectId],
        min: usize,
        max: usize,
    ) -> Flow<Vec<ObjectId>> {
        let chosen = self.choose(asking, from.iter().map(|&id| id.into()).collect(), min, max)?;
        Ok(chosen.into_iter().filter_map(Entity::object).collect())
    }

    pub(crate) fn choose_one(&mut self, asking: Asking, from: Vec<Entity>) -> Flow<Option<Entity>> {
        Ok(self.choose(asking, from, 1, 1)?.pop())
    }

    pub(crate) fn choose_number(&mut self, asking: Asking, min: u32, max: u32) -> Flow<u32> {
        match self.ask(asking, Options::Number { min, max: max.max(min) })? {
            Answer::Number(number) => Ok(number),
            other => mismatch(other),
        }
    }

    /// The place of the chosen word.
    pub(crate) fn choose_word(&mut self, asking: Asking, words: Vec<String>) -> Flow<Option<usize>> {
        if words.is_empty() {
            return Ok(None);
        }
        match self.ask(asking, Options::Words(words.clone()))? {
            Answer::Word(word) => Ok(words.iter().position(|offered| offered.eq_ignore_ascii_case(&word))),
            other => mismatch(other),
        }
    }

    /// No mana, if there is nothing to choose from.
    pub(crate) fn choose_mana(&mut self, asking: Asking, from: Vec<Mana>) -> Flow<Mana> {
        if from.is_empty() {
            return Ok(Mana::default());
        }
        match self.ask(asking, Options::Mana(from))? {
            Answer::Mana(mana) => Ok(mana),
            other => mismatch(other),
        }
    }

    /// Mana that the player has said they want answers this for them.
    pub(crate) fn choose_mana_type(&mut self, asking: Asking, from: ManaTypes) -> Flow<Option<ManaType>> {
        if let Some(kind) = self.production.wanted.and_then(|wanted| (wanted.types() & from).iter().next()) {
            return Ok(Some(kind));
        }
        let options = from.iter().map(|kind| Mana::of(kind, 1)).collect();
        Ok(self.choose_mana(Asking { purpose: Purpose::Color, ..asking }, options)?.types().iter().next())
    }

    pub(crate) fn share_out(&mut self, asking: Asking, among: Vec<Entity>, total: u32, least: u32) -> Flow<Vec<u32>> {
        if among.is_empty() {
            return Ok(Vec::new());
        }
        match self.ask(asking, Options::Shares { among, total, least })? {
            Answer::Shares(shares) => Ok(shares),
            other => mismatch(other),
        }
    }

    /// The place of the item that comes first. There is at least one.
    pub(crate) fn choose_first(&mut self, asking: Asking, items: Vec<Item>) -> Flow<usize> {
        if items.len() == 1 {
            return Ok(0);
        }
        match self.ask(asking, Options::Order(items))? {
            Answer::Order(first) => Ok(first[0]),
            other => mismatch(other),
        }
    }

    pub(crate) fn put_in_order<T>(
        &mut self,
        asking: Asking,
        things: Vec<T>,
        item: impl Fn(&T) -> Item,
    ) -> Flow<Vec<T>> {
        let (mut left, mut ordered) = (things, Vec::new());
        while left.len() > 1 {
            let first = match self.ask(asking, Options::Order(left.iter().map(&item).collect()))? {
                Answer::Order(first) => first,
                other => mismatch(other),
            };
            let mut slots: Vec<_> = left.into_iter().map(Some).collect();
            ordered.extend(first.into_iter().filter_map(|place| slots[place].take()));
            left = slots.into_iter().flatten().collect();
        }
        ordered.extend(left);
        Ok(ordered)
    }
}

/// Replay is deterministic, so an answer always meets the question it was given for.
pub(crate) fn mismatch(answer: Answer) -> ! {
    unreachable!("{answer:?} was recorded for another question")
}
