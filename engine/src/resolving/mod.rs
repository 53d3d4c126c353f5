//! Resolving spells and abilities (CR 608).

mod actions;
mod choosing;
mod copies;
mod exchanges;
mod instructions;
mod lasting;
mod library;
mod meld;
mod pairs;
mod rounds;
mod simple;

use crate::events::{Cause, Host, Move};
use crate::model::Body;
use crate::run::{Flow, Run};
use crate::state::{Aim, Choices, Context, Mark, Use, UseKind};
use crate::vocabulary::{KeywordName, Subtype};
use crate::{Layout, ObjectId, ObjectKind, Zone};

impl Run {
    /// What the words of a spell or ability on the stack stand for.
    pub(crate) fn stack_context(&self, id: ObjectId) -> Context {
        let (object, you) = (self.state.object(id), self.board().controller(id));
        let mut context =
            object.ability.as_ref().map_or_else(|| Context::new(id, you), |ability| ability.context.clone());
        (context.you, context.actor, context.each) = (you, you, context.each);
        if let Some(choices) = &object.choices {
            context.x = choices.x;
            context.paid_with.extend(&choices.paid_with);
            context.moved.extend(choices.paid_with.iter().map(|(_, paid)| paid));
        }
        context
    }

    pub(crate) fn resolve(&mut self, id: ObjectId) -> Flow {
        let object = self.state.object(id);
        let (choices, ability) = (object.choices.clone().unwrap_or_default(), object.ability.clone());
        let mut context = self.stack_context(id);
        if let Some(condition) = ability.as_ref().and_then(|ability| ability.intervening) {
            self.cite(cr!("603.4"));
            if !self.board().reading(&context).holds(condition.0) {
                self.tell(cr!("608.2a"), |board| {
                    format!("{} does nothing: its condition no longer holds", board.name(id))
                });
                return self.leave_stack(id, Zone::Graveyard);
            }
        }
        let legal = self.legal_targets_of(id, &choices, &context);
        let aims = legal.iter().flatten().flatten().count();
        if aims < choices.targets().count() {
            self.cite(cr!("608.2b"));
        }
        let is_permanent = self.board().values(id).types.is_permanent();
        if aims == 0 && choices.targets().next().is_some() && !self.resolves_without_target(id) {
            self.tell(cr!("608.2b"), |board| {
                format!("{} doesn't resolve: all its targets are illegal", board.name(id))
            });
            return self.leave_stack(id, Zone::Graveyard);
        }
        self.tell(cr!("608.1"), |board| format!("{} resolves", board.name(id)));
        if is_permanent {
            self.resolve_permanent(id, legal.iter().flatten().flatten().next().copied())?;
            // Keywords such as dash give a permanent spell instructions about the permanent.
            context.moved.push(id);
        }
        if !is_permanent
            && self.board().has(id, KeywordName::Ascend)
            && self.board().controlled_by(context.you).count() >= 10
        {
            self.designate(context.you, crate::Designation::CitysBlessing)?;
        }
        if ability.is_some() {
            let resolved = Use { source: context.this, ability: context.ability, kind: UseKind::Resolved };
            self.state.quietly().history.uses_this_turn.push(resolved);
        }
        self.follow_instructions(choices.parts.iter().map(|part| part.body.0).zip(legal), &mut context)?;
        self.cite(cr!("608.2n"));
        self.finish_spell(id)
    }

    /// CR 608.2c
    pub(crate) fn follow_instructions(
        &mut self,
        parts: impl Iterator<Item = (&'static Body, Vec<Vec<Aim>>)>,
        context: &mut Context,
    ) -> Flow {
        self.cite(cr!("608.2c"));
        let inherited = context.targets.len();
        let outer = self.state.quietly().resolving_for.replace(context.you);
        for (body, targets) in parts {
            context.targets.truncate(inherited);
            context.targets.extend(targets);
            self.carry_out(&body.effect, context)?;
        }
        self.state.quietly().resolving_for = outer;
        Ok(())
    }

    /// CR 702.103e: a bestowed Aura whose target is gone resolves as a creature.
    fn resolves_without_target(&mut self, id: ObjectId) -> bool {
        let bestowed = self.state.object(id).times_paid(crate::model::CostLabel::Keyword(KeywordName::Bestow)) > 0;
        if bestowed {
            self.end_bestow(id);
        } // CR 702.140b
        bestowed || self.is_mutating(id)
    }

    fn is_mutating(&self, id: ObjectId) -> bool {
        self.state.object(id).times_paid(crate::model::CostLabel::Keyword(KeywordName::Mutate)) > 0
    }

    /// CR 608.3
    fn resolve_permanent(&mut self, id: ObjectId, target: Option<Aim>) -> Flow {
        if let Some(host) = target.and_then(|aim| aim.at.object()).filter(|_| self.is_mutating(id)) {
            return self.merge(id, host);
        }
        // CR 110.2b: by default it is controlled by the player who put the spell on the stack.
        let mut entering = Move::entering(id, self.state.object(id).controller);
        match target {
            Some(aim) if self.board().is(id, Subtype::Aura) => {
                self.cite(cr!("608.3c"));
                entering.arrival.host = Host::Stated(aim.at);
            }
            _ => self.cite(cr!("608.3a")),
        }
        if self.state.object(id).kind == ObjectKind::Copy {
            self.cite(cr!("608.3f"));
        }
        self.perform(Cause::Rules, [entering])?;
        // CR 608.3e
        self.leave_stack(id, Zone::Graveyard)
    }

    fn finish_spell(&mut self, id: ObjectId) -> Flow {
        let object = self.state.object(id);
        let is_inset =
            object.exists() && object.face == 1 && object.card.is_some_and(|card| card.layout() == Layout::Adventure);
        let (player, owner) = (self.board().controller(id), object.owner);
        if is_inset && self.board().is(id, Subtype::Omen) {
            self.cite(cr!("720.3d"));
            self.leave_stack(id, Zone::Library)?;
            self.perform(Cause::Rules, [crate::events::EventKind::shuffle(owner)]).map(drop)
        } else if is_inset {
            self.cite(cr!("715.3d"));
            self.leave_stack(id, Zone::Exile)?;
            let card = self.state.latest(id);
            self.state.object_mut(card).marks |= Mark::OnAdventure;
            self.permit_later(card, player, crate::inherent::plain_permission());
            Ok(())
        } else {
            self.leave_stack(id, Zone::Graveyard)
        }
    }

    /// Does nothing if it has left already.
    fn leave_stack(&mut self, id: ObjectId, to: Zone) -> Flow {
        match self.state.object(id) {
            object if !object.exists() => Ok(()),
            object if object.ability.is_some() => {
                self.cease(id);
                self.notice_states()
            }
            _ => self.perform(Cause::Rules, [Move::new(id, to)]).map(drop),
        }
    }

    /// CR 608.2b: for each part, for each instance of "target", the targets that are still legal.
    pub(crate) fn legal_targets_of(&self, id: ObjectId, choices: &Choices, context: &Context) -> Vec<Vec<Vec<Aim>>> {
        let part = |part: &crate::state::Part| {
            let mut context = context.clone();
            context.targets.extend(part.targets.iter().cloned());
            let slots = part.body.0.targets.iter().zip(&part.targets);
            let legal = |target, aim: &Aim| {
                self.board().check_target(id, aim.at, target, &context).is_ok()
                    && aim.whose.is_none_or(|player| self.board().player_of(aim.at) == player)
            };
            slots.map(|(target, aims)| aims.iter().filter(|aim| legal(target, aim)).copied().collect()).collect()
        };
        choices.parts.iter().map(part).collect()
    }
}
