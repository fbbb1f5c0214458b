use crate::engine::Grade;
use crate::engine::budget::{Cancel, Stopped};
use crate::engine::spider::coach::contrast::contrast;
use crate::engine::spider::coach::*;
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::engine::spider::players::{EXPERT, GREEDY};
use crate::rules::spider::testing::*;
use crate::rules::spider::{Board, Game, Move, Setup, Suits};

fn game(start: &Board, moves: &[Move]) -> Game {
    let start = Game::starting_from(start.clone(), None);
    moves.iter().fold(start, |game, &next| game.play(&[next]).unwrap())
}

/// Also checks what must hold of every review.
fn reviewed(game: &Game) -> Review {
    let review = review(game, &Cancel::default(), |_, _| {}).unwrap();
    assert!((review.start + review.luck - review.loss - review.end).abs() < 1e-12);
    let mut done = 0;
    for step in &review.steps {
        assert_eq!((step.first, step.last), (done + 1, done + step.played.len()));
        assert!((0.0..=step.chance).contains(&step.loss) && step.chance <= 1.0);
        assert_eq!(step.better.is_empty(), step.loss == 0.0);
        done = step.last;
    }
    assert_eq!(done, game.board().moves_made());
    review
}

#[test]
fn dealing_every_row_without_a_move_is_a_series_of_blunders_until_the_game_is_lost() {
    let review = reviewed(&game(&numbered(1, Suits::Four), &[Move::Deal; 5]));
    assert!(review.steps[..2].iter().all(|step| step.grade == Grade::Blunder), "{review:?}");
    assert!(review.steps[0].reason.starts_with("You dealt while a card could still be turned"));
    assert!(review.steps[4].chance < 0.05 && review.steps[4].grade == Grade::None);
    assert_eq!(review.error_rate().map(Skill::of), Some(Skill::Beginner));
}

#[test]
fn following_the_hints_is_never_blamed_and_a_game_ends_at_one_or_nothing() {
    let mut ends = Vec::new();
    for deal in [1, 2] {
        let start = numbered(deal, Suits::Four);
        let (moves, end) = EXPERT.play_out(start.clone());
        let review = reviewed(&game(&start, &moves));
        assert_eq!((review.loss, review.end), (0.0, f64::from(end.visible().is_won())));
        assert_eq!(Some(review.start), advise(start.visible())[0].chance);
        assert_eq!(expert_result(&game(&start, &[])).unwrap().is_won, end.visible().is_won());
        ends.push(review.end);
    }
    assert_eq!(ends, [1.0, 0.0]);
}

#[test]
fn cards_that_were_never_seen_change_nothing() {
    for seed in 0..3 {
        let start = numbered(seed as u32 + 1, Suits::ALL[seed as usize]);
        let dealt = start.play(Move::Deal).unwrap().0;
        let moves = &[&[Move::Deal], &GREEDY.play_out(dealt).0[..9]].concat();
        let played = game(&start, moves);
        // The cards that the moves showed stay, and the rest are shuffled, or unknown.
        let shuffled = with_hidden_cards_shuffled(played.board(), seed);
        let unknown = Board::with_unseen(played.board().visible(), []);
        let expected = reviewed(&played);
        assert!(expected.loss > 0.0);
        for end in [shuffled, unknown] {
            let other = game(&start_that_leads_to(&start, &end), moves);
            assert_ne!(other.board(), played.board());
            assert!(end.unknown_cards() == 0 || expert_result(&other).is_none());
            assert_eq!(reviewed(&other), expected);
        }
    }
}

/// `start`, with the cards that are still hidden in `end` taken from there.
fn start_that_leads_to(start: &Board, end: &Board) -> Board {
    let (mut setup, later) = (Setup::from(start), Setup::from(end));
    for (column, cards) in later.face_down.iter() {
        setup.face_down[column][..cards.len()].copy_from_slice(cards);
    }
    let dealt = setup.stock.len() - later.stock.len();
    setup.stock[dealt..].copy_from_slice(&later.stock);
    setup.try_into().unwrap()
}

