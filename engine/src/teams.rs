//! Teams (CR 102.3) in Two-Headed Giant (CR 810), which share their turns (CR 805).
//!
//! In any other game each player is a team of one, so the rules ask these questions without minding the format.

use itertools::Itertools;

use crate::card::{contains, mentions};
use crate::model::{Ability, Body, Effect, Ref, Role, Triggered, Verb};
use crate::run::{Asking, Flow, Run};
use crate::state::{Context, Format, Occurrence, ShieldKind, State};
use crate::{CounterKind, Entity, Item, PlayerId, Purpose, Question, Refusal, RefusalKind, Rule};

impl State {
    pub(crate) fn has_teams(&self) -> bool {
        self.format == Format::TwoHeadedGiant
    }

    pub(crate) fn team_size(&self) -> u8 {
        if self.has_teams() { 2 } else { 1 }
    }

    /// CR 805.2: the player who stands for a team, and holds its turn.
    pub(crate) fn primary(&self, player: PlayerId) -> PlayerId {
        if self.has_teams() { PlayerId(player.0 - player.0 % 2) } else { player }
    }

    /// A player and their teammate, the primary player first.
    pub(crate) fn team_of(&self, player: PlayerId) -> impl Iterator<Item = PlayerId> + use<> {
        let first = self.primary(player).0;
        (first..first + self.team_size()).map(PlayerId)
    }

    /// They are teammates, or one player.
    pub(crate) fn same_team(&self, one: PlayerId, other: PlayerId) -> bool {
        self.primary(one) == self.primary(other)
    }

    /// CR 102.2, 102.3
    pub(crate) fn are_opponents(&self, one: PlayerId, other: PlayerId) -> bool {
        !self.same_team(one, other)
    }

    /// CR 805.4a: it is this player's turn.
    pub(crate) fn is_active(&self, player: PlayerId) -> bool {
        self.primary(player) == self.turn.active
    }

    pub(crate) fn active_players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        self.team_of(self.turn.active)
    }

    /// CR 805.6: the primary player of each team still in the game, the active team first.
    pub(crate) fn teams(&self) -> impl Iterator<Item = PlayerId> + '_ {
        self.apnap().filter(|&player| self.primary(player) == player)
    }

    /// Who decides: the player asked or, where the rules give the decision to a team, both teammates.
    pub(crate) fn deciders(&self, question: &Question) -> Vec<PlayerId> {
        let is_teams = match question.purpose {
            // CR 805.6, 805.7, 805.10b, 805.10d, 810.9d
            Purpose::OrderPlayers
            | Purpose::OrderTriggers
            | Purpose::Attackers
            | Purpose::Blockers
            | Purpose::Teammate => true,
            // CR 805.10f: combat damage, which unlike a division is assigned with nothing on the stack.
            Purpose::Assign => self.stack.is_empty() && self.turn.step.is_combat(),
            _ => false,
        };
        self.team_of(question.player).filter(|&it| is_teams || it == question.player).collect()
    }

    /// CR 810.9, 810.9a: each teammate's record holds the shared total.
    pub(crate) fn set_life(&mut self, player: PlayerId, life: i32) {
        self.team_of(player).for_each(|member| self.player_mut(member).record.life = life);
    }

    /// CR 810.10: poison is the one kind that a team shares.
    pub(crate) fn set_player_counters(&mut self, player: PlayerId, kind: CounterKind, count: u32) {
        for member in self.team_of(player).filter(|&member| member == player || kind == CounterKind::POISON) {
            self.player_mut(member).record.counters.set(kind, count);
        }
    }

    /// CR 810.8a, 810.9g, 810.9h, 810.10c: the same event for the teammate, if forbidding that forbids this.
    pub(crate) fn for_teammate(&self, event: &Occurrence) -> Option<Occurrence> {
        let teammate = |player| self.team_of(player).find(|&member| member != player);
        match event.verb {
            Verb::GainsLife | Verb::LosesLife | Verb::LosesGame => {
                Some(Occurrence { player: Some(teammate(event.player?)?), ..*event })
            }
            Verb::PutsCounters(Some(kind)) if kind == CounterKind::POISON => {
                Some(event.subject(teammate(event.subject?.player()?)?))
            }
            _ => None,
        }
    }
}

impl Triggered {
    /// CR 805.4d: a shared step triggers it for each teammate only if it speaks of "that player".
    pub(crate) fn tells_teammates_apart(&self) -> bool {
        contains(&(&self.body, &self.intervening, &self.provided), &Ref::Event(Role::Player))
    }
}

fn unsupported<T>(rule: Rule, what: &str) -> Flow<T> {
    let message = format!("in a Two-Headed Giant game the engine doesn't have {what}");
    Err(Refusal::new(RefusalKind::Unsupported, &[rule], message).into())
}

const WHICH_ACTIVE: &str = "the choice of which teammate is the active or attacking player";
const WHICH_DEFENDING: &str = "the choice of which teammate is the defending player";

