//! A game's own file, `games/ID.toml`, which it has from its first move to long after its last.
//!
//! Every change reads the file, merges into it and replaces it, all under the write lock. So no window
//! replaces anything that it has not read.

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
use crate::data::{AnyPlaythrough, Focus, GameResult, Standing, StoredGame};

pub fn path(paths: &Paths, id: u64) -> PathBuf {
    paths.games().join(format!("{id}.toml"))
}

/// The id of the game whose own file has this name.
pub fn id_from_file_name(name: &str) -> Option<u64> {
    name.strip_suffix(".toml").filter(|digits| !digits.starts_with('+'))?.parse().ok()
}

/// `None` only if the file is known not to be there.
fn read_with<T>(
    path: &Path,
    parse: impl FnOnce(SaveText) -> Result<T, LoadError>,
) -> Result<Option<T>, LoadError> {
    let exists = path.try_exists().map_err(failure(path)).map_err(LoadError::Unreadable)?;
    exists.then(|| parse(SaveText::read(path)?)).transpose()
}

/// The file's name decides the id, whatever the file says.
pub fn read(paths: &Paths, id: u64) -> Result<Option<StoredGame>, LoadError> {
    let mut game = read_with(&path(paths, id), |text| text.load(paths))?;
    if let Some(attempt) = game.as_mut().map(|game| game.play.attempt_mut()) {
        attempt.id = id;
        attempt.result.iter_mut().for_each(|result| result.attempt = id);
    }
    Ok(game)
}

/// `indexed` is the game's result in the index, if that is at hand.
pub fn standing(
    paths: &Paths,
    id: u64,
    indexed: Option<&GameResult>,
) -> Result<Option<Standing>, LoadError> {
    let own =
        |result: Option<GameResult>| result.map(|result| GameResult { attempt: id, ..result });
    let standing = read_with(&path(paths, id), |text| text.standing(indexed, paths))?;
    Ok(standing.map(|old| Standing {
        id,
        result: own(old.result),
        progress: own(old.progress),
        ..old
    }))
}

/// How the untouched game of this kind stands. A sync program can bring its file back after the game
/// has got one of its own, and then it no longer counts.
pub fn untouched_standing(paths: &Paths, game: Focus) -> Result<Option<Standing>, LoadError> {
    let file = paths.untouched(game);
    let standing =
        file.exists().then(|| SaveText::read(&file)?.standing(None, paths)).transpose()?;
    Ok(standing.filter(|standing| !path(paths, standing.id).exists()))
}

/// Reads a file that is about to be replaced. A damaged one is moved out of the way first, and one
/// that cannot be read is an error, so that it stays as it is.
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

/// Merges `version` into its game's file, which holds `old`. If the two cannot be versions of one
/// game, the newcomer becomes a game of its own. Returns what is to be written, and what it replaces.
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

/// Changes a game that has a file, and does nothing to one that has none.
pub fn amend(
    paths: &Paths,
    id: u64,
    lock: &WriteLock,
    change: impl FnOnce(StoredGame) -> StoredGame,
) -> Result<(), FileError> {
    let Some(old) = read_for_update(paths, id, lock)? else { return Ok(()) };
    write(paths, &change(old.clone()), Some(&old), lock).map(drop)
}

/// Writes `game` in place of `old`, and returns its text unless nothing has changed.
///
/// A game that nobody has touched has nothing to lose, so all such games of a kind share one file.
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
    // Stepping through a game that has ended changes its file at every key, and is not indexed.
    let needs_indexing = game.is_put_away
        || old.is_none_or(|old| old.play.attempt().result != game.play.attempt().result);
    if let Some(result) =
        game.play.attempt().result.clone().filter(|_| needs_indexing && !game.is_open())
    {
        // The file is what counts. If this fails, the index is mended when it is next read.
        records_file::append(paths, &[IndexEntry { result, bytes: Some(text.len() as u64) }]).ok();
    }
    Ok(Some(text))
}

/// Writes a version of a game whose own file cannot be read. It is merged in like any other copy,
/// once that is possible.
pub fn write_copy(paths: &Paths, game: &StoredGame, window: u32) -> Result<(), FileError> {
    let path = paths.games().join(format!("{}-copy-{window:08x}.toml", game.id()));
    write_with_words(paths, &path, game, &save_file::text(game))
}

/// A round's words go beside its file, and go first, so that a save on the disk always has them.
fn write_with_words(
    paths: &Paths,
    path: &Path,
    game: &StoredGame,
    text: &str,
) -> Result<(), FileError> {
    // Drafts are cleared away at the start, and the data folder is the quicker one to search.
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
