//! `parlour export`: a saved or past game as a file to share, solve or ask about.

use std::io::Write;

use super::{CliResult, games};
use crate::data::Category;
use crate::store::input::FileError;
use crate::store::paths::Paths;
use crate::store::round_file::RoundFile;
use crate::store::{game_file, past_games, save_file};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Which {
    Spider,
    Hangman,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "GAME")]
    which: Which,
    /// Print a past game, by its id in `parlour games`
    #[arg(long, value_name = "ID")]
    game: Option<u64>,
}

pub fn run(args: &Args, out: &mut impl Write) -> CliResult {
    let paths = Paths::find()?;
    let path = match (args.game, args.which) {
        (None, Which::Spider) => paths.spider(),
        (None, Which::Hangman) => paths.hangman(),
        (Some(id), which) => match (which, games::find(&paths, id)?.category) {
            (Which::Spider, Category::Spider { .. })
            | (Which::Hangman, Category::Hangman { .. }) => past_games::path(&paths, id),
            (_, other) => return Err(format!("game {id} is of the other kind ({other})").into()),
        },
    };
    if !path.exists() {
        return Err(FileError::new(&path, "there is no saved game yet").into());
    }
    let text = match args.which {
        Which::Spider => game_file::exported_text(&save_file::read_spider(&path, &paths)?.game),
        Which::Hangman => {
            let round = RoundFile::exported(&save_file::read_hangman(&path, &paths)?.game);
            game_file::COMMENT.to_owned() + &round.to_text()
        }
    };
    Ok(write!(out, "{text}")?)
}
