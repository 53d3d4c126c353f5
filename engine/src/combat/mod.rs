//! The combat phase (CR 506–511).

mod attacking;
mod blocking;
mod damage;

use itertools::Itertools;

use crate::evaluate::Board;
use crate::events::Cause;
use crate::layers::Aspect;
use crate::model::{Deed, RuleChange, Verb};
use crate::run::{Asking, Flow, Run};
use crate::state::{Mark, Occurrence};
use crate::vocabulary::CardType;
use crate::{Entity, ObjectId, PlayerId, Refusal};

/// Declarations that are compared to find how many requirements can be obeyed.
const MOST_DECLARATIONS: usize = 200_000;

/// CR 508.1d, 509.1c: whether some declaration, taking at most one option for each creature, scores more than `declared`.
/// `score` is `None` for one that breaks a restriction.
fn can_do_better<T: Copy>(options: Vec<Vec<T>>, declared: usize, score: impl Fn(&[T]) -> Option<usize>) -> Flow<bool> {
    let each = options.into_iter().map(|own| own.into_iter().map(Some).chain([None]).collect_vec());
    for (tried, declaration) in each.multi_cartesian_product().enumerate() {
        if tried > MOST_DECLARATIONS {
            return Err(Refusal::limit("declarations to compare", MOST_DECLARATIONS).into());
        }
        if score(&declaration.into_iter().flatten().collect_vec()).is_some_and(|obeyed| obeyed > declared) {
            return Ok(true);
        }
    }
    Ok(false)
}

impl<'a> Board<'a> {
    /// CR 506.2, 802.2: the active player's opponents, their planeswalkers, and the battles they protect.
    pub(crate) fn attackable(self) -> Vec<Entity> {
        let active = self.state.turn.active;
        let permanents =
            self.state.permanents().filter(|&id| self.is(id, CardType::Planeswalker) || self.is(id, CardType::Battle));
        self.state
            .apnap()
            .map(Entity::from)
            .chain(permanents.map(Entity::from))
            .filter(|&it| self.state.are_opponents(self.defender_of(it), active))
            .collect()
    }

    /// CR 508.5, 310.9d
    pub(crate) fn defender_of(self, attacked: Entity) -> PlayerId {
        let battle = attacked.object().filter(|&id| self.is(id, CardType::Battle));
        battle.and_then(|id| self.object(id).protector).unwrap_or_else(|| self.player_of(attacked))
    }

    pub(crate) fn attackers(self) -> impl Iterator<Item = ObjectId> + 'a {
        self.state.permanents().filter(move |&id| self.object(id).attacking.is_some())
    }

    pub(crate) fn combatants(self) -> impl Iterator<Item = ObjectId> + 'a {
        self.state
            .permanents()
            .filter(move |&id| self.object(id).attacking.is_some() || self.object(id).blocking.is_some())
    }

    fn blockers_of(self, attacker: ObjectId) -> impl Iterator<Item = ObjectId> + 'a {
        self.state
            .permanents()
            .filter(move |&id| self.object(id).blocking.as_ref().is_some_and(|all| all.contains(&attacker)))
    }
}

impl Run {
    /// CR 508.7a–c: it has not attacked again, and nothing that restricts attacks applies.
    pub(crate) fn reselect(&mut self, id: ObjectId, asking: Asking) -> Flow {
        if self.state.object(id).attacking.is_none() {
            return Ok(());
        }
        let Some(target) = self.choose_one(asking, self.board().attackable())? else { return Ok(()) };
        self.tell(cr!("508.7"), |board| format!("{} now attacks {}", board.name(id), board.name(target)));
        let defender = self.board().defender_of(target);
        self.state
            .object_mut(id)
            .attacking
            .iter_mut()
            .for_each(|attack| (attack.target, attack.defender) = (Some(target), defender));
        self.after_change()
    }

    /// CR 506.6: notes who is under a requirement as attackers are declared.
    pub(crate) fn note_who_has_to_attack(&mut self) -> Flow {
        let board = self.board();
        let has_to = |&id: &ObjectId| {
            board.rules(id).any(|(rule, _)| matches!(rule, RuleChange::MustAttack(_) | RuleChange::Goaded))
        };
        let bound = board
            .of_active_players()
            .filter(has_to)
            .map(|id| Occurrence::by(board.controller(id), Verb::Performs(Deed::HasToAttack)).subject(id));
        self.perform(Cause::Rules, bound.collect_vec()).map(drop)
    }

    /// CR 506.4
    pub(crate) fn remove_from_combat(&mut self, id: ObjectId) {
        if !self.state.turn.had_attackers {
            return;
        }
        let object = self.state.changing(Aspect::Combat).object_mut(id);
        (object.attacking, object.blocking) = (None, None);
        object.marks.remove(Mark::StruckFirst);
        // CR 506.4c
        let aimed_at_it =
            |&other: &ObjectId| self.state.object(other).attacking.is_some_and(|it| it.target == Some(id.into()));
        for attacker in self.state.permanents().filter(aimed_at_it).collect_vec() {
            self.state.object_mut(attacker).attacking.iter_mut().for_each(|attack| attack.target = None);
        }
    }

    /// CR 506.4: what has stopped being a creature, or being something that can be attacked, leaves combat.
    pub(crate) fn drop_out_of_combat(&mut self) {
        if !self.state.turn.had_attackers {
            return;
        }
        let board = self.board();
        let unfit =
            board.combatants().filter(|&id| !board.is_creature(id) || board.is(id, CardType::Battle)).collect_vec();
        let can_be_attacked = |id| {
            board.is_present(Entity::Object(id))
                && (board.is(id, CardType::Planeswalker) || board.is(id, CardType::Battle))
        };
        let lost_target = |&id: &ObjectId| {
            board.object(id).attacking.and_then(|it| it.target?.object()).is_some_and(|it| !can_be_attacked(it))
        };
        for attacker in board.attackers().filter(lost_target).collect_vec() {
            self.cite(cr!("506.4c"));
            self.state.object_mut(attacker).attacking.iter_mut().for_each(|attack| attack.target = None);
        }
        for id in unfit {
            self.tell(cr!("506.4"), |board| format!("{} is removed from combat", board.name(id)));
            let object = self.state.object_mut(id);
            (object.attacking, object.blocking) = (None, None);
        }
    }
}
