//! Files to do with Hangman's word lists: the record of recent lists, the lists that were typed in,
//! and the folders that the list picker shows.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, failure};
use super::input::{FileError, read_text};
use super::paths::Paths;
use crate::data::{Lists, path_text};

/// Loads the record of recent lists. It is only a convenience, so an unreadable file counts as
/// empty. If the list that a flag chose has gone, the choices made by flags are dropped.
pub fn load(paths: &Paths) -> Lists {
    let text = read_text(&paths.lists(), 1).unwrap_or_default();
    let lists: Lists = toml::from_str(&text).unwrap_or_default();
    let is_gone = |[path, _]: &[String; 2]| !path.is_empty() && !path_text::parse(path).is_file();
    match lists.carried.get("hangman.dictionary").is_some_and(is_gone) {
        true => Lists { recent: lists.recent, ..Lists::default() },
        false => lists,
    }
}

pub fn save(paths: &Paths, lists: &Lists) -> Result<(), FileError> {
    let text = toml::to_string(lists).map_err(|error| FileError::new(&paths.lists(), error))?;
    disk::replace(&paths.lists(), &text)
}

/// Keeps a typed list as a file, named after its first words.
pub fn keep_typed(paths: &Paths, text: &str) -> Result<PathBuf, FileError> {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let name: String = words.take(3).collect::<Vec<_>>().join("-").chars().take(30).collect();
    let is_free = |path: &PathBuf| {
        !path.exists() || fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
    };
    let mut numbered = (1..).map(|number| paths.typed_lists().join(format!("{name}-{number}.txt")));
    let path = numbered.find(is_free).unwrap_or_default();
    disk::replace(&path, text).map(|()| path)
}

/// The contents of a folder, each path with whether it is a folder itself. Files come first, and
/// hidden entries are left out.
pub fn entries(folder: &Path) -> Result<Vec<(bool, PathBuf)>, FileError> {
    let all = fs::read_dir(folder).map_err(failure(folder))?.flatten();
    let shown = all.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut entries: Vec<_> = shown.map(|entry| (entry.path().is_dir(), entry.path())).collect();
    entries.sort();
    Ok(entries)
}
