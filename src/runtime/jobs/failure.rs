//! Why a job has no answer.

use crate::engine::budget::Stopped;
use crate::store::input::FileError;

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
