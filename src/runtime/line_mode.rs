//! Line mode runs the same model with no screen and no threads. Each message is handled completely,
//! with all the jobs that it starts, before the next one.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::Instant;

use super::jobs::{JobContext, perform};
use crate::app::{Effect, Flags, Model, Msg, init, update};
use crate::data::{News, Saved};
use crate::engine::budget::Cancel;
use crate::store::paths::Paths;
use crate::store::saves::Store;
use crate::store::today;

pub struct LineMode {
    model: Model,
    store: Store,
    paths: Paths,
    clock: Instant,
}

impl LineMode {
    pub fn new(flags: Flags, saved: Saved, mut store: Store, paths: Paths) -> Self {
        let model = settle_and_save(init(flags, saved), &mut store, &paths);
        Self { model, store, paths, clock: Instant::now() }
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn send(&mut self, msg: Msg) {
        let elapsed = std::mem::replace(&mut self.clock, Instant::now()).elapsed();
        for msg in [Msg::Today(today()), Msg::Elapsed(elapsed), msg] {
            self.model =
                settle_and_save(update(self.model.clone(), msg), &mut self.store, &self.paths);
        }
    }
}

/// Like [`settle`], but saves too. Only the first failure to save is printed.
fn settle_and_save(start: (Model, Vec<Effect>), store: &mut Store, paths: &Paths) -> Model {
    let mut failure = None;
    let model = settle(start, paths, |effects| {
        for effect in effects {
            let written = match effect {
                Effect::Write(write) => store.write(write),
                Effect::Quit => store.flush(),
                _ => Ok(()),
            };
            failure = failure.take().or(written.err());
        }
        store.take_news()
    });
    match failure {
        Some(reason) if model.warning.is_none() => {
            writeln!(io::stderr(), "{reason}").ok();
            update(model, Msg::SaveStatus(Some(reason))).0
        }
        _ => model,
    }
}

/// Runs every job among the effects and updates the model with its answer, until no job is left.
///
/// The effects of each update are first passed to `write`. It returns any news from the store, such
/// as another window's changes, which the model receives before the next job runs.
pub fn settle(
    (mut model, mut effects): (Model, Vec<Effect>),
    paths: &Paths,
    mut write: impl FnMut(&[Effect]) -> Vec<News>,
) -> Model {
    let context = JobContext { cancel: &Cancel::default(), paths, progress: &|_| () };
    let (mut news, mut jobs) = (Vec::new(), VecDeque::new());
    loop {
        news.extend(write(&effects));
        for effect in effects {
            if let Effect::Spawn(ticket, job) = effect {
                jobs.push_back((ticket, job));
            }
        }
        let msg = if let Some(news) = news.pop() {
            Msg::Stored(news)
        } else if let Some((ticket, job)) = jobs.pop_front() {
            let answer = perform(*job, &context).map(Box::new);
            Msg::Answered(ticket, answer.map_err(|failure| failure.to_string()))
        } else {
            return model;
        };
        (model, effects) = update(model, msg);
    }
}
