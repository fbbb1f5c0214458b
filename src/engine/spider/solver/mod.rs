//! The solver, which sees every card.
//!
//! It alternates passes of a beam, each wider than the last, with turns of an exhaustive search.
//! The beam finds nearly every win. A loss is proven by a deadlock, by the loose game, or by the
//! exhaustive search.

mod agenda;
pub mod beam;
pub mod cost;
mod deadlock;
mod loose;
mod movegen;
mod proof;
mod stacks;
pub mod weights;

#[cfg(test)]
mod tests;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use self::beam::{Beam, PassConfig, PassOutcome};
use self::cost::CostTables;
use self::deadlock::is_deadlocked;
use self::proof::{ProofOutcome, Prover};
use self::weights::Weights;
use super::packed::{Deck, Packed, PackedMove};
use super::shorten::shorten_win;
use crate::engine::budget::{Limiter, Stopped};
use crate::rules::rng::{SeededRng, splitmix64};
use crate::rules::spider::{Board, Move};

/// The width of the first pass: the narrowest that still wins most deals.
const OPENING_WIDTH: usize = 16;
const BASE_WIDTH: f64 = 20.0;
const WIDENING: f64 = 1.3;
/// Roughly the memory that one pass needs for each unit of its width.
const BYTES_PER_WIDTH: usize = 8_000;
/// This many passes run on one thread. They win most deals, and for them starting threads would
/// cost more than it saves.
const PASSES_ALONE: u64 = 4;
/// This many passes use the tuned weights. Each later pass has its own perturbed weights, and the
/// beam widens more slowly.
const TUNED_PASSES: u64 = 8;
const PASSES_PER_WIDENING: u64 = 4;

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// The position is won by this line, which has been replayed through the rules.
    Winnable(Vec<Move>),
    /// The position is proven lost.
    Unwinnable,
    Unknown,
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        self.into()
    }

    pub fn line(&self) -> &[Move] {
        match self {
            Self::Winnable(line) => line,
            _ => &[],
        }
    }
}

/// Decides whether `board` can be won. With one thread and a budget in nodes, the same board
/// always gets the same answer. A board with `??` cards is always unknown.
pub fn solve(board: &Board, limiter: &Limiter) -> Verdict {
    if board.unknown_cards() > 0 {
        return Verdict::Unknown;
    }
    let (deck, start) = Packed::of_board(board);
    match search(&deck, start, limiter) {
        Some(Answer::Won(moves)) => {
            let line = shorten_win(&deck, start, moves);
            let replays = board.is_won_by(&line);
            debug_assert!(replays, "the solver and the rules disagree");
            if replays { Verdict::Winnable(line) } else { Verdict::Unknown }
        }
        Some(Answer::Lost) => Verdict::Unwinnable,
        None => Verdict::Unknown,
    }
}

/// The cost tables for each number of deals left.
pub fn costs(weights: &Weights, start: Packed) -> Vec<CostTables> {
    (0..=start.deals_left).map(|deals| CostTables::new(weights, deals)).collect()
}

enum Answer {
    Won(Vec<PackedMove>),
    Lost,
}

fn search(deck: &Deck, start: Packed, limiter: &Limiter) -> Option<Answer> {
    if is_deadlocked(deck, &start) {
        return Some(Answer::Lost);
    }
    let (bytes, threads) = (limiter.budget.bytes(), limiter.budget.threads);
    let shared = Shared {
        deck,
        start,
        costs: costs(Weights::tuned(), start),
        limiter,
        bytes_per_beam: bytes / 2 / threads.max(1),
        passes: AtomicU64::new(0),
        answer: OnceLock::new(),
    };
    let mut leader = Worker {
        beam: Beam::default(),
        prover: Some(Prover::new(deck, start, &shared.costs, bytes / 3)),
    };
    if (0..PASSES_ALONE).try_for_each(|_| shared.take_turn(&mut leader)).is_ok() {
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // A thread that cannot start only makes the search slower.
                let helper = || shared.work(Worker { beam: Beam::default(), prover: None });
                std::thread::Builder::new().spawn_scoped(scope, helper).ok();
            }
            shared.work(leader);
        });
    }
    shared.answer.into_inner()
}

/// What the threads of one search share.
struct Shared<'a> {
    deck: &'a Deck,
    start: Packed,
    costs: Vec<CostTables>,
    limiter: &'a Limiter,
    bytes_per_beam: usize,
    passes: AtomicU64,
    answer: OnceLock<Answer>,
}

struct Worker<'a> {
    beam: Beam,
    prover: Option<Prover<'a>>,
}

impl Shared<'_> {
    fn work(&self, mut worker: Worker) {
        while self.take_turn(&mut worker).is_ok() {}
    }

    /// Runs one pass of the beam, and then a turn of the exhaustive search if this worker has it.
    fn take_turn(&self, worker: &mut Worker) -> Result<(), Stopped> {
        let spend = |nodes| {
            if self.answer.get().is_some() { Err(Stopped) } else { self.limiter.spend(nodes) }
        };
        let pass = self.passes.fetch_add(1, Ordering::Relaxed);
        let widest = (self.bytes_per_beam / BYTES_PER_WIDTH).max(1);
        let widenings =
            pass.min(TUNED_PASSES) + pass.saturating_sub(TUNED_PASSES) / PASSES_PER_WIDENING;
        let width = (0..widenings.min(64)).fold(BASE_WIDTH, |width, _| width * WIDENING) as usize;
        let width = if pass == 0 { OPENING_WIDTH } else { width };
        let (deck, start, width) = (self.deck, self.start, width.min(widest));
        let perturbed = (pass >= TUNED_PASSES)
            .then(|| costs(&Weights::tuned().perturbed(&mut SeededRng::new(pass)), start));
        let costs = perturbed.as_ref().unwrap_or(&self.costs);
        let config = PassConfig {
            deck,
            start,
            costs,
            width,
            seed: splitmix64(pass),
            max_bytes: self.bytes_per_beam,
        };
        let is_exhausted = match worker.beam.pass(&config, &spend)? {
            PassOutcome::Won(line) => return self.finish(Answer::Won(line)),
            PassOutcome::Failed { was_pruned } => !was_pruned,
            PassOutcome::OutOfMemory => {
                worker.beam = Beam::default();
                false
            }
        };
        // A proof is feasible late in the game, or where the beam found few positions, so it gets
        // more work there.
        let effort = if is_exhausted || start.deals_left <= 1 { 100 } else { 2 };
        let Some(prover) = &mut worker.prover else { return spend(1) };
        match prover.resume(width as u64 * effort, &spend)? {
            ProofOutcome::Won(line) => return self.finish(Answer::Won(line)),
            ProofOutcome::Lost => return self.finish(Answer::Lost),
            ProofOutcome::OutOfMemory => worker.prover = None,
            ProofOutcome::Paused => {}
        }
        Ok(())
    }

    fn finish(&self, answer: Answer) -> Result<(), Stopped> {
        self.answer.get_or_init(|| answer);
        Err(Stopped)
    }
}
