//! The tuner: an evolution strategy over the solver's weights, with antithetic sampling.
//!
//! Each trial perturbs every weight at random and plays one deck with the perturbation and with its
//! opposite. The weights move towards whichever did better.

use std::io::{self, Write};
use std::path::PathBuf;

use rayon::prelude::*;

use crate::engine::budget::{Budget, Cancel};
use crate::engine::spider::packed::Packed;
use crate::engine::spider::solver::beam::{Beam, PassConfig, PassOutcome};
use crate::engine::spider::solver::costs;
use crate::engine::spider::solver::weights::{PHASES, TERMS, Weights};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{Board, Variant};

const TRIALS_PER_STEP: usize = 50;
const STEPS_PER_REPORT: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    /// The weights to start from; they are rewritten as tuning goes
    file: PathBuf,
    #[arg(long, default_value_t = 400)]
    steps: usize,
    /// The beam's width
    #[arg(long, default_value_t = 20)]
    width: usize,
    /// The size of a perturbation
    #[arg(long, default_value_t = 4.0)]
    perturbation: f32,
    /// The learning rate; it falls to a fifth of this
    #[arg(long, default_value_t = 3.0)]
    rate: f32,
    /// How many positions of search are worth one more win
    #[arg(long, default_value_t = 12_000.0)]
    nodes_per_win: f32,
    /// Tune only on decks that the starting weights lose in this many passes
    #[arg(long, default_value_t = 0)]
    hardness: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct TrialResult {
    is_won: bool,
    nodes: u64,
    fitness: f32,
}

pub fn run(args: &Args) -> io::Result<()> {
    let text = std::fs::read_to_string(&args.file)?;
    let mut weights = Weights::parse(&text);
    let (mut wins, mut nodes) = (0, 0);
    for step in 0..args.steps {
        let trials = (step * TRIALS_PER_STEP..(step + 1) * TRIALS_PER_STEP).into_par_iter();
        let trials: Vec<_> = trials
            .map_init(Beam::default, |beam, index| trial(args, &weights, beam, index))
            .collect();
        let rate = args.rate * args.perturbation * (1.0 - 0.8 * step as f32 / args.steps as f32)
            / TRIALS_PER_STEP as f32;
        for (perturbation, [with, against]) in trials {
            weights = moved(&weights, &perturbation, rate * (with.fitness - against.fitness));
            wins += usize::from(with.is_won) + usize::from(against.is_won);
            nodes += with.nodes + against.nodes;
        }
        let unreported = step % STEPS_PER_REPORT + 1;
        if unreported == STEPS_PER_REPORT || step + 1 == args.steps {
            let games = 2 * TRIALS_PER_STEP * unreported;
            let (won, nodes) = (
                std::mem::take(&mut wins) as f32 / games as f32,
                std::mem::take(&mut nodes) / games as u64,
            );
            std::fs::write(&args.file, weights_text(&text, &weights))?;
            writeln!(
                io::stdout(),
                "step {}: won {:.1}% in {nodes} nodes each",
                step + 1,
                100.0 * won
            )?;
        }
    }
    Ok(())
}

/// Plays one deck with a random perturbation and with its opposite. The deck is shuffled, so that
/// the numbered deals stay unseen for measuring.
fn trial(
    args: &Args,
    weights: &Weights,
    beam: &mut Beam,
    index: usize,
) -> (Weights, [TrialResult; 2]) {
    let mut rng = SeededRng::branch(!args.seed, index as u64);
    let board = loop {
        let board = Board::shuffled(&mut rng, Variant::default());
        if (0..args.hardness).all(|seed| !play(args, weights, beam, &board, seed).is_won) {
            break board;
        }
    };
    let mut sign = || if rng.below(2) == 0 { 0.7 } else { -0.7 };
    // Half of a term's perturbation is shared by all its phases, because what helps in one phase
    // mostly helps in the others.
    let perturbation =
        Weights([(); TERMS].map(|()| [sign(); PHASES].map(|common| common + sign())));
    let seed = rng.bits();
    let played = [args.perturbation, -args.perturbation]
        .map(|size| play(args, &moved(weights, &perturbation, size), beam, &board, seed));
    (perturbation, played)
}

fn play(args: &Args, weights: &Weights, beam: &mut Beam, board: &Board, seed: u64) -> TrialResult {
    let (deck, start) = Packed::of_board(board);
    let costs = costs(weights, start);
    let config = PassConfig {
        deck: &deck,
        start,
        costs: &costs,
        width: args.width,
        seed,
        max_bytes: usize::MAX,
    };
    let limiter = Budget::UNLIMITED.start(&Cancel::default());
    let is_won =
        matches!(beam.pass(&config, &|nodes| limiter.spend(nodes)), Ok(PassOutcome::Won(_)));
    let nodes = limiter.spent();
    TrialResult {
        is_won,
        nodes,
        fitness: f32::from(u8::from(is_won)) - nodes as f32 / args.nodes_per_win,
    }
}

fn moved(weights: &Weights, direction: &Weights, distance: f32) -> Weights {
    Weights(std::array::from_fn(|term| {
        std::array::from_fn(|phase| weights.0[term][phase] + distance * direction.0[term][phase])
    }))
}

/// Formats the weights as a file, taking the names of the terms from `original`.
fn weights_text(original: &str, weights: &Weights) -> String {
    let names = original.lines().filter_map(|line| line.split_whitespace().next());
    let line = |(name, [opening, late, last]): (&str, [f32; PHASES])| {
        format!("{name:<18}{opening:>8.1}{late:>8.1}{last:>8.1}\n")
    };
    names.zip(weights.0).map(line).collect()
}
