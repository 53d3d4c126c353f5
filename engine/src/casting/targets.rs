//! Targets (CR 115, 601.2c) and dividing among them (CR 601.2d).

use itertools::Itertools;

use super::Proposal;
use crate::evaluate::Board;
use crate::events::Cause;
use crate::model::{Deed, Grouping, Target, Verb};
use crate::run::{Flow, Run, refuse};
use crate::state::{Aim, Context, Occurrence};
use crate::{Entity, ObjectId, Purpose, Refusal, Rule, Zone};

impl Board<'_> {
    /// The rule that keeps the spell or ability `id` from targeting it, if any.
    pub(crate) fn check_target(self, id: ObjectId, at: Entity, target: &Target, context: &Context) -> Result<(), Rule> {
        if !self.is_present(at)
            || !self.reading(context).matches(at, &target.filter)
            || !self.suits_enchants(id, at, context)
        {
            return Err(cr!("115.1"));
        }
        if at == id.into() && self.object(id).zone == Zone::Stack {
            return Err(cr!("115.5"));
        }
        self.bars_targeting(at, self.source_of(id), context.you).map_or(Ok(()), Err)
    }

    /// Whether these can be the targets of one instance of "target" together.
    pub(crate) fn go_together(self, target: &Target, chosen: impl IntoIterator<Item = Entity>) -> bool {
        match target.grouping {
            Some(Grouping::OneGraveyard) => chosen.into_iter().map(|at| self.player_of(at)).all_equal(),
            Some(Grouping::OnePerPlayer) => chosen.into_iter().map(|at| self.player_of(at)).all_unique(),
            None => true,
        }
    }

    /// CR 702.5c
    fn suits_enchants(self, id: ObjectId, at: Entity, context: &Context) -> bool {
        let mut hosts =
            self.values(id).keywords(crate::vocabulary::KeywordName::Enchant).filter_map(|(_, it)| it.quality.as_ref());
        !self.object(id).is_spell() || hosts.all(|host| self.reading(context).matches(at, host))
    }

    pub(crate) fn legal_targets(self, id: ObjectId, target: &Target, context: &Context) -> Vec<Entity> {
        let candidates = self.reading(context).all(&target.filter).into_iter();
        let is_itself = |at: &Entity| *at == id.into() && self.object(id).zone == Zone::Stack;
        candidates
            .filter(|at| {
                !is_itself(at)
                    && self.suits_enchants(id, *at, context)
                    && self.bars_targeting(*at, self.source_of(id), context.you).is_none()
            })
            .collect()
    }

    /// Whether all the required targets can be chosen together. Only the first of several for one slot is varied.
    pub(crate) fn has_targets_for(self, id: ObjectId, targets: &[Target], context: &Context) -> bool {
        let Some((target, rest)) = targets.split_first() else { return true };
        let reading = self.reading(context);
        let needed = if reading.allows(&target.only_if) { reading.bounds(&target.count).0 } else { 0 };
        let mut legal = if needed > 0 { self.legal_targets(id, target, context) } else { Vec::new() };
        if target.grouping.is_some() {
            legal.sort_by_key(|&at| self.player_of(at));
        }
        let goes_on = |chosen: &[Entity]| {
            rest.is_empty() || {
                let mut context = context.clone();
                context.targets.push(chosen.iter().map(|&at| Aim { at, share: 0, whose: None }).collect());
                self.has_targets_for(id, rest, &context)
            }
        };
        if needed == 0 {
            goes_on(&[])
        } else {
            legal.windows(needed).any(|chosen| self.go_together(target, chosen.iter().copied()) && goes_on(chosen))
        }
    }

    /// " targeting A and B", for the log.
    pub(super) fn targeting(self, id: ObjectId) -> String {
        let names = self.object(id).targets().map(|at| self.name(at)).join(" and ");
        if names.is_empty() { names } else { format!(" targeting {names}") }
    }
}

impl Run {
    pub(crate) fn announce_targets(&mut self, proposal: &mut Proposal) -> Flow {
        for place in 0..proposal.choices.parts.len() {
            let mut context = proposal.context.clone();
            // CR 601.5
            context.paid_with.extend(&proposal.stated.paying_with);
            for target in &proposal.choices.parts[place].body.0.targets {
                let aims = match self.board().reading(&context).allows(&target.only_if) {
                    true => self.announce_target(target, proposal, &context)?,
                    false => Vec::new(),
                };
                context.targets.push(aims.clone());
                proposal.choices.parts[place].targets.push(aims);
            }
        }
        Ok(())
    }

