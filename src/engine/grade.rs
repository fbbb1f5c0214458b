//! How bad a decision in Spider or a guess in Hangman was.

use serde::Serialize;
use strum::{Display, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Display, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    None,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// The annotation that chess books give to a move of this grade.
    pub fn sign(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}
