//! Picking a word list, and its preview.

use crate::app::Msg;
use crate::app::testing::Harness;
use crate::rules::hangman::Dealer;
use crate::rules::hangman::testing::english;

fn picking() -> Harness {
    Harness::new().press("Esc").choose("Hangman").choose("Word list").clone()
}

fn words(app: &Harness) -> Vec<&str> {
    app.round().lexicon().words().collect()
}

/// Writes a list into the data folder, and opens it by its path.
fn previewing(name: &str, contents: impl AsRef<[u8]>) -> Harness {
    let mut app = picking();
    let list = app.home.path().join(name);
    std::fs::write(&list, contents).unwrap();
    app.send(Msg::Paste(format!("\"{}\"", list.display()))).press("Enter").clone()
}

#[test]
fn a_list_opens_in_a_preview_the_first_time_and_its_choices_are_remembered() {
    let mut app = previewing("animals.csv", "English,German\ndog,der Hund\ncat,das Rind\n");
    app.shows("✓ dog").press("Down Down Right").shows("✓ der hund").shows("2 words");
    app.press("Up Enter");
    assert_eq!(words(&app), ["der hund", "das rind"]);
    assert_eq!(app.session().game().clue(), None);

    app.press("Esc").choose("Hangman").choose("Word list").press("Enter");
    assert_eq!(app.model.settings.dictionary, None);
    app.choose("Word list").shows("Recent: animals.csv").press("Down Enter");
    assert_eq!((words(&app), &app.model.popup), (vec!["der hund", "das rind"], &None));
}

#[test]
fn a_list_with_translations_is_played_with_them_as_clues() {
    let mut app = previewing("verbs.csv", "Word;Past;French\nsing;sang;chanter\n");
    app.shows("Play with the clues").press("Enter").shows("Clue: chanter").shows("verbs.csv");
    app.press("Esc").choose("Hangman");
    assert!(!app.screen().contains("Dealer"));
    app.choose("Preview").press("Down Down Down Left").shows("column 2, `Past`");
    app.press("Home Enter").shows("Clue: sang");
    app.press("Esc").choose("Hangman").choose("Word list").press("Enter").choose("Start");
    assert_eq!(app.session().game().config.dealer, Dealer::Sly);
}

#[test]
fn any_word_can_be_reached_and_dropped() {
    let list: String = english(5).words().take(150).flat_map(|word| [word, "\n"]).collect();
    let mut app = previewing("long.txt", format!("zebra\n{list}Test on Friday\n"));
    app.shows("✓ zebra").press("End").shows("? test on friday");
    app.press("Space").shows("1 word dropped").press("Up Space Space Enter").shows("word 1 of 151");
    app.press("Esc").choose("Hangman").choose("Preview").press("End").shows("× test on friday");
}

#[test]
fn the_encoding_can_be_changed_in_the_preview() {
    let mut app = previewing("mac.txt", b"\x8ecole\rfr\x8fre\r");
    app.press("Down Down Down Down");
    assert!((0..12).any(|_| app.press("Right").screen().contains("macintosh")));
    assert_eq!(words(app.shows("✓ frère").press("Home Enter")), ["école", "frère"]);
}

#[test]
fn changing_the_sheet_and_back_keeps_the_column() {
    let mut app =
        previewing("book.xlsx", include_bytes!("../../../tests/fixtures/lists/sheets.xlsx"));
    app.press("Down Down Down Right").shows("✓ it barks");
    app.press("Up Right").shows("✓ lemon").press("Left").shows("✓ it barks").press("Home Enter");
    app.press("Esc").choose("Hangman").choose("Preview").shows("Week 1");
}

#[test]
fn words_can_be_pasted() {
    let mut app = picking();
    app.send(Msg::Paste("owl\r\nhen\r\nemu".into())).shows("owl hen emu").press("Enter Enter");
    assert_eq!(words(&app), ["owl", "hen", "emu"]);
}

#[test]
fn hangmans_menu_offers_no_deal() {
    let mut app = picking();
    app.send(Msg::Paste("owl, hen, emu".into())).press("Enter Enter");
    assert!(!app.press("Esc").shows("Past games").screen().contains("Restart"));
}
