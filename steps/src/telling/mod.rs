//! Games and their questions, in the words that scenarios use.

mod board;
mod layers;
mod names;
mod questions;

pub(crate) use board::account;
pub(crate) use layers::layer_line;
pub(crate) use names::{listed, place};
pub(crate) use questions::{answer_sentence, question_phrase};
