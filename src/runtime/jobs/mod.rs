//! Doing the jobs that `update` describes.

mod context;
pub mod hangman;
mod overlay;
mod spider;
mod typed_path;

pub use context::{Context, Failure};
pub use spider::cores;

use crate::app::{Answer, Job};

pub fn perform(job: Job, context: &Context) -> Result<Answer, Failure> {
    match job {
        Job::Spider(job) => spider::perform(job, context).map(Answer::Spider),
        Job::Hangman(job) => hangman::perform(job, context).map(Answer::Hangman),
        Job::Overlay(job) => overlay::perform(job, context).map(Answer::Overlay),
    }
}
