//! Winning, losing and leaving (CR 104, 800.4), and designations such as the monarch.

use std::sync::Arc;

use itertools::Itertools;

use crate::evaluate::Board;
use crate::events::{Cause, EventKind, Move};
use crate::model::{DamageKind, RuleChange, Verb};
use crate::run::{Flow, Halt, Run};
use crate::state::Occurrence;
use crate::vocabulary::KeywordName;
use crate::{Daytime, Designation, ObjectId, ObjectKind, PlayerId, Refusal, RefusalKind, Standing, Step, Zone};

impl Board<'_> {
    /// CR 702.145b, 702.145e: only the change between day and night transforms it.
    pub(crate) fn is_bound_to_daytime(self, id: ObjectId) -> bool {
        self.has(id, KeywordName::Daybound) || self.has(id, KeywordName::Nightbound)
    }
}

impl Run {
    /// CR 104.2b
    pub(crate) fn win(&mut self, winner: PlayerId) -> Flow {
        if self.state.team_of(winner).any(|member| self.board().is_under(member, &RuleChange::CantWin)) {
            self.cite(cr!("101.2"));
            return Ok(());
        }
        self.cite(cr!("104.2b"));
        self.lose_together(self.state.apnap().filter(|&player| self.state.are_opponents(player, winner)).collect())
    }

    /// CR 104.4
    pub(crate) fn draw_the_game(&mut self, rule: crate::Rule) -> Flow {
        self.tell(rule, |_| "the game is a draw".to_owned());
        for player in self.state.apnap().collect_vec() {
            self.state.player_mut(player).record.standing = Standing::Drew;
        }
        Err(Halt::GameOver)
    }

    pub(crate) fn lose_together(&mut self, losers: Vec<PlayerId>) -> Flow {
        if losers.is_empty() {
            return Ok(());
        }
        if self.state.has_teams() {
            self.cite(cr!("810.8a"));
        }
        let losers = losers.into_iter().flat_map(|player| self.state.team_of(player)).unique().collect_vec();
        let left = self.state.teams().filter(|team| !losers.contains(team)).collect_vec();
        for &player in &losers {
            self.tell(cr!("104.3"), |board| format!("{} loses the game", board.name(player)));
            self.state.player_mut(player).record.standing =
                if left.is_empty() { Standing::Drew } else { Standing::Lost };
        }
        match left[..] {
            [] => self.tell(cr!("104.4a"), |_| "the game is a draw".to_owned()),
            [team] => {
                for winner in self.state.team_of(team) {
                    self.tell(cr!("104.2a"), |board| format!("{} wins the game", board.name(winner)));
                    self.state.player_mut(winner).record.standing = Standing::Won;
                }
            }
            _ => return self.leave_the_game(&losers),
        }
        Err(Halt::GameOver)
    }

    /// CR 800.4a
    fn leave_the_game(&mut self, leavers: &[PlayerId]) -> Flow {
        self.cite(cr!("800.4a"));
        let zones =
            [Zone::Battlefield, Zone::Stack, Zone::Exile, Zone::Command, Zone::Graveyard, Zone::Hand, Zone::Library];
        let (board, everything) =
            (self.board(), zones.into_iter().flat_map(|zone| self.state.in_zone(zone)).collect_vec().into_iter());
        let vanishes = |id| {
            self.state.object(id).zone == Zone::Stack
                && self.state.object(id).kind != ObjectKind::Card
                && leavers.contains(&board.controller(id))
        };
        let theirs = everything.filter(|&id| leavers.contains(&self.state.object(id).owner) || vanishes(id));
        let (permanents, others): (Vec<_>, Vec<_>) =
            theirs.partition(|&id| self.state.object(id).is_in(Zone::Battlefield));
        let before = Arc::clone(self.state.layers());
        others.into_iter().for_each(|id| self.state.freeze(id, &before));
        // CR 603.6c: leaving the game is leaving the battlefield, but nothing can replace it.
        self.commit(
            permanents
                .into_iter()
                .map(|id| EventKind::from(Move::new(id, Zone::Outside)).caused_by(Cause::Rules))
                .collect(),
        )?;

        // CR 725.4
        if self.state.monarch.is_some_and(|monarch| leavers.contains(&monarch)) {
            self.cite(cr!("725.4"));
            let heir = self.state.apnap().next();
            self.state.monarch = heir;
        }
        self.after_change()
    }

