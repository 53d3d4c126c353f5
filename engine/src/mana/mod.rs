//! Mana (CR 106): producing it, what a permanent could produce, and spending it.

mod could_produce;
mod lands;
mod matching;
mod spending;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;

use crate::casting::Activation;
use crate::events::{Cause, EventKind};
use crate::model::{self, Cost, ManaKind, Palette};
use crate::run::{Flow, Run, refuse, unclear, within_limit};
use crate::state::{Context, Def, Outcome, Pooled};
use crate::vocabulary::{ManaCost, ManaSymbol, ManaTypes, Supertype};
use crate::{Announcement, Mana, ManaType, ObjectId, PlayerId, Purpose};

/// What the ability that is now producing mana needs to know.
#[derive(Debug, Clone, Default)]
pub(crate) struct Production {
    /// What the player asked of it, before replacement effects, and has not yet got.
    pub wanted: Option<Mana>,
    /// The same, until the ability starts to resolve.
    asked: Option<Mana>,
    /// CR 106.12
    tapped: Option<ObjectId>,
    made: Mana,
    /// The types that each untapped land offered, if lands were tapped for the last payment.
    tapped_lands: Vec<ManaTypes>,
    /// CR 106.7: what each permanent is so far known to be able to produce.
    assumed: Option<Rc<RefCell<BTreeMap<ObjectId, ManaTypes>>>>,
}

impl Production {
    pub(crate) fn note(&mut self, mana: Mana) {
        self.made = self.made.plus(mana);
    }

    pub(crate) fn for_scratch(&self) -> Production {
        Production { assumed: self.assumed.clone(), ..Production::default() }
    }

    /// Makes way for another ability's production.
    pub(crate) fn suspend(&mut self) -> Production {
        std::mem::replace(self, self.for_scratch())
    }

    pub(crate) fn resume(&mut self, suspended: Production) {
        *self = suspended;
    }
}

impl ManaCost {
    /// CR 106.8–106.11: each way of adding it to a pool.
    fn as_mana(&self) -> Vec<Mana> {
        let colorless = |amount| Mana::of(ManaType::Colorless, amount);
        self.symbols.iter().fold(vec![colorless(self.generic)], |so_far, symbol| {
            let untyped = match symbol {
                ManaSymbol::X => Some(colorless(0)),
                ManaSymbol::Snow => Some(colorless(1)),
                ManaSymbol::TwoOr(_) => Some(colorless(2)),
                _ => None,
            };
            let halves = symbol.types().iter().map(|kind| Mana::of(kind, 1)).chain(untyped).collect_vec();
            so_far.into_iter().cartesian_product(halves).map(|(mana, half)| mana.plus(half)).unique().collect()
        })
    }
}

impl Run {
    /// Resolves a mana ability, as the tapping of its source for mana if {T} is in its cost.
    pub(crate) fn produce_for(&mut self, ability: Activation, resolve: impl FnOnce(&mut Run) -> Flow) -> Flow {
        let mut outer = self.production.suspend();
        self.production.wanted = outer.asked.take();
        self.production.tapped =
            Some(ability.source).filter(|_| ability.text.is_mana_ability() && ability.text.costs.contains(&Cost::Tap));
        let result = resolve(self);
        let (unmet, made) = (self.production.wanted.filter(|wanted| wanted.total() > 0), self.production.made);
        self.production.resume(outer);
        self.production.made = made;
        result?;
        unmet.map_or(Ok(()), |unmet| {
            refuse(&[cr!("605.1a"), cr!("106.7")], format!("{} can't add {unmet}", self.board().name(ability.source)))
        })
    }

    /// CR 106.12. Without `wanted`, the permanent must have only one way to be tapped for mana that is open to it.
    pub(crate) fn tap_for_mana(&mut self, player: PlayerId, id: ObjectId, wanted: Option<Mana>) -> Flow {
        let all = self.board().activations(id).filter(|it| it.text.is_mana_ability()).collect_vec();
        let tapping = all.iter().copied().filter(|it| it.text.costs.contains(&Cost::Tap)).collect_vec();
        let mut abilities = if tapping.is_empty() && wanted.is_some() { all } else { tapping };
        if abilities.len() > 1 {
            let mut open = Vec::new();
            for &ability in &abilities {
                open.extend(
                    (!self.every_way(|run| run.activate_for(player, ability, wanted))?.is_empty()).then_some(ability),
                );
            }
            open.sort_by_key(|ability| (ability.text.costs.len(), ability.text.body.effect.parts().len()));
            abilities = if open.is_empty() { abilities } else { open.clone() };
            if wanted.is_none() && open.iter().any(|other| other.text != open[0].text) {
                return unclear(
                    &[cr!("106.12")],
                    format!("{} has several mana abilities: say which mana it is tapped for", self.board().name(id)),
                );
            }
        }
        match abilities.first() {
            Some(&ability) => self.activate_for(player, ability, wanted),
            None => refuse(
                &[cr!("106.12")],
                format!("{} has no mana ability with {{T}} in its cost", self.board().name(id)),
            ),
        }
    }

