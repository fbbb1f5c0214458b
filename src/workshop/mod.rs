//! The tools that make and measure the program: the tuner, the trainer and the benchmarks' bodies.
//! None of this is part of the promised API.

mod descent;
pub mod frames;
pub mod hangman;
pub mod hints;
mod learner;
mod lesson;
mod luck;
pub mod pictures;
mod self_play;
pub mod train;
pub mod tune;
mod weights;

use std::time::Duration;

/// `median 1.2ms, 99% 3.4ms, most 5.6ms`.
pub fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let at = |percent: usize| {
        times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
    };
    format!(
        "median {:.2?}, 99% {:.2?}, most {:.2?} ({} samples)",
        at(50),
        at(99),
        at(100),
        times.len()
    )
}
