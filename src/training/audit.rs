//! Checking the review: a player's mean loss should match how much less it wins than the expert.

use std::io::{self, Write};

use rayon::prelude::*;

use super::games::Mean;
use crate::engine::Grade;
use crate::engine::budget::Cancel;
use crate::engine::spider::coach::{Review, review};
use crate::engine::spider::players::{EXPERT, Player};
use crate::rules::spider::{Board, DealNumber, Dealing, Game, Move, Suits, Variant};

#[derive(clap::Args)]
pub struct Args {
    #[arg(default_values = ["expert", "expert-quick", "no-relay", "greedy"])]
    players: Vec<Player>,
    #[arg(long, default_value = "4")]
    suits: Suits,
    /// The first of the numbered deals
    #[arg(long, default_value_t = 1)]
    first: u64,
    /// How many deals wins are counted on
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// How many of those games are reviewed; losses vary far less than wins
    #[arg(long, default_value_t = 300)]
    reviews: usize,
}

/// A player that stops while the expert would play on gives away the chance that is left.
fn loss_with_resignation(review: &Review) -> f64 {
    review.loss + if review.end < 1.0 { review.end } else { 0.0 }
}

pub fn run(args: &Args) -> io::Result<()> {
    let variant = Variant::new(args.suits, Dealing::Standard);
    let deal =
        |index| Board::numbered(DealNumber::wrapping(args.first.max(1) - 1 + index), variant);
    let play = |player: Player| -> Vec<(Vec<Move>, Board)> {
        (0..args.games).into_par_iter().map(|index| player.play_out(deal(index))).collect()
    };
    let result = |(_, end): &(Vec<Move>, Board)| f64::from(end.visible().is_won());
    let experts = play(EXPERT);
    writeln!(
        io::stdout(),
        "| player | won | less than the expert | mean loss | mean luck | marks a game | error rate |"
    )?;
    for &player in &args.players {
        let games = if player.name == EXPERT.name { experts.clone() } else { play(player) };
        let reviewed = |(index, (moves, _)): (usize, &(Vec<Move>, Board))| {
            let game = Game::starting_from(deal(index as u64), None).play(moves).ok()?;
            review(&game, &Cancel::default(), |_, _| {}).ok()
        };
        let reviews: Vec<Review> =
            games.par_iter().enumerate().take(args.reviews).filter_map(reviewed).collect();
        let mean = |of: fn(&Review) -> f64| Mean::of(reviews.iter().map(of));
        writeln!(
            io::stdout(),
            "| `{}` | {:.1}% | {} | {} | {} | {:.2} | {:.2} |",
            player.name,
            100.0 * Mean::of(games.iter().map(result)).value,
            Mean::of(experts.iter().zip(&games).map(|(a, b)| result(a) - result(b))),
            mean(loss_with_resignation),
            mean(|review| review.luck),
            mean(|review| (review.steps.len() - review.count(Grade::None)) as f64).value,
            Mean::of(reviews.iter().filter_map(Review::error_rate)).value,
        )?;
    }
    Ok(())
}
