use std::collections::{HashSet, VecDeque};

use super::loose::LooseGame;
use super::*;
use crate::engine::budget::{Budget, Cancel};
use crate::rules::spider::testing::{endgame, numbered, random_endgame, random_game};
use crate::rules::spider::{PerColumn, Suits};

/// Whether a win can be reached, using only the rules. Returns `None` if there are too many
/// positions to search.
fn brute_force(start: &Board) -> Option<bool> {
    let (mut seen, mut waiting) = (HashSet::new(), VecDeque::from([start.clone()]));
    for _ in 0..300 {
        let Some(board) = waiting.pop_front() else { return Some(false) };
        for next in board.visible().legal_moves() {
            let next = board.play(next).unwrap().0;
            if next.visible().is_won() {
                return Some(true);
            }
            waiting.extend(seen.insert(next.visible().clone()).then_some(next));
        }
    }
    None
}

fn solve_within(board: &Board, nodes: u64) -> Verdict {
    solve(board, &Budget::nodes(nodes).start(&Cancel::default()))
}

fn beam_win(deck: &Deck, start: Packed) -> Option<Vec<PackedMove>> {
    let costs = &costs(Weights::tuned(), start);
    let config = PassConfig { deck, start, costs, width: 30, seed: 1, max_bytes: usize::MAX };
    let Ok(PassOutcome::Won(line)) = Beam::default().pass(&config, &|_| Ok(())) else {
        return None;
    };
    Some(line)
}

fn prove(deck: &Deck, start: Packed, nodes: u64) -> ProofOutcome {
    let costs = costs(Weights::tuned(), start);
    Prover::new(deck, start, &costs, usize::MAX).resume(nodes, &|_| Ok(())).unwrap()
}

#[test]
fn verdicts_match_brute_force() {
    let played_out = (0..40).filter_map(|seed| random_game(seed, 400).pop());
    let small = (0..40).map(|seed| random_endgame(seed, 3 + seed as usize % 2, seed as usize % 3));
    let nearly_won = (0..20).map(|seed| {
        let board = random_endgame(seed, 1, 0);
        let line = solve_within(&board, 100_000).line().to_vec();
        board.play_all(&line[..line.len() - 2]).unwrap()
    });
    let mut checked = [0, 0];
    for board in played_out.chain(small).chain(nearly_won) {
        let Some(is_winnable) = brute_force(&board) else { continue };
        let (deck, start) = Packed::of_board(&board);
        assert_eq!(matches!(prove(&deck, start, 200_000), ProofOutcome::Lost), !is_winnable);
        let expected = if is_winnable { "winnable" } else { "unwinnable" };
        assert_eq!(solve_within(&board, 1_000_000).name(), expected);
        checked[usize::from(is_winnable)] += 1;
    }
    assert!(checked.iter().all(|&count| count >= 8), "{checked:?}");
}

#[test]
fn the_proof_finds_a_win_wherever_the_beam_does() {
    let mut decided = 0;
    for board in (0..60).map(|seed| random_endgame(seed, 2 + seed as usize % 2, seed as usize % 2))
    {
        let (deck, start) = Packed::of_board(&board);
        if beam_win(&deck, start).is_none() {
            continue;
        }
        match prove(&deck, start, 3_000) {
            ProofOutcome::Won(line) => assert!(board.is_won_by(&start.unpack(&deck, &line))),
            ProofOutcome::Paused => continue,
            ProofOutcome::Lost | ProofOutcome::OutOfMemory => panic!("the beam wins {board:?}"),
        }
        decided += 1;
    }
    assert!(decided >= 20, "{decided}");
}

#[test]
fn whole_deals_are_won_and_a_node_budget_gives_the_same_line_again() {
    for suits in Suits::ALL {
        let board = numbered(1, suits);
        let verdict = solve_within(&board, 2_000_000);
        assert!(board.is_won_by(verdict.line()));
        assert_eq!(solve_within(&board, 2_000_000), verdict);
    }
}

#[test]
fn a_won_board_is_winnable_in_no_moves() {
    assert_eq!(solve_within(&endgame(&[], &[]), 10), Verdict::Winnable(vec![]));
}

#[test]
fn a_search_that_is_stopped_gives_unknown_and_not_unwinnable() {
    let hard = numbered(10_957, Suits::Four);
    let cancel = Cancel::default();
    cancel.raise();
    assert_eq!(solve(&hard, &Budget::UNLIMITED.start(&cancel)), Verdict::Unknown);
    let small = Budget { threads: 2, ..Budget::nodes(100_000).with_megabytes(1) };
    assert_eq!(solve(&hard, &small.start(&Cancel::default())), Verdict::Unknown);
}

