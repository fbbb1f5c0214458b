//! The saved games, and the promise that none is ever lost.
//!
//! A save is installed only if it replays. One that does not is set aside unchanged; one that is
//! newer or unreadable stays where it is and is not written over.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::input::{FileError, read_text};
use super::paths::Paths;
use super::round_file::{self, RoundFile, words_text};
use super::{config, disk, game_file, records_file, save_file};
use crate::app::shared::playthrough::Playthrough;
use crate::app::shared::records::GameResult;
use crate::app::{Effect, Focus, Saved};
use crate::rules::hangman;
use crate::text::printable;

pub struct Store {
    paths: Paths,
    /// Held for as long as the program runs; or why nothing may be written.
    lock: Result<File, String>,
    /// Saves that must stay as they are, and why.
    untouchable: Vec<(PathBuf, FileError)>,
    /// Results that a full disk has kept out of the records so far.
    unrecorded: Vec<GameResult>,
}

impl Store {
    /// Takes the data folder, and loads what is in it. The notes say what went wrong.
    pub fn open(paths: Paths) -> (Self, Saved, Vec<String>) {
        let mut store = Self {
            lock: lock(&paths.data),
            paths: paths.clone(),
            untouchable: Vec::new(),
            unrecorded: Vec::new(),
        };
        let mut notes = Vec::new();
        let spider =
            store.load(&paths.spider(), game_file::FORMAT, save_file::read_spider, &mut notes);
        let read_hangman = |path: &Path| save_file::read_hangman(path, &paths);
        let hangman = store.load(&paths.hangman(), round_file::FORMAT, read_hangman, &mut notes);
        let (records, trouble) = records_file::read(&paths.records())
            .unwrap_or_else(|error| (Default::default(), Some(error)));
        notes.extend(trouble.map(|error| format!("{error}.")));
        let is_hangman = read_text(&paths.focus(), 1).is_ok_and(|name| name.trim() == "hangman");
        let focus = if is_hangman { Focus::Hangman } else { Focus::Spider };
        (store, Saved { spider, hangman, focus, records }, notes)
    }

    /// Why nothing at all can be saved, if that is so.
    pub fn warning(&self) -> Option<String> {
        self.lock.as_ref().err().map(|cause| format!("Not saving: {cause}"))
    }

    /// Reads a save, if there is one. `format` is the latest that `read` knows.
    fn load<T>(
        &mut self,
        path: &Path,
        format: u32,
        read: impl FnOnce(&Path) -> Result<T, FileError>,
        notes: &mut Vec<String>,
    ) -> Option<T> {
        let error = match path.exists().then(|| read(path))? {
            Ok(found) => return Some(found),
            Err(error) => error,
        };
        let may_move =
            self.lock.is_ok() && File::open(path).is_ok() && !save_file::is_newer(path, format);
        match may_move.then(|| disk::set_aside(path)) {
            Some(Ok(aside)) => {
                let name = aside.file_name().unwrap_or_default().to_string_lossy();
                notes.push(format!(
                    "A damaged save was set aside as {}. {error}.",
                    printable(&name)
                ));
            }
            _ => {
                notes.push(format!("A save is left untouched. {error}."));
                self.untouchable.push((path.into(), error));
            }
        }
        None
    }

    /// Carries out an effect that writes. `None` if it is not one.
    pub fn write(&mut self, effect: &Effect) -> Option<Result<(), String>> {
        let written = match effect {
            Effect::Spawn(..)
            | Effect::Cancel(_)
            | Effect::Redraw
            | Effect::Suspend
            | Effect::Quit => return None,
            _ if self.lock.is_err() => return self.warning().map(Err),
            Effect::SaveSpider(play) => {
                self.replace(&self.paths.spider(), &save_file::spider_text(play))
            }
            Effect::SaveHangman(play) => self.save_hangman(play),
            Effect::SaveFocus(focus) => disk::replace(
                &self.paths.focus(),
                if *focus == Focus::Spider { "spider\n" } else { "hangman\n" },
            ),
            Effect::SaveSetting(setting, value) => {
                config::remember(&self.paths.config, *setting, value)
            }
            Effect::Record(result) => {
                self.unrecorded.push(result.clone());
                Ok(())
            }
        };
        Some(self.catch_up_records().and(written).map_err(|error| format!("Not saving: {error}")))
    }

    fn catch_up_records(&mut self) -> Result<(), FileError> {
        while let Some(result) = self.unrecorded.first() {
            records_file::append(&self.paths.records(), result)?;
            self.unrecorded.remove(0);
        }
        Ok(())
    }

    fn check_touchable(&self, path: &Path) -> Result<(), FileError> {
        self.untouchable
            .iter()
            .find(|(kept, _)| kept == path)
            .map_or(Ok(()), |(_, reason)| Err(reason.clone()))
    }

    fn replace(&self, path: &Path, text: &str) -> Result<(), FileError> {
        self.check_touchable(path).and_then(|()| disk::replace(path, text))
    }

    /// The words go first and the old words last, so the save on disk always has its own.
    fn save_hangman(&self, play: &Playthrough<hangman::Game>) -> Result<(), FileError> {
        let Playthrough { game, attempt } = play;
        self.check_touchable(&self.paths.hangman())?;
        let file = RoundFile::of(&game.history, &game.config);
        let (words, text) = (
            self.paths.data.join(file.words_file_name()),
            words_text(game.history.start().lexicon()),
        );
        if fs::metadata(&words).map_or(true, |found| found.len() != text.len() as u64) {
            disk::replace(&words, text)?;
        }
        disk::replace(&self.paths.hangman(), &save_file::hangman_text(&file, attempt))?;
        let neighbours = fs::read_dir(&self.paths.data)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        neighbours
            .filter(|path| *path != words && is_words_file(path))
            .for_each(|stale| drop(fs::remove_file(stale)));
        Ok(())
    }
}

/// A rename would replace a locked save, so the lock is a file of its own.
fn lock(folder: &Path) -> Result<File, String> {
    let opened = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("lock")));
    let file = opened.map_err(|error| disk::failure(folder)(error).to_string())?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            Err("another Parlour is running, and keeps the saved games".into())
        }
        // Some network file systems have no locks, which is no reason to stop saving.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

fn is_words_file(path: &Path) -> bool {
    let fingerprint = path.file_stem().and_then(|stem| stem.to_str()?.strip_prefix("hangman-"));
    let is_ours = fingerprint
        .is_some_and(|digits| digits.len() == 16 && u64::from_str_radix(digits, 16).is_ok());
    is_ours && path.extension().is_some_and(|extension| extension == "words")
}
