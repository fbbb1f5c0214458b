//! Hangman, played by keys and the mouse.

mod cheat_list;
mod review;
mod rounds;

use crate::app::shared::Notice;
use crate::app::testing::Harness;
use crate::app::{Gesture, Msg};
use crate::data::{Key, Toggle};
use crate::rules::hangman::{Dealer, RoundConfig};

const WORDS: &str = "forces stumps stones";

fn classic(lives: usize) -> Harness {
    Harness::hangman(WORDS, lives, RoundConfig::default())
}

fn mystery(dealer: Dealer, lives: usize) -> Harness {
    Harness::hangman(WORDS, lives, RoundConfig { dealer, mystery: true, ..RoundConfig::default() })
}

impl Harness {
    /// Clicks on the first occurrence of `text` on the screen.
    #[track_caller]
    fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.shows(text).screen();
        let (y, row) = screen.lines().enumerate().find(|(_, row)| row.contains(text)).unwrap();
        let x = row[..row.find(text).unwrap()].chars().count();
        self.point(Gesture::Press, x as u16, y as u16)
    }

    /// Returns the text of the ending on screen, joined into one line.
    fn ending_text(&self) -> String {
        let area = self.board_panes().ending;
        let buffer = self.buffer();
        let row =
            |row: ratatui::layout::Rect| row.positions().map(|at| buffer[at].symbol()).collect();
        let rows: Vec<String> = area.rows().map(row).collect();
        crate::text::spaced(rows.iter().flat_map(|row| row.split_whitespace()))
    }
}

#[test]
fn only_a_new_plain_letter_can_cost_a_life() {
    let mut app = classic(3);
    app.press("z z Enter Up Down Left Right 7 8 9 0 Space ! F1 Ctrl-A")
        .send(Msg::Paste("qwxy".into()));
    assert_eq!(app.round().lives_left(), Some(2));
}

#[test]
fn the_arrows_choose_a_letter_that_cannot_be_typed() {
    Harness::hangman("œuf", 6, RoundConfig::default()).shows("arrows");
    let mut app = Harness::hangman("œuf", 1, RoundConfig::default());
    app.press("Right").shows("‹Œ›").shows("Enter guesses Œ");
    assert_eq!(app.press("Enter").round().shown_text('_'), "œ__");
    app.press("Right")
        .shows("‹Q›")
        .press("Down Right")
        .shows("‹S›")
        .press("Enter")
        .shows("You lost");
    app.press("6 Enter Left Enter").shows("Œ is as good as any");

    let mut app = Harness::hangman("œuf", 1, RoundConfig::default());
    app.resize(60, 16).press("Left Left").shows("Enter guesses");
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
    let effects = app.press_ahead("z");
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
    assert_eq!(app.recorded().iter().map(|outcome| outcome.is_won()).collect::<Vec<_>>(), [false]);
}

#[test]
fn a_key_that_is_not_a_guess_costs_nothing_and_says_what_to_do() {
    let mut app = classic(3);
    app.press("é").shows("AZERTY").press("&").shows("Shift").press("ж").shows("layout");
    assert_eq!(app.round().answers(), []);
    let mut french = Harness::hangman("étés fées", 3, RoundConfig::default());
    assert_eq!(french.press("é").round().answers().len(), 1);
}

#[test]
fn a_hint_names_a_letter_and_its_guarantee() {
    classic(6).press("s 1").shows("T: at most 1 more miss").shows(">T<");
}

#[test]
fn every_letter_of_any_alphabet_has_a_key_that_guesses_it() {
    let lists = ["кот дом ёжи", "שלום ילדה", "γάτα ψάρι", "straße", "日本 中国", "ქართული"];
    for (words, (width, height)) in
        lists.into_iter().flat_map(|words| [(words, (80, 24)), (words, (60, 16))])
    {
        let mut app = Harness::hangman(words, 9, RoundConfig::default());
        let panes = app.resize(width, height).board_panes();
        for letter in app.round().lexicon().alphabet() {
            let (_, key) = panes.keyboard.keys.iter().find(|key| key.0 == letter).expect(words);
            let mut app = app.clone();
            assert!(
                app.point(Gesture::Press, key.x, key.y).round().has_guessed(letter),
                "{letter}"
            );
        }
    }
}

#[test]
fn a_click_on_a_key_that_a_notice_covers_guesses_nothing() {
    let mut app = classic(3);
    let keys = app.resize(60, 16).board_panes().keyboard.keys;
    app.model.notice = Some(Notice::refusal("a long notice ".repeat(30)));
    let message = app.board_panes().message;
    let (_, key) = keys.iter().find(|(_, key)| message.contains(key.as_position())).unwrap();
    assert_eq!(app.point(Gesture::Press, key.x, key.y).round().answers(), []);
}

#[test]
fn the_ending_reveals_the_cheating_and_stays_on_screen() {
    let mut app = Harness::hangman("bat cat hat mat rat", 2, RoundConfig::default());
    let ending = app.press("b c x Space Up").wait(5000).ending_text();
    assert!(ending.contains("never had to choose: 3 words still fitted"), "{ending}");
    assert!(ending.contains("2 misses; par 4"), "{ending}");
    let result = app.recorded()[0].hangman().unwrap().clone();
    assert_eq!((result.length, result.misses, result.par), (Some(3), Some(2), Some(4)));
    assert!(ending.contains(&format!("was \"{}\"", result.word.as_ref().unwrap())));

    let ending = classic(3).press("s o t u m p").ending_text();
    assert!(ending.contains("with 3 words, and had only this one left after guess 2"), "{ending}");
}

#[test]
fn a_mystery_keeps_its_secret_until_the_player_answers() {
    let mut app = mystery(Dealer::Classic, 1);
    app.press("s 4 Right").shows("secret");
    assert!(!app.screen().contains("miss "), "{}", app.screen());
    app.press("o").shows("Was the dealer honest?").press("Esc");
    assert!(!app.screen().contains("classic") && !app.ending_text().contains("began with"));
    app.press("6").choose("Cheating").shows("Right: the dealer was classic");
    app.press("6 Right").shows("To deny O");
}

#[test]
fn nothing_runs_or_wakes_once_the_board_is_still() {
    let mut app = classic(3);
    assert!(app.press("s").model.next_wake().is_some());
    assert_eq!(app.press("1 4 Left").wait(1000).model.next_wake(), None);
    app.settings()[Toggle::Animations] = false;
    assert_eq!(app.press("z").model.next_wake(), None);
}
