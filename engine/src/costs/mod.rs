//! Costs (CR 118): adding them up and paying them.

mod paying;
mod substitutes;

use crate::casting::Proposal;
use crate::evaluate::Reading;
use crate::model::{Amount, Cost, Count, Ref};
use crate::run::{Flow, Run};
use crate::state::{Context, Outcome};
use crate::{Announcement, CostVerb, ManaCost, ObjectId, Purpose};

/// A cost that has been chosen.
#[derive(Debug, Clone)]
pub(crate) enum Due {
    Written(&'static Cost),
    Mana(ManaCost),
}

/// What is being paid for, which restricted mana cares about (CR 106.6).
#[derive(Debug, Clone, Copy)]
pub(crate) enum Payee {
    Spell(ObjectId),
    /// An ability of this source.
    Ability(ObjectId),
    Other,
}

/// A total cost: all its mana together, and its other parts.
#[derive(Debug, Clone)]
pub(crate) struct Bill {
    pub mana: ManaCost,
    pub others: Vec<&'static Cost>,
    pub payee: Payee,
    /// CR 118.14
    pub any_type: bool,
    /// CR 701.67b: how much of the generic mana is owed for waterbending.
    pub waterbending: u32,
    /// The least mana that pays it, for a cost whose symbols can be paid with more or less.
    pub least: u32,
}

impl Amount {
    fn has_x(&self) -> bool {
        match self {
            Amount::X => true,
            Amount::Sum(all) | Amount::Product(all) => all.iter().any(Amount::has_x),
            _ => false,
        }
    }
}

impl crate::model::Filter {
    fn has_x(&self) -> bool {
        match self {
            Self::And(all) | Self::Or(all) => all.iter().any(Self::has_x),
            Self::ManaValue(_, it) | Self::Power(_, it) | Self::Toughness(_, it) => it.has_x(),
            _ => false,
        }
    }
}

impl Cost {
    pub(crate) fn verb(&self) -> Option<CostVerb> {
        match self {
            Cost::With(verb, _) | Cost::WithTotalPower(verb, ..) => Some(*verb),
            _ => None,
        }
    }
}

impl Due {
    pub(crate) fn has_x_symbol(&self) -> bool {
        matches!(self, Due::Mana(mana) | Due::Written(Cost::Mana(mana)) if mana.x_count() > 0)
    }

    pub(crate) fn has_x(&self) -> bool {
        match self {
            Due::Written(
                Cost::Generic(it)
                | Cost::Waterbend(it)
                | Cost::Loyalty(it)
                | Cost::Life(it)
                | Cost::Mill(it)
                | Cost::Times(it, _),
            ) => it.has_x(),
            Due::Written(Cost::RemoveCounters(.., it) | Cost::PutCounters(.., it)) => it.has_x(),
            Due::Written(Cost::With(_, Ref::Chosen(choice))) if matches!(&choice.from, Ref::All(it) if it.has_x()) => {
                true
            }
            _ => self.has_x_symbol() || self.verb_counted_by_x().is_some(),
        }
    }

