use fearless_simd::{Level, dispatch};

use super::eval::card_stats::CardStats;
use super::eval::column_summary::ColumnSummary;
use super::eval::reachability::ColumnSummaries;
use super::rollout::Determinizations;
use super::rollout::shortlist::shortlist;
use super::search::EndKind;
use super::stacks::Stacks;
use super::tactics::Tactics;
use super::*;
use crate::engine::spider::packed::set_bits;
use crate::rules::spider::testing::*;
use crate::rules::spider::{Board, CardCounts, PerColumn, Rank, Setup, Suits};
use crate::text::spaced;

fn shipped_search(board: &Board, limits: SearchLimits) -> Search<'static> {
    let search = Search::new(Networks::trained_for(board.visible()), limits.tactics);
    searched(search, board.visible(), limits)
}

fn one_step_search(board: &Board, tactics: Tactics) -> Search<'static> {
    let mut search = Search::new(Networks::trained_for(board.visible()), tactics);
    search.start(board.visible(), Breadth::Basic);
    search.run(2, f32::INFINITY);
    search
}

/// The moves that turn a card in column 1 within one macro move.
fn manoeuvre_to_turn(board: &Board, tactics: Tactics) -> Option<Vec<Move>> {
    let search = one_step_search(board, tactics);
    let end = search.ends.iter().find(|end| end.ending == EndKind::Turn(column(1)))?;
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
        let search = one_step_search(&board, tactics);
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
    assert!(board.is_won_by(&plan(board.visible(), SearchLimits::QUICK)));
}

#[test]
fn further_plans_differ_from_the_best() {
    let board = numbered(1, Suits::Four);
    let plans = plans(board.visible(), SearchLimits::NORMAL, 3);
    assert_eq!(plans[0].moves, plan(board.visible(), SearchLimits::NORMAL));
    assert!(
        plans.len() == 3 && plans[0].moves != plans[1].moves && plans[1].moves != plans[2].moves
    );
}

#[test]
fn a_table_is_stuck_only_with_no_useful_move_and_no_deal() {
    let columns = ["KS 9S 8H", "KH 9D", "AS", "AS", "AH", "AH"];
    assert!(is_stuck(sketch(&columns, 0).visible()));
    assert!(!is_stuck(sketch(&columns, 1).visible()));
    assert!(!is_stuck(sketch(&["# 8H", "KH 9D"], 0).visible()));
}

#[test]
fn the_card_stats_after_a_finished_run_are_those_of_the_table_that_it_leaves() {
    let board = sketch(&["KS QS JS TS 9S 8S 7S 6S", "# KD 5S 4S 3S 2S AS", "9S 9H"], 1);
    let after = board.play_all(&line("2-1x5")).unwrap();
    let [before, after] = [&board, &after].map(|board| CardStats::of(board.visible()));
    assert!(before != after && before.after(after.removed) == after);
}

#[test]
fn a_rank_is_in_reach_once_the_cards_over_it_can_move() {
    let board = sketch(&["# 4D 7S", "KH 8C", "# JH 3C", "# 6D TS", "# QD 2H 2C"], 1);
    let (mut stacks, mut summaries) = (Stacks::default(), ColumnSummaries::default());
    for (column, pile) in board.visible().piles().iter() {
        let id = stacks.of_pile(pile);
        summaries.set(column, &ColumnSummary::of(&stacks, id));
    }
    let uncovered = dispatch!(Level::new(), simd => {
        let reachability = summaries.reachability(simd);
        reachability.in_reach & !reachability.offers
    });
    // The 7 uncovers the 4, the 3 then the jack, and the 10 the 6. Only one 2 has a 3 to go on.
    assert_eq!(set_bits(uncovered.into()).map(|rank| rank + 1).collect::<Vec<_>>(), [4, 6, 11]);
}

#[test]
fn every_position_is_evaluated_as_it_would_be_afresh_and_on_any_cpu() {
    let finishable = sketch(&["KS QS JS TS 9S 8S 7S 6S", "# KD 5S 4S 3S 2S AS", "9S 9H", ""], 1);
    for board in (0..6).filter_map(|seed| random_game(seed, 40).pop()).chain([finishable]) {
        let mut afresh = Search::new(Networks::trained_for(board.visible()), Tactics::ALL);
        afresh.evaluator.level = Level::baseline();
        let search = shipped_search(&board, SearchLimits { positions: 200, ..SearchLimits::QUICK });
        for (id, node) in (0..).zip(&search.nodes) {
            afresh.start(&search.position_at(board.visible(), id), Breadth::Basic);
            assert_eq!(afresh.nodes[0].logits, node.logits);
        }
    }
}

#[test]
fn a_round_of_determinizations_turns_each_unseen_rank_once_with_its_true_chance() {
    let board = numbered(1, Suits::Two);
    let unseen: CardCounts = board.visible().unseen();
    let round = Determinizations::after(board.visible(), 0).draw_round();
    assert_eq!(round.len(), 13);
    for ((chance, order), rank) in round.into_iter().zip(Rank::all()) {
        let copies = unseen.cards().filter(|card| card.rank == rank).count();
        assert_eq!((order.last().unwrap().rank, chance), (rank, copies as f32 / 94.0));
        assert_eq!(order.into_iter().collect::<CardCounts>(), unseen);
    }
}

#[test]
fn variations_on_one_plan_do_not_crowd_the_others_off_the_shortlist() {
    let board = sketch(&["# 9S", "# TS", "# TH", "# JS", "# JH", "# QS", "# 4D", "# 5C"], 3);
    let search = shipped_search(&board, SearchLimits::QUICK);
    let (best, margin) = (search.best().unwrap(), 0.9);
    let listed = shortlist(&search, best, margin, 12);
    assert_eq!(shortlist(&search, best, margin, 2), listed[..2]);
    assert_eq!(listed[0].value, best.value);
    assert!(listed.iter().all(|end| end.value > best.value - margin));
    let close: Vec<_> =
        search.best_of_each().into_iter().filter(|end| end.value > best.value - 0.1).collect();
    assert!(close.len() > 2, "{close:?}");
    assert!(close.iter().all(|close| listed.iter().any(|end| end.ending == close.ending)));
}

#[test]
fn a_composed_position_with_more_than_five_deals_gets_a_plan() {
    let mut setup = Setup::from(&numbered(1, Suits::Four));
    setup.stock.push(PerColumn::from_fn(|column| setup.face_down[column].remove(0)));
    let board = Board::try_from(setup).unwrap();
    let best_uncertainty =
        uncertainty(shipped_search(&board, SearchLimits::NORMAL).best().unwrap().value);
    assert!(best_uncertainty > 0.3, "a decided game would skip the lookahead: {best_uncertainty}");
    let plan = plan(board.visible(), SearchLimits::NORMAL);
    assert!(board.play_all(&plan).unwrap().visible().has_advanced_from(board.visible()));
}
