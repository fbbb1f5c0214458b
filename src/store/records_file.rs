//! The records: one result a line, only ever appended, so no failure can reach an earlier one.

use std::fs::OpenOptions;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::disk::failure;
use super::input::{FileError, read_bytes};
use super::past_games;
use super::paths::Paths;
use crate::data::{GameResult, Records};
use crate::text::counted;

/// Room for about 300,000 games.
const MAX_MEGABYTES: u64 = 64;

/// The records, with a note if lines had to be passed over. Those stay in the file.
pub fn load(paths: &Paths) -> Result<(Records, Option<FileError>), FileError> {
    let path = &paths.records();
    let bytes = if path.exists() { read_bytes(path, MAX_MEGABYTES)? } else { Vec::new() };
    let mut results = Vec::new();
    let mut unreadable = Vec::new();
    for (line, number) in bytes.split(|&byte| byte == b'\n').zip(1..) {
        match serde_json::from_slice(line) {
            Ok(result) => results.push(result),
            // A line cut short by a crash was never a result.
            Err(error) if error.is_eof() => {}
            Err(_) => unreadable.push(number),
        }
    }
    let note = |&first: &usize| {
        FileError::new(path, format!("{} could not be read", counted(unreadable.len(), "line")))
            .at_line(first)
    };
    Ok((Records::new(results, past_games::ids(paths)), unreadable.first().map(note)))
}

pub fn append(path: &Path, result: &GameResult) -> Result<(), FileError> {
    let write = || {
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        let fresh_line = if last == [b'\n'] { "" } else { "\n" };
        file.write_all(format!("{fresh_line}{}\n", serde_json::to_string(result)?).as_bytes())?;
        file.sync_data()
    };
    write().map_err(failure(path))
}
