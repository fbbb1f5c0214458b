//! Waiting for a new round to be set up.

use std::time::Duration;

use super::msg::Job;
use super::play::Play;
use crate::app::shared::Context;

/// The old round stays on screen this long, so that nothing flashes.
const OLD_ROUND_TIME: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub(super) job: Box<Job>,
    /// It is not abandoned until the new round is there.
    pub(super) old: Option<Play>,
    old_round_time: Duration,
}

impl Opening {
    pub(super) fn new(job: Job, old: Option<Play>, context: &Context) -> Self {
        Self {
            job: Box::new(job),
            old,
            old_round_time: context.area.map_or(Duration::ZERO, |_| OLD_ROUND_TIME),
        }
    }

    pub(super) fn after(self, time: Duration) -> Self {
        Self { old_round_time: self.old_round_time.saturating_sub(time), ..self }
    }

    pub fn on_show(&self) -> Option<&Play> {
        self.old.as_ref().filter(|_| !self.old_round_time.is_zero())
    }
}
