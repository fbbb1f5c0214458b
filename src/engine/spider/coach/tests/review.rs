use std::sync::Mutex;

use crate::engine::Grade;
use crate::engine::budget::{Cancel, Stopped};
use crate::engine::spider::coach::*;
use crate::engine::spider::players::ladder::RUNGS;
use crate::engine::spider::players::{EXPERT, GREEDY};
use crate::rules::spider::testing::*;
use crate::rules::spider::{Author, Board, Game, Move, Setup, Suits};

fn game(start: &Board, moves: &[Move]) -> Game {
    let start = Game::starting_from(start.clone(), None);
    moves.iter().fold(start, |game, &next| game.play(&[next]).unwrap())
}

/// Reviews `game`, and checks what must hold of every review.
fn reviewed(game: &Game) -> Review {
    let review = review(&game.as_seen(), &Cancel::default(), |_, _| {}).unwrap();
    assert!((review.start() + review.luck() - review.loss() - review.end).abs() < 1e-12);
    let mut done = 0;
    for step in &review.steps {
        assert_eq!((step.first, step.last), (done + 1, done + step.played.len()));
        assert!((0.0..=step.chance).contains(&step.loss) && step.chance <= 1.0);
        let (better, has_fault) = (step.better(), step.fault.is_some() || step.repeats.is_some());
        assert_eq!(better.is_empty(), step.loss == 0.0 && !has_fault && step.lapse.is_none());
        let (legal, shows_card) = step.position.first_decision(&better);
        assert_eq!(legal, better);
        assert!(shows_card || better == step.plan || step.position.preview_end(legal).is_won());
        if let Some(comparison) = step.comparison.as_ref().filter(|_| step.grade() > Grade::None) {
            assert!(comparison.lines[1].len() <= 8, "a mark has a line that a person could see");
            assert_eq!(comparison.is_explained, step.fault.unwrap().kind.is_some());
        }
        done = step.last;
    }
    assert_eq!(done, game.board().moves_made());
    review
}

#[test]
fn dealing_every_row_without_a_move_is_marked_until_the_game_is_lost() {
    let review = reviewed(&game(&numbered(1, Suits::Four), &[Move::Deal; 5]));
    let grades = Vec::from_iter(review.steps.iter().map(Decision::grade));
    assert!(grades[0] == Grade::Blunder && grades[1] >= Grade::Mistake, "{grades:?}");
    assert!(review.steps[0].reason.contains("instead of dealing"));
    assert!(review.steps[4].chance < 0.05 && review.steps[4].grade() == Grade::None);
    assert!(review.loss() > review.start() / 4.0, "{} of {}", review.loss(), review.start());
    // No decision counts as more than one, so the rate is above the plain mean of the losses.
    assert!(review.error_rate() > Some(100.0 * review.loss() / 5.0));
    assert!(review.strength().unwrap().win_rate < 0.05);
    let first = &review.steps[review.takeaways()[0]];
    assert_eq!(first.fault.unwrap().kind, Some(Mistake::EarlyDeal));
    assert!(first.better().len() <= 5, "{first:?}");
}

#[test]
fn following_the_hints_is_never_blamed_and_the_last_chance_is_the_result() {
    let mut games = (1..=30).map(|deal| numbered(deal, Suits::Four)).map(|start| {
        let (moves, end) = EXPERT.play_out(start.clone());
        (start, moves, end)
    });
    for is_won in [true, false] {
        let (start, moves, _) = games.find(|(.., end)| end.visible().is_won() == is_won).unwrap();
        let review = reviewed(&game(&start, &moves));
        assert_eq!((review.loss(), review.end), (0.0, f64::from(is_won)));
        assert!(review.takeaways().is_empty());
        assert_eq!(Some(review.start()), advise(start.visible())[0].chance);
        assert_eq!(expert_result(&game(&start, &[])).unwrap().is_won, is_won);
    }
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
        assert!(expected.loss() > 0.0);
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
    let undone = reviewed(&longer.with(longer.history.undo().unwrap()));
    assert_eq!(undone, Review { peeks: 1, ..review });
}

#[test]
fn a_review_reports_its_progress_and_can_be_cancelled() {
    let (game, cancel) = (game(&numbered(1, Suits::Four), &[Move::Deal; 3]), Cancel::default());
    let reports = Mutex::new(Vec::new());
    let report = |done, all| reports.lock().unwrap().push((done, all));
    assert!(review(&game.as_seen(), &cancel, report).is_ok());
    let mut reports = reports.into_inner().unwrap();
    reports.sort_unstable();
    assert_eq!(reports, [(0, 3), (1, 3), (2, 3)]);
    assert_eq!(review(&game.as_seen(), &cancel, |_, _| cancel.raise()), Err(Stopped));
}

