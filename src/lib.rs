//! Spider Solitaire and Cheating Hangman in the terminal.
//!
//! Parlour is a program first. As a library, it lets you try out a way of playing Spider. This is
//! `examples/my_strategy.rs`:
//!
//! ```no_run
#![doc = include_str!("../examples/my_strategy.rs")]
//! ```
//!
//! | module | holds |
//! |---|---|
//! | [`spider`] | the rules, and what a strategy needs to look ahead |
//! | [`strategy`] | the `Strategy` trait, the built-in players, and `play_out` |
//! | [`survey`] | many games, and the report on them |
//! | [`solver`] | whether a board can be won, seeing every card |
//! | [`coach`] | the chance to win, and the review of a game |
//!
//! The rules are immutable:
//!
//! ```
//! use parlour::spider::{Board, Column, DealNumber, Move, Refusal, Variant};
//!
//! let start = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
//! let (board, outcome) = start.play("6-1x1".parse()?)?;
//! assert_eq!(outcome.moved[0].to_string(), "7H");
//! assert_eq!(outcome.turned[0].0, Column::numbered(6).unwrap());
//!
//! // The old board is as it was, and a refusal says why.
//! assert_eq!((start.score(), board.score()), (500, 499));
//! let refusal: Refusal = start.play("1-2x1".parse::<Move>()?).unwrap_err();
//! assert_eq!(refusal.to_string(), "the 8 of hearts does not go on the 10 of hearts");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Undo is nothing more than keeping the old boards:
//!
//! ```
//! use parlour::History;
//! use parlour::spider::{Board, DealNumber, Move, Variant};
//!
//! let history = History::new(Board::numbered(DealNumber::new(1).unwrap(), Variant::default()));
//! let (dealt, _) = history.board().play(Move::Deal)?;
//! let history = history.then(Move::Deal, dealt);
//! assert_eq!(history.board().visible().deals_left(), 4);
//! assert_eq!(history.undo().unwrap().board().visible().deals_left(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/architecture.md` is a tour of the source.

#![cfg_attr(
    feature = "internals",
    allow(
        clippy::len_without_is_empty,
        clippy::new_without_default,
        reason = "these lints are for a public API, which `internals` is not"
    )
)]

mod api;
#[doc(hidden)]
mod app;
mod cli;
#[doc(hidden)]
mod data;
mod disk;
#[doc(hidden)]
mod engine;
mod rules;
#[doc(hidden)]
mod runtime;
#[doc(hidden)]
mod store;
pub mod survey;
mod text;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
#[doc(hidden)]
mod view;

pub use api::{coach, solver, strategy};
pub use cli::run;
pub use rules::{History, spider};

/// The private modules, for the benchmarks and the pictures. They may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! expose {
        ($($name:ident),*) => { $(pub mod $name { pub use crate::$name::*; })* };
    }
    expose!(app, data, engine, rules, runtime, store, view);
}
