//! Putting triggered abilities on the stack (CR 603.3).

use std::sync::Arc;

use crate::casting::Proposal;
use crate::evaluate::Board;
use crate::layers::Aspect;
use crate::layers::Copiable;
use crate::model::Ability;
use crate::run::{Asking, Flow, Halt, Run};
use crate::state::{Object, StackedAbility, Trigger};
use crate::{Announcement, Item, ObjectId, ObjectKind, Purpose, Zone};

impl Trigger {
    fn place(&self, board: Board) -> Option<usize> {
        let held = board.values(self.context.this).abilities.iter();
        let mut bodies =
            held.filter_map(|held| if let Ability::Triggered(it) = held.ability.0 { Some(&it.body) } else { None });
        bodies.position(|body| std::ptr::eq(body, self.body.0))
    }

    fn item(&self, place: Option<usize>) -> Item {
        let context = &self.context;
        let earlier = context.outcomes.iter().flat_map(|(_, outcome)| &outcome.entities).copied();
        let targets = context.targets.iter().flatten().map(|aim| aim.at);
        let about = context.event.subject.iter().chain(&context.event.other).chain(&context.event.player).copied();
        let sizes: Vec<_> = context.outcomes.iter().map(|(_, outcome)| outcome.size).collect();
        let item = Item::new(Some(context.this.into()), (self.body, context.event.size, context.x, sizes));
        Item { place, about: about.chain(earlier).chain(targets).collect(), ..item }
    }
}

impl Run {
    /// CR 603.3b: in APNAP order, each player's, or team's (CR 805.7), in the order they choose.
    pub(crate) fn stack_triggers(&mut self) -> Flow {
        let mut waiting = std::mem::take(&mut self.state.quietly().triggered);
        if waiting.len() > 1 {
            self.cite(cr!("603.3b"));
        }
        for team in self.state.teams().collect::<Vec<_>>() {
            let theirs: Vec<_> =
                waiting.extract_if(.., |trigger| self.state.same_team(trigger.context.you, team)).collect();
            // CR 805.2: the primary player speaks for the team, unless all of them are the teammate's.
            let player = theirs.iter().map(|trigger| trigger.context.you).min_by_key(|it| it.0).unwrap_or(team);
            let placed = theirs.into_iter().map(|trigger| (trigger.place(self.board()), trigger)).collect();
            let asking = Asking::by_rule(player, Purpose::OrderTriggers);
            let resolving_order =
                self.put_in_order(asking, placed, |(place, trigger): &(Option<usize>, Trigger)| trigger.item(*place))?;
            resolving_order.into_iter().rev().try_for_each(|(_, trigger)| self.stack_trigger(trigger))?;
        }
        Ok(())
    }

    pub(crate) fn put_ability_on_stack(&mut self, kind: ObjectKind, mut ability: StackedAbility) -> ObjectId {
        let (player, source) = (ability.context.you, ability.context.this);
        ability.context.turned_over.get_or_insert(self.state.object(source).turned_over);
        let object = Object {
            ability: Some(Arc::new(ability)),
            ..Object::new(kind, Copiable::none().clone(), player, Zone::Stack)
        };
        self.state.changing(Aspect::Stack).create(object)
    }

    fn stack_trigger(&mut self, Trigger { body, intervening, context }: Trigger) -> Flow {
        let id = self.put_ability_on_stack(
            ObjectKind::TriggeredAbility,
            StackedAbility { context: context.clone(), intervening },
        );
        self.tell(cr!("603.3"), |board| format!("{} goes on the stack", board.name(id)));
        let mut proposal = Proposal::new(id, context, Announcement::default());
        proposal.choices.x = proposal.context.x;
        if !self.has_legal_choices(body.0, &proposal) {
            self.tell(cr!("603.3d"), |board| format!("{} has no legal target or mode and is removed", board.name(id)));
            self.cease(id);
            return Ok(());
        }
        self.until_legal(|run| {
            let mut proposal = proposal.clone();
            run.announce_modes(body.0, &mut proposal)?;
            run.announce_targets(&mut proposal)?;
            run.state.changing(Aspect::Stack).object_mut(id).choices = Some(Arc::new(proposal.choices));
            Ok::<_, Halt>(())
        })?;
        self.report_targets(id, &[])
    }

    /// Takes an object out of the game without a zone change.
    pub(crate) fn cease(&mut self, id: ObjectId) {
        let before = Arc::clone(self.state.layers());
        self.state.freeze(id, &before);
        if self.state.object(id).ability.is_some() && !before.reads.contains(Aspect::Stack) && !before.affects(id) {
            self.state.restore(&before);
        }
    }
}
