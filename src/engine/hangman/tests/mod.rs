//! Checks the engine against brute force, against every dealer and against every word.

mod opening_book;

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::dealer::reply_within;
use super::hint::hint_within;
use super::review::CheatListSizes;
use super::*;
use crate::engine::budget::{Cancel, Stopped};
use crate::rules::History;
use crate::rules::hangman::testing::{after, english, letter, lexicon, seeded, small_lexicons};
use crate::rules::hangman::{Dealer, Letter, Lives, Round, Status};

fn start(words: &str) -> Round {
    Round::new(&lexicon(words), None)
}

fn advice(round: &Round) -> Hint {
    hint(round, &Cancel::default()).unwrap().unwrap()
}

fn answered(round: &Round, guess: Letter, dealer: Dealer, seed: u64) -> Round {
    let reply = reply(round, guess, dealer, seed, &Cancel::default()).unwrap();
    round.answer(guess, reply.pattern).unwrap()
}

fn played(start: Round, guesses: &str, dealer: Dealer) -> History<Round, Letter> {
    guesses.chars().map(letter).fold(History::new(start), |history, guess| {
        history.then(guess, answered(history.board(), guess, dealer, 0))
    })
}

/// Plain minimax over strings. It shares no code and no shortcut with the solver.
fn brute_value(words: &[&str], unguessed: &str) -> usize {
    let costs = unguessed.chars().map(|guess| brute_cost(words, guess, unguessed));
    if words.len() == 1 { 0 } else { costs.min().unwrap() }
}

fn brute_cost(words: &[&str], guess: char, unguessed: &str) -> usize {
    let places = |word: &str| word.chars().map(|letter| letter == guess).collect::<Vec<_>>();
    let answers: BTreeSet<_> = words.iter().map(|word| places(word)).collect();
    let cost = |answer: &Vec<bool>| {
        let kept: Vec<_> = words.iter().copied().filter(|word| places(word) == *answer).collect();
        usize::from(!answer.contains(&true)) + brute_value(&kept, &unguessed.replace(guess, ""))
    };
    answers.iter().map(cost).max().unwrap()
}

fn words_of(round: &Round) -> Vec<&str> {
    (0..).map_while(|index| round.word(index)).collect()
}

/// Follows the hints through every possible answer, checking each promise. Returns the most
/// misses still to come, and the number of words found.
fn explore(round: &Round, work: u64) -> (usize, usize) {
    if round.cheat_list().len() == 1 {
        return (0, 1);
    }
    let hint = hint_within(work, round, &Cancel::default()).unwrap().unwrap();
    let (worst, found) =
        round.families(hint.letter).iter().fold((0, 0), |(worst, found), family| {
            let (misses, words) =
                explore(&round.answer(hint.letter, family.pattern).unwrap(), work);
            (worst.max(misses + family.pattern.cost()), found + words)
        });
    assert!(worst <= hint.guarantee, "{worst} misses after {hint:?}");
    (worst, found)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn values_and_best_guesses_agree_with_brute_force(lexicon in small_lexicons()) {
        let round = Round::new(&lexicon, None);
        let (hint, words) = (advice(&round), words_of(&round));
        prop_assert!(hint.is_exact);
        prop_assert_eq!(hint.guarantee, brute_value(&words, "abcdef"));
        prop_assert_eq!(hint.guarantee, brute_cost(&words, hint.letter.as_char(), "abcdef"));
    }

    #[test]
    fn losses_agree_with_brute_force(lexicon in small_lexicons(), guess in prop::char::range('a', 'f')) {
        let history = played(Round::new(&lexicon, None), &guess.to_string(), Dealer::Perfect);
        let step = &review(&history, Dealer::Perfect, &Cancel::default()).unwrap().steps[0];
        let words = words_of(history.start());
        let value = brute_value(&words, "abcdef");
        prop_assert_eq!(step.loss, Some(brute_cost(&words, guess, "abcdef") - value));
        prop_assert_eq!(brute_cost(&words, step.best.as_char(), "abcdef"), value);
    }

    #[test]
    fn the_perfect_dealer_and_the_appraisals_agree_with_brute_force(
        lexicon in small_lexicons(), guess in prop::char::range('a', 'f'), seed: u64,
    ) {
        let round = Round::new(&lexicon, None);
        let value = |round: &Round| brute_value(&words_of(round), &"abcdef".replace(guess, ""));
        let next = answered(&round, letter(guess), Dealer::Perfect, seed);
        prop_assert_eq!(next.misses() + value(&next), brute_cost(&words_of(&round), guess, "abcdef"));
        for appraisal in appraise(&round, letter(guess), &Cancel::default()).unwrap() {
            let next = round.answer(letter(guess), appraisal.pattern).unwrap();
            prop_assert_eq!((appraisal.size, appraisal.value), (next.cheat_list().len(), Some(value(&next))));
        }
    }
}

