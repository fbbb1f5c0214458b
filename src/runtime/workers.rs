//! Threads for thinking, so that the screen never waits.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Sender;

use super::event::Event;
use super::jobs::perform;
use crate::app::Msg;
use crate::app::job::{Answer, Job, Ticket, Topic};
use crate::engine::budget::Cancel;
use crate::text::printable;

pub struct Workers {
    running: HashMap<Topic, Cancel>,
    events: Sender<Event>,
}

impl Workers {
    pub fn new(events: Sender<Event>) -> Self {
        Self { running: HashMap::new(), events }
    }

    pub fn start(&mut self, ticket: Ticket, job: Job) {
        self.cancel(ticket.topic);
        let cancel = self.running.entry(ticket.topic).or_default().clone();
        let answer = move |events: &Sender<Event>, answer| {
            drop(events.send(Event::Msg(Msg::Answered(ticket, answer))))
        };
        let events = self.events.clone();
        let work = move || match catch_unwind(AssertUnwindSafe(|| perform(job, &cancel))) {
            Ok(result) => result.into_iter().for_each(|result| answer(&events, result)),
            Err(panic) => {
                let cause = panic
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or(panic.downcast_ref().copied());
                answer(
                    &events,
                    Answer::Failed(format!(
                        "that failed on a fault in Parlour: {}",
                        printable(cause.unwrap_or("unknown"))
                    )),
                );
            }
        };
        if let Err(error) = std::thread::Builder::new().spawn(work) {
            answer(&self.events, Answer::Failed(format!("no thread could be started: {error}")));
        }
    }

    pub fn cancel(&mut self, topic: Topic) {
        self.running.remove(&topic).iter().for_each(Cancel::raise);
    }
}
