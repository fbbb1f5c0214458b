//! Lines of play: undo loses nothing, because a different move starts a new line.

use crate::app::Gesture;
use crate::app::testing::Harness;
use crate::data::{Aid, GameKind, Toggle};
use crate::rules::spider::Author;

#[test]
fn a_move_after_an_undo_keeps_the_old_line_and_the_same_move_takes_it_again() {
    let mut app = Harness::new();
    app.press("6 1 d u u d u 6 1");
    assert_eq!(
        (app.press("r").moves().as_str(), app.play().game().history.lines().len()),
        ("6-1x1 deal", 2)
    );
}

#[test]
fn the_move_list_shows_where_lines_branch_and_leads_to_each() {
    let mut app = Harness::new();
    app.press("6 1 d u u d d m").shows("Moves, line 2 of 2").shows("1├deal (2/2)");
    assert_eq!(app.press("Right").moves(), "6-1x1 deal");
    assert_eq!(app.press("Up Space").moves(), "deal");
    assert_eq!(app.press("Esc").moves(), "deal deal");

    let frame =
        app.press("m").model.spider.shape().unwrap().frame(&app.model.context(GameKind::Spider));
    let (x, y) = (frame.body.area.x + 3, frame.body.area.y + 1);
    assert_eq!(app.point(Gesture::Press, x, y).moves(), "deal");
    assert_eq!(app.point(Gesture::Press, x, y).press("Enter").moves(), "6-1x1");
}

#[test]
fn one_key_goes_back_before_the_last_new_card_and_one_before_the_last_deal() {
    let mut app = Harness::new();
    app.press(",").shows("No new card").press("6 1 ;").shows("No row");
    assert_eq!(app.press("d 3 7 ;").moves(), "6-1x1");
    assert_eq!(app.press(",").moves(), "");
}

#[test]
fn each_step_knows_who_made_it_and_whether_its_card_had_been_seen() {
    let mut app = Harness::new();
    app.press("d u 6 1 d t Enter");
    let steps = app.play().game().history.played();
    let facts: Vec<_> = steps.iter().map(|(step, _)| (step.author, step.was_seen)).collect();
    assert_eq!(facts, [(Author::Player, false), (Author::Player, true), (Author::Hint, false)]);
}

#[test]
fn a_setting_shows_the_cards_that_have_been_seen_and_counts_as_help() {
    let mut app = Harness::new();
    app.settings()[Toggle::SeenCards] = true;
    assert!(app.press("6 1").spider().is_clean());
    assert!(app.press("u").spider().attempt.aids.contains(&Aid::Seen));
    app.shows("(2♦)");
}

#[test]
fn a_double_click_on_the_stock_deals_one_row() {
    let mut app = Harness::new();
    let stock = app.panes().table.stock();
    let mut click = |pause| app.wait(pause).point(Gesture::Press, stock.x, stock.y).moves();
    assert_eq!([0, 200, 400].map(&mut click), ["deal", "deal", "deal deal"]);
}