    fn announce_target(&mut self, target: &Target, proposal: &mut Proposal, context: &Context) -> Flow<Vec<Aim>> {
        self.cite(cr!("601.2c"));
        let (board, id) = (self.board(), proposal.id);
        let total = target.dividing.as_ref().map(|total| board.reading(context).count(total));
        let (mut min, mut max) = board.reading(context).bounds(&target.count);
        let legal = board.legal_targets(id, target, context);
        if let Some(total) = total {
            max = max.min(total as usize);
            min = min.min(max);
        }
        let stated = &mut proposal.stated.targets;
        let chosen = if !stated.is_empty() && target.chooser.is_none() {
            // A group that may end early does so before an entity that it can't take and a later group might.
            let mut taken = Vec::new();
            while let Some(&Some(at)) = stated.first().filter(|_| taken.len() < max) {
                if taken.len() >= min
                    && (!legal.contains(&at) || taken.contains(&at))
                    && proposal.choices.has_slot_after(target)
                {
                    break;
                }
                taken.push(at);
                stated.remove(0);
            }
            if stated.first() == Some(&None)
                && (taken.len() < max || !taken.is_empty() && min == max && !proposal.choices.next_may_be_empty(target))
            {
                stated.remove(0);
            }
            taken
        } else if legal.len() < min {
            let barred = board
                .reading(context)
                .all(&target.filter)
                .into_iter()
                .filter_map(|at| board.check_target(id, at, target, context).err());
            let rules = [cr!("601.2c"), cr!("115.1")].into_iter().chain(barred).unique().collect_vec();
            return refuse(&rules, format!("{} doesn't have enough legal targets", board.name(id)));
        } else {
            let mut asking = context.asking(Purpose::Target);
            if let Some(chooser) = &target.chooser {
                self.cite(if self.state.object(id).is_spell() { cr!("601.7") } else { cr!("602.3") });
                let chosen = self.select(chooser, Purpose::Choose, context)?;
                asking.player = chosen.first().and_then(|it| it.player()).unwrap_or(asking.player);
            }
            self.choose(asking, legal, min, max)?
        };
        self.check_chosen(id, &chosen, target, min, context)?;
        let shares = match total {
            Some(total) => self.announce_division(&chosen, total, proposal)?,
            None => vec![0; chosen.len()],
        };
        let whose = |at| matches!(target.grouping, Some(Grouping::OnePerPlayer)).then(|| self.board().player_of(at));
        Ok(chosen.into_iter().zip(shares).map(|(at, share)| Aim { at, share, whose: whose(at) }).collect())
    }

    fn check_chosen(
        &self,
        id: ObjectId,
        chosen: &[Entity],
        target: &Target,
        min: usize,
        context: &Context,
    ) -> Result<(), Refusal> {
        let board = self.board();
        for &at in chosen {
            board.check_target(id, at, target, context).map_err(|rule| {
                Refusal::illegal(
                    &[rule, cr!("601.2c")],
                    format!("{} is not a legal target for {}", board.name(at), board.name(id)),
                )
            })?;
        }
        if !chosen.iter().all_unique() {
            return Err(Refusal::illegal(
                &[cr!("115.3"), cr!("601.2c")],
                "one instance of \"target\" can't take the same target twice",
            ));
        }
        if !board.go_together(target, chosen.iter().copied()) {
            let why = match target.grouping {
                Some(Grouping::OnePerPlayer) => "there is one target for each player",
                _ => "the targets must be in one graveyard",
            };
            return Err(Refusal::illegal(&[cr!("601.2c"), cr!("115.1")], why));
        }
        if chosen.len() < min {
            return Err(Refusal::illegal(&[cr!("601.2c")], format!("{} needs more targets", board.name(id))));
        }
        Ok(())
    }

    fn announce_division(&mut self, among: &[Entity], total: u32, proposal: &mut Proposal) -> Flow<Vec<u32>> {
        self.cite(cr!("601.2d"));
        let shares = std::mem::take(&mut proposal.stated.division);
        if shares.is_empty() {
            return self.share_out(proposal.context.asking(Purpose::Assign), among.to_vec(), total, 1);
        }
        if shares.len() != among.len()
            || shares.contains(&0)
            || shares.iter().map(|&share| u64::from(share)).sum::<u64>() != u64::from(total)
        {
            return refuse(
                &[cr!("601.2d")],
                format!("exactly {total} must be divided, with at least 1 for each target"),
            );
        }
        Ok(shares)
    }

    /// For a spell or ability that was just put on the stack by its controller.
    pub(crate) fn report_targets(&mut self, id: ObjectId, earlier: &[Entity]) -> Flow {
        let (board, player) = (self.board(), self.board().controller(id));
        let wronged = |at: Entity| {
            board.state.are_opponents(board.player_of(at), player)
                && at
                    .object()
                    .is_none_or(|it| matches!(board.object(it).zone, Zone::Battlefield | Zone::Stack | Zone::Graveyard))
        };
        // CR 700.13
        let crime = board
            .object(id)
            .targets()
            .any(wronged)
            .then(|| Occurrence::by(player, Verb::Performs(Deed::Crime)).subject(id));
        self.report_targeted(id, earlier)?;
        self.perform(Cause::Rules, crime).map(drop)
    }

    /// Reports its targets, apart from `earlier` ones, as having become targets.
    pub(crate) fn report_targeted(&mut self, id: ObjectId, earlier: &[Entity]) -> Flow {
        let player = self.board().controller(id);
        let new = self.state.object(id).targets().unique().filter(|at| !earlier.contains(at));
        let reports = new.map(|at| Occurrence::by(player, Verb::Targeted).subject(at).other(id)).collect_vec();
        self.perform(Cause::Rules, reports).map(drop)
    }
}

impl crate::state::Choices {
    fn slot_after(&self, target: &Target) -> Option<&'static Target> {
        self.parts.iter().flat_map(|part| &part.body.0.targets).skip_while(|it| !std::ptr::eq(*it, target)).nth(1)
    }

    fn has_slot_after(&self, target: &Target) -> bool {
        self.slot_after(target).is_some()
    }

    fn next_may_be_empty(&self, target: &Target) -> bool {
        self.slot_after(target).is_some_and(|next| !matches!(next.count, crate::model::Count::Exactly(_)))
    }
}
