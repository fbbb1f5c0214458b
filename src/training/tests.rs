//! Tests of the recipe, from its command line to its files.

use std::fs;
use std::path::Path;

use clap::{Args, Command};

use super::folder::{Folder, read_weights};
use super::recipe;
use super::value::train;
use crate::engine::spider::coach::chance::{CURVES_PER_GAME, Curve};
use crate::rules::spider::Suits;

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/expert-1.weights");

pub fn options<T: Args>(words: &[&str]) -> T {
    let command = T::augment_args(Command::new("training").no_binary_name(true));
    T::from_arg_matches(&command.get_matches_from(words)).unwrap()
}

fn one_suit(path: &Path) -> Folder {
    Folder { path: path.join("weights"), suits: Suits::One }
}

#[test]
fn the_recipe_makes_networks_and_curves_that_load() {
    let home = tempfile::tempdir().unwrap();
    let folder = one_suit(home.path());
    let path = folder.path.to_str().unwrap();
    let words = [path, "--suits=1", "--from", SHIPPED, "--games=0", "--calibration-games=3"];
    recipe::run(&options(&words)).unwrap();

    assert!(read_weights(&folder.networks_file()).unwrap() == fs::read(SHIPPED).unwrap());
    let curves = Curve::parse_all(&fs::read_to_string(folder.curves_file()).unwrap());
    assert_eq!(curves.len(), CURVES_PER_GAME);
    assert!(curves.iter().all(|curve| curve.chance(-1.0) < curve.chance(1.0)));
}

#[test]
fn a_stopped_run_carries_on_from_its_own_weights() {
    let home = tempfile::tempdir().unwrap();
    let folder = one_suit(home.path());
    let schedule = options(&["--games=3"]);
    train(&folder, &schedule).unwrap();
    let finished = fs::read_to_string(folder.checkpoint_file()).unwrap();
    assert!(finished.starts_with("games = 3\n"), "{finished}");

    // Pretend that the run stopped after two games, having learnt the shipped weights. One more
    // game is too few to learn from, so the weights come out unchanged.
    fs::write(folder.checkpoint_file(), finished.replacen("games = 3", "games = 2", 1)).unwrap();
    fs::copy(SHIPPED, folder.networks_file()).unwrap();
    train(&folder, &schedule).unwrap();
    assert!(fs::read_to_string(folder.checkpoint_file()).unwrap().starts_with("games = 3\n"));
    assert!(fs::read(folder.networks_file()).unwrap() == fs::read(SHIPPED).unwrap());
}

#[test]
fn another_runs_weights_are_never_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let folder = one_suit(home.path());
    train(&folder, &options(&["--games=0"])).unwrap();
    let weights = fs::read(folder.networks_file()).unwrap();
    let refusal = || train(&folder, &options(&["--games=0", "--seed=2"])).unwrap_err().to_string();

    assert!(refusal().contains("checkpoint-1.toml: this run began with other options"));
    fs::remove_file(folder.checkpoint_file()).unwrap();
    assert!(refusal().contains("expert-1.weights: these weights have no checkpoint"));
    assert!(fs::read(folder.networks_file()).unwrap() == weights);
}

#[test]
fn a_mistyped_parent_is_named_and_can_be_corrected() {
    let home = tempfile::tempdir().unwrap();
    let folder = one_suit(home.path());
    let error = train(&folder, &options(&["--games=0", "--from=missing"])).unwrap_err();
    assert!(error.to_string().starts_with("missing: "), "{error}");
    train(&folder, &options(&["--games=0", "--from", SHIPPED])).unwrap();
}
