//! Playing a range of deals on every core.

use std::io;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use rayon::prelude::*;

use super::attempt::Allowance;
use super::record::{DealId, GameId, GameStatus, Record, RecordError, SOLVER, Series};
use super::tally::Tally;
use crate::engine::spider::players::{PLAYERS, Player};
use crate::engine::spider::solver::{DEFAULT_MEGABYTES, Resources, Verdict, solve};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{Board, DealNumber, Move, Setup, Variant};

#[derive(Clone, Copy, Debug)]
pub enum Contestant {
    Solver,
    Fair(Player),
}

impl Contestant {
    pub fn built_in() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Solver).chain(PLAYERS.iter().copied().map(Self::Fair))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::built_in().find(|contestant| contestant.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Solver => SOLVER,
            Self::Fair(player) => player.name,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SurveyError {
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Threads(#[from] rayon::ThreadPoolBuildError),
    /// A finished game could not be stored.
    #[error(transparent)]
    Output(io::Error),
}

pub struct Survey {
    pub variant: Variant,
    pub series: Series,
    pub numbers: RangeInclusive<u64>,
    pub contestants: Vec<Contestant>,
    pub allowance: Allowance,
    pub threads: usize,
}

impl Survey {
    pub fn games(&self) -> u64 {
        (self.numbers.end() + 1 - self.numbers.start())
            .saturating_mul(self.contestants.len() as u64)
    }

    pub fn includes(&self, id: &GameId) -> bool {
        (id.variant, id.deal.series) == (self.variant, self.series)
            && self.numbers.contains(&id.deal.number)
            && self.contestants.iter().any(|who| who.name() == id.player)
    }

    /// Plays the games that `earlier` lacks, passes each to `store` as it ends, and returns the
    /// tally of the whole survey.
    pub fn run(
        &self,
        earlier: &Tally,
        store: impl FnMut(&Record) -> io::Result<()> + Send,
    ) -> Result<Tally, SurveyError> {
        let shared = Mutex::new((earlier.clone(), store));
        let deals = self.numbers.clone().map(|number| DealId { series: self.series, number });
        let games = deals.flat_map(|deal| self.contestants.iter().map(move |&who| (who, deal)));
        let waiting = games.filter(|&(who, deal)| {
            let id = GameId { variant: self.variant, player: who.name().into(), deal };
            earlier.needs(&id, self.allowance)
        });
        let play_and_count = |(who, deal)| -> Result<(), SurveyError> {
            let record = self.play(who, deal);
            let game = record.check()?;
            let (tally, store) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
            store(&record).map_err(SurveyError::Output)?;
            Ok(tally.add(game)?)
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build()?;
        pool.install(|| waiting.par_bridge().try_for_each(play_and_count))?;
        Ok(shared.into_inner().unwrap_or_else(PoisonError::into_inner).0)
    }

    fn play(&self, who: Contestant, DealId { series, number }: DealId) -> Record {
        let seed = if let Series::Shuffled { seed } = series { Some(seed) } else { None };
        let board = match seed {
            Some(seed) => Board::shuffled(&mut SeededRng::branch(seed, number), self.variant),
            None => Board::numbered(DealNumber::wrapping(number - 1), self.variant),
        };
        let setup = seed.map(|_| Setup::from(&board));
        let started = Instant::now();
        let (result, moves, nodes) = match who {
            Contestant::Solver => self.solve(&board),
            Contestant::Fair(player) => {
                let (moves, end) = player.play_out(board);
                let is_won = end.visible().is_won();
                (if is_won { GameStatus::Won } else { GameStatus::Lost }, moves, None)
            }
        };
        Record {
            deal: seed.is_none().then_some(number as u32),
            seed,
            index: seed.map(|_| number),
            columns: setup.as_ref().map(Setup::column_texts),
            stock: setup.as_ref().map(Setup::stock_texts),
            suits: Some(self.variant.suits.count()),
            rules: Some(self.variant.dealing.to_string()),
            player: who.name().into(),
            result,
            seconds: started.elapsed().as_micros() as f64 / 1e6,
            moves: moves.iter().map(Move::to_string).collect(),
            budget: (result == GameStatus::Unknown).then_some(self.allowance),
            nodes,
        }
    }

    /// The result, the winning line, and for an unknown the nodes spent.
    fn solve(&self, board: &Board) -> (GameStatus, Vec<Move>, Option<u64>) {
        let megabytes = self.allowance.megabytes.unwrap_or(DEFAULT_MEGABYTES);
        let budget = self.allowance.budget();
        match solve(board, &budget, Resources { threads: 1, megabytes }) {
            Verdict::Winnable(line) => (GameStatus::Won, line, None),
            Verdict::Unwinnable => (GameStatus::Lost, Vec::new(), None),
            Verdict::Unknown => (GameStatus::Unknown, Vec::new(), Some(budget.spent())),
        }
    }
}
