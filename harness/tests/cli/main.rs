//! The binary, used as an author would use it.

mod authoring;
mod docs;
mod false_greens;
mod limits;
mod mistakes;
mod running;
mod support;
