//! Effects that outlast the resolution (CR 611.2, 603.7, 610.3), and their ending.

use std::sync::Arc;

use crate::events::{Cause, Move};
use crate::layers::Modification;
use crate::model::{Change, Destination, Duration, Effect, Ref, Return, RuleChange, Uses, Verb};
use crate::run::{Flow, Run};
use crate::state::{Context, Continuous, Def, Delayed, ExiledFor, Outcome, Reach, Shield, ShieldKind, Until, UsesLeft};
use crate::{Entity, ObjectId, PlayerId, Purpose, Step, Zone};

impl Run {
    pub(super) fn make_lasting(&mut self, effect: &'static Effect, context: &mut Context) -> Flow<Outcome> {
        let duration = match effect {
            Effect::Apply(.., duration) | Effect::BecomeCopy(.., duration) | Effect::Replace(.., duration) => duration,
            Effect::ExileFor(_, duration) | Effect::Later(_, duration) | Effect::Whenever(_, duration) => duration,
            Effect::PhaseOutFor(_, duration, _) => duration,
            Effect::Regenerate(_) => &Duration::EndOfTurn,
            _ => &Duration::Forever,
        };
        let Some(until) = self.until(duration, context) else {
            self.cite(match effect {
                Effect::ExileFor(..) => cr!("610.3b"),
                Effect::PhaseOutFor(..) => cr!("610.4b"),
                _ => cr!("611.2b"),
            });
            return Ok(Outcome::default());
        };
        let outcome = match effect {
            Effect::Apply(to, changes, _) => self.apply(to, changes, until, context)?,
            Effect::BecomeCopy(who, of, exceptions, _) => {
                let copiers = self.affected_objects(who, context)?;
                let Some(original) = self.select(of, Purpose::Copy, context)?.first().and_then(|it| it.object()) else {
                    return Ok(Outcome::default());
                };
                let values = self.board().copiable(original).except(exceptions, self.board().reading(context));
                for &id in &copiers {
                    self.tell(cr!("707.2"), |board| {
                        format!("{} becomes a copy of {}", board.name(id), board.name(original))
                    });
                }
                self.begin(
                    Reach::Fixed(copiers.iter().map(|&id| (id.into(), Modification::Copy(values.clone()))).collect()),
                    until,
                    context,
                );
                Outcome::of(copiers)
            }
            Effect::ExchangeControl(one, other) => self.exchange_control(one, other, context)?,
            Effect::Replace(replacement, uses, _) => {
                let left = match uses {
                    Uses::Unlimited => UsesLeft::Unlimited,
                    Uses::Once => UsesLeft::Once,
                    Uses::Damage(amount) => UsesLeft::Damage(self.board().reading(context).count(amount)),
                };
                self.raise_shield(ShieldKind::Written(Def(replacement)), left, until, context);
                Outcome::done_if(true)
            }
            Effect::Regenerate(what) => {
                let permanents = self.affected_permanents(what, context)?;
                permanents
                    .iter()
                    .for_each(|&id| self.raise_shield(ShieldKind::Regeneration(id), UsesLeft::Once, until, context));
                Outcome::of(permanents)
            }
            Effect::ExileFor(what, _) => self.exile_for(what, until, context)?,
            Effect::PhaseOutFor(what, _, way_back) => {
                self.cite(cr!("610.4"));
                let permanents = self.affected_permanents(what, context)?;
                let cards = permanents.iter().map(|&id| (id, Zone::Battlefield)).collect();
                self.state.exiled_for.push(ExiledFor {
                    cards,
                    way_back: *way_back,
                    context: Arc::new(context.clone()),
                    until,
                });
                self.phase(&permanents, &[])?;
                Outcome::of(permanents)
            }
            Effect::Later(ability, _) | Effect::Whenever(ability, _) => {
                self.cite(cr!("603.7a"));
                let left = if matches!(effect, Effect::Later(..)) { UsesLeft::Once } else { UsesLeft::Unlimited };
                let context = Context {
                    actor: context.you,
                    turned_over: Some(self.state.object(context.this).turned_over),
                    ..context.clone()
                };
                Arc::make_mut(&mut self.state.delayed).push(Delayed {
                    ability: Def(ability),
                    context: Arc::new(context),
                    left,
                    until,
                });
                Outcome::done_if(true)
            }
            _ => unreachable!("only lasting instructions come here"),
        };
        self.after_change()?;
        Ok(outcome)
    }

