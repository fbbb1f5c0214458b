//! Cards in the air: those dragged by the mouse, and those animated after a move.

use ratatui::layout::Rect;

use super::cards::{self, CardLook};
use super::marks::CardMark;
use crate::app::spider::TableView;
use crate::app::spider::animation::CardLocation;
use crate::app::spider::layout::{ColumnCards, TableLayout};
use crate::rules::spider::Column;
use crate::view::canvas::Canvas;

/// How many cards at the end of a column are in the air, and so must not be drawn in the column.
pub fn count_in_air(view: &TableView, column: Column) -> usize {
    let is_dragged =
        view.selection.held.and_then(|held| held.drag).is_some_and(|drag| drag.has_moved);
    let dragged = if is_dragged { view.held_in(column) } else { 0 };
    let arriving =
        view.animation.iter().flat_map(|animation| animation.in_flight()).map(|(flight, _)| {
            match flight.to {
                CardLocation::Column(to, above) if to == column => above + 1,
                _ => 0,
            }
        });
    arriving.max().unwrap_or(0).max(dragged)
}

pub fn draw(canvas: &mut Canvas, layout: &TableLayout, view: &TableView) {
    draw_travelling(canvas, layout, view);
    draw_dragged(canvas, layout, view);
}

fn draw_travelling(canvas: &mut Canvas, layout: &TableLayout, view: &TableView) {
    let Some(animation) = view.animation else { return };
    let before = |column| ColumnCards::plain(animation.before.pile(column));
    for (flight, share) in animation.in_flight() {
        if share == 0.0 && !matches!(flight.from, CardLocation::Column(..)) {
            continue;
        }
        let (from, to) = (
            area_of(layout, before, flight.from),
            area_of(layout, |column| ColumnCards::of(view, column), flight.to),
        );
        let eased = share * share * (3.0 - 2.0 * share);
        let between = |from: u16, to: u16| {
            (f32::from(from) * (1.0 - eased) + f32::from(to) * eased).round() as u16
        };
        let area = Rect::new(
            between(from.x, to.x),
            between(from.y, to.y),
            layout.card.width,
            between(from.height, to.height),
        );
        let area = area.intersection(layout.area);
        if area.width == layout.card.width && area.height > 0 {
            let look = CardLook::whole(canvas.theme.cards.moved);
            cards::draw_card(canvas, area, flight.card, view.visible.variant().suits, look);
        }
    }
}

/// The area that a card at `place` would take if nothing covered it.
fn area_of(
    layout: &TableLayout,
    stack_of: impl Fn(Column) -> ColumnCards,
    place: CardLocation,
) -> Rect {
    match place {
        CardLocation::Stock => layout.stock(),
        CardLocation::FinishedRun(index) => layout.finished_run(index),
        CardLocation::Column(column, above) => {
            let stack = stack_of(column);
            let index = stack.cards.len().saturating_sub(above + 1);
            let slots = layout.slots(column, &stack);
            let slot = slots.iter().find(|slot| slot.content.cards().contains(&index));
            let y = slot.map_or(layout.columns.y, |slot| slot.area.y);
            Rect::new(layout.x_of(column), y, layout.card.width, layout.card.height)
        }
    }
}

/// Draws the dragged cards under the pointer, keeping them within the table.
fn draw_dragged(canvas: &mut Canvas, layout: &TableLayout, view: &TableView) {
    let Some(held) = view.selection.held else { return };
    let Some(drag) = held.drag.filter(|drag| drag.has_moved) else { return };
    let (table, size) = (layout.area, layout.card);
    let x = drag.at.x.saturating_sub(size.width / 2).min(table.right().saturating_sub(size.width));
    let top = drag.at.y.min(table.bottom().saturating_sub(held.count as u16));
    let dragged = view.visible.pile(held.column).last(held.count);
    for (&card, y) in dragged.iter().zip(top.max(table.y)..table.bottom()) {
        let area = Rect::new(x.max(table.x), y, size.width, size.height.min(table.bottom() - y));
        let look = CardMark::Held.look(canvas.theme, cards::Cover::Nothing);
        cards::draw_card(canvas, area, card, view.visible.variant().suits, look);
    }
}
