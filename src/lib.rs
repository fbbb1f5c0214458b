//! Spider Solitaire and Cheating Hangman in the terminal.
//!
//! Parlour is mainly a program. As a library, it lets you write a strategy for Spider and measure
//! how well it plays. Hangman is not part of the library.
//!
//! | module | holds |
//! |---|---|
//! | [`spider`] | the rules, and what a strategy needs to look ahead |
//! | [`strategy`] | the `Strategy` trait, the built-in players, and `play_out` to play one game |
//! | [`survey`] | playing many games, and comparing the results |
//! | [`solver`] | a search that sees every card, and says whether a board can be won |
//! | [`coach`] | the chance to win, and the review of a game |
//!
//! # Where to start
//!
//! The rules are pure functions on immutable values. Each of these items has a short example:
//!
//! 1. [`Board`](spider::Board) is a position, and [`Board::numbered`](spider::Board::numbered)
//!    deals one.
//! 2. [`Board::play`](spider::Board::play) takes a [`Move`](spider::Move), and returns a new board
//!    or a [`Refusal`](spider::Refusal).
//! 3. [`History`] gives undo and redo, simply by keeping the old boards.
//! 4. [`Visible`](spider::Visible) is what a player can see, and
//!    [`Visible::preview`](spider::Visible::preview) looks ahead without the hidden cards.
//!
//! `docs/architecture.md` is a tour of the source.
//!
//! # A complete strategy
//!
//! This is `examples/my_strategy.rs`:
//!
//! ```no_run
#![doc = include_str!("../examples/my_strategy.rs")]
//! ```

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
