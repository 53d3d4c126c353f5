//! Makes decided events happen, all at once.

use std::sync::Arc;

use super::{Event, EventKind, Move};
use crate::layers::Aspect;
use crate::model::{DamageKind, LibraryPlace, RuleChange, Verb};
use crate::run::{Flow, Run, within_limit};
use crate::state::{Context, Mark, Occurrence, State, ValuesOrigin};
use crate::vocabulary::KeywordName;
use crate::{CounterKind, Entity, Happening, ObjectId, ObjectKind, PlayerId, Zone};

/// Sagas have no more chapters than this.
const LAST_CHAPTER: u32 = 20;

/// Putting counters on, and the chapters that lore counters thereby reach (CR 714.2b).
pub(super) fn counters_put(
    on: Entity,
    kind: CounterKind,
    had: u32,
    count: u32,
    by: PlayerId,
) -> impl Iterator<Item = Occurrence> {
    let reached = if kind == CounterKind::LORE { had.saturating_add(count).min(LAST_CHAPTER) } else { 0 };
    let chapters =
        (had.saturating_add(1)..=reached).map(move |chapter| Occurrence::by(by, Verb::Chapter(chapter)).subject(on));
    [Occurrence::by(by, Verb::PutsCounters(Some(kind))).subject(on).size(count)].into_iter().chain(chapters)
}

impl State {
    /// Randomises the bottom `count` cards of a library, from the game's seed.
    pub(crate) fn shuffle(&mut self, player: PlayerId, count: usize) {
        // Leaving the seed alone lets a loop that shuffles next to nothing be seen to repeat.
        if count < 2 {
            return;
        }
        let mut chance = fastrand::Rng::with_seed(self.shuffle_seed);
        chance.shuffle(&mut Arc::make_mut(&mut self.player_mut(player).library)[..count]);
        self.shuffle_seed = chance.u64(..);
    }

    pub(crate) fn set_counters(&mut self, on: Entity, kind: CounterKind, count: u32) {
        match on {
            Entity::Player(player) => self.set_player_counters(player, kind, count),
            Entity::Object(id) => self.object_mut(id).counters.set(kind, count),
        }
    }
}

impl Run {
    pub(crate) fn commit(&mut self, decided: Vec<Event>) -> Flow<Vec<Occurrence>> {
        if decided.is_empty() {
            return Ok(Vec::new());
        }
        let side_effects = self.board().side_effects(&decided);
        let (mut moves, mut others) = (Vec::new(), Vec::new());
        for event in decided {
            match event.kind {
                EventKind::Move(moved) => moves.push((event.cause, *moved)),
                _ => others.push((event.descriptions(self.board()).pop(), event.kind)),
            }
        }
        let moves = self.order_moves(moves)?;
        let before = Arc::clone(self.state.layers());
        let mut happened = Vec::new();
        // What leaves is frozen first, so that the rest of the batch is no part of its last known information (CR 704.8).
        if !moves.is_empty() {
            let is_arranged = |moved: &&Move| {
                moved.to == Zone::Library
                    && matches!(moved.place, LibraryPlace::Top | LibraryPlace::Bottom | LibraryPlace::Nth(_))
                    && self.state.object(moved.object).merged.is_some()
            };
            let wholes: Vec<_> =
                moves.iter().map(|(_, moved)| moved).filter(is_arranged).map(|moved| moved.object).collect();
            self.commit_moves(moves, &before, &mut happened);
            wholes.into_iter().try_for_each(|whole| self.arrange_components(whole))?;
        }
        for (description, kind) in others {
            self.commit_one(kind, description, &before, &mut happened)?;
        }
        happened.extend(side_effects);
        happened.retain(|it| !self.board().is_read_past(it));
        self.notice(&happened, &before)?;
        happened.iter().filter(|it| it.verb == Verb::Draws).try_for_each(|draw| {
            self.reveal_first_draw(draw)?;
            self.offer_miracle(draw)
        })?;
        let losers = happened.iter().filter(|it| it.verb == Verb::LosesGame).filter_map(|it| it.player);
        self.lose_together(losers.collect())?;
        Ok(happened)
    }

