use std::sync::Arc;

use super::testing::*;
use super::*;
use crate::text::spaced;

const QUEEN_TO_TWO: &str = "QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S";

fn play(board: &Board, text: &str) -> Result<(Board, Outcome), Refusal> {
    board.play(text.parse::<TypedMove>().unwrap().on(board.visible()))
}

fn parse(columns: &[&str], stock: &[&str], removed: Option<&str>) -> Result<Board, String> {
    let mut columns = columns.to_vec();
    columns.resize(COLUMNS, "|");
    let setup = Setup::parse(Variant::new(Suits::One, Dealing::Standard), &columns, stock, removed);
    setup.and_then(Board::try_from).map_err(|error| error.to_string())
}

#[test]
fn deal_one_is_the_published_deal() {
    let board = numbered(1, Suits::Four);
    let tops = board.visible().piles().values().filter_map(Pile::top);
    assert_eq!(spaced(tops), "8H TH AH JC 4H 7H QS QC 7C 3S");
    assert_eq!(
        (board.visible().face_down(), board.visible().deals_left(), board.score()),
        (44, 5, 500)
    );
}

#[test]
fn a_move_shares_the_columns_that_it_leaves_alone() {
    let before = numbered(1, Suits::Four);
    let (after, outcome) = play(&before, "6-1").unwrap();
    let is_shared = |&column: &Column| {
        Arc::ptr_eq(&before.visible().pile(column).face_up, &after.visible().pile(column).face_up)
    };
    assert_eq!(Column::all().filter(is_shared).count(), 8);
    assert_eq!(
        (spaced(outcome.moved), outcome.turned[0].0, after.score()),
        ("7H".into(), column(6), 499)
    );
}

#[test]
fn refusals_say_why() {
    let board = sketch(&["9S 8H 7H", "5D", ""], 1);
    let reason = |text| play(&board, text).unwrap_err().to_string();
    assert_eq!(reason("deal"), "fill column 3 before dealing");
    assert_eq!(reason("1-2"), "the 8 of hearts does not go on the 5 of diamonds");
    assert_eq!(reason("1-3x3"), "the run at the end of column 1 has 2 cards");
    assert_eq!(reason("1-3x0"), "the run at the end of column 1 has 2 cards");
    assert_eq!(reason("3-1"), "column 3 is empty");
    assert_eq!(reason("1-1"), "the cards are in that column already");
}

#[test]
fn relaxed_rules_deal_onto_an_empty_column() {
    let mut setup = Setup::from(&sketch(&["9S", ""], 1));
    setup.variant.dealing = Dealing::Relaxed;
    assert!(play(&setup.try_into().unwrap(), "deal").is_ok());
}

#[test]
fn empty_columns_do_not_stop_a_deal_with_under_ten_cards_on_the_table() {
    let stock = [
        "KS QS JS TS 9S 8S 7S 6S 5S 4S",
        "3S 2S AS KS QS JS TS 9S 8S 7S",
        "6S 5S 4S 3S 2S AS KS QS JS TS",
    ];
    assert!(play(&endgame(&["9S 8S 7S 6S 5S 4S 3S 2S AS"], &stock), "deal").is_ok());
}

#[test]
fn one_move_can_remove_a_run_and_turn_a_card() {
    let board = sketch(&[&format!("# KS {QUEEN_TO_TWO}"), "# AS"], 0);
    let (after, outcome) = play(&board, "2-1").unwrap();
    assert_eq!(
        (outcome.removed, outcome.turned.len(), after.score()),
        (vec![Suit::Spades], 2, 599)
    );
}

#[test]
fn a_face_down_king_is_not_part_of_a_run() {
    let (after, outcome) =
        play(&endgame(&[&format!("KS | {QUEEN_TO_TWO}"), "AS"], &[]), "2-1").unwrap();
    assert_eq!((outcome.removed.len(), after.visible().pile(column(1)).len()), (0, 13));
}

#[test]
fn a_deal_removes_the_runs_that_it_completes() {
    let almost = format!("KS {QUEEN_TO_TWO}");
    let columns = [
        &almost,
        &almost,
        "KS",
        "QS",
        "JS",
        "TS",
        "9S",
        "8S",
        "7S",
        "6S 5S 4S 3S 2S AS KS QS JS TS 9S",
    ];
    let (_, outcome) =
        play(&endgame(&columns, &["AS AS 8S 7S 6S 5S 4S 3S 2S AS"]), "deal").unwrap();
    assert_eq!(outcome.removed, [Suit::Spades; 2]);
}

#[test]
fn a_finished_run_leaves_when_it_is_uncovered() {
    let board = sketch(&[&format!("KS {QUEEN_TO_TWO} AS 5H"), "6D"], 0);
    assert_eq!(play(&board, "1-2").unwrap().1.removed, [Suit::Spades]);
}

