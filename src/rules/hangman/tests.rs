//! Rounds played by the rules.

use proptest::prelude::*;

use super::*;
use crate::rules::hangman::testing::{after, letter, lexicon, seeded, small_lexicons};

fn start(lives: Option<usize>) -> Round {
    Round::new(&lexicon("forces stumps stones"), lives)
}

#[test]
fn a_guess_splits_the_list_by_where_the_letter_falls() {
    let families = start(None).families(letter('s'));
    let summary: Vec<_> = families
        .iter()
        .map(|family| (family.pattern.text(letter('s'), 6), family.size()))
        .collect();
    assert_eq!(summary, [("s....s".into(), 2), (".....s".into(), 1)]);
}

#[test]
fn a_letter_that_no_word_has_is_a_miss() {
    let round = after(&start(Some(2)), "z");
    assert_eq!((round.misses(), round.cheat_list().len(), round.lives_left()), (1, 3, Some(1)));
}

#[test]
fn impossible_answers_and_repeats_are_refused() {
    let s = letter('s');
    assert_eq!(start(None).answer(s, Pattern::MISS), Err(GuessRefusal::NoWordFits));
    assert_eq!(after(&start(None), "s").allows(s), Err(GuessRefusal::AlreadyGuessed(s)));
    assert_eq!(after(&start(Some(1)), "z").allows(s), Err(GuessRefusal::RoundOver));
}

#[test]
fn the_round_ends_when_nothing_is_hidden_or_no_life_is_left() {
    let status = |lives, guesses| after(&start(Some(lives)), guesses).status();
    assert_eq!(status(2, "sotum"), Status::Playing);
    assert_eq!(status(2, "sotump"), Status::Won);
    assert_eq!(status(1, "so"), Status::Lost);
}

#[test]
fn excluded_words_are_out_of_play() {
    let lexicon = lexicon("forces stumps stones");
    let round = Round::excluding(&lexicon, None, ["stones", "absent"]).unwrap();
    assert_eq!(round.excluded().collect::<Vec<_>>(), ["stones"]);
    assert_eq!((round.words_with(letter('o')), round.words_with(letter('n'))), (1, 0));
    assert_eq!(after(&round, "o").check_invariants(), Ok(()));
    assert_eq!(Round::excluding(&lexicon, None, lexicon.text().lines()), None);
}

#[test]
fn an_accent_appears_once_it_is_certain() {
    let round = Round::new(&lexicon("thé the gré que"), None);
    assert_eq!(after(&round, "e").shown_text('_'), "__e");
    assert_eq!(after(&round, "eqgth").shown_text('_'), "thé");
}

#[test]
fn a_phrase_shows_its_signs_from_the_start_and_is_won_by_its_letters() {
    let round = Round::new(&lexicon("l'eau-de_vie"), None);
    assert_eq!((round.shown_text('.').as_str(), round.shown().len()), (".'...-.. ...", 9));
    assert_eq!(after(&round, "e").shown_text('.'), ".'e..-.e ..e");
    assert_eq!(after(&round, "eauldvi").status(), Status::Won);
}

#[test]
fn only_the_honest_dealer_gives_a_clue_and_it_leaves_out_the_word() {
    let lexicon = Lexicon::new(["sea lion\tLions of the sea, in any season"], Accents::Folded);
    let start = Round::new(&lexicon.unwrap(), Some(1));
    let clue = |dealer, mystery, guesses| {
        let config = RoundConfig { dealer, mystery, ..RoundConfig::default() };
        Game::new(after(&start, guesses), config).clue()
    };
    assert_eq!(clue(Dealer::Honest, false, "").unwrap(), "___ of the ___ in any season");
    assert_eq!([clue(Dealer::Honest, true, ""), clue(Dealer::Classic, false, "")], [None, None]);
    assert_eq!(clue(Dealer::Classic, true, "z").unwrap(), "Lions of the sea, in any season");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn some_word_fits_whatever_the_dealer_keeps(
        lexicon in small_lexicons(),
        turns in prop::collection::vec((prop::char::range('a', 'h'), 0..9usize), 0..12),
    ) {
        let mut round = Round::new(&lexicon, Some(4));
        for (guess, choice) in turns {
            let families = round.families(letter(guess));
            let sizes: usize = families.iter().map(Family::size).sum();
            prop_assert_eq!(sizes, round.cheat_list().len());
            let kept = &families[choice % families.len()];
            if round.allows(letter(guess)).is_ok() {
                round = round.answer(letter(guess), kept.pattern).unwrap();
                prop_assert_eq!(round.cheat_list(), &*kept.words);
            }
            let named = round.named_word(7);
            for &(guess, pattern) in round.answers() {
                let mut places = named.chars().enumerate();
                let is_as_answered = |(at, found)| pattern.has(at) == (found == guess.as_char());
                prop_assert!(places.all(is_as_answered));
            }
        }
    }
}
