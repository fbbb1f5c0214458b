//! Work that is too slow for `update`, described as data, and what comes back.

use crate::app::shared::records::Wins;
use crate::app::shared::tickets::Topic;
use crate::engine::spider::coach::{Advice, Decision, ExpertResult, Goal, Review};
use crate::engine::spider::rewind::Rewind;
use crate::engine::spider::solver::Verdict;
use crate::rules::spider::{Board, DealNumber, Game, Move, Suits, Variant, Visible};

/// The fair jobs carry only what is visible.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Advise(Visible),
    Pursue(Visible, Goal),
    CheckOutlook(Visible),
    Solve {
        board: Board,
        megabytes: usize,
    },
    CheckWinnable(Board),
    Rewind(Game),
    FindWinnable {
        seed: u64,
        variant: Variant,
    },
    /// A path as it was typed.
    OpenFile(String),
    /// Finds the chance to win at each table, reusing those that are known.
    Chances {
        game: Game,
        known: Vec<(Visible, f64)>,
    },
    /// Reads the records for what an attempt's win is to be held against.
    FindBests {
        attempt: u64,
    },
    /// Grades a decision of the game before its last move is played.
    Tutor(Visible, Vec<Move>),
    Review(Game),
    PlayAsExpert(Game),
    /// Grades the answer to an exercise.
    Grade(Visible, Vec<Move>),
    CheckLesson(usize, Board),
    FindPractice {
        seed: u64,
        suits: Suits,
    },
}

impl Job {
    pub fn topic(&self) -> Topic {
        match self {
            Self::Advise(_) | Self::Pursue(..) | Self::Solve { .. } | Self::Rewind(_) => {
                Topic::Hint
            }
            Self::CheckOutlook(_) => Topic::Outlook,
            Self::CheckWinnable(_) => Topic::Winnable,
            Self::FindWinnable { .. } | Self::OpenFile(_) | Self::FindPractice { .. } => {
                Topic::NewGame
            }
            Self::Chances { .. } => Topic::Chances,
            Self::FindBests { .. } => Topic::Bests,
            Self::Tutor(..) => Topic::Tutor,
            Self::Review(_) | Self::Grade(..) | Self::CheckLesson(..) => Topic::Study,
            Self::PlayAsExpert(_) => Topic::Expert,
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
    Chances(Vec<(Visible, f64)>),
    Bests(Option<Bests>),
    Tutor(Box<Decision>),
    Review(Review),
    Expert(Option<ExpertResult>),
    Graded(Box<Decision>),
    LessonChecked {
        way: Option<Vec<Move>>,
        is_out_of_reach: bool,
    },
    /// A position, and its best plan.
    Practice(Box<Board>, Vec<Move>),
}

/// The record that a win is held against, among games with as many suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bests {
    /// Without this win. For a clean win, only the clean ones.
    pub before: Wins,
    /// With this win.
    pub streak: usize,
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
