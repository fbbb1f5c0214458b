//! Work that is too slow for `update`, described as data, and what comes back.

use std::path::PathBuf;

use crate::app::shared::tickets::Topic;
use crate::engine::spider::coach::{Advice, Goal};
use crate::engine::spider::rewind::Rewind;
use crate::engine::spider::solver::Verdict;
use crate::rules::spider::{Board, DealNumber, Game, Move, Variant, Visible};

/// The fair jobs carry only what is visible.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Advise(Visible),
    Pursue(Visible, Goal),
    CheckOutlook(Visible),
    Solve { board: Board, megabytes: usize },
    CheckWinnable(Board),
    Rewind(Game),
    FindWinnable { seed: u64, variant: Variant },
    OpenFile(PathBuf),
}

impl Job {
    pub fn topic(&self) -> Topic {
        match self {
            Self::Advise(_) | Self::Pursue(..) | Self::Solve { .. } | Self::Rewind(_) => {
                Topic::Hint
            }
            Self::CheckOutlook(_) => Topic::Outlook,
            Self::CheckWinnable(_) => Topic::Winnable,
            Self::FindWinnable { .. } | Self::OpenFile(_) => Topic::NewGame,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Advice(Vec<Advice>),
    Outlook(Outlook),
    Solved(Verdict),
    Winnable(Verdict),
    Rewind(Rewind),
    FoundDeal(DealNumber, Variant),
    Opened(Box<Game>),
}

/// What anyone looking at the table could say about the end of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Outlook {
    #[default]
    Open,
    /// No useful move is left.
    Stuck,
    /// Every card is face up, and these obvious moves win.
    Trivial(Vec<Move>),
}
