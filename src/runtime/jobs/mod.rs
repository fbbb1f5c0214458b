//! Performs the jobs that `update` asks for.

mod coaching;
mod context;
pub mod hangman;
mod popup;
mod spider;

pub use coaching::review_all;
pub use context::{Failure, JobContext};
pub use spider::cores;

use crate::app::{Job, Msg, PopupMsg};

/// Runs a job to its end, and returns the message that is its answer.
pub fn perform(job: Job, context: &JobContext) -> Result<Msg, Failure> {
    match job {
        Job::Spider(job) => spider::perform(job, context).map(Msg::Spider),
        Job::Hangman(job) => hangman::perform(job, context).map(Msg::Hangman),
        Job::LoadRecords => popup::load_records(context).map(Msg::Popup),
        Job::ReviewNext(reviews) => {
            let records = context.records().unwrap_or_default();
            let report =
                coaching::review_next(&records, &reviews.done, context.paths, context.cancel);
            Ok(Msg::Reviewed(records.into(), report.map(Box::new)))
        }
        Job::OpenPastGame(id, purpose) => {
            let msg = popup::open_past_game(id, purpose, context)?;
            Ok(Msg::Popup(PopupMsg::PastGame(Box::new(msg))))
        }
        Job::Pick(pick) => popup::pick(pick, context).map(Msg::Popup),
        Job::ReadList(list, options, length) => {
            popup::read_list(&list, options, length).map(Msg::Popup)
        }
    }
}
