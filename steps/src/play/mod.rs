//! Carries out a scenario's instructions on every game that its open questions lead to.

mod branch;
mod chores;
mod combat;
mod explore;
mod instruction;
mod judge;
mod layout;
mod moves;
mod picker;
mod reply;
mod stage;
mod table;
mod trial;

pub(crate) use branch::Branch;
pub(crate) use chores::Chore;
pub(crate) use combat::{Declaration, Declared};
pub(crate) use instruction::{Act, Instruction, Needs, Performance};
pub(crate) use judge::Era;
pub(crate) use layout::Layout;
pub(crate) use picker::{Picker, Reading};
pub(crate) use reply::Reply;
pub(crate) use stage::Stage;
pub(crate) use table::Table;
pub(crate) use trial::Check;
