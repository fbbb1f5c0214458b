//! Games of Spider as TOML: a start, and the moves played from it.

use std::fmt::Write;
use std::path::Path;

use toml::Spanned;

use super::document::Document;
use super::input::{FileError, read_text};
use crate::rules::spider::{
    Board, Dealing, Game, Move, Place, Setup, SetupError, Step, Suits, TypedMove, Variant,
    split_list,
};
use crate::text::{quoted, spaced};

pub const FORMAT: u32 = 1;
/// Room for about a million moves.
pub const MAX_MEGABYTES: u64 = 8;
const MOVES_IN_A_LINE: usize = 12;
const KEYS: [&str; 11] = [
    "format", "game", "suits", "rules", "deal", "columns", "stock", "removed", "moves", "undone",
    "grouped",
];

/// Choices from the command line, which beat the file's.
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

pub fn read(path: &Path, overrides: Overrides) -> Result<Game, FileError> {
    from_document(&Document::parse(path, &read_text(path, MAX_MEGABYTES)?)?, overrides)
}

/// As [`read`], but refusing a position with `??` cards, which `purpose` cannot do without.
pub fn read_known(path: &Path, overrides: Overrides, purpose: &str) -> Result<Game, FileError> {
    let game = read(path, overrides)?;
    match game.board().unknown_cards() {
        0 => Ok(game),
        unknown => Err(FileError::new(
            path,
            format!(
                "{purpose} needs every card, and {unknown} are unknown (??); `hint` and `show` can use this position"
            ),
        )),
    }
}

pub(super) fn from_document(document: &Document, overrides: Overrides) -> Result<Game, FileError> {
    check_heading(document, "spider")?;
    check_spelling(document)?;
    let variant = Variant::new(
        document.parsed("suits")?.unwrap_or_default(),
        document.parsed("rules")?.unwrap_or_default(),
    );
    let (variant, deal) = (overrides.over(variant), document.parsed("deal")?);
    let start = match (document.field("columns"), deal, document.field("stock")) {
        (Some(_), ..) => position(document, variant)?,
        (None, _, Some(stock)) => {
            return Err(document.error_in(stock, "it needs `columns` beside it"));
        }
        (None, Some(deal), None) => Board::numbered(deal, variant),
        (None, None, None) => return Err(document.error("it has neither `deal` nor `columns`")),
    };
    let played = replay(document, "moves", Game::starting_from(start, deal))?;
    let whole = replay(document, "undone", played.clone())?;
    Ok(whole.with(whole.history.seek(played.history.cursor())))
}

/// Checks the keys that say what a file is.
pub(super) fn check_heading(document: &Document, game: &str) -> Result<(), FileError> {
    if let Some(format) = document.parsed::<u32>("format")?.filter(|&format| format != FORMAT) {
        let cause = if format > FORMAT {
            "it was written by a newer version of Parlour"
        } else {
            "there is no such format"
        };
        return Err(document.error(format!("format {format}: {cause}")));
    }
    match document.field("game") {
        Some(field) if !document.single(field)?.trim().eq_ignore_ascii_case(game) => {
            Err(document.error_in(field, format!("it must be \"{game}\"")))
        }
        _ => Ok(()),
    }
}

/// Other keys are allowed, but one letter away from a real one is a slip that would be misread.
fn check_spelling(document: &Document) -> Result<(), FileError> {
    let others = document.fields.iter().filter(|field| {
        !KEYS.contains(&field.key.as_str()) && field.key != "name" && field.key.len() < 10
    });
    let mut slips = others.filter_map(|field| {
        Some((field, KEYS.into_iter().find(|key| strsim::osa_distance(key, &field.key) == 1)?))
    });
    slips.next().map_or(Ok(()), |(field, key)| {
        Err(document.error_in(field, format!("unknown key; did you mean `{key}`?")))
    })
}

fn position(document: &Document, variant: Variant) -> Result<Board, FileError> {
    let texts = |key| document.values(key).iter().map(Spanned::get_ref).collect::<Vec<_>>();
    let removed = document.field("removed").map(|_| spaced(texts("removed")));
    let locate = |error: SetupError| {
        let (key, index) = match error.place {
            Place::Columns => ("columns", None),
            Place::Column(column) => ("columns", Some(column.index())),
            Place::StockRow(row) => ("stock", Some(row)),
            Place::Removed => ("removed", None),
        };
        let value = index.and_then(|index| document.values(key).get(index)).map(Spanned::span);
        document.error_at(
            value
                .or(document.field(key).map(|field| field.span.clone()))
                .map_or(0, |span| span.start),
            error,
        )
    };
    Setup::parse(variant, &texts("columns"), &texts("stock"), removed.as_deref())
        .and_then(Board::try_from)
        .map_err(locate)
}

