//! The text of a save: a game file, followed by the attempt that is being made at the game.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::document::{Document, Heading};
use super::game_file::{self, GameFile, Overrides};
use super::input::{FileError, read_text};
use super::lenient::Lenient;
use super::paths::Paths;
use super::round_file::RoundFile;
use super::syntax::FileKind;
use super::{lines, records_file};
use crate::data::{Aid, AnyPlaythrough, Attempt, Daily, GameResult, Playable, Playthrough};
use crate::rules::{Place, hangman, spider};

/// A save spells out every move's count, in `moves` and again in `lines`.
const MAX_MEGABYTES: u64 = 4 * game_file::MAX_MEGABYTES;
/// Of the `[attempt]` table. In format 1 the result was in the records alone.
const FORMAT: u32 = 2;

#[derive(Serialize)]
struct Save<G> {
    #[serde(flatten)]
    game: G,
    #[serde(flatten)]
    keys: SaveKeys,
}

/// What a save has beyond a game file.
#[derive(Default, Serialize, Deserialize)]
struct SaveKeys {
    /// The line that is being played, from 1, and the steps of it that are not undone.
    line: Option<usize>,
    cursor: Option<usize>,
    lines: Option<String>,
    result: Option<GameResult>,
    attempt: Option<AttemptTable>,
}

/// The last key is required, so a save that is cut short within this table does not load.
#[derive(Serialize, Deserialize)]
struct AttemptTable {
    format: Option<u32>,
    id: Lenient<u64>,
    milliseconds: Lenient<u64>,
    started: bool,
    /// Format 1 only: it has its final result.
    #[serde(default, skip_serializing)]
    recorded: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    winnable: bool,
    daily: Option<Date>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    late: bool,
    aids: BTreeSet<Aid>,
}

impl From<&Attempt> for SaveKeys {
    fn from(attempt: &Attempt) -> Self {
        let table = AttemptTable {
            format: Some(FORMAT),
            id: Lenient(attempt.id),
            milliseconds: Lenient(attempt.time.as_millis().try_into().unwrap_or(u64::MAX)),
            started: attempt.is_started,
            recorded: false,
            winnable: attempt.is_known_winnable,
            daily: attempt.daily.map(|daily| daily.date),
            late: attempt.daily.is_some_and(|daily| daily.is_late),
            aids: attempt.aids.clone(),
        };
        Self { result: attempt.result.clone(), attempt: Some(table), ..Self::default() }
    }
}

pub fn text(play: &AnyPlaythrough) -> String {
    let keys = SaveKeys::from(play.attempt());
    let text = match play {
        AnyPlaythrough::Spider(play) => {
            let (Place { line, depth }, lines) =
                (play.game.history.here(), lines::text(&play.game));
            let keys =
                SaveKeys { line: Some(line + 1), cursor: Some(depth), lines: Some(lines), ..keys };
            toml::to_string_pretty(&Save { game: GameFile::saved(&play.game), keys })
        }
        AnyPlaythrough::Hangman(play) => toml::to_string(&Save {
            game: RoundFile::of(&play.game.history, &play.game.config),
            keys,
        }),
    };
    text.expect("a save has only values that TOML can hold")
}

/// Writes a game's `text`, and says where a round's words are. They go beside it, and first, so a
/// save on disk always has them.
pub fn write(
    path: &Path,
    play: &AnyPlaythrough,
    text: &str,
    replace: impl Fn(&Path, &str) -> Result<(), FileError>,
) -> Result<Option<PathBuf>, FileError> {
    let AnyPlaythrough::Hangman(play) = play else { return replace(path, text).map(|()| None) };
    let hangman::Game { history, config } = &play.game;
    let words_path = path.with_file_name(RoundFile::of(history, config).words_file_name());
    let words = history.start().lexicon().text();
    if !fs::metadata(&words_path).is_ok_and(|found| found.len() == words.len() as u64) {
        replace(&words_path, words)?;
    }
    replace(path, text).map(|()| Some(words_path))
}

pub fn read(path: &Path, paths: &Paths) -> Result<AnyPlaythrough, FileError> {
    let text = read_text(path, MAX_MEGABYTES)?;
    if Heading::at_top(path, &text).any(|heading| heading.is_of(game_file::GAME)) {
        read_spider(path, paths).map(|play| play.to_any())
    } else {
        read_hangman(path, paths).map(|play| play.to_any())
    }
}

