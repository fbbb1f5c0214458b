use crate::engine::Grade;
use crate::engine::budget::{Cancel, Stopped};
use crate::engine::spider::coach::contrast::contrast;
use crate::engine::spider::coach::*;
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::engine::spider::players::ladder::RUNGS;
use crate::engine::spider::players::{EXPERT, GREEDY};
use crate::rules::spider::testing::*;
use crate::rules::spider::{Author, Board, Game, Move, Setup, Suits, Turn};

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
        assert_eq!(step.better.is_empty(), step.loss == 0.0 && step.fault.is_none());
        assert_eq!(step.fault.is_none(), step.grade == Grade::None);
        let (legal, shows_card) = step.position.first_decision(&step.better);
        assert_eq!(legal, step.better);
        assert!(
            shows_card || step.better == step.plan || step.position.preview_end(legal).is_won()
        );
        assert!(step.fault.is_none_or(|fault| !fault.is_hard || step.grade < Grade::Blunder));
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
    assert!(review.error_rate() > Some(2.55));
    assert_eq!(review.skill(), None, "five decisions are too few for a name");
    let first = &review.steps[review.takeaways()[0]];
    assert_eq!(first.fault.unwrap().kind, Mistake::EarlyDeal);
    assert!(first.better.len() <= 5, "{first:?}");
}

