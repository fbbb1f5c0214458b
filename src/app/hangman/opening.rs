//! The screen that waits while a worker sets up a new round.

use std::time::Duration;

use super::msg::Job;
use super::play::Play;
use crate::app::shared::Context;

/// The old round stays on screen for this long, so that a quick set-up does not flash a waiting
/// message.
const OLD_ROUND_TIME: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub(super) job: Box<Job>,
    /// The previous round. It is not abandoned until the new round is ready, because the set-up can
    /// fail.
    pub(super) old: Option<Play>,
    /// How much longer the previous round stays on screen.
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

    pub fn shown_play(&self) -> Option<&Play> {
        self.old.as_ref().filter(|_| !self.old_round_time.is_zero())
    }
}
