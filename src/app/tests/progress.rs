//! From a game that has ended to a level, habits and practice.

use crate::app::Msg;
use crate::app::spider::{self, Screen};
use crate::app::testing::Harness;
use crate::data::Write;
use crate::engine::spider::players::ladder::RUNGS;
use crate::rules::spider::testing::numbered;
use crate::rules::spider::{Game, Suits, TypedMove};

/// The first moves of a careless game, which has been left.
fn after_a_careless_game() -> Harness {
    let start = numbered(3, Suits::Two);
    let mut app = Harness::playing(Game::starting_from(start.clone(), None));
    app.settings().variant.suits = Suits::Two;
    for next in RUNGS[0].play_out(start).0.into_iter().take(40) {
        app.send(Msg::Spider(spider::Msg::Move(TypedMove::Whole(next))));
    }
    app.press("n y").clone()
}

#[test]
fn a_game_is_reviewed_as_it_ends_and_its_positions_come_back_until_they_are_solved() {
    let mut app = after_a_careless_game();
    let progress = app.records().progress(Suits::Two).unwrap();
    let open = app.records().missed(Suits::Two, progress.habits[0].0).count();
    app.press("Esc").choose("Progress").shows("You find about").shows("Level, by game");
    app.clone().press("l").shows("Lesson");
    app.press("Enter").shows("You went wrong from here");

    let is_passed = |write: &&Write| matches!(write, Write::Lessons(_));
    for solved in 0..open {
        let Screen::Exercise(exercise) = &app.clone().press("t").model.spider.screen.clone() else {
            panic!()
        };
        let solve = |app: &mut Harness| {
            for &next in exercise.shown_solution() {
                app.send(Msg::Spider(spider::Msg::Move(TypedMove::Whole(next))));
            }
            app.writes().into_iter().filter(is_passed).count()
        };
        assert_eq!(solve(app.clone().press("t")), solved);
        assert_eq!(solve(&mut app), solved + 1);
        app.press("Enter");
    }
    app.shows("None of your own is left");
}
