//! Leaving a game, finding it again, and the records.

use crate::app::spider::{self, Start};
use crate::app::testing::Harness;
use crate::app::{Flags, Msg};
use crate::data::{Aid, Outcome, Saved, Toggle};
use crate::rules::spider::testing::{endgame, sketch};
use crate::rules::spider::{DealNumber, Game, Suits};

fn open(start: Start) -> Msg {
    Msg::Spider(spider::Msg::Start(start))
}

fn deal(number: u32) -> Start {
    Start::Numbered(DealNumber::new(number).unwrap())
}

fn two_moves_from_a_win() -> Game {
    Game::starting_from(endgame(&["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", "2S", "AS"], &[]), None)
}

#[test]
fn a_command_that_describes_the_game_in_progress_resumes_it() {
    let mut app = Harness::new();
    let file = app.press("6 1").spider().game;
    let describes =
        |app: &Harness, start: Start| start.describes(&app.spider(), &app.model.settings);
    assert!(describes(app.press("d d"), deal(1)) && describes(&app, Start::Loaded(Box::new(file))));
    assert!(!describes(&app, deal(2)) && !describes(&app, Start::Random));

    app.settings()[Toggle::Winnable] = true;
    app.settings().variant.suits = Suits::One;
    assert!(describes(app.send(open(Start::Random)).press("d"), Start::Random));
}

#[test]
fn a_new_game_says_where_the_old_game_went() {
    for start in [deal(2), Start::Random] {
        let mut app = Harness::new();
        app.press("6 1 d d").send(open(start)).shows("Past games").shows("counts as a loss");
        assert_eq!(app.moves(), "");
        app.press("Esc").choose("Past games").shows("2026-12-27").shows("#1 ").shows("left");
        assert_eq!(app.press("t").moves(), "6-1x1 deal deal");
    }
}

