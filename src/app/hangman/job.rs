//! Work that is too slow for `update`, described as data, and what comes back.

use super::new_round::NewRound;
use crate::app::shared::tickets::Topic;
use crate::engine::hangman::{Appraisal, Hint, Reply, Review};
use crate::rules::hangman::{Game, Letter, Round};

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    OpenRound(NewRound),
    Reply(Game, Letter),
    Hint(Round),
    /// Finds the families that a guess splits a round into, and their values.
    Families(Round, Letter),
    Review(Game),
}

impl Job {
    pub fn topic(&self) -> Topic {
        match self {
            Self::OpenRound(_) | Self::Reply(..) => Topic::Dealer,
            Self::Hint(_) => Topic::LetterHint,
            Self::Families(..) => Topic::Families,
            Self::Review(_) => Topic::RoundReview,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// With a summary of the word list, if it is the user's.
    Opened(Box<Game>, Option<String>),
    Reply(Letter, Reply),
    Hint(Option<Hint>),
    Families(Vec<Appraisal>),
    Review(Review),
}
