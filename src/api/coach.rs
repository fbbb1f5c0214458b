//! The chance to win a game of Spider, and a review of where it went.
//!
//! Both use only what a player could see, and give the same answer every time. Chances run from 0
//! to 1. They are estimates for the expert's play, and will change as it improves.

use crate::engine::budget::Cancel;
use crate::engine::spider::coach;
use crate::rules::spider::{Game, Move, Visible};
use crate::survey::deal::Deal;
use crate::survey::strategy::IllegalMove;

/// The chance that the expert wins from here. It costs one search, of some milliseconds.
pub fn chance(visible: &Visible) -> f64 {
    coach::chance(visible)
}

/// A game's result split into the cards and the play, where `start + luck - loss == end`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The chance before the first move.
    pub start: f64,
    /// What the new cards added.
    pub luck: f64,
    /// What the moves gave away.
    pub loss: f64,
    /// The chance after the last move.
    pub end: f64,
    /// Every decision, in order.
    pub decisions: Vec<Decision>,
}

/// All the moves between one new card and the next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// The number of its first move in the game, from 1.
    pub first_move: usize,
    /// The position before that move.
    pub table: Visible,
    /// The moves.
    pub played: Vec<Move>,
    /// The chance from `table`, by the expert's plan or by these moves if they are better.
    pub chance: f64,
    /// What the moves gave away against the expert's plan. Never negative.
    pub loss: f64,
    /// What the card or row that came next added.
    pub luck: f64,
    /// After a mistake, the shortest line found that avoids most of it. Otherwise the expert's
    /// plan, or no moves if that is no better.
    pub better: Vec<Move>,
    /// The difference, in a player's words.
    pub reason: String,
}

/// Reviews the moves played from a deal. Each decision costs several searches.
///
/// # Errors
/// The first illegal move.
pub fn review(deal: &Deal, moves: &[Move]) -> Result<Review, IllegalMove> {
    let mut game = Game::starting_from(deal.board().clone(), None);
    for (&next, number) in moves.iter().zip(1..) {
        game = game.play(&[next]).map_err(|refusal| IllegalMove {
            deal: deal.to_string(),
            number,
            refused: next,
            refusal,
        })?;
    }
    let review =
        coach::review(&game.as_seen(), &Cancel::default(), |_, _| ()).expect("nothing cancels it");
    let (start, luck, loss, end) = (review.start(), review.luck(), review.loss(), review.end);
    let decisions = review.steps.into_iter().map(|step| Decision {
        first_move: step.first,
        better: step.better(),
        table: step.position,
        played: step.played,
        chance: step.chance,
        loss: step.loss,
        luck: step.luck,
        reason: step.reason,
    });
    Ok(Review { start, luck, loss, end, decisions: decisions.collect() })
}
