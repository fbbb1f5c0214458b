//! Results from before they had an `outcome`, in the index and in the games' files.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;
use serde::Deserialize;

use crate::data::{
    Aid, Coaching, Daily, Details, GameResult, HangmanResult, Outcome, SpiderResult,
};
use crate::engine::spider::winnable::daily_deal;
use crate::rules::spider::Author;

/// The `order` given to a result that was stored without one. It sorts before all the others.
pub(super) const UNKNOWN_ORDER: u64 = 1;

#[derive(Clone, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum OldGame {
    Spider { suits: usize },
    Hangman { dealer: String },
}

#[derive(Clone, Deserialize)]
pub(super) struct OldResult {
    attempt: u64,
    #[serde(flatten)]
    game: OldGame,
    won: bool,
    aids: BTreeSet<Aid>,
    score: Option<i64>,
    moves: usize,
    seconds: u64,
    date: Option<Date>,
    #[serde(default)]
    order: u64,
    #[serde(default)]
    abandoned: bool,
    left: Option<u64>,
    #[serde(default)]
    uncounted: bool,
    played_by: Option<Author>,
    daily: Option<Daily>,
    deal: Option<u32>,
    round: Option<u64>,
    error_rate: Option<f64>,
    coaching: Option<Coaching>,
    length: Option<usize>,
    misses: Option<usize>,
    par: Option<usize>,
    word: Option<String>,
    /// The size of the game's file. Only a line of the index has this key.
    bytes: Option<u64>,
}

impl From<OldResult> for GameResult {
    fn from(old: OldResult) -> Self {
        let OldResult { deal, played_by, error_rate, coaching, .. } = old;
        let OldResult { round, length, misses, par, word, .. } = old;
        let details = match old.game {
            OldGame::Spider { suits } => {
                let score = old.score.unwrap_or_default();
                Details::Spider(SpiderResult {
                    suits,
                    deal,
                    score,
                    played_by,
                    error_rate,
                    coaching,
                })
            }
            OldGame::Hangman { dealer } => Details::Hangman(HangmanResult {
                dealer,
                round,
                length,
                misses,
                par,
                word,
                ..HangmanResult::default()
            }),
        };
        let is_counted = !old.uncounted || old.left.is_some();
        let outcome = match (is_counted, old.won) {
            (true, true) => Outcome::Won,
            (true, false) if old.abandoned => Outcome::GivenUp,
            (true, false) => Outcome::Lost,
            (false, true) => Outcome::AlreadyWon,
            (false, false) => Outcome::Quit,
        };
        Self {
            attempt: old.attempt,
            outcome,
            details,
            aids: old.aids,
            moves: old.moves,
            seconds: old.seconds,
            date: old.date,
            order: old.order.max(UNKNOWN_ORDER),
            first_given_up: old.left,
            daily: old.daily,
        }
    }
}

/// The lines that older versions appended to the index, with one result for each attempt.
#[derive(Default)]
pub struct OldIndex(HashMap<u64, OldResult>);

impl OldIndex {
    pub fn add(&mut self, line: &[u8], number: u64) -> serde_json::Result<()> {
        let mut later: OldResult = serde_json::from_slice(line)?;
        let is_unordered = later.order == 0 && later.bytes.is_none();
        let is_review = later.abandoned && later.error_rate.is_some();
        match self.0.get_mut(&later.attempt) {
            // Before results had an order, a later line only added details to an earlier one,
            // unless it replaced the result of a game that had been given up.
            Some(earlier) if is_unordered && (!earlier.abandoned || is_review) => {
                earlier.error_rate = later.error_rate.or(earlier.error_rate);
                earlier.deal = earlier.deal.or(later.deal);
                earlier.length = earlier.length.or(later.length);
                earlier.par = earlier.par.or(later.par);
                return Ok(());
            }
            // In those files the line number was the order. Dailies were not marked, so a game is
            // taken for one if its deal was the daily deal on its date.
            _ if is_unordered => {
                let date = later.date.filter(|&date| later.deal == Some(daily_deal(date).get()));
                later.daily = date.map(|date| Daily { date, is_late: false });
                later.order = number;
            }
            Some(earlier) if earlier.order == later.order => {
                later.error_rate = later.error_rate.or(earlier.error_rate);
                later.coaching = later.coaching.or(earlier.coaching.take());
            }
            _ => {}
        }
        self.0.insert(later.attempt, later);
        Ok(())
    }

    /// The results, each with the size of its game's file if the line gave one.
    pub fn results(self) -> impl Iterator<Item = (Option<u64>, GameResult)> {
        self.0.into_values().map(|old| (old.bytes, old.into()))
    }
}
