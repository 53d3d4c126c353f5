//! What applying one replacement or prevention effect does to an event.

use std::sync::Arc;

use super::replace::{Action, Candidate, RuleReplacement};
use super::{Cause, EffectKey, Event, EventKind, Sequel, SequelAction};
use crate::model::{Effect, Entry, Pattern, Ref, Rewrite, RuleChange, Verb};
use crate::run::{Asking, Flow, Run};
use crate::state::{Context, Mark, Occurrence, Tracked, UsesLeft};
use crate::{CounterKind, Entity, Mana, ManaType, ObjectId, Purpose, Zone};

/// One effect being applied to one event.
pub(super) struct Rewriting<'a> {
    /// `None` once nothing is left of it.
    pub event: Option<Event>,
    pub pattern: Option<&'static Pattern>,
    pub context: Context,
    pub key: Option<EffectKey>,
    pub applied: Vec<EffectKey>,
    pub sequels: &'a mut Vec<Sequel>,
}

impl Rewriting<'_> {
    fn then(&mut self, effect: &'static Effect, context: Context) {
        self.sequels
            .push(Sequel { action: SequelAction::Effect(effect, Box::new(context)), applied: self.applied.clone() });
    }
}

impl Run {
    pub(super) fn apply_replacement(
        &mut self,
        event: Event,
        chosen: Candidate,
        sequels: &mut Vec<Sequel>,
    ) -> Flow<Option<Event>> {
        match chosen.action {
            Action::Written(text, context) => {
                self.tell(cr!("614.1"), |board| format!("the effect of {} applies", board.name(context.this)));
                let (applied, context) = (event.applied.clone(), Context::clone(&context));
                let mut it = Rewriting {
                    event: Some(event),
                    pattern: Some(&text.on),
                    context,
                    key: Some(chosen.key),
                    applied,
                    sequels,
                };
                self.rewrite_all(&text.rewrites, &mut it)?;
                if !matches!(text.rewrites[..], [Rewrite::Prevent(_), ..]) {
                    self.use_shield(chosen.key, 0);
                }
                Ok(it.event)
            }
            Action::Regenerate(_) => {
                self.use_shield(chosen.key, 0);
                let EventKind::Destroy { object, .. } = event.kind else { return Ok(Some(event)) };
                self.regenerate(object).map(|()| None)
            }
            Action::Rule(rule, object) => self.apply_rule_replacement(event, rule, object),
        }
    }

    /// CR 701.19a
    pub(crate) fn regenerate(&mut self, id: ObjectId) -> Flow {
        self.tell(cr!("701.19a"), |board| format!("{} regenerates", board.name(id)));
        let object = self.state.object_mut(id);
        object.damage = 0;
        object.marks.remove(Mark::Deathtouched);
        self.remove_from_combat(id);
        self.perform(Cause::Rules, [EventKind::Tap(id)]).map(drop)
    }

    fn apply_rule_replacement(&mut self, mut event: Event, rule: RuleReplacement, id: ObjectId) -> Flow<Option<Event>> {
        let remove = |name| EventKind::RemoveCounters { from: id.into(), kind: CounterKind::named(name), count: 1 };
        let unpreventable = matches!(event.kind, EventKind::Damage { source, .. } if !self.can_prevent(source));
        match (rule, &mut event.kind) {
            (RuleReplacement::Protection, _) if unpreventable => self.cite(cr!("615.12")),
            (RuleReplacement::Protection, _) => {
                self.tell(cr!("702.16e"), |_| "protection prevents the damage".to_owned());
                return Ok(None);
            }
            (RuleReplacement::ShieldCounter, _) => {
                self.cite(cr!("122.1c"));
                if unpreventable {
                    self.perform(Cause::Rules, [remove("shield")])?;
                } else {
                    event.kind = remove("shield");
                }
            }
            (RuleReplacement::StunCounter, _) => {
                self.cite(cr!("122.1d"));
                event.kind = remove("stun");
            }
            (RuleReplacement::FinalityCounter, EventKind::Move(moved)) => {
                self.cite(cr!("122.1h"));
                moved.to = Zone::Exile;
            }
            (RuleReplacement::ExiledAfterwards, EventKind::Move(moved)) => moved.to = Zone::Exile,
            (RuleReplacement::Commander, EventKind::Move(moved)) => {
                self.cite(cr!("903.9b"));
                if self.yes_or_no(Asking::by_rule(self.state.object(id).owner, Purpose::May).on_behalf(id))? {
                    moved.to = Zone::Command;
                }
            }
            (RuleReplacement::FinalityCounter | RuleReplacement::ExiledAfterwards | RuleReplacement::Commander, _) => {}
        }
        Ok(Some(event))
    }

    /// CR 615.12
    fn can_prevent(&self, source: ObjectId) -> bool {
        let board = self.board();
        let forbidden = |entity: Entity| board.is_under(entity, &RuleChange::DamageCantBePrevented);
        !forbidden(source.into()) && !forbidden(board.controller(source).into())
    }

