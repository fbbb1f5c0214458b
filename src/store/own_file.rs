//! A game's own file, `games/ID.toml`. It is made at the first move, and kept after the game ends.
//!
//! Every change reads the file, merges into it and replaces it, all under the write lock. So no
//! window overwrites anything that it has not read.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, failure};
use super::input::FileError;
use super::locks::WriteLock;
use super::markers;
use super::paths::Paths;
use super::records_file::{self, IndexEntry};
use super::round_file::words_file_name;
use super::save_file::{self, LoadError, SaveText};
use crate::data::{AnyPlaythrough, GameKind, GameResult, GameSummary, StoredGame};

pub fn path(paths: &Paths, id: u64) -> PathBuf {
    paths.games().join(format!("{id}.toml"))
}

/// The id of the game whose own file has this name.
pub fn id_from_file_name(name: &str) -> Option<u64> {
    name.strip_suffix(".toml").filter(|digits| !digits.starts_with('+'))?.parse().ok()
}

/// Reads and parses a file. Returns `None` only if the file is known not to exist.
fn read_with<T>(
    path: &Path,
    parse: impl FnOnce(SaveText) -> Result<T, LoadError>,
) -> Result<Option<T>, LoadError> {
    let exists = path.try_exists().map_err(failure(path)).map_err(LoadError::Unreadable)?;
    exists.then(|| parse(SaveText::read(path)?)).transpose()
}

/// Loads a game. Its id comes from the file's name, even if the contents give another.
pub fn read(paths: &Paths, id: u64) -> Result<Option<StoredGame>, LoadError> {
    let mut game = read_with(&path(paths, id), |text| text.load(paths))?;
    if let Some(attempt) = game.as_mut().map(|game| game.play.attempt_mut()) {
        attempt.id = id;
        attempt.result.iter_mut().for_each(|result| result.attempt = id);
    }
    Ok(game)
}

/// A summary of the game, usually without replaying it. Pass its result from the index as
/// `indexed`, if that is known.
pub fn summary(
    paths: &Paths,
    id: u64,
    indexed: Option<&GameResult>,
) -> Result<Option<GameSummary>, LoadError> {
    let own =
        |result: Option<GameResult>| result.map(|result| GameResult { attempt: id, ..result });
    let summary = read_with(&path(paths, id), |text| text.summary(indexed, paths))?;
    Ok(summary.map(|old| GameSummary {
        id,
        result: own(old.result),
        progress: own(old.progress),
        ..old
    }))
}

/// A summary of the untouched game of this kind. A sync program can bring that file back after the
/// game has been given its own, and then it is ignored.
pub fn untouched_standing(paths: &Paths, game: GameKind) -> Result<Option<GameSummary>, LoadError> {
    let file = paths.untouched(game);
    let summary = file.exists().then(|| SaveText::read(&file)?.summary(None, paths)).transpose()?;
    Ok(summary.filter(|summary| !path(paths, summary.id).exists()))
}

/// Reads a file that is about to be replaced. A damaged file is set aside and counts as missing. An
/// unreadable file is an error, so that the caller does not overwrite it.
pub fn read_for_update(
    paths: &Paths,
    id: u64,
    _: &WriteLock,
) -> Result<Option<StoredGame>, FileError> {
    match read(paths, id) {
        Err(LoadError::Damaged(error)) => {
            disk::set_aside(&path(paths, id)).map(|_| None).or(Err(error))
        }
        read => Ok(read?),
    }
}

/// Merges `version` with `old`, the contents of its game's file. If the two cannot be versions of
/// one game, `version` becomes a separate game with a new id. Returns the game to write, and the
/// game that it will replace.
pub fn merge(
    paths: &Paths,
    old: Option<StoredGame>,
    version: StoredGame,
    lock: &WriteLock,
) -> Result<(StoredGame, Option<StoredGame>), FileError> {
    let Some(old) = old else { return Ok((version, None)) };
    if let Some(merged) = old.merged(&version) {
        return Ok((merged, Some(old)));
    }
    let attempt = version.play.attempt().clone().forked_from(old.play.attempt());
    let fork = StoredGame { play: version.play.with_attempt(attempt), ..version };
    merge(paths, read_for_update(paths, fork.id(), lock)?, fork, lock)
}

/// Applies `change` to a stored game. Does nothing if the game has no file.
pub fn amend(
    paths: &Paths,
    id: u64,
    lock: &WriteLock,
    change: impl FnOnce(StoredGame) -> StoredGame,
) -> Result<(), FileError> {
    let Some(old) = read_for_update(paths, id, lock)? else { return Ok(()) };
    write(paths, &change(old.clone()), Some(&old), lock).map(drop)
}

/// Writes `game` in place of `old`. Returns the text written, or `None` if nothing has changed.
///
/// An untouched game has nothing worth keeping, so it goes to a shared file, one for Spider and one
/// for Hangman, which the next untouched game overwrites.
pub fn write(
    paths: &Paths,
    game: &StoredGame,
    old: Option<&StoredGame>,
    _: &WriteLock,
) -> Result<Option<String>, FileError> {
    if old == Some(game) {
        return Ok(None);
    }
    let (text, untouched) = (save_file::text(game), paths.untouched(game.play.game()));
    if old.is_none() && game.play.attempt().is_untouched() {
        return disk::replace(&untouched, &text).map(|()| Some(text));
    }
    if !game.is_put_away {
        markers::add(paths, game.id())?;
    }
    write_with_words(paths, &path(paths, game.id()), game, &text)?;
    if old.is_none() && !game.is_put_away {
        fs::remove_file(untouched).ok();
    }
    // Stepping through a finished game rewrites its file at every key. Those writes leave the
    // result as it was, so they are not added to the index.
    let needs_indexing = game.is_put_away
        || old.is_none_or(|old| old.play.attempt().result != game.play.attempt().result);
    if let Some(result) =
        game.play.attempt().result.clone().filter(|_| needs_indexing && !game.is_open())
    {
        // The game's file is the source of truth. If this fails, the next read repairs the index.
        records_file::append(paths, &[IndexEntry { result, bytes: Some(text.len() as u64) }]).ok();
    }
    Ok(Some(text))
}

/// Writes a spare copy of a game whose own file cannot be read. Once that file is readable again,
/// the copy is merged into it like a conflict copy.
pub fn write_copy(paths: &Paths, game: &StoredGame, window: u32) -> Result<(), FileError> {
    let path = paths.games().join(format!("{}-copy-{window:08x}.toml", game.id()));
    write_with_words(paths, &path, game, &save_file::text(game))
}

/// Writes a save. A Hangman round's words go in a file beside it, which is written first so that no
/// save is ever on the disk without its words.
fn write_with_words(
    paths: &Paths,
    path: &Path,
    game: &StoredGame,
    text: &str,
) -> Result<(), FileError> {
    // Start-up searches for leftover drafts, so they go in the data folder, which has far fewer
    // files than `games`. If `games` is a link, it may be on another disk and takes its own drafts.
    let drafts = (!paths.games().is_symlink()).then_some(&*paths.data);
    let replace = |path: &Path, text: &str| {
        crate::disk::replace_from(drafts, path, |out| out.write_all(text.as_bytes()))
            .map_err(failure(path))
    };
    if let AnyPlaythrough::Hangman(play) = &game.play {
        let lexicon = play.game.history.start().lexicon();
        let words = path.with_file_name(words_file_name(lexicon.fingerprint()));
        if !fs::metadata(&words).is_ok_and(|found| found.len() == lexicon.text().len() as u64) {
            replace(&words, lexicon.text())?;
        }
    }
    replace(path, text)
}
