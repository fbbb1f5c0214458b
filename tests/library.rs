//! The public API, as another crate sees it.

use parlour::spider::{Board, Column, DealNumber, Dealing, Move, Suits, Variant, Visible};
use parlour::strategy::{BuiltIn, Deal, Ending, MAX_MOVES, Strategy, play_out};
use parlour::survey::Survey;
use parlour::{coach, solver};

fn number(number: u32) -> DealNumber {
    DealNumber::new(number).unwrap()
}

fn one_suit() -> Variant {
    Variant::new(Suits::One, Dealing::Standard)
}

fn greedy() -> BuiltIn {
    "greedy".parse().unwrap()
}

/// Wraps a built-in player, and hands out its plans one move at a time.
struct Stepwise {
    player: BuiltIn,
    /// The rest of the current plan, with the next move last.
    pending: Vec<Move>,
}

fn stepwise_greedy() -> Stepwise {
    Stepwise { player: greedy(), pending: Vec::new() }
}

impl Strategy for Stepwise {
    fn plan(&mut self, visible: &Visible) -> Vec<Move> {
        if self.pending.is_empty() {
            self.pending = self.player.plan(visible);
            self.pending.reverse();
        }
        self.pending.pop().into_iter().collect()
    }
}

/// A strategy for deal 1 with four suits, which moves the jack of clubs back and forth between two
/// queens for ever. Each plan has `length` moves.
fn shuttle(length: usize) -> impl Strategy {
    let mut moves = ["4-7x1"].into_iter().chain(["7-8x1", "8-7x1"].into_iter().cycle());
    move |_: &Visible| moves.by_ref().take(length).map(|text| text.parse().unwrap()).collect()
}

#[test]
fn a_strategy_may_hold_state_and_make_one_move_at_a_time() {
    let survey = Survey::numbered(number(1)..=number(3), one_suit()).player(greedy());
    let report = survey.strategy("stepwise", stepwise_greedy).run().unwrap();
    let pair = &report.comparisons[0];
    assert_eq!((pair.deals, pair.only_first, pair.only_second), (3, 0, 0));

    let deal = Deal::shuffled(1, 1, one_suit());
    let whole = play_out(&mut greedy(), &deal).unwrap();
    assert_eq!(play_out(&mut stepwise_greedy(), &deal).unwrap(), whole);
    assert_eq!(whole.ending == Ending::Won, whole.end.visible().is_won());
}

#[test]
fn repeating_a_position_or_passing_the_move_limit_loses() {
    let deal = Deal::numbered(number(1), Variant::default());
    let game = play_out(&mut shuttle(1), &deal).unwrap();
    assert_eq!((game.ending, game.moves.len()), (Ending::Circles, 5));
    let game = play_out(&mut shuttle(MAX_MOVES + 5), &deal).unwrap();
    assert_eq!((game.ending, game.moves.len()), (Ending::MoveLimit, MAX_MOVES));

    let survey = Survey::numbered(number(1)..=number(1), Variant::default());
    let report = survey.strategy("shuttle", || shuttle(1)).run().unwrap();
    assert!(report.to_string().contains("Lost by going round in circles: 1"));
}

#[test]
fn an_illegal_move_stops_a_survey_and_is_named() {
    let survey = Survey::shuffled(1, 9, one_suit());
    let error = survey.strategy("rash", || |_: &Visible| vec![Move::Deal]).run().unwrap_err();
    assert_eq!(
        error.to_string(),
        "strategy rash, shuffle 1 of seed 9: move 6, deal, is illegal: the stock is used up"
    );
    assert!(Survey::shuffled(1, 9, one_suit()).strategy("expert", greedy).run().is_err());
}

#[test]
fn a_survey_of_no_deals_is_empty() {
    let report = Survey::shuffled(0, 1, one_suit()).player(greedy()).run().unwrap();
    assert_eq!(report.players, []);
}

#[test]
fn the_solvers_win_replays_and_ends_with_a_chance_of_one() {
    let start = Board::numbered(number(1), one_suit());
    let solver::Verdict::Winnable(line) = solver::solve(&start, solver::Budget::nodes(1_000_000))
    else {
        panic!("deal 1 is winnable");
    };
    let end = line.iter().fold(start, |board, &next| board.play(next).unwrap().0);
    assert!(end.visible().is_won());
    assert_eq!(coach::chance(end.visible()), 1.0);
}

#[test]
fn a_review_adds_up_and_refuses_an_illegal_move() {
    let deal = Deal::numbered(number(1), Variant::default());
    let review = coach::review(&deal, &[Move::Deal]).unwrap();
    assert!((review.start + review.luck - review.loss - review.end).abs() < 1e-9);
    assert!(review.decisions.len() == 1 && review.decisions[0].loss > 0.0);
    assert_eq!(coach::review(&deal, &[Move::Deal; 6]).unwrap_err().number, 6);
}

#[test]
fn the_unseen_cards_are_the_rest_of_the_deck() {
    let start = Board::numbered(number(1), Variant::default());
    let mut unseen = start.visible().unseen_cards();
    assert_eq!(unseen.len(), 94);
    let dealt = start.play(Move::Deal).unwrap().0;
    for column in Column::all() {
        let card = dealt.visible().pile(column).top().unwrap();
        unseen.remove(unseen.iter().position(|&other| other == card).unwrap());
    }
    assert_eq!(dealt.visible().unseen_cards(), unseen);
}

#[test]
fn less_memory_narrows_the_solvers_search() {
    let board = Board::numbered(number(2), Variant::default());
    let budget = solver::Budget::nodes(50_000);
    assert!(matches!(solver::solve(&board, budget), solver::Verdict::Winnable(_)));
    assert_eq!(solver::solve(&board, budget.with_megabytes(1)), solver::Verdict::Unknown);
}

#[test]
fn a_survey_has_reviews_only_if_asked() {
    let survey = || Survey::shuffled(2, 1, one_suit()).strategy("idle", || |_: &Visible| vec![]);
    assert_eq!(survey().run().unwrap().players[0].review, None);
    let report = survey().with_review().run().unwrap();
    // The strategy gives up at once, although one-suit games are nearly always won.
    assert!(report.players[0].review.as_ref().unwrap().loss.mean > 0.9);
}