    /// How much of this damage the effect can cover.
    fn shield_cover(&self, key: Option<EffectKey>, damage: u32) -> u32 {
        match self
            .state
            .shields
            .iter()
            .find(|shield| key == Some(EffectKey::Shield(shield.timestamp)))
            .map(|it| it.left)
        {
            Some(UsesLeft::Damage(left)) => left.min(damage),
            _ => damage,
        }
    }

    fn use_shield(&mut self, key: EffectKey, damage: u32) {
        let EffectKey::Shield(timestamp) = key else { return };
        Arc::make_mut(&mut self.state.quietly().shields).retain_mut(|shield| match &mut shield.left {
            _ if shield.timestamp != timestamp => true,
            UsesLeft::Unlimited => true,
            UsesLeft::Once => false,
            UsesLeft::Damage(left) => {
                *left -= damage;
                *left > 0
            }
        });
    }

    pub(super) fn rewrite_all(&mut self, rewrites: &'static [Rewrite], it: &mut Rewriting) -> Flow {
        rewrites.iter().try_for_each(|rewrite| self.rewrite(rewrite, it))
    }

    fn rewrite(&mut self, rewrite: &'static Rewrite, it: &mut Rewriting) -> Flow {
        match rewrite {
            Rewrite::Instead(effect) => {
                self.cite(if *effect == Effect::Nothing { cr!("614.1b") } else { cr!("614.1a") });
                let actor =
                    it.context.event.player.first().and_then(|player| player.player()).unwrap_or(it.context.you);
                match (it.event.take().map(|event| event.kind), effect) {
                    // CR 701.19b: a static ability regenerates at once, with no shield.
                    (Some(EventKind::Destroy { object, .. }), Effect::Regenerate(Ref::This | Ref::Event(_))) => {
                        self.regenerate(object)?
                    }
                    _ => it.then(effect, Context { actor, ..it.context.clone() }),
                }
            }
            Rewrite::Also(effect) => it.then(effect, it.context.clone()),
            Rewrite::AsItEnters(effect) => {
                self.cite(cr!("614.12a"));
                self.carry_out(effect, &mut it.context)?;
            }
            Rewrite::If(condition, then, otherwise) => {
                let ahead = it.event.as_ref().and_then(|event| self.look_ahead(event));
                let holds =
                    ahead.as_ref().map_or_else(|| self.board(), Tracked::board).reading(&it.context).holds(condition);
                self.rewrite_all(if holds { then } else { otherwise }, it)?;
            }
            Rewrite::May(then, otherwise) => {
                let accepted = self.can_rewrite(then, it) && self.yes_or_no(it.context.asking(Purpose::May))?;
                self.rewrite_all(if accepted { then } else { otherwise }, it)?;
            }
            Rewrite::MayPay(costs, then, otherwise) => {
                let paid = self.offer_payment(costs, &mut it.context)?;
                self.rewrite_all(if paid { then } else { otherwise }, it)?;
            }
            Rewrite::OneOf(options) => {
                let words = options.iter().map(|(word, _)| word.to_string()).collect();
                if let Some(place) = self.choose_word(it.context.asking(Purpose::Choose), words)? {
                    self.rewrite_all(&options[place].1, it)?;
                }
            }
            Rewrite::Prevent(_) => {
                // CR 615.5: what follows a prevention is a new event, open to every replacement effect.
                it.applied.clear();
                self.reshape(rewrite, it)?;
            }
            _ => self.reshape(rewrite, it)?,
        }
        Ok(())
    }

    /// CR 614.17: counters that can't be put on it are not on offer.
    fn can_rewrite(&self, rewrites: &[Rewrite], it: &Rewriting) -> bool {
        let (Some(event), [Rewrite::Enters(Entry::Counters(kind, _))]) = (&it.event, rewrites) else { return true };
        let putting = Occurrence::by(it.context.you, Verb::PutsCounters(Some(*kind))).subject(it.context.this);
        self.look_ahead(event).is_none_or(|ahead| !ahead.board().forbids(&putting))
    }