#[test]
fn the_built_in_list_has_its_published_values() {
    let first_hints: Vec<_> =
        (3..=18).map(|length| advice(&Round::new(&english(length), None))).collect();
    let values: Vec<_> = first_hints.iter().map(|hint| hint.guarantee).collect();
    assert_eq!(values, [12, 12, 11, 11, 10, 7, 5, 4, 3, 2, 2, 2, 1, 0, 0, 0]);
}

#[test]
fn the_guarantee_holds_for_every_word_of_a_length() {
    let round = Round::new(&english(13), None);
    assert_eq!(explore(&round, u64::MAX), (2, round.cheat_list().len()));
}

#[test]
fn the_guarantee_holds_with_no_budget_at_all() {
    let round = Round::new(&english(12), None);
    let hint = hint_within(0, &round, &Cancel::default()).unwrap().unwrap();
    assert!(!hint.is_exact && hint.sentence.contains("Not exact"));
    assert_eq!(explore(&round, 0), (hint.guarantee, round.cheat_list().len()));
    let reply =
        reply_within(0, &round, letter('a'), Dealer::Perfect, 0, &Cancel::default()).unwrap();
    assert!(!reply.is_exact && round.answer(letter('a'), reply.pattern).is_ok());
}

#[test]
fn following_hints_wins_with_auto_lives_against_every_dealer() {
    let lexicon = english(9);
    let lives = starting_lives(&lexicon, Lives::Auto, &Cancel::default()).unwrap();
    assert_eq!(lives, Some(6));
    for dealer in Dealer::ALL {
        let mut round = Round::new(&lexicon, lives);
        let secret = round.claimed(5);
        while round.status() == Status::Playing {
            round = answered(&round, advice(&round).letter, dealer, 5);
        }
        assert_eq!(round.status(), Status::Won, "{dealer}");
        match dealer {
            Dealer::Perfect => assert_eq!(round.misses(), 5),
            Dealer::Honest => assert_eq!(round.cheat_list(), [secret]),
            Dealer::Sly | Dealer::Classic | Dealer::Greedy => {}
        }
    }
}

#[test]
fn the_simple_dealers_can_be_led_astray() {
    let misses = |words, guesses, dealer| {
        let history = played(start(words), guesses, dealer);
        assert_eq!(history.board().status(), Status::Won);
        history.board().misses()
    };
    let ill = "bill fill hill kill mill oxen pill will";
    assert_eq!((advice(&start(ill)).guarantee, misses(ill, "ioxen", Dealer::Classic)), (6, 1));
    let odd = start("add odd old");
    let greedy = played(odd.clone(), "od", Dealer::Greedy);
    assert_eq!(advice(&odd).guarantee, 1);
    assert_eq!((greedy.board().misses(), greedy.board().cheat_list().len()), (0, 1));
}

#[test]
fn ties_between_answers_depend_only_on_the_seed() {
    let round = start("abb bab bba");
    for dealer in Dealer::ALL {
        let kept = |seed| answered(&round, letter('a'), dealer, seed).shown_text('.');
        assert_eq!((0..30).map(kept).collect::<BTreeSet<_>>().len(), 3, "{dealer}");
        assert!((0..30).all(|seed| kept(seed) == kept(seed)));
    }
}

#[test]
fn the_sly_dealer_leans_towards_a_miss_and_passes_over_a_tiny_family() {
    // Six words have no A, six have it in the middle, and one has it first.
    let round = start("bit fit hit kit lit pit bat cat fat hat mat pat ant");
    let answers: Vec<_> = (0..300)
        .map(|seed| answered(&round, letter('a'), Dealer::Sly, seed).shown_text('.'))
        .collect();
    let count = |shown: &str| answers.iter().filter(|answer| *answer == shown).count();
    assert_eq!(count("a.."), 0);
    assert!((180..220).contains(&count("...")), "{}", count("..."));
}

