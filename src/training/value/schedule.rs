//! What a training run does, and how that changes as it goes.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::rules::spider::Suits;

/// The first learning rate of a run from scratch, and of a run that refines weights. A trained
/// network loses strength at the higher rate.
const RATE_FROM_SCRATCH: f32 = 0.002;
const REFINING_RATE: f32 = 0.0003;
/// The share of the learning rate that is left at the end.
const LAST_RATE: f32 = 0.15;
/// A run from scratch warms up for this share of its games.
const WARM_UP: f32 = 0.18;
/// At the start of the warm-up a game is trained on this many times as often as after it.
const FIRST_PASSES: f32 = 3.0;
/// The share of the search budget that an untrained network gets.
const FIRST_POSITIONS: f32 = 0.3;
/// A run from scratch learns only from this share of its games so far, keeping the latest.
const RECENT: f32 = 0.4;

#[derive(Clone, Debug, PartialEq, clap::Args, Serialize, Deserialize)]
pub struct TrainingSchedule {
    /// Weights to refine, instead of random ones. Several sets with a common ancestor are averaged
    #[arg(long)]
    pub from: Vec<PathBuf>,
    #[arg(long, default_value_t = 100_000)]
    pub games: usize,
    /// The positions evaluated for each plan; an untrained network starts with fewer
    #[arg(long, default_value_t = 250)]
    positions: usize,
    /// How many times a game is trained on, on average
    #[arg(long, default_value_t = 4)]
    passes: usize,
    /// The most games that are kept to train on; a gigabyte holds about 7,000
    #[arg(long, default_value_t = 40_000)]
    window: usize,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

impl TrainingSchedule {
    /// The number of suits for one game. Random weights never win with four suits, and learn almost
    /// nothing from losing. So the warm-up moves gradually from one suit through two to `goal`.
    pub fn suits_of(&self, game: usize, goal: Suits) -> Suits {
        let level = 2.0 * self.warmed_up(game) + (game % 10) as f32 / 10.0;
        Suits::ALL[(level as usize).min(goal as usize)]
    }

    pub fn passes_after(&self, games: usize) -> f32 {
        self.passes as f32 * interpolate(FIRST_PASSES, 1.0, self.warmed_up(games))
    }

    /// While a network is weak, many quick games teach more than a few careful ones.
    pub fn positions_after(&self, games: usize) -> usize {
        let first = if self.is_from_scratch() { FIRST_POSITIONS } else { 1.0 };
        (self.positions as f32 * interpolate(first, 1.0, self.progress(games))) as usize
    }

    /// How many of the latest games are kept. A new network soon outgrows its own games.
    pub fn window_after(&self, games: usize) -> usize {
        let share = if self.is_from_scratch() { RECENT } else { 1.0 };
        self.window.min((share * games as f32) as usize).max(1)
    }

    pub fn rate_after(&self, games: usize) -> f32 {
        let first = if self.is_from_scratch() { RATE_FROM_SCRATCH } else { REFINING_RATE };
        first * interpolate(1.0, LAST_RATE, self.progress(games))
    }

    fn is_from_scratch(&self) -> bool {
        self.from.is_empty()
    }

    /// How far the run has come, from 0 at the start to 1 at the end.
    fn progress(&self, games: usize) -> f32 {
        games as f32 / self.games as f32
    }

    /// How far the warm-up has come, from 0 to 1.
    fn warmed_up(&self, games: usize) -> f32 {
        if self.is_from_scratch() { (self.progress(games) / WARM_UP).min(1.0) } else { 1.0 }
    }
}

fn interpolate(first: f32, last: f32, progress: f32) -> f32 {
    first + (last - first) * progress
}
