//! The footer: the keys that work now.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::model::Model;
use super::shared::Shortcut::{self, Bound, BoundGroup, Fixed, FixedGroup};
use crate::data::{Action, GameKind, Key};

pub struct Button {
    pub area: Rect,
    pub keys: String,
    pub label: &'static str,
    /// The key that a click on the button presses.
    pub key: Option<Key>,
}

/// Lays out as many buttons as fit in the row. Each screen lists its most useful keys first, and
/// the keys that leave the screen are never dropped.
pub fn buttons(model: &Model, row: Rect) -> Vec<Button> {
    let (focus, keys) = (model.focus, &model.settings.keys);
    let shortcuts = match (&model.popup, focus) {
        (Some(popup), _) => popup.keys(&model.popup_context()),
        (None, GameKind::Spider) => model.spider.keys(),
        (None, GameKind::Hangman) => model.hangman.keys(),
    };
    let (mut ways_out, shortcuts): (Vec<_>, Vec<_>) = shortcuts.into_iter().partition(is_way_out);
    if ways_out.is_empty() {
        ways_out = vec![Bound(Action::Help, "help"), Bound(Action::Menu, "menu")];
    }
    let button = |shortcut| {
        let (key, keys, label) = match shortcut {
            Bound(action, label) => {
                (Some(keys.key(focus, action)?), keys.name(focus, action), label)
            }
            Fixed(key, label) => (Some(key), key.to_string(), label),
            BoundGroup(actions, label) => (None, keys.group_name(focus, actions), label),
            FixedGroup(keys, label) => (None, keys.into(), label),
        };
        let area = Rect { width: (keys.width() + 1 + label.len()) as u16, ..row };
        Some(Button { area, keys, label, key })
    };
    let ways_out: Vec<Button> = ways_out.into_iter().filter_map(button).collect();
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

fn is_way_out(shortcut: &Shortcut) -> bool {
    matches!(shortcut, Bound(Action::Menu | Action::Help | Action::Exit, _) | Fixed(Key::Esc, _))
}
