//! The index of past games: one result a line, so that the records need not open every game.
//!
//! The file is only ever appended to, so a failed write cannot damage an earlier line. The oldest
//! results have no game file, so the index is their only record.

use std::collections::HashMap;
use std::fs::OpenOptions;
use std::io::{Read, Seek, SeekFrom, Write};

use serde::{Deserialize, Serialize};

use super::disk::failure;
use super::input::{FileError, read_bytes_or_empty};
use super::migrate::OldIndex;
use super::paths::Paths;
use crate::data::GameResult;
use crate::text::counted;

/// Room for about 100,000 games.
const MAX_MEGABYTES: u64 = 64;

#[derive(Clone, Serialize, Deserialize)]
pub struct IndexEntry {
    #[serde(flatten)]
    pub result: GameResult,
    /// The size of the game's file when it was indexed. If the size is missing or has changed, the
    /// file must be read again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bytes: Option<u64>,
}

#[derive(Default)]
pub struct ResultIndex {
    pub entries: HashMap<u64, IndexEntry>,
    /// Reports the lines that could not be read. They are skipped, but stay in the file.
    pub error: Option<FileError>,
}

impl ResultIndex {
    pub fn add(&mut self, IndexEntry { result, bytes }: IndexEntry) {
        let earlier = self.entries.remove(&result.attempt);
        let result =
            earlier.into_iter().fold(result, |later, earlier| earlier.result.merged(later));
        self.entries.insert(result.attempt, IndexEntry { result, bytes });
    }
}

fn contents(paths: &Paths) -> Result<Vec<u8>, FileError> {
    read_bytes_or_empty(&paths.records(), MAX_MEGABYTES)
}

pub fn read(paths: &Paths) -> Result<ResultIndex, FileError> {
    let (path, bytes) = (&paths.records(), contents(paths)?);
    let (mut old, mut entries, mut unreadable) = (OldIndex::default(), Vec::new(), Vec::new());
    for (line, number) in bytes.split(|&byte| byte == b'\n').zip(1..) {
        let entry = serde_json::from_slice(line).map(|entry| entries.push(entry));
        match entry.or_else(|_| old.add(line, number as u64)) {
            // A line that a crash cut short is skipped without a warning.
            Err(error) if !error.is_eof() => unreadable.push(number),
            _ => {}
        }
    }
    let mut index = ResultIndex::default();
    let old = old.results().map(|(bytes, result)| IndexEntry { result, bytes });
    old.chain(entries).for_each(|entry| index.add(entry));
    let note = |&first: &usize| {
        FileError::new(path, format!("{} could not be read", counted(unreadable.len(), "line")))
            .at_line(first)
    };
    Ok(ResultIndex { error: unreadable.first().map(note), ..index })
}

/// The highest `order` of any result. This is several times quicker than parsing the results.
pub fn latest_order(paths: &Paths) -> u64 {
    #[derive(Deserialize)]
    struct Ordered {
        order: u64,
    }
    let bytes = contents(paths).unwrap_or_default();
    let lines = bytes.split(|&byte| byte == b'\n');
    let orders = lines.filter_map(|line| serde_json::from_slice::<Ordered>(line).ok());
    orders.map(|line| line.order).max().unwrap_or_default()
}

pub fn find(paths: &Paths, id: u64) -> Option<GameResult> {
    Some(read(paths).ok()?.entries.remove(&id)?.result)
}

pub fn append(paths: &Paths, entries: &[IndexEntry]) -> Result<(), FileError> {
    let path = &paths.records();
    let write = || {
        #[cfg(test)]
        crate::disk::faults::check()?;
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        let mut text = String::from(if last == [b'\n'] { "" } else { "\n" });
        for entry in entries {
            text += &(serde_json::to_string(entry)? + "\n");
        }
        file.write_all(text.as_bytes())?;
        crate::disk::sync(&file)
    };
    write().map_err(failure(path))
}
