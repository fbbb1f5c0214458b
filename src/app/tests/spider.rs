use crate::app::spider::{self, Start};
use crate::app::testing::Harness;
use crate::app::{Gesture, Msg};
use crate::data::{Aid, Toggle};
use crate::rules::spider::testing::{endgame, numbered, sketch};
use crate::rules::spider::{Suits, Visible};
use crate::text::spaced;

const KING_TO_TWO: &str = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S";

fn moves_after(columns: &[&str], keys: &str) -> String {
    Harness::at(sketch(columns, 1)).press(keys).moves()
}

fn visible(app: &Harness) -> Visible {
    app.play().visible().clone()
}

#[test]
fn digits_name_a_source_and_a_target_and_the_count_is_inferred() {
    assert_eq!(moves_after(&["9S 8S 7S", "9H"], "1 2"), "1-2x2");
    assert_eq!(moves_after(&["9S 8S 7S", ""], "1 2"), "1-2x3");
    assert_eq!(moves_after(&["9S 8S 7S", ""], "1 Down Down 2"), "1-2x1");
    assert_eq!(moves_after(&["9S 8S 7S", "TH"], "Space Right Space"), "1-2x3");
}

#[test]
fn the_best_target_is_the_same_suit_then_another_then_an_empty_column() {
    assert_eq!(moves_after(&["4D 9S", "", "TH", "TS"], "1 1"), "1-4x1");
    assert_eq!(moves_after(&["4D 9S", "", "TH"], "1 Enter"), "1-3x1");
    assert_eq!(moves_after(&["4D 9S", ""], "1 1"), "1-2x1");
}

#[test]
fn a_mixed_sequence_is_one_command_and_one_undo_but_scores_its_real_moves() {
    let mut app = Harness::at(sketch(&["4D 9S 8H", "TD", ""], 1));
    assert_eq!(app.press("1 2").shows("Score 497").moves(), "1-3x1 1-2x1 3-2x1");
    assert_eq!(app.press("u").moves(), "");
    Harness::at(sketch(&["4D 9S 8H", "TD"], 1)).press("1 2").shows("no room");
}

#[test]
fn a_refusal_says_why() {
    Harness::at(sketch(&["9S", "9H", "9D", ""], 1))
        .press("d")
        .shows("Fill column 4 before dealing");
}

#[test]
fn one_undo_restores_a_move_its_run_and_its_turned_card() {
    let mut app = Harness::at(sketch(&[&format!("# {KING_TO_TWO}"), "# AS"], 1));
    let before = visible(&app);
    assert_eq!(visible(app.press("2 1").shows("Runs 1/8").press("U")), before);
}

#[test]
fn a_win_by_any_means_is_shown_and_recorded_once() {
    let by_moves = || Harness::at(endgame(&[KING_TO_TWO, "AS"], &[]));
    for keys in ["2 1", "s y Enter", "Enter ."] {
        let mut app = by_moves();
        app.press(keys).shows("You won").press("u r u 2 1").shows("You won").press("n");
        assert_eq!(
            app.recorded().iter().map(|outcome| outcome.is_won()).collect::<Vec<_>>(),
            [true],
            "{keys}"
        );
    }
    let mut by_redo = by_moves();
    let won = by_moves().press("2 1 u").spider().game;
    by_redo
        .send(Msg::Spider(spider::Msg::Start(Start::Loaded(Box::new(won)))))
        .press("r")
        .shows("You won");
    assert_eq!(by_redo.recorded()[0].aids, [Aid::File].into());
}

#[test]
fn once_the_last_deal_leaves_an_easy_finish_it_is_offered() {
    let board = endgame(&["KS QS JS"], &["TS 9S 8S 7S 6S 5S 4S 3S 2S AS"]);
    let mut app = Harness::at(board);
    app.press("d").shows("The rest is easy").press("Enter");
    for _ in 0..12 {
        app.wait(100);
    }
    assert_eq!(app.shows("A clean win").recorded().len(), 1);
}

#[test]
fn leaving_a_started_game_asks_first_and_is_one_loss() {
    let mut app = Harness::new();
    assert!(app.press("b n").recorded().is_empty());
    app.press("d n").shows("Abandon").press("n");
    assert!(app.recorded().is_empty());
    app.press("u b y");
    assert_eq!((app.recorded().len(), app.recorded()[0].is_won()), (1, false));
    assert!(app.spider().attempt.aids.contains(&Aid::Replay));
}

#[test]
fn each_kind_of_help_marks_the_attempt() {
    for (keys, aid) in [
        ("d u", Aid::Undo),
        ("t", Aid::Hints),
        ("g Enter", Aid::Hints),
        ("s y", Aid::Solver),
        ("w y", Aid::Solver),
        ("x y x", Aid::Debug),
    ] {
        assert_eq!(Harness::new().press(keys).spider().attempt.aids, [aid].into(), "{keys}");
    }
    let mut app = Harness::new();
    app.settings()[Toggle::Indicator] = true;
    assert_eq!(app.press("6 1").shows("winnable").spider().attempt.aids, [Aid::Solver].into());
}

