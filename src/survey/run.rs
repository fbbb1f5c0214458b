//! Playing a range of deals on every core.

use std::io;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use rayon::prelude::*;

use super::contestant::{Contestant, ContestantError};
use super::deal::{Deal, DealId, Series};
use super::record::{GameId, GameStatus, Record, RecordError};
use super::strategy::Ending;
use super::tally::Tally;
use crate::engine::budget::{Budget, Cancel};
use crate::rules::spider::{DealNumber, Move, Setup, Variant};

#[derive(Debug, thiserror::Error)]
pub enum SurveyError {
    #[error(transparent)]
    Contestant(#[from] ContestantError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Threads(#[from] rayon::ThreadPoolBuildError),
    /// A finished game could not be stored.
    #[error(transparent)]
    Output(io::Error),
}

/// Every game of a survey: each contestant on each deal.
pub struct Schedule {
    pub variant: Variant,
    pub series: Series,
    pub numbers: RangeInclusive<u64>,
    pub contestants: Vec<Contestant>,
    pub budget: Budget,
    /// The number of threads. Zero uses every core.
    pub threads: usize,
}

impl Schedule {
    pub fn games(&self) -> u64 {
        (self.numbers.end() + 1 - self.numbers.start())
            .saturating_mul(self.contestants.len() as u64)
    }

    pub fn includes(&self, id: &GameId) -> bool {
        (id.variant, id.deal.series) == (self.variant, self.series)
            && self.numbers.contains(&id.deal.number)
            && self.contestants.iter().any(|contestant| contestant.name == id.player)
    }

    /// Plays the games that `earlier` lacks, passes each to `store` as it ends, and returns the
    /// tally of the whole survey. The first failure stops every thread.
    pub fn run(
        &self,
        earlier: &Tally,
        store: impl FnMut(&Record) -> io::Result<()> + Send,
    ) -> Result<Tally, SurveyError> {
        self.check_names()?;
        let shared = Mutex::new((earlier.clone(), store));
        let failure = Cancel::default();
        let deals = self.numbers.clone().map(|number| DealId { series: self.series, number });
        let games = deals
            .flat_map(|deal| self.contestants.iter().map(move |contestant| (contestant, deal)));
        let waiting = games.filter(|&(contestant, deal)| {
            let id = GameId { variant: self.variant, player: contestant.name.clone(), deal };
            earlier.needs(&id, self.budget)
        });
        let play_and_count = |(contestant, deal)| -> Result<(), SurveyError> {
            let record = self.play(contestant, deal, &failure)?;
            if failure.is_raised() {
                // The game may have been cut short.
                return Ok(());
            }
            let game = record.check()?;
            let (tally, store) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
            store(&record).map_err(SurveyError::Output)?;
            Ok(tally.add(game)?)
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build()?;
        pool.install(|| {
            waiting
                .par_bridge()
                .try_for_each(|game| play_and_count(game).inspect_err(|_| failure.raise()))
        })?;
        Ok(shared.into_inner().unwrap_or_else(PoisonError::into_inner).0)
    }

    fn check_names(&self) -> Result<(), ContestantError> {
        for (index, contestant) in self.contestants.iter().enumerate() {
            if self.contestants[..index].iter().any(|other| other.name == contestant.name) {
                return Err(ContestantError::RepeatedName(contestant.name.clone()));
            }
        }
        Ok(())
    }

    fn play(
        &self,
        contestant: &Contestant,
        DealId { series, number }: DealId,
        cancel: &Cancel,
    ) -> Result<Record, ContestantError> {
        let seed = if let Series::Shuffled { seed } = series { Some(seed) } else { None };
        let deal = match seed {
            Some(seed) => Deal::shuffled(seed, number, self.variant),
            None => Deal::numbered(DealNumber::wrapping(number - 1), self.variant),
        };
        let setup = seed.map(|_| Setup::from(deal.board()));
        let started = Instant::now();
        let played = contestant.play(&deal, self.budget, cancel)?;
        Ok(Record {
            deal: seed.is_none().then_some(number as u32),
            seed,
            index: seed.map(|_| number),
            columns: setup.as_ref().map(Setup::column_texts),
            stock: setup.as_ref().map(Setup::stock_texts),
            suits: Some(self.variant.suits.count()),
            rules: Some(self.variant.dealing.to_string()),
            player: contestant.name.clone(),
            result: played.status,
            seconds: started.elapsed().as_micros() as f64 / 1e6,
            moves: played.moves.iter().map(Move::to_string).collect(),
            budget: (played.status == GameStatus::Unknown).then_some(self.budget),
            nodes: played.nodes,
            stopped: played.ending.filter(|ending| !matches!(ending, Ending::Won | Ending::GaveUp)),
        })
    }
}
