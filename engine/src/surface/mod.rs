//! All that other crates can see of a game.

mod action;
mod game;
mod ids;
mod log;
mod object_view;
mod position;
mod question;
mod setup;
mod terms;

pub use action::{Action, Announcement, CostVerb, Entrant, Price, Refusal, RefusalKind, Using};
pub use game::Game;
pub use ids::{Entity, ObjectId, PieceId, PlayerId};
pub(crate) use log::Log;
pub use log::{LogEntry, Rule};
pub use object_view::{AbilityView, ObjectView};
pub use position::{PlayerView, Position};
pub use question::{Answer, Item, Options, Purpose, Question};
pub use setup::{Fact, Setup};
pub use terms::{Daytime, Designation, Happening, KeywordWord, ObjectKind, Standing, Status};
