//! The stored games, including the versions of a game that are outside its own file.
//!
//! Such versions have three sources. A sync program makes a conflict copy under a name of its
//! choosing. Older versions of Parlour saved to `spider.toml` and `hangman.toml` (the inboxes), and
//! people put game files there too. Each such file is merged into its game's own file, and only
//! then removed.

use std::fs;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use rustc_hash::FxBuildHasher;

use super::input::FileError;
use super::locks::WriteLock;
use super::paths::Paths;
use super::records_file::{self, IndexEntry};
use super::round_file::words_file_name;
use super::save_file::{LoadError, SaveText};
use super::{markers, milliseconds_now, own_file, today};
use crate::data::{AnyPlaythrough, GameKind, GameResult, GameSummary, StoredGame};

pub struct Games<'p> {
    pub paths: &'p Paths,
    /// The versions that could not be written to their games' files, as in a read-only folder.
    unmerged: Vec<StoredGame>,
    /// The inbox files that did not load.
    pub failures: Vec<(PathBuf, LoadError)>,
}

impl<'p> Games<'p> {
    /// Opens the games without looking for versions outside their own files.
    pub fn without_importing(paths: &'p Paths) -> Self {
        Self { paths, unmerged: Vec::new(), failures: Vec::new() }
    }

    /// Opens the games, after importing every conflict copy and inbox file.
    pub fn open(paths: &'p Paths) -> Self {
        let mut games = Self::without_importing(paths);
        let is_copy_of_game = |name: &str| {
            own_file::id_from_file_name(name).is_none()
                && (name.ends_with(".toml") || is_conflict(name))
        };
        let is_copy_of_inbox = |name: &str| {
            (name.starts_with("spider") || name.starts_with("hangman")) && is_conflict(name)
        };
        for path in
            [files(&paths.games(), is_copy_of_game), files(&paths.data, is_copy_of_inbox)].concat()
        {
            // A file that does not load may not be a game at all, so it is left alone.
            games.import(&path, |text| text.load(paths)).ok();
        }
        for path in [GameKind::Spider, GameKind::Hangman].map(|game| paths.inbox(game)) {
            if path.exists()
                && let Err(error) = games.import(&path, |text| load_from_inbox(&path, text, paths))
                && path.exists()
            {
                games.failures.push((path, error));
            }
        }
        games
    }

    /// Merges the file at `path` into its game's own file and removes it. If the merge cannot be
    /// written, the version is kept in memory instead.
    fn import(
        &mut self,
        path: &Path,
        load: impl FnOnce(&SaveText) -> Result<StoredGame, LoadError>,
    ) -> Result<(), LoadError> {
        let (paths, text) = (self.paths, SaveText::read(path)?);
        let version = load(&text)?;
        let merge_into_own_file = || {
            let lock = WriteLock::take(paths)?;
            let old = own_file::read_for_update(paths, version.id(), &lock)?;
            let (merged, old) = own_file::merge(paths, old, version.clone(), &lock)?;
            own_file::write(paths, &merged, old.as_ref(), &lock)?;
            // A sync program may have replaced the game's file with one of the same size, which the
            // index would not notice. An entry without a size forces the file to be read again.
            let entry = merged.summary().result.map(|result| IndexEntry { result, bytes: None });
            entry.map_or(Ok(()), |entry| records_file::append(paths, &[entry]))
        };
        if merge_into_own_file().is_err() {
            self.unmerged.push(version);
        } else if SaveText::read(path).is_ok_and(|now| now.text == text.text) {
            fs::remove_file(path).ok();
            if let AnyPlaythrough::Hangman(play) = &version.play {
                // Older versions kept the words of the round in progress in the data folder itself.
                let words = words_file_name(play.game.round().lexicon().fingerprint());
                fs::remove_file(paths.data.join(words)).ok();
            }
        }
        Ok(())
    }

    /// The games that have versions outside their own files.
    pub fn unmerged_ids(&self) -> impl Iterator<Item = u64> {
        self.unmerged.iter().map(StoredGame::id)
    }

    pub fn read(&self, id: u64) -> Result<Option<StoredGame>, LoadError> {
        let others = self.unmerged.iter().filter(|version| version.id() == id).cloned();
        let versions = own_file::read(self.paths, id)?.into_iter().chain(others);
        Ok(versions.reduce(|game, version| game.merged(&version).unwrap_or(game)))
    }

    /// Like [`Self::read`], but a missing game is an error.
    pub fn load(&self, id: u64) -> Result<StoredGame, FileError> {
        self.read(id)?
            .ok_or_else(|| FileError::new(&own_file::path(self.paths, id), "no such file"))
    }

    /// A summary of the game, including its unmerged versions. Pass its result from the index as
    /// `indexed`, if that is known.
    pub fn summary(
        &self,
        id: u64,
        indexed: Option<&GameResult>,
    ) -> Result<Option<GameSummary>, LoadError> {
        if self.unmerged_ids().any(|unmerged| unmerged == id) {
            return Ok(self.read(id)?.as_ref().map(StoredGame::summary));
        }
        own_file::summary(self.paths, id, indexed)
    }
}

/// Loads an inbox file, and dates it after the other games so that it is the one to be resumed,
/// whatever the clock says.
fn load_from_inbox(path: &Path, text: &SaveText, paths: &Paths) -> Result<StoredGame, LoadError> {
    // A plain game file has no id, so one is made from its text and its modification time. The id
    // stays the same until the file is removed, and differs if the file is put there again.
    let modified = fs::metadata(path).and_then(|file| file.modified()).ok();
    let mut game =
        text.load_or_import(Some(FxBuildHasher.hash_one((&text.text, modified))), paths)?;
    game.play.attempt_mut().date.get_or_insert_with(today);
    let marked = markers::ids(paths).into_iter().map(|id| own_file::summary(paths, id, None));
    let others = marked.chain([own_file::untouched_standing(paths, game.play.game())]);
    let just_after = others.flatten().flatten().map(|other| other.played_at.saturating_add(1));
    let played_at = just_after.fold(milliseconds_now(), u64::max);
    Ok(StoredGame { played_at, is_put_away: false, ..game })
}

/// Dropbox, Syncthing, Nextcloud and rclone all put "conflict" in the names of their copies. Other
/// programs add a number or a machine's name, and keep `.toml` at the end.
fn is_conflict(name: &str) -> bool {
    name.contains(".toml") && name.to_lowercase().contains("conflict")
}

/// The wanted files of a folder, sorted. Hidden files are skipped, because a sync program may still
/// be writing them.
fn files(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let wanted = entries.filter(|entry| {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        !name.starts_with('.') && is_wanted(&name)
    });
    let mut paths: Vec<PathBuf> =
        wanted.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    paths.sort();
    paths
}
