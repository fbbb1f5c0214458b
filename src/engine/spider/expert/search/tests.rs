use super::*;
use crate::engine::spider::expert::tactics::{MoveGenerator, to_moves};
use crate::rules::spider::testing::*;
use crate::rules::spider::{Board, Move};
use crate::text::spaced;

fn started(board: &Board, tactics: Tactics, widest: Breadth) -> Search<'static> {
    let mut search = Search::new(Networks::trained_for(board.visible()), tactics);
    search.start(board.visible(), widest);
    search
}

fn node_after(search: &Search, board: &Board, moves: &str) -> Node {
    let is_reached = |&id: &NodeId| search.line_to(board.visible(), id, None).0 == line(moves);
    search.nodes[(0..search.nodes.len() as NodeId).find(is_reached).unwrap() as usize]
}

/// The real moves of each step of one kind.
fn steps_of(board: &Board, breadth: Breadth) -> Vec<Vec<Move>> {
    let (search, mut steps) = (started(board, Tactics::ALL, breadth), Vec::new());
    MoveGenerator::new(&search.stacks, &search.nodes[0].columns, Tactics::ALL)
        .list_steps(breadth, &mut steps);
    let moves =
        |step| to_moves(board.visible(), &[step]).into_iter().map(|(next, _)| next).collect();
    steps.into_iter().map(moves).collect()
}

#[test]
fn the_kind_of_a_split_depends_on_where_the_cards_go() {
    let board = sketch(&["8S 7S 6S", "KD 7S", "KC 7H", "TD 9S", ""], 1);
    let splits_off = |breadth, count| {
        let is_split = |moves: &Vec<Move>| {
            matches!(moves[..], [Move::Shift { from, count: moved, .. }]
                if from == column(1) && moved == count)
        };
        spaced(steps_of(&board, breadth).into_iter().filter(is_split).flatten())
    };
    assert_eq!(splits_off(Breadth::Basic, 1), "");
    assert_eq!(splits_off(Breadth::Basic, 3), "1-4x3");
    assert_eq!(splits_off(Breadth::SuitSplits, 1), "1-2x1");
    assert_eq!(splits_off(Breadth::Splits, 1), "1-3x1 1-5x1");
}

#[test]
fn every_legal_move_is_a_step_of_exactly_one_kind() {
    let games = (0..12).map(|seed| random_game(seed, 60));
    let with_empties = sketch(&["8S 7S 6S 5H", "KD 7S", "# 9H 8H 7H", "4D 3D", "", ""], 1);
    let mut counts = [0; 3];
    for board in games.flatten().chain([with_empties]) {
        let position = board.visible();
        let steps = Breadth::EVERY_MOVE.map(|breadth| steps_of(&board, breadth));
        for next in position.legal_moves() {
            let Move::Shift { from, to, count } = next else { continue };
            // One empty column stands for all, and moving a whole column to it changes nothing.
            let pile = position.pile(from);
            let is_idle = count == pile.face_down() + pile.face_up().len();
            if position.pile(to).top().is_none()
                && (is_idle || position.empty_columns().next() != Some(to))
            {
                continue;
            }
            let found =
                steps.each_ref().map(|all| all.iter().filter(|moves| **moves == [next]).count());
            assert_eq!(found.iter().sum::<usize>(), 1, "{next}: {found:?}");
            counts = std::array::from_fn(|kind| counts[kind] + found[kind]);
        }
    }
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}

#[test]
fn runs_are_split_only_as_widely_as_the_search_and_the_tactics_allow() {
    let board = sketch(&["KS 8S 7S 6S", "KD 7S", "KC 7H", "AS", "AS", "AH", "AH"], 0);
    let positions = |tactics, widest| {
        let mut search = started(&board, tactics, widest);
        assert!(search.run(100, f32::INFINITY) && search.is_exhausted());
        search.nodes.len()
    };
    assert_eq!(positions(Tactics::ALL, Breadth::Basic), 1);
    assert_eq!(positions(Tactics::ALL, Breadth::SuitSplits), 2);
    assert_eq!(positions(Tactics::ALL, Breadth::Splits), 3);
    assert_eq!(positions(Tactics { splitting: false, ..Tactics::ALL }, Breadth::Splits), 1);
}

#[test]
fn uncovering_a_card_is_novel_and_moving_between_spare_cards_is_not() {
    let board = sketch(&["KD 9H 8S", "QC 9D", "KC 4H", "JH 5D"], 1);
    let mut search = started(&board, Tactics::ALL, Breadth::Basic);
    search.run(2, f32::INFINITY);
    let after = |moves| node_after(&search, &board, moves);
    let (shuffled, dug) = (&after("1-2x1"), &after("3-4x1"));
    assert_eq!(shuffled.situation, search.nodes[0].situation);
    assert!(search.novelty.cost(&search.stacks, shuffled, Head::PlayOn) > 0.0);
    assert_eq!(search.novelty.cost(&search.stacks, shuffled, Head::Deal), 0.0);
    assert_eq!(search.novelty.cost(&search.stacks, dug, Head::PlayOn), 0.0);
}

#[test]
fn a_long_search_tells_positions_apart_by_the_ranks_on_offer() {
    let board = sketch(&["9H 8S", "5C 4D", ""], 1);
    let mut search = started(&board, Tactics::ALL, Breadth::Splits);
    search.run(200, f32::INFINITY);
    let after = |moves| node_after(&search, &board, moves);
    let (eight_free, four_free) = (after("1-3x1"), after("2-3x1"));
    assert_eq!(eight_free.situation, four_free.situation);
    search.novelty.count_offers();
    let costs = |search: &Search| {
        [eight_free, four_free].map(|node| search.novelty.cost(&search.stacks, &node, Head::PlayOn))
    };
    let before = costs(&search);
    search.novelty.count_expanded(&search.stacks, &eight_free, Head::PlayOn);
    let after = costs(&search);
    assert!(after[0] - before[0] > 0.1 && after[1] - before[1] < 0.1, "{before:?} {after:?}");
}

#[test]
fn the_priority_net_changes_the_order_of_a_search_but_not_what_is_in_reach() {
    let board = sketch(&["KD 9H 8S 7S", "QC 9D", "KC 4H", "JH 5D", "AS 8H", "AS", "AH", "AH"], 0);
    let zero_net = PriorityNet::from_bytes(&[0; _]);
    let [mut ordered, mut plain] = [PriorityNet::trained(), &zero_net].map(|priority_net| {
        let mut search = Search { priority_net, ..started(&board, Tactics::ALL, Breadth::Splits) };
        assert!(search.run(100_000, f32::INFINITY) && search.is_exhausted());
        let cards = |node: &Node| {
            let mut columns: Vec<String> =
                node.columns.values().map(|&id| spaced(search.stacks.cards(id))).collect();
            columns.sort();
            columns
        };
        search.nodes.iter().map(cards).collect::<Vec<_>>()
    });
    assert_ne!(ordered, plain);
    ordered.sort();
    plain.sort();
    assert_eq!(ordered, plain);
}
