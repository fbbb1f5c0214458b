//! Drawing one card, or the part of it that shows.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Modifier, Style};

use super::faces;
use crate::rules::spider::{Card, Suits};
use crate::view::canvas::Canvas;
use crate::view::theme::FaceStyle;

/// What lies directly on top of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Nothing,
    /// A card that is one rank lower.
    InSequence,
    /// Any other card, so the sequence breaks here.
    Break,
}

#[derive(Clone, Copy)]
pub struct CardLook {
    pub face: FaceStyle,
    /// A character with the same meaning as the face's colour, for those who cannot see colour.
    pub sign: Option<char>,
    pub cover: Cover,
}

impl CardLook {
    /// An uncovered card with no sign.
    pub fn whole(face: FaceStyle) -> Self {
        Self { face, sign: None, cover: Cover::Nothing }
    }
}

/// `suits` is how many suits the game has, which decides whether the picture shows the suit.
pub fn draw_card(canvas: &mut Canvas, area: Rect, card: Card, suits: Suits, look: CardLook) {
    let body = draw_blank(canvas, area, look);
    if look.cover == Cover::Nothing {
        faces::draw(canvas, body, card, suits, look.face.ink(card.suit));
    }
    draw_label(canvas, area, &card.label(), look.face.ink(card.suit), look);
}

/// Draws a card with nothing printed on it. Returns the rows that can hold text.
pub fn draw_blank(canvas: &mut Canvas, area: Rect, look: CardLook) -> Rect {
    let (theme, surface) = (canvas.theme, look.face.surface);
    let has_half_row = look.cover == Cover::Nothing && area.height > 1;
    let body = Rect { height: area.height - u16::from(has_half_row), ..area };
    let last_row = Rect { y: area.bottom() - 1, height: 1, ..area };
    canvas.fill(body, surface);
    match look.cover {
        Cover::Nothing if has_half_row => draw_lower_edge(canvas, last_row, surface),
        Cover::InSequence if area.height > 1 && theme.depth.is_some() && !theme.is_ascii => {
            canvas.tile(last_row, '▁', theme.cards.edge);
        }
        Cover::Break => {
            let rule = if area.height > 1 { '▂' } else { '▁' };
            canvas.tile(last_row, rule, theme.cards.break_rule);
        }
        Cover::Nothing | Cover::InSequence => {}
    }
    // A card that is the same colour as the table needs lines at its sides.
    if surface == theme.table {
        for x in [body.x, body.right() - 1] {
            canvas.tile(Rect { x, width: 1, ..body }, '│', surface);
        }
    }
    body
}

/// Ends the card with half a row, which gives it the right proportions and a margin under its
/// picture.
fn draw_lower_edge(canvas: &mut Canvas, row: Rect, surface: Style) {
    if !canvas.theme.is_ascii {
        let ink = Style { fg: surface.bg, ..Style::new() }.remove_modifier(Modifier::all());
        canvas.tile(row, '▀', ink);
    }
}

/// Draws `label` in the card's top left corner, indented by one cell if there is room, and the
/// card's sign on the right.
pub fn draw_label(canvas: &mut Canvas, area: Rect, label: &str, ink: Style, look: CardLook) {
    let width = label.chars().count() as u16;
    let x = area.x + u16::from(width < area.width);
    canvas.text(x, area.y, label, ink);
    let sign_x = (area.right() - 2).max(x + width);
    if let Some(sign) = look.sign.filter(|_| sign_x < area.right()) {
        canvas.put(sign_x, area.y, sign, look.face.surface);
    }
}

/// Draws a face-down card, or its visible strip, as a lattice with a line along its lower edge.
pub fn draw_back(canvas: &mut Canvas, area: Rect) {
    let cards = &canvas.theme.cards;
    canvas.fill(area, cards.back.patch(cards.back_pattern));
    canvas.tile(area.inner(Margin::new(1, 0)), '╳', Style::new());
    let edge = Rect { y: area.bottom() - 1, height: 1, ..area };
    canvas.buffer.set_style(edge, Modifier::UNDERLINED);
}

/// Draws several face-down cards in one row: a dot for each, or their number if dots do not fit.
pub fn draw_counted_backs(canvas: &mut Canvas, row: Rect, count: usize) {
    let back = canvas.theme.cards.back;
    canvas.fill(row, back);
    let text =
        if count <= row.width.into() { "▪".repeat(count) } else { format!("▪×{count}") };
    let margin = u16::from(text.chars().count() < row.width.into());
    canvas.text(row.x + margin, row.y, &text, back);
}

/// Draws an empty place where cards could lie.
pub fn draw_empty_place(canvas: &mut Canvas, area: Rect) {
    let slot = canvas.theme.slot;
    canvas.fill(area, slot);
    if slot.bg == canvas.theme.table.bg {
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        let corners =
            if area.height == 1 { ['[', ']', '[', ']'] } else { ['╭', '╮', '╰', '╯'] };
        let places = [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)];
        for ((x, y), corner) in places.into_iter().zip(corners) {
            canvas.put(x, y, corner, slot);
        }
    }
}
