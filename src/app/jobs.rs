//! The jobs that are running.
//!
//! No screen starts or stops a job. Each screen says which jobs it wants, as with Elm's
//! subscriptions. After every message, [`Jobs::reconcile`] starts the new ones and cancels those
//! that are no longer wanted.

use std::time::Duration;

use super::msg::{Effect, Job, Msg, Ticket};
use super::shared::JobProgress;
use crate::data::GameKind;

const MAX_HELD: usize = 64;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Jobs {
    /// The running jobs, in the order that they were wanted. A game lists the job that the player
    /// is waiting for first.
    running: Vec<Running>,
    /// Jobs that have ended but are still wanted, which happens after a failure. They are
    /// remembered so that they do not run again in a loop.
    ended: Vec<Job>,
    last_ticket: Ticket,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Running {
    pub job: Job,
    /// The input that the player has typed ahead. It is delivered after the job's answer, and
    /// dropped if the job fails.
    pub held: Vec<Msg>,
    ticket: Ticket,
    progress: JobProgress,
}

impl Running {
    fn is_for(&self, game: GameKind) -> bool {
        matches!(
            (&self.job, game),
            (Job::Spider(_), GameKind::Spider) | (Job::Hangman(_), GameKind::Hangman)
        )
    }
}

impl Jobs {
    pub fn reconcile(self, wanted: Vec<Job>) -> (Self, Vec<Effect>) {
        let Self { running: mut old, ended, mut last_ticket } = self;
        let (ended, wanted): (Vec<_>, Vec<_>) =
            wanted.into_iter().partition(|job| ended.contains(job));
        let (mut running, mut spawns) = (Vec::new(), Vec::new());
        for job in wanted {
            if let Some(index) = old.iter().position(|started| started.job == job) {
                running.push(old.remove(index));
            } else {
                last_ticket.0 += 1;
                spawns.push(Effect::Spawn(last_ticket, Box::new(job.clone())));
                running.push(Running {
                    job,
                    held: vec![],
                    ticket: last_ticket,
                    progress: JobProgress::default(),
                });
            }
        }
        let cancels = old.iter().map(|unwanted| Effect::Cancel(unwanted.ticket));
        (Self { running, ended, last_ticket }, cancels.chain(spawns).collect())
    }

    /// Removes and returns the job with this ticket. There is none if the job was cancelled while
    /// its answer was on the way.
    pub fn end(mut self, ticket: Ticket) -> (Self, Option<Running>) {
        let found = self.running.extract_if(.., |running| running.ticket == ticket).next();
        self.ended.extend(found.iter().map(|running| running.job.clone()));
        (self, found)
    }

    /// Lets the jobs that failed be tried again.
    pub fn forget_ended(self) -> Self {
        Self { ended: vec![], ..self }
    }

    pub fn hold(mut self, game: GameKind, msg: Msg) -> Self {
        let awaited = self.running.iter_mut().find(|running| running.is_for(game));
        if let Some(awaited) = awaited.filter(|awaited| awaited.held.len() < MAX_HELD) {
            awaited.held.push(msg);
        }
        self
    }

    pub fn with_share(mut self, ticket: Ticket, share: f32) -> Self {
        if let Some(running) = self.running.iter_mut().find(|running| running.ticket == ticket) {
            running.progress.share = Some(share);
        }
        self
    }

    pub fn after(mut self, time: Duration) -> Self {
        for running in &mut self.running {
            running.progress.time = running.progress.time.saturating_add(time);
        }
        self
    }

    pub fn progress(&self, game: GameKind) -> JobProgress {
        self.running
            .iter()
            .find(|running| running.is_for(game))
            .map(|running| running.progress)
            .unwrap_or_default()
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }
}
