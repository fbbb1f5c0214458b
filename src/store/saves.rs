//! A window's way to the data folder: what it loads at the start, and the writes that it has to make.
//!
//! A save is used only if it replays. One whose contents are wrong is set aside unchanged. One that is
//! newer, or that the disk will not give, stays where it is and is not written over.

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
use crate::data::{AnyPlaythrough, Change, Focus, News, Saved, Write};
use crate::text::printable;

pub struct Store {
    paths: Paths,
    pub(super) window: Window,
    /// Why nothing could be written when the store was opened.
    lock_error: Option<FileError>,
    /// The changes to games that have not reached the disk yet, oldest first.
    pending: Vec<Write>,
    news: Vec<News>,
}

impl Store {
    /// Loads the game of each kind that is to be resumed. The notes say what went wrong.
    pub fn open(paths: Paths) -> (Self, Saved, Vec<String>) {
        let games = Games::open(&paths);
        let recent = RecentGames::read(&games);
        let mut failures = [games.failures.clone(), recent.failures.clone()].concat();
        let mut window = Window::new(paths.clone(), &recent);
        let mut standings = recent.standings.clone();
        let [spider, hangman] = [Focus::Spider, Focus::Hangman].map(|kind| {
            for standing in recent.to_resume(kind) {
                match recent::load(&games, standing) {
                    Ok(game) => {
                        window.loaded(&game);
                        return Some(game.play);
                    }
                    Err(failure) => failures.push(failure),
                }
                standings.retain(|other| other.id != standing.id);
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
            recent: standings,
            focus: read_focus(&paths),
            is_new_player: !fs::metadata(paths.records()).is_ok_and(|file| file.len() > 0),
            lessons: read_lessons(&paths),
        };
        let lock_error = lock.err();
        (Self { paths, window, lock_error, pending: Vec::new(), news: Vec::new() }, saved, notes)
    }

    /// Why the saves cannot be written, if that was plain from the start.
    pub fn warning(&self) -> Option<String> {
        self.lock_error.as_ref().map(not_saving)
    }

    /// The error is a warning for the player. A game that could not be written is tried again with
    /// every later write.
    pub fn write(&mut self, write: &Write) -> Result<(), String> {
        let immediate = match write {
            Write::Game(..) | Write::GiveUp(..) | Write::Shown(_) | Write::Lessons(_) => {
                self.enqueue(write.clone());
                Ok(())
            }
            // These may fail for good, and are not worth a warning that never ends.
            _ => self.write_now(write),
        };
        self.flush().and(immediate.map_err(|error| not_saving(&error)))
    }

    /// What the writes since the last call have found. The window must hear it before its next move.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Tries everything that is pending. A game that fails holds up only its own later changes.
    pub fn flush(&mut self) -> Result<(), String> {
        let (mut failed, mut first_error) = (BTreeSet::new(), None);
        for write in std::mem::take(&mut self.pending) {
            let id = game_id(&write);
            if !failed.contains(&id) {
                let Err(error) = self.write_now(&write) else { continue };
                first_error.get_or_insert(error);
                failed.insert(id);
            }
            // The window is further on than this news.
            self.forget_news_of(id);
            self.pending.push(write);
        }
        first_error.map_or(Ok(()), |error| Err(not_saving(&error)))
    }

    /// A later state of a game has all that an earlier one has, so it takes that one's place.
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
                // Another window may have had the other kind of game in front since.
                if *change == Change::Moved && read_focus(&self.paths) != ours.game() {
                    self.write_now(&Write::Focus(ours.game())).ok();
                }
                Ok(())
            }
            &Write::GiveUp(id, today) => {
                self.news.extend(self.window.give_up(id, today)?);
                Ok(())
            }
            &Write::Shown(id) => past_games::note_shown(&self.paths, id),
            Write::Report(report) => past_games::note_report(&self.paths, report),
            Write::Focus(focus) => {
                self.locked(|paths| disk::replace(&paths.focus(), &format!("{focus}\n")))
            }
            Write::Setting(setting, value) => {
                self.locked(|paths| config::remember(&paths.config, *setting, value))
            }
            Write::Lists(remembered) => self.locked(|paths| lists::save(paths, remembered)),
            Write::Lessons(ids) => self.locked(|paths| {
                // Another window may have passed others.
                let lines: String =
                    read_lessons(paths).union(ids).map(|id| format!("{id}\n")).collect();
                disk::replace(&paths.lessons(), &lines)
            }),
        }
    }

    /// The lock keeps a window that is starting from clearing the draft away. The settings can be
    /// written without it, since they have a folder of their own.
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

fn read_focus(paths: &Paths) -> Focus {
    read_text(&paths.focus(), 1).ok().and_then(|name| name.trim().parse().ok()).unwrap_or_default()
}

fn read_lessons(paths: &Paths) -> BTreeSet<String> {
    let passed = read_text(&paths.lessons(), 1).unwrap_or_default();
    passed.split_whitespace().map(String::from).collect()
}

fn not_saving(error: &FileError) -> String {
    format!("Not saving: {error}")
}

/// Sets a damaged save aside if that is possible, and says what became of it.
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
