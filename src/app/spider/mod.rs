//! Spider as a small Elm program: a [`State`], a [`Msg`] and an [`update`] that returns requests.
//!
//! It knows nothing of the root model, the menu, the layout or Hangman.

pub mod animation;
pub mod card_entry;
mod coaching;
mod companion;
mod dialog;
mod footer;
pub mod hint;
mod job;
mod msg;
mod play;
mod playback;
pub mod selection;
mod shown;
mod start;
mod state;
pub mod study;
mod studying;
mod table_view;
pub mod text;
mod tutor;
mod update;

pub use footer::shortcuts;
pub use job::{Answer, Bests, Job, Outlook};
pub use msg::{Msg, Start};
pub use state::{Dialog, State};
pub use table_view::{Entry, TableView};
pub use update::update;
