//! Runs each job on its own thread, so that the screen never waits.

use std::any::Any;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Sender;

use super::event::Event;
use super::jobs::{JobContext, perform};
use crate::app::{Job, Msg, Ticket};
use crate::engine::budget::Cancel;
use crate::store::paths::Paths;
use crate::text::printable;

pub struct Workers {
    running: HashMap<Ticket, Cancel>,
    events: Sender<Event>,
    paths: Paths,
}

impl Workers {
    pub fn new(events: Sender<Event>, paths: Paths) -> Self {
        Self { running: HashMap::new(), events, paths }
    }

    pub fn start(&mut self, ticket: Ticket, job: Job) {
        let cancel = self.running.entry(ticket).or_default().clone();
        let (events, paths) = (self.events.clone(), self.paths.clone());
        let work = move || {
            let progress = |share| drop(events.send(Event::Msg(Msg::Progress(ticket, share))));
            let context = JobContext { cancel: &cancel, paths: &paths, progress: &progress };
            let answer = match catch_unwind(AssertUnwindSafe(|| perform(job, &context))) {
                Ok(answer) => answer.map(Box::new).map_err(|failure| failure.to_string()),
                Err(panic) => Err(describe(&*panic)),
            };
            events.send(Event::Msg(Msg::Answered(ticket, answer))).ok();
        };
        if let Err(error) = std::thread::Builder::new().spawn(work) {
            let failure = Err(format!("no thread could be started: {error}"));
            self.events.send(Event::Msg(Msg::Answered(ticket, failure))).ok();
        }
    }

    /// Cancels a job and forgets it. This is also called for a job that has finished.
    pub fn cancel(&mut self, ticket: Ticket) {
        if let Some(cancel) = self.running.remove(&ticket) {
            cancel.raise();
        }
    }
}

fn describe(panic: &dyn Any) -> String {
    let cause =
        panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
    format!("that failed because of a bug in Parlour: {}", printable(cause.unwrap_or("unknown")))
}
