//! Everything on disk: paths, settings, saves, records and word lists.

pub mod input;
pub mod words;
