//! The boxes that Spider opens over its table.

use ratatui::text::{Line, Span};

use super::page::draw_note;
use crate::app::Model;
use crate::app::layout::Popup;
use crate::app::spider::card_entry::{CardEntry, Purpose};
use crate::app::spider::{Dialog, text};
use crate::rules::spider::{Card, Game};
use crate::view::canvas::Canvas;
use crate::view::coach::review;
use crate::view::spider;
use crate::view::theme::Theme;

pub fn draw(canvas: &mut Canvas, model: &Model, dialog: &Dialog) {
    let (popup, state) = (Popup::of(model), &model.spider);
    let (title, lines) = match dialog {
        Dialog::History { .. } => {
            return spider::moves::draw(canvas, &state.table_view(), popup.area);
        }
        Dialog::Decisions => {
            if let Some(page) = &state.review {
                review::draw_dialog(canvas, page, popup.area);
            }
            return;
        }
        Dialog::Zoom(column) => spider::zoomed(canvas, state.visible(), *column),
        Dialog::FindRank => {
            ("Highlight a rank".into(), vec!["Press A, 2 to 9, 0 for ten, J, Q or K.".into()])
        }
        Dialog::Cards(entry) => card_entry(entry, state.game(), canvas.theme),
    };
    canvas.pane(popup.area, &title, canvas.theme.accent);
    canvas.lines(popup.body, lines);
    if let Dialog::Cards(_) = dialog {
        for (index, (area, label, _)) in popup.card_buttons().enumerate() {
            let style = if index % 2 == 0 { canvas.theme.key } else { canvas.theme.bar };
            canvas.line(area, Line::styled(label, style));
        }
    }
    draw_note(canvas, &popup, model.notice.as_ref(), String::new());
}

fn card_entry(entry: &CardEntry, game: &Game, theme: &Theme) -> (String, Vec<Line<'static>>) {
    let title =
        if matches!(entry.purpose, Purpose::Correct(..)) { "Correct a card" } else { "Companion" };
    let card = |card: &Card| Span::styled(card.label() + " ", theme.on_panel(card.suit));
    let rank = entry.rank.map_or("", |rank| rank.label());
    let typed =
        entry.cards.iter().map(card).chain([rank.into(), Span::styled(" ", theme.selected)]);
    let advice = Line::styled("Type or click its rank and suit, such as 7h or 10s.", theme.faint);
    (title.into(), vec![text::card_wanted(entry, game).into(), typed.collect(), advice])
}
