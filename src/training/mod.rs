//! The tools that make the weights under `assets`. None of this is part of the promised API.

mod nn;
pub mod priority;
pub mod tune;
pub mod value;
