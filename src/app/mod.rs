//! The program as a pure function: `update(Model, Msg) -> (Model, Vec<Effect>)`.
//!
//! Keys, time and finished thinking arrive as a [`Msg`]. Whatever must happen in the world leaves
//! as an [`Effect`], plain data for the runtime to carry out and for tests to compare.

pub mod hangman;
pub mod help;
pub mod job;
pub mod layout;
pub mod menu;
mod message;
mod model;
pub mod overlay;
mod pointer;
pub mod shared;
pub mod spider;
mod update;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use message::{Effect, Gesture, Msg};
pub use model::{Model, Notice, Saved, Tone};
pub use shared::focus::Focus;
pub use update::{Next, update};
