//! The layout of the word: a tile for each letter, with a phrase's spaces and punctuation (its
//! *signs*) between the tiles.

use ratatui::layout::{Rect, Size};
use unicode_width::UnicodeWidthChar;

use crate::rules::hangman::{Round, is_sign};

/// The capitals that the pixel font has.
pub const PIXEL_LETTERS: &str =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZßАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ";

/// The tile sizes to try, as (width, height, gap), from largest to smallest. A tile at least five
/// rows high can hold a letter of the pixel font.
#[rustfmt::skip]
const SIZES: [(u16, u16, u16); 14] = [
     (21, 15, 3), (21, 15, 2), (18, 10, 2), (14, 10, 2), (14, 10, 1),
    (9, 5, 2), (9, 5, 1), (7, 5, 1),
    (7, 3, 1), (5, 3, 1), (3, 3, 1), (3, 1, 1), (1, 1, 1), (1, 1, 0),
];
const PIXEL_TILE_ROWS: u16 = 5;
/// The word may wrap onto another row only if its tiles are at most this wide.
const MAX_WRAPPED_WIDTH: u16 = 3;

#[derive(Default)]
pub struct Tiles {
    pub places: Vec<Rect>,
    pub signs: Vec<(char, Rect)>,
    /// The scale of the pixel font, or 0 if the letters are drawn as plain text.
    pub scale: u16,
    pub height: u16,
    /// Whether the row above the word is free, so that an animated tile can hop into it.
    pub has_headroom: bool,
}

impl Tiles {
    /// Returns the largest tiles that fit, centred at the top of `room`.
    pub fn within(room: Rect, round: &Round) -> Self {
        let alphabet = round.lexicon().alphabet();
        let has_font = alphabet.iter().all(|letter| PIXEL_LETTERS.contains(letter.capital()));
        let is_wide = alphabet.iter().any(|letter| letter.capital().width() == Some(2));
        let text = round.lexicon().shape().filled(std::iter::repeat('x'));
        let arrange = |&(width, height, gap): &(u16, u16, u16)| {
            let tile = Size::new(width + u16::from(is_wide), height);
            let tiles = Self::arranged(room, &text, tile, gap);
            let may_wrap = width <= MAX_WRAPPED_WIDTH;
            let is_allowed =
                (tiles.height == height || may_wrap) && (has_font || height <= PIXEL_TILE_ROWS);
            (is_allowed && tile.width <= room.width && tiles.height <= room.height, tiles)
        };
        let fitting = SIZES.iter().map(arrange).find(|&(fits, _)| fits);
        // If no size fits, use the smallest tiles and let them take as many rows as they need.
        let (_, mut tiles) = fitting.unwrap_or_else(|| arrange(&SIZES[SIZES.len() - 1]));
        if has_font && let Some(tile) = tiles.places.first() {
            tiles.scale = tile.height / PIXEL_TILE_ROWS;
        }
        tiles
    }

    /// Lays out tiles of one size. `text` is the word with an `x` for each letter. A phrase wraps
    /// between its words if it can.
    fn arranged(room: Rect, text: &str, tile: Size, gap: u16) -> Self {
        let width_of =
            |symbol: char| if is_sign(symbol) { (tile.width / 3) | 1 } else { tile.width };
        let span = |line: &str| line.chars().map(|symbol| width_of(symbol) + gap).sum::<u16>();
        let max_per_row = usize::from((room.width + gap) / (tile.width + gap)).max(1);
        let per_row = match text.len() {
            all if span(text) <= room.width + gap => all,
            _ if text.contains(is_sign) => max_per_row,
            all => all.div_ceil(all.div_ceil(max_per_row)),
        };
        let lines = textwrap::wrap(text, per_row);
        // Small tiles would run together without a row between them.
        let row_pitch = tile.height + u16::from(tile.width >= MAX_WRAPPED_WIDTH);
        let widest = lines.iter().map(|line| span(line)).max().unwrap_or(0);
        let left = room.x + (room.width + gap).saturating_sub(widest) / 2;
        let slots = lines.iter().zip(0..).flat_map(|(line, row)| {
            line.char_indices().map(move |(at, symbol)| {
                let (x, y) = (left + span(&line[..at]), room.y + row * row_pitch);
                (symbol, Rect::new(x, y, width_of(symbol), tile.height))
            })
        });
        let (signs, letters): (Vec<_>, Vec<_>) = slots.partition(|&(symbol, _)| is_sign(symbol));
        let places = letters.into_iter().map(|(_, place)| place).collect();
        let height = (lines.len() as u16 - 1) * row_pitch + tile.height;
        Self { places, signs, height, ..Self::default() }
    }

    pub fn move_down(&mut self, rows: u16) {
        for place in self.places.iter_mut().chain(self.signs.iter_mut().map(|(_, place)| place)) {
            place.y += rows;
        }
    }
}
