//! Past games: each is a save named after its attempt, in a folder that play never has to list.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::input::FileError;
use super::paths::Paths;
use super::{disk, save_file};
use crate::data::{AnyPlaythrough, Playthrough};
use crate::rules::{hangman, spider};

pub fn path(paths: &Paths, id: u64) -> PathBuf {
    paths.games().join(format!("{id}.toml"))
}

pub fn keep(paths: &Paths, play: &AnyPlaythrough) -> Result<(), FileError> {
    match play {
        AnyPlaythrough::Spider(play) => {
            disk::replace(&path(paths, play.attempt.id), &save_file::spider_text(play))
        }
        AnyPlaythrough::Hangman(play) => {
            save_file::write_hangman(&path(paths, play.attempt.id), play).map(drop)
        }
    }
}

pub fn load_spider(paths: &Paths, id: u64) -> Result<Playthrough<spider::Game>, FileError> {
    save_file::read_spider(&path(paths, id))
}

pub fn load_hangman(paths: &Paths, id: u64) -> Result<Playthrough<hangman::Game>, FileError> {
    save_file::read_hangman(&path(paths, id), paths)
}

/// The attempts whose games are kept.
pub fn ids(paths: &Paths) -> BTreeSet<u64> {
    let id = |name: &Path| name.to_str()?.strip_suffix(".toml")?.parse().ok();
    let entries = fs::read_dir(paths.games()).into_iter().flatten().flatten();
    entries.filter_map(|entry| id(entry.file_name().as_ref())).collect()
}
