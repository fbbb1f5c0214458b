//! Everything on disk: paths, settings, saves, records and word lists.
//!
//! A "window" here is one running copy of Parlour. Several windows may share the data folder, and a
//! sync program may change its files at any time.

pub mod any_game;
pub mod config;
mod disk;
mod document;
pub mod game_file;
pub mod games;
pub mod input;
pub mod lenient;
mod lines;
pub mod lists;
mod locks;
mod markers;
mod migrate;
mod own_file;
pub mod past_games;
pub mod paths;
pub mod recent;
mod records_file;
mod replay;
pub mod round_file;
mod save_file;
pub mod saves;
mod syntax;
mod window;
pub mod word_list;

/// The local date.
pub fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}

/// The time in milliseconds since 1970.
fn milliseconds_now() -> u64 {
    jiff::Timestamp::now().as_millisecond().max(0) as u64
}

#[cfg(test)]
mod tests;
