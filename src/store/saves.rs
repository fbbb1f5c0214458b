//! The saved games, and the promise that none is ever lost.
//!
//! A save is used only if it replays. One that does not is set aside unchanged; one that is newer
//! or unreadable stays where it is and is not written over.

use std::collections::VecDeque;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::input::{FileError, read_text};
use super::paths::Paths;
use super::second_copy::SecondCopy;
use super::{config, disk, game_file, lists, now, past_games, round_file, save_file};
use crate::data::{AnyPlaythrough, Focus, Playable, Playthrough, Saved, Write};
use crate::text::printable;

pub struct Store {
    paths: Paths,
    /// Held for as long as the program runs; or why the saves may not be written.
    lock: Result<File, LockError>,
    /// Saves that must stay as they are, and why.
    protected: Vec<(PathBuf, FileError)>,
    /// What has not reached the disk yet, oldest first.
    pending: VecDeque<Write>,
    second_copy: SecondCopy,
}

#[derive(Debug, thiserror::Error)]
enum LockError {
    #[error(
        "another Parlour is running. Until it ends, a game that you leave or quit goes to Past games"
    )]
    Taken,
    #[error(transparent)]
    Folder(FileError),
}

impl Store {
    /// Takes the data folder, and loads the two saves. The notes say what went wrong.
    pub fn open(paths: Paths) -> (Self, Saved, Vec<String>) {
        let mut store = Self {
            lock: lock(&paths),
            paths: paths.clone(),
            protected: Vec::new(),
            pending: VecDeque::new(),
            second_copy: SecondCopy::default(),
        };
        let mut notes = Vec::new();
        let saved = store.load_both(&mut notes);
        if store.lock.is_ok() {
            store.flush().ok();
        } else {
            store.second_copy = SecondCopy::new(games_of(&saved));
        }
        let focus = read_text(&paths.focus(), 1).ok().and_then(|name| name.trim().parse().ok());
        let focus = focus.unwrap_or_default();
        let is_new_player = !fs::metadata(paths.records()).is_ok_and(|file| file.len() > 0);
        let passed = read_text(&paths.lessons(), 1).unwrap_or_default();
        let lessons = passed.split_whitespace().map(String::from).collect();
        (store, Saved { focus, is_new_player, lessons, ..saved }, notes)
    }

    /// Why the saves cannot be written, if that is so.
    pub fn warning(&self) -> Option<String> {
        self.lock.as_ref().err().map(|cause| format!("Not saving: {cause}"))
    }

    fn load_both(&mut self, notes: &mut Vec<String>) -> Saved {
        let (spider, hangman) = (self.paths.spider(), self.paths.hangman());
        self.protected.clear();
        Saved {
            spider: self.load(&spider, game_file::SAVE_FORMAT, save_file::read_spider, notes),
            hangman: self.load(&hangman, round_file::FORMAT, save_file::read_hangman, notes),
            ..Saved::default()
        }
    }

