//! Doing the jobs that `update` describes.

mod context;
pub mod hangman;
mod popup;
mod spider;

pub use context::{Context, Failure};
pub use spider::cores;

use crate::app::{Job, Msg, PopupMsg};

/// The message that a job answers with.
pub fn perform(job: Job, context: &Context) -> Result<Msg, Failure> {
    match job {
        Job::Spider(job) => spider::perform(job, context).map(Msg::Spider),
        Job::Hangman(job) => hangman::perform(job, context).map(Msg::Hangman),
        Job::LoadRecords => popup::load_records(context).map(Msg::Popup),
        Job::OpenPastGame(id, purpose) => {
            let msg = popup::open_past_game(id, purpose, context)?;
            Ok(Msg::Popup(PopupMsg::PastGame(Box::new(msg))))
        }
        Job::CheckWordList(typed, settings) => {
            popup::check_word_list(&typed, &settings).map(Msg::Popup)
        }
    }
}
