use std::collections::HashSet;

use super::points::Counts;
use super::*;
use crate::engine::spider::expert::search::shallow::Tree;
use crate::rules::spider::Suits;
use crate::rules::spider::testing::*;

fn named(name: &str) -> Player {
    name.parse().unwrap()
}

fn cheap_players() -> impl Iterator<Item = Player> {
    PLAYERS.iter().copied().filter(|player| !["expert", "expert-deep"].contains(&player.name))
}

#[test]
fn following_plans_never_repeats_a_position_and_only_a_last_move_shows_a_card() {
    for (player, suits) in cheap_players().zip(Suits::ALL.into_iter().cycle()) {
        let mut board = numbered(3, suits);
        let mut seen = HashSet::from([board.visible().clone()]);
        while let Some((&last, quiet)) = (player.plan)(board.visible()).split_last() {
            for &next in quiet {
                let (after, outcome) = board.play(next).unwrap();
                assert!(next != Move::Deal && outcome.turned.is_empty(), "{}", player.name);
                assert!(seen.insert(after.visible().clone()), "{}", player.name);
                board = after;
            }
            let after = board.play(last).unwrap().0;
            assert!(after.visible().has_advanced_from(board.visible()), "{}", player.name);
            board = after;
        }
        assert_eq!(board.visible().deals_left(), 0, "{} gave up early", player.name);
    }
}

#[test]
fn a_run_is_split_when_nothing_else_can_fill_a_column_for_the_deal() {
    let columns = ["KS QS", "KS", "KS", "KS", "9S", "9S", "9S", "9S", "5S 4S 3S"];
    let stock = [
        "QS QS QS JS JS JS JS TS TS TS",
        "TS 8S 8S 8S 8S 7S 7S 7S 7S 6S",
        "6S 6S 6S 5S 5S 5S 4S 4S 4S 3S",
        "3S 3S 2S 2S 2S 2S AS AS AS AS",
    ];
    let board = endgame(&columns, &stock);
    for player in cheap_players() {
        let plan = (player.plan)(board.visible());
        assert!(
            plan.len() > 1 && plan.ends_with(&[Move::Deal]) && board.play_all(&plan).is_ok(),
            "{}",
            player.name
        );
    }
}

#[test]
fn no_player_makes_a_plan_of_back_and_forth_moves() {
    let board = sketch(&["KS 9S 8H", "KH 9D", "AS", "AS", "AH", "AH"], 0);
    assert!(!board.visible().legal_moves().is_empty());
    for player in PLAYERS {
        assert_eq!((player.plan)(board.visible()), [], "{}", player.name);
    }
}

#[test]
fn each_heuristic_puts_its_own_aim_first() {
    let board = sketch(&["# # 4D", "5C", "KS 8H", "KH 9H", "JC", "KD QD", "AS", "AS"], 1);
    let first_move = |name| (named(name).plan)(board.visible())[0].to_string();
    assert_eq!(["reveal", "suits", "space"].map(first_move), ["1-2x1", "3-4x1", "5-6x1"]);
}

#[test]
fn a_rung_sees_as_many_moves_as_its_name_says() {
    // Three cards must leave column 1 before it turns, and there is no stock.
    let board = sketch(&["# 9S 5H 2D", "QS 3D", "QH 6H", "QD TS", "KS", "KS", "KH", "KH"], 0);
    let tree = |depth| Tree::grow(board.visible(), depth);
    assert_eq!([2, 3].map(|depth| tree(depth).lines().any(|line| line.is_plan)), [false, true]);
    let end = board.visible().preview_end(&(named("depth-3").plan)(board.visible()));
    assert_eq!(end.turning_column(), Some(column(1)));
}

#[test]
fn a_player_that_looks_ahead_looks_further_before_it_gives_up() {
    // The 9 can leave column 1 only after three moves that gain nothing by themselves.
    let board = sketch(&["# 9S", "KS TH 7D 4C 2S", "KH 8S", "KD 5H", "KC 3H", "AS", "AH"], 0);
    for name in ["depth-1", "count-1"] {
        let end = board.visible().preview_end(&(named(name).plan)(board.visible()));
        assert_eq!(end.turning_column(), Some(column(1)), "{name}");
    }
}

#[test]
fn a_counting_player_joins_in_suit_before_it_turns_a_card() {
    let columns =
        ["# 4D", "KS 5C", "KD 8H", "KH 9H", "KC JS", "KD QS", "KS AC", "KH AD", "AS", "AH"];
    let board = sketch(&columns, 1);
    assert_eq!((named("count-2").plan)(board.visible()), line("3-4x1 1-2x1"));
}

#[test]
fn the_counts_of_the_next_card_are_read_off_the_uncovered_cards() {
    let columns = ["# # 7H", "KS 8H", "# 4D", "9C 2S", "# 6S", "KH", "KH", "KD", "KD", "KC"];
    let counts = Counts::after(sketch(&columns, 1).visible(), &line("1-2x1"));
    // A queen, a 6, a 5, a 3 or an ace has a place.
    assert_eq!((counts.turned_cards, counts.next_place), (1, 5));
    // Any of those five lets column 1 turn again, a 5 takes the 4, and the 6 can move whatever
    // comes.
    assert_eq!(counts.next_round, 5 + 1 + 13);
    // Every column with no hidden card has a king, or needs two new places.
    assert_eq!(counts.next_empty, 0);
}
