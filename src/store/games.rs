//! The stored games, each with every version of it that is in the data folder.
//!
//! A game can turn up outside its own file. A sync program makes a conflict copy under a name of its
//! choosing, older versions of Parlour saved to `spider.toml` and `hangman.toml`, and people put game
//! files there. Each such file is merged into its game's own file, and only then removed.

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
use crate::data::{AnyPlaythrough, Focus, GameResult, Standing, StoredGame};

pub struct Games<'p> {
    pub paths: &'p Paths,
    /// The versions that could not be written to their games' files, as in a read-only folder.
    unmerged: Vec<StoredGame>,
    /// The files at `spider.toml` and `hangman.toml` that did not load.
    pub failures: Vec<(PathBuf, LoadError)>,
}

impl<'p> Games<'p> {
    /// The games as their own files have them.
    pub fn as_filed(paths: &'p Paths) -> Self {
        Self { paths, unmerged: Vec::new(), failures: Vec::new() }
    }

    /// Takes in every other version first.
    pub fn open(paths: &'p Paths) -> Self {
        let mut games = Self::as_filed(paths);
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
            // One that does not load may be anything, and is left alone.
            games.import(&path, |text| text.load(paths)).ok();
        }
        for path in [Focus::Spider, Focus::Hangman].map(|game| paths.inbox(game)) {
            if path.exists()
                && let Err(error) = games.import(&path, |text| load_from_inbox(&path, text, paths))
                && path.exists()
            {
                games.failures.push((path, error));
            }
        }
        games
    }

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
            // index would not notice. A line with no size has the file read again.
            let entry = merged.standing().result.map(|result| IndexEntry { result, bytes: None });
            entry.map_or(Ok(()), |entry| records_file::append(paths, &[entry]))
        };
        if merge_into_own_file().is_err() {
            self.unmerged.push(version);
        } else if SaveText::read(path).is_ok_and(|now| now.text == text.text) {
            fs::remove_file(path).ok();
            if let AnyPlaythrough::Hangman(play) = &version.play {
                // Older versions kept the words of the round in progress here.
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

    /// A game that should be there.
    pub fn load(&self, id: u64) -> Result<StoredGame, FileError> {
        self.read(id)?
            .ok_or_else(|| FileError::new(&own_file::path(self.paths, id), "no such file"))
    }

    /// `indexed` is the game's result in the index, if that is at hand.
    pub fn standing(
        &self,
        id: u64,
        indexed: Option<&GameResult>,
    ) -> Result<Option<Standing>, LoadError> {
        if self.unmerged_ids().any(|unmerged| unmerged == id) {
            return Ok(self.read(id)?.as_ref().map(StoredGame::standing));
        }
        own_file::standing(self.paths, id, indexed)
    }
}

/// What is at `spider.toml` or `hangman.toml` becomes the game that was played last, whatever the
/// clock says.
fn load_from_inbox(path: &Path, text: &SaveText, paths: &Paths) -> Result<StoredGame, LoadError> {
    // A plain game file keeps its id until it is removed, and has another if it is put there again.
    let modified = fs::metadata(path).and_then(|file| file.modified()).ok();
    let mut game =
        text.load_or_import(Some(FxBuildHasher.hash_one((&text.text, modified))), paths)?;
    game.play.attempt_mut().date.get_or_insert_with(today);
    let marked = markers::ids(paths).into_iter().map(|id| own_file::standing(paths, id, None));
    let others = marked.chain([own_file::untouched_standing(paths, game.play.game())]);
    let just_after = others.flatten().flatten().map(|other| other.played_at.saturating_add(1));
    let played_at = just_after.fold(milliseconds_now(), u64::max);
    Ok(StoredGame { played_at, is_put_away: false, ..game })
}

/// Dropbox, Syncthing, Nextcloud and rclone all have this word in the names of their copies. Others
/// add a number or a machine's name, and keep `.toml` at the end.
fn is_conflict(name: &str) -> bool {
    name.contains(".toml") && name.to_lowercase().contains("conflict")
}

/// Hidden files are left out, since a sync program is still writing them.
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
