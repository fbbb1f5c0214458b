pub mod coach;
pub mod companion;
mod dailies;
mod hangman;
mod jobs;
mod keyboards;
mod lines;
mod lists;
mod past_games;
pub mod plans;
mod progress;
mod several_games;
mod spider;

use proptest::prelude::*;
use ratatui::layout::{Position, Size};

use super::testing::Harness;
use super::*;
use crate::data::{ACTIONS, AnyPlaythrough, Change, GameKind, Key, KeyMap, Setting, Value, Write};
use crate::rules::hangman::RoundConfig;
use crate::rules::hangman::testing::seeded;
use crate::rules::spider::Suits;
use crate::rules::spider::testing::numbered;

#[test]
fn a_move_is_saved_and_nothing_else_happens() {
    let model = Harness::new().press("6").model.clone();
    let (_, effects) = update(model, Msg::Key(Key::Char('1')));
    let [Effect::Write(Write::Game(Change::Moved, AnyPlaythrough::Spider(saved)))] = &effects[..]
    else {
        panic!("{effects:?}")
    };
    let start = numbered(1, Suits::Four);
    assert_eq!(*saved.game.board(), start.play("6-1x1".parse().unwrap()).unwrap().0);
    assert!(saved.attempt.is_started && saved.attempt.aids.is_empty());
}

#[test]
fn help_the_menu_and_the_other_game_leave_a_game_as_it_was() {
    let mut app = Harness::new();
    let before = app.press("6 1 t").model.spider.clone();
    app.press("? Down Esc Tab e Esc").choose("Spider").press("Esc Esc Tab");
    assert_eq!((&app.model.spider, app.model.focus), (&before, GameKind::Spider));
    assert_eq!(app.round().answers().len(), 1);
}

#[test]
fn the_clock_runs_only_while_a_started_game_is_in_front() {
    let mut app = Harness::new();
    assert_eq!(app.wait(1000).model.next_wake(), None);
    app.press("6 1").wait(2000).press("?").wait(1000).press("Esc Tab").wait(1000).press("Tab");
    app.send(Msg::WindowFocus(false)).wait(1000).send(Msg::WindowFocus(true)).wait(250);
    assert_eq!(app.spider().attempt.time.as_millis(), 2250);
    assert_eq!(app.model.next_wake().unwrap().as_millis(), 750);
}

#[test]
fn a_tiny_window_with_a_popup_open_loses_nothing() {
    let mut app = Harness::new();
    let before = app.press("6 1 ?").screen();
    app.resize(1, 1).press("Esc d").resize(40, 5).shows("Too small").resize(80, 24);
    assert_eq!(app.screen(), before);
}

#[test]
fn a_setting_changed_in_the_menu_is_used_and_remembered() {
    let mut app = Harness::new();
    app.press("Esc")
        .choose("Spider")
        .select("Suits")
        .press("Left")
        .choose("Start")
        .shows("2 suits");
    assert!(app.writes().contains(&&Write::Setting(Setting::Suits, Value::Number(2))));
}

#[test]
fn the_terminals_cursor_follows_the_selection() {
    let under_caret = |app: &mut Harness| {
        let at = app.model.caret()?;
        Some(
            app.screen()
                .lines()
                .nth(at.y.into())?
                .chars()
                .skip(at.x.into())
                .take(2)
                .collect::<String>(),
        )
    };
    let mut app = Harness::new();
    assert_eq!(under_caret(&mut app), None);
    assert_eq!(under_caret(app.press("6")).unwrap(), "7♥");
    assert_eq!(under_caret(app.press("Right")).unwrap(), "Q♠");
    assert_eq!(under_caret(app.press("Esc Esc Down")).unwrap(), "▶ ");
}

#[test]
fn a_setting_hides_the_clock_and_the_score() {
    let mut app = Harness::new();
    app.shows("Score 500").press("Esc").choose("Look").choose("Clock and score").press("Esc Esc");
    assert!(!app.screen().contains("Score") && !app.screen().contains("0:00"));
}

#[test]
fn help_and_the_footer_show_the_keys_in_force() {
    let mut app = Harness::new();
    app.bind(&[("keys.spider.deal", "F5")]);
    app.shows("F5 deal")
        .press("d F5")
        .resize(80, 60)
        .press("?")
        .shows("F5              deal a row");
    assert_eq!(app.moves(), "deal");
}

#[test]
fn the_default_keys_are_all_real_and_none_conflicts() {
    let keys = KeyMap::new(&[]);
    for focus in [GameKind::Spider, GameKind::Hangman] {
        for (entry, bound) in keys.entries(focus) {
            assert_eq!(
                (crate::text::spaced(bound).as_str(), keys.conflict(entry)),
                (entry.default_keys, None)
            );
        }
    }
}

fn any_message() -> impl Strategy<Value = Msg> {
    // Menus and prompts take keys that no action has, and Enter leads into most screens.
    let others = "é Home End Delete y Enter Enter".split(' ');
    let bound = ACTIONS.iter().flat_map(|entry| entry.default_keys.split(' '));
    let keys: Vec<Key> = bound.chain(others).map(|key| key.parse().unwrap()).collect();
    let gestures = vec![
        Gesture::Press,
        Gesture::Drag,
        Gesture::Release,
        Gesture::RightPress,
        Gesture::WheelUp,
        Gesture::WheelDown,
    ];
    prop_oneof![
        20 => prop::sample::select(keys).prop_map(Msg::Key),
        6 => (prop::sample::select(gestures), 0..130_u16, 0..50_u16)
            .prop_map(|(gesture, x, y)| Msg::Pointer(gesture, Position::new(x, y))),
        1 => (50..200_u16, 12..60_u16)
            .prop_map(|(width, height)| Msg::Resized(Size::new(width, height))),
        1 => (0..400_u64).prop_map(|time| Msg::Elapsed(std::time::Duration::from_millis(time))),
        1 => any::<Vec<char>>().prop_map(|text| Msg::Paste(String::from_iter(text))),
    ]
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn no_input_breaks_a_game_or_the_screen(messages in prop::collection::vec(any_message(), 150)) {
        let mut app = Harness::hangman("forces stumps stones", 3, RoundConfig::default());
        app.settings().length = Some(12);
        for msg in messages {
            let screen = app.send(msg).screen();
            prop_assert!(screen.chars().all(|cell| cell == '\n' || !cell.is_control()));
            prop_assert_eq!(app.spider().game.board().check_invariants(), Ok(()));
            prop_assert_eq!(app.round().check_invariants(), Ok(()));
        }
    }
}
