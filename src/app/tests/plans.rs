//! Following a plan, forward and back, and how a long one is listed.

use crate::app::Msg;
use crate::app::spider::{self, PlayMsg};
use crate::app::testing::Harness;
use crate::data::Toggle;
use crate::engine::spider::coach::Advice;
use crate::rules::spider::Author;
use crate::rules::spider::testing::{line, sketch};
use crate::text::spaced;

/// A plan that frees column 1, swaps two tails, relays a sequence and turns a card.
const PLAN: &str = "1-2x1 3-1x1 4-3x1 1-4x1 5-1x1 5-6x1 1-6x1 5-1x1";

pub fn following_a_plan() -> Harness {
    let columns = ["3C", "KC 4D", "KS 9S 8H", "KH 9H 8S", "# JC 6D 5C", "KD 7C", "QD 6H"];
    let mut app = Harness::at(sketch(&columns, 1));
    app.settings()[Toggle::Animations] = false;
    let advice = Advice::explaining(app.play().visible(), line(PLAN));
    app.send(Msg::Spider(spider::Msg::Play(PlayMsg::ShowBetter(advice.moves))));
    app
}

fn moves_done(app: &Harness) -> Option<usize> {
    app.play().plan().map(|plan| plan.done)
}

#[test]
fn undo_and_redo_step_within_a_plan() {
    let mut app = following_a_plan();
    assert_eq!(moves_done(app.press("Enter Enter Enter u")), Some(2));
    assert_eq!(moves_done(app.press("u u")), Some(0));
    assert_eq!(moves_done(app.press("r")), Some(1));
    assert_eq!(app.press("Enter Enter Enter Enter Enter Enter Enter").moves(), PLAN);
    assert_eq!(moves_done(&app), None);
    assert_eq!(moves_done(app.press("u")), Some(7));
}

#[test]
fn a_plan_comes_back_when_a_slip_is_undone_but_not_once_it_is_dismissed() {
    let mut app = following_a_plan();
    assert_eq!(moves_done(app.press("Enter 7 6")), None);
    assert_eq!(moves_done(app.press("u")), Some(1));
    assert_eq!(moves_done(app.press("Esc u r")), None);
}

#[test]
fn a_relay_of_the_plan_can_be_made_in_one_command() {
    let mut app = following_a_plan();
    assert_eq!(moves_done(app.press("Enter Enter Enter Enter 5 6")), Some(7));
    assert_eq!(app.play().game().history.last_step().unwrap().author, Author::Hint);
    assert_eq!(moves_done(app.press("u")), Some(4));
}

#[test]
fn a_plan_shows_its_end_and_plays_a_stage_at_a_time() {
    let mut app = following_a_plan();
    let end = app.play().visible().preview_end(&line(PLAN));
    assert_eq!(app.press("o").shows("End of hint").shown(), end);
    assert_eq!(app.press("e e").moves(), spaced(&line(PLAN)[..7]));
}

#[test]
fn a_long_plan_is_a_list_of_stages_with_the_current_one_marked() {
    let mut app = following_a_plan();
    app.press("Enter").shows("▶ stage 2 of 3: join the hearts and spades");
    app.shows("swap tails of 3 and 4  (first 8♥ 3→1)  relay 6♦-5♣ 5→6");

    app.resize(140, 40).shows("✓ 1. free column 1").shows("▶ 2. join the hearts");
    assert!(app.shows("3. turn the card").panes().history.is_none());
    assert!(app.press("Esc").panes().history.is_some());
}
