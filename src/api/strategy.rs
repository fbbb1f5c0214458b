//! Strategies for Spider: your own, the built-in ones, and a referee for their games.
//!
//! A [`Strategy`] sees only what a player would see, and returns the moves to play next. Any
//! function or closure from `&Visible` to `Vec<Move>` is a strategy. [`play_out`] has a strategy
//! play one deal, and [`Survey`](crate::survey::Survey) compares strategies over many.
//!
//! ```
//! use parlour::spider::{DealNumber, Move, Variant, Visible};
//! use parlour::strategy::{Deal, Ending, play_out};
//!
//! let deal = Deal::numbered(DealNumber::new(1).unwrap(), Variant::default());
//!
//! // This strategy deals while it can, and then gives up by returning no moves.
//! let mut only_deals = |position: &Visible| vec![Move::Deal; position.deals_left().min(1)];
//! let game = play_out(&mut only_deals, &deal)?;
//! assert_eq!((game.moves.len(), game.ending), (5, Ending::GaveUp));
//!
//! // An illegal move is an error, not a lost game.
//! let error = play_out(&mut |_: &Visible| vec![Move::Deal], &deal).unwrap_err();
//! assert_eq!(error.to_string(), "deal 1: move 6, deal, is illegal: the stock is used up");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use crate::survey::deal::Deal;
pub use crate::survey::strategy::{BuiltIn, UnknownPlayer};
pub use crate::survey::strategy::{Ending, IllegalMove, MAX_MOVES, Playout, Strategy, play_out};
