use std::collections::BTreeSet;

use super::classic;
use crate::app::testing::Harness;
use crate::app::{Effect, Flags, Msg, hangman};
use crate::data::{Aid, AnyPlaythrough, Level, Saved, Toggle, Write};
use crate::rules::hangman::{Dealer, Lives, RoundConfig};

/// Guesses every letter, and returns the word that ended the round.
fn finish(app: &mut Harness) -> String {
    for letter in "eaoiustrnlcdhmpbgfwykvxzjq".chars() {
        app.press(&letter.to_string());
    }
    app.session().word.clone().unwrap()
}

fn with_list(words: &str) -> Harness {
    let mut app = Harness::new();
    let path = app.home.path().join("list.txt");
    std::fs::write(&path, words).unwrap();
    app.settings().dictionary = Some(path);
    app
}

#[test]
fn a_short_list_is_played_through_across_its_lengths_before_any_word_repeats() {
    let list = "weird receive field friend piece believe chief";
    let mut app = with_list(list);
    app.press("Tab");
    for _pass in 0..2 {
        let mut played = BTreeSet::new();
        for number in 1..=7 {
            played.insert(finish(app.shows(&format!("word {number} of 7"))));
            app.press("5");
        }
        assert_eq!(played, list.split(' ').map(String::from).collect());
    }
}

#[test]
fn a_list_ends_with_its_result_and_one_key_plays_the_missed_words() {
    let mut app = with_list("cat\nlion\nzebra\n");
    (app.settings().dealer, app.settings().lives) = (Dealer::Honest, Lives::Exactly(1));
    app.press("Tab").shows("list.txt").press("7").shows("Missed words are replayed");
    for keys in ["", "5", "5"] {
        keys.chars().fold(&mut app, |app, key| app.press(&key.to_string()));
        let is_cat = app.round().word(0) == Some("cat");
        app.press(if is_cat { "c a t" } else { "q" });
        assert!(!["par ", "chosen", "only one"].iter().any(|text| app.screen().contains(text)));
    }
    let ending = app.ending_text();
    assert!(
        ending.contains("you found 1 of 3. Missed: ") && ending.ends_with("Found: cat."),
        "{ending}"
    );

    app.press("7").shows("missed word 1 of 2").press("5");
    let mut again = BTreeSet::new();
    for number in 1..=2 {
        let word =
            app.shows(&format!("missed word {number} of 2")).round().word(0).unwrap().to_owned();
        app.press(&crate::text::spaced(word.chars()));
        assert_eq!(app.ending_text().contains("you found 2 of 2"), number == 2);
        again.insert(word);
        app.press("5");
    }
    assert_eq!(Vec::from_iter(again), ["lion", "zebra"]);
    app.shows("word 1 of 3");
}

#[test]
fn a_word_that_was_played_in_another_list_is_still_to_come() {
    let mut app = with_list("cat\n");
    finish(app.press("Tab"));
    let other = app.home.path().join("other.txt");
    std::fs::write(&other, "cat\ndog\n").unwrap();
    app.settings().dictionary = Some(other);
    app.press("5").shows("word 1 of 2");
}

#[test]
fn a_phrase_is_not_called_a_word() {
    let mut app = Harness::hangman("le_garçon", 1, RoundConfig::default());
    app.shows("A phrase of 2 words, 8 letters").press("z").shows("The phrase was");
}

#[test]
fn the_same_guesses_do_not_end_in_the_same_word_again() {
    let mut app = Harness::new();
    app.settings().length = Some(15);
    app.settings().lives = Lives::Unlimited;
    app.settings().dealer = Dealer::Classic;
    let first = finish(app.press("Tab"));
    assert_eq!(app.press("5").round().excluded().collect::<Vec<_>>(), [&first]);
    assert_ne!(finish(&mut app), first);
}

#[test]
fn a_level_sets_the_dealer_and_lives_and_suits_any_list() {
    let mut app = with_list("cat dog");
    app.settings().level = Level::Easy;
    let game = app.press("Tab").hangman_play().game;
    assert_eq!(game.config.dealer, Dealer::Honest);
    let promised = format!("honest dealer, {} lives", game.round().lives().unwrap());
    app.press("Esc").choose("Hangman").select("Level").shows(&promised);
}

#[test]
fn todays_round_ignores_the_settings_and_is_resumed_when_asked_for_again() {
    let daily = || Msg::Hangman(hangman::Msg::OpenDaily(None));
    let on_day = |day, seed, level| {
        let today = jiff::civil::date(2026, 12, day);
        let mut flags = Flags { today, seed, opening: Some(daily()), ..Flags::default() };
        flags.settings.level = level;
        flags.settings[Toggle::Mystery] = level == Level::Hard;
        Harness::start(flags, Saved::default())
    };
    let mut app = on_day(27, 1, Level::Custom);
    assert_eq!(app.hangman_play().game, on_day(27, 2, Level::Hard).hangman_play().game);
    assert_ne!(app.round(), on_day(28, 1, Level::Custom).round());
    app.shows("daily 2026-12-27").shows("par ").press("z").send(daily());
    assert_eq!((app.round().answers().len(), app.recorded().len()), (1, 0));
}

#[test]
fn a_past_round_is_taken_up_and_the_current_one_stays_in_progress() {
    let mut past = classic(3).press("s").hangman_play();
    past.attempt.id += 1;
    let mut app = Harness::hangman("cat dog", 5, RoundConfig::default());
    app.press("c").send(Msg::Hangman(hangman::Msg::TakeUp(Box::new(past.clone()))));
    assert_eq!(app.hangman_play().game, past.game);
    assert_eq!((app.records().in_progress().len(), app.recorded().len()), (2, 0));
}

#[test]
fn a_length_with_no_words_keeps_the_round_and_says_which_lengths_have_words() {
    let mut app = classic(3);
    app.settings().length = Some(40);
    app.press("s 5 y").shows("18");
    assert_eq!((app.round().answers().len(), app.recorded().len()), (1, 0));
}

#[test]
fn a_hint_found_in_advance_neither_shows_nor_counts_as_help_until_it_is_asked_for() {
    let mut app = Harness::new();
    app.settings().length = Some(15);
    finish(app.press("Tab"));
    let screen = app.press("5").screen();
    assert!(!screen.contains("Hint") && !screen.contains('>'), "{screen}");
    assert!(app.hangman_play().attempt.aids.is_empty());
    app.effects.clear();
    app.press("1").shows("Hint").shows("miss");
    assert!(
        matches!(app.effects[..], [Effect::Write(Write::Game(_, AnyPlaythrough::Hangman(_)))]),
        "{:?}",
        app.effects
    );
    assert_eq!(app.hangman_play().attempt.aids, [Aid::Hints].into());
}
