//! The saved games, and the promise that none is ever lost.
//!
//! A save is installed only if it replays. One that does not is set aside unchanged; one that is
//! newer or unreadable stays where it is and is not written over.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::document::Document;
use super::game_file::{self, FORMAT, MAX_MEGABYTES, Overrides};
use super::input::{FileError, read_text};
use super::paths::Paths;
use super::round_file::{RoundError, RoundFile, words_text};
use super::word_list::{self, Dictionary};
use super::{config, disk, records_file};
use crate::app::shared::playthrough::{Aid, Attempt, Playthrough};
use crate::app::shared::records::GameResult;
use crate::app::{Effect, Focus, Saved};
use crate::rules::hangman;
use crate::rules::spider::Game;
use crate::text::printable;

const WORDS_EXTENSION: &str = "words";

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
        let spider = store.salvage(&paths.spider(), load_spider(&paths), &mut notes);
        let hangman = store.salvage(&paths.hangman(), load_hangman(&paths), &mut notes);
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

    fn salvage<T>(
        &mut self,
        path: &Path,
        loaded: Result<Option<T>, FileError>,
        notes: &mut Vec<String>,
    ) -> Option<T> {
        let error = match loaded {
            Ok(found) => return found,
            Err(error) => error,
        };
        let may_move = self.lock.is_ok() && File::open(path).is_ok() && !is_newer(path);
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
            Effect::SaveSpider(Playthrough { game, attempt }) => self.replace(
                &self.paths.spider(),
                &(game_file::whole_text(game) + &attempt_text(attempt)),
            ),
            Effect::SaveHangman(Playthrough { game, attempt }) => self.save_hangman(game, attempt),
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
    fn save_hangman(&self, game: &hangman::Game, attempt: &Attempt) -> Result<(), FileError> {
        self.check_touchable(&self.paths.hangman())?;
        let file = RoundFile::of(&game.history, &game.config);
        let (words, text) =
            (words_path(&self.paths, &file), words_text(game.history.start().lexicon()));
        if fs::metadata(&words).map_or(true, |found| found.len() != text.len() as u64) {
            disk::replace(&words, text)?;
        }
        disk::replace(&self.paths.hangman(), &(file.to_text() + &attempt_text(attempt)))?;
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

fn is_newer(path: &Path) -> bool {
    let text = read_text(path, MAX_MEGABYTES).unwrap_or_default();
    // Only the one line is parsed, since a later format may be anything after it.
    let format = |line| Document::parse(path, line).ok()?.parsed::<u64>("format").ok()?;
    text.lines().take(20).find_map(format).is_some_and(|format| format > FORMAT.into())
}

pub fn load_spider(paths: &Paths) -> Result<Option<Playthrough<Game>>, FileError> {
    load(&paths.spider(), |document, _| game_file::from_document(document, Overrides::default()))
}

fn load_hangman(paths: &Paths) -> Result<Option<Playthrough<hangman::Game>>, FileError> {
    load(&paths.hangman(), |document, text| {
        game_file::check_heading(document, "hangman")?;
        restore_round(paths, &RoundFile::parse(&paths.hangman(), text)?)
            .map_err(|error| document.error(error))
    })
}

/// The saved round up to its undo cursor. It needs no word list.
pub fn exported_round(paths: &Paths) -> Result<Option<String>, FileError> {
    let loaded = load(&paths.hangman(), |_, text| RoundFile::parse(&paths.hangman(), text))?;
    Ok(loaded.map(|saved| saved.game.exported().to_text()))
}

fn load<T>(
    path: &Path,
    game: impl FnOnce(&Document, &str) -> Result<T, FileError>,
) -> Result<Option<Playthrough<T>>, FileError> {
    if !path.exists() {
        return Ok(None);
    }
    let text = read_text(path, MAX_MEGABYTES)?;
    let document = Document::parse(path, &text)?;
    Ok(Some(Playthrough { game: game(&document, &text)?, attempt: attempt_in(&document, &text)? }))
}

/// From the words kept beside the save or, failing those, from the list that they came from.
fn restore_round(paths: &Paths, file: &RoundFile) -> Result<hangman::Game, RoundError> {
    let config = file.config()?;
    let kept = read_text(&words_path(paths, file), word_list::MAX_MEGABYTES)
        .ok()
        .and_then(|text| file.lexicon_from_text(&text).ok());
    let lexicon = kept.or_else(|| {
        Dictionary::load(&config.source, config.options)
            .and_then(|list| list.lexicon(file.length))
            .ok()
    });
    let (history, config) = file.restore(&lexicon.ok_or(RoundError::WordsUnavailable)?)?;
    Ok(hangman::Game { history, config })
}

fn words_path(paths: &Paths, file: &RoundFile) -> PathBuf {
    let fingerprint = u64::from_str_radix(&file.fingerprint, 16).unwrap_or(0);
    paths.data.join(format!("hangman-{fingerprint:016x}.{WORDS_EXTENSION}"))
}

fn is_words_file(path: &Path) -> bool {
    let fingerprint = path.file_stem().and_then(|stem| stem.to_str()?.strip_prefix("hangman-"));
    let is_ours = fingerprint
        .is_some_and(|digits| digits.len() == 16 && u64::from_str_radix(digits, 16).is_ok());
    is_ours && path.extension().is_some_and(|extension| extension == WORDS_EXTENSION)
}

fn attempt_text(attempt: &Attempt) -> String {
    let aids = serde_json::to_string(&attempt.aids).unwrap_or_default();
    let Attempt { id, time, is_started, .. } = attempt;
    format!(
        "\n[attempt]\nid = {id}\nmilliseconds = {}\nstarted = {is_started}\naids = {aids}\n",
        time.as_millis()
    )
}

/// A plain game file put in a save's place is an attempt from a file, known by its text.
fn attempt_in(document: &Document, text: &str) -> Result<Attempt, FileError> {
    let Some(id) = document.parsed("attempt.id")? else {
        let hash = text
            .bytes()
            .fold(0, |hash, byte| crate::rules::rng::splitmix64(hash ^ u64::from(byte)));
        return Ok(Attempt { aids: [Aid::File].into(), ..Attempt::new(hash) });
    };
    let aid = |name: &toml::Spanned<String>| {
        serde_json::from_value(name.get_ref().as_str().into())
            .map_err(|error| document.error_at(name.span().start, error))
    };
    Ok(Attempt {
        id,
        time: Duration::from_millis(document.parsed("attempt.milliseconds")?.unwrap_or(0)),
        aids: document.values("attempt.aids").iter().map(aid).collect::<Result<_, _>>()?,
        is_started: document.parsed("attempt.started")?.unwrap_or(false),
    })
}
