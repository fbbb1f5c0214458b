//! The game in progress, and the screen on which it is played.

mod coaching;
pub mod hint;
mod moves;
mod panel;
mod playback;
mod state;
mod update;
mod win;

pub(super) use panel::{CHOOSE_COLUMNS, UNDO};
pub use state::Play;
