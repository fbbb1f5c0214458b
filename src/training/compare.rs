//! Finding out which networks are stronger, by letting each set play the same held-out decks.

use std::io::{self, Write};
use std::path::PathBuf;

use rayon::prelude::*;

use super::folder::Folder;
use super::games::{Mean, PlayedGame, held_out_deck};
use crate::engine::spider::expert::SearchLimits;
use crate::rules::spider::Suits;

#[derive(clap::Args)]
pub struct Args {
    /// Folders of weights; each is compared with the first
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    #[arg(long, default_value = "4")]
    suits: Suits,
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Play as `expert` does, instead of as `expert-quick`
    #[arg(long)]
    full: bool,
    #[arg(long, default_value_t = 2)]
    seed: u64,
}

pub fn run(args: &Args) -> io::Result<()> {
    let load = |path: &PathBuf| Folder { path: path.clone(), suits: args.suits }.networks();
    let all = args.folders.iter().map(load).collect::<io::Result<Vec<_>>>()?;
    let limits = if args.full { SearchLimits::NORMAL } else { SearchLimits::QUICK };
    let mut baseline = None;
    writeln!(io::stdout(), "| networks | won | with luck removed | lead over the first |")?;
    for (path, networks) in args.folders.iter().zip(&all) {
        let play = |index| {
            let (board, mut rng) = held_out_deck(args.suits, args.seed, index);
            let game = PlayedGame::play(networks, limits, board, &mut rng);
            (game.result(), game.result_minus_luck())
        };
        let (results, less_luck): (Vec<_>, Vec<_>) =
            (0..args.games as usize).into_par_iter().map(play).unzip();
        let baseline = baseline.get_or_insert_with(|| less_luck.clone());
        writeln!(
            io::stdout(),
            "| {} | {} | {} | {} |",
            path.display(),
            Mean::of(results.into_iter()),
            Mean::of(less_luck.iter().copied()),
            Mean::of(less_luck.iter().zip(baseline).map(|(ours, first)| ours - *first)),
        )?;
    }
    Ok(())
}
