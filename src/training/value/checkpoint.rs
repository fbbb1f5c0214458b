//! How far a training run has come, so that it can be stopped and carried on.
//!
//! Only the weights are kept. The games in memory would take gigabytes, and are soon replaced.

use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};

use super::TrainingSchedule;
use crate::disk;
use crate::engine::spider::expert::eval::network::NetworkBytes;
use crate::training::folder::{Folder, failure};

#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    pub games: usize,
    pub seconds: u64,
    schedule: TrainingSchedule,
}

impl Checkpoint {
    /// Loads the folder's checkpoint, or starts a new one. It refuses a folder that holds another
    /// run's weights, which would be overwritten.
    pub fn load_or_new(folder: &Folder, schedule: &TrainingSchedule) -> io::Result<Self> {
        let path = folder.checkpoint_file();
        let saved: Self = match std::fs::read_to_string(&path) {
            Ok(text) => toml::from_str(&text).map_err(|error| failure(&path, error))?,
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(failure(&path, error)),
            Err(_) if folder.networks_file().exists() => {
                let cause = "these weights have no checkpoint; train in another folder";
                return Err(failure(&folder.networks_file(), cause));
            }
            Err(_) => Self { games: 0, seconds: 0, schedule: schedule.clone() },
        };
        if saved.schedule != *schedule {
            let cause = "this run began with other options; repeat them, or use another folder";
            return Err(failure(&path, cause));
        }
        Ok(saved)
    }

    /// Saves the weights before the progress, so that a crash between the two only repeats some
    /// games.
    pub fn save(&self, folder: &Folder, weights: &[NetworkBytes]) -> io::Result<()> {
        let path = folder.networks_file();
        disk::replace_with(&path, |out| out.write_all(weights.as_flattened()))
            .map_err(|error| failure(&path, error))?;
        self.save_progress(folder)
    }

    pub fn save_progress(&self, folder: &Folder) -> io::Result<()> {
        let path = folder.checkpoint_file();
        let text = toml::to_string(self).map_err(|error| failure(&path, error))?;
        disk::replace(&path, &text).map_err(|error| failure(&path, error))
    }
}
