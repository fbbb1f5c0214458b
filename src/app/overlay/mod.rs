//! The menus, prompts and pages that open over both games, as a small Elm program.
//!
//! The games stay as they were beneath it. It reaches them only by requesting their messages.

mod hangman_menu;
pub mod help;
pub mod menu;
mod state;
mod update;

pub use state::{Choice, GameMsg, Overlay, Page, Prompt};
pub use update::{Context, Msg, Request, shortcuts, update};
