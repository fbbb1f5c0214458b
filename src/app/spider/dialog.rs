//! The keys of the boxes that open over the table. Any other key closes the box.

use super::msg::Request;
use super::state::{Dialog, State};
use crate::app::shared::keys::Key;
use crate::app::shared::settings::Settings;
use crate::rules::spider::{COLUMNS, Column, Rank};

impl State {
    pub(super) fn on_dialog_key(
        &mut self,
        dialog: Dialog,
        key: Key,
        settings: &Settings,
    ) -> Vec<Request> {
        match dialog {
            Dialog::Cards(entry) => return self.on_card_key(entry, key, settings),
            Dialog::Zoom(column) => {
                let index = key.move_in_list(column.index(), COLUMNS - 1);
                self.dialog = index.map(|index| Dialog::Zoom(Column::wrapping(index)));
            }
            Dialog::Decisions => {
                if let Some(page) = &mut self.review
                    && let last = page.decisions().len().saturating_sub(1)
                    && let Some(index) = key.move_in_list(page.index.unwrap_or(0), last)
                {
                    page.go_to(Some(index));
                    self.dialog = Some(dialog);
                }
            }
            Dialog::FindRank => {
                self.found_rank = match key {
                    Key::Char('0' | '1') => Rank::from_label("10"),
                    Key::Char(typed) => Rank::from_label(&typed.to_string()),
                    _ => None,
                };
            }
            Dialog::History { opened_at } => {
                let history = &self.game().history;
                if let Some(cursor) = key.move_in_list(history.cursor(), history.length()) {
                    self.dialog = Some(dialog);
                    return self.seek(cursor, settings);
                }
                if key == Key::Esc {
                    return self.seek(opened_at, settings);
                }
            }
        }
        Vec::new()
    }
}
