//! Two windows, or two machines with a synced folder, that play the same games.

use std::fs;

use crate::app::spider::{self, Start};
use crate::app::testing::Harness;
use crate::app::tests::companion::companion;
use crate::app::{Msg, hangman};
use crate::data::{Aid, GameKind, Outcome, Playable};
use crate::rules::hangman::RoundConfig;
use crate::rules::spider::testing::endgame;
use crate::store::own_file;
use crate::store::paths::Paths;
use crate::store::saves::Store;

fn near_a_win() -> Harness {
    Harness::at(endgame(&["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", "2S", "AS"], &[]))
}

fn outcomes(app: &Harness) -> Vec<(Outcome, usize)> {
    app.recorded().iter().map(|result| (result.outcome, result.moves)).collect()
}

/// Opens a window on another machine, whose data folder starts with a copy of `app`'s Spider game.
fn on_another_machine(app: &Harness) -> Harness {
    let home = std::sync::Arc::new(tempfile::tempdir().unwrap());
    fs::copy(own_file::path(&app.paths(), 0), home.path().join("spider.toml")).unwrap();
    Harness::window(&home, 2)
}

#[test]
fn a_window_that_has_not_seen_a_win_cannot_overwrite_it() {
    for keys in ["q", "n y", "u", "2 4 q", "t"] {
        let mut first = near_a_win();
        first.press("2 1 n y Esc").choose("Past games").press("t");
        let mut second = Harness::window(&first.home, 1);
        first.press("3 1");
        second.press(keys).shows("that result stands");
        assert_eq!(outcomes(&second), [(Outcome::Won, 2)], "{keys}");
        assert!(second.recorded()[0].aids.is_empty() && second.records().in_progress().is_empty());
        second.press("Esc Esc");
        let kept = own_file::read(&first.paths(), 0).unwrap().unwrap().play.spider().unwrap();
        assert!(kept.at_recorded_end().game.is_over());
    }
}

#[test]
fn two_windows_keep_the_lines_of_both_and_each_stays_on_its_own() {
    let mut first = Harness::new();
    let mut second = Harness::window(&first.press("6 1").home, 1);
    first.press("d d");
    second.press("u").shows("also been played in another window").press("d");
    assert_eq!((second.moves().as_str(), second.spider().game.line_count()), ("deal", 2));
    assert_eq!(first.press("d").moves(), "6-1x1 deal deal deal");
    assert_eq!(Harness::window(&first.home, 2).spider(), first.spider());
}

#[test]
fn a_window_that_has_been_idle_catches_up_when_it_comes_to_the_front() {
    let mut first = Harness::new();
    let mut second = Harness::window(&first.press("6 1").home, 1);
    first.press("d d");
    assert_eq!(second.send(Msg::WindowFocus(true)).spider(), first.spider());
    assert!(second.spider().is_clean());
}

#[test]
fn help_in_one_window_counts_against_a_win_in_the_other() {
    let mut first = near_a_win();
    Harness::window(&first.press("2 1").home, 1).press("x y");
    assert_eq!(first.press("3 1").recorded()[0].aids, [Aid::Debug].into());
}

#[test]
fn a_new_game_does_not_give_up_one_that_another_window_is_playing() {
    let mut first = Harness::new();
    let mut second = Harness::window(&first.press("d").home, 1);
    second.press("n y").shows("open in another window").press("d d");
    assert_eq!((outcomes(&second), second.records().in_progress().len()), (vec![], 2));
    assert_eq!(outcomes(first.press("n y")), [(Outcome::GivenUp, 1)]);
}

#[test]
fn a_daily_that_two_windows_begin_is_one_game() {
    let mut first = Harness::new();
    let mut second = Harness::window(&first.home, 1);
    for window in [&mut first, &mut second] {
        window.send(Msg::Hangman(hangman::Msg::OpenDaily(None)));
    }
    first.press("e a");
    second.press("q z x j k v w b f g h m p y c d l n r s t u a e i o");
    first.press("i").shows("that result stands");
    let records = first.records();
    assert_eq!((records.results().len(), records.in_progress().len()), (1, 0));
    assert!(records.dailies(GameKind::Hangman).values().all(|result| result.is_final()));
    assert_eq!(first.hangman_play().game.line_count(), 2);
}

#[test]
fn a_file_that_is_synced_in_underneath_a_window_is_merged() {
    let mut here = Harness::new();
    let mut there = on_another_machine(here.press("6 1"));
    there.press("d d");
    fs::copy(own_file::path(&there.paths(), 0), own_file::path(&here.paths(), 0)).unwrap();
    let game = here.press("u d").spider().game;
    assert_eq!((game.line_count(), game.furthest().board().moves_made()), (2, 3));
}

