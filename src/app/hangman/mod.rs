//! Hangman as a small Elm program: a [`State`], a [`Msg`] and an [`update`] that returns requests.
//!
//! It knows nothing of the root model, the menu, the layout or Spider.

mod footer;
mod job;
mod msg;
mod new_round;
mod play;
mod state;
pub mod text;
mod update;

pub use footer::shortcuts;
pub use job::{Answer, Job};
pub use msg::{Msg, Request};
pub use new_round::NewRound;
pub use state::{State, Table};
pub use update::update;
