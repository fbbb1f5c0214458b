//! The word, as one tile for each letter.

use ratatui::layout::{Rect, Size};
use unicode_width::UnicodeWidthChar;

use crate::rules::hangman::Round;

/// The capitals that the pixel font has.
pub const PIXEL_LETTERS: &str =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZßАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ";

/// Width, height and gap, the largest first. From five rows a tile can hold a pixel letter.
#[rustfmt::skip]
const SIZES: [(u16, u16, u16); 14] = [
     (21, 15, 3), (21, 15, 2), (18, 10, 2), (14, 10, 2), (14, 10, 1),
    (9, 5, 2), (9, 5, 1), (7, 5, 1),
    (7, 3, 1), (5, 3, 1), (3, 3, 1), (3, 1, 1), (1, 1, 1), (1, 1, 0),
];
const PIXEL_TILE_ROWS: u16 = 5;
/// Only tiles this narrow go on to a second row.
const MAX_WRAPPED_WIDTH: u16 = 3;

#[derive(Default)]
pub struct Tiles {
    pub places: Vec<Rect>,
    /// Of the pixel font; 0 if the letters are text.
    pub scale: u16,
    pub height: u16,
    /// The row above is free, so a tile can hop.
    pub has_headroom: bool,
}

impl Tiles {
    /// The largest tiles that fit in `room`, centred at its top.
    pub fn within(room: Rect, round: &Round) -> Self {
        let alphabet = round.lexicon().alphabet();
        let has_font = alphabet.iter().all(|letter| PIXEL_LETTERS.contains(letter.capital()));
        let is_wide = alphabet.iter().any(|letter| letter.capital().width() == Some(2));
        let count = round.shown().len() as u16;
        let arrange = |&(width, height, gap): &(u16, u16, u16)| {
            let tile = Size::new(width + u16::from(is_wide), height);
            let rows = count.div_ceil(((room.width + gap) / (tile.width + gap)).max(1));
            let tiles = Self::arranged(room, count, tile, gap, rows);
            let may_wrap = width <= MAX_WRAPPED_WIDTH;
            let is_allowed = (rows == 1 || may_wrap) && (has_font || height <= PIXEL_TILE_ROWS);
            (is_allowed && tile.width <= room.width && tiles.height <= room.height, tiles)
        };
        let fitting = SIZES.iter().map(arrange).find(|&(fits, _)| fits);
        // The smallest take the rows that they need.
        let (_, mut tiles) = fitting.unwrap_or_else(|| arrange(&SIZES[SIZES.len() - 1]));
        if has_font && let Some(tile) = tiles.places.first() {
            tiles.scale = tile.height / PIXEL_TILE_ROWS;
        }
        tiles
    }

    fn arranged(room: Rect, count: u16, tile: Size, gap: u16, rows: u16) -> Self {
        let (per_row, pitch) = (count.div_ceil(rows), tile.width + gap);
        // Small tiles would run together without a row between them.
        let row_pitch = tile.height + u16::from(tile.width >= MAX_WRAPPED_WIDTH);
        let left = room.x + (room.width + gap).saturating_sub(per_row * pitch) / 2;
        let place = |index: u16| {
            let (row, column) = (index / per_row, index % per_row);
            Rect::new(left + column * pitch, room.y + row * row_pitch, tile.width, tile.height)
        };
        let height = (rows - 1) * row_pitch + tile.height;
        Self { places: (0..count).map(place).collect(), height, ..Self::default() }
    }

    pub fn move_down(&mut self, rows: u16) {
        for place in &mut self.places {
            place.y += rows;
        }
    }
}
