//! Training the value networks by self-play.

pub(super) mod actor;
mod checkpoint;
mod float_network;
mod learner;
mod resample;
mod sample;
mod schedule;
mod self_play;

#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::ops::Range;
use std::time::Instant;

use rayon::prelude::*;

use self::actor::Actor;
use self::checkpoint::Checkpoint;
use self::float_network::FloatNetwork;
use self::learner::Learner;
use self::sample::{Episode, ReplayBuffer};
pub use self::schedule::TrainingSchedule;
use self::self_play::SelfPlay;
use super::folder::{Folder, read_weights};
use super::games::Mean;
use crate::engine::spider::expert::eval::networks::{Networks, PHASES, STORED_BYTES};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{Board, Dealing, Suits, Variant};

const GAMES_PER_ROUND: usize = 200;
const GAMES_PER_CHECKPOINT: usize = 2_000;

/// Trains the networks in `folder` to the end of `schedule`, carrying on from its checkpoint if it
/// has one.
pub fn train(folder: &Folder, schedule: &TrainingSchedule) -> io::Result<()> {
    let mut checkpoint = Checkpoint::load_or_new(folder, schedule)?;
    let mut trainer = Trainer::new(folder, schedule, checkpoint.games)?;
    // Saving before any training shows at once if the folder cannot be written.
    checkpoint.save_progress(folder)?;
    loop {
        let games = checkpoint.games..schedule.games.min(checkpoint.games + GAMES_PER_CHECKPOINT);
        let started = Instant::now();
        let scores = trainer.train_on(games.clone());
        checkpoint.games = games.end;
        checkpoint.seconds += started.elapsed().as_secs();
        checkpoint.save(folder, &trainer.learner.weights())?;
        if !scores.is_empty() {
            let score = Mean::of(scores.into_iter());
            writeln!(
                io::stdout(),
                "{} games, {} s, score {score}",
                checkpoint.games,
                checkpoint.seconds
            )?;
        }
        if checkpoint.games >= schedule.games {
            return Ok(());
        }
    }
}

struct Trainer<'s> {
    suits: Suits,
    schedule: &'s TrainingSchedule,
    learner: Learner,
    buffer: ReplayBuffer,
    rng: SeededRng,
}

impl<'s> Trainer<'s> {
    /// The trainer of a run that has already played `games`.
    fn new(folder: &Folder, schedule: &'s TrainingSchedule, games: usize) -> io::Result<Self> {
        let mut rng = SeededRng::branch(!schedule.seed, games as u64);
        let sources = if games > 0 { &[folder.networks_file()] } else { &schedule.from[..] };
        let parents =
            sources.iter().map(|path| read_weights(path)).collect::<io::Result<Vec<_>>>()?;
        let learner = if parents.is_empty() {
            Learner::new((0..PHASES).map(|_| FloatNetwork::untrained(&mut rng)))
        } else {
            Learner::new(average(&parents).as_chunks().0.iter().map(FloatNetwork::from_bytes))
        };
        Ok(Self { suits: folder.suits, schedule, learner, buffer: ReplayBuffer::default(), rng })
    }

    /// Plays these games in rounds, and learns from earlier rounds meanwhile. Returns the scores.
    fn train_on(&mut self, games: Range<usize>) -> Vec<f64> {
        let Self { suits, schedule, learner, buffer, rng } = self;
        let mut scores = Vec::new();
        for first in games.clone().step_by(GAMES_PER_ROUND) {
            let round = first..games.end.min(first + GAMES_PER_ROUND);
            let window = schedule.window_after(round.end).div_ceil(GAMES_PER_ROUND);
            let networks = Networks::of(&learner.weights());
            let draws = (buffer.latest_round_len() as f32 * schedule.passes_after(first)) as usize;
            let play = |game| play(*suits, schedule, &networks, game);
            let ((), (new_scores, episodes)): (_, (Vec<_>, Vec<_>)) = rayon::join(
                || learner.train(buffer, draws, schedule.rate_after(first), rng),
                || round.into_par_iter().with_max_len(1).map(play).unzip(),
            );
            scores.extend(new_scores.into_iter().flatten());
            buffer.push_round(episodes.into_iter().flatten().collect(), window);
        }
        scores
    }
}

/// Plays one training game, and returns its score and its episodes. Half the games explore, and so
/// have no score. The deck is shuffled, so that the numbered deals stay unseen for measuring.
fn play(
    suits: Suits,
    schedule: &TrainingSchedule,
    networks: &Networks,
    game: usize,
) -> (Option<f64>, Vec<Episode>) {
    let mut rng = SeededRng::branch(schedule.seed, game as u64);
    let board =
        Board::shuffled(&mut rng, Variant::new(schedule.suits_of(game, suits), Dealing::Standard));
    let is_exploring = rng.below(2) == 0;
    let actor = Actor::new(networks, schedule.positions_after(game), rng);
    let SelfPlay { score, episodes, .. } =
        SelfPlay::play(actor, board.visible().clone(), is_exploring);
    ((!is_exploring).then_some(score.into()), episodes)
}

/// Averages several sets of weights. In networks with a common ancestor each unit keeps its
/// meaning, so the average combines what they have learnt.
fn average(parents: &[Vec<u8>]) -> Vec<u8> {
    let mean = |index: usize| {
        let weight = |bytes: &Vec<u8>| f32::from(i16::from_le_bytes(bytes.as_chunks().0[index]));
        (parents.iter().map(weight).sum::<f32>() / parents.len() as f32).round() as i16
    };
    (0..STORED_BYTES / size_of::<i16>()).flat_map(|index| mean(index).to_le_bytes()).collect()
}
