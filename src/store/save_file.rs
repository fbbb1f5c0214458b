//! The text of a save: a game file, followed by the attempt that is being made at the game.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::disk;
use super::document::{Document, Heading};
use super::game_file::{self, GameFile, Overrides};
use super::input::{FileError, read_text};
use super::lenient::Lenient;
use super::paths::Paths;
use super::round_file::RoundFile;
use super::syntax::FileKind;
use crate::data::{Aid, Attempt, Playthrough};
use crate::rules::rng::splitmix64;
use crate::rules::{hangman, spider};

/// A save spells out every move's count, so it can be larger than the game file that it came from.
const MAX_MEGABYTES: u64 = 2 * game_file::MAX_MEGABYTES;

#[derive(Serialize)]
struct Save<G> {
    #[serde(flatten)]
    game: G,
    attempt: AttemptTable,
}

/// What a save has beyond a game file.
#[derive(Deserialize)]
struct SaveKeys {
    attempt: Option<AttemptTable>,
}

/// The last key is required, so a save that is cut short within this table does not load.
#[derive(Serialize, Deserialize)]
struct AttemptTable {
    id: Lenient<u64>,
    milliseconds: Lenient<u64>,
    started: bool,
    #[serde(default)]
    recorded: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    winnable: bool,
    aids: BTreeSet<Aid>,
}

impl From<&Attempt> for AttemptTable {
    fn from(attempt: &Attempt) -> Self {
        Self {
            id: Lenient(attempt.id),
            milliseconds: Lenient(attempt.time.as_millis().try_into().unwrap_or(u64::MAX)),
            started: attempt.is_started,
            recorded: attempt.is_recorded,
            winnable: attempt.is_known_winnable,
            aids: attempt.aids.clone(),
        }
    }
}

impl From<AttemptTable> for Attempt {
    fn from(table: AttemptTable) -> Self {
        Self {
            id: table.id.0,
            time: Duration::from_millis(table.milliseconds.0),
            is_started: table.started,
            is_recorded: table.recorded,
            is_known_winnable: table.winnable,
            aids: table.aids,
        }
    }
}

pub fn spider_text(Playthrough { game, attempt }: &Playthrough<spider::Game>) -> String {
    let save = Save { game: GameFile::whole(game), attempt: attempt.into() };
    toml::to_string_pretty(&save).expect("a save has only values that TOML can hold")
}

/// Writes a round, and says where its words are. They go beside it, and first, so a save on disk
/// always has them.
pub fn write_hangman(path: &Path, play: &Playthrough<hangman::Game>) -> Result<PathBuf, FileError> {
    let Playthrough { game, attempt } = play;
    let file = RoundFile::of(&game.history, &game.config);
    let words_path = path.with_file_name(file.words_file_name());
    let words = game.history.start().lexicon().text();
    if !fs::metadata(&words_path).is_ok_and(|found| found.len() == words.len() as u64) {
        disk::replace(&words_path, words)?;
    }
    let save = Save { game: file, attempt: attempt.into() };
    disk::replace(
        path,
        &toml::to_string(&save).expect("a save has only values that TOML can hold"),
    )?;
    Ok(words_path)
}

pub fn read_spider(path: &Path) -> Result<Playthrough<spider::Game>, FileError> {
    let text = read_text(path, MAX_MEGABYTES)?;
    let document = Document::parse(path, &text, FileKind::Game)?;
    let game = game_file::from_document(&document, Overrides::default())?;
    let attempt = read_attempt(&document, &text, || GameFile::whole(&game).to_text())?;
    Ok(Playthrough { game, attempt })
}

pub fn read_hangman(path: &Path, paths: &Paths) -> Result<Playthrough<hangman::Game>, FileError> {
    let text = read_text(path, MAX_MEGABYTES)?;
    let document = Document::parse(path, &text, FileKind::Round)?;
    let file = RoundFile::from_document(&document)?;
    let attempt = read_attempt(&document, &text, || file.to_text())?;
    let game = file.game(paths).map_err(|error| error.in_document(&document))?;
    Ok(Playthrough { game, attempt })
}

/// Without an attempt, the file is either a save that was cut short or a game file that someone put
/// in a save's place. It is the first if it is laid out as Parlour would have `written` its game.
fn read_attempt(
    document: &Document,
    text: &str,
    written: impl FnOnce() -> String,
) -> Result<Attempt, FileError> {
    if let Some(table) = document.read::<SaveKeys>()?.attempt {
        return Ok(table.into());
    }
    if has_same_opening(text, &written()) {
        return Err(document.error("it is cut short: a save ends with its [attempt]"));
    }
    let hash = text.bytes().fold(0, |hash, byte| splitmix64(hash ^ u64::from(byte)));
    Ok(Attempt { aids: [Aid::File].into(), ..Attempt::new(hash) })
}

/// A short stock has been laid out in more than one way, so the comparison stops there.
fn has_same_opening(text: &str, written: &str) -> bool {
    let opening = text.lines().map(str::trim).take_while(|line| !line.starts_with("stock"));
    opening.zip(written.lines().map(str::trim)).all(|(line, expected)| line == expected)
}

/// Whether the file says that its format is later than `latest`.
pub fn is_newer(path: &Path, latest: u32) -> bool {
    let text = read_text(path, MAX_MEGABYTES).unwrap_or_default();
    Heading::at_top(path, &text)
        .find_map(|it| it.format)
        .is_some_and(|Lenient(it)| it > latest.into())
}
