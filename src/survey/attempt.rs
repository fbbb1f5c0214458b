//! The solver's limits for a deal, and which of two failed attempts at it was the stronger.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::budget::Budget;
use crate::engine::spider::solver::DEFAULT_MEGABYTES;

/// How much the solver may spend on one deal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Allowance {
    // `None` is no limit.
    pub(crate) seconds: Option<f64>,
    pub(crate) nodes: Option<u64>,
    pub(crate) megabytes: Option<usize>,
}

impl Allowance {
    /// This many positions. The same board then always gets the same verdict.
    pub fn nodes(nodes: u64) -> Self {
        Self { seconds: None, nodes: Some(nodes), megabytes: Some(DEFAULT_MEGABYTES) }
    }

    /// This much time.
    pub fn time(time: Duration) -> Self {
        Self { seconds: Some(time.as_secs_f64()), nodes: None, megabytes: Some(DEFAULT_MEGABYTES) }
    }

    /// Changes the limit on memory from its default of 1,024 MB.
    #[must_use]
    pub fn with_megabytes(self, megabytes: usize) -> Self {
        Self { megabytes: Some(megabytes.max(1)), ..self }
    }

    /// A budget whose clock starts now.
    pub(crate) fn budget(self) -> Budget {
        let budget = self.nodes.map_or_else(Budget::unlimited, Budget::of_nodes);
        match self.seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
            Some(time) => budget.within(time),
            None => budget,
        }
    }
}

fn is_within<T: PartialOrd>(limit: Option<T>, other: Option<T>) -> bool {
    other.is_none_or(|other| limit.is_some_and(|limit| limit <= other))
}

/// The effort that went into one game. Files from release 1 have no `nodes`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    pub allowance: Option<Allowance>,
    pub seconds: f64,
    pub nodes: Option<u64>,
}

impl Effort {
    /// Whether a search under `next` would get no further than this one did.
    ///
    /// A limit in seconds cannot be compared with one in nodes, but either can be compared with
    /// the work that was really done.
    pub fn covers(self, next: Allowance) -> bool {
        let Some(allowed) = self.allowance else { return false };
        let has_no_larger_limit =
            is_within(next.seconds, allowed.seconds) && is_within(next.nodes, allowed.nodes);
        let stops_sooner = next.seconds.is_some_and(|limit| limit <= self.seconds)
            || next.nodes.zip(self.nodes).is_some_and(|(limit, spent)| limit <= spent);
        is_within(next.megabytes, allowed.megabytes) && (has_no_larger_limit || stops_sooner)
    }

    /// Whether `other` tells nothing that this does not, and so need not be kept.
    pub fn supersedes(self, other: Self) -> bool {
        let did_as_much = match (self.nodes, other.nodes) {
            (Some(ours), Some(theirs)) => ours >= theirs,
            _ => self.seconds >= other.seconds,
        };
        did_as_much && other.allowance.is_none_or(|allowance| self.covers(allowance))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(seconds: f64) -> Allowance {
        Allowance { seconds: Some(seconds), nodes: None, megabytes: Some(64) }
    }

    fn nodes(nodes: u64) -> Allowance {
        Allowance { seconds: None, nodes: Some(nodes), megabytes: Some(64) }
    }

    #[test]
    fn limits_of_either_kind_are_compared_with_the_work_done() {
        let timed = Effort { allowance: Some(seconds(0.05)), seconds: 0.05, nodes: Some(40_000) };
        assert!(timed.covers(nodes(1000)) && timed.covers(seconds(0.05)));
        assert!(!timed.covers(nodes(50_000)) && !timed.covers(seconds(0.06)));
        assert!(!timed.covers(Allowance { megabytes: Some(128), ..nodes(1000) }));
    }

    #[test]
    fn a_weaker_attempt_never_supersedes_a_stronger() {
        let weak = Effort { allowance: Some(nodes(1000)), seconds: 0.001, nodes: Some(1000) };
        for nodes in [Some(40_000), None] {
            let strong = Effort { allowance: Some(seconds(0.05)), seconds: 0.05, nodes };
            assert!(!weak.supersedes(strong));
            assert_eq!(strong.supersedes(weak), nodes.is_some());
        }
    }
}
