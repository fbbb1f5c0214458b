//! The guide's trainer: searches, learns which expansions paid, and searches again.

mod hindsight;
mod model;

#[cfg(test)]
mod tests;

use std::io;
use std::path::PathBuf;
use std::time::Instant;

use rayon::prelude::*;

use self::hindsight::{Lesson, lessons_of};
use self::model::Model;
use super::player::{Player, fraction};
use crate::engine::spider::expert::mind::Mind;
use crate::engine::spider::expert::search::guide::Guide;
use crate::engine::spider::expert::search::record::Record;
use crate::engine::spider::expert::tactics::Breadth;
use crate::engine::spider::expert::trial::befalling;
use crate::engine::spider::expert::worth::stake;
use crate::rules::rng::SeededRng;
use crate::rules::spider::{Board, Card, Dealing, Suits, Variant};

const GAMES_PER_ROUND: usize = 500;
const SUITS: [Suits; 5] = [Suits::One, Suits::Two, Suits::Two, Suits::Two, Suits::Four];
/// The positions judged for a plan that only moves the game on.
const PASSING_SEARCH: usize = 100;
/// The same for one that is studied: mostly as many as in a trial, and now and then far more.
const STUDIED_SEARCHES: [usize; 8] = [400, 400, 400, 400, 400, 1000, 1000, 4000];
/// For each number of deals left, the share of a close game's plans that are studied.
const STUDIED: [f32; 6] = [1.0, 1.0, 0.7, 0.5, 0.3, 0.1];
/// A game is left once its log-odds are this high.
const SETTLED: f32 = 5.0;
const LESSONS_PER_STEP: usize = 1000;
/// How many times a lesson is studied, on average.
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
    let (mut model, mut lessons) = (Model::untrained(&mut rng), Vec::new());
    let started = Instant::now();
    for first in (0..args.games).step_by(GAMES_PER_ROUND) {
        let round = first..args.games.min(first + GAMES_PER_ROUND);
        let (guide, known) = (Guide::from_bytes(&model.to_bytes()), lessons.len());
        let games = round.clone().into_par_iter();
        lessons.par_extend(games.flat_map_iter(|game| play(&guide, args.seed, game)));

        let progress = first as f32 / args.games as f32;
        for _ in 0..PASSES * (lessons.len() - known) / LESSONS_PER_STEP {
            let batch = (0..LESSONS_PER_STEP).filter_map(|_| rng.pick(&lessons));
            model.study(batch, FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress);
        }
        let seconds = started.elapsed().as_secs();
        println!("{} games, {seconds} s, {} lessons", round.end, lessons.len());
        std::fs::write(&args.out, model.to_bytes())?;
    }
    Ok(())
}

/// Plays a shuffled deck, and studies the searches where most is at stake.
fn play(guide: &Guide, seed: u64, game: usize) -> Vec<Lesson> {
    let mut rng = SeededRng::branch(seed, game as u64);
    let variant = Variant::new(SUITS[game % SUITS.len()], Dealing::Standard);
    let mut table = Board::shuffled(&mut rng, variant).visible().clone();
    let mut cards: Vec<Card> = table.unseen().cards().collect();
    rng.shuffle(&mut cards);
    let (mut future, mut lessons) = (&cards[..], Vec::new());
    let mut player = Player::new(Mind::trained_for(&table), PASSING_SEARCH, rng);
    player.search.guide = guide;
    while let Some(mut end) = player.choose(&table).filter(|end| end.value < SETTLED) {
        let Player { search, rng, .. } = &mut player;
        if fraction(rng) < STUDIED[table.deals_left()] * stake(end.value).sqrt() {
            search.record = Some(Record::default());
            search.start(&table, Breadth::Splits);
            search.run(STUDIED_SEARCHES[rng.below(STUDIED_SEARCHES.len())], f32::INFINITY);
            let record = search.record.take().unwrap_or_default();
            lessons.extend(lessons_of(search, &record).filter_map(|it| it.thinned(rng)));
            let Some(best) = search.best() else { break };
            end = best;
        }
        table = befalling(search.table_at(&table, end.node), end.ending, &mut future);
    }
    lessons
}
