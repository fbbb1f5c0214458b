//! How a finished game leads to a rating, habits and practice.

use std::collections::HashSet;

use crate::app::Msg;
use crate::app::spider::{self, Screen};
use crate::app::testing::Harness;
use crate::data::Write;
use crate::engine::spider::coach::lessons;
use crate::engine::spider::players::GREEDY;
use crate::rules::spider::testing::numbered;
use crate::rules::spider::{Game, Move, Suits, TypedMove};
use crate::text::capitalised;

/// Plays a game with the greedy player's moves, and then abandons it.
fn after_a_careless_game() -> Harness {
    let start = numbered(3, Suits::Two);
    let mut app = Harness::playing(Game::starting_from(start.clone(), None));
    app.settings().variant.suits = Suits::Two;
    play(&mut app, &GREEDY.play_out(start).0).press("n y").clone()
}

#[test]
fn a_game_is_reviewed_as_it_ends_and_its_positions_come_back_until_they_are_solved() {
    let mut app = after_a_careless_game();
    let progress = app.records().progress(Suits::Two);
    let open = app.records().missed(Suits::Two, progress.habits[0].kind).count();
    app.press("Esc").choose("Progress").shows("Without undo, you would win about");
    app.press("Enter").shows("You went wrong from here");

    let is_passed = |write: &&Write| matches!(write, Write::Lessons(_));
    for solved in 0..open {
        let Screen::Exercise(exercise) = &app.clone().press("t").model.spider.screen.clone() else {
            panic!()
        };
        let solve = |app: &mut Harness| {
            play(app, exercise.shown_solution()).writes().into_iter().filter(is_passed).count()
        };
        assert_eq!(solve(app.clone().press("t")), solved);
        assert_eq!(solve(&mut app), solved + 1);
        app.press("Enter");
    }
    app.shows("no more of your own").press("Esc").shows(&format!("{open} solved"));
}

#[test]
fn skipping_never_gives_a_position_twice() {
    let mut app = after_a_careless_game();
    let habits = app.records().progress(Suits::Two).habits;
    let row = habits.iter().position(|row| row.habit.count > 1).unwrap();
    app.press("Esc").choose("Progress").press(&("Down ".repeat(row) + "Enter"));
    let mut seen = HashSet::new();
    for _ in 0..habits[row].habit.count {
        assert!(seen.insert(app.shows("You went wrong from here").shown()));
        app.press("n");
    }
    app.shows("no more of your own");
}

#[test]
fn a_lesson_goes_back_to_the_habit_that_opened_it_and_on_to_its_practice() {
    let mut app = after_a_careless_game();
    let kind = app.records().progress(Suits::Two).habits[1].kind;
    let lesson = lessons().iter().find(|lesson| lesson.id == kind.lesson()).unwrap();
    app.settings().variant.suits = Suits::Four;
    app.press("Esc").choose("Progress").press("Down l").shows(&lesson.title);
    play(&mut app, &lesson.tempting).shows("That is a").shows("▶ Yours").press("Enter");
    play(&mut app, &lesson.solution).shows(&lesson.closing).shows("Tempting");
    app.clone().press("Enter").shows(&format!("Practice: {kind}"));
    let row = format!("▶ {}", capitalised(&kind.to_string()));
    app.press("Esc").shows("Your progress with 2 suits").shows(&row).shows("lesson ✓");
}

fn play<'a>(app: &'a mut Harness, moves: &[Move]) -> &'a mut Harness {
    moves
        .iter()
        .fold(app, |app, &next| app.send(Msg::from(spider::Input::Move(TypedMove::Whole(next)))))
}
