//! Gives an action of random play to a [`Game`] again, one answer at a time, as a scenario would.

use super::invariants::{Broken, require};
use crate::state::Tracked;
use crate::{Action, Answer, Game, PlayerId, Refusal};

/// A longer list of answers is not checked.
const MOST_OFFERS: usize = 16;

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
            check_offers(&game)?;
            refusal = attempt(&mut game, |game| game.answer(answer))?;
        }
        Ok((game, refusal))
    }
}

/// The answers that the game lists for its open question are ones that it takes.
fn check_offers(game: &Game) -> Result<(), Broken> {
    let Some(question) = game.question() else { return Err("a question is not asked when its action is given again") };
    let Some(offers) = game.answers(&[], MOST_OFFERS) else { return Ok(()) };
    require(!offers.is_empty(), "a question offers no answer")?;
    let fit = offers.iter().all(|offer| question.check(offer, game.state.board()).is_ok());
    require(fit, "an offered answer does not fit its question")
}

fn attempt(game: &mut Game, call: impl FnOnce(&mut Game) -> Result<(), Refusal>) -> Result<Option<Refusal>, Broken> {
    let before = game.clone();
    let Err(refusal) = call(game) else { return Ok(None) };
    let is_unchanged = game.state.is_identical_to(&before.state)
        && (game.question(), game.log_len()) == (before.question(), before.log_len());
    require(is_unchanged, "a refused action changes the game").map(|()| Some(refusal))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Announcement, Card, Fact, Setup, Zone};

    const ALICE: PlayerId = PlayerId(0);
    const BOB: PlayerId = PlayerId(1);

    /// The game before and after Alice casts a Lightning Bolt at Bob, and that casting with other answers.
    fn bolt() -> (Tracked, Tracked, impl Fn(&[PlayerId]) -> Attempt) {
        let mut setup = Setup::new(&["Alice", "Bob"]).unwrap();
        let card = setup.add_card(ALICE, Zone::Hand, Card::bundled("Lightning Bolt").unwrap(), 0).unwrap();
        setup.state(Fact::UnlimitedMana(ALICE)).unwrap();
        let action = Action::Cast(card, Announcement::default());
        let at = |&player: &PlayerId| Answer::Entities(vec![player.into()]);
        let mut game = setup.start().unwrap();
        let before = game.state.clone();
        game.act(ALICE, action.clone()).unwrap();
        game.answer(at(&BOB)).unwrap();
        let casting = move |targets: &[PlayerId]| Attempt {
            player: ALICE,
            action: action.clone(),
            answers: targets.iter().map(at).collect(),
        };
        (before, game.state, casting)
    }

    #[test]
    fn only_the_answers_that_were_given_pass_for_them() {
        let (before, after, casting) = bolt();
        let check = |targets| casting(targets).check_accepted(before.clone(), &after);
        assert_eq!(check(&[BOB]), Ok(()));
        assert_eq!(check(&[ALICE]), Err("replaying the answers gives another game"));
        assert_eq!(check(&[]), Err("replaying the answers gives another game"));
        assert_eq!(check(&[BOB, BOB]), Err("a question is not asked when its action is given again"));
    }

    #[test]
    fn a_legal_action_does_not_pass_for_a_refused_one_nor_the_reverse() {
        let (before, after, casting) = bolt();
        let refusal = Refusal::illegal(&[], "no");
        assert!(casting(&[BOB]).check_refused(before.clone(), &refusal).is_err());
        assert!(Attempt { player: BOB, ..casting(&[]) }.check_accepted(before, &after).is_err());
    }

    #[test]
    fn a_refusal_that_leaves_a_change_behind_is_found() {
        let mut game = Game::resumed(bolt().0);
        let careless = |game: &mut Game| {
            game.state.player_mut(BOB).record.life -= 1;
            Err(Refusal::illegal(&[], "no"))
        };
        assert_eq!(attempt(&mut game, careless), Err("a refused action changes the game"));
    }
}
