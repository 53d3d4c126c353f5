//! The step definitions, one for each shape of sentence. They match a step in lower case, with contractions spelt out.

mod actions;
mod answers;
mod given;
mod then_game;
mod then_objects;
mod trials;

use std::fmt::Display;

use crate::phrases::{Asker, Player, Saying};
use crate::play::{Act, Branch, Check, Instruction, Layout, Needs, Picker, Reply, Table};
use crate::reading::{Arg, Args, World};
use crate::trouble::{Outcome, Trouble};

impl World {
    fn given<A: Args>(&mut self, args: A, lay_out: impl Fn(&mut Layout, &A::Values) -> Outcome + 'static) {
        if let Some(values) = args.read(self) {
            self.instruct(Instruction::Given(Box::new(move |layout| lay_out(layout, &values))));
        }
    }

    fn act<A: Args>(
        &mut self,
        args: A,
        needs: fn(&A::Values) -> Needs,
        deed: impl Fn(&mut Picker, &mut Branch, &A::Values) -> Outcome + 'static,
    ) {
        if let Some(values) = args.read(self) {
            let needs = needs(&values);
            self.instruct(Instruction::Act(Act {
                needs,
                deed: Box::new(move |picker, next| deed(picker, next, &values)),
            }));
        }
    }

    fn reply<A: Args>(
        &mut self,
        player: Arg<Player>,
        args: A,
        asker: Arg<Asker>,
        saying: impl Fn(A::Values) -> Saying,
    ) {
        if let Some((player, values, Asker(asker))) = (player, args, asker).read(self) {
            self.instruct(Instruction::Reply(Reply { player: Some(player), asker, saying: saying(values) }));
        }
    }

    fn then<A: Args>(&mut self, args: A, check: impl Fn(Table, &A::Values) -> Outcome + 'static) {
        self.then_in_game(args, move |table, _, values| check(table, values));
    }

    /// For the few checks that need more than the position.
    fn then_in_game<A: Args>(&mut self, args: A, check: impl Fn(Table, &Branch, &A::Values) -> Outcome + 'static) {
        if let Some(values) = args.read(self) {
            let test = move |stage: &crate::play::Stage, branch: &Branch| check(stage.table(branch), branch, &values);
            self.instruct(Instruction::Check(Check::Holds(Box::new(test))));
        }
    }
}

/// Checks one value. `what` completes "… is 3, not 2."
fn expect_equal<T: PartialEq + Display>(what: impl Display, expected: T, actual: T) -> Outcome {
    if expected == actual {
        return Ok(());
    }
    let (expected, actual) = (expected.to_string(), actual.to_string());
    Err(Trouble::failed(format!("{what} is {actual}, not {expected}.")).comparing(&expected, &actual))
}

fn ensure(holds: bool, otherwise: impl FnOnce() -> String) -> Outcome {
    if holds { Ok(()) } else { Err(Trouble::failed(otherwise())) }
}
