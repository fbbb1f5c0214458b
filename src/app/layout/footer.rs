//! The footer: the keys that work now, which can be clicked too.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::app::model::Model;
use crate::app::overlay::Overlay;
use crate::app::shared::actions::Action;
use crate::app::shared::focus::Focus;
use crate::app::shared::footer::Shortcut::{self, Bound, Fixed, Group};
use crate::app::shared::keys::Key;
use crate::app::{hangman, overlay, spider};

pub struct Button {
    pub area: Rect,
    pub keys: String,
    pub label: &'static str,
    /// What a click presses.
    pub key: Option<Key>,
}

/// As many as fit. Each list has the most useful first, and the ways out always stay.
pub fn buttons(model: &Model, row: Rect) -> Vec<Button> {
    let shortcuts = match (&model.overlay, model.focus) {
        (Some(overlay), _) => overlay::shortcuts(overlay, &model.settings),
        (None, Focus::Spider) => spider::shortcuts(&model.spider),
        (None, Focus::Hangman) => hangman::shortcuts(&model.hangman),
    };
    let button = |shortcut| {
        let (key, keys, label) = match shortcut {
            Bound(action, label) => model
                .settings
                .keys
                .key(model.focus, action)
                .map(|key| (Some(key), key.to_string(), label))?,
            Fixed(key, label) => (Some(key), key.to_string(), label),
            Group(keys, label) => (None, keys.into(), label),
        };
        Some(Button {
            area: Rect { width: (keys.width() + 1 + label.len()) as u16, ..row },
            keys,
            label,
            key,
        })
    };
    let ways_out: Vec<Button> = ways_out(model).into_iter().filter_map(button).collect();
    let mut room =
        (row.width + 1).saturating_sub(ways_out.iter().map(|button| button.area.width + 2).sum());
    let fits =
        |button: &Button| room.checked_sub(button.area.width + 2).map(|left| room = left).is_some();
    let mut buttons: Vec<Button> =
        shortcuts.into_iter().filter_map(button).take_while(fits).chain(ways_out).collect();
    let mut x = row.x + 1;
    for button in &mut buttons {
        button.area.x = x;
        x += button.area.width + 2;
    }
    buttons
}

fn ways_out(model: &Model) -> Vec<Shortcut> {
    if model.overlay.as_ref().is_some_and(Overlay::is_title) {
        return vec![Bound(Action::Help, "help"), Bound(Action::Exit, "quit")];
    }
    if model.focus == Focus::Spider && !model.has_popup() && model.spider.is_studying() {
        return vec![Bound(Action::Menu, "back")];
    }
    if model.overlay.is_some() || model.has_dialog() {
        return vec![Fixed(Key::Esc, "back")];
    }
    let other_game = if model.focus == Focus::Spider { "hangman" } else { "spider" };
    vec![
        Bound(Action::SwitchGame, other_game),
        Bound(Action::Help, "help"),
        Bound(Action::Menu, "menu"),
    ]
}
