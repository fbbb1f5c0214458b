//! The player's results, and the figures that come of them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::text::{clock, counted, printable};

/// Something that keeps a win from being clean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Aid {
    /// Restarting counts too, since the cards have been seen.
    Undo,
    Hints,
    #[strum(to_string = "the solver")]
    Solver,
    #[strum(to_string = "the debug view")]
    Debug,
    /// The game came from a file, or was typed in for the companion.
    #[strum(to_string = "a game file")]
    File,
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
    /// Lost by leaving it, so it can still be taken up and won.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub abandoned: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deal: Option<u32>,
    /// Known once the game has been reviewed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error_rate: Option<f64>,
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
            abandoned: false,
            deal: None,
            error_rate: None,
            length: None,
            misses: None,
            par: None,
            word: None,
        }
    }

    /// `Spider, 4 suits, deal 1`, or `Hangman, classic, 6 letters`.
    pub fn description(&self) -> String {
        match (self.deal, self.length) {
            (Some(deal), _) => format!("{}, deal {deal}", self.category),
            (None, Some(length)) => format!("{}, {}", self.category, counted(length, "letter")),
            (None, None) => self.category.to_string(),
        }
    }

    pub fn outcome(&self) -> &'static str {
        match (self.won, self.abandoned) {
            (true, _) => "won",
            (false, true) => "left",
            (false, false) => "lost",
        }
    }

    /// A game from a file may start one move from the end, so it sets no best and no streak.
    fn is_comparable(&self) -> bool {
        !self.aids.contains(&Aid::File)
    }

    /// An abandoned game gives way to any later result, unless that only reports its review.
    fn gives_way_to(&self, later: &Self) -> bool {
        self.abandoned && !(later.abandoned && later.error_rate.is_some())
    }

    /// Takes what a later line of the same attempt adds, without changing how it ended.
    fn add_details(&mut self, later: &Self) {
        self.error_rate = later.error_rate.or(self.error_rate);
        self.deal = self.deal.or(later.deal);
        self.length = self.length.or(later.length);
        self.par = self.par.or(later.par);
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
    fn add(&mut self, win: &GameResult) {
        self.wins += 1;
        if win.is_comparable() {
            self.best_score = self.best_score.max(win.score);
            self.fewest_moves = Some(win.moves.min(self.fewest_moves.unwrap_or(usize::MAX)));
            self.fewest_seconds = Some(win.seconds.min(self.fewest_seconds.unwrap_or(u64::MAX)));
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
    fn add(&mut self, result: &GameResult) {
        self.games += 1;
        if result.won {
            self.all.add(result);
            let kind = if result.aids.is_empty() { &mut self.clean } else { &mut self.assisted };
            kind.add(result);
        }
        if result.is_comparable() {
            self.streak = if result.won { self.streak + 1 } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
        }
    }
}

/// One result for each attempt.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    results: Vec<GameResult>,
    /// The attempts whose games are kept.
    kept: BTreeSet<u64>,
}

impl Records {
    /// From every result that was recorded, in order. An attempt may have several.
    pub fn new(recorded: impl IntoIterator<Item = GameResult>, kept: BTreeSet<u64>) -> Self {
        let mut results: Vec<GameResult> = Vec::new();
        let mut standing = HashMap::new();
        for result in recorded {
            match standing.get(&result.attempt).map(|&index: &usize| &mut results[index]) {
                Some(earlier) if !earlier.gives_way_to(&result) => earlier.add_details(&result),
                _ => {
                    standing.insert(result.attempt, results.len());
                    results.push(result);
                }
            }
        }
        let mut indices = 0..;
        results.retain(|result| indices.next() == Some(standing[&result.attempt]));
        Self { results, kept }
    }

    /// In the order that they ended.
    pub fn results(&self) -> &[GameResult] {
        &self.results
    }

    pub fn get(&self, attempt: u64) -> Option<&GameResult> {
        self.results.iter().rfind(|result| result.attempt == attempt)
    }

    /// Whether the attempt's game is kept, and not only its result.
    pub fn has_moves(&self, attempt: u64) -> bool {
        self.kept.contains(&attempt)
    }

    pub fn summaries(&self) -> BTreeMap<Category, Summary> {
        let mut summaries = BTreeMap::<_, Summary>::new();
        for result in &self.results {
            summaries.entry(result.category.clone()).or_default().add(result);
        }
        summaries
    }

    /// A heading, then for each category a row for all its wins and one for the clean ones.
    pub fn table(&self) -> Vec<String> {
        let heading = ["", "games", "wins", "streak", "longest", "score", "moves", "time"];
        let mut rows = vec![heading.map(String::from)];
        for (category, summary) in self.summaries() {
            let counts = [summary.games, summary.streak, summary.best_streak];
            rows.push(row(category.to_string(), counts.map(|n| n.to_string()), summary.all));
            rows.push(row("  clean".into(), Default::default(), summary.clean));
        }
        aligned(&rows)
    }
}

/// The rows as lines, with the names on the left. A column widens to keep a space before a figure.
fn aligned(rows: &[[String; 8]]) -> Vec<String> {
    const MIN_WIDTHS: [usize; 8] = [17, 6, 6, 7, 8, 6, 6, 8];
    let width = |column: usize| {
        rows.iter().map(|row| row[column].chars().count() + 1).fold(MIN_WIDTHS[column], usize::max)
    };
    let widths: [usize; 8] = std::array::from_fn(width);
    let line = |row: &[String; 8]| {
        let figures = row.iter().zip(widths).skip(1).map(|(cell, width)| format!("{cell:>width$}"));
        format!("{:<1$}", row[0], widths[0]) + &figures.collect::<String>()
    };
    rows.iter().map(line).collect()
}

fn row(name: String, [games, streak, longest]: [String; 3], wins: Wins) -> [String; 8] {
    let bests = [
        wins.best_score.map(|score| score.to_string()),
        wins.fewest_moves.map(|moves| moves.to_string()),
        wins.fewest_seconds.map(clock),
    ];
    let [score, moves, time] = bests.map(|best| best.unwrap_or("-".into()));
    [name, games, wins.wins.to_string(), streak, longest, score, moves, time]
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPIDER: Category = Category::Spider { suits: 4 };

    fn result(attempt: u64, won: bool) -> GameResult {
        GameResult { attempt, seconds: 60, ..GameResult::new(SPIDER, won, 100) }
    }

    fn left(attempt: u64) -> GameResult {
        GameResult { abandoned: true, ..result(attempt, false) }
    }

    fn records(results: impl IntoIterator<Item = GameResult>) -> Records {
        Records::new(results, BTreeSet::new())
    }

    #[test]
    fn only_an_abandoned_result_is_replaced() {
        let all = records([left(1), result(2, false), result(1, true), result(2, true), left(1)]);
        assert_eq!(all.results(), [result(2, false), result(1, true)]);
    }

    #[test]
    fn a_review_adds_its_error_rate_in_place() {
        let reviewed = |result| GameResult { error_rate: Some(1.5), ..result };
        let all = records([left(1), result(2, true), reviewed(result(2, true)), reviewed(left(1))]);
        assert_eq!(all.results(), [reviewed(left(1)), reviewed(result(2, true))]);
    }

    #[test]
    fn a_game_from_a_file_sets_no_best_and_neither_adds_to_a_streak_nor_breaks_it() {
        let from_file = |result| GameResult { aids: [Aid::File].into(), seconds: 0, ..result };
        let results =
            [result(1, true), from_file(result(2, true)), from_file(left(3)), result(4, true)];
        let summary = records(results).summaries()[&SPIDER];
        assert_eq!((summary.games, summary.all.wins, summary.best_streak), (4, 3, 2));
        assert_eq!((summary.all.fewest_seconds, summary.assisted.fewest_seconds), (Some(60), None));
    }

    #[test]
    fn large_figures_do_not_run_together() {
        let huge = GameResult {
            score: Some(-999_999),
            moves: 1_234_567,
            seconds: 9_999_999,
            ..result(1, true)
        };
        assert!(records([huge]).table()[1].ends_with(" 1 -999999 1234567 2777:46:39"));
    }
}
