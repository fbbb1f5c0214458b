//! Training the value networks by self-play.

pub(super) mod actor;
mod float_network;
mod learner;
mod replay_buffer;
mod resample;
mod sample;
mod self_play;

#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use rayon::prelude::*;

use self::actor::Actor;
use self::float_network::FloatNetwork;
use self::learner::{Hyperparameters, Learner};
use self::replay_buffer::ReplayBuffer;
use self::sample::Episode;
use self::self_play::SelfPlay;
use crate::engine::spider::expert::eval::networks::{Networks, PHASES, STORED_BYTES};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{Board, Dealing, Suits, Variant};

const GAMES_PER_ROUND: usize = 200;
/// The share of the learning rate that is left at the end.
const LAST_RATE: f32 = 0.2;
const FIRST_POSITIONS: usize = 100;
const GAMES_PER_POSITION: usize = 1000;
const GAMES_PER_REPORT: usize = 5_000;

#[derive(clap::Args)]
pub struct Args {
    /// Where the weights are written as training goes
    out: PathBuf,
    /// Weights to carry on from, instead of random ones. Several with one ancestor are averaged
    #[arg(long)]
    from: Vec<PathBuf>,
    #[arg(long, default_value_t = 100_000)]
    games: usize,
    /// Of every 20 games, how many have two suits
    #[arg(long, default_value_t = 8)]
    two_suits: usize,
    /// Of every 20 games, how many have one suit
    #[arg(long, default_value_t = 4)]
    one_suit: usize,
    /// How many times a game is trained on, on average
    #[arg(long, default_value_t = 2)]
    passes: usize,
    /// The memory for the latest games, of which a gigabyte holds about 7,000
    #[arg(long, default_value_t = 16)]
    gigabytes: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The positions evaluated for each plan; an untrained network starts with fewer
    #[arg(long, default_value_t = 250)]
    positions: usize,
    #[command(flatten)]
    hyper: Hyperparameters,
}

impl Args {
    fn suits(&self, game: usize) -> Suits {
        match game % 20 {
            slot if slot < self.one_suit => Suits::One,
            slot if slot < self.one_suit + self.two_suits => Suits::Two,
            _ => Suits::Four,
        }
    }

    /// While a network is weak, many quick games teach more than a few careful ones.
    fn positions_after(&self, games: usize) -> usize {
        let growing = FIRST_POSITIONS + games / GAMES_PER_POSITION;
        if self.from.is_empty() { growing.min(self.positions) } else { self.positions }
    }

    fn hyper_after(&self, games: usize) -> Hyperparameters {
        let progress = games as f32 / self.games as f32;
        Hyperparameters {
            rate: self.hyper.rate * (1.0 - (1.0 - LAST_RATE) * progress),
            ..self.hyper
        }
    }

    /// Training decks are shuffled, so every numbered deal stays fresh for measuring. Half the
    /// games explore, and so have no score.
    fn play(&self, networks: &Networks, game: usize) -> (Option<f32>, Vec<Episode>) {
        let mut rng = SeededRng::branch(self.seed, game as u64);
        let board = Board::shuffled(&mut rng, Variant::new(self.suits(game), Dealing::Standard));
        let is_exploring = rng.below(2) == 0;
        let actor = Actor::new(networks, self.positions_after(game), rng);
        let SelfPlay { score, episodes, .. } =
            SelfPlay::play(actor, board.visible().clone(), is_exploring);
        ((!is_exploring).then_some(score), episodes)
    }
}

pub fn run(args: &Args) -> io::Result<()> {
    let mut rng = SeededRng::new(args.seed);
    let parents = args.from.iter().map(|path| read(path)).collect::<io::Result<Vec<_>>>()?;
    let mut learner = if parents.is_empty() {
        Learner::new((0..PHASES).map(|_| FloatNetwork::untrained(&mut rng)))
    } else {
        Learner::new(average(&parents).as_chunks().0.iter().map(FloatNetwork::from_bytes))
    };
    if args.games == 0 {
        return std::fs::write(&args.out, learner.weights().as_flattened());
    }
    let (mut buffer, mut new_episodes) =
        (ReplayBuffer::new(args.gigabytes.saturating_mul(1 << 30)), 0);
    let mut scores_and_games = [(0.0, 0); 3];
    let started = Instant::now();
    for first in (0..args.games).step_by(GAMES_PER_ROUND) {
        let round = first..args.games.min(first + GAMES_PER_ROUND);
        let (networks, draws) = (Networks::of(&learner.weights()), new_episodes * args.passes);
        let games = round.clone().into_par_iter().with_max_len(1);
        let ((), played): (_, Vec<_>) = rayon::join(
            || learner.train(&buffer, draws, args.hyper_after(first), &mut rng),
            || games.map(|game| args.play(&networks, game)).collect(),
        );
        new_episodes = played.iter().map(|(_, episodes)| episodes.len()).sum();
        for (game, (score, episodes)) in round.clone().zip(played) {
            if let Some(score) = score {
                let (total, games) = &mut scores_and_games[args.suits(game) as usize];
                (*total, *games) = (*total + score, *games + 1);
            }
            episodes.into_iter().for_each(|episode| buffer.push(episode));
        }
        if round.end % GAMES_PER_REPORT == 0 || round.end == args.games {
            let scores = std::mem::take(&mut scores_and_games).map(|(total, games)| match games {
                0 => "-".into(),
                _ => format!("{:.1}", 100.0 * total / games as f32),
            });
            let (seconds, scores) = (started.elapsed().as_secs(), scores.join(" / "));
            println!("{} games, {seconds} s, scores {scores}", round.end);
            std::fs::write(&args.out, learner.weights().as_flattened())?;
        }
    }
    Ok(())
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let failure = |cause: String| io::Error::other(format!("{}: {cause}", path.display()));
    let bytes = std::fs::read(path).map_err(|error| failure(error.to_string()))?;
    match bytes.len() {
        STORED_BYTES => Ok(bytes),
        size => Err(failure(format!("weights take {STORED_BYTES} bytes, not {size}"))),
    }
}

/// Networks with one ancestor keep the meaning of each unit, so their average pools what they learnt.
fn average(parents: &[Vec<u8>]) -> Vec<u8> {
    let mean = |index: usize| {
        let weight = |bytes: &Vec<u8>| f32::from(i16::from_le_bytes(bytes.as_chunks().0[index]));
        (parents.iter().map(weight).sum::<f32>() / parents.len() as f32).round() as i16
    };
    (0..STORED_BYTES / size_of::<i16>()).flat_map(|index| mean(index).to_le_bytes()).collect()
}
