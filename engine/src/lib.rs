//! A Magic: The Gathering rules engine that asks rather than guesses, and cites the rules it applies.
//!
//! ```
//! use gatherkin_engine::{Action, Announcement, Card, Fact, Setup, Zone};
//!
//! let mut setup = Setup::new(&["Alice", "Bob"])?;
//! let [alice, bob] = [0, 1].map(|seat| setup.position().players()[seat].id());
//! let bolt = setup.add_card(alice, Zone::Hand, Card::bundled("Lightning Bolt").unwrap(), 0)?;
//! setup.state(Fact::UnlimitedMana(alice))?;
//! let mut game = setup.start()?;
//!
//! let mut at_bob = Announcement::default();
//! at_bob.targets.push(Some(bob.into()));
//! game.act(alice, Action::Cast(bolt, at_bob))?;
//! game.act(alice, Action::Pass)?;
//! game.act(bob, Action::Pass)?;
//! assert_eq!(game.position().player(bob).life(), 17);
//! # Ok::<(), gatherkin_engine::Refusal>(())
//! ```

/// A rule of the Comprehensive Rules. A test checks each number against the pinned edition.
macro_rules! cr {
    ($number:literal) => {
        $crate::Rule($number)
    };
}

mod card;
mod casting;
mod combat;
mod costs;
mod evaluate;
mod events;
mod exploring;
mod inherent;
mod keywords;
mod layers;
mod looking;
mod mana;
mod model;
mod oracle;
mod pairing;
mod players;
mod resolving;
mod run;
mod soak;
mod state;
mod state_based;
mod surface;
mod teams;
mod triggers;
mod turn;
mod vocabulary;

pub use card::*;
pub use soak::{CardPool, Checks, Playout, PlayoutEnding};
pub use surface::*;
pub use vocabulary::*;
