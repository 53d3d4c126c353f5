//! Choices made while an instruction is carried out (CR 608.2d).

use std::sync::Arc;

use itertools::Itertools;

use crate::model::{Choice, Chooser, Effect, Filter, Pick, Ref, Verb};
use crate::pairing::pair;
use crate::run::{Asking, Flow, Run, mismatch, refuse};
use crate::state::{Chosen, Context, Entities, Mark, Object, Occurrence, Outcome, State};
use crate::vocabulary::{Name, Subtype};
use crate::{
    Answer, Card, Entity, ManaType, ObjectId, Options, PlayerId, Purpose, Refusal, RefusalKind, Zone, evaluate::Board,
};

/// What an instruction can be applied to at all.
pub(crate) type Eligible<'a> = &'a dyn Fn(Board, Entity) -> bool;

impl Run {
    /// What a reference points at, as found, after any choice in it is made.
    pub(crate) fn select(&mut self, reference: &Ref, purpose: Purpose, context: &Context) -> Flow<Entities> {
        self.select_among(reference, purpose, context, &|_, _| true)
    }

    fn select_among(
        &mut self,
        reference: &Ref,
        purpose: Purpose,
        context: &Context,
        eligible: Eligible,
    ) -> Flow<Entities> {
        match reference {
            Ref::Chosen(choice) => {
                let from = self.options_of(choice, context, eligible);
                let (min, max) = self.board().reading(context).bounds(&choice.count);
                let chosen = match &choice.chooser {
                    Chooser::Actor => self.choose_among_piles(context.asking(purpose), from, min, max)?,
                    Chooser::Random => self.choose(context.asking(Purpose::Random), from, min, max)?,
                };
                Ok(chosen.into())
            }
            Ref::Union(parts) if matches!(purpose, Purpose::Sacrifice | Purpose::Discard) => {
                self.until_legal(|run| run.select_different(parts, purpose, context, eligible))
            }
            Ref::Union(parts) => {
                let parts: Vec<_> =
                    parts.iter().map(|part| self.select_among(part, purpose, context, eligible)).try_collect()?;
                Ok(parts.into_iter().flatten().unique().collect())
            }
            _ => Ok(self.board().reading(context).entities(reference)),
        }
    }

    /// CR 101.3: one object can't be given up for two parts, and as many parts are met as can be.
    fn select_different(
        &mut self,
        parts: &[Ref],
        purpose: Purpose,
        context: &Context,
        eligible: Eligible,
    ) -> Flow<Entities> {
        let (mut taken, mut slots) = (Entities::new(), Vec::new());
        for part in parts {
            let is_left = |board: Board, it| eligible(board, it) && !taken.contains(&it);
            let found = self.select_among(part, purpose, context, &is_left)?;
            match part {
                Ref::Chosen(choice) => {
                    let options = self.options_of(choice, context, eligible);
                    let least = self.board().reading(context).bounds(&choice.count).0.min(options.len());
                    slots.extend(std::iter::repeat_n(options, least));
                }
                _ => slots.extend(found.iter().map(|&it| vec![it])),
            }
            taken = taken.into_iter().chain(found).unique().collect();
        }
        let all = slots.iter().flatten().unique().collect_vec();
        let most = pair(all.len(), slots.len(), |it, slot| slots[slot].contains(all[it])).into_iter().flatten().count();
        match taken.len() < most {
            true => refuse(&[cr!("101.3"), cr!("608.2d")], "another choice would do more of the instruction"),
            false => Ok(taken),
        }
    }

    /// CR 406.4: an exiled card that the player may not look at stands for its pile, from which chance then picks.
    fn choose_among_piles(&mut self, asking: Asking, from: Vec<Entity>, min: usize, max: usize) -> Flow<Vec<Entity>> {
        let piles = from.iter().filter_map(|&it| Some((self.board().unseen_pile(asking.player, it)?, it)));
        let piles = piles.sorted_by_key(|(pile, _)| *pile).collect_vec();
        let piles = piles.chunk_by(|one, other| one.0 == other.0).map(|pile| pile.iter().map(|it| it.1).collect_vec());
        let piles = piles.filter(|pile| pile.len() > 1).collect_vec();
        let mut chosen = match &piles[..] {
            [only] if only.len() == from.len() && min == max && min < from.len() => from[..min].to_vec(),
            _ => self.choose(asking, from, min, max)?,
        };
        for pile in piles {
            let count = chosen.iter().filter(|it| pile.contains(it)).count();
            if (1..pile.len()).contains(&count) {
                self.cite(cr!("406.4"));
                chosen.retain(|it| !pile.contains(it));
                chosen.extend(self.choose(Asking { purpose: Purpose::Random, ..asking }, pile, count, count)?);
            }
        }
        Ok(chosen)
    }

