//! A survey file in use: locked, resumed, and appended to as each game ends.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

use super::file::{self, ReadError};
use super::record::{Record, RecordError};
use crate::disk;

/// A survey file that this process alone is adding to.
pub struct Journal {
    path: PathBuf,
    file: File,
}

impl Journal {
    /// Opens or creates the file, and calls `visit` with each record in it. The file is changed
    /// only if all of it reads as a survey.
    pub fn resume(
        path: &Path,
        mut visit: impl FnMut(Record) -> Result<(), RecordError>,
    ) -> Result<Self, ReadError> {
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            // A pipe or a device has nothing to resume.
            return Ok(Self {
                path: path.into(),
                file: OpenOptions::new().append(true).open(path)?,
            });
        }
        let mut journal = Self::lock(path)?;
        let tail = file::read(&journal.file, |record, _| visit(record))?;
        if journal.is_utf16()? {
            journal.rewrite(|_| true)?;
            journal = Self::lock(path)?;
        } else if tail.valid_length < journal.file.metadata()?.len() {
            journal.file.set_len(tail.valid_length)?;
        }
        journal.end_last_line()?;
        Ok(journal)
    }

    /// Opens the file for this process alone. Append mode is avoided, because in that mode Windows
    /// cannot shorten a file.
    fn lock(path: &Path) -> io::Result<Self> {
        let mut options = OpenOptions::new();
        options.read(true).write(true).create(true).truncate(false);
        let file = open_exclusive(&mut options, path)?;
        let file = file.ok_or_else(|| io::Error::other("another survey is writing to it"))?;
        Ok(Self { path: path.into(), file })
    }

    fn is_utf16(&mut self) -> io::Result<bool> {
        let mut start = Vec::new();
        self.file.rewind()?;
        (&self.file).take(2).read_to_end(&mut start)?;
        Ok(Encoding::for_bom(&start).is_some_and(|(encoding, _)| encoding != UTF_8))
    }

    /// Seeks to the end of the file, and adds a line break if the last line has none.
    fn end_last_line(&mut self) -> io::Result<()> {
        if self.file.seek(SeekFrom::End(0))? == 0 {
            return Ok(());
        }
        let mut last = [0];
        self.file.seek(SeekFrom::End(-1))?;
        self.file.read_exact(&mut last)?;
        if matches!(&last, b"\n" | b"\r") { Ok(()) } else { self.file.write_all(b"\n") }
    }

    pub fn append(&mut self, record: &Record) -> io::Result<()> {
        file::write(&mut self.file, record)
    }

    /// Atomically replaces the file with a UTF-8 file of the records that `keep` accepts.
    pub fn rewrite(self, mut keep: impl FnMut(&Record) -> bool) -> Result<(), ReadError> {
        let Self { path, mut file } = self;
        // Windows will not replace the file while it is open. Elsewhere a second handle holds the
        // lock until the new file is in place.
        let _lock = if cfg!(unix) { Some(file.try_clone()?) } else { None };
        file.rewind()?;
        disk::replace_with(&path, move |out| {
            let mut written = Ok(());
            file::read(file, |record, line| {
                if written.is_ok() && keep(&record) {
                    written = out.write_all(&[line, b"\n"].concat());
                }
                Ok(())
            })?;
            Ok(written?)
        })
    }
}

/// Opens and locks the file. Returns `None` if another process holds the lock.
#[cfg(not(windows))]
fn open_exclusive(options: &mut OpenOptions, path: &Path) -> io::Result<Option<File>> {
    let file = options.open(path)?;
    // Any other failure means that the file system has no locks, so the survey goes ahead.
    let is_taken = matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock));
    Ok((!is_taken).then_some(file))
}

/// Uses a sharing mode, because a lock on Windows would keep readers out too, and `report` must be
/// able to read a survey while it runs.
#[cfg(windows)]
fn open_exclusive(options: &mut OpenOptions, path: &Path) -> io::Result<Option<File>> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    match options.share_mode(FILE_SHARE_READ).open(path) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
        opened => opened.map(Some),
    }
}
