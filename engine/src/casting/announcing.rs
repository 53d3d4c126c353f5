//! CR 601.2b: modes, alternative and additional costs, and X.

use itertools::Itertools;

use super::Proposal;
use super::permission::{Alternative, Way};
use crate::costs::Due;
use crate::model::{Amount, Body, CastCost, CastCostKind, Cost, CostLabel, Count, Limit, Modal, ModeRepeat, Ref};
use crate::run::{Flow, Run, mismatch, refuse};
use crate::state::{Context, Def, Mark, Part, Use, UseKind};
use crate::vocabulary::{KeywordName, Name};
use crate::{Answer, ManaCost, Options, Purpose, Rule};

/// The largest X on offer to a player whose mana is unlimited. A larger one can be stated.
pub(crate) const GENEROUS_X: u32 = 20;

impl Run {
    pub(super) fn announce_base_cost(&mut self, way: &Way, proposal: &mut Proposal) {
        let (label, costs) = match way.alternative {
            None => {
                return proposal
                    .costs
                    .push(Due::Mana(self.board().values(proposal.id).cost.clone().unwrap_or_default()));
            }
            Some(Alternative::Printed(cost)) => {
                self.apply_cost_changes(cost, &proposal.context);
                (Some(cost.label), &cost.costs[..])
            }
            Some(Alternative::Costs(label, costs)) => (label, costs),
            Some(Alternative::FaceDown(keyword)) => {
                self.cite(cr!("708.4"));
                proposal.costs.push(Due::Mana(ManaCost::generic(3)));
                if keyword == KeywordName::Disguise {
                    self.state.object_mut(proposal.id).marks |= Mark::Disguised;
                }
                (Some(CostLabel::Keyword(keyword)), &[][..])
            }
        };
        self.cite(cr!("118.9"));
        proposal.choices.paid.extend(label.map(|label| (label, 1)));
        // A mana cost brings its {X} along.
        let own = self.board().values(proposal.id).cost.as_ref();
        proposal.costs.extend(costs.iter().map(|cost| match (cost, own) {
            (Cost::ManaCostOf(Ref::This | Ref::Each), Some(own)) => Due::Mana(own.clone()),
            _ => Due::Written(cost),
        }));
    }

    pub(super) fn announce_additional_costs(&mut self, proposal: &mut Proposal) -> Flow {
        let all = self.board().cast_costs(proposal.id).collect_vec();
        let from = proposal.choices.cast_from;
        let is_optional = |cost: &&CastCost| match cost.kind {
            CastCostKind::AdditionalFrom(zone) => from == Some(zone),
            kind => matches!(kind, CastCostKind::Optional | CastCostKind::Repeatable),
        };
        all.iter()
            .filter(|cost| cost.kind == CastCostKind::Mandatory)
            .try_for_each(|cost| self.add_cost(cost, 1, proposal))?;
        let optional = all.into_iter().filter(is_optional).collect_vec();
        for label in optional.iter().map(|cost| cost.label).unique() {
            let mut offered = optional.iter().copied().filter(|cost| cost.label == label).collect_vec();
            let implied = offered.iter().map(|cost| proposal.implies(cost)).max().unwrap_or(0);
            let times = proposal.stated.take_using(label).max(implied);
            if let Some(cost) = offered.iter().find(|cost| cost.kind == CastCostKind::Repeatable).filter(|_| times > 0)
            {
                self.add_cost(cost, times, proposal)?;
                continue;
            }
            if times as usize > offered.len() {
                return refuse(&[cr!("601.2b")], "that cost can be paid only once");
            }
            // CR 702.33b: of several such costs, the player picks which are paid.
            for left in (1..=times as usize).rev() {
                let place = if left < offered.len() { self.pick_cost(&offered, &proposal.context)? } else { 0 };
                self.add_cost(offered.remove(place), 1, proposal)?;
            }
        }
        self.cite(cr!("601.2b"));
        self.record_choices(proposal);
        Ok(())
    }

