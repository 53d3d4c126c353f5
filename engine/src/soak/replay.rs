//! Gives an action of random play to a [`Game`] again, one answer at a time, as a scenario would.

use super::invariants::{Broken, require};
use crate::state::Tracked;
use crate::{Action, Answer, Game, PlayerId, Refusal};

/// An action with the answers that it was given.
pub(super) struct Attempt {
    pub player: PlayerId,
    pub action: Action,
    pub answers: Vec<Answer>,
}

impl Attempt {
    /// The action and each answer are accepted, and lead to the same game.
    pub(super) fn check_accepted(self, before: Tracked, after: &Tracked) -> Result<(), Broken> {
        let (game, refusal) = self.replay(before)?;
        require(refusal.is_none(), "a legal action or answer is refused when it is given again")?;
        let is_same = game.question().is_none() && game.state.is_identical_to(after);
        require(is_same, "replaying the answers gives another game")
    }

    /// It is refused again, for the same reason.
    pub(super) fn check_refused(self, before: Tracked, refusal: &Refusal) -> Result<(), Broken> {
        require(
            self.replay(before)?.1.as_ref() == Some(refusal),
            "a refused action goes otherwise when it is given again",
        )
    }

    /// The game at the end, with the refusal of the last call if there is one.
    fn replay(self, before: Tracked) -> Result<(Game, Option<Refusal>), Broken> {
        let mut game = Game::resumed(before);
        let mut refusal = attempt(&mut game, |game| game.act(self.player, self.action))?;
        for answer in self.answers {
            require(refusal.is_none(), "an offered answer is refused when it is given again")?;
            refusal = attempt(&mut game, |game| game.answer(answer))?;
        }
        Ok((game, refusal))
    }
}

fn attempt(game: &mut Game, call: impl FnOnce(&mut Game) -> Result<(), Refusal>) -> Result<Option<Refusal>, Broken> {
    let before = game.clone();
    let Err(refusal) = call(game) else { return Ok(None) };
    let is_unchanged = game.state.is_identical_to(&before.state)
        && (game.question(), game.log_len()) == (before.question(), before.log_len());
    require(is_unchanged, "a refused action changes the game").map(|()| Some(refusal))
}