    fn commit_one(
        &mut self,
        kind: EventKind,
        mut seen: Option<Occurrence>,
        before: &crate::layers::Layers,
        happened: &mut Vec<Occurrence>,
    ) -> Flow {
        let gone = seen.and_then(|it| it.subject).is_some_and(|it| !self.state.is_present(it));
        match kind {
            EventKind::Damage { source, to, amount, kind } => {
                let deathtouch = before.values(&self.state, source).has(KeywordName::Deathtouch);
                self.commit_damage(source, to, amount, kind, deathtouch);
            }
            _ if gone && !matches!(kind, EventKind::AddMana { .. } | EventKind::Report(_)) => return Ok(()),
            EventKind::MarkDamage { on, amount } => {
                let marked = within_limit(self.state.object(on).damage.saturating_add(amount))?;
                self.state.changing(Aspect::Damage).object_mut(on).damage = marked;
            }
            EventKind::Draw { player } => {
                self.tell(cr!("121.4"), |board| format!("{} can't draw from an empty library", board.name(player)));
                self.state.player_mut(player).record.drew_from_nothing = true;
                seen = None;
            }
            EventKind::GainLife { player, amount } => {
                self.state.quietly().player_mut(player).record.times_gained_life += 1;
                self.change_life(player, within_limit(amount)? as i32)?;
            }
            EventKind::LoseLife { player, amount } => self.change_life(player, -(within_limit(amount)? as i32))?,
            EventKind::PutCounters { on, kind, count, by } => {
                self.tell(cr!("122.1"), |board| format!("{} gets {count} {kind} {}", board.name(on), counters(count)));
                let had = self.board().counters(on).get(kind);
                self.state.set_counters(on, kind, within_limit(had.saturating_add(count))?);
                if let (Entity::Object(id), Some(_)) = (on, kind.keyword()) {
                    self.state.object_mut(id).counters_timestamp = self.state.timestamp();
                }
                happened.extend(counters_put(on, kind, had, count, by));
                seen = None;
            }
            EventKind::RemoveCounters { from, kind, count } => {
                let had = self.board().counters(from).get(kind);
                let count = count.min(had);
                self.tell(cr!("122.1"), |board| {
                    format!("{} loses {count} {kind} {}", board.name(from), counters(count))
                });
                self.state.set_counters(from, kind, had - count);
                seen = seen.map(|it| it.size(count)).filter(|_| count > 0);
            }
            EventKind::Tap(id) => {
                self.tell(cr!("701.26a"), |board| format!("{} taps", board.name(id)));
                self.state.changing(Aspect::Tapped).object_mut(id).marks.insert(Mark::Tapped);
            }
            EventKind::Untap(id) => {
                self.tell(cr!("701.26b"), |board| format!("{} untaps", board.name(id)));
                self.state.changing(Aspect::Tapped).object_mut(id).marks.remove(Mark::Tapped);
            }
            EventKind::AddMana { player, mana, tapped } => {
                within_limit(mana.mana.total())?;
                self.tell(cr!("106.4"), |board| format!("{} adds {}", board.name(player), mana.mana));
                tapped.into_iter().for_each(|_| self.cite(cr!("106.12")));
                self.production.note(mana.mana);
                self.state.quietly().player_mut(player).record.add_mana(mana);
            }
            EventKind::Attach { object, to } => self.commit_attach(object, to),
            EventKind::Transform(id) => {
                self.tell(cr!("701.27a"), |board| format!("{} transforms", board.name(id)));
                self.turn_over(id, 1 - self.state.object(id).face);
            }
            EventKind::TurnFaceUp(id, _) => {
                self.state.object_mut(id).marks.remove_all(Mark::FaceDown | Mark::Manifested | Mark::Disguised);
                self.state.object_mut(id).timestamp = self.state.timestamp();
                self.tell(cr!("708.8"), |board| format!("{} is turned face up", board.name(id)));
            }
            EventKind::Shuffle { owner: player, by } => {
                self.tell(cr!("701.24a"), |board| match by == player {
                    true => format!("{} shuffles", board.name(by)),
                    false => format!("{} shuffles {}'s library", board.name(by), board.name(player)),
                });
                let count = self.state.player(player).library.len();
                self.state.shuffle(player, count);
                self.conceal_top(player);
                self.state.player_mut(player).record.times_shuffled += 1;
            }
            EventKind::Report(occurrence) => {
                if let (Verb::Reveals, Some(Entity::Object(id))) = (occurrence.verb, occurrence.subject) {
                    self.tell(cr!("701.20a"), |board| format!("{} is revealed", board.name(id)));
                    self.state.quietly().count(id, Happening::Revealed);
                }
                seen = Some(occurrence);
            }
            EventKind::LoseGame(_) | EventKind::Begin(_) => {}
            EventKind::Move(_) | EventKind::Create(_) | EventKind::Destroy { .. } => {
                unreachable!("expanded before the commit")
            }
        }
        happened.extend(seen);
        Ok(())
    }

