//! Drawing one card, or the part of it that shows.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::rules::spider::Card;
use crate::view::canvas::Canvas;

/// Top left, across, top right, side, bottom left, bottom right.
pub type Border = [char; 6];
pub const THIN: Border = ['╭', '─', '╮', '│', '╰', '╯'];
pub const HEAVY: Border = ['┏', '━', '┓', '┃', '┗', '┛'];
pub const DOUBLE: Border = ['╔', '═', '╗', '║', '╚', '╝'];
pub const DASHED: Border = ['╭', '┄', '╮', '┆', '╰', '╯'];

/// A card this tall has its label inside the border, and a face.
const FULL_FACE_ROWS: u16 = 7;

/// Three rows for each rank, with `*` for the suit.
#[rustfmt::skip]
const FACES: [[&str; 3]; 13] = [
    ["       ", "   *   ", "       "],
    ["   *   ", "       ", "   *   "],
    ["   *   ", "   *   ", "   *   "],
    ["  * *  ", "       ", "  * *  "],
    ["  * *  ", "   *   ", "  * *  "],
    ["  * *  ", "  * *  ", "  * *  "],
    ["  * *  ", " * * * ", "  * *  "],
    [" * * * ", "  * *  ", " * * * "],
    [" * * * ", " * * * ", " * * * "],
    [" * * * ", "* * * *", " * * * "],
    ["  __/  ", " ('.') ", " / * \\ "],
    [" .oOo. ", " (^.^) ", " / * \\ "],
    [" \\^^^/ ", " (o.o) ", " / * \\ "],
];

#[derive(Clone, Copy)]
pub struct Look {
    pub ground: Style,
    pub border: Border,
    /// It carries on the run above it, so no line is drawn between them.
    pub is_joined: bool,
    /// Nothing covers it, so it has a bottom edge if there is room.
    pub is_whole: bool,
}

impl Look {
    pub fn whole(ground: Style, border: Border) -> Self {
        Self { ground, border, is_joined: false, is_whole: true }
    }
}

impl Canvas<'_> {
    /// A card's outline around `filling`, which takes the top edge too if no colour sets it apart.
    pub fn outline(&mut self, area: Rect, look: Look, edge: Style, filling: char) {
        let [top_left, across, top_right, side, bottom_left, bottom_right] = look.border;
        self.fill(area, look.ground);
        for (row, y) in (area.y..area.bottom()).enumerate() {
            let [left, middle, right] = match row as u16 {
                0 if look.is_joined
                    && (area.height == 2 || area.height >= FULL_FACE_ROWS)
                    && look.border == THIN =>
                {
                    ['├', '┄', '┤']
                }
                0 if !look.is_joined => [
                    top_left,
                    if filling == ' ' || look.ground.bg.is_some() { across } else { filling },
                    top_right,
                ],
                row if look.is_whole && row > 0 && row + 1 == area.height => {
                    [bottom_left, across, bottom_right]
                }
                _ => [side, filling, side],
            };
            let inside = std::iter::repeat_n(middle, usize::from(area.width.saturating_sub(2)));
            self.text(
                area.x,
                y,
                &[left].into_iter().chain(inside).chain([right]).collect::<String>(),
                edge,
            );
        }
    }

    pub fn card(&mut self, area: Rect, card: Card, look: Look) {
        let edge = if look.border == THIN { self.theme.edge } else { Style::new() };
        self.outline(area, look, edge, ' ');
        let (ink, label, symbol) = (self.ink(card), card.label(), card.suit.symbol().to_string());
        let is_label_inside = area.height >= FULL_FACE_ROWS || (area.height == 2 && !look.is_whole);
        let centre = area.x + area.width / 2;
        if is_label_inside {
            self.text(area.x + 1, area.y + 1, &label, ink);
            self.text(area.right() - 2, area.y + 1, &symbol, ink);
        } else {
            self.text(centre + 2 - label.chars().count() as u16, area.y, &label, ink);
        }
        if area.height >= FULL_FACE_ROWS {
            for (pattern, y) in FACES[card.rank.index()].iter().zip(area.y + 2..) {
                self.text(centre - 3, y, &pattern.replace('*', &symbol), ink);
            }
            self.text(
                area.right() - 1 - label.chars().count() as u16,
                area.bottom() - 2,
                &label,
                ink,
            );
        } else if area.height >= 3 {
            self.text(centre, area.y + area.height / 2, &symbol, ink);
        }
    }

    pub fn back(&mut self, area: Rect, is_whole: bool) {
        self.outline(
            area,
            Look { is_whole, ..Look::whole(self.theme.back, THIN) },
            Style::new(),
            '▒',
        );
    }

    /// A place where cards could be.
    pub fn empty_place(&mut self, area: Rect, border: Border, edge: Style) {
        self.outline(area, Look::whole(self.theme.table, border), edge, ' ');
    }

    pub fn ink(&self, card: Card) -> Style {
        let weight = if self.theme.face.bg.is_some() { Modifier::BOLD } else { Modifier::empty() };
        self.theme.on_card(card.suit).add_modifier(weight)
    }
}
