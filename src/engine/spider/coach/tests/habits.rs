use crate::engine::spider::coach::lapse::Lapse;
use crate::engine::spider::coach::*;
use crate::rules::spider::Suits;
use crate::rules::spider::testing::{line, sketch};
use crate::text::spaced;

/// The lapse of playing `moves` in a lesson's position, and the line that avoids it.
fn lapse(id: &str, moves: &str, has_peeked: bool) -> Option<(Mistake, String)> {
    let board = lessons().iter().find(|lesson| lesson.id == id).unwrap().board();
    let lapse = Lapse::of(board.visible(), &line(moves), has_peeked)?;
    Some((lapse.kind, spaced(lapse.comparison.whole_second_line())))
}

#[test]
fn a_lapse_names_what_was_given_up_for_nothing() {
    for (id, moves, kind, better) in [
        ("spending-a-space", "6-5x1 1-4x1", Mistake::EmptyColumn, "1-4x1"),
        ("finishing-a-run", "1-3x3", Mistake::MissedRun, "7-3x2 7-3x11"),
        ("building-off-suit", "deal", Mistake::EarlyDeal, "3-1x1 3-2x1"),
        ("before-a-deal", "deal", Mistake::EarlyDeal, "1-8x2 1-10x2 deal"),
        ("joining-first", "4-7x1", Mistake::MissedJoin, "10-7x1 4-10x1"),
        ("which-card", "7-1x1", Mistake::NextTurn, "1-2x1"),
    ] {
        assert_eq!(lapse(id, moves, false), Some((kind, better.into())), "{id}");
        assert_eq!(lapse(id, better, false), None, "{id}");
    }
}

#[test]
fn passing_over_the_card_that_may_empty_a_column_is_a_lapse() {
    let board =
        sketch(&["# 3H", "# # # # 3H", "# # 4S", "# # 9S", "# # 9D", "# # 7C", "# # JC"], 5);
    let lapse = Lapse::of(board.visible(), &line("2-3x1"), false).unwrap();
    assert_eq!((lapse.kind, &lapse.comparison.lines[1]), (Mistake::NextEmpty, &line("1-3x1")));
}

#[test]
fn a_player_who_has_peeked_is_not_judged_by_the_odds_of_the_next_card() {
    assert_eq!(lapse("which-card", "7-1x1", true), None);
    assert!(lapse("joining-first", "4-7x1", true).is_some());
}

#[test]
fn the_habit_that_is_furthest_above_usual_comes_first() {
    let habit = |count| Habit { count, points: 0 };
    let first = |empty_columns| {
        let habits = [(Mistake::NextTurn, habit(30)), (Mistake::MissedRun, habit(3))];
        let habits = habits.into_iter().chain([(Mistake::EmptyColumn, habit(empty_columns))]);
        Habits::from_iter(habits).ranked(Suits::Two, 350)[0].0
    };
    assert_eq!([10, 30].map(first), [Mistake::NextTurn, Mistake::EmptyColumn]);
}

#[test]
fn stored_habits_under_older_names_are_added_up() {
    let text = r#"{"blocked-card":{"count":1,"points":4},"next-move":{"count":2,"points":9}}"#;
    let habits: Habits = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&habits).unwrap(), r#"{"next-turn":{"count":3,"points":13}}"#);
}
