//! Menus, prompts and pages, as they are drawn.

use super::spider::won_game;
use super::support::{assert_draws_at_every_size, assert_readable};
use crate::app::testing::Harness;

#[test]
fn records_look_as_they_should() {
    insta::assert_snapshot!("records", won_game().press("Esc").choose("Records").screen());
}

#[test]
fn overlays_draw_at_every_size_and_can_be_read() {
    let overlays = [
        Harness::new().press("?").clone(),
        Harness::new().press("Esc").clone(),
        Harness::new().press("Esc").choose("Spider").choose("Open a game file").clone(),
        won_game().press("Esc").choose("Records").clone(),
    ];
    for app in &overlays {
        assert_draws_at_every_size(app);
        assert_readable(app);
    }
}
