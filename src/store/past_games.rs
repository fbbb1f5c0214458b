//! The player's records, derived from the games' files.
//!
//! Each game's file holds its own result, so a single atomic rename records both the last move and
//! the outcome. The index is a cache of those results, and also stores the reviews.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::games::Games;
use super::input::FileError;
use super::locks::WriteLock;
use super::own_file;
use super::paths::Paths;
use super::records_file::{self, IndexEntry, ResultIndex};
use crate::data::{Aid, Details, GameResult, GameSummary, Records, ReviewRecord};

/// Reads the records, and brings the index up to date. If part of them could not be read, the first
/// error is returned beside the rest.
pub fn records(paths: &Paths) -> Result<(Records, Option<FileError>), FileError> {
    let games = Games::open(paths);
    let (mut index, mut sizes) = (records_file::read(paths)?, sizes(paths));
    sizes.extend(games.unmerged_ids().map(|id| (id, None)));
    let (mut open, mut to_append) = (Vec::new(), Vec::new());
    for (&id, &bytes) in &sizes {
        let entry = index.entries.get(&id);
        if bytes.is_some() && entry.is_some_and(|entry| entry.bytes == bytes) {
            continue;
        }
        match games.summary(id, entry.map(|entry| &entry.result)) {
            Ok(Some(summary)) => {
                let progress = reconcile(paths, summary, bytes, &mut index, &mut to_append);
                open.extend(progress);
            }
            Ok(None) => {}
            Err(error) => index.error = index.error.or(Some(error.into())),
        }
    }
    if !to_append.is_empty() {
        records_file::append(paths, &to_append).ok();
    }
    let recorded = index.entries.into_values().map(|entry| entry.result).collect();
    Ok((Records::new(recorded, open, BTreeSet::from_iter(sizes.into_keys())), index.error))
}

/// Reconciles a game's file with the index. A result that the file has lost is restored, and a
/// result that has settled is added to `to_append`. Returns the game's progress if it is still
/// open.
fn reconcile(
    paths: &Paths,
    GameSummary { id, result: in_file, progress, .. }: GameSummary,
    bytes: Option<u64>,
    index: &mut ResultIndex,
    to_append: &mut Vec<IndexEntry>,
) -> Option<GameResult> {
    if let Some(result) = in_file.clone() {
        index.add(IndexEntry { result, bytes: None });
    }
    let Some(IndexEntry { result, .. }) = index.entries.get(&id) else { return progress };
    let identity = |result: &GameResult| (result.outcome, result.order, result.first_given_up);
    if in_file.as_ref().map(identity) != Some(identity(result)) {
        restore(paths, result).ok();
    } else if progress.is_none() && bytes.is_some() {
        to_append.push(IndexEntry { result: result.clone(), bytes });
    }
    progress.filter(|_| !result.is_final())
}

/// Puts a result back into a game's file, after that was replaced by a version without the result.
fn restore(paths: &Paths, result: &GameResult) -> Result<(), FileError> {
    own_file::amend(paths, result.attempt, &WriteLock::take(paths)?, |mut game| {
        game.play.attempt_mut().record(result.clone());
        game
    })
}

/// Notes that the player has been shown better moves. That counts as a hint unless the game is
/// over.
pub fn record_hints_shown(paths: &Paths, id: u64) -> Result<(), FileError> {
    own_file::amend(paths, id, &WriteLock::take(paths)?, |mut game| {
        let attempt = game.play.attempt_mut();
        attempt.aids.extend((!attempt.has_ended()).then_some(Aid::Hints));
        game
    })
}

/// Stores a game's review in the index, unless the program played the game or it is already rated.
pub fn note_report(paths: &Paths, report: &ReviewRecord) -> Result<(), FileError> {
    let Some(mut entry) = records_file::read(paths)?.entries.remove(&report.attempt) else {
        return Ok(());
    };
    let is_wanted = entry.result.played_by_program().is_none() && !entry.result.is_rated();
    match &mut entry.result.details {
        Details::Spider(spider) if is_wanted => {
            spider.error_rate = report.error_rate;
            spider.coaching = Some(report.coaching.clone());
            records_file::append(paths, &[entry])
        }
        _ => Ok(()),
    }
}

/// The size of each game's file.
fn sizes(paths: &Paths) -> BTreeMap<u64, Option<u64>> {
    let size = |entry: fs::DirEntry| {
        let id = own_file::id_from_file_name(entry.file_name().to_str()?)?;
        Some((id, entry.metadata().ok().map(|file| file.len())))
    };
    fs::read_dir(paths.games()).into_iter().flatten().flatten().filter_map(size).collect()
}
