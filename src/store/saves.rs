//! [`Store`], through which a window loads its games at start-up and makes all its writes.
//!
//! A save is used only if its moves replay. A damaged save is set aside unchanged. A save that is
//! unreadable, or from a newer version, stays where it is and is never overwritten.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use super::games::Games;
use super::input::{FileError, read_text};
use super::locks::WriteLock;
use super::paths::Paths;
use super::recent::{self, RecentGames};
use super::save_file::LoadError;
use super::window::Window;
use super::{config, disk, lists, past_games};
use crate::data::{AnyPlaythrough, Change, GameKind, News, Saved, Write};
use crate::text::printable;

pub struct Store {
    paths: Paths,
    pub(super) window: Window,
    /// Why the write lock could not be taken when the store was opened.
    lock_error: Option<FileError>,
    /// The changes to games that have not reached the disk yet, oldest first.
    pending: Vec<Write>,
    news: Vec<News>,
}

impl Store {
    /// Opens the store, and loads the game of each kind that is to be resumed. Also returns a note
    /// for the player about each save that did not load.
    pub fn open(paths: Paths) -> (Self, Saved, Vec<String>) {
        let games = Games::open(&paths);
        let recent = RecentGames::read(&games);
        let mut failures = [games.failures.clone(), recent.failures.clone()].concat();
        let mut window = Window::new(paths.clone(), &recent);
        let mut summaries = recent.summaries.clone();
        let [spider, hangman] = [GameKind::Spider, GameKind::Hangman].map(|kind| {
            for summary in recent.to_resume(kind) {
                match recent::load(&games, summary) {
                    Ok(game) => {
                        window.loaded(&game);
                        return Some(game.play);
                    }
                    Err(failure) => failures.push(failure),
                }
                summaries.retain(|other| other.id != summary.id);
            }
            None
        });

        let lock = WriteLock::take(&paths);
        if lock.is_ok() {
            let recent = paths.recent();
            let folders = [&*paths.data, &*recent].into_iter().chain(paths.config.parent());
            folders.for_each(crate::disk::remove_drafts);
        }
        let notes = failures
            .into_iter()
            .map(|failure| set_aside_if_damaged(failure, lock.is_ok()))
            .collect();
        let saved = Saved {
            spider: spider.and_then(AnyPlaythrough::spider),
            hangman: hangman.and_then(AnyPlaythrough::hangman),
            recent: summaries,
            focus: read_focus(&paths),
            is_new_player: !fs::metadata(paths.records()).is_ok_and(|file| file.len() > 0),
            lessons: read_lessons(&paths),
        };
        let lock_error = lock.err();
        (Self { paths, window, lock_error, pending: Vec::new(), news: Vec::new() }, saved, notes)
    }

    /// A warning for the player, if it was clear at start-up that nothing can be saved.
    pub fn warning(&self) -> Option<String> {
        self.lock_error.as_ref().map(not_saving)
    }

    /// Carries out a write, or returns a warning for the player. If a game or a lesson cannot be
    /// written, it stays queued and is retried with every later write.
    pub fn write(&mut self, write: &Write) -> Result<(), String> {
        let immediate = match write {
            Write::Game(..) | Write::GiveUp(..) | Write::Shown(_) | Write::Lessons(_) => {
                self.enqueue(write.clone());
                Ok(())
            }
            // The other writes are not retried: they may never succeed, and are not worth a
            // permanent warning.
            _ => self.write_now(write),
        };
        self.flush().and(immediate.map_err(|error| not_saving(&error)))
    }

    /// Takes what the writes since the last call have found, such as another window's moves. The
    /// caller must pass this news to the app before the next move.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Tries every pending write. A failure delays only the later writes to the same game.
    pub fn flush(&mut self) -> Result<(), String> {
        let (mut failed, mut first_error) = (BTreeSet::new(), None);
        for write in std::mem::take(&mut self.pending) {
            let id = game_id(&write);
            if !failed.contains(&id) {
                let Err(error) = self.write_now(&write) else { continue };
                first_error.get_or_insert(error);
                failed.insert(id);
            }
            // The window has a newer state of this game still to write, so news of an earlier merge
            // is out of date.
            self.forget_news_of(id);
            self.pending.push(write);
        }
        first_error.map_or(Ok(()), |error| Err(not_saving(&error)))
    }

