//! Training the priority net: search, learn which expansions led to better ends, and repeat.

mod float_net;
mod targets;

#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use rayon::prelude::*;

use self::float_net::FloatPriorityNet;
use self::targets::{PrioritySample, samples_of};
use super::nn::fraction;
use super::value::actor::Actor;
use crate::engine::spider::expert::eval::networks::{Networks, uncertainty};
use crate::engine::spider::expert::rollout::reveal_cards;
use crate::engine::spider::expert::search::priority_net::PriorityNet;
use crate::engine::spider::expert::search::trace::Trace;
use crate::engine::spider::expert::tactics::Breadth;
use crate::rules::rng::SeededRng;
use crate::rules::spider::{Board, Card, Dealing, Suits, Variant};

const GAMES_PER_ROUND: usize = 500;
const SUITS: [Suits; 5] = [Suits::One, Suits::Two, Suits::Two, Suits::Two, Suits::Four];
/// The budget, in positions, of a search that only moves the game on.
const QUICK_SEARCH: usize = 100;
/// The budgets of traced searches, of which one is drawn at random. Most are about the size of a
/// rollout's search, and some are far larger.
const TRACED_SEARCHES: [usize; 8] = [400, 400, 400, 400, 400, 1000, 1000, 4000];
/// For each number of deals left, the share of a close game's searches that are traced.
const TRACED_SHARE: [f32; 6] = [1.0, 1.0, 0.7, 0.5, 0.3, 0.1];
/// A game is abandoned as won once its log-odds are this high.
const SETTLED: f32 = 5.0;
const BATCH_SIZE: usize = 1000;
/// How many times a sample is trained on, on average.
const PASSES: usize = 5;
const FIRST_RATE: f32 = 0.0015;
const LAST_RATE: f32 = 0.0003;

#[derive(clap::Args)]
pub struct Args {
    /// Where the weights are written as training goes
    out: PathBuf,
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> io::Result<()> {
    let mut rng = SeededRng::new(args.seed);
    let (mut net, mut samples) = (FloatPriorityNet::untrained(&mut rng), Vec::new());
    let started = Instant::now();
    for first in (0..args.games).step_by(GAMES_PER_ROUND) {
        let round = first..args.games.min(first + GAMES_PER_ROUND);
        let (priority_net, known) = (PriorityNet::from_bytes(&net.to_bytes()), samples.len());
        let games = round.clone().into_par_iter();
        samples.par_extend(games.flat_map_iter(|game| play(&priority_net, args.seed, game)));

        let progress = first as f32 / args.games as f32;
        for _ in 0..PASSES * (samples.len() - known) / BATCH_SIZE {
            let batch = (0..BATCH_SIZE).filter_map(|_| rng.pick(&samples));
            net.train(batch, FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress);
        }
        let seconds = started.elapsed().as_secs();
        std::fs::write(&args.out, net.to_bytes())?;
        writeln!(io::stdout(), "{} games, {seconds} s, {} samples", round.end, samples.len())?;
    }
    Ok(())
}

/// Plays a shuffled deck, and traces the searches where the game is closest.
fn play(priority_net: &PriorityNet, seed: u64, game: usize) -> Vec<PrioritySample> {
    let mut rng = SeededRng::branch(seed, game as u64);
    let variant = Variant::new(SUITS[game % SUITS.len()], Dealing::Standard);
    let mut position = Board::shuffled(&mut rng, variant).visible().clone();
    let mut cards: Vec<Card> = position.unseen().cards().collect();
    rng.shuffle(&mut cards);
    let (mut order, mut samples) = (&cards[..], Vec::new());
    let mut actor = Actor::new(Networks::trained_for(&position), QUICK_SEARCH, rng);
    actor.search.priority_net = priority_net;
    while let Some(mut end) = actor.choose(&position).filter(|end| end.value < SETTLED) {
        let Actor { search, rng, .. } = &mut actor;
        if fraction(rng) < TRACED_SHARE[position.deals_left()] * uncertainty(end.value).sqrt() {
            search.trace = Some(Trace::default());
            search.start(&position, Breadth::Splits);
            search.run(TRACED_SEARCHES[rng.below(TRACED_SEARCHES.len())], f32::INFINITY);
            let trace = search.trace.take().unwrap_or_default();
            samples.extend(samples_of(search, &trace).filter_map(|sample| sample.subsampled(rng)));
            let Some(best) = search.best() else { break };
            end = best;
        }
        position = reveal_cards(search.position_at(&position, end.node), end.ending, &mut order);
    }
    samples
}
