//! State-based actions (CR 704).

use itertools::Itertools;

use crate::evaluate::Board;
use crate::events::{Cause, EventKind, Move, Regeneration};
use crate::model::{CostLabel, RuleChange, Verb};
use crate::run::{Asking, Flow, Run};
use crate::state::{Context, Mark};
use crate::vocabulary::{CardType, KeywordName, Subtype, Supertype};
use crate::{CounterKind, Entity, ObjectId, ObjectKind, PlayerId, Purpose, Rule, Zone};

/// One state-based action: its rule, whom it concerns, why, and the event that it is.
struct Finding(Rule, Entity, &'static str, EventKind);

fn to_graveyard(rule: Rule, id: ObjectId, why: &'static str) -> Finding {
    Finding(rule, id.into(), why, Move::new(id, Zone::Graveyard).into())
}

impl Board<'_> {
    fn loss(self, player: PlayerId) -> Option<Finding> {
        let record = &self.state.player(player).record;
        let from_commander = |commander| {
            record.commander_damage.iter().filter(|it| it.0 == commander).map(|it| u64::from(it.1)).sum::<u64>()
        };
        let (no_life, most_poison, poisoned, how_poisoned) = match self.state.has_teams() {
            true => (cr!("704.6a"), 15, cr!("704.6b"), "has fifteen poison counters"),
            false => (cr!("704.5a"), 10, cr!("704.5c"), "has ten poison counters"),
        };
        let reasons = [
            (record.life <= 0, no_life, "has no life left"),
            (record.drew_from_nothing, cr!("704.5b"), "had to draw from an empty library"),
            (record.counters.get(CounterKind::POISON) >= most_poison, poisoned, how_poisoned),
            (
                record.commander_damage.iter().any(|it| from_commander(it.0) >= 21),
                cr!("704.6c"),
                "has taken 21 damage from one commander",
            ),
        ];
        let (_, rule, why) = reasons.into_iter().find(|(applies, ..)| *applies)?;
        (!self.forbids(&crate::state::Occurrence::by(player, Verb::LosesGame))).then_some(Finding(
            rule,
            player.into(),
            why,
            EventKind::LoseGame(player),
        ))
    }

    fn ending(self, id: ObjectId) -> Option<Finding> {
        let (object, types) = (self.object(id), &self.values(id).types);
        let destroy = |rule, why| {
            Finding(rule, id.into(), why, EventKind::Destroy { object: id, regeneration: Regeneration::Allowed })
        };
        let awaits = |fits: &dyn Fn(&Context) -> bool| {
            let stacked =
                self.state.stack.iter().map(|&it| self.object(it)).filter(|it| it.kind == ObjectKind::TriggeredAbility);
            let mut all = stacked
                .filter_map(|it| it.ability.as_ref())
                .map(|it| &it.context)
                .chain(self.state.triggered.iter().map(|it| &it.context));
            all.any(|context| context.this == id && fits(context))
        };
        if types.has(CardType::Creature) && self.toughness(id) <= 0 {
            Some(to_graveyard(cr!("704.5f"), id, "has toughness 0 or less"))
        } else if types.has(CardType::Planeswalker) && object.counters.get(CounterKind::LOYALTY) == 0 {
            Some(to_graveyard(cr!("704.5i"), id, "has no loyalty"))
        } else if types.has(CardType::Battle) && object.counters.get(CounterKind::DEFENSE) == 0 && !awaits(&|_| true) {
            Some(to_graveyard(cr!("704.5v"), id, "has no defense"))
        } else if types.has(Subtype::Aura)
            && !self.is_bestowed(id)
            && !object.attached_to.is_some_and(|host| self.can_attach(id, host))
        {
            Some(to_graveyard(cr!("704.5m"), id, "enchants nothing that it can"))
        } else if types.has(Subtype::Saga)
            && (1..=object.counters.get(CounterKind::LORE)).contains(&self.final_chapter(id))
            && !awaits(&|context| context.ability.is_some_and(|it| crate::turn::chapter_of(it.0).is_some()))
        {
            Some(Finding(
                cr!("704.5s"),
                id.into(),
                "is finished",
                Move::new(id, Zone::Graveyard).by_action(Verb::Sacrifices, self.controller(id)).into(),
            ))
        } else if !types.has(CardType::Creature)
            || object.damage == 0 && !object.is(Mark::Deathtouched)
            || self.has(id, KeywordName::Indestructible)
        {
            None
        } else if i64::from(object.damage) >= self.toughness(id).into() {
            Some(destroy(cr!("704.5g"), "has lethal damage"))
        } else {
            object
                .is(Mark::Deathtouched)
                .then(|| destroy(cr!("704.5h"), "was dealt damage by a source with deathtouch"))
        }
    }

    fn is_bestowed(self, id: ObjectId) -> bool {
        self.object(id).times_paid(CostLabel::Keyword(KeywordName::Bestow)) > 0
    }

    fn tidying(self, id: ObjectId, findings: &mut Vec<Finding>) {
        let object = self.object(id);
        // Reconfigure lets a creature become attached, but not stay so as one.
        if object.attached_to.is_some_and(|host| !self.can_attach(id, host) || self.values(id).is_creature())
            && (!self.values(id).is_aura() || self.values(id).is_creature())
        {
            let rule =
                if self.is(id, Subtype::Equipment) && !self.is_creature(id) { cr!("704.5n") } else { cr!("704.5p") };
            findings.push(Finding(rule, id.into(), "can't stay attached", EventKind::Attach { object: id, to: None }));
        }
        for (rule, _) in self.rules(id) {
            if let &RuleChange::CounterLimit(kind, most) = rule
                && let count @ 1.. = object.counters.get(kind).saturating_sub(most)
            {
                let trimming = EventKind::RemoveCounters { from: id.into(), kind, count };
                findings.push(Finding(cr!("704.5r"), id.into(), "has more counters than it may", trimming));
            }
        }
        let count = object.counters.get(CounterKind::PLUS_ONE).min(object.counters.get(CounterKind::MINUS_ONE));
        if count > 0 {
            let cancel = |kind| {
                Finding(
                    cr!("704.5q"),
                    id.into(),
                    "has opposite counters",
                    EventKind::RemoveCounters { from: id.into(), kind, count },
                )
            };
            findings.extend([CounterKind::PLUS_ONE, CounterKind::MINUS_ONE].map(cancel));
        }
    }

    /// CR 704.5k, 704.5z: of the world permanents, and of one player's Roles on one permanent, the newest stays.
    fn superseded(self, findings: &mut Vec<Finding>) {
        let newest_first = |part: crate::vocabulary::TypePart| {
            self.state
                .permanents()
                .filter(move |&id| self.is(id, part))
                .sorted_by_key(|&id| std::cmp::Reverse(self.object(id).timestamp))
        };
        let worlds = newest_first(Supertype::World.into()).collect_vec();
        let tied = matches!(worlds[..], [one, other, ..] if self.object(one).entered_with == self.object(other).entered_with && self.object(one).entered_with.is_some());
        findings.extend(
            worlds
                .into_iter()
                .skip(usize::from(!tied))
                .map(|id| to_graveyard(cr!("704.5k"), id, "is not the newest world permanent")),
        );
        let roles = newest_first(Subtype::Role.into()).collect_vec();
        let place = |id: ObjectId| (self.controller(id), self.object(id).attached_to);
        let older =
            roles.iter().enumerate().filter(|&(nth, &id)| roles[..nth].iter().any(|&newer| place(newer) == place(id)));
        findings.extend(older.map(|(_, &id)| to_graveyard(cr!("704.5z"), id, "is not the newest Role")));
    }
}

