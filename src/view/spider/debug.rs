//! The debug view's strip.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::layout::TableLayout;
use crate::rules::spider::Board;
use crate::text::{counted, spaced};
use crate::view::canvas::Canvas;

/// The face-down cards show in the tableau. This adds the stock, each card under its column.
pub fn draw(canvas: &mut Canvas, board: &Board, table: &TableLayout, area: Rect) {
    let theme = canvas.theme;
    let invariants = board
        .check_invariants()
        .map_or_else(|error| format!("BROKEN, {error}"), |()| "all hold".into());
    let inner = canvas.strip(
        area,
        &format!("Debug: hidden cards and stock. Invariants: {invariants}"),
        theme.accent,
    );
    let rows = board.stock().len().min(inner.height.saturating_sub(1).into());
    for (row, y) in board.stock()[..rows].iter().zip(inner.y..) {
        for (column, card) in row.iter().filter_map(|(column, &card)| Some((column, card?))) {
            let cell = Rect::new(table.x_of(column), y, table.card.width, 1);
            canvas
                .line(cell, Line::styled(format!(" {}", card.label()), theme.on_panel(card.suit)));
        }
    }
    let moves = board.visible().legal_moves();
    let text = format!("{}: {}", counted(moves.len(), "legal move"), spaced(&moves));
    canvas.paragraph(
        Rect { y: inner.y + rows as u16, height: inner.height - rows as u16, ..inner },
        vec![text.into()],
    );
}
