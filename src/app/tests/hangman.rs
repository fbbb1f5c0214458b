use crate::app::shared::keys::Key;
use crate::app::shared::playthrough::Aid;
use crate::app::testing::Harness;
use crate::app::{Msg, update};
use crate::rules::hangman::{Dealer, RoundConfig};

const WORDS: &str = "forces stumps stones";

fn classic(lives: usize) -> Harness {
    Harness::hangman(WORDS, lives, RoundConfig::default())
}

#[test]
fn only_a_new_plain_letter_can_cost_a_life() {
    let mut app = classic(3);
    app.press("z z Up Down Left Right 7 8 9 0 Space Enter ! F1 Ctrl-A")
        .send(Msg::Paste("qwxy".into()));
    assert_eq!(app.round().lives_left(), Some(2));
}

#[test]
fn caps_lock_plays_the_same() {
    let typed = |letter| classic(3).send(Msg::Key(Key::Char(letter))).round().clone();
    assert_eq!(typed('S'), typed('s'));
}

#[test]
fn undoing_a_guess_and_making_it_again_gets_the_same_answer() {
    for (dealer, seed) in
        Dealer::ALL.into_iter().flat_map(|dealer| (0..8).map(move |seed| (dealer, seed)))
    {
        let mut app = Harness::hangman(
            "ab ba ac ca",
            3,
            RoundConfig { dealer, seed, ..RoundConfig::default() },
        );
        let first = app.press("a").round().clone();
        assert_eq!(*app.press("2 3").round(), first);
        assert_eq!(*app.press("Backspace z 2 a").round(), first);
    }
}

#[test]
fn keys_typed_while_the_dealer_thinks_wait_their_turn() {
    let config = RoundConfig { dealer: Dealer::Perfect, ..RoundConfig::default() };
    let mut app = Harness::hangman(WORDS, 3, config);
    let effects;
    (app.model, effects) = update(app.model, Msg::Key(Key::Char('z')));
    assert_eq!(app.press("y 2 x").round().answers(), []);
    app.settle((app.model.clone(), effects));
    let missed: String = app.round().missed().map(|letter| letter.as_char()).collect();
    assert_eq!(missed, "zx");
}

#[test]
fn a_loss_names_a_word_and_stands_even_if_it_is_undone_and_won() {
    let mut app = Harness::hangman("stumps", 1, RoundConfig::default());
    app.press("s o")
        .shows("You lost")
        .shows("\"stumps\"")
        .press("2 t u m p")
        .shows("You won")
        .press("5");
    assert_eq!(app.recorded().iter().map(|outcome| outcome.won).collect::<Vec<_>>(), [false]);
}

#[test]
fn the_words_show_only_in_the_debug_view() {
    let mut app = classic(3);
    assert!(!app.press("s").screen().contains("stumps"));
    app.press("4")
        .shows("Cheat list: 2 words (was 3)")
        .shows("stumps stones")
        .shows("s____s 2 (1)");
    assert_eq!(app.model.hangman.table.unwrap().play.attempt.aids, [Aid::Debug].into());
}

#[test]
fn the_whole_cheat_list_can_be_scrolled_through() {
    let mut app = Harness::new();
    app.model.settings.length = Some(4);
    app.press("Tab 4").shows("abet");
    for _ in 0..20 {
        app.press("PageDown");
    }
    app.shows("zoos");
}

#[test]
fn a_hint_names_a_letter_and_its_guarantee() {
    classic(6).press("s 1").shows("T: at most 1 more miss, and you have 6 lives");
}

#[test]
fn a_mystery_asks_at_the_end_and_then_replays_the_dodges() {
    let mut app =
        Harness::hangman(WORDS, 1, RoundConfig { mystery: true, ..RoundConfig::default() });
    assert!(!app.press("s o").shows("Was the dealer honest?").screen().contains("classic"));
    app.choose("Cheating")
        .shows("Right: the dealer was classic")
        .press("6 Right")
        .shows("To deny O");
}

#[test]
fn a_length_with_no_words_keeps_the_round_and_says_which_there_are() {
    let mut app = classic(3);
    app.model.settings.length = Some(40);
    app.press("s 5 y").shows("18");
    assert_eq!((app.round().answers().len(), app.recorded().len()), (1, 0));
}
