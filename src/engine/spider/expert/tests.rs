use super::search::Ending;
use super::*;
use crate::rules::spider::Board;
use crate::rules::spider::testing::*;
use crate::text::spaced;

/// The moves that turn a card in column 1 within one manoeuvre.
fn manoeuvre_to_turn(board: &Board, tactics: Tactics) -> Option<Vec<Move>> {
    let mut search = Search::new(Network::trained(), tactics, board.visible());
    search.start(board.visible(), Breadth::Sensible);
    search.run(2, MARGIN);
    let end = search.ends.iter().find(|end| end.ending == Ending::Turn(column(1)))?;
    Some(search.line_to(board.visible(), end.node, None).0)
}

#[test]
fn a_mixed_sequence_is_relayed_through_an_empty_column() {
    let board = sketch(&["# 9S 8H", "KS TD", ""], 1);
    assert_eq!(manoeuvre_to_turn(&board, Tactics::ALL).map(spaced).unwrap(), "1-3x1 1-2x1");
    assert_eq!(manoeuvre_to_turn(&board, Tactics { relay: false, ..Tactics::ALL }), None);
}

#[test]
fn part_of_a_sequence_is_parked_on_a_spare_card() {
    let board = sketch(&["# 9S 8H", "KS TD", "KH 9C"], 1);
    assert_eq!(manoeuvre_to_turn(&board, Tactics::ALL).map(spaced).unwrap(), "1-3x1 1-2x1");
    assert_eq!(manoeuvre_to_turn(&board, Tactics { parking: false, ..Tactics::ALL }), None);
}

#[test]
fn tails_are_swapped_into_their_own_suits() {
    let board = sketch(&["KS 9S 8H", "KH 9H 8S", ""], 0);
    let one_step_lines = |tactics| {
        let mut search = Search::new(Network::trained(), tactics, board.visible());
        search.start(board.visible(), Breadth::Sensible);
        search.run(2, MARGIN);
        let lines =
            (0..search.nodes.len()).map(|id| search.line_to(board.visible(), id as u32, None).0);
        lines.map(spaced).collect::<Vec<_>>()
    };
    let swap = "1-3x1 2-1x1 3-2x1".to_owned();
    assert!(one_step_lines(Tactics::ALL).contains(&swap));
    assert!(!one_step_lines(Tactics { swapping: false, ..Tactics::ALL }).contains(&swap));
}

#[test]
fn an_endgame_with_every_card_known_is_played_to_the_win() {
    let board = endgame(&["AS 2S 3S 4S 5S", "KS 6S 7S", "8S 9S TS JS QS"], &[]);
    assert!(board.is_won_by(&plan(board.visible(), Style::QUICK)));
}

#[test]
fn further_plans_differ_from_the_best() {
    let board = numbered(1, crate::rules::spider::Suits::Four);
    let plans = plans(board.visible(), Style::NORMAL, 3);
    assert_eq!(plans[0], plan(board.visible(), Style::NORMAL));
    assert!(plans.len() == 3 && plans[0] != plans[1] && plans[1] != plans[2]);
}

#[test]
fn only_a_table_with_no_way_on_is_stuck() {
    let columns = ["KS 9S 8H", "KH 9D", "AS", "AS", "AH", "AH"];
    assert!(is_stuck(sketch(&columns, 0).visible()));
    assert!(!is_stuck(sketch(&columns, 1).visible()));
    assert!(!is_stuck(sketch(&["# 8H", "KH 9D"], 0).visible()));
}

#[test]
fn the_stored_weights_fill_the_network_exactly() {
    let weights: usize = Network::zeroed().rows_mut().map(|row| row.len()).sum();
    assert_eq!(network::STORED_WEIGHTS.len(), 2 * weights);
}
