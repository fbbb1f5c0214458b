use strum::VariantArray;

use crate::engine::Grade;
use crate::engine::budget::{Cancel, Stopped};
use crate::engine::spider::coach::lessons::GoalSearch;
use crate::engine::spider::coach::*;
use crate::engine::spider::players::GREEDY;
use crate::rules::spider::testing::{column, line};
use crate::rules::spider::{Move, Suits, Visible};

fn lesson(id: &str) -> &'static Lesson {
    lessons().iter().find(|lesson| lesson.id == id).unwrap()
}

fn manoeuvres() -> impl Iterator<Item = &'static Lesson> {
    lessons().iter().filter(|lesson| !lesson.is_choice())
}

#[test]
fn the_coach_marks_the_tempting_line_of_every_choice_and_prefers_its_solution() {
    for lesson in lessons().iter().filter(|lesson| lesson.is_choice()) {
        let graded = |moves| grade_line(lesson.board().visible(), moves, &[]);
        let (tempting, solution) = (graded(&lesson.tempting), graded(&lesson.solution));
        assert!(tempting.grade() > Grade::None && tempting.mistake().is_some(), "{}", lesson.id);
        assert_eq!(tempting.better(), lesson.solution, "{}", lesson.id);
        assert!(solution.fault.is_none() && solution.lapse.is_none(), "{}", lesson.id);
    }
}

#[test]
fn every_kind_of_mistake_leads_to_a_lesson_that_tempts_the_player_to_make_it() {
    for &kind in Mistake::VARIANTS {
        let lesson = lesson(kind.lesson());
        let tempting = grade_line(lesson.board().visible(), &lesson.tempting, &[]);
        assert_eq!(tempting.mistake().unwrap().0, kind);
    }
}

#[test]
fn every_solution_reaches_its_goal_with_its_last_move() {
    for lesson in manoeuvres() {
        let mut board = lesson.board();
        for &next in &lesson.solution {
            assert!(!lesson.is_reached(board.visible()), "{}", lesson.id);
            assert!(!lesson.is_out_of_reach(&board), "{}", lesson.id);
            board = board.play(next).unwrap().0;
        }
        assert!(lesson.is_reached(board.visible()), "{}", lesson.id);
    }
}

#[test]
fn the_words_of_every_lesson_fit_a_small_screen() {
    for lesson in lessons() {
        assert!(textwrap::wrap(&lesson.text, 76).len() <= 3, "{}", lesson.id);
        assert!(lesson.goal.len() <= 70 && lesson.closing.len() <= 76, "{}", lesson.id);
    }
}

/// Whether a move uses the technique that a lesson teaches.
fn is_technique(id: &str, position: &Visible, next: Move) -> bool {
    let Move::Shift { from, to, count } = next else { return false };
    let (source, target) = (position.pile(from), position.pile(to));
    let leaves_a_fit = count < source.sequence().len();
    match id {
        "rules" => target.top().is_some_and(|top| top.suit != source.run()[0].suit),
        "empty-columns" => target.is_empty(),
        "relaying" | "swapping-tails" => leaves_a_fit && target.is_empty(),
        "parking" => leaves_a_fit && !target.is_empty(),
        "splitting" => count < source.run().len(),
        // Column 3 starts empty, so cards leave it only if it was used for parking before it was
        // filled.
        "preparing-a-deal" => from == column(3),
        _ => panic!("say what {id} teaches"),
    }
}

#[test]
fn no_goal_can_be_reached_without_its_technique() {
    for lesson in manoeuvres() {
        let without = |position: &Visible, next| !is_technique(lesson.id, position, next);
        assert_eq!(
            lesson.search_for_goal(&lesson.board(), 5000, without),
            GoalSearch::Impossible,
            "{}",
            lesson.id
        );
    }
}

#[test]
fn any_way_to_the_goal_counts_and_a_spoilt_lesson_is_noticed() {
    let swapping = lesson("swapping-tails");
    let other_way = swapping.board().play_all(&line("2-3x2 1-2x2")).unwrap();
    assert_eq!(swapping.solution_from(&other_way), Some(line("3-1x2")));
    let relaying = lesson("relaying");
    assert!(relaying.is_out_of_reach(&relaying.board().play_all(&line("4-3x1")).unwrap()));
}

#[test]
fn in_practice_the_hint_is_right_and_the_obvious_plan_is_a_mistake() {
    let cancel = Cancel::default();
    let board = practice_position(1, Suits::Four, &cancel).unwrap();
    let position = board.visible();
    assert_eq!((board.check_invariants(), board.unknown_cards()), (Ok(()), 0));
    assert_eq!(grade_line(position, &advise(position)[0].moves, &[]).loss, 0.0);
    assert!(grade_line(position, &(GREEDY.plan)(position), &[]).grade() >= Grade::Mistake);
    cancel.raise();
    assert_eq!(practice_position(1, Suits::Four, &cancel), Err(Stopped));
}