    pub(crate) fn options_of(&self, choice: &Choice, context: &Context, eligible: Eligible) -> Vec<Entity> {
        let free = |it: &Entity| {
            it.object().is_none_or(|id| !self.entering.contains(&id) || self.state.object(id).zone == Zone::Outside)
        };
        let reading = self.board().reading(context);
        // CR 609.7a: the source of an ability on the stack can be chosen wherever it has gone.
        let present =
            if choice.from.takes_in_sources() { reading.entities(&choice.from) } else { reading.present(&choice.from) };
        present.into_iter().filter(|it| free(it) && eligible(self.board(), *it)).collect()
    }

    /// What the instruction acts on: present and eligible.
    pub(crate) fn affected(
        &mut self,
        reference: &Ref,
        purpose: Purpose,
        context: &Context,
        eligible: Eligible,
    ) -> Flow<Entities> {
        let found = self.select_among(reference, purpose, context, eligible)?;
        let (board, reading) = (self.board(), self.board().reading(context));
        let is_found_anew = matches!(reference, Ref::Chosen(_) | Ref::All(_));
        Ok(found
            .into_iter()
            .flat_map(|it| if is_found_anew { vec![it] } else { board.with_components(reading.follow(it), context) })
            .unique()
            .filter(|&it| board.is_present(it) && eligible(board, it))
            .collect())
    }

    pub(crate) fn affected_objects(&mut self, reference: &Ref, context: &Context) -> Flow<Vec<ObjectId>> {
        Ok(self
            .affected(reference, Purpose::Choose, context, &|_, _| true)?
            .into_iter()
            .filter_map(Entity::object)
            .collect())
    }

    pub(crate) fn affected_permanents(&mut self, reference: &Ref, context: &Context) -> Flow<Vec<ObjectId>> {
        let on_battlefield =
            |board: Board, it: Entity| it.object().is_some_and(|id| board.object(id).is_in(Zone::Battlefield));
        Ok(self
            .affected(reference, Purpose::Choose, context, &on_battlefield)?
            .into_iter()
            .filter_map(Entity::object)
            .collect())
    }

    /// Whether there is enough for it to act on.
    pub(crate) fn has_enough(&self, reference: &Ref, context: &Context, eligible: Eligible) -> bool {
        let reading = self.board().reading(context);
        match reference {
            Ref::Chosen(choice) => self.options_of(choice, context, eligible).len() >= reading.bounds(&choice.count).0,
            Ref::Union(parts) => parts.iter().all(|part| self.has_enough(part, context, eligible)),
            Ref::All(_) => true,
            Ref::Top(_, count) => reading.entities(reference).len() >= reading.count(count) as usize,
            _ => reading.present(reference).into_iter().any(|it| eligible(self.board(), it)),
        }
    }

    /// Whether a player may choose to do it. An empty library doesn't make drawing impossible (CR 121.3).
    pub(super) fn is_possible(&self, effect: &Effect, context: &Context) -> bool {
        let (board, reading, actor) = (self.board(), self.board().reading(context), context.actor);
        let tapped = |board: Board, it: Entity| it.object().is_some_and(|id| board.object(id).is(Mark::Tapped));
        match effect {
            Effect::Sequence(all) | Effect::Together(all) => {
                all.first().is_none_or(|first| self.is_possible(first, context))
            }
            Effect::Bind(_, inner) | Effect::Perform(_, _, inner) => self.is_possible(inner, context),
            Effect::OneOf(options) => options.iter().any(|(_, option)| self.is_possible(option, context)),
            Effect::Sacrifice(what) => self.has_enough(what, context, &|board, it| board.can_sacrifice(actor, it)),
            Effect::Discard(what) => self.has_enough(what, context, &|board, it| board.holds(actor, it)),
            Effect::Move(what, _) | Effect::Reveal(what) | Effect::Select(what) => {
                self.has_enough(what, context, &|_, _| true)
            }
            Effect::Tap(what @ (Ref::Chosen(_) | Ref::This)) => {
                self.has_enough(what, context, &|board, it| !tapped(board, it))
            }
            Effect::PutCounters(on, kind, _) => {
                let putting = Occurrence::by(actor, Verb::PutsCounters(Some(*kind)));
                self.has_enough(on, context, &|board, it| {
                    board.takes_counters(it) && !board.forbids(&putting.subject(it))
                })
            }
            Effect::Draw(count) => self.may_draw(actor, reading.count(count)),
            Effect::Mill(count) => self.state.player(actor).library.len() >= reading.count(count) as usize,
            Effect::RemoveCounters(from, kind, count) => {
                self.has_enough(from, context, &|_, it| board.counters(it).count(*kind) >= reading.count(count))
            }
            _ => true,
        }
    }

    /// CR 121.2b: whether the last of these draws would still be allowed.
    fn may_draw(&self, player: PlayerId, count: u32) -> bool {
        const MORE_THAN_ANY_LIMIT: u32 = 100;
        let (draw, mut state) = (Occurrence::by(player, Verb::Draws), State::clone(&self.state));
        Arc::make_mut(&mut state.history.this_turn).extend((1..count.min(MORE_THAN_ANY_LIMIT)).map(|_| draw));
        !Board { state: &state, layers: self.state.layers() }.forbids(&draw)
    }

