use super::{classic, mystery};
use crate::app::testing::Harness;
use crate::app::{Effect, Msg, hangman};
use crate::rules::hangman::{Dealer, RoundConfig};

fn marks(app: &Harness) -> Vec<&'static str> {
    let hangman::Screen::Review { review, .. } = &app.model.hangman.screen else { panic!() };
    (0..review.guesses()).map(|guess| review.grade(guess).sign()).collect()
}

#[test]
fn each_guess_is_marked_by_what_it_cost() {
    let honest = RoundConfig { dealer: Dealer::Honest, ..RoundConfig::default() };
    assert_eq!(marks(Harness::hangman("stumps", 2, honest).press("s z x 6")), ["", "?", "?"]);
    let mut app = Harness::hangman("stumps", 2, RoundConfig::default());
    app.press("s z x 6");
    assert_eq!(marks(&app), ["", "?", "??"]);
    app.press("PageDown").shows("Guess 2: Z?, a mistake").shows("It gave away 1 miss.");
    app.press("Right Right").shows("Guess 3: X??, a blunder").click_on("1 S").shows("Guess 1: S");

    // X tells the words apart without a miss. A or B could miss, though here it hits.
    let config = RoundConfig { dealer: Dealer::Honest, ..RoundConfig::default() };
    let mut app = Harness::hangman("xya byx", 9, config);
    let keys = if app.round().named_word(0) == "xya" { "a x y 6" } else { "b x y 6" };
    assert_eq!(marks(app.press(keys)), ["?!", "", ""]);
}

#[test]
fn trying_a_guess_again_is_judged_and_changes_nothing() {
    let mut app = Harness::hangman("stumps", 1, RoundConfig::default());
    let before = app.press("s z 6 Right").hangman_play();
    app.effects.clear();
    app.press("Enter").shows("You guessed Z here");
    app.press("x").shows("X risks 1 more miss").press("t").shows("T is as good as any");
    app.press("s").shows("already guessed S").press("1").shows("A best letter is").wait(9000);
    app.press("Esc").shows("Review").press("Esc").shows("You lost");
    assert_eq!(app.hangman_play(), before);
    assert!(
        app.effects.iter().all(|effect| matches!(effect, Effect::Spawn(..) | Effect::Cancel(_)))
    );
}

#[test]
fn a_past_round_is_reviewed_without_touching_the_current_one() {
    let past = classic(1).press("s o").hangman_play();
    let mut app = Harness::hangman("cat dog", 5, RoundConfig::default());
    let current = app.press("c").hangman_play();
    app.send(Msg::Hangman(hangman::Msg::View(Box::new(past)))).shows("guess 1 of 2");
    app.press("z 2 5 Esc Esc").shows("Sorry, no C");
    assert_eq!(app.hangman_play(), current);
}

#[test]
fn viewing_an_unfinished_mystery_does_not_give_it_away() {
    let past = mystery(Dealer::Classic, 5).press("s o").hangman_play();
    let mut app = classic(3);
    app.send(Msg::Hangman(hangman::Msg::View(Box::new(past)))).press("Right");
    assert!(!app.shows("mystery dealer").screen().contains("deny"));
}
