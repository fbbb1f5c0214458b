//! The box of the overlay or the dialog that is open.

use ratatui::layout::{Rect, Size};

use crate::app::model::Model;
use crate::app::overlay::{Overlay, help};
use crate::app::shared::focus::Focus;
use crate::app::spider::Dialog;

/// The box, border included.
pub fn popup(model: &Model) -> Rect {
    let dialog =
        model.spider.dialog.filter(|_| model.focus == Focus::Spider && model.overlay.is_none());
    let (width, lines) = match (&model.overlay, dialog) {
        (Some(Overlay::Menu { page, .. }), _) => (52, page.items(&model.settings).len() + 3),
        (Some(Overlay::Help { .. }), _) => (76, page_lines(model)),
        (Some(Overlay::Records { .. }), _) => (70, page_lines(model)),
        (Some(Overlay::Prompt { .. }), _) => (60, 1),
        (None, Some(Dialog::FindRank)) => (48, 1),
        (None, Some(Dialog::Zoom(column))) => {
            (58, model.spider.visible().pile(column).face_up().len().div_ceil(10) + 2)
        }
        (None, Some(Dialog::History { .. })) => (36, 18),
        // Hangman's replay.
        (None, None) => (66, 11),
    };
    let screen = model.size.unwrap_or_default();
    let room = Size::new(screen.width, screen.height.saturating_sub(1));
    let size = Size::new(room.width.min(width), room.height.min(lines as u16 + 2));
    let margin = room.width - size.width;
    let x = if matches!(dialog, Some(Dialog::History { .. })) { margin } else { margin / 2 };
    Rect::new(x, (room.height - size.height) * 2 / 5, size.width, size.height)
}

/// How far the page that is open can scroll.
pub fn last_scroll(model: &Model) -> usize {
    page_lines(model).saturating_sub(popup(model).height.saturating_sub(2).into())
}

fn page_lines(model: &Model) -> usize {
    match model.overlay {
        Some(Overlay::Help { .. }) => help::lines(model.focus, &model.settings.keys).len(),
        _ => 3 * model.records.summaries().len() + 4,
    }
}