    /// `None` for a duration that is over before it starts.
    fn until(&self, duration: &'static Duration, context: &Context) -> Option<Until> {
        Some(match duration {
            Duration::Forever => Until::Forever,
            Duration::EndOfTurn => Until::EndOfTurn,
            Duration::EndOfCombat => Until::EndOfCombat,
            Duration::YourNextTurn => Until::Begins(context.you, Step::Untap),
            Duration::YourNext(step) => Until::Begins(context.you, *step),
            Duration::EndOfYourNextTurn => Until::EndOfTurnAfter(context.you, self.state.turn.number),
            Duration::NextUntapStep => Until::Untapped,
            Duration::YourNextUntapStep => Until::UntapStepOf(context.you),
            Duration::WhileControlled => Until::ControlChanges,
            Duration::While(condition) => {
                self.board().reading(context).holds(condition).then_some(Until::While(Def(condition)))?
            }
        })
    }

    fn apply(
        &mut self,
        to: &'static Ref,
        changes: &'static [Change],
        until: Until,
        context: &Context,
    ) -> Flow<Outcome> {
        self.cite(cr!("611.2a"));
        let as_rule = |change: &'static Change| match change {
            Change::Rule(rule) => Some(Def(rule)),
            _ => None,
        };
        let open = matches!(to, Ref::All(_))
            && until != Until::Untapped
            && changes.iter().all(|change| as_rule(change).is_some());
        let affected = self.affected(to, Purpose::Choose, context, &|_, _| true)?;
        if matches!(to, Ref::All(_)) {
            self.cite(cr!("611.2c"));
        }
        if open {
            self.begin(Reach::Open(Def(to), changes.iter().filter_map(as_rule).collect()), until, context);
        } else {
            self.apply_to(&affected, changes, until, context);
        }
        Ok(Outcome::of(affected))
    }

    /// CR 608.2h: amounts are read once, now.
    pub(crate) fn apply_to(
        &mut self,
        affected: &[Entity],
        changes: &'static [Change],
        until: Until,
        context: &Context,
    ) {
        let timestamp = self.state.quietly().timestamp();
        let reading = self.board().reading(context);
        let for_one = |entity: Entity| {
            changes
                .iter()
                .filter_map(move |it| Modification::of(it, reading.with_each(entity), timestamp))
                .map(move |it| (entity, it))
        };
        let fixed = affected.iter().copied().flat_map(for_one).collect();
        self.begin(Reach::Fixed(fixed), until, context);
    }

    fn begin(&mut self, reach: Reach, until: Until, context: &Context) {
        if !matches!(&reach, Reach::Fixed(changes) if changes.is_empty()) {
            let effect =
                Continuous { reach, context: Arc::new(context.clone()), timestamp: self.state.timestamp(), until };
            Arc::make_mut(&mut self.state.continuous).push(effect);
        }
    }

    /// Lets a player play a card from where it is, for as long as it stays there.
    pub(crate) fn permit_later(&mut self, card: ObjectId, player: PlayerId, permission: &'static RuleChange) {
        self.begin(
            Reach::Fixed(vec![(card.into(), Modification::Rule(Def(permission)))]),
            Until::Forever,
            &Context::new(card, player),
        );
    }

    fn raise_shield(&mut self, kind: ShieldKind, left: UsesLeft, until: Until, context: &Context) {
        if left != UsesLeft::Damage(0) {
            let shield =
                Shield { kind, context: Arc::new(context.clone()), left, timestamp: self.state.timestamp(), until };
            Arc::make_mut(&mut self.state.shields).push(shield);
        }
    }

    /// CR 701.12a, 701.12b: all of it or none.
    fn exchange_control(&mut self, one: &Ref, other: &Ref, context: &Context) -> Flow<Outcome> {
        let mut both = self.affected_objects(one, context)?;
        if one != other {
            both.extend(self.affected_objects(other, context)?);
        }
        self.cite(cr!("701.12a"));
        let [one, other] = both[..] else { return Ok(Outcome::default()) };
        let given = |id: ObjectId, to| (id.into(), Modification::Control(self.board().controller(to)));
        if self.board().controller(one) != self.board().controller(other) {
            self.begin(Reach::Fixed(vec![given(one, other), given(other, one)]), Until::Forever, context);
        }
        Ok(Outcome::of(both))
    }

    fn exile_for(&mut self, what: &Ref, until: Until, context: &Context) -> Flow<Outcome> {
        self.cite(cr!("610.3"));
        let mut moves = Vec::new();
        for id in self.affected_objects(what, context)? {
            moves.push(self.move_to(id, const { &Destination::Exile(Vec::new()) }, context)?);
        }
        let happened = self.perform(Cause::Effect(context.this), moves)?;
        let exiled = happened.iter().filter_map(|event| match event.verb {
            Verb::Moves { from, to: Some(Zone::Exile) } => {
                Some((event.subject?, (event.arrived?, from.unwrap_or(Zone::Battlefield))))
            }
            _ => None,
        });
        let (subjects, cards): (Vec<_>, Vec<_>) = exiled.unzip();
        self.state.exiled_for.push(ExiledFor {
            cards,
            way_back: Return::Moving,
            context: Arc::new(context.clone()),
            until,
        });
        Ok(Outcome::of(subjects))
    }

    /// Ends, for these alone, the continuous effects that have this duration.
    pub(crate) fn end_effects_on(&mut self, affected: &[Entity], until: Until) {
        if self.state.continuous.iter().any(|effect| effect.until == until) {
            for effect in Arc::make_mut(&mut self.state.continuous).iter_mut().filter(|effect| effect.until == until) {
                if let Reach::Fixed(changes) = &mut effect.reach {
                    changes.retain(|(entity, _)| !affected.contains(entity));
                }
            }
        }
    }

    /// CR 611.2b. Whether any ended.
    pub(crate) fn end_lapsed_effects(&mut self) -> Flow<bool> {
        self.end_effects(|run, until, context| matches!(until, Until::While(condition) if !run.board().reading(context).holds(condition.0)))
    }

    /// Ends every lasting effect whose duration is over. Whether any was.
    pub(crate) fn end_effects(&mut self, is_over: impl Fn(&Run, Until, &Context) -> bool) -> Flow<bool> {
        fn split<T: Clone>(all: &[T], is_over: impl Fn(&T) -> bool) -> Option<(Vec<T>, Vec<T>)> {
            all.iter().any(&is_over).then(|| all.iter().cloned().partition(&is_over))
        }
        let continuous = split(&self.state.continuous, |it| is_over(self, it.until, &it.context));
        let shields = split(&self.state.shields, |it| is_over(self, it.until, &it.context));
        let delayed = split(&self.state.delayed, |it| is_over(self, it.until, &it.context));
        // CR 702.26d: a source that phases out has not left the battlefield.
        let is_paused = |it: &ExiledFor| {
            let source = self.state.object(it.context.this);
            matches!(it.until, Until::While(_)) && source.exists() && source.phased_out.is_some()
        };
        let exiled = split(&self.state.exiled_for, |it| is_over(self, it.until, &it.context) && !is_paused(it));
        let any = continuous.is_some() || shields.is_some() || delayed.is_some() || exiled.is_some();
        continuous.into_iter().for_each(|(_, kept)| self.state.continuous = Arc::new(kept));
        shields.into_iter().for_each(|(_, kept)| self.state.shields = Arc::new(kept));
        delayed.into_iter().for_each(|(_, kept)| self.state.delayed = Arc::new(kept));
        if let Some((over, kept)) = exiled {
            self.state.exiled_for = kept;
            let (over, phased): (Vec<_>, Vec<_>) = over.into_iter().partition(|it| it.way_back == Return::Moving);
            self.end_phasing(&phased)?;
            // CR 610.3c, 610.3d: they return together, under their owners' control.
            let returning = over
                .into_iter()
                .flat_map(|it| it.cards)
                .filter(|&(id, _)| self.state.object(id).kind == crate::ObjectKind::Card);
            let moves: Vec<_> = returning
                .map(|(id, zone)| Move::new(id, if zone == Zone::Stack { Zone::Hand } else { zone }))
                .collect();
            self.cite(cr!("610.3c"));
            self.perform(Cause::Rules, moves)?;
        }
        Ok(any)
    }
}