    pub(crate) fn verb_counted_by_x(&self) -> Option<CostVerb> {
        match self {
            Due::Written(Cost::With(verb, Ref::Chosen(choice))) if choice.count == Count::Exactly(Amount::X) => {
                Some(*verb)
            }
            _ => None,
        }
    }
}

impl Bill {
    pub(crate) fn life(&self, reading: Reading) -> u32 {
        let life = self.others.iter().map(|cost| if let Cost::Life(amount) = cost { reading.count(amount) } else { 0 });
        life.fold(0, u32::saturating_add)
    }
}

impl Run {
    /// Settles the choices among costs and locks in the amounts of mana.
    pub(crate) fn bill(
        &mut self,
        mut dues: Vec<Due>,
        payee: Payee,
        context: &Context,
        stated: &Announcement,
    ) -> Flow<Bill> {
        let mut bill =
            Bill { mana: ManaCost::default(), others: Vec::new(), payee, any_type: false, waterbending: 0, least: 0 };
        dues.reverse();
        while let Some(due) = dues.pop() {
            let reading = self.board().reading(context);
            match due {
                Due::Mana(ref mana) | Due::Written(&Cost::Mana(ref mana)) => bill.mana.add(&mana.with_x(context.x)),
                Due::Written(Cost::Generic(amount)) => bill.mana.add(&ManaCost::generic(reading.count(amount))),
                Due::Written(Cost::Waterbend(amount)) => {
                    bill.mana.add(&ManaCost::generic(reading.count(amount)));
                    bill.waterbending = bill.waterbending.saturating_add(reading.count(amount));
                }
                Due::Written(Cost::ManaCostOf(objects)) => {
                    for id in reading.objects(objects) {
                        let Some(cost) = &self.board().values(id).cost else {
                            return crate::run::refuse(&[cr!("118.6")], "it has no mana cost, which can't be paid");
                        };
                        bill.mana.add(&cost.with_x(context.x));
                    }
                }
                Due::Written(Cost::Times(times, costs)) => {
                    let times = reading.count(times) as usize;
                    self.count_events(times)?;
                    dues.extend((0..times).flat_map(|_| costs.iter().rev()).map(Due::Written));
                }
                Due::Written(Cost::OneOf(options)) => {
                    let named = |costs: &[Cost]| {
                        costs.iter().filter_map(Cost::verb).any(|verb| stated.paying_with.iter().any(|it| it.0 == verb))
                    };
                    let place = match options.iter().position(|(_, costs)| named(costs)) {
                        Some(place) => Some(place),
                        None => self.choose_word(
                            context.asking(Purpose::Choose),
                            options.iter().map(|(word, _)| word.to_string()).collect(),
                        )?,
                    };
                    dues.extend(place.into_iter().flat_map(|place| options[place].1.iter().rev()).map(Due::Written));
                }
                Due::Written(other) => bill.others.push(other),
            }
        }
        Ok(bill)
    }

    /// CR 118.12: whether the actor pays. Saying yes to a cost that can't be paid is refused.
    pub(crate) fn offer_payment(&mut self, costs: &'static [Cost], context: &mut Context) -> Flow<bool> {
        let paid = self.until_legal(|run| {
            if !run.yes_or_no(context.asking(Purpose::Pay))? {
                return Ok(None);
            }
            let mut context = context.clone();
            let dues: Vec<_> = costs.iter().map(Due::Written).collect();
            // CR 107.3f: an X that nothing has defined is chosen as it is paid.
            let is_announced = run
                .state
                .stack
                .last()
                .is_some_and(|&it| run.state.object(it).choices.as_ref().is_some_and(|it| it.has_x));
            if dues.iter().any(Due::has_x) && context.x == 0 && !is_announced {
                context.x = run.choose_number(context.asking(Purpose::Choose), 0, crate::casting::GENEROUS_X)?;
            }
            run.pay_all(dues, context).map(Some)
        })?;
        Ok(paid.map(|after| *context = after).is_some())
    }

    /// CR 603.12a
    pub(crate) fn pay_repeatedly(&mut self, costs: &'static [Cost], context: &Context) -> Flow<Outcome> {
        let life = self.state.player(context.actor).record.life.max(0).unsigned_abs();
        let most = if matches!(costs, [Cost::Life(_)]) { life } else { crate::casting::GENEROUS_X };
        self.until_legal(|run| {
            let times = run.choose_number(context.asking(Purpose::Choose), 0, most)?;
            run.count_events(times as usize)?;
            run.pay_all((0..times).flat_map(|_| costs).map(Due::Written).collect(), context.clone())?;
            Ok(Outcome { size: times as i32, ..Outcome::done_if(times > 0) })
        })
    }

    /// Pays for something other than a spell or ability. The context then knows what was used.
    pub(crate) fn pay_all(&mut self, dues: Vec<Due>, context: Context) -> Flow<Context> {
        let bill = self.bill(dues, Payee::Other, &context, &Announcement::default())?;
        let mut proposal = Proposal::new(context.this, context, Announcement::default());
        let known = self.moved.len();
        self.pay_announced(bill, &mut proposal)?;
        proposal.context.paid_with.append(&mut proposal.choices.paid_with);
        proposal.context.moved.extend(&self.moved[known..]);
        Ok(proposal.context)
    }
}
