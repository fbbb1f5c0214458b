//! Painting in square pixels. Coordinates start at the picture's top left, and anything outside the
//! picture is clipped.

use std::sync::LazyLock;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::view::canvas::Canvas;
use crate::view::sprite::{Placement, Sprite, SpriteSheet};
use crate::view::theme::colour::{Colour, mix};

pub static ART: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::parse(include_str!("../../../../assets/sprites/hangman.txt")));

pub struct Scene<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    pub width: i32,
    pub height: i32,
}

/// A sprite's width and height in pixels.
pub fn size_of(sprite: &Sprite, scale: i32) -> (i32, i32) {
    let size = sprite.pixels();
    (i32::from(size.width) * scale, i32::from(size.height) * scale)
}

impl<'a, 'b> Scene<'a, 'b> {
    pub fn new(canvas: &'a mut Canvas<'b>, area: Rect) -> Self {
        Self { canvas, area, width: area.width.into(), height: 2 * i32::from(area.height) }
    }

    /// Whether scenery can be drawn. In monochrome it would merge with the things in front of it.
    pub fn has_colour(&self) -> bool {
        self.canvas.theme.depth.is_some()
    }

    fn colour(&self, colour: Colour) -> Color {
        self.canvas.theme.depth.map_or(Color::Reset, |depth| colour.at(depth))
    }

    /// Fills the picture with a vertical gradient. With 256 colours a gradient would pass through
    /// greys, so two plain bands are drawn instead.
    pub fn sky(&mut self, top: Colour, bottom: Colour) {
        let (top, bottom) = (self.colour(top), self.colour(bottom));
        for (row, index) in self.area.rows().zip(0u16..) {
            let share = (f32::from(index) / f32::from(self.area.height)).powi(2);
            let colour = match top {
                Color::Rgb(..) => mix(top, bottom, share),
                _ if share < 0.4 => top,
                _ => bottom,
            };
            self.canvas.fill(row, Style::new().fg(colour).bg(colour));
        }
    }

    /// Draws rolling hills that stand on the row `foot`, and are at most `rise` pixels high.
    pub fn hills(&mut self, foot: i32, rise: i32, phase: f32, colour: Colour) {
        for x in 0..self.width {
            let angle = phase + 7.0 * x as f32 / self.width as f32;
            let height = (rise as f32 * (0.6 + 0.4 * angle.sin())).round() as i32;
            self.rect(x, foot - height, 1, height, colour);
        }
    }

    pub fn pixel(&mut self, x: i32, y: i32, colour: Colour) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            let colour = self.colour(colour);
            self.canvas.pixel(self.area.x + x as u16, 2 * self.area.y + y as u16, colour);
        }
    }

    /// Draws a character in the cell that holds this pixel, for a detail smaller than a pixel.
    pub fn symbol(&mut self, x: i32, y: i32, symbol: char, colour: Colour) {
        let style = Style::new().fg(self.colour(colour));
        self.canvas.put(self.area.x + x as u16, self.area.y + y as u16 / 2, symbol, style);
    }

    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Colour) {
        for y in y..y + height {
            for x in x..x + width {
                self.pixel(x, y, colour);
            }
        }
    }

    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), colour: Colour) {
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
        let between = |from: i32, to: i32, step: i32| {
            from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32
        };
        for step in 0..=steps {
            self.pixel(between(from.0, to.0, step), between(from.1, to.1, step), colour);
        }
    }

    pub fn sprite(&mut self, sprite: &Sprite, x: i32, y: i32, scale: i32) {
        self.tinted(sprite, x, y, scale, Colour(0, 0));
    }

    /// Draws a sprite with `tint` for its `X` pixels, unless it would stick out of the picture.
    pub fn tinted(&mut self, sprite: &Sprite, x: i32, y: i32, scale: i32, tint: Colour) {
        let (width, height) = size_of(sprite, scale);
        if x >= 0 && y >= 0 && x + width <= self.width && y + height <= self.height {
            let (x, y) = (self.area.x + x as u16, 2 * self.area.y + y as u16);
            let tint = self.colour(tint);
            self.canvas.sprite(sprite, Placement { x, y, scale: scale as u16, tint });
        }
    }
}
