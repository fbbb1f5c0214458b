//! The hint panel, the review and the lessons, as they are drawn.

use super::support::{assert_draws_at_every_size, assert_readable};
use crate::app::testing::Harness;
use crate::app::tests::coach::reviewed;
use crate::app::tests::companion::companion;

#[test]
fn the_coachs_screens_draw_at_every_size_and_can_be_read() {
    let mut meter = Harness::new();
    meter.model.settings.chance = true;
    let mut review = reviewed();
    let screens = [
        meter.press("6 1 t").clone(),
        review.clone(),
        review.clone().press("m").clone(),
        review.press("Down t Space").clone(),
        review.press("Enter d").clone(),
        Harness::new().press("Esc").choose("Learn Spider").choose("3.").press("t").clone(),
        companion().press("d 7 h 9").clone(),
    ];
    for mut app in screens {
        assert_draws_at_every_size(&app);
        assert_readable(&app);
        assert_readable(app.resize(150, 40));
    }
}

#[test]
fn no_move_of_a_plan_is_cut_off_in_the_middle() {
    let mut app = Harness::new();
    app.press("Esc").choose("Learn Spider").choose("5.").press("t");
    for width in 60..90 {
        let screen = app.resize(width, 24).screen();
        let row = screen.lines().find(|line| line.contains("▶ Solution")).unwrap();
        let last = row.trim_end_matches([' ', '…']).rsplit(' ').next().unwrap();
        assert!(last.split('→').map(str::parse::<u8>).filter(Result::is_ok).count() == 2, "{row}");
    }
}
