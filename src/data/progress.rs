//! The player's rating and habits in Spider, worked out from the reviews of past games.
//!
//! Each reviewed game leaves a small summary, a [`Coaching`], in its result. This module adds up
//! the recent summaries, separately for each number of suits.

use serde::Serialize;

use super::records::Records;
use super::report::Coaching;
use super::result::{Aid, Category, GameResult};
use crate::engine::spider::coach::{Habit, Habits, Misses, Mistake, RATED_GAMES, Strength};
use crate::rules::spider::Suits;
use crate::text::counted;

/// A game with fewer moves than this is reviewed only if the player asks.
const MIN_MOVES_TO_REVIEW: usize = 20;
/// Habits are counted over this many games. That is also enough for the current rating and for the
/// earlier rating that it is compared with.
const RECENT_GAMES: usize = 2 * RATED_GAMES;
/// The number of games that the chart of the rating covers.
const CHART_GAMES: usize = 40;

/// A position in a past game where the player made a mistake, to be offered as an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissedPosition {
    pub attempt: u64,
    pub decision: usize,
}

impl MissedPosition {
    /// The name under which the exercise is saved once it has been passed, alongside the lessons.
    pub fn id(self) -> String {
        format!("{}-{}", self.attempt, self.decision)
    }
}

/// The player's strength and habits with one number of suits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The current rating, or `None` until a reviewed game has a decision to rate.
    pub strength: Option<Strength>,
    /// The rating from the games before those that `strength` is based on.
    pub earlier: Option<Strength>,
    /// The estimated win rate after each game, oldest first.
    pub trend: Vec<f64>,
    /// The player's kinds of mistake, starting with the one that is furthest above typical.
    pub habits: Vec<HabitRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct HabitRow {
    pub kind: Mistake,
    #[serde(flatten)]
    pub habit: Habit,
    /// How often a typical player would have made this mistake in the same number of decisions.
    pub usual: u32,
}

impl HabitRow {
    /// The player's count beside the typical count, such as "14 times, typical 4".
    pub fn frequency(&self) -> String {
        format!("{}, typical {}", counted(self.habit.count as usize, "time"), self.usual)
    }
}

impl Progress {
    pub fn sentence(&self) -> Option<String> {
        Some(self.strength?.sentence(self.earlier))
    }

    pub fn has_trend(&self) -> bool {
        self.trend.len() > 1
    }
}

impl Records {
    /// The ids of the recent games that still need a review: they have none, or one in an older
    /// format that a rating cannot use. For each number of suits, the latest game comes first.
    pub fn unreviewed(&self) -> impl Iterator<Item = u64> {
        Suits::ALL.into_iter().flat_map(|suits| {
            let recent = self.rateable_games(suits).rev().take(RECENT_GAMES);
            let wanted =
                recent.filter(|game| !game.is_rated() && game.moves >= MIN_MOVES_TO_REVIEW);
            let ids = wanted.map(|game| game.attempt);
            ids.filter(|&id| self.has_moves(id) && !self.is_in_progress(id))
        })
    }

    pub fn progress(&self, suits: Suits) -> Progress {
        let games = self.rateable_games(suits).filter_map(|game| game.coaching()?.misses);
        let games: Vec<Misses> = games.filter(|misses| misses.decisions > 0).collect();
        let strength_after = |count: usize| Strength::of(suits, &games[..count]);
        let counts = games.len().saturating_sub(CHART_GAMES) + 1..=games.len();
        Progress {
            strength: strength_after(games.len()),
            earlier: strength_after(games.len().saturating_sub(RATED_GAMES)),
            trend: counts.filter_map(strength_after).map(|strength| strength.win_rate).collect(),
            habits: self.habits(suits),
        }
    }

    /// The kinds of mistake in recent games, starting with the one that is furthest above typical.
    pub fn habits(&self, suits: Suits) -> Vec<HabitRow> {
        let reviews = || self.recent_reviews(suits).map(|(_, review)| review);
        let habits: Habits = reviews().flat_map(|review| review.habits.iter()).collect();
        let Misses { decisions, .. } = reviews().filter_map(|review| review.misses).sum();
        let usual = |kind: Mistake| kind.usual(suits, decisions).round() as u32;
        let row = |(kind, habit)| HabitRow { kind, habit, usual: usual(kind) };
        habits.ranked(suits, decisions).into_iter().map(row).collect()
    }

    /// The positions where the player made this kind of mistake, starting with the latest game.
    pub fn missed(&self, suits: Suits, kind: Mistake) -> impl Iterator<Item = MissedPosition> {
        self.recent_reviews(suits).flat_map(move |(attempt, review)| {
            let of_kind = review.missed.iter().filter(move |&&(_, mistake)| mistake == kind);
            of_kind.map(move |&(decision, _)| MissedPosition { attempt, decision })
        })
    }

    /// Whether any game with this number of suits can count towards a rating.
    pub fn has_rateable_games(&self, suits: Suits) -> bool {
        self.rateable_games(suits).next().is_some()
    }

    /// The recent reviews, each with its game's id, starting with the latest.
    fn recent_reviews(&self, suits: Suits) -> impl Iterator<Item = (u64, &Coaching)> {
        let reviews = self.rateable_games(suits).rev();
        reviews.filter_map(|game| Some((game.attempt, game.coaching()?))).take(RECENT_GAMES)
    }

    /// The games that show how well the player plays: the player is known to have made the moves,
    /// and cannot have known the hidden cards.
    fn rateable_games(&self, suits: Suits) -> impl DoubleEndedIterator<Item = &GameResult> {
        let category = Category::Spider { suits: suits.count() };
        self.results().iter().filter(move |game| {
            let knew_cards =
                [Aid::Debug, Aid::Solver, Aid::Replay].iter().any(|aid| game.aids.contains(aid));
            let has_author = game.spider().is_some_and(|spider| spider.played_by.is_some());
            game.category() == category && has_author && game.is_earned() && !knew_cards
        })
    }
}
