//! Bounds on what one feature file may hold. docs/limits.md lists them.

pub(super) const LINES: usize = 5_000_000;
/// Of one line other than a comment, and of one doc string.
pub(super) const TEXT_BYTES: usize = 10_000;
pub(super) const TAGS_ON_A_BLOCK: usize = 100;
pub(super) const STEPS_IN_A_SCENARIO: usize = 10_000;
pub(super) const SCENARIOS: usize = 200_000;
/// Of all scenarios together, once Backgrounds and Examples are worked in.
pub(super) const EXPANDED_BYTES: usize = 256 << 20;
/// Reading stops after this many.
pub(super) const MISTAKES: usize = 100;
