//! Drawing a terminal's screen as pixels. Block and line characters fill their cells exactly, as in
//! most terminals.

use std::collections::HashMap;
use std::error::Error;
use std::path::Path;

use fontdue::{Font, FontSettings};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

pub const CELL_WIDTH: usize = 8;
pub const CELL_HEIGHT: usize = 16;
const FONT_SIZE: f32 = 13.3;
const BASELINE: i32 = 12;
/// The number of shades at a letter's edge. Using few keeps a frame within the 256 colours of a
/// GIF.
const SHADES: u16 = 4;
/// The quadrant characters, indexed by which quarters are filled: 1 for the top left, 2 for the top
/// right, and 4 and 8 for the quarters below them.
const QUADRANTS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

pub type Rgb = [u8; 3];
/// How much ink each pixel of a cell has, out of [`SHADES`].
type Glyph = [[u16; CELL_WIDTH]; CELL_HEIGHT];

#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

impl Image {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

pub struct Rasteriser {
    regular: Font,
    bold: Font,
    glyphs: HashMap<(char, bool), Glyph>,
}

impl Rasteriser {
    /// `folder` holds DejaVu Sans Mono.
    pub fn new(folder: &Path) -> Result<Self, Box<dyn Error>> {
        let font = |name: &str| -> Result<Font, Box<dyn Error>> {
            let path = folder.join(name);
            let bytes =
                std::fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            Ok(Font::from_bytes(bytes, FontSettings::default())?)
        };
        let (regular, bold) = (font("DejaVuSansMono.ttf")?, font("DejaVuSansMono-Bold.ttf")?);
        Ok(Self { regular, bold, glyphs: HashMap::new() })
    }

    pub fn image(&mut self, screen: &Buffer) -> Image {
        let width = usize::from(screen.area.width) * CELL_WIDTH;
        let mut pixels = vec![Rgb::default(); screen.content.len() * CELL_WIDTH * CELL_HEIGHT];
        for at in screen.area.positions() {
            let cell = &screen[at];
            let (ink, ground) = colours(cell);
            let symbol = cell.symbol().chars().next().unwrap_or(' ');
            let is_bold = cell.modifier.contains(Modifier::BOLD);
            let font = if is_bold { &self.bold } else { &self.regular };
            let glyph = self.glyphs.entry((symbol, is_bold)).or_insert_with(|| glyph(font, symbol));
            let corner = usize::from(at.y) * CELL_HEIGHT * width + usize::from(at.x) * CELL_WIDTH;
            for (y, row) in glyph.iter().enumerate() {
                let is_line = y + 1 == CELL_HEIGHT && cell.modifier.contains(Modifier::UNDERLINED);
                for (x, &shade) in row.iter().enumerate() {
                    let shade = if is_line { SHADES } else { shade };
                    pixels[corner + y * width + x] = [0, 1, 2].map(|channel| {
                        let (ink, ground) = (u16::from(ink[channel]), u16::from(ground[channel]));
                        ((ink * shade + ground * (SHADES - shade)) / SHADES) as u8
                    });
                }
            }
        }
        Image { width, pixels }
    }
}

/// A cell's foreground and background. The pictures are taken in true colour, so only RGB colours
/// occur.
fn colours(cell: &Cell) -> (Rgb, Rgb) {
    let [ink, ground] = [cell.fg, cell.bg].map(|colour| match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        _ => Rgb::default(),
    });
    if cell.modifier.contains(Modifier::REVERSED) { (ground, ink) } else { (ink, ground) }
}

fn glyph(font: &Font, symbol: char) -> Glyph {
    if is_inked(symbol, 0, 0).is_some() {
        let shade = |x, y| if is_inked(symbol, x, y) == Some(true) { SHADES } else { 0 };
        return std::array::from_fn(|y| std::array::from_fn(|x| shade(x, y)));
    }
    let (metrics, coverage) = font.rasterize(symbol, FONT_SIZE);
    let top = BASELINE - metrics.ymin - metrics.height as i32;
    let shade = |x: usize, y: usize| {
        let column = usize::try_from(x as i32 - metrics.xmin)
            .ok()
            .filter(|&column| column < metrics.width)?;
        let row = usize::try_from(y as i32 - top).ok()?;
        Some((u16::from(*coverage.get(row * metrics.width + column)?) * SHADES + 150) / 255)
    };
    std::array::from_fn(|y| std::array::from_fn(|x| shade(x, y).unwrap_or(0)))
}

/// Whether a pixel of a block or line character has ink. Returns `None` for any other symbol, which
/// the font draws.
fn is_inked(symbol: char, x: usize, y: usize) -> Option<bool> {
    let (middle_x, middle_y) = (CELL_WIDTH / 2, CELL_HEIGHT / 2);
    if let Some(quarters) = QUADRANTS.chars().position(|quadrant| quadrant == symbol) {
        return Some(quarters >> (x / middle_x + 2 * (y / middle_y)) & 1 == 1);
    }
    let [left, right] = [x <= middle_x, x >= middle_x].map(|side| side && y == middle_y);
    let [up, down] = [y <= middle_y, y >= middle_y].map(|side| side && x == middle_x);
    Some(match symbol {
        '▁'..='▇' => 8 * (CELL_HEIGHT - y) <= (symbol as usize - '▀' as usize) * CELL_HEIGHT,
        '▉'..='▏' => 8 * x < ('▐' as usize - symbol as usize) * CELL_WIDTH,
        '╳' => [x, CELL_WIDTH - 1 - x].contains(&(y * CELL_WIDTH / CELL_HEIGHT)),
        '─' => left || right,
        '│' => up || down,
        '╭' => right || down,
        '╮' => left || down,
        '╰' => right || up,
        '╯' => left || up,
        _ => return None,
    })
}
