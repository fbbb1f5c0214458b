//! The hint panel, the review and the lessons, as they are drawn.

use super::support::{assert_draws_at_every_size, assert_readable, styled};
use crate::app::testing::Harness;
use crate::app::tests::coach::reviewed;
use crate::app::tests::companion::companion;
use crate::app::tests::plans::following_a_plan;
use crate::data::Toggle;

fn lesson(number: &str) -> Harness {
    Harness::new().press("Esc").choose("Learn Spider").choose(number).clone()
}

#[test]
fn the_coachs_screens_look_as_they_should() {
    let screens = [
        ("hint", Harness::new().press("t").clone()),
        ("review", reviewed().press("Down").clone()),
        ("try_again", reviewed().press("Down Enter").clone()),
        ("lesson", lesson("3.").press("t").clone()),
        ("companion", companion().press("d 7 h 9").clone()),
    ];
    for (name, mut app) in screens {
        for (width, height) in [(80, 24), (120, 36)] {
            let buffer = app.wait(1000).resize(width, height).buffer();
            insta::assert_snapshot!(format!("{name}_{width}x{height}"), styled(&buffer));
        }
    }
}

#[test]
fn the_coachs_screens_draw_at_every_size_and_can_be_read() {
    let mut meter = Harness::new();
    meter.settings()[Toggle::Chance] = true;
    let mut tutor = Harness::new();
    tutor.settings()[Toggle::Tutor] = true;
    let mut review = reviewed();
    let screens = [
        meter.press("6 1 t").clone(),
        following_a_plan().press("Enter").clone(),
        review.clone(),
        review.clone().press("m").clone(),
        review.clone().press("Down").clone(),
        tutor.press("d").clone(),
        Harness::new().press("6 1 u d y").clone(),
        review.press("Down t Space").clone(),
        review.press("Enter d").clone(),
        lesson("3.").press("t").clone(),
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
    let mut app = lesson("5.");
    app.press("t");
    for width in 60..90 {
        let screen = app.resize(width, 24).screen();
        let row = screen.lines().find(|line| line.contains("▶ Solution")).unwrap();
        let last = row.trim_end_matches([' ', '…', ')']).rsplit(' ').next().unwrap();
        assert!(last.split('→').map(str::parse::<u8>).filter(Result::is_ok).count() == 2, "{row}");
    }
}