#[test]
fn a_decision_ends_at_a_new_card_even_inside_a_step_and_undone_moves_are_left_out() {
    let start = sketch(&["# 9S 8H", "KS TD", "", "# 4C", "KH 5C"], 3);
    let carried = game(&start, &[]).play(&line("1-3x1 1-2x1 3-2x1")).unwrap();
    let review = reviewed(&carried);
    let spans: Vec<_> = review.steps.iter().map(|step| (step.first, step.last)).collect();
    assert_eq!(spans, [(1, 2), (3, 3)]);
    assert_eq!(review.steps[1].position, *start.play_all(&line("1-3x1 1-2x1")).unwrap().visible());
    assert!(review.steps[1].luck.abs() < 1e-12, "no card has come since the last moves");
    let longer = carried.play(&line("4-5x1")).unwrap();
    assert_eq!(reviewed(&longer.with(longer.history.undo().unwrap())), review);
}

#[test]
fn a_review_reports_its_progress_and_can_be_cancelled() {
    let (game, cancel) = (game(&numbered(1, Suits::Four), &[Move::Deal; 3]), Cancel::default());
    let mut reports = Vec::new();
    let stopped = review(&game, &cancel, |done, all| {
        reports.push((done, all));
        if done == 1 {
            cancel.raise();
        }
    });
    assert_eq!((stopped, reports), (Err(Stopped), vec![(0, 3), (1, 3)]));
}

#[test]
fn a_line_is_graded_up_to_its_first_new_card_or_illegal_move() {
    let board = numbered(1, Suits::Four);
    let graded = |moves| grade_line(board.visible(), &line(moves));
    assert_eq!(graded("6-1x1 deal deal").played, line("6-1x1"));
    assert_eq!(graded("1-2x1 deal").played, []);
    assert!(graded("6-1x1").is_close_to_best() && !graded("deal").is_close_to_best());
}

#[test]
fn moves_that_can_be_taken_back_cost_nothing_until_a_card_shows() {
    let board = sketch(&["KS 9H 8H", "KH 9D", "# 4C", "KC 5C"], 3);
    assert_eq!(grade_line(board.visible(), &line("1-2x1")).loss, 0.0);
    assert!(grade_line(board.visible(), &line("1-2x1 deal")).loss > 0.0);
}

#[test]
fn nothing_is_marked_once_the_game_is_decided() {
    let grades = [(0.04, 0.04), (0.99, 0.03), (0.99, 0.5), (0.5, 0.01), (0.5, 0.03), (0.5, 0.05)];
    assert_eq!(
        grades.map(|(chance, loss)| decision::grade(chance, loss).to_string()),
        ["none", "none", "blunder", "none", "inaccuracy", "mistake"]
    );
}

#[test]
fn the_summary_adds_up_in_whole_points() {
    let summary = |start, luck, loss| {
        Review { start, luck, loss, end: start + luck - loss, steps: Vec::new() }.summary()
    };
    assert_eq!(
        summary(0.58, -0.21, 0.37),
        "You started at 58%. The cards cost you 21 points, and your play 37."
    );
    assert_eq!(
        summary(0.504, 0.104, 0.0),
        "You started at 50%. The cards gave you 11 points, and your play cost nothing. That leaves 61%."
    );
}

#[test]
fn the_difference_is_told_in_cards() {
    let told = |columns: &[&str], played, better| {
        let board = sketch(columns, 1);
        let [played, better] = [played, better].map(|it| LineEnd::of(board.visible(), &line(it)));
        contrast(board.visible(), &played, &better)
    };
    assert_eq!(
        told(&["# 7H", "KD 8H", "KC 8C"], "1-3x1", "1-2x1"),
        "You put the 7 of hearts on the 8 of clubs; on the 8 of hearts it makes a run that moves as one."
    );
    assert_eq!(
        told(&["# 7H", "KC 8C", "KD 8S", "QD 8D"], "1-2x1", "1-3x1"),
        "It was better to put the 7 of hearts on the 8 of spades than the 7 of hearts on the 8 of clubs."
    );
    assert_eq!(
        told(&["# 7H", "KC 8C", "", "KS", "KS", "KH", "KH", "KD", "KD", "AS AH"], "1-3x1", "1-2x1"),
        "You spent an empty column on the 7 of hearts; the better line keeps one free."
    );
    assert_eq!(
        told(&["# 7H", "KC 8C", "3D", "KH 4D"], "1-2x1", "3-4x1 1-2x1"),
        "Column 3 could have been emptied, to take any card. \
         You could first have joined the 4 and 3 of diamonds into one run."
    );
}