impl Run {
    /// CR 704.3: one check, with all that it finds done at once. Whether it found anything.
    pub(crate) fn state_based_actions(&mut self) -> Flow<bool> {
        let board = self.board();
        let mut findings = self.state.apnap().filter_map(|player| board.loss(player)).collect_vec();
        let (mut legends, mut touched, mut loose, mut rare) = (Vec::new(), Vec::new(), Vec::new(), false);
        for id in self.state.permanents() {
            let (object, types) = (board.object(id), &board.values(id).types);
            findings.extend(board.ending(id));
            board.tidying(id, &mut findings);
            legends.extend(types.has(Supertype::Legendary).then_some(id));
            touched.extend(object.is(Mark::Deathtouched).then_some(id));
            loose.extend(
                (types.has(Subtype::Aura)
                    && board.is_bestowed(id)
                    && !object.attached_to.is_some_and(|it| board.can_attach(id, it)))
                .then_some(id),
            );
            rare |= types.has(Supertype::World) || types.has(Subtype::Role);
        }
        if rare {
            board.superseded(&mut findings);
        }
        self.legend_rule(legends, &mut findings)?;
        self.commanders_leave(&mut findings)?;
        let any = self.cease_strays() | self.appoint_protectors()? | !findings.is_empty() | !loose.is_empty();
        touched.into_iter().for_each(|id| self.state.quietly().object_mut(id).marks -= Mark::Deathtouched);
        self.state.quietly().players.iter_mut().for_each(|player| player.record.drew_from_nothing = false);
        loose.into_iter().for_each(|id| self.end_bestow(id));
        let mut events = Vec::new();
        for Finding(rule, who, why, event) in findings {
            self.cite(cr!("704.3"));
            self.tell(rule, |board| format!("{} {why}", board.name(who)));
            if let (true, Entity::Object(aura)) = (rule == cr!("704.5m"), who) {
                // CR 400.7f
                let own = self.state.quietly().triggered.iter_mut().filter(|trigger| trigger.context.this == aura);
                own.for_each(|trigger| trigger.context.moved.push(aura));
            }
            events.push(event);
        }
        self.perform(Cause::Rules, events)?;
        Ok(any)
    }

