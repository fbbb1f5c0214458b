//! Work that is too slow for `update`, described as data, and what comes back.

use super::new_round::{Draft, NewRound};
use super::variety::Progress;
use crate::app::shared::tickets::Topic;
use crate::engine::hangman::{Appraisal, Forecast, GuessReview, Hint, Par, Reply, Review};
use crate::rules::hangman::{Dealer, Game, Letter, Round};

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    OpenRound(NewRound),
    Prepare(Draft),
    Reply(Game, Letter),
    Hint(Round),
    /// Finds the families that a guess splits a round into.
    Split(Round, Letter),
    /// The same, with their values.
    Appraise(Round, Letter),
    /// Counts the words with each letter and, given a dealer and its seed, finds its answers.
    Forecast(Round, Option<(Dealer, u64)>),
    Par(Round),
    Review(Game),
    /// Answers and judges a guess that is tried for practice.
    Try(Game, Letter),
}

impl Job {
    pub fn topic(&self) -> Topic {
        match self {
            Self::OpenRound(_) | Self::Prepare(_) | Self::Reply(..) => Topic::Dealer,
            Self::Hint(_) | Self::Try(..) => Topic::LetterHint,
            Self::Split(..) | Self::Appraise(..) => Topic::Families,
            Self::Forecast(..) => Topic::Forecast,
            Self::Par(_) | Self::Review(_) => Topic::RoundReview,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Opened {
        game: Box<Game>,
        progress: Option<Progress>,
        /// What was read, if the list is the user's.
        summary: Option<String>,
    },
    Reply(Letter, Reply),
    Hint(Option<Hint>),
    Families {
        families: Vec<Appraisal>,
        has_values: bool,
    },
    Forecast {
        letters: Vec<Forecast>,
        /// Whether the replies are those of the round's dealer.
        has_replies: bool,
    },
    Par(Par),
    Review(Review),
    Tried(Box<Trial>),
}

/// A letter that was tried in place of a guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub after: Round,
    pub step: GuessReview,
}
