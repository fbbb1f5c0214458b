//! Hangman as a small Elm program: a [`State`], a [`Msg`] and an [`update`] that returns requests.
//!
//! It knows nothing of the root model, the menu, the layout or Spider.

mod cheat_list;
pub mod ending;
mod footer;
mod job;
mod msg;
mod new_round;
mod play;
mod review;
mod review_keys;
mod start;
mod state;
mod table;
pub mod text;
pub mod typing;
mod update;
pub mod variety;
mod work;

pub use cheat_list::{CheatList, Page, split};
pub use footer::shortcuts;
pub use job::{Answer, Job, Trial};
pub use msg::Msg;
pub use new_round::{Draft, Length, NewRound, Preset};
pub use review::{GuessMark, Reviewer};
pub use state::{BoardView, State};
pub use table::Table;
pub use update::update;
