//! CR 106.7: the types of mana that permanents could produce, found by resolving their abilities on a copy of the game.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::model::Ability;
use crate::run::{Flow, Run};
use crate::vocabulary::ManaTypes;
use crate::{ObjectId, casting::Activation};

impl Run {
    /// Permanents can ask about one another, so this is the least fixed point: start from nothing and repeat until no
    /// permanent gains a type.
    pub(crate) fn producible(&mut self, permanents: &[ObjectId]) -> Flow<ManaTypes> {
        self.cite(cr!("106.7"));
        if let Some(assumed) = &self.production.assumed {
            return Ok(permanents.iter().map(|&id| *assumed.borrow_mut().entry(id).or_default()).sum());
        }
        let assumed =
            Rc::new(RefCell::new(permanents.iter().map(|&id| (id, ManaTypes::new())).collect::<BTreeMap<_, _>>()));
        let mut scratch = self.scratch();
        scratch.production.assumed = Some(Rc::clone(&assumed));
        loop {
            let known = assumed.borrow().clone();
            for (&id, &types) in &known {
                let found = scratch.could_produce_once(id)?;
                assumed.borrow_mut().insert(id, types | found);
            }
            if *assumed.borrow() == known {
                return Ok(permanents.iter().map(|id| known[id]).sum());
            }
        }
    }

    /// Over every answer, and so over every order of replacement effects. Costs are ignored.
    fn could_produce_once(&mut self, source: ObjectId) -> Flow<ManaTypes> {
        let mut types = ManaTypes::new();
        for held in self.board().values(source).abilities.clone() {
            let body = match held.ability.0 {
                Ability::Activated(text) => &text.body,
                Ability::Triggered(text) => &text.body,
                _ => continue,
            };
            if !body.effect.could_add_mana() {
                continue;
            }
            let ways = self.every_way(|run| {
                let resolve =
                    |run: &mut Run| run.carry_out(&body.effect, &mut run.board().context(source, &held)).map(drop);
                match held.ability.0 {
                    Ability::Activated(text) => run.produce_for(Activation { source, held, text }, resolve)?,
                    _ => resolve(run)?,
                }
                Ok(run.production.made.types())
            })?;
            types |= ways.into_iter().map(|(made, _)| made).sum::<ManaTypes>();
        }
        Ok(types)
    }
}
