//! Doing the jobs that `update` describes.

mod failure;
pub mod hangman;
mod spider;

pub use failure::Failure;
pub use spider::cores;

use crate::app::{Answer, Job};
use crate::engine::budget::Cancel;

pub fn perform(job: Job, cancel: &Cancel) -> Result<Answer, Failure> {
    match job {
        Job::Spider(job) => spider::perform(job, cancel).map(Answer::Spider),
        Job::Hangman(job) => hangman::perform(job, cancel).map(Answer::Hangman),
    }
}
