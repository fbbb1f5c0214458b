//! Hangman as a small Elm program. Its state is [`Hangman`], whose current [`Screen`] holds the
//! round.
//!
//! This module knows nothing of the root model, the popups or Spider.

pub mod cheat_list;
pub mod ending;
pub mod layout;
mod msg;
mod new_round;
mod opening;
pub mod pass;
mod play;
pub mod review;
mod screen;
pub mod session;
mod update;
pub mod variety;

pub use cheat_list::CheatList;
pub use msg::{CheatListMsg, CheatListPage, Input, Job, Msg, PlayMsg, ReviewMsg, Trial};
pub use new_round::{Draft, Length, NewRound, Preset};
pub use play::Play;
pub use screen::{Hangman, Screen};
pub use session::Session;

use crate::data::Action;

const ARROWS: [Action; 4] = [Action::Left, Action::Right, Action::Up, Action::Down];

pub const RULES: &str = "\
Guess the word, a letter at a time. Each letter that is not in it costs a life.
The dealer cheats. It never picks a word: it keeps every word that fits its answers so far, and \
dodges your guess if it can. It never lies, though, so you can corner it. With lives on auto, \
perfect play wins every round. Only the honest dealer picks a word at the start.";