    /// Queues a write. A later state of a game includes everything in an earlier state, so it
    /// replaces the earlier one in the queue, unless either write opens the game.
    fn enqueue(&mut self, write: Write) {
        let last = self.pending.iter_mut().rfind(|earlier| game_id(earlier) == game_id(&write));
        match (last, write) {
            (Some(Write::Game(earlier, old)), Write::Game(change, new))
                if *earlier != Change::Opened && change != Change::Opened =>
            {
                *earlier = if change == Change::Moved { change } else { *earlier };
                *old = new;
            }
            (_, write) => self.pending.push(write),
        }
    }

    fn forget_news_of(&mut self, id: Option<u64>) {
        self.news.retain(|news| !matches!(news, News::Merged(of, _) if Some(*of) == id));
    }

    fn write_now(&mut self, write: &Write) -> Result<(), FileError> {
        match write {
            Write::Game(change, ours) => {
                let (id, stored) = (ours.attempt().id, self.window.save(*change, ours)?);
                self.forget_news_of(Some(id));
                self.news.extend((stored != *ours).then_some(News::Merged(id, stored)));
                // Another window may have switched to the other game since this one last did.
                if *change == Change::Moved && read_focus(&self.paths) != ours.game() {
                    self.write_now(&Write::Focus(ours.game())).ok();
                }
                Ok(())
            }
            &Write::GiveUp(id, today) => {
                self.news.extend(self.window.give_up(id, today)?);
                Ok(())
            }
            &Write::Shown(id) => past_games::record_hints_shown(&self.paths, id),
            Write::Report(report) => past_games::note_report(&self.paths, report),
            Write::Focus(focus) => {
                self.locked(|paths| disk::replace(&paths.focus(), &format!("{focus}\n")))
            }
            Write::Setting(setting, value) => {
                self.locked(|paths| config::remember(&paths.config, *setting, value))
            }
            Write::Lists(remembered) => self.locked(|paths| lists::save(paths, remembered)),
            Write::Lessons(ids) => self.locked(|paths| {
                // Another window may have completed other lessons.
                let lines: String =
                    read_lessons(paths).union(ids).map(|id| format!("{id}\n")).collect();
                disk::replace(&paths.lessons(), &lines)
            }),
        }
    }

    /// Runs `write` under the lock, so that a window that is starting up does not remove its draft.
    /// If the lock cannot be taken the write is still tried, because the settings have a folder of
    /// their own, which may be writable.
    fn locked(&self, write: impl FnOnce(&Paths) -> Result<(), FileError>) -> Result<(), FileError> {
        let _lock = WriteLock::take(&self.paths);
        write(&self.paths)
    }
}

fn game_id(write: &Write) -> Option<u64> {
    match write {
        Write::Game(_, play) => Some(play.attempt().id),
        Write::GiveUp(id, _) | Write::Shown(id) => Some(*id),
        _ => None,
    }
}

fn read_focus(paths: &Paths) -> GameKind {
    read_text(&paths.focus(), 1).ok().and_then(|name| name.trim().parse().ok()).unwrap_or_default()
}

fn read_lessons(paths: &Paths) -> BTreeSet<String> {
    let passed = read_text(&paths.lessons(), 1).unwrap_or_default();
    passed.split_whitespace().map(String::from).collect()
}

fn not_saving(error: &FileError) -> String {
    format!("Not saving: {error}")
}

/// Sets a damaged save aside if possible, and returns a note that says what became of the file.
fn set_aside_if_damaged((path, error): (PathBuf, LoadError), can_write: bool) -> String {
    let may_move = can_write && matches!(error, LoadError::Damaged(_));
    let error = FileError::from(error);
    match may_move.then(|| disk::set_aside(&path)) {
        Some(Ok(aside)) => {
            let name = aside.file_name().unwrap_or_default().to_string_lossy();
            format!("A damaged save was set aside as {}. {error}.", printable(&name))
        }
        _ => format!("A save is left untouched. {error}."),
    }
}
