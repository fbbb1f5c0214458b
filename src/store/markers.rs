//! Markers: an empty file for each recently played game, so that start-up reads only those games.
//!
//! They are separate files rather than one list, so that a sync program never has to choose between
//! two versions. A window also locks the marker of the game that it is playing.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use super::disk::failure;
use super::input::FileError;
use super::locks::open_or_create;
use super::paths::Paths;

fn path(paths: &Paths, id: u64) -> PathBuf {
    paths.recent().join(id.to_string())
}

pub fn ids(paths: &Paths) -> Vec<u64> {
    let entries = fs::read_dir(paths.recent()).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

pub fn add(paths: &Paths, id: u64) -> Result<(), FileError> {
    let path = path(paths, id);
    open_or_create(&path).map(drop).map_err(failure(&path))
}

pub fn remove(paths: &Paths, id: u64) {
    fs::remove_file(path(paths, id)).ok();
}

/// A lock on a game's marker. Until it is dropped, it tells other windows that the game is in play.
pub struct Claim {
    pub id: u64,
    marker: File,
}

impl Claim {
    pub fn new(paths: &Paths, id: u64) -> Option<Self> {
        let marker = File::open(path(paths, id)).ok()?;
        marker.try_lock_shared().ok().map(|()| Self { id, marker })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.marker.unlock().ok();
    }
}

pub fn is_claimed(paths: &Paths, id: u64) -> bool {
    let Ok(marker) = File::options().write(true).open(path(paths, id)) else { return false };
    let is_claimed = matches!(marker.try_lock(), Err(TryLockError::WouldBlock));
    marker.unlock().ok();
    is_claimed
}
