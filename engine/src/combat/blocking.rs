//! Declaring blockers (CR 509), and the keywords that restrict it.

use itertools::Itertools;

use super::can_do_better;
use crate::evaluate::{Board, Reading};
use crate::events::Cause;
use crate::layers::Aspect;
use crate::model::{Ability, RuleChange, Verb};
use crate::run::{Asking, Flow, Run, mismatch, refuse};
use crate::state::{Context, Mark, Occurrence};
use crate::vocabulary::{CardType, KeywordName};
use crate::{Answer, ObjectId, Options, PlayerId, Purpose, Refusal, RefusalKind, Rule};

/// Pairs of a blocker and an attacker.
type Declaration = [(ObjectId, ObjectId)];

impl Board<'_> {
    /// CR 509.1a, 509.1b: the rule that keeps a creature of `player`'s team from blocking one attacker.
    fn bars_block(self, player: PlayerId, blocker: ObjectId, attacker: ObjectId) -> Option<Rule> {
        use KeywordName::*;
        let able = self.is_creature(blocker)
            && !self.is(blocker, CardType::Battle)
            && self.state.same_team(self.controller(blocker), player);
        // CR 805.10d
        let defender = self.object(attacker).attacking.map(|it| it.defender);
        let attacks_them =
            self.object(attacker).exists() && defender.is_some_and(|it| self.state.same_team(it, player));
        if !able || !attacks_them || self.object(blocker).is(Mark::Tapped) {
            return Some(cr!("509.1a"));
        }
        let (own, theirs) = (self.values(blocker), self.values(attacker));
        let is_artifact = own.types.has(CardType::Artifact);
        let evades = |(held, keyword): (&crate::layers::Held, &crate::model::Keyword)| match keyword.name {
            Flying => (!own.has(Flying) && !own.has(Reach)).then_some(cr!("702.9b")),
            Fear => (!is_artifact && !own.colors.0.contains(crate::Color::Black)).then_some(cr!("702.36b")),
            Intimidate => (!is_artifact && own.colors.0.is_disjoint(theirs.colors.0)).then_some(cr!("702.13b")),
            Horsemanship => (!own.has(Horsemanship)).then_some(cr!("702.31b")),
            Skulk => (self.power(blocker) > self.power(attacker)).then_some(cr!("702.118b")),
            Protection => self.is_protected(attacker.into(), blocker).then_some(cr!("702.16f")),
            Landwalk => {
                let context = self.context(attacker, held);
                let walked = |land| {
                    self.is(land, CardType::Land)
                        && keyword.quality.as_ref().is_some_and(|it| self.reading(&context).matches(land, it))
                };
                defender.is_some_and(|it| self.controlled_by(it).any(walked)).then_some(cr!("702.14c"))
            }
            _ => None,
        };
        let keyword = theirs.abilities.iter().filter_map(|held| Some((held, held.as_keyword()?))).find_map(evades);
        let restricted = self
            .rules(blocker)
            .any(|(rule, it)| matches!(rule, RuleChange::CantBlock(filter) if it.matches(attacker, filter)))
            || self
                .rules(attacker)
                .any(|(rule, it)| matches!(rule, RuleChange::CantBeBlockedBy(filter) if it.matches(blocker, filter)));
        keyword
            .or((own.has(Shadow) != theirs.has(Shadow)).then_some(cr!("702.28b")))
            .or(restricted.then_some(cr!("509.1b")))
    }

    /// CR 506.3e, 509.4a, 509.4b: on the board as it will be with the blocker there.
    pub(crate) fn may_enter_blocking(self, blocker: ObjectId, attacker: ObjectId) -> Flow<bool> {
        let player = self.controller(blocker);
        let faces_it = self.is_present(attacker.into())
            && self.object(attacker).attacking.is_some_and(|it| self.state.same_team(it.defender, player));
        let able = faces_it && self.is(blocker, CardType::Creature) && !self.is(blocker, CardType::Battle);
        let block = Occurrence::by(player, Verb::Blocks).subject(blocker).other(attacker);
        let awaits_it = |watcher: &crate::layers::Functioning| {
            let Ability::Triggered(ability) = watcher.held.ability.0 else { return false };
            ability.on.iter().any(|on| {
                on.other.is_some() && !on.is_about_this() && self.reading(&watcher.context()).fits(&block, on)
            })
        };
        if able && self.layers.triggers.iter().any(awaits_it) {
            let lack = "the engine can't trigger \"becomes blocked\" abilities for a creature that enters blocking";
            return Err(Refusal::new(RefusalKind::Unsupported, &[cr!("509.3c")], lack).into());
        }
        Ok(able)
    }

    /// CR 509.1d
    fn block_costs(self, (blocker, attacker): (ObjectId, ObjectId)) -> Vec<crate::costs::Due> {
        let cost = |(rule, reading): (&'static RuleChange, Reading)| match rule {
            RuleChange::BlockCost(filter, mana) if reading.matches(attacker, filter) => {
                Some(crate::costs::Due::Mana(mana.clone()))
            }
            _ => None,
        };
        self.rules(blocker).filter_map(cost).collect()
    }

    /// The rule that the blocks break together.
    fn bars_blocks(self, blocks: &Declaration) -> Option<Rule> {
        let blockers = blocks.iter().map(|(blocker, _)| *blocker).sorted().dedup_with_count().collect_vec();
        for &(count, blocker) in &blockers {
            let exceeded = |(rule, _): (&RuleChange, Reading)| matches!(rule, RuleChange::BlockerLimit(most) if blockers.len() > *most as usize);
            if self.rules(self.controller(blocker)).any(exceeded) {
                return Some(cr!("509.1b"));
            }
            let extra = |(rule, _): (&RuleChange, Reading)| {
                if let RuleChange::ExtraBlocks(more) = rule { more.unwrap_or(u32::MAX) } else { 0 }
            };
            if count as u64 > 1 + self.rules(blocker).map(extra).map(u64::from).sum::<u64>() {
                return Some(cr!("509.1a"));
            }
            if blockers.len() == 1 && self.is_under(blocker, &RuleChange::CantBlockAlone) {
                return Some(cr!("506.5"));
            }
        }
        blocks.iter().map(|(_, attacker)| *attacker).sorted().dedup_with_count().find_map(|(count, attacker)| {
            let broken = self.rules(attacker).any(|(rule, _)| match rule {
                RuleChange::MinBlockers(least) => count < *least as usize,
                RuleChange::MaxBlockers(most) => count > *most as usize,
                _ => false,
            });
            (count == 1 && self.has(attacker, KeywordName::Menace))
                .then_some(cr!("702.111b"))
                .or(broken.then_some(cr!("509.1b")))
        })
    }

    /// CR 509.1c: the requirements that they obey.
    fn score_blocks(self, blocks: &Declaration) -> usize {
        let obeyed = |effect: &crate::layers::RuleEffect| {
            let reading = |id: ObjectId| self.reading(&effect.context).with_each(id.into());
            let affected = effect.affected.iter().filter_map(|it| it.object());
            match effect.rule.0 {
                RuleChange::MustBlock(filter) => affected
                    .filter(|&id| blocks.iter().any(|it| it.0 == id && reading(id).matches(it.1, filter)))
                    .count(),
                RuleChange::MustBeBlocked => affected.filter(|&id| blocks.iter().any(|it| it.1 == id)).count(),
                RuleChange::Lures(filter) => affected
                    .map(|id| blocks.iter().filter(|it| it.1 == id && reading(id).matches(it.0, filter)).count())
                    .sum(),
                _ => 0,
            }
        };
        self.layers.rules.iter().map(obeyed).sum()
    }

    fn check_blocks(self, player: PlayerId, blocks: &Declaration, options: &[(ObjectId, Vec<ObjectId>)]) -> Flow {
        for &(blocker, attacker) in blocks {
            if let Some(rule) = self.bars_block(player, blocker, attacker) {
                let general =
                    if rule == cr!("509.1a") { [cr!("506.3"), cr!("802.4a")] } else { [cr!("509.1b"), cr!("101.2")] };
                return refuse(
                    &[rule, general[0], general[1]],
                    format!("{} can't block {}", self.name(blocker), self.name(attacker)),
                );
            }
        }
        if let Some(rule) = self.bars_blocks(blocks).or((!blocks.iter().all_unique()).then_some(cr!("509.1a"))) {
            return refuse(&[rule, cr!("509.1b")], "those blocks are not legal together");
        }
        let pairs = |(blocker, attackers): &(ObjectId, Vec<ObjectId>)| {
            attackers.iter().map(|&it| (*blocker, it)).filter(|&pair| self.block_costs(pair).is_empty()).collect_vec()
        };
        let required = options
            .iter()
            .flat_map(pairs)
            .filter(|&pair| !self.layers.rules.is_empty() && self.score_blocks(&[pair]) > 0)
            .collect_vec();
        let obeyed = self.score_blocks(blocks);
        if required.is_empty() || obeyed >= self.score_blocks(&required) {
            return Ok(());
        }
        // Other blocks matter only where a required one needs company.
        let needy = required.iter().filter(|&&pair| self.bars_blocks(&[pair]).is_some()).collect_vec();
        let matters = |pair: &(ObjectId, ObjectId)| {
            required.contains(pair)
                || needy.iter().any(|it| it.1 == pair.1 || self.is_under(it.0, &RuleChange::CantBlockAlone))
        };
        let relevant = options
            .iter()
            .map(|it| pairs(it).into_iter().filter(matters).collect_vec())
            .filter(|it| !it.is_empty())
            .collect();
        match can_do_better(relevant, obeyed, |other| {
            self.bars_blocks(other).is_none().then(|| self.score_blocks(other))
        })? {
            true => refuse(&[cr!("509.1c")], "more block requirements could be obeyed"),
            false => Ok(()),
        }
    }
}

