//! The values that the program works with and the disk keeps: settings, keys, games and records.

pub mod actions;
pub mod keys;
pub mod playthrough;
pub mod records;
pub mod saved;
pub mod settings;
