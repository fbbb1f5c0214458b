//! The overlays' slow work, and what comes back.

use std::sync::Arc;

use super::state::GameMsg;
use crate::app::shared::records::{GameResult, Records};
use crate::app::shared::settings::Settings;

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    LoadRecords,
    OpenPastGame(Box<GameResult>, OpenFor),
    /// Reads the word list at a path as it was typed, quoted or dragged.
    CheckWordList(String, Box<Settings>),
}

/// What a past game is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenFor {
    StepThrough,
    Review,
    TakeUp,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// With a note if some of their lines could not be read.
    Records(Arc<Records>, Option<String>),
    /// The message that hands a past game to its kind of game.
    PastGame(GameMsg),
    WordList {
        path: String,
        summary: String,
    },
}