    /// CR 704.5j: of a player's legendary permanents that share a name, one stays.
    fn legend_rule(&mut self, mut legends: Vec<ObjectId>, findings: &mut Vec<Finding>) -> Flow {
        let board = self.board();
        let key =
            |&id: &ObjectId| (board.state.apnap().position(|it| it == board.controller(id)), board.values(id).name);
        legends.retain(|&id| {
            !board.values(id).name.is_empty() && !board.is_under(id, &crate::model::RuleChange::IgnoresLegendRule)
        });
        legends.sort_by_key(key);
        let namesakes = legends.chunk_by(|one, other| key(one) == key(other)).filter(|all| all.len() > 1).collect_vec();
        for all in namesakes {
            let kept =
                self.choose_objects(Asking::by_rule(self.board().controller(all[0]), Purpose::Keep), all, 1, 1)?;
            findings.extend(
                all.iter()
                    .filter(|id| !kept.contains(id))
                    .map(|&id| to_graveyard(cr!("704.5j"), id, "falls to the legend rule")),
            );
        }
        Ok(())
    }

    /// CR 704.6d
    fn commanders_leave(&mut self, findings: &mut Vec<Finding>) -> Flow {
        let all = self
            .state
            .apnap()
            .flat_map(|player| &self.state.player(player).record.commanders)
            .map(|(piece, _)| self.state.latest(piece.0));
        for id in all.filter(|&id| self.state.object(id).is(Mark::CommanderMayLeave)).collect_vec() {
            self.cite(cr!("903.9a"));
            self.state.object_mut(id).marks.remove(Mark::CommanderMayLeave);
            if self.yes_or_no(Asking::by_rule(self.state.object(id).owner, Purpose::May).on_behalf(id))? {
                findings.push(Finding(
                    cr!("704.6d"),
                    id.into(),
                    "may return to the command zone",
                    Move::new(id, Zone::Command).into(),
                ));
            }
        }
        Ok(())
    }

    /// CR 704.5d, 704.5e
    fn cease_strays(&mut self) -> bool {
        let strays = std::mem::take(&mut self.state.quietly().strays)
            .into_iter()
            .filter(|&id| self.state.object(id).exists())
            .collect_vec();
        let before = std::sync::Arc::clone(self.state.layers());
        for &id in &strays {
            let rule = if self.state.object(id).kind == ObjectKind::Token { cr!("704.5d") } else { cr!("704.5e") };
            if let Some(log) = &mut self.log {
                log.push(rule, format!("{} ceases to exist", Board { state: &self.state, layers: &before }.name(id)));
            }
            self.state.freeze(id, &before);
        }
        !strays.is_empty()
    }

    /// CR 704.5x, 704.5y
    fn appoint_protectors(&mut self) -> Flow<bool> {
        let board = self.board();
        let able = |id, player| {
            self.state.player(player).is_playing()
                && if board.is(id, Subtype::Siege) {
                    self.state.are_opponents(player, board.controller(id))
                } else {
                    player == board.controller(id)
                }
        };
        let unprotected = |&id: &ObjectId| {
            board.is(id, CardType::Battle) && !board.object(id).protector.is_some_and(|it| able(id, it))
        };
        let candidates = |id| (id, self.state.apnap().filter(|&it| able(id, it)).map(Entity::from).collect_vec());
        let battles = self
            .state
            .permanents()
            .filter(unprotected)
            .map(candidates)
            .filter(|(_, all)| !all.is_empty())
            .collect_vec();
        for (id, players) in &battles {
            self.cite(cr!("704.5x"));
            let chosen = self.choose_one(
                Asking::by_rule(self.board().controller(*id), Purpose::Choose).on_behalf(*id),
                players.clone(),
            )?;
            self.state.object_mut(*id).protector = chosen.and_then(Entity::player);
        }
        Ok(!battles.is_empty())
    }
}