#[test]
fn a_conflict_copy_is_another_version_of_its_game() {
    for name in [
        "games/0 (conflicted copy 2026-12-27).toml",
        "games/0.sync-conflict-20261227-101500-ABCDEFG.toml",
        "games/0 2.toml",
        "games/0-LAPTOP.toml",
        "games/0.toml.conflict1",
        "spider.sync-conflict-20261227-101500-ABCDEFG.toml",
    ] {
        let mut here = near_a_win();
        let mut there = on_another_machine(here.press("3 4"));
        there.press("2 1 4 1");
        here.press("4 2 n y");
        let copy = here.home.path().join(name);
        fs::copy(own_file::path(&there.paths(), 0), &copy).unwrap();
        assert_eq!((outcomes(&here), copy.exists()), (vec![(Outcome::Won, 3)], false), "{name}");
        let kept = own_file::read(&here.paths(), 0).unwrap().unwrap().play.spider().unwrap();
        assert_eq!(kept.game.line_count(), 2);
    }
}

#[test]
fn the_first_win_stands_when_a_sync_swaps_in_a_file_of_the_same_size() {
    let mut here = near_a_win();
    let mut there = on_another_machine(here.press("2 1"));
    let first = there.press("3 1").recorded();
    here.store.lock().unwrap().window.clock.now = || 9_000_000_000_000;
    let path = own_file::path(&here.press("3 1").paths(), 0);
    fs::rename(&path, path.with_file_name("0 (conflicted copy).toml")).unwrap();
    fs::copy(own_file::path(&there.paths(), 0), path).unwrap();
    assert_eq!(here.recorded(), first);
}

#[test]
fn a_stale_untouched_file_does_not_give_up_its_game() {
    let mut app = Harness::new();
    let path = app.press("n").paths().untouched(GameKind::Spider);
    let untouched = fs::read(&path).unwrap();
    let home = app.press("d").home.clone();
    drop(app);
    fs::write(&path, untouched).unwrap();
    let mut other = Harness::hangman("cat dog", 6, RoundConfig::default());
    other.store = std::sync::Arc::new(Store::open(Paths::under(home.path())).0.into());
    other.home = home;
    other.send(Msg::Hangman(hangman::Msg::OpenDaily(None)));
    assert_eq!((outcomes(&other), other.records().in_progress().len()), (vec![], 1));
    assert_eq!(Harness::window(&other.home, 1).moves(), "deal");
}

#[test]
fn other_files_in_the_folders_are_left_alone() {
    let mut app = Harness::new();
    let save = fs::read_to_string(own_file::path(&app.press("d").paths(), 0)).unwrap();
    for (name, text) in
        [("games/mine.toml", "deal = 2"), ("spider-2.toml", &save), ("games/.0.toml", &save)]
    {
        fs::write(app.home.path().join(name), text).unwrap();
        assert!(app.records().in_progress().len() == 1 && app.home.path().join(name).exists());
    }
}

#[test]
fn a_result_stays_when_an_older_file_is_put_back() {
    let mut app = near_a_win();
    let path = own_file::path(&app.press("2 1").paths(), 0);
    let backup = fs::read(&path).unwrap();
    app.press("3 1");
    fs::write(&path, backup).unwrap();
    assert_eq!(outcomes(&app), [(Outcome::Won, 2)]);
    fs::remove_file(app.paths().records()).unwrap();
    assert_eq!(outcomes(&app), [(Outcome::Won, 2)]);
}

#[test]
fn a_companion_is_corrected_in_place_unless_another_window_has_other_cards() {
    let mut first = companion();
    let mut second = Harness::window(&first.press("6 1 9 s").home, 1);
    first.press("i 2 d");
    assert_eq!(first.records().in_progress().len(), 1);
    second.press("u").shows("a game of its own").press("r");
    assert_eq!(first.press("u r").records().in_progress().len(), 2);
    assert_ne!(first.play().visible(), second.play().visible());
}

#[test]
fn results_keep_their_order_when_the_clock_is_put_back() {
    let mut app = Harness::hangman("ab", 1, RoundConfig::default());
    app.press("a b Tab");
    for (seed, keys) in [(1, "d n y"), (2, "d d n y")] {
        app = Harness::window(&app.home, seed);
        app.store.lock().unwrap().window.clock.now = || 1000;
        app.send(Msg::Spider(spider::Msg::Start(Start::Random))).press(keys);
    }
    assert_eq!(outcomes(&app), [(Outcome::Won, 2), (Outcome::GivenUp, 1), (Outcome::GivenUp, 2)]);
}
