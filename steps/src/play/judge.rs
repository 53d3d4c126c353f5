//! References in a Then, where nothing is set aside.

use gatherkin_engine::{Entity, ObjectView};
use itertools::Itertools;

use super::Table;
use crate::ProblemKind;
use crate::phrases::{Quantity, Reference, Target};
use crate::trouble::{Cause, Outcome, Trouble};

/// Whether tokens and copies that no longer exist count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Era {
    /// Only if nothing else fits.
    Now,
    Ever,
}

impl<'a> Table<'a> {
    /// What a reference fits. Without a count, that is one object or several interchangeable ones.
    pub(crate) fn subjects(self, reference: &Reference, era: Era) -> Outcome<Vec<ObjectView<'a>>> {
        let mut all = self.fitting(reference);
        let is_counted = matches!(reference.quantity, Quantity::Exactly(_) | Quantity::AtLeast(_));
        if era == Era::Now && (is_counted || all.iter().any(|object| object.zone().is_some())) {
            all.retain(|object| object.zone().is_some());
        }
        match reference.quantity {
            Quantity::One | Quantity::Each if all.is_empty() => Err(self.absent(reference)),
            Quantity::One if self.kinds(&all).len() > 1 => Err(self.ambiguous(reference, &all)),
            _ => Ok(all),
        }
    }

    /// Checks that something holds of as many objects as the reference says.
    pub(crate) fn judge(self, reference: &Reference, era: Era, check: impl Fn(ObjectView<'a>) -> Outcome) -> Outcome {
        let subjects = self.subjects(reference, era)?;
        if matches!(reference.quantity, Quantity::One | Quantity::Each) {
            return subjects.into_iter().try_for_each(check);
        }
        let (mut count, mut exception) = (0, None);
        for subject in subjects {
            match check(subject) {
                Ok(()) => count += 1,
                Err(trouble) if trouble.kind() == ProblemKind::Failed && trouble.cause() != Cause::Absent => {
                    exception = Some(trouble)
                }
                Err(trouble) => return Err(trouble),
            }
        }
        if reference.quantity.admits(count) {
            return Ok(());
        }
        let detail = exception.filter(|_| count < reference.wanted()).map(|trouble| format!(" {}", trouble.message()));
        let message = format!("This holds for {count}, not for {}.{}", reference.written, detail.unwrap_or_default());
        Err(Trouble::failed(message).at(&reference.span).comparing(&reference.wanted().to_string(), &count.to_string()))
    }

    /// Like [`Table::judge`] for a list, in which a name that comes twice needs two objects.
    pub(crate) fn judge_all(self, references: &[Reference], check: impl Fn(ObjectView<'a>) -> Outcome) -> Outcome {
        references.iter().try_for_each(|reference| {
            let mentions = references.iter().filter(|other| other.key() == reference.key()).count();
            if reference.quantity == Quantity::One && self.subjects(reference, Era::Now)?.len() < mentions {
                return Err(Trouble::failed(format!("Fewer than {mentions} objects fit {}.", reference.written))
                    .at(&reference.span));
            }
            self.judge(reference, Era::Now, &check)
        })
    }

    pub(crate) fn entities(self, target: &Target) -> Outcome<Vec<Entity>> {
        Ok(match target {
            Target::Player(player) => vec![self.stage.player(*player).into()],
            Target::Object(reference) => {
                self.subjects(reference, Era::Now)?.into_iter().map(|object| object.id().into()).collect()
            }
        })
    }

    /// How many objects at the start of a pile the references name in turn, if they do.
    pub(crate) fn leading(self, references: &[Reference], pile: &[ObjectView]) -> Outcome<Option<usize>> {
        let mut rest = pile;
        for reference in references {
            // Each place in a library is its own, so it cannot matter which blank card is meant.
            let all = self.fitting(reference);
            let are_blank = all.iter().all(|object| object.card() == Some(gatherkin_engine::Card::blank()));
            let named = if are_blank && !all.is_empty() { all } else { self.subjects(reference, Era::Now)? };
            let named = named.into_iter().map(ObjectView::id).collect_vec();
            let length = if reference.quantity == Quantity::Each { named.len() } else { reference.wanted() };
            match rest.split_at_checked(length) {
                Some((run, later)) if run.iter().all(|object| named.contains(&object.id())) => rest = later,
                _ => return Ok(None),
            }
        }
        Ok(Some(pile.len() - rest.len()))
    }
}

impl Quantity {
    pub(crate) fn admits(self, count: usize) -> bool {
        match self {
            Quantity::Exactly(wanted) => count == wanted as usize,
            Quantity::AtLeast(wanted) => count >= wanted as usize,
            Quantity::One | Quantity::Each => count > 0,
        }
    }
}
