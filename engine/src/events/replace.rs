//! Which replacement and prevention effects apply to an event, and in what order (CR 614–616).

use std::sync::Arc;

use super::{Cause, Event, EventKind, Regeneration, Sequel};
use crate::evaluate::Board;
use crate::layers::Functioning;
use crate::model::{Ability, Entry, Pattern, Replacement, Rewrite, RuleChange, Verb};
use crate::run::{Asking, Flow, Run};
use crate::state::{Context, Def, Mark, Occurrence, ShieldKind, Timestamp, Tracked, UsesLeft};
use crate::vocabulary::KeywordName;
use crate::{CounterKind, Entity, Item, ObjectId, PlayerId, Purpose, Rule, Zone};

/// Tells one replacement effect from every other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum EffectKey {
    /// The number tells instances of one ability apart.
    Ability(ObjectId, Def<Ability>, usize),
    Shield(Timestamp),
    Rule(RuleReplacement),
}

/// The replacement and prevention effects that the rules themselves make.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum RuleReplacement {
    Protection,
    ShieldCounter,
    StunCounter,
    FinalityCounter,
    ExiledAfterwards,
    Commander,
}

#[derive(Debug, Clone)]
pub(super) struct Candidate {
    pub key: EffectKey,
    pub action: Action,
}

#[derive(Debug, Clone)]
pub(super) enum Action {
    Written(&'static Replacement, Arc<Context>),
    Regenerate(ObjectId),
    Rule(RuleReplacement, ObjectId),
}

/// CR 616.1b–e: the classes of effect, in the order they must be chosen.
fn precedence(candidate: &Candidate) -> (u8, Rule) {
    let Action::Written(replacement, _) = &candidate.action else { return (3, cr!("616.1e")) };
    let class = |rewrite: &Rewrite| match rewrite {
        Rewrite::CreatedUnder(_) | Rewrite::Enters(Entry::Under(_) | Entry::UnderOwner) => (0, cr!("616.1b")),
        Rewrite::MayEnterAsCopy(..) | Rewrite::EntersAsCopyOf(_) => (1, cr!("616.1c")),
        _ => (3, cr!("616.1e")),
    };
    replacement.rewrites.iter().map(class).min().unwrap_or((3, cr!("616.1e")))
}

impl Event {
    /// How patterns see the event before it happens. A move may also be a sacrifice, a discard or the like.
    pub(super) fn descriptions(&self, board: Board) -> smallvec::SmallVec<[Occurrence; 2]> {
        let of = |entity: Entity, verb| Occurrence::by(board.player_of(entity), verb).subject(entity);
        let main = match self.kind {
            EventKind::Move(ref moved) => {
                let from = Some(board.object(moved.object).zone);
                let main = of(moved.object.into(), Verb::Moves { from, to: Some(moved.to) });
                let action =
                    moved.action.filter(|(verb, _)| !matches!(verb, Verb::Draws | Verb::Destroys | Verb::Creates));
                let action = action.map(|(verb, player)| Occurrence::by(player, verb).subject(moved.object));
                let main = Occurrence { player: moved.arrival.controller.or(main.player), ..main };
                return [main].into_iter().chain(action).collect();
            }
            EventKind::Create(ref creation) => Occurrence::by(creation.player, Verb::Creates),
            EventKind::Destroy { object, .. } => {
                Occurrence { other: self.cause.source().map(Entity::from), ..of(object.into(), Verb::Destroys) }
            }
            EventKind::Draw { player } => Occurrence::by(player, Verb::Draws).size(1),
            EventKind::Damage { source, to, amount, kind } => {
                of(source.into(), Verb::Damages(Some(kind))).other(to).size(amount)
            }
            EventKind::GainLife { player, amount } => Occurrence::by(player, Verb::GainsLife).size(amount),
            EventKind::LoseLife { player, amount } => Occurrence::by(player, Verb::LosesLife).size(amount),
            EventKind::PutCounters { on, kind, count, by } => {
                Occurrence::by(by, Verb::PutsCounters(Some(kind))).subject(on).size(count)
            }
            EventKind::RemoveCounters { from, kind, count } => of(from, Verb::RemovesCounters(Some(kind))).size(count),
            EventKind::Tap(object) => of(object.into(), Verb::Taps),
            EventKind::Untap(object) => of(object.into(), Verb::Untaps),
            EventKind::AddMana { player, mana, tapped: Some(source) } => Occurrence {
                mana: mana.mana,
                ..Occurrence::by(player, Verb::TapsForMana(None)).subject(source).size(mana.mana.total())
            },
            EventKind::Attach { object, to: Some(host) } => of(object.into(), Verb::Attaches).other(host),
            EventKind::Transform(object) => of(object.into(), Verb::Transforms),
            EventKind::TurnFaceUp(object, x) => of(object.into(), Verb::TurnsFaceUp).size(x),
            EventKind::Shuffle { owner, by } => Occurrence::by(by, Verb::Shuffles).subject(owner),
            EventKind::LoseGame(player) => Occurrence::by(player, Verb::LosesGame),
            // CR 805.8
            EventKind::Begin(step) => {
                return board.state.active_players().map(|player| Occurrence::by(player, Verb::Begins(step))).collect();
            }
            EventKind::AddMana { .. }
            | EventKind::Attach { .. }
            | EventKind::MarkDamage { .. }
            | EventKind::Report(_) => {
                return Default::default();
            }
        };
        smallvec::smallvec![main]
    }

