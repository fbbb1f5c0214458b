//! Finding the last position of a game that the solver can win.

use super::solver::{Verdict, solve};
use crate::engine::budget::{Budget, Cancel};
use crate::rules::spider::Board;

const QUICK_NODES: u64 = 150_000;
const THOROUGH_NODES: u64 = 3_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewind {
    StillWinnable,
    /// The solver wins the board at `cursor` but not the next, which may be proven lost.
    To {
        cursor: usize,
        is_proven: bool,
    },
    /// It cannot even win the first board.
    Never {
        is_proven: bool,
    },
}

/// The last of a game's boards that the solver can win.
///
/// If a board can be won, so can every one before it, which allows a binary search. Short searches
/// find the place, and long ones check the boards just after it.
pub fn last_winnable(boards: &[Board], cancel: &Cancel, mut progress: impl FnMut(f32)) -> Rewind {
    let mut spent = 0;
    let mut look = |board, nodes| {
        // How many searches it will take is not known, so the share only approaches 1.
        progress(spent as f32 / (spent + THOROUGH_NODES / 2) as f32);
        spent += nodes;
        solve(board, &Budget::nodes(nodes).start(cancel))
    };
    let mut first_lost = 0;
    loop {
        let later = &boards[first_lost..];
        let (mut low, mut high) = (0, later.len());
        while low < high {
            let middle = low.midpoint(high);
            if matches!(look(&later[middle], QUICK_NODES), Verdict::Winnable(_)) {
                low = middle + 1
            } else {
                high = middle
            }
        }
        first_lost += low;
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
        assert_eq!(rewind(&boards), Rewind::To { cursor: 0, is_proven: true });
        assert_eq!(rewind(&boards[..1]), Rewind::StillWinnable);
        assert_eq!(rewind(&boards[1..]), Rewind::Never { is_proven: true });
    }
}