    /// CR 201.4a: a name is judged by the printed face that has it.
    fn name_card(&mut self, filter: &Filter, context: &Context) -> Flow<Name> {
        let key = match self.ask(context.asking(Purpose::CardName), Options::AnyName)? {
            Answer::Word(name) => crate::name_key(&name),
            other => mismatch(other),
        };
        let is_it = |name: &str| crate::name_key(name) == key;
        let cards = self.state.objects.iter().filter_map(|(_, it)| it.card).chain(self.state.nameable.iter().copied());
        let named = cards.unique().find_map(|card| {
            let face = card.face_names().into_iter().position(is_it);
            (face.is_some() || is_it(card.name())).then_some((card, face))
        });
        let fits = |card: Card, face: usize| {
            let mut printed = Object::of_card(card, face, context.actor, Zone::Outside);
            printed.values = card.values(face, Zone::Stack);
            let mut state = State::clone(&self.state);
            let id = state.objects.push(printed);
            Board { state: &state, layers: self.state.layers() }.reading(context).matches(id, filter)
        };
        match named {
            Some((_, None)) => return refuse(&[cr!("201.4b")], "only one of that card's names can be chosen"),
            Some((card, Some(face))) if !fits(card, face) => {
                return refuse(&[cr!("201.4a")], "that is not the name of such a card");
            }
            None if !matches!(filter, Filter::Any | Filter::Card) && !is_it(Card::blank().name()) => {
                let lack = "the engine can't read that card, so it can't tell whether its name may be chosen";
                return Err(Refusal::new(RefusalKind::Unsupported, &[cr!("201.4a")], lack).into());
            }
            _ => {}
        }
        Ok(Name::new(&key))
    }

    pub(super) fn pick(&mut self, pick: &'static Pick, context: &mut Context) -> Flow<Outcome> {
        let (mut chosen, mut outcome) = (Chosen::default(), Outcome::done_if(true));
        match pick {
            Pick::Color(palette) => {
                let colors = self.palette(palette, context)? - ManaType::Colorless;
                chosen.color = self.choose_mana_type(context.asking(Purpose::Color), colors)?.and_then(ManaType::color);
                // A choice among no colors leaves the color undefined (CR 106.5).
                (context.chosen.color, self.state.object_mut(context.this).chosen.color) = (None, None);
            }
            Pick::CreatureType | Pick::BasicLandType => {
                let types = if *pick == Pick::CreatureType {
                    Subtype::creature_types().iter().collect()
                } else {
                    Subtype::BASIC_LANDS.to_vec()
                };
                let words = types.iter().map(|&subtype| <&str>::from(subtype).to_owned()).collect();
                chosen.subtype = self.choose_word(context.asking(Purpose::Type), words)?.map(|place| types[place]);
            }
            Pick::CardName(filter) => chosen.name = Some(self.until_legal(|run| run.name_card(filter, context))?),
            Pick::Player(filter) => {
                let players = self
                    .state
                    .apnap()
                    .filter(|&it| self.board().reading(context).matches(it, filter))
                    .map(Entity::from)
                    .collect();
                chosen.player = self.choose_one(context.asking(Purpose::Choose), players)?.and_then(Entity::player);
                outcome = Outcome::of(chosen.player);
            }
            Pick::Option(options) => {
                let words = options.iter().map(Name::to_string).collect();
                chosen.option = self.choose_word(context.asking(Purpose::Choose), words)?.map(|place| options[place]);
            }
            Pick::Number(min, max) => {
                let (min, max) = (self.board().reading(context).count(min), self.board().reading(context).count(max));
                outcome = Outcome::sized(self.choose_number(context.asking(Purpose::Choose), min, max)? as i32);
            }
        }
        context.chosen = chosen.or(context.chosen);
        let source = self.state.object_mut(context.this);
        source.chosen = chosen.or(source.chosen);
        Ok(outcome)
    }
}

impl Board<'_> {
    /// CR 701.21a
    pub(crate) fn can_sacrifice(self, player: crate::PlayerId, entity: Entity) -> bool {
        let sacrifice = Occurrence::by(player, Verb::Sacrifices).subject(entity);
        entity.object().is_some_and(|id| self.object(id).is_in(Zone::Battlefield) && self.controller(id) == player)
            && !self.forbids(&sacrifice)
    }

    /// An instruction that follows a card to a graveyard, hand or library doesn't mean it to get counters there.
    pub(super) fn takes_counters(self, entity: Entity) -> bool {
        entity.object().is_none_or(|id| matches!(self.object(id).zone, Zone::Battlefield | Zone::Exile | Zone::Stack))
    }

    pub(crate) fn holds(self, player: crate::PlayerId, entity: Entity) -> bool {
        entity.object().is_some_and(|id| self.object(id).is_in(Zone::Hand) && self.object(id).owner == player)
    }
}
