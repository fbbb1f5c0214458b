//! Other keyboard layouts, and keys that the player has bound.

use crate::app::testing::Harness;
use crate::app::{Flags, Msg, spider};
use crate::data::{Action, GameKind, Saved};

#[test]
fn azerty_digits_get_a_note_until_the_setting_makes_them_work() {
    let mut app = Harness::new();
    for key in "& é \" ' ( - è _ ç à".split(' ') {
        app.press(key).shows("AZERTY");
    }
    assert_eq!((app.moves().as_str(), app.play().selection.held), ("", None));
    app.press("Esc").choose("Look and feel").choose("AZERTY").press("Esc Esc");
    assert_eq!(app.press("- &").moves(), "6-1x1");
}

#[test]
fn commands_work_on_a_russian_layout_and_other_scripts_get_a_note() {
    let mut app = Harness::new();
    assert_eq!(app.press("в В г").moves(), "deal");
    app.press("δ").shows("Latin keyboard layout").press("#").shows("? lists the keys");
}

#[test]
fn column_keys_can_be_rebound_and_the_footer_names_the_new_keys() {
    let opening =
        Some(Msg::Spider(spider::Msg::Start(spider::Start::Numbered("1".parse().unwrap()))));
    let saved = Saved { is_new_player: true, ..Saved::default() };
    let mut app = Harness::start(Flags { opening, ..Flags::default() }, saved);
    app.shows(" 1-0 from/to").bind(&[("keys.spider.column_4", "F4")]).shows(" 1-3/F4/5-0 from/to");
    assert_eq!(app.shows("press 2 and then F4").press("4 2 F4").moves(), "2-4x1");

    let names: Vec<_> = (1..=10).map(|number| format!("keys.spider.column_{number}")).collect();
    for (keys, name) in
        [("F1 F2 F3 F4 F5 F6 F7 F8 F9 F10", "F1-F10"), ("q w e r t y u i o p", "qwertyuiop")]
    {
        let bindings: Vec<_> = names.iter().map(String::as_str).zip(keys.split(' ')).collect();
        app.bind(&bindings).shows(&format!(" {name} from/to"));
    }
}

#[test]
fn the_cheat_lists_footer_names_rebound_keys() {
    let mut app = Harness::hangman("cat dog", 3, Default::default());
    app.press("4")
        .shows("Arrows move")
        .bind(&[("keys.hangman.left", "F1")])
        .shows("F1/Right/Up/Down move");
}

#[test]
fn a_bound_key_beats_any_default() {
    let mut app = Harness::new();
    app.bind(&[("keys.spider.deal", "v u"), ("keys.spider.undo", "u Backspace")]);
    assert_eq!(app.press("v u u Backspace").moves(), "deal deal");
    assert!(!app.shows("Backspace undo").screen().contains("review"));
}

#[test]
fn the_footer_keeps_undo_during_a_hint_and_separates_digit_keys_with_slashes() {
    let mut app = Harness::new();
    assert!(!app.press("t").shows("u undo").shows("Esc cancel").screen().contains("Tab"));
    assert_eq!(app.settings().keys.group_name(GameKind::Spider, &Action::COLUMNS[..2]), "1/2");
}