#[test]
fn a_line_is_graded_up_to_its_first_new_card_or_illegal_move() {
    let board = numbered(1, Suits::Four);
    let graded = |moves| grade_line(board.visible(), &line(moves), &[]);
    assert_eq!(graded("6-1x1 deal deal").played, line("6-1x1"));
    assert_eq!(graded("1-2x1 deal").played, []);
    assert!(graded("6-1x1").fault.is_none() && graded("deal").fault.is_some());
}

#[test]
fn moves_that_can_be_taken_back_cost_nothing_until_a_card_shows() {
    let board = sketch(&["KS 9H 8H", "KH 9D", "# 4C", "KC 5C"], 3);
    assert_eq!(grade_line(board.visible(), &line("1-2x1"), &[]).loss, 0.0);
    assert!(grade_line(board.visible(), &line("1-2x1 deal"), &[]).loss > 0.0);
}

#[test]
fn a_worse_grade_always_shows_a_higher_cost() {
    for suits in Suits::ALL {
        let costs = (0..300).map(|thousandths| f64::from(thousandths) / 1000.0 + 1e-9);
        let marks = costs.map(|cost| (in_a_hundred(cost), fault::grade(suits, cost)));
        let marks: Vec<_> = marks.filter(|&(_, grade)| grade > Grade::None).collect();
        assert!(marks[0].0 >= 1 && marks[marks.len() - 1].1 == Grade::Blunder);
        for pair in marks.windows(2) {
            assert!(
                pair[0].1 == pair[1].1 || (pair[0].1 < pair[1].1 && pair[0].0 < pair[1].0),
                "{pair:?}"
            );
        }
    }
}

#[test]
fn the_summary_leads_with_whichever_cost_more() {
    let summary = |luck, loss| {
        let (suits, misses, end) = (Suits::Two, Misses::default(), 0.0);
        let position = numbered(1, suits).visible().clone();
        let step = Decision { luck, loss, ..Decision::ungraded(&position, &[], loss - luck, "") };
        Review { suits, end, steps: vec![step], misses, peeks: 0 }.summary()
    };
    assert_eq!(
        summary(-0.12, 0.79),
        "Your moves cost you more than the cards did. The chance to win was 91% at the start."
    );
    assert!(summary(-0.6, 0.3).starts_with("The cards cost you more than your moves did."));
    assert!(summary(-0.6, 0.02).starts_with("The cards were unkind"));
    assert!(
        summary(0.87, 1.4).starts_with("Your moves gave chances away, and the cards were kind.")
    );
}

#[test]
fn careless_play_is_marked_with_one_suit_although_the_expert_would_still_win() {
    let start = numbered(920_003, Suits::One);
    let review = reviewed(&game(&start, &GREEDY.play_out(start.clone()).0));
    let lessons: Vec<&Decision> =
        review.takeaways().into_iter().map(|index| &review.steps[index]).collect();
    assert_eq!(lessons[0].fault.unwrap().kind, Some(Mistake::MissedRun));
    assert!(lessons.iter().all(|step| step.chance_after() > 0.95), "{lessons:?}");
    let habits = review.habits().ranked(Suits::One, review.misses.decisions);
    let marks = review.steps.iter().filter_map(Decision::mistake).count();
    let costliest = habits.iter().max_by_key(|(_, habit)| habit.points).unwrap();
    assert!(marks > 1 && costliest.0 == Mistake::MissedRun, "{habits:?}");
    assert_eq!(habits.iter().map(|(_, habit)| habit.count as usize).sum::<usize>(), marks);
}

#[test]
fn moves_made_for_the_player_count_for_neither_grades_nor_rating() {
    let reviewed = |author| {
        let deal = |game: Game, _| game.play_by(author, &[Move::Deal]).unwrap();
        let game = (0..2).fold(game(&numbered(1, Suits::Four), &[]), deal);
        review(&game.as_seen(), &Cancel::default(), |_, _| {}).unwrap()
    };
    let (own, other) = (reviewed(Author::Player), reviewed(Author::Hint));
    assert!(own.loss() > 0.0 && own.misses.decisions == 2);
    assert_eq!(
        (other.loss(), other.misses, other.habits()),
        (0.0, Misses::default(), Habits::default())
    );
    assert!((other.start() + other.luck() - other.end).abs() < 1e-12);
}

fn play(game: Game, moves: &str) -> Game {
    line(moves).iter().fold(game, |game, &next| game.play(&[next]).unwrap())
}

#[test]
fn a_decision_that_was_taken_back_is_graded_as_it_was_first_made_and_the_undo_is_credited() {
    let game = play(play(game(&numbered(1, Suits::Four), &[]), "deal deal").seek(0), "6-1x1 deal");
    let review = review(&game.as_seen(), &Cancel::default(), |_, _| {}).unwrap();
    let [first, second] = &review.steps[..] else { panic!("{review:?}") };
    let alone = grade_line(&first.position, &[Move::Deal], &[]);
    assert_eq!((&first.played, first.fault), (&alone.played, alone.fault));
    assert!(first.grade() > Grade::None);
    assert!(first.regained() > Some(0.0) && first.regained() == Some(review.regained()));
    // The player had already played on from the row that the second decision deals.
    assert_eq!((second.is_graded, second.loss, review.peeks), (false, 0.0, 0));
    assert!((review.start() + review.luck() - review.loss() - review.end).abs() < 1e-12);
}

