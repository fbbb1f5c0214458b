//! Menus, prompts and pages, as they are drawn.

use super::spider::won_game;
use super::support::{assert_draws_at_every_size, assert_readable, styled};
use crate::app::Flags;
use crate::app::popup::help::LEGEND_ROWS;
use crate::app::testing::Harness;
use crate::data::Saved;
use crate::rules::hangman::RoundConfig;
use crate::view::spider::legend;
use crate::view::theme::Theme;

#[test]
fn records_look_as_they_should() {
    insta::assert_snapshot!("records", styled(&won_game().press("Esc").choose("Records").buffer()));
}

#[test]
fn popups_draw_at_every_size_and_can_be_read() {
    let popups = [
        Harness::new().press("?").clone(),
        Harness::new().press("? PageDown").clone(),
        won_game().press("Esc").choose("Past games").clone(),
        Harness::new().press("Esc").clone(),
        Harness::new().press("Esc").choose("Spider").choose("Open a game file").clone(),
        won_game().press("Esc").choose("Records").clone(),
    ];
    for app in &popups {
        assert_draws_at_every_size(app);
        assert_readable(app);
    }
}

#[test]
fn the_title_screen_fits_and_can_be_read() {
    let mut app = Harness::start(Flags::default(), Saved::default());
    insta::assert_snapshot!("title", styled(&app.buffer()));
    for (width, height) in [(60, 16), (80, 24), (120, 36), (200, 55)] {
        assert_readable(app.resize(width, height).shows("Spider Solitaire...").shows("Quit"));
    }
}

#[test]
fn help_shows_the_whole_legend() {
    assert_eq!(legend(Theme::of(&Harness::new().model.settings)).len(), LEGEND_ROWS);
}

#[test]
fn a_box_takes_the_place_of_the_wins_result() {
    let mut app = won_game();
    assert_eq!(app.wait(5000).screen().matches("in 1 move").count(), 1);
    assert!(!app.resize(200, 55).press("Esc").screen().contains("in 1 move"));
}

#[test]
fn both_games_share_a_wide_screen() {
    let mut app = Harness::hangman("forces stumps stones", 8, RoundConfig::default());
    app.press("s z Tab 6 1 d").wait(1000).resize(170, 32);
    insta::assert_snapshot!("side_by_side", styled(&app.buffer()));
    assert_readable(&app);
}
