//! `parlour export`: the saved game as a file to share, solve or ask about.

use std::io::Write;

use super::CliResult;
use crate::store::input::FileError;
use crate::store::paths::Paths;
use crate::store::{game_file, save_file};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Which {
    Spider,
    Hangman,
}

#[derive(clap::Args)]
pub struct Args {
    game: Which,
}

pub fn run(args: &Args, out: &mut impl Write) -> CliResult {
    let paths = Paths::find()?;
    let path = match args.game {
        Which::Spider => paths.spider(),
        Which::Hangman => paths.hangman(),
    };
    if !path.exists() {
        return Err(FileError::new(&path, "there is no saved game yet").into());
    }
    let text = match args.game {
        Which::Spider => game_file::exported_text(&save_file::read_spider(&path)?.game),
        Which::Hangman => save_file::read_round_file(&path)?.exported().to_text(),
    };
    Ok(write!(out, "{text}")?)
}
