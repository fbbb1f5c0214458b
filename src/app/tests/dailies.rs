//! The dailies, and the calendar.

use jiff::civil::date;

use crate::app::spider::Start;
use crate::app::testing::Harness;
use crate::app::{Gesture, Msg, hangman, spider};
use crate::data::GameKind;

fn on_day(app: &mut Harness, day: i8) -> &mut Harness {
    app.send(Msg::Today(date(2026, 12, day)))
}

fn todays_deal() -> Msg {
    Msg::Spider(spider::Msg::Start(Start::Daily(None)))
}

#[test]
fn asking_for_a_daily_again_goes_back_to_its_first_try() {
    let mut app = Harness::new();
    let first = app.send(todays_deal()).shows("Daily 2026-12-27").press("d").spider();
    assert_eq!(
        app.press("b").shows("day's result will be a loss").press("y").spider().attempt.daily,
        None
    );
    assert_eq!(app.press("n").send(todays_deal()).spider().attempt.id, first.attempt.id);

    let daily = || Msg::Hangman(hangman::Msg::OpenDaily(None));
    app.send(daily());
    let first = app.press("q z x j k v w b f g h m p y c d l n r s t u a e i o").hangman_play();
    app.shows("Parlour Hangman 2026-12-27:");
    assert_eq!(on_day(app.press("5"), 27).send(daily()).hangman_play(), first);
    assert_eq!(app.records().dailies(GameKind::Hangman).len(), 1);
}

#[test]
fn a_program_left_open_overnight_knows_the_new_day() {
    let mut app = Harness::new();
    on_day(app.send(todays_deal()).press("d"), 28).send(todays_deal()).shows("Daily 2026-12-28");
    app.press("d b y");
    assert_eq!(app.recorded()[0].date, Some(date(2026, 12, 28)));
}

#[test]
fn a_won_daily_has_a_line_to_share_with_the_date_of_its_deal() {
    let mut app = Harness::new();
    app.settings().variant.suits = crate::rules::spider::Suits::One;
    on_day(app.send(todays_deal()).press("s y"), 28);
    while !app.play().visible().is_won() {
        app.press("Enter");
    }
    app.shows("Parlour Spider, 1 suit, 2026-12-27: score").shows("played by");
}

#[test]
fn an_earlier_day_is_played_from_the_calendar_and_marked_as_late() {
    let mut app = Harness::new();
    app.press("Esc").choose("Calendar").shows("Spider dailies, December 2026");
    app.press("Right Up Left")
        .shows("marked as late")
        .press("Enter")
        .shows("Daily 2026-12-19 (late)");
    app.press("d b y Esc").choose("Calendar").shows("19·L").press("Tab PageUp").shows("November");

    let context = app.model.popup_context();
    let body = app.model.popup.as_ref().unwrap().shape(&context).frame(&context).body.area;
    let (x, y) = (body.x + 9, body.y + 1);
    app.point(Gesture::Press, x, y).point(Gesture::Press, x, y).shows("daily 2026-11-03 (late)");
    app.press("Esc").choose("Past games").shows("daily 19 Dec late");
}

#[test]
fn a_daily_that_is_finished_days_later_is_late() {
    let mut app = Harness::new();
    app.settings().variant.suits = crate::rules::spider::Suits::One;
    on_day(app.send(todays_deal()).press("s y"), 29);
    while !app.play().visible().is_won() {
        app.press("Enter");
    }
    app.shows("2026-12-27 (late): score").shows("Today has a new one");
    assert!(app.recorded()[0].daily.unwrap().is_late);
}

#[test]
fn yesterdays_daily_resumes_late_and_says_that_there_is_a_new_one() {
    let mut app = Harness::new();
    on_day(&mut app, 26).send(todays_deal()).press("d");
    Harness::window(&app.home, 1).shows("2026-12-26 (late)").shows("Today has a new one");
}

#[test]
fn the_calendar_shows_a_daily_in_progress() {
    let mut app = Harness::new();
    app.send(todays_deal())
        .press("d n Esc")
        .choose("Calendar")
        .shows("27›")
        .shows("In progress after");
}
