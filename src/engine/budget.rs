//! Limits on a search's work, time and memory, and cancellation.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

pub const DEFAULT_MEGABYTES: usize = 1024;

/// A flag that one thread raises to stop another's search.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A search ran out of budget or was cancelled. That says nothing about who wins the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// How much a search may spend.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Budget {
    // `None` is no limit.
    pub(crate) seconds: Option<f64>,
    pub(crate) nodes: Option<u64>,
    pub(crate) megabytes: Option<usize>,
    /// Survey files leave this out, because a survey always gives each deal one thread.
    #[serde(skip, default = "one")]
    pub(crate) threads: usize,
}

fn one() -> usize {
    1
}

impl Budget {
    pub(crate) const UNLIMITED: Self =
        Self { seconds: None, nodes: None, megabytes: Some(DEFAULT_MEGABYTES), threads: 1 };

    /// A budget of this many positions. With it, the same board always gets the same verdict.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::UNLIMITED }
    }

    /// A budget of this much time.
    pub fn time(time: Duration) -> Self {
        Self { seconds: Some(time.as_secs_f64()), ..Self::UNLIMITED }
    }

    /// Changes the limit on memory from its default of 1,024 MB.
    #[must_use]
    pub fn with_megabytes(self, megabytes: usize) -> Self {
        Self { megabytes: Some(megabytes.max(1)), ..self }
    }

    /// Divides the limits on time and nodes by `parts`. The limit on memory stays the same.
    pub(crate) fn part(self, parts: u32) -> Self {
        let seconds = self.seconds.map(|seconds| seconds / f64::from(parts));
        Self { seconds, nodes: self.nodes.map(|nodes| nodes / u64::from(parts)), ..self }
    }

    pub(crate) fn bytes(self) -> usize {
        self.megabytes.unwrap_or(DEFAULT_MEGABYTES).saturating_mul(1 << 20)
    }

    /// Starts the clock.
    pub(crate) fn start(self, cancel: &Cancel) -> Limiter {
        let time = self.seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        Limiter { budget: self, deadline, cancel: cancel.clone(), spent: AtomicU64::new(0) }
    }
}

/// Tracks what the threads of a running search have spent, and tells them when to stop.
#[derive(Debug)]
pub struct Limiter {
    pub budget: Budget,
    deadline: Option<Instant>,
    cancel: Cancel,
    spent: AtomicU64,
}

impl Limiter {
    /// Counts `nodes` of work. It reads the clock, so hot loops call it in batches.
    pub fn spend(&self, nodes: u64) -> Result<(), Stopped> {
        let spent = self.spent.fetch_add(nodes, Ordering::Relaxed) + nodes;
        let is_over = self.cancel.is_raised()
            || self.budget.nodes.is_some_and(|limit| spent > limit)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_over { Err(Stopped) } else { Ok(()) }
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Ordering::Relaxed)
    }
}
