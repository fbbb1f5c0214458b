//! The index of the past games: one result a line, so that the records need not open every game.
//!
//! It is only ever appended to, so no failure can reach an earlier line. For release 1, which kept
//! no games, it is all that there is.

use std::collections::HashMap;
use std::fs::OpenOptions;
use std::io::{Read, Seek, SeekFrom, Write};

use serde::{Deserialize, Serialize};

use super::disk::failure;
use super::input::{FileError, read_bytes};
use super::paths::Paths;
use crate::data::{Daily, GameResult};
use crate::engine::spider::winnable::daily_deal;
use crate::text::counted;

/// Room for about 100,000 games.
const MAX_MEGABYTES: u64 = 64;

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    #[serde(flatten)]
    pub result: GameResult,
    /// The size of the game's file. If that has changed, the entry is out of date.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bytes: Option<u64>,
}

#[derive(Default)]
pub struct Index {
    pub entries: HashMap<u64, Entry>,
    /// Set if lines had to be passed over. Those stay in the file.
    pub trouble: Option<FileError>,
}

impl Index {
    /// A later entry replaces an earlier one, but the review of an ending still holds.
    pub fn add(&mut self, mut entry: Entry) {
        if let Some(Entry { result: earlier, .. }) = self.entries.get(&entry.result.attempt)
            && earlier.order == entry.result.order
        {
            entry.result.error_rate = entry.result.error_rate.or(earlier.error_rate);
            entry.result.coaching = entry.result.coaching.or(earlier.coaching.clone());
        }
        self.entries.insert(entry.result.attempt, entry);
    }

    /// In releases 1 and 2 the lines were the order. A later one could only add details, unless it
    /// replaced a game that was left.
    fn add_unordered(&mut self, later: GameResult, line: u64) {
        let is_review = later.abandoned && later.error_rate.is_some();
        match self.entries.get_mut(&later.attempt).map(|entry| &mut entry.result) {
            Some(earlier) if !earlier.abandoned || is_review => {
                earlier.error_rate = later.error_rate.or(earlier.error_rate);
                earlier.deal = earlier.deal.or(later.deal);
                earlier.length = earlier.length.or(later.length);
                earlier.par = earlier.par.or(later.par);
            }
            _ => {
                // They did not mark a daily deal, which is known by its date.
                let date = later.date.filter(|&date| later.deal == Some(daily_deal(date).get()));
                let daily = date.map(|date| Daily { date, is_late: false });
                self.add(Entry { result: GameResult { order: line, daily, ..later }, bytes: None })
            }
        }
    }
}

pub fn read(paths: &Paths) -> Result<Index, FileError> {
    let path = &paths.records();
    let bytes = if path.exists() { read_bytes(path, MAX_MEGABYTES)? } else { Vec::new() };
    let (mut index, mut unreadable) = (Index::default(), Vec::new());
    for (line, number) in bytes.split(|&byte| byte == b'\n').zip(1..) {
        match serde_json::from_slice(line) {
            Ok(Entry { result, bytes: None }) if result.order == 0 => {
                index.add_unordered(result, number as u64)
            }
            Ok(entry) => index.add(entry),
            // A line cut short by a crash was never a result.
            Err(error) if error.is_eof() => {}
            Err(_) => unreadable.push(number),
        }
    }
    let note = |&first: &usize| {
        FileError::new(path, format!("{} could not be read", counted(unreadable.len(), "line")))
            .at_line(first)
    };
    Ok(Index { trouble: unreadable.first().map(note), ..index })
}

pub fn find(paths: &Paths, id: u64) -> Option<GameResult> {
    Some(read(paths).ok()?.entries.remove(&id)?.result)
}

pub fn append(paths: &Paths, entries: &[Entry]) -> Result<(), FileError> {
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