    /// CR 616.1: the affected player, or the affected object's controller.
    fn chooser(&self, board: Board) -> PlayerId {
        match self.kind {
            EventKind::Damage { to: affected, .. } | EventKind::PutCounters { on: affected, .. } => {
                board.player_of(affected)
            }
            _ => self.descriptions(board).first().and_then(|it| it.player).unwrap_or(board.state.turn.active),
        }
    }

    /// CR 614.7: an event that would not happen can't be replaced.
    fn is_void(&self, board: Board) -> bool {
        match self.kind {
            EventKind::Move(ref moved) => !board.object(moved.object).exists(),
            EventKind::Create(ref creation) => creation.tokens.iter().all(|(_, count)| *count == 0),
            EventKind::Damage { to: Entity::Object(id), amount, .. } => amount == 0 || !board.can_be_damaged(id),
            EventKind::Damage { to, amount, .. } => amount == 0 || !board.is_present(to),
            EventKind::GainLife { amount, .. } | EventKind::LoseLife { amount, .. } => amount == 0,
            EventKind::PutCounters { count, .. } | EventKind::RemoveCounters { count, .. } => count == 0,
            EventKind::Tap(object) => board.object(object).is(Mark::Tapped),
            EventKind::Untap(object) => !board.object(object).is(Mark::Tapped),
            // CR 106.5, 106.12a
            EventKind::AddMana { mana, .. } => mana.mana.total() == 0,
            _ => false,
        }
    }
}

impl Run {
    /// Replaces each event and then the events inside it (CR 616.1g).
    pub(super) fn decide(&mut self, mut proposed: Vec<Event>, sequels: &mut Vec<Sequel>) -> Flow<Vec<Event>> {
        let outer = self.entering.len();
        self.entering.extend(proposed.iter().filter_map(|event| match &event.kind {
            EventKind::Move(moved) if moved.to == Zone::Battlefield => Some(moved.object),
            _ => None,
        }));
        self.order_for_shields(&mut proposed)?;
        let mut decided = Vec::with_capacity(proposed.len());
        while !proposed.is_empty() {
            self.count_events(proposed.len())?;
            let mut inner = Vec::new();
            for event in proposed {
                if let Some(event) = self.replace(event, None, sequels)? {
                    self.expand(event, &mut decided, &mut inner, sequels)?;
                }
            }
            proposed = inner;
        }
        self.entering.truncate(outer);
        Ok(decided)
    }

    /// `ahead` is the game as it would be, for an event that is part of a permanent's entering.
    pub(super) fn replace(
        &mut self,
        mut event: Event,
        ahead: Option<&Tracked>,
        sequels: &mut Vec<Sequel>,
    ) -> Flow<Option<Event>> {
        if matches!(event.kind, EventKind::Report(_) | EventKind::MarkDamage { .. }) {
            return Ok(Some(event));
        }
        let mut kept: Vec<Candidate> = Vec::new();
        loop {
            if event.is_void(self.board()) {
                return Ok(None);
            }
            let looked = self.look_ahead(&event);
            let board = looked.as_ref().or(ahead).map_or_else(|| self.board(), Tracked::board);
            let descriptions = event.descriptions(self.board());
            if let Some(rule) = self.prohibition(&event, board, &descriptions) {
                self.cite(rule);
                return Ok(None);
            }
            let mut candidates = self.candidates(&event, board, &descriptions);
            kept.retain(|old| !event.applied.contains(&old.key) && candidates.iter().all(|new| new.key != old.key));
            candidates.extend(kept.iter().cloned());
            let Some((class, rule)) = candidates.iter().map(precedence).min() else {
                if self.apply_copy_riders(&mut event, sequels)? {
                    continue;
                }
                return Ok(Some(event));
            };
            if candidates.len() > 1 {
                self.cite(cr!("616.1"));
                self.cite(rule);
            }
            if !event.applied.is_empty() {
                self.cite(cr!("616.1f"));
            }
            candidates.retain(|candidate| precedence(candidate).0 == class);
            let asking = Asking::by_rule(event.chooser(self.board()), Purpose::Replacement);
            let chosen =
                candidates.swap_remove(self.choose_first(asking, candidates.iter().map(Candidate::item).collect())?);
            self.count_events(1)?;
            self.cite(cr!("614.5"));
            event.applied.push(chosen.key);
            let moved = self.moved.len();
            match self.apply_replacement(event, chosen, sequels)? {
                Some(rewritten) => event = rewritten,
                None => return Ok(None),
            }
            // CR 614.13: what one effect moves as a permanent enters leaves at that same time, so its own effects still apply.
            if self.moved.len() > moved && matches!(&event.kind, EventKind::Move(it) if it.to == Zone::Battlefield) {
                kept = candidates;
            }
        }
    }