fn check_ability(ability: &Ability) -> Flow {
    let has = |word| mentions(ability, word);
    let has_an_attacker = match ability {
        Ability::Triggered(it) => !it.on.iter().any(|pattern| matches!(pattern.verb, Verb::Begins(_))),
        other => matches!(other, Ability::Static(_)),
    };
    let replaces = matches!(ability, Ability::Replacement(_));
    if has("ActivePlayer") {
        unsupported(cr!("805.9"), WHICH_ACTIVE)
    } else if !has_an_attacker && has("DefendingPlayer") {
        unsupported(cr!("805.10e"), WHICH_DEFENDING)
    } else if replaces && has("LosesGame") {
        unsupported(cr!("810.8a"), "effects that replace a team's loss")
    } else if replaces && has("Life") && (has("LosesLife") || has("Damages")) {
        unsupported(cr!("810.9"), "effects that keep a shared life total from falling")
    } else {
        Ok(())
    }
}

impl Run {
    /// Stops a team game that has an ability in it which the engine would play as if there were no teams.
    pub(crate) fn check_abilities_suit_teams(&self) -> Flow {
        if !self.state.has_teams() {
            return Ok(());
        }
        let board = self.board();
        let held = self.state.objects.iter().flat_map(|(id, _)| &board.values(id).abilities);
        held.map(|held| held.ability).unique().try_for_each(|ability| check_ability(ability.0))
    }

    /// The same for instructions that belong to no object.
    pub(crate) fn check_instructions_suit_teams(&self, body: &Body) -> Flow {
        match self.state.has_teams() {
            true if mentions(body, "ActivePlayer") => unsupported(cr!("805.9"), WHICH_ACTIVE),
            true if mentions(body, "DefendingPlayer") => unsupported(cr!("805.10e"), WHICH_DEFENDING),
            _ => Ok(()),
        }
    }

    /// Of the players who are given one instruction, those who follow it: a team follows some only once.
    pub(crate) fn followers(
        &mut self,
        players: Vec<PlayerId>,
        effect: &Effect,
        context: &Context,
    ) -> Flow<Vec<PlayerId>> {
        if !self.state.has_teams() || players.iter().map(|&it| self.state.primary(it)).all_unique() {
            return Ok(players);
        }
        let has = |word| mentions(effect, word);
        match effect {
            Effect::ExtraTurn | Effect::SkipNextTurn | Effect::ExtraUpkeep | Effect::RepeatUpkeep => {
                self.cite(cr!("805.8"));
                Ok(players.into_iter().unique_by(|&it| self.state.primary(it)).collect())
            }
            Effect::SetLife(_) => {
                self.cite(cr!("810.9d"));
                self.one_of_each_team(&players, |team| Asking { player: team, ..context.asking(Purpose::Teammate) })
            }
            _ if has("SetLife") => unsupported(cr!("810.9d"), "this way of setting both teammates' life totals"),
            _ if has("ExtraTurn") || has("SkipNextTurn") || has("Begins") && has("Instead") => {
                unsupported(cr!("805.8"), "this way of adding or skipping a part of the turn for both teammates")
            }
            _ => Ok(players),
        }
    }

    /// CR 805.6: these players, given in APNAP order, after each team has said which of its members goes first.
    pub(crate) fn in_team_order(&mut self, players: Vec<PlayerId>) -> Flow<Vec<PlayerId>> {
        let teams = players.chunk_by(|&one, &other| self.state.same_team(one, other)).collect_vec();
        let mut ordered = Vec::new();
        for members in teams {
            if members.len() > 1 {
                self.cite(cr!("805.6"));
            }
            let asking = Asking::by_rule(self.state.primary(members[0]), Purpose::OrderPlayers);
            ordered.extend(self.put_in_order(asking, members.to_vec(), |&it| Item::new(Some(it.into()), ()))?);
        }
        Ok(ordered)
    }

    /// Unless one is, teammates who draw end up the same in either order.
    pub(crate) fn draws_may_be_replaced(&self) -> bool {
        let board = self.board();
        let present = self.state.objects.iter().filter(|(_, object)| object.exists());
        let mut held = present.flat_map(|(id, _)| &board.values(id).abilities);
        held.any(|held| matches!(held.ability.0, Ability::Replacement(it) if mentions(it, "Draws")))
            || self.state.shields.iter().any(|it| matches!(it.kind, ShieldKind::Written(it) if mentions(it.0, "Draws")))
    }

    /// CR 701.34b: of the players chosen to proliferate, those who get a poison counter.
    pub(crate) fn poisoned_further(&mut self, chosen: &[Entity], context: &Context) -> Flow<Vec<PlayerId>> {
        let is_poisoned = |&player: &PlayerId| self.board().counters(player.into()).get(CounterKind::POISON) > 0;
        let players = chosen.iter().filter_map(|it| it.player()).filter(is_poisoned).collect_vec();
        if self.state.has_teams() && !players.is_empty() {
            self.cite(cr!("701.34b"));
        }
        self.one_of_each_team(&players, |_| context.asking(Purpose::Choose))
    }

    fn one_of_each_team(&mut self, players: &[PlayerId], asking: impl Fn(PlayerId) -> Asking) -> Flow<Vec<PlayerId>> {
        let mut chosen = Vec::new();
        for team in self.state.teams().collect_vec() {
            let members = self.state.team_of(team).filter(|it| players.contains(it)).map(Entity::from).collect_vec();
            let member =
                if members.len() > 1 { self.choose_one(asking(team), members)? } else { members.first().copied() };
            chosen.extend(member.and_then(Entity::player));
        }
        Ok(chosen)
    }
}
