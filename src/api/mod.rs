//! The engines' public API. It wraps them, so that they can change without breaking it.

pub mod coach;
pub mod solver;
pub mod strategy;
