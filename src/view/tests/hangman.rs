//! Hangman, as it is drawn.

use super::support::{assert_draws_at_every_size, assert_readable};
use crate::app::testing::Harness;
use crate::rules::hangman::RoundConfig;

fn hangman() -> Harness {
    Harness::hangman("forces stumps stones", 8, RoundConfig::default())
}

#[test]
fn hangman_looks_as_it_should() {
    insta::assert_snapshot!("hangman_80x24", hangman().press("s z a").screen());
    insta::assert_snapshot!("hangman_debug", hangman().press("s 4").screen());
    insta::assert_snapshot!(
        "side_by_side",
        hangman().press("s z Tab 6 1 d").wait(500).resize(200, 50).screen()
    );
}

#[test]
fn hangman_draws_at_every_size() {
    assert_draws_at_every_size(hangman().press("s 4"));
    assert_draws_at_every_size(hangman().press("s t u m p 6"));
    assert_draws_at_every_size(&Harness::hangman(&"a".repeat(64), 99, RoundConfig::default()));
}

#[test]
fn hangman_can_be_read_in_every_theme() {
    assert_readable(hangman().press("z s 4"));
}
