//! The moves that a hint or the solver has shown to the player.
//!
//! The records say who played each game, and a game that the solver played is not the player's win.
//! A player could get round that by reading the solver's line, closing it, and making the same
//! moves by hand. So the attempt remembers every move that was shown, and such a move is credited
//! to its adviser however it is made.

use std::collections::BTreeSet;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::rules::rng::splitmix64;
use crate::rules::spider::{Author, Board, Card, Move, Visible};
use crate::text::spaced;

/// A hash of each move that was shown, together with its adviser. Saves hold these hashes, so the
/// hashing must never change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Advised(BTreeSet<u32>);

impl Advised {
    /// Adds a line of moves from `board` that the solver or a hint has shown.
    pub fn with_line(mut self, adviser: Author, board: &Board, line: &[Move]) -> Self {
        self.0.extend(move_hashes(adviser, board, line));
        self
    }

    pub fn merged(self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }

    /// Who gets the credit for an undo step. A step of several moves carries a mixed sequence from
    /// one column to another, and only its last move is looked up.
    pub fn author_of(&self, board: &Board, step: &[Move]) -> Author {
        let has_shown = |&adviser: &Author| {
            move_hashes(adviser, board, step).last().is_some_and(|hash| self.0.contains(&hash))
        };
        [Author::Solver, Author::Hint].into_iter().find(has_shown).unwrap_or(Author::Player)
    }
}

fn move_hashes(adviser: Author, board: &Board, line: &[Move]) -> impl Iterator<Item = u32> {
    // In a companion game, the last move may turn a card that has not been typed in yet. That move
    // cannot be played, but it still needs its hash.
    line.iter().scan(Some(board.clone()), move |board, &next| {
        let before = board.take()?;
        *board = before.play(next).ok().map(|(after, _)| after);
        let facts = identifying_facts(adviser, before.visible(), next);
        Some(facts.into_iter().fold(0, |hash, fact| splitmix64(hash ^ fact as u64)) as u32)
    })
}

/// The numbers that must match for a move to count as one that was shown.
///
/// A hint's moves can often be made in another order, so it is enough that the same card goes to
/// the same column before any new card shows. The test for the solver is stricter, because a single
/// move of the solver's makes the whole game the solver's: every face-up card must match. The same
/// goes for a deal, which has no card or column to identify it.
fn identifying_facts(adviser: Author, position: &Visible, next: Move) -> Vec<usize> {
    let number = |card: &Card| 1 + 13 * card.suit as usize + card.rank.index();
    let is_from_solver = adviser == Author::Solver;
    let mut facts = vec![
        is_from_solver.into(),
        position.face_down(),
        position.deals_left(),
        position.removed().len(),
    ];
    if let Move::Shift { from, to, count } = next {
        facts.extend(position.pile(from).last(count).first().map(number));
        facts.push(to.index());
    }
    if is_from_solver || next == Move::Deal {
        for pile in position.piles().values() {
            facts.extend(pile.face_up().iter().map(number).chain([0]));
        }
    }
    facts
}

impl fmt::Display for Advised {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&spaced(self.0.iter().map(|hash| format!("{hash:08x}"))))
    }
}

impl FromStr for Advised {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let hashes = text.split_whitespace().map(|word| u32::from_str_radix(word, 16));
        hashes.collect::<Result<_, _>>().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::spider::testing::{line, sketch};

    #[test]
    fn a_hint_is_recognised_in_any_order_but_the_solvers_line_only_in_the_order_shown() {
        let board = sketch(&["9S 8H", "9D", "6S 5C", "6D"], 0);
        let author = |adviser, moves| {
            let advised = Advised::default().with_line(adviser, &board, &line("1-2x1 3-4x1"));
            advised.to_string().parse::<Advised>().unwrap().author_of(&board, &line(moves))
        };
        assert_eq!(author(Author::Hint, "3-4x1"), Author::Hint);
        assert_eq!(author(Author::Hint, "3-5x1"), Author::Player);
        assert_eq!(author(Author::Solver, "1-2x1"), Author::Solver);
        assert_eq!(author(Author::Solver, "3-4x1"), Author::Player);
    }
}
