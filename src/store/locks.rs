//! The lock that lets one window at a time read a game's file, change it and write it back.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use super::disk::failure;
use super::input::FileError;
use super::paths::Paths;

/// A write takes milliseconds, so a window that holds the lock for seconds has been stopped.
const PAUSE: Duration = Duration::from_millis(2);
const MAX_PAUSES: usize = 1000;

/// Proof that the caller holds the lock. Every function that changes a game's file takes one.
pub struct WriteLock(File);

impl WriteLock {
    pub fn take(paths: &Paths) -> Result<Self, FileError> {
        // Saving replaces a game's file, and a lock on that file would go with it. So the lock is a
        // separate file.
        let file = open_or_create(&paths.write_lock()).map_err(failure(&paths.data))?;
        for _ in 0..MAX_PAUSES {
            // Any other error means a network file system without locks, and saving goes ahead.
            if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(Self(file));
            }
            std::thread::sleep(PAUSE);
        }
        Err(FileError::new(&paths.data, "another Parlour has stopped in the middle of saving"))
    }
}

impl Drop for WriteLock {
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

pub fn open_or_create(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}