    /// CR 603.11
    fn reveal_first_draw(&mut self, draw: &Occurrence) -> Flow {
        let (Some(player), Some(card), board) = (draw.player, draw.arrived, self.board()) else { return Ok(()) };
        let draws =
            self.state.history.this_turn.iter().filter(|it| it.verb == Verb::Draws && it.player == Some(player));
        let revealing =
            board.layers.rules.iter().filter(|effect| matches!(effect.rule.0, RuleChange::RevealsFirstDraw));
        let sources = revealing
            .map(|effect| effect.context.this)
            .filter(|&source| board.controller(source) == player && draws.clone().count() == 1);
        let verbs = [Verb::Reveals, Verb::Performs(crate::keywords::REVEALS_DRAW)];
        let reports: Vec<_> = sources
            .flat_map(|source| verbs.map(|verb| Occurrence::by(player, verb).subject(card).other(source)))
            .collect();
        self.perform(super::Cause::Rules, reports).map(drop)
    }

    /// CR 702.94a
    fn offer_miracle(&mut self, draw: &Occurrence) -> Flow {
        let (Some(player), Some(card)) = (draw.player, draw.arrived) else { return Ok(()) };
        let draws =
            self.state.history.this_turn.iter().filter(|it| it.verb == Verb::Draws && it.player == Some(player));
        if self.board().has(card, KeywordName::Miracle)
            && draws.count() == 1
            && self.yes_or_no(Context::new(card, player).asking(crate::Purpose::May))?
        {
            self.cite(cr!("702.94a"));
            let reports = [Verb::Reveals, Verb::Performs(crate::keywords::MIRACLE)]
                .map(|verb| Occurrence::by(player, verb).subject(card));
            self.perform(super::Cause::Rules, reports)?;
        }
        Ok(())
    }

    fn commit_damage(&mut self, source: ObjectId, to: Entity, amount: u32, kind: DamageKind, deathtouch: bool) {
        let rule = if kind == DamageKind::Combat { cr!("510.2") } else { cr!("120.2b") };
        self.tell(rule, |board| format!("{} deals {amount} damage to {}", board.name(source), board.name(to)));
        let dealer = self.state.object(source);
        match to {
            Entity::Object(id) if deathtouch => self.state.object_mut(id).marks |= Mark::Deathtouched,
            // CR 903.10a
            Entity::Player(player) if kind == DamageKind::Combat && dealer.is(Mark::Commander) => {
                let commander = dealer.piece;
                self.state.player_mut(player).record.commander_damage.push((commander, amount));
            }
            _ => {}
        }
    }

    fn change_life(&mut self, player: PlayerId, change: i32) -> Flow {
        let life = self.state.player(player).record.life + change;
        within_limit(life.unsigned_abs())?;
        let verb = if change > 0 { "gains" } else { "loses" };
        self.tell(cr!("119.3"), |board| {
            format!("{} {verb} {} life and is at {life}", board.name(player), change.abs())
        });
        if self.state.has_teams() {
            self.cite(cr!("810.9"));
        }
        self.state.changing(Aspect::Life).set_life(player, life);
        Ok(())
    }

    fn commit_attach(&mut self, id: ObjectId, to: Option<Entity>) {
        match to {
            Some(host) => {
                self.tell(cr!("701.3a"), |board| format!("{} is attached to {}", board.name(id), board.name(host)))
            }
            None => self.tell(cr!("701.3d"), |board| format!("{} becomes unattached", board.name(id))),
        }
        // CR 613.7e
        let timestamp = if to.is_some() { self.state.timestamp() } else { self.state.object(id).timestamp };
        let object = self.state.object_mut(id);
        (object.attached_to, object.timestamp) = (to, timestamp);
    }

    /// Puts another face of a permanent up (CR 613.7g).
    pub(crate) fn turn_over(&mut self, id: ObjectId, face: usize) {
        let object = self.state.object(id);
        let values = match (object.card, object.origin) {
            (Some(card), _) if object.kind == ObjectKind::Card && object.origin != ValuesOrigin::Copied => {
                card.values(face, Zone::Battlefield)
            }
            (Some(card), ValuesOrigin::Face(exceptions)) => card
                .values(face, Zone::Battlefield)
                .except(exceptions.0, self.board().reading(&Context::new(id, object.owner))),
            _ => object.values.clone(),
        };
        let timestamp = self.state.timestamp();
        let object = self.state.object_mut(id);
        (object.face, object.values, object.timestamp) = (face, values, timestamp);
        object.turned_over += 1;
    }
}

fn counters(count: u32) -> &'static str {
    if count == 1 { "counter" } else { "counters" }
}
