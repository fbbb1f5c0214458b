//! The tools that make and check the weights under `assets`. They are not public API.

// `println!` panics when its pipe is closed.
#![warn(clippy::print_stdout)]

pub mod audit;
pub mod calibrate;
pub mod compare;
pub mod folder;
mod games;
pub mod habits;
mod nn;
mod person;
pub mod principles;
pub mod priority;
pub mod recipe;
mod regression;
mod stand_in;
pub mod strength;
pub mod tune;
pub mod value;
pub mod worth;

#[cfg(test)]
mod tests;