#[test]
fn when_only_back_and_forth_moves_are_left_the_panel_says_so_and_what_to_do() {
    let mut app = Harness::at(sketch(&["KS 9S 8H", "KH 9D", "AS", "AS", "AH", "AH"], 0));
    app.shows("No useful move left").shows("v review  u undo  w rewind  b restart");
    app.press("1 2 t").shows("No useful move left").press("s").shows("unwinnable: that is proven");
}

#[test]
fn a_plan_is_kept_while_it_is_followed_and_the_hint_key_offers_another() {
    let mut app = Harness::at(sketch(&["# 5S 2H", "QD 6C", "QH 3C"], 0));
    let plan = app.press("t").play().plan().unwrap().advice().clone();
    assert_eq!(spaced(&plan.moves), "1-3x1 1-2x1");
    assert_eq!(app.press("1 3 t").play().plan().unwrap().advice(), &plan);
    assert_eq!(app.press("Enter").moves(), spaced(plan.moves));

    let mut app = Harness::new();
    let first = app.press("t").shows("Hint 1 of").play().plan().cloned().unwrap();
    assert_ne!(app.press("t").shows("Hint 2 of").play().plan().unwrap().advice(), first.advice());
}

#[test]
fn watching_plays_on_until_paused_or_taken_over() {
    let mut app = Harness::at(numbered(2, Suits::One));
    let made = |app: &mut Harness| app.spider().game.board().moves_made();
    assert_eq!(made(app.press("a y").wait(1).wait(500).wait(500)), 3);
    assert_eq!(made(app.press("p").wait(5000).press(".")), 4);
    assert_eq!(made(app.press("p + +").wait(500).wait(100)), 6);
    assert_eq!(made(app.press("1").wait(5000)), 6);
}

#[test]
fn the_solvers_line_plays_out_as_undoable_moves() {
    let mut app = Harness::at(numbered(2, Suits::One));
    let length =
        app.press("s y").shows("winnable").press("p").play().plan().unwrap().remaining().len();
    for _ in 0..length {
        app.wait(500);
    }
    assert_eq!(app.shows("You won").press("u").spider().game.history.cursor(), length - 1);
}

#[test]
fn rewinding_names_the_move_that_lost_the_game() {
    let mut app = Harness::new();
    app.press("d d d d d w y").shows("Rewound").shows("a deal");
    assert!(app.spider().game.history.cursor() < 5);
    app.press("s").shows("is winnable");
}

#[test]
fn with_no_win_the_solver_and_the_indicator_name_the_last_winnable_move() {
    let mut app = Harness::new();
    app.press("d d d d d").clone().press("s y").shows("You could still win at move 3.");
    app.settings()[Toggle::Indicator] = true;
    app.press("Right").shows("You could still win at move 3.");
    assert!(!app.press("u u").shows("winnable").screen().contains("could still"));
}

#[test]
fn the_history_list_jumps_and_escape_comes_back() {
    let mut app = Harness::new();
    assert_eq!(app.press("6 1 d d m Home Down Esc").moves(), "6-1x1 deal deal");
    assert_eq!(app.press("m Home Down Enter").moves(), "6-1x1");
}

#[test]
fn a_deal_number_can_be_typed_and_a_bad_one_changes_nothing() {
    let mut app = Harness::new();
    app.press("Esc")
        .choose("Spider")
        .choose("Enter a game number")
        .press("0 Enter")
        .shows("not a game number")
        .shows("Game #1 ");
    app.press("Backspace 3 8 Enter").shows("Game #38 ");
}

#[test]
fn the_mouse_clicks_drags_and_wheels() {
    let click = |app: &mut Harness, x, y| {
        app.point(Gesture::Press, x, y).point(Gesture::Release, x, y);
    };
    let fresh = || Harness::at(sketch(&["9S 8S 7S", "9H", ""], 1));
    let mut app = fresh();
    click(&mut app, 3, 6);
    click(&mut app, 11, 4);
    assert_eq!(app.moves(), "1-2x2");
    assert_eq!(
        fresh()
            .point(Gesture::Press, 3, 4)
            .point(Gesture::Drag, 12, 10)
            .point(Gesture::Release, 19, 10)
            .moves(),
        "1-3x2"
    );
    assert_eq!(
        fresh()
            .point(Gesture::Press, 3, 3)
            .point(Gesture::WheelDown, 3, 3)
            .point(Gesture::WheelDown, 3, 3)
            .press("3")
            .moves(),
        "1-3x1"
    );
    let mut app = fresh();
    (0..2).for_each(|_| click(&mut app, 3, 4));
    assert_eq!(app.moves(), "1-2x2");
}

#[test]
fn a_key_is_obeyed_in_the_middle_of_an_animation_and_animations_can_be_off() {
    let mut app = Harness::new();
    assert!(app.press("d").play().animation.is_some());
    assert_eq!(app.press("d").wait(400).play().animation, None);
    app.settings()[Toggle::Animations] = false;
    assert_eq!((app.press("d").moves().as_str(), &app.play().animation), ("deal deal deal", &None));
}
