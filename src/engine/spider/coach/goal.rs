//! The goals that a plan can have.

use std::str::FromStr;

use strum::VariantArray;

use crate::text::{listed, quoted};

/// What a plan achieves. The most important goals come first. A goal prints as words, and is typed
/// as its [`keyword`](Self::keyword).
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumMessage, VariantArray)]
pub enum Goal {
    #[strum(to_string = "complete a suit", message = "complete-suit")]
    CompleteSuit,
    #[strum(to_string = "empty a column", message = "empty-column")]
    EmptyColumn,
    #[strum(to_string = "turn a card", message = "turn-card")]
    TurnCard,
    #[strum(to_string = "join runs", message = "join-runs")]
    JoinRuns,
    #[strum(to_string = "prepare for the deal", message = "prepare-deal")]
    PrepareDeal,
}

impl Goal {
    pub const ALL: [Self; 5] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn keyword(self) -> &'static str {
        strum::EnumMessage::get_message(&self).unwrap_or_default()
    }

    /// Everything that may be typed for this goal: the keyword, either half of the keyword, or the
    /// words that it prints as.
    pub fn spellings(self) -> impl Iterator<Item = String> {
        let phrases = [self.keyword().to_owned(), self.to_string()];
        let joined = |with| phrases.clone().map(|phrase| phrase.replace([' ', '-'], with));
        ["-", " ", "_"]
            .map(joined)
            .into_iter()
            .flatten()
            .chain(self.keyword().split('-').map(String::from))
    }
}

/// Text that names no goal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a goal (choose {})", quoted(.0), listed(Goal::ALL.map(Goal::keyword), "or"))]
pub struct ParseGoalError(String);

impl FromStr for Goal {
    type Err = ParseGoalError;

    fn from_str(text: &str) -> Result<Self, ParseGoalError> {
        let is_meant = |goal: &Self| {
            goal.spellings().any(|spelling| spelling.eq_ignore_ascii_case(text.trim()))
        };
        Self::ALL.into_iter().find(is_meant).ok_or_else(|| ParseGoalError(text.into()))
    }
}