impl Run {
    /// CR 802.4: each defending player in turn; a team declares as one (CR 805.10d).
    pub(crate) fn declare_blockers(&mut self) -> Flow {
        let mut declared = Vec::new();
        for player in self.state.teams().filter(|&it| !self.state.is_active(it)).collect_vec() {
            let board = self.board();
            let attackers = board.attackers().collect_vec();
            let open = |id| {
                (id, attackers.iter().copied().filter(|&it| board.bars_block(player, id, it).is_none()).collect_vec())
            };
            let options = self
                .state
                .permanents()
                .filter(|&id| self.state.same_team(board.controller(id), player) && board.is_creature(id))
                .map(open)
                .filter(|(_, all)| !all.is_empty())
                .collect_vec();
            let blocks = self.until_legal(|run| {
                match run.ask(Asking::by_rule(player, Purpose::Blockers), Options::Blockers(options.clone()))? {
                    Answer::Block(blocks) => {
                        run.board().check_blocks(player, &blocks, &options)?;
                        for payer in run.state.team_of(player) {
                            let own = blocks.iter().filter(|pair| run.board().controller(pair.0) == payer);
                            let dues = own.flat_map(|&pair| run.board().block_costs(pair)).collect_vec();
                            if !dues.is_empty() {
                                run.cite(cr!("509.1f"));
                                run.pay_all(dues, Context::new(blocks[0].0, payer))?;
                            }
                        }
                        Ok(blocks)
                    }
                    other => mismatch(other),
                }
            })?;
            for (blocker, attacker) in blocks {
                self.tell(cr!("509.1"), |board| format!("{} blocks {}", board.name(blocker), board.name(attacker)));
                self.state.changing(Aspect::Combat).object_mut(blocker).blocking.get_or_insert_default().push(attacker);
                self.state
                    .changing(Aspect::Combat)
                    .object_mut(attacker)
                    .attacking
                    .iter_mut()
                    .for_each(|attack| attack.blocked = true);
                declared.push(
                    Occurrence::by(self.board().controller(blocker), Verb::Blocks).subject(blocker).other(attacker),
                );
            }
        }
        self.cite(cr!("509.1h"));
        let unblocked =
            self.board().attackers().filter(|&id| self.state.object(id).attacking.is_some_and(|it| !it.blocked));
        declared.extend(unblocked.map(|id| Occurrence::by(self.board().controller(id), Verb::Unblocked).subject(id)));
        self.perform(Cause::Rules, declared).map(drop)
    }
}
