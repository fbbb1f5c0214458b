//! Comparing the solver's failed attempts at a deal, so that a resumed survey tries the deal again
//! only with a better chance.

use crate::engine::budget::Budget;

/// Whether `limit` is no larger than `other`. `None` means no limit.
fn is_within<T: PartialOrd>(limit: Option<T>, other: Option<T>) -> bool {
    other.is_none_or(|other| limit.is_some_and(|limit| limit <= other))
}

/// The effort that went into one game. A survey file need not give `nodes`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameEffort {
    pub budget: Option<Budget>,
    pub seconds: f64,
    pub nodes: Option<u64>,
}

impl GameEffort {
    /// Whether a search under `next` would get no further than this one did.
    ///
    /// A limit in seconds cannot be compared with one in nodes, but either can be compared with
    /// the work that was really done.
    pub fn covers(self, next: Budget) -> bool {
        let Some(allowed) = self.budget else { return false };
        let has_no_larger_limit =
            is_within(next.seconds, allowed.seconds) && is_within(next.nodes, allowed.nodes);
        let stops_sooner = next.seconds.is_some_and(|limit| limit <= self.seconds)
            || next.nodes.zip(self.nodes).is_some_and(|(limit, spent)| limit <= spent);
        is_within(next.megabytes, allowed.megabytes) && (has_no_larger_limit || stops_sooner)
    }

    /// Whether this attempt did at least as much as `other`, so that `other` need not be kept.
    pub fn supersedes(self, other: Self) -> bool {
        let did_as_much = match (self.nodes, other.nodes) {
            (Some(ours), Some(theirs)) => ours >= theirs,
            _ => self.seconds >= other.seconds,
        };
        did_as_much && other.budget.is_none_or(|budget| self.covers(budget))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(seconds: f64) -> Budget {
        Budget { seconds: Some(seconds), ..Budget::UNLIMITED.with_megabytes(64) }
    }

    fn nodes(nodes: u64) -> Budget {
        Budget::nodes(nodes).with_megabytes(64)
    }

    #[test]
    fn limits_of_either_kind_are_compared_with_the_work_done() {
        let timed = GameEffort { budget: Some(seconds(0.05)), seconds: 0.05, nodes: Some(40_000) };
        assert!(timed.covers(nodes(1000)) && timed.covers(seconds(0.05)));
        assert!(!timed.covers(nodes(50_000)) && !timed.covers(seconds(0.06)));
        assert!(!timed.covers(Budget { megabytes: Some(128), ..nodes(1000) }));
    }

    #[test]
    fn a_weaker_attempt_never_supersedes_a_stronger() {
        let weak = GameEffort { budget: Some(nodes(1000)), seconds: 0.001, nodes: Some(1000) };
        for nodes in [Some(40_000), None] {
            let strong = GameEffort { budget: Some(seconds(0.05)), seconds: 0.05, nodes };
            assert!(!weak.supersedes(strong));
            assert_eq!(strong.supersedes(weak), nodes.is_some());
        }
    }
}
