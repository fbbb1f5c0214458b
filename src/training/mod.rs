//! The tools that make the weights under `assets`. None of this is part of the promised API.

pub mod train;
pub mod tune;
