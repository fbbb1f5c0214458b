//! The player's results, and the figures that come of them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::attempt::{Aid, Attempt};

/// What results are grouped by.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Category {
    Spider { suits: usize },
    Hangman { dealer: String },
}

impl std::fmt::Display for Category {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(&match self {
            Self::Spider { suits } => format!("Spider, {}", crate::text::counted(*suits, "suit")),
            Self::Hangman { dealer } => format!("Hangman, {}", crate::text::printable(dealer)),
        })
    }
}

/// How one attempt ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

impl GameResult {
    pub fn of(attempt: &Attempt, category: Category, won: bool, moves: usize) -> Self {
        Self {
            attempt: attempt.id,
            category,
            won,
            aids: attempt.aids.clone(),
            score: None,
            moves,
            seconds: attempt.time.as_secs(),
        }
    }
}

/// Some wins, and the best of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Wins {
    pub wins: usize,
    pub best_score: Option<i64>,
    pub fewest_moves: Option<usize>,
    pub fewest_seconds: Option<u64>,
}

impl Wins {
    fn with(self, win: &GameResult) -> Self {
        Self {
            wins: self.wins + 1,
            best_score: self.best_score.max(win.score),
            fewest_moves: self.fewest_moves.into_iter().chain([win.moves]).min(),
            fewest_seconds: self.fewest_seconds.into_iter().chain([win.seconds]).min(),
        }
    }
}

/// The record in one category.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub games: usize,
    #[serde(flatten)]
    pub all: Wins,
    pub clean: Wins,
    pub assisted: Wins,
    pub streak: usize,
    pub best_streak: usize,
}

impl Summary {
    fn with(self, result: &GameResult) -> Self {
        let count_in = |wins: Wins, belongs: bool| {
            if result.won && belongs { wins.with(result) } else { wins }
        };
        let streak = if result.won { self.streak + 1 } else { 0 };
        Self {
            games: self.games + 1,
            all: count_in(self.all, true),
            clean: count_in(self.clean, result.aids.is_empty()),
            assisted: count_in(self.assisted, !result.aids.is_empty()),
            streak,
            best_streak: self.best_streak.max(streak),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    attempts: BTreeSet<u64>,
    summaries: BTreeMap<Category, Summary>,
}

impl Records {
    pub fn has(&self, attempt: u64) -> bool {
        self.attempts.contains(&attempt)
    }

    /// Only an attempt's first result counts.
    pub fn add(&mut self, result: GameResult) {
        if self.attempts.insert(result.attempt) {
            let summary = self.summaries.entry(result.category.clone()).or_default();
            *summary = summary.with(&result);
        }
    }

    pub fn summaries(&self) -> &BTreeMap<Category, Summary> {
        &self.summaries
    }

    /// A heading, then for each category a row for all its wins and one for the clean ones.
    pub fn table(&self) -> Vec<String> {
        let row = |cells: [&str; 8]| {
            let [name, games, wins, streak, longest, score, moves, time] = cells;
            format!(
                "{name:<17}{games:>6}{wins:>6}{streak:>7}{longest:>8}{score:>6}{moves:>6}{time:>8}"
            )
        };
        let figures = |name: &str, [games, streak, longest]: [&str; 3], wins: Wins| {
            let shown = |best: Option<String>| best.unwrap_or("-".into());
            let (score, moves) =
                (wins.best_score.map(|n| n.to_string()), wins.fewest_moves.map(|n| n.to_string()));
            let time = wins.fewest_seconds.map(crate::text::clock);
            row([
                name,
                games,
                &wins.wins.to_string(),
                streak,
                longest,
                &shown(score),
                &shown(moves),
                &shown(time),
            ])
        };
        let rows = self.summaries.iter().flat_map(|(category, summary)| {
            let counts =
                [summary.games, summary.streak, summary.best_streak].map(|count| count.to_string());
            [
                figures(&category.to_string(), counts.each_ref().map(String::as_str), summary.all),
                figures("  clean", [""; 3], summary.clean),
            ]
        });
        std::iter::once(row(["", "games", "wins", "streak", "longest", "score", "moves", "time"]))
            .chain(rows)
            .collect()
    }
}
