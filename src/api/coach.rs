//! Estimates the chance to win a game of Spider, and reviews the moves of a game.
//!
//! Both use only what a player could see, and give the same answer every time. A chance runs from 0
//! to 1. It is an estimate of how often the expert, the strongest built-in player, would win from a
//! position, so the figures will change as the expert improves.

use crate::engine::budget::Cancel;
use crate::engine::spider::coach;
use crate::rules::spider::{Game, Move, Visible};
use crate::survey::deal::Deal;
use crate::survey::strategy::IllegalMove;

/// Estimates the chance, from 0 to 1, that the expert would win from this position. It runs one
/// search, which takes some milliseconds.
pub fn chance(visible: &Visible) -> f64 {
    coach::chance(visible)
}

/// The review of a game, which separates the luck of the cards from the quality of the play.
///
/// The figures add up: `start + luck - loss` is `end`, apart from rounding.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The chance to win before the first move.
    pub start: f64,
    /// How much the cards that were turned up or dealt changed the chance, in total. Bad luck is
    /// negative.
    pub luck: f64,
    /// How much chance the moves gave away, in total. It is never negative.
    pub loss: f64,
    /// The chance to win after the last move.
    pub end: f64,
    /// Every decision of the game, in the order played.
    pub decisions: Vec<Decision>,
}

/// The review of one decision: all the moves from one new card to the next.
///
/// A player learns nothing until a card turns up or a row is dealt, so the moves in between are
/// graded together.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// The number of the decision's first move within the game, counting from 1.
    pub first_move: usize,
    /// The position before the decision's first move.
    pub table: Visible,
    /// The moves that were played.
    pub played: Vec<Move>,
    /// The chance to win from `table`, by the expert's plan or by the moves played if they are
    /// better.
    pub chance: f64,
    /// How much chance the moves gave away, compared with the expert's plan. It is never negative.
    pub loss: f64,
    /// How much the card or row that showed next changed the chance. Bad luck is negative.
    pub luck: f64,
    /// A better line to play from `table`. After a mistake, it is the shortest line found that
    /// avoids most of the loss. Otherwise it is the expert's plan, or is empty if that plan is no
    /// better than the moves played.
    pub better: Vec<Move>,
    /// An explanation for the player of how the moves compare with the best line found.
    pub reason: String,
}

/// Reviews a game, given its deal and the moves played. The game need not be finished. Each
/// decision costs several searches, and the decisions are shared among all the cores.
///
/// # Errors
/// Returns the first move that is illegal.
///
/// # Examples
/// ```
/// use parlour::coach::review;
/// use parlour::spider::{DealNumber, Move, Variant};
/// use parlour::strategy::Deal;
///
/// // Dealing at once wastes the moves that could have turned up cards.
/// let deal = Deal::numbered(DealNumber::new(1).unwrap(), Variant::default());
/// let decision = &review(&deal, &[Move::Deal])?.decisions[0];
/// assert!(decision.loss > 0.0);
/// assert!(matches!(decision.better[0], Move::Shift { .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
