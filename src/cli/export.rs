//! `parlour export`: prints a saved game as a file that can be shared, or given to other commands.

use std::io::Write;

use super::games;
use super::output::CliResult;
use crate::data::{AnyPlaythrough, GameKind};
use crate::store::games::Games;
use crate::store::paths::Paths;
use crate::store::round_file::RoundFile;
use crate::store::{game_file, recent};

#[derive(Clone, Copy, clap::ValueEnum)]
enum GameArg {
    Spider,
    Hangman,
}

#[derive(clap::Args)]
pub struct Args {
    /// The kind of game
    #[arg(value_name = "GAME")]
    which: GameArg,
    /// Print the game with this id instead of the last one (`parlour games` lists the ids)
    #[arg(long, value_name = "ID")]
    game: Option<u64>,
}

pub fn run(args: &Args, out: &mut impl Write) -> CliResult {
    let paths = Paths::find()?;
    let kind = match args.which {
        GameArg::Spider => GameKind::Spider,
        GameArg::Hangman => GameKind::Hangman,
    };
    let play = match args.game {
        None => recent::load_latest(&Games::open(&paths), kind)?.play,
        Some(id) => match games::find(&paths, id)?.play {
            AnyPlaythrough::Spider(play) if kind == GameKind::Spider => {
                play.at_recorded_end().into()
            }
            AnyPlaythrough::Hangman(play) if kind == GameKind::Hangman => {
                play.at_recorded_end().into()
            }
            other => {
                let category = other.result().category();
                return Err(format!("game {id} is of the other kind ({category})").into());
            }
        },
    };
    let text = match play {
        AnyPlaythrough::Spider(play) => game_file::exported_text(&play.game),
        AnyPlaythrough::Hangman(play) => {
            game_file::COMMENT.to_owned() + &RoundFile::exported(&play.game).to_text()
        }
    };
    Ok(write!(out, "{text}")?)
}