    /// CR 800.4a, 800.4c: what a player who has left would control is exiled.
    pub(crate) fn exile_the_ownerless(&mut self) -> Flow {
        if self.state.players.iter().all(|player| player.is_playing()) {
            return Ok(());
        }
        let is_stranded = |id: &ObjectId| {
            self.state.player(self.state.object(*id).owner).is_playing()
                && !self.state.player(self.board().controller(*id)).is_playing()
        };
        let stranded = self.state.permanents().chain(self.state.stack.iter().copied()).filter(is_stranded);
        self.perform(Cause::Rules, stranded.map(|id| Move::new(id, Zone::Exile)).collect_vec()).map(drop)
    }

    /// CR 726.2: the initiative can be had, but the game can't go on once one of its abilities would trigger.
    pub(crate) fn check_initiative(&self, happened: &[Occurrence]) -> Flow {
        let Some(holder) = self.state.initiative else { return Ok(()) };
        let triggers = |event: &Occurrence| match event.verb {
            Verb::Begins(Step::Upkeep) => event.player == Some(holder),
            Verb::Damages(Some(DamageKind::Combat)) => event.other == Some(holder.into()),
            _ => false,
        };
        if happened.iter().any(triggers) { Err(Refusal::no_dungeons().into()) } else { Ok(()) }
    }

    pub(crate) fn designate(&mut self, player: PlayerId, designation: Designation) -> Flow {
        match designation {
            Designation::Monarch => {
                self.tell(cr!("725.1"), |board| format!("{} becomes the monarch", board.name(player)));
                self.state.monarch = Some(player);
            }
            Designation::CitysBlessing => {
                self.tell(cr!("702.131c"), |board| format!("{} gets the city's blessing", board.name(player)));
                self.state.player_mut(player).record.citys_blessing = true;
            }
            Designation::Initiative => return Err(Refusal::no_dungeons().into()),
        }
        self.after_change()
    }

    /// CR 731.1
    pub(crate) fn set_daytime(&mut self, daytime: Daytime) -> Flow {
        self.tell(cr!("731.1"), |_| format!("it becomes {}", if daytime == Daytime::Day { "day" } else { "night" }));
        self.state.daytime = Some(daytime);
        self.after_change()
    }

    /// Ascend, daybound, nightbound and "start your engines!" act as soon as they can.
    pub(crate) fn follow_designations(&mut self) -> Flow {
        use KeywordName::*;
        let mut turning = Vec::new();
        for (id, keyword) in self.state.layers().prompt_keywords.clone() {
            let (player, daytime) = (self.board().controller(id), self.state.daytime);
            let record = &self.state.player(player).record;
            match keyword {
                Ascend if !record.citys_blessing && self.board().controlled_by(player).count() >= 10 => {
                    return self.designate(player, Designation::CitysBlessing);
                }
                StartYourEngines if record.speed == 0 => {
                    self.cite(cr!("704.5aa"));
                    self.state.player_mut(player).record.speed = 1;
                }
                Daybound | Nightbound if daytime.is_none() => {
                    let any_daybound = self.state.layers().prompt_keywords.iter().any(|it| it.1 == Daybound);
                    return self.set_daytime(if any_daybound { Daytime::Day } else { Daytime::Night });
                }
                Daybound | Nightbound if (keyword == Daybound) != (daytime == Some(Daytime::Day)) => {
                    let face_is_due = self.state.object(id).face == usize::from(keyword == Nightbound);
                    turning.extend((face_is_due && self.board().can_transform(id)).then_some(EventKind::Transform(id)));
                }
                _ => {}
            }
        }
        self.perform(Cause::Rules, turning).map(drop)
    }
}

impl Refusal {
    pub(crate) fn no_dungeons() -> Refusal {
        Refusal::new(
            RefusalKind::Unsupported,
            &[cr!("726.2")],
            "the engine doesn't have dungeons, which the initiative needs",
        )
    }
}
