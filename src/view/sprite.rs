//! Pixel art, kept as text under `assets/sprites` and drawn with block characters.
//!
//! A file defines a letter for each colour, and then has a named grid for each sprite:
//!
//! ```text
//! // A comment.
//! g = e8ad28 178
//! s = f4c9a0 223 blank
//!
//! [crown]
//! g.g.g
//! gsXsg
//! ```
//!
//! Each colour is given twice: as RGB, and as an index into the 256-colour palette. In monochrome,
//! a colour marked `blank` is left empty, and all others are filled in. `.` is transparent, and `X`
//! takes the tint that is passed when the sprite is drawn.
//!
//! A terminal cell holds two square pixels, one above the other. A grid headed `[name narrow]` has
//! pixels half as wide, so a cell holds four. That suits art in one colour, since a cell can show
//! only two colours.

use std::collections::HashMap;
use std::ops::Index;

use ratatui::buffer::Cell;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::canvas::Canvas;
use super::theme::colour::Colour;

/// The block characters, indexed by a mask of the filled quarters: 1 is the top left, 2 the top
/// right, 4 the bottom left and 8 the bottom right.
pub const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// The colour of a filled pixel while a monochrome cell is worked out. It never reaches the screen.
const MONO_INK: Color = Color::White;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pixel {
    Clear,
    Tinted,
    Fixed { colour: Colour, is_blank: bool },
}

#[derive(Debug, Default)]
pub struct Sprite {
    /// The rows of narrow pixels, each half a cell wide. A square pixel is stored twice.
    rows: Vec<Vec<Pixel>>,
}

/// The sprites of one file, by name.
pub struct SpriteSheet(HashMap<&'static str, Sprite>);

impl SpriteSheet {
    /// Panics on a malformed file. That is safe because the files are compiled in, and the tests
    /// draw from each of them.
    pub fn parse(text: &'static str) -> Self {
        let mut key = HashMap::from([('.', Pixel::Clear), ('X', Pixel::Tinted)]);
        let mut sprites: Vec<(&str, Sprite)> = Vec::new();
        let mut pixel_width = 2;
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with("//")) {
            if let Some(heading) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                let narrow = heading.strip_suffix(" narrow");
                pixel_width = if narrow.is_some() { 1 } else { 2 };
                sprites.push((narrow.unwrap_or(heading), Sprite::default()));
            } else if line.contains(" = ") {
                let (letter, pixel) = key_entry(line).expect("a colour like `g = e8ad28 178`");
                key.insert(letter, pixel);
            } else {
                let (name, sprite) = sprites.last_mut().expect("a [name] above the pixels");
                let pixel = |letter| *key.get(&letter).expect("a letter that is in the key");
                let row: Vec<Pixel> = line
                    .chars()
                    .flat_map(|letter| std::iter::repeat_n(pixel(letter), pixel_width))
                    .collect();
                assert!(
                    sprite.rows.iter().all(|other| other.len() == row.len()),
                    "{name} is ragged"
                );
                sprite.rows.push(row);
            }
        }
        Self(sprites.into_iter().collect())
    }
}

fn key_entry(line: &str) -> Option<(char, Pixel)> {
    let (letter, entry) = line.split_once(" = ")?;
    let mut words = entry.split(' ');
    let colour = Colour(u32::from_str_radix(words.next()?, 16).ok()?, words.next()?.parse().ok()?);
    Some((letter.parse().ok()?, Pixel::Fixed { colour, is_blank: words.next() == Some("blank") }))
}

impl Index<&str> for SpriteSheet {
    type Output = Sprite;

    fn index(&self, name: &str) -> &Sprite {
        &self.0[name]
    }
}

impl Sprite {
    /// The size in square pixels, each of which is one column wide and half a row high.
    pub fn pixels(&self) -> Size {
        Size::new(self.rows.first().map_or(0, Vec::len).div_ceil(2) as u16, self.rows.len() as u16)
    }

    /// The size in cells when drawn at `scale`.
    pub fn size(&self, scale: u16) -> Size {
        let Size { width, height } = self.pixels();
        Size::new(width * scale, (height * scale).div_ceil(2))
    }

    /// The largest scale at which the sprite fits in `room`, or 0 if it does not fit at all.
    pub fn scale_for(&self, room: Size) -> u16 {
        let Size { width, height } = self.pixels();
        (room.width / width.max(1)).min(room.height.saturating_mul(2) / height.max(1))
    }
}

/// Where and how a sprite is drawn.
#[derive(Clone, Copy)]
pub struct Placement {
    pub x: u16,
    /// The top edge, counted in half rows.
    pub y: u16,
    pub scale: u16,
    /// The colour of `X` pixels.
    pub tint: Color,
}

impl Placement {
    /// Places a sprite at the top left of a cell, unscaled.
    pub fn at(column: u16, row: u16) -> Self {
        Self { x: column, y: 2 * row, scale: 1, tint: Color::Reset }
    }
}

