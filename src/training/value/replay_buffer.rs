//! The episodes of the latest rounds of games.

use std::collections::VecDeque;

use super::sample::Episode;
use crate::rules::rng::SeededRng;

#[derive(Default)]
pub struct ReplayBuffer {
    episodes: VecDeque<Episode>,
    /// How many episodes each round gave, the oldest first.
    rounds: VecDeque<usize>,
}

impl ReplayBuffer {
    /// Adds a round's episodes, and forgets all but the latest `max_rounds`.
    pub fn push_round(&mut self, episodes: Vec<Episode>, max_rounds: usize) {
        self.rounds.push_back(episodes.len());
        self.episodes.extend(episodes);
        let stale = self.rounds.drain(..self.rounds.len().saturating_sub(max_rounds));
        self.episodes.drain(..stale.sum::<usize>());
    }

    pub fn latest_round_len(&self) -> usize {
        self.rounds.back().copied().unwrap_or(0)
    }

    pub fn draw(&self, rng: &mut SeededRng) -> Option<&Episode> {
        self.episodes.get(rng.below(self.episodes.len().max(1)))
    }
}
