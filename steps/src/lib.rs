//! Gatherkin's step definitions: sentences in, engine calls out.

mod api;

pub use api::*;

/// Plays a scenario under every open answer. A panic inside it comes back as a fault.
pub async fn play(_steps: &[Step], _cards: &dyn CardSource, _detail: Detail) -> Verdict {
    todo!()
}

/// Finds what is wrong with a scenario without playing it.
pub async fn survey(_steps: &[Step], _cards: &dyn CardSource) -> Survey {
    todo!()
}

/// Plays a scenario's Given and When steps and lists its distinct endings. `why` refers to an object as a step would.
pub async fn explain(_steps: &[Step], _cards: &dyn CardSource, _why: Option<&str>) -> Result<Vec<Ending>, Vec<Problem>> {
    todo!()
}

/// The step reference.
pub fn sentences() -> Vec<Sentence> {
    todo!()
}
