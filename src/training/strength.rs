//! Fitting the rating to players whose win rates are measured, and checking it on others.

use std::io::{self, Write};

use rayon::prelude::*;

use super::games::{Mean, held_out_deck};
use super::person::{Person, PlayerFamily};
use super::regression::fit;
use crate::engine::spider::coach::{Misses, RATED_GAMES, Strength};
use crate::rules::rng::SeededRng;
use crate::rules::spider::Suits;

/// The ridge penalty, which is just enough to keep the fit finite when hardly any player wins.
const RIDGE: f64 = 0.001;

#[derive(clap::Args)]
pub struct Args {
    family: PlayerFamily,
    #[arg(long, default_value = "2")]
    suits: Suits,
    /// How many players are drawn from the family
    #[arg(long, default_value_t = 100)]
    players: u64,
    /// How many other games each plays without undo, to measure its true win rate
    #[arg(long, default_value_t = 300)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Rated {
    undoes: bool,
    win_rate: f64,
    games: Vec<Misses>,
}

impl Args {
    fn rated(&self, index: u64) -> Rated {
        let mut rng = SeededRng::branch(self.seed, index);
        let (person, seed) = (Person::drawn(self.family, &mut rng), rng.bits());
        let mut decks = (0..).map(|index| held_out_deck(self.suits, seed, index));
        let games = decks.by_ref().take(RATED_GAMES);
        let games =
            games.map(|(board, mut rng)| Misses::of(&person.game(board, &mut rng))).collect();
        let wins = decks
            .take(self.games)
            .map(|(board, mut rng)| person.wins_without_undo(board, &mut rng));
        Rated { undoes: person.undoes, win_rate: Mean::of(wins.map(f64::from)).value, games }
    }
}

pub fn run(args: &Args) -> io::Result<()> {
    let indexes = (0..args.players as usize).into_par_iter().with_max_len(1);
    let players: Vec<Rated> = indexes.map(|index| args.rated(index as u64)).collect();
    let point =
        |player: &Rated| (Misses::inputs(player.games.iter().copied().sum()), player.win_rate);
    let weights = fit(&Vec::from_iter(players.iter().map(point)), [0.0, 1.0, 1.0], RIDGE);
    writeln!(
        io::stdout(),
        "The weights that fit these players are {weights:.2?}. With the shipped ones:"
    )?;
    writeln!(
        io::stdout(),
        "| players | number | rated too high by | within 10 points | within the range | its width |"
    )?;
    let row = |name: &str, games: usize, is_wanted: fn(&Rated) -> bool| {
        let rating = |player: &Rated| {
            Some((Strength::of(args.suits, &player.games[..games])?, player.win_rate))
        };
        let ratings: Vec<_> =
            players.iter().filter(|player| is_wanted(player)).filter_map(rating).collect();
        let mean = |of: fn(Strength, f64) -> f64| {
            Mean::of(ratings.iter().map(|&(rating, truth)| of(rating, truth)))
        };
        writeln!(
            io::stdout(),
            "| {name} | {} | {} | {:.0}% | {:.0}% | {:.0} |",
            ratings.len(),
            mean(|rating, truth| rating.win_rate - truth),
            100.0 * mean(|rating, truth| f64::from((rating.win_rate - truth).abs() <= 0.1)).value,
            100.0
                * mean(|rating, truth| f64::from(
                    (rating.lowest..=rating.highest).contains(&truth)
                ))
                .value,
            100.0 * mean(|rating, _| rating.highest - rating.lowest).value,
        )
    };
    row("all", RATED_GAMES, |_| true)?;
    row("without undo", RATED_GAMES, |player| !player.undoes)?;
    row("with undo", RATED_GAMES, |player| player.undoes)?;
    row("all, from three games", 3, |_| true)?;
    row("all, from one game", 1, |_| true)
}