#[test]
fn a_peek_is_counted_and_only_what_was_kept_is_graded() {
    let start = game(&numbered(1, Suits::Four), &[]);
    let hint = advise(start.board().visible()).swap_remove(0).moves;
    let peeked = play(start, "deal").seek(0).play(&hint).unwrap();
    let review = reviewed(&peeked);
    assert_eq!((review.peeks, &review.steps[0].played, review.loss()), (1, &hint, 0.0));
    assert!(review.steps[0].is_graded && review.steps[0].without_undo.is_none());
    assert_eq!(reviewed(&peeked.seek(0)).peeks, 2);
}

#[test]
fn a_peek_can_excuse_a_decision_but_never_makes_it_cost_more() {
    let (mut excused, mut charged) = (0, 0);
    for deal in 1..=8 {
        let start = game(&numbered(deal, Suits::Four), &[]);
        let moves = start.board().visible().legal_moves();
        let shifts = moves.into_iter().filter(|&next| next != Move::Deal);
        let peeked = shifts.fold(start.clone(), |game, next| game.play(&[next]).unwrap().seek(0));
        let [blind, informed] =
            [start, peeked].map(|game| reviewed(&play(game, "deal")).steps[0].loss);
        assert!(informed <= blind, "deal {deal}: {informed} against {blind}");
        excused += usize::from(informed < blind - 0.01);
        charged += usize::from(informed > 0.01);
    }
    assert!(excused > 0 && charged > 0, "{excused} and {charged}");
}

#[test]
fn the_reason_is_the_largest_difference_in_cards_with_its_price() {
    let explained = |columns: &[&str], played, better| {
        let (board, lines) = (sketch(columns, 1), [played, better].map(line));
        let comparison =
            Comparison::new(Sides::PlayedAndBetter, board.visible(), [&lines[0], &lines[1]]);
        (comparison.mistake(), comparison.reason())
    };
    assert_eq!(
        explained(&["# 7H", "KC 8C", "KD 8S", "QD 8D"], "1-2x1", "1-3x1"),
        (
            None,
            "The counts do not explain this one. Only a deeper search prefers the better line."
                .into()
        )
    );
    let (kind, reason) =
        explained(&["# 7H 6H", "KD 8H 3C", "KC 8C", "KH 4C"], "1-3x2", "2-4x1 1-2x2");
    assert_eq!(kind, Some(Mistake::MissedJoin));
    assert!(reason.starts_with("The better line makes 2 more joins in suit, such as the 8 and 7 of hearts in column 2, once the 8 is dug out."), "{reason}");

    let rest = ["KS", "KH", "KH", "KD", "KD", "AS AH"];
    let spent = [&["# 7H", "KC 8C", "", "QD 4D"], &rest[..]].concat();
    let (kind, reason) = explained(&spent, "4-3x1 1-2x1", "1-2x1");
    assert_eq!(kind, Some(Mistake::EmptyColumn));
    assert!(reason.starts_with("The better line keeps column 3 empty."), "{reason}");

    let (kind, reason) =
        explained(&[&["# 9H", "KC 8C", "", "QD 4D"], &rest[..]].concat(), "4-3x1 deal", "1-3x1");
    assert_eq!(
        (kind, &*reason),
        (
            Some(Mistake::EarlyDeal),
            "The better line turns the card in column 1 instead of dealing."
        )
    );
}

#[test]
fn a_line_that_beats_the_experts_is_praised_and_raises_the_chance() {
    let turns = (920_003..920_020).flat_map(|deal| {
        let start = numbered(deal, Suits::Four);
        game(&start, &RUNGS[2].play_out(start.clone()).0).decisions()
    });
    let mut decisions = turns.map(|decision| grade_line(&decision.position, &decision.moves, &[]));
    let decision = decisions.find(Decision::is_praised).expect("some line beats the expert's");
    assert!(decision.reason.starts_with("Well found") && decision.loss == 0.0, "{decision:?}");
    let Decision { position, played, .. } = decision.clone();
    let experts = advise(&position)[0].chance.unwrap();
    assert!((decision.chance_after() - decision.gain - experts).abs() < 1e-12);
    let advice = with_chance(&position, Advice::explaining(&position, played));
    assert_eq!(advice.chance, Some(decision.chance_after()));
}

#[test]
fn a_move_that_finishes_a_run_and_uncovers_two_cards_counts_both() {
    let board = sketch(&["# KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "# AS", "KH 2H"], 1);
    let lines = ["2-3x1", "2-1x1"].map(line);
    let reason =
        Comparison::new(Sides::PlayedAndBetter, board.visible(), [&lines[0], &lines[1]]).reason();
    assert_eq!(
        reason,
        "The better line finishes a run of spades and also turns the card in column 1."
    );
}
