//! The saved games, and the promise that none is ever lost.
//!
//! A save is used only if it replays. One that does not is set aside unchanged; one that is newer
//! or unreadable stays where it is and is not written over.

use std::collections::VecDeque;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::input::{FileError, read_text};
use super::paths::Paths;
use super::{config, disk, game_file, past_games, records_file, round_file, save_file};
use crate::data::{AnyPlaythrough, Playthrough, Saved, Write};
use crate::rules::hangman;
use crate::text::printable;

pub struct Store {
    paths: Paths,
    /// Held for as long as the program runs; or why nothing may be written.
    lock: Result<File, LockError>,
    /// Saves that must stay as they are, and why.
    protected: Vec<(PathBuf, FileError)>,
    /// Results and past games that have not reached the disk yet, oldest first.
    pending: VecDeque<Write>,
}

#[derive(Debug, thiserror::Error)]
enum LockError {
    #[error("another Parlour is running, and keeps the saved games")]
    Taken,
    #[error(transparent)]
    Folder(FileError),
}

impl Store {
    /// Takes the data folder, and loads the two saves. The notes say what went wrong.
    pub fn open(paths: Paths) -> (Self, Saved, Vec<String>) {
        let mut store = Self {
            lock: lock(&paths.data),
            paths: paths.clone(),
            protected: Vec::new(),
            pending: VecDeque::new(),
        };
        let mut notes = Vec::new();
        let spider =
            store.load(&paths.spider(), game_file::FORMAT, save_file::read_spider, &mut notes);
        let read_hangman = |path: &Path| save_file::read_hangman(path, &paths);
        let hangman = store.load(&paths.hangman(), round_file::FORMAT, read_hangman, &mut notes);
        let focus = read_text(&paths.focus(), 1).ok().and_then(|name| name.trim().parse().ok());
        let focus = focus.unwrap_or_default();
        let is_new_player = !fs::metadata(paths.records()).is_ok_and(|file| file.len() > 0);
        let passed = read_text(&paths.lessons(), 1).unwrap_or_default();
        let lessons = passed.split_whitespace().map(String::from).collect();
        (store, Saved { spider, hangman, focus, is_new_player, lessons }, notes)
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
        if may_move && let Ok(aside) = disk::set_aside(path) {
            let name = aside.file_name().unwrap_or_default().to_string_lossy();
            notes.push(format!("A damaged save was set aside as {}. {error}.", printable(&name)));
        } else {
            notes.push(format!("A save is left untouched. {error}."));
            self.protected.push((path.into(), error));
        }
        None
    }

    /// The error is a warning for the player.
    pub fn write(&mut self, write: &Write) -> Result<(), String> {
        self.warning().map_or(Ok(()), Err)?;
        let written = match write {
            Write::Record(_) | Write::Keep(_) => {
                self.pending.push_back(write.clone());
                self.write_pending()
            }
            // The save may be the only copy of a game that is still waiting to be kept.
            Write::Save(_) => self.write_pending().and_then(|()| self.write_now(write)),
            _ => self.write_now(write).and(self.write_pending()),
        };
        written.map_err(|error| format!("Not saving: {error}"))
    }

    fn write_pending(&mut self) -> Result<(), FileError> {
        while let Some(write) = self.pending.front() {
            self.write_now(write)?;
            self.pending.pop_front();
        }
        Ok(())
    }

    fn write_now(&self, write: &Write) -> Result<(), FileError> {
        let paths = &self.paths;
        match write {
            Write::Save(AnyPlaythrough::Spider(play)) => {
                self.check_writable(&paths.spider())?;
                disk::replace(&paths.spider(), &save_file::spider_text(play))
            }
            Write::Save(AnyPlaythrough::Hangman(play)) => self.save_hangman(play),
            Write::Keep(play) => past_games::keep(paths, play),
            Write::Record(result) => records_file::append(&paths.records(), result),
            Write::Focus(focus) => disk::replace(&paths.focus(), &format!("{focus}\n")),
            Write::Setting(setting, value) => config::remember(&paths.config, *setting, value),
            Write::Lessons(ids) => {
                let lines: String = ids.iter().map(|id| format!("{id}\n")).collect();
                disk::replace(&paths.lessons(), &lines)
            }
        }
    }

    fn check_writable(&self, path: &Path) -> Result<(), FileError> {
        match self.protected.iter().find(|(protected, _)| protected == path) {
            Some((_, reason)) => Err(reason.clone()),
            None => Ok(()),
        }
    }

    /// Saves the round, and then removes the words of earlier ones. Past games have their own.
    fn save_hangman(&self, play: &Playthrough<hangman::Game>) -> Result<(), FileError> {
        self.check_writable(&self.paths.hangman())?;
        let words = save_file::write_hangman(&self.paths.hangman(), play)?;
        for entry in fs::read_dir(&self.paths.data).into_iter().flatten().flatten() {
            if entry.path() != words && is_words_file(&entry.file_name().to_string_lossy()) {
                fs::remove_file(entry.path()).ok();
            }
        }
        Ok(())
    }
}

/// A rename would replace a locked save, so the lock is a file of its own.
fn lock(folder: &Path) -> Result<File, LockError> {
    let opened = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("lock")));
    let file = opened.map_err(disk::failure(folder)).map_err(LockError::Folder)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(LockError::Taken),
        // Some network file systems have no locks, which is no reason to stop saving.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

fn is_words_file(name: &str) -> bool {
    let fingerprint = name.strip_prefix("hangman-").and_then(|rest| rest.strip_suffix(".words"));
    fingerprint.is_some_and(|digits| digits.len() == 16 && u64::from_str_radix(digits, 16).is_ok())
}
