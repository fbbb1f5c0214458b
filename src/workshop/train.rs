//! The trainer: plays, learns from the games, and writes the expert's weights.

use std::io;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Instant;

use rayon::prelude::*;

use super::descent::{Descent, Pace};
use super::learner::Learner;
use super::lesson::Episode;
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
const GAMES_PER_REPORT: usize = 10_000;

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
    #[arg(long, default_value = "150000")]
    memory: NonZero<usize>,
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

    /// While a network is weak, many quick games teach more than a few careful ones.
    fn positions_after(&self, games: usize) -> usize {
        let growing = FIRST_POSITIONS + games / GAMES_PER_POSITION;
        if self.from.is_some() { self.positions } else { growing.min(self.positions) }
    }

    fn pace_after(&self, games: usize) -> Pace {
        Pace { rate: self.pace.rate / (1.0 + games as f32 / GAMES_TO_HALVE_THE_RATE), ..self.pace }
    }

    fn play(&self, player: &Network, game: usize) -> (Suits, f32, Episode) {
        let (board, mut chance) = (self.deal(game), Chance::branch(self.seed, game as u64));
        let suits = board.visible().variant().suits;
        let (score, episode) =
            self_play::play(player, board, self.positions_after(game), &mut chance);
        (suits, score, episode)
    }
}

pub fn run(args: &Args) -> io::Result<()> {
    let mut chance = Chance::new(args.seed);
    let descent = match &args.from {
        Some(path) => Descent::refining(Weights::read(path)?),
        None => Descent::untrained(&mut chance),
    };
    let mut learner = Learner::new(args.lambda, descent);
    let (mut memory, mut scores_and_games) = (Vec::new(), [(0.0, 0); 3]);
    let started = Instant::now();
    for first in (0..args.games).step_by(GAMES_PER_ROUND) {
        let round = first..args.games.min(first + GAMES_PER_ROUND);
        let player = Network::from_bytes(&learner.descent.average.clone().into_bytes());
        // A trained network waits for a varied memory, or it would overfit the first few games.
        let is_ready = args.from.is_none() || first >= FEWEST_GAMES_STUDIED;
        let studies = if is_ready { round.len() * args.passes } else { 0 };
        let games = round.clone().into_par_iter().with_max_len(1);
        let (error, played): (f32, Vec<_>) = rayon::join(
            || learner.study(&memory, studies, args.pace_after(first), &mut chance),
            || games.map(|game| args.play(&player, game)).collect(),
        );
        for (game, (suits, score, episode)) in round.clone().zip(played) {
            let (total, games) = &mut scores_and_games[suits as usize];
            (*total, *games) = (*total + score, *games + 1);
            match memory.get_mut(game % args.memory) {
                Some(oldest) => *oldest = episode,
                None => memory.push(episode),
            }
        }
        if round.end % GAMES_PER_REPORT == 0 || round.end == args.games {
            let scores = std::mem::take(&mut scores_and_games).map(|(total, games)| match games {
                0 => "-".into(),
                _ => format!("{:.1}", 100.0 * total / games as f32),
            });
            let (seconds, scores) = (started.elapsed().as_secs(), scores.join(" / "));
            println!("{} games, {seconds} s, error {error:.4}, scores {scores}", round.end);
            std::fs::write(&args.out, learner.descent.average.clone().into_bytes())?;
        }
    }
    Ok(())
}