#[test]
fn a_game_that_was_left_is_a_loss_until_it_is_taken_up_and_won() {
    let mut app = Harness::playing(two_moves_from_a_win());
    let outcomes = |app: &Harness| {
        app.records().results().iter().map(|result| result.outcome.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(outcomes(app.press("2 1 n y")), ["left"]);
    app.press("Esc").choose("Past games").press("t 3 1");
    assert_eq!(outcomes(app.shows("Your first clean win")), ["won"]);
    assert_eq!(outcomes(app.press("u u n")), ["won"]);
}

#[test]
fn stepping_through_a_past_game_leaves_the_current_one_alone() {
    let mut app = Harness::new();
    let current = app.press("6 1 d n y d").spider();
    app.press("Esc").choose("Past games").press("Down Enter").shows("Move 0 of 2");
    app.press("Right Right Right").shows("Move 2 of 2").press("d 1 2 n Esc");
    assert_eq!((app.is_at_table(), app.spider()), (true, current));
}

#[test]
fn a_result_of_the_first_format_is_listed_and_says_that_it_has_no_moves() {
    let mut app = Harness::new();
    let records = include_str!("../../../tests/fixtures/home-1/records.jsonl");
    std::fs::write(app.home.path().join("records.jsonl"), records).unwrap();
    app.press("Esc").choose("Past games").shows("Spider").shows("Hangman");
    app.press("Enter").shows("Only the result of that game was kept");
}

#[test]
fn a_win_is_compared_with_the_previous_best() {
    let mut app = Harness::playing(two_moves_from_a_win());
    app.press("2 1").wait(9000).press("3 1 n");
    let mut again = Harness::playing(two_moves_from_a_win());
    (again.home, again.store) = (app.home.clone(), app.store.clone());
    again.model.spider.play.playthrough.attempt.id = 7;
    again
        .press("2 1")
        .wait(5000)
        .press("3 1")
        .shows("A new best clean time! It was 0:09")
        .shows("2 wins in a row");
}

#[test]
fn a_first_run_stays_on_the_title_until_a_game_is_chosen() {
    let mut app = Harness::start(Flags::default(), Saved::default());
    app.shows("Cheating Hangman")
        .press("Esc")
        .choose("Hangman")
        .press("Esc")
        .choose("Help")
        .press("Esc");
    assert!(app.model.is_on_title() && app.effects.is_empty() && !app.screen().contains("Stock"));
    app.choose("Spider").shows("How many suits?").press("Enter").shows("1 suit");
    assert_eq!(app.press("n").model.popup, None);
}

#[test]
fn on_a_wide_screen_the_other_game_appears_only_once_it_has_been_opened() {
    let mut app = Harness::new();
    assert!(
        !app.resize(200, 50).screen().contains(" Hangman ")
            && app.model.hangman.session().is_none()
    );
    app.settings().length = Some(14);
    app.press("Tab Tab").shows(" Hangman ").shows(" Spider ");
}

#[test]
fn reviewing_a_game_that_was_left_counts_as_help_before_or_after_it_is_taken_up() {
    for (first, second) in [("v", "t"), ("t", "v")] {
        let mut app = Harness::new();
        app.press("d n y Esc").choose("Past games").press(first);
        if !app.is_at_table() {
            app.press("Esc");
        }
        app.press("Esc").choose("Past games").press(second);
        assert_eq!(app.spider().attempt.aids, [Aid::Hints].into(), "{first} {second}");
    }
}

#[test]
fn a_win_by_the_program_is_counted_apart_even_if_the_player_makes_its_moves_by_hand() {
    for (keys, is_by_hand, program) in [
        ("s y Enter Enter", false, "solver"),
        ("a y . .", false, "expert"),
        ("t Enter Enter", false, "hints"),
        ("s y", true, "solver"),
        ("t", true, "hints"),
    ] {
        let mut app = Harness::playing(two_moves_from_a_win());
        app.press(keys);
        if is_by_hand {
            let plan = app.play().plan().unwrap().remaining().to_vec();
            app = Harness::window(&app.press("Esc").home, 1);
            for next in plan {
                app.send(Msg::from(spider::Input::Move(next.to_string().parse().unwrap())));
            }
        }
        app.shows("played for you").press("v Esc");
        let (records, expected) = (app.records(), format!("won by {program}"));
        let summary = *records.summaries().values().next().unwrap();
        assert_eq!((summary.all.wins, summary.all.best_score, summary.streak.best), (0, None, 0));
        assert_eq!(summary.won_by_program, 1);
        assert_eq!(records.results()[0].spider().unwrap().error_rate, None);
        app.press("Esc").choose("Past games").shows(&expected);
    }
}

#[test]
fn only_the_first_try_at_a_deal_is_clean() {
    for first_try in ["x y", "6 1"] {
        let mut app = Harness::new();
        app.press(first_try).send(open(deal(2)));
        assert!(app.spider().is_clean());
        assert_eq!(app.send(open(deal(1))).spider().attempt.aids, [Aid::Replay].into());
        assert_eq!(app.records().results().len(), usize::from(first_try == "6 1"));
    }
    let mut app = Harness::new();
    assert!(app.send(open(deal(2))).send(open(deal(1))).spider().is_clean());
    // Playing the second try counts as help with the first.
    app.press("6 1 b y d Esc").choose("Past games").press("Down t");
    assert_eq!((app.moves().as_str(), app.spider().is_clean()), ("6-1x1", false));
}

#[test]
fn a_slip_of_the_finger_does_not_spoil_a_clean_game() {
    for key in ["x", "a", "s", "w"] {
        let mut app = Harness::playing(two_moves_from_a_win());
        assert!(app.press(key).shows("will not be clean").press("n").spider().is_clean());
        assert!(!app.press(key).press("y").spider().is_clean());
        assert!(app.press(key).model.popup.is_none());
    }
}

#[test]
fn reviewing_a_game_again_adds_nothing_to_the_records() {
    let mut app = Harness::new();
    app.press("d n y");
    let mut review = || {
        app.press("Esc").choose("Past games").press("v Esc");
        std::fs::read_to_string(app.home.path().join("records.jsonl")).unwrap()
    };
    assert_eq!(review(), review());
    assert!(app.records().results()[0].spider().unwrap().error_rate.is_some());
}

#[test]
fn a_peek_at_a_deal_with_four_suits_counts_as_help_with_the_same_deal_in_one_suit() {
    let mut app = Harness::new();
    app.press("x y").settings().variant.suits = Suits::One;
    assert_eq!(app.send(open(deal(1))).spider().attempt.aids, [Aid::Replay].into());
}

#[test]
fn a_game_that_was_undone_to_its_start_is_recorded_and_reviewed_at_its_furthest() {
    let mut app = Harness::new();
    app.press("6 1 d d u u u d u n y");
    assert_eq!((app.recorded()[0].outcome, app.recorded()[0].moves), (Outcome::GivenUp, 3));
    app.press("Esc").choose("Past games").press("v");
    let spider::Screen::Review(review) = &app.model.spider.screen else { panic!() };
    assert_eq!(review.analysis.steps.len(), 3);
}

#[test]
fn a_game_that_is_given_up_at_a_dead_end_is_lost() {
    let mut app = Harness::at(sketch(&["KS 9S 8H", "KH 9D", "AS", "AS", "AH", "AH"], 0));
    app.press("1 2 n y Esc").choose("Past games").shows("lost");
    assert_eq!(app.recorded()[0].outcome, Outcome::Lost);
}
