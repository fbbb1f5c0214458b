//! Spider as a small Elm program. [`Spider`] is the game in progress and the [`Screen`] in front.
//!
//! It knows nothing of the root model, the popups or Hangman.

pub mod animation;
mod card_entry;
mod comparing;
mod dialog;
pub mod exercise;
pub mod layout;
mod learning;
mod msg;
pub mod play;
mod replay;
pub mod review;
mod screen;
pub mod selection;
mod side_by_side;
mod start;
mod table_view;
pub mod task;
pub mod text;
mod update;
mod verdict;

pub use card_entry::CardEntry;
pub use dialog::Dialog;
pub use exercise::Exercise;
pub use msg::{
    Bests, CardsWanted, ExerciseMsg, Input, Job, Msg, Outlook, PlayMsg, Practice, Problem,
    ReviewMsg, ScreenMsg, Start,
};
pub use play::Play;
pub use replay::Replay;
pub use review::Review;
pub use screen::{Screen, Spider};
pub use side_by_side::SideBySide;
pub use table_view::{MoveListEntry, TableView};
