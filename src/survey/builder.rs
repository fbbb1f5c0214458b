//! The library's way to set up and run a survey.

use std::io;
use std::ops::RangeInclusive;

use super::contestant::{Contestant, ContestantError};
use super::deal::Series;
use super::report::Report;
use super::review::ReviewQueue;
use super::run::{Schedule, SurveyError};
use super::strategy::{BuiltIn, Strategy};
use super::tally::Tally;
use crate::engine::budget::Budget;
use crate::rules::spider::{DealNumber, Variant};

/// A set of deals, and the players who will each play all of them.
#[must_use]
pub struct Survey {
    schedule: Schedule,
    has_review: bool,
    /// The first name that could not be used, which `run` reports.
    bad_name: Option<ContestantError>,
}

/// Why a survey stopped, such as an illegal move. The message names the player and the deal.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(SurveyError);

impl Survey {
    /// A survey of a range of numbered deals, with both ends included.
    pub fn numbered(deals: RangeInclusive<DealNumber>, variant: Variant) -> Self {
        Self::new(Series::Numbered, deals.start().get().into()..=deals.end().get().into(), variant)
    }

    /// A survey of uniformly shuffled decks: the same ones as `--random COUNT --seed SEED`.
    pub fn shuffled(count: u32, seed: u64, variant: Variant) -> Self {
        Self::new(Series::Shuffled { seed }, 1..=count.into(), variant)
    }

    fn new(series: Series, numbers: RangeInclusive<u64>, variant: Variant) -> Self {
        let schedule = Schedule {
            variant,
            series,
            numbers,
            contestants: Vec::new(),
            budget: Budget::nodes(0),
            threads: 0,
        };
        Self { schedule, has_review: false, bad_name: None }
    }

    /// Adds a strategy of your own, under a name that no other player has. `new` is called to make
    /// a fresh strategy for each game.
    pub fn strategy<S: Strategy>(
        mut self,
        name: &str,
        new: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        match Contestant::strategy(name, new) {
            Ok(contestant) => self.schedule.contestants.push(contestant),
            Err(error) => self.bad_name = self.bad_name.or(Some(error)),
        }
        self
    }

    /// Adds a built-in player.
    pub fn player(mut self, player: BuiltIn) -> Self {
        self.schedule.contestants.push(Contestant::player(player));
        self
    }

    /// Adds the solver, with this budget for each deal.
    pub fn solver(mut self, budget: Budget) -> Self {
        self.schedule.contestants.push(Contestant::solver());
        self.schedule.budget = budget;
        self
    }

    /// Sets the number of threads. Zero, which is the default, uses every core.
    pub fn threads(mut self, threads: usize) -> Self {
        self.schedule.threads = threads;
        self
    }

    /// Also grades every decision of the fair players, which is slow.
    pub fn with_review(self) -> Self {
        Self { has_review: true, ..self }
    }

    /// Plays every game.
    ///
    /// # Errors
    /// Fails if a player makes an illegal move, or has a name that is empty or already taken.
    pub fn run(self) -> Result<Report, Error> {
        if let Some(error) = self.bad_name {
            return Err(Error(error.into()));
        }
        let mut queue = ReviewQueue::default();
        let played = self.schedule.run(&Tally::default(), |record| {
            if self.has_review { queue.add(record).map_err(io::Error::other) } else { Ok(()) }
        });
        let report = played.map_err(Error)?.report();
        let reviews =
            queue.review(self.schedule.threads, || ()).map_err(|error| Error(error.into()))?;
        Ok(report.with_reviews(&reviews))
    }
}