    fn prohibition(&self, event: &Event, board: Board, descriptions: &[Occurrence]) -> Option<Rule> {
        match event.kind {
            EventKind::Destroy { object, .. } if board.has(object, KeywordName::Indestructible) => Some(cr!("702.12b")),
            // What may not enter can be described as the card that it is, or as the permanent that it would be.
            _ => descriptions
                .iter()
                .any(|it| board.forbids(it) || board.state.entering.is_some() && self.board().forbids(it))
                .then_some(cr!("614.17")),
        }
    }

    /// `board` reads the event's objects; the effects themselves must exist already, or be the entering permanent's own.
    fn candidates(&self, event: &Event, board: Board, descriptions: &[Occurrence]) -> Vec<Candidate> {
        let mut found = self.rule_replacements(event);
        let entering = board.state.entering;
        let existing = self.state.layers().replacements.iter().filter(|it| Some(it.source) != entering);
        let own = board.layers.replacements.iter().filter(|it| Some(it.source) == entering);
        let own = own.filter(|it| matches!(it.held.ability.0, Ability::Replacement(text) if text.on.is_about_this()));
        // CR 708.11: a permanent being turned face up uses the abilities that it will then have.
        let hidden = match event.kind {
            EventKind::TurnFaceUp(source, _) => {
                let controller = board.controller(source);
                board
                    .object(source)
                    .values
                    .abilities
                    .iter()
                    .map(|&held| Functioning { source, controller, held })
                    .collect()
            }
            _ => Vec::new(),
        };
        let mut seen: Vec<&Functioning> = Vec::new();
        for ability in existing.chain(own).chain(&hidden) {
            let Ability::Replacement(text) = ability.held.ability.0 else { continue };
            if !descriptions.iter().any(|it| text.on.verb.covers(it)) {
                continue;
            }
            let instance =
                seen.iter().filter(|it| (it.source, it.held.ability) == (ability.source, ability.held.ability)).count();
            seen.push(ability);
            let mut context = ability.context();
            // CR 107.3m
            if Some(ability.source) == entering {
                context.x = board.object(ability.source).x_on_entering();
            }
            let key = EffectKey::Ability(ability.source, ability.held.ability, instance);
            found.extend(
                self.written(event, board, descriptions, text, context).map(|action| Candidate { key, action }),
            );
        }
        for shield in self.state.shields.iter() {
            let action = match (shield.kind, &event.kind) {
                (ShieldKind::Written(text), _) => {
                    self.written(event, board, descriptions, text.0, Context::clone(&shield.context))
                }
                (ShieldKind::Regeneration(id), EventKind::Destroy { object, regeneration: Regeneration::Allowed }) => {
                    (id == *object && !board.is_under(id, &RuleChange::CantBeRegenerated))
                        .then_some(Action::Regenerate(shield.context.this))
                }
                (ShieldKind::Regeneration(_), _) => None,
            };
            found.extend(action.map(|action| Candidate { key: EffectKey::Shield(shield.timestamp), action }));
        }
        found.retain(|candidate| !event.applied.contains(&candidate.key));
        found
    }

