//! The same model with no screen and no threads: each message is seen through to its end before
//! the next.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::Instant;

use super::jobs::perform;
use crate::app::{Effect, Flags, Model, Msg, Saved, init, update};
use crate::engine::budget::Cancel;
use crate::store::saves::Store;

pub struct LineMode {
    model: Model,
    store: Store,
    clock: Instant,
}

impl LineMode {
    pub fn new(flags: Flags, saved: Saved, mut store: Store) -> Self {
        let model = settle_and_save(init(flags, saved), &mut store);
        Self { model, store, clock: Instant::now() }
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn send(&mut self, msg: Msg) {
        let elapsed = std::mem::replace(&mut self.clock, Instant::now()).elapsed();
        for msg in [Msg::Elapsed(elapsed), msg] {
            self.model = settle_and_save(update(self.model.clone(), msg), &mut self.store);
        }
    }
}

/// A failure to save is reported once.
fn settle_and_save(start: (Model, Vec<Effect>), store: &mut Store) -> Model {
    let mut failure = None;
    let model = settle(start, |effect| {
        if let Some(Err(reason)) = store.write(effect) {
            failure.get_or_insert(reason);
        }
        None
    });
    match failure {
        Some(reason) if model.warning.is_none() => {
            writeln!(io::stderr(), "{reason}").ok();
            update(model, Msg::SaveStatus(Some(reason))).0
        }
        _ => model,
    }
}

/// Does every job among the effects, and updates with its answer, until none is left. `observe`
/// sees each effect first, and may give a job's answer itself.
pub fn settle(
    (mut model, effects): (Model, Vec<Effect>),
    mut observe: impl FnMut(&Effect) -> Option<Msg>,
) -> Model {
    let mut queue = VecDeque::from(effects);
    while let Some(effect) = queue.pop_front() {
        let answer = match (observe(&effect), effect) {
            (Some(answer), _) => answer,
            (None, Effect::Spawn(ticket, job)) => {
                let answer = perform(job, &Cancel::default());
                Msg::Answered(ticket, answer.map_err(|failure| failure.to_string()))
            }
            (None, _) => continue,
        };
        let effects;
        (model, effects) = update(model, answer);
        queue.extend(effects);
    }
    model
}
