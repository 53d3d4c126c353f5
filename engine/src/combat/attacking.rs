//! Declaring attackers (CR 508).

use itertools::Itertools;

use super::can_do_better;
use crate::costs::Due;
use crate::evaluate::Board;
use crate::events::{Cause, EventKind};
use crate::layers::Aspect;
use crate::model::{RuleChange, Verb};
use crate::run::{Asking, Flow, Run, mismatch, refuse};
use crate::state::{Attack, Context, Mark, Occurrence};
use crate::vocabulary::{CardType, KeywordName};
use crate::{Answer, Entity, ObjectId, Options, Purpose, Refusal, Rule};

type Declaration = [(ObjectId, Entity)];

impl Board<'_> {
    /// CR 508.1a, 508.1c: what keeps one creature from attacking one target.
    fn bars_attack(self, id: ObjectId, target: Entity) -> Option<(&'static [Rule], &'static str)> {
        let restricted = |(rule, reading): (&RuleChange, crate::evaluate::Reading)| matches!(rule, RuleChange::CantAttack(filter) if reading.matches(target, filter));
        if !self.is_creature(id) || self.is(id, CardType::Battle) || !self.state.is_active(self.controller(id)) {
            Some((&[cr!("508.1a"), cr!("506.3"), cr!("506.2")], "only the active player's creatures can attack"))
        } else if self.object(id).is(Mark::Tapped) {
            Some((&[cr!("508.1a")], "it is tapped"))
        } else if self.is_summoning_sick(id) && !self.is_under(id, &RuleChange::ActsAsIfHaste) {
            Some((&[cr!("302.6"), cr!("508.1a")], "it is summoning sick"))
        } else if self.has(id, KeywordName::Defender) && !self.is_under(id, &RuleChange::AttacksDespiteDefender) {
            Some((&[cr!("702.3b"), cr!("508.1c")], "it has defender"))
        } else {
            self.rules(id).any(restricted).then_some((&[cr!("508.1c"), cr!("101.2")], "an effect forbids it"))
        }
    }

    fn attack_costs(self, id: ObjectId, target: Entity) -> Vec<(Vec<Due>, Context)> {
        let cost = |(rule, reading): (&'static RuleChange, crate::evaluate::Reading)| match rule {
            RuleChange::AttackCost(filter, costs) if reading.matches(target, filter) => {
                let context = Context { actor: self.controller(id), each: Some(id.into()), ..reading.context.clone() };
                Some((costs.iter().map(Due::Written).collect(), context))
            }
            _ => None,
        };
        self.rules(id).filter_map(cost).collect()
    }

    /// The requirements that this attack obeys.
    fn obeyed_by(self, id: ObjectId, target: Entity) -> usize {
        let required = self
            .rules(id)
            .filter(|(rule, it)| matches!(rule, RuleChange::MustAttack(filter) if it.matches(target, filter)));
        // CR 701.15b, 701.15d: two requirements for each player who goaded it, however often.
        let goaders = self
            .rules(id)
            .filter(|(rule, _)| **rule == RuleChange::Goaded)
            .map(|(_, it)| it.context.you)
            .sorted()
            .dedup();
        let goaded = goaders.map(|goader| 1 + usize::from(target.player().is_some_and(|player| player != goader)));
        required.count() + goaded.sum::<usize>()
    }

    fn too_many(self, attacks: &Declaration) -> bool {
        self.state.active_players().flat_map(|player| self.rules(player)).any(|(rule, it)| match rule {
            RuleChange::AttackerLimit(filter, most) => {
                attacks.iter().filter(|(_, target)| it.matches(*target, filter)).count() > *most as usize
            }
            _ => false,
        })
    }

    /// `None` if the attackers are not legal together.
    fn score_attacks(self, attacks: &Declaration) -> Option<usize> {
        let lonely = matches!(attacks, [(only, _)] if self.is_under(*only, &RuleChange::CantAttackAlone));
        (!lonely && !self.too_many(attacks))
            .then(|| attacks.iter().map(|&(id, target)| self.obeyed_by(id, target)).sum())
    }

    fn check_attacks(self, attacks: &Declaration, options: &[(ObjectId, Vec<Entity>)]) -> Flow {
        let attackable = self.attackable();
        for &(id, target) in attacks {
            if let Some((rules, why)) = self.bars_attack(id, target) {
                return refuse(rules, format!("{} can't attack {}: {why}", self.name(id), self.name(target)));
            }
            if !attackable.contains(&target) {
                return refuse(
                    &[cr!("508.1b"), cr!("506.3"), cr!("506.2"), cr!("310.9b")],
                    format!("{} can't be attacked", self.name(target)),
                );
            }
        }
        if !attacks.iter().map(|(id, _)| id).all_unique() {
            return refuse(&[cr!("508.1b")], "a creature attacks only one thing");
        }
        if self.too_many(attacks) {
            return refuse(&[cr!("508.1c"), cr!("508.1d")], "an effect limits how many creatures can attack");
        }
        let Some(obeyed) = self.score_attacks(attacks) else {
            return refuse(&[cr!("508.1c"), cr!("506.5")], "it can't attack alone");
        };
        if self.layers.rules.is_empty() {
            return Ok(());
        }
        // CR 508.1d: nobody has to pay a cost to obey a requirement.
        let free = |(id, targets): &(ObjectId, Vec<Entity>)| {
            targets
                .iter()
                .filter(|&&it| self.attack_costs(*id, it).is_empty())
                .map(|&it| (*id, it))
                .max_by_key(|&(id, it)| self.obeyed_by(id, it))
        };
        let (required, others): (Vec<_>, Vec<_>) =
            options.iter().filter_map(free).partition(|&(id, it)| self.obeyed_by(id, it) > 0);
        let most: usize = required.iter().map(|&(id, it)| self.obeyed_by(id, it)).sum();
        let relevant = required.into_iter().chain(others.into_iter().take(1)).map(|attack| vec![attack]).collect();
        if obeyed < most && can_do_better(relevant, obeyed, |other| self.score_attacks(other))? {
            return refuse(&[cr!("508.1d")], "more attack requirements could be obeyed");
        }
        Ok(())
    }
}

