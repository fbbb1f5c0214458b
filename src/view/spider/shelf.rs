//! The stock and the finished runs, along the top of the table.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cards::{self, CardLook};
use crate::app::spider::TableView;
use crate::app::spider::animation::CardLocation;
use crate::app::spider::layout::TableLayout;
use crate::rules::spider::{Card, Move, RUNS_TO_WIN, Rank};
use crate::text::counted;
use crate::view::art;
use crate::view::canvas::Canvas;
use crate::view::sprite::Placement;

/// A numbered deal starts with this many rows in the stock. A game file may have more.
const MAX_BACKS: u16 = 5;
const CAPTION_WIDTH: u16 = "5 deals".len() as u16;
/// The narrowest card that has room for a label and a small portrait side by side.
const PORTRAIT_FROM_WIDTH: u16 = 9;

pub fn draw(canvas: &mut Canvas, layout: &TableLayout, view: &TableView) {
    draw_stock(canvas, layout, view);
    for index in 0..RUNS_TO_WIN {
        let is_on_its_way = view.animation.is_some_and(|animation| {
            animation.in_flight().any(|(flight, _)| flight.to == CardLocation::FinishedRun(index))
        });
        let area = layout.finished_run(index);
        match view.visible.removed().get(index).filter(|_| !is_on_its_way) {
            Some(&suit) => draw_king(canvas, area, Card { rank: Rank::KING, suit }),
            None => cards::draw_empty_place(canvas, area),
        }
    }
}

/// Draws a card back for each deal that is left, and a caption such as "5 deals".
fn draw_stock(canvas: &mut Canvas, layout: &TableLayout, view: &TableView) {
    let (area, theme, deals) = (layout.stock(), canvas.theme, view.visible.deals_left());
    let (caption, style) = match deals {
        0 => ("no deals".into(), theme.table_faint),
        1.. if view.hinted == Some(Move::Deal) => ("← deal".into(), theme.selected),
        _ => (counted(deals, "deal"), theme.table_faint),
    };
    let backs = (deals as u16).min(MAX_BACKS);
    let spare = area.width.saturating_sub(MAX_BACKS + CAPTION_WIDTH);
    let width = if area.height > 1 { spare.clamp(3, 9) } else { 1 };
    for x in (0..backs).map(|back| area.x + back) {
        if area.height > 1 {
            cards::draw_back(canvas, Rect { x, width, ..area });
            canvas.tile(Rect { x, width: 1, ..area }, '▏', theme.cards.back_edge);
        } else {
            canvas.put(x, area.y, '▊', theme.cards.back_pattern);
        }
    }
    if backs == 0 && area.height > 1 {
        cards::draw_empty_place(canvas, Rect { width, ..area });
    }
    let x = area.x + backs.saturating_sub(1) + width + 1;
    let room = Rect::new(x, area.y + area.height / 2, area.right().saturating_sub(x), 1);
    let caption =
        if caption.chars().count() <= room.width.into() { caption } else { deals.to_string() };
    canvas.line(room, Line::from(Span::styled(caption, style)));
}

fn draw_king(canvas: &mut Canvas, area: Rect, king: Card) {
    let face = canvas.theme.cards.movable;
    let ink = face.ink(king.suit);
    canvas.fill(area, face.surface);
    cards::draw_label(canvas, area, &king.label(), ink, CardLook::whole(face));
    if area.height > 1 && area.width >= PORTRAIT_FROM_WIDTH && !canvas.theme.is_ascii {
        let portrait = art::court(king.rank, "small");
        let at = Placement::at(area.right() - 1 - portrait.pixels().width, area.y);
        canvas.sprite(portrait, Placement { tint: ink.fg.unwrap_or_default(), ..at });
    }
}
