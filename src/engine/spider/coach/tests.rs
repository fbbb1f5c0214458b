use super::*;
use crate::rules::spider::testing::{line, sketch};
use crate::text::spaced;

fn reason(columns: &[&str], moves: &str) -> String {
    Advice::explaining(sketch(columns, 2).visible(), line(moves)).reason
}

fn answer(columns: &[&str], goal: Goal) -> Advice {
    pursue(sketch(columns, 1).visible(), goal)
}

#[test]
fn reasons_name_what_the_plan_does() {
    assert_eq!(
        reason(&["7S 6S 5S 2H", "KD 9S 8S", "KH 3C"], "1-3x1 1-2x3"),
        "Empties column 1 in 2 moves and joins 9-5 of spades."
    );
    assert_eq!(
        reason(&["# 4D", "5C", ""], "1-2x1"),
        "Turns the last card in column 1. That leaves 1 empty column for the new card."
    );
    assert_eq!(reason(&["KS 4D", ""], "1-2x1 deal"), "Fills column 2 to deal a new row.");
}

#[test]
fn reasons_name_the_tactic() {
    let swap = reason(&["KS 9S 8H", "KH 9H 8S", ""], "1-3x1 2-1x1 3-2x1");
    assert!(swap.ends_with("Columns 1 and 2 swap tails by way of column 3."), "{swap}");
    let parking = reason(&["9S 8H", "KH TD", "KS 9C"], "1-3x1 1-2x1 3-2x1");
    assert!(
        parking.ends_with("The 8 of hearts is parked on the 9 of clubs meanwhile."),
        "{parking}"
    );
    let relay = reason(&["9S 8H", "KH TD", ""], "1-3x1 1-2x1 3-2x1");
    assert!(relay.ends_with("The 8 of hearts passes through empty column 3."), "{relay}");
}

#[test]
fn each_goal_is_found_where_it_can_be_had() {
    let moves = |columns, goal| spaced(answer(columns, goal).moves);
    assert_eq!(moves(&["5S 2H", "KD 6C", "KH 3C", "9S"], Goal::EmptyColumn), "1-3x1 1-2x1");
    assert_eq!(moves(&["# 5S 2H", "KD 6C", "KH 3C", "9S"], Goal::TurnCard), "1-3x1 1-2x1");
    assert_eq!(moves(&["KS 6D 5C", "KD 6C", "9S", "9H"], Goal::JoinRuns), "1-2x1");
    assert_eq!(
        moves(&["KS QS JS TS 9S 8S 7S 6S", "KD 5S 4S 3S 2S AS", "9H", "9D"], Goal::CompleteSuit),
        "2-1x5"
    );
    let board = sketch(&["KS 9D 4C", ""], 1);
    let plan = pursue(board.visible(), Goal::PrepareDeal).moves;
    assert_eq!(board.play_all(&plan).unwrap().visible().deals_left(), 0);
}

#[test]
fn a_goal_out_of_reach_gets_an_honest_no() {
    let columns = ["# 5S", "KD 6C"];
    assert!(
        answer(&columns, Goal::EmptyColumn).reason.starts_with("No: you cannot empty a column")
    );
    assert_eq!(
        answer(&columns, Goal::CompleteSuit).reason,
        "No: no suit has all thirteen ranks face up."
    );
}

#[test]
fn goals_are_read_by_keyword_or_as_they_print() {
    for text in ["empty-column", "Empty", "empty a column", "empty_column"] {
        assert_eq!(text.parse(), Ok(Goal::EmptyColumn));
    }
    assert!("fly".parse::<Goal>().unwrap_err().contains("turn-card"));
}
