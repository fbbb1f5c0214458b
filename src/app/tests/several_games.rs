//! Several games in progress, and which of them a new game gives up.

use super::companion::companion;
use crate::app::spider::{self, Start};
use crate::app::testing::Harness;
use crate::app::{Msg, hangman};
use crate::data::GameResult;
use crate::rules::hangman::RoundConfig;
use crate::rules::spider::Game;
use crate::rules::spider::testing::sketch;

fn ask(start: Start) -> Msg {
    Msg::Spider(spider::Msg::AskToStart(start))
}

fn loaded_file() -> Start {
    Start::Loaded(Box::new(Game::starting_from(sketch(&["9S 8H", "9D"], 0), None)))
}

/// Returns the move counts of the games in progress, and of the games that have a result.
fn moves(app: &Harness) -> [Vec<usize>; 2] {
    let (records, moves) = (app.records(), |result: &GameResult| result.moves);
    [records.in_progress(), records.results()].map(|results| results.iter().map(moves).collect())
}

#[test]
fn a_daily_a_file_and_a_past_game_give_nothing_up() {
    let mut app = Harness::new();
    app.press("d d d d n y d d d").send(ask(Start::Daily(None))).shows("still in progress");
    app.press("d d").send(ask(loaded_file())).press("1 2");
    assert_eq!(moves(&app), [vec![3, 2, 1], vec![4]]);

    app.press("Esc").choose("Past games").press("End t d");
    assert_eq!(moves(&app), [vec![3, 2, 1, 5], vec![4]]);
    app.press("Esc").choose("Past games").shows("in progress").press("End Enter");
    assert_eq!(app.moves(), "deal deal deal");
    assert_eq!(Harness::window(&app.home, 1).spider(), app.spider());
}

#[test]
fn a_new_game_asks_about_the_ordinary_game_and_gives_up_only_that() {
    let mut app = Harness::new();
    app.press("6 1 d").send(ask(Start::Daily(None))).press("d");
    app = Harness::window(&app.home, 1);
    app.press("n").shows("Abandon your other game").choose("Go back to it");
    assert_eq!((app.moves().as_str(), moves(&app)), ("6-1x1 deal", [vec![1, 2], vec![]]));
    app.send(ask(Start::Daily(None))).press("n y").shows("#1)").shows("counts as a loss");
    assert_eq!(moves(&app), [vec![1], vec![2]]);
}

#[test]
fn restarting_gives_up_only_the_game_on_the_table() {
    let mut app = Harness::new();
    app.press("6 1 d").send(ask(Start::Daily(None))).press("d b y d d d");
    assert_eq!(moves(&app), [vec![2, 3], vec![1]]);
}

#[test]
fn a_companion_game_and_an_ordinary_game_do_not_give_each_other_up() {
    let mut app = companion();
    app.press("6 1 2 d").send(ask(Start::Random)).press("d d n y").send(ask(Start::Companion));
    app.shows("Abandon your other game").choose("Go back to it");
    assert!(app.play().is_companion());
    assert_eq!(moves(&app), [vec![1], vec![2]]);
}

#[test]
fn the_daily_round_leaves_the_ordinary_round_in_progress() {
    let mut app = Harness::hangman("forces stumps stones", 6, RoundConfig::default());
    app.press("s o").send(Msg::Hangman(hangman::Msg::OpenDaily(None))).press("z");
    app.press("5").shows("Abandon your other round").choose("Go back to it");
    assert_eq!((app.round().answers().len(), moves(&app)), (2, [vec![1, 2], vec![]]));
}

#[test]
fn after_a_game_ends_the_next_start_resumes_one_in_progress() {
    let mut app = Harness::hangman("forces stumps stones", 6, RoundConfig::default());
    let ordinary = app.press("s").hangman_play();
    app.send(Msg::Hangman(hangman::Msg::OpenDaily(None)));
    assert!(app.press("q z x j k v w b f g h m p y c d l n r s t u a e i o").session().is_over());
    assert_eq!(Harness::window(&app.home, 1).hangman_play(), ordinary);
}
