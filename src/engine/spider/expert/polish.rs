//! Making a plan easier for a person to follow, without changing what it achieves.

use super::shortcut::shortcut;
use crate::engine::spider::shorten::shorten_plan;
use crate::rules::spider::{Column, Move, Visible};

/// Removes the detours from a line that the search found. Only the line's last move may turn a card
/// or finish a run.
pub fn without_detours(start: &Visible, line: &[Move]) -> Vec<Move> {
    let mut line = shorten_plan(start, &shortcut(start, &shorten_plan(start, line)));
    if let Some((last, earlier)) = line.split_last_mut() {
        *last = turn_in_suit(&start.preview_end(earlier), *last).unwrap_or(*last);
    }
    line
}

/// If `played` turns a card by moving onto another suit, finds a move onto the same suit that turns
/// the same card. The run can still go to the other place afterwards, so the network sees no
/// difference and may pick either.
fn turn_in_suit(before: &Visible, played: Move) -> Option<Move> {
    let Move::Shift { from, to, count } = played else { return None };
    let suit = |column| before.pile(column).top().map(|card| card.suit);
    let only_turns = |shift: &Move| {
        before.preview(*shift).is_ok_and(|after| {
            after.turning_column() == Some(from) && after.removed() == before.removed()
        })
    };
    let better = Column::all().filter(|&other| suit(other) == suit(from) && suit(to) != suit(from));
    better.map(|to| Move::Shift { from, to, count }).find(only_turns)
}

/// Reorders a plan so that each run is finished as early as possible. Any move that works just as
/// well after the run has left the table is postponed until then.
pub fn finish_runs_early(start: &Visible, mut plan: Vec<Move>) -> Vec<Move> {
    let mut first = 0;
    loop {
        let position = start.preview_end(&plan[..first]);
        let finishes = |after: Visible| after.removed() != position.removed();
        let Some(lead) = position.preview_all(&plan[first..]).position(finishes) else {
            return plan;
        };
        let needed = postpone_moves(&position, &mut plan[first..=first + lead]);
        // Cards that were parked only for the postponed moves can go straight to their destination.
        let to_run = shorten_plan(&position, &plan[first..first + needed]);
        plan.splice(first..first + needed, to_run.iter().copied());
        first += to_run.len();
        // If the run uncovers a card, the plan ends there, so that the next plan can use the card.
        if start.preview_end(&plan[..first]).turning_column().is_some() {
            plan.truncate(first);
        }
    }
}

/// Reorders `line`, whose last move finishes a run, so that every move that can wait comes after
/// that move. The line still ends in the same position. Returns the number of moves up to and
/// including the one that finishes the run.
fn postpone_moves(start: &Visible, line: &mut [Move]) -> usize {
    let (end, mut needed) = (start.preview_end(line), line.len());
    for index in (0..line.len() - 1).rev() {
        let mut reordered = line.to_vec();
        reordered[index..needed].rotate_left(1);
        let positions: Vec<Visible> = start.preview_all(&reordered).collect();
        let first_change = positions.iter().position(|after| after.has_advanced_from(start));
        if positions.get(line.len() - 1) == Some(&end) && first_change == Some(needed - 2) {
            line.copy_from_slice(&reordered);
            needed -= 1;
        }
    }
    needed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::spider::testing::{line, sketch};
    use crate::text::spaced;

    const HIGH: &str = "KS QS JS TS 9S 8S 7S 6S";

    fn reordered(columns: &[&str], moves: &str) -> String {
        spaced(finish_runs_early(sketch(columns, 1).visible(), line(moves)))
    }

    #[test]
    fn a_card_is_turned_by_a_move_in_suit_where_there_is_one() {
        let board = sketch(&["# 5C", "KS 6S", "KS 6C"], 1);
        assert_eq!(spaced(without_detours(board.visible(), &line("1-2x1"))), "1-3x1");
    }

    #[test]
    fn a_run_is_finished_before_the_moves_that_it_does_not_need() {
        let columns = [HIGH, "KD 5S 4S 3S 2S AS 9D", "KC TD", "KH 4H", "QC 5H", "# 3C"];
        assert_eq!(reordered(&columns, "4-5x1 2-3x1 2-1x5 6-5x1"), "2-3x1 2-1x5 4-5x1 6-5x1");
    }

    #[test]
    fn a_stopover_goes_once_the_moves_that_needed_it_are_put_off() {
        let columns = [HIGH, "KD 5S 4S 3S 2S AS", "KC 4H 5D", "QC 5H", "JC 6D"];
        let parked = "3-1x1 3-4x1 1-5x1 2-1x5";
        assert_eq!(reordered(&columns, parked), "3-5x1 2-1x5 3-4x1");
    }

    #[test]
    fn a_run_that_uncovers_a_card_ends_the_plan() {
        let columns = [HIGH, "# 5S 4S 3S 2S AS", "KC 4H", "QC 5H"];
        assert_eq!(reordered(&columns, "3-4x1 2-1x5"), "2-1x5");
    }
}
