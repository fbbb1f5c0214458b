//! The text of a save: a game with all its lines, followed by the attempt that is being made at it.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::document::{Document, FileHeader};
use super::game_file::{self, GameFile, Overrides};
use super::input::{FileError, decode, read_bytes};
use super::lenient::{Lenient, as_text};
use super::paths::Paths;
use super::round_file::{self, RoundError, RoundFile};
use super::syntax::FileKind;
use super::{migrate, records_file};
use crate::data::{
    Advised, Aid, AnyPlaythrough, Attempt, Daily, GameKind, GameResult, GameSummary, Origin,
    Playable, Playthrough, StoredGame,
};

/// A Spider save may be larger than a game file, because it writes each move in full, in `moves`
/// and again in `lines`.
const MAX_SPIDER_MEGABYTES: u64 = 4 * game_file::MAX_MEGABYTES;
/// The format of the `[attempt]` table.
const FORMAT: u32 = 3;

/// Why a save did not load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// The file's contents are invalid.
    Damaged(FileError),
    /// The file may be intact. Either it or its word list could not be read, or a newer version of
    /// Parlour wrote it.
    Unreadable(FileError),
}

impl From<LoadError> for FileError {
    fn from((LoadError::Damaged(error) | LoadError::Unreadable(error)): LoadError) -> Self {
        error
    }
}

#[derive(Serialize)]
struct Save<G> {
    #[serde(flatten)]
    game: G,
    #[serde(flatten)]
    tables: SaveTables,
}

/// What a save has beyond a game file.
#[derive(Serialize, Deserialize)]
struct SaveTables {
    result: Option<GameResult>,
    progress: Option<GameResult>,
    attempt: AttemptTable,
}

/// The `[attempt]` table, which ends a save. Its last key is required, so a save that is cut short
/// anywhere in the table does not load.
#[derive(Serialize, Deserialize)]
struct AttemptTable {
    format: u32,
    id: Lenient<u64>,
    origin: Origin,
    played_at: u64,
    date: Option<Date>,
    milliseconds: Lenient<u64>,
    started: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    winnable: bool,
    daily: Option<Date>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    late: bool,
    #[serde(with = "as_text")]
    advised: Advised,
    aids: BTreeSet<Aid>,
}

impl SaveTables {
    fn of(game: &StoredGame) -> Self {
        let (attempt, GameSummary { result, progress, .. }) = (game.play.attempt(), game.summary());
        let attempt = AttemptTable {
            format: FORMAT,
            id: Lenient(attempt.id),
            origin: attempt.origin,
            played_at: game.played_at,
            date: attempt.date,
            milliseconds: Lenient(attempt.time.as_millis().try_into().unwrap_or(u64::MAX)),
            started: attempt.is_started,
            winnable: attempt.is_known_winnable,
            daily: attempt.daily.map(|daily| daily.date),
            late: attempt.daily.is_some_and(|daily| daily.is_late),
            advised: attempt.advised.clone(),
            aids: attempt.aids.clone(),
        };
        // Reviews are stored only in the index, since a game can be reviewed again without
        // changing.
        Self { result: result.map(GameResult::without_review), progress, attempt }
    }

    fn with_game(self, play: AnyPlaythrough) -> StoredGame {
        let table = self.attempt;
        let attempt = Attempt {
            id: table.id.0,
            origin: table.origin,
            time: Duration::from_millis(table.milliseconds.0),
            aids: table.aids,
            advised: table.advised,
            is_started: table.started,
            date: table.date,
            is_known_winnable: table.winnable,
            daily: table.daily.map(|date| Daily { date, is_late: table.late }),
            result: self.result,
        };
        let is_put_away = self.progress.is_none() && !attempt.has_ended();
        StoredGame { play: play.with_attempt(attempt), played_at: table.played_at, is_put_away }
    }
}

/// The text of a game's save. An untouched Hangman round includes its words, so that it leaves no
/// words file behind when it is replaced.
pub fn text(game: &StoredGame) -> String {
    let tables = SaveTables::of(game);
    let text = match &game.play {
        AnyPlaythrough::Spider(play) => {
            toml::to_string_pretty(&Save { game: GameFile::saved(&play.game), tables })
        }
        AnyPlaythrough::Hangman(play) => {
            let game = RoundFile::saved(&play.game, play.attempt.is_untouched());
            toml::to_string(&Save { game, tables })
        }
    };
    text.expect("a save has only values that TOML can hold")
}

/// The text of a save. The file is read only once, so every decision is about the same contents
/// even if another program replaces it meanwhile.
pub struct SaveText<'p> {
    path: &'p Path,
    pub text: String,
    game: GameKind,
}

impl<'p> SaveText<'p> {
    pub fn read(path: &'p Path) -> Result<Self, LoadError> {
        let bytes = read_bytes(path, round_file::MAX_MEGABYTES).map_err(LoadError::Unreadable)?;
        let (text, _) = decode(path, &bytes, None).map_err(LoadError::Damaged)?;
        let named = FileHeader::at_top(path, &text).find(|header| header.game.is_some());
        let is_round = named
            .map_or(path.ends_with(Paths::inbox_name(GameKind::Hangman)), |header| {
                header.is_for_game(round_file::GAME)
            });
        let (game, latest) = match is_round {
            true => (GameKind::Hangman, round_file::SAVE_FORMAT),
            false => (GameKind::Spider, game_file::SAVE_FORMAT),
        };
        let format = FileHeader::at_top(path, &text).find_map(|header| header.format);
        if let Some(Lenient(format)) = format.filter(|format| format.0 > latest.into()) {
            return Err(LoadError::Unreadable(FileError::too_new(path, format)));
        }
        if !is_round && bytes.len() as u64 > MAX_SPIDER_MEGABYTES << 20 {
            return Err(LoadError::Damaged(FileError::too_large(path, MAX_SPIDER_MEGABYTES)));
        }
        Ok(Self { path, text, game })
    }

