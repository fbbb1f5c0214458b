//! The companion, which follows a game played elsewhere. Here that game is deal 1, and its cards
//! are typed in as they appear.

use crate::app::spider::CardEntry;
use crate::app::testing::Harness;
use crate::app::{Gesture, Msg};
use crate::data::GameKind;
use crate::rules::spider::Suits;
use crate::rules::spider::testing::numbered;
use crate::text::spaced;

fn typed<'a>(app: &'a mut Harness, cards: &str) -> &'a mut Harness {
    app.press(&spaced(cards.replace(' ', "").chars()))
}

fn asking() -> Harness {
    Harness::new().press("Esc").choose("Spider").choose("Companion").clone()
}

pub fn companion() -> Harness {
    typed(&mut asking(), "8h 10h ah jc 4h 7h qs qc 7c 3s").clone()
}

#[test]
fn the_companion_follows_a_game_card_by_card() {
    let (mut app, mut real) = (companion(), Harness::new());
    assert_eq!(app.play().visible(), numbered(1, Suits::Four).visible());
    typed(app.press("6 1").shows("Which card turned up in column 6?"), "2d");
    let row = spaced(&real.press("6 1 d").spider().game.history.last_step().unwrap().outcome.moved);
    app.press("d").shows("dealt to column 1?").send(Msg::Paste(row));
    assert_eq!(app.play().visible(), real.play().visible());
    assert_eq!(app.press("u u r r").play().visible(), real.play().visible());
    app.press("s").shows("The solver needs every card");
}

#[test]
fn a_hint_can_be_followed_and_asks_for_its_card() {
    let mut app = companion();
    let moves = app.press("t").play().plan().unwrap().remaining().to_vec();
    typed(app.press(&vec!["Enter"; moves.len()].join(" ")).shows("turned up"), "kd");
    assert_eq!(app.moves(), spaced(moves));
}

#[test]
fn an_impossible_card_is_refused_with_the_reason_and_a_slip_can_be_taken_back() {
    let mut app = asking();
    typed(&mut app, "8h 8h 8h").shows("Every 8 of hearts has been seen").shows("column 3?");
    app.press("Backspace").shows("column 2?").press("x").shows("Type the rank first");
    assert_eq!(app.press("Esc").spider(), Harness::new().spider());
}

#[test]
fn a_card_can_be_corrected_later_unless_a_move_depended_on_it() {
    let mut app = companion();
    typed(typed(app.press("6 1"), "9s").press("i").shows("9 of spades in column 6"), "2d");
    assert_eq!(app.play().visible(), Harness::new().press("6 1").play().visible());
    typed(app.press("i Right Right Right Right Right"), "ks")
        .shows("Move 1 could not have been played");
}

#[test]
fn a_card_can_be_clicked() {
    let mut app = asking();
    for label in ["10", "♥"] {
        let frame = app.model.spider.shape().unwrap().frame(&app.model.context(GameKind::Spider));
        let (area, ..) =
            CardEntry::buttons(&frame).find(|(_, text, _)| text.trim() == label).unwrap();
        app.point(Gesture::Press, area.x + 1, area.y);
    }
    app.shows("10♥").shows("column 2?");
}

#[test]
fn two_cards_typed_in_each_others_places_can_be_put_right() {
    let mut app = asking();
    typed(&mut app, "8h 10h ah jc 4h 7h qs qc 7c 3s");
    typed(app.press("d"), "9s 8h 2s qh 3c as 4s ks 6d td");
    typed(app.press("i"), "8h").shows("changed places with the 8 of hearts in column 2");
    let tops = app.play().visible().piles().values().map(|pile| pile.top().unwrap());
    assert_eq!(spaced(tops.take(2)), "8H 9S");

    // Both queens of hearts are in other rows, so the companion asks which one to swap.
    typed(app.press("d"), "qh kd 2d 3d 4d 5d 6d 7d 8d 9d");
    typed(app.press("i Right Up Up"), "qh").choose("The one in column 4");
    let card =
        |column, index| app.play().visible().piles().values().nth(column).unwrap().face_up()[index];
    assert_eq!(spaced([card(1, 0), card(3, 1)]), "QH TH");
}
