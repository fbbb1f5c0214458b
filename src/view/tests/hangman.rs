//! Hangman, as it is drawn.

use super::support::{assert_draws_at_every_size, assert_readable, styled};
use crate::app::testing::Harness;
use crate::app::{Msg, hangman};
use crate::data::{GameKind, Picture, ThemeName};
use crate::rules::hangman::{Dealer, Game, Language, Lexicon, Round, RoundConfig, Spelling};

fn after(keys: &str) -> Harness {
    let words = "forces stumps stones stamps slopes shapes skates";
    let mut app = Harness::hangman(words, 4, RoundConfig::default());
    app.press(keys).wait(1000);
    app
}

fn gentle(keys: &str) -> Harness {
    let mut app = after(keys);
    app.settings().picture = Picture::Gentle;
    app
}

fn screens() -> [(&'static str, Harness); 8] {
    [
        ("hangman_board", after("s z a 1")),
        ("hangman_gentle", gentle("s z a")),
        ("hangman_families", after("s 4 Right Right")),
        ("hangman_letters", after("s 4 Right Down")),
        ("hangman_lost", after("s z x q j")),
        ("hangman_won", after("s a o t u m p")),
        ("hangman_review", after("s z x q j 6 Right")),
        ("hangman_practice", after("s z x q j 6 Right Enter t")),
    ]
}

#[test]
fn hangman_looks_as_it_should() {
    for (name, app) in screens() {
        insta::assert_snapshot!(name, styled(&app.buffer()));
    }
    let mut ascii = after("s z a");
    ascii.settings().theme = ThemeName::Ascii;
    insta::assert_snapshot!("hangman_ascii", ascii.screen());
}

#[test]
fn hangman_can_be_read_in_every_theme() {
    for (_, app) in screens() {
        assert_readable(&app);
    }
    assert_readable(after("s 4 Right Right Enter ж").resize(60, 16));
}

#[test]
fn hangman_draws_at_every_size() {
    for app in [after("s z"), gentle("s z x q j"), after("s 4"), after("s z x q j 6")] {
        assert_draws_at_every_size(&app);
    }
    let mut ascii = gentle("s z");
    ascii.settings().ascii = Some(true);
    assert_draws_at_every_size(&ascii);
}

#[test]
fn a_phrase_has_a_gap_and_the_keyboard_has_the_letters_of_its_language() {
    let spelling = Spelling { language: Language::Turkish, ..Spelling::default() };
    let lexicon = Lexicon::new(["ilk ay-ın\tof the first month"], spelling).unwrap();
    let config = RoundConfig { dealer: Dealer::Honest, ..RoundConfig::default() };
    let mut app = Harness::new();
    let game = Game::new(Round::new(&lexicon, Some(6)), config);
    app.send(Msg::Hangman(hangman::Msg::Begin(Box::new(game))));
    app.settings().theme = ThemeName::Mono;
    app.shows("Clue: of the first month").shows("[İ]").shows("[I]").shows("[Ş]");
    let word = app.board_panes().word;
    let steps: Vec<_> = word.places.windows(2).map(|pair| pair[1].x - pair[0].x).collect();
    assert!(steps[2] > steps[1] && word.signs[1].0 == '-', "{steps:?}");
    app.press("i l k a y ı n").shows("You won").shows("ilk ay-ın: of the first month");
}

#[test]
fn the_longest_words_and_the_most_lives_fit_on_every_screen() {
    let most_letters: String = ('一'..).take(64).collect();
    for word in ["ab".repeat(32), most_letters, "abc_de-f".repeat(8)] {
        let mut app = Harness::hangman(&word, 99, RoundConfig::default());
        for (width, height) in [(60, 16), (80, 24), (160, 16), (200, 55)] {
            let panes = app.resize(width, height).board_panes();
            let body = app.model.context(GameKind::Hangman).body().unwrap();
            let tiles = &panes.word.places;
            assert!(
                tiles.len() == word.matches(char::is_alphabetic).count()
                    && tiles.iter().all(|tile| body.union(*tile) == body)
            );
            assert!(!panes.keyboard.keys.is_empty(), "{}", app.screen());
            let first = word.chars().next().unwrap().to_string();
            app.press(&first).press("4").shows("Cheat list").press("Right").shows("words with it");
            app.press("4 2");
        }
    }
}
