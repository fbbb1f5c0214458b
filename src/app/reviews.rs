//! The backlog of finished games that wait for a review.
//!
//! The Progress page is built from reviews, and a review takes seconds. So games are reviewed in
//! the background, one game to a job, and each answer leads to the next job until no game is left.

use crate::data::ReviewRecord;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReviewBacklog {
    /// The pass that is under way, or `None` if every game has been tried.
    pass: Option<ReviewPass>,
}

/// One pass over the past games that have no review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewPass {
    /// Makes a restarted pass differ from the last one, so that its job reads the records afresh.
    number: usize,
    /// The games that this pass has reviewed. None is tried twice, even if its review was not
    /// saved.
    pub done: Vec<u64>,
}

impl ReviewBacklog {
    /// Starts again from the first game that has no review.
    pub fn restarted(self) -> Self {
        let number = self.pass.map_or(0, |last| last.number + 1);
        Self { pass: Some(ReviewPass { number, done: vec![] }) }
    }

    /// Takes in a job's answer. A job that found no game to review ends the pass.
    pub fn after(self, report: Option<&ReviewRecord>) -> Self {
        let pass = self.pass.zip(report).map(|(mut pass, report)| {
            pass.done.push(report.attempt);
            pass
        });
        Self { pass }
    }

    pub fn pass(&self) -> Option<&ReviewPass> {
        self.pass.as_ref()
    }
}
