//! Past games, and the records that come of them.
//!
//! Each game is a file named after its attempt, and holds its own result. While an attempt is in a
//! save, the save has the last word. So one rename decides what happened, and the index only says it
//! sooner.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use super::disk::failure;
use super::input::FileError;
use super::paths::Paths;
use super::records_file::{self, Entry};
use super::save_file::{self, Standing};
use crate::data::{Aid, AnyPlaythrough, Daily, GameResult, Moment, Playthrough, Records, Report};
use crate::rules::{hangman, spider};

fn kept_path(paths: &Paths, id: u64) -> PathBuf {
    paths.games().join(format!("{id}.toml"))
}

pub fn is_kept(paths: &Paths, id: u64) -> bool {
    kept_path(paths, id).exists()
}

/// Whether the attempt is kept with its final result.
pub fn has_ended(paths: &Paths, id: u64) -> bool {
    save_file::standing(&kept_path(paths, id)).is_some_and(|it| it.has_ended)
}

/// Where an attempt is: a game that has been taken up is further on in its save.
pub fn path(paths: &Paths, id: u64) -> PathBuf {
    let holds_it = |save: &PathBuf| save_file::standing(save).is_some_and(|it| it.id == id);
    let save = [paths.spider(), paths.hangman()].into_iter().find(holds_it);
    save.filter(|_| !has_ended(paths, id)).unwrap_or_else(|| kept_path(paths, id))
}

pub fn load(paths: &Paths, id: u64) -> Result<AnyPlaythrough, FileError> {
    save_file::read(&path(paths, id), paths)
}

pub fn load_spider(paths: &Paths, id: u64) -> Result<Playthrough<spider::Game>, FileError> {
    save_file::read_spider(&path(paths, id), paths)
}

/// As it was when its result was recorded, even if it has been taken up since.
pub fn load_as_recorded(paths: &Paths, id: u64) -> Result<spider::Game, FileError> {
    Ok(save_file::read_spider(&kept_path(paths, id), paths)?.game)
}

pub fn load_hangman(paths: &Paths, id: u64) -> Result<Playthrough<hangman::Game>, FileError> {
    save_file::read_hangman(&path(paths, id), paths)
}

/// The index goes first: until the file has the size that it gives, its line is passed over.
pub fn keep(paths: &Paths, play: &AnyPlaythrough) -> Result<(), FileError> {
    let (path, text) = (kept_path(paths, play.attempt().id), save_file::text(play));
    if fs::read(&path).is_ok_and(|kept| kept == text.as_bytes()) {
        return Ok(());
    }
    fs::create_dir_all(paths.games()).map_err(failure(&paths.games()))?;
    let entry = |result| Entry { result, bytes: Some(text.len() as u64) };
    records_file::append(paths, play.attempt().result.clone().map(entry).as_slice())?;
    // Drafts are cleared away at the start, which must not have to list every past game.
    let drafts = (!paths.games().is_symlink()).then_some(&*paths.data);
    let replace = |path: &Path, text: &str| {
        crate::disk::replace_from(drafts, path, |out| out.write_all(text.as_bytes()))
            .map_err(failure(path))
    };
    save_file::write(&path, play, &text, replace).map(drop)
}

/// To have seen better moves is help, if the game is taken up.
pub fn note_shown(paths: &Paths, id: u64) -> Result<(), FileError> {
    if !is_kept(paths, id) || has_ended(paths, id) {
        return Ok(());
    }
    let play = save_file::read(&kept_path(paths, id), paths)?;
    let mut attempt = play.attempt().clone();
    if attempt.aids.insert(Aid::Hints) { keep(paths, &play.with_attempt(attempt)) } else { Ok(()) }
}

/// A game's first review goes into the index, unless the program played it.
pub fn note_report(paths: &Paths, report: &Report) -> Result<(), FileError> {
    match records_file::read(paths)?.entries.remove(&report.attempt) {
        Some(Entry { result, bytes })
            if result.coaching.is_none() && result.stand_in().is_none() =>
        {
            let (error_rate, coaching) = (report.error_rate, Some(report.coaching.clone()));
            let result = GameResult { error_rate, coaching, ..result };
            records_file::append(paths, &[Entry { result, bytes }])
        }
        _ => Ok(()),
    }
}

/// The records, with a note if lines of the index could not be read.
pub fn records(paths: &Paths) -> Result<(Records, Option<FileError>), FileError> {
    let (mut index, sizes) = (records_file::read(paths)?, sizes(paths));
    let is_indexed = |id, size| {
        index.entries.get(&id).is_some_and(|entry| entry.bytes.is_none_or(|bytes| bytes == size))
    };
    let unindexed = sizes.iter().filter(|&(&id, &size)| !is_indexed(id, size));
    let found: Vec<Entry> = unindexed
        .filter_map(|(&id, &size)| {
            Some(Entry { result: kept_result(paths, id)?, bytes: Some(size) })
        })
        .collect();
    if !found.is_empty() {
        records_file::append(paths, &found).ok();
    }
    found.into_iter().for_each(|entry| index.add(entry));

    for Entry { result, bytes } in index.entries.values_mut() {
        if bytes.is_none() && result.length.is_some() && !result.aids.contains(&Aid::File) {
            result.daily = unindexed_daily(&kept_path(paths, result.attempt));
        }
    }

    let mut kept: BTreeSet<u64> = sizes.into_keys().collect();
    let saves = [paths.spider(), paths.hangman()].map(|save| save_file::standing(&save));
    for Standing { id, result, .. } in saves.into_iter().flatten() {
        kept.insert(id);
        match result.filter(|_| !has_ended(paths, id)) {
            Some(Some(result)) => index.add(Entry { result, bytes: None }),
            Some(None) => drop(index.entries.remove(&id)),
            None => {}
        }
    }
    let results = index.entries.into_values().map(|entry| entry.result);
    Ok((Records::new(results.collect(), kept), index.trouble))
}

fn kept_result(paths: &Paths, id: u64) -> Option<GameResult> {
    let path = kept_path(paths, id);
    let result = save_file::standing(&path)?.result.unwrap_or_else(|| {
        // Format 1 holds no result, so its game is replayed for one.
        let play = save_file::read(&path, paths).ok()?;
        play.attempt().result.clone().or_else(|| {
            let result = play.put_away(Moment::default())?.attempt().result.clone()?;
            Some(GameResult { date: None, played_by: None, uncounted: false, ..result })
        })
    });
    result.map(|result| GameResult { attempt: id, ..result })
}

/// Release 2 marked a daily round in its file alone.
fn unindexed_daily(path: &Path) -> Option<Daily> {
    let text = fs::read_to_string(path).ok()?;
    let date = text.lines().find_map(|line| line.strip_prefix("daily = "))?;
    Some(Daily { date: date.trim_matches('"').parse().ok()?, is_late: false })
}

/// The size of each game's file.
fn sizes(paths: &Paths) -> HashMap<u64, u64> {
    let size = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.strip_suffix(".toml")?.parse().ok()?;
        Some((id, entry.metadata().ok()?.len()))
    };
    fs::read_dir(paths.games()).into_iter().flatten().flatten().filter_map(size).collect()
}