/// Plays the moves under `key`, joining those that `grouped` makes one undo step.
fn replay(document: &Document, key: &str, mut game: Game) -> Result<Game, FileError> {
    let groups = groups(document)?;
    let words = document.values(key).iter().flat_map(|value| {
        split_list(value.get_ref()).enumerate().map(move |(index, word)| (value, index, word))
    });
    let (mut board, mut step) = (game.board().clone(), Vec::new());
    for (value, index, word) in words {
        let number = board.moves_made() + 1;
        let fault = |cause: String| {
            let source = document.source(value.span());
            let word_in_source = split_list(source.trim_start_matches(['"', '\''])).nth(index);
            let offset =
                word_in_source.map_or(0, |word| word.as_ptr().addr() - source.as_ptr().addr());
            document.error_at(value.span().start + offset, format!("move {number}{cause}"))
        };
        let next = word
            .parse::<TypedMove>()
            .map_err(|error| fault(format!(": {error}")))?
            .on(board.visible());
        let refused = |refusal| fault(format!(", {}, is illegal: {refusal}", quoted(word)));
        step.push(next);
        let is_mid_group = groups
            .get(groups.partition_point(|&(_, last)| last <= number))
            .is_some_and(|&(first, _)| first <= number);
        if is_mid_group {
            board = board.play(next).map_err(refused)?.0;
        } else {
            game = game.play(&std::mem::take(&mut step)).map_err(refused)?;
            board = game.board().clone();
        }
    }
    if step.is_empty() {
        Ok(game)
    } else {
        Err(document.error("`grouped` names moves that are not there"))
    }
}

/// The first and last move number of each group.
fn groups(document: &Document) -> Result<Vec<(usize, usize)>, FileError> {
    let Some(field) = document.field("grouped") else { return Ok(Vec::new()) };
    let range = |word: &str| {
        word.split_once("..").and_then(|(first, last)| first.parse().ok().zip(last.parse().ok()))
    };
    let groups: Option<_> = split_list(document.single(field)?).map(range).collect();
    groups.ok_or_else(|| document.error_in(field, "write ranges of move numbers, like 4..6"))
}

/// A position with no moves.
pub fn position_text(game: &Game, board: &Board) -> String {
    let (setup, variant) = (Setup::from(board), board.visible().variant());
    let list = |texts: Vec<String>| {
        texts.iter().fold("[\n".to_owned(), |list, text| list + &format!("  \"{text}\",\n")) + "]"
    };
    let deal = game.deal.map(|deal| format!("deal = {deal}\n")).unwrap_or_default();
    let removed = match board.visible().removed() {
        [] => String::new(),
        suits => format!("removed = \"{}\"\n", spaced(suits.iter().map(|suit| suit.letter()))),
    };
    format!(
        "format = {FORMAT}\ngame = \"spider\"\nsuits = {}\nrules = \"{}\"\n{deal}columns = {}\nstock = {}\n{removed}",
        variant.suits,
        variant.dealing,
        list(setup.column_texts()),
        list(setup.stock_texts())
    )
}

/// `key = "3-7x2 deal"`, over several lines if there are many moves.
pub fn moves_text<'a>(key: &str, moves: impl IntoIterator<Item = &'a Move>) -> String {
    let (mut text, mut count) = (String::new(), 0);
    for next in moves {
        let gap = match count {
            0 => "",
            _ if count % MOVES_IN_A_LINE == 0 => "\n",
            _ => " ",
        };
        write!(text, "{gap}{next}").ok();
        count += 1;
    }
    if count > MOVES_IN_A_LINE {
        format!("{key} = \"\"\"\n{text}\n\"\"\"\n")
    } else {
        format!("{key} = \"{text}\"\n")
    }
}

fn moves_of<'a>(
    steps: impl IntoIterator<Item = &'a (Step, Board)>,
) -> impl Iterator<Item = &'a Move> {
    steps.into_iter().flat_map(|(step, _)| step.moves.iter())
}

/// The start, and the moves up to the undo cursor.
pub fn exported_text(game: &Game) -> String {
    position_text(game, game.history.start())
        + &moves_text("moves", moves_of(game.history.played()))
}

/// All of a game, with what can be redone and which moves make one undo step.
pub(super) fn whole_text(game: &Game) -> String {
    let steps = game.history.played().into_iter().chain(game.history.future());
    let groups = steps.filter(|(step, _)| step.moves.len() > 1);
    let groups = groups.map(|(step, board)| {
        format!("{}..{}", board.moves_made() + 1 - step.moves.len(), board.moves_made())
    });
    format!(
        "{}{}grouped = \"{}\"\n",
        exported_text(game),
        moves_text("undone", moves_of(game.history.future())),
        spaced(groups)
    )
}
