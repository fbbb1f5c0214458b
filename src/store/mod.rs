//! Everything on disk: paths, settings, saves, records and word lists.

pub mod any_game;
pub mod config;
mod disk;
mod document;
pub mod game_file;
pub mod input;
mod lenient;
pub mod past_games;
pub mod paths;
pub mod records_file;
mod replay;
pub mod round_file;
pub mod save_file;
pub mod saves;
mod syntax;
pub mod word_list;

#[cfg(test)]
mod tests;
