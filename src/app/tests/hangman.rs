use crate::app::attempt::Aid;
use crate::app::keys::Key;
use crate::app::testing::Table;
use crate::app::{Effect, Msg, update};
use crate::rules::hangman::{Dealer, RoundConfig};
use crate::runtime::desk::settle;
use crate::runtime::jobs::perform;

const WORDS: &str = "forces stumps stones";

fn classic(lives: usize) -> Table {
    Table::hangman(WORDS, lives, RoundConfig::default())
}

#[test]
fn only_a_new_plain_letter_can_cost_a_life() {
    let mut table = classic(3);
    table
        .press("z z Up Down Left Right 7 8 9 0 Space Enter ! F1 Ctrl-A")
        .send(Msg::Paste("qwxy".into()));
    assert_eq!(table.round().lives_left(), Some(2));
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
        let mut table = Table::hangman(
            "ab ba ac ca",
            3,
            RoundConfig { dealer, seed, ..RoundConfig::default() },
        );
        let first = table.press("a").round().clone();
        assert_eq!(*table.press("2 3").round(), first);
        assert_eq!(*table.press("Backspace z 2 a").round(), first);
    }
}

#[test]
fn keys_typed_while_the_dealer_thinks_wait_their_turn() {
    let table =
        Table::hangman(WORDS, 3, RoundConfig { dealer: Dealer::Perfect, ..RoundConfig::default() });
    let (model, effects) = update(table.model, Msg::Key(Key::Char('z')));
    let [Effect::Think(ticket, job)] = &effects[..] else { panic!("{effects:?}") };
    let typed_ahead = ['y', '2', 'x'].map(|typed| Msg::Key(Key::Char(typed)));
    let answer = Msg::Answered(*ticket, perform(job.clone(), &Default::default()).unwrap());
    let model = settle(model, [&typed_ahead[..], &[answer]].concat(), |_| ());
    let missed: String =
        model.hangman.table.unwrap().round().missed().map(|letter| letter.as_char()).collect();
    assert_eq!(missed, "zx");
}

#[test]
fn a_loss_names_a_word_and_stands_even_if_it_is_undone_and_won() {
    let mut table = Table::hangman("stumps", 1, RoundConfig::default());
    table
        .press("s o")
        .shows("You lost")
        .shows("\"stumps\"")
        .press("2 t u m p")
        .shows("You won")
        .press("5");
    assert_eq!(table.recorded().iter().map(|outcome| outcome.won).collect::<Vec<_>>(), [false]);
}

#[test]
fn the_words_show_only_in_the_debug_view() {
    let mut table = classic(3);
    assert!(!table.press("s").screen().contains("stumps"));
    table
        .press("4")
        .shows("Cheat list: 2 words (was 3)")
        .shows("stumps stones")
        .shows("s____s 2 (1)");
    assert_eq!(table.model.hangman.table.unwrap().attempt.aids, [Aid::Debug].into());
}

#[test]
fn the_whole_cheat_list_can_be_scrolled_through() {
    let mut table = Table::new();
    table.model.settings.length = Some(4);
    table.press("Tab 4").shows("abet");
    for _ in 0..20 {
        table.press("PageDown");
    }
    table.shows("zoos");
}

#[test]
fn a_hint_names_a_letter_and_its_guarantee() {
    classic(6).press("s 1").shows("T: at most 1 more miss, and you have 6 lives");
}

#[test]
fn a_mystery_asks_at_the_end_and_then_replays_the_dodges() {
    let mut table =
        Table::hangman(WORDS, 1, RoundConfig { mystery: true, ..RoundConfig::default() });
    assert!(!table.press("s o").shows("Was the dealer honest?").screen().contains("classic"));
    table
        .press("Down Enter")
        .shows("Right: the dealer was classic")
        .press("6 Right")
        .shows("To deny O");
}

#[test]
fn a_length_with_no_words_keeps_the_round_and_says_which_there_are() {
    let mut table = classic(3);
    table.model.settings.length = Some(40);
    table.press("s 5 y").shows("18");
    assert_eq!((table.round().answers().len(), table.recorded().len()), (1, 0));
}
