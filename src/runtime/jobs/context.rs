//! What a job may use, and why it may have no answer.

use crate::data::Records;
use crate::engine::budget::{Cancel, Stopped};
use crate::store::input::FileError;
use crate::store::past_games;
use crate::store::paths::Paths;

pub struct Context<'a> {
    pub cancel: &'a Cancel,
    pub paths: &'a Paths,
    /// Takes the share of the job that is done.
    pub progress: &'a dyn Fn(f32),
}

impl Context<'_> {
    /// Only jobs read the records, so their length costs nothing at start-up or in a move.
    pub fn records(&self) -> Result<Records, Failure> {
        Ok(past_games::records(self.paths)?.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// Nobody is waiting for the answer.
    #[error("cancelled")]
    Cancelled,
    #[error(transparent)]
    File(#[from] FileError),
}

impl From<Stopped> for Failure {
    fn from(_: Stopped) -> Self {
        Self::Cancelled
    }
}
