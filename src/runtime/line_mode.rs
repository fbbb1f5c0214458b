//! The same model with no screen and no threads, for line mode: each message is seen through to
//! its end before the next.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::Instant;

use super::jobs::perform;
use crate::app::{Effect, Model, Msg, update};
use crate::engine::budget::Cancel;
use crate::store::saves::Store;

pub struct LineMode {
    pub model: Model,
    store: Store,
    clock: Instant,
}

impl LineMode {
    pub fn new(model: Model, store: Store) -> Self {
        Self { model, store, clock: Instant::now() }
    }

    pub fn send(&mut self, msg: Msg) {
        let elapsed = std::mem::replace(&mut self.clock, Instant::now()).elapsed();
        let mut warning = self.model.warning.clone();
        self.model = settle(self.model.clone(), [Msg::Elapsed(elapsed), msg], |effect| {
            if let Some(Err(reason)) = self.store.write(effect)
                && warning.replace(reason.clone()).is_none()
            {
                writeln!(io::stderr(), "{reason}").ok();
            }
        });
        self.model.warning = warning;
    }
}

/// Updates with `messages` and with the answers to any jobs, showing `observe` every effect.
pub fn settle(
    mut model: Model,
    messages: impl Into<VecDeque<Msg>>,
    mut observe: impl FnMut(&Effect),
) -> Model {
    let mut queue = messages.into();
    while let Some(msg) = queue.pop_front() {
        let effects;
        (model, effects) = update(model, msg);
        for effect in effects {
            observe(&effect);
            if let Effect::Spawn(ticket, job) = effect {
                queue.extend(
                    perform(job, &Cancel::default()).map(|answer| Msg::Answered(ticket, answer)),
                );
            }
        }
    }
    model
}