    fn document(&self) -> Result<Document<'_>, LoadError> {
        let kind = if self.game == GameKind::Spider { FileKind::Game } else { FileKind::Round };
        let document = Document::parse(self.path, &self.text, kind).map_err(LoadError::Damaged)?;
        match attempt_format(&document).filter(|&format| format > FORMAT) {
            Some(newer) => Err(LoadError::Unreadable(FileError::too_new(self.path, newer.into()))),
            None => Ok(document),
        }
    }

    /// Loads the save, replaying its moves through the rules.
    pub fn load(&self, paths: &Paths) -> Result<StoredGame, LoadError> {
        self.load_or_import(None, paths)
    }

    /// Like [`Self::load`], but if `plain_id` is given, a plain game file is accepted too, and gets
    /// that id.
    pub fn load_or_import(
        &self,
        plain_id: Option<u64>,
        paths: &Paths,
    ) -> Result<StoredGame, LoadError> {
        let document = self.document()?;
        let play = self.replay(&document, plain_id.unwrap_or_default(), paths)?;
        let has_attempt = document.fields.iter().any(|field| field.key.starts_with("attempt."));
        let stored = if attempt_format(&document) == Some(FORMAT) {
            document.read().map(|tables: SaveTables| tables.with_game(play))
        } else if has_attempt {
            let was_kept = self.path.starts_with(paths.games());
            migrate::stored_game(&document, play, was_kept, |id| records_file::find(paths, id))
        } else if plain_id.is_some() && !self.starts_like_a_save(&document, &play) {
            Ok(StoredGame { play, played_at: 0, is_put_away: false })
        } else {
            Err(document.error("it is cut short: a save ends with its [attempt]"))
        };
        stored.map_err(LoadError::Damaged)
    }

    /// Replays the game, and gives it the attempt that a plain game file would get. The caller
    /// replaces that attempt if the file has its own.
    fn replay(
        &self,
        document: &Document,
        seed: u64,
        paths: &Paths,
    ) -> Result<AnyPlaythrough, LoadError> {
        // The player may have made these moves, so an unfinished game counts as in progress.
        let attempt =
            |origin, is_over: bool| Attempt { is_started: !is_over, ..Attempt::new(seed, origin) };
        if self.game == GameKind::Spider {
            let game = game_file::from_document(document, Overrides::default())
                .map_err(LoadError::Damaged)?;
            let attempt = attempt(Origin::of_file(&game), game.is_over());
            return Ok(Playthrough { game, attempt }.into());
        }
        let file = RoundFile::from_document(document).map_err(LoadError::Damaged)?;
        let game = file.game(paths).map_err(|error| match error {
            RoundError::WordsUnavailable(_) => LoadError::Unreadable(error.in_document(document)),
            _ => LoadError::Damaged(error.in_document(document)),
        })?;
        Ok(Playthrough { attempt: attempt(Origin::File, game.is_over()), game }.into())
    }

    /// Whether the file is laid out exactly as Parlour writes a save. If such a file has no
    /// `[attempt]`, it is a truncated save and not a plain game file. The comparison stops at
    /// `stock`, because a short stock has been written in more than one layout.
    fn starts_like_a_save(&self, document: &Document, play: &AnyPlaythrough) -> bool {
        let written = match play {
            AnyPlaythrough::Spider(play) => GameFile::saved(&play.game).to_toml(),
            AnyPlaythrough::Hangman(_) => {
                RoundFile::from_document(document).map(|file| file.to_text()).unwrap_or_default()
            }
        };
        let opening =
            self.text.lines().map(str::trim).take_while(|line| !line.starts_with("stock"));
        let is_format = |line: &str| line.starts_with("format = ");
        opening
            .zip(written.lines().map(str::trim))
            .all(|(line, expected)| line == expected || (is_format(line) && is_format(expected)))
    }

    /// A summary of the game, without replaying it if possible. The oldest saves do not hold their
    /// result, so `indexed` supplies it from the index.
    pub fn summary(
        &self,
        indexed: Option<&GameResult>,
        paths: &Paths,
    ) -> Result<GameSummary, LoadError> {
        let (document, game) = (self.document()?, self.game);
        if attempt_format(&document) == Some(FORMAT) {
            let SaveTables { result, progress, attempt } =
                document.read().map_err(LoadError::Damaged)?;
            let AttemptTable { id: Lenient(id), origin, played_at, .. } = attempt;
            return Ok(GameSummary { id, game, origin, played_at, result, progress });
        }
        let Some(result) = migrate::result_without_replay(&document, indexed) else {
            return Ok(self.load(paths)?.summary());
        };
        let (id, origin) = (result.attempt, Origin::default());
        Ok(GameSummary { id, game, origin, played_at: 0, result: Some(result), progress: None })
    }
}

fn attempt_format(document: &Document) -> Option<u32> {
    document.value(document.field("attempt.format")?).ok()
}
