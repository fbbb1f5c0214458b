//! Picking a word list, and its preview.

use crate::app::Msg;
use crate::app::popup::Popup;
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
fn typing_filters_the_open_folder_and_a_relative_path_starts_there() {
    let mut app = picking();
    let folder = app.home.path().join("lists");
    std::fs::create_dir_all(folder.join("more")).unwrap();
    for number in 0..2100 {
        std::fs::write(folder.join(format!("week {number}.txt")), "cat\n").unwrap();
    }
    // The tests' working folder has a README.md too, so this shows which folder was searched.
    std::fs::write(folder.join("more/README.md"), "owl\n").unwrap();
    app.send(Msg::Paste(folder.display().to_string())).press("Enter");
    let Some(Popup::Picker(picker)) = &app.model.popup else { panic!() };
    assert_eq!(picker.rows(&app.model.popup_context()).len(), 2 + 2100 + 1);

    app.press("K Space 2 0 9 9").shows("▶ week 2099.txt");
    assert!(!app.screen().contains("week 1"));
    app.press("Ctrl-u z Enter").shows("no such file");
    assert_eq!(app.model.settings.dictionary, None);
    app.press("Ctrl-u").send(Msg::Paste("./more/README.md".into())).press("Enter Enter");
    assert_eq!(words(&app), ["owl"]);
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

#[cfg(target_os = "linux")]
#[test]
fn a_file_whose_name_is_not_utf_8_is_found_again_after_a_restart() {
    use std::os::unix::ffi::OsStrExt;

    use crate::store::{config, lists};

    let mut app = picking();
    let list = app.home.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9 100%41.txt"));
    std::fs::write(&list, "owl\n").unwrap();
    let folder = app.home.path().display().to_string();
    app.send(Msg::Paste(folder)).press("Enter c a f Enter Enter o");
    assert_eq!(config::load(&app.paths().config).unwrap().dictionary, Some(list.clone()));
    assert!(lists::load(&app.paths()).find(&list).is_some());
    assert_eq!(Harness::window(&app.home, 1).session().game().config.source.path(), Some(&*list));
}

#[test]
fn words_can_be_pasted() {
    let mut app = picking();
    app.send(Msg::Paste("owl\r\nhen\r\nemu".into())).shows("owl hen emu").press("Enter Enter");
    assert_eq!(words(&app), ["owl", "hen", "emu"]);
}

#[test]
fn the_menu_offers_no_restart_while_hangman_is_in_front() {
    let mut app = picking();
    app.send(Msg::Paste("owl, hen, emu".into())).press("Enter Enter");
    assert!(!app.press("Esc").shows("Past games").screen().contains("Restart"));
}
