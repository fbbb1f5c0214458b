//! The keys that work now in an overlay.

use super::state::{Choice, Overlay};
use crate::app::shared::footer::Shortcut::{self, Fixed, Group};
use crate::app::shared::keys::Key;
use crate::app::shared::settings::Settings;

pub fn shortcuts(overlay: &Overlay, settings: &Settings) -> Vec<Shortcut> {
    let select = Group("Up/Down", "select");
    match overlay {
        Overlay::Menu { page, selected } => match page.items(settings)[*selected].choice {
            Choice::Adjust(_) => vec![select, Group("Left/Right", "change")],
            _ => vec![select, Fixed(Key::Enter, "choose")],
        },
        Overlay::Prompt { .. } => vec![Fixed(Key::Enter, "accept")],
        Overlay::Help { .. } | Overlay::Records { .. } => {
            vec![Group("Up/Down", "scroll"), Fixed(Key::PageDown, "more")]
        }
        Overlay::PastGames { .. } => vec![
            Fixed(Key::Enter, "step through"),
            Fixed(Key::Char('v'), "review"),
            Fixed(Key::Char('t'), "take up"),
            select,
        ],
    }
}
