//! The commands about cards, rulings and rules, run as a user would, on invented data.

mod cards;
mod coverage;
mod drift;
mod import;
mod project;
mod real_data;
mod sync;
