use crate::engine::spider::coach::*;
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::rules::spider::testing::{line, numbered, sketch};
use crate::rules::spider::{Board, Move, Setup, Suits, Variant};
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
fn a_card_that_finishes_a_run_is_not_said_to_be_parked() {
    let columns = ["KD 9C KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "KH AS", "KC TD"];
    assert_eq!(reason(&columns, "2-1x1 1-3x1"), "Completes a run of spades.");
}

#[test]
fn reasons_name_the_costs() {
    assert_eq!(
        reason(&["# 7C", "KH 8H 7H", ""], "2-3x1 1-2x1"),
        "Turns the last card in column 1. \
         The cost: it splits the 8 and 7 of hearts and fills the last empty column."
    );
}

#[test]
fn a_rearrangement_before_a_deal_is_named() {
    assert_eq!(
        reason(&["KS 4D", "KC 5C"], "1-2x1 deal"),
        "Puts the 4 of diamonds on the 5 of clubs before dealing a new row."
    );
}

#[test]
fn a_plan_is_cut_into_stages_that_each_get_something_done() {
    let board = sketch(&["3C", "KC 4D", "KS 9S 8H", "KH 9H 8S", "# 6D 5C", "KD 7C"], 1);
    let moves = line("1-2x1 3-1x1 4-3x1 1-4x1 5-1x1 5-6x1");
    let stages = Advice::explaining(board.visible(), moves).stages;
    assert_eq!(
        stages.iter().map(|stage| (stage.moves, &*stage.caption)).collect::<Vec<_>>(),
        [(1, "free column 1"), (3, "join the hearts and spades"), (2, "turn the card in column 5")]
    );
}

#[test]
fn with_one_suit_a_stage_names_the_ranks_that_it_joins() {
    let variant = Variant { suits: Suits::One, ..Variant::default() };
    let columns = ["1 | KS 7S", "2 | 8S"].into_iter().chain(["5 | AS", "5 | 2S"].repeat(4));
    let columns = Vec::from_iter(columns.map(String::from));
    let setup = Setup::parse(variant, &columns, &["5".to_owned()], None).unwrap();
    let board = Board::try_from(setup).unwrap();
    let stages = Advice::explaining(board.visible(), line("1-2x1")).stages;
    assert_eq!(stages, [Stage { moves: 1, caption: "join the 8 and 7".into() }]);
}

#[test]
fn through_a_game_every_hint_has_a_few_stages_and_no_alternative_is_much_worse() {
    let (mut board, mut alternatives) = (numbered(7, Suits::Four), 0);
    loop {
        let all = advise(board.visible());
        let mut endings = Vec::new();
        for (index, advice) in all.iter().enumerate().filter(|(_, advice)| !advice.moves.is_empty())
        {
            let staged: usize = advice.stages.iter().map(|stage| stage.moves).sum();
            assert!(staged == advice.moves.len() && advice.stages.len() <= 7, "{advice:?}");
            assert!(advice.chance.unwrap() > all[0].chance.unwrap() - 0.04, "{all:?}");
            assert!(index == 0 || !advice.reason.contains("No move"), "{all:?}");
            let end = LineEnd::of(board.visible(), &advice.moves).position;
            let ending = (end.turning_column(), advice.moves.ends_with(&[Move::Deal]));
            let adds_something = index == 1 && advice.reason.contains("than the first hint");
            assert!(adds_something || !endings.contains(&ending), "{all:?}");
            endings.push(ending);
        }
        alternatives += all.len() - 1;
        if all[0].moves.is_empty() {
            break;
        }
        board = board.play_all(&all[0].moves).unwrap();
    }
    assert!(alternatives > 30, "{alternatives}");
}

#[test]
fn only_a_certain_result_prints_as_0_or_100_percent() {
    assert_eq!([0.0, 0.004, 0.577, 0.996, 1.0].map(percent), ["0%", "<1%", "58%", ">99%", "100%"]);
}

#[test]
fn a_line_is_found_for_each_goal_that_can_be_reached() {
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
fn a_goal_out_of_reach_is_refused_with_the_reason() {
    let columns = ["# 5S", "KD 6C"];
    assert!(
        answer(&columns, Goal::EmptyColumn).reason.starts_with("No: you cannot empty a column")
    );
    assert_eq!(
        answer(&["KS JS TS 9S 8S 7S", "6S 5S 4S 3S AS"], Goal::CompleteSuit).reason,
        "No: no suit has all thirteen ranks face up. The nearest, spades, lacks the queen and 2."
    );
}

#[test]
fn goals_are_read_by_keyword_or_as_they_print() {
    for text in ["empty-column", "Empty", "empty a column", "empty_column"] {
        assert_eq!(text.parse(), Ok(Goal::EmptyColumn));
    }
    assert!("fly".parse::<Goal>().unwrap_err().to_string().contains("turn-card"));
}
