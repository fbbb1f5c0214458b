//! Everything on disk: paths, settings, saves, records and word lists.

pub mod any_game;
pub mod config;
mod disk;
mod document;
pub mod game_file;
pub mod input;
pub mod lenient;
mod lines;
pub mod lists;
pub mod past_games;
pub mod paths;
mod records_file;
mod replay;
pub mod round_file;
pub mod save_file;
pub mod saves;
mod second_copy;
mod syntax;
pub mod word_list;

use crate::data::Moment;

pub fn now() -> Moment {
    let now = jiff::ZonedDateTime::now();
    Moment { date: now.date(), milliseconds: now.timestamp().as_millisecond().max(0) as u64 }
}

#[cfg(test)]
mod tests;
