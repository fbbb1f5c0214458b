//! `parlour export`: the saved game as a file to share, solve or ask about.

use std::io::Write;

use super::CliResult;
use crate::store::input::FileError;
use crate::store::paths::Paths;
use crate::store::{game_file, saves};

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
    let (path, text) = match args.game {
        Which::Spider => (
            paths.spider(),
            saves::load_spider(&paths)?.map(|saved| game_file::exported_text(&saved.game)),
        ),
        Which::Hangman => (paths.hangman(), saves::exported_round(&paths)?),
    };
    let text = text.ok_or_else(|| FileError::new(&path, "there is no saved game yet"))?;
    Ok(write!(out, "{text}")?)
}
