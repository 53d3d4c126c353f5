//! Paying the mana in a cost: from the pool first, and then by tapping lands.

use super::matching::{Demand, SPENDING_ORDER, Supply};
use crate::casting::{Activation, Proposal};
use crate::costs::{Bill, Payee};
use crate::evaluate::Board;
use crate::model::{Limit, RuleChange, Spending, Verb};
use crate::run::{Flow, Run, refuse, unclear};
use crate::state::{Context, Def, Mark, Occurrence, Pooled, Trigger, Until};
use crate::vocabulary::{ManaSymbol, ManaTypes};
use crate::{Happening, Mana, ManaCost, ManaType, ObjectId, PlayerId, Price, Refusal, RefusalKind};

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Payment {
    pub mana: Mana,
    /// For Phyrexian symbols.
    pub life: u32,
}

impl Board<'_> {
    /// CR 106.6
    fn may_spend(self, pooled: &Pooled, payee: Payee, player: PlayerId) -> bool {
        let Some((spending, source)) = pooled.spending else { return true };
        let (filter, id) = match payee {
            Payee::Spell(id) => (&spending.0.spells, id),
            Payee::Ability(id) => (&spending.0.abilities, id),
            Payee::Other => return spending.0.other_costs,
        };
        filter.as_ref().is_some_and(|filter| self.reading(&Context::new(source, player)).matches(id, filter))
    }

    pub(super) fn supply(self, player: PlayerId, payee: Payee) -> Supply {
        let usable =
            self.state.player(player).record.pool.iter().filter(|pooled| self.may_spend(pooled, payee, player));
        usable.fold(Supply::default(), |sum, it| sum.plus(Supply::of(it.mana, it.snow)))
    }
}

impl Run {
    /// CR 601.2g: the mana abilities that the player named. Returns the cards that these drew, which are face down
    /// until the cost is paid (CR 121.8).
    pub(crate) fn activate_named_mana_abilities(
        &mut self,
        bill: &Bill,
        proposal: &mut Proposal,
    ) -> Flow<Vec<ObjectId>> {
        let (events, moves) = (self.state.history.this_turn.len(), self.moved.len());
        for (id, mana) in std::mem::take(&mut proposal.stated.tapping_for_mana) {
            self.cite(cr!("601.2g"));
            let only_with_priority = |it: Activation| it.text.limits.contains(&Limit::Instant);
            if bill.mana == ManaCost::default() || self.board().activations(id).all(only_with_priority) {
                return refuse(
                    &[cr!("601.2g"), cr!("605.3a")],
                    "that mana ability can't be activated during this payment",
                );
            }
            self.tap_for_mana(proposal.context.actor, id, Some(mana))?;
        }
        let draws = self.state.history.this_turn[events..].iter().filter(|it| it.verb == Verb::Draws);
        let drawn: Vec<_> = draws.filter_map(|it| it.arrived).collect();
        for &card in &drawn {
            self.cite(cr!("121.8"));
            self.state.object_mut(card).marks |= Mark::FaceDown;
        }
        let named = proposal.stated.paying_with.iter_mut().map(|(_, id)| id);
        named.filter(|id| self.moved[moves..].contains(id)).for_each(|id| *id = self.state.latest(*id));
        Ok(drawn)
    }

