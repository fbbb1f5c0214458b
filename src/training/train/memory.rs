//! The latest episodes, as many as fit.

use std::collections::VecDeque;

use super::lesson::Episode;
use crate::rules::rng::SeededRng;

pub struct Memory {
    episodes: VecDeque<Episode>,
    bytes: usize,
    most_bytes: usize,
}

impl Memory {
    pub fn new(most_bytes: usize) -> Self {
        Self { episodes: VecDeque::new(), bytes: 0, most_bytes }
    }

    pub fn keep(&mut self, episode: Episode) {
        self.bytes += episode.bytes();
        self.episodes.push_back(episode);
        while self.bytes > self.most_bytes
            && let Some(oldest) = self.episodes.pop_front()
        {
            self.bytes -= oldest.bytes();
        }
    }

    pub fn recall(&self, rng: &mut SeededRng) -> Option<&Episode> {
        self.episodes.get(rng.below(self.episodes.len().max(1)))
    }
}
