//! Fair play: a strategy chooses moves from what is visible, and `play_out` referees its game.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::deal::Deal;
use crate::engine::spider::players::{PLAYERS, Player};
use crate::rules::spider::{Board, Move, Refusal, TypedMove, Visible};

/// A game that is not won in this many moves is lost.
pub const MAX_MOVES: usize = 10_000;
/// As in chess, the game ends when a position comes up for the third time.
const MAX_VISITS: u8 = 2;

/// A way of playing Spider that sees only what a player sees, and cannot undo.
///
/// Any function or closure from `&Visible` to `Vec<Move>` is a strategy.
pub trait Strategy {
    /// Returns the next moves, or no moves to give up. All of them are played, and then the
    /// strategy is asked again.
    ///
    /// One move at a time is enough, and the moves need not show a new card.
    fn plan(&mut self, visible: &Visible) -> Vec<Move>;
}

impl<F: FnMut(&Visible) -> Vec<Move>> Strategy for F {
    fn plan(&mut self, visible: &Visible) -> Vec<Move> {
        self(visible)
    }
}

/// Why a game ended. Only the first is a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// All eight runs are finished.
    Won,
    /// The strategy gave no moves.
    GaveUp,
    /// The strategy's plans led to the same position a third time.
    Circles,
    /// The strategy made [`MAX_MOVES`] moves.
    MoveLimit,
}

/// A game played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playout {
    /// Every move made.
    pub moves: Vec<Move>,
    /// The board after them.
    pub end: Board,
    /// Why the game ended.
    pub ending: Ending,
}

/// A strategy chose a move that the rules refuse.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{deal}: move {number}, {refused}, is illegal: {refusal}")]
#[non_exhaustive]
pub struct IllegalMove {
    /// The deal's name, such as `deal 7`.
    pub deal: String,
    /// The move's number in the game, counting from 1.
    pub number: usize,
    /// The move that was refused.
    pub refused: Move,
    /// Why the rules refuse the move.
    pub refusal: Refusal,
}

/// Lets a strategy play a deal until it wins, gives up, goes round in circles or reaches
/// [`MAX_MOVES`].
///
/// # Errors
/// Fails at the first illegal move.
pub fn play_out(
    strategy: &mut (impl Strategy + ?Sized),
    deal: &Deal,
) -> Result<Playout, IllegalMove> {
    referee(deal, |visible| Ok(strategy.plan(visible).into_iter().map(TypedMove::Whole).collect()))
}

/// Like [`play_out`], for a player that can fail, and whose moves may leave out their counts.
pub(super) fn referee<E: From<IllegalMove>>(
    deal: &Deal,
    mut plan: impl FnMut(&Visible) -> Result<Vec<TypedMove>, E>,
) -> Result<Playout, E> {
    let mut board = deal.board().clone();
    let mut moves = Vec::new();
    let mut visits: HashMap<Visible, u8> = HashMap::new();
    let ending = loop {
        let count = visits.entry(board.visible().clone()).or_default();
        *count += 1;
        if board.visible().is_won() {
            break Ending::Won;
        } else if *count > MAX_VISITS {
            break Ending::Circles;
        } else if moves.len() == MAX_MOVES {
            break Ending::MoveLimit;
        }
        let line = plan(board.visible())?;
        if line.is_empty() {
            break Ending::GaveUp;
        }
        for typed in line.into_iter().take(MAX_MOVES - moves.len()) {
            let next = typed.on(board.visible());
            moves.push(next);
            (board, _) = board.play(next).map_err(|refusal| IllegalMove {
                deal: deal.to_string(),
                number: moves.len(),
                refused: next,
                refusal,
            })?;
        }
    };
    Ok(Playout { moves, end: board, ending })
}

/// One of Parlour's own fair players. It parses from its name, such as `expert` or `greedy`.
#[derive(Clone, Copy)]
pub struct BuiltIn(Player);

impl BuiltIn {
    /// Every built-in player.
    pub fn all() -> impl Iterator<Item = Self> {
        PLAYERS.iter().copied().map(Self)
    }

    /// The name that `--player` takes.
    pub fn name(self) -> &'static str {
        self.0.name
    }
}

impl Strategy for BuiltIn {
    fn plan(&mut self, visible: &Visible) -> Vec<Move> {
        (self.0.plan)(visible)
    }
}

impl fmt::Debug for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("BuiltIn").field(&self.name()).finish()
    }
}

/// The error for a name that no built-in player has. Its message lists the valid names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownPlayer(String);

impl FromStr for BuiltIn {
    type Err = UnknownPlayer;

    fn from_str(name: &str) -> Result<Self, UnknownPlayer> {
        Player::from_str(name).map(Self).map_err(|error| UnknownPlayer(error.to_string()))
    }
}