#[test]
fn the_first_guess_of_a_four_letter_round_is_judged() {
    let round = Round::new(&english(4), None);
    let history = played(round.clone(), &advice(&round).letter.to_string(), Dealer::Classic);
    let step = &review(&history, Dealer::Classic, &Cancel::default()).unwrap().steps[0];
    assert!(step.is_safest && step.loss.is_some(), "{step:?}");
}

#[test]
fn a_hint_states_its_promise_and_its_risk() {
    let sentence =
        |lives| advice(&after(&Round::new(&lexicon("bat cat hat"), lives), "at")).sentence;
    let risk = "It misses in 2 of the 3 words that fit.";
    assert_eq!(sentence(None), format!("B: at most 2 more misses. {risk}"));
    assert_eq!(
        sentence(Some(3)),
        format!("B: at most 2 more misses, and you have 3 lives. {risk}")
    );
    assert!(sentence(Some(2)).starts_with("B: a win can no longer be forced"));
    assert_eq!(advice(&start("ox")).sentence, "O: no more misses. It cannot miss.");
    assert_eq!(hint(&after(&start("ox"), "ox"), &Cancel::default()), Ok(None));
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let (round, cancel) = (Round::new(&english(10), None), Cancel::default());
    cancel.raise();
    assert_eq!(hint(&round, &cancel), Err(Stopped));
    assert_eq!(reply(&round, letter('e'), Dealer::Perfect, 0, &cancel), Err(Stopped));
    assert_eq!(appraise(&round, letter('e'), &cancel), Err(Stopped));
}

#[test]
fn the_review_describes_each_answer_and_the_first_mistake() {
    let reviewed = |guesses| {
        let history = played(start("forces stumps stones"), guesses, Dealer::Classic);
        review(&history, Dealer::Classic, &Cancel::default()).unwrap()
    };
    let careless = reviewed("szotump");
    assert_eq!(
        careless.steps[..4].iter().map(|step| &step.dodge).collect::<Vec<_>>(),
        [
            "The dealer allowed S, kept 2 words and gave up 1, such as \"forces\".",
            "No word that was left had Z: a true miss.",
            "To deny O, the dealer kept 1 word and gave up 1, such as \"stones\".",
            "Every word left had T there: the dealer had no choice.",
        ]
    );
    assert_eq!(
        careless.verdict,
        "Guess 2, Z, risked more than it had to: the letter T meant at most 1 more miss."
    );
    assert_eq!(careless.par, Par { misses: 1, is_exact: true });
    assert_eq!(reviewed("sotump").verdict, "Every guess was as good as the best.");
    let wasted = &reviewed("sozt").steps[2];
    assert_eq!((wasted.best, wasted.loss, wasted.is_miss), (letter('t'), Some(1), true));
}

#[test]
fn the_ending_says_when_one_word_was_left() {
    let ended = |guesses| ending(&played(start("forces stumps stones"), guesses, Dealer::Classic));
    assert_eq!(
        ended("sz"),
        CheatListSizes { sizes: vec![3, 2, 2], words_left: 2, one_word_after: None }
    );
    assert_eq!(ended("szotump").one_word_after, Some(3));
}

#[test]
fn families_and_forecasts_show_the_letters_already_known() {
    let (round, cancel) = (after(&start("forces stumps stones"), "s"), Cancel::default());
    let families = appraise(&round, letter('o'), &cancel).unwrap();
    assert_eq!(
        families.iter().map(|family| &family.text).collect::<Vec<_>>(),
        ["s____s", "s_o__s"]
    );
    for dealer in Dealer::ALL {
        let forecasts = forecast(&round, dealer, 3, &cancel).unwrap();
        assert_eq!((forecasts.len(), forecasts[0].letter), (25, letter('t')));
        for forecast in forecasts {
            let next = answered(&round, forecast.letter, dealer, 3);
            assert_eq!(
                (forecast.text, forecast.words_kept),
                (next.shown_text('_'), next.cheat_list().len())
            );
        }
    }
}

#[test]
fn random_lengths_are_sensible_where_the_list_allows() {
    let drawn = |lengths: &[_]| -> BTreeSet<_> {
        (0..40).filter_map(|seed| random_length(lengths, seed)).collect()
    };
    assert_eq!(drawn(&[(2, 900), (4, 3), (5, 800), (8, 1000), (20, 500)]), [5, 8].into());
    assert_eq!(drawn(&[(2, 1), (20, 1)]), [2, 20].into());
    assert_eq!(drawn(&[]), [].into());
}
