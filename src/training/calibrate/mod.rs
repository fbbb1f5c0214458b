//! Calibrating the chance to win: fits a curve from the expert's value to its real results, and
//! checks it on other games.

mod games;

use std::io;
use std::path::PathBuf;

use rayon::prelude::*;

use self::games::{Observation, PlayedGame};
use super::mean::Mean;
use crate::engine::spider::coach::chance::{Curve, STAGES};
use crate::rules::spider::Suits;

const IDENTITY: Curve = Curve([0.0, 1.0, 1.0]);
/// How hard each stage's curve is pulled toward the one fitted to all stages.
const RIDGE: f64 = 10.0;
/// Both slopes stay above this, so that a higher value is always a higher chance.
const MIN_SLOPE: f64 = 0.1;
const NEWTON_STEPS: usize = 60;
const SWEEPS: usize = 10_000;

#[derive(clap::Args)]
pub struct Args {
    /// Where the curves are written
    out: PathBuf,
    /// The games to fit on, with one, two and four suits
    #[arg(long, num_args = 3, default_values_t = [400, 500, 3000])]
    games: Vec<usize>,
    /// The other games to check on
    #[arg(long, num_args = 3, default_values_t = [300, 300, 1500])]
    check: Vec<usize>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> io::Result<()> {
    let mut text = String::new();
    for (suits, (&fitted, &checked)) in
        Suits::ALL.into_iter().zip(args.games.iter().zip(&args.check))
    {
        let play = |index| PlayedGame::play(suits, args.seed, index);
        let games: Vec<PlayedGame> = (0..fitted + checked).into_par_iter().map(play).collect();
        let curves = fit_stages(&games[..fitted]);
        for (deals_left, Curve([a, b, c])) in curves.iter().enumerate() {
            text += &format!("{suits} {deals_left} {a:8.4} {b:8.4} {c:8.4}\n");
        }
        let whole = || games.iter().filter(|game| !game.had_weak_opening);
        let won = Mean::of(whole().map(PlayedGame::result));
        println!("suits = {suits}: the expert won {won}% of {} whole games", whole().count());
        print_check(&curves, &games[fitted..]);
    }
    std::fs::write(&args.out, text)
}

fn fit_stages(games: &[PlayedGame]) -> [Curve; STAGES] {
    let points = |is_wanted: &dyn Fn(&Observation) -> bool| {
        let mut points = Vec::new();
        for game in games {
            let wanted = game.observations.iter().filter(|it| is_wanted(it));
            points.extend(wanted.map(|it| (it.log_odds, game.result() - it.later_luck)));
        }
        points
    };
    let pooled = fit(&points(&|_| true), IDENTITY);
    std::array::from_fn(|stage| fit(&points(&|it| it.deals_left == stage), pooled))
}

/// Logistic regression on log-odds and their targets, with a ridge penalty toward `prior`.
fn fit(points: &[(f32, f64)], prior: Curve) -> Curve {
    let mut curve = prior;
    for _ in 0..NEWTON_STEPS {
        let mut gradient = [0, 1, 2].map(|i| RIDGE * (curve.0[i] - prior.0[i]));
        let mut hessian = [0, 1, 2].map(|i| [0, 1, 2].map(|j| RIDGE * f64::from(i == j)));
        for &(log_odds, target) in points {
            let (chance, inputs) = (curve.chance(log_odds), Curve::inputs(log_odds));
            for i in 0..3 {
                gradient[i] += (chance - target) * inputs[i];
                for j in 0..3 {
                    hessian[i][j] += chance * (1.0 - chance) * inputs[i] * inputs[j];
                }
            }
        }
        // Coordinate descent solves for the step, because it can respect the slopes' bound.
        let mut step = [0.0; 3];
        for i in (0..3).cycle().take(3 * SWEEPS) {
            let slope = gradient[i] + (0..3).map(|j| hessian[i][j] * step[j]).sum::<f64>();
            let least = if i == 0 { f64::MIN } else { MIN_SLOPE - curve.0[i] };
            step[i] = (step[i] - slope / hessian[i][i]).max(least);
        }
        // Half steps, since a whole one can overshoot.
        curve = Curve([0, 1, 2].map(|i| curve.0[i] + step[i] / 2.0));
    }
    curve
}

/// For each fifth of the range, how much more often its positions were won than was said.
fn print_check(curves: &[Curve; STAGES], games: &[PlayedGame]) {
    println!("| chance | positions | said | won, less said | the same, less luck |");
    let said = |it: &Observation| curves[it.deals_left].chance(it.log_odds);
    for fifth in 0..5 {
        let is_within = |it: &&Observation| ((5.0 * said(it)) as usize).min(4) == fifth;
        let mean = |of: &dyn Fn(&PlayedGame, &Observation) -> f64| {
            Mean::of_clusters(games.iter().map(|game| {
                let within = game.observations.iter().filter(is_within);
                within.fold((0.0, 0.0), |(total, count), it| (total + of(game, it), count + 1.0))
            }))
        };
        println!(
            "| {} to {}% | {} | {:.1}% | {} | {} |",
            20 * fifth,
            20 * fifth + 20,
            games.iter().flat_map(|game| &game.observations).filter(is_within).count(),
            100.0 * mean(&|_, it| said(it)).value,
            mean(&|game, it| game.result() - said(it)),
            mean(&|game, it| game.result() - it.later_luck - said(it)),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_recovers_the_curve_that_made_its_targets() {
        let truth = Curve([0.7, 1.8, 1.2]);
        let values = (-300..300).map(|step| step as f32 / 100.0);
        let points: Vec<_> = values.map(|value| (value, truth.chance(value))).collect();
        let fitted = fit(&points, IDENTITY);
        for value in [-1.0, 0.0, 1.0] {
            assert!((IDENTITY.chance(value) - truth.chance(value)).abs() > 0.04);
            assert!((fitted.chance(value) - truth.chance(value)).abs() < 0.03, "{fitted:?}");
        }
    }
}