#[test]
fn empty_columns_take_the_whole_run_after_the_stock_is_gone() {
    let board = sketch(&["9S 8H 7H", ""], 0);
    assert_eq!(spaced(play(&board, "1-2").unwrap().1.moved), "8H 7H");
    assert_eq!(play(&board, "deal").unwrap_err(), Refusal::StockIsEmpty);
}

#[test]
fn a_mixed_sequence_uses_spare_cards_and_empty_columns() {
    let carry = |columns: &[&str], count| {
        sketch(columns, 0).visible().carry(column(1), column(2), count).map(spaced)
    };
    assert_eq!(carry(&["9S 8H", "TD"], 2), Err(Refusal::NoRoom));
    assert_eq!(carry(&["9S 8H", "TD", "9C"], 2).unwrap(), "1-3x1 1-2x1 3-2x1");
    assert_eq!(carry(&["9S 8H 7H", "TD", ""], 3).unwrap(), "1-3x2 1-2x1 3-2x2");
    assert_eq!(carry(&["9S 8H 7D", "TD", ""], 3), Err(Refusal::NoRoom));
    assert_eq!(carry(&["9S 8H 7D", "TD", "", ""], 3).unwrap().split(' ').count(), 5);
    assert_eq!(carry(&["9S 8H 7D 6C", "TD", "", ""], 4).unwrap().split(' ').count(), 9);
}

#[test]
fn every_carried_sequence_is_legal_and_arrives() {
    for board in (0..12).flat_map(|seed| random_game(seed, 60)) {
        let visible = board.visible();
        for (from, to) in Column::all().flat_map(|from| Column::all().map(move |to| (from, to))) {
            let Some(count) = visible.sequence_that_fits(from, to) else { continue };
            let Ok(moves) = visible.carry(from, to, count) else { continue };
            let after = board.play_all(&moves).unwrap();
            let has_arrived =
                after.visible().pile(to).last(count) == visible.pile(from).last(count);
            assert!(has_arrived || after.visible().removed().len() > visible.removed().len());
        }
    }
}

#[test]
fn random_games_keep_the_invariants_and_survive_being_written_down() {
    for board in (0..20).flat_map(|seed| random_game(seed, 100)) {
        assert_eq!(board.check_invariants(), Ok(()));
        let setup = Setup::from(&board);
        let read = Setup::parse(setup.variant, &setup.column_texts(), &setup.stock_texts(), None);
        assert_eq!(read.unwrap(), Setup { removed: None, ..setup });
    }
}

#[test]
fn cards_and_moves_are_read_as_people_type_them() {
    for text in ["TH", "th", "10h", "T♥", "10♡", "T♥\u{fe0f}"] {
        assert_eq!(text.parse::<Card>().unwrap().to_string(), "TH");
    }
    assert_eq!(spaced(line("3-10X2, DEAL")), "3-10x2 deal");
    for text in ["", "H", "1H", "TX", "0-1x1", "1-11x1", "1-2x", "1-2x-1"] {
        assert!(text.parse::<Card>().is_err() && text.parse::<TypedMove>().is_err(), "{text}");
    }
}

#[test]
fn invalid_positions_name_the_place_and_the_cause() {
    let error =
        |columns: &[&str], stock: &[&str], removed| parse(columns, stock, removed).unwrap_err();
    assert!(error(&[QUEEN_TO_TWO], &[], None).ends_with("102 cards, not 104: missing AS and KS"));
    assert!(error(&["KH"], &[], None).contains("KH appears 1 time"));
    assert!(error(&["KS |"], &[], None).starts_with("column 1: its last card must be face up"));
    assert!(error(&["", "ZS"], &[], None).starts_with("column 2: `ZS` is not a card"));
    assert_eq!(error(&[], &["AS 2S"], None), "stock row 1: it has 2 cards, not ten");
    assert!(error(&[&format!("KS {QUEEN_TO_TWO} AS")], &[], None).contains("finished run"));
    assert!(error(&["?? | AS"], &[], None).contains("removed = "));
    assert!(error(&["?? | AS"], &[], Some("H")).starts_with("removed: "));
}

#[test]
fn an_unknown_card_cannot_be_turned() {
    let board =
        parse(&[&format!("?? | {QUEEN_TO_TWO}"), "AS"], &[], Some("S S S S S S S")).unwrap();
    assert_eq!((board.unknown_cards(), spaced(board.visible().unseen().cards())), (1, "KS".into()));
    assert!(play(&board, "2-1").is_ok());
    assert_eq!(play(&board, "1-3").unwrap_err(), Refusal::UnknownCard);
}