impl Canvas<'_> {
    /// Draws a sprite. Whatever is already there shows through its transparent pixels.
    pub fn sprite(&mut self, sprite: &Sprite, Placement { x, y, scale, tint }: Placement) {
        let Size { width, height } = sprite.pixels();
        let rows = (y % 2 + height * scale).div_ceil(2);
        let area = Rect::new(x, y / 2, width * scale, rows).intersection(self.buffer.area);
        let depth = self.theme.depth;
        let colour = |across: u16, down: u16| {
            let row = sprite.rows.get(usize::from(down.checked_sub(y)? / scale))?;
            match (*row.get(usize::from((across - 2 * x) / scale))?, depth) {
                (Pixel::Clear, _) => None,
                (Pixel::Tinted, Some(_)) => Some(tint),
                (Pixel::Fixed { colour, .. }, Some(depth)) => Some(colour.at(depth)),
                (Pixel::Fixed { is_blank: true, .. }, None) => Some(Color::Reset),
                (_, None) => Some(MONO_INK),
            }
        };
        for at in area.positions() {
            let quarters = [0, 1, 2, 3].map(|n| colour(2 * at.x + n % 2, 2 * at.y + n / 2));
            paint(&mut self.buffer[at], quarters, depth.is_none());
        }
    }

    /// Draws one square pixel. `y` is counted in half rows.
    pub fn pixel(&mut self, x: u16, y: u16, colour: Color) {
        let is_mono = self.theme.depth.is_none();
        let colour = if is_mono { MONO_INK } else { colour };
        if let Some(cell) = self.buffer.cell_mut((x, y / 2)) {
            paint(cell, [0, 1, 2, 3].map(|n| (n / 2 == y % 2).then_some(colour)), is_mono);
        }
    }
}

/// Paints some quarters of a cell, and keeps the others. A cell can show only two colours, so any
/// further colour is replaced by the second.
fn paint(cell: &mut Cell, quarters: [Option<Color>; 4], is_mono: bool) {
    if quarters == [None; 4] {
        return;
    }
    let filled = QUADRANTS.iter().position(|&glyph| cell.symbol().starts_with(glyph)).unwrap_or(0);
    let old_ink = if is_mono { MONO_INK } else { cell.fg };
    let old = |n: usize| if filled >> n & 1 == 1 { old_ink } else { cell.bg };
    let colours = [0, 1, 2, 3].map(|n| quarters[n].unwrap_or(old(n)));
    // `Color::Reset` stands for the terminal's own background, so it cannot be the foreground.
    let Some(ink) = colours.into_iter().find(|&colour| colour != cell.bg && colour != Color::Reset)
    else {
        cell.set_char(' ');
        if !is_mono {
            cell.set_bg(colours[0]);
        }
        return;
    };
    let mask: usize = (0..4).filter(|&n| colours[n] == ink).map(|n| 1 << n).sum();
    cell.set_char(QUADRANTS[mask]);
    if !is_mono {
        cell.set_fg(ink).set_bg(colours.into_iter().find(|&colour| colour != ink).unwrap_or(ink));
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::data::{Colours, ThemeName};
    use crate::view::theme::Theme;

    const SHEET: &str =
        "r = ff0000 196\ns = ffffff 231 blank\n[a]\nrs.\nsrr\n[b narrow]\nX.XX\n.X.X\n";

    fn drawn(theme: ThemeName, name: &str, placement: Placement) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 4, 2));
        let theme = Theme::named(theme, Colours::Indexed, false);
        Canvas { buffer: &mut buffer, theme }.sprite(&SpriteSheet::parse(SHEET)[name], placement);
        buffer
    }

    #[test]
    fn a_cell_holds_two_colours() {
        let buffer = drawn(ThemeName::Felt, "a", Placement::at(0, 0));
        let cell = |x| (buffer[(x, 0)].symbol(), buffer[(x, 0)].fg, buffer[(x, 0)].bg);
        assert_eq!(cell(0), ("▀", Color::Indexed(196), Color::Indexed(231)));
        assert_eq!(cell(2), ("▄", Color::Indexed(196), Color::Reset));
    }

    #[test]
    fn monochrome_keeps_the_ink_and_sets_no_colour() {
        let mono = |name, placement| drawn(ThemeName::Mono, name, placement);
        let origin = Placement::at(0, 0);
        assert_eq!(mono("a", origin), Buffer::with_lines(["▀▄▄ ", "    "]));
        assert_eq!(mono("a", Placement { y: 1, ..origin }), Buffer::with_lines(["▄   ", " ▀▀ "]));
        assert_eq!(
            mono("a", Placement { scale: 2, ..origin }),
            Buffer::with_lines(["██  ", "  ██"])
        );
        assert_eq!(mono("b", origin), Buffer::with_lines(["▚▜  ", "    "]));
    }
}
