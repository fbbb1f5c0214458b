//! The program as a pure function: `update(Model, Msg) -> (Model, Vec<Effect>)`.
//!
//! Keys, time and finished jobs arrive as a [`Msg`]. Whatever must happen in the world leaves as an
//! [`Effect`], plain data for the runtime to carry out and for tests to compare.
//!
//! [`spider`], [`hangman`] and [`overlay`] are smaller programs of the same shape. Each changes
//! only its own state and returns requests, and the root routes between them.

mod effect;
pub mod hangman;
mod init;
pub mod layout;
mod model;
mod msg;
pub mod overlay;
mod pointer;
pub mod shared;
pub mod spider;
mod update;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
pub mod tests;

pub use effect::{Effect, Job};
pub use init::{Flags, Saved, init};
pub use model::Model;
pub use msg::{Answer, Gesture, Msg};
pub use shared::focus::Focus;
pub use update::update;