impl Run {
    pub(crate) fn declare_attackers(&mut self) -> Flow {
        let (board, player) = (self.board(), self.state.turn.active);
        let attackable = board.attackable();
        let open = |id| {
            (id, attackable.iter().copied().filter(|&target| board.bars_attack(id, target).is_none()).collect_vec())
        };
        let options = board
            .of_active_players()
            .filter(|&id| board.is_creature(id))
            .map(open)
            .filter(|(_, targets)| !targets.is_empty())
            .collect_vec();
        self.until_legal(|run| {
            match run.ask(Asking::by_rule(player, Purpose::Attackers), Options::Attackers(options.clone()))? {
                Answer::Attack { attacks, exerted } => {
                    run.board().check_attacks(&attacks, &options)?;
                    run.attack(&attacks, &exerted)
                }
                other => mismatch(other),
            }
        })
    }

    fn attack(&mut self, attacks: &Declaration, exerted: &[ObjectId]) -> Flow {
        let board = self.board();
        if let Some(&id) = exerted
            .iter()
            .find(|&&id| !board.is_under(id, &RuleChange::MayExert) || !attacks.iter().any(|it| it.0 == id))
        {
            return Err(Refusal::illegal(
                &[cr!("701.43d"), cr!("508.1g")],
                format!("{} can't be exerted as it attacks", board.name(id)),
            )
            .into());
        }
        let costs = attacks.iter().flat_map(|&(id, target)| board.attack_costs(id, target)).collect_vec();
        let tapping = attacks
            .iter()
            .filter(|(id, _)| !board.has(*id, KeywordName::Vigilance))
            .map(|&(id, _)| EventKind::Tap(id))
            .collect_vec();
        if tapping.len() < attacks.len() {
            self.cite(cr!("702.20b"));
        }
        if !tapping.is_empty() {
            self.cite(cr!("508.1f"));
        }
        self.perform(Cause::Rules, tapping)?;
        for (dues, context) in costs {
            self.cite(cr!("508.1h"));
            self.pay_all(dues, context)?;
        }
        let mut declared = Vec::new();
        let still_able = attacks
            .iter()
            .filter(|(id, _)| self.board().is_creature(*id) && self.state.is_active(self.board().controller(*id)));
        for (id, target, defender) in
            still_able.map(|&(id, target)| (id, target, self.board().defender_of(target))).collect_vec()
        {
            self.tell(cr!("508.1"), |board| format!("{} attacks {}", board.name(id), board.name(target)));
            let state = self.state.changing(Aspect::Combat);
            state.object_mut(id).attacking = Some(Attack { target: Some(target), defender, blocked: false });
            state.turn.had_attackers = true;
            declared.push(Occurrence::by(self.board().controller(id), Verb::Attacks).subject(id).other(target));
        }
        exerted.iter().try_for_each(|&id| self.exert(self.board().controller(id), id))?;
        self.perform(Cause::Rules, declared).map(drop)
    }
}
