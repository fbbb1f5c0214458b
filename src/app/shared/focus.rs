//! Which game the player is at.

use strum::{Display, EnumString};

/// The game that has the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Focus {
    #[default]
    Spider,
    Hangman,
}

impl Focus {
    pub fn other(self) -> Self {
        match self {
            Self::Spider => Self::Hangman,
            Self::Hangman => Self::Spider,
        }
    }
}

/// How much of the player's attention a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The other game has the keyboard, or an overlay is open.
    Behind,
    /// It is in front, but the terminal's window is not. Playback runs, and the clock does not.
    WindowBehind,
    InFront,
}
