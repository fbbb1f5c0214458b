//! An attempt: one try at a game, with its clock, the help that was used, and its result.
//!
//! A `Game` holds the cards and the moves, and undo can take any move back. An [`Attempt`] holds
//! what undo must not take back. For example, a player who asks for a hint and then undoes to the
//! start has the first board again, but the attempt still lists the hint and the time spent.
//!
//! Restarting a deal begins a new attempt. Giving a game up and taking it up again later continues
//! the same attempt.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::advised::Advised;
use super::result::{Aid, Category, Daily, GameResult};
use crate::rules::rng::splitmix64;
use crate::rules::spider;

/// How a game was begun, which decides what it replaces.
///
/// A new ordinary game gives up the last ordinary game, and a new companion game gives up the last
/// companion game. A daily or a game from a file gives up nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    #[default]
    Ordinary,
    Daily,
    /// The player types in the cards of a game that is being played outside Parlour.
    Companion,
    File,
}

impl Origin {
    /// The origin of a game that was read from a file. A file with unknown cards is a companion
    /// game.
    pub fn of_file(game: &spider::Game) -> Self {
        if game.history.start().unknown_cards() > 0 { Self::Companion } else { Self::File }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    /// The id names the game's file, and the records hold one result for each id.
    pub id: u64,
    pub origin: Origin,
    pub time: Duration,
    pub aids: BTreeSet<Aid>,
    pub advised: Advised,
    /// Whether the player has made a move. From then on, giving the game up is a loss.
    pub is_started: bool,
    /// The day of the latest move.
    pub date: Option<Date>,
    /// Whether the deal was chosen because the solver has won it.
    pub is_known_winnable: bool,
    pub daily: Option<Daily>,
    /// How the game ended, or how it stood when it was last given up. The records are built from
    /// these results.
    pub result: Option<GameResult>,
}

impl Attempt {
    /// The id is the top 53 bits of `seed`, so that both TOML and JavaScript can hold it exactly.
    pub fn new(seed: u64, origin: Origin) -> Self {
        let is_from_outside = matches!(origin, Origin::Companion | Origin::File);
        let aids = BTreeSet::from_iter(is_from_outside.then_some(Aid::File));
        Self { id: seed >> 11, origin, aids, ..Self::default() }
    }

    /// The first try at a daily. The id depends only on the date, the game and the number of suits,
    /// so two windows or machines that begin the same daily share one attempt.
    pub fn at_daily(date: Date, category: &Category, today: Date) -> Self {
        let suits = match category {
            Category::Spider { suits } => *suits as u64,
            Category::Hangman { .. } => 0,
        };
        let day = date.duration_since(Date::MIN).as_hours() as u64;
        let daily = Some(Daily { date, is_late: date < today });
        Self { daily, ..Self::new(splitmix64(splitmix64(day) ^ suits), Origin::Daily) }
    }

    /// Whether the attempt has its final result. Nothing that the player does afterwards changes
    /// the outcome.
    pub fn has_ended(&self) -> bool {
        self.result.as_ref().is_some_and(GameResult::is_final)
    }

    /// Whether the player has neither moved nor used any help, so that there is nothing to keep.
    pub fn is_untouched(&self) -> bool {
        !self.is_started && self.aids.is_empty() && self.result.is_none()
    }

    /// Whether there is a game to come back to. A companion game counts even before its first move,
    /// because the player has typed in its cards.
    pub fn is_in_progress(&self) -> bool {
        (self.is_started || self.origin == Origin::Companion) && !self.has_ended()
    }

    /// The attempt when it is resumed on `today`. An unfinished daily of an earlier day becomes
    /// late.
    pub fn resumed(self, today: Date) -> Self {
        let is_late = |daily: Daily| daily.is_late || (daily.date < today && !self.has_ended());
        Self { daily: self.daily.map(|daily| Daily { is_late: is_late(daily), ..daily }), ..self }
    }

    /// The attempt after a move on `today`. One sitting may run past midnight, so a move makes a
    /// daily late only if the daily is older than yesterday's.
    pub fn after_move(self, today: Date) -> Self {
        let yesterday = today.yesterday().unwrap_or(today);
        Self { is_started: true, date: Some(today), ..self.resumed(yesterday) }
    }

    /// A notice for a player who still has an earlier day's daily on the table.
    pub fn news_of_daily(&self, today: Date) -> Option<String> {
        let day = self.daily.filter(|daily| daily.date < today)?.date.strftime("%-d %B");
        Some(format!("This daily is from {day}. Today has a new one, in the menu's calendar."))
    }

    /// Records a result. If the attempt has one already, [`GameResult::merged`] decides which
    /// stands.
    pub fn record(&mut self, result: GameResult) {
        self.result = self.result.take().into_iter().chain([result]).reduce(GameResult::merged);
    }

    /// Combines two versions of one attempt. Help that was used in either counts in both.
    pub fn merged(self, other: &Self) -> Self {
        let is_late = [self.daily, other.daily].iter().flatten().any(|daily| daily.is_late);
        let results = self.result.into_iter().chain(other.result.clone());
        Self {
            time: self.time.max(other.time),
            aids: &self.aids | &other.aids,
            advised: self.advised.merged(&other.advised),
            is_started: self.is_started || other.is_started,
            date: self.date.max(other.date),
            daily: self.daily.or(other.daily).map(|daily| Daily { is_late, ..daily }),
            result: results.reduce(GameResult::merged),
            ..self
        }
    }

    /// Turns this version into a separate attempt, because it cannot be merged with `original`.
    /// That happens, for example, when two windows have typed different cards into one companion
    /// game.
    ///
    /// The new attempt counts as a second try. Its id is derived from the old id, so if the same
    /// version turns up again, it lands in the same file.
    pub fn forked_from(self, original: &Self) -> Self {
        let id = splitmix64(self.id) >> 11;
        let aids: BTreeSet<Aid> = self.aids.into_iter().chain([Aid::Replay]).collect();
        let result = self.result.filter(|result| Some(result) != original.result.as_ref());
        let for_fork =
            |result| GameResult { attempt: id, aids: aids.clone(), daily: None, ..result };
        Self { id, result: result.map(for_fork), aids, daily: None, ..self }
    }
}