    /// One of several costs that go by the same name. Each is called by its mana.
    pub(super) fn pick_cost(&mut self, costs: &[&'static CastCost], context: &Context) -> Flow<usize> {
        if costs.iter().all_equal() {
            return Ok(0);
        }
        let own = self.board().values(context.this).cost.as_ref();
        let word = |cost: &&CastCost| match cost.costs.first() {
            Some(Cost::Mana(mana)) => mana.to_string(),
            Some(Cost::ManaCostOf(_)) => own.map(ManaCost::to_string).unwrap_or_default(),
            _ => "other".to_owned(),
        };
        let words = costs.iter().map(word).collect();
        Ok(self.choose_word(context.asking(Purpose::Choose), words)?.unwrap_or(0))
    }

    fn add_cost(&mut self, cost: &'static CastCost, times: u32, proposal: &mut Proposal) -> Flow {
        if !self.board().reading(&proposal.context).allows(&cost.condition) {
            return refuse(&[cr!("601.2b")], "the condition of that cost is not met");
        }
        self.count_events(times as usize)?;
        self.cite(cr!("118.8"));
        self.apply_cost_changes(cost, &proposal.context);
        proposal.choices.paid.push((cost.label, times));
        if let (CostLabel::Keyword(KeywordName::Kicker), [Cost::Mana(mana)]) = (cost.label, &cost.costs[..]) {
            proposal.choices.paid.push((CostLabel::KickerOf(Name::new(&mana.to_string())), times));
        }
        proposal.costs.extend((0..times).flat_map(|_| &cost.costs).map(Due::Written));
        Ok(())
    }

    /// Whether a triggered ability can be put on the stack at all (CR 603.3d).
    pub(crate) fn has_legal_choices(&self, body: &'static Body, proposal: &Proposal) -> bool {
        let has_mode = |modal: &'static Modal| {
            self.board().reading(&proposal.context).bounds(&modal.count).0 == 0
                || !self.open_modes(modal, proposal).is_empty()
        };
        self.board().has_targets_for(proposal.id, &body.targets, &proposal.context)
            && body.modal.as_deref().is_none_or(has_mode)
    }

    /// CR 700.2a, 700.2b
    fn open_modes(&self, modal: &'static Modal, proposal: &Proposal) -> Vec<usize> {
        let history = &self.state.history;
        let fresh = |mode| match modal.repeat {
            ModeRepeat::OnceEver => !history.uses_ever.contains(&proposal.mode_use(mode)),
            ModeRepeat::OnceEachTurn => !history.uses_this_turn.contains(&proposal.mode_use(mode)),
            ModeRepeat::Distinct | ModeRepeat::Repeatable => true,
        };
        let mut context = proposal.context.clone();
        context.x = proposal.stated.x.unwrap_or(context.x);
        (0..modal.modes.len())
            .filter(|&mode| {
                fresh(mode) && self.board().has_targets_for(proposal.id, &modal.modes[mode].body.targets, &context)
            })
            .collect()
    }

    pub(crate) fn announce_modes(&mut self, body: &'static Body, proposal: &mut Proposal) -> Flow {
        proposal.choices.parts.push(Part { body: Def(body), targets: Vec::new() });
        let Some(modal) = body.modal.as_deref() else { return Ok(()) };
        self.cite(cr!("700.2"));
        let keyword = |name| self.board().values(proposal.id).keywords(name).next().map(|(_, keyword)| keyword);
        let (entwine, escalate) = (keyword(KeywordName::Entwine), keyword(KeywordName::Escalate));
        let (from, repeatable) = (self.open_modes(modal, proposal), modal.repeat == ModeRepeat::Repeatable);
        let (mut min, mut max) = self.board().reading(&proposal.context).bounds(&modal.count);
        if let Some(entwine) = entwine.filter(|it| proposal.stated.take_using(it.label()) > 0) {
            (min, max) = (modal.modes.len(), modal.modes.len());
            proposal.costs.extend(entwine.costs.iter().map(Due::Written));
            proposal.choices.paid.push((entwine.label(), 1));
        }
        max = if repeatable && !from.is_empty() { max } else { max.min(from.len()) };
        let mut modes = std::mem::take(&mut proposal.stated.modes);
        let is_triggered = self.state.object(proposal.id).kind == crate::ObjectKind::TriggeredAbility;
        if from.is_empty() && min > 0 || max < min && !is_triggered {
            return refuse(&[cr!("700.2a"), cr!("601.2c")], "not enough of its modes have legal targets");
        }
        min = min.min(max);
        if modes.is_empty() && max > 0 {
            modes = match self.ask(
                proposal.context.asking(Purpose::Mode),
                Options::Modes { from: from.clone(), min, max, repeatable },
            )? {
                Answer::Modes(modes) => modes,
                other => mismatch(other),
            };
        }
        let problems: [(bool, Rule, &str); 3] = [
            (!modes.iter().all(|mode| from.contains(mode)), cr!("700.2a"), "that mode can't be chosen"),
            (!repeatable && !modes.iter().all_unique(), cr!("700.2d"), "a mode can't be chosen twice"),
            (!(min..=max).contains(&modes.len()), cr!("700.2"), "that is not a number of modes that it allows"),
        ];
        if let Some((_, rule, why)) = problems.into_iter().find(|(found, ..)| *found) {
            return refuse(&[rule, cr!("601.2b")], why);
        }
        if let Some(escalate) = escalate {
            proposal.stated.take_using(escalate.label());
            proposal.costs.extend(modes.iter().skip(1).flat_map(|_| &escalate.costs).map(Due::Written));
        }
        for mode in modes.into_iter().sorted() {
            match modal.repeat {
                ModeRepeat::OnceEver => self.state.history.uses_ever.push(proposal.mode_use(mode)),
                ModeRepeat::OnceEachTurn => self.state.history.uses_this_turn.push(proposal.mode_use(mode)),
                ModeRepeat::Distinct | ModeRepeat::Repeatable => {}
            }
            proposal.costs.extend(modal.modes[mode].costs.iter().map(Due::Written));
            proposal.choices.parts.push(Part { body: Def(&modal.modes[mode].body), targets: Vec::new() });
        }
        Ok(())
    }

