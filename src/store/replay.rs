//! Playing a game file's moves through the rules, to build its undo history.

use std::ops::Range;

use super::document::Document;
use super::input::FileError;
use crate::rules::spider::{Board, Card, Game, Refusal, Slot, TypedMove, split_list};
use crate::text::{counted, quoted};

/// The history keeps a board for every step, which a million moves would not leave room for. So
/// moves further than this from the undo cursor are joined into long steps.
pub const MAX_SINGLE_STEPS: usize = 50_000;
const LONG_STEP_MOVES: usize = 1000;

/// A file's moves. Only an older save has `undone` and `groups`; see
/// [`super::migrate::OldUndoHistory`].
pub struct MoveList<'a> {
    pub played: &'a [String],
    pub undone: &'a [String],
    pub groups: &'a [Range<usize>],
}

impl MoveList<'_> {
    fn words(&self) -> impl Iterator<Item = ListWord<'_>> {
        words("moves", self.played).chain(words("undone", self.undone))
    }
}

/// One move or card as it is written, with its position in the file for error messages.
struct ListWord<'a> {
    text: &'a str,
    key: &'static str,
    /// The index of the string that holds the word, in the key's list.
    item: usize,
    /// The number of words before this one in that string.
    index: usize,
}

/// Plays all the moves on `game`, and leaves the cursor between the played and the undone moves.
pub fn replay(
    document: &Document,
    mut game: Game,
    list: &MoveList,
    max_single_steps: usize,
) -> Result<Game, FileError> {
    let groups = list.groups;
    let played = words("moves", list.played).count();
    let mut all = list.words().peekable();
    let mut board = game.board().clone();
    let mut step = Vec::new();
    let mut cursor = 0;
    while let Some(word) = all.next() {
        let number = board.moves_made() + 1;
        let error_for = |cause: String| document.error_at(word.offset(document), cause);
        let typed: TypedMove =
            word.text.parse().map_err(|error| error_for(format!("move {number}: {error}")))?;
        let next = typed.on(board.visible());
        let illegal = |refusal| {
            let cause = match refusal {
                Refusal::UnknownCard => "shows an unseen card: name it in `revealed`".into(),
                _ => format!("is illegal: {refusal}"),
            };
            error_for(format!("move {number}, {}, {cause}", quoted(word.text)))
        };
        step.push(next);

        let is_last = number == played || all.peek().is_none();
        let group = groups.get(groups.partition_point(|group| group.end <= number));
        let is_in_group = group.is_some_and(|group| group.contains(&number));
        if is_in_group && is_last {
            return Err(document.error_in("grouped", "it names moves that are not there"));
        }
        let is_far = number.abs_diff(played) > max_single_steps;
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

/// Returns `start` with its unknown cards filled in from `revealed`, in the order that the moves
/// turn them up.
///
/// A move that cannot be played stops the process, and is left for [`replay`] to report.
pub fn reveal(
    document: &Document,
    start: &Board,
    list: &MoveList,
    revealed: &[String],
) -> Result<Board, FileError> {
    let mut cards = words("revealed", revealed);
    let mut board = start.clone();
    for word in list.words() {
        let Ok(typed) = word.text.parse::<TypedMove>() else {
            return Ok(start.with_hidden_of(&board));
        };
        let next = typed.on(board.visible());
        while let Some(&slot) = board.unknown_shown_by(next).unwrap_or_default().first()
            && let Some(card) = cards.next()
        {
            board = place_card(document, &board, slot, &card)?;
        }
        let Ok((after, _)) = board.play(next) else { return Ok(start.with_hidden_of(&board)) };
        board = after;
    }
    match cards.count() {
        0 => Ok(start.with_hidden_of(&board)),
        extra => Err(document.error_in(
            "revealed",
            format!("it has {} more than the moves show", counted(extra, "card")),
        )),
    }
}

fn place_card(
    document: &Document,
    board: &Board,
    slot: Slot,
    word: &ListWord,
) -> Result<Board, FileError> {
    let error_for = |cause| document.error_at(word.offset(document), format!("revealed: {cause}"));
    let card = word.text.parse::<Card>().map_err(|error| error_for(error.to_string()))?;
    board.with_revealed(slot, card).map_err(|error| {
        let (number, column) = (board.moves_made() + 1, slot.column());
        error_for(format!("move {number} cannot show {card} in column {column}: {error}"))
    })
}

fn words<'a>(key: &'static str, items: &'a [String]) -> impl Iterator<Item = ListWord<'a>> {
    items.iter().enumerate().flat_map(move |(item, text)| {
        split_list(text).enumerate().map(move |(index, text)| ListWord { text, key, item, index })
    })
}

impl ListWord<'_> {
    fn offset(&self, document: &Document) -> usize {
        let (start, source) = document.source(self.key, self.item);
        let word = split_list(source.trim_start_matches(['"', '\''])).nth(self.index);
        start + word.map_or(0, |word| word.as_ptr().addr() - source.as_ptr().addr())
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::rules::spider::testing::sketch;
    use crate::store::syntax::FileKind;

    #[test]
    fn only_moves_far_from_the_cursor_share_a_step() {
        let document = Document::parse(Path::new(""), "", FileKind::Game).unwrap();
        let moves = ["1-2 2-1 ".repeat(5)];
        let list = MoveList { played: &moves, undone: &moves, groups: &[] };
        let start = Game::starting_from(sketch(&["9S 8H", "9D"], 0), None);
        let history = replay(&document, start, &list, 2).unwrap().history;
        let steps = history.played().into_iter().chain(history.future());
        let lengths: Vec<usize> = steps.map(|(step, _)| step.moves.len()).collect();
        assert_eq!((lengths, history.board().moves_made()), (vec![8, 1, 1, 1, 1, 8], 10));
    }
}
