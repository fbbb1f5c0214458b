//! One try at a game: its clock, its aids and its result. Undo takes none of this back.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::advised::Advised;
use super::result::{Aid, Category, Daily, GameResult};
use crate::rules::rng::splitmix64;
use crate::rules::spider;

/// How a game was begun. A new ordinary game takes the place of the last ordinary one, and a new
/// companion that of the last companion. Dailies and files take no other game's place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    #[default]
    Ordinary,
    Daily,
    Companion,
    File,
}

impl Origin {
    /// A file with unknown cards follows a game that is played elsewhere.
    pub fn of_file(game: &spider::Game) -> Self {
        if game.history.start().unknown_cards() > 0 { Self::Companion } else { Self::File }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    /// It names the game's file, and the records take one result for each id.
    pub id: u64,
    pub origin: Origin,
    pub time: Duration,
    pub aids: BTreeSet<Aid>,
    pub advised: Advised,
    /// Once a move is made, giving the game up is a loss.
    pub is_started: bool,
    /// The day of the latest move.
    pub date: Option<Date>,
    /// The deal was chosen because the solver has won it.
    pub is_known_winnable: bool,
    pub daily: Option<Daily>,
    /// How it ended, or stood when it was last given up. The records are made of these.
    pub result: Option<GameResult>,
}

impl Attempt {
    /// The id fits the integers of TOML and of JavaScript.
    pub fn new(seed: u64, origin: Origin) -> Self {
        let is_from_outside = matches!(origin, Origin::Companion | Origin::File);
        let aids = BTreeSet::from_iter(is_from_outside.then_some(Aid::File));
        Self { id: seed >> 11, origin, aids, ..Self::default() }
    }

    /// The first try at a daily. Its id depends only on which daily it is, so two windows or two
    /// machines that begin it are playing one game.
    pub fn at_daily(date: Date, category: &Category, today: Date) -> Self {
        let suits = match category {
            Category::Spider { suits } => *suits as u64,
            Category::Hangman { .. } => 0,
        };
        let day = date.duration_since(Date::MIN).as_hours() as u64;
        let daily = Some(Daily { date, is_late: date < today });
        Self { daily, ..Self::new(splitmix64(splitmix64(day) ^ suits), Origin::Daily) }
    }

    /// It has its final result, so neither giving it up nor ending it again counts.
    pub fn has_ended(&self) -> bool {
        self.result.as_ref().is_some_and(GameResult::is_final)
    }

    /// Whether the game has been neither played nor looked into, so that nothing of it need be kept.
    pub fn is_untouched(&self) -> bool {
        !self.is_started && self.aids.is_empty() && self.result.is_none()
    }

    /// A companion is in progress before its first move, because its cards were typed in.
    pub fn is_in_progress(&self) -> bool {
        (self.is_started || self.origin == Origin::Companion) && !self.has_ended()
    }

    /// Taken up on `today`. A daily of an earlier day is late from now on.
    pub fn resumed(self, today: Date) -> Self {
        let is_late = |daily: Daily| daily.is_late || (daily.date < today && !self.has_ended());
        Self { daily: self.daily.map(|daily| Daily { is_late: is_late(daily), ..daily }), ..self }
    }

    /// After a move on `today`. A daily that runs past midnight is not late until the day after.
    pub fn after_move(self, today: Date) -> Self {
        let yesterday = today.yesterday().unwrap_or(today);
        Self { is_started: true, date: Some(today), ..self.resumed(yesterday) }
    }

    /// What to tell a player whose table still has the daily of an earlier day.
    pub fn news_of_daily(&self, today: Date) -> Option<String> {
        let day = self.daily.filter(|daily| daily.date < today)?.date.strftime("%-d %B");
        Some(format!("This daily is from {day}. Today has a new one, in the menu's calendar."))
    }

    /// Adds a result, which replaces the one that it has unless that is final.
    pub fn record(&mut self, result: GameResult) {
        self.result = self.result.take().into_iter().chain([result]).reduce(GameResult::merged);
    }

    /// All that two versions of one attempt know.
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

    /// A second try under another id, for a version that cannot be merged with `original`. The id
    /// follows from the old one, so the same version lands in the same file if it comes again.
    pub fn forked_from(self, original: &Self) -> Self {
        let id = splitmix64(self.id) >> 11;
        let aids: BTreeSet<Aid> = self.aids.into_iter().chain([Aid::Replay]).collect();
        let result = self.result.filter(|result| Some(result) != original.result.as_ref());
        let own = |result| GameResult { attempt: id, aids: aids.clone(), daily: None, ..result };
        Self { id, result: result.map(own), aids, daily: None, ..self }
    }
}