    /// CR 107.3a, 107.3b
    pub(super) fn announce_x(&mut self, proposal: &mut Proposal) -> Flow {
        proposal.choices.has_x = proposal.costs.iter().any(Due::has_x_symbol);
        if !proposal.costs.iter().any(Due::has_x) {
            if self.board().values(proposal.id).cost.as_ref().is_some_and(|cost| cost.x_count() > 0)
                && self.state.object(proposal.id).is_spell()
            {
                self.cite(cr!("107.3b"));
                if proposal.stated.x.take().is_some_and(|x| x > 0) {
                    return refuse(&[cr!("107.3b")], "X must be 0 when no cost that is paid has it");
                }
            }
            return Ok(());
        }
        self.cite(cr!("107.3a"));
        let x = match proposal.stated.x.take().or_else(|| proposal.implied_x()) {
            Some(x) => crate::run::within_limit(x)?,
            None => {
                let record = &self.state.player(proposal.context.you).record;
                let means = record.mana().total() as usize + self.board().controlled_by(proposal.context.you).count();
                let most = if record.unlimited_mana
                    || !proposal.choices.has_x
                    || self.board().has_rich_lands(proposal.context.you)
                {
                    GENEROUS_X
                } else {
                    (2 * means as u32).min(GENEROUS_X)
                };
                self.choose_number(proposal.context.asking(Purpose::X), 0, most)?
            }
        };
        (proposal.choices.x, proposal.context.x) = (x, x);
        Ok(())
    }

    pub(super) fn check_x_limit(&self, limits: &[Limit], x: u32) -> Flow {
        match limits.iter().any(|limit| matches!(limit, Limit::XAtLeast(least) if x < *least)) {
            true => refuse(&[cr!("602.5")], "X is too small"),
            false => Ok(()),
        }
    }
}

impl Proposal {
    fn mode_use(&self, mode: usize) -> Use {
        Use { source: self.context.this, ability: self.context.ability, kind: UseKind::Mode(mode) }
    }

    /// Naming what to pay an optional cost with chooses that cost.
    fn implies(&self, cost: &CastCost) -> u32 {
        let named = |due: &Cost| {
            due.verb().is_some_and(|verb| self.stated.paying_with.iter().any(|(stated, _)| *stated == verb))
        };
        let owed = self.costs.iter().any(|due| matches!(due, Due::Written(cost) if named(cost)));
        u32::from(!owed && cost.costs.iter().any(named))
    }

    /// Naming the objects for "X creatures" fixes X.
    fn implied_x(&self) -> Option<u32> {
        let with_x = self.costs.iter().find_map(Due::verb_counted_by_x);
        let paid = with_x.map(|verb| self.stated.paying_with.iter().filter(|(stated, _)| *stated == verb).count());
        let slots = self.choices.parts.iter().flat_map(|part| &part.body.0.targets).collect_vec();
        let counted_by_x = matches!(slots[..], [only] if only.count == Count::Exactly(Amount::X));
        let aimed = counted_by_x.then(|| self.stated.targets.iter().flatten().count());
        paid.into_iter().chain(aimed).find(|&count| count > 0).map(|count| count as u32)
    }
}
