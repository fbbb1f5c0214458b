//! Picking a word list, and its preview.

use crate::app::Msg;
use crate::app::testing::Harness;
use crate::rules::hangman::WordSource;

fn picking() -> Harness {
    Harness::new().press("Esc").choose("Hangman").choose("Word list").clone()
}

fn words(app: &Harness) -> Vec<&str> {
    app.round().lexicon().words().collect()
}

#[test]
fn a_plain_list_starts_at_once_and_a_wrong_path_changes_nothing() {
    let mut app = picking();
    let list = app.home.path().join("week 3.txt");
    std::fs::write(&list, "cat\ndog\n").unwrap();
    app.press("x Enter").shows("no such file");
    assert_eq!(app.model.settings.dictionary, None);
    let folder = app.home.path().display().to_string();
    app.press("Backspace").send(Msg::Paste(folder)).press("Enter").shows("week 3.txt");
    app.press("Down Down Enter").shows("word 1 of 2");
    assert_eq!(app.session().game().config.source, WordSource::File(list));
}

#[test]
fn a_table_opens_in_a_preview_whose_choices_are_remembered() {
    let mut app = picking();
    let list = app.home.path().join("animals.csv");
    std::fs::write(&list, "English,German\ndog,der Hund\ncat,das Rind\n").unwrap();
    app.send(Msg::Paste(format!("\"{}\"", list.display()))).press("Enter").shows("✓ dog");
    app.press("Down Right").shows("✓ der Hund").shows("2 words").press("Up Enter");
    assert_eq!(words(&app), ["der hund", "das rind"]);

    app.press("Esc").choose("Hangman").choose("Word list").press("Enter");
    assert_eq!(app.model.settings.dictionary, None);
    app.choose("Word list").shows("Recent: animals.csv").press("Down Enter");
    assert_eq!((words(&app), &app.model.popup), (vec!["der hund", "das rind"], &None));
}

#[test]
fn words_can_be_pasted() {
    let mut app = picking();
    app.send(Msg::Paste("owl\r\nhen\r\nemu".into())).shows("owl hen emu").press("Enter");
    assert_eq!(words(&app), ["owl", "hen", "emu"]);
}

#[test]
fn hangmans_menu_offers_no_deal() {
    let mut app = picking();
    app.send(Msg::Paste("owl, hen, emu".into())).press("Enter");
    assert!(!app.press("Esc").shows("Past games").screen().contains("Restart"));
}
