//! Parlour.

mod engine;
mod rules;
mod store;
mod text;

pub use rules::{History, spider};
