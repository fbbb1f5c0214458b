//! The program as a pure function: `update(Model, Msg) -> (Model, Vec<Effect>)`.
//!
//! Keys, time and finished jobs arrive as a [`Msg`]. Whatever must happen in the world leaves as an
//! [`Effect`], plain data for the runtime to carry out and for tests to compare.
//!
//! [`spider`], [`hangman`] and [`popup`] are smaller programs of the same shape. Each returns its
//! next state and its requests, and the root routes between them.

pub mod footer;
pub mod hangman;
mod jobs;
mod model;
mod msg;
mod pointer;
pub mod popup;
mod reviews;
mod settings;
pub mod shared;
pub mod spider;
mod update;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
pub mod tests;

pub use model::{Areas, Flags, MIN_SIZE, Model};
pub use msg::{Effect, Job, Msg, OpenFor, Pick, PopupMsg, Ticket};
pub use shared::{Frontend, Gesture};
pub use update::{init, update};