    /// `kept` must stay untapped. `life` is what the rest of the cost takes.
    pub(crate) fn pay_mana(
        &mut self,
        bill: &Bill,
        life: u32,
        kept: &[ObjectId],
        proposal: &mut Proposal,
    ) -> Flow<Payment> {
        let player = proposal.context.actor;
        let stated = proposal.stated.paying.take();
        if bill.mana == ManaCost::default()
            && bill.least == 0
            && stated.as_ref().is_none_or(|price| *price == Price::new(ManaCost::default(), life))
        {
            return Ok(Payment::default());
        }
        let mut demands = self.demands(bill, player);
        if let Some(price) = &stated {
            demands = exactly(price, life, &demands);
            if demands.is_empty() {
                return refuse(
                    &[cr!("601.2h"), cr!("118.3")],
                    format!("that doesn't pay the total cost, which is {}", bill.mana),
                );
            }
        }
        let spare_life = i64::from(self.state.player(player).record.life) - i64::from(life);
        demands.retain(|demand| demand.life == 0 || i64::from(demand.life) <= spare_life);
        for demand in &demands {
            if self.state.player(player).record.unlimited_mana
                || self.tap_lands_for(demand, player, bill.payee, kept)?
            {
                self.check_mana_is_clear(demand, bill, player)?;
                return Ok(Payment { mana: self.spend(demand, player, bill.payee)?, life: demand.life });
            }
        }
        let kind = if demands.is_empty() { RefusalKind::Illegal } else { RefusalKind::LackOfMana };
        let restricted = self.state.player(player).record.pool.iter().any(|pooled| pooled.spending.is_some());
        let rules: Vec<_> =
            [cr!("601.2h"), cr!("118.3")].into_iter().chain(restricted.then_some(cr!("106.6"))).collect();
        Err(Refusal::new(kind, &rules, format!("{} can't pay {}", self.board().name(player), bill.mana)).into())
    }

    fn demands(&self, bill: &Bill, player: PlayerId) -> Vec<Demand> {
        let any_color = self.board().is_under(player, &RuleChange::SpendsAsAnyColor);
        let board = self.board();
        let source = match bill.payee {
            Payee::Ability(source) => Some(source).filter(|&it| board.controller(it) == player),
            _ => None,
        };
        let wild = source.into_iter().flat_map(|it| board.rules(it)).filter_map(|(rule, _)| match rule {
            RuleChange::AbilitiesTakeAsAnyColor(color) => Some(ManaType::from(*color)),
            _ => None,
        });
        let wild: ManaTypes = wild.collect();
        let mut demands = Demand::all(&bill.mana);
        demands.iter_mut().for_each(|demand| demand.generic += bill.least.saturating_sub(demand.size()));
        for types in demands.iter_mut().flat_map(|demand| &mut demand.needs).map(|need| &mut need.types) {
            if bill.any_type || any_color && *types != ManaType::Colorless {
                *types = ManaTypes::all();
            } else if *types != ManaType::Colorless {
                *types |= wild;
            }
        }
        demands
    }

    /// A card that reads which mana was spent on it must not have that left to the engine.
    fn check_mana_is_clear(&self, demand: &Demand, bill: &Bill, player: PlayerId) -> Flow {
        let Payee::Spell(spell) = bill.payee else { return Ok(()) };
        if !self.state.object(spell).card.is_some_and(|card| card.reads_mana_spent()) {
            return Ok(());
        }
        let (board, open) = (self.board(), demand.generic > 0 || demand.needs.iter().any(|need| need.types.len() > 1));
        let (supply, unlimited) =
            (board.supply(player, bill.payee).mana, self.state.player(player).record.unlimited_mana);
        let left_over =
            supply.total() > demand.size() && supply.types().len() > 1 || unlimited && supply.total() < demand.size();
        match open && (left_over || self.lands_were_a_choice(player)) {
            true => unclear(&[cr!("601.2h")], "it matters which mana is spent: say it, as in \"paying {R}{G}\""),
            false => Ok(()),
        }
    }

