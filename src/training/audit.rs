//! Checking the review against players whose strength is known.

use std::io::{self, Write};

use rayon::prelude::*;

use super::games::Mean;
use crate::engine::Grade;
use crate::engine::budget::Cancel;
use crate::engine::spider::coach::{Review, review};
use crate::engine::spider::players::{EXPERT, Player};
use crate::rules::spider::{DealNumber, Dealing, Game, Suits, Variant};

#[derive(clap::Args)]
pub struct Args {
    #[arg(default_values = ["greedy", "depth-2", "depth-3", "depth-4", "no-relay", "expert"])]
    players: Vec<Player>,
    #[arg(long, default_value = "4")]
    suits: Suits,
    /// The first of the numbered deals
    #[arg(long, default_value_t = 1)]
    first: u64,
    /// How many deals each player plays
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// How many of those games are reviewed; losses vary far less than wins
    #[arg(long, default_value_t = 30)]
    reviews: usize,
}

impl Args {
    fn played_by(&self, player: Player) -> Vec<Game> {
        let play = |index| {
            let deal = DealNumber::wrapping(self.first.max(1) - 1 + index);
            let game = Game::numbered(deal, Variant::new(self.suits, Dealing::Standard));
            game.play(&player.play_out(game.board().clone()).0).unwrap_or(game)
        };
        (0..self.games).into_par_iter().map(play).collect()
    }
}

fn result(game: &Game) -> f64 {
    f64::from(game.board().visible().is_won())
}

/// A player that stops while the expert would play on gives away the chance that is left.
fn loss_with_resignation(review: &Review) -> f64 {
    review.loss() + if review.end < 1.0 { review.end } else { 0.0 }
}

/// Prints a table of the players. If the review is right, a player's mean loss matches the gap
/// between its win rate and the expert's.
pub fn run(args: &Args) -> io::Result<()> {
    let experts = args.played_by(EXPERT);
    writeln!(
        io::stdout(),
        "| player | won | less than the expert | mean loss | mean luck | games with a mark \
         | marks a game | median better line | praise a game |"
    )?;
    for &player in &args.players {
        let games =
            if player.name == EXPERT.name { experts.clone() } else { args.played_by(player) };
        let reviewed = |game: &Game| review(&game.as_seen(), &Cancel::default(), |_, _| {}).ok();
        let reviews: Vec<Review> =
            games.par_iter().take(args.reviews).filter_map(reviewed).collect();
        let mean = |of: fn(&Review) -> f64| Mean::of(reviews.iter().map(of));
        let marked = reviews
            .iter()
            .flat_map(|review| &review.steps)
            .filter(|step| step.grade() > Grade::None);
        let mut lengths: Vec<usize> = marked.map(|step| step.better().len()).collect();
        lengths.sort_unstable();
        writeln!(
            io::stdout(),
            "| `{}` | {:.0}% | {} | {} | {} | {:.0}% | {:.1} | {} | {:.2} |",
            player.name,
            100.0 * Mean::of(games.iter().map(result)).value,
            Mean::of(experts.iter().zip(&games).map(|(a, b)| result(a) - result(b))),
            mean(loss_with_resignation),
            mean(|review| review.luck()),
            100.0 * mean(|review| f64::from(!review.takeaways().is_empty())).value,
            lengths.len() as f64 / reviews.len() as f64,
            lengths.get(lengths.len() / 2).unwrap_or(&0),
            mean(|review| review.steps.iter().filter(|step| step.is_praised()).count() as f64)
                .value,
        )?;
    }
    Ok(())
}
