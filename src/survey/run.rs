//! Playing a range of deals on every core.

use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::journal::{Journal, JournalError};
use super::record::{self, Allowance, Entry, Record, SOLVER, Series};
use super::tally::Tally;
use crate::engine::budget::Budget;
use crate::engine::spider::players::Player;
use crate::engine::spider::solver::{DEFAULT_MEGABYTES, Resources, Verdict, solve};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{Board, DealNumber, Move, Setup, Variant};

#[derive(Clone, Copy, Debug)]
pub enum Contestant {
    Solver,
    Fair(Player),
}

impl Contestant {
    pub fn name(self) -> &'static str {
        match self {
            Self::Solver => SOLVER,
            Self::Fair(player) => player.name,
        }
    }
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if name.eq_ignore_ascii_case(SOLVER) {
            return Ok(Self::Solver);
        }
        name.parse()
            .map(Self::Fair)
            .map_err(|error: String| error.replace("choose ", "choose solver, "))
    }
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
    /// Plays whatever `out` does not hold yet, and returns the tally of the whole survey.
    /// `progress` is told how many games are done, and how many there are.
    pub fn run(
        &self,
        out: Option<&Path>,
        progress: impl Fn(u64, u64) + Sync,
    ) -> Result<Tally, JournalError> {
        let mut tally = Tally::default();
        let recall = |record: Record, _: &[u8]| {
            if self.includes(&record.entry()?) { tally.add(record.check()?) } else { Ok(()) }
        };
        let journal = out.map(|path| Journal::resume(path, recall)).transpose()?;
        let earlier = tally.clone();
        let games = (self.numbers.end() + 1 - self.numbers.start())
            .saturating_mul(self.contestants.len() as u64);
        let shared = Mutex::new((tally, journal, earlier.settled(self.allowance)));

        let all = self
            .numbers
            .clone()
            .flat_map(|number| self.contestants.iter().map(move |&who| (who, number)));
        let waiting =
            all.filter(|&(who, number)| earlier.needs(&self.entry(who, number), self.allowance));
        let play_and_note = |(who, number)| -> Result<(), JournalError> {
            let record = self.play(who, number);
            let checked = record.check().map_err(std::io::Error::other)?;
            let (tally, journal, done) =
                &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
            journal.as_mut().map_or(Ok(()), |journal| journal.append(&record))?;
            tally.add(checked).map_err(std::io::Error::other)?;
            *done += 1;
            progress(*done, games);
            Ok(())
        };
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads)
            .build()
            .map_err(std::io::Error::other)?;
        pool.install(|| waiting.par_bridge().try_for_each(play_and_note))?;

        let (tally, journal, _) = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        if let Some((journal, path)) = journal.zip(out).filter(|_| tally.has_retries()) {
            let is_current = |record: &Record| {
                record
                    .entry()
                    .is_ok_and(|entry| !self.includes(&entry) || tally.is_current(&entry, record))
            };
            journal.compact(path, is_current)?;
        }
        Ok(tally)
    }

    fn entry(&self, who: Contestant, number: u64) -> Entry {
        Entry { variant: self.variant, player: who.name().into(), series: self.series, number }
    }

    fn includes(&self, entry: &Entry) -> bool {
        (entry.variant, entry.series) == (self.variant, self.series)
            && self.numbers.contains(&entry.number)
            && self.contestants.iter().any(|who| who.name() == entry.player)
    }

    fn play(&self, who: Contestant, number: u64) -> Record {
        let seed = if let Series::Shuffled { seed } = self.series { Some(seed) } else { None };
        let board = match seed {
            Some(seed) => Board::shuffled(&mut SeededRng::branch(seed, number), self.variant),
            None => Board::numbered(DealNumber::wrapping(number - 1), self.variant),
        };
        let setup = seed.map(|_| Setup::from(&board));
        let started = Instant::now();
        let (result, moves) = self.contest(who, board);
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
            budget: (result == record::Result::Unknown).then_some(self.allowance),
        }
    }

    fn contest(&self, who: Contestant, board: Board) -> (record::Result, Vec<Move>) {
        if let Contestant::Fair(player) = who {
            let (moves, end) = player.play_out(board);
            return (
                if end.visible().is_won() { record::Result::Won } else { record::Result::Lost },
                moves,
            );
        }
        let resources = Resources {
            threads: 1,
            megabytes: self.allowance.megabytes.unwrap_or(DEFAULT_MEGABYTES),
        };
        match solve(&board, &self.allowance.budget(), resources) {
            Verdict::Winnable(line) => (record::Result::Won, line),
            Verdict::Unwinnable => (record::Result::Lost, Vec::new()),
            Verdict::Unknown => (record::Result::Unknown, Vec::new()),
        }
    }
}

impl Allowance {
    /// A budget whose clock starts now.
    pub fn budget(self) -> Budget {
        let budget = self.nodes.map_or_else(Budget::unlimited, Budget::of_nodes);
        match self.seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
            Some(time) => budget.within(time),
            None => budget,
        }
    }
}