    /// Whatever the pool lacks, a player with unlimited mana is given.
    fn spend(&mut self, demand: &Demand, player: PlayerId, payee: Payee) -> Flow<Mana> {
        let board = self.board();
        let usable: Vec<bool> =
            self.state.player(player).record.pool.iter().map(|it| board.may_spend(it, payee, player)).collect();
        let (allotted, unmet) = demand.allot(board.supply(player, payee));
        let mut pool = std::mem::take(&mut self.state.quietly().player_mut(player).record.pool);
        let mut order: Vec<usize> = (0..pool.len()).filter(|&place| usable[place]).collect();
        order.sort_by_key(|&place| (pool[place].snow, pool[place].spending.is_none()));
        let (mut spent, mut riders) = (Mana::default(), Vec::new());
        let mut take = |mut amount: u32, fits: &dyn Fn(&Pooled, ManaType) -> bool| {
            for (kind, &place) in itertools::iproduct!(SPENDING_ORDER, &order) {
                let taken = if fits(&pool[place], kind) { amount.min(pool[place].mana.amount(kind)) } else { 0 };
                pool[place].mana = pool[place].mana.minus(Mana::of(kind, taken));
                (spent, amount) = (spent.plus(Mana::of(kind, taken)), amount - taken);
                riders.extend(pool[place].spending.filter(|_| taken > 0).map(|rider| (rider, taken)));
            }
            amount
        };
        for kind in ManaType::ALL {
            take(allotted.snow.amount(kind), &|pooled, held| held == kind && pooled.snow);
            take(allotted.mana.minus(allotted.snow).amount(kind), &|_, held| held == kind);
        }
        let (untyped, typed): (Vec<_>, Vec<_>) = unmet.into_iter().partition(|need| need.snow && need.types.len() > 1);
        let generic = take(demand.generic, &|_, _| true) + untyped.len() as u32;
        let given = typed
            .iter()
            .filter_map(|need| need.types.iter().next())
            .fold(Mana::of(ManaType::Colorless, generic), |sum, kind| sum.plus(Mana::of(kind, 1)));
        pool.retain(|pooled| pooled.mana.total() > 0);
        self.state.quietly().player_mut(player).record.pool = pool;
        for ((spending, source), amount) in riders {
            self.cite(cr!("106.6"));
            if let Payee::Spell(spell) = payee {
                self.follow_rider(spending.0, amount, spell, Context::new(source, player))?;
            }
        }
        self.tell(cr!("118.3a"), |board| {
            // Mana that is given for a generic cost is of no type in particular.
            let typed = spent.plus(given).minus(Mana::of(ManaType::Colorless, generic));
            let parts = [
                (generic > 0).then(|| format!("{{{generic}}}")),
                (typed.total() > 0 || generic == 0).then(|| typed.to_string()),
            ];
            format!("{} pays {}", board.name(player), parts.into_iter().flatten().collect::<String>())
        });
        Ok(spent.plus(given))
    }

    /// CR 106.6, 106.6a: what comes of spending this much of some mana on a spell.
    fn follow_rider(
        &mut self,
        spending: &'static Spending,
        amount: u32,
        spell: ObjectId,
        mut context: Context,
    ) -> Flow {
        self.apply_to(&[spell.into()], &spending.spell_gains, Until::Forever, &context);
        let Some((filter, body)) = spending.trigger.as_deref() else { return Ok(()) };
        if self.board().reading(&context).matches(spell, filter) {
            self.count_events(amount as usize)?;
            context.event = Occurrence::by(context.you, Verb::Casts).subject(spell).parts();
            for _ in 0..amount {
                self.state.quietly().count(context.this, Happening::Triggered);
                let trigger = Trigger { body: Def(body), intervening: None, context: context.clone() };
                self.state.quietly().triggered.push(trigger);
            }
        }
        Ok(())
    }
}

/// The stated payment as demands, if it is exactly some way of paying the cost.
fn exactly(price: &Price, other_life: u32, demands: &[Demand]) -> Vec<Demand> {
    let kind = |symbol: &ManaSymbol| if let ManaSymbol::Typed(kind) = symbol { Some(*kind) } else { None };
    let Some(named) = price.mana.symbols.iter().map(kind).collect::<Option<Vec<_>>>() else { return Vec::new() };
    let life_fits = |demand: &&Demand| price.life == demand.life + other_life || price.life == 0 && demand.life == 0;
    let mut ways = demands.iter().filter(life_fits).map(|demand| demand.paid_with(&named, price.mana.generic));
    ways.find(|ways| !ways.is_empty()).unwrap_or_default()
}
