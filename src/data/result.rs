//! How one game ended.

use std::collections::BTreeSet;
use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::actions::Focus;
use super::report::Coaching;
use crate::rules::spider::Author;
use crate::text::{capitalised, clock, counted, printable};

/// Something that keeps a win from being clean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Aid {
    Undo,
    Hints,
    #[strum(to_string = "the solver")]
    Solver,
    #[strum(to_string = "the debug view")]
    Debug,
    /// The game came from a file, or was typed in for the companion.
    #[strum(to_string = "a game file")]
    File,
    /// The same cards, or the same round, have been tried in another game.
    #[strum(to_string = "another try")]
    Replay,
    #[strum(to_string = "the seen cards on show")]
    Seen,
}

/// What results are grouped by.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Category {
    Spider { suits: usize },
    Hangman { dealer: String },
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Spider { suits } => format!("Spider, {}", counted(*suits, "suit")),
            Self::Hangman { dealer } => format!("Hangman, {}", printable(dealer)),
        })
    }
}

impl Category {
    pub fn game(&self) -> Focus {
        match self {
            Self::Spider { .. } => Focus::Spider,
            Self::Hangman { .. } => Focus::Hangman,
        }
    }
}

/// The local date, and a time that puts results in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub date: Date,
    /// Since 1970.
    pub milliseconds: u64,
}

/// Marks the first try at a day's deal or round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub date: Date,
    /// It was begun or taken up on a later day.
    #[serde(rename = "late")]
    pub is_late: bool,
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.date, if self.is_late { " (late)" } else { "" })
    }
}

/// How one attempt ended. A stored result may lack anything after `seconds`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub attempt: u64,
    #[serde(flatten)]
    pub category: Category,
    pub won: bool,
    pub aids: BTreeSet<Aid>,
    /// Hangman has none.
    pub score: Option<i64>,
    /// For Hangman, guesses.
    pub moves: usize,
    pub seconds: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    /// Later results have larger ones.
    #[serde(default)]
    pub order: u64,
    /// Lost by leaving it, so it can still be taken up and won.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub abandoned: bool,
    /// The `order` at which it was first left, if it has been taken up since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left: Option<u64>,
    /// It is a try, but no loss: it was only looked into, or a second copy of the program held it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub uncounted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_by: Option<Author>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deal: Option<u32>,
    /// A hash of Hangman's words and seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u64>,
    /// Known once the game has been reviewed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error_rate: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coaching: Option<Coaching>,
    /// Of Hangman's word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misses: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<usize>,
    /// The word that ended the round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
}

impl GameResult {
    pub fn new(category: Category, won: bool, moves: usize) -> Self {
        Self {
            attempt: 0,
            category,
            won,
            aids: BTreeSet::new(),
            score: None,
            moves,
            seconds: 0,
            date: None,
            order: 0,
            abandoned: false,
            left: None,
            uncounted: false,
            played_by: None,
            daily: None,
            deal: None,
            round: None,
            error_rate: None,
            coaching: None,
            length: None,
            misses: None,
            par: None,
            word: None,
        }
    }

    pub fn at(self, now: Moment) -> Self {
        Self { date: Some(now.date), order: now.milliseconds, ..self }
    }

    /// `Spider, 4 suits, deal 1`, or `Hangman, classic, 6 letters`.
    pub fn description(&self) -> String {
        match (self.daily, self.deal, self.length) {
            (Some(daily), ..) => {
                let late = if daily.is_late { " late" } else { "" };
                format!("{}, daily {}{late}", self.category, daily.date.strftime("%-d %b"))
            }
            (_, Some(deal), _) => format!("{}, deal {deal}", self.category),
            (.., Some(length)) => format!("{}, {}", self.category, counted(length, "letter")),
            _ => self.category.to_string(),
        }
    }

    pub fn outcome(&self) -> &'static str {
        match (self.won, self.abandoned) {
            (true, _) => "won",
            (false, true) if !self.is_counted() => "quit",
            (false, true) => "left",
            (false, false) => "lost",
        }
    }

    /// `won`, or `won by solver`.
    pub fn outcome_and_player(&self) -> String {
        match self.stand_in() {
            Some(program) if self.won => format!("won by {program}"),
            _ => self.outcome().into(),
        }
    }

    /// `Won after 4:10, score 1163.`
    pub fn account(&self) -> String {
        let facts = [
            Some(format!("{} after {}", capitalised(self.outcome()), clock(self.seconds))),
            self.score.map(|score| format!("score {score}")),
            self.misses.map(|misses| counted(misses, "miss")),
            self.par.map(|par| format!("par {par}")),
            self.stand_in().map(|program| format!("by the {program}")),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(", ") + "."
    }

    /// Who played it, if that was the program.
    pub fn stand_in(&self) -> Option<&'static str> {
        match self.played_by? {
            Author::Player | Author::Finish => None,
            Author::Hint => Some("hints"),
            Author::Expert => Some("expert"),
            Author::Solver => Some("solver"),
        }
    }

    /// One that had been left before stays a loss.
    pub fn is_counted(&self) -> bool {
        !self.uncounted || self.left.is_some()
    }

    /// Whether a win may set a best and extend a streak. A file may start one move from the end.
    pub fn is_earned(&self) -> bool {
        !self.aids.contains(&Aid::File) && self.stand_in().is_none()
    }

    /// Whether it is another attempt at the same cards, or at the same round.
    pub fn is_rival_of(&self, other: &Try) -> bool {
        self.attempt != other.attempt
            && self.category == other.category
            && self.deal.map(u64::from).or(self.round) == Some(other.start)
    }

    /// For a daily of Spider that has been won.
    pub fn share_line(&self) -> Option<String> {
        let (daily, score) = self.daily.zip(self.score).filter(|_| self.won)?;
        let help = match self.stand_in() {
            Some(program) => format!(", played by the {program}"),
            None if self.aids.is_empty() => String::new(),
            None => ", with help".into(),
        };
        let (moves, time) = (counted(self.moves, "move"), clock(self.seconds));
        Some(format!("Parlour {}, {daily}: score {score}, {moves}, {time}{help}", self.category))
    }
}

/// An attempt, and what it is an attempt at: a deal's number, or a round's hash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try {
    pub attempt: u64,
    pub category: Category,
    pub start: u64,
}
