//! The tools that make and check the weights under `assets`. None of this is part of the promised API.

pub mod audit;
pub mod calibrate;
mod mean;
mod nn;
pub mod priority;
pub mod tune;
pub mod value;