    /// The rewrites that keep the event but change its particulars. One that does not fit the event does nothing.
    fn reshape(&mut self, rewrite: &'static Rewrite, it: &mut Rewriting) -> Flow {
        let Some(event) = &mut it.event else { return Ok(()) };
        match (rewrite, &mut event.kind) {
            (
                Rewrite::Resize(amount),
                EventKind::Damage { amount: size, .. }
                | EventKind::GainLife { amount: size, .. }
                | EventKind::LoseLife { amount: size, .. }
                | EventKind::PutCounters { count: size, .. },
            ) => {
                self.cite(cr!("614.1a"));
                *size = self.board().reading(&it.context).count(amount);
            }
            (Rewrite::Prevent(_), EventKind::Damage { source, .. }) if !self.can_prevent(*source) => {
                self.tell(cr!("615.12"), |_| "the damage can't be prevented".to_owned());
            }
            (Rewrite::Prevent(most), EventKind::Damage { amount, .. }) => {
                let most = most.as_ref().map_or(*amount, |most| self.board().reading(&it.context).count(most));
                let prevented = self.shield_cover(it.key, most.min(*amount));
                self.tell(cr!("615.1"), |_| format!("{prevented} damage is prevented"));
                it.key.into_iter().for_each(|key| self.use_shield(key, prevented));
                *amount -= prevented;
                it.context.event.size = i32::try_from(prevented).unwrap_or(i32::MAX);
            }
            (Rewrite::Redirect(recipient), &mut EventKind::Damage { source, ref mut to, ref mut amount, kind }) => {
                // CR 614.9: nothing happens if the new recipient is gone.
                let board = self.board();
                let able = |it: &Entity| it.object().is_none_or(|id| board.can_be_damaged(id));
                let Some(recipient) = board.reading(&it.context).present(recipient).into_iter().find(able) else {
                    return Ok(());
                };
                self.cite(cr!("614.9"));
                let covered = self.shield_cover(it.key, *amount);
                it.key.into_iter().for_each(|key| self.use_shield(key, covered));
                if covered == *amount {
                    *to = recipient;
                } else {
                    *amount -= covered;
                    let redirected = EventKind::Damage { source, to: recipient, amount: covered, kind };
                    let action = SequelAction::Event(redirected.caused_by(event.cause));
                    it.sequels.push(Sequel { action, applied: it.applied.clone() });
                }
            }
            (Rewrite::GoesTo(destination), EventKind::Move(moved)) => {
                self.cite(cr!("614.6"));
                let action = moved.action;
                **moved = self.move_to(moved.object, destination, &it.context)?;
                moved.action = action;
                moved.arrival.exiled_by = Some(it.context.this);
                if moved.place == crate::model::LibraryPlace::Shuffled {
                    let shuffle = EventKind::shuffle(self.state.object(moved.object).owner).caused_by(event.cause);
                    it.sequels.push(Sequel { action: SequelAction::Event(shuffle), applied: it.applied.clone() });
                }
            }
            (Rewrite::Enters(entry), EventKind::Move(moved)) => {
                self.cite(cr!("614.1c"));
                self.cite(cr!("614.12"));
                if it.context.x > 0 {
                    self.cite(cr!("107.3m"));
                }
                self.add_entry(&mut moved.arrival, entry, &it.context);
            }
            (Rewrite::MayEnterAsCopy(filter, exceptions, riders), EventKind::Move(moved)) => {
                self.offer_copy(moved, filter, exceptions, riders, &it.context)?;
            }
            (Rewrite::EntersUntapped, EventKind::Move(moved)) => {
                self.cite(cr!("614.1d"));
                moved.arrival.tapped = false;
            }
            (Rewrite::EntersAsCopyOf(original), EventKind::Move(moved)) => {
                if let Some(&original) = self.board().reading(&it.context).objects(original).first() {
                    self.tell(cr!("707.5"), |board| {
                        format!("{} enters as a copy of {}", board.name(moved.object), board.name(original))
                    });
                    moved.arrival.copy = Some(self.board().copiable(original).clone());
                    moved.arrival.copy_riders = None;
                }
            }
            (Rewrite::EntersAs(changes), EventKind::Move(moved)) => {
                self.cite(cr!("707.2"));
                let values = moved.arrival.copy.take().unwrap_or_else(|| self.arrived(moved).values);
                moved.arrival.copy = Some(values.except(changes, self.board().reading(&it.context)));
            }
            (_, EventKind::Create(creation)) => self.reshape_creation(rewrite, creation, it.pattern, &it.context),
            (_, EventKind::AddMana { mana, player, .. }) => {
                self.cite(cr!("106.12b"));
                mana.mana = self.reshape_mana(rewrite, mana.mana, &Context { actor: *player, ..it.context.clone() })?;
            }
            _ => {}
        }
        Ok(())
    }

    fn reshape_mana(&mut self, rewrite: &'static Rewrite, mana: Mana, context: &Context) -> Flow<Mana> {
        let (palette, kept) = match rewrite {
            Rewrite::MultiplyMana(factor) => return Ok(mana.times(*factor)),
            Rewrite::ManaBecomes(other) => return Ok(*other),
            Rewrite::ManaTypeBecomes(palette) => (palette, Mana::default()),
            Rewrite::ManaColorBecomes(palette) => {
                (palette, Mana::of(ManaType::Colorless, mana.amount(ManaType::Colorless)))
            }
            _ => return Ok(mana),
        };
        let types = self.palette(palette, context)?;
        let kind = if types.len() > 1 {
            self.choose_mana_type(context.asking(Purpose::Color), types)?
        } else {
            types.iter().next()
        };
        Ok(kind.map_or(kept, |kind| kept.plus(Mana::of(kind, mana.minus(kept).total()))))
    }
}
