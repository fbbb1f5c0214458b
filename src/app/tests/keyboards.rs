//! Other keyboard layouts, and keys that the player has bound.

use crate::app::Focus;
use crate::app::shared::actions::{ACTIONS, Action, Entry};
use crate::app::shared::keys::{Key, KeyMap};
use crate::app::testing::Harness;

fn entry(setting: &str) -> &'static Entry {
    ACTIONS.iter().find(|entry| entry.setting() == setting).unwrap()
}

#[test]
fn azerty_digits_get_a_note_until_the_setting_makes_them_work() {
    let mut app = Harness::new();
    for key in "& é \" ' ( - è _ ç à".split(' ') {
        app.press(key).shows("AZERTY");
    }
    assert_eq!((app.moves().as_str(), app.model.spider.selection.held), ("", None));
    app.press("Esc").choose("Look and feel").choose("AZERTY").press("Esc Esc");
    assert_eq!(app.press("- &").moves(), "6-1x1");
}

#[test]
fn commands_work_on_a_russian_layout_and_other_scripts_get_a_note() {
    let mut app = Harness::new();
    assert_eq!(app.press("в В г").moves(), "deal");
    app.press("δ").shows("Latin keyboard layout").press("y").shows("? lists the keys");
}

#[test]
fn column_keys_can_be_rebound() {
    let mut app = Harness::new();
    app.model.settings.keys.bind(entry("keys.spider.column_6"), vec![Key::Function(6)]);
    assert_eq!(app.press("6 F6 1").moves(), "6-1x1");
}

#[test]
fn a_bound_key_beats_a_new_default_but_not_an_old_one() {
    let mut keys = KeyMap::default();
    let (grab, help) = (entry("keys.spider.grab"), entry("keys.help"));
    keys.bind(grab, vec![Key::Char('v')]);
    keys.bind(help, vec![Key::Char('?'), Key::Function(1)]);
    assert_eq!((keys.conflict(grab), keys.conflict(help)), (None, None));
    assert_eq!(keys.action(Focus::Spider, Key::Char('v')), Some(Action::Grab));
    assert_eq!(keys.key(Focus::Spider, Action::Review), None);
    keys.bind(grab, vec![Key::Char('d')]);
    assert!(keys.conflict(grab).unwrap().contains("keys.spider.deal"));
}
