use super::classic;
use crate::app::Gesture;
use crate::app::testing::Harness;
use crate::data::Aid;
use crate::rules::hangman::{Dealer, RoundConfig};

/// Starts a round in which the letter `a` makes 32 families. Its words are every string of five
/// `a`s and `b`s, followed by `cs`.
fn many_families() -> Harness {
    let word = |bits: u32| (0..5).map(move |bit| if bits >> bit & 1 == 1 { 'a' } else { 'b' });
    let words: Vec<String> = (0..32).map(|bits| word(bits).chain("cs".chars()).collect()).collect();
    Harness::hangman(&words.join(" "), 9, RoundConfig::default())
}

#[test]
fn the_words_show_only_in_the_cheat_list() {
    let mut app = classic(3);
    let hidden = app.press("s").screen();
    assert!(!hidden.contains("stumps") && !hidden.contains("words"), "{hidden}");
    app.press("4")
        .shows("Cheat list: 2 words (was 3)")
        .shows("stumps stones")
        .press("Right Right")
        .shows("Its value is");
    assert_eq!(app.hangman_play().attempt.aids, [Aid::Debug].into());
    assert_eq!(app.press("Esc").screen(), hidden);
}

#[test]
fn the_cheat_list_names_the_list_that_its_words_come_from() {
    let mut app = Harness::new();
    app.settings().length = Some(8);
    let everyday = include_str!("../../../../assets/everyday.txt");
    let count = everyday.lines().filter(|word| word.len() == 8).count();
    app.press("Tab").shows("everyday words").press("4");
    app.shows(&format!("{count} words from the everyday list"));
    assert!((0..count).any(|index| app.round().word(index) == Some("elephant")));
}

#[test]
fn every_family_can_be_reached_and_opened_with_the_known_letters_in_its_pattern() {
    let mut app = many_families();
    app.press("s a 4 Right Right Home").shows("A: family 1 of 32");
    let mut opened = std::collections::BTreeSet::new();
    for _ in 0..32 {
        let screen = app.press("Enter").screen();
        let word = screen.split_whitespace().find(|word| word.len() == 7 && word.ends_with("cs"));
        let pattern = word.unwrap().replace(['b', 'c'], "_");
        app.shows(&format!("{pattern}: 1 word, value 0"));
        opened.insert(pattern);
        app.press("Left Down");
    }
    assert_eq!(opened.len(), 32);
}

#[test]
fn the_letters_page_predicts_the_answer_of_every_dealer() {
    for dealer in Dealer::ALL {
        let config = RoundConfig { dealer, seed: 3, ..RoundConfig::default() };
        let mut app = Harness::hangman("bat bet cat cot dog tot", 9, config);
        let screen = app.press("4 Right").screen();
        let row = screen.lines().find(|row| row.contains("▶ T")).expect(&screen);
        let cells: Vec<_> = row.split_whitespace().filter(|cell| cell.is_ascii()).collect();
        let round = app.press("t").round();
        let answer = if round.misses() == 1 { "miss".into() } else { round.shown_text('_') };
        assert_eq!(cells[..4], ["T", "5", &answer, &round.cheat_list().len().to_string()]);
    }
}

#[test]
fn a_letter_opens_to_its_families_without_being_guessed() {
    let mut app = classic(3);
    app.press("4 Right Enter").shows("If S: family").shows("s____s").shows("kept");
    assert_eq!(app.round().answers(), []);
}

#[test]
fn the_mouse_turns_pages_opens_rows_and_scrolls() {
    let mut app = many_families();
    app.press("a 4 Right Right")
        .point(Gesture::WheelDown, 10, 10)
        .click_on("Letters")
        .shows("your last guess");
    app.click_on("Families").press("Home").click_on("aa_____").click_on("aa_____");
    app.shows("aabbbcs").shows("1 word, value 0");
}

#[test]
fn the_whole_cheat_list_can_be_scrolled_through() {
    let mut app = Harness::new();
    app.settings().length = Some(4);
    app.settings().dealer = Dealer::Greedy;
    app.press("Tab 4").shows("abet");
    for _ in 0..20 {
        app.press("PageDown");
    }
    app.shows("zoos").press("Up").press("Home").shows("abet");
}
