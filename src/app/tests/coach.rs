//! The chance to win, the review, the tutor and the lessons, as a player meets them.

use std::sync::LazyLock;

use crate::app::spider::layout::graph_parts;
use crate::app::spider::{Review, Screen};
use crate::app::testing::Harness;
use crate::app::{Effect, Gesture, Model, Msg, spider};
use crate::data::{Aid, Toggle, Write};
use crate::engine::Grade;
use crate::engine::spider::coach::{chance, lessons, percent};
use crate::rules::spider::TypedMove;

/// Returns deal 1 with its review open, after two rows were dealt without a move.
pub fn reviewed() -> Harness {
    // A review takes seconds in a test build, so it is made once.
    static MODEL: LazyLock<Model> = LazyLock::new(|| Harness::new().press("d d v").model.clone());
    Harness { model: MODEL.clone(), ..Harness::new() }
}

fn page(app: &Harness) -> &Review {
    let Screen::Review(review) = &app.model.spider.screen else { panic!("{}", app.screen()) };
    review
}

fn follow_solution(app: &mut Harness) -> &mut Harness {
    app.press("t");
    while let Screen::Exercise(exercise) = &app.model.spider.screen
        && let Some(&next) = exercise.shown_solution().first()
    {
        app.send(Msg::from(spider::Input::Move(TypedMove::Whole(next))));
    }
    app
}

#[test]
fn a_review_marks_the_blunders_shows_both_lines_and_lets_each_be_tried_again() {
    let mut app = reviewed();
    let (game, effects) = (app.shows("at the start").spider(), app.effects.len());
    assert_eq!(game.attempt.aids, [Aid::Hints].into());
    assert_eq!(page(&app).expert, None, "its result would tell of the hidden cards");
    app.shows("Most worth learning")
        .press("Down")
        .shows("Move 1: a blunder, about")
        .shows("▶ Yours");
    let decision = page(&app).decision().unwrap().clone();
    assert_eq!(decision.grade(), Grade::Blunder);
    let [played, better] = decision.comparison.unwrap().ends;
    assert_eq!(app.shows("Dealing too early").shows("cards turned").shown(), played);
    assert_eq!(app.press("y").shows("▶ Better").shown(), better);
    assert_eq!(app.press("Space").shown(), decision.position);

    app.press("Enter").shows("Find a better plan").press("d");
    app.shows("That is a blunder").shows("played in your game");
    follow_solution(&mut app).shows("Right").shows("▶ Your game");
    // The answer stops before it turns a card, because that would reveal a hidden card.
    assert_eq!(app.shown().face_down(), 44);
    app.press("Enter")
        .shows("Find a better plan")
        .press("Esc")
        .shows("Decision 2 of 2")
        .press("Esc Esc");
    let is_job = |effect: &Effect| matches!(effect, Effect::Spawn(..) | Effect::Cancel(_));
    assert!(app.effects[effects..].iter().all(is_job) && app.spider() == game);
}

#[test]
fn the_meter_follows_the_game_and_marks_it_assisted() {
    let mut app = Harness::new();
    app.press("Esc").choose("Spider").choose("Help").press("Esc Esc d").shows("Chance to win");
    let [(_, start), (_, now)] = app.play().chances[..] else { panic!("{}", app.screen()) };
    assert!(now < start && app.spider().attempt.aids == [Aid::Hints].into());
    let shown = percent(chance(&app.shown()));
    app.shows(&shown);
    assert_eq!(app.press("u").play().chances.len(), 1);
}

#[test]
fn the_tutor_stops_only_a_mistake_and_offers_three_ways_to_continue() {
    let mut app = Harness::new();
    app.settings()[Toggle::Tutor] = true;
    assert_eq!(app.press("d").shows("That would be a blunder, about").moves(), "");
    assert!(
        !app.shows("Dealing too early").screen().contains('%'),
        "the meter has the only chance"
    );
    assert_eq!(app.clone().press("Esc").moves(), "");
    assert_eq!(app.clone().press("3 4 p").moves(), "deal");
    assert!(app.clone().press("Enter").play().plan().is_some());
    assert_eq!(app.press("Esc 6 1").moves(), "6-1x1");
}

#[test]
fn the_tutor_objects_to_one_oversight_once() {
    let mut app = Harness::new();
    app.settings()[Toggle::Tutor] = true;
    assert_eq!(app.press("d").shows("That would be").press("p u d").moves(), "deal");
}

#[test]
fn comparing_two_of_the_players_lines_from_the_move_list_counts_as_help() {
    let mut app = Harness::new();
    app.press("6 1 y").shows("no two lines");
    assert!(app.press("u d m").shows("y compare").spider().attempt.aids == [Aid::Undo].into());
    app.press("y").shows("Line 1 turns the card in column 6 instead of dealing");
    assert!(app.spider().attempt.aids.contains(&Aid::Hints));
    assert_eq!(app.press("Esc").shows("Moves, line 2 of 2").moves(), "deal");
}

#[test]
fn a_large_screen_shows_both_ends_and_a_click_chooses_a_line() {
    let mut app = reviewed();
    assert!(!app.press("Down").screen().contains("Better "));
    app.point(Gesture::Press, 5, 5).shows("▶ Better");
    app.resize(140, 40).shows("▶ Better").shows("  Yours").shows("*");
    app.point(Gesture::Press, 100, 8)
        .shows("▶ Better")
        .point(Gesture::Press, 10, 8)
        .shows("▶ Yours");
}

#[test]
fn the_course_runs_from_lesson_to_lesson_and_remembers_them() {
    let mut app = Harness::new();
    let game = app.press("6 1").spider();
    app.press("Esc").choose("Learn Spider").choose("1.");
    for lesson in &lessons()[..2] {
        follow_solution(app.shows(&lesson.goal)).shows("Well done").press("Enter");
    }
    let passed = lessons()[..2].iter().map(|lesson| lesson.id.to_owned()).collect();
    assert!(app.writes().contains(&&Write::Lessons(passed)));
    app.press("Esc").shows("✓").shows(&format!("▶ 3. {}", lessons()[2].title)).press("Esc");
    assert_eq!((app.spider(), app.recorded().len()), (game, 0));
}

#[test]
fn in_a_lesson_the_player_is_told_how_to_move_and_makes_every_move() {
    let mut app = Harness::new();
    app.press("Esc").choose("Learn Spider").choose("1.").shows("To move, choose");
    app.press("t Enter").shows("you make each move");
}

#[test]
fn the_graph_the_wheel_and_the_list_move_through_a_review() {
    let mut app = reviewed();
    let panes = app.resize(100, 36).press("Right").panes();
    let (_, graph) = graph_parts(panes.chance.unwrap());
    assert_eq!(page(app.point(Gesture::Press, graph.right() - 1, graph.y)).index, Some(1));
    assert_eq!(page(app.point(Gesture::WheelUp, 5, 5)).index, Some(0));
    assert_eq!(page(app.press("m").shows("??").press("Down Enter")).index, Some(1));
}

#[test]
fn a_hint_that_is_not_the_obvious_move_can_be_shown_beside_it() {
    let mut app = Harness::new();
    let differs = |app: &Harness| app.play().plan().unwrap().advice().comparison.is_some();
    while !differs(app.press("t")) {
        app.press("p").wait(10_000);
    }
    let (moves, plan) = (app.moves(), app.play().plan().unwrap().remaining().to_vec());
    let end = app.play().visible().preview_end(&plan);
    assert_eq!(app.shows("y why").press("y").shows("▶ Obvious").press("y").shown(), end);
    assert_eq!(app.press("Esc").shows("Hint 1").moves(), moves);
}
