//! The word, drawn as a row of tiles.

use std::sync::LazyLock;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthChar;

use crate::app::hangman::layout::Tiles;
use crate::rules::hangman::{Letter, Round, Status, is_sign};
use crate::view::canvas::Canvas;
use crate::view::sprite::{Placement, Sprite, SpriteSheet};
use crate::view::theme::Theme;
use crate::view::theme::colour::mix;

static FONT: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::parse(include_str!("../../../assets/sprites/letters.txt")));
/// Cyrillic and Greek capitals, and for each the letter in the font that looks the same.
const LOOKALIKES: (&str, &str) = ("АВЕКМНОРСТХΑΒΕΖΗΙΚΜΝΟΡΤΥΧΓΠΦ", "ABEKMHOPCTXABEZHIKMNOPTYXГПФ");
/// How much darker the edge under a tile is.
const EDGE_SHADE: f32 = 0.3;
/// How far a blank tile's colour is moved from the backdrop's towards the text's.
const BLANK_SHADE: f32 = 0.16;
const HOP_TIME: Duration = Duration::from_millis(140);
/// The time that the wave of hopping tiles takes to run along the word.
const WAVE_TIME: Duration = Duration::from_millis(400);

/// `word` is given once the round is over, and fills in the letters that were never found.
pub fn draw(
    canvas: &mut Canvas,
    tiles: &Tiles,
    round: &Round,
    word: Option<&str>,
    animation: Option<Duration>,
) {
    let theme = canvas.theme;
    let named: Vec<char> =
        word.unwrap_or_default().chars().filter(|&character| !is_sign(character)).collect();
    let is_won = round.status() == Status::Won;
    for &(sign, area) in &tiles.signs {
        draw_sign(canvas, area, sign);
    }
    for (place, (&tile, &shown)) in tiles.places.iter().zip(round.shown()).enumerate() {
        let is_new = round.answers().last().is_some_and(|(_, pattern)| pattern.has(place));
        let written = named.get(place).copied().or(shown);
        let style = match (shown, written) {
            (None, None) => blank(theme),
            (None, Some(_)) => theme.tile_missed,
            _ if is_new || is_won => theme.tile_new,
            _ => theme.tile,
        };
        let start = WAVE_TIME.mul_f32(place as f32 / tiles.places.len() as f32);
        let is_hopping = (is_new || is_won)
            && animation.is_some_and(|time| start < time && time <= start + HOP_TIME)
            && tiles.has_headroom;
        let tile = Rect { y: tile.y - u16::from(is_hopping), ..tile };
        draw_face(canvas, tile, style, written.is_none());
        if let Some(written) = written {
            let letter = round.lexicon().any_letter(written);
            draw_letter(canvas, tile, tiles.scale, (written, letter), style);
        } else if let Some(face) = style.bg.filter(|_| tiles.scale > 0 && !theme.is_ascii) {
            let tint = mix(face, Color::Rgb(0, 0, 0), EDGE_SHADE / 2.0);
            draw_glyph(canvas, tile, tiles.scale, '?', tint);
        }
    }
}

/// Draws a space, a hyphen or an apostrophe. Beside large tiles an ordinary character would be too
/// small to notice, so blocks are used.
fn draw_sign(canvas: &mut Canvas, area: Rect, sign: char) {
    let (style, middle) = (canvas.theme.backdrop, area.x + area.width / 2);
    let is_large = area.width > 1 && !canvas.theme.is_ascii;
    let y = if sign == '-' { area.y + area.height / 2 } else { area.y };
    match sign {
        '-' if is_large => canvas.tile(Rect { y, height: 1, ..area }, '▀', style),
        '\'' if is_large => canvas.put(middle, y, '█', style),
        _ => canvas.put(middle, y, sign, style),
    }
}

/// The style of a blank tile. It is close to the backdrop, so that the letters that have been found
/// stand out in any theme.
fn blank(theme: &Theme) -> Style {
    let Some((ink, background)) = theme.backdrop.fg.zip(theme.backdrop.bg) else {
        return theme.key;
    };
    theme.backdrop.bg(mix(background, ink, BLANK_SHADE))
}

fn draw_face(canvas: &mut Canvas, tile: Rect, style: Style, is_blank: bool) {
    let foot = Rect { y: tile.bottom() - 1, height: 1, ..tile };
    canvas.fill(tile, style);
    match style.bg {
        Some(face) if tile.height > 1 && !canvas.theme.is_ascii => {
            let edge = if tile.height >= 5 { '▄' } else { '▂' };
            canvas.tile(foot, edge, Style::new().fg(mix(face, Color::Rgb(0, 0, 0), EDGE_SHADE)));
        }
        _ if !is_blank => {}
        None if tile.height > 1 && !canvas.theme.is_ascii => canvas.tile(foot, '▄', style),
        None if tile.height > 1 => canvas.tile(foot, '=', style),
        _ => canvas.put(tile.x + (tile.width - 1) / 2, foot.y, '_', style),
    }
}

/// `written` is the character as the word spells it, and `letter` is the guess that reveals it.
/// They may differ by an accent, and then a large tile shows the accented form in its corner.
fn draw_letter(
    canvas: &mut Canvas,
    tile: Rect,
    scale: u16,
    (written, letter): (char, Option<Letter>),
    style: Style,
) {
    let text = letter
        .filter(|letter| letter.as_char() == written)
        .map_or(capital(written), Letter::capital);
    match letter.filter(|_| scale > 0 && !canvas.theme.is_ascii) {
        Some(letter) => {
            draw_glyph(canvas, tile, scale, letter.capital(), style.fg.unwrap_or_default());
            if text != letter.capital() {
                canvas.put(tile.right() - 1, tile.y, text, style);
            }
        }
        None => {
            let margin = tile.width.saturating_sub(text.width().unwrap_or(1) as u16) / 2;
            canvas.text(tile.x + margin, tile.y + tile.height / 2, &text.to_string(), style);
        }
    }
}

fn draw_glyph(canvas: &mut Canvas, tile: Rect, scale: u16, capital: char, tint: Color) {
    let glyph = glyph(capital);
    let x = tile.x + (tile.width - glyph.size(scale).width) / 2;
    canvas.sprite(glyph, Placement { x, y: 2 * tile.y + scale, scale, tint });
}

/// A letter whose capital takes more than one character, such as ß, stays as it is.
fn capital(letter: char) -> char {
    letter.to_uppercase().to_string().parse().unwrap_or(letter)
}

fn glyph(capital: char) -> &'static Sprite {
    let mut pairs = LOOKALIKES.0.chars().zip(LOOKALIKES.1.chars());
    let name = pairs.find(|&(from, _)| from == capital).map_or(capital, |(_, to)| to);
    &FONT[&*name.encode_utf8(&mut [0; 4])]
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Size;

    use super::*;
    use crate::app::hangman::layout::PIXEL_LETTERS;

    #[test]
    fn the_font_has_every_letter_that_the_layout_counts_on() {
        for capital in PIXEL_LETTERS.chars() {
            assert_eq!(glyph(capital).pixels(), Size::new(5, 7), "{capital}");
        }
    }
}
