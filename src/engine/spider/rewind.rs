//! Finding the last position of a game that the solver can win.

use std::fmt;

use super::solver::{Verdict, solve};
use crate::engine::budget::{Budget, Cancel};
use crate::rules::spider::{Board, Game};
use crate::text::counted;

const QUICK_NODES: u64 = 150_000;
const THOROUGH_NODES: u64 = 3_000_000;
/// When a search finds no win, earlier positions are tried, each with its budget divided by this.
const PARTS: u32 = 40;

/// The solver's verdict on a game's current position. It prints as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameVerdict {
    pub verdict: Verdict,
    /// The number of moves made at the latest position that a short search could win. It is looked
    /// for only when the verdict is not a win.
    pub last_win: Option<usize>,
}

impl GameVerdict {
    pub fn of(game: &Game, budget: Budget, cancel: &Cancel) -> Self {
        Self::from_verdict(solve(game.board(), &budget.start(cancel)), game, budget, cancel)
    }

    /// Like [`Self::of`], for a caller that has already solved the current position with `budget`.
    pub fn from_verdict(verdict: Verdict, game: &Game, budget: Budget, cancel: &Cancel) -> Self {
        if matches!(verdict, Verdict::Winnable(_)) {
            return Self { verdict, last_win: None };
        }
        let earlier: Vec<_> = game.history.boards().take(game.history.cursor()).collect();
        let won = count_won(&earlier, |board| solve(board, &budget.part(PARTS).start(cancel)));
        Self { verdict, last_win: earlier[..won].last().map(|board| board.moves_made()) }
    }
}

impl fmt::Display for GameVerdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.verdict {
            Verdict::Winnable(line) if line.is_empty() => write!(f, "The game is won."),
            Verdict::Winnable(line) => {
                let moves = counted(line.len(), "move");
                write!(f, "This position is winnable: the solver wins in {moves}.")
            }
            Verdict::Unwinnable => write!(f, "This position is unwinnable: that is proven."),
            Verdict::Unknown => write!(f, "No win found, though there may be one."),
        }?;
        match self.last_win {
            Some(0) => write!(f, " You could still win at the start."),
            Some(moves) => write!(f, " You could still win at move {moves}."),
            None => Ok(()),
        }
    }
}

/// How far back a game must go for the solver to win it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewind {
    StillWinnable,
    /// The solver wins the board at `cursor` but not the next one. `is_proven` says that the next
    /// board is proven lost, and not merely undecided.
    To {
        cursor: usize,
        is_proven: bool,
    },
    /// The solver cannot win even the first board.
    Never {
        is_proven: bool,
    },
}

/// Counts the boards at the start of a game that can be won, as far as `look` can tell.
///
/// If a board can be won then so can every earlier one, which allows a binary search. `look` has
/// really won the last board that is counted.
fn count_won(boards: &[&Board], mut look: impl FnMut(&Board) -> Verdict) -> usize {
    let (mut low, mut high) = (0, boards.len());
    while low < high {
        let middle = low.midpoint(high);
        match look(boards[middle]) {
            Verdict::Winnable(_) => low = middle + 1,
            _ => high = middle,
        }
    }
    low
}

/// Finds the last of a game's boards that the solver can win. Quick searches find the first board
/// that seems lost, and a thorough search checks it. If that wins, the quick searches carry on.
pub fn last_winnable(boards: &[&Board], cancel: &Cancel, mut progress: impl FnMut(f32)) -> Rewind {
    let mut spent = 0;
    let mut look = |board: &Board, nodes| {
        // The number of searches is not known in advance, so the progress only approaches 1.
        progress(spent as f32 / (spent + THOROUGH_NODES / 2) as f32);
        spent += nodes;
        solve(board, &Budget::nodes(nodes).start(cancel))
    };
    let mut first_lost = 0;
    loop {
        first_lost += count_won(&boards[first_lost..], |board| look(board, QUICK_NODES));
        let Some(suspect) = boards.get(first_lost) else { return Rewind::StillWinnable };
        let is_proven = match look(suspect, THOROUGH_NODES) {
            Verdict::Winnable(_) => {
                first_lost += 1;
                continue;
            }
            verdict => verdict == Verdict::Unwinnable,
        };
        return first_lost
            .checked_sub(1)
            .map_or(Rewind::Never { is_proven }, |cursor| Rewind::To { cursor, is_proven });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::spider::Move;
    use crate::rules::spider::testing::random_endgame;

    #[test]
    fn the_losing_move_is_found_and_proven() {
        let verdict =
            |board: &Board| solve(board, &Budget::nodes(20_000).start(&Cancel::default()));
        let spoiled_by_dealing = (0..200).find_map(|seed| {
            let board = random_endgame(seed, 4, 1);
            let dealt = board.play(Move::Deal).ok()?.0;
            (verdict(&dealt) == Verdict::Unwinnable && !verdict(&board).line().is_empty())
                .then_some([board, dealt])
        });
        let boards = spoiled_by_dealing.unwrap();
        let rewind = |boards| last_winnable(boards, &Cancel::default(), |_| {});
        let game = Game::starting_from(boards[0].clone(), None).play(&[Move::Deal]).unwrap();
        let standing = |verdict| {
            GameVerdict::from_verdict(verdict, &game, Budget::nodes(1_000_000), &Cancel::default())
                .to_string()
        };
        assert_eq!(
            standing(Verdict::Unknown),
            "No win found, though there may be one. You could still win at the start."
        );
        let boards = boards.each_ref();
        assert_eq!(rewind(&boards), Rewind::To { cursor: 0, is_proven: true });
        assert_eq!(rewind(&boards[..1]), Rewind::StillWinnable);
        assert_eq!(rewind(&boards[1..]), Rewind::Never { is_proven: true });
    }
}
