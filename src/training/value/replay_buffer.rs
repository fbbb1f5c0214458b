//! The latest episodes, as many as fit.

use std::collections::VecDeque;

use super::sample::Episode;
use crate::rules::rng::SeededRng;

pub struct ReplayBuffer {
    episodes: VecDeque<Episode>,
    bytes: usize,
    max_bytes: usize,
}

impl ReplayBuffer {
    pub fn new(max_bytes: usize) -> Self {
        Self { episodes: VecDeque::new(), bytes: 0, max_bytes }
    }

    pub fn push(&mut self, episode: Episode) {
        self.bytes += episode.bytes();
        self.episodes.push_back(episode);
        while self.bytes > self.max_bytes
            && let Some(oldest) = self.episodes.pop_front()
        {
            self.bytes -= oldest.bytes();
        }
    }

    pub fn draw(&self, rng: &mut SeededRng) -> Option<&Episode> {
        self.episodes.get(rng.below(self.episodes.len().max(1)))
    }
}
