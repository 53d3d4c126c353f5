//! Instructions that take from one and give to another, and do neither unless they can do both.

use crate::events::{Cause, EventKind};
use crate::model::{Ref, Verb};
use crate::run::{Flow, Run};
use crate::state::{Context, Occurrence, Outcome};
use crate::{CounterKind, PlayerId, Purpose};

impl Run {
    /// CR 122.5
    pub(super) fn move_counters(
        &mut self,
        from: &Ref,
        to: &Ref,
        kind: Option<CounterKind>,
        count: u32,
        context: &Context,
    ) -> Flow<Outcome> {
        self.cite(cr!("122.5"));
        let from = self.affected(from, Purpose::Choose, context, &|board, it| board.counters(it).count(kind) > 0)?;
        let to =
            self.affected(to, Purpose::Choose, context, &|board, it| board.takes_counters(it) && !from.contains(&it))?;
        let (Some(&from), Some(&on)) = (from.first(), to.first()) else { return Ok(Outcome::default()) };
        let (mut events, mut moved) = (Vec::new(), 0_u32);
        for removal in self.counter_removals(from, kind, count, context)? {
            if let EventKind::RemoveCounters { kind, count, .. } = removal
                && !self.board().forbids(&Occurrence::by(context.actor, Verb::PutsCounters(Some(kind))).subject(on))
            {
                moved = moved.saturating_add(count);
                events.extend([removal, EventKind::PutCounters { on, kind, count, by: context.actor }]);
            }
        }
        self.perform(Cause::Effect(context.this), events)?;
        Ok(Outcome { size: i32::try_from(moved).unwrap_or(i32::MAX), ..Outcome::done_if(moved > 0) })
    }

    /// CR 701.12a, 701.12c
    pub(super) fn exchange_life(&mut self, one: &Ref, other: &Ref, context: &Context) -> Flow<Outcome> {
        self.cite(cr!("701.12c"));
        let (board, reading) = (self.board(), self.board().reading(context));
        let mut both = reading.players(one);
        if one != other {
            both.extend(reading.players(other));
        }
        let life = |player: PlayerId| board.state.player(player).record.life;
        both.sort_by_key(|&player| life(player));
        let [poorer, richer] = both[..] else { return Ok(Outcome::default()) };
        if self.state.has_teams() && self.state.same_team(poorer, richer) {
            self.cite(cr!("810.9e"));
            return Ok(Outcome::default());
        }
        let amount = life(richer).abs_diff(life(poorer));
        // CR 119.7, 119.8
        if amount > 0
            && [(poorer, Verb::GainsLife), (richer, Verb::LosesLife)]
                .iter()
                .any(|&(player, verb)| board.forbids(&Occurrence::by(player, verb)))
        {
            return Ok(Outcome::default());
        }
        let events = [EventKind::GainLife { player: poorer, amount }, EventKind::LoseLife { player: richer, amount }];
        self.perform(Cause::Effect(context.this), events)?;
        Ok(Outcome::of(both))
    }
}
