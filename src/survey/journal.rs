//! Survey files: one record a line, appended as each game ends.

use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use super::record::Record;

const MAX_LINE_LENGTH: u64 = 1 << 20;

/// Why a survey file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum JournalError {
    #[error("{cause}")]
    Line { number: usize, cause: String },
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// How a file ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    Clean,
    /// The last record is whole but for its line break.
    Unterminated,
    /// Writing stopped in the middle of a record that starts at this byte.
    Torn(u64),
}

/// Passes each record to `visit`, one at a time, with the line that holds it.
pub fn read(
    source: impl Read,
    mut visit: impl FnMut(Record, &[u8]) -> Result<(), String>,
) -> Result<Tail, JournalError> {
    let mut source = BufReader::new(source);
    let (mut line, mut start, mut tail) = (Vec::new(), 0, Tail::Clean);
    for number in 1.. {
        let fault = |cause| JournalError::Line { number, cause };
        line.clear();
        let length = source.by_ref().take(MAX_LINE_LENGTH).read_until(b'\n', &mut line)? as u64;
        match length {
            0 => break,
            MAX_LINE_LENGTH => {
                return Err(fault("longer than the limit of 1 MB for a line".into()));
            }
            _ if !line.ends_with(b"\n") => tail = Tail::Unterminated,
            _ => {}
        }
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        match serde_json::from_slice(text) {
            Ok(record) => visit(record, text).map_err(fault)?,
            Err(_) if text.is_empty() => {}
            Err(error)
                if tail == Tail::Unterminated && error.is_eof() && text.starts_with(b"{") =>
            {
                return Ok(Tail::Torn(start));
            }
            Err(error) => {
                return Err(fault(format!(
                    "not a survey record: {}",
                    error.to_string().replace(" line 1 ", " ")
                )));
            }
        }
        start += length;
    }
    Ok(tail)
}

/// A survey file that this process alone is adding to.
pub struct Journal(File);

impl Journal {
    /// Opens or creates the file, shows `visit` what it holds, and mends a torn last line.
    pub fn resume(
        path: &Path,
        visit: impl FnMut(Record, &[u8]) -> Result<(), String>,
    ) -> Result<Self, JournalError> {
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
        if !file.metadata()?.is_file() {
            return Ok(Self(file));
        }
        if let Err(std::fs::TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::Error::other("another survey is writing to it").into());
        }
        match read(&file, visit)? {
            Tail::Clean => {}
            Tail::Unterminated => file.write_all(b"\n")?,
            Tail::Torn(start) => file.set_len(start)?,
        }
        Ok(Self(file))
    }

    /// One write a record, so a kill can tear only the last.
    pub fn append(&mut self, record: &Record) -> io::Result<()> {
        let mut line = serde_json::to_vec(record)?;
        line.push(b'\n');
        self.0.write_all(&line)
    }

    /// Replaces the file, atomically, with one that has only the records that `keep` accepts.
    pub fn compact(
        self,
        path: &Path,
        mut keep: impl FnMut(&Record) -> bool,
    ) -> Result<(), JournalError> {
        let path = path.canonicalize()?;
        let draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        let mut out = BufWriter::new(draft.as_file());
        read(File::open(&path)?, |record, line| {
            let written =
                if keep(&record) { out.write_all(&[line, b"\n"].concat()) } else { Ok(()) };
            written.map_err(|error| error.to_string())
        })?;
        out.flush()?;
        drop(out);
        draft.as_file().set_permissions(self.0.metadata()?.permissions())?;
        draft.as_file().sync_all()?;
        draft.persist(path).map_err(|failure| failure.error)?;
        Ok(())
    }
}