    /// Reads a save, if there is one. `format` is the latest that `read` knows.
    fn load<G: Playable>(
        &mut self,
        path: &Path,
        format: u32,
        read: fn(&Path, &Paths) -> Result<Playthrough<G>, FileError>,
        notes: &mut Vec<String>,
    ) -> Option<Playthrough<G>> {
        let error = match path.exists().then(|| read(path, &self.paths))? {
            Ok(play) => return Some(self.squared(play)),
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

    /// Brings a save and its past game into line.
    fn squared<G: Playable>(&mut self, mut play: Playthrough<G>) -> Playthrough<G> {
        match (play.attempt.has_ended(), past_games::has_ended(&self.paths, play.attempt.id)) {
            // The program was killed between the two writes.
            (true, false) if play.game.is_over() && self.lock.is_ok() => {
                self.pending.push_front(Write::Keep(play.to_any()))
            }
            // An old copy of the save has been put back.
            (false, true) => play.attempt = play.attempt.forked(rand::random()),
            _ => {}
        }
        play
    }

    /// The error is a warning for the player. What could not be written is tried again with the next.
    pub fn write(&mut self, write: &Write) -> Result<(), String> {
        let mut at_once = Ok(());
        match write {
            // These may fail for good, and must not hold up the games.
            Write::Setting(..) | Write::Lists(_) | Write::Shown(_) | Write::Report(_) => {
                at_once = self.write_now(write)
            }
            Write::Save(play) => {
                // A save that waits behind no past game need not be written at all.
                let keeps = self.pending.iter().rposition(|it| matches!(it, Write::Keep(_)));
                let is_replaced =
                    |it: &Write| matches!(it, Write::Save(it) if it.game() == play.game());
                let later = self.pending.split_off(keeps.unwrap_or(0));
                self.pending.extend(later.into_iter().filter(|it| !is_replaced(it)));
                self.pending.push_back(write.clone());
                at_once = self.check_writable(play.game());
            }
            _ => self.pending.push_back(write.clone()),
        }
        let written = self.flush().and(at_once);
        self.warning().map_or(written.map_err(|error| format!("Not saving: {error}")), Err)
    }

    /// A last try before the program ends. A second copy puts its games among the past games.
    pub fn close(&mut self) -> Result<(), String> {
        let mut written = self.flush();
        if self.lock.is_err() {
            let left = |write| match write {
                Write::Save(play) => play.put_away(now()).map(Write::Keep),
                write => Some(write),
            };
            self.pending = self.pending.drain(..).filter_map(left).collect();
            written = self.flush();
        }
        written.map_err(|error| format!("Not saving: {error}"))?;
        let protected = self.protected.first().map(|(_, error)| format!("Not saving: {error}"));
        self.warning().or(protected).map_or(Ok(()), Err)
    }

    /// Writes what is pending, in order. Past games need no lock, since each has its own file.
    fn flush(&mut self) -> Result<(), FileError> {
        if self.lock.is_err() {
            self.lock = lock(&self.paths);
            if self.lock.is_ok() {
                let saves = games_of(&self.load_both(&mut Vec::new()));
                self.second_copy.inherit(saves, |id| past_games::is_kept(&self.paths, id));
            }
        }
        let has_lock = self.lock.is_ok();
        let is_allowed = |write: &Write| has_lock || matches!(write, Write::Keep(_));
        while let Some(index) = self.pending.iter().position(is_allowed) {
            self.write_now(&self.pending[index].clone())?;
            self.pending.remove(index);
        }
        Ok(())
    }

    fn write_now(&mut self, write: &Write) -> Result<(), FileError> {
        let paths = &self.paths;
        match write {
            Write::Save(play) => self.second_copy.own(play).map_or(Ok(()), |it| self.save(&it)),
            Write::Keep(play) => self.second_copy.own(play).map_or(Ok(()), |play| {
                self.second_copy.displaced.retain(|it| it.attempt().id != play.attempt().id);
                past_games::keep(paths, &play)
            }),
            &Write::Shown(id) => past_games::note_shown(paths, id),
            Write::Report(report) => past_games::note_report(paths, report),
            Write::Focus(focus) => disk::replace(&paths.focus(), &format!("{focus}\n")),
            Write::Setting(setting, value) => config::remember(&paths.config, *setting, value),
            Write::Lists(remembered) => lists::save(paths, remembered),
            Write::Lessons(ids) => {
                let lines: String = ids.iter().map(|id| format!("{id}\n")).collect();
                disk::replace(&paths.lessons(), &lines)
            }
        }
    }

    fn check_writable(&self, game: Focus) -> Result<(), FileError> {
        match self.protected.iter().find(|(path, _)| *path == self.paths.save(game)) {
            Some((_, reason)) => Err(reason.clone()),
            None => Ok(()),
        }
    }

    fn save(&mut self, play: &AnyPlaythrough) -> Result<(), FileError> {
        if self.check_writable(play.game()).is_err() {
            return Ok(());
        }
        let displaced = &mut self.second_copy.displaced;
        if let Some(index) = displaced.iter().position(|it| it.game() == play.game()) {
            let other =
                Some(displaced[index].clone()).filter(|it| it.attempt().id != play.attempt().id);
            other
                .and_then(|it| it.put_away(now()))
                .map_or(Ok(()), |it| past_games::keep(&self.paths, &it))?;
            displaced.remove(index);
        }
        let path = self.paths.save(play.game());
        let Some(words) = save_file::write(&path, play, &save_file::text(play), disk::replace)?
        else {
            return Ok(());
        };
        // The words of earlier rounds can go, since past games have their own.
        for entry in fs::read_dir(&self.paths.data).into_iter().flatten().flatten() {
            if entry.path() != words && is_words_file(&entry.file_name().to_string_lossy()) {
                fs::remove_file(entry.path()).ok();
            }
        }
        Ok(())
    }
}

fn games_of(Saved { spider, hangman, .. }: &Saved) -> Vec<AnyPlaythrough> {
    spider.iter().map(Playthrough::to_any).chain(hangman.iter().map(Playthrough::to_any)).collect()
}

/// A rename would replace a locked save, so the lock is a file of its own.
fn lock(paths: &Paths) -> Result<File, LockError> {
    let folder = &paths.data;
    let mut options = File::options();
    options.write(true).create(true).truncate(false);
    let opened = fs::create_dir_all(folder).and_then(|()| options.open(folder.join("lock")));
    let file = opened.map_err(disk::failure(folder)).map_err(LockError::Folder)?;
    // Any other error is a network file system with no locks, which is no reason to stop saving.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(LockError::Taken);
    }
    [Some(&**folder), paths.config.parent()]
        .into_iter()
        .flatten()
        .for_each(crate::disk::remove_drafts);
    Ok(file)
}

fn is_words_file(name: &str) -> bool {
    let fingerprint = name.strip_prefix("hangman-").and_then(|rest| rest.strip_suffix(".words"));
    fingerprint.is_some_and(|digits| digits.len() == 16 && u64::from_str_radix(digits, 16).is_ok())
}
