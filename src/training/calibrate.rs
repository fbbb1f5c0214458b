//! Calibrating the chance to win: fits a curve from the expert's value to its real results, and
//! checks it on other games.

use std::io::{self, Write};
use std::path::Path;

use rayon::prelude::*;

use super::folder::{Folder, failure};
use super::games::{Mean, Observation, PlayedGame, held_out_deck, weak_start};
use super::regression;
use crate::disk;
use crate::engine::spider::coach::chance::{CURVES_PER_GAME, Curve};
use crate::engine::spider::expert::SearchLimits;

const IDENTITY: Curve = Curve([0.0, 1.0, 1.0]);
/// How strongly the curve for each number of deals left is pulled towards the curve fitted to all
/// positions.
const RIDGE: f64 = 10.0;
/// The number of folds in the cross-validation.
const FOLDS: usize = 3;
const SEED: u64 = 1;

#[derive(clap::Args)]
pub struct Options {
    /// How many games the chance to win is fitted to
    #[arg(long, default_value_t = 1500, value_parser = clap::value_parser!(u32).range(FOLDS as i64..))]
    calibration_games: u32,
}

/// Writes the curves for the networks in `folder`.
pub fn run(folder: &Folder, options: &Options) -> io::Result<()> {
    let networks = folder.networks()?;
    // People ask for the chance in positions that the expert would never have reached, so in every
    // second game weaker players make the first plans.
    let play = |index| {
        let (mut board, mut rng) = held_out_deck(folder.suits, SEED, index);
        if index % 2 == 1 {
            board = weak_start(board, &mut rng);
        }
        PlayedGame::play(&networks, SearchLimits::NORMAL, board, &mut rng)
    };
    let games: Vec<_> = (0..options.calibration_games as usize).into_par_iter().map(play).collect();

    write_curves(&games, &folder.curves_file())?;
    let whole = || games.iter().step_by(2);
    writeln!(
        io::stdout(),
        "Of {} whole games the expert won {}%, or {}% with luck removed",
        whole().count(),
        Mean::of(whole().map(PlayedGame::result)),
        Mean::of(whole().map(PlayedGame::result_minus_luck)),
    )?;
    print_check(&games)
}

fn write_curves(games: &[PlayedGame], path: &Path) -> io::Result<()> {
    let line = |(deals_left, Curve([a, b, c]))| format!("{deals_left} {a:8.4} {b:8.4} {c:8.4}\n");
    let text: String = fit_curves(games.iter()).into_iter().enumerate().map(line).collect();
    disk::replace(path, &text).map_err(|error| failure(path, error))
}

fn fit_curves<'g>(games: impl Iterator<Item = &'g PlayedGame> + Clone) -> [Curve; CURVES_PER_GAME] {
    let points = |is_wanted: &dyn Fn(&Observation) -> bool| {
        let mut points = Vec::new();
        for game in games.clone() {
            for observation in game.observations.iter().filter(|&each| is_wanted(each)) {
                points.push((observation.log_odds, game.result() - observation.later_luck));
            }
        }
        points
    };
    let pooled = fit(&points(&|_| true), IDENTITY);
    std::array::from_fn(|left| fit(&points(&|observation| observation.deals_left == left), pooled))
}

/// Fits a curve to log-odds and their targets, with a ridge penalty towards `prior`.
fn fit(points: &[(f32, f64)], prior: Curve) -> Curve {
    let points = points.iter().map(|&(log_odds, target)| (Curve::inputs(log_odds), target));
    Curve(regression::fit(&Vec::from_iter(points), prior.0, RIDGE))
}

/// Prints the cross-validation. Positions are put into five bands by their predicted chance, and
/// each band's real win rate is compared with the prediction. A game's predictions come from curves
/// that were not fitted to it.
fn print_check(games: &[PlayedGame]) -> io::Result<()> {
    let curves: [_; FOLDS] = std::array::from_fn(|fold| {
        let others = games.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        fit_curves(others.map(|(_, game)| game))
    });
    writeln!(
        io::stdout(),
        "| chance | positions | predicted | won minus predicted | with luck removed |"
    )?;
    for fifth in 0..5 {
        // For each game, its positions in this band, each with its predicted chance.
        let within = games.iter().zip(curves.iter().cycle()).map(|(game, curves)| {
            let predictions = game.observations.iter().map(|observation| {
                (observation, curves[observation.deals_left].chance(observation.log_odds))
            });
            let is_in_band = move |chance: f64| ((5.0 * chance) as usize).min(4) == fifth;
            (game, predictions.filter(move |&(_, chance)| is_in_band(chance)))
        });
        let mean = |of: fn(&PlayedGame, &Observation, f64) -> f64| {
            Mean::of_clusters(within.clone().map(|(game, band)| {
                band.fold((0.0, 0.0), |(total, count), (observation, predicted)| {
                    (total + of(game, observation, predicted), count + 1.0)
                })
            }))
        };
        let positions: usize = within.clone().map(|(_, band)| band.count()).sum();
        if positions > 0 {
            writeln!(
                io::stdout(),
                "| {} to {}% | {positions} | {:.1}% | {} | {} |",
                20 * fifth,
                20 * fifth + 20,
                100.0 * mean(|_, _, predicted| predicted).value,
                mean(|game, _, predicted| game.result() - predicted),
                mean(|game, at, predicted| game.result() - at.later_luck - predicted),
            )?;
        }
    }
    Ok(())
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
