//! The trainer: plays, learns from the games, and writes the expert's weights.

use std::io;
use std::path::PathBuf;
use std::time::Instant;

use rayon::prelude::*;

use super::descent::{Descent, Pace};
use super::learner::Learner;
use super::self_play;
use super::weights::Weights;
use crate::engine::spider::expert::network::Network;
use crate::rules::chance::Chance;
use crate::rules::spider::{Board, Dealing, Suits, Variant};

const GAMES_PER_ROUND: usize = 200;
const FEWEST_GAMES_STUDIED: usize = 6000;
const GAMES_TO_HALVE_THE_RATE: f32 = 80_000.0;
const FIRST_POSITIONS: usize = 100;
const GAMES_PER_POSITION: usize = 1000;
const ROUNDS_PER_REPORT: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// Where the weights are written as training goes
    out: PathBuf,
    /// Weights to carry on from, instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 100_000)]
    games: usize,
    /// Of every 20 games, how many have two suits
    #[arg(long, default_value_t = 8)]
    two_suits: usize,
    /// Of every 20 games, how many have one suit
    #[arg(long, default_value_t = 4)]
    one_suit: usize,
    /// How many times a game is studied, on average
    #[arg(long, default_value_t = 3)]
    passes: usize,
    /// How many of the latest games are kept to study, at about 70 KB each
    #[arg(long, default_value_t = 150_000)]
    memory: usize,
    /// How far a lesson trusts the rest of the game over the next plan's estimate
    #[arg(long, default_value_t = 0.15)]
    lambda: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The most positions judged for each plan; early games get fewer
    #[arg(long, default_value_t = 600)]
    positions: usize,
    #[command(flatten)]
    pace: Pace,
}

impl Args {
    /// Training decks are shuffled, so every numbered deal stays fresh for measuring.
    fn deal(&self, game: usize) -> Board {
        let suits = match game % 20 {
            slot if slot < self.one_suit => Suits::One,
            slot if slot < self.one_suit + self.two_suits => Suits::Two,
            _ => Suits::Four,
        };
        Board::shuffled(
            &mut Chance::branch(!self.seed, game as u64),
            Variant::new(suits, Dealing::Standard),
        )
    }
}

pub fn run(args: &Args) -> io::Result<()> {
    let mut chance = Chance::new(args.seed);
    let mut learner = Learner::new(
        args.lambda,
        match &args.from {
            Some(path) => Descent::refining(Weights::from_bytes(&std::fs::read(path)?)),
            None => Descent::untrained(&mut chance),
        },
    );
    let (mut memory, mut played) = (Vec::new(), 0);
    let mut scores_and_games = [(0.0, 0); 3];
    let started = Instant::now();
    let rounds = args.games / GAMES_PER_ROUND;
    for round in 0..rounds {
        let player = Network::from_bytes(&learner.descent.average.clone().into_bytes());
        let rate = args.pace.rate / (1.0 + played as f32 / GAMES_TO_HALVE_THE_RATE);
        // While the network is weak, many quick games teach more than a few careful ones.
        let growing = FIRST_POSITIONS + played / GAMES_PER_POSITION;
        let positions =
            if args.from.is_some() { args.positions } else { growing.min(args.positions) };
        // A trained network waits for a varied memory, or it would overfit the first few games.
        let is_ready = args.from.is_none() || memory.len() >= FEWEST_GAMES_STUDIED;
        let play = |game| {
            let board = args.deal(game);
            (
                board.visible().variant().suits,
                self_play::play(
                    &player,
                    board,
                    positions,
                    &mut Chance::branch(args.seed, game as u64),
                ),
            )
        };
        let (error, games): (f32, Vec<_>) = rayon::join(
            || {
                if is_ready {
                    learner.study(
                        &memory,
                        GAMES_PER_ROUND * args.passes,
                        Pace { rate, ..args.pace },
                        &mut chance,
                    )
                } else {
                    0.0
                }
            },
            || {
                (round * GAMES_PER_ROUND..(round + 1) * GAMES_PER_ROUND)
                    .into_par_iter()
                    .with_max_len(1)
                    .map(play)
                    .collect()
            },
        );
        for (suits, (score, episode)) in games {
            let (total, games) = &mut scores_and_games[suits as usize];
            (*total, *games) = (*total + score, *games + 1);
            match memory.get_mut(played % args.memory) {
                Some(oldest) => *oldest = episode,
                None => memory.push(episode),
            }
            played += 1;
        }
        if (round + 1) % ROUNDS_PER_REPORT == 0 {
            let [one, two, four] = std::mem::take(&mut scores_and_games)
                .map(|(total, games)| 100.0 * total / games as f32);
            let (games, seconds) = ((round + 1) * GAMES_PER_ROUND, started.elapsed().as_secs());
            println!(
                "{games} games, {seconds} s, error {error:.4}, scores {one:.1} / {two:.1} / {four:.1}"
            );
            std::fs::write(&args.out, learner.descent.average.clone().into_bytes())?;
        }
    }
    std::fs::write(&args.out, learner.descent.average.into_bytes())
}
