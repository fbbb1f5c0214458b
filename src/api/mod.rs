//! The public API of the engines. These are thin wrappers, so that the engines can change without
//! breaking code that uses the library.

pub mod coach;
pub mod solver;
pub mod strategy;
