//! Games of Spider as TOML: a start, and the moves played from it.

use std::borrow::Cow;
use std::fmt::Write;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::input::{FileError, read_text};
use super::lenient::{Lenient, Texts};
use super::lines;
use super::migrate::OldUndoHistory;
use super::replay::{MAX_SINGLE_STEPS, MoveList, replay, reveal};
use super::syntax::{self, FileKind};
use crate::rules;
use crate::rules::spider::{
    Board, DealNumber, Dealing, Game, Move, Setup, SetupError, SetupPart, Suits, Variant,
};
use crate::text::spaced;

/// The format of a plain game file.
pub const FORMAT: u32 = 1;
/// The format of a save, which adds every line of play and the `[attempt]` table.
pub const SAVE_FORMAT: u32 = 3;
/// The first line of an exported game. Without it, an export would look like a save that was cut
/// short before its `[attempt]` table.
pub const COMMENT: &str = "# A game for Parlour\n";
pub const GAME: &str = "spider";
/// Room for about a million moves.
pub const MAX_MEGABYTES: u64 = 8;
const MOVES_PER_LINE: usize = 12;
const KNOWN_KEYS: [&str; 12] = [
    "format", "game", "suits", "rules", "deal", "columns", "stock", "removed", "moves", "undone",
    "grouped", "revealed",
];

/// Choices from the command line, which override those in the file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub suits: Option<Suits>,
    pub dealing: Option<Dealing>,
}

impl Overrides {
    pub fn over(self, variant: Variant) -> Variant {
        Variant::new(self.suits.unwrap_or(variant.suits), self.dealing.unwrap_or(variant.dealing))
    }
}

/// The keys of a game file, in the order that they are written. Any may be absent.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct GameFile {
    format: Option<Lenient<u32>>,
    game: Option<String>,
    suits: Option<Lenient<Suits>>,
    rules: Option<Lenient<Dealing>>,
    deal: Option<Lenient<DealNumber>>,
    columns: Option<Texts>,
    stock: Option<Texts>,
    /// The suits of the finished runs.
    removed: Option<Texts>,
    moves: Option<Texts>,
    /// The cards that were unknown, in the order that the moves turn them up. This key is only ever
    /// read: Parlour writes such cards directly into `columns` and `stock`.
    revealed: Option<Texts>,
    /// The lines of play. Only a save has them, so `with_every_line` reads them separately.
    #[serde(flatten, skip_deserializing)]
    lines: Option<SavedLines>,
}

/// What a save adds to a game file, so that it has every line that was tried.
#[derive(Debug, Serialize, Deserialize)]
struct SavedLines {
    /// The number of the current line, counting from 1.
    line: Option<usize>,
    /// How many steps of the current line are played and not undone.
    cursor: Option<usize>,
    lines: Option<String>,
}

pub fn read(path: &Path, overrides: Overrides) -> Result<Game, FileError> {
    parse(path, &read_text(path, MAX_MEGABYTES)?, overrides)
}

pub fn parse(path: &Path, text: &str, overrides: Overrides) -> Result<Game, FileError> {
    let text = join_move_lists(text);
    from_document(&Document::parse(path, &text, FileKind::Game)?, overrides)
}

/// Rewrites the lists of moves in a very long game as strings, so that the file stays within the
/// limit on tokens.
pub(super) fn join_move_lists(text: &str) -> Cow<'_, str> {
    syntax::join_lists(text, &["moves", "undone"])
}

/// Like [`read`], but refuses a position with unknown (`??`) cards. The error names `purpose` as
/// what needs them.
pub fn read_known(path: &Path, overrides: Overrides, purpose: &str) -> Result<Game, FileError> {
    let game = read(path, overrides)?;
    match game.board().unknown_cards() {
        0 => Ok(game),
        unknown => Err(FileError::new(
            path,
            format!(
                "{purpose} needs every card, and {unknown} are unknown; `hint` and `show` can use this position"
            ),
        )),
    }
}

pub(super) fn from_document(document: &Document, overrides: Overrides) -> Result<Game, FileError> {
    document.check_header(GAME, SAVE_FORMAT)?;
    check_spelling(document)?;
    let file: GameFile = document.read()?;
    let (suits, dealing) = (file.suits.unwrap_or_default().0, file.rules.unwrap_or_default().0);
    let variant = overrides.over(Variant::new(suits, dealing));
    let deal = file.deal.map(|Lenient(deal)| deal);
    let start = match (&file.columns, deal, &file.stock) {
        (Some(_), ..) => {
            file.start(variant).map_err(|error| setup_error_with_line(document, &error))?
        }
        (None, _, Some(_)) => {
            return Err(document.error_in("stock", "it needs `columns` beside it"));
        }
        (None, Some(deal), None) => Board::numbered(deal, variant),
        (None, None, None) => return Err(document.error(FileKind::Game.mismatch())),
    };
    let OldUndoHistory { undone, groups } = OldUndoHistory::read(document)?;
    let moves = MoveList { played: texts(&file.moves), undone: &undone, groups: &groups };
    let start = match &file.revealed {
        Some(cards) => reveal(document, &start, &moves, cards.as_slice())?,
        None => start,
    };
    let game = replay(document, Game::starting_from(start, deal), &moves, MAX_SINGLE_STEPS)?;
    // In a plain game file, `lines` is not one of Parlour's keys and may hold anything.
    let is_save = file.format.is_some_and(|Lenient(format)| format > FORMAT);
    if is_save { with_every_line(document, game) } else { Ok(game) }
}