pub fn read_spider(path: &Path, paths: &Paths) -> Result<Playthrough<spider::Game>, FileError> {
    let text = read_text(path, MAX_MEGABYTES)?;
    let document = Document::parse(path, &text, FileKind::Game)?;
    let mut game = game_file::from_document(&document, Overrides::default())?;
    let keys = read_keys(&document, &text, || GameFile::saved(&game).to_toml())?;
    if let Some(all) = &keys.lines {
        let board = game.board().clone();
        game = spider::Game::starting_from(game.history.start().clone(), game.deal);
        let line = keys.line.unwrap_or_default().saturating_sub(1);
        game = lines::parse(game, all).map_err(|cause| document.error_in("lines", cause))?;
        game = game.go_to(Place { line, depth: keys.cursor.unwrap_or_default() });
        if *game.board() != board {
            return Err(
                document.error_in("moves", "they do not lead to the `cursor` of the `line`")
            );
        }
    }
    Ok(playthrough(game, keys, paths))
}

pub fn read_hangman(path: &Path, paths: &Paths) -> Result<Playthrough<hangman::Game>, FileError> {
    let text = read_text(path, MAX_MEGABYTES)?;
    let document = Document::parse(path, &text, FileKind::Round)?;
    let file = RoundFile::from_document(&document)?;
    let mut keys = read_keys(&document, &text, || file.to_text())?;
    let game = file.game(paths).map_err(|error| error.in_document(&document))?;
    if let Some(table) = &mut keys.attempt
        && table.format.is_none()
        && !table.aids.contains(&Aid::File)
    {
        table.daily = game.config.daily;
    }
    Ok(playthrough(game, keys, paths))
}

/// Without an attempt, the file is either a save that was cut short or a game file that someone put
/// in a save's place. It is the first if it is laid out as Parlour would have `written` its game.
fn read_keys(
    document: &Document,
    text: &str,
    written: impl FnOnce() -> String,
) -> Result<SaveKeys, FileError> {
    let keys: SaveKeys = document.read()?;
    if keys.attempt.is_none() && has_same_opening(text, &written()) {
        return Err(document.error("it is cut short: a save ends with its [attempt]"));
    }
    Ok(keys)
}

/// A short stock has been laid out in more than one way, so the comparison stops there.
fn has_same_opening(text: &str, written: &str) -> bool {
    let opening = text.lines().map(str::trim).take_while(|line| !line.starts_with("stock"));
    let is_format = |line: &str| line.starts_with("format = ");
    opening
        .zip(written.lines().map(str::trim))
        .all(|(line, expected)| line == expected || (is_format(line) && is_format(expected)))
}

fn playthrough<G: Playable>(game: G, keys: SaveKeys, paths: &Paths) -> Playthrough<G> {
    let Some(table) = keys.attempt else {
        // It is the player's work, so it goes to the past games when another takes its place.
        let Playthrough { game, attempt } = Playthrough::new(game, rand::random(), Some(Aid::File));
        return Playthrough { game, attempt: Attempt { is_started: true, ..attempt } };
    };
    let attempt = Attempt {
        id: table.id.0,
        time: Duration::from_millis(table.milliseconds.0),
        aids: table.aids,
        is_started: table.started,
        is_known_winnable: table.winnable,
        daily: table.daily.map(|date| Daily { date, is_late: table.late }),
        result: keys.result.map(|result| GameResult { attempt: table.id.0, ..result }),
    };
    let mut play = Playthrough { game, attempt };
    if table.format.is_none() {
        let worked_out = || GameResult { abandoned: false, played_by: None, ..play.result() };
        play.attempt.result =
            records_file::find(paths, table.id.0).or_else(|| table.recorded.then(worked_out));
        if let Some(result) = &mut play.attempt.result {
            result.daily = result.daily.or(play.attempt.daily);
            play.attempt.daily = result.daily;
        }
    }
    play
}

/// What a save says of its attempt, which takes no replay.
pub struct Standing {
    pub id: u64,
    pub has_ended: bool,
    /// `None` if the format is too old to say.
    pub result: Option<Option<GameResult>>,
}

pub fn standing(path: &Path) -> Option<Standing> {
    let text = read_text(path, MAX_MEGABYTES).ok()?;
    let keys: SaveKeys = Document::parse(path, &text, FileKind::Game).ok()?.read().ok()?;
    let AttemptTable { format, id: Lenient(id), recorded, .. } = keys.attempt?;
    let result = keys.result.map(|result| GameResult { attempt: id, ..result });
    let has_ended = recorded || result.as_ref().is_some_and(|result| !result.abandoned);
    Some(Standing { id, has_ended, result: format.map(|_| result) })
}

/// Whether the file says that its format is later than `latest`.
pub fn is_newer(path: &Path, latest: u32) -> bool {
    let text = read_text(path, MAX_MEGABYTES).unwrap_or_default();
    Heading::at_top(path, &text)
        .find_map(|it| it.format)
        .is_some_and(|Lenient(it)| it > latest.into())
}
