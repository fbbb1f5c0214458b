//! The menus, prompts and pages that open over both games, as a small Elm program.
//!
//! The games stay as they were beneath it. It reaches them only by requesting their messages.

mod footer;
mod hangman_menu;
pub mod help;
mod job;
mod menu;
mod menu_keys;
mod msg;
pub mod page;
mod past_games;
mod prompt;
mod records_page;
mod state;
mod update;

pub use footer::shortcuts;
pub use job::{Answer, Job, OpenFor};
pub use msg::{Context, Msg, Request};
pub use state::{Choice, GameMsg, Overlay, Page};
pub use update::update;
