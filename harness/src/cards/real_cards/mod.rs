//! What the compiler makes of the real cards in `GATHERKIN_DATA`.

mod edits;
mod nothing_dropped;
mod pool;
mod support;
