//! The boxes that Spider opens over its table.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{moves, review};
use crate::app::shared::{BoxLayout, Context, Placement};
use crate::app::spider::{CardEntry, CardsWanted, Dialog, Screen, Spider};
use crate::rules::spider::{Card, Column, Game, Visible};
use crate::view::canvas::Canvas;
use crate::view::panels;
use crate::view::widgets::dim;

/// Draws the open box, if any. The area `behind` is dimmed, unless the player needs to read the
/// table while using the box.
pub fn draw(canvas: &mut Canvas, spider: &Spider, context: &Context, behind: Rect) {
    let Some(shape) = spider.shape() else { return };
    let (theme, frame) = (canvas.theme, &shape.frame(context));
    let is_opening =
        matches!(spider.screen, Screen::Cards(CardEntry { purpose: CardsWanted::Opening(_), .. }));
    if shape.place == Placement::Centre || is_opening {
        dim(canvas, behind);
    }
    match &spider.screen {
        Screen::Table | Screen::Replay(_) | Screen::Exercise(_) | Screen::Comparing(_) => {}
        Screen::Dialog(Dialog::History { .. }) => {
            let view = &spider.table(context);
            canvas.dialog(frame.area, &moves::title(view), theme.accent);
            moves::draw(canvas, view, frame.body.area);
        }
        Screen::Dialog(Dialog::FindRank) => {
            canvas.dialog(frame.area, "Highlight a rank", theme.accent);
            canvas.line(frame.body.area, "Press A, 2 to 9, 0 for ten, J, Q or K.".into());
        }
        &Screen::Dialog(Dialog::Zoom(column)) => {
            draw_zoom(canvas, spider.play.visible(), column, frame)
        }
        Screen::Cards(entry) => draw_card_entry(canvas, entry, spider.play.game(), frame),
        Screen::Review(review) => review::draw_box(canvas, review, frame),
    }
    panels::note(canvas, frame, context, String::new());
}

fn draw_zoom(canvas: &mut Canvas, visible: &Visible, column: Column, frame: &BoxLayout) {
    let (theme, pile) = (canvas.theme, visible.pile(column));
    let span =
        |card: &Card| Span::styled(format!("{:>4} ", card.label()), theme.suit_ink(card.suit));
    let summary = format!("{} face down. Face up, deepest first:", pile.face_down());
    let rows = pile.face_up().chunks(10).map(|row| row.iter().map(span).collect());
    canvas.dialog(frame.area, &format!("Column {column}"), theme.accent);
    canvas.lines(frame.body.area, std::iter::once(summary.into()).chain(rows));
}

fn draw_card_entry(canvas: &mut Canvas, entry: &CardEntry, game: &Game, frame: &BoxLayout) {
    let theme = canvas.theme;
    let title = if matches!(entry.purpose, CardsWanted::Correct(..)) {
        "Correct a card"
    } else {
        "Companion"
    };
    let card = |card: &Card| Span::styled(card.label() + " ", theme.suit_ink(card.suit));
    let rank = entry.rank.map_or("", |rank| rank.label());
    let typed =
        entry.cards.iter().map(card).chain([rank.into(), Span::styled(" ", theme.selected)]);
    let advice = Line::styled("Type or click its rank and suit, such as 7h or 10s.", theme.faint);
    canvas.dialog(frame.area, title, theme.accent);
    canvas.lines(frame.body.area, [entry.question(game).into(), typed.collect(), advice]);
    for (index, (area, label, _)) in CardEntry::buttons(frame).enumerate() {
        canvas.line(area, Line::styled(label, if index % 2 == 0 { theme.key } else { theme.bar }));
    }
}