fn has_deadlock(board: &Board) -> bool {
    let (deck, position) = Packed::of_board(board);
    is_deadlocked(&deck, &position)
}

#[test]
fn two_of_the_classic_deals_are_deadlocked() {
    let deals = (1..=32_000).filter(|&deal| has_deadlock(&numbered(deal, Suits::Four)));
    assert_eq!(deals.collect::<Vec<_>>(), [1_748, 14_934]);
    for suits in Suits::ALL {
        assert_eq!(solve_within(&numbered(1_748, suits), 1), Verdict::Unwinnable);
    }
}

#[test]
fn no_position_on_a_winning_line_is_deadlocked() {
    for (deal, suits) in (1..=12).zip(Suits::ALL.into_iter().cycle()) {
        let mut board = numbered(deal, suits);
        let verdict = solve_within(&board, 2_000_000);
        for &next in verdict.line() {
            board = board.play(next).unwrap().0;
            assert!(!has_deadlock(&board), "{board:?}");
        }
        assert!(board.visible().is_won());
    }
}

#[test]
fn play_from_a_deadlock_never_empties_a_column_or_completes_a_run() {
    let mut deadlocks = 0;
    for game in (0..200).map(|seed| random_game(seed, 200)) {
        let Some(first) = game.iter().position(has_deadlock) else { continue };
        let runs = game[first].visible().removed().len();
        for visible in game[first..].iter().map(Board::visible) {
            assert!(visible.piles().values().all(|pile| pile.top().is_some()));
            assert_eq!(visible.removed().len(), runs);
        }
        deadlocks += 1;
    }
    assert!(deadlocks >= 100, "{deadlocks}");
}

fn loses_the_loose_game(board: &Board) -> bool {
    let (deck, position) = Packed::of_board(board);
    let mut game = LooseGame::new(&deck);
    let columns = PerColumn::from_fn(|column| game.stacks.of(&deck, &position, column));
    game.is_lost(columns, position.deals_left, 2_000)
}

#[test]
fn what_loses_the_loose_game_is_never_won_by_brute_force() {
    // The losses that brute force has confirmed, for each number of deals left.
    let mut confirmed = [0, 0];
    let endgames = (0..100).map(|seed| random_endgame(seed, 4, seed as usize % 2));
    // Using up the moves before each deal leaves few enough positions to look through.
    let jammed = (1..=200).map(|deal| {
        let mut rng = SeededRng::new(deal.into());
        let mut board = numbered(deal, Suits::ALL[deal as usize % 3]);
        for turn in 1..100 {
            let mut moves = board.visible().legal_moves();
            moves.retain(|&next| (next == Move::Deal) == (turn % 20 == 0));
            board = rng.pick(&moves).map_or(board.clone(), |&next| board.play(next).unwrap().0);
        }
        board
    });
    let played_out = (0..30).filter_map(|seed| random_game(seed, 400).pop());
    for board in endgames.chain(jammed).chain(played_out).filter(loses_the_loose_game) {
        let is_winnable = brute_force(&board);
        assert_ne!(is_winnable, Some(true), "{board:?}");
        confirmed[board.visible().deals_left()] += usize::from(is_winnable.is_some());
    }
    assert!(confirmed.iter().all(|&count| count >= 10), "{confirmed:?}");
}

#[test]
fn no_position_on_a_winning_line_loses_the_loose_game() {
    let deals =
        (1..=6).zip(Suits::ALL.into_iter().cycle()).map(|(deal, suits)| numbered(deal, suits));
    // Many of these are only just winnable, which is where a wrong proof would show.
    let endgames =
        (0..150).map(|seed| random_endgame(seed, 4 + seed as usize % 3, seed as usize % 2));
    let mut wins = 0;
    for mut board in deals.chain(endgames) {
        // Only the beam is used, because it does not depend on the loose game.
        let (deck, start) = Packed::of_board(&board);
        let Some(line) = beam_win(&deck, start) else { continue };
        for next in start.unpack(&deck, &line) {
            assert!(!loses_the_loose_game(&board), "{board:?}");
            board = board.play(next).unwrap().0;
        }
        wins += usize::from(board.visible().is_won());
    }
    assert!(wins >= 50, "{wins}");
}

#[test]
fn a_card_dealt_in_suit_can_leave_with_the_card_under_it() {
    let (half, high) = (["| 2S", "| 4S", "| 6S", "| 8S"], "| KS QS JS TS");
    let columns = [&half[..], &[high], &half, &[high]].concat();
    // No card of this row can move by itself.
    let board = endgame(&columns, &["AS 3S 5S 7S 9S AS 3S 5S 7S 9S"]);
    assert!(!loses_the_loose_game(&board));
    assert_eq!(solve_within(&board, 10_000).name(), "winnable");
}
