//! What a plan can be for.

use std::fmt;
use std::str::FromStr;

use crate::text::{listed, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    CompleteSuit,
    EmptyColumn,
    TurnCard,
    JoinRuns,
    PrepareDeal,
}

impl Goal {
    /// The weightiest first.
    pub const ALL: [Self; 5] =
        [Self::CompleteSuit, Self::EmptyColumn, Self::TurnCard, Self::JoinRuns, Self::PrepareDeal];

    /// As typed on the command line.
    fn keyword(self) -> &'static str {
        ["complete-suit", "empty-column", "turn-card", "join-runs", "prepare-deal"][self as usize]
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(
            [
                "complete a suit",
                "empty a column",
                "turn a card",
                "join runs",
                "prepare for the deal",
            ][*self as usize],
        )
    }
}

impl FromStr for Goal {
    type Err = String;

    /// Takes the keyword, either half of it, or the goal as it prints.
    fn from_str(text: &str) -> Result<Self, String> {
        let typed = text.trim().to_lowercase().replace([' ', '_'], "-");
        let is_meant = |goal: &Self| {
            let spellings = [goal.keyword().to_owned(), goal.to_string().replace(' ', "-")];
            spellings.contains(&typed) || goal.keyword().split('-').any(|half| half == typed)
        };
        let choices = || listed(Self::ALL.map(Self::keyword), "or");
        Self::ALL
            .into_iter()
            .find(is_meant)
            .ok_or_else(|| format!("{} is not a goal (choose {})", quoted(text), choices()))
    }
}
