//! Limits on a search's work and time, and cancellation.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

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

/// A search ran out of budget or was cancelled. It says nothing about the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// An allowance of work and time that the threads of one search share.
#[derive(Debug, Default)]
pub struct Budget {
    nodes: Option<u64>,
    deadline: Option<Instant>,
    cancel: Cancel,
    spent: AtomicU64,
}

impl Budget {
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// A budget counted in work alone, so that its result is the same on every machine.
    pub fn of_nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// Also stops once `time` has passed from now.
    pub fn within(self, time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..self }
    }

    pub fn cancelled_by(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Counts `nodes` of work. It reads the clock, so hot loops call it in batches.
    pub fn spend(&self, nodes: u64) -> Result<(), Stopped> {
        let spent = self.spent.fetch_add(nodes, Ordering::Relaxed) + nodes;
        let is_over = self.cancel.is_raised()
            || self.nodes.is_some_and(|limit| spent > limit)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_over { Err(Stopped) } else { Ok(()) }
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Ordering::Relaxed)
    }
}