    fn written(
        &self,
        event: &Event,
        board: Board,
        descriptions: &[Occurrence],
        text: &'static Replacement,
        mut context: Context,
    ) -> Option<Action> {
        // CR 701.19c
        if let (
            &EventKind::Destroy { object, regeneration },
            [crate::model::Rewrite::Instead(crate::model::Effect::Regenerate(_))],
        ) = (&event.kind, &text.rewrites[..])
            && (matches!(regeneration, Regeneration::Forbidden)
                || board.is_under(object, &RuleChange::CantBeRegenerated))
        {
            return None;
        }
        let description = match &event.kind {
            EventKind::Create(creation) if text.on.verb == Verb::Creates => {
                let whoever = Pattern { subject: None, ..text.on.clone() };
                let counts = creation
                    .tokens
                    .iter()
                    .filter(|(token, _)| self.token_fits(token, creation.player, &text.on, &context));
                let count = counts.map(|(_, count)| *count).fold(0, u32::saturating_add);
                descriptions.iter().find(|it| count > 0 && board.reading(&context).fits(it, &whoever))?.size(count)
            }
            _ => *descriptions.iter().find(|it| board.reading(&context).fits(it, &text.on))?,
        };
        context.event = description.parts();
        context.event.by_effect = event.cause != Cause::Rules;
        board.reading(&context).allows(&text.condition).then(|| Action::Written(text, Arc::new(context)))
    }

    fn rule_replacements(&self, event: &Event) -> Vec<Candidate> {
        let board = self.board();
        let has = |id: ObjectId, name| board.object(id).counters.get(CounterKind::named(name)) > 0;
        let mut found = Vec::new();
        let mut add = |applies: bool, rule, id| {
            found.extend(applies.then_some(Candidate { key: EffectKey::Rule(rule), action: Action::Rule(rule, id) }));
        };
        match event.kind {
            EventKind::Damage { source, to, .. } => {
                add(board.is_protected(to, source), RuleReplacement::Protection, to.object().unwrap_or(source));
                to.object().into_iter().for_each(|id| add(has(id, "shield"), RuleReplacement::ShieldCounter, id));
            }
            EventKind::Destroy { object, .. } => {
                add(event.cause != Cause::Rules && has(object, "shield"), RuleReplacement::ShieldCounter, object);
            }
            EventKind::Untap(object) => add(has(object, "stun"), RuleReplacement::StunCounter, object),
            EventKind::Move(ref moved) => {
                let (id, object, buried) = (moved.object, board.object(moved.object), moved.to == Zone::Graveyard);
                add(
                    buried && object.zone == Zone::Battlefield && has(id, "finality"),
                    RuleReplacement::FinalityCounter,
                    id,
                );
                add(buried && object.is(Mark::ExiledAfterwards), RuleReplacement::ExiledAfterwards, id);
                let hidden = matches!(moved.to, Zone::Hand | Zone::Library) && moved.to != object.zone;
                add(hidden && object.is(Mark::Commander), RuleReplacement::Commander, id);
            }
            _ => {}
        }
        found
    }

    /// CR 615.7: when a shield can't cover all the damage that comes at once, the shielded player says which it covers.
    fn order_for_shields(&mut self, proposed: &mut Vec<Event>) -> Flow {
        if proposed.len() < 2 {
            return Ok(());
        }
        for shield in Arc::clone(&self.state.shields).iter() {
            let (ShieldKind::Written(text), UsesLeft::Damage(_)) = (shield.kind, shield.left) else { continue };
            let board = self.board();
            let covered = |event: &Event| {
                event.descriptions(board).iter().any(|it| board.reading(&shield.context).fits(it, &text.0.on))
            };
            let (covered, rest): (Vec<_>, Vec<_>) = std::mem::take(proposed).into_iter().partition(covered);
            let asking = Asking::by_rule(
                covered.first().map_or(shield.context.you, |it| it.chooser(board)),
                Purpose::Replacement,
            );
            *proposed =
                self.put_in_order(asking.on_behalf(shield.context.this), covered, |event| match event.kind {
                    EventKind::Damage { source, to, amount, .. } => Item::new(Some(source.into()), (to, amount)),
                    _ => Item::new(None, ()),
                })?;
            proposed.extend(rest);
        }
        Ok(())
    }
}

impl Candidate {
    fn item(&self) -> Item {
        match &self.action {
            // An entering permanent's own effects go by the name of what grants them, so that they can be told apart.
            Action::Written(text, context) if text.on.verb == Verb::ENTERS && text.on.is_about_this() => {
                Item::new(Some(context.grantor.unwrap_or(context.this).into()), Def(*text))
            }
            Action::Written(text, context) => Item::new(Some(context.this.into()), Def(*text)),
            Action::Regenerate(source) => Item::new(Some((*source).into()), "regeneration"),
            Action::Rule(rule, object) => Item::new(Some((*object).into()), rule),
        }
    }
}