/// Gives the game the full history from the save's `lines`. `played` was built from `moves`, and
/// the two must agree on the current position.
fn with_every_line(document: &Document, played: Game) -> Result<Game, FileError> {
    let SavedLines { line, cursor, lines: Some(text) } = document.read()? else {
        return Ok(played);
    };
    let history = lines::parse(played.history.start().clone(), &text, lines::take_spider_step)
        .map_err(|cause| document.error_in("lines", cause))?;
    let (line, depth) = (line.unwrap_or_default().saturating_sub(1), cursor.unwrap_or_default());
    let game = played.with(history.go_to(rules::Place { line, depth }));
    if game.board() != played.board() {
        return Err(document
            .error_in("moves", "they do not lead to the position given by `line` and `cursor`"));
    }
    Ok(game)
}

fn texts(field: &Option<Texts>) -> &[String] {
    field.as_ref().map_or(&[], Texts::as_slice)
}

/// Unknown keys are allowed, but one that is a letter away from a real key is reported as a typing
/// mistake.
fn check_spelling(document: &Document) -> Result<(), FileError> {
    for key in document.fields.iter().map(|field| field.key.as_str()) {
        if !KNOWN_KEYS.contains(&key)
            && key != "name"
            && key.len() < 10
            && let Some(meant) =
                KNOWN_KEYS.iter().find(|known| strsim::osa_distance(known, key) == 1)
        {
            return Err(document.error_in(key, format!("unknown key; did you mean `{meant}`?")));
        }
    }
    Ok(())
}

/// Attaches to an invalid position's error the line of the column, stock row or key at fault.
fn setup_error_with_line(document: &Document, error: &SetupError) -> FileError {
    let start_of = |key| document.field(key).map_or(0, |field| field.span.start);
    let offset = match error.place {
        SetupPart::Columns => start_of("columns"),
        SetupPart::Column(column) => document.source("columns", column.index()).0,
        SetupPart::StockRow(row) => document.source("stock", row).0,
        SetupPart::Removed => start_of("removed"),
    };
    document.error_at(offset, error)
}

impl GameFile {
    fn start(&self, variant: Variant) -> Result<Board, SetupError> {
        let removed = self.removed.as_ref().map(|suits| suits.as_slice().join(" "));
        Setup::parse(variant, texts(&self.columns), texts(&self.stock), removed.as_deref())?
            .try_into()
    }

    /// A position with no moves.
    fn position(board: &Board, deal: Option<DealNumber>) -> Self {
        let (setup, removed) = (Setup::from(board), board.visible().removed());
        let suits = spaced(removed.iter().map(|suit| suit.letter()));
        Self {
            format: Some(Lenient(FORMAT)),
            game: Some(GAME.into()),
            suits: Some(Lenient(setup.variant.suits)),
            rules: Some(Lenient(setup.variant.dealing)),
            deal: deal.map(Lenient),
            columns: Some(Texts::List(setup.column_texts())),
            stock: Some(Texts::List(setup.stock_texts())),
            removed: (!removed.is_empty()).then_some(Texts::One(suits)),
            ..Self::default()
        }
    }

    /// The start, and the moves up to the undo cursor.
    fn exported(game: &Game) -> Self {
        let moves =
            Some(move_lines(game.history.played().into_iter().flat_map(|(step, _)| &*step.moves)));
        Self { moves, ..Self::position(game.history.start(), game.deal) }
    }

    pub(super) fn saved(game: &Game) -> Self {
        let rules::Place { line, depth } = game.history.here();
        let text = lines::text(&game.history, lines::write_spider_step);
        let lines = SavedLines { line: Some(line + 1), cursor: Some(depth), lines: Some(text) };
        Self { format: Some(Lenient(SAVE_FORMAT)), lines: Some(lines), ..Self::exported(game) }
    }

    pub(super) fn to_toml(&self) -> String {
        toml::to_string_pretty(self).expect("numbers, text and lists of text are valid TOML")
    }

    fn to_text(&self) -> String {
        COMMENT.to_owned() + &self.to_toml()
    }
}

/// Writes `board`, which is a position of `game`, as a game file with no moves.
pub fn position_text(game: &Game, board: &Board) -> String {
    GameFile::position(board, game.deal).to_text()
}

/// A game file that plays `line` from the board at the cursor.
pub fn line_text(game: &Game, line: &[Move]) -> String {
    GameFile { moves: Some(move_lines(line)), ..GameFile::position(game.board(), game.deal) }
        .to_text()
}

/// The start, and the moves up to the undo cursor.
pub fn exported_text(game: &Game) -> String {
    GameFile::exported(game).to_text()
}

/// Writes moves as `3-7x2 deal`, over several lines if there are many.
fn move_lines<'a>(moves: impl IntoIterator<Item = &'a Move>) -> Texts {
    let mut text = String::new();
    for (index, next) in moves.into_iter().enumerate() {
        if index > 0 {
            text.push(if index % MOVES_PER_LINE == 0 { '\n' } else { ' ' });
        }
        write!(text, "{next}").ok();
    }
    if text.contains('\n') {
        text.push('\n');
    }
    Texts::One(text)
}