#[test]
fn following_the_hints_is_never_blamed_and_a_game_ends_at_one_or_nothing() {
    let mut ends = Vec::new();
    for deal in [1, 2] {
        let start = numbered(deal, Suits::Four);
        let (moves, end) = EXPERT.play_out(start.clone());
        let review = reviewed(&game(&start, &moves));
        assert_eq!((review.loss, review.end), (0.0, f64::from(end.visible().is_won())));
        assert!(review.takeaways().is_empty());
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
fn the_summary_names_no_total_that_could_pass_a_hundred() {
    let position = numbered(1, Suits::Four);
    let step =
        |chance, loss| Decision { loss, ..Decision::ungraded(position.visible(), &[], chance, "") };
    let steps = vec![step(0.58, 0.5), step(0.95, 0.9)];
    let (suits, misses) = (Suits::Four, Misses::default());
    let review = Review { suits, start: 0.58, luck: 0.87, loss: 1.4, end: 0.05, steps, misses };
    assert_eq!(
        review.summary(),
        "You started at 58%, by the expert's odds, and the cards were kind. The expert would win 5% \
         from where you stopped."
    );
}

#[test]
fn careless_play_is_marked_with_one_suit_although_the_expert_would_still_win() {
    let start = numbered(920_003, Suits::One);
    let review = reviewed(&game(&start, &GREEDY.play_out(start.clone()).0));
    let lessons: Vec<&Decision> =
        review.takeaways().into_iter().map(|it| &review.steps[it]).collect();
    assert!((2..=3).contains(&lessons.len()), "{lessons:?}");
    assert!(lessons.iter().all(|it| it.chance_after() > 0.95), "{lessons:?}");
    assert!(lessons.iter().any(|it| it.better.len() < it.plan.len()), "{lessons:?}");
    let kinds: Vec<Mistake> = lessons.iter().map(|it| it.fault.unwrap().kind).collect();
    assert!(kinds[0] == Mistake::MissedRun && kinds[1] != kinds[0]);
    let habits = review.evidence().habits.costliest();
    let marks = review.steps.len() - review.count(Grade::None);
    assert_eq!(habits.iter().map(|(_, habit)| habit.count as usize).sum::<usize>(), marks);
}

#[test]
fn moves_made_for_the_player_are_not_graded_and_are_no_evidence() {
    let reviewed = |author| {
        let deal = |game: Game, _| game.play_by(author, &[Move::Deal]).unwrap();
        let game = (0..2).fold(game(&numbered(1, Suits::Four), &[]), deal);
        review(&game, &Cancel::default(), |_, _| {}).unwrap()
    };
    let (own, other) = (reviewed(Author::Player), reviewed(Author::Hint));
    assert!(own.loss > 0.0 && own.evidence().misses.decisions == 1);
    assert_eq!((other.loss, other.evidence()), (0.0, Evidence::default()));
    assert!((other.start + other.luck - other.end).abs() < 1e-12);
}

#[test]
fn a_decision_is_graded_as_it_was_first_made_and_the_undo_is_credited() {
    let play =
        |game: Game, moves| line(moves).iter().fold(game, |it, &next| it.play(&[next]).unwrap());
    let game = play(play(game(&numbered(1, Suits::Four), &[]), "deal").seek(0), "6-1x1 deal");
    let review = review(&game, &Cancel::default(), |_, _| {}).unwrap();
    let [first, second] = &review.steps[..] else { panic!("{review:?}") };
    assert_eq!((&first.played[..], first.grade), (&[Move::Deal][..], Grade::Blunder));
    assert!(first.regained() > Some(0.0) && first.regained() == Some(review.regained()));
    // Its row had been seen.
    assert_eq!((second.is_graded, second.loss), (false, 0.0));
    assert!((review.start + review.luck - review.loss - review.end).abs() < 1e-12);
}

#[test]
fn the_difference_is_told_in_cards_with_what_it_leads_to() {
    let told = |columns: &[&str], played, better| {
        let board = sketch(columns, 1);
        let [played, better] = [played, better].map(|it| LineEnd::of(board.visible(), &line(it)));
        let (kind, reason) = contrast(board.visible(), &played, &better);
        format!("{kind}: {reason}")
    };
    assert_eq!(
        told(&["# 7H", "KD 8H", "KC 8C"], "1-3x1", "1-2x1"),
        "missing a join in suit: You put the 7 of hearts on the 8 of clubs; \
         on the 8 of hearts it makes a run that moves as one."
    );
    assert_eq!(
        told(&["# 7H", "KC 8C", "KD 8S", "QD 8D"], "1-2x1", "1-3x1"),
        "closing off the next move: Putting the 7 of hearts on the 8 of spades does better on \
         average, over the cards that can come next."
    );
    let rest = ["KS", "KH", "KH", "KD", "KD", "AS AH"];
    let spent =
        |fourth| told(&[&["# 7H", "KC 8C", "", fourth], &rest[..]].concat(), "1-3x1", "1-2x1");
    assert_eq!(
        spent("9S 4D"),
        "giving up an empty column: The better line keeps column 3 empty, \
         which can free the 9 of spades in column 4."
    );
    assert!(spent("# 4D").ends_with("which lets you turn a card in column 4 next."));
    assert_eq!(
        told(&["# 7H", "KC 8C", "9S 3D", "KH 4C"], "1-2x1", "3-4x1 1-2x1"),
        "leaving a card blocked: The better line puts the 3 of diamonds on the 4 of clubs, \
         which frees the 9 of spades."
    );
    assert!(
        told(&["# 7H", "KC 8C", "9S 3D", "KH 4D"], "deal", "3-4x1 deal")
            .starts_with("dealing too early: You dealt while the 4 and 3 of diamonds could still")
    );
}

#[test]
fn a_line_that_beats_the_experts_is_praised_and_is_no_luck() {
    let start = numbered(920_003, Suits::Four);
    let moves = RUNGS[2].play_out(start.clone()).0;
    let Turn { position, moves: played, .. } = game(&start, &moves[..96]).turns().pop().unwrap();
    let decision = grade_line(&position, &played);
    assert!(decision.is_praised() && decision.reason.starts_with("Well found"), "{decision:?}");
    let experts = advise(&position)[0].chance.unwrap();
    assert!((decision.chance_after() - decision.gain - experts).abs() < 1e-12);
    let advice = with_chance(&position, Advice::explaining(&position, played));
    assert_eq!(advice.chance, Some(decision.chance_after()));
}