    pub(crate) fn activate_for(&mut self, player: PlayerId, ability: Activation, wanted: Option<Mana>) -> Flow {
        // The ability's own cost may have other mana abilities activated first.
        let outer = self.production.suspend();
        self.production.asked = wanted;
        let result = self.nested(|run| run.activate(player, ability, Announcement::default()));
        self.production.resume(outer);
        result
    }

    pub(crate) fn add_mana(
        &mut self,
        production: &'static model::Production,
        for_combat: bool,
        context: &Context,
    ) -> Flow<Outcome> {
        let times = within_limit(self.board().reading(context).count(&production.times))?;
        let options = match &production.mana {
            ManaKind::Listed(options) => options.iter().map(|mana| mana.times(times)).collect_vec(),
            ManaKind::CostOf(object) => {
                let board = self.board();
                let cost =
                    board.reading(context).objects(object).first().and_then(|&id| board.values(id).cost.as_ref());
                cost.cloned().unwrap_or_default().as_mana().into_iter().map(|mana| mana.times(times)).collect()
            }
            ManaKind::Unspent => vec![self.state.player(context.actor).record.mana().times(times)],
            ManaKind::AnyOne(palette) => {
                self.palette(palette, context)?.iter().map(|kind| Mana::of(kind, times)).collect()
            }
            ManaKind::AnyCombination(palette) => {
                let types = self.palette(palette, context)?;
                self.combinations(types, times)?
            }
        };
        if options.is_empty() {
            self.tell(cr!("106.5"), |board| {
                format!("{} adds no mana, since its type is undefined", board.name(context.this))
            });
        }
        let mana = match (self.production.wanted, &options[..]) {
            (Some(wanted), _) => {
                let within =
                    options.iter().filter(|mana| mana.minus(wanted).total() == 0).max_by_key(|mana| mana.total());
                let Some(&mana) = within else {
                    return refuse(
                        &[cr!("605.1a"), cr!("106.7")],
                        format!("{} can't add {wanted}", self.board().name(context.this)),
                    );
                };
                self.production.wanted = Some(wanted.minus(mana));
                mana
            }
            (None, [only])
                if matches!(production.mana, ManaKind::Listed(_) | ManaKind::Unspent | ManaKind::CostOf(_))
                    || only.total() == 0 =>
            {
                *only
            }
            // "Three mana of any one color" is a choice of color.
            (None, _) if matches!(production.mana, ManaKind::AnyOne(_)) && times > 0 => {
                let types = options.iter().map(|mana| mana.types()).sum();
                self.choose_mana_type(context.asking(Purpose::Color), types)?
                    .map_or(Mana::default(), |kind| Mana::of(kind, times))
            }
            (None, _) => self.choose_mana(context.asking(Purpose::Choose), options.into_iter().unique().collect())?,
        };
        let spending = production.only_for.as_ref().map(|spending| (Def(spending), context.this));
        let mana = Pooled { mana, snow: self.board().is(context.this, Supertype::Snow), for_combat, spending };
        self.perform(
            Cause::Effect(context.this),
            [EventKind::AddMana { player: context.actor, mana, tapped: self.production.tapped }],
        )?;
        Ok(Outcome::sized(mana.mana.total() as i32))
    }

    fn combinations(&mut self, types: ManaTypes, amount: u32) -> Flow<Vec<Mana>> {
        const MOST: usize = 100_000;
        if let Some(wanted) =
            self.production.wanted.filter(|wanted| wanted.total() == amount && wanted.types().is_subset(types))
        {
            return Ok(vec![wanted]);
        }
        self.count_events(amount as usize)?;
        let sum =
            |kinds: Vec<ManaType>| kinds.into_iter().fold(Mana::default(), |mana, kind| mana.plus(Mana::of(kind, 1)));
        let all = types.iter().combinations_with_replacement(amount as usize).take(MOST).map(sum).collect_vec();
        if all.len() < MOST { Ok(all) } else { Err(crate::Refusal::limit("combinations of mana", MOST).into()) }
    }

    pub(crate) fn palette(&mut self, palette: &Palette, context: &Context) -> Flow<ManaTypes> {
        let (board, reading) = (self.board(), self.board().reading(context));
        Ok(match palette {
            Palette::Of(mana) => mana.types(),
            Palette::AnyColor => ManaTypes::all() - ManaType::Colorless,
            Palette::ChosenColor => reading.chosen().color.map(ManaType::from).into_iter().collect(),
            Palette::ColorsOf(objects) => {
                reading.objects(objects).into_iter().map(|id| board.values(id).colors.mana_types()).sum()
            }
            Palette::ColorsProducibleBy(permanents) => {
                self.producible(&reading.objects(permanents))? - ManaType::Colorless
            }
            Palette::TypesProducibleBy(permanents) => self.producible(&reading.objects(permanents))?,
            Palette::Produced => context.event.mana.types(),
            Palette::CommanderIdentity => reading.commander_identity().mana_types(),
            Palette::Either(all) => all.iter().map(|one| self.palette(one, context)).sum::<Flow<_>>()?,
        })
    }
}
