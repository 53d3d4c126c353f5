//! Bounds on what a scenario can ask for, far above real use.

/// Bytes in a step or its doc string.
pub(crate) const TEXT: usize = 10_000;
/// References within references, and sentences within sentences.
pub(crate) const NESTING: usize = 16;
/// Objects that one count can name.
pub(crate) const COUNT: u32 = 10_000;
/// Objects that the Given steps can place.
pub(crate) const PLACED: usize = 20_000;
/// Games under open answers, at once.
pub(crate) const GAMES: usize = 10_000;
/// Open questions with several answers within one action.
pub(crate) const QUESTIONS: usize = 200;
/// Ways to read one step's references.
pub(crate) const READINGS: usize = 2_000;
/// Resolutions and changes of step that one When can bring about.
pub(crate) const ROUNDS: usize = 3_000;
/// Turns that the game moves through in search of a step.
pub(crate) const TURNS: u32 = 30;
/// Actions and answers tried for one step, over all its games.
pub(crate) const MOVES: usize = 500_000;
