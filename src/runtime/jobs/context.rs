//! What a job may use, and the ways in which it can fail.

use crate::data::{AnyPlaythrough, Playthrough, Records};
use crate::engine::budget::{Cancel, Stopped};
use crate::rules::{hangman, spider};
use crate::store::games::Games;
use crate::store::input::FileError;
use crate::store::past_games;
use crate::store::paths::Paths;

pub struct JobContext<'a> {
    pub cancel: &'a Cancel,
    pub paths: &'a Paths,
    /// Reports the share of the job that is done, from 0 to 1.
    pub progress: &'a (dyn Fn(f32) + Sync),
}

impl JobContext<'_> {
    /// Loads the records. Only jobs do this, so a long history slows neither start-up nor a move.
    pub fn records(&self) -> Result<Records, Failure> {
        Ok(past_games::records(self.paths)?.0)
    }

    pub fn spider(&self, id: u64) -> Result<Playthrough<spider::Game>, Failure> {
        self.load(id, AnyPlaythrough::spider)
    }

    pub fn hangman(&self, id: u64) -> Result<Playthrough<hangman::Game>, Failure> {
        self.load(id, AnyPlaythrough::hangman)
    }

    fn load<T>(&self, id: u64, kind: fn(AnyPlaythrough) -> Option<T>) -> Result<T, Failure> {
        let other =
            || FileError::new(&self.paths.games(), format!("game {id} is of the other kind"));
        Ok(kind(Games::open(self.paths).load(id)?.play).ok_or_else(other)?)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// The job was stopped, because nobody is waiting for its answer.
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
