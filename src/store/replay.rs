//! Playing a game file's moves through the rules, to build its undo history.

use std::ops::Range;

use super::document::Document;
use super::input::FileError;
use crate::rules::spider::{Game, TypedMove, split_list};
use crate::text::quoted;

/// The history keeps a board for every step, which a million moves would not leave room for. So
/// moves further than this from the undo cursor are joined into long steps.
const MAX_SINGLE_STEPS: usize = 50_000;
const LONG_STEP_MOVES: usize = 1000;

/// The values of the keys `moves`, `undone` and `grouped`.
pub struct MoveList<'a> {
    pub played: &'a [String],
    pub undone: &'a [String],
    pub grouped: &'a str,
}

/// One move as it is written, and where.
struct Word<'a> {
    text: &'a str,
    key: &'static str,
    /// Which string of the key's list holds it, and how many words come before it there.
    item: usize,
    index: usize,
}

/// `game` after all the moves, with the cursor between the played and the undone.
pub fn replay(document: &Document, mut game: Game, list: &MoveList) -> Result<Game, FileError> {
    let groups = parse_groups(list.grouped)
        .ok_or_else(|| document.error_in("grouped", "write ranges of move numbers, like 4..6"))?;
    let played = words("moves", list.played).count();
    let mut all = words("moves", list.played).chain(words("undone", list.undone)).peekable();
    let (mut board, mut step, mut cursor) = (game.board().clone(), Vec::new(), 0);
    while let Some(word) = all.next() {
        let number = board.moves_made() + 1;
        let fault = |cause: String| document.error_at(word.offset(document), cause);
        let typed: TypedMove =
            word.text.parse().map_err(|error| fault(format!("move {number}: {error}")))?;
        let next = typed.on(board.visible());
        let illegal =
            |refusal| fault(format!("move {number}, {}, is illegal: {refusal}", quoted(word.text)));
        step.push(next);

        let is_last = number == played || all.peek().is_none();
        let group = groups.get(groups.partition_point(|group| group.end <= number));
        let is_in_group = group.is_some_and(|group| group.contains(&number));
        if is_in_group && is_last {
            return Err(document.error_in("grouped", "it names moves that are not there"));
        }
        let is_far = number.abs_diff(played) > MAX_SINGLE_STEPS;
        if is_in_group || (is_far && step.len() < LONG_STEP_MOVES && !is_last) {
            board = board.play(next).map_err(illegal)?.0;
        } else {
            game = game.play(&step).map_err(illegal)?;
            board = game.board().clone();
            step.clear();
        }
        if number == played {
            cursor = game.history.cursor();
        }
    }
    Ok(game.with(game.history.seek(cursor)))
}

fn words<'a>(key: &'static str, items: &'a [String]) -> impl Iterator<Item = Word<'a>> {
    items.iter().enumerate().flat_map(move |(item, text)| {
        split_list(text).enumerate().map(move |(index, text)| Word { text, key, item, index })
    })
}

impl Word<'_> {
    fn offset(&self, document: &Document) -> usize {
        let (start, source) = document.source(self.key, self.item);
        let word = split_list(source.trim_start_matches(['"', '\''])).nth(self.index);
        start + word.map_or(0, |word| word.as_ptr().addr() - source.as_ptr().addr())
    }
}

/// For each group, the numbers of the moves that are joined to the move after them.
fn parse_groups(text: &str) -> Option<Vec<Range<usize>>> {
    let range = |word: &str| {
        let (first, last) = word.split_once("..")?;
        Some(first.parse().ok()?..last.parse().ok()?)
    };
    split_list(text).map(range).collect()
}
