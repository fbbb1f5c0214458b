//! What the reviews of past games say about the player.

use super::records::Records;
use super::result::{Aid, Category, GameResult};
use crate::engine::spider::coach::{self, Evidence, Habit, Mistake, Rating, Skill};
use crate::rules::spider::Suits;

/// A game that was left sooner is reviewed only on request.
const MIN_MOVES: usize = 20;
/// How far back the chart goes, and the search for positions to practise.
const GAMES_SHOWN: usize = 40;

/// One of the player's own positions to practise on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missed {
    pub attempt: u64,
    pub decision: usize,
}

impl Missed {
    /// Its name among the lessons that have been passed.
    pub fn id(self) -> String {
        format!("{}-{}", self.attempt, self.decision)
    }
}

/// The player's level and habits with one number of suits.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub rating: Rating,
    /// The level after each game, oldest first.
    pub levels: Vec<Skill>,
    /// The costliest first.
    pub habits: Vec<(Mistake, Habit)>,
}

impl Records {
    /// A recent game that has no review, the latest first.
    pub fn unreviewed(&self) -> impl Iterator<Item = u64> {
        Suits::ALL.into_iter().flat_map(|suits| {
            let recent = self.own_games(suits).rev().take(coach::RECENT_GAMES);
            let wanted = recent.filter(|it| it.coaching().is_none() && it.moves >= MIN_MOVES);
            wanted.map(|it| it.attempt).filter(|&id| self.has_moves(id) && !self.is_in_progress(id))
        })
    }

    /// `None` until a reviewed game holds some evidence.
    pub fn progress(&self, suits: Suits) -> Option<Progress> {
        let games = self.own_games(suits).filter_map(GameResult::coaching);
        let games: Vec<Evidence> = games.map(|coaching| coaching.evidence.clone()).collect();
        let counts = games.len().saturating_sub(GAMES_SHOWN) + 1..=games.len();
        let level = |count: usize| Some(coach::rating(suits, &games[..count])?.level);
        Some(Progress {
            rating: coach::rating(suits, &games)?,
            levels: counts.filter_map(level).collect(),
            habits: coach::habits(&games).costliest(),
        })
    }

    pub fn missed(&self, suits: Suits, kind: Mistake) -> impl Iterator<Item = Missed> {
        self.own_games(suits).rev().take(GAMES_SHOWN).flat_map(move |result| {
            let all = result.coaching().into_iter().flat_map(|coaching| &coaching.missed);
            all.filter(move |it| it.1 == kind)
                .map(|&(decision, _)| Missed { attempt: result.attempt, decision })
        })
    }

    /// The games that the player is known to have played, and without knowing their cards.
    fn own_games(&self, suits: Suits) -> impl DoubleEndedIterator<Item = &GameResult> {
        let category = Category::Spider { suits: suits.count() };
        self.results().iter().filter(move |it| {
            let knew_cards =
                [Aid::Debug, Aid::Solver, Aid::Replay].iter().any(|aid| it.aids.contains(aid));
            let has_author = it.spider().is_some_and(|spider| spider.played_by.is_some());
            it.category() == category && has_author && it.is_earned() && !knew_cards
        })
    }
}
