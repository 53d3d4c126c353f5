//! Gatherkin's step definitions: sentences in, engine calls out.

mod api;
mod definitions;
mod limits;
mod manual;
mod panics;
mod phrases;
mod play;
mod reading;
mod telling;
mod trouble;

pub use api::*;
use panics::{guarded, guarded_future};
use phrases::Reference;
use play::{Era, Instruction, Performance};
use reading::{Notes, Script, World};
use trouble::{Outcome, Trouble};

/// Plays a scenario under every open answer. A panic inside it comes back as a fault.
pub async fn play(steps: &[Step], cards: &dyn CardSource, detail: Detail) -> Verdict {
    let Script { instructions, notes, catalog, problems } = read_whole(steps, cards).await;
    if !problems.is_empty() {
        return Verdict { problems, ..Verdict::default() };
    }
    let mut performance = Performance::new(catalog, &notes);
    let outcome = perform(&mut performance, &notes, instructions.iter().enumerate());
    let Performance { stage, branches, board } = performance;
    let shown = match &outcome {
        Ok(()) => branches.first().filter(|_| detail == Detail::Always),
        Err(trouble) => trouble.branch(),
    };
    let account = shown.and_then(|branch| guarded(|| Ok(telling::account(&stage, branch))).ok());
    Verdict {
        account: account.or_else(|| (!board.is_empty()).then(|| Account { board, ..Account::default() })),
        problems: outcome.err().map(Trouble::into_problem).into_iter().collect(),
        rules_applied: stage.rules_applied(),
    }
}

/// Finds what is wrong with a scenario without playing it.
pub async fn survey(steps: &[Step], cards: &dyn CardSource) -> Survey {
    let Script { problems, catalog, .. } = read_whole(steps, cards).await;
    Survey { problems, cards: catalog.looked_up }
}

/// Plays a scenario's Given and When steps and lists its distinct endings. `why` refers to an object as a step would.
pub async fn explain(steps: &[Step], cards: &dyn CardSource, why: Option<&str>) -> Result<Vec<Ending>, Vec<Problem>> {
    let Script { instructions, mut notes, catalog, problems } = read(steps, cards).await;
    if !problems.is_empty() {
        return Err(problems);
    }
    let endings = guarded(|| {
        notes.keyword = Keyword::Then;
        let quoted = |text: &str| {
            if text.contains(['"', '“']) || text.ends_with("the stack") {
                text.to_owned()
            } else {
                format!("\"{text}\"")
            }
        };
        let subject = why.map(|text| World::read_alone::<Reference>(&mut notes, &quoted(text))).transpose()?;
        let mut performance = Performance::new(catalog, &notes);
        let played =
            instructions.iter().enumerate().filter(|(_, instruction)| !matches!(instruction, Instruction::Check(_)));
        perform(&mut performance, &notes, played)?;
        endings(&performance, subject.as_ref())
    });
    endings.map_err(|trouble| vec![trouble.into_problem()])
}

/// The step reference.
pub fn sentences() -> Vec<Sentence> {
    manual::sentences()
}

fn endings(Performance { stage, branches, .. }: &Performance, subject: Option<&Reference>) -> Outcome<Vec<Ending>> {
    let mut endings = Vec::new();
    let mut absence = None;
    for branch in branches {
        let mut why = Vec::new();
        match subject.map(|subject| stage.table(branch).subjects(subject, Era::Now)) {
            Some(Ok(objects)) => why.extend(
                objects
                    .iter()
                    .take(1)
                    .flat_map(|object| object.layers())
                    .map(|entry| telling::layer_line(&entry.text, &entry.rule.to_string())),
            ),
            Some(Err(trouble)) if trouble.kind() == ProblemKind::Failed => absence = Some(trouble),
            Some(Err(trouble)) => return Err(trouble),
            None => {}
        }
        endings.push(Ending { account: telling::account(stage, branch), why });
    }
    absence
        .filter(|_| endings.iter().all(|ending| ending.why.is_empty()))
        .map_or(Ok(endings), |trouble| Err(trouble.in_setup()))
}

async fn read(steps: &[Step], cards: &dyn CardSource) -> Script {
    let script = guarded_future(reading::read_script(steps, cards)).await;
    script.unwrap_or_else(|fault| Script { problems: vec![fault.into_problem()], ..Script::default() })
}

/// Reads a scenario that must check something.
async fn read_whole(steps: &[Step], cards: &dyn CardSource) -> Script {
    let mut script = read(steps, cards).await;
    if steps.iter().all(|step| step.keyword != Keyword::Then) {
        let mistake = Trouble::invalid("This scenario has no Then step, so it checks nothing.")
            .advise("Add a Then that says what should be true.");
        let place = script.problems.partition_point(|problem| problem.kind != ProblemKind::Unsupported);
        script.problems.insert(place, mistake.into_problem());
    }
    script
}

fn perform<'a>(
    performance: &mut Performance,
    notes: &Notes,
    instructions: impl Iterator<Item = (usize, &'a Instruction)>,
) -> Outcome {
    let instructions: Vec<_> = instructions.collect();
    guarded(|| performance.run(notes, &instructions)).map_err(|trouble| match instructions.is_empty() {
        true => trouble,
        false => trouble.in_step(performance.stage.step()),
    })
}
